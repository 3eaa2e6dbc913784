"""The first screen, and what every screen draws on: pictures of pages, typefaces and tasks."""

from io import BytesIO

from flask import Blueprint, Response, abort, render_template, request, send_file

from sheetforge import web_backend
from sheetforge.web.desk import desk, preferences, remember_choices
from sheetforge.web.replies import LASTING, done

screen = Blueprint("home", __name__)


@screen.get("/")
def index() -> str:
    return render_template(
        "home.html", entries=desk().contents.entries(), deleted=desk().folder.deleted()
    )


@screen.post("/preferences")
def prefer() -> Response:
    """Remember whichever of the preferences the form holds."""
    keys = web_backend.Preferences.known_keys()
    desk().stored.change({key: value for key, value in request.form.items() if key in keys})
    return done()


@screen.post("/choices")
def choose() -> Response:
    remember_choices()
    return done()


@screen.get("/secrets")
def secrets() -> str:
    return "hidden" if preferences().hide_secrets else "shown"


@screen.get("/page/<key>/<int:number>.png")
def page(key: str, number: int) -> Response:
    png = desk().previews.png(key, number, request.args.get("width", 800, type=int)) or abort(404)
    return Response(png, mimetype="image/png", headers=LASTING)


@screen.get("/static/fonts/<style>.ttf")
def typeface(style: str) -> Response:
    path = web_backend.typeface_files().get(style) or abort(404)
    return Response(path.read_bytes(), mimetype="font/ttf", headers=LASTING)


@screen.get("/tasks")
def tasks() -> str:
    return render_template("parts/tasks.html")


@screen.post("/tasks/<int:number>/close")
def close_task(number: int) -> Response:
    """Cancel a task that is running, or put away one that has ended."""
    task = desk().tasks.get(number)
    if task and task.state == "running":
        task.cancel()
    else:
        desk().tasks.forget(number)
    return done()


@screen.get("/tasks/<int:number>/file")
def task_file(number: int) -> Response:
    task = desk().tasks.get(number)
    if not task or not task.outcome.filename:
        abort(404, "That download is no longer kept. Ask for it again.")
    task.is_handed_over = True
    name = "".join(filter(str.isprintable, task.outcome.filename))
    return send_file(BytesIO(task.outcome.content), as_attachment=True, download_name=name)
