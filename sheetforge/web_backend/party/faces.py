"""A person's face as a small picture, and other faces that they might have."""

from sheetforge.core.seeds import stream
from sheetforge.games.investigator import Investigator
from sheetforge.party.model import Party
from sheetforge.party.rolling.likenesses import give_likeness
from sheetforge.portraits.choosing import as_drawn
from sheetforge.portraits.likeness import read_likeness
from sheetforge.press.geometry import Size
from sheetforge.workspace.workspace import Workspace

_THUMBNAIL = Size(48, 61)
_OFFERED = 5


def likeness_of(person: Investigator) -> str:
    """The words for the portrait that a person's sheet draws, if any."""
    return as_drawn(person.likeness, person.pronouns, person.age)


def likeness_svg(words: str) -> str:
    """Draw a likeness from its words. A ValueError says what is wrong with them."""
    from sheetforge.portraits.drawing import svg

    return svg(read_likeness(words))


def photograph_jpeg(person: Investigator) -> bytes | None:
    from sheetforge.press.pdf.pictures import printable

    return printable(person.portrait, _THUMBNAIL, crop=True) if person.portrait else None


def other_likenesses(
    party: Party, person: Investigator, page: int, workspace: Workspace
) -> list[str]:
    """A page of other faces that suit a person. It is the same each time, for stepping back."""
    neighbours = [other for other in party.tables()[person.table] if other is not person]
    offered: list[Investigator] = []
    for number in range(page * _OFFERED, (page + 1) * _OFFERED):
        sitter = person.model_copy(update={"likeness": None})
        dice = stream(person.id, "likeness", number)
        give_likeness(sitter, [*neighbours, *offered], dice, workspace.catalogue)
        offered.append(sitter)
    return [str(each.likeness) for each in offered]
