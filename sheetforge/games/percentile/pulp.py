"""The archetypes and talents of pulp heroes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from sheetforge.catalogue.tables import records, table_beside
from sheetforge.core.dice import bounds, roll
from sheetforge.core.fields import look_up
from sheetforge.games.percentile.tables import OWN_LANGUAGE, TRAINED, Occupation

PULP = "pulp"
PULP_RULES = table_beside(__file__, "pulp")

# An archetype is rolled from this many that best suit the occupation.
_SHORTLIST = 3


@dataclass(frozen=True)
class Archetype:
    """pulp.yaml explains the keys. A Keeper's own has only a name, and buys any skill."""

    name: str
    core: Sequence[str] = ()
    skills: Sequence[str] = ()
    any: Sequence[str] = ()
    needs: str = ""
    niches: Sequence[str] = ()
    talents: Sequence[str] = ()
    sex: str = ""

    def buys(self, skill: str) -> bool:
        is_of_family = skill.partition(" (")[0] in self.any and skill != OWN_LANGUAGE
        return not self.skills or skill in self.skills or is_of_family


@dataclass(frozen=True)
class Talent:
    name: str
    text: str
    suits: Sequence[str] = ()
    learn: Sequence[str] = ()
    mythos: int = 0
    luck: str = ""


ARCHETYPES = records(Archetype, lambda: PULP_RULES["archetypes"])
TALENTS = records(Talent, lambda: PULP_RULES["talents"])


def known_talents(lines: Sequence[str] | None) -> list[Talent]:
    """Those among someone's `talents` that the table has. Any text may follow a colon."""
    return [talent for line in lines or () if (talent := look_up(TALENTS, line.partition(":")[0]))]


def with_its_effect(line: str) -> str:
    """A talent's bare name, with what it does. Any other line is as it was written."""
    talent = look_up(TALENTS, line)
    return f"{talent.name}: {talent.text}" if talent else line


def roll_archetype(job: Occupation, sex: str, at_table: Counter[str], rng: Random) -> str:
    """One that suits the occupation, and that the table has had least."""
    career = [name for each in job.skills for name in ([each] if isinstance(each, str) else each)]
    suited = [
        each
        for each in ARCHETYPES.values()
        if job.niche in each.niches and each.sex in ("", sex) and set(each.core) - set(job.most)
    ]
    fewest = min(at_table[each.name] for each in suited)
    suited = [each for each in suited if at_table[each.name] == fewest]
    rng.shuffle(suited)
    # The skills that define the work count twice. A long list of skills would suit everyone.
    suited.sort(
        key=lambda each: (
            -sum(map(each.buys, [*career, *career[:3]])) / len([*each.skills, *each.any])
        )
    )
    return rng.choice(suited[:_SHORTLIST]).name


def roll_core(
    archetype: Archetype, job: Occupation, written: Mapping[str, int], scale: int, rng: Random
) -> dict[str, int]:
    """The core characteristic, unless a written score serves as one or none is left to roll."""
    lowest = bounds(PULP_RULES["core"])[0] * scale
    unwritten = [name for name in archetype.core if name not in written]
    if not unwritten or any(written.get(name, 0) >= lowest for name in archetype.core):
        return {}
    name = rng.choice([name for name in unwritten if name not in job.most] or unwritten)
    return {name: roll(PULP_RULES["core"], rng) * scale}


def roll_talents(
    archetype: Archetype, skills: Mapping[str, int], at_table: Counter[str], rng: Random
) -> list[str]:
    """Choose talents that the hero can use, and that the table has had least."""

    def is_useless(name: str) -> bool:
        suits = TALENTS[name].suits
        return bool(suits) and all(skills.get(skill, 0) < TRAINED for skill in suits)

    names = archetype.talents or [t for each in ARCHETYPES.values() for t in each.talents]
    ranked = sorted(names, key=lambda name: (is_useless(name), at_table[name], rng.random()))
    chosen = dict.fromkeys(filter(None, (archetype.needs, *ranked)))
    return list(chosen)[: PULP_RULES["talents_each"]]
