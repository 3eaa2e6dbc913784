"""`--export` and `--out`: cards and tokens as images, instead of pages or beside them."""

from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click

import sheetforge
from sheetforge import Deck, api
from sheetforge.cli.imposing import Imposing
from sheetforge.cli.options import Command, check_export, choice, out_option
from sheetforge.cli.output import Output


@dataclass
class Exporting:
    kind: str
    out: Path
    dpi: int | None
    open_result: bool

    def warn_of_idle_options(self, imposing: Imposing, output: Output) -> None:
        given = vars(imposing) | {"paper": output.paper}
        for name, value in given.items():
            if not output.wanted and value not in (None, "duplex"):
                output.console.warn(f"--{name} is for pages, and changes nothing in an export.")

    def deliver(
        self,
        deck: Deck,
        chosen: dict[str, Any],
        document: "sheetforge.Document | None",
        output: Output,
    ) -> None:
        """Write the export and any pages: all of them, or none."""
        export = sheetforge.export_deck(deck, self.kind, self.out, dpi=self.dpi, **chosen)
        output.deliver(document, [export])
        lists = [path.name for path in export.files if path.suffix != ".png"]
        written = " and ".join([api.counted(len(export.files) - len(lists), "image"), *lists])
        output.console.note(f"Wrote {written} in {self.out}.")
        for row in export.rows:
            if "Object" in row:
                settings = (f"{k} {v}" for k, v in row.items() if k not in ("Object", "Title"))
                output.console.note(f"{row['Object']}: {', '.join(settings)}.")
        if self.open_result:
            output.show(self.out)


def export_options(command: Command) -> Command:
    """Add `--export` and `--out`. Put it above `output_options`, to share `--dpi` and `--open`."""

    @click.option(
        "--export",
        "kind",
        type=choice(*api.EXPORTS),
        help="Write images for a print shop, Tabletop Simulator or any virtual tabletop.",
    )
    @out_option
    @wraps(command)
    def exported(kind: str | None, out: Path | None, **given: Any) -> Any:
        check_export(kind, out)
        if not kind or not out:
            return command(**given, exporting=None)
        exporting = Exporting(kind, out, given["dpi"] if kind == "png" else None, False)
        if not given["png"]:
            if given["dpi"] and kind != "png":
                raise click.UsageError(f"--export {kind} sets its own size. Leave out --dpi.")
            given["dpi"] = None
            if given["pdf"] in (None, Path("-")):
                exporting.open_result, given["open_result"] = given["open_result"], False
        return command(**given, exporting=exporting)

    return exported
