"""`check`."""

import os
from pathlib import Path

import click

from sheetforge.cli.console import Console, counted
from sheetforge.cli.options import FILE, quiet_option, strict_option
from sheetforge.cli.party_options import system_option
from sheetforge.core.errors import gather
from sheetforge.files.deck_reader import holds_deck, read_deck
from sheetforge.files.party_reader import load_party


@click.command("check")
@click.argument("files", metavar="FILE...", type=FILE, nargs=-1, required=True)
@system_option
@strict_option
@quiet_option
def check_command(files: list[Path], system: str, strict: bool, quiet: bool) -> None:
    """Report every fault in files, and print nothing.

    \b
    Example:
      sheetforge check party.yaml
    """
    console = Console(quiet=quiet, strict=strict)

    def check(file: Path) -> None:
        if holds_deck(file):
            held = _check_deck(file, console)
        else:
            party = load_party(file, system=system, report=console)
            held = counted(len(party.investigators), "investigator")
        if not quiet:
            click.echo(f"{file}: OK, {held}.")

    gather(files, check)
    console.stop_if_strict()


def _check_deck(file: Path, console: Console) -> str:
    from sheetforge.documents.decks import check_deck
    from sheetforge.documents.job import Job

    deck = read_deck(file)
    check_deck(deck, Job(report=console, workers=os.cpu_count() or 1))
    kinds = {"token": deck.tokens, "card": deck.cards}
    return " and ".join(counted(len(held), noun) for noun, held in kinds.items() if held)
