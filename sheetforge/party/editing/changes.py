"""Changes one seat of a filled party, in place: a new character, a walk-in, a dropout, a level."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from sheetforge.catalogue import Catalogue
from sheetforge.catalogue.stories import PREMISES
from sheetforge.core import limits
from sheetforge.core.errors import SheetforgeError, not_one_of, quoted
from sheetforge.core.fields import key_of
from sheetforge.core.report import Report
from sheetforge.core.seeds import stream
from sheetforge.formats.naming import Ids
from sheetforge.games import game_named
from sheetforge.games.base import Advancement, Roller
from sheetforge.games.house_rules import takes
from sheetforge.games.investigator import Investigator
from sheetforge.party.derived import work_out
from sheetforge.party.editing.rerolling import keys_to_roll
from sheetforge.party.editing.retying import retie, tie_in, untie, warn_of_mentions
from sheetforge.party.model import Party
from sheetforge.party.plan.following import back_in_role, within_role
from sheetforge.party.plan.roles import give_roles, id_for, pack_kit, write_ties
from sheetforge.party.plan.tables import catalogue_for
from sheetforge.party.rolling.likenesses import likeness_faults, show_age
from sheetforge.party.rolling.looks import look_holds
from sheetforge.party.rolling.names import name_table
from sheetforge.party.rolling.new_party import new_investigator
from sheetforge.party.rolling.stories import STORY, Storyteller
from sheetforge.party.rolling.threads import keys_from, wishes_of, written_thread
from sheetforge.party.rolling.ties import ties_hold

# New numbers are rolled up to this many times, until they bear out the words that are kept.
_TRIES = 60


def reroll(
    party: Party,
    person: Investigator,
    keep: Sequence[str],
    redo: Sequence[str],
    seed: str,
    report: Report,
    catalogue: Catalogue,
) -> None:
    catalogue = catalogue_for(party, catalogue)
    thread = written_thread(person, catalogue)
    keys = keys_to_roll(person, keep, redo, keys_from(thread, person) if thread else ())
    keys = within_role(party, person, keys, report)
    former = person.model_copy(deep=True)
    fields = {
        name: field
        for name, field in type(person).model_fields.items()
        if (field.alias or name) in keys - {"ties"}
    }
    cleared = {name: field.get_default(call_default_factory=True) for name, field in fields.items()}
    game, everyone = game_named(person.system), party.by_id()

    def disagreements(one: Investigator) -> tuple[int, int]:
        """How much of the likeness, and of the rolled words that stay, is untrue of them."""
        faults = 0 if "likeness" in keys else likeness_faults(one, game.bearing(one, catalogue))
        return faults, [
            "backstory" in keys or not thread or game.can_grant(one, wishes_of(thread), catalogue),
            "look" in keys or look_holds(one, catalogue),
            "ties" in keys or ties_hold(one, everyone, catalogue),
        ].count(False)

    rolls = []
    for number in range(_TRIES):
        roller = Roller(f"{_edit_seed(seed, person)}\0{number}", catalogue)
        fresh = person.model_copy(update=cleared | {"as_written": False}, deep=True)
        fresh = back_in_role(party, fresh, former, roller)
        teller = Storyteller(party, catalogue)
        _roll(party, fresh, roller, teller, former, keys if former.age else keys - {"age"})
        rolls.append((disagreements(fresh), fresh))
        if rolls[-1][0] <= disagreements(former):
            break
    fresh = min(rolls, key=lambda roll: roll[0])[1]
    for name in fields:
        setattr(person, name, getattr(fresh, name))
    if former.as_written and not person.as_written:
        # Even a key that is kept may have been empty, and is now rolled as loading would roll it.
        for name in type(person).model_fields.keys() - {"ties", *STORY}:
            setattr(person, name, getattr(fresh, name))
    work_out(party, [person])
    if person.age != former.age and "likeness" not in keys:
        show_age(person)
    if "gear" in keys:
        pack_kit(party, [person])
    if "ties" in keys:
        retie(party, person, teller, roller)
        tie_in(party, write_ties(party, [person.id]), roller)
    if person.name != former.name:
        warn_of_mentions(party, former.name, report)


def add(
    party: Party,
    system: str | None,
    fixed: Mapping[str, Any],
    seed: str,
    report: Report,
    catalogue: Catalogue,
) -> Investigator:
    """Roll someone new into the party.

    `fixed` has the newcomer's chosen keys. The rest follow the table, or are rolled.
    """
    if len(party.investigators) >= limits.INVESTIGATORS:
        raise SheetforgeError(f"The party is at the limit of {limits.INVESTIGATORS:,}.")
    table = _table_for(party, fixed.get("table"))
    game = game_named(system or _commonest([person.system for person in table]))
    peers = [person for person in table if person.system == game.name]
    rules = tuple(rule for rule in party.house_rules if takes(game, rule))
    era, rules = _commonest([(p.era, tuple(p.house_rules)) for p in peers] or [(party.era, rules)])
    level = fixed.get("level") or _commonest([getattr(p, "level", None) for p in peers] or [None])
    person = new_investigator(
        game.name, era, rules, {**fixed, "level": level, "table": table[0].table}
    )
    person.currency = _commonest([p.currency for p in peers] or [party.currency])
    if person.name and key_of(person.name) in (key_of(p.name or "") for p in party.investigators):
        raise SheetforgeError(f"{quoted(person.name)} is in the party already.")

    catalogue = catalogue_for(party, catalogue, game.name)
    roller = Roller(f"{seed}\0{len(party.investigators)}", catalogue)
    if party.from_scenario:
        (person,) = give_roles(party, [person], roller.seed, catalogue)
    has_story = any(other.backstory for other in table)
    teller = Storyteller(party, catalogue)
    _roll(party, person, roller, teller, None, {*STORY, "age"} if has_story else ())
    taken = [text for other in party.investigators for text in (other.id, other.name) if text]
    ids = Ids(key_of(text).replace("_", "-") for text in taken)
    person.id = ids.claim(id_for(person, party.from_scenario))
    party.investigators.append(person)
    pack_kit(party, [person])
    write_ties(party, [person.id])
    if any(other.ties for other in table):
        tie_in(party, [person], roller)
    if teller.built_in_premise in PREMISES["solo"] and not person.spare:
        report.warn("The premise speaks to one investigator alone. Change it by hand.")
    return person


def drop(
    party: Party, person: Investigator, seed: str, report: Report, catalogue: Catalogue
) -> None:
    if len(party.investigators) == 1:
        raise SheetforgeError(f"{person.title} is the whole party. Use reroll for someone new.")
    catalogue = catalogue_for(party, catalogue)
    party.investigators = [other for other in party.investigators if other is not person]
    untie(party, person, Roller(_edit_seed(seed, person), catalogue))
    warn_of_mentions(party, person.name, report)
    # Nobody else may be changed unasked, so a gap in the balance is only pointed out.
    game = game_named(person.system)
    peers = [p for p in party.tables().get(person.table, ()) if p.system == person.system]
    lost = next(iter(game.roles(person, catalogue)), None)
    roles = [
        (next(iter(game.roles(peer, catalogue)), None), peer) for peer in peers if not peer.spare
    ]
    counts = Counter(role for role, _ in roles)
    doubled = [(role, peer) for role, peer in roles if role and counts[role] > 1]
    if lost and not counts[lost] and doubled and not party.from_scenario:
        role, peer = doubled[-1]
        report.note(
            f"The table now lacks the role {lost}, and repeats {role}. "
            f"Rerolling {peer.id} would even it."
        )


def advance(
    people: Sequence[Investigator], asked: Advancement, seed: str
) -> tuple[dict[str, list[str]], dict[str, SheetforgeError]]:
    """Advance each of these people who can be.

    It returns two maps by id: the rolls of those who advanced, and why the others could not.
    """
    told, refused = {}, {}
    for person in people:
        # On a copy, so that a refusal halfway leaves nothing behind.
        advanced = person.model_copy(deep=True)
        rng = stream(_edit_seed(seed, person), person.id, "advance")
        try:
            told[person.id] = game_named(person.system).advance(advanced, asked, rng)
        except SheetforgeError as error:
            refused[person.id] = error
            continue
        for name, value in advanced:
            setattr(person, name, value)
    return told, refused


def _edit_seed(seed: str, person: Investigator) -> str:
    """Includes the investigator's present values, so that no edit repeats the last one's rolls."""
    return f"{seed}\0{person.model_dump_json(exclude={'portrait'})}"


def _roll(
    party: Party,
    person: Investigator,
    roller: Roller,
    teller: Storyteller,
    former: Investigator | None,
    story: Collection[str],
) -> None:
    """Roll what one person lacks, to suit the others and to differ from who they were."""
    game, catalogue = game_named(person.system), roller.catalogue
    others = [other for other in party.investigators if other.id != person.id]
    table = [other for other in others if other.table == person.table]
    alike = [other for other in (*others, person) if other.system == person.system]
    roller.used.update(game.count_roles(alike, catalogue))
    roller.used.update(dict.fromkeys(game.roles(former, catalogue) if former else (), len(alike)))
    # Marked as written, the others count toward the balance and are not rolled.
    seated = [other.model_copy(update={"as_written": True}) for other in table]
    peers = [*(p for p in seated if p.system == person.system), person]
    roller.scores, roller.blank_names = party.scores, party.blank_names
    teller.listen_to(roller)
    game.fill_table(peers, game.count_roles(peers, catalogue), roller)
    if not party.blank_names:
        taken = {other.name.casefold() for other in party.investigators if other.name}
        name_table([*seated, person], roller, taken | catalogue.seen.names, party.premise)
    if set(story).intersection(STORY):
        teller.tell_table([*table, *filter(None, [former]), person], [person], roller)
    elif "age" in story and person.age is None:
        person.age = game.roll_age(person, roller)


def _table_for(party: Party, name: str | None) -> list[Investigator]:
    """The table that is named, or else the one with the fewest players."""
    tables = party.tables()
    if name is None:
        return min(tables.values(), key=lambda table: sum(not person.spare for person in table))
    for known, table in tables.items():
        if known and key_of(name) in (key_of(known), key_of(f"table {known}")):
            return table
    raise SheetforgeError(not_one_of(name, filter(None, tables), "a table of this party"))


def _commonest(values: Sequence[Any]) -> Any:
    return Counter(values).most_common(1)[0][0]
