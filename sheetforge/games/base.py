"""What a game gives to the rest of sheetforge, which never asks which game it has."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from sheetforge.catalogue import Catalogue, Era, Occupation
from sheetforge.catalogue.trades import Trade, sex_of_title, trade_named
from sheetforge.core.errors import Place, SheetforgeError, did_you_mean, quoted
from sheetforge.core.report import Report
from sheetforge.core.seeds import stream
from sheetforge.core.source import Source
from sheetforge.core.values import Track, Values
from sheetforge.games import SCORES
from sheetforge.games.form_edits import FormEdits
from sheetforge.games.investigator import PRONOUNS, Investigator
from sheetforge.games.listing import Listing
from sheetforge.games.stat_blocks import StatBlock
from sheetforge.games.wishes import NO_WISHES, Bearing, Wishes, overlap

T = TypeVar("T")
P = TypeVar("P", bound=Investigator)
# The place of a value that the rules could not produce, and a message. It is still printed.
RuleWarning = tuple[Place, str]
# Called with a key, and a warning about its value.
WarnOfKey = Callable[[str, str], None]


@dataclass
class Sheet:
    """What a game puts on one investigator's sheet.

    `front` and `back` shape the plates, so they hold nothing personal; `values` are typed on.

    `boxes` are the rows of further boxes on the back, each box a slot and its title. `essential`
    labels the back's values that go to a continuation page if a theme has no slot for them.
    """

    front: dict[str, Any]
    back: dict[str, Any]
    values: Values
    boxes: Sequence[Mapping[str, str]] = ()
    essential: Mapping[str, str] = field(default_factory=dict)


class Gauge(NamedTuple):
    """A track on the roster; `width` is its share of the row, against the others'."""

    label: str
    track: Track
    width: float = 1


@dataclass
class Summary:
    """An investigator at a glance. `scores` are fixed; `pools` change in play, on `gauges`.

    `strengths` say what they are good at, best first, to someone who does not know the game.
    """

    role: str
    scores: dict[str, str]
    pools: dict[str, str]
    gauges: list[Gauge]
    strengths: Sequence[str] = ()


@dataclass
class Roller:
    """What one party's rolls share: the seed, the catalogue, and how often each role was given.

    A game asks `wishes` once for each person whom it rolls, when their occupation is settled and
    before their age, money and skills are. With `blank_names`, nobody will be given pronouns.
    """

    seed: str
    catalogue: Catalogue
    used: Counter[str] = field(default_factory=Counter)
    wishes: Callable[[Investigator], Wishes] = lambda person: NO_WISHES
    scores: str = SCORES[0]
    blank_names: bool = False

    def dice(self, person: Investigator, purpose: str) -> Random:
        return stream(self.seed, person.id, purpose)

    def give_pronouns(self, person: Investigator, sex: str | None = None) -> None:
        """Settle pronouns before the name is rolled, for a title or possession that needs them."""
        if not (person.name or person.pronouns or self.blank_names):
            person.pronouns = PRONOUNS[sex or self.dice(person, "sex").choice(list(PRONOUNS))]

    def least_used(self, options: Iterable[str], at_table: Counter[str], rng: Random) -> str:
        """Choose the option that the table, and then the party, has had least, and count it."""
        shuffled = list(options)
        rng.shuffle(shuffled)
        chosen = min(shuffled, key=lambda option: (at_table[option], self.used[option]))
        at_table[chosen] += 1
        self.used[chosen] += 1
        return chosen


class Advancement(NamedTuple):
    """What the Keeper asked for between sessions.

    `skills` are to improve, and spells to `learn`. `sanity` and `mythos` are gains, as a number or
    dice. `luck` rolls to regain Luck, and `heal` restores hit points and Magic.
    """

    skills: tuple[str, ...] = ()
    learn: tuple[str, ...] = ()
    sanity: str = ""
    mythos: str = ""
    luck: bool = False
    heal: bool = False


class Pool(NamedTuple):
    """One kind of skill points: how many are `spent`, and how many the rules allow."""

    spent: int
    allowed: int


@dataclass(frozen=True)
class SkillPoints:
    """How a new investigator's skills are paid for.

    `pools` are by name, such as "occupation" and "interest". `occupation_skills` are those that
    occupation points may buy. `faults` say what the rules would not allow.
    """

    pools: Mapping[str, Pool]
    occupation_skills: Sequence[str]
    faults: Sequence[RuleWarning]

    def __str__(self) -> str:
        totals = (f"{p.spent} of {p.allowed} {name} points" for name, p in self.pools.items())
        return ", ".join(totals)


class ExportContext(NamedTuple):
    """What an export needs beside the investigator. `portrait` is a PNG, or else empty."""

    premise: str | None
    ties: Sequence[str]
    portrait: bytes


class Reference(NamedTuple):
    """Pages for the Keeper's screen. `facts` gives the data for templates/references/NAME.html.

    `house_rules` are those that change its pages. `subject` is the house rule that it explains,
    which is in play whether named or not.
    """

    title: str
    credit: str
    about: str
    facts: Callable[[], dict[str, Any]] = dict
    house_rules: Sequence[str] = ()
    subject: str = ""


class Game(ABC, Generic[P]):
    """One game's rules. Its templates are front.html and back.html in templates/games/NAME.

    `occupations` is its built-in table. Rolling and checking go through a catalogue, which may add
    to it. Sheets use no catalogue, so that a saved party prints the same anywhere.
    """

    name: str
    title: str
    credit: str
    model: type[P]
    occupations: Mapping[str, Occupation]
    house_rules: tuple[str, ...] = ()
    standing_rules: tuple[str, ...] = ()
    # How many items its sheet holds beside a keepsake, if each takes a row.
    gear_rows: int | None = None
    ages: tuple[int, int] = (26, 58)
    has_foundry_actor = False

    def roles(self, person: P, catalogue: Catalogue) -> Iterable[str]:
        """The person's niche and occupation, which a balanced party does not repeat."""
        job = catalogue.occupation(self.occupations, person.occupation)
        return (job.niche, job.name) if job else ()

    def count_roles(self, people: Iterable[P], catalogue: Catalogue) -> Counter[str]:
        return Counter(role for person in people for role in self.roles(person, catalogue))

    @abstractmethod
    def fill_table(self, table: Sequence[P], at_table: Counter[str], roller: Roller) -> None:
        """Roll what those not `as_written` lack. `at_table` counts the roles taken so far."""

    def trade(self, person: P, catalogue: Catalogue) -> str:
        """The person's line of work, by the name that every game shares."""
        return self.trade_facts(person, catalogue).name

    def trade_facts(self, person: P, catalogue: Catalogue) -> Trade:
        job = catalogue.occupation(self.occupations, person.occupation)
        return job.facts if job else trade_named(person.occupation or "")

    def age_range(self, person: P, catalogue: Catalogue) -> tuple[int, int]:
        """The youngest and the oldest that they may turn out to be."""
        if person.age:
            return person.age, person.age
        trade = self.trade_facts(person, catalogue)
        ages = self.usual_ages(person)
        return overlap(ages, (trade.youngest, trade.oldest)) or ages

    def usual_ages(self, person: P) -> tuple[int, int]:
        return self.ages

    def wished_ages(self, person: P, catalogue: Catalogue, wishes: Wishes) -> tuple[int, int]:
        ages = self.age_range(person, catalogue)
        return overlap(ages, wishes.ages or ages) or ages

    def roll_age(self, person: P, roller: Roller, wishes: Wishes = NO_WISHES) -> int:
        ages = self.wished_ages(person, roller.catalogue, wishes)
        return roller.dice(person, "age").randint(*ages)

    def appoint(self, person: P, name: str, roller: Roller) -> None:
        """Give them an occupation, under the title that suits the era and their pronouns."""
        job = roller.catalogue.occupations(self.occupations)[name]
        era = roller.catalogue.eras[person.era]
        titles = job.titles(era)
        if len(set(titles)) > 1:
            roller.give_pronouns(person, job.facts.sex_in(era))
        person.occupation = titles[{"he": 0, "she": 1}.get(person.sex, 2)]

    def ask_wishes(self, person: P, roller: Roller) -> Wishes:
        """Ask what their story needs, once their occupation is settled. It may set pronouns."""
        if sex := self.sex_at_work(person, roller.catalogue):
            roller.give_pronouns(person, sex)
        return roller.wishes(person)

    def sex_at_work(self, person: P, catalogue: Catalogue) -> str | None:
        """The sex that their title, or their trade in that era, implies. Most imply none."""
        trade, era = self.trade_facts(person, catalogue), catalogue.eras[person.era]
        return sex_of_title(person.occupation or "", trade) or trade.sex_in(era)

    def ask_wishes_and_age(self, person: P, roller: Roller) -> Wishes:
        """As `ask_wishes`, and give them an age if one is wished."""
        wishes = self.ask_wishes(person, roller)
        if wishes.ages and person.age is None:
            person.age = self.roll_age(person, roller, wishes)
        return wishes

    def can_grant(self, person: P, wishes: Wishes, catalogue: Catalogue) -> bool:
        """Whether their occupation, and what is written of them, leave room for these wishes."""
        if wishes.ages and not overlap(self.age_range(person, catalogue), wishes.ages):
            return False
        if wishes.means and self.possible_means(person, catalogue).isdisjoint(wishes.means):
            return False
        return getattr(person, "skills", None) is None or self.has_skills(person, wishes.skills)

    def possible_means(self, person: P, catalogue: Catalogue) -> set[str]:
        return {self.bearing(person, catalogue).means}

    def bearing(self, person: P, catalogue: Catalogue) -> Bearing:
        return Bearing(self.trade_facts(person, catalogue).means)

    def has_skills(self, person: P, skills: Iterable[str]) -> bool:
        """Whether they are trained in these 7th-edition skills. A game with none denies none."""
        return True

    def derived(self, person: P, catalogue: Catalogue) -> dict[str, float]:
        """The values that follow from their others, by key, as far as those others are known."""
        return {}

    def rule_warnings(self, person: P, catalogue: Catalogue) -> Iterator[RuleWarning]:
        """What is written here that the rules could not produce."""
        return iter(())

    def advice(self, person: P, catalogue: Catalogue) -> Iterator[RuleWarning]:
        """What is legal here, but likely not what the writer wanted."""
        return iter(())

    def skill_points(self, person: P, catalogue: Catalogue) -> SkillPoints | None:
        """The points that their skills cost, if the game counts any and they have their scores."""
        return None

    def spend_the_rest(self, person: P, catalogue: Catalogue, rng: Random) -> list[str]:
        """Spend the skill points that are left. Returns a line for each skill that rose."""
        raise SheetforgeError(f"{self.title} has no occupation and interest points to spend.")

    @abstractmethod
    def sheet(self, person: P) -> Sheet:
        """The game's part of a front and back. Any number may be missing, as on a blank."""

    @abstractmethod
    def summary(self, person: P) -> Summary: ...

    def advance(self, person: P, asked: Advancement, rng: Random) -> list[str]:
        """Improve a complete investigator between adventures. Returns a line for each roll."""
        raise SheetforgeError(f"{self.title} has no advancement between adventures.")

    def adapt_occupation(self, given: dict[str, Any], warn: WarnOfKey) -> None:
        """Put the keys of a Keeper's own occupation into this game's terms."""

    @property
    def npc_model(self) -> type[Investigator]:
        """Most games give an NPC an investigator's numbers."""
        return self.model

    @abstractmethod
    def stat_block(self, npc: Any, roller: Roller) -> StatBlock:
        """The numbers of an `npc_model`, with those that it lacks rolled unless `as_written`."""

    def read_edits(self, edits: FormEdits) -> None:
        """Take from a filled-in sheet the slots that are not named after a key of the file."""

    def foundry_actor(self, person: P, context: ExportContext) -> dict[str, Any]:
        """What the game's Foundry system imports, as data for JSON, if it `has_foundry_actor`."""
        raise NotImplementedError

    def foundry_gaps(self, person: P) -> Iterator[str]:
        """What Foundry will not take from the `foundry_actor`, and so must be set by hand."""
        return iter(())

    def read_export(self, path: Path, data: Any, report: Report) -> Source | None:
        """Another program's data as a party file's, if it is of a kind that this game knows."""
        return None

    def reference(self, era: Era) -> dict[str, Any]:
        """The game's tables as plain data, for templates/references/NAME.html."""
        return {}

    @abstractmethod
    def listings(self, era: str, catalogue: Catalogue) -> dict[str, Listing]:
        """The game's built-in choices by topic, `occupations` among them, as rows for display."""


def not_in_tables(place: Place, name: str, known: Iterable[str], result: str) -> RuleWarning:
    """A warning of a name that the game does not know, and of what comes of that."""
    message = f"{quoted(name)} is not in the game’s tables, so {result}."
    # Such a name is often meant, so only a slip gets a hint: a Magician is no Musician.
    return place, message + did_you_mean(name, known, likeness=0.8)


def not_among(place: Place, name: str, known: Iterable[str], what: str) -> RuleWarning:
    """A warning of a name that should be one of the investigator's own, such as a weapon's."""
    return place, f"{quoted(name)} is not among the {what}.{did_you_mean(name, known)}"


def falls_short(skill: str, fact: str) -> RuleWarning:
    """A warning that a skill under `good_at` is lower than was asked."""
    causes = "Either the points do not reach so far, or `skills` is written and so none are spent."
    return ("good_at", skill), f"{fact}. {causes}"


def points_unspent(
    person: Investigator, spent: int, points: int, *, can_spend: bool = False
) -> RuleWarning:
    spend = "use `spend`, or " if can_spend else ""
    return ("skills",), (
        f"{person.title} uses {spent} of {points} points, and every other skill stays at its base. "
        f"To have the rest rolled, {spend}write them under `good_at` instead."
    )


def no_skills(game: "Game[Any]", person: Investigator, instead: str) -> Iterator[RuleWarning]:
    if person.good_at:
        yield ("good_at",), f"{game.title} has no skills, so this changes nothing. {instead}"


def out_of_its_time(
    game: "Game[Any]", person: Investigator, catalogue: Catalogue
) -> Iterator[RuleWarning]:
    job, era = catalogue.occupation(game.occupations, person.occupation), catalogue.eras[person.era]
    if job and not era.has(job.facts) and job is game.occupations.get(job.name):
        eras = " and ".join(each.title for each in catalogue.eras.values() if each.has(job.facts))
        yield ("occupation",), f"{job.name} belongs to {eras}, not {era.title}."


def all_least(options: Iterable[T], key: Callable[[T], Any]) -> list[T]:
    """All the options that tie for the least key."""
    ranked = [(key(option), option) for option in options]
    least = min(rank for rank, _ in ranked)
    return [option for rank, option in ranked if rank == least]


def shown(value: object) -> str:
    return "" if value is None else str(value)


def die_name(sides: int | None) -> str:
    return f"d{sides}" if sides else ""
