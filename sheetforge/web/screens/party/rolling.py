"""The folder's parties, and new ones."""

from typing import Any

from flask import Response, render_template, request, url_for

from sheetforge import (
    File,
    Party,
    Report,
    api,
    load_party,
    read_stat_blocks,
    render_party,
    web_backend,
)
from sheetforge.web.desk import desk, file_name, new_job, on_screen, open_as, read_file
from sheetforge.web.replies import done, preview
from sheetforge.web.screens.party.asked import screen
from sheetforge.web.wording import beside_field, with_place

# The specimen on the first screen is always the same person, and does not depend on these.
_SPECIMEN = {"count": 5, "seed": "lantern", "table_size": None}


@screen.get("/all")
def index() -> str:
    own = {entry.name: entry.title for entry in desk().contents.entries("scenario")}
    examples = {name: f"Example: {desk().contents.title_of(name)}" for name in api.example_names()}
    return render_template(
        "party/index.html",
        entries=desk().contents.entries("party"),
        scenarios=own | examples,
        games_with_points=web_backend.games_with_points(),
        trades=web_backend.trade_names(),
    )


@screen.get("/specimen")
def specimen() -> str:
    job = new_job()
    party = on_screen(_rolled(Report(), **_SPECIMEN))
    first = render_party(party, parts=("sheets", "backs"), only=party.investigators[:1], job=job)
    return preview(first, only=(0, 1), captions=("A specimen’s front", "Its back"))


@screen.post("/roll")
def roll() -> Response:
    party = _rolled(report := Report())
    name = web_backend.store_party(desk().folder, party, party.heading or _company(party))
    return done("\n".join(map(with_place, report.warnings)), go=url_for(".show", file=name))


@screen.post("/build")
def build() -> Response:
    party = web_backend.unspent_party(request.form.to_dict(), desk().workspace.catalogue)
    name = web_backend.store_party(desk().folder, party, party.investigators[0].title)
    return done(go=url_for(".show", file=name, build=""))


@screen.post("/paste")
def paste() -> Response:
    text = request.form.get("stat_block", "")
    # Text that is no stat block is refused here, in words that name no file.
    read_stat_blocks(text)
    report, file = Report(), File("pasted.txt", text.encode())
    party = load_party(file, report=report, workspace=desk().workspace)
    name = web_backend.store_party(desk().folder, party, party.investigators[0].title)
    # The party's own screen shows its warnings, but cannot know what was amiss in the block.
    opened = open_as(web_backend.OpenParty, desk().folder.read(name))
    shown = {each.message for each in opened.warnings}
    unshown = (beside_field(each) for each in report.warnings if each.message not in shown)
    return done("\n".join(unshown), go=url_for(".show", file=name))


@screen.post("/adopt")
def adopt() -> Response:
    """Copy a spreadsheet, a filled-in PDF or an import into a party that can be changed."""
    file, fill = read_file(), "all" if "stories" in request.form else "numbers"
    party = load_party(file, fill=fill, report=Report(), workspace=desk().workspace)
    name = web_backend.store_party(desk().folder, party, file.path.stem)
    desk().contents.note_kind(file_name(), "party", copy=name)
    return done(f"This is the copy, {name}.", go=url_for(".show", file=name))


def _company(party: Party) -> str:
    name = party.investigators[0].name
    return f"{name.split()[-1]} and company" if name else "party"


def _rolled(report: Report, **fixed: Any) -> Party:
    typed = request.values.to_dict() | {
        "house_rules": request.values.getlist("house_rules") or None
    }
    typed = {key: value for key, value in typed.items() if key not in ("version", "form")}
    return web_backend.roll_to_order(typed | fixed, desk().folder, desk().workspace, report)
