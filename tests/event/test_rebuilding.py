"""Build, change something, and build again."""

import re
import shutil
from pathlib import Path

import pytest
import yaml
from event_files import dark, edit_by_hand, people, seat_and_save, snapshot, write_event
from pdfs import reader, squeezed, texts
from PIL import Image

from sheetforge import Report, load_party

A = Path("kits/a/party.yaml")
BELL = {
    "scenario": "The Bell",
    "system": "dark",
    "place": "Dunwich",
    "keeper_notes": "The sexton rings it.",
    "roles": [
        {"occupation": "Doctor", "secret": "You signed it.", "ties": [{"2": "{name} flew you."}]},
        {"occupation": "Pilot", "secret": "You saw the spire.", "keeper_notes": "Lies."},
    ],
}
PLAYING = {"name": "A", "scenario_file": "bell.yaml"}


@pytest.fixture(autouse=True)
def in_an_empty_folder(cli):
    scenario()


def scenario(*replacements, **keys):
    text = yaml.safe_dump(BELL | keys, sort_keys=False)
    for old, new in replacements:
        text = text.replace(old, new)
    Path("bell.yaml").write_text(text, "utf-8")


def event(*tables, rows=None, **header):
    if rows is not None:
        Path("s.csv").write_text("\n".join(["Player,Table,Occupation,Notes", *rows]), "utf-8")
        header["signups"] = "s.csv"
    return write_event(*tables, **header)


def seat(*tables, warns=False, **more):
    """The first table's party, after a build with no pages, and what the build warned of."""
    parties = seat_and_save(event(*tables, **more), report=(report := Report()))
    assert bool(report.warnings) == warns, report.warnings
    party = next(iter(parties.values()))
    return (party, "\n".join(map(str, report.warnings))) if warns else party


def con(cli, *tables, more=("--strict",), status=0, **header):
    return cli("con", event(*tables, **header), "--out", "kits", *more, status=status).err


def type_in(index, path=A, **keys):
    edit_by_hand(path, lambda data: data["investigators"][index].update(keys))


def apart_from(*keys):
    return lambda party: [each.model_dump(exclude=set(keys)) for each in party.investigators]


def printed(path="kits/all-paper.pdf"):
    return squeezed(" ".join(texts(path)))


def set_aside(folder="kits/a"):
    return "".join(path.read_text("utf-8") for path in Path(folder).glob("set-aside-*"))


@pytest.mark.parametrize("rows", [None, ["Ann,A,,"]])
def test_a_roles_new_words_print(cli, rows):
    con(cli, PLAYING, rows=rows)
    before = load_party(A)
    scenario(("You signed it", "You forged it"), ("Lies", "Boasts"), ("flew", "rowed"))
    con(cli, PLAYING, rows=rows)
    assert all(word in printed() for word in ("Youforgedit", "Boasts", "rowedyou"))
    assert not any(word in printed() for word in ("Yousignedit", "Lies.", "flewyou"))
    same = apart_from("secret", "keeper_notes", "ties")
    assert same(load_party(A)) == same(before)


def test_a_scenarios_own_kit_follows_it_too(cli):
    cli("con", "bell.yaml", "--out", "kits")
    names = [each["name"] for each in people("kits/the-bell")]
    scenario(("You signed it", "You forged it"), scenario="The Drowned Bell")
    cli("con", "bell.yaml", "--out", "kits", "--strict")
    assert [each["name"] for each in people("kits/the-bell")] == names
    assert "Youforgedit" in printed("kits/reprint.pdf")


def test_another_scenario_in_the_same_folder_gets_a_kit_of_its_own(cli):
    cli("con", "bell.yaml", "--out", "kits")
    before = snapshot("kits/the-bell")
    Path("lamp.yaml").write_text("scenario: The Lamp\nsystem: dark\nplayers: 1\n")
    cli("con", "lamp.yaml", "--out", "kits")
    assert (snapshot("kits/the-bell"), len(people("kits/the-lamp"))) == (before, 1)


def test_a_built_table_that_is_given_a_scenario_seats_its_roles():
    names = [person.name for person in seat(dark("A")).investigators]
    party = seat(PLAYING)
    assert [(each.occupation, each.secret) for each in party.investigators] == [
        ("Doctor", "You signed it."),
        ("Pilot", "You saw the spire."),
    ]
    assert [person.name for person in party.investigators] == names
    assert (party.premise, party.place) == (None, "Dunwich")
    assert not any(person.reason for person in party.investigators)
    party = seat(dark("A"))
    assert not (party.from_scenario or party.place or "You signed it" in A.read_text("utf-8"))


@pytest.mark.parametrize("system", ["dark", "hack", "coc7", "coc-classic", "savage"])
def test_seats_come_and_go_and_the_rest_are_the_same_but_for_ties(system):
    same = apart_from("ties")
    two = same(seat(dark("A", system=system)))
    four = seat(dark("A", system=system, players=4, spares=1))
    assert same(four)[:2] == two
    assert [person.spare for person in four.investigators] == [False] * 4 + [True]
    assert all(person.secret and person.ties for person in four.investigators)
    assert same(seat(dark("A", system=system))) == two
    assert not set_aside()


@pytest.mark.parametrize("rows", [None, ["Ann,A,,"]])
@pytest.mark.parametrize("change", [{"system": "coc7"}, {"era": "1890s"}])
def test_another_game_or_era_keeps_the_words_and_the_old_party(cli, rows, change):
    con(cli, dark("A"), rows=rows)
    type_in(0, name="Ada Marsh", backstory="You kept bees.", insight=4)
    old, occupation = A.read_bytes(), people("kits/a")[0]["occupation"]
    told = con(cli, dark("A") | change, rows=rows, more=())
    party = load_party(A)
    ada = party.investigators[0]
    assert party.model_dump(include=set(change)) == change
    assert (ada.name, ada.backstory, ada.occupation) == ("Ada Marsh", "You kept bees.", occupation)
    assert "Youkeptbees" in printed()
    assert Path(re.search(r"Set aside in (.+?\.yaml)", told)[1]).read_bytes() == old


def test_the_partys_own_notes_place_and_heading_print_as_edited(cli):
    con(cli, PLAYING)
    edit_by_hand(A, lambda data: data.update(keeper_notes="Mine.", place="Kent", heading="Ours"))
    assert "your edits print in place of" in con(cli, PLAYING)
    assert all(word in printed() for word in ("Mine.", "Kent", "Ours"))
    assert "sexton" not in printed()


def test_where_both_changed_a_value_the_keepers_prints_and_a_warning_quotes_the_other(cli):
    long = "You forged it, " + "and forged it well, " * 5 + "twice."
    seat(PLAYING)
    type_in(0, secret="Mine.")
    seat(PLAYING)
    scenario(("You signed it.", long))
    for _ in range(2):
        party, warned = seat(PLAYING, warns=True)
        assert party.investigators[0].secret == "Mine."
        assert re.search(f"“{re.escape(long)}”\\.? To take that, delete yours", warned)
    edit_by_hand(A, lambda data: data["investigators"][0].pop("secret"))
    assert seat(PLAYING).investigators[0].secret == long

    type_in(0, secret="Mine again.")
    scenario()
    assert "--keep-mine" in con(cli, PLAYING, status=1)
    con(cli, PLAYING, more=["--keep-mine", "--strict"])
    assert seat(PLAYING).investigators[0].secret == "Mine again."


def test_what_the_keeper_deletes_stays_deleted():
    seat(PLAYING)
    edit_by_hand(A, lambda data: [data["investigators"][1].pop(k) for k in ("secret", "cues")])
    pilot = seat(PLAYING | {"players": 3}).investigators[1]
    assert (pilot.secret, pilot.cues) == (None, None)


def test_players_who_swap_occupations_swap_roles_whole():
    before = seat(PLAYING, rows=["Ann,A,Doctor,Late", "Bea,A,Pilot,"])
    type_in(0, keeper_notes="Ann is new.", look="A hat.")
    doctor, pilot = seat(PLAYING, rows=["Ann,A,Pilot,Late", "Bea,A,Doctor,"], warns=True)[
        0
    ].investigators
    assert (doctor.player, doctor.secret, doctor.look) == ("Bea", "You signed it.", "A hat.")
    assert (pilot.player, pilot.secret) == ("Ann", "You saw the spire.")
    assert (pilot.notes, pilot.keeper_notes) == ("Late", "Ann is new.")
    assert (doctor.notes, doctor.keeper_notes) == (None, None)
    assert [doctor.name, pilot.name] == [person.name for person in before.investigators]


def test_roles_that_move_in_the_scenario_keep_their_people():
    same = apart_from("scenario_role")
    before = same(seat(PLAYING))
    doctor, pilot = BELL["roles"]
    scenario(roles=[pilot, doctor | {"ties": [{"1": "{name} flew you."}]}])
    assert same(seat(PLAYING)) == before


def test_each_role_that_the_sign_ups_leave_unfilled_is_named():
    _, warned = seat(PLAYING, rows=["Ann,A,Artist,", "Bea,A,Farmer,"], warns=True)
    assert re.findall(r"plays the role (\w+)", warned) == ["Doctor", "Pilot"]
    assert seat(PLAYING | {"players": 1}, rows=[]).investigators[0].occupation == "Doctor"


def test_a_scenarios_kit_occupations_and_stories_reach_the_sheets():
    def played(item, tool, secret):
        job = {"name": "Sexton", "like": "Farmer", "gear": [tool]}
        stories = {"secrets": [secret]}
        scenario(system="coc7", roles=["Sexton"], occupations=[job], kit=[item], stories=stories)
        return seat(PLAYING).investigators[0]

    before, after = played("Rope", "Spade", "You dig."), played("Chain", "Pick", "You delve.")
    assert {"Rope", "Spade", "Chain", "Pick"} & {*after.gear} == {"Chain", "Pick"}
    assert (before.secret, after.secret) == ("You dig.", "You delve.")
    assert (after.name, after.skills) == (before.name, before.skills)


def test_a_typed_skill_goes_on_top_of_new_numbers():
    table = dark("A", system="coc7", players=1)
    seat(table, rows=["Ann,A,Doctor,"])
    edit_by_hand(A, lambda data: data["investigators"][0]["skills"].update(Swim=51))
    (ann,) = seat_and_save(event(table, rows=["Ann,A,Pilot,"]))["A"].investigators
    assert (ann.occupation, ann.skills["Swim"]) == ("Pilot", 51)
    assert any(name.startswith("Pilot") for name in ann.skills)


def test_a_photograph_stays_and_is_no_change(cli):
    Image.new("RGB", (300, 300), "red").save("doc.png")
    scenario(roles=[{"occupation": "Doctor", "portrait": "doc.png"}])
    con(cli, PLAYING)
    before = snapshot("kits")
    con(cli, PLAYING)
    assert snapshot("kits") == before
    Image.new("RGB", (300, 300), "blue").save("doc.png")
    assert "Reprint: Pick list" in con(cli, PLAYING)


def test_notes_on_a_player_follow_them_and_never_reach_a_newcomer(cli):
    tables = dark("A"), dark("B")
    con(cli, *tables, rows=["Ann,A,,"])
    type_in(0, notes="Deaf in one ear.", large_print=True, look="A hat.")
    con(cli, *tables, rows=["Ann,B,,", "Cy,A,,"])
    cy, ann = (next(p for p in people(f"kits/{t}") if "player" in p) for t in "ab")
    assert (ann["notes"], ann["large_print"]) == ("Deaf in one ear.", True)
    assert (cy["look"], "notes" in cy, "large_print" in cy) == ("A hat.", False, False)
    told = con(cli, *tables, rows=["Dev,B,,", "Cy,A,,"])
    assert "Deafinoneear" not in printed()
    assert "Deaf in one ear." in set_aside("kits/b")
    assert re.search(r"B\. Set aside in kits.b.set-aside-1.yaml: .*’s large_print, notes\.", told)
    assert "B. Joined: Dev. Left: Ann." in told


def test_a_leaver_with_notes_can_be_brought_back(cli):
    con(cli, dark("A"), rows=["Ann,A,,"])
    type_in(0, notes="Deaf in one ear.")
    assert "Set aside: " in con(cli, dark("A"), rows=["Bea,A,,"], more=["--quiet"])
    con(cli, dark("A"), rows=["Bea,A,,"], more=["--bring-back", "kits/a/set-aside-1.yaml"])
    con(cli, dark("A"), rows=["Bea,A,,"])
    seated = [(each.get("player"), each.get("notes")) for each in people("kits/a")]
    assert seated == [("Ann", "Deaf in one ear."), ("Bea", None)]
    assert "is not a party that is set aside" in con(
        cli, dark("A"), more=["--bring-back", "event.yaml"], status=1
    )


def test_a_seat_that_goes_is_set_aside_with_its_edits_and_comments():
    seat(dark("A", players=3))
    text = A.read_text("utf-8")
    A.write_text(re.sub(r"(?m)^  look: ", "  # Ask Tom.\n  look: Typed. ", text), "utf-8")
    seat(dark("A"))
    assert A.read_text("utf-8").count("# Ask Tom.") == 2
    assert set_aside().count("look: Typed.") == 3


def test_walk_ins_and_dropouts_stay_as_the_keeper_made_them(cli):
    seat(dark("A"))
    cli("add", A, "--player", "Sam")
    assert len(seat(dark("A")).investigators) == len(seat(dark("A", players=3)).investigators) == 3
    cli("drop", A, people("kits/a")[0]["id"])
    after = people("kits/a")
    for _ in range(2):
        seat(dark("A", players=3))
    assert people("kits/a") == after


def test_an_id_that_is_changed_by_hand_changes_nobody():
    seat(dark("A"), rows=["Ann,A,,"])
    old = people("kits/a")[0]["id"]
    head, tail = A.read_text("utf-8").split("last_build")
    A.write_text(f"{head.replace(f': {old}', ': hero')}last_build{tail}", "utf-8")
    hero, _ = seat(dark("A"), rows=[]).investigators
    assert (hero.id, hero.player) == ("hero", None)


def test_tables_that_swap_numbers_in_the_file_keep_their_parties():
    choir, lamp = dark("1", scenario="The Choir"), dark("2", scenario="The Lamp")
    before = seat_and_save(event(choir, lamp))
    after = seat_and_save(event(choir | {"name": "2"}, lamp | {"name": "1"}, rows=["Ann,1,,"]))
    same = apart_from("player")
    assert (same(after["Table 2"]), same(after["Table 1"])) == tuple(map(same, before.values()))
    assert {person.player for person in after["Table 1"].investigators} == {"Ann", None}


def test_an_id_that_was_once_a_label_seats_nobody():
    tables = dark("2", id="Table 1"), dark("1", id="Table 2")
    parties = seat_and_save(event(*tables, rows=["Ann,Table 1,,"]))
    assert parties["Table 1"].investigators[0].player == "Ann"


def test_a_new_table_with_a_removed_ones_name_gets_new_people(cli):
    con(cli, dark("A"), dark("3"))
    type_in(0, "kits/table-3/party.yaml", look="A hat.")
    names = {each["name"] for each in people("kits/table-3")}
    assert "table-3 is left as it was" in con(cli, dark("A"))
    assert "Set aside in" in con(cli, dark("A"), dark("3"))
    assert names.isdisjoint(each["name"] for each in people("kits/table-3"))
    assert "A hat." in set_aside("kits/table-3")


@pytest.mark.parametrize("known_by", [{"id": "choir"}, {"scenario": "The Choir"}])
def test_a_table_that_is_put_back_as_it_was_has_its_party_again(cli, known_by):
    con(cli, dark("A"), dark("B", **known_by))
    before = printed()
    con(cli, dark("A"))
    assert "No page has changed" in con(cli, dark("A"), dark("B", **known_by))
    assert printed() == before


@pytest.mark.parametrize("spelling", ["3/5/2027 7:00 PM", "5.3.2027 19:00", "5 March 2027 19:00"])
def test_a_date_in_another_spelling_is_the_same_table(spelling):
    tables = [dark("1", slot=f"2027-03-0{day} 19:00") for day in (5, 6)]
    before = apart_from()(seat(*tables))
    assert apart_from()(seat(tables[0] | {"slot": spelling}, tables[1])) == before
    assert len(list(Path("kits").iterdir())) == 2


def test_a_copy_without_hidden_files_or_the_record_is_whole(cli):
    con(cli, dark("A"), rows=["Ann,A,,", "Bea,A,,"])
    shutil.move("kits", "old")
    shutil.copytree("old/a", "kits/a")
    assert "Left: Bea." in con(cli, dark("A"), rows=["Ann,A,,"])
    assert [each.get("player") for each in people("kits/a")] == ["Ann", None]
    assert "Tickeachoff" not in printed("kits/reprint.pdf")


def test_afresh_rolls_other_people_each_time_and_only_there(cli):
    con(cli, dark("A"), dark("B"), rows=["Ann,A,,"])
    type_in(0, notes="Deaf in one ear.")
    other, seen = snapshot("kits/b"), {each["name"] for each in people("kits/a")}
    for number in (1, 2):
        told = con(cli, dark("A"), dark("B"), rows=["Ann,A,,"], more=["--afresh", "a", "--strict"])
        assert f"set-aside-{number}.yaml" in told
        names = {each["name"] for each in people("kits/a")}
        assert seen.isdisjoint(names)
        seen |= names
    assert snapshot("kits/b") == other
    assert "Deaf in one ear." in set_aside()
    assert people("kits/a")[0]["player"] == "Ann"


def test_a_party_that_cannot_be_read_stops_the_build_and_afresh_keeps_it(cli):
    con(cli, dark("A"))
    A.write_text("investigators: [\n")
    assert "party.yaml:2: is not valid YAML" in con(cli, dark("A"), status=1)
    con(cli, dark("A"), more=["--afresh", "A"])
    assert set_aside() == "investigators: [\n"


def test_without_the_sign_ups_the_players_names_go():
    seat(dark("A"), rows=["Ann,A,,Late"])
    assert [(p.player, p.notes) for p in seat(dark("A")).investigators] == [(None, None)] * 2


def test_sign_ups_for_other_games_are_counted_and_passed_over():
    party, warned = seat(dark("A"), rows=["Ann,A,,", "Bea,Chess,,", "Cy,Chess,,"], warns=True)
    assert [person.player for person in party.investigators] == ["Ann", None]
    assert "'Chess' is no table of this event" in warned
    assert "Passed over 2 rows." in warned


def test_a_tables_own_party_file_is_followed_and_keeps_what_was_rolled():
    table = {"name": "A", "party": "ours.yaml"}
    Path("ours.yaml").write_text("system: coc7\ninvestigators: [Ada, {name: Tom, notes: Old.}]")
    before = seat(table)
    Path("ours.yaml").write_text(
        "system: coc7\ninvestigators: [Eve, {name: Tom, look: Tall.}, Ada]"
    )
    eve, tom, ada = seat(table).investigators
    assert (eve.name, ada, tom.skills) == (
        "Eve",
        before.investigators[0],
        before.investigators[1].skills,
    )
    assert (tom.notes, tom.look) == (None, "Tall.")


def test_a_note_says_where_a_name_that_has_changed_still_stands(cli):
    con(cli, dark("A"))
    type_in(0, name="Ada Marsh")
    type_in(1, keeper_notes="Fears Marsh.")
    con(cli, dark("A"))
    type_in(0, name="Eve Holt")
    assert "keeper notes still name Marsh" in con(cli, dark("A"))


def test_only_the_leaves_that_changed_are_to_be_reprinted(cli):
    tables = dark("A"), dark("B")
    con(cli, *tables)
    assert not Path("kits/reprint.pdf").exists()
    name = people("kits/a")[1]["name"]
    type_in(1, notes="First.")
    told = con(cli, *tables)
    assert f"A. Reprint: {name}." in told
    assert "pages 1–2: 1 leaf of paper, both sides, long edge" in told
    assert texts("kits/reprint.pdf") == texts("kits/a/packet.pdf")[6:8]
    assert reader("kits/reprint.pdf").viewer_preferences.duplex == "/DuplexFlipLongEdge"

    before = snapshot("kits")
    assert "No page has changed since build 2." in con(cli, *tables)
    assert snapshot("kits") == before

    type_in(0, "kits/b/party.yaml", notes="Second.")
    assert "add --since 1" in con(cli, *tables)
    assert ["First." in printed("kits/reprint.pdf"), len(texts("kits/reprint.pdf"))] == [False, 2]
    con(cli, *tables, more=["--since", "1"])
    assert ["First." in printed("kits/reprint.pdf"), len(texts("kits/reprint.pdf"))] == [True, 4]
    assert "There is no build 9" in con(cli, *tables, more=["--since", "9"], status=1)


def test_sheets_that_were_printed_on_both_sides_need_no_reprint_on_one(cli):
    con(cli, dark("A"))
    assert "of paper" not in con(cli, dark("A"), more=["--sides", "one"])


def test_a_deleted_pdf_does_not_make_its_unchanged_leaves_new(cli):
    con(cli, dark("A"))
    Path("kits/a/packet.pdf").unlink()
    type_in(1, notes="First.")
    assert "pages 1–2: 1 leaf of paper" in con(cli, dark("A"))


def test_leaves_whose_recorded_names_are_unknown_are_compared_by_their_looks(cli):
    con(cli, dark("A"))
    record = Path("kits/builds.json")
    record.write_text(re.sub(r'(\[\s+)"[0-9a-f]{16}"', r'\1"unknown"', record.read_text()))
    assert "unknown" in record.read_text()
    type_in(1, notes="First.")
    assert "pages 1–2: 1 leaf of paper" in con(cli, dark("A"))
    assert "First." in printed("kits/reprint.pdf")


def test_one_changed_card_costs_one_leaf(cli):
    rows = [f"Clue {n},Page {n} is missing.,Clue" for n in range(20)]
    Path("clues.csv").write_text("\n".join(["Title,Text,Back", *rows]))
    con(cli, dark("A", extras=["deck:clues.csv"]))
    Path("clues.csv").write_text(Path("clues.csv").read_text().replace("Page 12 is", "Page 12 was"))
    assert "1 leaf of card" in con(cli, dark("A", extras=["deck:clues.csv"]))
    assert "Page12was" in printed("kits/reprint.pdf")


def test_pulp_added_to_a_built_kit_makes_whole_heroes_of_the_same_people():
    before = seat({"name": "A", "system": "coc7", "players": 3}, seed="pulp")
    after = seat(
        {"name": "A", "system": "coc7", "players": 3, "house_rules": ["pulp"]}, seed="pulp"
    )
    for was, now in zip(before.investigators, after.investigators, strict=True):
        assert (now.name, now.secret) == (was.name, was.secret)
        assert now.archetype
        assert (now.skills, now.characteristics) != (was.skills, was.characteristics)
    ordinary = seat({"name": "A", "system": "coc7", "players": 3}, seed="pulp")
    assert not any(person.archetype for person in ordinary.investigators)


def test_notes_that_follow_their_player_to_another_table_are_not_set_aside():
    seat(dark("A"), dark("B"), rows=["Ann,A", "Bea,B"])
    type_in(0, keeper_notes="Ann is deaf in one ear.")
    seat(dark("A"), dark("B"), rows=["Ann,B", "Bea,B"])
    assert "deaf in one ear" in Path("kits/b/party.yaml").read_text("utf-8")
    assert set_aside() == ""
