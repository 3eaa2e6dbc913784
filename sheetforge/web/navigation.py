"""The parts of the page, and which of them opens each kind of file."""

import time
from typing import NamedTuple

from flask import url_for

from sheetforge import api
from sheetforge.web.desk import desk


class Section(NamedTuple):
    """A part of the page. The blueprint `name` has an `index`, and a `show` for these `kinds`."""

    name: str
    title: str
    kinds: tuple[str, ...]
    about: str


SECTIONS = (
    Section("party", "Parties", ("party",), "Investigators with stories, ties and a roster."),
    Section("cards", "Cards", ("deck", "tokens"), "Spells, insanity, chips, or your own deck."),
    Section(
        "scenario", "Scenarios", ("scenario", "handouts"), "An adventure’s roles and handouts."
    ),
    Section("event", "Events", ("event",), "A kit for every table of a convention."),
    Section("printing", "Printing", (), "Paper, rules pages and blank sheets."),
)
_SPANS = (("day", 86_400), ("hour", 3_600), ("minute", 60))


def address_of(name: str) -> str:
    """The URL of a file's screen. A file that cannot be read is shown as text, to be mended."""
    kind = desk().contents.entry(name).kind
    shows = (f"{each.name}.show" for each in SECTIONS if kind in each.kinds)
    return url_for(next(shows, "files.text"), file=name)


def ago(moment: float) -> str:
    passed = time.time() - moment
    spans = (api.counted(int(passed // size), unit) for unit, size in _SPANS if passed >= size)
    return f"{span} ago" if (span := next(spans, "")) else "just now"
