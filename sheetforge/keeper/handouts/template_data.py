"""Gathers what a handout's template is given. docs/templates.md lists it."""

from typing import Any

from markupsafe import Markup

from sheetforge.core.fields import slug
from sheetforge.core.seeds import stream
from sheetforge.formats.reading import file_beside
from sheetforge.keeper.handouts import lettering
from sheetforge.keeper.handouts.map_key import marks_of
from sheetforge.keeper.handouts.marginalia import annotated
from sheetforge.keeper.handouts.model import OLD_ERAS, Handout, Handouts, in_era
from sheetforge.keeper.handouts.packing import room_on
from sheetforge.keeper.handouts.regions import filler_news, local_words, region_of
from sheetforge.keeper.handouts.writers import Pen
from sheetforge.press.geometry import Size
from sheetforge.workspace.job import Job

# The room for a picture, by kind. A map has the whole leaf.
_PICTURE_ROOM = {"photo": Size(372, 356), "clipping": Size(298, 220), "tome": Size(250, 250)}


def template_data(handouts: Handouts, index: int, pen: Pen, seed: str, job: Job) -> dict[str, Any]:
    handout = handouts.handouts[index]
    era, rng = handouts.era_of(handout), stream(seed, "ornament")
    written = handout.printed()
    details = written.pop("details")
    # In large print a table has no room to spare, however wide its leaf.
    line_letters = None if job.theme.is_large else handout.form.get("line_letters")
    text = lettering.paragraphs(written["text"], line_letters)
    finished = list(map(_finished, text))
    notes = list(map(_line, written.pop("margin")))
    lines = {key: _line(value) for key, value in written.items()}
    plain = {key: html.striptags() for key, html in lines.items()}
    colours = _colours(handout, era, job)
    return {
        "number": index + 1,
        "era": era,
        "is_old": era in OLD_ERAS,
        "style": handout.style_name,
        "handout": lines,
        "plain": plain | {"text": Markup(" ").join(text).striptags()},
        "details": [list(map(_line, detail)) for detail in details.items()],
        "paragraphs": finished,
        "annotated": annotated(finished, notes) if notes else [],
        "typed_paragraphs": lettering.worn(finished, stream(seed, "typing")),
        "direction": lettering.direction(handout.text),
        "is_western": lettering.is_western(" ".join(map(str, handout.printed().values()))),
        "is_handwritten": handout.is_handwritten(era),
        "pen": pen.template_data() | ({"ink": colours["ink"]} if job.theme.settings.plain else {}),
        "colours": colours,
        "local": local_words(region_of(handouts, handout), era),
        "town": _town(handout.place or handouts.place),
        "home": _town(handouts.place),
        "picture": _picture(handouts, handout, era, job),
        "key": [],
        "news": filler_news(handouts, index) if handout.kind == "clipping" else [],
        "dice": [round(rng.random(), 5) for _ in range(120)],
    }


def _line(text: str | None) -> Markup:
    return _finished(lettering.line(text))


def _finished(html: Markup) -> Markup:
    return lettering.with_spaces_apart(lettering.with_capitals_marked(html))


def _colours(handout: Handout, era: str, job: Job) -> dict[str, str]:
    """The theme's, with the issuer's colour for the accent unless the theme chose its own."""
    settings = job.theme.settings
    colours = dict(settings.colours)
    if "accent" in settings.chosen:
        return colours
    issuer = handout.letterhead or handout.newspaper or handout.sender or ""
    offered = in_era(handout.form.get("printed_in"), era) or [colours["ink"]]
    accent = stream(slug(issuer.partition("\n")[0]), "issuer").choice(offered)
    ours = {"accent": accent, "solid": accent, "rule": "#a6a6a4", "tint": "#efefee"}
    return colours | {role: colour for role, colour in ours.items() if role not in settings.chosen}


def _town(place: str | None) -> str:
    """For a postmark or a masthead: the first part that is no street, if it is short."""
    parts = Markup.striptags(lettering.line((place or "").replace("\n", ","))).split(",")
    town = next((part.strip() for part in parts if not any(map(str.isdigit, part))), "")
    return town if len(town) <= 18 else ""


def key_data(handout: Handout) -> list[dict[str, Any]]:
    """A map's key, for the Keeper's copy alone."""
    return [
        {
            "mark": mark,
            "text": list(map(_finished, lettering.paragraphs(entry.text))),
            "at": entry.at.split(", ") if entry.at else None,
        }
        for mark, entry in zip(marks_of(handout.key), handout.key, strict=True)
    ]


def _picture(handouts: Handouts, handout: Handout, era: str, job: Job) -> dict[str, Any] | None:
    if not handout.image:
        return None
    from sheetforge.keeper.handouts.photos import photograph

    path = file_beside(handouts.origin.path, handout.image)
    longest = max(room_on(job.paper))
    within = _PICTURE_ROOM.get(handout.kind, Size(longest, longest))
    if handout.style_name == "original":
        return photograph(path, within, None, is_pale=False)
    is_pale = handout.kind == "clipping" or job.theme.settings.plain
    return photograph(path, within, era if handout.kind == "photo" else "book", is_pale=is_pale)
