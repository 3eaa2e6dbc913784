"""Work that mostly waits on a disk or on a library in C, shared among a few threads."""

import os
from collections.abc import Callable, Collection, Generator
from contextvars import copy_context
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

# Each may hold a large image. Fewer items than this are not worth starting threads for.
_MOST_THREADS = 4


def in_threads(work: Callable[[T], R], items: Collection[T]) -> Generator[R, None, None]:
    """`map`. When it fails or is closed, work that has begun is finished, and the rest dropped."""
    if len(items) < _MOST_THREADS:
        yield from map(work, items)
        return
    from concurrent.futures import CancelledError, ThreadPoolExecutor

    context = copy_context()
    failed: list[int] = []

    def attempt(number: int, item: T) -> R:
        # The caller hears of a failure only in its turn, and threads would go on meanwhile.
        if failed and min(failed) < number:
            raise CancelledError
        try:
            return context.copy().run(work, item)
        except BaseException:
            failed.append(number)
            raise

    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as threads:
        yield from threads.map(attempt, range(len(items)), items)
