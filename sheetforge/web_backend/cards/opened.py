"""A deck's file, opened: the deck, its faults, and its cards as typed."""

from functools import cached_property
from typing import Any, NamedTuple

from sheetforge.cards.card_lists import Kind
from sheetforge.cards.files import built_in, read_deck
from sheetforge.cards.model import Deck
from sheetforge.core.errors import Problem, SheetforgeError
from sheetforge.core.fields import choose_or_refuse, look_up
from sheetforge.core.report import Report
from sheetforge.core.resources import read_table
from sheetforge.formats.reading import File
from sheetforge.formats.yaml.document import Change
from sheetforge.web_backend.cards.drawing import Spot, check_cards
from sheetforge.web_backend.opened import OpenFile
from sheetforge.workspace.job import Job
from sheetforge.workspace.workspace import Workspace

_KINDS: tuple[Kind, ...] = ("tokens", "cards")


class BuiltIn(NamedTuple):
    """A built-in deck or token set.

    `kind` is "cards" or "tokens". A deck and a token set may share a name.
    """

    kind: str
    name: str
    title: str
    about: str


def built_in_sets() -> list[BuiltIn]:
    return [
        BuiltIn(kind, name, read_table(path)["title"], read_table(path)["about"])
        for kind in reversed(_KINDS)
        for name, path in built_in(kind).items()
    ]


def built_in_deck(kind: str, name: str) -> Deck:
    files = built_in("tokens" if kind == "tokens" else "cards")
    return read_deck(File(files[choose_or_refuse(name, files, "a built-in set")]), report=Report())


class OpenDeck(OpenFile):
    """A deck or a token set. One with `faults` still has its cards as they are `typed`."""

    model = Deck
    may_be_kept = True

    def __init__(self, file: File, workspace: Workspace) -> None:
        super().__init__(file, workspace)
        report, self._deck = Report(), None
        self.faults: list[Problem] = []
        try:
            self._deck = read_deck(file, report=report)
        except SheetforgeError as error:
            self.faults = error.problems
        self.warnings = report.warnings

    @property
    def deck(self) -> Deck:
        if not self._deck:
            raise SheetforgeError(*self.faults)
        return self._deck

    @cached_property
    def typed(self) -> dict[str, Any] | None:
        """The file's data, or None if a form cannot change it."""
        typed = self.document.data if self.file.suffix in (".yaml", ".yml") else None
        # A form would show other people's words for our keys as keys of their own.
        if not isinstance(typed, dict) or (self._deck and any(self._deck.origin.words.values())):
            return None
        return typed if all(isinstance(card, dict) for card in _cards_in(typed).values()) else None

    def cards(self) -> dict[Spot, dict[str, Any]]:
        """Each token and then each card, as typed."""
        return _cards_in(self.typed or {})

    def _check(self, file: File, change: Change, job: Job) -> None:
        """Raise the deck's faults, and any value that the changed card's design cannot print."""
        deck = self.deck if file is self.file else read_deck(file, report=Report())
        key, *within = change.place
        # A key of the whole deck shows in any card, and moving or removing one alters none.
        spots = list(self.cards())[:1]
        if key in _KINDS:
            spots = [spot for spot in self.cards() if within[1:] and spot == change.place[:2]]
        check_cards(deck, spots, job)


def _cards_in(typed: Any) -> dict[Spot, Any]:
    lists = {kind: items for kind in _KINDS if isinstance(items := look_up(typed, kind), list)}
    return {(kind, n): card for kind, items in lists.items() for n, card in enumerate(items)}
