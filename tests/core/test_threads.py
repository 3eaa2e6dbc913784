import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from sheetforge.core.threads import in_threads


def test_results_keep_their_order():
    assert list(in_threads(str, range(50))) == list(map(str, range(50)))


def test_the_first_fault_is_raised_and_no_thread_is_left_working():
    def work(number):
        if number in (7, 30):
            raise ValueError(number)

    before = threading.active_count()
    with pytest.raises(ValueError, match=r"^7$"):
        list(in_threads(work, range(50)))
    assert threading.active_count() == before


def test_nothing_begins_after_a_failure_that_the_caller_has_yet_to_hear_of(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    begun, went_on = [], threading.Event()

    def work(item):
        begun.append(item)
        if item == 0:
            went_on.wait(0.2)
        elif item == 1:
            raise OSError("full")
        else:
            went_on.set()

    with pytest.raises(OSError, match="full"):
        list(in_threads(work, range(50)))
    assert max(begun) == 1


def test_an_item_that_is_slow_to_begin_still_gives_its_own_fault(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    submit, submitted = ThreadPoolExecutor.submit, []

    def with_the_first_held(threads, *call):
        def held():
            time.sleep(0.1)
            return call[0](*call[1:])

        submitted.append(submit(threads, *call) if submitted else submit(threads, held))
        return submitted[-1]

    def work(number):
        raise ValueError(number)

    monkeypatch.setattr(ThreadPoolExecutor, "submit", with_the_first_held)
    with pytest.raises(ValueError, match=r"^0$"):
        list(in_threads(work, range(50)))
