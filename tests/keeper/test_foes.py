import json
from pathlib import Path

import pdfs
import pytest

from sheetforge import roll_foes
from sheetforge.games.hack.antagonists import CREATURES
from sheetforge.games.hack.tables import SPELLS


def rolled(cli, *arguments):
    return json.loads(cli("foes", *arguments, "--seed", "a", "--json").out)["foes"]


def test_hit_points_are_a_d8_for_each_hit_die():
    assert {foe.hp for foe in roll_foes("deep-one", count=1500, seed="a")} == set(range(2, 17))


def test_a_caster_rolls_its_spells():
    known = [foe.data()["spells"] for foe in roll_foes("Elder Thing", count=200, seed="a")]
    levels = [[SPELLS[name].level for name in names] for names in known]
    assert all(len(set(names)) == len(names) for names in known)
    assert {each.count(1) for each in levels} == {1, 2, 3, 4}
    assert {each.count(2) for each in levels} == {1, 2}


def test_a_foe_of_ones_own_is_penalised_for_the_partys_levels(cli):
    Path("party.yaml").write_text("investigators: [{level: 1}, {level: 3}, {level: 7}]")
    (foe,) = rolled(cli, "Cultist", "--hd", 5, "--party", "party.yaml")
    assert (foe["name"], foe["armor"], foe["damage"]) == ("Cultist", 4, "d12")
    assert [(each["level"], each["penalty"]) for each in foe["penalties"]] == [
        (1, 4),
        (3, 2),
        (7, 0),
    ]


def test_ice_has_its_chances_against_every_pow(cli):
    foes = rolled(cli, "ice", "--grade", "1..5")
    assert [foe["grade"] for foe in foes] == [1, 2, 3, 4, 5]
    for foe in foes:
        power = foe["characteristics"]["POW"]
        assert 3 <= foe["hp"] <= 3 * power
        assert [(each["pow"], each["chance"]) for each in foe["chances"]] == [
            (victim, min(100, max(0, 50 + 5 * (power - victim)))) for victim in range(3, 19)
        ]


def test_every_foe_fits_a_stat_card_with_what_was_rolled(cli):
    foes = rolled(cli, *CREATURES, "ice", "--strict", "--pdf", "out.pdf")
    printed = pdfs.squeezed("".join(pdfs.texts("out.pdf")))
    for foe in foes:
        texts = foe["name"], f"{foe['hp']}HP", *foe.get("spells", ())
        assert all(pdfs.squeezed(text) in printed for text in texts), foe
    assert "TENSANDUNITS" in printed


def test_a_name_prints_as_typed(cli):
    cli("foes", "<b>*Cult*", "--hd", 30, "--strict", "--pdf", "out.pdf")
    assert "<b>*Cult*" in pdfs.texts("out.pdf")[0]


def test_the_terminal_shows_a_row_each(cli):
    assert "Deep One 4" in cli("foes", "deep-one", "--count", 4).out


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["shogoth"], 1, "Did you mean 'shoggoth'"),
        (["Cultist"], 1, "--hd 2"),
        (["ice", "--grade", 6], 2, "expected 1 to 5"),
    ],
)
def test_a_bad_foe_is_explained(cli, arguments, status, message):
    assert message in cli("foes", *arguments, status=status).err
