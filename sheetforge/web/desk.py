"""What every screen works with: the folder, the preferences, and the file that is asked for."""

from typing import TypeVar

from flask import abort, current_app, g, request

from sheetforge import File, Job, Report, Workspace, api

T = TypeVar("T")


class Desk:
    """All that outlives a request."""

    def __init__(self, folder: api.KeepersFolder, workspace: Workspace) -> None:
        self.folder, self.workspace = folder, workspace
        self.contents = api.Contents(folder)
        self.stored = api.StoredPreferences(folder, workspace)
        self.parties = api.OpenParties(workspace)
        self.decks = api.OpenDecks()
        self.previews = api.Previews()
        self.tasks = api.Tasks()


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found


def preferences() -> api.Preferences:
    if "preferences" not in g:
        g.preferences = desk().stored.read()
    found: api.Preferences = g.preferences
    return found


def new_job() -> Job:
    """With the remembered paper and theme, and a report of its own."""
    return desk().stored.job(preferences(), Report())


def file_name() -> str:
    """Of the file that the request is about."""
    return request.args.get("file") or abort(404)


def open_file() -> File:
    """That file as it stands. A page that opens it gets its version, and an Undo."""
    if "file" not in g:
        if not desk().folder.path(file_name()).is_file():
            abort(404, f"There is no {file_name()} in the folder now.")
        g.file = desk().folder.read(file_name())
        g.version = api.version_of(g.file.content)
    found: File = g.file
    return found


def on_screen(model: T) -> T:
    """Without its secrets, if they are hidden. For previews, and never for downloads."""
    return api.concealed(model) if preferences().hide_secrets else model
