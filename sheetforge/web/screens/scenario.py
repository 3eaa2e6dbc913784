"""Scenarios and handouts: each part's form beside its pages, and the table's kit."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, render_template, request, url_for

from sheetforge import (
    File,
    Job,
    SheetforgeError,
    api,
    load_handouts,
    load_scenario,
    render_handouts,
    render_npcs,
)
from sheetforge.web.desk import desk, file_name, new_job, open_file, preferences
from sheetforge.web.replies import (
    FRONT_AND_BACK,
    done,
    in_background,
    pdf_outcome,
    preview,
    save,
    save_field,
    uploaded_picture,
)
from sheetforge.web.wording import with_place

screen = Blueprint("scenario", __name__, url_prefix="/scenario")

_PARTS = {
    "premise": "Premise",
    "roles": "Roles",
    "occupations": "Occupations",
    "npcs": "NPCs",
    "handouts": "Handouts",
    "stories": "Stories and names",
}
_NOUNS = {
    "roles": "a role",
    "occupations": "an occupation",
    "npcs": "an NPC",
    "handouts": "a handout",
}
_CAPTIONS = {
    "premise": ("Pick list", "Keeper’s roster"),
    "roles": FRONT_AND_BACK,
    "occupations": ("Someone who has it", "Their back"),
    "stories": ("Someone with no role", "And another"),
    "npcs": ("Your card for them",),
    "handouts": ("As it is when cut out",),
}
_IMAGE_DPI = 150


@screen.get("/all")
def index() -> str:
    return render_template(
        "scenario/index.html",
        entries=desk().contents.entries("scenario", "handouts"),
        examples={name: api.example_draft(name) for name in api.example_names()},
    )


@screen.get("/specimen")
def specimen() -> str:
    draft = api.example_draft(request.args["example"])
    document = api.part_pages(draft, "npcs", 0, new_job(), hide_secrets=preferences().hide_secrets)
    return preview(document, only=(0,), captions=("One of its NPCs",))


@screen.post("/new")
def new() -> Response:
    if example := request.form.get("example"):
        title, content = example, api.example_draft(example).file.content
    else:
        typed = {key: request.form.get(key, "") for key in ("scenario", "system", "era")}
        title, content = typed["scenario"] or "scenario", api.new_scenario(typed)
    return done(go=url_for(".show", file=desk().folder.create(title, ".yaml", content)))


@screen.get("")
def show() -> str:
    draft = api.ScenarioDraft(open_file())
    part, index = _asked(draft)
    faults, entries = draft.faults(), desk().contents.entries()
    is_hidden = preferences().hide_secrets
    form = None
    if part not in draft.lists:
        extras = {"extras": api.extras_on_offer(entries, file_name())}
        form = api.premise_form(draft, faults, extras, hide_secrets=is_hidden)
    elif draft.lists[part]:
        form = api.item_form(draft, part, index, faults, hide_secrets=is_hidden)
    return render_template(
        "scenario/show.html",
        draft=draft,
        title=desk().contents.entry(file_name()).title,
        parts={key: _PARTS[key] for key in _parts_of(draft)},
        part=part,
        noun=_NOUNS.get(part),
        index=index,
        items=draft.items(part) if part in draft.lists else [],
        form=form,
        parties={each.name: each.title for each in entries if each.kind == "party"},
        trades=api.trade_names(draft if part == "roles" else None),
        handout_kinds=api.HANDOUT_KINDS,
    )


@screen.get("/pages")
def pages() -> str:
    draft, job = api.ScenarioDraft(open_file()), new_job()
    part, index = _asked(draft)
    if part in draft.lists and not draft.lists[part]:
        abort(404, "That is no longer there.")
    is_hidden = preferences().hide_secrets
    document = api.part_pages(draft, part, index, job, hide_secrets=is_hidden)
    own = f"{part}[{index + 1}]" if part in draft.lists else ""
    warnings = [
        each
        for each in job.report.warnings
        if (field := each.field or "").startswith(own) or not field.startswith(tuple(draft.lists))
    ]
    captions = _CAPTIONS.get(part if draft.is_scenario else "handouts", ())
    return preview(document, warnings, captions=captions * (len(captions) == document.pages))


@screen.post("/edit")
def edit() -> Response:
    def changed(file: File, change: api.Change) -> bytes:
        try:
            return api.ScenarioDraft(file).changed(change)
        except SheetforgeError as error:
            # Another game may refuse a role's numbers, far from the field that was changed.
            is_setting = len(change.place) == 1
            raise SheetforgeError(
                *(
                    replace(each, message=with_place(each))
                    if is_setting and "[" in (each.field or "")
                    else each
                    for each in error.problems
                )
            ) from error

    return save_field(changed)


@screen.post("/add")
def add() -> Response:
    part = request.args.get("part", "")
    noun = _NOUNS.get(part) or abort(400)
    item = {key: value for key, value in request.form.items() if key != "version"}
    try:
        with uploaded_picture() as picture:
            if picture:
                item["image"] = picture
            save(lambda file: api.ScenarioDraft(file).with_another(part, item), f"adding {noun}")
    except SheetforgeError as error:
        # The form's inputs are named by the new item's keys.
        error.problems = [
            replace(each, field=(each.field or "").partition(".")[2]) for each in error.problems
        ]
        raise
    count = len(api.ScenarioDraft(open_file()).lists[part])
    return done(go=url_for(".show", file=file_name(), part=part, n=count))


@screen.post("/move")
def move() -> Response:
    draft = api.ScenarioDraft(open_file())
    part, index = _asked(draft)
    to = request.form.get("to", 0, type=int)
    change = api.Change((*draft.place_of(part), index), to, "move")
    save(lambda file: api.ScenarioDraft(file).changed(change), f"moving {_NOUNS.get(part)}")
    return done(go=url_for(".show", file=file_name(), part=part, n=to + 1))


@screen.post("/kit")
def kit() -> Response:
    file, folder, chosen = open_file(), desk().folder, preferences()
    party = request.form.get("party")

    def packed(job: Job) -> api.Outcome:
        content = api.scenario_kit(folder, file, party, chosen, job)
        return api.Outcome("Open print-order.pdf first.", f"{file.path.stem}-kit.zip", content)

    return in_background("The table’s kit", packed)


@screen.post("/npcs")
def npcs() -> Response:
    file = open_file()

    def printed(job: Job) -> api.Outcome:
        document = render_npcs(load_scenario(file, report=job.report), job=job)
        return pdf_outcome(document, f"{file.path.stem}-npcs")

    return in_background("The NPC cards", printed)


@screen.post("/handouts")
def handouts() -> Response:
    file, as_pictures = open_file(), "pictures" in request.form

    def printed(job: Job) -> api.Outcome:
        props, stem = load_handouts(file), f"{file.path.stem}-handouts"
        if not as_pictures:
            return pdf_outcome(render_handouts(props, job=job), stem)
        files = api.handout_images(props, Path(), _IMAGE_DPI, job=job).files
        says = f"{api.counted(len(files), 'picture')}."
        return api.Outcome(says, f"{stem}.zip", api.zipped(files))

    return in_background("The handouts", printed)


def _parts_of(draft: api.ScenarioDraft) -> list[str]:
    if draft.is_scenario:
        return list(_PARTS)
    return ["handouts", "premise"] if draft.header else ["handouts"]


def _asked(draft: api.ScenarioDraft) -> tuple[str, int]:
    """The part, and the index in it. Back and Undo may lead to an item that is not there."""
    parts = _parts_of(draft)
    part = asked if (asked := request.args.get("part", "")) in parts else parts[0]
    items: list[Any] = draft.lists.get(part, [])
    return part, max(0, min(request.args.get("n", 1, type=int), len(items)) - 1)
