"""A PDF's objects, written out by hand, and the file that numbers them.

Objects refer to each other by name, and a name is made from what its object holds. So pages that
were drawn apart can share one file, and whatever they have in common is stored once.
"""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO
from typing import NamedTuple, TypeAlias

import pydyf

from sheetforge.core.seeds import digest

# One object. Bytes are PDF syntax, and a string is the name of another object.
Parts: TypeAlias = tuple[bytes | str, ...]

_END_OF_STREAM = b"\nendstream"
# zlib's usual level takes a quarter as long again, and makes pages only a twenty-fifth smaller.
_EFFORT = 4


class Bookmark(NamedTuple):
    title: str
    level: int


class Page(NamedTuple):
    """One finished page.

    `entries` are those of its dictionary. One that `starts_leaf` never prints on a back.
    """

    entries: Parts
    bookmarks: Sequence[Bookmark] = ()
    starts_leaf: bool = False


class Objects(dict[str, Parts]):
    """Objects by name."""

    def add(self, *parts: bytes | str) -> str:
        """Gives the new object's name."""
        self[name := name_of(parts)] = parts
        return name

    def add_stream(self, content: bytes, *entries: bytes | str) -> str:
        return self.add(*compressed_stream(content, *entries))


def name_of(parts: Parts) -> str:
    return digest(b"\0".join([p if isinstance(p, bytes) else p.encode() for p in parts]))[:16]


def compressed_stream(content: bytes, *entries: bytes | str) -> Parts:
    return packed_stream(zlib.compress(content, _EFFORT), b"Flate", *entries)


def packed_stream(packed: bytes, method: bytes, *entries: bytes | str) -> Parts:
    rest = b"/Filter/%sDecode/Length %d>>\nstream\n" % (method, len(packed))
    return b"<<", *entries, rest, packed, _END_OF_STREAM


def text_string(text: str) -> str:
    """A text as a PDF string: in hexadecimal, unless no character needs escaping."""
    if text.isascii() and text.isprintable() and not any(char in text for char in "()\\"):
        return f"({text})"
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


class _Numbered(pydyf.Object):  # type: ignore[misc]
    """An object whose references have been written as numbers."""

    pieces: Sequence[bytes] = ()

    @property
    def data(self) -> bytes:
        return b"".join(self.pieces)

    @property
    def compressible(self) -> bool:
        return not self.pieces[-1].endswith(_END_OF_STREAM)


class _Writer(pydyf.PDF):  # type: ignore[misc]
    def add_object(self, added: pydyf.Object) -> None:
        """pydyf would compress its own streams at zlib's slowest level, to gain almost nothing."""
        if isinstance(added, pydyf.Stream):
            pieces = (each if isinstance(each, bytes) else each.encode() for each in added.stream)
            added.stream, added.compress = [zlib.compress(b"\n".join(pieces), _EFFORT)], False
            added.extra["Filter"] = "/FlateDecode"
        super().add_object(added)


class PdfFile:
    """Writes pages, with only those objects that they reach. `catalog` takes further entries."""

    def __init__(self, objects: Mapping[str, Parts]) -> None:
        self.catalog: dict[str, Parts] = {"Lang": (b"(en)",)}
        self._objects = objects
        self._pdf = _Writer()
        self._references: dict[str, bytes] = {}
        self._waiting: list[tuple[_Numbered, str]] = []

    def number_of(self, name: str) -> int:
        """The number that an object will have in the file."""
        return int(self._reference(name).split()[0])

    def written(self, title: str, pages: Iterable[Page], *, is_packed: bool) -> bytes:
        """If it `is_packed`, the objects that are no streams are compressed together."""
        pdf, marks = self._pdf, []
        for page in pages:
            head = b"<</Type/Page/Parent " + pdf.pages.reference
            pdf.add_page(numbered := _Numbered())
            numbered.pieces = self._pieces((head, *page.entries, b">>"))
            marks += [(mark, numbered.reference) for mark in page.bookmarks]
        if marks:
            pdf.catalog["Outlines"] = self._outline(marks)
        for key, parts in self.catalog.items():
            pdf.catalog[key] = b"".join(self._pieces(parts))
        pdf.info.update(Title=text_string(title), Creator="(sheetforge)")
        while self._waiting:
            numbered, name = self._waiting.pop()
            numbered.pieces = self._pieces(self._objects[name])
        pdf.write(file := BytesIO(), compress=is_packed)
        return file.getvalue()

    def _pieces(self, parts: Parts) -> list[bytes]:
        return [part if isinstance(part, bytes) else self._reference(part) for part in parts]

    def _reference(self, name: str) -> bytes:
        if name not in self._references:
            self._pdf.add_object(numbered := _Numbered())
            self._references[name] = b" %d 0 R " % numbered.number
            self._waiting.append((numbered, name))
        return self._references[name]

    def _outline(self, marks: Iterable[tuple[Bookmark, bytes]]) -> bytes:
        """Each bookmark lies under the last one of a lower level."""
        self._pdf.add_object(root := pydyf.Dictionary({"Type": "/Outlines"}))
        # The root, then the latest bookmark of each level.
        latest = [root]
        for (title, level), page in marks:
            item = pydyf.Dictionary({"Title": text_string(title), "Dest": b"[%s/Fit]" % page})
            self._pdf.add_object(item)
            parents, earlier = latest[: level + 1], latest[level + 1 :]
            item["Parent"], parents[-1]["Last"] = parents[-1].reference, item.reference
            if earlier:
                item["Prev"], earlier[0]["Next"] = earlier[0].reference, item.reference
            else:
                parents[-1]["First"] = item.reference
            for parent in parents:
                parent["Count"] = parent.get("Count", 0) + 1
            latest = [*parents, item]
        return bytes(root.reference)
