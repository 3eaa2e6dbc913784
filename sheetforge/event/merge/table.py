"""Merges one table's party, and rolls whatever is then missing."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from sheetforge.catalogue import Catalogue
from sheetforge.catalogue.stories import PREMISES
from sheetforge.core.fields import one_or_more
from sheetforge.core.source import Source
from sheetforge.event.merge.base import (
    Base,
    Fingerprints,
    SeatRecord,
    Values,
    fingerprint,
    top_key,
)
from sheetforge.event.merge.seating import PLAYERS_KEYS, Seat, seat_everyone, sitters_of
from sheetforge.event.merge.staleness import outdated_by_scenario, stale_keys
from sheetforge.event.merge.values import (
    ThreeWay,
    flattened,
    header_values,
    nested,
    person_values,
    person_with,
    tie_values,
)
from sheetforge.event.sources import Sources
from sheetforge.formats.naming import Ids
from sheetforge.games import game_named
from sheetforge.games.base import Roller
from sheetforge.games.house_rules import takes
from sheetforge.games.investigator import SETTINGS, Investigator, Tie
from sheetforge.party.derived import work_out
from sheetforge.party.editing.retying import tie_in
from sheetforge.party.model import Party
from sheetforge.party.plan.roles import (
    employ,
    id_for,
    pack_kit,
    playable,
    role_key,
    role_ties_at,
    suits_role,
    unpack_kit,
    with_role,
)
from sheetforge.party.plan.tables import catalogue_for
from sheetforge.party.rolling.dealer import Dealer
from sheetforge.party.rolling.filling import fill_names, fill_numbers
from sheetforge.party.rolling.stories import STORY, Storyteller, has_story, with_stale_reasons
from sheetforge.party.rolling.ties import tie_table

# What is kept where nothing is to be rolled.
_NEVER_ROLLED = ("player", "table", "spare", "large_print", "notes", "keeper_notes", "portrait")


@dataclass(eq=False)
class Merged:
    """One seat's investigator, and how their `values` and their `ties` were merged."""

    seat: Seat
    asked: Investigator
    values: ThreeWay
    person: Investigator
    stale: set[str]
    ties: ThreeWay = field(default_factory=lambda: ThreeWay(Fingerprints(), {}, {}))

    @property
    def base(self) -> Fingerprints:
        return self.seat.before.record if self.seat.before else Fingerprints()


class TableMerge:
    """Seats the table when it is made. `complete` then gives it its `party` and its new `base`.

    `ours` is the kit's party as the Keeper left it, which is empty before the first build.
    """

    def __init__(self, sources: Sources, ours: Party, base: Base) -> None:
        self.sources, self.ours, self.old_base = sources, ours, base
        self.sitters = sitters_of(ours, base, sources.plan)
        self.seating = seat_everyone(sources, self.sitters, base, ours)
        self.header = ThreeWay(
            base, header_values(ours) if self.sitters else {}, header_values(sources.party)
        )
        self.heading = ThreeWay(base, {}, {})
        self.party = Party()
        self._needs_premise = False
        self.people: list[Merged] = []

    def complete(
        self,
        seed: str,
        catalogue: Catalogue,
        reserved_names: Iterable[str],
        brought: Mapping[str, Values],
        heading: Callable[[Party], str],
    ) -> None:
        """`brought` has what was typed about players who have left a seat, by their rows' keys."""
        self.party = party = self._merged_header()
        party.seed = self.ours.seed or self.sources.party.seed or seed
        roller = Roller(party.seed, self._catalogue(catalogue), blank_names=party.blank_names)
        outdated = outdated_by_scenario(self.seating.seats, self.ours, party, catalogue)
        was = catalogue_for(self.ours, catalogue)
        self.people = [
            self._merged(seat, asked, brought, outdated[seat], was, roller.catalogue)
            for seat, asked in self._asked_people(roller).items()
        ]
        # The order of a sheet's rows decides nothing.
        in_turn = self.people if self.sources.is_party_file else sorted(self.people, key=_turn)
        party.investigators = [each.person for each in in_turn]
        teller = self._roll_numbers(roller)
        self._merge_ties()
        if teller:
            fill_names(party, party.seed, roller.catalogue, reserved_names)
        if teller and self.sources.fill == "all":
            self._roll_stories(teller, roller)
            self._roll_ties(roller)
        self._pack_kit()
        party.investigators = [each.person for each in self.people]
        work_out(party)
        ours = flattened(self.ours.model_dump(include={"heading"}, exclude_none=True))
        self.heading = ThreeWay(self.old_base, ours, {"heading": heading(party)})
        party.heading = self.heading.merged().get("heading")

    def left_behind(self) -> dict[str, Values]:
        """What the Keeper typed about each player who has left their seat, by their row's key."""
        staying = {seat.before for seat in self.seating.seats if not seat.has_new_player}
        return {
            sitter.record.row: {k: v for k, v in sitter.typed.items() if k in PLAYERS_KEYS}
            for sitter in self.sitters
            if sitter.record.row and sitter not in staying
        }

    def new_base(self, base: Base, *, settle: bool) -> Base:
        """Fill in an empty `base`. With `settle`, the Keeper's side ends each conflict."""
        base.fill, base.players, base.spares = (
            self.sources.fill,
            self.seating.players,
            self.seating.spares,
        )
        self.header.record(header_values(self.party), base, settle=settle)
        self.heading.record({"heading": self.party.heading}, base, settle=settle)
        base.add({"from_scenario": plan_data(self.party)}, {})
        plan = self.sources.plan
        for each in self.people:
            seat, person = each.seat, each.person
            old = seat.before.record if seat.before else SeatRecord(id=person.id)
            record = SeatRecord(
                id=person.id,
                spare=person.spare,
                role=role_key(plan, seat.role) if plan and seat.role is not None else None,
                row=seat.row and seat.row.key,
                last_row=None if seat.row else old.row or old.last_row,
                added_by_hand=old.added_by_hand and not seat.row,
                unsure=old.unsure,
            )
            each.values.record(person_values(person, self.party), record, settle=settle)
            each.ties.record(tie_values(person.ties), record, settle=settle)
            base.seats.append(record)
        for old in self.seating.dropped.values():
            base.seats.append(SeatRecord(id=old.id, row=old.row, dropped_by_hand=True))
        return base

    def _merged_header(self) -> Party:
        ours, asked, fill = self.ours, self.sources.party, self.sources.fill
        values = self.header.merged()
        is_solo = Dealer(ours, Catalogue()).built_in_premise in PREMISES["solo"]
        self._needs_premise = (
            not self.sitters
            or "premise" in self.header.taken
            or values.get("era") != ours.era
            or bool(asked.from_scenario) != bool(ours.from_scenario)
            or fill != (self.old_base.fill or fill)
            or (is_solo and not self._is_solo)
        )
        values = self.header.merged(["premise"] * self._needs_premise)
        game = game_named(values["system"])
        if values["system"] != asked.system or "house_rules" in self.header.typed:
            values["house_rules"] = [rule for rule in values["house_rules"] if takes(game, rule)]
        party = Source(None, nested(values)).load(Party)
        party.from_scenario = asked.from_scenario
        return party

    @property
    def _is_solo(self) -> bool:
        """The first to sign up is not to be told that they are alone."""
        is_alone = sum(not seat.spare for seat in self.seating.seats) <= 1
        return is_alone and (self.sources.is_party_file or self.sources.table.players <= 1)

    def _catalogue(self, catalogue: Catalogue) -> Catalogue:
        people = (*self.ours.investigators, *self.sources.party.investigators)
        roles = self.sources.plan.roles if self.sources.plan else ()
        systems = {*(p.system for p in people), *(r["system"] for r in roles if "system" in r)}
        return catalogue_for(self.party, catalogue, *systems)

    def _asked_people(self, roller: Roller) -> dict[Seat, Investigator]:
        """What each seat's row, role and table ask for. A new seat's id serves only its dice."""
        sources, plan, people = self.sources, self.sources.plan, {}
        rows = sources.party.investigators
        like = min(rows, key=lambda row: row.system != sources.party.system, default=None)
        shared = person_values(like, sources.party) if like else {}
        blank = {key: value for key, value in shared.items() if key in (*SETTINGS, "table")}
        # A new seat must not have the dice of one that is still there.
        salt = fingerprint(sorted(sitter.person.known_as for sitter in self.sitters))
        for number, seat in enumerate(self.seating.seats):
            values = seat.row.values if seat.row else blank | {"spare": seat.spare}
            person = person_with(values, sources.party)
            if not sources.is_party_file and getattr(person, "level", 1) is None:
                vars(person)["level"] = sources.table.level
            if plan and seat.role is not None:
                person.scenario_role = role_key(plan, seat.role)
                person = with_role(person, plan)
            if seat.before:
                person.id = seat.before.person.id
            elif seat.row:
                person.id = seat.row.person.id
            else:
                person.id = f"{number} {salt}"
            people[seat] = person
        taken = {seat.before.person.id for seat in people if seat.before}
        for seat, person in people.items():
            if not seat.before and person.id in taken:
                person.id += f" {salt}"
        self._choose_occupations(people, roller)
        return people

    def _choose_occupations(self, people: dict[Seat, Investigator], roller: Roller) -> None:
        """Settle which of its role's occupations each seat has: if possible, the one it had."""
        plan, catalogue = self.sources.plan, roller.catalogue
        choices = {
            seat: one_or_more(plan.roles[seat.role].get("occupation", ()))
            for seat, person in people.items()
            if plan and seat.role is not None and not person.occupation
        }
        for seat in (each for each in choices if choices[each] and each.before):
            assert seat.before
            old, jobs = seat.before.person, game_named(people[seat].system).occupations
            held = catalogue.occupation(jobs, old.occupation)
            fits = old.occupation and suits_role(old, {"occupation": choices[seat]})
            if seat.role == seat.before.role and (
                fits or (held and held in [catalogue.occupation(jobs, c) for c in choices[seat]])
            ):
                people[seat].occupation = old.occupation
            else:
                given = (c for c in choices[seat] if seat.before.record.was_asked("occupation", c))
                people[seat].occupation = next(given, None)
        # Those with the fewest choices go first, so that the rest can avoid what they took.
        for seat in sorted((s for s in choices if choices[s]), key=lambda s: len(choices[s])):
            person = people[seat]
            old = seat.before.person if seat.before else person
            named = {key: getattr(person, key) or getattr(old, key) for key in ("name", "pronouns")}
            trial = person.model_copy(update=named | {"as_written": False})
            employ(self.party, trial, people.values(), roller)
            person.occupation = trial.occupation

    def _merged(
        self,
        seat: Seat,
        asked: Investigator,
        brought: Mapping[str, Values],
        outdated: set[str],
        was: Catalogue,
        catalogue: Catalogue,
    ) -> Merged:
        before, party = seat.before, self.party
        base = before.record if before else Fingerprints()
        wanted = person_values(asked, self.sources.party)
        ours = _still_owned(seat, wanted)
        if seat.row and not (before and before.record.row == seat.row.key):
            notes = brought.get(seat.row.key, {})
            ours |= notes
            # They were not typed over this seat's own values, so any clash is a conflict.
            others = base.asked.keys() - map(fingerprint, notes.keys() & wanted.keys())
            base = Fingerprints(made=base.made, asked={key: base.asked[key] for key in others})
        system = ThreeWay(base, ours, wanted).merged().get("system", party.system)
        ours = _for_game(ours, system, before.person.system if before else system)
        merge = ThreeWay(base, ours, _for_game(wanted, system, asked.system))
        if "pronouns" not in wanted and "name" not in merge.taken | wanted.keys():
            merge.taken.discard("pronouns")  # Nobody asks for them now, but the name suits them.
        person = person_with(at_first := merge.merged(), party)
        stale = set(person.known_keys())
        if before:
            stale = stale_keys(seat, merge, person, outdated, was, catalogue)
            stale |= self._stale_by_fill(person)
            values = merge.merged(stale)
            if "skills" in stale and not any(top_key(key) == "skills" for key in merge.asked):
                # Points are spent only on someone who has no skills. The Keeper's go on top.
                values = {key: value for key, value in values.items() if top_key(key) != "skills"}
            person = person if values == at_first else person_with(values, party)
        person.id = asked.id
        return Merged(seat, asked, merge, person, stale)

    def _stale_by_fill(self, person: Investigator) -> set[str]:
        """What a new `fill` would not have rolled, or is to roll now."""
        fill = self.sources.fill
        if fill == (self.old_base.fill or fill):
            return set()
        if fill == "none":
            return set(person.known_keys()) - set(_NEVER_ROLLED)
        return {*STORY, "ties"}

    def _roll_numbers(self, roller: Roller) -> Storyteller | None:
        """Then new seats take their ids. There is no storyteller if nothing is to be rolled."""
        party, teller = self.party, None
        if self.sources.fill != "none":
            for person in party.investigators if self.sources.plan else ():
                employ(party, person, party.investigators, roller)
            teller = fill_numbers(party, roller.seed, roller.catalogue)
        for each in self.people:
            typed = {k: v for k, v in each.values.typed.items() if top_key(k) == "skills"}
            if skills := nested(typed).get("skills"):
                own = person_with(typed | {"system": each.person.system}, party)
                skills = (getattr(each.person, "skills", None) or {}) | vars(own)["skills"]
                vars(each.person)["skills"] = skills
        # No id is given twice, or a tie to someone who has gone would pass to a newcomer.
        new = [each for each in sorted(self.people, key=_turn) if not each.seat.before]
        own_ids = {each.person.id for each in new if self._has_own_id(each)}
        ids = Ids(key.lower() for key in (*own_ids, *self.ours.by_id()))
        for each in sorted(new, key=lambda each: each.seat.role is None):
            if not self._has_own_id(each):
                each.person.id = ids.claim(id_for(each.person, self.sources.plan))
        return teller

    def _has_own_id(self, each: Merged) -> bool:
        """Whether a new seat keeps its row's id. One made of a player's name would outstay them."""
        row, rows = each.seat.row, self.sources.rows
        if not (row and rows and each.person.id == row.person.id):
            return False
        return self.sources.is_party_file or "id" in rows.data["investigators"][row.index]

    def _merge_ties(self) -> None:
        ids = {each.seat.row.person.id: each.person.id for each in self.people if each.seat.row}
        holders = [
            each.person.model_copy(update={"scenario_role": each.asked.scenario_role})
            for each in self.people
        ]
        of_roles = list(role_ties_at(holders, self.sources.plan))
        present = {each.person.id for each in self.people}
        for each in self.people:
            before, row = each.seat.before, each.seat.row
            asked = [tie for holder, tie in of_roles if holder.id == each.person.id]
            for tie in (row.person.ties if row else None) or ():
                if not tie.to or tie.to in ids:
                    asked.append(tie.model_copy(update={"to": tie.to and ids[tie.to]}))
            ours = tie_values(before.person.ties if before else None)
            ours = {key: tie for key, tie in ours.items() if tie["to"] in (None, *present)}
            each.ties = ThreeWay(each.base, ours, tie_values(asked))
        # A rolled tie cannot be the other end of one that has just been written or taken away.
        unanswered = {(key[5:], each.person.id) for each in self.people for key in each.ties.taken}
        for each in self.people:
            merge, person = each.ties, each.person
            values = merge.merged(each.stale)
            kept = [
                Tie(**values[key])
                for key in sorted(values, key=lambda key: key in merge.ours)
                if key in merge.typed | merge.asked or (person.id, key[5:]) not in unanswered
            ]
            had = (each.seat.before or each.seat.row or each).person.ties
            person.ties = kept or ([] if had == [] else None)

    def _roll_stories(self, teller: Storyteller, roller: Roller) -> None:
        party = self.party
        wants_premise = not all(person.as_written for person in party.investigators)
        if self._needs_premise and party.premise is None and wants_premise:
            party.premise = teller.choose_premise(roller.seed, is_solo=self._is_solo)
        stale_reasons = with_stale_reasons(party)
        for each in self.people:
            is_rolled = "reason" not in each.values.typed | each.values.asked
            if is_rolled and each.person in stale_reasons:
                each.person.reason = None
                each.stale.add("reason")
            elif each.seat.before and party.premise != self.ours.premise:
                each.stale.add("reason")
        # What the Keeper deleted from a story is not told again.
        untold = {
            each.person.id: {key for key in STORY if getattr(each.person, key) is None} - each.stale
            for each in self.people
            if each.stale.intersection((*STORY, "age"))
            if not (each.person.as_written if each.seat.before else has_story(each.person))
        }
        for table in party.tables().values():
            people = [person for person in table if person.id in untold]
            teller.tell_table(table, people, roller)
            for person in people:
                vars(person).update(dict.fromkeys(untold[person.id]))

    def _roll_ties(self, roller: Roller) -> None:
        """For those who are new, and those who have lost one."""
        new, untied, settled = set(), [], []
        for each in (each for each in self.people if not each.person.as_written):
            person, before = each.person, each.seat.before
            if not before and person.ties is None:
                new.add(person.id)
            elif not before:
                untied += [person] * (each.seat.role is not None)
            elif "ties" in each.stale or _ends(before.person) - _ends(person):
                untied.append(person)
            elif person.player and before.person.player:
                settled.append((person, person.ties))
        for table in self.party.tables().values() if new else ():
            # Someone whom the Keeper has left without ties is given none.
            tied = [person for person in table if person.ties != [] or person.id in new]
            wanting = [person for person in table if person.id in new]
            tie_table(tied, wanting, Dealer(self.party, roller.catalogue), roller)
        if untied:
            tie_in(self.party, untied, roller)
        # A player's sheet may have been sent out, so a new tie to its owner has only one end.
        for person, ties in settled:
            person.ties = ties

    def _pack_kit(self) -> None:
        """Give everyone the scenario's kit, but not again to one whom the Keeper has relieved."""
        if self.sources.is_party_file:
            return
        old, new = (p.from_scenario.kit if p.from_scenario else [] for p in (self.ours, self.party))
        for each in self.people:
            person, typed = each.person, each.values.typed
            seat, is_rolled = each.seat, "gear" in each.stale or each.seat.has_new_player
            is_edited = "gear" in typed or ("notes" in typed and not is_rolled)
            if old != new:
                unpack_kit(person, old, new)
            elif is_edited or (seat.before and seat.before.record.added_by_hand):
                continue
            pack_kit(self.party, [person])
            # The Keeper's own stay the Keeper's, with the kit in them.
            now = person_values(person, self.party)
            typed |= {key: now[key] for key in ("gear", "notes") if key in typed and key in now}


def plan_data(party: Party) -> object:
    return party.from_scenario and party.from_scenario.model_dump(exclude_defaults=True)


def _turn(each: Merged) -> tuple[object, ...]:
    row = each.seat.row
    return each.seat.spare, row is None, row and row.key


def _ends(person: Investigator) -> set[str | None]:
    return {tie.to for tie in person.ties or ()}


def _still_owned(seat: Seat, asked: Values) -> Values:
    """A seat's values, less the Keeper's edits to those of a player or a role that has left it."""
    before = seat.before
    if not before:
        return {}
    record, of_row = before.record, seat.row.values if seat.row else {}
    has_lost_role = record.role and (seat.role is None or seat.role != before.role)

    def has_left(key: str) -> bool:
        if seat.has_new_player and key != "player":
            if key in PLAYERS_KEYS:
                return True
            if record.was_asked(key) and (key in of_row or key not in asked):
                return True
        return bool(has_lost_role and record.was_asked(key) and key not in (*of_row, "player"))

    gone = set(filter(has_left, before.typed))
    return {key: value for key, value in before.values.items() if key not in gone}


def _for_game(values: Values, system: str, written_for: str) -> Values:
    """The values that mean something in this game."""
    if system == written_for:
        return values
    return flattened(playable(nested(values), game_named(system).model, is_own=False))
