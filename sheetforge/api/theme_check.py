"""Finds a theme's faults by reading each of its files, and printing samples with it."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from sheetforge.api.parties import render_party
from sheetforge.cards.dealing import deal
from sheetforge.cards.files import built_in_files, read_deck
from sheetforge.cards.pages.deck import render_deck
from sheetforge.core.errors import Problem, SheetforgeError, did_you_mean
from sheetforge.core.resources import bundled, is_inside
from sheetforge.formats.reading import File
from sheetforge.games import SYSTEMS
from sheetforge.keeper.handouts.files import samples
from sheetforge.keeper.handouts.pages import render_handouts
from sheetforge.keeper.references import REFERENCES, render_reference
from sheetforge.party.pages.packet import PARTS
from sheetforge.party.rolling.new_party import roll_party
from sheetforge.press.layout.plate import Layout
from sheetforge.themes.templating import shown_path
from sheetforge.themes.theme import STYLESHEETS
from sheetforge.workspace.job import Job

_PLACE = re.compile(r" at (\d+):\d+")


def check_theme(job: Job) -> None:
    """Check the job's theme. Faults are raised together, and warnings go to the job's report."""
    folder = job.theme.folders[0]
    faults: dict[Problem, None] = {}
    for trial in (*_file_checks(folder, job), *_sample_prints(job)):
        try:
            trial()
        except SheetforgeError as error:
            faults |= dict.fromkeys(error.problems)
    if faults:
        raise SheetforgeError(*faults)


def _file_checks(folder: Path, job: Job) -> Iterator[Callable[[], object]]:
    ours = bundled("templates")
    templates = [path.relative_to(ours).as_posix() for path in ours.glob("**/*.*")]
    stylesheets = [n[:-4] + "css" for n in templates if n.endswith(".html")]
    stylesheets += STYLESHEETS.values()
    known = [*stylesheets, *templates]
    for path in sorted([*folder.glob("**/*.html"), *folder.glob("**/*.css")]):
        name = path.relative_to(folder).as_posix()
        if not is_inside(path, folder):
            job.report.warn(Problem("is a link out of the theme's folder.", shown_path(path)))
        elif name in stylesheets:
            yield partial(_read_stylesheet, path, job)
        elif name in known or path.suffix == ".html":
            yield partial(job.theme.templates.macros, name)
        if name not in known and path.parent.name != "cards" and not _is_named(name, folder):
            message = f"replaces nothing, and nothing names it.{did_you_mean(name, known)}"
            job.report.warn(Problem(message, shown_path(path)))


def _is_named(name: str, folder: Path) -> bool:
    files = (*folder.glob("**/*.html"), *folder.glob("**/*.css"))
    inside = (file for file in files if file.is_file() and is_inside(file, folder))
    return any(Path(name).name.encode() in file.read_bytes() for file in inside)


def _read_stylesheet(path: Path, job: Job) -> None:
    for warning in job.platemaker.ask("ignored_css", Layout(path.as_uri(), (), (path.parent,))):
        line = _PLACE.search(warning)
        job.report.warn(Problem(_PLACE.sub("", warning), shown_path(path), line and int(line[1])))


def _sample_prints(job: Job) -> Iterator[Callable[[], object]]:
    """Give trial prints of a sheet and cards, and of other pages only if the theme changes them."""

    def changes(*names: str) -> bool:
        return any((job.theme.folders[0] / name).exists() for name in names)

    for system in SYSTEMS if changes("sheets", "games", "house_rules") else SYSTEMS[:1]:
        party = roll_party(1, system=system, seed="proof")
        parts = PARTS if changes("event") else ("sheets", "backs", "roster")
        yield partial(render_party, party, parts=parts, job=job)
    for name in REFERENCES if changes("references") else ():
        yield partial(render_reference, name, job=job)
    if changes("handouts", "handouts.css"):
        yield partial(render_handouts, samples(), job=job)
    decks = built_in_files() if changes("cards") else []
    for path in (bundled("templates") / "starters" / "deck.yaml", *decks):
        deck = read_deck(File(path))
        one_of_each = {card.design: f"{number + 1}=1" for number, card in enumerate(deal(deck))}
        yield partial(render_deck, deck, only=one_of_each.values(), job=job)
