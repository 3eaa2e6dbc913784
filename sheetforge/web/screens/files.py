"""What can be done to a file of any kind: add, copy, delete, undo, and mend as text."""

from io import BytesIO
from pathlib import PurePosixPath

from flask import Blueprint, Response, abort, render_template, request, send_file, url_for

from sheetforge import File, SheetforgeError, api, check, web_backend
from sheetforge.web.desk import copy_choices, desk, file_name, new_job, preferences, read_file
from sheetforge.web.navigation import address_of
from sheetforge.web.replies import done
from sheetforge.web.saving import save, store_upload
from sheetforge.web.screens.cards.asked import order_form

screen = Blueprint("files", __name__, url_prefix="/file")

_TEXTS = (".yaml", ".yml", ".json", ".csv", ".tsv")
# An SVG may hold a script. In an <img> none runs, and this stops it anywhere else.
_INERT = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"


@screen.post("/upload")
def upload() -> Response:
    name = store_upload()
    if api.is_spreadsheet(File(name)):
        return done(go=url_for("match.show", file=name))
    is_picture = name.endswith(web_backend.PICTURES)
    return done(f"Added {name} to the folder.", go=None if is_picture else address_of(name))


@screen.get("")
def download() -> Response:
    """The file itself, which also serves as the source of an <img>."""
    file = read_file()
    answer = send_file(BytesIO(file.content), as_attachment=True, download_name=file.path.name)
    answer.headers["Content-Security-Policy"] = _INERT
    return answer


@screen.post("/copy")
def copy() -> Response:
    file = read_file()
    name = desk().folder.create(f"{file.path.stem} copy", file.suffix, file.content, file_name())
    copy_choices(order_form(), order_form(file=name))
    copy_choices(f"kit {file_name()}", f"kit {name}")
    return done(f"This is the copy, {name}.", go=address_of(name))


@screen.post("/delete")
def delete() -> Response:
    save(lambda _: None, f"deleting {file_name()}")
    return done(f"Deleted {file_name()}.", go=url_for("home.index"))


@screen.post("/undo")
def undo() -> Response:
    step = desk().folder.undo(file_name(), request.form.get("version", ""))
    return done(f"Undid {step.says}.", go=None if step.version else address_of(step.name))


@screen.get("/text")
def text() -> str:
    """Show a file as text. Sign-ups name the event they go `into`, which shows their faults."""
    file, into = read_file(), request.args.get("into")
    is_text = file.suffix in _TEXTS
    return render_template(
        "text.html",
        text=file.text if is_text and not preferences().hide_secrets else None,
        is_text=is_text,
        into=into,
    )


@screen.get("/faults")
def faults() -> str:
    """List a file's faults. It is a request of its own, as it takes as long as printing does."""
    problems = []
    try:
        check(read_file(), job=new_job())
    except SheetforgeError as error:
        problems = error.problems
    return render_template("parts/faults.html", problems=problems[:30])


@screen.post("/text")
def save_text() -> Response:
    if PurePosixPath(file_name()).suffix.lower() not in _TEXTS:
        abort(400)
    typed = request.form["text"].replace("\r\n", "\n")

    def retyped(file: File) -> bytes:
        return file.with_text(typed.replace("\n", "\r\n" if "\r\n" in file.text else "\n")).content

    save(retyped, "the change to the text")
    return done("Saved.")
