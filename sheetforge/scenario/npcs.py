"""A scenario's NPCs in; a Keeper's card for each out, with the game's numbers given or rolled."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from sheetforge.cards.model import Card, Deck, Origin
from sheetforge.cards.pages.deck import render_deck
from sheetforge.catalogue import Catalogue
from sheetforge.catalogue.kindred import trade_described
from sheetforge.core.errors import Problem, SheetforgeError, not_one_of
from sheetforge.core.fields import key_of
from sheetforge.core.long_text import dotted
from sheetforge.core.report import Report
from sheetforge.core.source import Source
from sheetforge.games import DEFAULT_SYSTEM, SYSTEMS, game_named
from sheetforge.games.base import Roller, shown
from sheetforge.games.investigator import Investigator
from sheetforge.games.stat_blocks import StatBlock
from sheetforge.party.plan.checking import read_person
from sheetforge.party.plan.model import with_our_keys
from sheetforge.party.plan.tables import borrowed, laid_over
from sheetforge.party.rolling.likenesses import give_likeness
from sheetforge.portraits.likeness import NO_LIKENESS
from sheetforge.press.pdf.document import Document
from sheetforge.press.pdf.imposition import Imposition
from sheetforge.press.text.emphasis import with_marks_escaped
from sheetforge.scenario.model import NpcWords, Scenario
from sheetforge.workspace.job import Job

# Four to a sheet of Letter or A4.
_SIZE = "88x122mm"
_SHAPE_THE_NUMBERS = ("occupation", "age", "pronouns", "good_at", "as_written")
# A card has no place for these keys of an investigator.
_UNPRINTED = ("current", "ticked", "background", "cash", "assets", "spending", "discoveries")
OTHER_NPC_KEYS = {
    "armour": "armor",
    "roleplaying_hooks": "keeper_notes",
    "notes": "keeper_notes",
    "drive": "wants",
    "motivation": "wants",
    "quote": "says",
    "attacks": "weapons",
    "san_loss": "sanity_loss",
}
_HONORIFIC = re.compile(r"(?i)(the|mrs?|ms|miss|dr|sir|lady|lord|captain|professor|madame)\.?")
_SEXED = re.compile(
    r"(?i)\b(?:(?P<she>mrs|ms|miss|lady|madame?|sister|mother|widow|\w*maid|\w*woman|girl|she|her)"
    r"|(?P<he>mr|sir|lord|father|brother|widower|(?:gentle)?man|boy|he|his))\b(?!['’]s)"
)


class Npc(NamedTuple):
    """`person` has the game's numbers, as far as they are written."""

    words: NpcWords
    person: Investigator


def render_npcs(
    scenario: Scenario,
    *,
    system: str | None = None,
    seed: str | None = None,
    size: str | None = None,
    imposition: Imposition | None = None,
    job: Job | None = None,
) -> Document:
    """Print a Keeper's card for each NPC. With no `seed`, they are the same on every run."""
    job = job or Job()
    if not scenario.npcs:
        raise SheetforgeError(scenario.source().problem((), "has no NPCs. List them under npcs."))
    deck = npc_deck(scenario, system, seed, job.workspace.catalogue, job.report)
    return render_deck(deck, size=size, imposition=imposition, job=job)


def npc_deck(
    scenario: Scenario, system: str | None, seed: str | None, catalogue: Catalogue, report: Report
) -> Deck:
    game, source = game_named(system or scenario.system or DEFAULT_SYSTEM), scenario.source()
    pattern = Investigator(system=game.name, era=scenario.era, house_rules=scenario.house_rules)
    npcs = read_npcs(scenario, pattern, source, report)
    source.raise_faults()
    catalogue = laid_over(catalogue, scenario, [game.name], scenario.era, scenario.place)
    cards = []
    sitters: list[Investigator] = []
    for words, person in npcs:
        subtitle = dotted(words.role or person.occupation, shown(person.age), person.pronouns)
        roller = Roller(seed or scenario.scenario, _employed(words, person, catalogue))
        pronouns = person.pronouns or _pronouns_in(words)
        block = game.stat_block(person, roller)
        face = {"pronouns": pronouns, "look": words.look, "likeness": words.likeness}
        sitters.append(sitter := person.model_copy(update=face))
        # One who is as written may be no human being.
        if words.likeness or not person.as_written:
            give_likeness(sitter, sitters, roller.dice(person, "likeness"), roller.catalogue)
        cards.append(_card(words, subtitle, block, sitter.likeness))

    def problem(place: Any, message: str) -> Problem:
        return source.problem(("npcs", *place[1:2]), message)

    deck = Deck(title="NPCs", design="npc", card_size=_SIZE, credit=scenario.scenario, cards=cards)
    folder = source.path.parent if source.path else Path()
    return deck.read_from(Origin(folder, problem, era=scenario.era))


def read_npcs(
    scenario: Scenario, pattern: Investigator, source: Source, report: Report
) -> list[Npc]:
    """Those that have no fault, for the game of `pattern`."""
    model = game_named(pattern.system).npc_model
    npcs = []
    for index, typed in enumerate(scenario.npcs):
        at = "npcs", index
        written = with_our_keys(typed, OTHER_NPC_KEYS)
        common = {key: written.pop(key) for key in NpcWords.known_keys() if key in written}
        offered = [*NpcWords.known_keys(), *number_keys(model)]
        for key in [key for key in written if key not in offered]:
            is_of_a_game = any(key in number_keys(game_named(s).npc_model) for s in SYSTEMS)
            if scenario.system == pattern.system or not is_of_a_game:
                source.fault((*at, key), not_one_of(key, offered, "a key of an NPC in this game"))
                del written[key]
        words = source.validate(NpcWords, common, at)
        person = read_person(scenario, written, model, pattern, at, source, report)
        if words and person:
            person.id, person.name = key_of(words.name), words.name
            npcs.append(Npc(words, person))
    return npcs


def number_keys(model: type[Investigator]) -> list[str]:
    """The keys that an NPC may have in one game, besides its words."""
    barred = {*Investigator.known_keys(), *_UNPRINTED}
    return [*_SHAPE_THE_NUMBERS, *(key for key in model.known_keys() if key not in barred)]


def _employed(words: NpcWords, person: Investigator, catalogue: Catalogue) -> Catalogue:
    """Give them an occupation that suits their role, and a catalogue that has it."""
    game = game_named(person.system)
    name = person.occupation or words.role or words.name
    if job := catalogue.occupation(game.occupations, name):
        person.occupation = job.name
        return catalogue
    trade = trade_described(name) or trade_described(words.name)
    if not (job := borrowed(game, trade or name)):
        person.occupation = name
        return catalogue
    person.occupation = job.name
    return replace(catalogue, own_occupations=[job, *catalogue.own_occupations])


def _pronouns_in(words: NpcWords) -> str | None:
    """As a title, a role or the look gives them away. A name alone never does."""
    for text in (words.name.split()[0], words.role, words.look):
        if found := _SEXED.search(text or ""):
            return found.lastgroup
    return None


def _card(words: NpcWords, subtitle: str, block: StatBlock, likeness: str | None) -> Card:
    scores, figures, lines = dict(block.scores), dict(block.figures), dict(block.lines)
    if words.armor and "Armor" in scores and words.armor.isdecimal():
        scores["Armor"] = words.armor
    elif words.armor:
        scores.pop("Armor", None)
        lines["Armor"] = words.armor
    for label, value in words.stats.items():
        (figures if len(label) <= 8 and len(value) <= 5 else lines)[label] = value
    lines["Sanity loss"] = shown(words.sanity_loss)
    told = {
        "Wants": words.wants,
        "Fears": words.fears,
        "Knows": " ".join(map(_sentence, words.knows)),
        "Play": " ".join(map(_sentence, words.cues)),
    }
    names = [word for word in words.name.split() if not _HONORIFIC.fullmatch(word)]
    initials = [word[0] for word in names if word[0].isupper()] or [words.name[0]]
    return Card.model_validate(
        {
            "title": with_marks_escaped(words.name),
            "type": subtitle,
            "initials": "".join(initials[:1] + initials[1:][-1:]),
            "image": words.portrait,
            "likeness": None if likeness == NO_LIKENESS else likeness,
            "look": words.look,
            "says": words.says,
            "told": _pairs(told),
            "secret": words.secret,
            "text": words.keeper_notes,
            "scores": _pairs(scores),
            "figures": _pairs(figures),
            "attacks": [
                {"name": name, "roll": roll, "damage": hurt} for name, roll, hurt in block.attacks
            ],
            "lines": _pairs(lines),
            "tally": block.tally and block.tally[0],
            "points": block.tally and block.tally[1],
        }
    )


def _pairs(values: dict[str, Any]) -> list[dict[str, str]]:
    return [{"label": label, "value": value} for label, value in values.items() if value]


def _sentence(text: str) -> str:
    return f"{text}." if text[-1].isalnum() else text
