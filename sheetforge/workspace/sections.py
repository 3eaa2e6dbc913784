"""Sections of filled-in forms, and how they are typed and drawn."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from sheetforge.core.errors import SheetforgeError, not_one_of
from sheetforge.core.long_text import abridged, passages
from sheetforge.core.report import Report
from sheetforge.core.seeds import by_value, digest
from sheetforge.core.values import Values
from sheetforge.press.layout.plate import Layout
from sheetforge.press.pdf.document import Pdf
from sheetforge.press.pdf.marks import draw_safe_margin
from sheetforge.press.pdf.slot_pictures import SlotPictures
from sheetforge.press.text.emphasis import as_html, emphasised, has_emphasis
from sheetforge.press.text.filling import Filler
from sheetforge.press.text.typist import Typing
from sheetforge.workspace.job import Job

# A worker that only draws pages starts sooner without these.
if TYPE_CHECKING:
    from sheetforge.games.investigator import Investigator
    from sheetforge.press.pdf.form_fields import FormFields

SIDES = ("two", "one")

# Typed pages take much more memory than drawn ones.
TYPED_TOGETHER = 32


@dataclass
class Form:
    """A template, the `data` that shapes its plate, and the `values` typed on it."""

    template: str
    data: dict[str, Any]
    values: Values
    is_large: bool = False

    def layout(self, job: Job) -> Layout:
        own = job.large_print if self.is_large else job
        return own.layout(self.template, self.data, key=self._key)

    @cached_property
    def _key(self) -> bytes:
        """A form is asked for its layout several times, and its data is slow to compare."""
        return digest(by_value(self.template, self.data)).encode()


@dataclass
class Section:
    """Pages that one person is handed. `extras` are texts for its continuation page.

    `essential` has the label of each value that must go there too, if no plate has its slot.
    """

    title: str
    forms: list[Form]
    extras: list[tuple[str, str]] = field(default_factory=list)
    level: int = 0  # of its bookmark
    people: "Sequence[Investigator]" = ()  # whose private data it shows
    is_personal: bool = False
    essential: Mapping[str, str] = field(default_factory=dict)


def is_duplex(sides: str) -> bool:
    if sides not in SIDES:
        raise SheetforgeError(not_one_of(sides, SIDES, "a number of sides"))
    return sides == "two"


def has_plates(sections: Iterable[Section], job: Job) -> bool:
    """Whether they can be drawn without laying anything out."""
    return job.platemaker.has([form.layout(job) for s in sections for form in s.forms])


def lay_out_together(sections: Iterable[Section], job: Job) -> None:
    """Make the plates of several documents in one batch, which keeps every core busy."""
    job.plates([form.layout(job) for s in sections for form in s.forms])


def draw_sections(
    pdf: Pdf,
    sections: Sequence[Section],
    job: Job,
    report: Report,
    fields: "FormFields | None" = None,
    *,
    two_sided: bool = False,
) -> list[tuple[str, float]]:
    """Each starts a leaf, and is followed by a continuation page if it needs one.

    Gives the name and dpi of each photograph that was drawn.
    """
    pictures = SlotPictures(pdf, outline=job.theme.settings.plain)
    filler = Filler(pdf, pictures, fields)
    for section, run in zip(sections, _typed(sections, job, report), strict=True):
        # A page for a screen has its own size, and no leaf to share.
        is_screen = job.theme.is_narrow and any(
            page.page.size.width < job.paper.width - 1 for each in run[:1] for page in each.pages
        )
        if not is_screen:
            pdf.start_leaf(is_duplex=two_sided)
        pdf.bookmark(section.title, section.level)
        if fields:
            fields.start_sheet()
        for number, typing in enumerate(run):
            if fields and not section.is_personal:
                fields.start_part(number)
            for page in typing.pages:
                if job.theme.is_narrow:
                    pdf.size = page.page.size
                filler.draw_page(typing, page)
                if job.guides and not is_screen:
                    draw_safe_margin(pdf, job.paper)
                pdf.end_page()
    pdf.size = job.paper
    return pictures.dpis


def _typed(sections: Sequence[Section], job: Job, report: Report) -> list[list[Typing]]:
    def typed(forms: list[Form]) -> list[Typing]:
        layouts = [form.layout(job) for form in forms]
        faces = dict.fromkeys(chain(*(layout.faces for layout in dict.fromkeys(layouts))))
        values = (form.values for form in forms)
        return job.typist(tuple(faces)).type_forms(zip(job.plates(layouts), values, strict=True))

    main = iter(typed([form for section in sections for form in section.forms]))
    runs = [[next(main) for _ in section.forms] for section in sections]
    for section, run in zip(sections, runs, strict=True):
        _warn_of_spills(section, run, job, report)
    continued = {
        index: form
        for index, (section, run) in enumerate(zip(sections, runs, strict=True))
        if (form := _continuation(section, run, report))
    }
    for index, last in zip(continued, typed(list(continued.values())), strict=True):
        runs[index].append(last)
    return runs


def _warn_of_spills(section: Section, run: Sequence[Typing], job: Job, report: Report) -> None:
    """Large print is meant to run on. In any other theme, a side that does has lost its place."""
    for form, typing in zip(section.forms, run, strict=True):
        pages = len(typing.pages)
        if section.is_personal and pages > 1 and not (form.is_large or job.theme.is_large):
            report.warn(
                f"{form.template} takes {pages} pages in place of one. "
                "The theme’s type or spacing is too large for this paper."
            )


def _continuation(section: Section, run: Sequence[Typing], report: Report) -> Form | None:
    overflows = list(dict.fromkeys(each for typing in run for each in typing.overflows))
    if overflows:
        labels = ", ".join(dict.fromkeys(label for label, _ in overflows))
        report.warn(f"{abridged(section.title)}: carried on to a continuation page: {labels}.")
    extras = (
        (label, emphasised(text)) for label, text in (*section.extras, *_unplaced(section, run))
    )
    entries = [
        {"label": label, "paragraphs": _paragraphs(text)} for label, text in (*overflows, *extras)
    ]
    if not entries:
        return None
    first = section.forms[0]
    data = {"game": first.data["game"], "owner": abridged(section.title), "entries": entries}
    data |= {"era": first.data["era"]} if "era" in first.data else {}
    return Form(
        "sheets/continuation.html", data, {"footer": first.values["footer"]}, first.is_large
    )


def _unplaced(section: Section, run: Sequence[Typing]) -> list[tuple[str, str]]:
    if not section.essential:
        return []
    placed = {slot.name for typing in run for page in typing.plate.pages for slot in page.slots}
    values = section.forms[0].values
    return [
        (label, str(values[name]))
        for name, label in section.essential.items()
        if name not in placed
    ]


def _paragraphs(text: str) -> list[str]:
    pieces = (piece for line in text.split("\n") for piece in passages(line) or [""])
    return [Markup(as_html(piece)) if has_emphasis(piece) else piece for piece in pieces]
