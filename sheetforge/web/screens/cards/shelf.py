"""The built-in sets, the folder's own, and new ones."""

from flask import Response, render_template, request, url_for

from sheetforge import web_backend
from sheetforge.web.desk import copy_choices, desk, file_name, new_job, read_file
from sheetforge.web.replies import done, preview
from sheetforge.web.screens.cards.asked import asked_deck, order_form, refuse_while_hidden, screen


@screen.get("/all")
def index() -> str:
    entries = desk().contents.entries("deck", "tokens")
    return render_template("cards/index.html", entries=entries, sets=web_backend.built_in_sets())


@screen.get("/cover")
def cover() -> str:
    refuse_while_hidden()
    deck = asked_deck()
    return preview(
        web_backend.draw_cards(deck, web_backend.spots_of(deck)[:1], new_job()).document,
        only=(0, 1),
    )


@screen.post("/new")
def new() -> Response:
    """Create a deck or token set: a starter, or a copy of the built-in set that it is `like`."""
    kind, like = request.form.get("kind", ""), request.form.get("like")
    title = f"my {like or ('tokens' if kind == 'tokens' else 'deck')}"
    name = desk().folder.create(title, ".yaml", web_backend.new_deck_yaml(kind, like))
    copy_choices(order_form(kind=kind, name=like or ""), order_form(file=name))
    return done(go=url_for(".show", file=name))


@screen.post("/adopt")
def adopt() -> Response:
    """Copy another program's cards into a deck that can be changed."""
    content = web_backend.deck_yaml(asked_deck(), new_job())
    name = desk().folder.create(read_file().path.stem, ".yaml", content, file_name())
    desk().contents.note_kind(file_name(), "deck", copy=name)
    copy_choices(order_form(), order_form(file=name))
    return done(f"This is the copy, {name}.", go=url_for(".show", file=name))
