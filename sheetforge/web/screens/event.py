"""Events: the tables, who has signed up to them, and every table's kit."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, render_template, request, send_file, url_for

from sheetforge import Job, Problem, SheetforgeError, api, web_backend
from sheetforge.web.desk import (
    desk,
    file_name,
    new_job,
    open_as,
    open_as_seen,
    preferences,
    read_file,
)
from sheetforge.web.replies import done, in_background, preview
from sheetforge.web.saving import save_change, save_field

screen = Blueprint("event", __name__, url_prefix="/event")

_STEPS = {"tables": "Tables", "signups": "Sign-ups", "kits": "Kits"}
_TABLES_A_PAGE = 30


@screen.get("/all")
def index() -> str:
    return render_template("event/index.html", entries=desk().contents.entries("event"))


@screen.post("/new")
def new() -> Response:
    typed = {key: request.form.get(key, "") for key in ("event", "slot", "system")}
    name = desk().folder.create(typed["event"] or "event", ".yaml", web_backend.new_event(typed))
    return done(go=url_for(".show", file=name))


@screen.post("/adopt")
def adopt() -> Response:
    """Copy a schedule into an event that can be changed."""
    opened = open_as(web_backend.OpenEvent)
    title = request.form.get("event", "").strip() or opened.event.title
    content = opened.changed(new_job(), web_backend.Change(("event",), title))
    name = desk().folder.create(title, ".yaml", content, file_name())
    desk().contents.note_kind(file_name(), "event", copy=name)
    return done(
        f"The event is {name}. The spreadsheet is as it was.", go=url_for(".show", file=name)
    )


@screen.get("")
def show() -> str:
    opened = open_as(web_backend.OpenEvent)
    if opened.is_schedule:
        return render_template("event/schedule.html", opened=opened)
    kits = _kits(opened)
    step = asked if (asked := request.args.get("step", "")) in _STEPS else "tables"
    offers, is_hidden = _offers(), preferences().hide_secrets
    shared: dict[str, Any] = {
        "opened": opened,
        "steps": _STEPS,
        "step": step,
        "kits": kits,
        "namesakes": opened.namesakes(offers["scenario_file"]),
    }
    if step == "signups":
        return render_template("event/signups.html", signups=opened.signups(), **shared)
    if step == "kits":
        return render_template(
            "event/kits.html",
            faults=opened.faults or opened.signups().faults,
            built=kits.built(preferences()),
            is_building=_is_building(opened),
            **shared,
        )
    if (index := _asked_table(opened)) is not None:
        party = kits.party(index)
        return render_template(
            "event/table.html",
            index=index,
            form=opened.table_form(index, offers, hide_secrets=is_hidden),
            party=party,
            party_version=party and web_backend.version_of(desk().folder.read(party).content),
            **shared,
        )
    pages = max(1, ceil(len(opened.tables) / _TABLES_A_PAGE))
    page = max(1, min(request.args.get("page", 1, type=int), pages))
    shown = range(len(opened.tables))[(page - 1) * _TABLES_A_PAGE : page * _TABLES_A_PAGE]
    rows = {index: opened.table_form(index, {}, hide_secrets=is_hidden) for index in shown}
    return render_template("event/tables.html", rows=rows, page=page, pages=pages, **shared)


@screen.get("/pages")
def pages() -> str:
    opened, job = open_as(web_backend.OpenEvent), new_job()
    kits, index = _kits(opened), _needed_table(opened)
    document, captions = kits.pages(index, job, hide_secrets=preferences().hide_secrets)
    warnings = _about_table(job.report.warnings, index, kits.party(index))
    has_conflict = any(each.remedy == ("keep mine",) for each in warnings)
    offer = render_template("event/conflict.html") if has_conflict else ""
    return offer + preview(document, warnings, captions=captions)


@screen.post("/edit")
def edit() -> Response:
    return save_field(
        web_backend.OpenEvent, lambda opened, job, change: _kits(opened).changed_event(job, change)
    )


@screen.post("/add")
def add() -> Response:
    opened = open_as_seen(web_backend.OpenEvent)
    change = opened.another_table(_kits(opened).former_tables())
    save_change(web_backend.OpenEvent, change, "adding a table")
    page = ceil((len(opened.tables) + 1) / _TABLES_A_PAGE)
    return done(go=url_for(".show", file=file_name(), page=page if page > 1 else None))


@screen.post("/remove")
def remove() -> Response:
    opened, index = _clicked_table()
    label = opened.label(index)
    save_change(web_backend.OpenEvent, web_backend.Change(("tables", index)), f"removing {label}")
    return done(f"Removed {label}.", go=url_for(".show", file=file_name()))


@screen.post("/party")
def party() -> Response:
    opened, index = _clicked_table()
    name = _kits(opened).open_party(index, job := new_job())
    says = f"This is the party of {opened.label(index)}. The event’s next build prints it."
    aside = [note for note in job.report.notes if "Set aside in" in note]
    says += " Its earlier party is set aside, and can be brought back at the table." * bool(aside)
    return done(says, go=url_for("party.show", file=name))


@screen.post("/afresh")
def afresh() -> Response:
    return _reseat("Rolled other people. The earlier party is set aside.", afresh=True)


@screen.post("/bring-back")
def bring_back() -> Response:
    says = "Brought that party back. The one that it replaces is set aside."
    return _reseat(says, bring_back=request.args["aside"])


@screen.post("/keep-mine")
def keep_mine() -> Response:
    return _reseat("Your edits stay, with no more warnings of these changes.", keep_mine=True)


def _reseat(says: str, **order: Any) -> Response:
    opened, index = _clicked_table()
    _kits(opened).reseat(index, request.args.get("party", ""), new_job(), **order)
    return done(says)


@screen.post("/build")
def build() -> Response:
    opened, chosen = open_as(web_backend.OpenEvent), preferences()
    if _is_building(opened):
        raise SheetforgeError("These kits are being built already.")
    kits, since = _kits(opened), request.form.get("since", type=int)

    def built(job: Job) -> web_backend.Outcome:
        made = kits.build(chosen, job, since)
        says = f"Built the kits of {api.counted(len(opened.tables), 'table')}."
        if made.reprint and not (made.reprint.is_new or since):
            says += " No page has changed."
        elif made.reprint and (count := len(made.reprint.leaves)):
            says += f" Reprint {count:,} {'leaf' if count == 1 else 'leaves'}."
        return web_backend.Outcome(says)

    return in_background(_build_title(opened), built)


@screen.get("/order")
def order() -> str:
    return preview(_kits().print_order(), title="Print order")


@screen.get("/pdf")
def pdf() -> Response:
    name = request.args["pdf"]
    return send_file(_kits().path(name), as_attachment=True, download_name=name.replace("/", "-"))


@screen.post("/zip")
def zip_kits() -> Response:
    kits = _kits()
    built = kits.built(preferences()) or abort(404, "The kits are yet to be built.")
    name = f"{Path(kits.name).name}.zip"
    return in_background(
        "Every kit",
        lambda job: web_backend.Outcome("Every PDF.", name, kits.zipped(built.order, job)),
    )


def _kits(opened: web_backend.OpenEvent | None = None) -> web_backend.EventKits:
    opened = opened or open_as(web_backend.OpenEvent)
    if opened.is_schedule:
        raise read_file().error("is a schedule. Make an event of it first.")
    return web_backend.EventKits(desk().folder, opened)


def _clicked_table() -> tuple[web_backend.OpenEvent, int]:
    opened = open_as_seen(web_backend.OpenEvent)
    _kits(opened)  # A schedule is refused.
    return opened, _needed_table(opened)


def _needed_table(opened: web_backend.OpenEvent) -> int:
    if (index := _asked_table(opened)) is None:
        abort(404, "That table is no longer there.")
    return index


def _asked_table(opened: web_backend.OpenEvent) -> int | None:
    number = request.args.get("table", 0, type=int)
    return number - 1 if 0 < number <= len(opened.tables) else None


def _build_title(opened: web_backend.OpenEvent) -> str:
    return f"Kits for {desk().folder.name(opened.file.path)}"


def _is_building(opened: web_backend.OpenEvent) -> bool:
    title = _build_title(opened)
    return any(task.state == "running" and task.title == title for task in desk().tasks.all())


def _offers() -> dict[str, dict[str, str]]:
    entries, owner = desk().contents.entries(), file_name()
    return {
        "scenario_file": web_backend.files_on_offer(entries, "scenario", owner),
        "party": web_backend.files_on_offer(entries, "party", owner),
        "fill": {"numbers": "Numbers", "all": "Numbers and stories", "none": "Nothing"},
        "extras": web_backend.extras_on_offer(entries, owner),
    }


def _about_table(warnings: Iterable[Problem], index: int, party: str | None) -> list[Problem]:
    """Pick the warnings about one table. Those about sign-ups have a screen of their own."""
    own, path = ("tables", index), party and str(desk().folder.path(party))
    return [
        replace(each, place=each.place[2:] if each.is_within(own) else each.place, line=None)
        for each in warnings
        if each.is_within(own) or each.file in (None, path)
    ]
