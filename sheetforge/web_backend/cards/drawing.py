"""Draws a few of a deck's cards, without the cost of laying out the rest."""

from collections.abc import Collection
from typing import NamedTuple

from sheetforge.cards.dealing import Dealt, deal
from sheetforge.cards.model import Deck
from sheetforge.cards.pages.deck import sized
from sheetforge.cards.pages.designs import fit_to_designs
from sheetforge.cards.pages.faces import make_faces
from sheetforge.cards.pages.own_designs import is_own
from sheetforge.core.errors import SheetforgeError
from sheetforge.press.pdf.card_sheets import Imposer
from sheetforge.press.pdf.document import Document
from sheetforge.press.pdf.imposition import Imposition
from sheetforge.workspace.job import Job

Spot = tuple[str, int]

_ALONE = Imposition(layout="single", bleed=0)


class Drawn(NamedTuple):
    """A page for each face, and a caption for each page."""

    document: Document
    captions: list[str]


def spots_of(deck: Deck) -> list[Spot]:
    """Where each token and then each card stands, such as `("cards", 0)`."""
    return [(kind, n) for kind in ("tokens", "cards") for n in range(len(getattr(deck, kind)))]


def draw_cards(deck: Deck, spots: Collection[Spot], job: Job, *, backs: bool = True) -> Drawn:
    """Draw one copy of the card at each spot, as it looks when cut out."""
    deck = sized(deck, job)
    dealt = _needed_for(deck, spots)
    wanted = [card._replace(copies=1) for card in dealt if card.place in spots]
    if not wanted:
        raise SheetforgeError("That card is no longer there.")
    batches = make_faces(deck, dealt, wanted, _ALONE, job)
    for batch in () if backs else batches:
        batch.pieces[:] = [piece._replace(back=()) for piece in batch.pieces]
    pdf = job.new_pdf(deck.title)
    Imposer(pdf, job.paper, _ALONE, deck.title, job.typeface("typed")).add(batches)
    pieces = [piece for batch in batches for piece in batch.pieces]
    if len(spots) > 1:
        fronts = [piece.title or "Front" for piece in pieces]
    else:
        fronts = ["Front", *["Continued"] * (len(pieces) - 1)]
    has_backs = any(piece.back for piece in pieces)
    return Drawn(pdf.finish(), [side for f in fronts for side in (f, "Back")[: 1 + has_backs]])


def check_cards(deck: Deck, spots: Collection[Spot], job: Job) -> None:
    """Raise what their designs refuse, such as a color that is none. Nothing is laid out."""
    # With a stand-in title, a card may be empty while it is being written.
    dealt = [
        c._replace(values=c.values | {"title": c.name}) if c.design == "plain" else c
        for c in _needed_for(deck, spots)
    ]
    if dealt:
        fit_to_designs(deck, dealt, job.theme, job.report)


def first_cards(deck: Deck, most: int) -> Deck:
    return deck.model_copy(update={"tokens": deck.tokens[:most], "cards": deck.cards[:most]})


def _needed_for(deck: Deck, spots: Collection[Spot]) -> list[Dealt]:
    """Deal the cards at these spots, and any others that drawing them needs.

    A rules card lists the tokens, and a user's design takes its keys from all its cards.
    """
    has_cards = any(kind == "cards" for kind, _ in spots)
    return [
        card
        for card in deal(deck)
        if card.place in spots or is_own(card.design) or (has_cards and card.shape.is_round)
    ]
