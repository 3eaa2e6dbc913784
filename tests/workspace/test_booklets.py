"""Pages are the same whether this process draws them, or a worker, or they come from the cache."""

from pathlib import Path

import pytest
import yaml
from pdfs import reader, squeezed, texts
from PIL import Image

from sheetforge import (
    Job,
    Report,
    SheetforgeError,
    Workspace,
    render_event,
    render_party,
    roll_party,
)
from sheetforge.press.pdf.objects import PdfFile
from sheetforge.workspace import booklets


@pytest.fixture
def drawn_here(monkeypatch):
    """The title of each section that this process draws."""
    titles, draw = [], booklets.draw_sections

    def noting(pdf, sections, *rest):
        titles.extend(section.title for section in sections)
        return draw(pdf, sections, *rest)

    monkeypatch.setattr(booklets, "draw_sections", noting)
    return titles


def test_one_core_and_two_give_the_same_bytes_and_say_the_same(cli, drawn_here):
    party = roll_party(90, system="dark", seed="cores")
    Image.new("RGB", (20, 20), "red").save("small.png")
    # While this process draws one of the first two batches, the worker takes the other.
    odd = party.investigators[0], party.investigators[35]
    for person in odd:
        person.portrait, person.backstory = Path("small.png"), "On and on, to Łódź. " * 500
    made = []
    for cores in (1, 2):
        drawn_here.clear()
        with Workspace(cores) as workspace:
            job = Job(report=(report := Report()), workspace=workspace, paper="a4")
            job.guides = True
            content = render_party(party, job=job).content
        made.append((content, report.warnings, report.notes))
        assert all(person.title in drawn_here for person in odd) == (cores == 1)
    assert made[0] == made[1]
    assert "continuation page" in str(made[1][1][0])
    assert "small.png" in made[1][2][0]


@pytest.mark.parametrize("scenario", [(), ("--scenario", "s.yaml")])
def test_drawing_tables_as_they_are_rolled_changes_no_page(cli, scenario):
    roles = [{"occupation": "Doctor", "ties": [{"2": "{name} flew you."}]}, {"occupation": "Pilot"}]
    Path("s.yaml").write_text(yaml.safe_dump({"scenario": "S", "kit": ["Lamp"], "roles": roles}))
    options = "--count", "80", "--system", "coc7", "--table-size", "4", "--seed", "a", *scenario
    cli("party", *options, "--pdf", "rolled.pdf", "--save", "party.yaml")
    cli("render", "party.yaml", "--pdf", "loaded.pdf")
    assert Path("rolled.pdf").read_bytes() == Path("loaded.pdf").read_bytes()


def test_a_fault_that_a_worker_meets_is_raised_here(cli):
    party = roll_party(90, system="dark", seed="cores")
    for person in party.investigators[::10]:
        person.portrait = Path("gone.png")
    with Workspace(2) as workspace, pytest.raises(SheetforgeError, match=r"gone\.png"):
        render_party(party, job=Job(report=Report(), workspace=workspace))


def build(*tables, theme="default"):
    Path("event.yaml").write_text(yaml.safe_dump({"event": "Con", "tables": list(tables)}))
    made = render_event("event.yaml", "kits", job=Job(report=Report(), theme=theme))
    made.save()
    return made.files


def test_a_rebuild_draws_only_the_tables_that_changed_and_gives_the_same_pages(cli, drawn_here):
    one, two = ({"name": name, "system": "dark", "players": 2} for name in ("Kept", "Changed"))
    first = build(one, two)
    drawn_here.clear()
    second = build(one, two | {"keeper": "Odalys"})
    assert "Cover, Changed" in drawn_here
    assert "Cover, Kept" not in drawn_here
    packet = Path("kits/kept/packet.pdf")
    assert first[packet] == second[packet]
    assert "Odalys" in squeezed(" ".join(texts("kits/all-paper.pdf")))


def test_a_rebuild_writes_only_the_pdfs_that_changed_or_were_damaged(cli, monkeypatch):
    tables = [{"name": name, "system": "dark", "players": 1} for name in "AB"]
    first, titles, write = build(*tables), [], PdfFile.written

    def noting(file, title, *rest, **named):
        titles.append(title)
        return write(file, title, *rest, **named)

    monkeypatch.setattr(PdfFile, "written", noting)
    damaged = Path("kits/b/tents.pdf")
    damaged.write_bytes(first[damaged].replace(b"%%EOF", b"%%EOG"))
    assert build(*tables)[damaged] == first[damaged] == damaged.read_bytes()
    assert titles == ["B: 1 table tent", "Con: print order"]


def test_a_new_photograph_under_the_same_name_is_printed(cli):
    table = {"name": "A", "party": "own.yaml"}
    Path("own.yaml").write_text("system: dark\ninvestigators: [{name: Ada, portrait: ada.png}]")
    for colour in (255, 0, 0), (0, 0, 255):
        Image.new("RGB", (600, 800), colour).save("ada.png")
        build(table)
        images = [each.image for page in reader("kits/a/packet.pdf").pages for each in page.images]
        assert images
        assert all(each.getpixel((5, 5)) == pytest.approx(colour, abs=5) for each in images)


def test_an_edit_to_a_themes_css_is_printed(cli):
    Path("theme").mkdir()
    Path("theme/theme.yaml").write_text("extends: default")
    packets = set()
    for colour in ("red", "blue"):
        Path("theme/pages.css").write_text(f"a {{ color: {colour} !important }}")
        files = build({"name": "A", "system": "dark", "players": 1}, theme="theme")
        packets.add(files[Path("kits/a/tents.pdf")])
    assert len(packets) == 2
