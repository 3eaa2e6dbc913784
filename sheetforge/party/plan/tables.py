"""Lays a scenario's occupations, names, stories and era over the catalogue."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from sheetforge.catalogue import BUILT_IN, ERAS, Catalogue, Era, Occupation
from sheetforge.catalogue.kindred import is_remote, trades_at
from sheetforge.core.fields import key_of
from sheetforge.games import game_named
from sheetforge.games.base import Game
from sheetforge.games.own_occupations import for_game
from sheetforge.party.model import Party
from sheetforge.party.plan.model import Names, PartyPlan

_SEXES = ("she", "he")


def catalogue_for(party: Party, catalogue: Catalogue, *systems: str) -> Catalogue:
    """The one to roll this party from, in its own games and any further `systems`."""
    if not party.from_scenario:
        return catalogue
    played = {party.system, *systems, *(person.system for person in party.investigators)}
    return laid_over(catalogue, party.from_scenario, sorted(played), party.era, party.place)


def laid_over(
    catalogue: Catalogue, plan: PartyPlan, systems: Iterable[str], era: str, place: str | None
) -> Catalogue:
    eras = {name: _era_of(plan, each, place) for name, each in catalogue.eras.items()}
    local = [trade.name for trade in trades_at(place) if eras[era].has(trade)]
    jobs = [job for system in systems for job in _jobs(game_named(system), plan, local)]
    return replace(
        catalogue,
        own_occupations=[*catalogue.own_occupations, *jobs],
        own_names=given_by_sex(plan.names) | {"surnames": plan.names.family},
        own_stories=plan.stories,
        own_plot=True,
        place=place,
        eras=eras,
    )


def _era_of(plan: PartyPlan, era: Era, place: str | None) -> Era:
    """The era as the scenario changes it. What the Keeper wrote stays, whatever the year."""
    era = era.in_year(plan.year) if plan.year else era
    changes = plan.model_dump(include={"prices", "pockets"}, exclude_none=True)
    if is_remote(place):
        changes.setdefault("pockets", era.pockets[:1])
    return replace(era, **changes, instead={**era.instead, **plan.instead})


def given_by_sex(names: Names) -> dict[str, list[str]]:
    """A name that the built-in tables do not know stands under both."""
    if not names.given:
        return {sex: getattr(names, sex) for sex in _SEXES}
    tables = [table for era in ERAS for table in BUILT_IN.names(era).values()]
    known = {sex: {key_of(name) for table in tables for name in table[sex]} for sex in _SEXES}
    return {
        sex: [
            *getattr(names, sex),
            *(n for n in names.given if key_of(n) in known[sex] or key_of(n) not in known[other]),
        ]
        for sex, other in (_SEXES, reversed(_SEXES))
    }


def _jobs(game: Game[Any], plan: PartyPlan, local: Iterable[str]) -> list[Occupation]:
    # Their warnings were given when the party was first rolled.
    own = [for_game(game, each, lambda *_: None)[0] for each in plan.occupations]
    lent = (BUILT_IN.occupation(game.occupations, name) for name in local)
    return [*(job for job in lent if job and job.name not in game.occupations), *own]
