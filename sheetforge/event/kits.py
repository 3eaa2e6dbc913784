"""One table's kit: the files that it has, and how each is drawn, alone or merged with others."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain
from pathlib import PurePath
from typing import cast
from unicodedata import east_asian_width

from sheetforge.cards.pages.faces import make_faces
from sheetforge.core.errors import counted
from sheetforge.core.long_text import abridged, dotted, short_label
from sheetforge.core.values import Values, boxes
from sheetforge.event.extras import Cards, Held, house_rules_of, players_in
from sheetforge.event.model import Table
from sheetforge.formats.naming import FileNames
from sheetforge.games.base import shown
from sheetforge.keeper.handouts.model import Handouts
from sheetforge.keeper.references import spread_reference
from sheetforge.party.model import Party
from sheetforge.party.pages.packet import party_sections
from sheetforge.party.pages.sheets import footer, owner_line
from sheetforge.party.pages.table import frame_for, game_titles, in_brief
from sheetforge.press.pdf.card_sheets import Batch, Imposer
from sheetforge.press.pdf.document import Booklet, Pdf
from sheetforge.press.pdf.imposition import Imposition
from sheetforge.press.text.emphasis import with_marks_escaped
from sheetforge.scenario.extras import Extra
from sheetforge.workspace.booklets import start_booklet
from sheetforge.workspace.crew import Crew
from sheetforge.workspace.job import Job
from sheetforge.workspace.sections import (
    Form,
    Section,
    has_plates,
    lay_out_together,
)

STOCKS = ("paper", "card")

# The letters that a page's footer holds.
_FOOTER = 120
_KIT_LINES = 12


@dataclass(eq=False)
class Item:
    """One file of a kit. `holds` says what is in it, for the cover and the print order."""

    table: str
    name: str
    holds: str
    stock: str
    content: list[Section] | Cards | Handouts
    has_backs: bool = True
    is_reference: bool = False


def heading_for(event: str, table: Table, party: Party) -> str:
    """Event, slot and scenario, with the longest cut short if a footer cannot hold them all."""
    owners = (footer(Party(place=party.place), p.table, owner_line(p)) for p in party.investigators)
    room = _FOOTER - max(map(_width, ("Keeper’s roster", *owners)))
    for most in range(_FOOTER, 11, -1):
        slot = short_label(table.label, most)
        parts = abridged(event, most), slot, abridged(shown(table.scenario), most)
        heading = dotted(*dict.fromkeys(parts))
        if _width(heading) <= room:
            break
    return heading


def _width(text: str) -> int:
    return len(text) + sum(east_asian_width(letter) in "WF" for letter in text)


def kit_items(
    event: str,
    table: Table,
    party: Party,
    extras: Sequence[tuple[Extra, Held]],
    waiting: Sequence[str] = (),
) -> list[Item]:
    """The packet, the tents, then the extras."""
    label, people = table.label, party.investigators
    party = party.model_copy(update={"investigators": sorted(people, key=lambda p: p.spare)})
    tents = _nested(list(party_sections(party, ["tents"])))
    items = [
        Item(label, "tents", counted(len(people), "table tent"), "card", tents, has_backs=False)
    ]
    names = FileNames()
    for extra, held in extras:
        name = names.claim(f"{extra.kind} {PurePath(extra.source).stem}", extra.kind)
        if isinstance(held, Cards):
            items.append(Item(label, name, _cards_in_words(held), "card", held))
        elif isinstance(held, Handouts):
            holds = counted(len(held.handouts), "handout")
            items.append(Item(label, name, holds, "paper", held, has_backs=False))
        else:
            forms = [replace(form, values={"footer": shown(party.heading)}) for form in held.forms]
            pages = _nested([replace(held, forms=forms)])
            items.append(Item(label, name, held.title, "paper", pages, is_reference=True))

    spares = sum(person.spare for person in people)
    sheets = counted(len(people) - spares, "investigator")
    sheets += f" and {counted(spares, 'spare')}" if spares else ""
    listed = ["Pick list", sheets, "Keeper’s roster", *(item.holds for item in items)]
    pages = [_cover(event, table, party, listed)]
    pages += _of_table(label, party_sections(party, ["picklist"]))
    pages += party_sections(party, ["sheets", "backs"])
    pages += _of_table(label, party_sections(_with_waiting_list(party, waiting), ["roster"]))
    return [Item(label, "packet", f"Packet: {sheets}", "paper", _nested(pages)), *items]


def _with_waiting_list(party: Party, waiting: Sequence[str]) -> Party:
    """It is for the roster alone, and is stored nowhere."""
    if not waiting:
        return party
    queue = "; ".join(f"{n}. {with_marks_escaped(name)}" for n, name in enumerate(waiting, 1))
    notes = "\n\n".join(filter(None, (f"**Waiting for a seat:** {queue}", party.keeper_notes)))
    return party.model_copy(update={"keeper_notes": notes})


def lay_out(items: Sequence[Item], others: Iterable[Section], job: Job) -> None:
    """Make every page's plate in two batches, since a reference is laid out twice.

    References take longest, so each batch starts with them, and has other pages for other cores.
    """
    pages = [(item, item.content) for item in items if isinstance(item.content, list)]
    references = [sections for item, sections in pages if item.is_reference]
    packets = (sections for item, sections in pages if item.stock == "paper")
    if references:
        lay_out_together(chain(*references, *packets), job)
    for sections in references:
        sections[:] = [spread_reference(draft, job) for draft in sections]
    lay_out_together(chain(*references, others, *(sections for _, sections in pages)), job)


class Printer:
    """Draws items. Each page and set of faces is made once, however many files have it."""

    def __init__(self, crew: Crew, imposition: Imposition, *, two_sided: bool = True) -> None:
        self.crew, self.job = crew, crew.job
        self._two_sided = two_sided
        self._imposition = imposition
        self.faces = cache(self._faces)
        self._drawing: dict[Item, Callable[[], Booklet]] = {}

    def is_laid_out(self, item: Item) -> bool:
        """Whether it is of forms that need no new plate. A reference has yet to be spread."""
        is_forms = isinstance(item.content, list) and not item.is_reference
        return is_forms and has_plates(cast(list[Section], item.content), self.job)

    def start(self, items: Iterable[Item]) -> None:
        """Hand the forms of these items to the crew, to be drawn while other work goes on."""
        for item in items:
            if isinstance(item.content, list) and item not in self._drawing:
                self._drawing[item] = start_booklet(item.content, self.crew)

    def flip(self, items: Sequence[Item]) -> str | None:
        """The edge that a file of these items turns on, or nothing if it prints on one side."""
        for item in items:
            if isinstance(item.content, Cards):
                pieces = (piece for batch in self.faces(item.content) for piece in batch.pieces)
                if self._imposition.layout == "duplex" and any(piece.back for piece in pieces):
                    return self._imposition.flip
            elif item.has_backs and self._two_sided:
                return "long"
        return None

    def draw(self, title: str, items: Sequence[Item]) -> Pdf:
        """Where any item has two sides all get two, so that each starts on a leaf of its own."""
        pdf, flip = self.job.new_pdf(title), self.flip(items)
        self.start(items)
        table = None
        for item in items:
            pdf.start_leaf(is_duplex=bool(flip))
            if item.table is not table:
                pdf.bookmark(table := item.table)
            self._draw(pdf, item, is_duplex=bool(flip))
        pdf.prefer_flip(flip)
        return pdf

    def _draw(self, pdf: Pdf, item: Item, *, is_duplex: bool) -> None:
        job = self.job
        if isinstance(item.content, Cards):
            title = item.content.deck.title
            pdf.bookmark(title, 1)
            running = f"{short_label(item.table, 40)} · {title}"
            imposer = Imposer(pdf, job.paper, self._imposition, running, job.typeface("typed"))
            imposer.add(self.faces(item.content), among_backed=is_duplex)
        elif isinstance(item.content, Handouts):
            from sheetforge.keeper.handouts.pages import add_handouts

            add_handouts(pdf, item.content, job, sides="two" if is_duplex else "one", level=1)
        else:
            pdf.add(self._drawing[item](), is_duplex=is_duplex)

    def _faces(self, cards: Cards) -> list[Batch]:
        return make_faces(cards.deck, cards.dealt, cards.wanted, self._imposition, self.job)


def _cover(event: str, table: Table, party: Party, listed: Sequence[str]) -> Section:
    people = party.investigators
    values: Values = {
        "event": dotted(event if event != table.scenario else None, party.place),
        "scenario": table.scenario or table.label,
        "game": game_titles(people),
        "table": "" if event == table.scenario == table.label else table.label,
        "keeper": shown(table.keeper),
        "house_rules": ", ".join(house_rules_of(party)).replace("-", " ").capitalize() or "None",
        "era": " and ".join(dict.fromkeys(person.era for person in people)),
        "players": str(players_in(party)),
        # Empty lines are for whatever else the Keeper packs.
        "kit": [
            {"tick": boxes(1), "item": in_brief(line)}
            for line in (*listed, *[""] * (_KIT_LINES - len(listed)))
        ],
        "footer": shown(party.heading),
    }
    return Section(f"Cover, {table.label}", [Form("event/cover.html", frame_for(people), values)])


def _of_table(label: str, sections: Iterable[Section]) -> list[Section]:
    """Titled so that a warning says which table it means."""
    return [replace(section, title=f"{section.title}, {label}") for section in sections]


def _nested(sections: list[Section]) -> list[Section]:
    """With their bookmarks under the table's."""
    return [replace(section, level=1) for section in sections]


def _cards_in_words(cards: Cards) -> str:
    counts: Counter[str] = Counter()
    for card in cards.wanted:
        counts["token" if card.shape.is_round else "card"] += card.copies
    return f"{cards.deck.title}: {', '.join(counted(n, noun) for noun, n in counts.items())}"
