import sys
from io import BytesIO, TextIOWrapper

from sheetforge.cli.console import Console

CLEARED_LINE = "\x1b[2K"


class Screen(TextIOWrapper):
    def isatty(self):
        return True


def test_what_is_said_during_a_bar_starts_a_line_of_its_own(monkeypatch):
    monkeypatch.setattr(sys, "stderr", screen := Screen(BytesIO(), "utf-8"))
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: False)
    console = Console(quiet=False, strict=False)
    for _ in console.track([1], 500, "Typing"):
        console.warn("too long")
        console.note("blurred")
    screen.flush()
    shown = screen.buffer.getvalue().decode()
    assert f"{CLEARED_LINE}warning: too long" in shown
    assert f"{CLEARED_LINE}blurred" in shown
