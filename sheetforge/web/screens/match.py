"""A spreadsheet of any kind, uploaded or pasted, has its columns matched to our keys here.

What the Keeper has chosen so far is all in the address, so back and reload lose nothing.
"""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, Response, render_template, request, url_for

from sheetforge import File, Problem, SheetforgeError, api
from sheetforge.web.desk import desk, file_name, new_job, open_file
from sheetforge.web.navigation import address_of
from sheetforge.web.replies import done, preview, store_upload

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


@screen.post("/bring")
def bring() -> Response:
    kind, into = request.form.get("kind"), request.form.get("into") or None
    if "upload" in request.files:
        name = store_upload(beside=into)
    elif (pasted := request.form.get("pasted", "")).strip():
        title = request.form.get("name") or _UNNAMED.get(kind or "", "pasted")
        name = desk().folder.create(title, ".tsv", pasted.encode(), into)
    else:
        raise SheetforgeError(Problem("Copy some rows, and paste them here.", field="pasted"))
    if into or api.is_spreadsheet(File(name)):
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
        concealed=api.concealed,
    )


@screen.post("/choose")
def choose() -> Response:
    matching, form = _matching(), request.form
    asked: dict[str, Any] = {key: form.get(key) or None for key in ("sheet", "encoding", "into")}
    columns: Mapping[str, str] = {}
    if "headless" in form and not matching.is_headless:
        columns = {"1": matching.keys[0]}
    elif (form.get("kind"), asked["sheet"], asked["encoding"], "headless" in form) == (
        matching.kind,
        matching.file.sheet,
        matching.file.encoding,
        matching.is_headless,
    ):
        keys = {each.header: each.key or "" for each in matching.columns}
        typed = {header: form.get(f"key-{n}", keys[header]) for n, header in enumerate(keys, 1)}
        columns = matching.chosen({h: key for h, key in typed.items() if key != keys[h]})
    column = [f"{header}={key}" for header, key in columns.items()]
    return done(go=url_for(".show", file=file_name(), kind=form["kind"], column=column, **asked))


@screen.get("/cards")
def cards() -> str:
    matching, job = _matching(), new_job()
    if not (deck := matching.deck):
        raise SheetforgeError(*matching.problems)
    drawn = api.draw_cards(deck, api.spots_of(deck)[:_CARDS_SHOWN], job, backs=False)
    return preview(drawn.document, captions=drawn.captions)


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
    folder.change(
        event,
        api.version_of(folder.read(event).content),
        lambda file: api.changed_yaml(file, api.Change(("signups",), nearby)),
        "the change to the sign-ups",
    )


def _matching() -> api.Matching:
    plain, asked = open_file(), request.args
    columns = dict(each.rpartition("=")[::2] for each in asked.getlist("column"))
    encoding = asked.get("encoding") if asked.get("encoding") in _ENCODINGS else None
    file = File(
        plain.path, plain.content, encoding=encoding, sheet=asked.get("sheet"), columns=columns
    )
    guess = desk().contents.entry(file_name()).kind
    kind = asked.get("kind") or (guess if guess in _KINDS else "deck")
    return api.match_columns(file, kind, new_job())
