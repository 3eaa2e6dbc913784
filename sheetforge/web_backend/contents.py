"""Lists the parties, decks, scenarios and events in a folder."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from sheetforge.api.checking import guess_kind
from sheetforge.core.errors import SheetforgeError, counted
from sheetforge.core.fields import look_up
from sheetforge.core.inputs import Stamp, stamp
from sheetforge.core.long_text import abridged, capitalised, dotted
from sheetforge.core.resources import is_inside
from sheetforge.formats.reading import File
from sheetforge.formats.tables.spreadsheet import is_spreadsheet
from sheetforge.formats.yaml.reading import read_yaml
from sheetforge.games import DEFAULT_SYSTEM
from sheetforge.web_backend.folder import KeepersFolder
from sheetforge.web_backend.forms import game_titles

DOCUMENTS = (".yaml", ".yml", ".json", ".csv", ".tsv", ".xlsx", ".ods", ".pdf")

_MOST_FILES = 500
_BROUGHT = "brought"
_TITLES = ("heading", "title", "event", "scenario")
_COUNTED = ("investigators", "cards", "tokens", "tables", "roles", "handouts")


class Listed(NamedTuple):
    """A file, as lists show it, with a few words `about` it.

    `kind` is one that `check` knows, "signups", "unreadable" or "other". `signups` is the name of
    an event's sign-up sheet.
    """

    name: str
    kind: str
    title: str
    about: str
    modified: float
    signups: str = ""


class Contents:
    """The list of a folder's files. A file is read again only when it changes."""

    def __init__(self, folder: KeepersFolder) -> None:
        self._folder = folder
        self._entry = lru_cache(2 * _MOST_FILES)(self._read)

    def entries(self, *kinds: str) -> list[Listed]:
        """The files of these kinds, or of any, in the folder and one level down, latest first.

        An event's kits lie deeper. Its sign-ups are left out, and so is a file that has a copy.
        """
        brought = self._folder.recall(_BROUGHT)
        found = [self._listed(path, brought) for path in islice(self._documents(), _MOST_FILES)]
        names = {each.name for each in found}
        apart = {each.signups for each in found}
        apart |= {name for name, note in brought.items() if note.get("copy") in names}
        wanted = [e for e in found if e.name not in apart and (not kinds or e.kind in kinds)]
        return sorted(wanted, key=lambda each: -each.modified)

    def entry(self, name: str) -> Listed:
        return self._listed(self._folder.path(name), self._folder.recall(_BROUGHT))

    def note_kind(self, name: str, kind: str, copy: str | None = None) -> None:
        """Remember what the Keeper said a file holds, and any `copy` that takes its place."""
        self._folder.remember(_BROUGHT, name, {"kind": kind, "copy": copy})

    def _listed(self, path: Path, brought: dict[str, Any]) -> Listed:
        entry = self._entry(path, stamp(path))
        return entry._replace(kind=brought.get(entry.name, {}).get("kind") or entry.kind)

    def title_of(self, name: str) -> str:
        """A title made from a file's name, for a file that states none."""
        words = Path(name).stem.replace("-", " ").replace("_", " ")
        return capitalised(words)

    def _documents(self) -> Iterator[Path]:
        root = self._folder.root
        for folder, inner, names in os.walk(root):
            inner[:] = sorted(n for n in inner if Path(folder) == root and n[0] != ".")
            for path in (Path(folder, name) for name in sorted(names) if name[0] not in ".~"):
                is_ours = path.suffix.lower() in DOCUMENTS and str(path).isprintable()
                if is_ours and is_inside(path, root) and path.is_file():
                    yield path

    def _read(self, path: Path, when: Stamp) -> Listed:
        name = self._folder.name(path)
        kind = "other" if path.suffix.lower() == ".pdf" else "unreadable"
        entry = Listed(name, kind, self.title_of(name), "", when.modified / 1e9)
        with suppress(SheetforgeError):
            entry = _described(File(path), entry)
        return entry


def _described(file: File, entry: Listed) -> Listed:
    if file.suffix == ".pdf":
        return entry._replace(
            kind="party" if b"/AcroForm" in file.content else "other", about="PDF"
        )
    kind = guess_kind(file, DEFAULT_SYSTEM)
    if is_spreadsheet(file):
        return entry._replace(kind=kind, about="Spreadsheet")
    data = read_yaml(file).data
    keys: dict[str, Any] = data if isinstance(data, dict) else {}
    if kind == "party" and not any(look_up(keys, key) for key in ("investigators", "investigator")):
        return entry._replace(kind="other")
    titles = (title for key in _TITLES if isinstance(title := look_up(keys, key), str))
    counts = [
        counted(len(items), key[:-1])
        for key in _COUNTED
        if isinstance(items := look_up(keys, key), list)
    ]
    game = look_up(game_titles(), str(look_up(keys, "system")))
    signups = look_up(keys, "signups") if kind == "event" else None
    return entry._replace(
        kind=kind,
        title=abridged(next(titles, "") or _sole_name(keys)) or entry.title,
        about=dotted(*counts[:2], game),
        signups=str(PurePosixPath(entry.name).parent / str(signups)) if signups else "",
    )


def _sole_name(keys: dict[str, Any]) -> str:
    """The name of a party's investigator, if it has only one."""
    match look_up(keys, "investigators"):
        case [dict(person)] if isinstance(name := look_up(person, "name"), str):
            return name
    return ""
