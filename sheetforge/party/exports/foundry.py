"""Investigators in; for each, a file that Foundry imports, a portrait and a token out."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sheetforge.core.report import Report
from sheetforge.core.writing import Folder, write_outputs
from sheetforge.games import game_named
from sheetforge.games.base import ExportContext
from sheetforge.games.investigator import Investigator
from sheetforge.party.exports.pictures import portrait_png, token_png
from sheetforge.party.model import Party
from sheetforge.party.pages.sheets import face_of
from sheetforge.party.rolling.ties import tie_text
from sheetforge.press.pdf.page_images import DrawnFiles
from sheetforge.workspace.job import Job


@dataclass(frozen=True, kw_only=True)
class PartyExport(Folder):
    """A file is made when it is read from `files`."""

    _report: Report

    def save(self) -> None:
        """Write every file or none."""
        write_outputs({}, [self], self._report)


def foundry_files(
    folder: Path, named: Sequence[tuple[str, Investigator, Party]], job: Job
) -> PartyExport:
    """Make each investigator's files for Foundry.

    Each item of `named` is the stem of the files' names, the investigator, and their party.
    """
    files = DrawnFiles()
    notes: list[str] = []
    for stem, person, party in named:
        game = game_named(person.system)
        if game.has_foundry_actor:
            files[folder / f"{stem}.json"] = partial(_actor, person, party, job)
            notes += game.foundry_gaps(person)
        else:
            notes.append(
                f"{game.title} has no Foundry export, so it gets portraits and tokens only."
            )
        files[folder / f"{stem}.portrait.png"] = partial(portrait_png, person, job)
        files[folder / f"{stem}.token.png"] = partial(token_png, person, job)
    for note in dict.fromkeys(notes):
        job.report.note(note)
    return PartyExport(folder, files, _report=job.report)


def _actor(person: Investigator, party: Party, job: Job) -> bytes:
    everyone = party.by_id()
    ties = [tie_text(tie, everyone) for tie in person.ties or ()]
    context = ExportContext(
        party.premise, ties, portrait_png(person, job) if face_of(person) else b""
    )
    own = person.model_copy(update={"keeper_notes": None, "scenario_role": None})
    actor = game_named(person.system).foundry_actor(own, context)
    return json.dumps(actor, indent=1).encode()
