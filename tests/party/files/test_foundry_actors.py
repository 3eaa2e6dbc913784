"""Actors of CoC7-FoundryVTT, read as investigators."""

import json
from pathlib import Path

import pytest
from pdfs import squeezed, texts

from sheetforge import File, Report, SheetforgeError, load_party

ACTOR = Path(__file__).with_name("actor.json")


@pytest.fixture
def actor():
    return json.loads(ACTOR.read_text("utf-8"))


def read(data, report=None):
    file = File("actor.json", json.dumps(data).encode())
    return load_party(file, fill="all", report=report or Report()).investigators


def test_an_actor_is_read_as_it_stands(actor):
    report = Report()
    (person,) = read(actor, report)
    assert (report.warnings, report.notes) == ([], [])
    assert (person.system, person.era, person.player) == ("coc7", "1920s", "Sam")
    assert (person.occupation, person.birthplace) == ("Harbor Pilot", "Fiume")
    assert (person.hp, person.mp, person.sanity, person.luck) == (12, 11, 55, 38)
    now = person.current.model_dump(exclude_defaults=True)
    assert now == {"hp": 4, "sanity": 41, "major_wound": True}
    assert (person.move, person.build, person.cash, person.assets) == (5, None, 40, 1000)
    assert person.skills == {
        **{"Spot Hidden": 63, "Firearms (Rifle/Shotgun)": 45, "Dodge": 32, "Language (Own)": 80},
        **{"Throw": 47, "Pilot (Boat)": 60, "Credit Rating": 20, "Cthulhu Mythos": 5},
    }
    assert person.occupation_skills == person.ticked == ["Spot Hidden"]
    assert (person.gear, person.spells) == (["Flare × 3"], ["Still the Water"])
    assert (person.look, person.notes) == ("Tall & stooped.", "Ask about the bell.\nBuy oil.")
    assert person.background == {
        **{"Age": "about 40", "Gender": "F", "Organization": "The Harbor Board", "Armor": "1"},
        **{"Own language": "Hungarian", "Debts": "Owes the chandler."},
        **{"tomes": "A tide table, annotated", "phobias": "Deep water\nBells"},
    }


def test_it_prints_on_one_leaf_without_the_keepers_notes(cli):
    cli("render", ACTOR, "--pdf", "out.pdf", "--paper", "a4", "--strict")
    front, back, roster = map(squeezed, texts("out.pdf"))
    assert "DuckgunRifle/Shotgun45/22/94D6/2D610/20yd1(2)2100" in front
    assert all(words in back for words in ("Deepwater", "Owesthechandler", "StilltheWater"))
    assert "heir" in roster and "heir" not in front + back


def test_money_that_is_set_by_hand_is_kept(actor):
    money = {"symbol": "£", "cash": "3", "assets": "a boat", "spendingLevel": ""}
    actor["system"] |= {"flags": {"manualCredit": True}, "monetary": money}
    (person,) = read(actor)
    assert (person.money(person.cash), person.assets, person.spending) == ("£3", None, None)
    assert person.background["Assets"] == "a boat"


def test_an_actor_from_before_foundry_10_reads_the_same(actor):
    older = json.loads(json.dumps(actor).replace('"system":', '"data":'))
    assert read(older) == read(actor)


def test_whole_numbers_with_a_point_and_types_in_capitals_read_the_same(actor):
    retyped = json.loads(json.dumps(actor), parse_int=float)
    for document in (retyped, *retyped["items"]):
        document["type"] = document["type"].upper()
    assert read(retyped) == read(actor)


def test_a_creature_is_named_and_left_out(actor):
    creature, report = actor | {"name": "Thing", "type": "creature"}, Report()
    assert len(read([creature, actor], report)) == 1
    assert "'Thing' is neither" in report.warnings[0].message
    with pytest.raises(SheetforgeError, match="'Thing' is neither"):
        read(creature)


def places(value, above=()):
    pairs = value.items() if isinstance(value, dict) else enumerate(value)
    for key, inner in pairs:
        yield (*above, key)
        if isinstance(inner, dict | list):
            yield from places(inner, (*above, key))


@pytest.mark.parametrize("odd", [None, "lots", [], {"a": 1}, -3, 10**30])
def test_any_value_may_be_missing_or_odd(actor, odd):
    refused = []
    for *above, last in list(places(actor)):
        holder = actor
        for key in above:
            holder = holder[key]
        kept, holder[last] = holder[last], odd
        try:
            read(actor)
        except SheetforgeError:
            refused.append((*above, last))
        holder[last] = kept
    assert refused == [("type",), ("system",)]
