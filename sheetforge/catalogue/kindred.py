"""Which trades are alike, which suit a place, and which a few words describe."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from sheetforge.catalogue import alike_occupations, names_for_work
from sheetforge.catalogue.tables import table_beside
from sheetforge.catalogue.trades import TRADES, Trade
from sheetforge.core.fields import key_of, slug

_KINDRED = table_beside(__file__, "data/kindred")
_PLACES = table_beside(__file__, "data/places")


def trade_spelt(name: str) -> Trade | None:
    """By its name or title in any game, or by another name for the work."""
    return trade_titled(name) or trade_titled(next(iter(names_for_work(name)), ""))


def trade_titled(name: str) -> Trade | None:
    for trade in TRADES.values():
        titles = (title for titles in trade.titles.values() for title in titles)
        if key_of(name) in map(key_of, (trade.name, *trade.also, *titles)):
            return trade
    return None


def stand_ins(trade: str) -> Sequence[str]:
    """The trades that may lend it their numbers in a game that lacks it, the nearest first."""
    return list(_KINDRED["stand_ins"].get(trade, ()))


def trades_at(place: str | None) -> list[Trade]:
    """The trades that suit a place. It is empty where any trade would."""
    return [TRADES[name] for name in _kind_of(place).get("trades", ())]


def is_remote(place: str | None) -> bool:
    return bool(_kind_of(place).get("remote"))


@lru_cache
def _kind_of(place: str | None) -> Mapping[str, Any]:
    return next((kind for kind in _PLACES.values() if _mentions(place or "", kind["words"])), {})


def trade_described(words: str) -> str | None:
    """`Sailor`, for `Master of the ship`."""
    rows = (
        *([name, *trade.also] for name, trade in TRADES.items()),
        *([name, *hints] for name, hints in _KINDRED["words"].items()),
        *alike_occupations(),
    )
    return next((row[0] for row in rows if _mentions(words, row)), None)


def _mentions(text: str, words: Sequence[str]) -> bool:
    spaced = f"-{slug(text)}-"
    return any(f"-{slug(word)}-" in spaced for word in words)
