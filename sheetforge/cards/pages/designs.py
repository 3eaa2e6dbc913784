"""A design is a template in `cards/`. This loads one, and checks cards against what it prints."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from pydantic import TypeAdapter, ValidationError

from sheetforge.cards.dealing import Dealt
from sheetforge.cards.markup import is_icon_name
from sheetforge.cards.model import Deck, Place, Words
from sheetforge.cards.pages.design_functions import design_functions
from sheetforge.cards.pages.icons import icon_files
from sheetforge.cards.pages.own_designs import design_named, is_own, load_design, open_keys
from sheetforge.cards.pairs import read_pairs
from sheetforge.core.errors import Problem, SheetforgeError, not_one_of, quoted
from sheetforge.core.fields import Text, Whole, choose, is_blank, key_of
from sheetforge.core.report import Report
from sheetforge.core.resources import is_inside
from sheetforge.formats.colours import read_colour
from sheetforge.formats.tables.matching import hints, listed
from sheetforge.formats.tables.vocabulary import is_private
from sheetforge.press.geometry import MM
from sheetforge.press.sizes import CutSize
from sheetforge.themes.theme import Theme

_DECK_WIDE = ("design", "back", "back_image")
_NOT_OF_THE_FRONT = {"back", "back_image", "color"}
ENGINE_KEYS = ("copies", "per_player", "design", "when")
OTHER_SPELLINGS = {"color": "colour", "colour": "color", "flavor": "flavour", "flavour": "flavor"}
# A spreadsheet's columns of these names may hold a suit, or a brief for an artist.
_MAY_BE_NOTES = ("color", "art")
_PAIR = {"label": "text", "value": "text"}


class Design:
    """A template's macros and settings at one size. What it leaves out comes from the defaults."""

    def __init__(
        self, name: str, shape: CutSize, deck: Deck, theme: Theme, icons: dict[str, str]
    ) -> None:
        self.shape = shape
        self.width, self.height = round(shape.width * MM, 3), round(shape.height * MM, 3)
        # Filled as the cards are checked, for a rules card that lists the tokens.
        self.tokens: list[SimpleNamespace] = []
        ours = theme.templates.module("cards/parts/icons.html", {}).get("icons") or {}
        context = {
            "width": self.width,
            "height": self.height,
            "deck": {"title": deck.title, "credit": deck.credit or "", "tokens": self.tokens},
            **design_functions(ours | icons),
        }
        self.theme = theme.with_deck(deck.origin.folder) if is_own(name) else theme
        own = load_design(name, self.theme, context)
        self.has_open_keys = is_own(name) and "keys" not in own
        self._settings = load_design("parts/defaults", theme, context) | own
        if not shape.is_round:
            self._settings["type_size"] = max(self["type_size"], theme.settings.card_text)
        self._settings["is_round"] = own.get("is_round", is_own(name) and shape.is_round)

    def __getitem__(self, name: str) -> Any:
        return self._settings[name]


def design_names(theme: Theme) -> list[str]:
    return sorted({path.stem for folder in theme.folders for path in folder.glob("cards/*.html")})


def fit_to_designs(
    deck: Deck, dealt: Sequence[Dealt], theme: Theme, report: Report
) -> dict[Place, tuple[Design, SimpleNamespace]]:
    """By each card's place, its design and the plain data for that design. All faults at once."""
    names = design_names(theme)
    checker = _Checker(deck, report)
    icons = checker.icons(icon_files(deck, dealt))
    designs: dict[tuple[str, CutSize], Design] = {}
    keys: dict[tuple[str, CutSize], Mapping[str, Any]] = {}
    fitted: dict[Place, tuple[Design, SimpleNamespace]] = {}
    for card in dealt:
        try:
            key = design_named(card.design, names, deck.origin.folder), card.shape
        except ValueError as error:
            checker.fault((*card.place, "design"), str(error))
            continue
        if key not in designs:
            designs[key] = Design(*key, deck, theme, icons)
            keys[key] = designs[key]["keys"]
            if designs[key].has_open_keys:
                keys[key] = open_keys(keys[key], (c.values for c in dealt if c.design == key[0]))
        if designs[key]["is_round"] != card.shape.is_round:
            checker.fault((*card.place, "design"), f"{key[0]!r} is not for {card.place[0]}.")
            continue
        fitted[card.place] = designs[key], checker.card(card, key[0], keys[key])
    checker.warn_of_strays()
    if checker.faults:
        raise SheetforgeError(*checker.faults)
    checker.refuse_blank_fronts(dealt, [data for _, data in fitted.values()])
    for design in designs.values():
        design.tokens += (data for place, (_, data) in fitted.items() if place[0] == "tokens")
    return fitted


class _Checker:
    """Turns what was written into the kinds of value that a design's `keys` declare."""

    def __init__(self, deck: Deck, report: Report) -> None:
        self._deck = deck
        self._report = report
        # By design: where its first stray column is met, the keys that it prints, and the strays.
        self._strays: dict[str, tuple[Place, list[str], dict[str, None]]] = {}
        self._image_url = cache(partial(_image_url, deck.origin.folder))
        self._doubtful: tuple[str, ...] = ()
        self._doubts: set[str] = set()
        self.faults: dict[Problem, None] = {}

    def fault(self, place: Place, message: str) -> None:
        kind, index, key, *_ = place
        if key in _DECK_WIDE and getattr(getattr(self._deck, str(kind))[index], str(key)) is None:
            place = (key,)
        problem = self._deck.origin.problem(place, message)
        if key not in self._doubtful:
            self.faults[problem] = None
        elif message not in self._doubts:
            self._doubts.add(message)
            self._report.warn(replace(problem, message=f"{message} It is left out."))

    def icons(self, files: Mapping[str, str]) -> dict[str, str]:
        """The HTML of each of the deck's own icons."""
        icons = {}
        for name, file in files.items():
            try:
                if not is_icon_name(name):
                    raise ValueError("cannot be typed as {name}. Use up to 40 letters and digits.")
                icons[name] = f'<img class="icon" src="{self._image_url(file)}">'
            except (ValueError, SheetforgeError) as error:
                self.faults[self._deck.origin.problem(("icons", name), str(error))] = None
        return icons

    def card(self, card: Dealt, design: str, keys: Mapping[str, Any]) -> SimpleNamespace:
        is_list = self._deck.origin.is_spreadsheet and design == "plain"
        self._doubtful = _MAY_BE_NOTES if is_list else ()
        values = _as_typed(card.values, self._deck.origin.words.get(card.place, {}), keys)
        card = card._replace(values=_respelt(values, keys))
        for key in card.values:
            if key in keys:
                continue
            known = [*keys, *ENGINE_KEYS]
            if self._deck.origin.is_spreadsheet:
                # A spreadsheet often has columns of the author's own notes.
                self._strays.setdefault(design, (card.place, known, {}))[2][key] = None
            else:
                what = f"a key that the design {design!r} prints"
                self.fault((*card.place, key), not_one_of(key, known, what))
        return self._map(keys, card.values, card.place)

    def warn_of_strays(self) -> None:
        for design, (place, known, strays) in self._strays.items():
            named = listed(map(quoted, strays))
            message = f"left out {named}, which the design {design!r} does not print."
            public = [key for key in strays if not is_private(key)]
            problem = self._deck.origin.problem(place, message + hints(public, known))
            remedy = ("column", f"{public[0]}=KEY") if public else ()
            self._report.warn(replace(problem, remedy=remedy))

    def refuse_blank_fronts(self, dealt: Sequence[Dealt], data: list[SimpleNamespace]) -> None:
        """Any other design may draw a front from nothing. A deck of backs alone may be meant."""
        keys = {key for card in data for key, value in vars(card).items() if value or value == 0}
        if any(key_of(card.design) != "plain" for card in dealt) or keys - _NOT_OF_THE_FRONT:
            return
        problem = self._deck.origin.problem(
            (), "every front would be blank: no card has a title, text or image."
        )
        if strays := [key for _, _, keys in self._strays.values() for key in keys]:
            raise SheetforgeError(replace(problem, remedy=("column", f"{strays[0]}=title")))
        if not keys:
            raise SheetforgeError(problem)
        self._report.warn(problem)

    def _map(
        self, keys: Mapping[str, Any], written: Mapping[str, Any], at: Place
    ) -> SimpleNamespace:
        return SimpleNamespace(
            **{key: self._value(kind, written.get(key), (*at, key)) for key, kind in keys.items()}
        )

    def _value(self, kind: Any, written: Any, at: Place) -> Any:
        if kind == "pairs":
            pairs = (dict(zip(_PAIR, pair, strict=True)) for pair in read_pairs(written))
            return [self._map(_PAIR, pair, at) for pair in pairs]
        if isinstance(kind, list):
            items = enumerate(_items(written))
            return [self._value(kind[0], item, (*at, index)) for index, item in items]
        if isinstance(kind, dict):
            # Plain text stands for the first key, as a spreadsheet's cell can hold no map.
            given = written if isinstance(written, dict) else {next(iter(kind)): written}
            for key in given:
                if key_of(key) not in kind:
                    self.fault((*at, key), not_one_of(key, kind, "a known key"))
            return self._map(kind, {key_of(key): value for key, value in given.items()}, at)
        if is_blank(written):
            return None if kind == "number" else ""
        try:
            value = _adapter(kind == "number").validate_python(written)
            if isinstance(kind, tuple):
                return choose(value, kind, "a choice here")
            if kind == "colour":
                return read_colour(value)
            return self._image_url(value) if kind == "image" else value
        except ValidationError as error:
            self.fault(at, str(error.errors()[0]["ctx"]["error"]))
        except (ValueError, SheetforgeError) as error:
            self.fault(at, str(error))
        return ""


def _as_typed(values: Mapping[str, Any], words: Words, keys: Mapping[str, Any]) -> dict[str, Any]:
    """A theme's design may print `name` or `level` itself, and then gets it under that key."""
    typed = dict(values)
    for key, cells in words.items():
        if wanted := {word: cell for word, cell in cells.items() if word in keys}:
            if len(wanted) == len(cells):
                typed.pop(key, None)
            typed |= wanted
    return typed


def _respelt(values: Mapping[str, Any], keys: Mapping[str, Any]) -> dict[str, Any]:
    """British or American, as the design spells its keys."""
    unused = keys.keys() - values.keys()
    return {
        OTHER_SPELLINGS[key]
        if key not in keys and OTHER_SPELLINGS.get(key) in unused
        else key: value
        for key, value in values.items()
    }


def _items(written: Any) -> Iterator[Any]:
    """A list; or, as in a spreadsheet's cell, an item on each line."""
    if isinstance(written, str):
        written = written.splitlines()
    items = written if isinstance(written, list | tuple) else [written]
    return (item for item in items if not is_blank(item))


@cache
def _adapter(is_number: bool) -> TypeAdapter[Any]:
    return TypeAdapter(Whole if is_number else Text)


def _image_url(folder: Path, name: str) -> str:
    from sheetforge.formats.images import check_image

    path = folder / name.replace("\\", "/")
    if not is_inside(path, folder):
        raise ValueError(f"{quoted(name)} is outside the deck's folder. Move the image there.")
    check_image(path)
    return path.resolve().as_uri()
