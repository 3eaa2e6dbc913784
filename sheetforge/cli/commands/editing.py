"""`reroll`, `add`, `drop`, `spend` and `advance`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import click

from sheetforge import (
    Edit,
    File,
    add_investigator,
    advance_party,
    api,
    drop_investigator,
    edit_party_file,
    reroll_investigator,
    spend_skill_points,
)
from sheetforge.cli import options, party_options, shell
from sheetforge.cli.console import Console, console_options
from sheetforge.cli.options import FILE, Decorator, bundled_as, choice, comma_separated
from sheetforge.cli.reading import encoding_option
from sheetforge.cli.terminal import show_json

_PAGES = ["sheets", "backs"]


@dataclass
class Editing:
    """The options of every command that changes a party file."""

    file: Path
    encoding: str | None
    fill: str | None
    system: str | None
    seed: str | None
    dry_run: bool
    as_json: bool
    console: Console

    def run(self, change: Callable[..., Edit], **asked: Any) -> None:
        console, seed = self.console, api.seed_or_new(self.seed)
        printing = self._printing()
        edited = edit_party_file(
            File(self.file, encoding=self.encoding),
            partial(change, **asked, seed=seed, report=console),
            fill="all" if printing.fill == "all" else "numbers",
            system=printing.system,
            seed=printing.seed,
            table_size=printing.table_size,
            save=not self.dry_run,
            report=console,
        )
        if self.as_json:
            show_json(api.party_data(edited.party, Path.cwd()))
        for line in () if console.quiet else (*edited.lines, *self._reprinting(edited, printing)):
            click.echo(line, err=self.as_json)
        if self.dry_run:
            advice = f"To make this edit, use --seed {shell.quote(seed)}"
            console.note(f"{self.file} is as it was. {advice}")

    def _printing(self) -> api.Printing:
        """The settings that the file was last printed with, overridden by the options."""
        last = api.last_printing(self.file) or api.Printing()
        # A file that was printed in a named game is in that game, whatever a newcomer's is.
        system = self.system if last.system == api.DEFAULT_SYSTEM else None
        return last.model_copy(
            update={"fill": self.fill or last.fill, "system": system or last.system}
        )

    def _reprinting(self, edited: api.EditedFile, printing: api.Printing) -> list[str]:
        if not edited.is_changed:
            return ["Nothing changed, so there is nothing to reprint."]
        command = ["sheetforge", "render", str(self.file)]
        command += ["--encoding", self.encoding] if self.encoding else []
        for key, value in printing.model_dump(exclude_defaults=True, exclude={"parts"}).items():
            command += [f"--{key.replace('_', '-')}", *([] if value is True else [str(value)])]
        only = [word for person in edited.reprint for word in ("--only", person.id)]
        names = [person.known_as for person in edited.reprint]
        runs = {}
        if only:
            pages = [part for part in _PAGES if part in printing.parts] or _PAGES
            runs["reprint"] = only if pages == _PAGES else [*only, "--parts", *pages]
        if only and "tents" in printing.parts:
            runs["tents"] = [*only, "--parts", "tents"]
        if "picklist" in printing.parts:
            names.append("the pick list")
            runs["picklist"] = ["--parts", "picklist"]
        runs["roster"] = ["--parts", "roster"]
        lines = [f"Reprint: {', '.join([*names, 'the Keeper’s roster'])}."]
        for name, words in runs.items():
            lines.append(f"  {shell.join([*command, *words])} --pdf {name}.pdf")
        if others := ", ".join(person.known_as for person in edited.also_with_stories):
            lines.append(f"If you printed with --fill all, these have changed too: {others}.")
        return lines


_editing = bundled_as(
    "edit",
    Editing,
    click.argument("file", type=FILE),
    encoding_option,
    click.option(
        "--fill",
        type=choice("numbers", "all"),
        help="The --fill that you print this file with; what it rolled for others is kept.  "
        "[default: as last printed, or numbers]",
    ),
    click.option(
        "--system",
        type=party_options.Game(),
        help="The game of a newcomer, or of a file that has none.",
    ),
    options.seed_option,
    click.option("--dry-run", is_flag=True, help="Show the edit, and leave the file alone."),
    options.json_option,
)
edit_options = options.stacked(console_options, _editing)


def _list_option(name: str, help_text: str) -> Decorator:
    return click.option(
        name, metavar="LIST", multiple=True, callback=comma_separated, help=help_text
    )


@click.command("reroll")
@edit_options
@click.argument("name")
@_list_option(
    "--keep", "What stays, of: name,class,occupation,numbers,story,likeness,ties; or any key."
)
@_list_option("--redo", "Roll only these again.")
def reroll_command(edit: Editing, **asked: Any) -> None:
    """Replace one investigator in a party file.

    NAME is an id, a name, a player, or a part of one.

    \b
    Example:
      sheetforge reroll party.yaml Ada --keep name,class
    """
    edit.run(reroll_investigator, **asked)


@click.command("add")
@edit_options
@party_options.name_option
@click.option("--player", metavar="NAME", help="Who will play them.")
@party_options.class_option
@party_options.occupation_option
@party_options.level_option
@party_options.age_option
@click.option("--table", metavar="NAME", help="Where they sit.  [default: the emptiest table]")
@click.option("--spare", is_flag=True, help="A spare, on whom nobody's ties depend.")
def add_command(edit: Editing, **fixed: Any) -> None:
    """Roll a walk-in into a party file.

    \b
    Example:
      sheetforge add party.yaml --player Sam
    """
    edit.run(add_investigator, system=edit.system, **fixed)


@click.command("drop")
@edit_options
@click.argument("name")
def drop_command(edit: Editing, name: str) -> None:
    """Take a dropout out of a party file.

    NAME is an id, a name, a player, or a part of one.

    \b
    Example:
      sheetforge drop party.yaml Ada
    """
    edit.run(drop_investigator, name=name)


@click.command("spend")
@edit_options
@click.argument("name")
def spend_command(edit: Editing, name: str) -> None:
    """Spend the skill points that a new investigator has left.

    NAME is an id, a name, a player, or a part of one.

    \b
    Example:
      sheetforge spend party.yaml Ada
    """
    edit.run(spend_skill_points, name=name)


@click.command("advance")
@edit_options
@click.argument("names", metavar="[NAME...]", nargs=-1)
@_list_option("--skills", "The skills that were ticked, in a game with skills.")
@_list_option("--learn", "Learn these spells. In the Hack, that takes the place of a level.")
@click.option("--sanity", metavar="DICE", help="Sanity to gain: a number, or dice such as 1D6.")
@click.option("--mythos", metavar="DICE", help="Cthulhu Mythos to gain: a number, or dice.")
@click.option("--luck", is_flag=True, help="Roll to regain Luck.")
@click.option("--heal", is_flag=True, help="Restore hit points and Magic, and end wounds.")
def advance_command(edit: Editing, **asked: Any) -> None:
    """Apply a game's advancement between adventures.

    With no NAME, everyone advances who can.

    \b
    Example:
      sheetforge advance party.yaml
      sheetforge advance party.yaml --sanity 1D6 --luck --heal
      sheetforge advance party.yaml Ada --learn "The Voorish Sign"
    """
    edit.run(advance_party, **asked)
