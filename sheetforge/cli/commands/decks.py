"""`deck` and `tokens`: print a built-in set, or the user's own."""

from collections.abc import Callable
from typing import Any

import click

import sheetforge
from sheetforge import Deck, api, load_deck, load_tokens
from sheetforge.cli.exporting import Exporting, export_options
from sheetforge.cli.imposing import Imposing, imposing_options
from sheetforge.cli.options import Decorator, choice, stacked
from sheetforge.cli.output import Output, output_options
from sheetforge.cli.reading import Reading, reading_options
from sheetforge.cli.watching import watch_option


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ValueError("expected a name and a choice, such as hand=3.")
    return name, value


def _choices(sizes: str) -> Decorator:
    return stacked(
        click.argument("source", metavar="NAME|FILE"),
        reading_options,
        click.option(
            "--players",
            type=click.IntRange(min=1),
            metavar="N",
            help=f"How many to print for.  [default: {api.DEFAULT_PLAYERS}]",
        ),
        click.option("--size", metavar="SIZE", help=sizes),
        click.option(
            "--only",
            multiple=True,
            metavar="TITLE",
            help="Print just these, by title or number; TITLE=2 prints two of one.",
        ),
        click.option(
            "--option",
            multiple=True,
            type=_setting,
            metavar="NAME=CHOICE",
            help="Choose among the options that the file lists.",
        ),
        click.option("--guides", is_flag=True, help="Draw the cut and the safe area on each."),
    )


@click.command("deck")
@_choices("poker, bridge, tarot, mini, or such as 63x88mm.  [default: poker]")
@click.option("--hand", type=choice("2", "3"), help="The insanity deck's hand.  [default: 2]")
@click.option("--box", is_flag=True, help="Add a page with a tuck box for the deck.")
@click.option(
    "--thickness",
    type=api.parse_length,
    metavar="LENGTH",
    help="One finished card's, for --box.  [default: 0.3mm; 0.6mm with --layout fold]",
)
@imposing_options
@watch_option
@export_options
@output_options
def deck_command(hand: str | None, box: bool, thickness: float | None, **given: Any) -> None:
    """Print a built-in deck, or one from a YAML, JSON, CSV, xlsx or ods file.

    \b
    Examples:
      sheetforge deck insanity --players 4 --pdf cards.pdf
      sheetforge deck clues.csv --layout fold --box --pdf clues.pdf
      sheetforge deck insanity --export tts --out tts
    """
    if thickness is not None and not box:
        raise click.UsageError("--thickness is for the tuck box. Add --box.")
    if box and not given["output"].wanted:
        raise click.UsageError("--box adds a page. Say where the pages go, such as: --pdf out.pdf")
    _print(load_deck, {"hand": hand}, {"box": box, "thickness": thickness}, **given)


@click.command("tokens")
@_choices("A diameter from 19mm to 50mm, such as 1.25in.  [default: 25mm]")
@click.option(
    "--san-dice",
    type=choice("capped", "rising", "none"),
    help="The SAN that Fate chips save; none with the insanity deck.  [default: capped]",
)
@imposing_options
@watch_option
@export_options
@output_options
def tokens_command(san_dice: str | None, **given: Any) -> None:
    """Print built-in round tokens, or those in a YAML, JSON, CSV, xlsx or ods file.

    \b
    Examples:
      sheetforge tokens fate --size 1.25in --pdf chips.pdf
      sheetforge tokens fate --export png --out chips
    """
    _print(load_tokens, {"san-dice": san_dice}, {}, **given)


def _print(
    load: Callable[..., Deck],
    shorthand: dict[str, str | None],
    boxing: dict[str, Any],
    reading: Reading,
    imposing: Imposing,
    exporting: Exporting | None,
    output: Output,
    **chosen: Any,
) -> None:
    if not exporting:
        output.require()
    deck = load(reading.file(chosen.pop("source")), report=output.console)
    job = output.job(guides=chosen.pop("guides"))
    options = dict(chosen.pop("option")) | {key: value for key, value in shorthand.items() if value}
    if chosen["players"] and not api.depends_on_players(deck, options):
        output.console.warn("--players changes nothing here, as no card has per_player.")
    chosen |= {"players": chosen["players"] or api.DEFAULT_PLAYERS, "options": options, "job": job}
    document = None
    if output.wanted:
        imposition = imposing.imposition(output.console)
        document = sheetforge.render_deck(deck, imposition=imposition, **chosen, **boxing)
    if exporting:
        exporting.warn_of_idle_options(imposing, output)
        exporting.deliver(deck, chosen, document, output)
    else:
        output.deliver(document)
