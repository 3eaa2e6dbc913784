"""Long text: shortened to a caption, or cut into passages that lay out quickly."""

import re


def abridged(text: str, most: int = 60, *, at_word: bool = False) -> str:
    """Cut a text short, as for a running title whose whole text stands elsewhere."""
    line = " ".join(text.split())
    if len(line) <= most:
        return line
    words = line[:most].rpartition(" ")[0].rstrip(",;:.") if at_word else ""
    return (words if len(words) > most / 2 else line[: most - 1]) + "…"


def short_label(label: str, most: int) -> str:
    """Cut in the middle, since a table's number is at the end."""
    return label if len(label) <= most else f"{label[: most - 9]}…{label[-8:]}"


def capitalised(text: str) -> str:
    """With a capital first letter. Unlike `str.capitalize`, it leaves the others alone."""
    return text[:1].upper() + text[1:]


def dotted(*parts: str | None) -> str:
    """The parts that are not empty, with a dot between them."""
    return " · ".join(filter(None, parts))


_LINES = re.compile(r"(?:.*\n){0,99}.*\n?")
# At a line's end if there is one, else between words, else anywhere.
_CHARACTERS = re.compile(r".{1,4000}(?:\n|\Z)|.{1,4000} |.{1,4000}", re.DOTALL)


def passages(text: str) -> list[str]:
    """Pieces that join up to `text`, as WeasyPrint's time grows with the square of their length."""
    return [piece for lines in _LINES.findall(text) for piece in _CHARACTERS.findall(lines)]
