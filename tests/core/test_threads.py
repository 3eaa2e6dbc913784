import threading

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
