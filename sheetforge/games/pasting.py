"""Reads pasted stat blocks as the keys of a creature, an NPC or an investigator."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from sheetforge.core import limits
from sheetforge.core.errors import Place, SheetforgeError, quoted
from sheetforge.core.fields import key_of
from sheetforge.core.report import Report
from sheetforge.core.source import Source
from sheetforge.games import NOTATIONS, game_named, registered
from sheetforge.games.creatures import Nature, creature_model
from sheetforge.games.notation import NOTES, Notation, PastedBlock, tidied
from sheetforge.games.stat_blocks import STAT_BLOCK

# `STR CON SIZ` over `55 60 65`, as a table has them.
_NAMES_OVER_VALUES = re.compile(
    r"^(?P<names>(?:[A-Za-z]{2,9} ){2,15}[A-Za-z]{2,9})\n+"
    r"(?P<values>(?:(?:[-+—–\d]|d\d)\S{0,8}(?: |$)){3,16})$",
    re.MULTILINE,
)
_IN_COLUMNS = re.compile(r"(?:\b[A-Z]{3}:?(?: \d{1,3}){2,}\s){3}")
_MOST_QUOTED = 4


def read_stat_blocks(text: str) -> list[PastedBlock]:
    """Read every percentile or Savage Worlds stat block in a text, as a book prints them.

    Each has its `system`, its `keys` as a scenario's creature has them, and the text that was
    left `unread`. A text with no block in it is an error.
    """
    if len(text) > limits.TEXT_CHARACTERS:
        raise SheetforgeError(f"is over the limit of {limits.TEXT_CHARACTERS:,} characters.")
    text = _prepared(text)
    if _IN_COLUMNS.search(text):
        raise SheetforgeError("has several people’s scores in columns. Give each a block.")
    for notation in _notations():
        if blocks := list(notation.blocks(text)):
            return blocks
    expected = "such as STR 60 CON 55 SIZ 70, or Agility d6, Smarts d4, Spirit d6"
    raise SheetforgeError(f"is not a stat block, which has three or more scores, {expected}.")


def holds_stat_block(text: str) -> bool:
    """Whether a text is stat blocks. A spreadsheet is not, whatever its cells hold."""
    lines = [line for line in text[: limits.TEXT_CHARACTERS].splitlines() if line.strip()]
    for mark in "\t,;":
        rows = [line.split(mark) for line in lines if mark in line]
        is_even = len(rows) == len(lines) > 1 and len(set(map(len, rows))) == 1
        if is_even or any("name" in map(key_of, row) for row in rows):
            return False
    text = _prepared("\n".join(lines))
    return bool(_IN_COLUMNS.search(text)) or any(each.starts(text) for each in _notations())


def read_figures(line: str) -> dict[str, Any] | None:
    """The keys of one line such as `STR 60 APP — SAN 33 HP 12`, if all of it is understood."""
    blocks = (each.block("", tidied(line[: limits.TEXT_CHARACTERS])) for each in _notations())
    return next((block.keys for block in blocks if block.keys and not block.unread), None)


def _notations() -> list[Notation]:
    return [registered(place) for place in NOTATIONS]


def _prepared(text: str) -> str:
    def paired(table: re.Match[str]) -> str:
        names, values = table["names"].split(), table["values"].split()
        if len(names) != len(values):
            return table[0]
        return " ".join(f"{name} {value}" for name, value in zip(names, values, strict=True))

    return _NAMES_OVER_VALUES.sub(paired, tidied(text))


def pasted_at(text: object, at: Place, source: Source, report: Report) -> PastedBlock | None:
    """The one block under someone's `stat_block`. Faults go to `source`."""
    place = (*at, STAT_BLOCK)
    try:
        if not isinstance(text, str):
            raise SheetforgeError(f"found {quoted(text)}; expected lines of text, after a `|`.")
        block, *others = read_stat_blocks(text)
        if others:
            raise SheetforgeError(f"holds {len(others) + 1} stat blocks. Give each its own entry.")
    except SheetforgeError as error:
        source.fault(place, str(error))
        return None
    tell_unread(block, place, source, report)
    return block


def tell_unread(block: PastedBlock, place: Place, source: Source, report: Report) -> None:
    """Report what was not understood: as a warning if it has a figure, and else as a note."""
    if block.unread:
        more = len(block.unread) - _MOST_QUOTED
        named = ", ".join(map(quoted, block.unread[:_MOST_QUOTED]))
        message = f"kept as notes what was not understood: {named}"
        problem = source.problem(place, message + (f" and {more} more." if more > 0 else "."))
        (report.warn if re.search(r"\d", "".join(block.unread)) else report.advise)(problem)


def is_for(block: PastedBlock, system: str) -> bool:
    """Whether a game can take the block's numbers, as either edition can the other's."""
    return any({block.system, system} <= set(each.systems) for each in _notations())


def beneath(
    pasted: Mapping[str, Any], written: Mapping[str, Any], spelt: Callable[[str], str]
) -> dict[str, Any]:
    """Merge pasted keys with written ones. What is written wins, even within scores and skills."""
    keys = {**pasted, **written}
    for key in pasted.keys() & written.keys():
        theirs, own = pasted[key], written[key]
        if isinstance(theirs, dict) and isinstance(own, dict):
            taken = {key_of(spelt(str(name))) for name in own}
            keys[key] = {k: v for k, v in theirs.items() if key_of(spelt(k)) not in taken} | own
        elif key == NOTES and isinstance(own, str) and theirs not in own:
            keys[key] = f"{own}\n\n{theirs}"
    return keys


def as_investigator(
    written: Mapping[str, Any], system: str, at: Place, source: Source, report: Report
) -> dict[str, Any]:
    """An investigator's or a role's keys, with those of their `stat_block` in its place."""
    own = {key: value for key, value in written.items() if key != STAT_BLOCK}
    if not (block := pasted_at(written[STAT_BLOCK], at, source, report)):
        return own
    if not is_for(block, system):
        titles = game_named(block.system).title, game_named(system).title
        source.fault((*at, STAT_BLOCK), "is for {}, but `system` is {}.".format(*titles))
        return own
    return beneath(investigator_keys(block, system), own, creature_model(system).spelt)


def investigator_keys(block: PastedBlock, system: str) -> dict[str, Any]:
    """A block as an investigator's keys. A figure with no box, such as armor, becomes a note."""
    model, keys = creature_model(system), block.keys
    given = {key: keys[key] for key in model.known_keys() if key in keys}
    source = Source(None, given)
    numbers, asides = source.load(model).as_person()
    nature = Nature.model_validate({key: keys.get(key) for key in Nature.known_keys()})
    asides |= nature.stats | {
        "Attacks a round": ""
        if nature.attacks_per_round == "1"
        else nature.attacks_per_round or "",
        "Armor": nature.armor or "",
        "Sanity loss": nature.sanity_loss or "",
    }
    notes = [*(f"{label}: {text}" for label, text in asides.items() if text), *nature.powers]
    words = {key: keys.get(key) for key in ("name", "age", "look", NOTES)}
    words |= {"occupation": keys.get("role"), "notes": "\n".join(notes)}
    return {k: v for k, v in (numbers | words).items() if v is not None and v != ""}
