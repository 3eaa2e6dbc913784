"""Writes event files, and reads back what `con` made of them."""

from pathlib import Path

import yaml

from sheetforge import File, Report
from sheetforge.catalogue import Catalogue
from sheetforge.core.writing import folders_made_for, write_files
from sheetforge.event.files import read_event
from sheetforge.event.output import Shelf
from sheetforge.event.parties import seat_event


def write_event(*tables, path="event.yaml", **header):
    data = {"event": "Harbor Con", **header, "tables": list(tables)}
    Path(path).write_text(yaml.safe_dump(data, allow_unicode=True, sort_keys=False), "utf-8")
    return path


def dark(name, **settings):
    """The table that is quickest to print."""
    return {"name": name, "system": "dark", "players": 2, **settings}


def people(folder, file="party.yaml"):
    return yaml.safe_load(Path(folder, file).read_text("utf-8"))["investigators"]


def seat_and_save(event, root="kits", report=None):
    """A build's parties, by their tables' labels. Their files are written, and no page is drawn."""
    report = report or Report()
    event = read_event(File.of(event), report)
    shelf = Shelf(Path(root), event.entries)
    seated = dict(seat_event(event, report, Catalogue(), shelf.root, shelf.folders))
    event.source.raise_faults()
    for each in seated.values():
        writes = each.writes([other.merge for other in seated.values()])
        with folders_made_for(writes.files):
            write_files(writes.files, writes.outdated)
    return {entry.table.label: each.party for entry, each in seated.items()}


def edit_by_hand(path, change):
    """As a program would that knows only YAML. `change` is given the file's data."""
    data = yaml.safe_load(Path(path).read_text("utf-8"))
    change(data)
    Path(path).write_text(yaml.safe_dump(data, allow_unicode=True, sort_keys=False), "utf-8")


def snapshot(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}
