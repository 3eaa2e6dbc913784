"""Brackets and private words in headers, and contact details in cells."""

import pytest
from sheets import text_file

from sheetforge import Report, load_deck, load_party
from sheetforge.event.files import read_event
from sheetforge.event.signups.answers import SIGNUP_COLUMNS
from sheetforge.formats.tables.contacts import without_contact_details
from sheetforge.party.files.spreadsheet_columns import party_rows


def person_in(text, **options):
    report = Report()
    (person,) = load_party(text_file(text), fill="none", report=report, **options).investigators
    return person, report


@pytest.mark.parametrize(
    ("header", "cell", "key"),
    [
        ("Name (or Discord handle)", "Sam", "player"),
        ("Name / Discord", "Sam", "player"),
        ("Your name and email", "Sam", "player"),
        ("Discord name", "sam", None),
        ("Email (name)", "sam", None),
        ("Name (player)", "Sam", "player"),
        ("Name (yours)", "Sam", "player"),
        ("Name (character)", "Ada", "name"),
        ("HP (current)", "3", "current.hp"),
        ("Age (player)", "34", None),
        ("Occupation (optional)", "Nurse", "occupation"),
        ("Secret", "Lies", "secret"),
        ("Character secret", "Lies", "secret"),
        ("GM", "Per", None),
    ],
)
def test_brackets_are_read_before_they_are_ignored(header, cell, key):
    assert person_in(f"Id,{header}\na,{cell}")[1].readings[0].columns[1].key == key


@pytest.mark.parametrize(
    "header",
    [
        *("Notes (Keeper only)", "GM notes", "Private notes", "Notes [secret]", "Secret (GM only)"),
        *("Background (private)", "Secret backstory", "Anything the Keeper should know?"),
        *("Description - spoilers", "Gear (GM)"),
    ],
)
def test_a_private_column_goes_to_the_keeper_alone(header):
    text = f"Name,Keeper notes,{header}\nAda,Shy,The traitor"
    person, report = person_in(text, system="coc7")
    assert person.keeper_notes.startswith("Shy\n")
    assert person.keeper_notes.endswith("The traitor")
    assert "traitor" not in person.model_dump_json(exclude={"keeper_notes"})
    assert report.warnings == []


@pytest.mark.parametrize("header", ["Text (GM only)", "Secret", "Keeper's notes", "Back [private]"])
def test_nor_does_one_reach_a_card_or_get_a_hint(cli, tmp_path, header):
    (tmp_path / "a.csv").write_text(f"Title,Effect,{header}\nKey,Opens,A fake")
    (card,) = load_deck(tmp_path / "a.csv", report=Report()).cards
    assert card.model_dump(exclude_unset=True) == {"title": "Key", "text": "Opens"}
    told = cli("check", "a.csv", "--strict").err
    assert f"left out the private {header!r}" in told
    assert "--column" not in told


def test_nor_a_tables_premise():
    file = text_file("Time,GM,Description (GM only)\n9,Per,The vicar did it.")
    (entry,) = read_event(file, report := Report()).entries
    assert (entry.table.keeper, entry.table.premise, report.warnings) == ("Per", None, [])


def test_a_cards_back_is_not_joined_to_its_text():
    (card,) = load_deck(text_file("Name,Text (front),Text (back)\nA,b,c"), report=Report()).cards
    assert (card.text, card.back) == ("b", "c")


@pytest.mark.parametrize(
    "detail",
    [
        *("dana@example.org", "<dana.o+con@mail.example.org>", "415-555-0132", "(415) 555-0132"),
        *("1-415-555-0132", "555-0132", "+44 20 7946 0958", "06 39 98 12 34", "030/23125123"),
        *("dana#1234", "@dana_o", "Discord: dana_o", "discord.gg/abc123", "https://t.me/dana"),
    ],
)
def test_a_contact_detail_is_taken_out_of_a_cell(detail):
    assert without_contact_details(f"Late, {detail} after six") == "Late after six"


@pytest.mark.parametrize(
    "cell",
    [
        *("03/05/2027 07:00 PM", "05.03.2027 09:00", "2027-03-05 09:00:00", "03-05-2027"),
        *("0900-1300", "930-1300", "1890-1925", "Table #12 @ 7pm", "$1,250,000", "4D6/2D6/1D6"),
        *("The Discord of Stars", "09:00 - 13:00", "01 02 03"),
        *("45123.5208333333", "45123,0416666667", "Call me Ishmael."),
    ],
)
def test_dates_times_and_sums_are_not(cell):
    assert without_contact_details(cell) == cell


@pytest.mark.parametrize(
    ("cell", "kept"),
    [
        ("call 415-555-0132", ""),
        ("Please call or text me on 415-555-0132!", ""),
        ("Tel. 555-0132 or e-mail: dana@example.org", ""),
        ("Vegan, call 555-0132. Arrives late.", "Vegan. Arrives late."),
        ("Vegan. My number is 555-0132. Arrives late.", "Vegan. Arrives late."),
        ("Vegan (phone: 555-0132)", "Vegan"),
        ("Vegan - WhatsApp +44 20 7946 0958", "Vegan"),
        ("Vegan\nText 555-0132", "Vegan"),
        ("Call me on 555-0132 if I am late", "Call me if I am late"),
        ("Dana Call 555-0132", "Dana Call"),
        ("Can <can@example.org>", "Can"),
        ("Vegan. 555-0132 or dana@example.org", "Vegan."),
    ],
)
def test_words_that_only_lead_up_to_a_detail_go_with_it(cell, kept):
    assert without_contact_details(cell) == kept


def test_a_forms_own_columns_lose_their_contact_details_too():
    person, _ = person_in("Timestamp,Player,Notes\n1/1/2027,Dana,Late; call 415-555-0132")
    (row,) = party_rows(
        text_file("Player,Notes\nDana,Late. Call 415-555-0132"), "hack", Report(), SIGNUP_COLUMNS
    )
    assert (person.notes, row.cells["notes"]) == ("Late", "Late.")


def test_an_age_beside_contact_details_is_the_attendees():
    assert person_in("Player,Email,Age\nDana,d@example.org,19")[0].age is None
    assert person_in("Player,Email,Character age\nDana,d@example.org,19")[0].age == 19


@pytest.mark.parametrize("text", ["Discord name,Table\ndana,1", "Player,Table\nd@example.org,1"])
def test_a_sign_up_with_no_name_to_print_draws_a_warning(text):
    party_rows(text_file(text), "hack", report := Report(), SIGNUP_COLUMNS)
    assert str(report.warnings[0]).startswith("list.csv:2: gives no seat")
