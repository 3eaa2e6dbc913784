"""Cuts very long text, because WeasyPrint's time grows with the square of a paragraph's length."""

import re

_LINES = re.compile(r"(?:.*\n){0,99}.*\n?")
# At a line's end if there is one, else between words, else anywhere.
_CHARACTERS = re.compile(r".{1,4000}(?:\n|\Z)|.{1,4000} |.{1,4000}", re.DOTALL)


def passages(text: str) -> list[str]:
    """Pieces that join up to `text`. Text of any usual length is one."""
    return [piece for lines in _LINES.findall(text) for piece in _CHARACTERS.findall(lines)]
