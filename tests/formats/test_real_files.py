"""Card lists, schedules and forms in the words and shapes that other people use."""

import json
import logging
from pathlib import Path

import pytest
from sheets import book, text_file

from sheetforge import (
    File,
    Report,
    SheetforgeError,
    add_investigator,
    load_deck,
    load_party,
    roll_party,
)
from sheetforge.api.checking import guess_kind
from sheetforge.catalogue import Catalogue
from sheetforge.event.files import read_event
from sheetforge.event.model import Table
from sheetforge.event.parties import seat_event
from sheetforge.event.signups.table_names import TableNames
from sheetforge.formats.form_pages import read_form_pages


def cards(text, name="list.csv"):
    deck = load_deck(text_file(text, name), report=Report())
    return [card.model_dump(exclude_unset=True) for card in deck.cards]


def tables(file, **options):
    report = Report()
    event = read_event(text_file(file, **options) if isinstance(file, str) else file, report)
    event.source.raise_faults()
    return [entry.table for entry in event.entries], list(map(str, report.warnings))


def people(text):
    report = Report()
    party = load_party(text_file(text), fill="none", report=report)
    return party.investigators, list(map(str, report.warnings))


def seated(file):
    report = Report()
    event = read_event(file, report)
    parties = dict(seat_event(event, report, Catalogue()))
    event.source.raise_faults()
    found = {entry.table.label: each.party.investigators for entry, each in parties.items()}
    return found, list(map(str, report.warnings))


@pytest.mark.parametrize(
    "text",
    [
        "Item Name,Item Description,Number of Copies\nLamp,Bright.,2",
        "Spell,Spell Effect,# in deck\nLamp,Bright.,2",
        "Event,Text 1,Frequency\nLamp,Bright.,x2",
        "cardName,cardText,numCopies\nLamp,Bright.,2",
    ],
)
def test_a_header_may_say_what_the_cards_are(text):
    assert cards(text) == [{"title": "Lamp", "text": "Bright.", "copies": 2}]


def test_other_tools_marks_are_read_but_not_in_our_own_layout():
    assert cards("Name,Text 1,Text 2\nA,<b>x</b><br>y,z")[0]["text"] == "**x**\ny\n\nz"
    assert cards("Name,Effect\nA,Pay [b] to [i]run[/i]")[0]["text"] == "Pay [b] to *run*"
    assert cards("title,text,notes\nA,<b>x</b>,c")[0]["text"] == "<b>x</b>"


def test_an_ability_has_its_name_run_in():
    card = {"name": "A", "effects": [{"name": "Burn", "text": "Deal 2."}]}
    assert cards(json.dumps([card]), "list.json")[0]["text"] == "**Burn** Deal 2."


@pytest.mark.parametrize(
    "data",
    [
        {"Lamp": "Bright.", "Rope": "Long."},
        {"Lamp": {"effect": "Bright."}, "Rope": {"effect": "Long."}},
        {"cards": {"Lamp": {"effect": "Bright."}, "Rope": {"effect": "Long."}}},
        {"c1": {"name": "Lamp", "text": "Bright."}, "c2": {"name": "Rope", "text": "Long."}},
        {"a": [{"name": "Lamp", "text": "Bright."}], "b": [{"name": "Rope", "text": ["Long."]}]},
    ],
)
def test_json_of_any_usual_shape_gives_its_cards(data):
    assert cards(json.dumps(data), "list.json") == [
        {"title": "Lamp", "text": "Bright."},
        {"title": "Rope", "text": "Long."},
    ]


def test_a_cost_may_be_a_map_and_a_bare_title_displaces_no_name():
    assert cards('[{"name": "A", "cost": {"gold": 2}}, "B"]', "list.json") == [
        {"title": "A", "cost": "gold: 2"},
        {"title": "B"},
    ]


@pytest.mark.parametrize(
    ("headers", "kind"),
    [
        ("Name,Description", "deck"),
        ("Name,Description,Notes", "deck"),
        ("Title,Description", "deck"),
        ("Spell,Level,School,Range,Description", "deck"),
        ("Name,Occupation,Description", "party"),
        ("Name,System", "party"),
        ("Name,Description,STR,DEX,CON", "party"),
        ("Title,System,GM,Cost,Description", "event"),
    ],
)
def test_the_kind_of_a_sheet_is_told_by_its_headers(headers, kind):
    assert guess_kind(text_file(f"{headers}\nx"), "hack") == kind


def test_a_clubs_own_words_give_its_tables():
    (table,), warnings = tables(
        "When,Where,What,Who's running,Playing with,Max # Players,Blurb\n"
        "Fri 7pm,Attic,Salt,Ann (ann@example.com),C.o.C. 6th ed,up to 3,A dying man asks a favour."
    )
    assert (table.label, table.scenario, table.keeper) == ("Fri 7pm · Attic", "Salt", "Ann")
    assert (table.system, table.players, warnings) == ("coc-classic", 3, [])
    assert table.premise == "A dying man asks a favour."


def test_bookkeeping_is_no_question():
    (table,), _ = tables("Event Number,Game ID,Name,Space,Game System\n7,R1,Salt,Table 1,CoC")
    assert (table.id, table.scenario, table.name) == (None, "Salt", "Table 1")


@pytest.mark.parametrize(
    "answer",
    ["Fri 7pm", "Friday", "March 5", "3/5/2027 7:00 PM", "5.3.27", "Friday 5th March - Salt"],
)
def test_a_dated_slot_answers_to_other_spellings_of_its_day(answer):
    slots = {"Salt": "2027-03-05T19:00:00", "Ash": "2027-03-06 19:00"}
    names = TableNames([Table(slot=slot, scenario=title) for title, slot in slots.items()])
    assert names.find(answer) == [0]
    with pytest.raises(ValueError, match="is no table"):
        names.find("7 March, Salt")


def test_a_long_description_is_the_premise_only_on_request():
    text = f"Table,Description\n1,{'Rain. ' * 60}"
    assert tables(text)[0][0].premise is None
    assert tables(text, columns={"Description": "premise"})[0][0].premise.startswith("Rain.")


def test_a_day_holds_until_the_next_and_a_cancelled_game_gets_no_kit():
    found, warnings = tables(
        book(
            Games=[
                ["Day", "Time", "Event", "System", "Seats", "Status"],
                ["Friday", "18:00", "Welcome", "", "TBD", ""],
                ["", "19:00", "Salt", "CoC", "TBD", "Confirmed"],
                ["Saturday", "10:00", "Ash", "CoC", 4, "CANCELLED (ill)"],
                ["", "14:00", "Tide", "CoC", 4, ""],
            ]
        )
    )
    assert [(t.label, t.players) for t in found] == [("Friday 19:00", 5), ("Saturday 14:00", 4)]
    assert warnings == [
        "book.xlsx:4: 'Ash' is left out: its status is 'CANCELLED (ill)'.",
        "book.xlsx:2: 'Welcome' is left out: it names no game.",
    ]


@pytest.mark.parametrize("answer", ["Goblins", "Friday: Goblins", "2", "Pathfinder"])
def test_a_sign_up_for_a_skipped_game_is_skipped_and_named(tmp_path, answer):
    (tmp_path / "e.csv").write_text(
        "Slot,Table,Title,Game,Seats,Signups\n"
        "Friday,1,Salt,Cthulhu Dark,2,s.csv\nFriday,2,Goblins,Pathfinder,2,\n"
    )
    (tmp_path / "s.csv").write_text(f"Player,Table\nAnn,Friday\nBo,{answer}\n")
    found, warnings = seated(File(tmp_path / "e.csv"))
    assert [person.player for person in found["Friday · Table 1"]] == ["Ann", None]
    assert warnings[-1].endswith(
        "s.csv:3: 'Bo' is left out with 'Goblins': 'Pathfinder' is not one of our games."
    )


def test_columns_and_encoding_reach_a_tables_own_party_and_spare_unicode(tmp_path):
    event = "tables:\n- {name: Иней, party: a.csv}\n- {name: B, party: b.csv}\n"
    (tmp_path / "e.yaml").write_text(event, "utf-8")
    (tmp_path / "a.csv").write_text("Кто,class\nМария,Scholar\n", "cp1251")
    (tmp_path / "b.csv").write_text("name\nИван\n", "utf-8")
    columns = {"Кто": "name", "Nobody": "age"}
    found, (warning,) = seated(File(tmp_path / "e.yaml", encoding="cp1251", columns=columns))
    assert {label: each[0].name for label, each in found.items()} == {"Иней": "Мария", "B": "Иван"}
    assert "'Nobody' is not a column" in warning


@pytest.mark.parametrize(
    "detail",
    ["<pat@example.com>", "020 7946 0958", "07700 900 123", "5550100199", "pat#1234"],
)
def test_contact_details_beside_a_name_or_under_any_header_go_nowhere(detail):
    (pat,), _ = people(f"Player,Name,Notes\nPat {detail},Ada,Late. {detail}")
    assert (pat.player, pat.notes) == ("Pat", "Late.")
    (pat,), warnings = people(f"Player,Notes,Reach me at\nPat,Late. {detail},{detail}")
    assert (pat.notes, warnings) == ("Late.", [])


def test_answers_on_a_form_are_read_as_they_are_meant():
    found, warnings = people(
        "Email,Your name,Character name,Game,Occupation\n"
        "a@example.com,Ann,idk,CoC,A librarian please!\n"
        "b@example.com,Bo,You pick!,CoC,astronaut or physician\n"
        "c@example.com,Cy,Ada,CoC,Whatever the table needs\n"
    )
    assert [(each.name, each.occupation) for each in found] == [
        (None, "Librarian"),
        (None, "Doctor"),
        ("Ada", None),
    ]
    assert not warnings


@pytest.mark.parametrize(
    ("text", "system"),
    [
        ("Name,SIZ,POW,EDU\nAda,50,60,70", "coc7"),
        ("Name,STR,DEX,CON,INT\nAda,50,60,70,45", "coc7"),
        ("Name,STR,DEX,SIZ,POW,EDU\nAda,9,10,11,12,13", "coc-classic"),
        ("Name,Agility,Smarts,Spirit,Vigor\nAda,d6,d8,d4,d6", "savage"),
        ("Name,STR,DEX,CON,INT\nAda,9,10,11,12", "hack"),
        ("Name,STR,DEX,CON,Luck\nAda,9,10,11,50", "hack"),
    ],
)
def test_a_sheet_that_names_no_game_is_for_the_one_that_fits_its_scores(text, system):
    (ada,), _ = people(text)
    assert ada.system == system


def test_scores_that_fit_two_games_are_not_chosen_between():
    file = text_file("Name,Spot Hidden,Listen,Library Use\nAda,50,60,70")
    with pytest.raises(SheetforgeError, match="its scores fit coc7 or coc-classic"):
        load_party(file, report=Report())
    party = load_party(file, system="coc-classic", report=Report())
    assert party.investigators[0].skills["Listen"] == 60


def test_a_game_that_was_asked_for_stands_with_a_warning():
    report, file = Report(), text_file("Name,SIZ,POW,EDU\nAda,50,60,70")
    assert load_party(file, system="dark", report=report).system == "dark"
    assert "Is `system` meant to be coc7?" in str(report.warnings[0])


def test_a_game_may_be_given_as_people_write_it(cli):
    assert roll_party(1, system="CoC 6th ed.").system == "coc-classic"
    assert (
        load_party(text_file("name\nAda"), system="Cthulhu Dark", report=Report()).system == "dark"
    )
    party = add_investigator(roll_party(2, system="dark"), system="Cthulhu Dark").party
    assert [each.system for each in party.investigators] == ["dark"] * 3
    cli("party", "-n", "1", "--system", "Call of Cthulhu 7e", "--save", "p.yaml")
    assert "system: coc7" in Path("p.yaml").read_text("utf-8")
    cli("party", "--system", "Pathfinder", status=2)


def test_reading_a_form_leaves_logging_as_it_was():
    logger = logging.getLogger("pypdf")
    before = logger.level, list(logger.handlers)
    with pytest.raises(SheetforgeError):
        read_form_pages(File("form.pdf", b"%PDF-1.7 torn"))
    assert (logger.level, logger.handlers) == before


def test_a_slip_in_a_savage_skill_is_found_before_anything_is_rolled():
    report = Report()
    file = text_file("{system: savage, investigators: [{good_at: Shoting d8}]}", "p.yaml")
    load_party(file, fill="none", report=report)
    assert "Did you mean 'Shooting'?" in str(report.warnings[0])


def test_a_header_row_given_with_a_yaml_event_is_that_of_its_sign_ups(tmp_path):
    (tmp_path / "e.yaml").write_text("signups: s.csv\ntables: [{name: A, players: 1}]")
    (tmp_path / "s.csv").write_text("Player,Table\nOld,A\nPlayer,Table\nAnn,A")
    found, _ = seated(File(tmp_path / "e.yaml", header_row=3))
    assert [person.player for person in found["A"]] == ["Ann"]
