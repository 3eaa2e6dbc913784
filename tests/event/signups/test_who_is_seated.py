"""Sign-ups as registration sites and forms give them."""

from pathlib import Path

import pytest
from event_files import dark, seat_and_save, write_event
from pdfs import texts

from sheetforge import Report, SheetforgeError, render_event
from sheetforge.event.times import in_order_of_time

pytestmark = pytest.mark.usefixtures("cli")

TABLES = (
    dark("Table 1", slot="Friday 19:00", scenario="The Salt House"),
    dark("Table 2", slot="Friday 19:00", scenario="Low Tide"),
    dark("Table 1", slot="Saturday 10:00", scenario="The Ninth Wave"),
)


def event_with(sheet):
    Path("signups.csv").write_text(sheet, "utf-8")
    return write_event(*TABLES, signups="signups.csv")


def seated(sheet):
    """Each table's players, and the report."""
    parties = seat_and_save(event_with(sheet), report=(report := Report())).values()
    return [sorted(p.player for p in each.investigators if p.player) for each in parties], report


def warnings(report):
    return "\n".join(map(str, report.warnings))


STATUS = """Name,Email,Role,Status,Scenario,Age
Dana,dana@example.org,Player,Confirmed,The Salt House,19
Per,per@example.org,GM,Confirmed,The Salt House,62
Tom,tom@example.org,Player,Waitlist (#2),The Salt House,33
Una,una@example.org,Player,WAIT-LIST 1,The Salt House,33
Mae,mae@example.org,Player,Cancelled,The Salt House,27
Jo,jo@example.org,,paid,Low Tide,45
"""


def test_only_confirmed_players_are_seated():
    players, report = seated(STATUS)
    assert players == [["Dana"], ["Jo"], []]
    assert "waiting at 'Friday 19:00 · Table 1', and not seated: Una, Tom." in warnings(report)
    assert "cancelled at 'Friday 19:00 · Table 1', and not seated: Mae." in warnings(report)
    assert any("GMs and staff in row 3" in note for note in report.notes)


def test_the_waiting_are_on_their_keepers_pages_alone():
    render_event(event_with(STATUS), "kits", tables="The Salt House").save()
    pages = texts("kits/friday-19-00-table-1/packet.pdf")
    (page,) = [page for page in pages if "Una" in page]
    assert "1. Una; 2. Tom" in page
    assert "roster" in page.lower()
    assert "Una" not in Path("kits/friday-19-00-table-1/party.yaml").read_text("utf-8")


@pytest.mark.parametrize("status", ["Pending", "Confirmed?", "not confirmed", "maybe", ""])
def test_a_status_that_is_not_understood_gives_no_seat(status):
    players, report = seated(f"Player,Status,Game\nAnn,Confirmed,Low Tide\nBo,{status},Low Tide")
    assert players[1] == ["Ann"]
    assert "signups.csv:3: status: 'Bo' gets no seat" in warnings(report)


@pytest.mark.parametrize("folder", [".", "con", "con/../con"])
def test_messages_name_the_sheet_as_the_event_was_named(folder):
    Path("con").mkdir()
    event_with("Player,Game\nAnn,Goblin Market")
    for name in ("event.yaml", "signups.csv"):
        Path(name).rename(Path(folder, name))
    seat_and_save(Path(folder, "event.yaml"), report=(report := Report()))
    assert [problem.file for problem in report.warnings] == [str(Path(folder, "signups.csv"))]


def test_an_event_that_is_a_link_has_its_sign_ups_beside_the_real_file():
    Path("con").mkdir()
    event_with("Player,Game\nAnn,Low Tide")
    Path("con/link.yaml").symlink_to("../event.yaml")
    _, low_tide, _ = seat_and_save(Path("con/link.yaml"), report=Report()).values()
    assert "Ann" in [person.player for person in low_tide.investigators]


def test_where_only_exceptions_are_marked_the_rest_are_seated():
    assert seated("Player,Status,Game\nAnn,,Low Tide\nBo,dropped out,Low Tide")[0][1] == ["Ann"]


def test_a_role_that_is_the_characters_is_not_taken_for_staff():
    players, report = seated("Player,Role,Game\nAnn,Doctor,Low Tide")
    assert players[1] == ["Ann"]
    assert "left out the column 'Role'" in warnings(report)


@pytest.mark.parametrize(
    "headers",
    [
        "Friday 19:00,Saturday 10:00",
        "Which game? [Friday 19:00],Which game? [Saturday 10:00]",
        "Fri,Sat",
        "Friday evening game,What would you like to play on Saturday?",
    ],
)
def test_a_column_for_each_slot(headers):
    players, report = seated(
        f"Timestamp,Your name,{headers}\n"
        "2/1/2027 10:02:11,Dana,The Salt House,The Ninth Wave\n"
        "2/1/2027 11:15:40,Tom,Table 2,\n"
        "2/2/2027 9:01:05,Jo,Not attending,Yes\n"
    )
    assert players == [["Dana"], ["Tom"], ["Dana", "Jo"]]
    assert report.warnings == []


def test_a_column_for_each_game():
    players, report = seated(
        "Player,The Salt House,Low Tide,The Ninth Wave\nAnn,x,,TRUE\nBo,FALSE,✓,maybe"
    )
    assert players == [["Ann"], ["Bo"], ["Ann"]]
    assert "maybe" in warnings(report)


def test_a_second_choice_is_no_seat():
    players, report = seated("Player,Friday,Friday (second choice)\nAnn,Low Tide,The Salt House")
    assert players == [[], ["Ann"], []]
    assert "second choice" in warnings(report)


def test_a_game_under_the_wrong_slot_is_no_seat():
    players, report = seated("Player,Friday,Saturday\nAnn,The Ninth Wave,")
    assert players == [[], [], []]
    assert "signups.csv:2" in warnings(report)


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("2/1/2027 10:02:11", "2/3/2027 9:15:40"),
        ("2027/01/31 11:02 AM", "2027/01/31 1:02 PM"),
        ("31.01.2027 10:00", "01.02.2027 09:00"),
        ("2027-01-05T10:00:00", "2027-01-05T10:00:01"),
        ("12/31/26 10:00", "1/2/27 9:00"),
        ("31-Dec-26 10:00", "02-Jan-27 09:00"),
        ("45123.52", "45123.6"),
        ("45123.9", "45124"),
        ("45123.5208333333", "45123.5208449074"),
        ('"45123,0416666667"', '"45123,0520833333"'),
        ("2023-07-16 12:28:47", "45123.52"),
        ("45123.52", "2023-07-16 12:28:49"),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_the_later_answer_for_a_slot_counts(earlier, later, order):
    rows = [f"{earlier},Dana,The Salt House", f"{later},dana,Low Tide"][::order]
    players, report = seated("\n".join(["Timestamp,Your name,Which game?", *rows]))
    assert players == [[], ["dana"], []]
    assert any("answered again" in note for note in report.notes)


def test_a_later_answer_may_cancel_or_decline():
    first, then = "1/1/2027 10:00,Ann", "1/1/2027 11:00,Ann"
    sheet = f"Timestamp,Player,Status,Game\n{first},paid,Low Tide\n{then},refunded,Low Tide"
    assert seated(sheet)[0] == [[], [], []]
    sheet = f"Timestamp,Player,Friday,Saturday\n{first},Low Tide,yes\n{then},Not attending,"
    assert seated(sheet)[0] == [[], [], ["Ann"]]


def test_a_player_may_wait_for_one_table_and_sit_at_another():
    sheet = "Player,Status,Game\nAnn,waiting,Low Tide\nAnn,confirmed,The Salt House"
    assert seated(sheet)[0] == [["Ann"], [], []]


@pytest.mark.parametrize(
    "sheet",
    [
        "Player,Game\nAnn,Low Tide\nAnn,The Salt House",
        'Player,Game\nAnn,"Low Tide, The Salt House"',
        'Timestamp,Player,Friday\n1/1/2027,Ann,"Low Tide, The Salt House"',
        "Timestamp,Player,Game\n1/1/2027,Ann,Low Tide\n1/1/2027,Ann,The Salt House",
    ],
)
def test_two_tables_in_one_slot_are_refused_where_nothing_decides(sheet):
    with pytest.raises(SheetforgeError, match="'Ann' is at two tables in one slot"):
        seated(sheet)


def test_other_peoples_rows_do_not_block_ones_own_table():
    sheet = (
        "Player,Game,Level\nAnn,The Ninth Wave,\nBo,Goblin Market,\nCy,Goblin Market,,slipped\n"
        "Di,Low Tide,\nDi,The Salt House,\nEd,Friday,"
    )
    made = render_event(event_with(sheet), "kits", tables="the ninth wave")
    assert [b"Ann" in made.files[path] for path in made.parties] == [True]
    with pytest.raises(SheetforgeError, match="'Di' is at two tables"):
        render_event("event.yaml", "kits", tables="Low Tide")


@pytest.mark.parametrize(
    "slots",
    [
        ["Fri 9am", "Friday 7pm", "Sat morning", "Saturday 14.30", "Sun", "Mon 10:00", "Slot 9"],
        ["08/14/2027 09:00 AM", "08/14/2027 02:00 PM", "08/15/2027 10:00 AM"],
        ["31/07/2027 19:00", "01/08/2027 10:00", "02/08/2027 9:00"],
        ["30 Dec 2027 19:00", "2027-12-31 10:00", "January 1, 2028"],
        ["14/8/27 19:00", "15/8 10:00", "16 Aug 2027 9:00", "17 Aug"],
        ["9:00", "13h30", "7pm"],
    ],
)
def test_slots_are_put_in_order_of_time(slots):
    assert in_order_of_time(slots[::-1]) == list(range(len(slots)))[::-1]


def test_a_programmes_games_are_named_and_printed_in_order_of_time():
    Path("games.csv").write_text(
        "Game ID,Title,Game System,Maximum Players,Start Date & Time,Location\n"
        "R1,The Ninth Wave,Cthulhu Dark,1,08/15/2027 10:00 AM,Hall A\n"
        "R2,Low Tide,Cthulhu Dark,1,08/14/2027 02:00 PM,Hall B\n"
    )
    made = render_event("games.csv", "kits")
    folders = [path.parent.name for path in made.parties]
    assert folders == ["2027-08-14-14-00-low-tide", "2027-08-15-10-00-the-ninth-wave"]
    made.save()
    for file in ("print-order.pdf", "all-paper.pdf"):
        text = " ".join(texts(f"kits/{file}")).lower()
        assert 0 <= text.find("low tide") < text.find("the ninth wave")
