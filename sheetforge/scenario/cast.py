"""Reads and checks the words and numbers of a scenario's NPCs and creatures."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from sheetforge.core.errors import Place, not_one_of
from sheetforge.core.fields import key_of
from sheetforge.core.report import Report
from sheetforge.core.source import Source
from sheetforge.games import SYSTEMS, game_named
from sheetforge.games.attack_lines import read_attack
from sheetforge.games.creatures import Creature, creature_model
from sheetforge.games.investigator import Investigator
from sheetforge.games.stat_blocks import STAT_BLOCK
from sheetforge.party.plan.checking import read_person
from sheetforge.party.plan.model import with_our_keys
from sheetforge.portraits.likeness import CREATURE_SHAPES, OTHER_SHAPE_NAMES
from sheetforge.scenario.model import CreatureWords, NpcWords, Scenario

OTHER_NPC_KEYS = {
    "armour": "armor",
    "roleplaying_hooks": "keeper_notes",
    "notes": "keeper_notes",
    "drive": "wants",
    "motivation": "wants",
    "quote": "says",
    "attacks": "weapons",
    "san_loss": "sanity_loss",
    "special_abilities": "powers",
    "movement": "move",
}
_SHAPE_THE_NUMBERS = ("occupation", "age", "pronouns", "good_at", "as_written")
# A card has no place for these keys of an investigator.
_UNPRINTED = (
    *("current", "ticked", "background", "cash", "assets", "spending", "discoveries"),
    *("birthplace", "residence", "occupation_skills", "history"),
)
# These head a card, whoever's numbers are on it.
_OF_THE_HEAD = ("occupation", "age", "pronouns", "as_written")
_SHAPES = {key_of(name): name for name in CREATURE_SHAPES[:-1]} | {
    key_of(name): shape for name, shape in OTHER_SHAPE_NAMES.items()
}


class Member(NamedTuple):
    """An NPC or a creature, and its `place` in the file.

    Its numbers are those of `creature`, which are all written. Failing that they are those of
    `person`, and the rest are rolled.
    """

    place: Place
    words: CreatureWords
    person: Investigator
    creature: Creature | None = None
    is_human: bool = True


def read_cast(
    scenario: Scenario, pattern: Investigator, source: Source, report: Report
) -> list[Member]:
    """Read a scenario's sound NPCs and then its creatures, for the game of `pattern`."""
    reader = _Reader(scenario, pattern, source, report)
    members = (
        reader.member((key, index), typed)
        for key in ("npcs", "creatures")
        for index, typed in enumerate(getattr(scenario, key))
    )
    return [member for member in members if member]


def number_keys(model: type[Investigator]) -> list[str]:
    """The keys that an NPC may have in one game, besides its words."""
    barred = {*Investigator.known_keys(), *_UNPRINTED}
    return [*_SHAPE_THE_NUMBERS, *(key for key in model.known_keys() if key not in barred)]


@dataclass
class _Reader:
    scenario: Scenario
    pattern: Investigator
    source: Source
    report: Report

    def member(self, at: Place, typed: dict[str, Any]) -> Member | None:
        written = with_our_keys(typed, OTHER_NPC_KEYS)
        origin = self.scenario.system or self.pattern.system
        if is_pasted := STAT_BLOCK in written:
            from sheetforge.games.pasting import beneath, is_for, pasted_at

            if not (block := pasted_at(written.pop(STAT_BLOCK), at, self.source, self.report)):
                return None
            origin = origin if is_for(block, origin) else block.system
            pasted = with_our_keys(block.keys, OTHER_NPC_KEYS)
            written = beneath(pasted, written, creature_model(origin).spelt)
        words = {key: written.pop(key) for key in CreatureWords.known_keys() if key in written}
        is_creature = at[0] == "creatures" or bool(words.keys() & {"shape", "like"})
        numbers = with_our_keys(written, {"weapons": "attacks"})
        head = {key: numbers.pop(key) for key in _OF_THE_HEAD if key in numbers}
        if is_creature:
            return self._printed(at, words, head, numbers, origin, is_human=False)
        # What was rolled for an NPC is a person's, so one whose numbers are not gets none.
        as_creature = Source(None, None).validate(creature_model(origin), numbers)
        is_inhuman = bool(as_creature and (as_creature.is_inhuman or _is_horror(words, numbers)))
        has_face = "likeness" in words or bool(head.keys() - {"as_written"})
        if is_pasted or self.scenario.is_pasted or (is_inhuman and not has_face):
            is_human = has_face or not is_inhuman
            return self._printed(at, words, head, numbers, origin, is_human=is_human)
        if as_creature and not self._suits_a_person(written, origin):
            return self._printed(at, words, head, numbers, origin, is_human=True)
        return self._person(at, words, written)

    def _suits_a_person(self, written: Mapping[str, Any], origin: str) -> bool:
        """Whether its scores and skills are plain enough for a person's numbers to be rolled."""
        maps = {key: value for key, value in written.items() if key in _maps_of(origin)}
        return bool(Source(None, None).validate(game_named(origin).npc_model, maps))

    def _person(self, at: Place, common: dict[str, Any], written: dict[str, Any]) -> Member | None:
        system = self.pattern.system
        model, figures = game_named(system).npc_model, {}
        offered = [*NpcWords.known_keys(), *number_keys(model), STAT_BLOCK]
        for key, label in creature_model(system).wordy_figures.items():
            value = written.get(key)
            if isinstance(value, str) and (key not in offered or not value.isdecimal()):
                figures[label] = written.pop(key)
        for key in [key for key in written if key not in offered]:
            is_of_a_game = any(key in number_keys(game_named(s).npc_model) for s in SYSTEMS)
            if self.scenario.system == system or not is_of_a_game:
                message = not_one_of(key, offered, "a key of an NPC in this game")
                self.source.fault((*at, key), message)
                del written[key]
        if "weapons" in written and "weapons" in offered:
            written["weapons"] = _weapons(written["weapons"], model)
        words = self.source.validate(CreatureWords, common, at)
        person = read_person(
            self.scenario, written, model, self.pattern, at, self.source, self.report
        )
        if not (words and person):
            return None
        if self.scenario.system in (None, system):
            words.stats = figures | words.stats
        person.id, person.name = key_of(words.name), words.name
        return Member(at, words, person)

    def _printed(
        self,
        at: Place,
        common: dict[str, Any],
        head: dict[str, Any],
        numbers: dict[str, Any],
        origin: str,
        *,
        is_human: bool,
    ) -> Member | None:
        """Read a member whose numbers are all written, or are a listed creature's."""
        game, model = game_named(self.pattern.system), creature_model(self.pattern.system)
        played = self._playable(at, numbers, origin)
        if is_human and played is not None and not _has_same_keys(origin, game.name):
            # As for any NPC, another game's numbers give way to rolled ones.
            return self._person(at, common, head)
        like = _SHAPES.get(key_of(common.get("like", "")))
        if not (is_human or like or numbers):
            like = _shape_named(common.get("name"))
        if like and played is not None:
            from sheetforge.games.pasting import beneath

            listed = model.listed(like)
            if not (listed or played) and set(model.known_keys()) - set(Creature.known_keys()):
                message = f"{game.title} has no figures for {like}. Write its own."
                self.report.warn(self.source.problem(at, message))
            listed = _listed_words(like) | listed
            if "name" in common and _shape_named(common["name"]) != like:
                listed = {k: v for k, v in listed.items() if k not in ("role", "known_as", "look")}
            own = {key: listed.pop(key) for key in CreatureWords.known_keys() if key in listed}
            common, played = own | {"shape": like} | common, beneath(listed, played, model.spelt)
        words = self.source.validate(CreatureWords, common, at)
        creature = None if played is None else self.source.validate(model, played, at)
        person = self.source.validate(game.npc_model, self.pattern.model_dump() | head, at)
        if not (words and creature and person):
            return None
        for key, doubt in creature.doubts():
            self.report.warn(self.source.problem((*at, key), doubt))
        if not is_human:
            # An NPC that costs no Sanity may be a horse, and keeps its monogram.
            unseen = CREATURE_SHAPES[-1] if at[0] == "creatures" or words.sanity_loss else None
            words.shape = words.shape or _shape_named(words.name) or unseen
        # A face follows a person's scores.
        scores = {k: v for k, v in creature.as_person()[0].items() if k in _maps_of(game.name)}
        person = person.model_copy(update=scores | {"id": key_of(words.name), "name": words.name})
        return Member(at, words, person, creature, is_human)

    def _playable(self, at: Place, numbers: dict[str, Any], origin: str) -> dict[str, Any] | None:
        """The keys that this game takes of a creature's, which may be for several games."""
        model, theirs = creature_model(self.pattern.system), creature_model(origin)
        known = {key for system in SYSTEMS for key in creature_model(system).known_keys()}
        offered = [*CreatureWords.known_keys(), *theirs.known_keys(), STAT_BLOCK]
        faults = len(self.source.problems)
        for key in [key for key in numbers if key not in known]:
            self.source.fault(
                (*at, key), not_one_of(key, offered, "a key of a creature or a stat block")
            )
        own = {key: value for key, value in numbers.items() if key in theirs.known_keys()}
        self.source.validate(theirs, own, at)
        if len(self.source.problems) > faults:
            return None
        played = own if model is theirs else model.carried_over(numbers, theirs)
        # With numbers of its own for this game, the others are not missed.
        has_own = played.keys() - set(Creature.known_keys())
        if not has_own and (lost := [key for key in numbers if key not in played]):
            title = game_named(self.pattern.system).title
            message = f"left out what is written for another game than {title}: {', '.join(lost)}."
            self.report.warn(self.source.problem(at, message))
        return played


def _has_same_keys(one: str, other: str) -> bool:
    return creature_model(one).known_keys() == creature_model(other).known_keys()


def _maps_of(system: str) -> set[str]:
    """The keys under which a game has its scores and skills."""
    fields = creature_model(system).model_fields
    return {key for key, field in fields.items() if field.default_factory is dict}


def _is_horror(words: Mapping[str, Any], numbers: Mapping[str, Any]) -> bool:
    """Whether it costs Sanity to see, and has scores but neither looks nor schooling."""
    scores = set(map(key_of, numbers.get("characteristics", ())))
    return "sanity_loss" in words and len(scores) > 2 and scores.isdisjoint(("app", "edu"))


def _listed_words(shape: str) -> dict[str, Any]:
    """What any game says of a listed creature that holds in every game."""
    entries = (creature_model(system).listed(shape) for system in SYSTEMS)
    shared = ("name", "look", "known_as")
    return {k: v for entry in entries for k, v in entry.items() if k in shared}


def _shape_named(name: object) -> str | None:
    """`deep-one`, for `The Deep Ones`."""
    key = key_of(name).removeprefix("the_")
    return _SHAPES.get(key) or _SHAPES.get(key.removesuffix("s"))


def _weapons(written: object, model: type[Investigator]) -> list[object]:
    """Read each weapon as a book's line, if the game has a place for all that it says."""
    weapons: list[object] = []
    for item in written if isinstance(written, list) else [written]:
        keys = read_attack(item) if isinstance(item, str) else {}
        folded = dict(keys)
        if "notes" in folded:
            folded["damage"] = f"{folded.get('damage', '')} {folded.pop('notes')}".strip()
        forms = (keys, folded) if len(keys) > 1 else ()
        fitting = (f for f in forms if Source(None, None).validate(model, {"weapons": [f]}))
        weapons.append(next(fitting, item))
    return weapons
