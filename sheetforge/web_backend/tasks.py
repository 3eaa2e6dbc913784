"""Long work in the background, with its progress, that can be cancelled."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from io import BytesIO
from itertools import count
from pathlib import Path
from threading import Event, Lock, Thread
from time import monotonic
from typing import Literal, NamedTuple, TypeVar
from zipfile import ZIP_DEFLATED, ZipFile

from sheetforge.core.errors import Problem, SheetforgeError
from sheetforge.core.inputs import noting_inputs
from sheetforge.core.report import Report
from sheetforge.core.threads import in_threads

T = TypeVar("T")

_MOST_FINISHED = 4
_SECONDS_SHOWN = 12


class Outcome(NamedTuple):
    """What the work `says` of itself, and perhaps a file to hand over."""

    says: str
    filename: str = ""
    content: bytes = b""


class _CancelledError(Exception):
    pass


class Task(Report):
    """The report of one piece of work. It stops at the next step of any loop that it tracks."""

    def __init__(self, number: int, title: str, file: str | None = None) -> None:
        super().__init__()
        self.number, self.title, self.file = number, title, file
        self.state: Literal["running", "done", "failed", "cancelled"] = "running"
        self.doing, self.done, self.total = "", 0, 0
        self.outcome = Outcome("")
        self.problems: list[Problem] = []
        self.is_cancelling = self.is_handed_over = False
        self.ended = Event()
        self._is_writing = False
        self._depth = 0
        self._end_shown_at: float | None = None

    @property
    def awaits_download(self) -> bool:
        return bool(self.outcome.filename) and not self.is_handed_over

    def shows_beside(self, file: str | None) -> bool:
        """Whether the screen of that file is to show it. The first to show its end starts a clock.

        After a few seconds, only its own file's screens do, and only if it has more to give.
        """
        if self.state == "running":
            return True
        if self.is_handed_over and not self.warnings:
            return False
        self._end_shown_at = self._end_shown_at or monotonic()
        has_more = self.problems or self.warnings or self.awaits_download
        is_recent = monotonic() - self._end_shown_at < _SECONDS_SHOWN
        return is_recent or bool(has_more and file and file == self.file)

    def cancel(self) -> None:
        self.is_cancelling = True

    def track(self, steps: Iterable[T], total: int, doing: str) -> Iterator[T]:
        """Give each step, unless the task is cancelled. The outermost loop sets the progress."""
        self._depth += 1
        is_outermost = self._depth == 1
        try:
            for done, step in enumerate(steps):
                self._stop_if_asked()
                if is_outermost:
                    self.doing, self.done, self.total = doing, done, total
                yield step
        finally:
            self._depth -= 1

    def before_writing(self) -> None:
        self._stop_if_asked()
        self._is_writing = True

    def run(self, work: Callable[[Report], Outcome]) -> None:
        try:
            with noting_inputs():
                outcome = work(self)
            self._stop_if_asked()
            self.outcome, self.state = outcome, "done"
        except _CancelledError:
            self.state = "cancelled"
        except SheetforgeError as error:
            self.problems, self.state = error.problems, "failed"
        except Exception as error:
            logging.getLogger(__name__).exception(self.title)
            self.problems = [Problem(f"This is a fault in sheetforge itself: {error!r}.")]
            self.state = "failed"
        finally:
            self.ended.set()

    def _stop_if_asked(self) -> None:
        if self.is_cancelling and not self._is_writing:
            raise _CancelledError


class Tasks:
    """The tasks that are running, and the last few that ended."""

    def __init__(self) -> None:
        self._tasks: dict[int, Task] = {}
        self._numbers = count(1)
        self._lock = Lock()

    def start(self, title: str, work: Callable[[Report], Outcome], file: str | None = None) -> Task:
        with self._lock:
            task = Task(next(self._numbers), title, file)
            ended = [each for each in self._tasks.values() if each.state != "running"]
            # One that is done again takes the last one's place in the list.
            again = [e for e in ended if e.title == title and not e.awaits_download]
            for each in (*ended[: 1 - _MOST_FINISHED], *again):
                self._tasks.pop(each.number, None)
            self._tasks[task.number] = task
        Thread(target=task.run, args=(work,), name=f"task-{task.number}", daemon=True).start()
        return task

    def all(self) -> list[Task]:
        with self._lock:
            return list(self._tasks.values())

    def get(self, number: int) -> Task | None:
        return self._tasks.get(number)

    def forget(self, number: int) -> None:
        with self._lock:
            self._tasks.pop(number, None)


def drawn_files(files: Mapping[Path, bytes], report: Report) -> dict[Path, bytes]:
    """Draw an export's files, and show the progress."""
    with closing(in_threads(files.__getitem__, files)) as drawn:
        return dict(zip(files, report.track(drawn, len(files), "Drawing"), strict=True))


def zipped(files: Mapping[Path, bytes], folder: Path = Path()) -> bytes:
    """One archive of files that lie under `folder`."""
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for path, content in files.items():
            archive.writestr(path.relative_to(folder).as_posix(), content)
    return packed.getvalue()
