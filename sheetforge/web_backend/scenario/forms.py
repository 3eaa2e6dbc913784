"""The forms of an open scenario: one for its premise, and one for each item of its lists."""

from collections.abc import Iterable
from typing import Any

from sheetforge.catalogue import DEFAULT_ERA, Catalogue
from sheetforge.catalogue.trades import TRADES
from sheetforge.core.errors import Problem
from sheetforge.core.fields import key_of, look_up
from sheetforge.games import DEFAULT_SYSTEM, game_named
from sheetforge.games.investigator import SETTINGS
from sheetforge.games.own_occupations import OwnOccupation
from sheetforge.games.stat_blocks import STAT_BLOCK
from sheetforge.keeper.handouts.model import KINDS, Handout
from sheetforge.party.plan.model import USUAL_PLAYERS
from sheetforge.scenario.cast import number_keys
from sheetforge.scenario.model import CreatureWords, NpcWords
from sheetforge.web_backend.forms import FormField, Offers, form_of, offer_ties_with
from sheetforge.web_backend.scenario.opened import LISTS, PEOPLE, OpenScenario

HANDOUT_KINDS = tuple(KINDS)

# A role is a seat at any table, so these are hardly its own. They are shown if it has them.
_NOT_A_ROLES = (*SETTINGS, "player", "table", "spare", "large_print", "current", "ticked")
# Labels and hints, where a handout's key means something else elsewhere.
_OF_A_HANDOUT = {
    "title": ("Your name for it", "Players never see it."),
    "text": ("Text", "Write `*italic*` or `**bold**`. A blank line starts a paragraph."),
    "to": ("To", ""),
    "heading": ("Heading", "Its largest words."),
    "details": ("Further boxes or lines", ""),
}


def trade_names(opened: OpenScenario | None = None) -> list[str]:
    """The built-in occupations, after any of that scenario's own."""
    own = opened.items("occupations") if opened and opened.is_scenario else []
    return [*(each.title for each in own), *sorted(TRADES)]


def premise_form(
    opened: OpenScenario, faults: Iterable[Problem], extras: Offers, *, hide_secrets: bool
) -> FormField:
    """The form for all of a scenario's keys except its lists."""
    data = {key: value for key, value in opened.header.items() if key_of(key) not in LISTS}
    form = form_of(
        opened.kind,
        data,
        choices=extras,
        problems=[each for each in faults if not set(each.place[:1]).intersection(LISTS)],
        hide_secrets=hide_secrets,
    )
    form.children = form.without(*LISTS)
    for each in form.only("scenario"):
        each.label = "Title"
    for each in form.only("system"):
        each.default = DEFAULT_SYSTEM
    for each in form.only("players"):
        each.default = str(len(opened.lists["roles"]) or USUAL_PLAYERS)
    return form


def item_form(
    opened: OpenScenario, key: str, index: int, faults: Iterable[Problem], *, hide_secrets: bool
) -> FormField:
    item, at = opened.lists[key][index], (*opened.place_of(key), index)
    skills = _skills_of(opened) if key in PEOPLE else []
    suggestions = {
        "occupation": trade_names(opened),
        "like": trade_names(),
        "skills": skills,
        "good_at": skills,
    }

    def form(model: Any, data: dict[str, Any], **choices: Any) -> FormField:
        made = form_of(
            model,
            data,
            at,
            choices=choices,
            suggestions=suggestions,
            problems=faults,
            hide_secrets=hide_secrets,
        )
        for each in made.only("good_at"):
            each.hint = "Their other numbers are rolled to suit these skills."
        return made

    if key == "occupations":
        return form(OwnOccupation, item)
    if key == "handouts":
        kind = next((k for k in KINDS if k == key_of(look_up(item, "kind") or "")), None)
        styles = list(KINDS[kind]["styles"]) if kind else []
        made = form(Handout, item, style=styles)
        for style in made.only("style") if styles else ():
            style.default = styles[0]
        if kind:
            own = ["title", *["style"] * (len(styles) > 1), "text", *KINDS[kind]["keys"], "era"]
            made.children = _keeping(made, own, but=("kind",))
        for each in made.children:
            each.label, each.hint = _OF_A_HANDOUT.get(str(each.key), (each.label, ""))
        for letterhead in made.only("letterhead"):
            letterhead.control = "prose"
        for era in made.only("era"):
            era.default = "As the rest"
        return made
    model = opened.person_model(key, item)
    if key != "roles":
        part = NpcWords if key == "npcs" else CreatureWords
        words = {k: value for k, value in item.items() if k in part.known_keys()}
        numbers = form(model, {k: value for k, value in item.items() if k not in words})
        offered = number_keys(model) if key == "npcs" else model.known_keys()
        made, own = form(part, words), [k for k in offered if k not in part.known_keys()]
        made.children += _keeping(numbers, own, but=part.known_keys())
        for name in made.only("name") if item.keys() & {"like", STAT_BLOCK} else ():
            name.default = opened.items(key, hide_secrets=hide_secrets)[index].title
        return made

    titles = (each.title for each in opened.items(key, hide_secrets=hide_secrets))
    others = dict(
        pair for n, pair in enumerate(zip(opened.role_keys(), titles, strict=True)) if n != index
    )
    choice = item.get("occupation")
    if isinstance(choice, list):
        item = item | {"occupation": " or ".join(map(str, choice))}
    made = form(model, item, to=others)
    made.children = [c for c in made.children if c.key not in _NOT_A_ROLES or not c.is_empty]
    for ties in made.only("ties"):
        offer_ties_with(ties, others)
    for each in made.only("occupation"):
        each.hint = "Or a choice: Doctor or Nurse."
    for each in made.only("id"):
        each.hint = "Such as “the heir”."
    return made


def _skills_of(opened: OpenScenario) -> list[str]:
    rows = game_named(opened.system).listings(DEFAULT_ERA, Catalogue()).get("skills", [])
    return [next(iter(row.values())) for row in rows]


def _keeping(form: FormField, keys: list[str], but: Iterable[str]) -> list[FormField]:
    """The fields with these keys, and any other that has a value, so that it can be removed."""
    return [*form.only(*keys), *(each for each in form.without(*keys, *but) if not each.is_empty)]
