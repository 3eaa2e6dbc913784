"""How books print a game's stat blocks: the labels, and the scanner that cuts a text at them.

Line breaks count for little, since a PDF breaks lines anywhere and some copy as one line.
"""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from sheetforge.core.long_text import capitalised
from sheetforge.games.creatures import is_nothing
from sheetforge.games.investigator import UP_TO_COMMA

# The key of text that has no label, and of a label whose text is only ever a note.
LOOSE, NOTES = "", "keeper_notes"
BULLET = "•"
# Labels of the words that every game has.
COMMON_SECTIONS = {
    "description|appearance": "look",
    "roleplaying hooks?|personality|traits|notes?": NOTES,
    "armou?r": "armor",
    "gear|equipment|possessions": "gear",
}

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b-\u200d\ud800-\udfff\ufeff\ufffe\uffff]")
_TIDYING = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"[^\S\n]+", " "),
        (r"\xad ?\n? ?", ""),
        (r"⁄", "/"),
        (r"[−–‑‐](?= ?\d)", "-"),
        # Markdown: rules and fences, emphasis, headings, the bars of a table, and bullets.
        (r"^ ?(?:[-|:=_* ]{3,}|```\w*) ?$", ""),
        (r"\*\*|__|^ ?(?:#{1,6}|>) ", ""),
        (r"^ ?\| ?([A-Za-z ]{3,20}?) ?\|(?=[^|\n]*\| ?$)", r"\1:"),
        (r" ?\| ?", " "),
        (r"^ ?(?:[-*] |[•·▪■●◦‣\uf0b7\uf0a7] ?)", f"{BULLET} "),
        (r"^ +| +$", ""),
        (r"(?<=[a-z])-\n(?=[a-z])", ""),
        (r"(?<=[+/])\n", " "),
    )
]
_TITLE = re.compile(r"(?![a-z•(])[^:%,\n]{2,60}(?:,[^:%\n]{1,90})?(?<![.;,])")
_COLUMN_HEADS = re.compile(r"(?i)(?:(?:char\.?|characteristics?|averages?|rolls?|stats?) ?:? ?)+$")
_AGE = re.compile(r"(?i)\(?\b(?:aged?:? (\d{1,3})|(\d{1,3})(?: years old|(?=\)?(?:,|$))))\)?")
_STATED = re.compile(r"(?i)(name|age|occupation|role): ?(.+)")
# A blank line, a full stop at a line's end, or a line with a bullet, a label or an attack's chance.
_NEW_PARAGRAPH = re.compile(r"\n\n|(?<=\.)\n|\n(?=•|[A-Z.\d][\w’'/() -]{1,30}(?::| \d+ ?%))")
_LONGEST_NAME = 80
_BETWEEN = " \n,;.•"


class Part(NamedTuple):
    """A figure or a section: its `key`, its `label` as printed, and its text."""

    key: str
    label: str
    text: str


@dataclass
class PastedBlock:
    """One stat block, as read. `keys` are those of a scenario's creature or NPC in `system`.

    `unread` is the text that was not understood. It is in the keys' `keeper_notes` too.
    """

    system: str
    keys: dict[str, Any] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)

    def keep(self, text: str) -> None:
        """Keep as a note what is not understood."""
        if any(char.isalnum() for char in text):
            self.unread.append(one_line(text).lstrip(_BETWEEN))
            self.note(self.unread[-1])

    def note(self, text: str) -> None:
        self.keys[NOTES] = "\n\n".join(filter(None, (self.keys.get(NOTES), text)))

    def put(self, key: str, value: str, printed: str, within: str | None = None) -> None:
        """Set a key, or a name in the map `within`. A second, other value is kept as printed."""
        home = self.keys.setdefault(within, {}) if within else self.keys
        if home.setdefault(key, value) != value:
            self.keep(printed)

    def add(self, key: str, *items: object) -> None:
        if items:
            self.keys.setdefault(key, []).extend(items)


class Notation(ABC):
    """How one game's books print a stat block, and the scanner that reads it.

    `scores` and `figures` map a label's pattern to its key, and to the pattern of its value.

    Three scores in a row begin a block. `sections` map a label to a key, and run to the next
    label. `headings` are those that books also print with no colon.
    """

    systems: tuple[str, ...]
    scores: Mapping[str, tuple[str, str]]
    figures: Mapping[str, tuple[str, str]]
    sections: Mapping[str, str]
    headings: str

    @abstractmethod
    def take(self, part: Part, block: PastedBlock) -> bool:
        """Put a figure or a section among the block's keys, or say that it is not known here."""

    def finish(self, block: PastedBlock, text: str) -> None:  # noqa: B027
        """Settle what takes the whole block to tell, such as its edition."""

    def starts(self, text: str) -> list[int]:
        """Where the scores of each block begin."""
        found: list[int] = []
        seen: set[str] = set()
        for run in self._runs.finditer(text):
            labels = self._labels.finditer(text, run.start(), run.end())
            scores = [(each.start(), self._keys[each.lastgroup or ""]) for each in labels]
            for index, (at, name) in enumerate(scores):
                is_new = not found or name in seen
                if is_new and len({key for _, key in scores[index : index + 3]}) == 3:
                    found.append(at)
                    seen = set()
                seen.add(name)
        return found

    def blocks(self, text: str) -> Iterator[PastedBlock]:
        """Each block of a tidied text."""
        starts = self.starts(text)
        heading = text[: starts[0]] if starts else ""
        for start, end in zip(starts, [*starts[1:], None], strict=False):
            body, next_heading = _before_title(text[start:end]) if end else (text[start:], "")
            yield self.block(heading, body)
            heading = next_heading

    def block(self, heading: str, body: str) -> PastedBlock:
        block = PastedBlock(self.systems[0])
        parts = list(self.parts(heading))
        if parts and parts[0].key == LOOSE:
            _read_heading(parts.pop(0).text, block)
        for part in (*parts, *self.parts(body)):
            if not self.take(part, block):
                rest = _take_words(part, block)
                if not self.take(Part(LOOSE, "", rest), block):
                    block.keep(rest)
        self.finish(block, body)
        return block

    def parts(self, text: str) -> Iterator[Part]:
        """The text, cut at each label. What has none is LOOSE."""
        key, label, at, follows_figure = LOOSE, "", 0, True
        for found in self._labels.finditer(text):
            name = found.lastgroup or ""
            is_figure = name.startswith("f")
            if is_figure and not self._stands_out(found, at if follows_figure else None):
                continue
            if (section := text[at : found.start()]).strip(_BETWEEN):
                yield Part(key, label, section.strip())
            key, label, at, follows_figure = LOOSE, "", found.end(), is_figure
            if is_figure:
                yield Part(self._keys[name], found[f"label_{name}"], one_line(found[f"of_{name}"]))
            else:
                key, label = self._keys[name], one_line(found[f"label_{name}"])
        if text[at:].strip(_BETWEEN):
            yield Part(key, label, text[at:].strip())

    def _stands_out(self, figure: re.Match[str], last_end: int | None) -> bool:
        """Whether it is one of the block's own, and not a mention such as `costs POW 5`."""
        text, start = figure.string, figure.start()
        line = text[max(start - 3, 0) : start].removesuffix(f"{BULLET} ")
        is_first = line.endswith("\n") and not figure[0].islower()
        is_next = last_end is not None and not text[last_end:start].strip(_BETWEEN)
        return is_first or is_next or ":" in figure[0] or bool(self._runs.match(text, start))

    @cached_property
    def _keys(self) -> dict[str, str]:
        figures = {**self.scores, **self.figures}.values()
        keys = {f"f{n}": key for n, (key, _) in enumerate(figures)}
        return keys | {f"s{n}": key for n, key in enumerate(self.sections.values())}

    @cached_property
    def _runs(self) -> re.Pattern[str]:
        any_score = "|".join(rf"(?:{k})\s?[:=]?\s?(?:{v})" for k, (_, v) in self.scores.items())
        return re.compile(rf"(?i)(?:\b(?:{any_score})[\s,;•]{{0,5}}){{3,}}")

    @cached_property
    def _labels(self) -> re.Pattern[str]:
        def spaced(label: str) -> str:
            return label.replace(" ", r"\s")

        figures = (
            rf"(?P<f{n}>\b(?P<label_f{n}>{spaced(label)})\s?[:=]?\s?(?P<of_f{n}>{value}))"
            for n, (label, (_, value)) in enumerate({**self.scores, **self.figures}.items())
        )
        # Within a line, a label has a capital. A heading stands alone, or before a capital.
        opens = r"(?:^|(?<![\w(])(?-i:(?=[A-Z#])))"
        colon = r"(?:\s\([^()\n]{1,30}\))? ?:"
        before_capital = rf"\b(?<![,:] )(?=(?-i:(?:{self.headings})\s[A-Z.(]))"
        sections = (
            rf"(?P<s{n}>(?:{opens}(?=(?:{label}){colon})|^(?=(?:{label})$)|{before_capital})"
            rf"(?P<label_s{n}>{label})\b(?:{colon})?)"
            for n, label in enumerate(map(spaced, self.sections))
        )
        return re.compile(rf"(?im)(?<!\w)(?=[a-z#])(?:{'|'.join((*figures, *sections))})")


def tidied(text: str) -> str:
    """Remove the ligatures, hyphens, bullets and Markdown that come along with a copied text."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", "\n".join(text.splitlines())))
    for pattern, replacement in _TIDYING:
        text = pattern.sub(replacement, text)
    return text


def one_line(text: str) -> str:
    return " ".join(text.split())


def first_paragraph(text: str) -> tuple[str, str]:
    """Split a label's text into its first paragraph, on one line, and the rest."""
    first, *rest = _NEW_PARAGRAPH.split(text, maxsplit=1)
    return one_line(first).strip(" ,;•").removesuffix("."), "".join(rest)


def listed_items(text: str) -> list[str]:
    """The items of a list that commas or bullets divide. `none` is no item."""
    parts = UP_TO_COMMA.findall(one_line(text).replace(BULLET, ","))
    return [item for part in parts if (item := part.strip()) and not is_nothing(item)]


def entries(text: str) -> list[str]:
    """The entries of a list in which each starts with a bullet or `Name:`, and may wrap."""
    parts = re.split(r"•|\n\n|\n(?=[A-Z][\w’'+/() -]{1,40}:)", text)
    lines = (one_line(part) for part in parts)
    return [line for line in lines if line and not is_nothing(line.rstrip("."))]


def _before_title(text: str) -> tuple[str, str]:
    """A block's own text, and the heading of the next block, with which it ends."""
    lines = text.split("\n")
    titles = [
        n
        for n, line in enumerate(lines)
        if n and (_TITLE.fullmatch(line) or line.lower().startswith("name:"))
        if not _COLUMN_HEADS.match(line) and not re.search(r"\b[A-Z]{2,3} \d+ |\bd\d", line)
    ]
    # Nothing that is above the block's last figure can head the next.
    ends = [n for n, line in enumerate(lines) if re.search(r"\d ?%|\b[dD]\d|\dD\d", line)]
    titles = [n for n in titles if n > max(ends, default=0)]
    at = next((n for n in titles if not lines[n - 1]), titles[-1] if titles else len(lines))
    return "\n".join(lines[:at]), "\n".join(lines[at:])


def _read_heading(text: str, block: PastedBlock) -> None:
    """Read a heading such as `Edna Prewitt, age 41, clerk`, and any lines under it."""
    others: list[str] = []
    for line in text.split("\n"):
        line = _COLUMN_HEADS.sub("", line).strip(" •")
        if not any(char.isalnum() for char in line):
            continue
        if stated := _STATED.fullmatch(line):
            key = stated[1].lower().replace("occupation", "role")
            if key != "age" or re.fullmatch(r"[1-9][0-9]{0,2}", stated[2]):
                block.put(key, stated[2], line)
                continue
        if "name" in block.keys or others or not _read_title(line, block):
            others.append(line)
    block.keep(" ".join(others))


def _read_title(line: str, block: PastedBlock) -> bool:
    name, *about = re.split(r", ?| [—–-] | (?=\((?:[Aa]ged? )?\d+\))", line, maxsplit=1)
    if len(name) > _LONGEST_NAME or not name.strip():
        return False
    block.keys["name"] = name.title().replace("'S", "'s") if name.isupper() else name
    role = "".join(about)
    if (age := _AGE.search(role)) and (years := int(age[1] or age[2])):
        block.keys["age"] = str(years)
        role = role[: age.start()] + role[age.end() :]
    if role := role.strip(" ,;."):
        block.keys["role"] = capitalised(role)
    return True


def _take_words(part: Part, block: PastedBlock) -> str:
    """Take a section that means the same in every game. Returns the text that is left over."""
    text, rest = first_paragraph(part.text)
    match part.key:
        case "keeper_notes":
            block.note(f"{part.label.capitalize()}: {one_line(part.text)}")
            return ""
        case "powers":
            block.add(part.key, *entries(part.text))
            return ""
        case "look":
            block.put(part.key, one_line(part.text), f"{part.label}: {part.text}")
            return ""
        case "gear" | "spells" | "talents":
            if "," not in part.text:
                # A list with no commas has an item on each line.
                text, rest = first_paragraph(re.sub(r"(?<=\w)\n(?=[A-Z])", ", ", part.text))
            block.add(part.key, *listed_items(text))
        case "armor" | "sanity_loss":
            if text and not is_nothing(text):
                block.put(part.key, text, f"{part.label}: {text}")
        case _:
            return f"{part.label}: {part.text}" if part.label else part.text
    return rest
