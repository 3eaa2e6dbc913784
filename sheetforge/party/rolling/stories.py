"""Gives each person one story, chosen before their numbers and written after their name."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from sheetforge.catalogue import Catalogue
from sheetforge.catalogue.stories import (
    PLACEHOLDER,
    PLAIN,
    PREMISES,
    THREAD_KEYS,
    THREAD_PARTS,
    Thread,
    suits_era,
)
from sheetforge.core.fields import one_or_more
from sheetforge.core.seeds import stream
from sheetforge.games import game_named
from sheetforge.games.base import Roller
from sheetforge.games.investigator import Investigator
from sheetforge.games.wishes import NO_WISHES, Wishes
from sheetforge.party.model import Party
from sheetforge.party.rolling.dealer import Dealer, shuffled, text_marks
from sheetforge.party.rolling.likenesses import give_likeness
from sheetforge.party.rolling.looks import deal_look, note_look
from sheetforge.party.rolling.names import initial, name_for_story, names_in_use, proper_words
from sheetforge.party.rolling.threads import (
    PLOT_KEYS,
    built_in_thread,
    keys_from,
    names_in,
    needs_name,
    note_thread,
    own_thread,
    wishes_of,
    with_names,
    written_thread,
)
from sheetforge.party.rolling.uncanny import UncannyShare

STORY = ("look", "likeness", *THREAD_KEYS, "reason")

_CUES = 3


@dataclass
class _Plot:
    """What is chosen for one person: a thread, the Keeper's own lines by key, or neither."""

    person: Investigator
    thread: Thread | None = None
    lines: dict[str, str] = field(default_factory=dict)
    is_new: bool = True

    @property
    def wishes(self) -> Wishes:
        return wishes_of(self.thread) if self.thread else NO_WISHES


class Storyteller(Dealer):
    """Listens to the roller of the numbers, and afterwards tells each table its stories."""

    def __init__(self, party: Party, catalogue: Catalogue) -> None:
        super().__init__(party, catalogue)
        # By identity, since a new seat takes its id only once its numbers are rolled.
        self._plots: dict[int, _Plot] = {}
        self._uncanny = UncannyShare(self)
        self._looks_to_note = {
            table: [person.model_copy() for person in people if person.look]
            for table, people in party.tables().items()
        }

    def listen_to(self, roller: Roller) -> None:
        """Choose a story for whoever has skills still to roll, and wish for what it needs."""

        def wishes(person: Investigator) -> Wishes:
            has_skills_to_roll = getattr(person, "skills", ()) is None
            return self._plot(person, roller).wishes if has_skills_to_roll else NO_WISHES

        roller.wishes = wishes

    def tell_table(
        self, table: Sequence[Investigator], people: Sequence[Investigator], roller: Roller
    ) -> None:
        """Write what `people`, who sit at `table`, lack."""
        in_use = names_in_use(table, self.party.premise) if people else set()
        initials = {initial(person.name) for person in table if person.name}
        for person in people:
            game, plot = game_named(person.system), self._plot(person, roller)
            if plot.is_new and not game.can_grant(person, plot.wishes, self.catalogue):
                # The dice did not grant the wish, so the story gives way.
                plot = self._choose(person, roller)
            if person.age is None:
                person.age = game.roll_age(person, roller, plot.wishes)
            if plot.is_new:
                person.thread = None
            if plot.thread:
                if plot.is_new:
                    name = _name_for(person, plot.thread, in_use, initials, roller)
                    note_thread(person, plot.thread, name)
                self._write_thread(plot, plot.thread)
            for key, line in plot.lines.items():
                setattr(person, key, line)
            self._tell_the_rest(person, roller)
        for person in people:
            give_likeness(person, table, roller.dice(person, "likeness"), self.catalogue)

    def give_reason(self, person: Investigator, rng: Random) -> None:
        own = self.catalogue.own_stories
        premise = self.built_in_premise if own.built_in else None
        for pile in (own.reasons, premise.get("reasons", ()) if premise else ()):
            if person.reason is None:
                person.reason = self.deal(person.table, shuffled(pile, rng), table_only=True)

    def settle_premise(self, seed: str) -> None:
        party = self.party
        if party.premise is None and not all(person.as_written for person in party.investigators):
            is_solo = all(sum(not p.spare for p in table) <= 1 for table in party.tables().values())
            party.premise = self.choose_premise(seed, is_solo=is_solo)

    def choose_premise(self, seed: str, *, is_solo: bool) -> str | None:
        """None for a Keeper who has a plot of their own, or wants none of ours."""
        if self.catalogue.own_plot or not self.catalogue.own_stories.built_in:
            return None
        rows = [r for r in PREMISES["solo" if is_solo else "party"] if suits_era(r, self.party.era)]
        names = {word for p in self.party.investigators for word in (p.name or "").split()}
        pile = sorted(
            shuffled(rows, stream(seed, "premise")),
            key=lambda row: any(name in row["text"] for name in names),
        )
        dealt = self.deal(None, pile, text_marks, may_repeat=True)
        return dealt["text"] if dealt else None

    def _plot(self, person: Investigator, roller: Roller) -> _Plot:
        if id(person) not in self._plots:
            self._plots[id(person)] = self._choose(person, roller)
        return self._plots[id(person)]

    def _choose(self, person: Investigator, roller: Roller) -> _Plot:
        own = self.catalogue.own_stories
        is_begun = any(getattr(person, key) for key in PLOT_KEYS)
        if is_begun:
            thread = written_thread(person, self.catalogue)
        else:
            thread = own_thread(person, self, roller)
        plot = _Plot(person, thread, is_new=not is_begun)
        for key, pile in (("secret", own.secrets), ("drive", own.drives)):
            is_open = pile and getattr(person, key) is None and not getattr(thread, key, None)
            if is_open and (
                line := self.deal(person.table, shuffled(pile, roller.dice(person, key)))
            ):
                plot.lines[key] = line
        if own.built_in and not (is_begun or thread or plot.lines):
            is_uncanny = self._uncanny.allows(person, roller)
            plot.thread = built_in_thread(person, self, roller, is_human=not is_uncanny)
        return plot

    def _write_thread(self, plot: _Plot, thread: Thread) -> None:
        """Fill the person's empty keys from their thread."""
        person, names = plot.person, names_in(plot.person)
        # The rest of a thread goes only with its own backstory.
        if person.backstory and "backstory" not in keys_from(thread, person):
            return
        for key in THREAD_PARTS:
            part = getattr(thread, key)
            if not part or getattr(person, key) is not None or (needs_name(part) and not names):
                continue
            # A part that is being rolled again is not put back.
            if plot.is_new or not self.has_told(person.table, one_or_more(part)):
                setattr(person, key, with_names(part, names))

    def _tell_the_rest(self, person: Investigator, roller: Roller) -> None:
        own = self.catalogue.own_stories
        if person.look is None:
            for other in self._looks_to_note.pop(person.table, ()):
                note_look(other, self)
            person.look = deal_look(person, self, roller)
        self.give_reason(person, roller.dice(person, "reason"))
        for key in (*PLOT_KEYS, "cues") if own.built_in else ():
            if getattr(person, key) is None:
                rng = roller.dice(person, f"plain {key}")
                lines = [
                    self.deal(person.table, shuffled(PLAIN[key], rng), may_repeat=True)
                    for _ in range(_CUES if key == "cues" else 1)
                ]
                setattr(person, key, lines if key == "cues" else lines[0])


def has_story(person: Investigator) -> bool:
    """Whether filling leaves them alone. Cues, a hook and a reason are not missed."""
    story = person.backstory, person.look, person.drive, person.secret, person.ties, person.age
    return person.as_written or None not in story


def with_stale_reasons(party: Party) -> list[Investigator]:
    """The investigators whose reason was rolled for a premise that the party no longer has."""
    people = [person for person in party.investigators if person.reason]
    rows = PREMISES["party"] if people else ()
    stale = {reason for row in rows if row["text"] != party.premise for reason in row["reasons"]}
    return [person for person in people if person.reason in stale]


def _name_for(
    person: Investigator, thread: Thread, in_use: set[str], initials: set[str], roller: Roller
) -> str | None:
    """A name for whoever the thread tells of. One who goes by a first name alone is kin."""
    wanted, mentioned = _names_of(" ".join(thread.texts()))
    if not wanted:
        return None
    in_use.update(mentioned)
    is_kin = wanted == {"first"}
    first, last = name_for_story(person, thread.other, in_use, initials, roller, is_kin=is_kin)
    return first if is_kin else f"{first} {last}"


@lru_cache(maxsize=512)
def _names_of(words: str) -> tuple[set[str], set[str]]:
    """A thread's placeholders, and the names that it has already."""
    return set(PLACEHOLDER.findall(words)), proper_words([words])
