"""A party, as its file states it."""

from typing import Annotated

from pydantic import Field, SerializeAsAny

from sheetforge.catalogue import DEFAULT_ERA
from sheetforge.catalogue.stories import StoryMix
from sheetforge.core.fields import FORMAT, Flag, Format, Model, Text, one_of
from sheetforge.games import DEFAULT_SYSTEM, SCORES
from sheetforge.games.investigator import Currency, Era, HouseRules, Investigator
from sheetforge.party.plan.model import PartyPlan

Scores = Annotated[str, one_of(SCORES, "a way to get scores")]


class Party(Model):
    """Investigators at one table or several, with what they share."""

    format: Format = FORMAT
    system: Text = DEFAULT_SYSTEM
    era: Era = DEFAULT_ERA
    house_rules: HouseRules = Field(default_factory=list)
    currency: Currency | None = None
    scores: Scores = SCORES[0]
    seed: Text | None = None
    heading: Text | None = None
    place: Text | None = None
    premise: Text | None = None
    stories: StoryMix | None = None
    keeper_notes: Text | None = None
    blank_names: Flag = False
    from_scenario: PartyPlan | None = None
    investigators: list[SerializeAsAny[Investigator]] = Field(default_factory=list)

    @property
    def is_seated(self) -> bool:
        """Whether everyone has an id and a game's own model, as after rolling or loading."""
        return all(each.id and type(each) is not Investigator for each in self.investigators)

    def tables(self) -> dict[str | None, list[Investigator]]:
        """The investigators by table, in order of first appearance."""
        seated: dict[str | None, list[Investigator]] = {}
        for person in self.investigators:
            seated.setdefault(person.table, []).append(person)
        return seated

    def by_id(self) -> dict[str, Investigator]:
        return {person.id: person for person in self.investigators}
