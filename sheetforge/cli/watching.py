"""`--watch`: run a command again whenever a file that it read, or looked for, changes.

The files are polled by name. That sees an editor's save by renaming, a file that is not there yet,
and a save made during the build, on any file system.
"""

import time
import traceback
from functools import wraps
from pathlib import Path
from typing import Any

import click

from sheetforge import SheetforgeError, api
from sheetforge.cli.console import Console, show_error
from sheetforge.cli.options import Command, workspace

_POLL_SECONDS = 0.1
_MOST_NAMED = 3


def watch_option(command: Command) -> Command:
    """Add `--watch`. Put it above `output_options`, so that each build has its own warnings."""

    @click.option("--watch", is_flag=True, help="Print again whenever a file changes.")
    @wraps(command)
    def watched(watch: bool, **given: Any) -> Any:
        if not watch:
            return command(**given)
        if given["pdf"] == Path("-") or given.get("save") or given.get("as_json"):
            raise click.UsageError("--watch cannot go with --save, --json or --pdf -.")
        try:
            _watch(command, given)
        except KeyboardInterrupt:
            return None

    return watched


def _watch(command: Command, given: dict[str, Any]) -> None:
    say = Console(quiet=given["quiet"]).note
    while True:
        with api.noting_inputs() as inputs:
            if _build(command, given):
                given["open_result"] = False
        say("Watching for changes. Ctrl-C stops.")
        workspace().warm_up()
        names = [path.name for path in _changes(inputs)]
        say(f"Changed: {', '.join(names[:_MOST_NAMED])}{', …' * (len(names) > _MOST_NAMED)}")


def _build(command: Command, given: dict[str, Any]) -> bool:
    try:
        command(**given)
    except SheetforgeError as error:
        show_error(error)
    except click.ClickException:
        raise
    except Exception:
        # Even a fault of ours may go away with the next save.
        traceback.print_exc()
    else:
        return True
    return False


def _changes(inputs: api.Inputs) -> list[Path]:
    """Wait for a change, and then for the files to hold still, as a save may take several steps."""
    earlier = inputs.stamps
    while True:
        time.sleep(_POLL_SECONDS)
        now = inputs.now()
        if now == earlier != inputs.stamps:
            return [path for path in now if now[path] != inputs.stamps[path]]
        earlier = now
