"""Changes to a party's file."""

from collections.abc import Callable
from typing import Any

from flask import Response, request, url_for

from sheetforge import (
    Edit,
    File,
    Party,
    Report,
    add_investigator,
    advance_party,
    api,
    drop_investigator,
    edit_party_file,
    reroll_investigator,
    spend_skill_points,
    web_backend,
)
from sheetforge.web.desk import desk, file_name
from sheetforge.web.replies import done
from sheetforge.web.saving import save, save_field
from sheetforge.web.screens.party.asked import screen
from sheetforge.web.wording import beside_field


@screen.post("/edit")
def edit() -> Response:
    return save_field(web_backend.OpenParty)


@screen.post("/reroll")
def reroll() -> Response:
    redo = list(filter(None, request.form.getlist("part")))
    _, said = _make("the reroll", reroll_investigator, request.form["who"], redo=redo)
    return done(said.replace("the likeness of", "the face of", 1))


@screen.post("/add")
def add() -> Response:
    keys = ("player", "name", "occupation", "table", "spare")
    fixed = {key: typed for key in keys if (typed := request.form.get(key, "").strip())}
    party, said = _make("adding an investigator", add_investigator, **fixed)
    return done(said, go=url_for(".show", file=file_name(), who=party.investigators[-1].id))


@screen.post("/drop")
def drop() -> Response:
    _, said = _make("dropping an investigator", drop_investigator, request.form["who"])
    return done(said, go=url_for(".show", file=file_name(), who=request.form.get("next")))


@screen.post("/advance")
def advance() -> Response:
    form = request.form
    listed = {key: list(filter(None, form.getlist(key))) for key in ("skills", "learn")}
    gained = {key: form.get(key) or None for key in ("sanity", "mythos")}
    ticked = {key: key in form for key in ("luck", "heal")}
    _, said = _make("advancing", advance_party, form.getlist("who"), **listed, **gained, **ticked)
    return done(said)


@screen.post("/spend")
def spend() -> Response:
    _, said = _make("spending the rest", spend_skill_points, request.form["who"])
    return done(said.partition("\n")[0] + ".")


def _make(says: str, operation: Callable[..., Edit], *given: Any, **more: Any) -> tuple[Party, str]:
    """Save what one of the library's edits does. Gives the party, and what to tell the Keeper."""
    shared: dict[str, Any] = {"report": (report := Report()), "workspace": desk().workspace}
    made: list[api.EditedFile] = []

    def edited(file: File) -> bytes:
        def change(party: Party) -> Edit:
            return operation(party, *given, **more, **shared)

        made.append(edit_party_file(file, change, save=False, **shared))
        return made[0].content

    save(edited, says)
    return made[0].party, "\n".join([*made[0].lines, *map(beside_field, report.warnings)])
