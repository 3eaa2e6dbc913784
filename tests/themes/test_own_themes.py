import shutil
from functools import partial
from pathlib import Path

import pdfs
import pytest
from PIL import Image

from sheetforge import (
    Job,
    Report,
    SheetforgeError,
    render_deck,
    render_party,
    render_reference,
    roll_party,
)
from sheetforge.cards.files import built_in_files, read_deck
from sheetforge.formats.reading import File
from sheetforge.games import SYSTEMS
from sheetforge.keeper.references import REFERENCES
from sheetforge.press.font_files import bundled_faces

EXAMPLE = Path(__file__).parents[2] / "examples" / "theme"
FRONT = "roll", "--seed", "a", "--parts", "sheets", "--pdf", "out.pdf"
FONTS = {face.path.name: face.path for face in bundled_faces()}


def colours(pdf="out.pdf"):
    return {colour for _, colour in pdfs.picture(pdf, 0, 150).getcolors(2**22)}


def test_the_example_changes_colours_logo_css_and_a_template(cli):
    assert "warning" not in cli(*FRONT, "--theme", EXAMPLE).err
    assert "HARBORCONDOSSIER" in pdfs.squeezed(pdfs.texts("out.pdf")[0])
    assert {(0x17, 0x50, 0x4C), (0x1A, 0x2A, 0x55)} <= colours()
    assert (0x7A, 0x1F, 0x23) not in colours()


def test_the_starter_passes_check_and_is_not_overwritten(cli):
    cli("new", "theme", "mine")
    assert cli("check", "mine", "--strict").out == "mine: OK, a theme.\n"
    assert "--force" in cli("new", "theme", "mine", status=1).err


def test_a_format_1_theme_keeps_its_meaning(write):
    write(
        {"t/theme.yaml": "Format: 1\nExtends: Large Print\nColors: {Ink: navy, on-solid: 00ff00}"}
    )
    settings = Job(theme=Path("t")).theme.settings
    assert (settings.colours["ink"], settings.colours["on_solid"]) == ("#000080", "#00ff00")
    assert (settings.roles["typed"], settings.card_size) == ("Atkinson Hyperlegible", "tarot")


def test_every_fault_in_theme_yaml_comes_at_once(cli, write):
    write({"t/theme.yaml": "format: 2\ncolours:\n  accent: #123456\n  tnit: red\nlgoo: a.png\n"})
    lines = cli(*FRONT, "--theme", "t", status=1).err.splitlines()
    assert [line.split(":")[2] for line in lines] == ["1", "3", "4", "5"]
    assert "a # starts a comment" in lines[1]
    assert "Did you mean 'tint'?" in lines[2]


def test_a_missing_or_damaged_font_or_logo_is_named(write):
    whole = FONTS["Marcellus-Regular.ttf"].read_bytes()
    write({"t/theme.yaml": "logo: no.png\nfonts: {text: no.ttf, typed: cut.ttf}"})
    write({"t/cut.ttf": whole[:2000]})
    with pytest.raises(SheetforgeError) as raised:
        Job(theme="t")
    named = {problem.message.split(":")[0] for problem in raised.value.problems}
    assert named == {"no.png", "no.ttf", "cut.ttf"}


def test_an_unknown_theme_offers_the_nearest(cli):
    assert "Did you mean 'ink-saver'?" in cli(*FRONT, "--theme", "inksaver", status=1).err
    assert "large-print" in cli("list", "themes").out


def test_the_config_files_theme_is_the_default(cli, write):
    write({"config/config.yaml": "theme: t", "config/t/theme.yaml": "colours: {accent: blue}"})
    cli(*FRONT)
    assert (0, 0, 255) in colours()
    cli(*FRONT, "--theme", "default")
    assert (0, 0, 255) not in colours()
    write({"config/config.yaml": "theme: gone"})
    assert "config.yaml: theme: 'gone' is not" in cli(*FRONT, status=1).err


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("<h1>\n{{ card.titel }}", "own.html:2: there is no 'titel' here. Did you mean 'title'?"),
        ("\n\n{{ colors.ink }}", "own.html:3: 'colors' is not defined. Did you mean 'colours'?"),
        ("\n{% if %}", "own.html:2: Expected an expression"),
        ("\n{{ 1 / 0 }}", "own.html:2: division by zero."),
        ("\n{% include 'no.html' %}", "own.html:2: there is no template 'no.html'."),
        ("{% macro front(card) %}\n\n{{ card.mana }}{% endmacro %}", "own.html:3: there is no"),
        ("{% macro front(card) %}{% endmacro %}{% set type_size = 1e9 %}", "type_size: found"),
        ("{% macro front() %}{% endmacro %}", "own.html: macro 'front' takes not more than 0"),
    ],
)
def test_a_templates_fault_has_its_file_and_line(card, template, message):
    assert message in card(template, status=1).err


def test_check_finds_faults_in_templates_css_and_file_names(cli, write):
    write(
        {
            "t/theme.yaml": "{}",
            "t/page.css": "",
            "t/cards.css": "h1 {\n  colr: red }",
            "t/sheets/page.html": "\n{{ gaem.title }}",
            "t/cards/parts/icons.html": "{% for %}",
        }
    )
    err = cli("check", "t", status=1).err
    assert err.count("page.html:2: 'gaem' is not defined. Did you mean 'game'?") == 1
    assert "icons.html:1: " in err
    assert "cards.css:2: Ignored `colr: red" in err
    assert "page.css: replaces nothing, and nothing names it. Did you mean 'pages.css'?" in err


def test_a_spreadsheets_extra_columns_reach_its_own_template(cli, write):
    write({"d.csv": "Title,Mana Cost,Design\nWard,<b>3</b>,own.html\nHex,,own.html"})
    write({"own.html": "<h1>{{ card.title }}</h1>[{{ card.mana_cost }}]", "base.css": "{{ no }}"})
    assert "warning" not in cli("deck", "d.csv", "--layout", "single", "--pdf", "out.pdf").err
    assert pdfs.texts("out.pdf") == ["Ward [<b>3</b>]", "Hex []"]


def test_an_edited_template_image_or_stylesheet_is_never_stale(card, write):
    write({"t/theme.yaml": "{}", "deck/part.html": ""})
    for word, shade in (("First", (0, 0, 255)), ("Other", (0, 255, 0))):
        write({"deck/part.html": word, "t/cards.css": f"h1 {{ background: rgb{shade[::-1]} }}"})
        Image.new("RGB", (40, 40), shade).save("deck/a.png")
        card('<h1>{% include "part.html" %}</h1><img src="a.png">', "--theme", "t")
        assert pdfs.texts("out.pdf") == [word]
        assert {shade, shade[::-1]} <= colours()
    Image.new("RGB", (40, 40), (9, 9, 99)).save("deck/a.png")
    card('<h1>{% include "part.html" %}</h1><img src="a.png">', "--theme", "t")
    assert (9, 9, 99) in colours()
    write({"t/cards.css": "h1 { background: #636309 }"})
    card('<h1>{% include "part.html" %}</h1><img src="a.png">', "--theme", "t")
    assert (99, 99, 9) in colours()


def test_an_edited_font_is_never_stale_though_it_keeps_its_name(cli, write):
    from fontTools.ttLib import TTFont

    write({"t/theme.yaml": "fonts: {typed: a.ttf, display: a.ttf}"})
    shutil.copy(FONTS["Marcellus-Regular.ttf"], "t/a.ttf")

    def widths():
        cli(*FRONT, "--name", "Zzzz", "--theme", "t")
        found = (pdfs.find("out.pdf", 0, word)[0] for word in ("Zzzz", "PRONOUNS"))
        return [box.right - box.left for box in found]

    before = widths()
    font = TTFont("t/a.ttf")
    for glyph in ("z", "O"):
        advance, bearing = font["hmtx"][glyph]
        font["hmtx"][glyph] = advance + font["head"].unitsPerEm // 8, bearing
    font.save("t/a.ttf")
    assert all(new > old + 1 for new, old in zip(widths(), before, strict=True))


def test_one_decks_font_is_not_left_for_the_next(card, write):
    write({"deck/a.ttf": FONTS["IBMPlexMono-SemiBold.ttf"].read_bytes()})
    write({"deck/a.css": "@font-face { font-family: Own; src: url(a.ttf) }"})
    widths = []
    for link in ('<link rel="stylesheet" href="a.css">', ""):
        card(link + '<p style="font-family: Own, Spectral">iiiiii</p>')
        (box,) = pdfs.find("out.pdf", 0, "iiiiii")
        widths.append(box.right - box.left)
    assert widths[0] > 1.5 * widths[1]


def test_built_in_pages_come_out_the_same_from_a_worker(write):
    write({"t/theme.yaml": "{}"})

    def html(theme):
        job, seen = Job(theme=theme, report=Report()), []

        def stop(layouts):
            seen.extend(layout.html for layout in layouts)
            raise SheetforgeError("Seen.")

        job.platemaker.make = stop
        for render in (
            *(partial(render_reference, name) for name in REFERENCES),
            *(partial(render_party, roll_party(1, system=name, seed="a")) for name in SYSTEMS),
            *(partial(render_deck, read_deck(File(file))) for file in built_in_files()),
        ):
            with pytest.raises(SheetforgeError, match="Seen"):
                render(job=job)
        return seen

    assert html("t") == html("default")
