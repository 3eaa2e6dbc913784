import pytest

from sheetforge.games.percentile.creatures import SeventhCreature
from sheetforge.games.percentile.model import SeventhInvestigator


@pytest.mark.parametrize("model", [SeventhInvestigator, SeventhCreature])
@pytest.mark.parametrize(
    "written",
    [
        ["Wither: cost 5 MP", "Ward"],
        "Wither: cost 5 MP\n\nWard\n",
        [{"Wither": "cost 5 MP"}, "Ward"],
        {"Wither": "cost 5 MP", "Ward": None},
        [{"cost": "5 MP", "name": "Wither"}, {"Name": "Ward"}],
    ],
)
def test_spells_read_the_same_however_they_are_typed(model, written):
    assert model.model_validate({"spells": written}).spells == ["Wither: cost 5 MP", "Ward"]
