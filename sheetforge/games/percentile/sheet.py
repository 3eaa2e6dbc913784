"""Works out the values that an investigator's sheet and roster row show."""

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from math import ceil
from typing import Any

from sheetforge.catalogue.eras import BUILT_IN_ERAS
from sheetforge.core.fields import slug
from sheetforge.core.resources import bundled, read_table
from sheetforge.core.values import Cell, Faint, Track, Value, Values, boxes, points_track
from sheetforge.games.base import Gauge, Sheet, Summary, shown
from sheetforge.games.investigator import SUMS
from sheetforge.games.percentile.attacks import attack_rows
from sheetforge.games.percentile.edition import Edition
from sheetforge.games.percentile.means import rating_with
from sheetforge.games.percentile.model import BACKGROUND, Current, PercentileInvestigator
from sheetforge.games.percentile.points import marked_skills
from sheetforge.games.percentile.pulp import PULP, with_its_effect
from sheetforge.games.percentile.tables import CHARACTERISTICS, CREDIT, MYTHOS, TOP_SCORE

GEAR_JOINT = "; "
NAME_JOINT = " · "

# The fewest and the most on a front. Most people need the fewest, and so share one plate.
_WEAPON_ROWS, _SPECIALTY_ROWS, _GEAR_LINES = (3, 5), (2, 4), (2, 4)
_SPECIALTIES = 3 * _SPECIALTY_ROWS[1]
# On a line of gear, alone and beside the Fate chips.
_GEAR_LETTERS = (75, 60)
_FRONT_TALENTS, _TALENT_LETTERS = 3, 110
_BOXES_ABREAST, _NARROW_BOX_LETTERS, _ROOMY_LETTERS = 3, 200, 1200
# A longer track is tens and units.
_BOXES, _PULP_HP_BOXES, _ROSTER_BOXES = 20, 30, 18
_HOMES = {"birthplace": "Birthplace", "residence": "Residence"}
_POOLS = ("hp", "mp", "sanity", "luck")
_BLANK_POINTS = 18
_BEST = 5
_LONGEST_NAME = 24
_CONDITIONS = ("major_wound", "dying", "unconscious", "temporary", "indefinite")
_FRACTIONS = {2: "half", 5: "fifth"}
# What a Keeper rolls against in secret, or needs in a fight.
_KEEPERS_SCORES = ("STR", "CON", "SIZ", "DEX", "INT", "POW")
_KEEPERS_SKILLS = {"Listen": "Listen", "Spot": "Spot Hidden", "Psych": "Psychology"}


def sheet(edition: Edition, person: PercentileInvestigator) -> Sheet:
    now = person.current or Current()
    is_pulp, is_blank = PULP in person.house_rules, _is_blank(person)
    talents = [with_its_effect(line) if is_pulp else line for line in person.talents or ()]
    weapons = attack_rows(edition, person)
    skill_values, specialties = _skill_values(edition, person)
    sanity = person.now("sanity")
    values: Values = {
        "archetype": shown(getattr(person, "archetype", None)),
        "birthplace": shown(person.birthplace),
        "residence": shown(person.residence),
        "top_sanity": Faint("" if is_blank else edition.top_sanity(person)),
        "sanity_limit": Faint("" if sanity is None else sanity // 5),
        "damage_bonus": edition.damage_bonus(person),
        "weapons": weapons,
        "gear": GEAR_JOINT.join(person.gear or ()),
        "spells": _listed(person.spells or ()),
        "talents": _listed(talents),
        "best": [
            {"name": name, "value": str(value)} for name, value in _best_skills(edition, person)
        ],
        **{f"current.{name}": boxes(1, getattr(now, name)) for name in _CONDITIONS},
        "specialties": specialties,
        **skill_values,
    }
    for name, score in (person.characteristics or {}).items():
        values[f"characteristics.{name}"] = str(score)
        values |= {f"{part}.{name}": text for part, text in _fractions(edition, score).items()}
    for key, track in _tracks(person, _PULP_HP_BOXES if is_pulp else _BOXES).items():
        values[key] = shown(getattr(person, key))
        values[f"current.{key}"] = track
        is_changed = getattr(now, key) not in (None, getattr(person, key))
        values[f"now.{key}"] = str(getattr(now, key)) if is_changed else ""
    for key in SUMS:
        values[key] = person.money(getattr(person, key))
    values |= {key: shown(figure) for key, figure in edition.figures(person).items()}

    texts, rows = _background(person)
    chips = _chips() if "fate" in person.house_rules else []
    has_talents_in_front = (
        is_pulp
        and len(talents) <= _FRONT_TALENTS
        and all(len(line) <= _TALENT_LETTERS for line in talents)
    )
    gear_lines = ceil(len(str(values["gear"])) / _GEAR_LETTERS[bool(chips)])
    front = {
        **_front(edition, person.era),
        "chips": chips,
        "types_bases": _types_bases(edition, person),
        "is_blank": is_blank,
        "is_in_play": any(values[f"now.{key}"] for key in _POOLS),
        "wanted": {
            "weapons": _within(4 if is_blank else len(weapons), _WEAPON_ROWS),
            "specialties": _within(3 if is_blank else ceil(len(specialties) / 3), _SPECIALTY_ROWS),
            "gear": _within(gear_lines, _GEAR_LINES),
        },
        "talent_lines": max(len(talents), 2) if has_talents_in_front else 0,
    }
    only_notes = bool(person.notes and not (person.spells or person.talents))
    back = {
        "topics": BACKGROUND if person.background and not _has_story(person) else {},
        "chips": chips,
        "only_notes": only_notes,
        "has_homes": is_blank or bool(person.birthplace or person.residence),
        "has_talents": bool(talents or is_blank) and not has_talents_in_front,
        **edition.back(),
    }
    values |= texts
    labels = {slot: title for row in (_HOMES, *rows) for slot, title in row.items() if values[slot]}
    return Sheet(front, back, values, rows, labels)


def _background(person: PercentileInvestigator) -> tuple[Values, list[dict[str, str]]]:
    """The texts of the back's further boxes, and their titles in rows.

    With no story, a person has a box for every topic, and otherwise only for those written.
    """
    background = person.background or {}
    others = (f"{key}: {text}" for key, text in background.items() if key not in BACKGROUND)
    texts = {
        **{f"background.{key}": background.get(key, "") for key in BACKGROUND},
        "particulars": NAME_JOINT.join(others),
        "last_session": (person.history or [""])[-1],
    }
    titles = {f"background.{key}": title for key, title in BACKGROUND.items()}
    has_room = not _has_story(person) and sum(map(len, texts.values())) < _ROOMY_LETTERS
    spare = set(titles) if has_room and (background or _is_blank(person)) else set()
    titles |= {"particulars": "Particulars", "last_session": "Since last time"}
    slots = [slot for slot in titles if texts[slot] or slot in spare]
    short = [slot for slot in slots if len(texts[slot]) <= _NARROW_BOX_LETTERS]
    count = ceil(len(short) / _BOXES_ABREAST)
    rows = [[slot] for slot in slots if slot not in short]
    rows += (short[len(short) * n // count : len(short) * (n + 1) // count] for n in range(count))
    return dict(texts), [{slot: titles[slot] for slot in row} for row in rows]


def _has_story(person: PercentileInvestigator) -> bool:
    return bool(person.backstory or person.ties or person.secret or person.cues or person.reason)


def _is_blank(person: PercentileInvestigator) -> bool:
    return not (person.characteristics or person.skills)


def _within(count: int, span: tuple[int, int]) -> int:
    return min(max(count, span[0]), span[1])


def summary(edition: Edition, person: PercentileInvestigator) -> Summary:
    scores = person.characteristics or {}
    tracks = _tracks(person, _ROSTER_BOXES)
    if (person.hp or 0) > _ROSTER_BOXES:
        # Tens and units do not show how many there are, and the roster has no other place for it.
        tracks["hp"] = points_track(person.hp or 0, person.now("hp"), _ROSTER_BOXES)
    sanity, luck = shown(person.now("sanity")), shown(person.now("luck"))
    has_sanity = "insanity-deck" not in person.house_rules
    return Summary(
        role=shown(person.occupation),
        scores={
            **{name: shown(scores.get(name)) for name in _KEEPERS_SCORES},
            **{
                label: shown(edition.skill_of(person, name)) if scores or person.skills else ""
                for label, name in _KEEPERS_SKILLS.items()
            },
            "Luck": luck,
            **({"SAN": sanity} if has_sanity else {}),
        },
        pools={"HP": shown(person.hp), "MP": shown(person.mp)},
        gauges=[
            Gauge("Hit points", tracks["hp"]),
            Gauge("Sanity", tracks["sanity"])
            if has_sanity
            else Gauge("Magic points", tracks["mp"]),
        ],
        strengths=[f"{name} {value}%" for name, value in _best_skills(edition, person)],
    )


def _best_skills(edition: Edition, person: PercentileInvestigator) -> list[tuple[str, int]]:
    """The highest few that have points in them, under the names that the sheet uses."""
    found = []
    for name, value in (person.skills or {}).items():
        base = edition.skills.base(name, person.characteristics or {})
        skill = edition.skills.known.get(name)
        is_own_language = skill is not None and skill.of == "EDU"
        if value > (base or 0) and name not in (CREDIT, MYTHOS) and not is_own_language:
            found.append((skill.label if skill else name, value))
    return sorted(found, key=lambda pair: -pair[1])[:_BEST]


def _skill_values(
    edition: Edition, person: PercentileInvestigator
) -> tuple[Values, list[dict[str, Value]]]:
    """The values of the printed skills, and a row for each other one.

    A skill at its printed base is left empty; or, where it has a half and a fifth, is faint.
    """
    own = dict(person.skills or {})
    if own and CREDIT not in own:
        # Their occupation gave them money, which a rating of 0 would contradict.
        rating = rating_with(person, BUILT_IN_ERAS[person.era]) or 0
        if rating > (edition.skills.base(CREDIT, {}) or 0):
            person = person.model_copy(update={"skills": own | {CREDIT: rating}})
    ticked = {edition.skills.find(name, own) for name in person.ticked or ()}
    career = marked_skills(edition, person)

    def tick_box(name: object) -> Track:
        return boxes(1, bool(name) and name in ticked, "circle" if name in career else "box")

    values: Values = {}
    for skill in edition.skills.listed(BUILT_IN_ERAS[person.era]):
        value = edition.skill_of(person, skill.name)
        own.pop(skill.name, None)
        key = slug(skill.name)
        if skill.improves or skill.name in ticked:
            values[f"ticked.{key}"] = tick_box(skill.name)
        is_base = not skill.of and value == skill.base
        if value is not None and (not is_base or _types_bases(edition, person)):
            figures = {"skills": str(value), **_fractions(edition, value)}
            values |= {f"{part}.{key}": Faint(n) if is_base else n for part, n in figures.items()}
    rows: list[dict[str, Value]] = [
        {"name": name, "value": str(value), **_fractions(edition, value)}
        for name, value in sorted(own.items(), key=lambda pair: -pair[1])
    ]
    # Ticks are kept out of the rows: an empty row needs one, and an overflowing row has none.
    for row, name in zip_longest(range(_SPECIALTIES), (row["name"] for row in rows[:_SPECIALTIES])):
        values[f"specialties.{row}.tick"] = tick_box(name)
    return values, rows


def _listed(entries: Sequence[str]) -> str:
    """Bare names run on, and entries that say what they do have a line each."""
    are_names = all(len(entry) <= _LONGEST_NAME for entry in entries)
    return (NAME_JOINT if are_names else "\n").join(entries)


def _types_bases(edition: Edition, person: PercentileInvestigator) -> bool:
    return bool(edition.fractions and person.characteristics)


def _fractions(edition: Edition, score: int) -> dict[str, str]:
    return {_FRACTIONS[divisor]: str(score // divisor) for divisor in edition.fractions}


def _tracks(person: PercentileInvestigator, longest: int) -> dict[str, Track]:
    """Sanity and Luck can rise, so their tracks always run to the top."""
    now = person.current or Current()
    blank_hp = _BLANK_POINTS * (2 if PULP in person.house_rules else 1)
    return {
        "hp": _healing_track(person.hp or blank_hp, now.hp, longest),
        "mp": _healing_track(person.mp or _BLANK_POINTS, now.mp, min(longest, _BOXES)),
        "sanity": points_track(TOP_SCORE, now.sanity),
        "luck": points_track(TOP_SCORE, now.luck),
    }


def _healing_track(most: int, now: int | None, longest: int) -> Track:
    """The present value is ringed. Points crossed off in ink could not be won back in pencil."""
    longest -= now == 0  # That takes a box of its own.
    if most > longest or now is None or now >= most:
        return points_track(most, now, longest)
    numbers = range(most, 0 if now else -1, -1)
    return Track(tuple(Cell(str(n), "box", "ringed" if n == now else "") for n in numbers))


@cache
def _front(edition: Edition, era: str) -> dict[str, Any]:
    skills = [
        {
            "key": slug(skill.name),
            "name": skill.name,
            "label": skill.label,
            "base": skill.printed_base,
            "improves": skill.improves,
        }
        for skill in edition.skills.listed(BUILT_IN_ERAS[era])
    ]
    fractions = [_FRACTIONS[divisor] for divisor in edition.fractions]
    return {"characteristics": CHARACTERISTICS, "skills": skills, "fractions": fractions}


@cache
def _chips() -> list[dict[str, Any]]:
    """The Fate chips, read from the token set so that a sheet and its chips agree."""
    return [
        {key: chip[key] for key in ("title", "colour", "roll", "damage")}
        | {chart: row["san"] for chart, row in chip["when"]["san-dice"].items()}
        for chip in read_table(bundled("decks") / "fate.yaml")["tokens"]
    ]
