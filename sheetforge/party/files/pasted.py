"""Stat blocks in a text file or under a key. Their reader is imported only if there are any."""

from typing import TYPE_CHECKING

from sheetforge.core.errors import SheetforgeError
from sheetforge.core.fields import look_up
from sheetforge.core.report import Report
from sheetforge.core.source import Source
from sheetforge.formats.reading import File
from sheetforge.formats.tables.spreadsheet import tell_of_text
from sheetforge.games.stat_blocks import STAT_BLOCK

if TYPE_CHECKING:
    from sheetforge.games.notation import PastedBlock


def read_pasted_file(file: File, key: str, report: Report) -> "list[PastedBlock]":
    """A text file's stat blocks, or none for any other file. `key` is the list they will join."""
    if file.suffix != ".txt":
        return []
    from sheetforge.games.pasting import holds_stat_block, read_stat_blocks, tell_unread

    if not holds_stat_block(text := file.text):
        return []
    tell_of_text(file, report)
    try:
        blocks = read_stat_blocks(text)
    except SheetforgeError as error:
        raise file.error(str(error)) from error
    for index, block in enumerate(blocks):
        tell_unread(block, (key, index), Source(file.path, None), report)
    return blocks


def read_pasted_party(file: File, report: Report) -> Source | None:
    """A text file of stat blocks, as the same data that a party's YAML would give."""
    if not (blocks := read_pasted_file(file, "investigators", report)):
        return None
    from sheetforge.games.pasting import investigator_keys

    people = [investigator_keys(block, block.system) | {"system": block.system} for block in blocks]
    return Source(file.path, {"system": blocks[0].system, "investigators": people})


def system_pasted(entries: object) -> str | None:
    """The game of the first sound `stat_block` in a list of people, for a file that names none."""
    for entry in entries if isinstance(entries, list) else ():
        text = look_up(entry, STAT_BLOCK) if isinstance(entry, dict) else None
        if isinstance(text, str):
            from sheetforge.games.pasting import read_stat_blocks

            try:
                return read_stat_blocks(text)[0].system
            except SheetforgeError:
                continue
    return None
