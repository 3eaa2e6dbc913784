"""Prints handouts on leaves to cut them from, or makes an image of each."""

from collections.abc import Iterable
from functools import partial
from os import PathLike
from pathlib import Path

from sheetforge.core.long_text import abridged, dotted
from sheetforge.core.report import Report
from sheetforge.core.writing import Folder
from sheetforge.keeper.handouts.model import Handouts
from sheetforge.keeper.handouts.names import with_names
from sheetforge.keeper.handouts.packing import Place, pack
from sheetforge.keeper.handouts.props import Prop, keepers_copies, make_props
from sheetforge.keeper.handouts.writers import false_clues
from sheetforge.party.model import Party
from sheetforge.press.geometry import Box
from sheetforge.press.layout.plate import PlatePage
from sheetforge.press.pdf.document import Document, Pdf
from sheetforge.press.pdf.marks import Line, stroked
from sheetforge.press.text.typeface import Typeface
from sheetforge.workspace.job import Job

_EDGE_PEN = "0.3 w 0.62 G 1 j"
_MARK_PEN = "0.3 w 0.25 G"
_MARK_FROM, _MARK_TO = 2, 7
_LABEL_TYPE = 6.5


def render_handouts(
    handouts: Handouts,
    *,
    party: Party | None = None,
    table: str | None = None,
    only: Iterable[str] = (),
    job: Job | None = None,
) -> Document:
    """Print handouts at their true sizes, with cut marks, on one side of the paper.

    `party` gives the name for each `{id}`, from its `table` if it has several. `only` picks some
    handouts by number, title or kind. They keep their numbers.
    """
    job = job or Job()
    handouts = with_names(handouts, party, job.report, table)
    for note in false_clues(handouts):
        job.report.note(note)
    pdf = job.new_pdf(handouts.title)
    pdf.prefer_flip(None)
    add_handouts(pdf, handouts, job, only=only)
    return pdf.finish()


def add_handouts(
    pdf: Pdf,
    handouts: Handouts,
    job: Job,
    *,
    only: Iterable[str] = (),
    sides: str = "one",
    level: int = 0,
) -> None:
    """Add whole leaves to a document. With two `sides`, each leaf's back is left blank.

    `level` is that of the bookmarks. The Keeper's copies come last, on leaves of their own.
    """
    props = make_props(handouts, job, only)
    for group in filter(None, (props, keepers_copies(props))):
        _add_leaves(pdf, group, job, sides, level)


def _add_leaves(pdf: Pdf, props: list[Prop], job: Job, sides: str, level: int) -> None:
    pieces = [(prop, page) for prop in props for page in prop.plate.pages]
    leaves: dict[int, list[tuple[Prop, PlatePage, Place]]] = {}
    for piece, place in zip(
        pieces, pack([page.size for _, page in pieces], job.paper), strict=True
    ):
        leaves.setdefault(place.leaf, []).append((*piece, place))
    for on_leaf in leaves.values():
        pdf.start_leaf(is_duplex=sides == "two")
        for prop, page, (_, box, is_turned) in on_leaf:
            if page is prop.plate.pages[0]:
                pdf.bookmark(dotted(*_label(prop, page)[:3]), level)
            matrix = (0, 1, -1, 0, box.right, box.y) if is_turned else (1, 0, 0, 1, box.x, box.y)
            _draw(pdf, prop, page, matrix)
            _mark(pdf, box, _label(prop, page), job.typeface("typed"))
        pdf.end_page()
    if sides == "two":
        pdf.end_page()


def handout_images(
    handouts: Handouts,
    folder: str | PathLike[str],
    dpi: int,
    *,
    party: Party | None = None,
    table: str | None = None,
    only: Iterable[str] = (),
    job: Job,
) -> Folder:
    """A PNG of each leaf of each handout, at its true size and clear beyond a torn edge.

    The files are named by number and kind alone, since players may see a file's name. That of a
    Keeper's copy starts with `keeper`.
    """
    from sheetforge.press.pdf.page_images import DrawnFiles, draw_page, is_signed, signed_png

    props, names = make_props(with_names(handouts, party, Report(), table), job, only), []
    props += keepers_copies(props)
    for prop in props:
        whose = "keeper" if prop.is_keepers else "handout"
        for leaf in range(len(prop.plate.pages)):
            further = f"-{leaf + 1:02}" * (len(prop.plate.pages) > 1)
            names.append(f"{whose}-{prop.number:02}-{prop.handout.kind}{further}.png")
    content = cut_out(props, handouts.title, job).content

    def png(number: int) -> bytes:
        return signed_png(draw_page(content, number, dpi, is_clear=True), dpi)

    def is_stale(path: Path) -> bool:
        return not only and path.name.startswith(("handout-", "keeper-")) and is_signed(path)

    images = {Path(folder, name): partial(png, number) for number, name in enumerate(names)}
    return Folder(Path(folder), DrawnFiles(images), is_stale)


def cut_out(props: Iterable[Prop], title: str, job: Job) -> Document:
    """Each leaf of each prop as a page of its own size."""
    pdf = job.new_pdf(title)
    for prop in props:
        for page in prop.plate.pages:
            pdf.size = page.size
            _draw(pdf, prop, page, (1, 0, 0, 1, 0, 0))
            pdf.end_page()
    return pdf.finish()


def _draw(pdf: Pdf, prop: Prop, page: PlatePage, matrix: tuple[float, ...]) -> None:
    first, *rest = (f"{x:g} {page.size.height - y:.1f}" for x, y in prop.outline)
    edge = f"{first} m {' l '.join(rest)} l h"
    pdf.write(f"q {' '.join(f'{n:.2f}' for n in matrix)} cm q {edge} W n")
    pdf.place(prop.plate, page)
    pdf.write(f"Q {_EDGE_PEN} {edge} S Q")


def _label(prop: Prop, page: PlatePage) -> tuple[str, ...]:
    pages = prop.plate.pages
    leaf = f"leaf {page.form + 1} of {len(pages)}" if len(pages) > 1 else ""
    kind = "Keeper’s copy" if prop.is_keepers else prop.handout.kind
    return f"Handout {prop.number}", kind, abridged(prop.name), leaf


def _mark(pdf: Pdf, cut: Box, label: tuple[str, ...], face: Typeface) -> None:
    """Cut marks, and a label that the scissors take away."""
    ticks: list[Line] = []
    for x, across in (cut.x, -1), (cut.right, 1):
        for y, up in (cut.y, -1), (cut.top, 1):
            ticks.append((x + across * _MARK_FROM, y, x + across * _MARK_TO, y))
            ticks.append((x, y + up * _MARK_FROM, x, y + up * _MARK_TO))
    words = dotted(*label)
    # The name is a courtesy: the bookmark has it too.
    if not face.covers(words) or face.width(words) * _LABEL_TYPE > cut.width - 12:
        words = dotted(*label[:2], *label[3:])
    text = pdf.text(face, _LABEL_TYPE, [(cut.x + 6, cut.y - _MARK_TO, words)])
    pdf.draw(f"{_MARK_PEN} {stroked(ticks)} 0.35 g {text}")
