from functools import partial
from pathlib import Path

import pytest

import sheetforge as sf

ROOT = Path(__file__).parents[2]
MINE = b"# Mine\ninvestigators:\n  - name: Ada\n  - name: Bo\n"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_python_caller_is_told_of_no_flag(cli):
    Path("party.yaml").write_bytes(MINE)
    with pytest.raises(sf.SheetforgeError) as refusal:
        sf.save_party(sf.roll_party(1), "party.yaml")
    assert str(refusal.value) == "party.yaml: already exists."
    assert refusal.value.problems[0].remedy == ("force",)
    assert "Add --force" in cli("party", "--save", "party.yaml", status=1).err


@pytest.mark.parametrize("suffix", ["yaml", "json", "csv", "xlsx", "pdf"])
def test_a_party_is_read_from_memory(suffix):
    party, path = sf.roll_party(2, seed="memory"), Path(f"party.{suffix}")
    if suffix == "pdf":
        sf.render_party(party, fillable=True).save(path)
    else:
        sf.save_party(party, path)
    file = sf.File(path, path.read_bytes())
    path.unlink()
    assert sf.load_party(file).investigators == party.investigators
    assert sf.check(file) == ("party", "2 investigators")


def test_decks_and_events_are_made_without_touching_the_disk():
    deck = sf.File("clues.csv", b"title,text\nKey,Brass\n")
    assert sf.check(deck) == ("deck", "1 card")
    assert sf.render_deck(sf.load_deck(deck)).pages == 1
    event = sf.File("event.yaml", b"tables: [{name: Friday, system: dark, players: 2}]")
    assert sf.check(event) == ("event", "1 table and 2 investigators")
    assert Path("kits/friday/packet.pdf") in sf.render_event(event, "kits").files
    assert list(Path().iterdir()) == []


def test_check_raises_every_fault():
    with pytest.raises(sf.SheetforgeError) as refusal:
        sf.check(sf.File("p.yaml", b"investigators:\n  - age: old\n  - level: high\n"))
    assert [problem.line for problem in refusal.value.problems] == [2, 3]


def test_an_edit_gives_a_new_party():
    party = sf.roll_party(3, seed="edits")
    before, (first, *_) = party.model_copy(deep=True), party.investigators
    rerolled = sf.reroll_investigator(party, first.id, redo="name", seed="1").party
    assert rerolled.investigators[0].name != first.name
    assert rerolled.investigators[0].saves == first.saves
    added = sf.add_investigator(party, player="Sam", class_="Scholar").party.investigators[3]
    assert (added.player, added.class_) == ("Sam", "Scholar")
    assert first.id not in sf.drop_investigator(party, first.name).party.by_id()
    advanced = sf.advance_party(party, first.id)
    assert [person.level for person in advanced.party.investigators] == [2, 1, 1]
    assert advanced.lines[0].startswith(first.name)
    assert party == before


def test_a_file_is_edited_in_memory_or_in_place():
    drop = partial(sf.drop_investigator, name="Bo")
    edited = sf.edit_party_file(sf.File("party.yaml", MINE), drop, save=False)
    assert edited.content.startswith(b"# Mine\n")
    assert b"Bo" not in edited.content
    assert list(Path().iterdir()) == []
    Path("party.yaml").write_bytes(MINE)
    sf.edit_party_file("party.yaml", drop)
    assert Path("party.yaml").read_bytes() == edited.content


def test_spending_points_brings_derived_values_up_to_date_as_other_edits_do():
    party = sf.roll_party(1, system="coc7", seed="frail", name="Ada")
    party.investigators[0].characteristics |= {"CON": 20, "SIZ": 20}
    assert sf.spend_skill_points(party, "Ada").party.investigators[0].hp == 4
