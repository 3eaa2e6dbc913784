"""Rolled foes in, stat cards out."""

from collections.abc import Iterable

from sheetforge.cards.deck import Card, Deck
from sheetforge.documents.decks import render_deck
from sheetforge.documents.job import Job
from sheetforge.games.foes import Foe
from sheetforge.press.imposition import Imposition
from sheetforge.press.pdf import Document


def render_foes(
    foes: Iterable[Foe],
    *,
    size: str | None = None,
    imposition: Imposition | None = None,
    job: Job | None = None,
) -> Document:
    """Print a stat card for each foe. A caster's card has its spells on the back."""
    cards = [Card.model_validate(foe.card()) for foe in foes]
    deck = Deck(title="Foes", cards=cards)
    return render_deck(deck, size=size, imposition=imposition, job=job)
