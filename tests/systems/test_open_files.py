"""A file that a viewer holds is named before anything is replaced."""

import stat
import sys
from pathlib import Path
from threading import Timer

import pytest
from event_files import dark, snapshot, write_event

from sheetforge import SheetforgeError
from sheetforge.core.writing import write_files

windows_only = pytest.mark.skipif(sys.platform != "win32", reason="only Windows holds open files")


@pytest.fixture
def view(monkeypatch):
    """Opens files for the rest of the test. Off Windows, it only says that they are open."""
    held = {}
    if sys.platform != "win32":
        monkeypatch.setattr("sheetforge.core.open_files._is_open", held.__contains__)
    yield lambda *paths: held.update({path: path.open("rb") for path in paths})
    for file in held.values():
        file.close()


def test_every_open_file_is_named_and_none_is_replaced(tmp_path, view):
    paths = [tmp_path / f"{name}.pdf" for name in ("first", "Łucja", "last")]
    write_files(dict.fromkeys(paths, b"old"))
    view(*paths[1:])
    with pytest.raises(SheetforgeError, match="Close it") as caught:
        write_files(dict.fromkeys(paths, b"new"))
    assert [problem.file for problem in caught.value.problems] == list(map(str, paths[1:]))
    assert snapshot(tmp_path) == dict.fromkeys(paths, b"old")


def test_a_kit_is_never_half_new(cli, view):
    event = write_event(dark("One"), dark("Two"))
    cli("con", event, "--out", "kits")
    before = snapshot("kits")
    view(last := max(Path("kits").glob("*/*.pdf")))
    said = cli("con", event, "--out", "kits", "--paper", "a4", status=1).err
    assert f"{last}: is open in another program" in said
    assert snapshot("kits") == before


def test_an_open_image_of_an_earlier_run_stops_the_new_ones(cli, view):
    party = "party", "--system", "dark", "--png", "pages", "--dpi", "10", "--count"
    cli(*party, "2")
    before = snapshot("pages")
    view(last := max(before))
    assert f"{last}: is open in another program" in cli(*party, "1", status=1).err
    assert snapshot("pages") == before


@windows_only
def test_a_file_that_is_open_for_a_moment_is_waited_for(tmp_path):
    write_files({(path := tmp_path / "a.pdf"): b"old"})
    Timer(0.05, path.open("rb").close).start()
    write_files({path: b"new"})
    assert path.read_bytes() == b"new"


@windows_only
def test_a_read_only_file_stops_the_others_too(tmp_path):
    paths = [tmp_path / "a.pdf", tmp_path / "b.pdf"]
    write_files(dict.fromkeys(paths, b"old"))
    paths[1].chmod(stat.S_IREAD)
    with pytest.raises(SheetforgeError, match="read-only"):
        write_files(dict.fromkeys(paths, b"new"))
    assert snapshot(tmp_path) == dict.fromkeys(paths, b"old")


@windows_only
def test_a_devices_name_is_refused(tmp_path):
    with pytest.raises(SheetforgeError, match="keeps that name for a device"):
        write_files({tmp_path / "nul": b"lost"})
