"""Writes an investigator as a Dhole's House export, in the form that Foundry imports."""

import base64
from html import escape
from typing import Any

from sheetforge.catalogue.eras import BUILT_IN_ERAS
from sheetforge.core.fields import key_of
from sheetforge.games.base import ExportContext, shown
from sheetforge.games.investigator import SUMS
from sheetforge.games.percentile.dholes_house.reading import (
    CREATOR,
    POOLS,
    UNNAMED_TONGUE,
    label_of,
)
from sheetforge.games.percentile.dholes_house.weapons import (
    NO_NAME,
    exported_weapons,
    weapon_skills,
)
from sheetforge.games.percentile.model import BACKGROUND, PercentileInvestigator
from sheetforge.games.percentile.points import marked_skills
from sheetforge.games.percentile.pulp import with_its_effect
from sheetforge.games.percentile.seventh import SEVENTH
from sheetforge.games.percentile.skills import specialty
from sheetforge.games.percentile.tables import CHARACTERISTICS, OWN_LANGUAGE

_DETAILS = ("Archetype", "Gender", "Birthplace", "Residence")
_POINTS = ("OccupationSkillPoints", "PersonalInterestSkillPoints")
_THEIR_NAMES = {"Operate Heavy Machinery": "Operate Heavy Machine", "Language": "Language (Other)"}
_SETTINGS = {"1920s": "Classic (1920's)"}


def dholes_house_export(person: PercentileInvestigator, context: ExportContext) -> dict[str, Any]:
    # What an import put in the background goes back to its place. The story takes the rest.
    rest = {key_of(label): (label, text) for label, text in (person.background or {}).items()}

    def take(key: str) -> str:
        return rest.pop(key_of(label_of(key)), ("", ""))[1]

    figures = SEVENTH.figures(person)
    combat = {"DamageBonus": SEVENTH.damage_bonus(person), "Build": shown(figures["build"])}
    details = {key: getattr(person, key.lower(), None) or take(key) for key in _DETAILS}
    export = {
        "Header": {
            "Creator": CREATOR,
            "GameVersion": "7th Edition",
            "GameType": take("Setting") or _SETTINGS.get(person.era, person.era),
        },
        "PersonalDetails": {
            "Name": person.title,
            "Occupation": shown(person.occupation),
            "Age": shown(person.age),
            **details,
            "Gender": details["Gender"] or shown(person.pronouns),
            "Portrait": base64.b64encode(context.portrait).decode(),
        },
        "Characteristics": {
            **{name: shown((person.characteristics or {}).get(name)) for name in CHARACTERISTICS},
            **_pools(person),
            "Move": shown(figures["move"]),
            **combat,
            **{key: take(key) for key in _POINTS},
        },
        "Skills": {"Skill": _skills(person, take("Own language"))},
        "Talents": {"Talent": [{"name": talent} for talent in person.talents or ()]},
        "Weapons": {"weapon": exported_weapons(person)},
        "Combat": combat | {"Dodge": _with_fractions(SEVENTH.skill_of(person, "Dodge"))},
        "Possessions": {"item": [{"description": item} for item in person.gear or ()]},
        "Cash": {key: person.money(getattr(person, key)) for key in SUMS},
    }
    topics = {key: take(key) for key in BACKGROUND}
    export["Backstory"] = _backstory(person, context, topics, dict(rest.values()))
    return {"Investigator": export}


def _pools(person: PercentileInvestigator) -> dict[str, str]:
    pools = {"SanityMax": str(SEVENTH.top_sanity(person))}
    for key, (first, present) in POOLS.items():
        pools |= {first: shown(getattr(person, key)), present: shown(person.now(key))}
    return pools


def _skills(person: PercentileInvestigator, tongue: str) -> list[dict[str, str]]:
    """A row for every skill, even at its base, since Foundry's sheet gets no others."""
    own, career = person.skills or {}, marked_skills(SEVENTH, person)
    listed = {skill.name: skill for skill in SEVENTH.skills.listed(BUILT_IN_ERAS[person.era])}
    rows = []
    for name in sorted({*listed, *own, *career, *weapon_skills(person)}):
        skill, subskill = listed.get(name), specialty(name)
        family = name.partition("(")[0].strip() if subskill != name else name
        row = {"name": _THEIR_NAMES.get(family, family)}
        if name == OWN_LANGUAGE:
            row = {"name": name, "subskill": tongue or UNNAMED_TONGUE}
        elif skill and skill.family:
            # Foundry drops a line with no name, so one that is in use must not be such a line.
            row |= {} if name in own or name in career else {"subskill": NO_NAME}
        elif subskill != name:
            row["subskill"] = subskill
        if name in career:
            row["occupation"] = "true"
        rows.append(row | _with_fractions(SEVENTH.skill_of(person, name)))
    return rows


def _with_fractions(value: int | None) -> dict[str, str]:
    parts = {"value": 1, "half": 2, "fifth": 5}
    return {} if value is None else {key: str(value // part) for key, part in parts.items()}


def _backstory(
    person: PercentileInvestigator,
    context: ExportContext,
    topics: dict[str, str],
    rest: dict[str, str],
) -> dict[str, str | None]:
    """Foundry reads these ten keys and no others, as HTML. One that is missing shows as a fault."""

    def labelled(texts: dict[str, str | None]) -> list[str]:
        return [f"{label}: {text}" for label, text in texts.items() if text]

    why = {"Why you are here": context.premise, "Your own reason": person.reason}
    added = {
        "description": [
            person.look,
            person.backstory,
            *labelled(
                {"Archetype": getattr(person, "archetype", None), **rest, "Notes": person.notes}
            ),
        ],
        "ideology": [person.drive],
        "traits": [*(person.cues or ()), *map(with_its_effect, person.talents or ())],
        "people": context.ties,
        "possessions": [person.keepsake],
        "tomes": person.spells or (),
        "encounters": labelled({**why, "Your secret": person.secret}),
    }
    story = {}
    for key in {**added, **topics}:
        topic = topics.get(key, "")
        lines = [topic, *(line for line in added.get(key, ()) if line and line not in topic)]
        paragraphs = filter(None, "\n".join(filter(None, lines)).splitlines())
        text = "".join(f"<p>{escape(each, quote=False)}</p>" for each in paragraphs)
        story["injurues" if key == "injuries" else key] = text or None
    return story
