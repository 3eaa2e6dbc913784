"""The form for one of a party's people."""

from contextlib import suppress
from typing import NamedTuple

from sheetforge.api.editing import advance_party
from sheetforge.core.errors import SheetforgeError
from sheetforge.core.report import Report
from sheetforge.games import game_named
from sheetforge.games.investigator import Investigator
from sheetforge.party.model import Party
from sheetforge.portraits.likeness import NO_LIKENESS, WORDS, read_likeness
from sheetforge.web_backend.forms import FormField, form_of, label_of, offer_ties_with
from sheetforge.web_backend.party.opened import OpenParty

_LONGEST_DEFAULT = 20
_REROLLED = (
    "name",
    "class",
    "occupation",
    "numbers",
    "story",
    "likeness",
    "look",
    "secret",
    "ties",
)


class PersonForm(NamedTuple):
    """The form for one investigator.

    `own_keys` are those that only their game has, and `rerolls` the parts to offer.
    """

    form: FormField
    own_keys: list[str]
    rerolls: dict[str, str]
    spells: list[str]


def role_of(person: Investigator) -> str:
    return person.occupation or game_named(person.system).summary(person).role


def person_form(opened: OpenParty, person: Investigator, *, hide_secrets: bool) -> PersonForm:
    """Make one investigator's form. What the file leaves to be rolled is shown as it rolled."""
    party, game = opened.party, game_named(person.system)
    tied = {tie.to for tie in person.ties or ()}
    others = {
        other.id: other.title
        for other in party.investigators
        if other is not person and (other.table == person.table or other.id in tied)
    }
    listed = {
        topic: [next(iter(row.values())) for row in rows]
        for topic, rows in game.listings(person.era, opened.workspace.catalogue).items()
    }
    place = opened.place_of(person)
    form = form_of(
        game.model,
        opened.value_at(place),
        place,
        choices={"to": others},
        suggestions={
            "occupation": listed.get("occupations", []),
            "skills": listed.get("skills", []),
            "good_at": listed.get("skills", []),
            "table": [name for name in party.tables() if name],
        },
        problems=opened.warnings_about(person),
        hide_secrets=hide_secrets,
    )
    printed = game.sheet(person).values
    for each in form.children:
        worked_out = printed.get(str(each.key))
        if each.control in ("line", "number") and not each.value and isinstance(worked_out, str):
            each.default = worked_out
            each.control = "prose" if len(worked_out) > _LONGEST_DEFAULT else each.control
    for each in form.only("era"):
        each.default = party.era
    for each in form.only("weapons"):
        each.new[0].suggestions = listed.get("weapons", [])
    for ties in form.only("ties"):
        offer_ties_with(ties, others)
    for likeness in form.only("likeness"):
        likeness.control, likeness.children = "group", _traits(likeness, person)
    keys = person.known_keys()
    return PersonForm(
        form,
        [key for key in keys if key not in Investigator.known_keys()],
        {k: k.replace("likeness", "face") for k in _REROLLED if k in (*keys, "numbers", "story")},
        listed.get("spells", []),
    )


def _traits(likeness: FormField, person: Investigator) -> list[FormField]:
    if person.likeness in (None, NO_LIKENESS):
        return []
    words = read_likeness(person.likeness).words()
    return [
        FormField(
            (*likeness.place, trait),
            label_of(trait),
            "choice",
            words.get(trait, ""),
            choices={word: word.capitalize() for word in known},
        )
        for trait, known in WORDS.items()
    ]


def can_advance(party: Party, person: Investigator) -> bool:
    """Whether to offer advancement. A game with skills to tick does, even before one is ticked."""
    with suppress(SheetforgeError):
        alone = party.model_copy(update={"investigators": [person]})
        return "ticked" in person.known_keys() or bool(advance_party(alone, report=Report()))
    return False
