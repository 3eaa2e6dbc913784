"""A deck or a token set in, a PDF out."""

from collections.abc import Iterable, Mapping

from sheetforge.cards.dealing import DEFAULT_PLAYERS, deal, select
from sheetforge.cards.deck import Deck
from sheetforge.documents.card_faces import make_faces, outline_of
from sheetforge.documents.job import Job
from sheetforge.press.card_sheets import Imposer
from sheetforge.press.imposition import Imposition, grid
from sheetforge.press.pdf import Document


def render_deck(
    deck: Deck,
    *,
    players: int = DEFAULT_PLAYERS,
    options: Mapping[str, object] | None = None,
    size: str | None = None,
    only: Iterable[str] = (),
    imposition: Imposition | None = None,
    job: Job | None = None,
) -> Document:
    """Print a deck or a token set. `options` chooses among the deck's own, as `{"hand": 3}`."""
    job = job or Job()
    imposition = imposition or Imposition()
    deck = _sized(deck, job)
    dealt = deal(deck, players, options, size)
    wanted = select(dealt, [only] if isinstance(only, str) else only)
    if imposition.layout != "single":
        # Refuse a size that fits no sheet before laying anything out.
        for shape in dict.fromkeys(card.shape for card in wanted):
            grid(job.paper, outline_of(shape, imposition), imposition)
    batches = make_faces(deck, dealt, wanted, imposition, job)
    pdf = job.new_pdf(deck.title)
    Imposer(pdf, job.paper, imposition, deck.title, job.typeface("typed")).add(batches)
    return pdf.finish()


def _sized(deck: Deck, job: Job) -> Deck:
    """The theme's size of card, for a deck that states none."""
    return deck.model_copy(update={"card_size": deck.card_size or job.theme.settings.card_size})


def check_deck(deck: Deck, job: Job) -> None:
    """Find every fault, and every card that runs over, under each choice of each option."""
    deck = _sized(deck, job)
    others = [
        {option: choice} for option, choices in deck.options.items() for choice in choices[1:]
    ]
    for options in ({}, *others):
        dealt = deal(deck, options=options)
        make_faces(deck, dealt, select(dealt), Imposition(), job)
