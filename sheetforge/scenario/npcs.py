"""Prints a card for each of a scenario's NPCs and creatures, with a side for the players."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from sheetforge.cards.model import Card, Deck, DeckOrigin
from sheetforge.cards.pages.deck import render_deck
from sheetforge.catalogue import BUILT_IN, Catalogue
from sheetforge.catalogue.kindred import trade_described
from sheetforge.core.errors import Problem, SheetforgeError
from sheetforge.core.fields import one_or_more
from sheetforge.core.long_text import abridged, dotted
from sheetforge.core.report import Report
from sheetforge.core.source import Source
from sheetforge.games import DEFAULT_SYSTEM, game_named
from sheetforge.games.base import Roller, shown
from sheetforge.games.creatures import creature_model
from sheetforge.games.house_rules import for_npcs, misfits, rules_in_play, takes
from sheetforge.games.investigator import Investigator
from sheetforge.games.stat_blocks import CARD_SIZE, StatBlock, labelled
from sheetforge.party.plan.tables import laid_over
from sheetforge.party.rolling.likenesses import give_likeness
from sheetforge.portraits.likeness import NO_LIKENESS, read_likeness
from sheetforge.press.pdf.document import Document
from sheetforge.press.pdf.imposition import Imposition
from sheetforge.press.text.emphasis import with_marks_escaped
from sheetforge.scenario.cast import Member, read_cast
from sheetforge.scenario.model import NpcWords, Scenario
from sheetforge.workspace.job import Job

# The games' rules begin at 15. A child of no stated age is taken to be 10.
_GROWN, _USUAL_CHILD = 15, 10
_CHILD = re.compile(r"(?i)\b(?:child|urchin|(?:school|little )(?:boy|girl))$")
_HONORIFIC = re.compile(r"(?i)(the|mrs?|ms|miss|dr|sir|lady|lord|captain|professor|madame)\.?")
_SEXED = re.compile(
    r"(?i)\b(?:(?P<she>mrs|ms|miss|lady|madame?|sister|mother|widow|\w*maid|\w*woman|girl|she|her)"
    r"|(?P<he>mr|sir|lord|father|brother|widower|(?:gentle)?man|boy|he|his))\b(?!['’]s)"
)


def render_npcs(
    scenario: Scenario,
    *,
    system: str | None = None,
    era: str | None = None,
    house_rules: Iterable[str] | None = None,
    seed: str | None = None,
    size: str | None = None,
    imposition: Imposition | None = None,
    job: Job | None = None,
) -> Document:
    """Print a card for each NPC and creature: the Keeper's side, and a picture on the back.

    `system`, `era` and `house_rules` replace the scenario's. With no `seed`, the cards are the
    same on every run.
    """
    job = job or Job()
    if not scenario.has_cast:
        message = "has no NPCs or creatures. List them under npcs or creatures."
        raise SheetforgeError(scenario.source().problem((), message))
    rules = None if house_rules is None else one_or_more(house_rules)
    catalogue = job.workspace.catalogue
    deck = npc_deck(scenario, system, seed, catalogue, job.report, era=era, house_rules=rules)
    return render_deck(deck, size=size, imposition=imposition, job=job)


def npc_deck(
    scenario: Scenario,
    system: str | None,
    seed: str | None,
    catalogue: Catalogue,
    report: Report,
    *,
    era: str | None = None,
    house_rules: Sequence[str] | None = None,
) -> Deck:
    """The NPCs' cards, and then the creatures'. What is not given is the scenario's."""
    game, source = game_named(system or scenario.system or DEFAULT_SYSTEM), scenario.source()
    if house_rules is None:
        house_rules = [rule for rule in scenario.house_rules if takes(game, rule)]
    settings = {
        "system": game.name,
        "era": era or scenario.era,
        "house_rules": for_npcs(house_rules),
    }
    pattern = Source(None, settings).load(Investigator)
    if reasons := [reason for _, reason in misfits(game, pattern.house_rules)]:
        raise SheetforgeError(*reasons)
    cast = read_cast(scenario, pattern, source, report)
    source.raise_faults()
    catalogue = laid_over(catalogue, scenario, [game.name], pattern.era, scenario.place)
    sitters: list[Investigator] = []
    unsure = [member for member in cast if _is_drawn_blind(member)]
    cards = [_card_of(member, sitters, seed or scenario.scenario, catalogue) for member in cast]
    if unsure:
        names = abridged(", ".join(member.words.name for member in unsure))
        message = f"with no `pronouns`, the face may be a man’s or a woman’s for {names}."
        report.advise(source.problem(unsure[0].place, message))

    def problem(place: Any, message: str) -> Problem:
        return source.problem(cast[place[1]].place if len(place) > 1 else (), message)

    credit = None if scenario.is_pasted else scenario.scenario
    deck = Deck(title="NPCs", card_size=CARD_SIZE, credit=credit, cards=cards)
    folder = source.path.parent if source.path else Path()
    return deck.read_from(DeckOrigin(folder, problem, era=pattern.era))


def _card_of(member: Member, sitters: list[Investigator], seed: str, catalogue: Catalogue) -> Card:
    """One member's card. `sitters` are those who have a face so far, which none may share."""
    _, words, person, creature, is_human = member
    game, count = game_named(person.system), words.count or 1
    rules = rules_in_play(game, person.house_rules)
    pack = f"{count} of them" if count > 1 else ""
    role = words.role or person.occupation
    age = shown(person.age) if role or not person.age else f"Age {person.age}"
    subtitle = dotted(role, age, person.pronouns, pack)
    pronouns = person.pronouns or _pronouns_in(words)
    has_face = _has_face(member)
    roller = Roller(seed, _employed(words, person, catalogue) if is_human else catalogue)
    if (
        is_human
        and not person.age
        and any(_CHILD.search(t or "") for t in (words.name, words.role))
    ):
        person.age = _USUAL_CHILD
    if creature:
        block = creature.stat_block(count, rules, roller.dice(person, "creature"))
    else:
        if person.age and person.age < _GROWN and not person.as_written:
            person = _as_child(person, person.age, roller)
        block = game.stat_block(person, roller)
    words.add_to(block, rules)
    face = {"pronouns": pronouns, "look": words.look, "likeness": words.likeness}
    sitter = person.model_copy(update=face)
    if has_face:
        sitters.append(sitter)
        give_likeness(sitter, sitters, roller.dice(person, "likeness"), roller.catalogue)
    return _card(words, subtitle, block, sitter.likeness or words.shape)


def _has_face(member: Member) -> bool:
    # One who is as written may be no human being.
    return member.is_human and bool(member.words.likeness or not member.person.as_written)


def _is_drawn_blind(member: Member) -> bool:
    """Whether they get a face with nothing to say if it is a man's or a woman's."""
    words = member.words
    if not _has_face(member) or words.portrait or words.likeness == NO_LIKENESS:
        return False
    return not (
        member.person.pronouns or _pronouns_in(words) or read_likeness(words.likeness).profile
    )


def _as_child(person: Investigator, age: int, roller: Roller) -> Investigator:
    """A copy with a child's numbers for those that are not written, and no more to roll."""
    keys = creature_model(person.system).child(age, roller.dice(person, "child"))
    for key, value in person.model_dump(include=set(keys), exclude_none=True).items():
        # Written skills are all that someone has, but any score that is left out is added.
        is_partial = isinstance(value, dict) and key != "skills"
        keys[key] = keys[key] | getattr(person, key) if is_partial else getattr(person, key)
    return person.model_copy(update=keys | {"as_written": True})


def _employed(words: NpcWords, person: Investigator, catalogue: Catalogue) -> Catalogue:
    """Give them an occupation that suits their role, and a catalogue that has it."""
    game = game_named(person.system)
    name = person.occupation or words.role or words.name
    if job := catalogue.occupation(game.occupations, name):
        person.occupation = job.name
        return catalogue
    trade = trade_described(name) or trade_described(words.name)
    if not (job := BUILT_IN.occupation(game.occupations, trade or name)):
        person.occupation = name
        return catalogue
    person.occupation = job.name
    return replace(catalogue, own_occupations=[job, *catalogue.own_occupations])


def _pronouns_in(words: NpcWords) -> str | None:
    """`she` or `he`, if a title, the role or the look says so. A name alone never does."""
    for text in (words.name.split()[0], words.role, words.look):
        if found := _SEXED.search(text or ""):
            return found.lastgroup
    return None


def _card(words: NpcWords, subtitle: str, block: StatBlock, likeness: str | None) -> Card:
    told = {
        "Wants": words.wants,
        "Fears": words.fears,
        "Knows": " ".join(map(_sentence, words.knows)),
        "Play": " ".join(map(_sentence, words.cues)),
    }
    # The players see the initials, so they are those of the name that the players know.
    known_as = words.known_as or words.name
    names = [word for word in known_as.split() if not _HONORIFIC.fullmatch(word)]
    initials = [word[0] for word in names if word[0].isupper()] or [known_as[0]]
    return Card.model_validate(
        block.card(words.count or 1)
        | {
            "title": with_marks_escaped(words.name),
            "back": with_marks_escaped(known_as),
            "type": subtitle,
            "initials": "".join(initials[:1] + initials[1:][-1:]),
            "image": words.portrait,
            "likeness": None if likeness == NO_LIKENESS else likeness,
            "look": words.look,
            "says": words.says,
            "told": labelled(told),
            "secret": words.secret,
            "text": words.keeper_notes,
        }
    )


def _sentence(text: str) -> str:
    return f"{text}." if text[-1].isalnum() else text
