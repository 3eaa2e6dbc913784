"""A deck or a token set in; a folder of images, and a list of them, out."""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from sheetforge.cards.dealing import DEFAULT_PLAYERS, deal, select
from sheetforge.cards.exports import EXPORTS
from sheetforge.cards.exports.plans import DPI, SHOPS, Plan, Row
from sheetforge.cards.exports.saved_object import SAVED_OBJECT, saved_object
from sheetforge.cards.model import Deck
from sheetforge.cards.pages.deck import sized
from sheetforge.cards.pages.faces import make_faces
from sheetforge.cards.pages.guides import with_any_guides
from sheetforge.core.errors import SheetforgeError, not_one_of
from sheetforge.core.report import Report
from sheetforge.core.writing import Folder, write_outputs
from sheetforge.formats.tables.cells import as_csv
from sheetforge.press.pdf.card_images import View, card_images, export_notes
from sheetforge.press.pdf.imposition import Imposition
from sheetforge.press.pdf.page_images import is_signed
from sheetforge.workspace.job import Job

LIST = "quantities.csv"

_SHOP_BLEED = 25.4 / 8
# Just enough that art, and not bare paper, lies under a trimmed image's last pixels.
_EDGE_BLEED = 0.2
_COLUMNS = (
    *("Object", "Title", "Face", "Unique Backs", "Back", "Width", "Height", "Number"),
    *("Sideways", "Back is Hidden", "Quantity"),
)


@dataclass(frozen=True, kw_only=True)
class Export(Folder):
    """An image is drawn when it is read from `files`. `rows` are those of the list of them."""

    rows: list[Row]
    _report: Report

    def save(self) -> None:
        """Write every file or none, and then remove the images of an earlier export."""
        write_outputs({}, [self], self._report)


def export_deck(
    deck: Deck,
    kind: str,
    folder: str | PathLike[str],
    *,
    players: int = DEFAULT_PLAYERS,
    options: Mapping[str, object] | None = None,
    size: str | None = None,
    only: Iterable[str] = (),
    dpi: int | None = None,
    job: Job | None = None,
) -> Export:
    """Images for "gamecrafter", "mpc", "tts" or "png", of which only the last takes a `dpi`."""
    if kind not in EXPORTS:
        raise SheetforgeError(not_one_of(kind, EXPORTS, "a kind of export"))
    if dpi is not None and (kind != "png" or dpi < 10):
        raise SheetforgeError("dpi is for the png export alone, and runs from 10 up.")
    job, folder, shop = job or Job(), Path(folder), SHOPS.get(kind)
    deck = sized(deck, job)
    dealt = deal(deck, players, options, size)
    wanted = select(dealt, only)
    shapes = dict.fromkeys(card.shape for card in wanted)
    # Refuse a size before laying anything out.
    views = {shape: shop.view(shape) for shape in shapes} if shop else {}
    imposition = Imposition(bleed=_SHOP_BLEED if shop else _EDGE_BLEED)
    batches = with_any_guides(make_faces(deck, dealt, wanted, imposition, job), job)
    if shop and job.guides:
        job.report.warn(f"The guides are in the images, and {shop.name} would print them.")

    plan = Plan(batches)
    for shape, batch in zip(shapes, batches, strict=True):
        if shop:
            plan.add_each(batch.pieces, views[shape], DPI, needs_backs=True)
        elif kind == "tts":
            plan.add_for_simulator(batch, deck.title)
        else:
            view = View.at(dpi or DPI, batch.outline.size, is_round=shape.is_round)
            plan.add_each(batch.pieces, view, dpi or DPI)
    pictures = {folder / name: picture for name, picture in plan.pictures.items()}
    images = card_images(pictures)
    lists = {folder / LIST: _list(plan.rows)}
    if plan.piles:
        lists[folder / SAVED_OBJECT] = saved_object(deck.title, plan.piles, folder)
    files = ChainMap(lists, images)
    plates = {plate for each in pictures.values() for side in each.sides for plate, _ in side}
    inputs = frozenset(path.resolve() for plate in plates for path in plate.sources)
    return Export(folder, files, _is_exported, inputs, rows=plan.rows, _report=job.report)


def _is_exported(path: Path) -> bool:
    return is_signed(path, export_notes(path))


def _list(rows: list[Row]) -> bytes:
    columns = [column for column in _COLUMNS if any(column in row for row in rows)]
    return as_csv([columns, *([row.get(column, "") for column in columns] for row in rows)])
