"""Gives out classes and occupations so that a table is balanced and people suit their class."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations

from sheetforge.catalogue import Catalogue
from sheetforge.games.base import Game, Roller, all_least
from sheetforge.games.hack.creation import complete, roll_saves, swapped
from sheetforge.games.hack.model import HackInvestigator
from sheetforge.games.hack.tables import CLASSES, OCCUPATIONS, POOR_SAVE, CharacterClass

# How well Saves suit a class: first that none is poor where it matters, then the sum of the
# favoured ones after the swap, and then their sum before it.
_POOR_SAVE_COST = 1_000_000
_AFTER_SWAP_WEIGHT = 1000


def class_of(person: HackInvestigator, catalogue: Catalogue) -> str | None:
    job = catalogue.occupation(OCCUPATIONS, person.occupation)
    return person.class_ or (job.niche if job else None)


def roles(person: HackInvestigator, catalogue: Catalogue) -> Iterable[str]:
    job = catalogue.occupation(OCCUPATIONS, person.occupation)
    return filter(None, (class_of(person, catalogue), job.name if job else person.occupation))


def fill_table(
    game: Game[HackInvestigator],
    table: Sequence[HackInvestigator],
    at_table: Counter[str],
    roller: Roller,
) -> None:
    people = [person for person in table if not person.as_written]
    saves = {p.id: roll_saves(p.saves or {}, roller.dice(p, "saves")) for p in people}
    for person in people:
        person.class_ = class_of(person, roller.catalogue)

    waiting = [person for person in people if person.class_ is None]
    while waiting:
        fewest = min(at_table[name] for name in CLASSES)
        offered = [name for name in CLASSES if at_table[name] == fewest]
        group, waiting = waiting[: len(offered)], waiting[len(offered) :]
        for person, name in zip(group, _best_classes(group, offered, saves, roller), strict=True):
            person.class_ = name
            at_table[name] += 1
            roller.used[name] += 1

    for person in people:
        if person.occupation is None:
            names = _best_occupations(person, saves[person.id], at_table, roller)
            name = roller.least_used(names, at_table, roller.dice(person, "job"))
            game.appoint(person, name, roller)
        game.ask_wishes_and_age(person, roller)
        complete(person, saves[person.id], roller)


def _best_occupations(
    person: HackInvestigator, rolled: Mapping[str, int], at_table: Counter[str], roller: Roller
) -> list[str]:
    """The class's least used occupations, preferring those that need no poor Save."""
    saves = swapped(rolled, person.saves or {}, CLASSES[person.class_ or ""])
    poor = {name for name, score in saves.items() if score <= POOR_SAVE}
    jobs = roller.catalogue.occupations_in(OCCUPATIONS, person.era, person.sex)
    best = all_least(
        (job for job in jobs if job.niche == person.class_),
        lambda job: (at_table[job.name], roller.used[job.name], job.needs in poor),
    )
    return [job.name for job in best]


def _best_classes(
    group: Sequence[HackInvestigator],
    offered: list[str],
    saves: Mapping[str, Mapping[str, int]],
    roller: Roller,
) -> tuple[str, ...]:
    """Of the classes that the party has had least, the deal that suits the group best."""
    roller.dice(group[0], "deal").shuffle(offered)
    fits = [
        {name: _fit(saves[person.id], person.saves or {}, CLASSES[name]) for name in offered}
        for person in group
    ]

    def cost(deal: tuple[str, ...]) -> tuple[int, int]:
        return sum(map(roller.used.__getitem__, deal)), -sum(map(dict.__getitem__, fits, deal))

    return min(permutations(offered, len(group)), key=cost)


def _fit(saves: Mapping[str, int], written: Mapping[str, int], role: CharacterClass) -> int:
    after = swapped(saves, written, role)
    poor = sum(after[name] <= POOR_SAVE for name in (*role.favours, *role.work_needs))
    favoured = sum(after[name] * _AFTER_SWAP_WEIGHT + saves[name] for name in role.favours)
    return favoured - poor * _POOR_SAVE_COST
