import json
import shlex
from collections import Counter
from pathlib import Path

import pytest

from sheetforge import Report, load_party
from sheetforge.games import SYSTEMS, game_named
from sheetforge.party.rolling.ties import tie_lines

PARTY = Path("party.yaml")


def load(fill="numbers"):
    return load_party(PARTY, fill=fill, report=Report())


def printed(party):
    everyone = party.by_id()
    return {
        key: (person.model_dump(exclude={"ties"}), tie_lines(person, everyone))
        for key, person in everyone.items()
    }


def reprinted(outcome):
    words = outcome.out.split()
    return {words[n + 1] for n, word in enumerate(words) if word == "--only"}


def assert_tied(party):
    ends = Counter(
        (person.id, tie.to, tie.kind)
        for person in party.investigators
        for tie in person.ties
        if tie.to and not person.spare
    )
    assert ends == Counter({(to, owner, kind): n for (owner, to, kind), n in ends.items()})
    for person in party.investigators:
        assert {tie.kind for tie in person.ties} == {"warm", "strained"}


@pytest.fixture
def five(cli):
    cli("party", "--seed", "harbor", "--save", PARTY)
    return load()


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_edit_keeps_ties_whole_and_lists_just_the_sheets_that_changed(cli, system):
    cli("party", "--system", system, "--seed", "reef", "--save", PARTY)
    ids = list(load().by_id())
    for edit in (
        ("reroll", PARTY, ids[0]),
        ("add", PARTY),
        ("add", PARTY, "--spare"),
        ("reroll", PARTY, ids[1], "--keep", "name"),
        ("reroll", PARTY, ids[1], "--redo", "occupation"),
        *(("drop", PARTY, key) for key in ids),
    ):
        before = printed(load())
        outcome = cli(*edit, "--seed", "x", "--strict")
        party = load("none")
        after = printed(party)
        assert reprinted(outcome) == {key for key in after if after[key] != before.get(key)}
        for key in (before.keys() & after.keys()) - {edit[-1], *edit[2:3]}:
            assert after[key][0] == before[key][0]
        assert_tied(party)
        assert len({p.occupation for p in party.investigators}) == len(party.investigators)
        assert printed(load("all")) == after


def test_a_reroll_is_someone_new_in_the_class_that_the_table_lacks(cli, five):
    old = five.investigators[2]
    for seed in range(6):
        cli("reroll", PARTY, old.id, "--seed", seed)
        new = load().by_id()[old.id]
        assert new.class_ == old.class_
        for key in ("name", "occupation", "backstory", "secret"):
            assert getattr(new, key) != getattr(old, key)
        assert not {tie.text for tie in new.ties} & {tie.text for tie in old.ties}
        old = new


@pytest.mark.parametrize(
    ("options", "same", "other"),
    [
        (["--keep", "name,class"], "name pronouns class_", "occupation saves backstory ties"),
        (["--keep", "Story"], "backstory secret occupation class_", "name saves"),
        (["--keep", "numbers,ties"], "saves hp gear occupation ties age", "name backstory"),
        (["--redo", "story"], "name saves occupation ties age", "backstory look drive secret"),
        (["--redo", "secret"], "name backstory look", "secret"),
        (["--redo", "name"], "saves backstory ties", "name"),
        (["--redo", "occupation"], "name class_", "occupation gear backstory secret hook"),
    ],
)
def test_keep_and_redo(cli, five, options, same, other):
    old = five.investigators[0]
    cli("reroll", PARTY, old.name.upper(), "--seed", "x", *options)
    new = load().investigators[0]
    assert [key for key in same.split() if getattr(new, key) != getattr(old, key)] == []
    assert [key for key in other.split() if getattr(new, key) == getattr(old, key)] == []


def test_a_reroll_keeps_the_seat_and_clears_the_state_in_play(cli):
    PARTY.write_text(
        "investigators:\n"
        "- {id: a, player: Sam, level: 3, notes: Deaf in one ear, current: {hp: 1}, table: Blue}\n"
    )
    cli("reroll", PARTY, "sam")
    (new,) = load().investigators
    assert (new.player, new.level, new.table, new.notes) == ("Sam", 3, "Blue", "Deaf in one ear")
    assert (new.current, new.backstory, new.ties) == (None, None, None)


def test_someone_as_written_is_rolled_whole_only_when_replaced(cli):
    PARTY.write_text("investigators: [{name: Ada, as_written: yes}, Bo]")
    cli("reroll", PARTY, "ada", "--redo", "secret")
    ada = load().investigators[0]
    assert (bool(ada.secret), ada.as_written, ada.saves, ada.look) == (True, True, None, None)
    cli("reroll", PARTY, "ada", "--keep", "name,hp")
    ada = load().investigators[0]
    assert (ada.name, ada.as_written, ada.level, len(ada.saves)) == ("Ada", False, 1, 6)


@pytest.mark.parametrize("edit", [("reroll", PARTY, "ada"), ("add", PARTY)])
def test_with_fill_all_the_new_face_has_a_story_though_nobody_had_one(cli, edit):
    PARTY.write_text("investigators: [{name: Ada, as_written: yes}]")
    cli(*edit, "--fill", "all")
    assert load("none").investigators[-1].backstory


def test_a_walk_in_follows_the_emptiest_table_and_fills_its_gap(cli):
    cli("party", "-n", 9, "--level", 3, "--seed", "a", "--save", PARTY)
    cli("add", PARTY, "--player", "Sam")
    table = load().tables()["2"]
    assert (table[-1].player, table[-1].level) == ("Sam", 3)
    assert len({person.class_ for person in table}) == 5
    cli("add", PARTY, "--table", "Table 1", "--name", "No", "--occupation", "doctor")
    assert load().tables()["1"][-1].name == "No"


@pytest.mark.parametrize("fill", ["numbers", "all"])
@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("edit", [("reroll", "seat"), ("drop", "seat"), ("add",)])
def test_what_a_partial_file_rolls_for_the_others_stays(cli, edit, system, fill):
    people = "- {}\n- Ada Marsh\n- {}\n- player: Sam\n" + "- {age: 30}\n" * 4
    PARTY.write_text(f"system: {system}\ninvestigators:\n{people}")
    before = load(fill)
    outcome = cli(edit[0], PARTY, *edit[1:], "--fill", fill, "--seed", "x")
    after = load(fill)
    old, new = printed(before), printed(after)
    others = list(old)[1:]
    assert [new[key][0] for key in others] == [old[key][0] for key in others]
    assert reprinted(outcome) == {key for key in new if new[key] != old.get(key)}
    assert after.premise == before.premise


def test_stories_that_only_fill_all_rolls_are_not_changed_silently(cli):
    PARTY.write_text("investigators: [Ada Marsh, Bo Lund, Cy Webb]")
    outcome = cli("drop", PARTY, "ada")
    assert "--fill all, these have changed too: Bo Lund, Cy Webb." in outcome.out
    assert load().investigators[0].backstory is None


def test_ties_that_point_at_a_name_outlive_it(cli):
    PARTY.write_text(
        "investigators:\n"
        "- {id: a, name: Ada Marsh}\n"
        "- {name: Bo Lund, secret: Avoid Ada., ties: {To: Ada Marsh, text: '{name} owes you.'}}\n"
    )
    outcome = cli("reroll", PARTY, "ada", "--redo", "name")
    party = load()
    ada, bo = party.investigators
    assert tie_lines(bo, party.by_id()) == f"{ada.name} owes you."
    assert "Bo Lund’s secret still names Ada" in outcome.err


def test_a_tie_that_is_not_mended_stays_as_typed(cli):
    tie = "  - {TO: bo lund, kind: Warm, text: Friends.}\n"
    gone = "  - {to: Cy Webb, kind: strained, text: Rivals.}\n"
    PARTY.write_text(f"investigators:\n- Bo Lund\n- Cy Webb\n- name: Ada\n  ties:\n{gone}{tie}")
    cli("drop", PARTY, "cy")
    assert tie in PARTY.read_text("utf-8")


def test_a_drop_points_out_the_gap_that_it_leaves(cli):
    PARTY.write_text("investigators: [{class: Bruiser}, {class: Scholar}, {id: c, class: Scholar}]")
    assert "role Bruiser, and repeats Scholar. Rerolling c" in cli("drop", PARTY, "seat").err


def test_a_newcomer_may_play_another_game(cli, five):
    for system in SYSTEMS:
        cli("add", PARTY, "--system", system)
        newcomer = load().investigators[-1]
        assert isinstance(newcomer, game_named(system).model)


def test_a_dry_run_leaves_the_file_and_its_seed_makes_the_same_edit(cli, five):
    before = PARTY.read_bytes()
    tried = cli("add", PARTY, "--dry-run", "--json")
    assert PARTY.read_bytes() == before
    made = cli("add", PARTY, "--json", "--seed", tried.err.split()[-1])
    assert json.loads(made.out) == json.loads(tried.out)
    said = cli("add", PARTY, "--dry-run", "--seed", "two words").err
    assert shlex.split(said)[-2:] == ["--seed", "two words"]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (("drop", "marhs"), "Did you mean 'Marsh'?"),
        (("drop", "ada"), "could be Ada Marsh (ada-marsh) or Ada Łund (ada-łund)"),
        (("reroll", "LUND", "--keep", "clas"), "Did you mean 'class'?"),
        (("reroll", "marsh", "--redo", "player"), "is not a part to redo"),
        (("reroll", "marsh", "--redo", "name", "--keep", "name"), "keeps all"),
        (("add", "--name", "ada marsh"), "is in the party already"),
        (("add", "--class", "Bard"), "is not a class"),
        (("add", "--table", "3"), "is not a table"),
    ],
)
def test_a_refused_edit_leaves_the_file(cli, edit, message):
    text = "investigators: [Ada Marsh, Ada Łund]".encode()
    PARTY.write_bytes(text)
    assert message in cli(edit[0], PARTY, *edit[1:], status=1).err
    assert PARTY.read_bytes() == text


def test_the_last_investigator_cannot_be_dropped(cli):
    PARTY.write_text("investigators: [Ada Marsh]")
    assert "is the whole party" in cli("drop", PARTY, "ada", status=1).err


def test_a_spreadsheet_is_refused_with_the_way_forward(cli):
    Path("list.csv").write_text("Player\nSam\n")
    assert "render list.csv --save list.yaml" in cli("add", "list.csv", status=1).err
