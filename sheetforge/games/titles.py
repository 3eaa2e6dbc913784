"""Which game a name means, however it is written: `Call of Cthulhu 7e`, `CoC`, `6th ed.`."""

import re
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any

from sheetforge.core.errors import not_one_of
from sheetforge.core.fields import key_of
from sheetforge.core.resources import read_table
from sheetforge.games.registry import SYSTEMS

TITLES = Path(__file__).with_suffix(".yaml")

# A number's decimals are dropped: 5.6 is a fifth edition.
_WORD = re.compile(r"(\d+)(?:\.\d+)*|([^\W\d_]+)")


def system_of(written: object) -> str:
    """The game's own name, or a ValueError that offers the nearest."""
    if system := known_system(str(written)):
        return system
    raise ValueError(not_one_of(written, SYSTEMS, "a game"))


@lru_cache(maxsize=1024)
def known_system(written: str) -> str | None:
    if written in SYSTEMS:
        return written
    games, words = read_table(TITLES)["games"], _words(written)
    editions = {word for word in words if word.isdecimal()}
    for system, game in games.items():
        own = set(game.get("editions", editions))
        name = [word for word in words if word not in own]
        is_named = name in map(_words, (system, *game["names"])) or words == _words(system)
        if is_named or (words and words == game.get("alone")):
            return str(system)
    return None


def rules_in_title(written: object) -> list[str]:
    """The house rules that a game's name brings with it, as Pulp Cthulhu brings `pulp`."""
    if written in SYSTEMS or not isinstance(written, str):
        return []
    return [rule for rule in read_table(TITLES)["house_rules"] if rule in _words(written)]


def with_titled_rules(written: Any) -> Any:
    """A map from a file, with the rules in its `system` added to its `house_rules`."""
    keys = {key_of(key): key for key in written} if isinstance(written, dict) else {}
    rules = rules_in_title(written[keys["system"]]) if "system" in keys else []
    if not rules:
        return written
    key = keys.get("house_rules", "house_rules")
    own = written.get(key) or []
    own = re.split(r"[,;\n]", own) if isinstance(own, str) else own
    return written | {key: [*own, *rules]} if isinstance(own, list) else written


def is_misspelt(written: str) -> bool:
    """Whether a name that no game has is a slip for one of ours, and not another game's."""
    names = [name for game in read_table(TITLES)["games"].values() for name in game["names"]]
    name = " ".join(word for word in _words(written) if not word.isdecimal())
    # A word more, as in Call of Cthulhu LCG, makes another game.
    alike = [each.casefold() for each in (*SYSTEMS, *names) if each.count(" ") == name.count(" ")]
    return bool(get_close_matches(name, alike, cutoff=0.85))


def _words(text: str) -> list[str]:
    titles = read_table(TITLES)
    words = (number or word for number, word in _WORD.findall(text.casefold()))
    return [titles["ordinals"].get(word, word) for word in words if word not in titles["filler"]]
