"""A party's downloads."""

from collections.abc import Callable
from pathlib import Path

from flask import Response, request

from sheetforge import Job, SheetforgeError, api, export_party, render_party, web_backend
from sheetforge.web.desk import choices, preferences
from sheetforge.web.replies import in_background, pdf_outcome
from sheetforge.web.screens.party.asked import asked_person, open_party, screen

_FORM = "packet"
_SHEET = ["sheets", "backs"]


@screen.post("/packet")
def packet() -> Response:
    """Everyone's pages in one PDF, or with `who`, one person's."""
    opened, sides, is_fillable = open_party(), preferences().sides, "fillable" in choices(_FORM)
    path, party = opened.file.path, opened.party
    only = [asked_person(party)] if "who" in request.form else None
    parts = _SHEET if only else _asked_parts()
    stem = f"{path.stem}-{api.portable(only[0].title)}" if only else path.stem

    def work(job: Job) -> web_backend.Outcome:
        document = render_party(
            party, parts=parts, only=only, sides=sides, fillable=is_fillable, job=job
        )
        return pdf_outcome(document, stem)

    return _download(opened, only[0].title if only else "The party’s PDF", work)


@screen.post("/players")
def players() -> Response:
    opened, sides, is_fillable = open_party(), preferences().sides, "fillable" in choices(_FORM)
    path, party = opened.file.path, opened.party
    parts = [part for part in _asked_parts() if part != "roster"] or _SHEET

    def work(job: Job) -> web_backend.Outcome:
        files = api.render_players(Path(), [party], None, parts, job, sides, is_fillable).files
        says = f"{api.counted(len(files), 'file')}, with nobody else’s secret in any."
        return web_backend.Outcome(says, f"{path.stem}-players.zip", web_backend.zipped(files))

    return _download(opened, "A PDF for each player", work)


@screen.post("/spreadsheet")
def spreadsheet() -> Response:
    opened = open_party()
    path, party = opened.file.path, opened.party
    saved = path.with_suffix(".xlsx")
    return _download(
        opened,
        "The party as a spreadsheet",
        lambda _: web_backend.Outcome("", saved.name, api.party_files(party, saved)[saved]),
    )


@screen.post("/foundry")
def foundry() -> Response:
    opened = open_party()
    path, party = opened.file.path, opened.party

    def work(job: Job) -> web_backend.Outcome:
        files = export_party(party, "foundry", Path(), job=job).files
        drawn = web_backend.drawn_files(files, job.report)
        says = " ".join([f"{api.counted(len(drawn), 'file')}.", *job.report.notes])
        return web_backend.Outcome(says, f"{path.stem}-foundry.zip", web_backend.zipped(drawn))

    return _download(opened, "The party for Foundry", work)


def _download(
    opened: web_backend.OpenParty, title: str, work: Callable[[Job], web_backend.Outcome]
) -> Response:
    """Make a download in the background, and warn of any photograph that it has to go without."""

    def warned(job: Job) -> web_backend.Outcome:
        job.report.warnings += opened.lost_photos
        return work(job)

    return in_background(title, warned)


def _asked_parts() -> list[str]:
    chosen = choices(_FORM)
    if parts := chosen.get("parts", [] if "form" in chosen else [*_SHEET, "roster"]):
        return parts
    raise SheetforgeError("Tick at least one kind of page, under Printing.")
