"""Lays out each handout as a prop: a plate at its true size, not yet placed on paper.

Each is tried at its sizes in turn, until one leaf holds it or it runs on in the largest. One that
is cut to fit is then laid out again, at its final height and knowing what room it has to spare.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

from sheetforge.core.errors import SheetforgeError, not_one_of
from sheetforge.core.fields import key_of, one_or_more
from sheetforge.core.seeds import stream
from sheetforge.keeper.handouts import lettering
from sheetforge.keeper.handouts.edges import Point, outline
from sheetforge.keeper.handouts.markup import MOST_COLUMNS, has_too_wide_a_table
from sheetforge.keeper.handouts.model import HANDS, Handout, Handouts
from sheetforge.keeper.handouts.names import with_names
from sheetforge.keeper.handouts.packing import room_on
from sheetforge.keeper.handouts.template_data import key_data, template_data
from sheetforge.keeper.handouts.writers import pens
from sheetforge.press.font_files import bundled_faces
from sheetforge.press.geometry import Size
from sheetforge.press.layout.plate import Layout, Plate
from sheetforge.workspace.job import Job

_FAMILIES = (
    *(hand["font"] for hand in HANDS.values()),
    *("Cardo", "News Cycle", "PT Serif", "Fjalla One", "Abril Fatface", "Atkinson Hyperlegible"),
    # Users' own templates may draw letters in these.
    *("Marcellus", "IBM Plex Mono"),
)
# Square points of paper for each letter: no text fits in fewer, so smaller sizes are not tried.
_LEAST_PAPER = 110
_MOUNT = 60
_NARROWEST_MOUNT = 252
# Columns balance differently in a tight space, so a cut leaves them a little more.
_LEEWAY = 6
_BREAK = 30
_SLACK = 0.5
# Round a map's picture, as in map.html.
_MAP_MARGIN = 19
_NARROWEST_MAP = 300


@dataclass(frozen=True)
class Prop:
    """A handout's leaves are its plate's pages, each cut to `outline`.

    A map with a key has a `keepers_copy`, which is another prop.
    """

    number: int
    handout: Handout
    plate: Plate
    outline: list[Point]
    is_keepers: bool = False
    keepers_copy: "Prop | None" = None

    @property
    def name(self) -> str:
        return name_of(self.handout)


def name_of(handout: Handout) -> str:
    """What the Keeper knows it by."""
    name = handout.title or handout.headline or handout.subject or handout.heading
    return lettering.line(name).striptags()


def make_props(handouts: Handouts, job: Job, only: Iterable[str] = ()) -> list[Prop]:
    """Lay out every handout, or those that `only` names by number, title or kind."""
    handouts = with_names(handouts, None, job.report)
    dealt = pens(handouts)
    drafts: list[_Draft] = []
    keepers: dict[int, _Draft] = {}
    for index in _chosen(handouts.handouts, only):
        handout = handouts.handouts[index]
        if has_too_wide_a_table(handout.text or ""):
            message = f"has a table of more than {MOST_COLUMNS} columns, which prints as typed."
            job.report.warn(handouts.origin.problem(("handouts", index, "text"), message))
        # Not the text, so that stains and tears stay where they are while it is edited.
        seed = f"{handouts.title} {index}"
        data = template_data(handouts, index, dealt[index], seed, job)
        drafts.append((_MapDraft if handout.kind == "map" else _Draft)(handout, seed, data, job))
        if handout.key:
            keepers[index + 1] = _MapDraft(handout, seed, data | {"key": key_data(handout)}, job)
    unsettled = every = [*drafts, *keepers.values()]
    while unsettled:
        plates = job.plates([draft.layout() for draft in unsettled])
        tried = zip(unsettled, plates, strict=True)
        unsettled = [draft for draft, plate in tried if not draft.settles_on(plate)]
    message = "cannot be laid out whole. Move some of its words into text."
    faults = [
        handouts.origin.problem(("handouts", draft.number - 1), message)
        for draft in every
        if draft.spare_room() is None
    ]
    if faults:
        raise SheetforgeError(*faults)
    for draft in drafts:
        draft.note_if_blurred()
    copies = {number: replace(draft.prop(), is_keepers=True) for number, draft in keepers.items()}
    return [replace(draft.prop(), keepers_copy=copies.get(draft.number)) for draft in drafts]


def keepers_copies(props: Iterable[Prop]) -> list[Prop]:
    return [prop.keepers_copy for prop in props if prop.keepers_copy]


def _chosen(handouts: Sequence[Handout], only: Iterable[str]) -> list[int]:
    def named(word: str) -> list[int]:
        return [
            index
            for index, handout in enumerate(handouts)
            if key_of(word) in {str(index + 1), handout.kind, key_of(name_of(handout))} - {""}
        ]

    chosen = set()
    for words in one_or_more(only):
        # A comma may be part of a title.
        for word in [words] if named(words) else words.split(","):
            if not named(word):
                names = dict.fromkeys(name_of(each) or each.kind for each in handouts)
                message = not_one_of(word.strip(), names, "one of these handouts")
                raise SheetforgeError(f"{message} A number from 1 to {len(handouts)} would do too.")
            chosen.update(named(word))
    return sorted(chosen) or list(range(len(handouts)))


class _Draft:
    """One handout, and the sizes that it has yet to try."""

    plate: Plate

    def __init__(self, handout: Handout, seed: str, data: dict[str, Any], job: Job) -> None:
        self.handout, self.number = handout, int(data["number"])
        self._form, self._seed, self._data, self._job = handout.form, seed, data, job
        self._is_cut = False
        self._measured: dict[str, float] = {}
        self._sizes = self._sizes_to_try()

    def _sizes_to_try(self) -> list[Size]:
        *smaller, largest = (Size(*size) for size in self._form["sizes"])
        if self.handout.kind == "photo":
            width = round(self._data["picture"]["width"] + _MOUNT)
            largest = largest._replace(width=max(width, _NARROWEST_MOUNT))
        needed = _LEAST_PAPER * len(self._data["plain"]["text"])
        return [*(size for size in smaller if size.width * size.height > needed), largest]

    def prop(self) -> Prop:
        return Prop(self.number, self.handout, self.plate, self.outline())

    def note_if_blurred(self) -> None:
        if self.handout.image:
            self._job.platemaker.note_blurred([(self.handout.image, self._data["picture"]["dpi"])])

    def outline(self) -> list[Point]:
        return outline(self._sizes[0], self._form.get("torn", ()), stream(self._seed, "edges"))

    def layout(self) -> Layout:
        data = self._data | self._sizes[0]._asdict() | {"measured": self._measured}
        data["outline"] = " ".join(f"{x:g},{y:g}" for x, y in self.outline())
        layout = self._job.layout(f"handouts/{self.handout.kind}.html", data)
        own = (face for face in bundled_faces() if face.family in _FAMILIES)
        return replace(layout, faces=tuple(dict.fromkeys((*layout.faces, *own))))

    def spare_room(self) -> float | None:
        """The room under the last word, or None if WeasyPrint dropped words past the foot."""
        anchors = self.plate.pages[-1].anchors
        if not anchors.keys() >= {"end", "foot"}:
            return None
        room = anchors["end"].y - anchors["foot"].y
        return max(room, 0) if room > -_SLACK else None

    def settles_on(self, plate: Plate) -> bool:
        self.plate = plate
        room, is_one_leaf = self.spare_room(), len(plate.pages) == 1
        if len(self._sizes) > 1 and (room is None or not is_one_leaf):
            del self._sizes[0]
            return False
        if room is None or self._measured or "least_height" not in self._form:
            return True
        width, height = self._sizes[0]
        # Leaves share the room that the last has over, less what their breaks may waste.
        spare = room - _LEEWAY if is_one_leaf else room / len(plate.pages) - _BREAK
        cut = 0 if self._is_cut else max(0, min(int(spare), height - self._form["least_height"]))
        self._sizes, self._is_cut = [Size(width, height - cut)], True
        if is_one_leaf or not cut:
            start = plate.pages[0].anchors.get("start")
            head = round(height - start.top, 1) if start else 0
            self._measured = {"room": int(room) - cut, "head": head}
        return False


class _MapDraft(_Draft):
    """Its words are measured first, and its picture then takes the rest of the leaf."""

    def _sizes_to_try(self) -> list[Size]:
        self._picture, self._data = self._data["picture"], self._data | {"picture": None}
        self._leaf = leaf = room_on(self._job.paper)
        if self._data["key"]:
            return [leaf]
        if self._picture["width"] > self._picture["height"]:
            self._leaf = leaf = Size(leaf.height, leaf.width)
        width = self._fitted(leaf.height * 0.1)["width"] + 2 * _MAP_MARGIN
        return [Size(max(int(width), _NARROWEST_MAP), leaf.height)]

    def _fitted(self, words: float) -> dict[str, Any]:
        """The picture, as large as it can be above words of this height."""
        across, down = (side - 2 * _MAP_MARGIN for side in self._leaf)
        width, height, dpi = (self._picture[key] for key in ("width", "height", "dpi"))
        scale = min(across / width, (down - words) / height)
        size = {"width": round(width * scale, 2), "height": round(height * scale, 2)}
        return dict(self._picture) | size | {"dpi": dpi / scale}

    def settles_on(self, plate: Plate) -> bool:
        self.plate = plate
        if self._data["picture"]:
            return True
        room = (self.spare_room() or 0) if len(plate.pages) == 1 else 0
        words = self._leaf.height - 2 * _MAP_MARGIN - room + _SLACK
        # Past this, words run on to another leaf.
        most = self._leaf.height * (0.5 if self._data["key"] else 0.3)
        self._data["picture"] = picture = self._fitted(min(words, most))
        width = max(self._sizes[0].width, round(picture["width"] + 2 * _MAP_MARGIN))
        height = ceil(picture["height"] + words + 2 * _MAP_MARGIN)
        self._sizes = [Size(width, min(height, self._leaf.height))]
        return False
