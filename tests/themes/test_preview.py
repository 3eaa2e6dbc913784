import os
import subprocess
import sys
from pathlib import Path

import click
import pdfs
import pytest
from PIL import Image

from sheetforge.cli import main, watching

SHEET = "roll", "--seed", "a"


def test_png_writes_each_page_at_its_dpi_and_clears_only_its_own_leftovers(cli):
    cli(*SHEET, "--png", "new/pages")
    with Image.open("new/pages/page-02.png") as page:
        assert page.size == (1275, 1650)
    Image.new("RGB", (1, 1)).save("new/pages/page-09.png")
    cli(*SHEET, "--parts", "sheets", "--png", "new/pages", "--dpi", 30, "--pdf", "a.pdf")
    assert sorted(path.name for path in Path("new/pages").iterdir()) == [
        "page-01.png",
        "page-09.png",
    ]
    with Image.open("new/pages/page-01.png") as page:
        assert page.size == (255, 330)
    assert len(pdfs.texts("a.pdf")) == 1


def test_png_does_not_replace_a_portrait(cli, write):
    write({"p.yaml": "investigators: [{portrait: page-01.png}]"})
    Image.new("RGB", (9, 9)).save("page-01.png")
    assert "is also read" in cli("render", "p.yaml", "--png", ".", status=1).err


def test_every_command_that_writes_a_pdf_has_the_other_outputs_and_an_example():
    context = click.Context(main)
    for name in main.list_commands(context):
        command = main.get_command(context, name)
        flags = {flag for parameter in command.params for flag in parameter.opts}
        assert "--pdf" not in flags or {"--png", "--dpi", "--open", "--theme"} <= flags, name
        assert f"sheetforge {name}" in command.help


@pytest.mark.parametrize(
    "arguments",
    [
        (*SHEET, "--pdf", "a.pdf", "--dpi", 90),
        (*SHEET, "--open"),
        ("deck", "insanity", "--watch", "--pdf", "-"),
        ("deck", "insanity", "--watch"),
    ],
)
def test_an_option_that_could_do_nothing_is_refused(cli, arguments):
    cli(*arguments, status=2)


def test_open_shows_the_pdf_or_else_the_first_image(cli, monkeypatch):
    opened = []
    monkeypatch.setattr(click, "launch", opened.append)
    cli(*SHEET, "--open", "--pdf", "a.pdf")
    cli(*SHEET, "--open", "--png", "p", "--dpi", 10)
    assert opened == [str(Path(name).absolute()) for name in ("a.pdf", "p/page-01.png")]


def test_pdf_dash_writes_the_pdf_and_nothing_else_to_stdout():
    command = sys.executable, "-m", "sheetforge", *SHEET, "--pdf", "-"
    out = subprocess.run(command, capture_output=True, check=True).stdout
    assert out.startswith(b"%PDF-")
    assert out.rstrip().endswith(b"%%EOF")


def test_no_color_leaves_a_terminal_without_colour(cli, monkeypatch, capsys):
    from sheetforge.cli.console import Console

    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    for no_color, is_coloured in (("", True), ("1", False)):
        monkeypatch.setenv("NO_COLOR", no_color)
        list(Console().track(range(200), 200, "Typing"))
        assert ("\x1b[35m" in capsys.readouterr().err) == is_coloured


def test_completion_offers_themes(cli, monkeypatch, capsys):
    assert "_SHEETFORGE_COMPLETE=zsh_complete" in cli("completion", "zsh").out
    monkeypatch.setenv("_SHEETFORGE_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", "sheetforge deck --theme la")
    monkeypatch.setenv("COMP_CWORD", "3")
    with pytest.raises(SystemExit):
        main([], "sheetforge")
    assert capsys.readouterr().out == "plain,large-print\n"


@pytest.fixture
def watch(cli, monkeypatch):
    """Watch, doing one of `steps` after each build, and then press Ctrl-C."""
    wait = watching._changes

    def run(arguments, *steps):
        remaining = iter(steps)

        def step_then_wait(inputs):
            if (step := next(remaining, None)) is None:
                raise KeyboardInterrupt
            step()
            assert inputs.now() != inputs.stamps, "the change would never be seen"
            return wait(inputs)

        monkeypatch.setattr(watching, "_changes", step_then_wait)
        return cli(*arguments, "--watch", "--pdf", "out.pdf")

    return run


def test_watch_outlives_errors_deletion_and_saves_by_renaming(watch, write, monkeypatch):
    opened = []
    monkeypatch.setattr(click, "launch", opened.append)

    def save(text):
        write({"p.tmp": text})
        os.replace("p.tmp", "p.yaml")  # noqa: PTH105

    outcome = watch(
        ("render", "p.yaml", "--open"),
        lambda: save("investigators: [Ada]"),
        lambda: save("investigators: [{nmae: Bo}]"),
        Path("p.yaml").unlink,
        lambda: save("investigators: [Cyrus]"),
    )
    assert outcome.err.count("Wrote out.pdf") == 2
    assert outcome.err.count("there is no such file") == 2
    assert "Did you mean 'name'?" in outcome.err
    assert "Cyrus" in pdfs.texts("out.pdf")[0]
    assert len(opened) == 1


def test_watch_sees_the_theme_the_template_and_a_missing_image_arrive(watch, write):
    write(
        {"d.yaml": "cards: [{design: a.html}]", "a.html": '<img src="a.png">', "t/theme.yaml": "{}"}
    )
    outcome = watch(
        ("deck", "d.yaml", "--theme", "t", "--layout", "single"),
        lambda: Image.new("RGB", (9, 9)).save("a.png"),
        lambda: Image.new("RGB", (19, 9)).save("a.png"),
        lambda: write({"t/theme.yaml": "about: Mine"}),
        lambda: write({"t/cards.css": "p { text-transform: uppercase }"}),
        lambda: write({"a.html": "<p>last</p>"}),
    )
    assert outcome.err.count("a.png was left out") == 1
    assert pdfs.texts("out.pdf") == ["LAST"]
