"""A package per game: its investigator, its creation rules and its tables. No PDF, no terminal."""

from importlib import import_module
from typing import Any

from sheetforge.core.errors import SheetforgeError, not_one_of
from sheetforge.games.base import Game

# The one place where a game is registered: its name, and the module and attribute that hold it.
_GAMES = {
    "hack": ("hack", "GAME"),
    "dark": ("dark", "GAME"),
    "coc7": ("percentile", "COC7"),
    "coc-classic": ("percentile", "COC_CLASSIC"),
    "savage": ("savage", "GAME"),
}
SYSTEMS = tuple(_GAMES)


def game_named(system: str) -> Game[Any]:
    if system not in _GAMES:
        raise SheetforgeError(not_one_of(system, SYSTEMS, "a game"))
    module, attribute = _GAMES[system]
    game: Game[Any] = getattr(import_module(f"sheetforge.games.{module}"), attribute)
    return game
