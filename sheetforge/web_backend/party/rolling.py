"""Rolls a party as a form asks, and stores it in the folder."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from sheetforge.core import limits
from sheetforge.core.fields import Flag, Many, Model, Positive, Text, Whole
from sheetforge.core.report import Report
from sheetforge.core.source import Source
from sheetforge.core.writing import write_files
from sheetforge.formats.reading import File
from sheetforge.party.files.writer import party_files
from sheetforge.party.model import Party
from sheetforge.party.rolling.new_party import roll_party
from sheetforge.scenario.files import example_text, load_scenario
from sheetforge.web_backend.folder import KeepersFolder
from sheetforge.workspace.workspace import Workspace


class _PartyOrder(Model):
    """`roll_party`'s arguments as typed. `scenario` is a file in the folder, or an example."""

    count: Annotated[Whole, Field(ge=1, le=limits.INVESTIGATORS)] | None = None
    system: Text | None = None
    era: Text | None = None
    house_rules: Many[Text] | None = None
    level: Positive | None = None
    seed: Text | None = None
    table_size: Positive | None = None
    scores: Text | None = None
    blank_names: Flag = False
    heading: Text | None = None
    scenario: Text | None = None


def roll_to_order(
    typed: dict[str, Any], folder: KeepersFolder, workspace: Workspace, report: Report
) -> Party:
    """Roll a party from a form's values. A fault names the key that it is in."""
    order = Source(None, typed).load(_PartyOrder)
    asked = order.model_dump(exclude_defaults=True, exclude={"heading", "scenario"})
    if name := order.scenario:
        file = folder.read(name) if Path(name).suffix else File(name, example_text(name))
        asked["scenario"] = load_scenario(file, report=report)
    party = roll_party(**asked, report=report, workspace=workspace)
    party.heading = order.heading or party.heading
    return party


def store_party(folder: KeepersFolder, party: Party, title: str) -> str:
    """Save a party as a new YAML file, and give its name."""
    (_, content), *portraits = party_files(party, folder.root / "party.yaml").items()
    write_files(dict(portraits))
    return folder.create(title, ".yaml", content)
