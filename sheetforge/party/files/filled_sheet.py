"""One sheet's changed fields in; its investigator's data brought up to date."""

from collections.abc import Iterator, Mapping
from typing import Any

from sheetforge.catalogue import BUILT_IN
from sheetforge.catalogue.stories import TIE_KINDS
from sheetforge.core.errors import quoted
from sheetforge.core.source import Source
from sheetforge.core.values import Faint, Track, Values
from sheetforge.formats.form_pages import plain_text
from sheetforge.games import game_named
from sheetforge.games.base import Game
from sheetforge.games.form_edits import FormEdits
from sheetforge.games.investigator import SETTINGS, SUMS, Investigator

# A key of the file, or a key within one of its maps. The rows of a list are a game's own to read.
_PATH = r"(?:{})(?:\.(?!\d+\.)[^.]+)?"
# Left empty, these would be rolled again, as would any number but the age.
_NEEDED = ("name", "occupation", "class")
_DERIVED = "this follows from other values, or has no key"
_OUT_OF_ORDER = "cross a track off from its highest box down, or mark one ten and one unit"


def apply_edits(
    data: dict[str, Any],
    written: Mapping[str, str | Track],
    changed: Mapping[str, str | Track],
    party: dict[str, Any],
) -> Iterator[tuple[str, str]]:
    """Yields a slot and a warning for each change that cannot be kept or that outdates another."""
    game = game_named(str(data.get("system", party.get("system"))))
    edits = FormEdits(data, written, dict(changed), lambda: _values(game, data, party))
    following = _derived_values(game, data, party)
    game.read_edits(edits)
    for _, text in edits.take_text("premise"):
        _put_premise(edits, text, party)
    for _, text in edits.take_text("ties"):
        data["ties"] = _ties(edits, text)
    for _, text in edits.take_text("cues"):
        data["cues"] = text.splitlines()
    path = _PATH.format("|".join(game.model.known_keys()))
    for found, text in edits.take_text(path):
        _put_text(edits, found[0], text, party)
    for found, number in edits.take_marks(path):
        edits.put(found[0].split("."), number)
    unedited = {key: None for key, value in following.items() if data.get(key) == value}
    if person := _person(game, data | unedited, party):
        data |= {key: getattr(person, key) for key in unedited}

    yield from edits.warnings
    derived = edits.reprint()
    for slot, value in edits.changed.items():
        if isinstance(value, Track):
            yield slot, f"these ticks are left out: {edits.reasons.get(slot, _OUT_OF_ORDER)}."
        elif _shown(derived, slot) != value:
            what = f"{quoted(value)} is left out" if value else "cannot be emptied"
            yield slot, f"{what}: {edits.reasons.get(slot, _DERIVED)}."
    told = {*edits.changed, *(slot for slot, _ in edits.warnings)}
    for slot, before in written.items():
        after = derived.get(slot)
        if not isinstance(after, str) or slot in told:
            continue
        # A skill that was emptied is meant to fall to its base.
        if isinstance(after, Faint) and after != before:
            continue
        # Older forms print present points as `Now 9`.
        if slot not in changed and before and before not in (after, f"Now {after}"):
            yield slot, f"the PDF still says {quoted(before)}; the edits make it {quoted(after)}."
        elif changed.get(slot) == "" and after and slot not in SUMS:
            yield slot, f"was emptied, but the rules make it {quoted(after)}."


def _put_text(edits: FormEdits, slot: str, text: str, party: dict[str, Any]) -> None:
    """An emptied field is never rolled again: money is spent, and what a sheet needs stays."""
    path, before = slot.split("."), edits.get(slot.split("."))
    is_number = isinstance(before, int) and slot != "age"
    is_needed = slot in _NEEDED and not (slot == "name" and party.get("blank_names"))
    if text:
        edits.put(path, text)
    elif slot in SUMS:
        edits.put(path, 0)
    elif is_number or is_needed:
        stays = quoted(edits.written[slot])
        edits.warnings.append((slot, f"was emptied, but a sheet needs it, so {stays} stays."))
    else:
        edits.put(path, None)


def _put_premise(edits: FormEdits, text: str, party: dict[str, Any]) -> None:
    if plain_text(party.get("premise")) in (edits.written["premise"], text):
        party["premise"] = text
    else:
        reason = "the party has one premise, and an earlier sheet’s is kept"
        edits.warnings.append(("premise", f"{quoted(text)} is left out: {reason}."))


def _shown(values: Values, slot: str) -> object:
    match slot.split("."):
        case [name, row, column] if row.isdigit() and isinstance(rows := values.get(name), list):
            return rows[int(row)].get(column, "") if int(row) < len(rows) else ""
    return values.get(slot, "")


def _ties(edits: FormEdits, text: str) -> list[Any]:
    """An unchanged line keeps its tie. A changed one is plain text, which no rename will follow."""
    ties, lines = edits.data.get("ties") or [], str(edits.written["ties"]).splitlines()
    kept = dict(zip(lines, ties, strict=True)) if len(lines) == len(ties) else {}
    return [
        kept.get(line) or _plain_tie(line) for line in map(str.strip, text.splitlines()) if line
    ]


def _plain_tie(line: str) -> dict[str, str]:
    """Older forms print a tie's kind before it."""
    kind, _, text = line.partition(":")
    return {"kind": kind, "text": text} if kind.lower() in TIE_KINDS and text else {"text": line}


def _derived_values(game: Game[Any], data: dict[str, Any], party: dict[str, Any]) -> dict[str, Any]:
    """The derived values that agree with the rules, and so are to follow the edits."""
    person = _person(game, data, party)
    return {key: data[key] for key in person.derived_keys if key in data} if person else {}


def _values(game: Game[Any], data: dict[str, Any], party: dict[str, Any]) -> Values:
    """What a reprint would show."""
    person = _person(game, data, party)
    return game.sheet(person).values if person else {}


def _person(game: Game[Any], data: dict[str, Any], party: dict[str, Any]) -> Investigator | None:
    """The investigator, or None if the data has faults. Those are told when the party is read."""
    settings = {key: party[key] for key in SETTINGS if key in party}
    person: Investigator | None = Source(None, None).validate(game.model, settings | data)
    if person:
        person.take_derived(game.derived(person, BUILT_IN))
    return person
