"""A spreadsheet of any kind, uploaded or pasted, has its columns matched to our keys here.

What the Keeper has chosen so far is all in the address, so back and reload lose nothing.
"""

from collections.abc import Mapping
from functools import partial
from pathlib import PurePosixPath
from typing import Any

from flask import Blueprint, Response, render_template, request, url_for

from sheetforge import File, Problem, SheetforgeError, api, web_backend
from sheetforge.web.desk import desk, file_name, new_job, preferences, read_file
from sheetforge.web.navigation import address_of
from sheetforge.web.replies import done, preview
from sheetforge.web.saving import store_upload
from sheetforge.web.screens.cards.asked import refuse_while_hidden

screen = Blueprint("match", __name__, url_prefix="/match")

_KINDS = {
    "deck": "Cards",
    "tokens": "Round tokens",
    "party": "Investigators",
    "event": "An event’s tables",
    "signups": "An event’s sign-ups",
}
_UNNAMED = {"deck": "cards", "party": "investigators", "event": "schedule", "signups": "sign-ups"}
_ENCODINGS = {
    "": "As it seems",
    "cp1252": "Western",
    "macroman": "Western, from a Mac",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp932": "Japanese",
    "gb18030": "Chinese",
    "cp949": "Korean",
    "utf-16-le": "UTF-16",
}
_CARDS_SHOWN = 4
_ROWS_OFFERED = 15


@screen.post("/bring")
def bring() -> Response:
    kind, into = request.form.get("kind"), request.form.get("into") or None
    if "upload" in request.files:
        name = store_upload(beside=into)
    elif (pasted := request.form.get("pasted", "")).strip():
        title = request.form.get("name") or _UNNAMED.get(kind or "", "pasted")
        name = desk().folder.create(title, ".tsv", pasted.encode(), into)
    else:
        raise SheetforgeError(Problem("Copy some rows, and paste them here.", place=("pasted",)))
    if into or api.is_spreadsheet(File(name)):
        if kind in _KINDS:
            desk().contents.note_kind(name, kind)
        return done(go=url_for(".show", file=name, kind=kind, into=into))
    return done(f"Added {name} to the folder.", go=address_of(name))


@screen.get("")
def show() -> str:
    matching = _matching()
    events = desk().contents.entries("event")
    return render_template(
        "match/show.html",
        matching=matching,
        kinds=_KINDS,
        encodings=_ENCODINGS,
        sheets={"": "The likeliest", **{name: name for name in matching.sheets}, "all": "All"},
        events={each.name: each.title for each in events if each.name.endswith((".yaml", ".yml"))},
        asked=request.args.to_dict(flat=False),
        may_show=partial(_may_show, matching),
        header_rows=_header_rows(matching),
    )


@screen.post("/choose")
def choose() -> Response:
    matching, form = _matching(), request.form
    how = ("sheet", "encoding", "header_row")
    asked: dict[str, Any] = {key: form.get(key) or None for key in (*how, "into")}
    is_as_before = form.get("kind") == matching.kind and all(
        asked[key] == (request.args.get(key) or None) for key in how
    )
    columns: Mapping[str, str] = {}
    if asked["header_row"] == "none" and not matching.is_headless:
        columns = {"1": matching.keys[0]}
    elif is_as_before:
        keys = {each.header: each.key or "" for each in matching.columns}
        typed = {header: form.get(f"key-{n}", keys[header]) for n, header in enumerate(keys, 1)}
        columns = matching.chosen({h: key for h, key in typed.items() if key != keys[h]})
    column = [f"{header}={key}" for header, key in columns.items()]
    return done(go=url_for(".show", file=file_name(), kind=form["kind"], column=column, **asked))


@screen.get("/cards")
def cards() -> str:
    refuse_while_hidden()
    matching, job = _matching(), new_job()
    if not (deck := matching.deck):
        raise SheetforgeError(*matching.problems)
    drawn = web_backend.draw_cards(
        deck, web_backend.spots_of(deck)[:_CARDS_SHOWN], job, backs=False
    )
    return preview(drawn.document, captions=drawn.captions)


@screen.post("/pictures")
def pictures() -> Response:
    """Store each uploaded picture under the name that a cell gives it."""
    missing, home = _matching().missing_pictures(), PurePosixPath(file_name()).parent
    uploads = request.files.getlist("upload")
    contents = {(each.filename or "").casefold(): each.read() for each in uploads}
    found = {
        name: upload
        for name in missing
        if (upload := PurePosixPath(name).name.casefold()) in contents
    }
    for name, upload in found.items():
        web_backend.store_picture(desk().folder, str(home / name), contents[upload])
    unused = len(contents) - len(set(found.values()))
    left_out = f" No cell names the other {unused}." if unused else ""
    return done(f"Added {api.counted(len(found), 'picture')}.{left_out}")


@screen.post("/use")
def use() -> Response:
    matching, name, folder = _matching(), file_name(), desk().folder
    into = request.form.get("into") if matching.kind == "signups" else None
    if matching.kind == "signups" and not into:
        raise SheetforgeError("Sign-ups belong to an event. Start the event first.")
    if matching.deck:
        matching.deck.title = desk().contents.entry(name).title
    stem, copy = matching.file.path.stem, matching.copy(new_job())
    # An event may name only the files in its own folder.
    if into and not matching.file.path.is_relative_to(folder.path(into).parent):
        copy = copy or (matching.file.suffix, matching.file.content)
    if copy:
        name = folder.create(stem if matching.deck else f"{stem} matched", *copy, into or name)
    desk().contents.note_kind(name, matching.kind)
    if copy:
        desk().contents.note_kind(file_name(), matching.kind, copy=name)
    if into:
        _name_signups(into, name)
        return done(
            f"The sign-ups now come from {name}.",
            go=url_for("event.show", file=into, step="signups"),
        )
    section = "cards" if matching.deck else matching.kind
    says = f"This is {name}. The spreadsheet itself is as it was." if copy else ""
    return done(says, go=url_for(f"{section}.show", file=name))


def _name_signups(event: str, name: str) -> None:
    folder = desk().folder
    nearby = folder.path(name).relative_to(folder.path(event).parent).as_posix()
    change = web_backend.Change(("signups",), nearby)
    folder.change(
        event,
        None,
        lambda file: desk().files.open(web_backend.OpenEvent, file).changed(new_job(), change),
        "the change to the sign-ups",
    )


def _may_show(matching: web_backend.Matching, column: Any) -> bool:
    is_public = column.key and web_backend.is_public([column.key])
    return not preferences().hide_secrets or (is_public and matching.kind not in ("deck", "tokens"))


def _header_rows(matching: web_backend.Matching) -> dict[str, str]:
    """What may be chosen as the row of headers."""
    is_hidden = preferences().hide_secrets
    rows = {
        str(number): f"Row {number}" + ("" if is_hidden else f": {matching.glimpse(cells)}")
        for number, cells in matching.top[:_ROWS_OFFERED]
    }
    found = f" (row {matching.header_row})" if matching.header_row else ""
    return {"": "The likeliest" + found * (not matching.file.header_row), **rows, "none": "None"}


def _matching() -> web_backend.Matching:
    plain, asked = read_file(), request.args
    columns = dict(each.rpartition("=")[::2] for each in asked.getlist("column"))
    encoding = asked.get("encoding") if asked.get("encoding") in _ENCODINGS else None
    file = File(
        plain.path,
        plain.content,
        encoding=encoding,
        sheet=asked.get("sheet"),
        columns=columns,
        header_row=asked.get("header_row"),
    )
    guess = desk().contents.entry(file_name()).kind
    kind = asked.get("kind") or (guess if guess in _KINDS else "deck")
    return web_backend.match_columns(file, kind, new_job())
