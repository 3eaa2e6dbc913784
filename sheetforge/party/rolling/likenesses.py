"""Gives each person a likeness that agrees with them, and is like no other at their table."""

from collections.abc import Sequence
from random import Random

from sheetforge.catalogue import Catalogue
from sheetforge.catalogue.stories import LOOKS
from sheetforge.games import game_named
from sheetforge.games.investigator import Investigator
from sheetforge.games.wishes import Bearing
from sheetforge.portraits.choosing import choose_likeness, is_double, time_of_life
from sheetforge.portraits.likeness import NO_LIKENESS, Likeness, read_likeness
from sheetforge.portraits.looks import agrees

# The builds of a likeness that would pass for each that a game's numbers give.
_BUILDS = {"slight": ("slight",), "average": ("average", "sturdy"), "large": ("sturdy", "stout")}
# Past this many, nobody sees a whole table at once.
_NEIGHBOURS = 40


def wants_likeness(person: Investigator) -> bool:
    """Whether it is unwritten, or only begun."""
    return person.likeness != NO_LIKENESS and not read_likeness(person.likeness).is_whole


def give_likeness(
    person: Investigator, table: Sequence[Investigator], rng: Random, catalogue: Catalogue
) -> None:
    """Words that are written are kept."""
    if not wants_likeness(person):
        return
    game = game_named(person.system)
    bearing, given = game.bearing(person, catalogue), read_likeness(person.likeness)
    likeness = choose_likeness(
        rng,
        era=person.era,
        occupation=f"{person.occupation or ''}, {game.trade(person, catalogue)}",
        pronouns=person.pronouns,
        age=person.age,
        builds=_BUILDS[bearing.build],
        means=bearing.means if bearing.means in ("poor", "rich") else "average",
        look=person.look,
        given=given._replace(build=given.build or _build_drawn_for(person.look)),
        table=_others(person, table),
    )
    person.likeness = str(likeness)


def has_double(person: Investigator, table: Sequence[Investigator]) -> bool:
    own = read_likeness(person.likeness)
    return any(is_double(own, other) for other in _others(person, table))


def reopen_hair(person: Investigator, written: str | None) -> None:
    """Clear their hair, and what must go with it, to be rolled again. `written` words stay."""
    bare = read_likeness(person.likeness)._replace(
        hair=None, headwear=None, collar=None, jewelry=None
    )
    person.likeness = str(bare._replace(**read_likeness(written).words()))


def suits_likeness(person: Investigator, look: str, build: str | None = None) -> bool:
    """Whether this could be the look of someone who has that likeness. `build` is the look's."""
    likeness = read_likeness(person.likeness)
    if likeness.build and _build_drawn_for(look) not in (None, likeness.build):
        return False
    return not person.likeness or (_has_build(likeness, build) and agrees(likeness, look))


def likeness_faults(person: Investigator, bearing: Bearing) -> int:
    """In how many of age and build the likeness is untrue of its person."""
    likeness = read_likeness(person.likeness)
    has_age = not (likeness.age and person.age) or likeness.age == time_of_life(person.age)
    return [has_age, _has_build(likeness, bearing.build)].count(False)


def show_age(person: Investigator) -> None:
    """The same face, at the time of life that they have now."""
    likeness = read_likeness(person.likeness)
    if likeness.age and person.age:
        person.likeness = str(likeness._replace(age=time_of_life(person.age)))


def _build_drawn_for(look: str | None) -> str | None:
    """The one build that a rolled look allows, as "Trim" does. Most allow any."""
    rows = (row for row in LOOKS["bearing"] if "drawn" in row and row["text"] in (look or ""))
    return next((row["drawn"] for row in rows), None)


def _has_build(likeness: Likeness, build: str | None) -> bool:
    return not (build and likeness.build) or likeness.build in _BUILDS[build]


def _others(person: Investigator, table: Sequence[Investigator]) -> list[Likeness]:
    others = [other.likeness for other in table if other is not person and other.likeness]
    return list(map(read_likeness, others[-_NEIGHBOURS:]))
