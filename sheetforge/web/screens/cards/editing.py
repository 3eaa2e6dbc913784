"""A deck of one's own, in a grid, with the card in hand drawn beside it."""

from flask import Response, abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from sheetforge import Problem, api, web_backend
from sheetforge.web.desk import desk, file_name, new_job, open_as_seen, read_file, remembered
from sheetforge.web.replies import done, preview
from sheetforge.web.saving import save_change, save_field
from sheetforge.web.screens.cards.asked import open_deck, order_form, refuse_while_hidden, screen


@screen.get("")
def show() -> ResponseReturnValue:
    opened = open_deck()
    if opened.typed is None:
        needs_matching = opened.faults and api.is_spreadsheet(read_file())
        return redirect(url_for("match.show" if needs_matching else ".sheets", file=file_name()))
    find = request.args.get("find", "").strip()
    order = web_backend.DeckOrder.remembered(remembered(order_form()))
    return render_template(
        "cards/grid.html",
        grid=web_backend.card_grid(opened, _number(), find, new_job(), order),
        order=order,
        title=opened.value_at(("title",)) or desk().contents.title_of(file_name()),
        kinds=[kind for kind, _ in opened.cards()],
        find=find or None,
        faults=opened.faults,
    )


@screen.get("/card")
def card() -> str:
    refuse_while_hidden()
    deck, job = open_deck().deck, new_job()
    drawn = web_backend.draw_cards(deck, web_backend.spots_of(deck)[_number() - 1 : _number()], job)
    warnings = [Problem(each.message) for each in job.report.warnings]
    return preview(drawn.document, warnings, captions=drawn.captions)


@screen.post("/edit")
def edit() -> Response:
    return save_field(web_backend.OpenDeck)


@screen.post("/add")
def add() -> Response:
    kind = "tokens" if request.form.get("kind") == "tokens" else "cards"
    _save(
        f"adding a {kind[:-1]}", web_backend.Change((kind,), {"title": f"New {kind[:-1]}"}, "add")
    )
    number = 1 + sum(kind == "cards" or each == kind for each, _ in g.opened.cards())
    return done(go=url_for(".show", file=file_name(), card=number))


@screen.post("/duplicate")
def duplicate() -> Response:
    spot = _spot()
    _save(f"doubling a {spot[0][:-1]}", web_backend.Change(spot, g.opened.cards()[spot], "insert"))
    return done(go=url_for(".show", file=file_name(), card=_number() + 1))


@screen.post("/move")
def move() -> Response:
    (kind, index), step = _spot(), -1 if request.form.get("to") == "earlier" else 1
    if (kind, index + step) not in open_deck().cards():
        return done("It can go no further.")
    _save(f"moving a {kind[:-1]}", web_backend.Change((kind, index), index + step, "move"))
    return done(go=url_for(".show", file=file_name(), card=_number() + step))


@screen.post("/find")
def find() -> Response:
    return done(go=url_for(".show", file=file_name(), find=request.form.get("find") or None))


def _save(says: str, change: web_backend.Change) -> None:
    save_change(web_backend.OpenDeck, change, says)


def _number() -> int:
    return max(request.args.get("card", 1, type=int), 1)


def _spot() -> tuple[str, int]:
    spots = list(open_as_seen(web_backend.OpenDeck).cards())[_number() - 1 :]
    return spots[0] if spots else abort(404, "That card is no longer there.")
