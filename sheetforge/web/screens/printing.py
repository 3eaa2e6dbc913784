"""The remembered settings and the calibration page; rules pages, foes and blank sheets."""

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

import sheetforge
from sheetforge import Document, Imposition, Job, SheetforgeError, api, web_backend
from sheetforge.web.desk import desk, new_job, preferences, remembered
from sheetforge.web.replies import FRONT_AND_BACK, done, in_background, pdf_outcome, preview

screen = Blueprint("printing", __name__, url_prefix="/printing")

_FOES_PREVIEWED = 12


@screen.get("")
def index() -> str:
    return render_template("printing/settings.html", themes=_listed("themes"))


@screen.get("/sample")
def sample() -> str:
    job = new_job()
    deck = web_backend.first_cards(sheetforge.load_deck("insanity", report=job.report), 9)
    pages = sheetforge.render_deck(deck, players=1, imposition=preferences().imposition(), job=job)
    return preview(pages, only=(0, 1), title="A sample of cards")


@screen.get("/calibration")
def calibration() -> str:
    return render_template("printing/calibration.html", offset=preferences().imposition().offset)


@screen.route("/calibration/pages", methods=["GET", "POST"])
def calibration_pages() -> ResponseReturnValue:
    imposition = preferences().imposition()
    if request.method == "GET":
        return preview(api.render_calibration(imposition, new_job()), captions=FRONT_AND_BACK)
    return in_background(
        "The calibration page",
        lambda job: pdf_outcome(api.render_calibration(imposition, job), "calibration"),
    )


@screen.post("/offset")
def offset() -> Response:
    desk().stored.change({"offset": str(web_backend.OffsetOrder.typed(_form()))})
    return done("Kept. Print the page again, and you should read 0 and 0.")


@screen.get("/rules")
def rules() -> str:
    return render_template("printing/rules.html", references=_listed("references"))


@screen.route("/rules/pages", methods=["GET", "POST"])
def rules_pages() -> ResponseReturnValue:
    name, era = request.values.get("name", ""), request.values.get("era", api.DEFAULT_ERA)
    house_rules = request.values.getlist("house_rules")

    def pages(job: Job) -> Document:
        document = sheetforge.render_reference(name, house_rules=house_rules, era=era, job=job)
        for rule in api.idle_house_rules(name, house_rules):
            job.report.warn(f"The house rule “{rule}” changes nothing on these pages.")
        return document

    if request.method == "GET":
        return preview(pages(job := new_job()), job.report.warnings)
    return in_background("Rules pages", lambda job: pdf_outcome(pages(job), f"{name}-rules"))


@screen.get("/foes")
def foes() -> ResponseReturnValue:
    """Show the foes' form. The seed is in the URL, so that the download matches the preview."""
    again = url_for(".foes", seed=api.seed_or_new(None))
    if "seed" not in request.args:
        return redirect(again)
    system = api.known_system(remembered("foes").get("system", [""])[0]) or api.DEFAULT_SYSTEM
    parties = {entry.name: entry.title for entry in desk().contents.entries("party")}
    return render_template(
        "printing/foes.html",
        system=system,
        foes=_listed("foes", system),
        parties={"": "None"} | parties,
        is_usual_game=system == api.DEFAULT_SYSTEM,
        sizes=web_backend.size_suggestions(of_tokens=False),
        again=again,
    )


@screen.route("/foes/pages", methods=["GET", "POST"])
def foes_pages() -> ResponseReturnValue:
    order, imposition = web_backend.FoesOrder.typed(_form()), preferences().imposition_with_fronts()
    # The boxes of another game's list may still be ticked.
    listed = [row["Name"] for row in _listed("foes", order.system)]
    order.names = [name for name in order.names if name in listed]
    if not (order.names or order.own):
        raise SheetforgeError("Tick a foe, or name one of your own.")
    name = request.values.get("party")
    party = (
        desk().files.open(web_backend.OpenParty, desk().folder.read(name)).party if name else None
    )

    def cards(job: Job, how: Imposition, most: int | None = None) -> Document:
        rolled = order.rolled(party, job.report)[:most]
        return sheetforge.render_foes(rolled, size=order.size, imposition=how, job=job)

    if request.method == "GET":
        document = cards(job := new_job(), Imposition(layout="single"), _FOES_PREVIEWED)
        return preview(document, job.report.warnings, title="A foe’s card")
    return in_background("Foes", lambda job: pdf_outcome(cards(job, imposition), "foes"))


@screen.get("/blank")
def blank() -> str:
    classes = [row["Class"] for row in _listed("classes")]
    return render_template("printing/blank.html", classes=classes)


@screen.route("/blank/pages", methods=["GET", "POST"])
def blank_pages() -> ResponseReturnValue:
    order, sides = web_backend.BlankOrder.typed(_form()), preferences().sides
    if request.method == "GET":
        order.count, order.fillable = 1, False
        return preview(
            order.pages("one", job := new_job()), job.report.warnings, captions=FRONT_AND_BACK
        )
    return in_background(
        "Blank sheets", lambda job: pdf_outcome(order.pages(sides, job), "blank-sheets")
    )


def _form() -> dict[str, list[str]]:
    return request.values.to_dict(flat=False)


def _listed(what: str, system: str = api.DEFAULT_SYSTEM) -> list[dict[str, str]]:
    return api.list_built_in(what, system, api.DEFAULT_ERA, desk().workspace)
