"""What is to be printed, as a form has it. A fault names the key that it is in."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field

from sheetforge.cards.dealing import DEFAULT_PLAYERS
from sheetforge.cards.exports import EXPORTS
from sheetforge.cards.exports.images import export_deck
from sheetforge.cards.exports.saved_object import SAVED_OBJECT
from sheetforge.cards.model import Deck
from sheetforge.cards.pages.deck import render_deck
from sheetforge.catalogue import DEFAULT_ERA
from sheetforge.core import limits
from sheetforge.core.errors import SheetforgeError
from sheetforge.core.fields import Flag, Many, Model, Positive, Text, Whole, one_of, one_or_more
from sheetforge.core.report import Report
from sheetforge.core.source import Source
from sheetforge.games import DEFAULT_SYSTEM
from sheetforge.games.foes import Foe
from sheetforge.keeper.foes import HIT_DICE, parse_grades, roll_foes
from sheetforge.party.model import Party
from sheetforge.party.pages.packet import render_blank
from sheetforge.press.pdf.document import Document
from sheetforge.press.pdf.imposition import MOST_OFFSET, Imposition
from sheetforge.press.sizes import CardSize, parse_length
from sheetforge.web_backend.tasks import drawn_files, zipped
from sheetforge.workspace.job import Job

_OPTION = "option-"
_LOADING = """\
To load these into Tabletop Simulator:

1. Unpack this zip somewhere that it can stay.
2. Open quantities.csv. Each row is one object to make.
3. In the game, choose Objects, Components, Custom, and then the kind that the row names.
4. Copy the row into the dialog, and choose its Face and Back among these images.
5. Leave "Back is Hidden" on. To let other players see the images, upload them when asked.
"""


def _shift(text: str) -> float:
    length = parse_length(text.strip().lstrip("+-−"))
    if length > MOST_OFFSET:
        raise ValueError(f"found {text}; expected {MOST_OFFSET} mm at most, either way.")
    return -length if text.strip().startswith(("-", "−")) else length


Length = Annotated[float, BeforeValidator(parse_length)]
Shift = Annotated[float, BeforeValidator(_shift)]


class _Order(Model):
    @classmethod
    def typed(cls, form: Mapping[str, list[str]]) -> Self:
        """Read an order from a form's values. Keys that are not this order's are passed over."""
        data: dict[str, Any] = {
            key: values if values[1:] else values[0]
            for key, values in form.items()
            if key in cls.known_keys()
        }
        if "options" in cls.known_keys():
            chosen = (key for key in form if key.startswith(_OPTION))
            data["options"] = {key.removeprefix(_OPTION): form[key][0] for key in chosen}
        return Source(None, data).load(cls)


class DeckOrder(_Order):
    """The form for printing a deck. It gives each of the deck's `options` as `option-NAME`."""

    players: Positive = DEFAULT_PLAYERS
    options: dict[str, Text] = Field(default_factory=dict)
    size: Text | None = None
    only: Text | None = None
    box: Flag = False
    thickness: Length | None = None
    guides: Flag = False
    bleed: Length | None = None
    gap: Length | None = None
    margin: Length | None = None
    export: Annotated[str, one_of(EXPORTS, "a kind of export")] = EXPORTS[-1]

    @classmethod
    def remembered(cls, form: Mapping[str, list[str]]) -> Self:
        """Read a remembered form. One with a fault gives the defaults, and fails on download."""
        with suppress(SheetforgeError):
            return cls.typed(form)
        return cls()

    def in_words(self) -> list[str]:
        """A phrase for each choice that differs from its default."""
        said = {"players": "{} players", "size": "size {}", "only": "only {}", "box": "a tuck box"}
        said |= {"guides": "guides", "bleed": "{:g} mm of bleed", "gap": "{:g} mm gaps"}
        said |= {"margin": "{:g} mm margins"}
        chosen = self.model_dump(include=set(said), exclude_defaults=True)
        options = (f"{key}: {value}" for key, value in self.options.items())
        return [*(said[key].format(value) for key, value in chosen.items()), *options]

    def pages(self, deck: Deck, imposition: Imposition, job: Job) -> Document:
        spacing = self.model_dump(include={"bleed", "gap", "margin"}, exclude_none=True)
        job.guides = self.guides
        return render_deck(
            deck,
            imposition=replace(imposition, **spacing),
            box=self.box,
            thickness=self.thickness,
            job=job,
            **self._chosen(),
        )

    def images(self, deck: Deck, job: Job) -> tuple[int, bytes]:
        """Export the deck. Gives the number of images, and a zip of them with their list."""
        job.guides = self.guides
        files = export_deck(deck, self.export, Path(), job=job, **self._chosen()).files
        drawn = drawn_files(files, job.report)
        # A saved object names its images by full path, and a zip may be unpacked anywhere.
        drawn.pop(Path(SAVED_OBJECT), None)
        steps = {Path("how-to-load.txt"): _LOADING.encode()} if self.export == "tts" else {}
        return len(drawn) - 1, zipped(drawn | steps)

    def _chosen(self) -> dict[str, Any]:
        only = one_or_more(self.only or ())
        return self.model_dump(include={"players", "options", "size"}) | {"only": only}


class FoesOrder(_Order):
    """The form for printing foes.

    `own` is the name of a foe that is not listed, and `hd` its Hit Dice.
    """

    system: Text = DEFAULT_SYSTEM
    names: Many[Text] = Field(default_factory=list)
    own: Text | None = None
    count: Positive = 1
    hd: Annotated[Whole, Field(ge=HIT_DICE[0], le=HIT_DICE[-1])] | None = None
    grade: Annotated[list[int], BeforeValidator(parse_grades)] = Field(default_factory=list)
    size: CardSize | None = None
    seed: Text | None = None

    def rolled(self, party: Party | None, report: Report) -> list[Foe]:
        roll = partial(
            roll_foes,
            system=self.system,
            count=self.count,
            party=party,
            seed=self.seed,
            report=report,
        )
        listed = roll(self.names, grades=self.grade) if self.names else []
        return listed + (roll(self.own, hd=self.hd) if self.own else [])


class BlankOrder(_Order):
    count: Annotated[Whole, Field(ge=1, le=limits.INVESTIGATORS)] = 1
    system: Text = DEFAULT_SYSTEM
    era: Text = DEFAULT_ERA
    house_rules: Many[Text] = Field(default_factory=list)
    character_class: Text | None = None
    backs: Flag = False
    fillable: Flag = False

    def pages(self, sides: str, job: Job) -> Document:
        return render_blank(
            **self.model_dump(exclude={"character_class", "backs"}),
            class_=self.character_class,
            parts=("sheets", "backs") if self.backs else ("sheets",),
            sides=sides,
            job=job,
        )


class OffsetOrder(_Order):
    """The calibration page's reading: millimetres right and up."""

    x: Shift = 0
    y: Shift = 0

    def __str__(self) -> str:
        return f"{self.x + 0:g},{self.y + 0:g}"
