"""Makes the grid for editing a deck: a page of rows of fields, and all the keys of one card."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from sheetforge.cards.dealing import deal
from sheetforge.cards.model import Card
from sheetforge.cards.pages.designs import OTHER_SPELLINGS, Design, design_names
from sheetforge.cards.pages.own_designs import design_named
from sheetforge.core.errors import SheetforgeError
from sheetforge.core.fields import key_of, look_up
from sheetforge.core.resources import read_table
from sheetforge.press.sizes import CARD_SIZES
from sheetforge.web_backend.cards.drawing import Spot
from sheetforge.web_backend.cards.opened import OpenDeck
from sheetforge.web_backend.forms import FormField, form_of
from sheetforge.web_backend.orders import DeckOrder
from sheetforge.workspace.job import Job

_ROWS_A_PAGE = 20
_OF_ANY_DESIGN = {"copies": "number", "per_player": "number", "design": "text"}
_LAST = ("back", *_OF_ANY_DESIGN)
_OF_THE_DECK = ("title", "back", "size", "design", "credit", "back_image")

_TOKEN_SIZES = ("19mm", "25mm", "32mm", "38mm", "50mm")


class GridRow(NamedTuple):
    """One card or token in the grid.

    `number` counts the tokens and then the cards, from 1. `printed` is how many copies print.
    """

    number: int
    spot: Spot
    title: str
    cells: list[FormField]
    printed: int


class Grid(NamedTuple):
    """One page of a deck's cards, as rows to edit.

    `more` are the `current` card's other keys. `turns` are the first numbers of all pages.
    """

    columns: list[str]
    rows: list[GridRow]
    current: GridRow | None
    more: list[FormField]
    whole: list[FormField]
    turns: list[int]


def card_grid(opened: OpenDeck, number: int, find: str, job: Job, order: DeckOrder) -> Grid:
    """The page that has the card `number`, among those that have the words to `find`.

    Where any card has copies for each player, those have a column too.
    """
    numbered = [
        (n, spot, card)
        for n, (spot, card) in enumerate(opened.cards().items(), 1)
        if not find or find.casefold() in " ".join(map(str, card.values())).casefold()
    ]
    place = next((i for i, each in enumerate(numbered) if each[0] >= number), len(numbered) - 1)
    start = max(place, 0) // _ROWS_A_PAGE * _ROWS_A_PAGE
    fields = _Fields(opened, job)
    columns = _columns(list(opened.cards().values()))
    rows, current, more = [], None, []
    printed = Counter[object]()
    with suppress(SheetforgeError):
        for dealt in deal(opened.deck, order.players, order.options):
            printed[dealt.place] += dealt.copies
    for index, (n, spot, card) in enumerate(numbered[start : start + _ROWS_A_PAGE], start):
        cells = [fields.one(card, (*spot, key), _OF_ANY_DESIGN.get(key)) for key in columns]
        for cell in cells:
            cell.label = f"{cell.label} {n}"
        cells[2].default = "0" if look_up(card, "per_player") else "1"
        title = str(look_up(card, "title") or f"card {n}")
        rows.append(GridRow(n, spot, title, cells, printed.get(spot, 0)))
        if index == place:
            current, more = rows[-1], fields.of_card(card, spot, columns)
    turns = [each[0] for each in numbered[::_ROWS_A_PAGE]]
    return Grid(columns, rows, current, more, fields.of_deck(), turns)


def size_suggestions(*, of_tokens: bool) -> tuple[str, ...]:
    return _TOKEN_SIZES if of_tokens else tuple(CARD_SIZES)


def _columns(cards: list[dict[str, Any]]) -> list[str]:
    """Choose the columns: the title, the text or a design's longest key, and the copies."""
    lengths = Counter[str]()
    for card in cards[:_ROWS_A_PAGE]:
        lengths.update({key_of(k): len(v) for k, v in card.items() if isinstance(v, str)})
    own = (key for key, _ in lengths.most_common() if key not in Card.known_keys())
    columns = ["title", "text" if lengths["text"] else next(own, "text"), "copies"]
    return columns + ["per_player"] * any(look_up(card, "per_player") for card in cards)


class _Fields:
    def __init__(self, opened: OpenDeck, job: Job) -> None:
        self._opened, self._job = opened, job
        self._hints = read_table(Path(__file__).with_name("hints.yaml"))

    def one(
        self, typed: dict[str, Any], place: tuple[str | int, ...], kind: Any = None
    ) -> FormField:
        """Make the field for one key. `kind` is that key's entry in its design's `keys`."""
        key = str(place[-1])
        value = look_up(typed, key)
        model = int if kind == "number" else list[Any] if isinstance(kind, list) else Any
        field = form_of(
            Any if isinstance(value, dict | list | str) and model is not int else model,
            value,
            place,
            choices={key: kind} if isinstance(kind, tuple) else None,
            suggestions={"design": design_names(self._job.theme)} if key == "design" else None,
            problems=self._opened.faults,
        )
        # The labels of other forms do not hold here: a card's credit is no Credit Rating.
        field.label = key.replace("_", " ").capitalize()
        field.hint = self._hints.get(key, field.hint)
        if kind == "image":
            field.control = "picture"
        return field

    def of_card(self, card: dict[str, Any], spot: Spot, shown: list[str]) -> list[FormField]:
        written = dict.fromkeys(map(key_of, card))
        printed = {
            OTHER_SPELLINGS[key] if OTHER_SPELLINGS.get(key) in written else key: kind
            for key, kind in self._printed_keys(spot).items()
        }
        kinds = printed | _OF_ANY_DESIGN
        keys = (key for key in kinds | written if key not in shown)
        fields = [self.one(card, (*spot, key), kinds.get(key)) for key in keys]
        return sorted(fields, key=lambda field: (field.control == "picture", field.key in _LAST))

    def of_deck(self) -> list[FormField]:
        typed = self._opened.typed or {}
        further = [key for key in map(key_of, typed) if key not in ("format", "cards", "tokens")]
        fields = {key: self.one(typed, (key,)) for key in (*_OF_THE_DECK, *further)}
        sizes = size_suggestions(of_tokens=bool(look_up(typed, "tokens")))
        fields["size"].suggestions = list(sizes)
        fields["icons"] = icons = form_of(dict[str, str], look_up(typed, "icons"), ("icons",))
        icons.label = "Icons of your own"
        icons.new[0].label, icons.new[1].label = "Typed in braces", "A picture in the folder"
        for each in icons.children:
            each.label = f"{{{each.key}}}"
        return list(fields.values())

    def _printed_keys(self, spot: Spot) -> Mapping[str, Any]:
        """The keys that a card's design prints. There are none while the deck has a fault."""
        with suppress(SheetforgeError, ValueError):
            deck, theme = self._opened.deck, self._job.theme
            kind, index = spot
            alone = deck.model_copy(update={kind: getattr(deck, kind)[index : index + 1]})
            card = next(each for each in deal(alone) if each.place == (kind, 0))
            name = design_named(card.design, design_names(theme), deck.origin.folder)
            return dict(Design(name, card.shape, deck, theme, {})["keys"])
        return {}
