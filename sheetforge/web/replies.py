"""The answers that the page's script understands: done, a preview, and work in the background."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from flask import Response, g, jsonify, render_template, request, url_for

from sheetforge import Document, Job, Problem, api, web_backend
from sheetforge.web.desk import desk, file_name, preferences

# For what is never different at the same address.
LASTING = {"Cache-Control": "private, max-age=86400, immutable"}
FRONT_AND_BACK = ("Front", "Back")
# Work that ends this soon never shows a progress bar.
_PATIENCE_SECONDS = 1


def done(says: str = "", *, go: str | None = None, **more: Any) -> Response:
    """Reply that a change is made. The page shows `says`, and refreshes or moves to `go`."""
    undo = None
    if says and "saved" in g and desk().folder.last_step(file_name(), g.saved):
        undo = {"url": url_for("files.undo", file=file_name()), "version": g.saved}
    saved = {"version": g.get("saved"), "replaced": g.get("replaced"), "seen": g.get("seen")}
    return jsonify(says=says, go=go, undo=undo, **saved, **more)


def preview(
    document: Document,
    warnings: Iterable[Problem] = (),
    *,
    title: str = "",
    captions: Sequence[str] = (),
    only: Collection[int] | None = None,
    page_of: Callable[[Problem], int] = lambda _: 0,
) -> str:
    """A PDF's pages, or `only` some. Each warning stands by its `page_of`. Both count from 0."""
    pages = desk().previews.hold(document.content)
    pages = [page for page in pages if only is None or page.number in only]
    beside: dict[int, list[Problem]] = {page.number: [] for page in pages}
    for warning in warnings:
        beside.get(page_of(warning), beside[pages[0].number]).append(warning)
    return render_template(
        "parts/pages.html", pages=pages, warnings=beside, title=title, captions=captions
    )


def in_background(title: str, work: Callable[[Job], web_backend.Outcome]) -> Response:
    """Start a download or a build. `work` runs in another thread, and cannot use the request."""
    stored, chosen, file = desk().stored, preferences(), request.args.get("file")
    task = desk().tasks.start(title, lambda report: work(stored.job(chosen, report)), file)
    task.ended.wait(_PATIENCE_SECONDS)
    return done(task=task.number)


def pdf_outcome(document: Document, stem: str) -> web_backend.Outcome:
    return web_backend.Outcome(
        f"{api.counted(document.pages, 'page')}.", f"{stem}.pdf", document.content
    )
