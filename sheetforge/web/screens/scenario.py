"""Scenarios and handouts: each part's form beside its pages, and the table's kit."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, g, render_template, request, url_for

from sheetforge import (
    Job,
    Problem,
    SheetforgeError,
    api,
    load_handouts,
    load_scenario,
    render_handouts,
    render_npcs,
    web_backend,
)
from sheetforge.web.desk import (
    desk,
    file_name,
    new_job,
    open_as,
    open_as_seen,
    preferences,
    read_file,
)
from sheetforge.web.replies import FRONT_AND_BACK, done, in_background, pdf_outcome, preview
from sheetforge.web.saving import save_change, save_field, uploaded_picture
from sheetforge.web.wording import with_place

screen = Blueprint("scenario", __name__, url_prefix="/scenario")

_PARTS = {
    "premise": "Premise",
    "roles": "Roles",
    "occupations": "Occupations",
    "npcs": "NPCs",
    "creatures": "Creatures",
    "handouts": "Handouts",
    "stories": "Stories and names",
}
_NOUNS = {
    "roles": "a role",
    "occupations": "an occupation",
    "npcs": "an NPC",
    "creatures": "a creature",
    "handouts": "a handout",
}
_CAPTIONS = {
    "premise": ("Pick list", "Keeper’s roster"),
    "roles": FRONT_AND_BACK,
    "occupations": ("Someone who has it", "Their back"),
    "stories": ("Someone with no role", "And another"),
    "npcs": ("Your side", "The players’ side"),
    "creatures": ("Your side", "The players’ side"),
    "handouts": ("As it is when cut out",),
}
_IMAGE_DPI = 150


@screen.get("/all")
def index() -> str:
    return render_template(
        "scenario/index.html",
        entries=desk().contents.entries("scenario", "handouts"),
        examples={
            name: web_backend.open_example(name, desk().workspace) for name in api.example_names()
        },
    )


@screen.get("/specimen")
def specimen() -> str:
    opened = web_backend.open_example(request.args["example"], desk().workspace)
    document = web_backend.part_pages(opened, "npcs", 0, new_job(), hide_secrets=False)
    # Its back is for the players.
    side = document.pages - 1 if preferences().hide_secrets else 0
    return preview(document, only=(side,), captions=("One of its NPCs",) * document.pages)


@screen.post("/new")
def new() -> Response:
    if example := request.form.get("example"):
        title, content = example, web_backend.open_example(example, desk().workspace).file.content
    else:
        typed = {key: request.form.get(key, "") for key in ("scenario", "system", "era")}
        title, content = typed["scenario"] or "scenario", web_backend.new_scenario(typed)
    return done(go=url_for(".show", file=desk().folder.create(title, ".yaml", content)))


@screen.get("")
def show() -> str:
    opened = open_as(web_backend.OpenScenario)
    part, index = _asked(opened)
    faults, entries = opened.faults(), desk().contents.entries()
    is_hidden = preferences().hide_secrets
    form, is_veiled = None, is_hidden and part in opened.lists and not web_backend.is_public([part])
    if part not in opened.lists:
        extras = {"extras": web_backend.extras_on_offer(entries, file_name())}
        form = web_backend.premise_form(opened, faults, extras, hide_secrets=is_hidden)
    elif opened.lists[part] and not is_veiled:
        form = web_backend.item_form(opened, part, index, faults, hide_secrets=is_hidden)
    return render_template(
        "scenario/show.html",
        opened=opened,
        title=desk().contents.entry(file_name()).title,
        parts={key: _PARTS[key] for key in _parts_of(opened)},
        part=part,
        noun=_NOUNS.get(part),
        index=index,
        items=opened.items(part, hide_secrets=is_hidden) if part in opened.lists else [],
        form=form,
        is_veiled=is_veiled,
        shapes=web_backend.CREATURE_SHAPES[:-1],
        parties={each.name: each.title for each in entries if each.kind == "party"},
        trades=web_backend.trade_names(opened if part == "roles" else None),
        handout_kinds=web_backend.HANDOUT_KINDS,
    )


@screen.get("/pages")
def pages() -> str:
    opened, job = open_as(web_backend.OpenScenario), new_job()
    part, index = _asked(opened)
    if part in opened.lists and not opened.lists[part]:
        abort(404, "That is no longer there.")
    is_hidden = preferences().hide_secrets
    document = web_backend.part_pages(opened, part, index, job, hide_secrets=is_hidden)
    own = (part, index) if part in opened.lists else ()
    warnings = [
        each
        for each in job.report.warnings
        if each.is_within(own) or not any(each.is_within((key,)) for key in opened.lists)
    ]
    captions = _CAPTIONS.get(part if opened.is_scenario else "handouts", ())
    return preview(document, warnings, captions=captions * (len(captions) == document.pages))


@screen.post("/edit")
def edit() -> Response:
    def changed(opened: web_backend.OpenScenario, job: Job, change: web_backend.Change) -> bytes:
        try:
            content = opened.changed(job, change)
        except SheetforgeError as error:
            # A setting may be refused by a role, far from the field that was changed.
            far = (p for p in error.problems if len(change.place) == 1 and p.place[2:])
            worded = [Problem(with_place(each)) for each in far]
            raise SheetforgeError(*worded or error.problems) from error
        if opened.left_out_by(change):
            title = f"{opened.file.path.stem} {opened.system}"
            copy = desk().folder.create(title, opened.file.suffix, opened.file.content, file_name())
            g.says = [f"The other game’s numbers will be rolled anew. They are kept in {copy}."]
        return content

    return save_field(web_backend.OpenScenario, changed)


@screen.post("/add")
def add() -> Response:
    part = request.args.get("part", "")
    noun = _NOUNS.get(part) or abort(400)
    item = {key: value for key, value in request.form.items() if key != "version"}
    opened = open_as_seen(web_backend.OpenScenario)
    try:
        with uploaded_picture() as picture:
            if picture:
                item["image"] = picture
            save_change(web_backend.OpenScenario, opened.another(part, item), f"adding {noun}")
    except SheetforgeError as error:
        # The form's inputs are named by the new item's keys.
        error.problems = [replace(each, place=each.place[2:]) for each in error.problems]
        raise
    count = len(opened.lists[part]) + 1
    return done(go=url_for(".show", file=file_name(), part=part, n=count))


@screen.post("/move")
def move() -> Response:
    opened = open_as_seen(web_backend.OpenScenario)
    part, index = _asked(opened)
    to = request.form.get("to", 0, type=int)
    change = web_backend.Change((*opened.place_of(part), index), to, "move")
    save_change(web_backend.OpenScenario, change, f"moving {_NOUNS.get(part)}")
    return done(go=url_for(".show", file=file_name(), part=part, n=to + 1))


@screen.post("/kit")
def kit() -> Response:
    file, folder, chosen = read_file(), desk().folder, preferences()
    party = request.form.get("party")

    def packed(job: Job) -> web_backend.Outcome:
        content = web_backend.scenario_kit(folder, file, party, chosen, job)
        return web_backend.Outcome(
            "Open print-order.pdf first.", f"{file.path.stem}-kit.zip", content
        )

    return in_background("The table’s kit", packed)


@screen.post("/npcs")
def npcs() -> Response:
    file, imposition = read_file(), preferences().imposition_with_fronts()

    def printed(job: Job) -> web_backend.Outcome:
        document = render_npcs(
            load_scenario(file, report=job.report), imposition=imposition, job=job
        )
        return pdf_outcome(document, f"{file.path.stem}-npcs")

    return in_background("The NPC cards", printed)


@screen.post("/handouts")
def handouts() -> Response:
    file, as_pictures = read_file(), "pictures" in request.form

    def printed(job: Job) -> web_backend.Outcome:
        props, stem = load_handouts(file), f"{file.path.stem}-handouts"
        if not as_pictures:
            return pdf_outcome(render_handouts(props, job=job), stem)
        files = api.handout_images(props, Path(), _IMAGE_DPI, job=job).files
        drawn = web_backend.drawn_files(files, job.report)
        says = f"{api.counted(len(drawn), 'picture')}."
        return web_backend.Outcome(says, f"{stem}.zip", web_backend.zipped(drawn))

    return in_background("The handouts", printed)


def _parts_of(opened: web_backend.OpenScenario) -> list[str]:
    if opened.is_scenario:
        return list(_PARTS)
    return ["handouts", "premise"] if opened.header else ["handouts"]


def _asked(opened: web_backend.OpenScenario) -> tuple[str, int]:
    """The part, and the index in it. Back and Undo may lead to an item that is not there."""
    parts = _parts_of(opened)
    part = asked if (asked := request.args.get("part", "")) in parts else parts[0]
    items: list[Any] = opened.lists.get(part, [])
    return part, max(0, min(request.args.get("n", 1, type=int), len(items)) - 1)
