"""Saves what the page sends: a click, or the typing in one field."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from flask import Response, abort, g, jsonify, request

from sheetforge import File, Job, web_backend
from sheetforge.web.desk import Opened, desk, file_name, new_job, open_as, preferences
from sheetforge.web.replies import done


def save(edit: Callable[[File], bytes | None], says: str, *, any_version: bool = False) -> None:
    """Replace the request's file with what `edit` makes of it. `says` follows the word Undo."""

    def noted(file: File) -> bytes | None:
        g.replaced = web_backend.version_of(file.content)
        return edit(file)

    version = None if any_version else request.form.get("version", "")
    g.saved = desk().folder.change(file_name(), version, noted, says, request.form.get("run", ""))


def save_change(kind: type[web_backend.OpenFile], change: web_backend.Change, says: str) -> None:
    save(lambda file: open_as(kind, file).changed(new_job(), change), says)


def save_field(
    kind: type[Opened],
    changed: Callable[[Opened, Job, web_backend.Change], bytes] | None = None,
) -> Response:
    """Answer a field, or a button that makes one change.

    A button holds only for the version that was on screen. Typing says which value it has `seen`,
    and holds for as long as its item is there and still has that value.
    """
    (address, change), job, seen = _asked_change(), new_job(), request.form.get("seen")
    label, is_removal = request.form.get("label", "a value"), "removes" in request.form
    verb = "removing" if is_removal else "adding to" if change.do == "add" else "the change to"

    def edit(file: File) -> bytes:
        opened = open_as(kind, file)
        placed = change._replace(place=g.addresses.place(address), value=picture or change.value)
        content = (changed or kind.changed)(opened, job, placed)
        now = g.addresses.fingerprint(placed.place)
        # A save that is sent again, because its answer was lost, changes nothing.
        if seen not in (None, now) and content != file.content:
            abort(_conflict(opened, placed.place, now))
        if seen:
            open_as(kind, File(file.path, content))
            g.seen = g.addresses.fingerprint(placed.place)
        return content

    with uploaded_picture() as picture:
        save(edit, f"{verb} {label}", any_version=bool(seen))
    told = [note for note in job.report.notes if " still name" in note]
    told = [] if preferences().hide_secrets else told
    return done("\n".join([f"Removed {label}."] * is_removal + g.get("says", []) + told))


def _conflict(opened: web_backend.OpenFile, place: tuple[str | int, ...], seen: str) -> Response:
    value = opened.value_at(place)
    words = ", ".join(map(str, value)) if isinstance(value, list) else str(value or "")
    is_shown = web_backend.is_public(place) or not preferences().hide_secrets
    theirs = f"“{words}”" if words and is_shown else "something else" if words else "nothing"
    message = f"Not saved: the file was changed elsewhere. It has {theirs} here."
    reply = jsonify(problems=[{"beside": message, "whole": message}], seen=seen)
    reply.status_code = 409
    return reply


@contextmanager
def uploaded_picture() -> Iterator[str]:
    """Store the form's picture, if any, and give its name. An error removes it again."""
    if not request.files:
        yield ""
        return
    path = desk().folder.path(store_upload(beside=file_name()))
    try:
        yield path.name
    except BaseException:
        path.unlink()
        raise


def store_upload(beside: str | None = None) -> str:
    """Put the form's file into the folder, and give its name."""
    upload = request.files["upload"]
    name = web_backend.store_upload(desk().folder, upload.filename or "", upload.read(), beside)
    if name.endswith(".pdf"):
        desk().contents.note_kind(name, "party")
    return name


def _asked_change() -> tuple[list[Any], web_backend.Change]:
    """Read the request's change: its address, and the change itself with no place yet."""
    try:
        address, value = (json.loads(request.form.get(key, "null")) for key in ("place", "value"))
    except ValueError:
        abort(400)
    do: Any = request.form.get("do", "set")
    is_address = isinstance(address, list) and address and all(map(_is_step, address))
    if not (is_address and do in ("set", "add")):
        abort(400)
    return address, web_backend.Change((), value, do)


def _is_step(step: object) -> bool:
    return type(step) in (str, int) or (isinstance(step, list) and [*map(type, step)] == [str])
