"""Investigators, card decks and chips for Lovecraftian tabletop games, as print-ready PDF.

What is named here is the whole public interface; docs/library.md describes it.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sheetforge.cards.deck import Card as Card
    from sheetforge.cards.deck import Deck as Deck
    from sheetforge.core.errors import Problem as Problem
    from sheetforge.core.errors import SheetforgeError as SheetforgeError
    from sheetforge.core.investigator import Investigator as Investigator
    from sheetforge.core.investigator import Party as Party
    from sheetforge.core.report import Report as Report
    from sheetforge.documents.decks import render_deck as render_deck
    from sheetforge.documents.event import EventFiles as EventFiles
    from sheetforge.documents.event import render_event as render_event
    from sheetforge.documents.exports import export_deck as export_deck
    from sheetforge.documents.foes import render_foes as render_foes
    from sheetforge.documents.job import Job as Job
    from sheetforge.documents.packet import render_blank as render_blank
    from sheetforge.documents.packet import render_party as render_party
    from sheetforge.documents.references import render_reference as render_reference
    from sheetforge.files.deck_reader import load_deck as load_deck
    from sheetforge.files.deck_reader import load_tokens as load_tokens
    from sheetforge.files.party_reader import load_party as load_party
    from sheetforge.files.party_writer import save_party as save_party
    from sheetforge.games.foes import roll_foes as roll_foes
    from sheetforge.party.rolling import roll_party as roll_party
    from sheetforge.press.imposition import Imposition as Imposition
    from sheetforge.press.pdf import Document as Document

# Imported on first use, so that a command loads only the libraries that it needs.
_HOMES = {
    "Card": "cards.deck",
    "Deck": "cards.deck",
    "Document": "press.pdf",
    "EventFiles": "documents.event",
    "Imposition": "press.imposition",
    "Investigator": "core.investigator",
    "Job": "documents.job",
    "Party": "core.investigator",
    "Problem": "core.errors",
    "Report": "core.report",
    "SheetforgeError": "core.errors",
    "export_deck": "documents.exports",
    "load_deck": "files.deck_reader",
    "load_party": "files.party_reader",
    "load_tokens": "files.deck_reader",
    "render_blank": "documents.packet",
    "render_deck": "documents.decks",
    "render_event": "documents.event",
    "render_foes": "documents.foes",
    "render_party": "documents.packet",
    "render_reference": "documents.references",
    "roll_foes": "games.foes",
    "roll_party": "party.rolling",
    "save_party": "files.party_writer",
}
__all__ = list(_HOMES)


def __dir__() -> list[str]:
    return __all__


# A type checker that saw this would accept any name at all.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'sheetforge' has no attribute {name!r}")
        return getattr(import_module(f"sheetforge.{_HOMES[name]}"), name)
