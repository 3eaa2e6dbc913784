"""Any deck's sheets, for so many players and with its options, and its exports."""

from flask import Response, render_template, request

from sheetforge import Job, Problem, api, web_backend
from sheetforge.web.desk import choices, new_job, preferences, read_file
from sheetforge.web.replies import in_background, pdf_outcome, preview
from sheetforge.web.screens.cards.asked import (
    asked_deck,
    open_deck,
    order_form,
    refuse_while_hidden,
    screen,
)

_MOST_PREVIEWED = 36
_EXPORTS = {
    "png": "Any virtual tabletop",
    "tts": "Tabletop Simulator",
    "gamecrafter": "The Game Crafter",
    "mpc": "MakePlayingCards",
}


@screen.get("/sheets")
def sheets() -> str:
    deck, is_own = asked_deck(), "file" in request.args
    return render_template(
        "cards/sheets.html",
        deck=deck,
        opened=open_deck() if is_own else None,
        is_spreadsheet=is_own and api.is_spreadsheet(read_file()),
        asked={key: request.args.get(key) for key in ("file", "kind", "name")},
        players=api.DEFAULT_PLAYERS if api.depends_on_players(deck, {}) else None,
        sizes=web_backend.size_suggestions(of_tokens=bool(deck.tokens)),
        exports=_EXPORTS,
        order_form=order_form(),
    )


@screen.get("/pages")
def pages() -> str:
    refuse_while_hidden()
    deck, order, job = asked_deck(), _order(), new_job()
    if not order.only and len(web_backend.spots_of(deck)) > _MOST_PREVIEWED:
        # A box for the first few would be too thin.
        deck, order.box = web_backend.first_cards(deck, _MOST_PREVIEWED), False
        job.report.warn(
            Problem(f"These are the first {_MOST_PREVIEWED}. The PDF has them all, and any box.")
        )
    return preview(order.pages(deck, preferences().imposition(), job), job.report.warnings)


@screen.post("/download")
def download() -> Response:
    deck, order, imposition = asked_deck(), _order(), preferences().imposition()
    stem = api.portable(deck.title)
    return in_background(
        deck.title, lambda job: pdf_outcome(order.pages(deck, imposition, job), stem)
    )


@screen.post("/export")
def export() -> Response:
    deck, order = asked_deck(), _order()

    def work(job: Job) -> web_backend.Outcome:
        count, archive = order.images(deck, job)
        says = f"{api.counted(count, 'image')}, and a list of how many of each."
        return web_backend.Outcome(says, f"{api.portable(deck.title)}-{order.export}.zip", archive)

    return in_background(f"{deck.title}, as images", work)


def _order() -> web_backend.DeckOrder:
    return web_backend.DeckOrder.typed(choices(order_form()))
