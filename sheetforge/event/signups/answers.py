"""What a sign-up's Status, Role and tick boxes mean."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from sheetforge.core.resources import read_table

WORDS: Mapping[str, Any] = read_table(Path(__file__).with_name("words.yaml"))
SIGNUP_COLUMNS: Mapping[str, Sequence[str]] = WORDS["columns"]

# A place in the queue, as in "Waitlist (#2)".
_PLACE = re.compile(r"(?<=\D)[ (#:]*(\d{1,4})\)?$")


def meaning(key: str, cell: str) -> str | None:
    """What a cell means under a key, such as `waiting` for a `status`, if all of it is known."""
    found = _meanings(key).get(_letters(cell))
    if not found and _meanings(key).get(_letters(_PLACE.sub("", cell))) == "waiting":
        return "waiting"
    return found


def place_in_queue(status: str) -> int | None:
    found = _PLACE.search(status)
    return int(found[1]) if found else None


@cache
def _meanings(key: str) -> dict[str, str]:
    return {_letters(word): meant for meant, words in WORDS[key].items() for word in words}


def _letters(text: str) -> str:
    """The text without case or punctuation. "?" stays, since "Confirmed?" is no confirmation."""
    return re.sub(r"[\s.,'’!/_\-\ufe0f]", "", text.casefold()) or text.strip()
