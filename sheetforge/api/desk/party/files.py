"""An order in, and a party's file out; a file in, and its party out."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from sheetforge.api.desk.folder import KeepersFolder
from sheetforge.core import limits
from sheetforge.core.errors import Problem
from sheetforge.core.fields import Flag, Many, Model, Positive, Text, Whole, look_up
from sheetforge.core.report import Report
from sheetforge.core.source import Source
from sheetforge.core.writing import write_files
from sheetforge.formats.reading import File
from sheetforge.formats.tables.spreadsheet import is_spreadsheet
from sheetforge.formats.yaml.reading import read_yaml
from sheetforge.games.investigator import Investigator
from sheetforge.party.files.reader import load_party
from sheetforge.party.files.writer import party_files
from sheetforge.party.model import Party
from sheetforge.party.rolling.new_party import roll_party
from sheetforge.scenario.files import example_text, load_scenario
from sheetforge.workspace.workspace import Workspace

_PARTIES_KEPT = 3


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
    """A fault names the key that it is in."""
    order = Source(None, typed).load(_PartyOrder)
    asked = order.model_dump(exclude_defaults=True, exclude={"heading", "scenario"})
    if name := order.scenario:
        file = folder.read(name) if Path(name).suffix else File(name, example_text(name))
        asked["scenario"] = load_scenario(file, report=report)
    party = roll_party(**asked, report=report, workspace=workspace)
    party.heading = order.heading or party.heading
    return party


def store_party(folder: KeepersFolder, party: Party, title: str) -> str:
    """As a new YAML file, whose name is given."""
    content, *portraits = party_files(party, folder.root / "party.yaml").items()
    write_files(dict(portraits))
    return folder.create(title, ".yaml", content[1])


class OpenParty(NamedTuple):
    """It is shared, so it must not be changed."""

    path: Path
    party: Party
    warnings: list[Problem]
    is_editable: bool

    def place_of(self, person: Investigator) -> tuple[str, int]:
        return "investigators", [each.id for each in self.party.investigators].index(person.id)

    def warnings_about(self, person: Investigator | None) -> list[Problem]:
        """With fields that start from that person; or those that are about nobody."""
        if person is None:
            return [w for w in self.warnings if not (w.field or "").startswith("investigators[")]
        own = f"investigators[{self.place_of(person)[1] + 1}]"
        return [
            replace(each, field=each.field.removeprefix(own).lstrip("."), file=None, line=None)
            for each in self.warnings
            if each.field and each.field.startswith(own)
        ]


class OpenParties:
    """The last few that were read, since a screen and its previews all ask for the same one."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._kept = lru_cache(_PARTIES_KEPT)(self._read)

    def open(self, file: File) -> OpenParty:
        return self._kept(file.path, file.content)

    def _read(self, path: Path, content: bytes) -> OpenParty:
        file, report = File(path, content), Report()
        party = load_party(file, report=report, workspace=self._workspace)
        if file.suffix == ".json":
            is_editable = bool(look_up(dict(read_yaml(file).data), "investigators"))
        else:
            is_editable = not (is_spreadsheet(file) or file.suffix == ".pdf")
        return OpenParty(path, party, report.warnings, is_editable)
