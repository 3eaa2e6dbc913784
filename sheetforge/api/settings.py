"""Reads and stores the user's default paper, theme and printer offset."""

import os
import re

from sheetforge.core.errors import Problem, SheetforgeError, not_one_of, quoted
from sheetforge.core.report import Report
from sheetforge.core.resources import config_file
from sheetforge.themes.files import THEMES, built_in_theme
from sheetforge.workspace.config import read_config, write_config
from sheetforge.workspace.job import Job
from sheetforge.workspace.workspace import Workspace

_NUMBER = r"\s*([+-]?(?:\d{1,4}(?:\.\d+)?|\.\d+))\s*(?:mm)?\s*"


def configured_job(
    workspace: Workspace, report: Report, paper: str | None = None, theme: str | None = None
) -> Job:
    """A job with the stored settings wherever none is given."""
    config = read_config()
    stored = built_in_theme(config.theme) or config_file().parent / os.path.expanduser(config.theme)  # noqa: PTH111
    if not theme and not isinstance(stored, str) and not stored.exists():
        message = not_one_of(config.theme, THEMES, "a theme's folder or a built-in theme")
        raise SheetforgeError(Problem(message, str(config_file()), place=("theme",)))
    return Job(
        paper=paper or config.paper, theme=theme or stored, report=report, workspace=workspace
    )


def parse_offset(text: str) -> tuple[float, float]:
    if found := re.fullmatch(f"{_NUMBER},{_NUMBER}", text.replace("−", "-")):
        return float(found[1]), float(found[2])
    raise ValueError(f"found {quoted(text)}; expected millimetres right and up, such as 1.5,-2.")


def stored_offset() -> tuple[float, float]:
    try:
        return parse_offset(read_config().offset)
    except ValueError as error:
        raise SheetforgeError(Problem(str(error), str(config_file()), place=("offset",))) from error


def store_offset(offset: tuple[float, float], report: Report) -> None:
    written = "{:g},{:g}".format(*offset)
    write_config(read_config().model_copy(update={"offset": written}))
    report.note(f"Backs now move by {written} mm. That is kept in {config_file()}.")
