"""How this folder's things are printed and shown. What is not chosen here comes from the config."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import AfterValidator

from sheetforge.api.settings import configured_job, parse_offset
from sheetforge.core.fields import FORMAT, Flag, Format, Model, Text, one_of
from sheetforge.core.report import Report
from sheetforge.core.source import Source
from sheetforge.core.writing import folders_made_for, locked, write_file
from sheetforge.formats.reading import File
from sheetforge.formats.yaml.reading import read_yaml
from sheetforge.formats.yaml.writing import yaml_file
from sheetforge.press.geometry import PAPERS
from sheetforge.press.pdf.imposition import FLIPS, LAYOUTS, Imposition
from sheetforge.themes.files import THEMES, built_in_theme
from sheetforge.web_backend.folder import KeepersFolder
from sheetforge.workspace.config import read_config
from sheetforge.workspace.job import Job
from sheetforge.workspace.sections import SIDES
from sheetforge.workspace.workspace import Workspace


def _offset(text: str) -> str:
    parse_offset(text)
    return text


class Preferences(Model):
    """How the folder's things are printed and shown.

    `theme` is a built-in one, a folder's name, or None for the config's.
    """

    format: Format = FORMAT
    paper: Annotated[str, one_of(PAPERS, "a paper size")] = "letter"
    theme: Text | None = None
    sides: Annotated[str, one_of(SIDES, "a number of sides")] = SIDES[0]
    layout: Annotated[str, one_of(LAYOUTS, "a layout")] = "duplex"
    flip: Annotated[str, one_of(FLIPS, "an edge to flip on")] = FLIPS[0]
    offset: Annotated[Text, AfterValidator(_offset)] = "0,0"
    hide_secrets: Flag = False

    def imposition(self) -> Imposition:
        return Imposition(layout=self.layout, flip=self.flip, offset=parse_offset(self.offset))

    def imposition_with_fronts(self) -> Imposition:
        """The imposition for foes and NPCs, where a choice of backs only prints the fronts."""
        imposition = self.imposition()
        return replace(imposition, layout="fronts") if self.layout == "backs" else imposition


class StoredPreferences:
    def __init__(self, folder: KeepersFolder, workspace: Workspace) -> None:
        self._folder, self._workspace = folder, workspace
        self._path = folder.own_path("preferences.yaml")

    def read(self) -> Preferences:
        return self._with_defaults(self._chosen())

    def change(self, chosen: dict[str, Any]) -> None:
        """Check and store these preferences. An empty value goes back to its default."""
        with folders_made_for([self._path]), locked(self._path):
            merged = {key: value for key, value in (self._chosen() | chosen).items() if value}
            preferences = self._with_defaults(merged)
            preferences.imposition()
            if "theme" in chosen:
                self.job(preferences, Report())
            write_file(self._path, yaml_file({"format": FORMAT} | merged))

    def has_config_theme(self) -> bool:
        return read_config().theme != THEMES[0]

    def job(self, preferences: Preferences, report: Report) -> Job:
        theme = preferences.theme
        if theme and not built_in_theme(theme):
            theme = str(self._folder.path(theme))
        return configured_job(self._workspace, report, preferences.paper, theme)

    def _chosen(self) -> dict[str, Any]:
        data = read_yaml(File(self._path), if_empty={}).data if self._path.is_file() else {}
        return data if isinstance(data, dict) else {}

    def _with_defaults(self, chosen: dict[str, Any]) -> Preferences:
        defaults = read_config().model_dump(include={"paper", "offset"})
        return Source(None, defaults | chosen).load(Preferences)
