"""Lists the files, decks and references that a scenario or an event may name."""

from collections.abc import Iterable
from pathlib import PurePosixPath

from sheetforge.cards.card_lists import Kind
from sheetforge.cards.files import built_in
from sheetforge.core.resources import read_table
from sheetforge.formats.reading import File
from sheetforge.formats.tables.spreadsheet import is_spreadsheet
from sheetforge.keeper.references import REFERENCES
from sheetforge.web_backend.contents import Listed
from sheetforge.web_backend.forms import game_titles, label_of

_SETS: tuple[tuple[Kind, str, str], ...] = (
    ("cards", "deck", "Deck"),
    ("tokens", "tokens", "Chips"),
)


def files_on_offer(entries: Iterable[Listed], kind: str, owner: str) -> dict[str, str]:
    """The titles of the files of one kind, by the names that the file `owner` would give them."""
    home = PurePosixPath(owner).parent
    found = {
        str(path.relative_to(home)): each.title
        for each in entries
        if each.kind == kind and (path := PurePosixPath(each.name)).is_relative_to(home)
    }
    # A spreadsheet's YAML copy has its columns as they were matched, and every later change.
    for name in list(found):
        if is_spreadsheet(File(name)) and str(PurePosixPath(name).with_suffix(".yaml")) in found:
            del found[name]
    titles = list(found.values())
    return {
        name: title if titles.count(title) == 1 else f"{title} ({name})"
        for name, title in sorted(found.items())
    }


def extras_on_offer(entries: Iterable[Listed], owner: str) -> dict[str, str]:
    entries, offered = list(entries), {}
    for kind, word, noun in _SETS:
        for name, path in built_in(kind).items():
            offered[f"{word}:{name}"] = f"{noun}: {read_table(path).get('title') or label_of(name)}"
        for name, title in files_on_offer(entries, word, owner).items():
            offered[f"{word}:{name}"] = f"{noun}: {title} (yours)"
    return offered | {f"reference:{name}": f"Reference: {_title(name)}" for name in REFERENCES}


def _title(reference: str) -> str:
    return game_titles().get(reference) or label_of(reference.replace("-", " "))
