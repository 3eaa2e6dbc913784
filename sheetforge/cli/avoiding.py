"""`--avoid FILE...`, which takes several files at once, as a shell's wildcard gives them."""

import click

from sheetforge import api
from sheetforge.cli.options import FILE

_FLAG = "--avoid"

avoid_option = click.option(
    _FLAG,
    type=FILE,
    multiple=True,
    metavar="FILE...",
    callback=lambda ctx, param, paths: api.parties_to_avoid(paths) if paths else [],
    help="Keep out the names and stories in these party files, or in an event's folder.",
)


class AvoidingCommand(click.Command):
    """A command with `--avoid`. Click gives an option one value, so the flag is repeated here."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        spread: list[str] = []
        for word in args:
            is_further = spread[-2:-1] == [_FLAG] and not word.startswith("-")
            spread += [_FLAG, word] if is_further else [word]
        return super().parse_args(ctx, spread)
