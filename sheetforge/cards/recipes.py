"""Built-in decks made from a game's tables as they are read; see docs/architecture.md."""

import json
from pathlib import Path

import yaml

from sheetforge.catalogue.eras import BUILT_IN_ERAS, DEFAULT_ERA
from sheetforge.core.dice import bounds
from sheetforge.core.fields import slug
from sheetforge.core.resources import bundled, read_trusted_table
from sheetforge.games import game_named

RECIPES = bundled("decks") / "recipes"


class _BlockTextDumper(yaml.CSafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def follow_recipe(path: Path) -> str:
    """The text of an ordinary deck file. There is no sandbox, so this is only for RECIPES."""
    from jinja2 import Environment, StrictUndefined

    jinja = Environment(finalize=json.dumps, undefined=StrictUndefined)  # JSON is valid YAML
    jinja.filters.update(slug=slug, highest_roll=lambda dice: bounds(dice)[1])
    deck = dict(read_trusted_table(path))
    era = BUILT_IN_ERAS[DEFAULT_ERA]
    given = game_named(deck.pop("game")).reference(era) | {"flavor": deck.pop("flavor", {})}
    pieces = "tokens" if "tokens" in deck else "cards"
    deck[pieces] = [
        {key: value for key, value in piece.items() if value not in (None, "")}
        for piece in yaml.load(jinja.from_string(deck[pieces]).render(given), yaml.CSafeLoader)
    ]
    return yaml.dump(deck, Dumper=_BlockTextDumper, sort_keys=False, allow_unicode=True, width=100)
