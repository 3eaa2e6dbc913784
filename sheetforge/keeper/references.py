"""Prints rules pages for the Keeper's screen, each from `references/NAME.html`."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, cast

from markupsafe import Markup

from sheetforge.cards.dealing import deal
from sheetforge.cards.files import load_deck, load_tokens
from sheetforge.cards.markup import as_blocks
from sheetforge.cards.pages.design_functions import polar, ray_path
from sheetforge.catalogue import DEFAULT_ERA, ERAS, HOUSE_RULES
from sheetforge.catalogue.eras import BUILT_IN_ERAS
from sheetforge.catalogue.tables import table_beside
from sheetforge.core.errors import SheetforgeError
from sheetforge.core.fields import choose_or_refuse, one_or_more
from sheetforge.games import SYSTEMS, TOPICS, game_named, registered
from sheetforge.games.base import Reference
from sheetforge.games.house_rules import clashes, misfits, rules_in_play
from sheetforge.press.layout.plate import Plate
from sheetforge.press.pdf.document import Document
from sheetforge.workspace.booklets import print_sections
from sheetforge.workspace.job import Job
from sheetforge.workspace.sections import Form, Section


def _chips() -> dict[str, Any]:
    chips = load_tokens("fate")
    capped, rising = (deal(chips, 1, {"san-dice": dice}) for dice in ("capped", "rising"))
    return {
        "chips": [
            chip.values | {"per_player": chip.copies, "rising": other.values["san"]}
            for chip, other in zip(capped, rising, strict=True)
            if chip.shape.is_round
        ]
    }


def _insanity_cards() -> dict[str, Any]:
    cards = [
        card.values
        | {"text": Markup(as_blocks(card.values["text"], {})), "per_player": card.copies}
        for card in deal(load_deck("insanity"), 1)
        if "emblem" in card.values
    ]
    return {"kinds": cards}


_TOPICS = table_beside(__file__, "topics")
_FACTS = {"fate": _chips, "insanity": _insanity_cards, "mythos": lambda: {}}
REFERENCES = (*SYSTEMS, *_FACTS, *TOPICS)


def reference_named(name: str, era: str = DEFAULT_ERA) -> Reference:
    if name in _FACTS:
        return Reference(facts=_FACTS[name], **_TOPICS[name])
    if name in TOPICS:
        return cast(Reference, registered(TOPICS[name]))
    game = game_named(name)
    return Reference(
        game.title,
        game.credit,
        f"The rules of {game.title}.",
        lambda: (
            game.reference(BUILT_IN_ERAS[era]) | (_chips() if "fate" in game.house_rules else {})
        ),
        (*game.house_rules, *game.standing_rules),
    )


def idle_house_rules(name: str, rules: Iterable[str]) -> list[str]:
    """Those of `rules` that change nothing on a reference's pages."""
    reference = reference_named(choose_or_refuse(name, REFERENCES, "a reference"))
    return [rule for rule in rules if rule not in (*reference.house_rules, reference.subject)]


def render_reference(
    name: str, *, house_rules: Iterable[str] = (), era: str = DEFAULT_ERA, job: Job | None = None
) -> Document:
    """Print rules pages for the Keeper's screen.

    A game's pages refuse a house rule that the game cannot take. The other pages pass over any
    that does not touch them, so that a table's rules can be given to each of its references.
    Prices, weapons and dress are those of `era`.
    """
    job = job or Job()
    section = spread_reference(draft_reference(name, house_rules, era), job)
    return print_sections(section.title, [section], job, sides="one")


def draft_reference(name: str, house_rules: Iterable[str], era: str = DEFAULT_ERA) -> Section:
    """The pages with no extra spacing. `spread_reference` measures them, and fills each column."""
    name = choose_or_refuse(name, REFERENCES, "a reference")
    rules = [
        choose_or_refuse(rule, HOUSE_RULES, "a house rule") for rule in one_or_more(house_rules)
    ]
    era = choose_or_refuse(era, ERAS, "an era")
    reference = reference_named(name, era)
    if name in SYSTEMS:
        game = game_named(name)
        faults = [reason for _, reason in misfits(game, rules)]
        rules = rules_in_play(game, rules)
    else:
        faults = list(clashes([*rules, reference.subject]))
    if faults:
        raise SheetforgeError(*faults)
    data = {
        **reference.facts(),
        "game": {"title": reference.title, "credit": reference.credit},
        "era": era,
        "house_rules": [rule for rule in reference.house_rules if rule in rules],
        "polar": polar,
        "ray_path": ray_path,
    }
    title = f"{reference.title}: Keeper’s reference"
    return Section(title, [Form(f"references/{name}.html", data | {"slack": {}}, {"footer": ""})])


def spread_reference(draft: Section, job: Job) -> Section:
    (form,) = draft.forms
    (trial,) = job.plates([form.layout(job)])
    return replace(draft, forms=[replace(form, data=form.data | {"slack": _slack(trial)})])


def _slack(plate: Plate) -> dict[str, int]:
    """The points left under each column that stands whole on a page, for it to spread into."""
    ends = [
        (name, int(box.y - page.anchors["foot"].y))
        for page in plate.pages
        for name, box in page.anchors.items()
        if name.startswith("column-")
    ]
    pages = Counter(name for name, _ in ends)
    return {name: max(points, 0) for name, points in ends if pages[name] == 1}
