import os
import subprocess
import sys

import pytest

from sheetforge import Job
from sheetforge.core import resources
from sheetforge.core.cache import Cache

read_table = resources.read_table.__wrapped__


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SHEETFORGE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.mark.parametrize(
    "written", ["b: [1, 1.0, no, é, ~]\na: {}", "1: one", "day: 1925-03-01", "~: none", "a: .nan"]
)
def test_a_table_reads_the_same_from_the_cache(tmp_path, folder, written):
    (path := tmp_path / "table.yaml").write_text(written, "utf-8")
    assert repr(read_table(path)) == repr(read_table(path))


def test_an_edited_table_is_read_again(tmp_path, folder):
    for number in (1, 2):
        (path := tmp_path / "table.yaml").write_text(f"a: {number}")
        assert read_table(path) == {"a": number}
    assert len(list(folder.iterdir())) == 2


def test_a_link_in_the_cache_is_not_written_through(tmp_path, folder):
    (other := tmp_path / "party.yaml").write_text("kept")
    Cache(".page").store(b"key", b"one")
    (entry,) = folder.iterdir()
    entry.unlink()
    entry.symlink_to(other)
    Cache(".page").store(b"key", b"two")
    assert (other.read_text(), Cache(".page").load(b"key")) == ("kept", b"two")


def test_the_stamp_follows_an_edited_template(tmp_path, monkeypatch):
    monkeypatch.setattr(resources, "bundled", lambda _: tmp_path)
    (tmp_path / "a.html").write_text("one")
    before = resources.own_files_stamp()
    assert resources.own_files_stamp() == before
    (tmp_path / "a.html").write_text("three")
    assert resources.own_files_stamp() != before


def test_a_kept_page_is_for_its_own_data_paper_and_theme(folder):
    def pages():
        game = {"name": "dark", "title": "Dark", "credit": ""}
        return [
            job.layout("sheets/continuation.html", {"game": game, "owner": name, "entries": []})
            for job in (Job(), Job(paper="a4"), Job(theme="ink-saver"))
            for name in ("Ada", "Bea")
        ]

    first = pages()
    assert len({layout.html for layout in first}) == 6
    assert pages() == first


def test_a_party_prints_the_same_from_an_empty_a_full_and_a_damaged_cache(folder):
    def printed():
        command = [sys.executable, "-m", "sheetforge", "roll", "--seed", "a", "--pdf", "-", "-q"]
        return subprocess.check_output(command)

    first = printed()
    kinds = {".font", ".page", ".plate", ".shape", ".table"}
    assert {entry.suffix for entry in folder.iterdir()} == kinds
    assert printed() == first
    for entry in folder.iterdir():
        entry.write_bytes(entry.read_bytes()[:-1])
    assert printed() == first


@pytest.mark.skipif(os.name != "posix", reason="Windows keeps each user's cache in their profile.")
@pytest.mark.parametrize(("held", "mode"), [(None, 0o700), ("old.page", 0o700), ("mine", 0o755)])
def test_only_its_owner_can_read_the_cache(folder, held, mode):
    if held:
        folder.mkdir()
        folder.chmod(0o755)
        (folder / held).write_text("a")
        (folder / held).chmod(0o644)
    cache = Cache(".page")
    cache.store(b"key", b"The butler did it.")
    cache.trim()
    assert folder.stat().st_mode & 0o777 == mode
    assert {entry.stat().st_mode & 0o777 for entry in folder.glob("*.page")} == {0o600}
