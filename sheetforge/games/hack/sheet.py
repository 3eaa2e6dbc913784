"""Works out the values that an investigator's sheet and roster row show."""

from dataclasses import asdict
from functools import cache
from typing import Any

from sheetforge.core.dice import bounds
from sheetforge.core.fields import look_up
from sheetforge.core.long_text import capitalised
from sheetforge.core.values import Track, Value, Values, boxes, points_track, usage_track
from sheetforge.games.base import Gauge, Sheet, Summary, die_name, shown
from sheetforge.games.hack.attacks import attack_rows, die_in_play
from sheetforge.games.hack.model import Current, HackInvestigator
from sheetforge.games.hack.tables import CLASSES, GEAR, RESOURCES, ROLLING, RULES, SAVES, SPELLS
from sheetforge.games.house_rules import CARDS_DRAWN

_BLANK_HP = 20
_HP_BOXES = 42
_EVEN_ODDS = 11
_GOOD_DIE = 8
_HP_BOXES_ON_ROSTER = 18


def sheet(person: HackInvestigator) -> Sheet:
    role = CLASSES.get(person.class_ or "")
    values: Values = {
        "class": shown(person.class_),
        "level": shown(person.level),
        **{f"saves.{name}": str(score) for name, score in (person.saves or {}).items()},
        "hp": shown(person.hp),
        **{f"current.{name}": track for name, track in _tracks(person, _HP_BOXES).items()},
        **{
            f"advantage.{name}": _ticks(person, name, count, "Adv")
            for name, count in (person.advantage or {}).items()
        },
        "attacks": attack_rows(person),
        "features": [
            {"used": _ticks(person, feature["name"], feature.get("boxes", 0))}
            for feature in (role.features if role else ())
        ],
        "gear": [_gear_row(person, item) for item in person.gear or ()],
        "carry": shown(free_load(person)),
        "carry_most": shown(greatest_load(person)),
        "cash": person.money(person.cash),
        "spells": "\n".join(map(_spell_line, person.spells or ())),
    }
    back = {
        "insanity": RULES["temporary_insanity"],
        "shock": RULES["shock"],
        "spell_draw": RULES["spell_draw"],
    }
    return Sheet(_front(person.class_), back, values)


def summary(person: HackInvestigator) -> Summary:
    level = f"level {person.level}" if person.level else ""
    tracks = _tracks(person, _HP_BOXES_ON_ROSTER)
    names = RESOURCES if person.uses_deck else ("sanity", *RESOURCES)
    dice = {name: getattr(person, name) for name in names}
    return Summary(
        role=", ".join(
            filter(None, (person.occupation, f"{level} {shown(person.class_)}".strip()))
        ),
        scores={name: shown((person.saves or {}).get(name)) for name in SAVES},
        pools={
            "HP": shown(person.hp),
            **{name.title(): die_name(die) for name, die in dice.items()},
        },
        gauges=[
            Gauge("Hit points", tracks["hp"], 1.45),
            *([CARDS_DRAWN] if person.uses_deck else []),
            *(Gauge(name.title(), tracks[name], 0.8 if name == "sanity" else 1) for name in dice),
        ],
        strengths=_strengths(person),
    )


def _strengths(person: HackInvestigator) -> list[str]:
    """The best Save, a good way to a clue, and up to two more Saves that mostly pass."""
    knacks = RULES["knacks"]
    saves = sorted((person.saves or {}).items(), key=lambda pair: -pair[1])
    best = [*saves[:1], *(pair for pair in saves[1:3] if pair[1] > _EVEN_ODDS)]
    found = [f"{knacks[name]} ({name} {score})" for name, score in best]
    resource = max(RESOURCES, key=lambda name: getattr(person, name) or 0)
    if (die := getattr(person, resource) or 0) >= _GOOD_DIE:
        found.insert(1, f"{knacks[resource]} ({resource.title()} d{die})")
    return [capitalised(found[0]), *found[1:]] if found else []


def free_load(person: HackInvestigator) -> int | None:
    """How many items can be carried with no penalty."""
    strength = (person.saves or {}).get("STR")
    goods = (look_up(GEAR, item) for item in person.gear or ())
    extra = max((item.carry for item in goods if item), default=0)
    return strength and min(strength + extra, 2 * strength)


def greatest_load(person: HackInvestigator) -> int | None:
    strength = (person.saves or {}).get("STR")
    return strength and 2 * strength


@cache
def _front(class_name: str | None) -> dict[str, Any]:
    role = asdict(CLASSES[class_name]) if class_name else None
    return {
        "saves": dict(SAVES),
        "role": role,
        "counters": max(bounds(result.get("counters", "0"))[1] for result in RULES["shock"]),
        "spell_draw": RULES["spell_draw"],
    }


def _tracks(person: HackInvestigator, hp_boxes: int) -> dict[str, Track]:
    """Where a number is not written, the track is long enough for any."""
    now = person.current or Current()
    return {
        "hp": points_track(person.hp or _BLANK_HP, now.hp, hp_boxes),
        **{
            name: usage_track(getattr(person, name) or ROLLING["top_resource"], getattr(now, name))
            for name in ("sanity", *RESOURCES)
        },
    }


def _ticks(person: HackInvestigator, name: str, count: int, label: str = "") -> Track:
    used = person.current.used if person.current else None
    return boxes(count, look_up(used or {}, name) or 0, label=label)


def _gear_row(person: HackInvestigator, item: str) -> dict[str, Value]:
    goods = look_up(GEAR, item)
    now = die_in_play(person, item)
    return {"item": item, "usage": usage_track(goods.usage if goods and goods.usage else now, now)}


def _spell_line(name: str) -> str:
    spell = look_up(SPELLS, name)
    return f"{name}: {spell.effect}" if spell else name
