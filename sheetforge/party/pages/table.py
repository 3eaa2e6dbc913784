"""What the pages of a whole table share: their frame, and long texts in brief."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sheetforge.core.long_text import abridged, capitalised
from sheetforge.core.values import Abridgeable
from sheetforge.games import game_named
from sheetforge.games.investigator import Investigator, Tie
from sheetforge.party.pages.sheets import game_data
from sheetforge.party.rolling.ties import tie_text

_LENGTHS = (1200, 900, 700, 560, 460, 380, 310, 250, 200, 160, 130, 105, 85, 68, 54, 42, 30, 20)
_BONDS = {"warm": "close to", "strained": "at odds with", None: "tied to"}
_MOST_WHOLE_TIES = 8
_SHORT_NAME = 16


def frame_for(people: Sequence[Investigator]) -> dict[str, Any]:
    """A template's `game`, and the `era` whose dress it wears."""
    first, *others = dict.fromkeys(person.system for person in people)
    mixed = {"name": "", "title": "Several games", "credit": game_titles(people)}
    return {
        "game": mixed if others else game_data(game_named(first)),
        "era": Counter(person.era for person in people).most_common(1)[0][0],
    }


def game_titles(people: Sequence[Investigator]) -> str:
    return _and(dict.fromkeys(game_named(person.system).title for person in people))


def in_brief(text: str | None) -> Abridgeable:
    """Whole if there is room, and otherwise cut short. It stands whole on the sheets."""
    text = text or ""
    shorter = (abridged(text, most, at_word=True) for most in _LENGTHS if most < len(text))
    return Abridgeable(text, *shorter)


def ties_in_brief(
    person: Investigator, table: Sequence[Investigator], everyone: Mapping[str, Investigator]
) -> Abridgeable:
    """As many ties as there is room for, and then a line that names the rest.

    Each person's start with the next seat, so that a page tells of as many pairs as it can.
    """
    ids = [other.id for other in table]
    own = ids.index(person.id)
    turns = {key: turn for turn, key in enumerate(ids[own:] + ids[:own])}
    ties = sorted(person.ties or (), key=lambda tie: turns.get(tie.to or "", 0))
    lines = [tie_text(tie, everyone) for tie in ties]
    names = {tie.to: everyone[tie.to].known_as for tie in ties if tie.to and tie.to in everyone}
    shorter = [
        "\n".join([*lines[:whole], _named(ties[whole:], names, is_rest=bool(whole))])
        for whole in reversed(range(min(len(ties), _MOST_WHOLE_TIES)))
    ]
    if names:
        clipped = {key: abridged(name, _SHORT_NAME, at_word=True) for key, name in names.items()}
        shorter.append(_named(ties, clipped, is_rest=False))
    return Abridgeable("\n".join(lines), *shorter, "See the back of the sheet.")


def _named(ties: Sequence[Tie], names: Mapping[str, str], *, is_rest: bool) -> str:
    """`Also close to Ada; at odds with Tom and Ann.`"""
    known = [tie for tie in ties if tie.to in names]
    parts = [
        f"{bond} {_and(who)}"
        for kind, bond in _BONDS.items()
        if (who := dict.fromkeys(names[tie.to or ""] for tie in known if tie.kind == kind))
    ]
    if others := len(ties) - len(known):
        parts.append(f"{others} {'more ' * bool(parts or is_rest)}on the back of the sheet")
    line = ("also " if is_rest and known else "") + "; ".join(parts).removesuffix(".")
    return capitalised(f"{line}.")


def _and(words: Iterable[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last
