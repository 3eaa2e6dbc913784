"""Which rolled values no longer fit, once what they were rolled to suit has changed."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from typing import Any

from sheetforge.catalogue import Catalogue
from sheetforge.catalogue.stories import THREAD_KEYS
from sheetforge.core.fields import key_of
from sheetforge.event.merge.base import top_key
from sheetforge.event.merge.seating import Seat
from sheetforge.event.merge.values import ThreeWay
from sheetforge.games import game_named
from sheetforge.games.investigator import PRONOUNS, Investigator
from sheetforge.party.editing.rerolling import keys_to_roll
from sheetforge.party.model import Party
from sheetforge.party.plan.model import PartyPlan
from sheetforge.party.plan.tables import catalogue_for
from sheetforge.party.rolling.stories import STORY
from sheetforge.party.rolling.threads import PLOT_KEYS, keys_from, written_thread

_BELONGINGS = ("gear", "weapons", "cash")
# A scenario's own lists, by the key that each is dealt to.
_PILES = {"secret": "secrets", "drive": "drives", "reason": "reasons", "look": "looks"}
_OF_THE_ERA = {"year", "prices", "pockets", "instead"}


def stale_keys(
    seat: Seat,
    merge: ThreeWay,
    now: Investigator,
    outdated: Collection[str],
    was: Catalogue,
    catalogue: Catalogue,
) -> set[str]:
    """The keys of one investigator to roll again.

    `now` has their merged values, and `outdated` the keys that `outdated_by_scenario` gives them.
    They were rolled from the catalogue `was`.
    """
    assert seat.before
    person, game = seat.before.person, game_named(now.system)
    numbers = _number_keys(game.name)
    changed = {*map(top_key, merge.taken), *outdated}
    stale = {*outdated, *(key for key in merge.taken if key == top_key(key))}
    has_own_words = not merge.typed.keys().isdisjoint(PLOT_KEYS)
    if (now.system, now.era) != (person.system, person.era):
        job = catalogue.occupation(game.occupations, now.occupation)
        if not (has_own_words or (job and catalogue.eras[now.era].has(job.facts))):
            changed.add("occupation")
        stale |= {"look", "likeness"}
        if now.system != person.system:
            stale |= {*numbers, "class", "level"}
        if now.era != person.era:
            stale |= {*numbers, *STORY, "name", "ties"}
    if seat.role != seat.before.role or (seat.before.record.role and seat.role is None):
        stale |= {*THREAD_KEYS}
    rules = {*now.house_rules} ^ {*person.house_rules}
    if any(catalogue.house_rules[rule].changes_creation for rule in rules):
        stale |= numbers
    if changed & {"class", "occupation"}:
        stale |= {"class", "occupation", *numbers, *THREAD_KEYS}
    elif changed & {"level", "age", "good_at", "as_written", "archetype"}:
        stale |= numbers
    elif scores := {top_key(key) for key in merge.taken if "." in key} & numbers - {"current"}:
        stale |= {"skills"} if scores == {"skills"} else numbers - scores
    if now.currency != person.currency:
        stale.add("cash")
    if "age" in changed:
        stale.add("likeness")
    # A rolled name and face suit their pronouns, and any suit "they".
    if "pronouns" in changed and now.sex in PRONOUNS and now.sex != person.sex:
        stale |= {"name", "likeness"}
    if "name" in merge.taken & merge.asked.keys():
        stale.add("pronouns")
    elif "name" in stale and "name" not in merge.asked | merge.typed and not now.pronouns:
        stale.add("likeness")
    thread = written_thread(person, was) if stale else None
    if thread and stale.intersection((*PLOT_KEYS, *(["age"] if thread.age else []))):
        stale |= keys_from(thread, person)
    return stale


@cache
def _number_keys(system: str) -> frozenset[str]:
    return frozenset(keys_to_roll(game_named(system).model(), (), ["numbers"]))


def outdated_by_scenario(
    seats: Sequence[Seat], old: Party, new: Party, catalogue: Catalogue
) -> Mapping[Seat, set[str]]:
    """For each seat, the keys that were dealt from a part of the scenario that has changed."""
    outdated: dict[Seat, set[str]] = {seat: set() for seat in seats}
    if old.from_scenario == new.from_scenario:
        return outdated
    plans = [party.from_scenario or PartyPlan(scenario="-") for party in (old, new)]
    was, now = (catalogue_for(party, catalogue, new.system) for party in (old, new))
    people = {seat: seat.before.person for seat in seats if seat.before}
    eras = [plan.model_dump(include=_OF_THE_ERA) for plan in plans]
    for seat, person in people.items():
        outdated[seat] |= _outdated_by_occupation(person, plans, now)
        if not old.from_scenario:
            outdated[seat] |= {"occupation", *THREAD_KEYS}
        if eras[0] != eras[1]:
            outdated[seat].update(_BELONGINGS)
        if plans[0].stories.ties != plans[1].stories.ties:
            outdated[seat].add("ties")
        if plans[0].stories.built_in != plans[1].stories.built_in:
            outdated[seat] |= {*STORY, "ties"}

    def deal_again(key: str, piles: Sequence[Sequence[Any]], held: Callable[[Any], Any]) -> None:
        """Whoever holds an entry that is gone gets another, and new entries go to others."""
        fresh = sum(entry not in piles[0] for entry in piles[1])
        holding = {
            seat: [e for e in held(person) if e in piles[0]] for seat, person in people.items()
        }
        gone = [seat for seat, own in holding.items() if any(e not in piles[1] for e in own)]
        others = [
            seat
            for seat, own in holding.items()
            if seat.before and not own and not seat.before.record.was_asked(key)
            if key not in seat.before.typed
        ]
        for seat in (*gone, *others[: max(0, fresh - len(gone))]):
            outdated[seat] |= {*THREAD_KEYS} if key == "backstory" else {key}

    for key, pile in _PILES.items():
        piles = [getattr(plan.stories, pile) for plan in plans]
        deal_again(key, piles, lambda person, key=key: [getattr(person, key)])  # type: ignore[misc]
    threads = [plan.stories.threads for plan in plans]
    deal_again("backstory", threads, lambda person: [written_thread(person, was)])
    names = [[name for pile in plan.names.model_dump().values() for name in pile] for plan in plans]
    deal_again("name", names, lambda person: (person.name or "").partition(" ")[::2])
    return outdated


def _outdated_by_occupation(
    person: Investigator, plans: Sequence[PartyPlan], catalogue: Catalogue
) -> set[str]:
    """What follows from a change to the scenario's own account of their occupation."""
    name, game = key_of(person.occupation), game_named(person.system)
    was, now = (
        next(
            (
                own.model_dump()
                for own in plan.occupations
                if name in map(key_of, (own.name, *(own.titles or ())))
            ),
            {},
        )
        for plan in plans
    )
    changed = {key for key in was | now if was.get(key) != now.get(key)}
    if changed <= set(_BELONGINGS):
        return changed
    if not (now or catalogue.occupation(game.occupations, person.occupation)):
        return {"occupation"}
    return set(_number_keys(game.name))
