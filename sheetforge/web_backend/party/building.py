"""Building an investigator by the rules: a first draft of them, and the form for their points."""

from typing import Any, NamedTuple

from sheetforge.catalogue import DEFAULT_ERA, Catalogue
from sheetforge.core.errors import SheetforgeError
from sheetforge.core.fields import is_blank, look_up
from sheetforge.core.report import Report
from sheetforge.core.seeds import seed_or_new
from sheetforge.core.source import Source
from sheetforge.games import SCORES, SYSTEMS, game_named
from sheetforge.games.base import Game, SkillPoints
from sheetforge.games.investigator import Investigator
from sheetforge.party.files.reader import load_and_fill
from sheetforge.party.model import Party
from sheetforge.party.plan.tables import catalogue_for
from sheetforge.party.rolling.seating import TABLE_SIZE
from sheetforge.web_backend.forms import FormField
from sheetforge.web_backend.party.opened import OpenParty


class PointsForm(NamedTuple):
    """The form for spending skill points. `own` are the skills that occupation points buy.

    `to_buy` has the range of each skill that their occupation needs, and that is still empty.
    """

    points: SkillPoints
    own: list[FormField]
    others: list[FormField]
    to_buy: dict[str, str]


def games_with_points() -> dict[str, str]:
    games = map(game_named, SYSTEMS)
    return {g.name: g.title for g in games if type(g).skill_points is not Game.skill_points}


def unspent_party(typed: dict[str, str], catalogue: Catalogue) -> Party:
    """One investigator, with a face, a story, the first roll of each score, and no point spent."""
    system = typed.get("system", "")
    if system not in games_with_points():
        raise SheetforgeError("That game has no skill points to spend.")
    own = ("name", "player", "pronouns")
    person: dict[str, Any] = {key: value for key in own if not is_blank(value := typed.get(key))}
    person |= {"occupation": typed.get("occupation"), "skills": {}, "weapons": []}
    data = {"era": typed.get("era", DEFAULT_ERA), "scores": SCORES[1], "investigators": [person]}
    source = Source(None, data)
    return load_and_fill(source, "all", seed_or_new(None), system, TABLE_SIZE, Report(), catalogue)


def points_form(opened: OpenParty, person: Investigator) -> PointsForm | None:
    """The form for spending someone's skill points, or nothing if their game has none."""
    game = game_named(person.system)
    catalogue = catalogue_for(opened.party, opened.workspace.catalogue)
    if not (points := game.skill_points(person, catalogue)):
        return None
    at = (*opened.place_of(person), "skills")
    listed = game.listings(person.era, catalogue)
    bases = {row["Skill"]: row["Base"] for row in listed["skills"]}
    written = opened.value_at(at)
    fields = {
        name: FormField(
            (*at, name), name, "number", str(written.get(name, "")), default=_base(name, bases)
        )
        for name in sorted({*bases, *written, *points.occupation_skills})
    }
    own = [fields.pop(name) for name in dict.fromkeys(points.occupation_skills)]
    jobs = {row["Occupation"]: row for row in listed["occupations"]}
    job = look_up(jobs, person.occupation or "") or {}
    to_buy = {each.label: job[each.label] for each in own if each.label in job and not each.value}
    return PointsForm(points, own, list(fields.values()), to_buy)


def _base(skill: str, bases: dict[str, str]) -> str:
    """A specialty, such as `Language (Greek)`, starts where its family does."""
    family = skill.partition(" (")[0]
    return bases.get(skill) or bases.get(family) or bases.get(f"{family} (Other)", "")
