"""Puts the names of a table's investigators where a handout says `{id}`."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from pydantic import BaseModel

from sheetforge.core.errors import SheetforgeError, did_you_mean, not_one_of
from sheetforge.core.fields import key_of
from sheetforge.core.report import Report
from sheetforge.games.investigator import Investigator
from sheetforge.keeper.handouts.model import SETTINGS, Handouts
from sheetforge.party.model import Party
from sheetforge.party.plan.model import PartyPlan
from sheetforge.party.plan.roles import role_key, role_named

_PLACEHOLDER = re.compile(
    r"(?<!\\)\{ ?([^\W_][^{}\n]{0,59}?)(?:\.(first|last))? ?\}", re.IGNORECASE
)
_MARKS = re.compile(r"[*_\\~<|]")
_TITLE = re.compile(r"(?:dr|mr|mrs|ms|miss|prof|professor|rev|capt|captain|sir|lady|lord)\.?", re.I)
_SUFFIX = re.compile(r"[js]r\.?|ii|iii", re.IGNORECASE)
# A line on which to write a name by hand.
_BLANK = r"\_" * 14


def with_names(
    handouts: Handouts, party: Party | None, report: Report, table: str | None = None
) -> Handouts:
    """A copy in which each `{id}` is the name of whoever has that role, or that id, in `party`.

    A role that nobody has gives the name that the scenario wrote for it, or else a blank line.
    """
    people = _seated(party, table) if party else []
    plan = handouts.origin.plan or (party.from_scenario if party else None)
    if handouts.origin.as_written or not (plan or people):
        return handouts
    blanks: list[str] = []
    unknown: dict[str, int] = {}

    def named(text: str, index: int) -> str:
        def name(found: re.Match[str]) -> str:
            whole = _name_of(found[1], plan, people)
            if whole is None:
                unknown.setdefault(found[1], index)
                return found[0]
            if not whole:
                blanks.append(f"{{{found[1]}}} in handout {index + 1}")
                return _BLANK
            return _MARKS.sub(r"\\\g<0>", _part(whole, (found[2] or "").lower()))

        return _PLACEHOLDER.sub(name, text)

    listed = [_changed(each, index, named) for index, each in enumerate(handouts.handouts)]
    for word, index in unknown.items():
        guess = _likely_meant(word, plan, people)
        message = f"{{{word}}} is no role's id, and prints as typed.{guess}"
        (report.warn if guess else report.advise)(
            handouts.origin.problem(("handouts", index), message)
        )
    if blanks:
        why = "Nobody at this table has a name" if party else "With no party, there is no name"
        report.note(f"{why} for {', '.join(dict.fromkeys(blanks))}. A line is left to write on.")
    return handouts.with_names_in(listed)


def _seated(party: Party, table: str | None) -> list[Investigator]:
    tables = {name or "": people for name, people in party.tables().items()}
    if table is None and len(tables) > 1:
        names = ", ".join(filter(None, tables))
        raise SheetforgeError(f"This party sits at several tables. Name one of: {names}.")
    for name, people in tables.items():
        if table is not None and key_of(name) == key_of(table):
            return people
    if table is not None:
        raise SheetforgeError(not_one_of(table, filter(None, tables), "a table of this party"))
    return party.investigators


def _name_of(word: str, plan: PartyPlan | None, people: Sequence[Investigator]) -> str | None:
    """The name that `word` stands for: empty if it is not known, and None if it is nobody's."""
    if plan and (role := role_named(plan, word)) is not None:
        holders = [p for p in people if role_named(plan, p.scenario_role or "?") == role]
        # A party that was not rolled from the scenario may still use its ids.
        holders += [p for p in people if not p.scenario_role and key_of(p.id) == key_of(word)]
        return (holders[0].name or "") if holders else str(plan.roles[role].get("name", ""))
    return next((p.name or "" for p in people if key_of(p.id) == key_of(word)), None)


def _likely_meant(word: str, plan: PartyPlan | None, people: Sequence[Investigator]) -> str:
    """A sentence that says how to mend `{word}`. It is empty if `word` is like nobody's name."""
    whose, dot, part = word.partition(".")
    if dot and part.isalpha() and _name_of(whose, plan, people) is not None:
        return f" Did you mean '{whose}.first' or '{whose}.last'?"
    roles = plan.roles if plan else []
    ids = [role_key(plan, index) for index in range(len(roles))] if plan else []
    others = (str(role[key]) for role in roles for key in ("name", "occupation") if key in role)
    by_id = did_you_mean(word, [*ids, *(person.id for person in people)])
    # Occupations are ordinary words, so only a close miss of one counts.
    return by_id or did_you_mean(word, others, likeness=0.8)


def _part(name: str, part: str) -> str:
    words = name.split()
    bare = [w.rstrip(",") for w in words if not (_TITLE.fullmatch(w) or _SUFFIX.fullmatch(w))]
    if not (part and bare):
        return " ".join(words)
    if part == "first":
        return bare[0]
    # A particle belongs to the family name: van der Berg.
    return " ".join(bare[next((n for n, w in enumerate(bare) if n and w.islower()), -1) :])


def _changed(value: Any, index: int, change: Callable[[str, int], str]) -> Any:
    """A copy of a handout, or of a part of one, with `change` made to all of its printed text."""
    if isinstance(value, BaseModel):
        printed = {key: each for key, each in value if each and key not in SETTINGS}
        return value.model_copy(update={k: _changed(v, index, change) for k, v in printed.items()})
    if isinstance(value, dict):
        # Two labels that both become a blank line must stay two.
        changed: dict[str, Any] = {}
        for label, each in value.items():
            label = change(label, index)
            while label in changed:
                label += " "
            changed[label] = _changed(each, index, change)
        return changed
    if isinstance(value, list):
        return [_changed(each, index, change) for each in value]
    return change(value, index) if isinstance(value, str) else value
