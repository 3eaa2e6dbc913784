"""The options of the commands that roll or print investigators."""

import click

from sheetforge import api
from sheetforge.cli.options import Decorator, choice, stacked


class Game(click.Choice[str]):
    """The type of `--system`. Help lists the short names, but any title of a game is taken."""

    def __init__(self) -> None:
        super().__init__(api.SYSTEMS, case_sensitive=False)

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if value not in api.SYSTEMS:
            if api.known_system(value) and api.rules_in_title(value):
                return value  # The library finds both the game and its house rule in it.
            value = api.known_system(value) or value
        return super().convert(value, param, ctx)


system_option = click.option(
    "--system",
    type=Game(),
    default=api.DEFAULT_SYSTEM,
    show_default=True,
    help="The game.",
)
era_option = click.option(
    "--era",
    type=choice(*api.ERAS),
    default=api.DEFAULT_ERA,
    show_default=True,
    help="When it is set.",
)
house_rule_option = click.option(
    "--house-rule",
    "house_rules",
    type=choice(*api.HOUSE_RULES),
    multiple=True,
    help="Play with a house rule. May be repeated.",
)
game_options = stacked(system_option, era_option, house_rule_option)
level_option = click.option(
    "--level", type=click.IntRange(1, 10), help="The level, in a game with levels."
)
age_option = click.option("--age", type=click.IntRange(15, 89), help="Fix the age.")
scores_option = click.option(
    "--scores",
    type=choice(*api.SCORES),
    default=api.SCORES[0],
    show_default=True,
    help="In the percentile games: cast from several rolls to suit the part, or keep the first.",
)
name_option = click.option("--name", help="The investigator's name.")
occupation_option = click.option(
    "--occupation", metavar="NAME", help="The occupation; see `list occupations`."
)
class_option = click.option(
    "--class", "class_", metavar="NAME", help="The class, in a game with classes."
)
blank_names_option = click.option(
    "--blank-names", is_flag=True, help="Leave names and pronouns for the players to write."
)
table_size_option = click.option(
    "--table-size",
    type=click.IntRange(min=1),
    default=api.TABLE_SIZE,
    show_default=True,
    help="Split a larger party evenly into tables.",
)
fill_option = click.option(
    "--fill",
    type=choice(*api.FILLS),
    default="numbers",
    show_default=True,
    help="What to roll where a file is silent: names, scores and gear; stories too; or nothing.",
)


def count_option(default: int) -> Decorator:
    return click.option(
        "--count",
        "-n",
        type=click.IntRange(min=1),
        default=default,
        show_default=True,
        help="How many.",
    )
