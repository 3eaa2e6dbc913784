"""A party in, its file out."""

import json
import os
from os import PathLike
from pathlib import Path
from typing import Any

import yaml

from sheetforge.core.errors import Problem, SheetforgeError
from sheetforge.core.folders import is_inside
from sheetforge.core.investigator import SETTINGS, Investigator, Party
from sheetforge.core.writing import refuse_existing, write_files
from sheetforge.files.party_formats import is_json, is_pdf
from sheetforge.files.reading import read_bytes
from sheetforge.files.spreadsheet import is_spreadsheet
from sheetforge.press.cache import digest

_STORY_KEYS = ("look", "drive", "backstory", "secret", "ties", "notes")
_LONGEST_INLINE = 90


def save_party(party: Party, path: str | PathLike[str], *, force: bool = False) -> None:
    """Write a party file, whole or not at all. An existing one is replaced only with `force`."""
    if not force:
        refuse_existing(Path(path))
    write_files(party_files(party, Path(path)))


def party_files(party: Party, path: Path) -> dict[Path, bytes]:
    """The party file's content, and a copy of each portrait that lies outside its folder."""
    if is_pdf(path):
        message = "a party is saved as .yaml, .json, .csv or .xlsx. For pages, use --pdf."
        raise SheetforgeError(Problem(message, str(path)))
    folder = path.resolve().parent
    files = {}
    moved = party.model_copy(update={"investigators": []})
    for person in party.investigators:
        if loose := _loose_portrait(person.portrait, folder):
            content, suffix = loose
            copy = folder / f"portrait-{digest(content)[:12]}{suffix}"
            files[copy] = content
            person = person.model_copy(update={"portrait": copy})
        moved.investigators.append(person)
    data = party_data(moved, folder)
    if is_spreadsheet(path):
        from sheetforge.files.party_sheet_writer import party_sheet

        return {path: party_sheet(data, path), **files}
    if is_json(path):
        return {path: json.dumps(data, indent=2, ensure_ascii=False).encode() + b"\n", **files}
    return {path: to_yaml(data).encode(), **files}


def _loose_portrait(portrait: Path | bytes | None, folder: Path) -> tuple[bytes, str] | None:
    """The content and suffix of one that has no file in `folder`."""
    if isinstance(portrait, bytes):
        from sheetforge.core.images import opened_image

        with opened_image(portrait) as image:
            return portrait, f".{image.format}".lower()
    if portrait and not is_inside(portrait, folder):
        return read_bytes(portrait), portrait.suffix
    return None


def party_data(party: Party, folder: Path) -> dict[str, Any]:
    """Plain data, as a file in `folder` holds it."""
    header = party.model_dump(mode="json", exclude_defaults=True, exclude={"investigators"})
    people = [investigator_data(person, party, folder) for person in party.investigators]
    return {"format": party.format, "system": party.system, **header, "investigators": people}


def investigator_data(person: Investigator, party: Party, folder: Path) -> dict[str, Any]:
    written = person.model_dump(mode="json", exclude_defaults=True, exclude=set(SETTINGS))
    if isinstance(person.portrait, Path):
        written["portrait"] = Path(os.path.relpath(person.portrait.resolve(), folder)).as_posix()
    own = {key: getattr(person, key) for key in SETTINGS}
    settings = {key: value for key, value in own.items() if value != getattr(party, key)}
    story = {key: written.pop(key) for key in _STORY_KEYS if key in written}
    return {"id": person.id, **settings, **written, **story}


def to_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


class _Dumper(yaml.CSafeDumper):
    """Writes as a person would: short lists and maps on one line, and no anchors."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_sequence(self, tag: str, sequence: Any, flow_style: bool | None = None) -> Any:
        return super().represent_sequence(tag, sequence, _is_short(sequence))

    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> Any:
        is_short = "id" not in mapping and _is_short(mapping.values())
        return super().represent_mapping(tag, mapping, is_short)


def _is_short(items: Any) -> bool:
    are_plain = not any(isinstance(item, list | dict) for item in items)
    return are_plain and sum(len(str(item)) + 2 for item in items) <= _LONGEST_INLINE
