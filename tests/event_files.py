"""Writes event files, and reads back what `con` made of them."""

from pathlib import Path

import yaml


def write_event(*tables, path="event.yaml", **header):
    data = {"event": "Harbor Con", **header, "tables": list(tables)}
    Path(path).write_text(yaml.safe_dump(data, allow_unicode=True, sort_keys=False), "utf-8")
    return path


def dark(name, **settings):
    """The table that is quickest to print."""
    return {"name": name, "system": "dark", "players": 2, **settings}


def people(folder, file="party.yaml"):
    return yaml.safe_load(Path(folder, file).read_text("utf-8"))["investigators"]


def snapshot(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}
