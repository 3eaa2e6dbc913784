"""The `sheetforge` command: parse, call the library, report."""

import atexit
import gc
import io
import os
import sys
import warnings
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from sheetforge import Problem, SheetforgeError, api
from sheetforge.cli.console import show_error

# The commands in each module, which is imported only when one runs: start-up time counts.
_FAMILIES = {
    "investigators": ("party", "roll", "render", "blank"),
    "editing": ("reroll", "add", "drop", "spend", "advance"),
    "decks": ("deck", "tokens"),
    "keeper": ("reference", "foes", "npcs", "handout"),
    "events": ("con",),
    "files": ("new", "check", "schema"),
    "web": ("web",),
    "setup": ("list", "calibrate", "doctor", "completion"),
}
_COMMANDS = {name: module for module, names in _FAMILIES.items() for name in names}


class _Commands(click.Group):
    def main(self, *arguments: Any, **options: Any) -> Any:
        # Imports and layout make many objects and little garbage, so collect it seldom.
        gc.set_threshold(250_000)
        # A thread that feeds a worker would wait 5 ms for each of its turns.
        sys.setswitchinterval(0.001)
        # Pillow warns of pictures that are within our limits.
        warnings.filterwarnings("ignore", module=r"PIL\.")
        if isinstance(sys.stdout, io.TextIOWrapper):
            # A pipe on Windows has only Western letters.
            sys.stdout.reconfigure(errors="backslashreplace")
        # On Windows, Click would expand *, ~ and $ in every argument, in a name or a seed too.
        options.setdefault("windows_expand_args", False)
        return super().main(*arguments, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            if ctx.resilient_parsing:
                return None
            ctx.fail(api.not_one_of(cmd_name, _COMMANDS, "a command"))
        _load_pydantic_without_plugins()
        module = import_module(f"sheetforge.cli.commands.{_COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with api.noting_inputs():
                return super().invoke(ctx)
        except SheetforgeError as error:
            show_error(error)
        except BrokenPipeError:
            # The reader has seen enough, and Click leaves quietly.
            raise
        except OSError as error:
            file = str(error.filename) if error.filename else None
            show_error(SheetforgeError(Problem(f"{error.strerror or error}.", file)))
        raise click.exceptions.Exit(1)


def _load_pydantic_without_plugins() -> None:
    """It would look through every installed package for them, and import the tools to look with."""
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
    with api.imported_on_first_call("importlib.metadata"), suppress(ImportError):
        import_module("pydantic.plugin._loader")


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sheetforge", prog_name="sheetforge")
def main() -> None:
    """Print investigators, cards and chips for Lovecraftian tabletop games.

    \b
    Example:
      sheetforge party --count 5 --pdf out.pdf
    """


def run() -> None:
    """The program. It ends without freeing each object, a twentieth of a small job's time."""
    status: list[int] = []

    @atexit.register  # First, so that it comes after every other handler.
    def leave() -> None:
        if status:
            for stream in filter(None, (sys.stdout, sys.stderr)):
                with suppress(OSError, ValueError):
                    stream.flush()
            os._exit(*status)

    try:
        main(prog_name="sheetforge")
    except SystemExit as ending:
        status += [ending.code] if isinstance(ending.code, int) else []
        raise
