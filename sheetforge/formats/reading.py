"""A user's file, on disk or in memory, within the size limit."""

import errno
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from sheetforge.core import limits
from sheetforge.core.errors import Problem, SheetforgeError, did_you_mean, quoted
from sheetforge.core.inputs import note_input
from sheetforge.core.report import Report
from sheetforge.core.resources import is_inside

NO_HEADER = "none"

# No detector tells the Latin code pages apart on a few names, so only one of them is a candidate.
_CANDIDATES = {
    "cp1252": "Windows-1252",
    "cp1251": "Windows-1251",
    "cp1253": "Windows-1253",
    "cp932": "Shift JIS",
    "gb18030": "GB 18030",
    "big5hkscs": "Big5",
}
_ASSUMED = _CANDIDATES | {"sloppy-windows-1252": "Windows-1252", "macroman": "Mac Roman"}
# Greek, Cyrillic, kana or Chinese characters.
_WORD_OF_ANOTHER_SCRIPT = re.compile(r"\b[\u0386-\u04ff\u3041-\u9fff]{2,}\b")
_ACCENTED_WORD = re.compile(r"[A-Za-z]{0,12}[^\x00-\x7f](?:[A-Za-z]|[^\x00-\x7f]){0,20}")


class File:
    """A file to read, which goes wherever a path does. Given `content`, no disk is read.

    `path` tells the format, names the file in messages, and says where its pictures are.
    `encoding` is that of its text, such as "cp1251". `sheet` is a workbook's tab, or "all".
    `columns` gives a header the key to read it as, or "" to leave it out. `header_row` is the
    number of the row that holds the headers, or "none".
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        content: bytes | None = None,
        *,
        encoding: str | None = None,
        sheet: str | None = None,
        columns: Mapping[str, str] | None = None,
        header_row: int | str | None = None,
    ) -> None:
        self.path = Path(path)
        # As it was typed, since ./spells is a file and spells a built-in deck.
        self._typed = os.fspath(path)
        self.suffix = self.path.suffix.lower()
        self.encoding, self.sheet, self.columns = encoding, sheet, dict(columns or {})
        self.header_row = _header_row(header_row)
        # Where several files share `columns`, the headers that any of them has had.
        self.columns_found: set[str] | None = None
        self.is_in_memory = content is not None
        self._given = content

    @classmethod
    def of(cls, source: str | os.PathLike[str]) -> "File":
        return source if isinstance(source, File) else cls(source)

    def __fspath__(self) -> str:
        return self._typed

    def __str__(self) -> str:
        return str(self.path)

    @cached_property
    def content(self) -> bytes:
        content = self._read() if self._given is None else self._given
        if len(content) > limits.FILE_BYTES:
            raise self.error(f"is over the limit of {limits.FILE_BYTES:,} bytes.")
        return content

    @property
    def text(self) -> str:
        return self._decoded[0].removeprefix("\ufeff")

    @cached_property
    def _decoded(self) -> tuple[str, str]:
        try:
            if self.encoding:
                return self.content.decode(self.encoding), self.encoding
            # ftfy is slow to import, and would say the same.
            with suppress(UnicodeDecodeError):
                return self.content.decode(), "utf-8"
            from ftfy import guess_bytes

            text, encoding = guess_bytes(self.content)
            return (encoding in _ASSUMED and _in_another_script(self.content)) or (text, encoding)
        except UnicodeError as error:
            message = f"is not text in {self.encoding or 'UTF-16'}."
            raise self.error(message, remedy=("encoding",)) from error
        except (LookupError, ValueError) as error:
            message = f"{quoted(self.encoding)} is not an encoding."
            raise SheetforgeError(Problem(message, remedy=("encoding",))) from error

    @property
    def is_unicode(self) -> bool:
        """Whether its text reads as such with no encoding given. UTF-16 needs its mark for that."""
        return self._decoded[1] not in _ASSUMED and "\0" not in self.text

    def with_text(self, text: str) -> "File":
        """The same file with other text, in its own encoding or, if that lacks a letter, UTF-8."""
        decoded, encoding = self._decoded
        mark = "\ufeff" * decoded.startswith("\ufeff")
        if encoding == "utf-16":
            mark, encoding = "\ufeff", f"utf-16-{'be' if self.content[0] == 0xFE else 'le'}"
        try:
            return File(self.path, (mark + text).encode(encoding), encoding=self.encoding)
        except UnicodeError as error:
            if self.encoding:
                raise self.error(f"cannot hold this in {encoding}. Save it as UTF-8.") from error
            return File(self.path, text.encode())

    def tell_encoding(self, report: Report) -> None:
        """Say so if the encoding was only assumed, with a word to judge it by."""
        if not self.encoding and (assumed := _ASSUMED.get(self._decoded[1])):
            words = _ACCENTED_WORD.findall(self.text) or [""]
            word = next((word for word in words if word.isalpha()), words[0])
            message = f"is not Unicode, so it was read as {assumed}, which gives {quoted(word)}."
            report.advise(Problem(message, str(self.path), remedy=("encoding",)))

    def error(
        self, message: str, line: int | None = None, remedy: tuple[str, ...] = ()
    ) -> SheetforgeError:
        return SheetforgeError(Problem(message, str(self.path), line, remedy=remedy))

    def _read(self) -> bytes:
        note_input(self.path)
        try:
            with self.path.open("rb") as file:
                return file.read(limits.FILE_BYTES + 1)
        except OSError as error:
            # Windows calls a name with * or ? in it invalid.
            if error.errno not in (errno.ENOENT, errno.EINVAL):
                raise self.error(f"cannot be read: {error.strerror}.") from error
            nearest = did_you_mean(self.path.name, (p.name for p in self.path.parent.glob("*")))
            raise self.error(f"there is no such file.{nearest}") from error


def _header_row(given: int | str | None) -> int | str | None:
    written = str(given).strip().casefold()
    if given is None or not written:
        return None
    if written == NO_HEADER:
        return NO_HEADER
    if re.fullmatch(r"[1-9][0-9]{0,5}", written):
        return int(written)
    raise SheetforgeError(f"{quoted(given)} is not a header row. Give its number, or none.")


def _in_another_script(content: bytes) -> tuple[str, str] | None:
    """The text and encoding of a file that is neither Unicode nor in Latin letters."""
    from chardet import detect

    encoding = detect(content, include_encodings=_CANDIDATES, compat_names=False)["encoding"]
    if encoding not in _CANDIDATES:
        return None
    text = content.decode(encoding, "replace")
    # chardet takes the last letter of "José" for Cyrillic, so only a whole word is believed.
    return (
        (text, encoding) if "\ufffd" not in text and _WORD_OF_ANOTHER_SCRIPT.search(text) else None
    )


def file_beside(owner: Path, name: str | Path) -> Path:
    """A file that `owner` names. Files get passed around, so it must be in `owner`'s folder."""
    folder = owner.resolve().parent
    path = folder / str(name).strip().replace("\\", "/").replace("\0", "")
    if not is_inside(path, folder):
        raise SheetforgeError(f"{name} is outside the folder of {owner.name}. Copy it there.")
    return Path(os.path.realpath(path))
