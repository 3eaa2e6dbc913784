"""Building an investigator by the rules: the skill points spent so far, and spending the rest."""

from sheetforge.api.editing import Edit, start_edit
from sheetforge.core.errors import SheetforgeError
from sheetforge.core.report import Report
from sheetforge.core.seeds import stream
from sheetforge.games import game_named
from sheetforge.games.base import SkillPoints
from sheetforge.party.editing.lookup import find_investigator
from sheetforge.party.files.reader import fill_party
from sheetforge.party.model import Party
from sheetforge.party.plan.tables import catalogue_for
from sheetforge.workspace.workspace import Workspace, catalogue_of


def skill_points(party: Party, name: str, *, workspace: Workspace | None = None) -> SkillPoints:
    """The skill points that someone has spent, and those that they are allowed.

    `pools` maps "occupation", "interest" and, for a pulp hero, "archetype" to `spent` and
    `allowed`. `occupation_skills` are those that occupation points buy. Each of the `faults` is
    the path of a key, and a message that says which rule it breaks.
    """
    party = party if party.is_seated else fill_party(party, report=Report(), workspace=workspace)
    person = find_investigator(party, name)
    game = game_named(person.system)
    if points := game.skill_points(person, catalogue_for(party, catalogue_of(workspace))):
        return points
    raise SheetforgeError(
        f"{person.title} has no points to count. That needs a game with occupation and interest "
        "points, and every characteristic."
    )


def spend_skill_points(
    party: Party,
    name: str,
    *,
    seed: str | None = None,
    report: Report | None = None,
    workspace: Workspace | None = None,
) -> Edit:
    """Spend whatever skill points someone has left. No skill is lowered."""
    party, seed, _ = start_edit(party, seed, report, workspace)
    person = find_investigator(party, name)
    catalogue = catalogue_for(party, catalogue_of(workspace))
    game = game_named(person.system)
    risen = game.spend_the_rest(person, catalogue, stream(seed, person.id, "spend"))
    totals = f"{person.title}: {game.skill_points(person, catalogue)}"
    return Edit(party, ["\n  ".join([totals, *(risen or ["No points are left to spend"])])])
