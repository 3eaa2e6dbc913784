"""What differs between shells: how a word is quoted, and who expands a wildcard."""

import glob
import os
import re
import shlex
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

import click

_PLAIN_ON_WINDOWS = re.compile(r"[\w./\\:=+-]+")
# PowerShell takes curly quotes for straight ones.
_LIVE_IN_DOUBLE_QUOTES = re.compile('[$`"“”„]')
_SINGLE_QUOTE = re.compile("['‘’‚‛]")


def _for_cmd(word: str) -> str:
    if _PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    # Quotes do not stop %NAME% from expanding, but %"NAME"% is no variable.
    if word.count("%") > 1:
        return "%".join(part and _in_double_quotes(part) for part in word.split("%"))
    return _in_double_quotes(word)


def _in_double_quotes(text: str) -> str:
    # Backslashes count double before a quote.
    return '"' + re.sub(r'(\\+)(?="|\Z)', r"\1\1", text).replace('"', '""') + '"'


def _for_powershell(word: str) -> str:
    if _PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    if _LIVE_IN_DOUBLE_QUOTES.search(word):
        return "'" + _SINGLE_QUOTE.sub(r"\g<0>\g<0>", word) + "'"
    # These serve in cmd as well, should we have mistaken the shell.
    return f'"{word}"'


QUOTING: dict[str, Callable[[str], str]] = {
    "posix": shlex.quote,
    "cmd": _for_cmd,
    "powershell": _for_powershell,
}


def users_shell() -> str:
    """Guess the user's shell. On Windows, Git Bash sets MSYSTEM and cmd sets PROMPT."""
    if sys.platform != "win32" or "MSYSTEM" in os.environ:
        return "posix"
    return "cmd" if "PROMPT" in os.environ else "powershell"


def quote(word: object) -> str:
    """One word of a command that the user may paste."""
    return QUOTING[users_shell()](str(word))


def join(words: Iterable[object]) -> str:
    return " ".join(map(quote, words))


def with_wildcards(
    ctx: click.Context, param: click.Parameter, given: tuple[Path, ...]
) -> list[Path]:
    """The callback of a list of files. Windows' shells leave `*` and `?` to the program."""
    if users_shell() == "posix":
        return list(given)
    return [match for path in given for match in _matches(path) or [path]]


def _matches(pattern: Path) -> list[Path]:
    # On Windows a bracket is only a part of a name.
    return sorted(map(Path, glob.glob(str(pattern).replace("[", "[[]"))))  # noqa: PTH207
