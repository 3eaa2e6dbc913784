"""Rolls a new party."""

from collections.abc import Callable, Iterable, Mapping

from sheetforge.catalogue import DEFAULT_ERA, Catalogue
from sheetforge.core import limits
from sheetforge.core.errors import SheetforgeError
from sheetforge.core.fields import Flag, Model, Text, one_or_more
from sheetforge.core.report import Report, WarningsReport
from sheetforge.core.seeds import seed_or_new
from sheetforge.core.source import Source
from sheetforge.formats.naming import Ids
from sheetforge.games import DEFAULT_SYSTEM, SCORES, game_named
from sheetforge.games.house_rules import misfits
from sheetforge.games.investigator import SETTINGS, Investigator
from sheetforge.games.titles import known_system, rules_in_title
from sheetforge.party.model import Party, Scores
from sheetforge.party.plan.following import cast_everyone, finish, follow, settings_from
from sheetforge.party.plan.model import USUAL_PLAYERS, PartyPlan
from sheetforge.party.plan.roles import id_for, write_ties
from sheetforge.party.plan.tables import catalogue_for
from sheetforge.party.rolling.dealer import avoiding
from sheetforge.party.rolling.filling import fill_names, fill_numbers, fill_stories
from sheetforge.party.rolling.seating import TABLE_SIZE, split_into_tables
from sheetforge.workspace.workspace import Workspace, catalogue_of


class _Header(Model):
    """A party's keys that are arguments. Preparing to check a whole party would be slow."""

    seed: Text
    blank_names: Flag = False
    scores: Scores = SCORES[0]


def roll_party(
    count: int | None = None,
    *,
    scenario: PartyPlan | None = None,
    system: str | None = None,
    seed: str | None = None,
    era: str | None = None,
    house_rules: Iterable[str] = (),
    level: int | None = None,
    age: int | None = None,
    name: str | None = None,
    class_: str | None = None,
    occupation: str | None = None,
    table_size: int | None = None,
    blank_names: bool = False,
    scores: str = SCORES[0],
    avoid: Iterable[Party] = (),
    report: Report | None = None,
    workspace: Workspace | None = None,
    on_table: Callable[[Party], object] | None = None,
) -> Party:
    """Roll `count` investigators, with stories and ties, at tables of at most `table_size`.

    `level`, `age`, `class_` and `occupation` fix that choice for everyone, and `name` for the
    first. The same seed and arguments give the same party; `party.seed` has the one used.
    With `scores="rolled"`, the percentile games keep each first roll of the characteristics.
    Occupations, names and stories come from the catalogue of `workspace`. Nobody has the name or
    the story of anyone in the parties to `avoid`, while there are others to be had.
    A `scenario` gives each table its roles, and settles whatever is not given here. Without one,
    the party is five, for The Cthulhu Hack in the 1920s, at tables of eight.
    `on_table` is called with each table as soon as it is rolled, as a party of its own.
    """
    report = report or WarningsReport()
    system, house_rules = _apart(
        system or (scenario and scenario.system) or DEFAULT_SYSTEM, house_rules
    )
    era = era or (scenario.era if scenario else DEFAULT_ERA)
    seats, spares = (scenario.seats, scenario.spares) if scenario else (USUAL_PLAYERS, 0)
    count, players = (seats + spares, seats) if count is None else (count, count)
    table_size = max(TABLE_SIZE, seats + spares) if table_size is None else table_size
    if scenario:
        rules = one_or_more(house_rules)
        house_rules, level = settings_from(scenario, system, rules, level, report)
    if not 1 <= count <= limits.INVESTIGATORS:
        limit = f"1 to the limit of {limits.INVESTIGATORS:,}"
        raise SheetforgeError(f"A party has from {limit} investigators, not {count:,}.")
    fixed = {"level": level, "age": age, "class": class_, "occupation": occupation}
    pattern = new_investigator(system, era, house_rules, fixed | {"name": name})
    catalogue = avoiding(catalogue_of(workspace), avoid)

    people = [
        pattern.model_copy(update={"id": str(seat), "house_rules": [*pattern.house_rules]})
        for seat in range(count)
    ]
    for person in people[1:]:
        person.name = None
    for person in people[players:]:
        person.spare = True
    split_into_tables(people, table_size)
    header = {"seed": seed_or_new(seed), "blank_names": blank_names, "scores": scores}
    given = Source(None, header).load(_Header).model_dump()
    settings = pattern.model_dump(include=set(SETTINGS), exclude_none=True)
    party = Party.model_construct(**settings, **given, investigators=people)
    if scenario:
        follow(party, scenario, catalogue, report)
    for warning in game_named(party.system).rule_warnings(pattern, catalogue_for(party, catalogue)):
        report.warn(Source(None, None).problem(*warning))
    _roll_seats(party, catalogue, on_table)
    return party


def _roll_seats(
    party: Party, catalogue: Catalogue, on_table: Callable[[Party], object] | None
) -> None:
    """Roll everything for a party of empty seats, which take their ids from their occupations."""
    assert party.seed
    catalogue = catalogue_for(party, catalogue)
    cast_everyone(party, party.seed, catalogue)
    teller = fill_numbers(party, party.seed, catalogue)
    ids = Ids()
    for person in sorted(party.investigators, key=lambda each: not each.scenario_role):
        person.id = ids.claim(id_for(person, party.from_scenario))
    write_ties(party)
    fill_names(party, party.seed, catalogue, ())

    def hand_over(table: Party) -> None:
        finish(table, table.investigators, str(party.seed), catalogue)
        if on_table:
            on_table(table)

    fill_stories(teller, party.seed, hand_over)


def new_investigator(
    system: str, era: str, house_rules: Iterable[str], fixed: Mapping[str, object]
) -> Investigator:
    """An empty seat with the choices that are fixed, each checked against the game."""
    system, house_rules = _apart(system, house_rules)
    game = game_named(system)
    chosen = {key: value for key, value in fixed.items() if value is not None}
    if unknown := [key for key in chosen if key not in game.model.known_keys()]:
        raise SheetforgeError(*(f"{game.title} has no {key}." for key in unknown))
    settings = {"system": game.name, "era": era, "house_rules": one_or_more(house_rules)}
    person: Investigator = Source(None, chosen | settings).load(game.model)
    if faults := [reason for _, reason in misfits(game, person.house_rules)]:
        raise SheetforgeError(*faults)
    return person


def _apart(system: str, house_rules: Iterable[str]) -> tuple[str, Iterable[str]]:
    """A name such as Pulp Cthulhu, as a game and its house rules."""
    if (rules := rules_in_title(system)) and (game := known_system(system)):
        return game, [*one_or_more(house_rules), *rules]
    return system, house_rules
