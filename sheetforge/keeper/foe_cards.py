"""Prints a stat card for each rolled foe."""

from collections.abc import Iterable

from sheetforge.cards.model import Card, Deck, DeckOrigin
from sheetforge.cards.pages.deck import render_deck
from sheetforge.catalogue import ERAS
from sheetforge.core.fields import choose_or_refuse
from sheetforge.games.foes import Foe
from sheetforge.press.pdf.document import Document
from sheetforge.press.pdf.imposition import Imposition
from sheetforge.workspace.job import Job


def render_foes(
    foes: Iterable[Foe],
    *,
    era: str | None = None,
    size: str | None = None,
    imposition: Imposition | None = None,
    job: Job | None = None,
) -> Document:
    """Print a stat card for each foe, in the dress of `era`.

    A percentile creature has its picture on the back, and a caster in the Hack its spells.
    """
    foes = list(foes)
    cards = [Card.model_validate(foe.card()) for foe in foes]
    card_size = next((foe.card_size for foe in foes if foe.card_size), None)
    origin = DeckOrigin(era=era and choose_or_refuse(era, ERAS, "an era"))
    deck = Deck(title="Foes", card_size=card_size, cards=cards).read_from(origin)
    return render_deck(deck, size=size, imposition=imposition, job=job)
