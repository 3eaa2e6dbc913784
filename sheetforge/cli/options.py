"""Options that several commands share, so that each means the same wherever it applies."""

import os
from collections.abc import Callable
from functools import wraps
from inspect import signature
from pathlib import Path
from typing import Any, TypeAlias

import click

import sheetforge
from sheetforge.cli.shell import with_wildcards

Command: TypeAlias = Callable[..., Any]
Decorator: TypeAlias = Callable[[Command], Command]

FILE = click.Path(path_type=Path, readable=False)

files_argument = click.argument(
    "files", metavar="FILE...", type=FILE, nargs=-1, required=True, callback=with_wildcards
)
seed_option = click.option("--seed", metavar="TEXT", help="The same seed gives the same rolls.")
force_option = click.option("--force", is_flag=True, help="Replace an existing file.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print the data as JSON.")


def workspace() -> "sheetforge.Workspace":
    """The command's workspace, which is made on first use and closed when the command ends."""
    root = click.get_current_context().find_root()
    if root.obj is None:
        root.obj = root.with_resource(sheetforge.Workspace(os.cpu_count() or 1))
    made: sheetforge.Workspace = root.obj
    return made


def choice(*words: str) -> click.Choice[str]:
    return click.Choice(words, case_sensitive=False)


def comma_separated(
    ctx: click.Context, param: click.Parameter, given: tuple[str, ...]
) -> list[str]:
    """The callback of an option that may be repeated, or given as `a,b`."""
    return [word.strip() for words in given for word in words.split(",") if word.strip()]


def stacked(*options: Decorator) -> Decorator:
    """Several options as one decorator, shown in help in this order."""

    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def bundled_as(name: str, holder: type[Any], *options: Decorator) -> Decorator:
    """Options that reach the command as one `holder`, in the argument `name`."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def gathered(**given: Any) -> Any:
            held = {key: given.pop(key) for key in signature(holder).parameters}
            return command(**given, **{name: holder(**held)})

        return stacked(*options)(gathered)

    return decorate


out_option = click.option("--out", type=FILE, metavar="DIR", help="Write the export in here.")


def check_export(kind: str | None, out: Path | None) -> None:
    if kind and not out:
        raise click.UsageError(f"--export needs a folder. Add, for example: --out {kind}")
    if out and not kind:
        raise click.UsageError("--out is for --export. For pages, use --pdf FILE.")
