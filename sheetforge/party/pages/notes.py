"""Reads the Keeper's notes as headings, paragraphs, lists and timelines, for a template to set."""

import re
from typing import NamedTuple

from markupsafe import Markup

from sheetforge.core.long_text import passages
from sheetforge.press.text.emphasis import as_html, emphasised

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_CLOCK = r"\d{1,2}[:.]\d\d(?: ?[ap]\.?m\b\.?)?|\d{1,2} ?[ap]\.?m\b\.?"
_WHEN = (
    rf"(?:{_CLOCK}|(?:{_DAY} {_MONTH}|{_MONTH} {_DAY}|{_MONTH}(?= \d))(?:,? \d{{4}})?"
    r"|\d{4}(?:-\d\d-\d\d)?|(?:day|night|hour|week) \d{1,3}"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day|dawn|noon|dusk|midnight)"
)
# Each finds a line's mark and its text. The first that matches gives the line's kind.
# They are slow to compile, and most parties have no notes.
_KINDS = {
    "heading": r"()#{1,6} +(.+)",
    "event": rf"(?i)(?:[-*•] +)?({_WHEN}(?:,? {_WHEN})?)(?::| [-–—]|—|\t|  ) *(\S.*)",
    "item": r"([-*•]|\d{1,3}[.)]) +(.+)",
}
_CLOCK_FIRST = r"(\d{1,2}:\d\d) ([A-Z].*)"
# Words in capitals that open a paragraph, as in `THE TRUTH. It is alive.`
_RUN_IN = re.compile(r"[A-Z][A-Z’', -]{2,60}[A-Z](?:[.:]|(?= \())")
_SENTENCE_END = re.compile(r"[.!?:][”’\"')*]*$")
# A line this long that stops in mid-sentence was wrapped in an editor.
_WRAPPED = 60


class Block(NamedTuple):
    """One paragraph or line of the Keeper's notes.

    `kind` is heading, event, item or prose. `mark` is an item's bullet or an event's time.
    """

    kind: str
    mark: str
    text: str
    is_inner: bool = False
    has_gap: bool = False

    @property
    def html(self) -> list[Markup]:
        """The text with its emphasis, in pieces that are quick to lay out."""
        opening = _RUN_IN.match(self.text) if self.kind != "heading" else None
        text = f"**{opening[0]}**{self.text[opening.end() :]}" if opening else self.text
        return [Markup(as_html(emphasised(piece))) for piece in passages(text)]


def note_blocks(notes: str | None) -> list[Block]:
    """A block for each line, except that a line which runs on is joined to the one before."""
    blocks: list[Block] = []
    before = ""
    for line in (notes or "").split("\n"):
        if text := line.strip():
            block = _block(text)._replace(is_inner=line[0].isspace(), has_gap=not before)
            is_wrapped = len(before) >= _WRAPPED and not _SENTENCE_END.search(before)
            is_hanging = before and block.is_inner and blocks[-1].mark
            if block.kind == "prose" and (is_wrapped or is_hanging):
                blocks[-1] = blocks[-1]._replace(text=f"{blocks[-1].text} {text}")
            else:
                blocks.append(block)
        before = text
    return blocks


def _block(line: str) -> Block:
    for kind, pattern in (*_KINDS.items(), ("event", _CLOCK_FIRST)):
        if found := re.fullmatch(pattern, line):
            return Block(kind, "•" if found[1] in ("-", "*") else found[1], found[2])
    return Block("prose", "", line)
