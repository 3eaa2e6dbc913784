"""Which leaves of the kits differ from an earlier build's, and one PDF of only those."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from itertools import groupby
from pathlib import Path

from sheetforge.core.errors import SheetforgeError, counted
from sheetforge.core.writing import reporting_write_errors
from sheetforge.event.folders import KitFolder
from sheetforge.event.kits import STOCKS
from sheetforge.event.print_order import PrintRun
from sheetforge.event.record import BuildRecord, PdfRecord, TableRecord
from sheetforge.press.pdf.document import Document
from sheetforge.press.pdf.leaves import (
    Leaf,
    gathered,
    leaf_looks,
    leaf_names,
    leaves_of,
    pdf_fingerprint,
)
from sheetforge.workspace.crew import Crew
from sheetforge.workspace.job import Job

REPRINT = "reprint.pdf"


@dataclass(frozen=True)
class ChangedLeaf:
    """One leaf to print again: whose `table` and `folder` it is for, and what it `holds`."""

    table: str
    folder: str
    holds: list[str]
    stock: str
    flip: str | None
    leaf: Leaf


@dataclass(frozen=True)
class Reprint:
    """The `leaves` that are newer than the build `since`, in the order of their PDF.

    `build` is the number of the latest build that changed any. `is_new` says whether this is it.
    """

    build: int
    since: int
    is_new: bool
    leaves: Sequence[ChangedLeaf]

    @property
    def flip(self) -> str | None:
        return next((leaf.flip for leaf in self.leaves if leaf.flip), None)

    def runs(self) -> list[str]:
        """Such as `pages 1–4: 2 leaves of paper, both sides`, for each stock."""
        lines, first, step = [], 1, 2 if self.flip else 1
        for stock, group in groupby(self.leaves, lambda leaf: leaf.stock):
            leaves = list(group)
            last = first + step * len(leaves) - 1
            flip = next((leaf.flip for leaf in leaves if leaf.flip), self.flip)
            pages = f"pages {first}–{last}" if last > first else f"page {first}"
            count = "1 leaf" if len(leaves) == 1 else f"{len(leaves):,} leaves"
            sides = f"both sides, {flip} edge" if flip else "one side"
            if flip and not any(leaf.flip for leaf in leaves):
                sides += " (their backs are blank)"
            lines.append(f"{pages}: {count} of {stock}, {sides}")
            first = last + 1
        return lines


def load_readers(_: Job) -> None:
    """A task that readies an idle worker to compare and gather leaves."""
    for library in ("pypdfium2", "pypdf"):
        import_module(library)


def leaves_to_reprint(_: Job, event: str, reprint: Reprint) -> Document:
    """The PDF of the changed leaves. It is a task for a crew."""
    marked = ((f"{each.table}: {', '.join(each.holds)}", each.leaf) for each in reprint.leaves)
    return gathered(f"{event}: leaves to reprint", marked, reprint.flip)


def first_record(root: Path, folders: Iterable[KitFolder]) -> BuildRecord:
    """Make a record for a folder that has none. Any kits there count as its first build."""
    record = BuildRecord()
    for folder in folders:
        pdfs = {}
        for path in sorted((root / folder.name).glob("*.pdf")):
            kinds = ("packet", "tents", "npcs", "handouts", "deck-", "tokens-", "reference-")
            is_ours = path.stem in folder.ledger.pdfs if folder.ledger else path.stem in kinds
            if is_ours:
                pdfs[path.stem] = PdfRecord(fingerprint=pdf_fingerprint(pdf_at(path)), build=1)
                record.builds = [path.stat().st_mtime]
        record.kits[folder.name] = TableRecord(pdfs=pdfs)
    return record


def compare_pdf(
    path: Path, document: Document, run: PrintRun, old: PdfRecord | None, build: int, crew: Crew
) -> PdfRecord:
    """The record of a kit's new PDF, in which each leaf that the `old` one lacks is from `build`.

    Leaves with one name are alike. Others may still look alike, which takes drawing them to tell.
    """
    fingerprint, is_duplex = pdf_fingerprint(document.content), bool(run.flip)
    names = dict(enumerate(leaf_names(document, is_duplex=is_duplex)))
    builds = dict.fromkeys(names, build)
    if old:
        # The leaves of a file that had other sides are not these, though its pages may be.
        listed = dict(enumerate(old.leaves or ())) if bool(old.flip) == is_duplex else {}
        # For each new leaf, the number of the old one that is like it.
        alike = _matched(names, {number: name for number, (name, _) in listed.items()})
        if old.fingerprint == fingerprint:
            alike = {number: number for number in names}
        elif len(alike) < len(names) and pdf_fingerprint(was := pdf_at(path)) == old.fingerprint:
            old_looks = crew.add(_looks, was, set(alike.values()), is_duplex)
            new_looks = leaf_looks(document.content, alike, is_duplex=is_duplex)
            alike |= _matched(new_looks, old_looks())
        builds |= {new: listed[n][1] if n in listed else old.build for new, n in alike.items()}
    return PdfRecord(
        fingerprint=fingerprint,
        build=max(builds.values()),
        stock=run.stock,
        flip=run.flip,
        leaves=[(names[number], builds[number]) for number in names],
    )


def _looks(_: Job, content: bytes, skipped: Collection[int], is_duplex: bool) -> dict[int, str]:
    return leaf_looks(content, skipped, is_duplex=is_duplex)


def _matched(new: Mapping[int, str], old: Mapping[int, str]) -> dict[int, int]:
    """Pairs the numbers of equal values, using each old one once."""
    unused = defaultdict(list)
    for number, value in old.items():
        unused[value].append(number)
    return {number: unused[value].pop(0) for number, value in new.items() if unused[value]}


def finish_build(
    root: Path, record: BuildRecord, files: Mapping[Path, bytes], since: int | None
) -> Reprint:
    """Count this build in its `record` if it changed a leaf, and find the leaves to reprint."""
    tables = {name: table for name, table in record.kits.items() if not table.is_removed}
    earlier = len(record.builds)
    if since is not None and not 1 <= since <= earlier:
        builds = counted(earlier, "build")
        raise SheetforgeError(f"There is no build {since}. These kits have had {builds}.")
    is_new = any(pdf.build > earlier for table in tables.values() for pdf in table.pdfs.values())
    if is_new:
        record.builds.append(time.time())
        record.since = max(earlier, 1)
    record.since = since or record.since
    changed = []
    for name, table in tables.items():
        for stem, pdf in table.pdfs.items():
            path = root / name / f"{stem}.pdf"
            if pdf.build <= record.since or not (content := files.get(path) or pdf_at(path)):
                continue
            leaves = leaves_of(content, is_duplex=bool(pdf.flip))
            builds_of = [n for _, n in pdf.leaves] if pdf.leaves else [pdf.build] * len(leaves)
            label = (table.traits and table.traits.label) or name
            changed += [
                ChangedLeaf(label, name, _holds(leaf, label, table), pdf.stock, pdf.flip, leaf)
                for leaf, number in zip(leaves, builds_of, strict=False)
                if number > record.since
            ]
    changed.sort(key=lambda leaf: STOCKS.index(leaf.stock))
    return Reprint(len(record.builds), record.since, is_new, changed)


def _holds(leaf: Leaf, label: str, table: TableRecord) -> list[str]:
    """A sheet is named with its player, and no page with its table."""
    players = {name: table.players.get(key) for key, name in (table.names or {}).items()}
    titles = (title.removesuffix(f", {label}") for title in leaf.titles)
    return [f"{title} ({players[title]})" if players.get(title) else title for title in titles]


def pdf_at(path: Path) -> bytes:
    """A PDF may be over the limit on users' files. One that is missing is empty."""
    with reporting_write_errors(path):
        return path.read_bytes() if path.is_file() else b""
