import subprocess
import sys

import pytest
from PIL import Image

from sheetforge import Job, Report, SheetforgeError
from sheetforge.core import limits
from sheetforge.press.font_files import bundled_faces
from sheetforge.press.layout.plate import Layout

PAGE = "<style>@page{size:200pt 100pt;margin:0}body{margin:0;font-family:Marcellus}</style>"
SLOT = '<a id="x" href="slot:x" style="display:block;margin:10pt;height:20pt;%s"></a>'


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SHEETFORGE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def make(folder, *bodies, workers=1):
    layouts = [Layout(PAGE + body, bundled_faces()[:2], (folder,)) for body in bodies]
    return Job(report=Report(), workers=workers).plates(layouts)


def test_a_slot_comes_back_with_its_box_and_style(tmp_path):
    css = "font-size:12pt;color:red;text-align:right;transform:rotate(180deg)"
    (slot,) = make(tmp_path, SLOT % css)[0].pages[0].slots
    assert (slot.box, slot.turn) == ((10, 70, 180, 20), 180)
    assert (slot.style.size, slot.style.colour, slot.style.across) == (12, (1, 0, 0), 1)


@pytest.mark.parametrize("body", [SLOT % "display:none", SLOT % "" * 2])
def test_a_lost_or_doubled_slot_is_an_error(tmp_path, body):
    with pytest.raises(SheetforgeError, match=r"x has no place|x is placed 2 times"):
        make(tmp_path, body)


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-9], lambda data: data.replace(b"200.0", b"300.0"), lambda _: b""]
)
def test_a_damaged_cache_changes_nothing(tmp_path, cache, damage):
    (first,) = make(tmp_path, "Text")
    (entry,) = cache.glob("*.plate")
    entry.write_bytes(damage(entry.read_bytes()))
    (second,) = make(tmp_path, "Text")
    assert (second.objects, second.pages[0].size) == (first.objects, (200, 100))


def test_a_cache_that_cannot_be_written_changes_nothing(tmp_path, cache):
    cache.write_text("a file where the folder should be")
    assert make(tmp_path, "Text")[0].pages[0].size == (200, 100)


def test_neither_workers_nor_earlier_pages_change_a_plate(tmp_path, cache):
    cache.write_text("so that nothing is cached")
    forward = make(tmp_path, "One", "Two", "Three")
    backward = make(tmp_path, "Three", "Two", "One", workers=2)
    assert [plate.objects for plate in forward] == [plate.objects for plate in backward[::-1]]


def test_an_edited_image_makes_a_new_plate(tmp_path, cache):
    plates = []
    for colour in ("red", "red", "blue"):
        Image.new("RGB", (4, 4), colour).save(tmp_path / "a.png")
        plates += make(tmp_path, '<img src="a.png">')
    assert plates[0].objects == plates[1].objects != plates[2].objects


def test_a_plate_with_a_system_font_is_not_cached(tmp_path, cache):
    assert make(tmp_path, "سلام")[0].used_system_font
    assert list(cache.glob("*.plate")) == []


def test_the_cache_keeps_within_its_cap(tmp_path, cache, monkeypatch):
    make(tmp_path, "One")
    cap = int(next(cache.glob("*.plate")).stat().st_size * 2.5)
    monkeypatch.setattr(limits, "CACHE_BYTES", cap)
    make(tmp_path, "Two", "Six", "Ten")
    assert len(list(cache.glob("*.plate"))) == 2


@pytest.mark.parametrize("parts", ["backs", "sheets,backs"])
def test_a_run_leaves_no_temporary_files(tmp_path, cache, monkeypatch, parts):
    (tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "scratch"))
    command = "-m", "sheetforge", "blank", "--parts", parts, "--pdf", tmp_path / "out.pdf"
    subprocess.run([sys.executable, *command], check=True, capture_output=True)
    assert list((tmp_path / "scratch").iterdir()) == []


def test_cached_plates_need_no_worker_and_the_caller_never_needs_weasyprint(cache):
    code = (
        "import sys, sheetforge as s;"
        "sys.addaudithook(lambda event, _: event == 'subprocess.Popen' and print('started'));"
        "s.render_blank(parts='backs', job=(job := s.Job()));"
        "s.render_deck(s.load_tokens('fate'), job=job);"
        "print(sorted({'weasyprint', 'pypdf', 'jinja2'} & set(sys.modules)))"
    )
    runs = [subprocess.check_output([sys.executable, "-c", code], text=True) for _ in range(2)]
    assert runs == ["started\n['jinja2']\n", "[]\n"]
