"""A deck in; its finished faces out, as plates, not yet placed on paper.

A face is two layers. Its ground, or background, is the frame and ornament, which many cards
share and which alone runs into the bleed. Its words lie over that.
"""

from collections.abc import Iterable, Sequence
from itertools import product
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

from markupsafe import Markup

from sheetforge.cards.dealing import Dealt, check_count
from sheetforge.cards.model import Deck
from sheetforge.cards.pages.designs import Design, fit_to_designs
from sheetforge.cards.pages.text import FittedWords, Words, fit_words, folders_for
from sheetforge.core.errors import SheetforgeError
from sheetforge.core.resources import bundled
from sheetforge.press.geometry import MM, Size
from sheetforge.press.pdf.card_sheets import Batch, Piece, Side
from sheetforge.press.pdf.imposition import Imposition, Outline
from sheetforge.press.sizes import CutSize
from sheetforge.themes.theme import Theme
from sheetforge.workspace.job import Job

_GROUNDS_TOGETHER = 16
_LONGEST_RUNNING_TITLE = 60


class _Card(NamedTuple):
    design: Design
    data: SimpleNamespace
    bleed: float

    @property
    def has_back(self) -> bool:
        given = getattr(self.data, "back", "") or getattr(self.data, "back_image", "")
        return bool(self.design["always_backed"] or given)


class _Ground(NamedTuple):
    design: Design
    html: str
    bleed: float


class _Face(NamedTuple):
    ground: _Ground
    words: Words


def outline_of(shape: CutSize, imposition: Imposition) -> Outline:
    bleed = imposition.bleed_for(is_round=shape.is_round) * MM
    return Outline(Size(shape.width * MM, shape.height * MM), bleed, shape.is_round)


def make_faces(
    deck: Deck, dealt: Sequence[Dealt], wanted: Sequence[Dealt], imposition: Imposition, job: Job
) -> list[Batch]:
    """The `wanted` cards of those `dealt`, a batch for each size, with the imposition's bleed."""
    designed = fit_to_designs(deck, dealt, job.theme.in_era(deck.origin.era), job.report)
    bleeds = (round(outline_of(card.shape, imposition).bleed, 3) for card in wanted)
    written = _write([_Card(*designed[c.place], b) for c, b in zip(wanted, bleeds, strict=True)])
    faces = [face for sides in written for face in sides]
    fitted = fit_words((face.words for face in faces), job, deck.origin.folder)
    _refuse_or_warn(deck, list(zip(wanted, written, strict=True)), fitted, job)
    grounds = _make_grounds((face.ground for face in faces), job, deck.origin.folder)

    batches: dict[CutSize, Batch] = {}
    for card, sides in zip(wanted, written, strict=True):
        batch = batches.setdefault(card.shape, Batch(outline_of(card.shape, imposition), []))
        layers = [(grounds[face.ground], fitted[face.words]) for face in sides]
        for number in range(max(len(words.pages) for _, words in layers)):
            front = _side(*layers[0], number)
            # A back that fits is the same on every card that the front continues on.
            back = [
                _side(ground, words, number if len(words.pages) > 1 else 0)
                for ground, words in layers[1:]
            ]
            title = str(card.values.get("title", ""))
            batch.pieces.append(Piece(title, front, back[0] if back else (), card.copies))
    check_count(sum(piece.copies for batch in batches.values() for piece in batch.pieces))
    return list(batches.values())


def _side(ground: Side, words: FittedWords, number: int) -> Side:
    return ground + tuple((words.plate, page) for page in words.pages[number : number + 1])


def _write(cards: Sequence[_Card]) -> list[list[_Face]]:
    """Each card's front, and its back if it has one. A design writes all of its cards together."""
    faces: list[list[_Face]] = [[] for _ in cards]
    for design, side in product(dict.fromkeys(card.design for card in cards), ("front", "back")):
        own = {
            number: card
            for number, card in enumerate(cards)
            if card.design is design and (side == "front" or card.has_back)
        }
        grounds = design[f"{side}_ground"]([(card.data, card.bleed) for card in own.values()])
        words = design[side]([(card.data,) for card in own.values()])
        for (number, card), ground, html in zip(own.items(), grounds, words, strict=True):
            title = str(getattr(card.data, "title", "")) if side == "front" else ""
            text = Words(design, html, title[:_LONGEST_RUNNING_TITLE])
            faces[number].append(_Face(_Ground(design, ground, card.bleed), text))
    return faces


def _refuse_or_warn(
    deck: Deck,
    cards: Sequence[tuple[Dealt, list[_Face]]],
    fitted: dict[Words, FittedWords],
    job: Job,
) -> None:
    unfit: list[tuple[Dealt, str]] = []
    for card, faces in cards:
        design = faces[0].words.design
        sides = [fitted[face.words] for face in faces if face.words in fitted]
        is_whole = sum(side.is_whole for side in sides) == len(faces)
        further = max((len(side.pages) - 1 for side in sides), default=0)
        too_long = f"{card.name} does not fit {card.shape}, even at {design['least_size']:g} pt"
        if not is_whole or (further and not design["continues"]):
            unfit.append((card, too_long))
        elif further:
            more = "a further card" if further == 1 else f"{further} further cards"
            job.report.warn(
                deck.origin.problem(card.place, f"{too_long}, and continues on {more}.")
            )
    if len(unfit) > max(2, len(cards) / 2):
        # The size is at fault, so one message says it all.
        card, too_long = unfit[0]
        unfit = [(card, f"{too_long}, and nor do {len(unfit) - 1} others")]
    if unfit and deck.origin.folder.is_relative_to(bundled("decks")):
        # Neither our file nor its words are the Keeper's to change.
        raise SheetforgeError(f"{deck.title}: {unfit[0][1]}. Use a larger size.")
    if unfit:
        advice = "Use a larger size, or fewer words."
        raise SheetforgeError(
            *(deck.origin.problem(c.place, f"{why}. {advice}") for c, why in unfit)
        )


def _make_grounds(grounds: Iterable[_Ground], job: Job, folder: Path) -> dict[_Ground, Side]:
    by_size: dict[tuple[float, float, float, Theme], list[_Ground]] = {}
    for ground in dict.fromkeys(grounds):
        size = ground.design.width, ground.design.height, ground.bleed, ground.design.theme
        by_size.setdefault(size, []).append(ground)
    groups, layouts = [], []
    for (width, height, bleed, theme), members in by_size.items():
        for start in range(0, len(members), _GROUNDS_TOGETHER):
            groups.append(members[start : start + _GROUNDS_TOGETHER])
            art = [Markup(ground.html) for ground in groups[-1]]
            data = {"width": width, "height": height, "bleed": bleed, "grounds": art}
            layouts.append(
                theme.layout("cards/parts/grounds.html", data, *folders_for(art, folder))
            )
    plates = job.plates(layouts)
    if [len(plate.pages) for plate in plates] != [len(group) for group in groups]:
        raise SheetforgeError("A card's ground must fill one page. Look at the design and its CSS.")
    return {
        ground: ((plate, page),)
        for group, plate in zip(groups, plates, strict=True)
        for ground, page in zip(group, plate.pages, strict=True)
    }
