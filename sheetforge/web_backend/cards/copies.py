"""Writes a deck of any kind as a YAML file that prints the same."""

from typing import Any

from sheetforge.cards.dealing import deal
from sheetforge.cards.files import built_in, copy_of_built_in
from sheetforge.cards.model import Deck
from sheetforge.cards.pages.designs import ENGINE_KEYS, OTHER_SPELLINGS, fit_to_designs
from sheetforge.core.fields import FORMAT
from sheetforge.formats.yaml.writing import yaml_file
from sheetforge.workspace.job import Job

_FIRST = {
    "cards": {
        "title": "New deck",
        "back": "Clue",
        "cards": [{"title": "The Ledger", "text": "Three pages are **missing**."}],
    },
    "tokens": {"title": "New tokens", "tokens": [{"title": "Clue", "colour": "red", "copies": 10}]},
}


def deck_yaml(deck: Deck, job: Job) -> bytes:
    """A deck as a YAML file. Keys that no design prints are left out, as YAML would refuse them."""
    data: dict[str, Any] = {"format": FORMAT, "title": deck.title}
    data |= deck.model_dump(exclude_unset=True)
    for (kind, index), (_, printed) in fit_to_designs(
        deck, deal(deck), job.theme, job.report
    ).items():
        card = data[str(kind)][index]
        data[str(kind)][index] = {k: v for k, v in card.items() if _is_used(k, vars(printed))}
    return _as_yaml(data)


def new_deck_yaml(kind: str, like: str | None = None) -> bytes:
    """A deck or a token set to start from, or a copy of the built-in one that it is `like`."""
    if like:
        tokens = built_in("tokens").get(like) if kind == "tokens" else None
        return copy_of_built_in(tokens.stem if tokens else like).encode()
    return _as_yaml({"format": FORMAT} | _FIRST["tokens" if kind == "tokens" else "cards"])


def _is_used(key: str, printed: dict[str, Any]) -> bool:
    value = printed.get(key, printed.get(OTHER_SPELLINGS.get(key, key)))
    return key in ENGINE_KEYS or value not in (None, "")


def _as_yaml(data: dict[str, Any]) -> bytes:
    """Write a deck's data with the cards last, so that its own keys are seen first."""
    in_order = sorted(data.items(), key=lambda pair: pair[0] in ("tokens", "cards"))
    return yaml_file(dict(in_order))
