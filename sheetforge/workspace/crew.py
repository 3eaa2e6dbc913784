"""Shares a job's tasks between this process and the workspace's page workers.

A task is a module's function, which is given the job and its own arguments. It must give the same
result whichever process runs it, so that nothing depends on the number of cores.
"""

import os
import pickle
from collections import deque
from collections.abc import Callable, Iterable
from contextvars import copy_context
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from threading import Condition, Thread
from typing import Any, NamedTuple, Self, TypeVar

from sheetforge.core.errors import Problem, SheetforgeError
from sheetforge.core.report import Report
from sheetforge.workspace.job import Job

T = TypeVar("T")

# Drawing fewer pages than this takes less time than starting a process for them.
_PAGES_FOR_A_WORKER = 150
# Only a guard against a worker that hangs. A task takes well under a second.
_SECONDS_A_TASK = 600


class _Outcome(NamedTuple):
    """A task's result or error, and what a worker said of any plate that it had to lay out."""

    result: Any = None
    error: BaseException | None = None
    warnings: Iterable[Problem] = ()
    notes: Iterable[str] = ()


@dataclass(eq=False)
class _Task:
    call: tuple[Any, ...]
    outcome: _Outcome | None = None


class Crew:
    """As many workers as `pages` deserve, which may be none. They work within a `with` block."""

    def __init__(self, job: Job, pages: int) -> None:
        self.job = job
        self._waiting: deque[_Task] = deque()
        self._change = Condition()
        self._is_over = False
        count = min(job.workspace.cores - 1, pages // _PAGES_FOR_A_WORKER)
        self._helpers = [
            Thread(target=copy_context().run, args=(self._help,)) for _ in range(count)
        ]
        # The random part keeps one job from seeing the files as an earlier job read them.
        self._key = os.urandom(16)

    def __enter__(self) -> Self:
        self.job.workspace.page_workers.warm_up(len(self._helpers))
        for helper in self._helpers:
            helper.start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._change:
            self._is_over = True
            self._change.notify_all()
        for helper in self._helpers:
            helper.join()

    def add(self, function: Callable[..., T], *arguments: object) -> Callable[[], T]:
        """Gives a function that waits for the result, and meanwhile does tasks itself."""
        with self._change:
            self._waiting.append(task := _Task((function, *arguments)))
            self._change.notify_all()
        return lambda: self._result(task)

    def _result(self, task: _Task) -> Any:
        while not task.outcome:
            with self._change:
                self._change.wait_for(lambda: task.outcome or self._waiting)
                if task.outcome:
                    break
                self._waiting.remove(own := task if task in self._waiting else self._waiting[0])
            own.outcome, own.call = _run(self.job, *own.call), ()
        report = self.job.report
        for warning in task.outcome.warnings:
            report.warn(warning)
        for note in (note for note in task.outcome.notes if note not in report.notes):
            report.note(note)
        if task.outcome.error:
            raise task.outcome.error
        return task.outcome.result

    def _help(self) -> None:
        """In a thread: keeps one worker busy."""
        workers = self.job.workspace.page_workers
        while share := self._share():
            calls, seconds = [task.call for task in share], _SECONDS_A_TASK * len(share)
            try:
                settings = pickle.dumps((self.job.settings, Path.cwd(), self._key))
                outcomes = workers.call("run", settings, calls, seconds=seconds, task="draw")
            except Exception as error:
                outcomes = [_Outcome(error=error)] * len(share)
            with self._change:
                for task, outcome in zip(share, outcomes, strict=True):
                    task.outcome, task.call = outcome, ()
                self._change.notify_all()

    def _share(self) -> list[_Task]:
        """Each request waits on this busy process, so the first are large. The last even it out."""
        with self._change:
            self._change.wait_for(lambda: self._waiting or self._is_over)
            count = len(self._waiting) // (len(self._helpers) + 2) or 1
            return [] if self._is_over else [self._waiting.popleft() for _ in range(count)]


def _run(job: Job, function: Callable[..., object], *arguments: object) -> _Outcome:
    try:
        return _Outcome(function(job, *arguments))
    except SheetforgeError as error:
        return _Outcome(error=error)


class PageWorker:
    """In a worker: runs tasks, with a job like the caller's."""

    def __init__(self) -> None:
        self._job = lru_cache(1)(self._new_job)

    def run(self, settings: bytes, calls: Iterable[tuple[Any, ...]]) -> list[_Outcome]:
        job, outcomes = self._job(settings), []
        warnings, notes = job.report.warnings, job.report.notes
        for call in calls:
            outcomes.append(_run(job, *call)._replace(warnings=warnings[:], notes=notes[:]))
            del warnings[:], notes[:]
        return outcomes

    @staticmethod
    def _new_job(sent: bytes) -> Job:
        settings, folder, _ = pickle.loads(sent)
        os.chdir(folder)
        return Job(**settings, report=Report())
