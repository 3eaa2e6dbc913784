from pathlib import Path

import pytest

from sheetforge import (
    File,
    Report,
    SheetforgeError,
    add_investigator,
    drop_investigator,
    edit_party_file,
    load_party,
    load_scenario,
    reroll_investigator,
    roll_party,
    save_party,
)
from sheetforge.catalogue import Catalogue
from sheetforge.catalogue.kindred import trades_at
from sheetforge.catalogue.trades import TRADES
from sheetforge.games import SYSTEMS, game_named

FILES = Path(__file__).parents[1] / "format1_additions" / "scenario"


def typed(text):
    return load_scenario(File("s.yaml", f"scenario: A Test\n{text}".encode()))


def rolled(scenario, *count, seed="a", report=None, **options):
    scenario = load_scenario(FILES / scenario) if isinstance(scenario, str) else scenario
    return roll_party(*count, scenario=scenario, seed=seed, report=report or Report(), **options)


def jobs(party):
    return [person.occupation for person in party.investigators]


def tie(person, other):
    (found,) = (each for each in person.ties if each.to == other.id)
    return found.text


@pytest.mark.parametrize("system", SYSTEMS)
def test_one_file_gives_its_roles_in_every_game(system):
    party = rolled("ice-shelf.yaml", system=system)
    leader, pilot, medic = party.investigators
    assert (party.system, party.era, party.currency) == (system, "1930s", "£")
    assert (leader.id, leader.occupation, pilot.occupation) == ("leader", "Geologist", "Pilot")
    assert medic.occupation in ("Doctor", "Nurse")
    assert leader.secret == "You have seen the core samples before, in a dream."
    lungs = "You lied about your lungs to pass the medical."
    assert [pilot.secret, medic.secret].count(lungs) == 1
    match system:
        case "coc7":
            assert leader.skills["Science (Geology)"] >= 75
            assert (leader.gear[0], len(leader.gear)) == ("Rock hammer", 4)
        case "coc-classic":
            assert leader.skills["Geology"] >= 75
        case "savage":
            assert leader.skills["Science"] >= 8
        case "hack":
            assert (leader.class_, pilot.class_) == ("Scholar", "Adventurer")
        case "dark":
            assert leader.expertise.startswith("Geology, Climb")


def test_what_a_game_cannot_take_is_said_with_its_line():
    report = Report()
    rolled("every-key.yaml", system="hack", report=report)
    said = "\n".join([*map(str, report.warnings), *report.notes])
    assert "house_rules: fate does not go with The Cthulhu Hack" in said
    assert "every-key.yaml:30: roles[1]: left out what is written for another game" in said
    assert "has no skills or credit or points, so Foreman goes without" in said


def test_its_own_game_has_no_warning():
    report = Report()
    rolled("every-key.yaml", report=report)
    rolled("ice-shelf.yaml", 8, report=report)
    assert report.warnings == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_occupation_may_be_like_any_trade_of_any_game(system):
    own = "".join(f"  - {{name: Own {name}, like: {name}}}\n" for name in TRADES)
    party = rolled(typed(f"occupations:\n{own}"), len(TRADES), system=system, table_size=99)
    assert sorted(jobs(party)) == sorted(f"Own {name}" for name in TRADES)


def test_a_given_argument_wins_even_if_it_is_the_default():
    party = rolled("ice-shelf.yaml", 5, system="hack", era="1920s")
    assert (len(party.investigators), party.system, party.era) == (5, "hack", "1920s")


def test_tables_have_the_same_roles_and_different_people():
    tables = list(rolled("ice-shelf.yaml", 9, table_size=3).tables().values())
    assert [[p.scenario_role for p in table] for table in tables] == [["leader", "2", "3"]] * 3
    assert len({person.name for table in tables for person in table}) == 9
    assert len({str(table[0].characteristics) for table in tables}) == 3


@pytest.mark.parametrize("system", SYSTEMS)
def test_further_seats_come_from_own_occupations_and_then_the_place(system):
    party = rolled("every-key.yaml", 8, system=system)
    game, local = game_named(system), {trade.name for trade in trades_at("village")}
    assert jobs(party)[4] == "Surveyor"
    assert len(set(jobs(party))) == 8
    for person in party.investigators[5:]:
        assert game.trade(person, Catalogue()) in {*local, "Criminal", "Sleuth"}


def test_an_own_occupation_has_its_ages_titles_credit_and_the_eras_changes():
    for seed in "abcde":
        boss = rolled("every-key.yaml", seed=seed).investigators[0]
        assert (boss.occupation, boss.characteristics["STR"]) == ("Forewoman", 80)
        assert 50 <= boss.age <= 52
        assert 20 <= boss.skills["Credit Rating"] <= 25
        assert boss.gear[:3] == ["Safety lamp", "Tallow candle", "Saint’s medal"]


def test_own_names_come_first_and_the_eras_when_they_run_out():
    party = rolled(typed("names: {she: [Zofia], he: [Olek], family: [Wrona, Lis]}"), 6)
    words = [word for person in party.investigators for word in person.name.split()]
    assert [words.count(word) for word in ("Zofia", "Olek", "Wrona", "Lis")] == [1] * 4


def test_a_given_name_keeps_its_sex_and_an_unknown_one_is_pointed_out():
    report = Report()
    party = rolled(typed("names: {given: [Edith, Horace, Xqa]}"), 8, report=report)
    pronouns = {person.name.split()[0]: person.pronouns for person in party.investigators}
    assert (pronouns["Edith"], pronouns["Horace"]) == ("she/her", "he/him")
    assert [each.message.split()[0] for each in report.warnings] == ["Xqa"]


def test_no_tie_points_at_an_empty_seat_and_everyone_knows_everyone():
    boss, priest = rolled("every-key.yaml", 2).investigators
    assert tie(boss, priest) == "{name} pulled you out of the flood."
    assert "mule" not in str(boss.ties)
    players = rolled("every-key.yaml").investigators[:4]
    assert tie(players[0], players[3]) == "{name} owes you a mule."
    assert all(tie(one, other) for one in players for other in players if one is not other)


def test_only_the_keepers_stories_are_dealt_if_they_say_so():
    party = rolled(typed("stories: {built_in: false, secrets: [Mine.]}"), 2)
    assert sorted(str(person.secret) for person in party.investigators) == ["Mine.", "None"]
    assert party.premise is None


@pytest.mark.parametrize("suffix", ["yaml", "json", "csv", "xlsx"])
def test_a_saved_party_is_whole(suffix, tmp_path):
    party, report = rolled("every-key.yaml"), Report()
    save_party(party, tmp_path / f"p.{suffix}")
    assert load_party(tmp_path / f"p.{suffix}", report=report).model_dump() == party.model_dump()
    assert report.warnings == []


def test_a_reroll_keeps_the_role():
    party = load_party(FILES / "party.yaml")
    for seed in "abc":
        after = reroll_investigator(party, "doomed-one", seed=seed, report=Report()).party
        boss, priest, _ = after.investigators
        assert boss.name != party.investigators[0].name
        assert (boss.occupation, boss.characteristics["STR"]) == ("Forewoman", 80)
        assert (boss.secret[:10], boss.keeper_notes[:11]) == ("SECRET-ONE", "KEEPER-NOTE")
        assert boss.gear[-2:] == ["Rope", "Rye bread"]
        assert tie(boss, priest) == "{name} pulled you out of the flood."
        assert tie(priest, boss)
    with pytest.raises(SheetforgeError, match="role settles secret"):
        reroll_investigator(party, "doomed-one", redo="secret")


def test_a_reroll_takes_the_other_of_two_occupations():
    party = load_party(FILES / "party.yaml")
    after = reroll_investigator(party, party.investigators[2].id, seed="a", report=Report()).party
    assert {jobs(party)[2], jobs(after)[2]} == {"Doctor", "Nurse"}


def test_a_walk_in_takes_the_first_empty_role_and_then_the_scenarios_occupation():
    party = drop_investigator(load_party(FILES / "party.yaml"), "turncoat", seed="a").party
    for _ in range(3):
        party = add_investigator(party, seed="a").party
    boss, _, priest, farmer, last = party.investigators
    assert (priest.id, priest.name) == ("turncoat", "Father Benedykt")
    assert (farmer.occupation, last.occupation) == ("Farmer", "Surveyor")
    assert tie(boss, priest) == "{name} pulled you out of the flood."
    assert tie(boss, farmer) == "{name} owes you a mule."
    assert "Rye bread" in last.gear


def test_edits_in_place_keep_the_scenario(cli):
    cli("party", "--scenario", FILES / "ice-shelf.yaml", "-n", 2, "--save", "p.yaml")
    cli("add", "p.yaml", "--player", "Sam")
    cli("reroll", "p.yaml", "leader")
    party = load_party("p.yaml")
    assert (party.system, jobs(party)[:2]) == ("coc7", ["Geologist", "Pilot"])
    assert (party.investigators[2].player, party.investigators[2].scenario_role) == ("Sam", "3")


def test_the_scenarios_own_occupation_may_be_asked_for():
    scenario, report = typed("occupations: [{name: Geologist, like: Professor}]"), Report()
    party = roll_party(1, scenario=scenario, occupation="Geologist", report=report)
    assert (party.investigators[0].occupation, report.warnings) == ("Geologist", [])


def test_an_edit_of_a_saved_party_knows_the_scenarios_occupations_and_stories(tmp_path):
    scenario = typed(
        "occupations: [{name: Whaler, like: Soldier}]\nroles: [Doctor]\n"
        "stories: {looks: [Salt-stained., Sunburnt.], built_in: no}"
    )
    party, path, report = rolled(scenario), tmp_path / "party.yaml", Report()
    party.investigators[0].backstory = None
    save_party(party, path)
    edited = edit_party_file(
        path, lambda party: add_investigator(party, seed="a"), fill="all", report=report
    )
    assert (jobs(edited.party), report.warnings) == (["Doctor", "Whaler"], [])
    assert edited.party.premise is None
    assert {person.look for person in edited.party.investigators} == {"Salt-stained.", "Sunburnt."}


def test_an_own_occupation_that_is_dealt_for_its_skills_takes_the_right_title(tmp_path):
    own = "{name: Fisherman, skills: [Pilot (Boat), Swim], titles: [Fisherwoman]}"
    party = rolled(typed(f"occupations: [{own}]"), 1, system="coc7")
    party.investigators[0].occupation = "Doctor"
    save_party(party, path := tmp_path / "party.yaml")
    newcomer = "investigators:\n- {pronouns: she/her, good_at: Pilot (Boat)}\n"
    path.write_text(path.read_text("utf-8").replace("investigators:\n", newcomer), "utf-8")
    assert jobs(load_party(path, report=Report()))[0] == "Fisherwoman"
