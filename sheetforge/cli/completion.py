"""`completion`."""

import click
from click.shell_completion import get_completion_class

from sheetforge.cli.options import choice


@click.command("completion")
@click.argument("shell", type=choice("bash", "zsh", "fish"))
@click.pass_context
def completion_command(ctx: click.Context, shell: str) -> None:
    """Print the script that makes Tab complete commands and options.

    \b
    Examples:
      eval "$(sheetforge completion bash)"
      sheetforge completion fish > ~/.config/fish/completions/sheetforge.fish
    """
    completer = get_completion_class(shell)
    assert completer is not None
    click.echo(
        completer(ctx.find_root().command, {}, "sheetforge", "_SHEETFORGE_COMPLETE").source()
    )
