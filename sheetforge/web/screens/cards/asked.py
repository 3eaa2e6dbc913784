"""The deck that a request is about: a `file`, or the built-in set of a `kind` and `name`."""

from flask import Blueprint, request

from sheetforge import Deck, SheetforgeError, web_backend
from sheetforge.web.desk import open_as, preferences

screen = Blueprint("cards", __name__, url_prefix="/cards")


def open_deck() -> web_backend.OpenDeck:
    return open_as(web_backend.OpenDeck)


def order_form(**deck: str) -> str:
    """The name under which a deck's choices are remembered. It is the request's, unless given."""
    asked = deck or request.args
    return " ".join(["deck", *(asked.get(key, "") for key in ("file", "kind", "name"))])


def refuse_while_hidden() -> None:
    """Refuse the request while secrets are hidden, since the Keeper's own cards may be clues."""
    if "file" in request.args and preferences().hide_secrets:
        raise SheetforgeError("Your own cards are hidden while secrets are.")


def asked_deck() -> Deck:
    if "file" in request.args:
        return open_deck().deck
    return web_backend.built_in_deck(request.args.get("kind", ""), request.args.get("name", ""))
