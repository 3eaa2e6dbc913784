"""What every screen works with: the folder, the preferences, and the file that is asked for."""

from typing import TypeVar

from flask import abort, current_app, g, request

from sheetforge import File, Job, Party, Report, Workspace, web_backend

Opened = TypeVar("Opened", bound=web_backend.OpenFile)
Choices = dict[str, list[str]]


class Desk:
    """The server's state, which all requests share."""

    def __init__(self, folder: web_backend.KeepersFolder, workspace: Workspace) -> None:
        self.folder, self.workspace = folder, workspace
        self.contents = web_backend.Contents(folder)
        self.stored = web_backend.StoredPreferences(folder, workspace)
        self.files = web_backend.OpenFiles(workspace)
        self.item_names = web_backend.ItemNames()
        self.previews = web_backend.Previews()
        self.tasks = web_backend.Tasks()


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found


def preferences() -> web_backend.Preferences:
    if "preferences" not in g:
        g.preferences = desk().stored.read()
    found: web_backend.Preferences = g.preferences
    return found


def new_job() -> Job:
    """A job with the remembered paper and theme, and a report of its own."""
    return desk().stored.job(preferences(), Report())


def file_name() -> str:
    """The name of the file that the request is about."""
    return request.args.get("file") or abort(404)


def read_file() -> File:
    """Read the request's file. A page that does so gets the file's version and an Undo button."""
    if "file" not in g:
        if not desk().folder.path(file_name()).is_file():
            abort(404, f"There is no {file_name()} in the folder now.")
        g.file = desk().folder.read(file_name())
        g.version = web_backend.version_of(g.file.content)
    found: File = g.file
    return found


def open_as(kind: type[Opened], file: File | None = None) -> Opened:
    """Open the request's file, or the one given. Fields and messages then refer to it."""
    opened = desk().files.open(kind, file or read_file())
    g.opened, g.addresses = opened, web_backend.Addresses(opened, desk().item_names)
    return opened


def open_as_seen(kind: type[Opened]) -> Opened:
    """Open the request's file, or refuse if it has changed since the page was shown."""
    web_backend.refuse_other_version(read_file().content, request.form.get("version", ""))
    return open_as(kind)


def on_screen(party: Party) -> Party:
    """The party as a preview shows it: without its secrets, if they are hidden."""
    return web_backend.concealed(party) if preferences().hide_secrets else party


def remembered(form: str) -> Choices:
    """What was last chosen in a form. It is empty until the form is first changed."""
    found: Choices = desk().folder.recall("choices").get(form, {})
    return found


def remember_choices() -> None:
    """Store the choices of the form that the request carries, which names itself as `form`."""
    chosen = request.form.to_dict(flat=False)
    chosen.pop("version", None)
    if (form := request.form.get("form")) and chosen != remembered(form):
        desk().folder.remember("choices", form, chosen)


def copy_choices(form: str, to: str) -> None:
    """Remember one form's choices for another, so that a copy downloads as its original does."""
    if chosen := remembered(form):
        desk().folder.remember("choices", to, chosen | {"form": [to]})


def choices(form: str) -> Choices:
    """The request's values. Where it does not carry the whole form, the rest are as remembered."""
    asked = request.values.to_dict(flat=False)
    remember_choices()
    return asked if "form" in asked else remembered(form) | asked
