"""Rolls what a party lacks. A new party is one that lacks everything."""

from collections.abc import Callable, Iterable

from sheetforge.catalogue import Catalogue
from sheetforge.games import game_named
from sheetforge.games.base import Roller
from sheetforge.party.model import Party
from sheetforge.party.rolling.names import name_table
from sheetforge.party.rolling.stories import Storyteller, has_story
from sheetforge.party.rolling.ties import tie_table

FILLS = ("numbers", "all", "none")


def fill_numbers(party: Party, seed: str, catalogue: Catalogue) -> Storyteller:
    """Numbers suit the stories that the storyteller has in mind, whether or not they are told."""
    teller = Storyteller(party, catalogue)
    for system in dict.fromkeys(person.system for person in party.investigators):
        game = game_named(system)
        everyone = [person for person in party.investigators if person.system == system]
        used = game.count_roles(everyone, catalogue)
        roller = Roller(seed, catalogue, used, scores=party.scores, blank_names=party.blank_names)
        teller.listen_to(roller)
        for table in party.tables().values():
            people = [person for person in table if person.system == system]
            game.fill_table(people, game.count_roles(people, catalogue), roller)
    return teller


def fill_names(party: Party, seed: str, catalogue: Catalogue, reserved: Iterable[str] = ()) -> None:
    """Roll the missing names. `reserved` are in use elsewhere, as at an event's other tables."""
    if party.blank_names:
        return
    taken = {*(name.casefold() for name in reserved), *catalogue.seen.names}
    taken |= {person.name.casefold() for person in party.investigators if person.name}
    for table in party.tables().values():
        name_table(table, Roller(seed, catalogue), taken, party.premise)


def fill_stories(
    teller: Storyteller, seed: str, after_each: Callable[[Party], object] = lambda table: None
) -> None:
    """`after_each` is given each table once it is told, as a party of its own."""
    party, roller = teller.party, Roller(seed, teller.catalogue)
    teller.settle_premise(seed)
    for table in party.tables().values():
        people = [person for person in table if not has_story(person)]
        teller.tell_table(table, people, roller)
        tie_table(table, [person for person in people if person.ties is None], teller, roller)
        after_each(party.model_copy(update={"investigators": table}))
