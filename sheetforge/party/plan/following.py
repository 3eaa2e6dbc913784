"""The steps by which a party that is being rolled follows a scenario."""

from collections.abc import Sequence

from sheetforge.catalogue import Catalogue
from sheetforge.core.errors import SheetforgeError
from sheetforge.core.long_text import abridged
from sheetforge.core.report import Report
from sheetforge.games import game_named
from sheetforge.games.base import Roller
from sheetforge.games.house_rules import takes
from sheetforge.games.investigator import SETTINGS, Investigator
from sheetforge.party.editing.retying import tie_in
from sheetforge.party.model import Party
from sheetforge.party.plan.checking import check_plan
from sheetforge.party.plan.model import PartyPlan
from sheetforge.party.plan.roles import employ, give_roles, pack_kit, role_of, with_role
from sheetforge.portraits.likeness import likeness_as_kept, read_likeness


def settings_from(
    plan: PartyPlan, system: str, house_rules: Sequence[str], level: int | None, report: Report
) -> tuple[list[str], int | None]:
    """The house rules and the level: those given, or else as much of the plan's as suits."""
    game = game_named(system)
    rules = list(house_rules) or [rule for rule in plan.house_rules if takes(game, rule)]
    for rule in () if house_rules else plan.house_rules:
        if rule not in rules:
            message = f"{rule} does not go with {game.title}, and is left out."
            report.warn(plan.source().problem(("house_rules",), message))
    return rules, level or (plan.level if "level" in game.model.known_keys() else None)


def follow(party: Party, plan: PartyPlan, catalogue: Catalogue, report: Report) -> None:
    """Give a party the plan's settings and the plan itself, and tell what its game cannot take."""
    party.currency = party.currency or plan.currency
    for person in party.investigators:
        person.currency = person.currency or party.currency
    source = plan.source()
    check_plan(
        plan, Investigator(**party.model_dump(include=set(SETTINGS))), catalogue, source, report
    )
    source.raise_faults()
    party.heading = party.heading or abridged(" ".join(plan.scenario.split()))
    party.place, party.keeper_notes = plan.place, plan.keeper_notes
    party.premise = party.premise or plan.premise
    party.from_scenario = plan.kept()


def cast_everyone(party: Party, seed: str, catalogue: Catalogue) -> None:
    if not (plan := party.from_scenario):
        return
    seated = {
        id(before): after
        for table in party.tables().values()
        for before, after in zip(table, give_roles(party, table, seed, catalogue), strict=True)
    }
    party.investigators = [seated[id(person)] for person in party.investigators]
    plan.forget_portraits()


def finish(party: Party, people: Sequence[Investigator], seed: str, catalogue: Catalogue) -> None:
    """Once they are rolled: the kit, and the ties that their roles leave open."""
    pack_kit(party, people)
    holders = [p for p in people if p.ties and "ties" in role_of(p, party.from_scenario)]
    if wanting := [person for person in holders if not person.as_written]:
        tie_in(party, wanting, Roller(seed, catalogue))


def within_role(party: Party, person: Investigator, keys: set[str], report: Report) -> set[str]:
    """The keys to roll again. The Keeper is told which of them the role will put back."""
    role = role_of(person, party.from_scenario)
    fixed = [key for key, value in role.items() if key in keys and isinstance(value, str)]
    if "likeness" in fixed and not read_likeness(likeness_as_kept(role["likeness"])).is_whole:
        fixed.remove("likeness")
    remedy = "To free them, delete their scenario_role."
    if keys <= set(fixed):
        raise SheetforgeError(f"{person.title}’s role settles {' and '.join(fixed)}. {remedy}")
    if fixed:
        report.note(f"Kept what their role settles: {', '.join(fixed)}.")
    return keys - {"portrait"} if "name" in role else keys


def back_in_role(
    party: Party, blank: Investigator, former: Investigator, roller: Roller
) -> Investigator:
    """Someone who is being rolled again, with their role's values and, if need be, new work."""
    if not party.from_scenario:
        return blank
    person = with_role(blank, party.from_scenario)
    table = [*party.tables()[person.table], former.model_copy(update={"id": "\0"})]
    employ(party, person, table, roller)
    return person
