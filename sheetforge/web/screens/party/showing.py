"""A party's screen: its faces, one person's form or the table's, and their pages."""

from flask import Response, abort, g, render_template, request, url_for

from sheetforge import Investigator, Party, Problem, api, render_party, web_backend
from sheetforge.web.desk import desk, file_name, new_job, on_screen, preferences
from sheetforge.web.replies import FRONT_AND_BACK, LASTING, preview
from sheetforge.web.screens.party.asked import asked_person, open_party, screen

_TABLE_PARTS = {"roster": "Keeper’s roster", "picklist": "Pick list", "tents": "Name tents"}


@screen.get("")
def show() -> str:
    opened = open_party()
    party, is_hidden = opened.party, preferences().hide_secrets
    # Back and Undo may lead to someone who is not there.
    person = party.by_id().get(request.args.get("who", ""), party.investigators[0])
    shared = {
        "opened": opened,
        "person": person,
        "event": web_backend.event_of_kit(desk().folder, file_name()),
        "title": party.heading or _sole_name(party) or desk().contents.title_of(file_name()),
        "tables": {api.table_title(name) or "No table": t for name, t in party.tables().items()},
        "table": party.tables()[person.table],
        "can_advance": web_backend.can_advance(party, person),
        "face_of": _face_of,
        "role_of": web_backend.role_of,
    }
    if "table" in request.args:
        doubts = opened.warnings_about(None)
        form = web_backend.form_of(Party, opened.header(), problems=doubts, hide_secrets=is_hidden)
        return render_template("party/table.html", form=form, parts=_TABLE_PARTS, **shared)
    workspace, page = desk().workspace, max(0, request.args.get("faces", 0, type=int))
    spending = web_backend.points_form(opened, person) if opened.is_editable else None
    return render_template(
        "party/build.html" if spending and "build" in request.args else "party/person.html",
        spending=spending,
        faults=[Problem(text, place=at) for at, text in spending.points.faults] if spending else [],
        own=web_backend.person_form(opened, person, hide_secrets=is_hidden),
        faces_page=page,
        likenesses=web_backend.other_likenesses(party, person, page, workspace),
        **shared,
    )


@screen.get("/pages")
def pages() -> str:
    """One person's sheet, or one `part` for their table."""
    opened, job, part = open_party(), new_job(), request.args.get("part")
    person = asked_person(opened.party)
    party = on_screen(opened.party)
    if part:
        table = party.tables()[person.table]
        document = render_party(party, parts=[part], only=table, sides="one", job=job)
        known = opened.warnings_about(None) if part == "roster" else []
        captions = [_TABLE_PARTS.get(part, "")] * document.pages
        return preview(document, [*known, *job.report.warnings], captions=captions)
    only = [party.by_id()[person.id]]
    document = render_party(party, parts=("sheets", "backs"), only=only, sides="one", job=job)
    return preview(
        document,
        [*opened.warnings_about(person), *job.report.warnings],
        title=person.title,
        captions=FRONT_AND_BACK if document.pages == len(FRONT_AND_BACK) else (),
        page_of=lambda warning: document.pages - 1 if "continuation" in warning.message else 0,
    )


@screen.get("/likeness.svg")
def likeness() -> Response:
    try:
        drawing = web_backend.likeness_svg(request.args["words"])
    except ValueError:
        abort(404)
    return Response(drawing, mimetype="image/svg+xml", headers=LASTING)


@screen.get("/photograph.jpg")
def photograph() -> Response:
    picture = web_backend.photograph_jpeg(asked_person(open_party().party)) or abort(404)
    return Response(picture, mimetype="image/jpeg")


def _sole_name(party: Party) -> str | None:
    return None if party.investigators[1:] else party.investigators[0].name


def _face_of(person: Investigator) -> str | None:
    if person.portrait:
        return url_for(".photograph", file=file_name(), who=person.id, version=g.version)
    words = web_backend.likeness_of(person)
    return url_for(".likeness", words=words) if words else None
