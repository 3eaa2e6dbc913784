"""`new`, `check` and `schema`: help with writing a file."""

from pathlib import Path

import click

from sheetforge import api, check
from sheetforge.cli.console import Console, console_options, quiet_option
from sheetforge.cli.options import FILE, choice, files_argument, force_option, workspace
from sheetforge.cli.output import theme_option
from sheetforge.cli.party_options import system_option
from sheetforge.cli.reading import Reading, reading_options
from sheetforge.cli.shell import quote

# The command that prints each kind of file.
_NEXT_STEPS = {
    "party": "sheetforge render {} --pdf party.pdf",
    "deck": "sheetforge deck {} --pdf cards.pdf",
    "tokens": "sheetforge tokens {} --pdf tokens.pdf",
    "event": "sheetforge con {} --out kits",
    "scenario": "sheetforge con {} --out kit",
    "handouts": "sheetforge handout {} --pdf handouts.pdf",
    "theme": "sheetforge party --theme {} --pdf party.pdf",
}
_kind_argument = click.argument(
    "kind", type=choice("party", "deck", "event", "scenario", "handouts", "theme")
)


@click.command("new")
@_kind_argument
@click.argument("path", type=FILE)
@click.option(
    "--from", "built_in", metavar="NAME", help="Copy a built-in deck, token set or scenario."
)
@force_option
@quiet_option
def new_command(kind: str, path: Path, built_in: str | None, force: bool, quiet: bool) -> None:
    """Write a commented starter that works unedited.

    \b
    Example:
      sheetforge new party friday.yaml
    """
    if built_in is not None and kind not in ("deck", "scenario"):
        raise click.UsageError("--from goes with: new deck, new scenario")
    kind = api.write_starter(kind, path, built_in=built_in, force=force)
    Console(quiet=quiet).note(f"Wrote {path}. Next: {_NEXT_STEPS[kind].format(quote(path))}")


@click.command("check")
@files_argument
@click.option(
    "--as", "kind", type=choice(*api.FILE_KINDS), help="What the files are.  [default: guessed]"
)
@reading_options
@system_option
@theme_option
@console_options
def check_command(
    files: list[Path],
    kind: str | None,
    reading: Reading,
    system: str,
    theme: str | None,
    console: Console,
) -> None:
    """Report every fault in files or a theme's folder, and print nothing.

    \b
    Example:
      sheetforge check party.yaml
    """
    job = api.configured_job(workspace(), console, theme=theme)

    def check_one(file: Path) -> None:
        holds = check(reading.file(file), kind=kind, system=system, job=job).holds
        if not console.quiet:
            click.echo(f"{file}: OK, {holds}.")

    api.gather(files, check_one)
    console.before_writing()


@click.command("schema")
@_kind_argument
def schema_command(kind: str) -> None:
    """Print the JSON Schema by which an editor completes and checks a kind of file.

    \b
    Example:
      sheetforge schema party
    """
    click.echo(api.schema_file(kind), nl=False)
