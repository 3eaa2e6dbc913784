"""Tables on stdout."""

import json
from collections.abc import Mapping, Sequence

import click


def show_table(rows: Sequence[Mapping[str, str]], title: str = "") -> None:
    """Rows that share their keys. The text is never read as markup."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(title=Text(title) if title else None, title_justify="left", box=box.SIMPLE_HEAD)
    table.show_edge = table.pad_edge = False
    table.collapse_padding = True
    table.padding = (0, 1, 0, 0)
    for header in rows[0]:
        table.add_column(Text(header), overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row.values()))
    console = Console()
    if not console.is_terminal:
        # A pipe has no width, and a wrapped name is hard to search for.
        console.width = 10_000
    console.print(table)


def show_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2, ensure_ascii=False).encode())
