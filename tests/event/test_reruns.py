import shutil
from itertools import count
from pathlib import Path

import pytest
from event_files import dark, people, snapshot, write_event
from pdfs import texts

from sheetforge import File, Report
from sheetforge.catalogue import Catalogue
from sheetforge.event.files import read_event
from sheetforge.event.parties import seat_event


def con(cli, *tables, more=(), status=0, **header):
    return cli("con", write_event(*tables, **header), "--out", "kits", *more, status=status)


def test_an_edited_party_file_is_printed_and_left_alone(cli):
    con(cli, dark("A"))
    file = Path("kits/a/party.yaml")
    edited = "# mine\n" + file.read_text("utf-8").replace(people("kits/a")[0]["name"], "Ada Marsh")
    file.write_text(edited, "utf-8")
    con(cli, dark("A"), more=["--strict"])
    assert file.read_text("utf-8") == edited
    assert "Ada Marsh" in texts("kits/a/tents.pdf")[0]


def test_a_new_table_changes_no_other_even_with_a_name_alike(cli):
    con(cli, dark("Table A"))
    party, packet = people("kits/table-a"), texts("kits/table-a/packet.pdf")
    con(cli, dark("TABLE A"), dark("Table A"))
    assert (people("kits/table-a"), texts("kits/table-a/packet.pdf")) == (party, packet)
    assert "TABLE A" in texts("kits/table-a-2/packet.pdf")[0]


def test_a_table_that_gains_an_id_can_be_renamed(cli):
    con(cli, dark("Friday"))
    party = people("kits/friday")
    con(cli, dark("Friday", id="choir"))
    con(cli, dark("Sunday", id="choir"), more=["--strict"])
    assert [path.name for path in Path("kits").iterdir() if path.is_dir()] == ["friday"]
    assert people("kits/friday") == party
    assert "Harbor Con · Sunday" in texts("kits/friday/tents.pdf")[0]


def test_no_name_repeats_across_a_large_event(tmp_path):
    path = write_event(*(dark(str(n), players=8) for n in range(100)), path=tmp_path / "e.yaml")
    seated = dict(seat_event(read_event(File(path), Report()), Report(), Catalogue()))
    names = [person.name for each in seated.values() for person in each.party.investigators]
    assert len(set(names)) == 800


def test_a_new_table_avoids_a_name_typed_into_a_kept_one(cli):
    cli("con", write_event(dark("B")), "--out", "trial")
    name = people("trial/b")[0]["name"]
    con(cli, dark("A"))
    file = Path("kits/a/party.yaml")
    file.write_text(file.read_text("utf-8").replace(people("kits/a")[0]["name"], name), "utf-8")
    con(cli, dark("B"), dark("A"), more=["--strict"])
    assert people("kits/b")[0]["name"] != name


def test_a_new_seed_does_not_silently_change_nothing(cli):
    con(cli, dark("A"), seed="one")
    assert "warning" not in con(cli, dark("A"), seed="one").err
    assert "not rolled from the seed two" in con(cli, dark("A"), more=["--seed", "two"]).err


def test_table_rebuilds_one_and_touches_nothing_else(cli):
    con(cli, dark("A"), dark("Fri 19:00"))
    before = snapshot("kits")
    tables = dark("A", keeper="Ann"), dark("Fri 19:00", keeper="Bea")
    assert "print order are unchanged" in con(cli, *tables, more=["--table", "fri 19.00"]).err
    changed = {
        path.parent.name for path, now in snapshot("kits").items() if now != before.get(path)
    }
    assert changed == {"fri-19-00", "kits"}
    assert all(snapshot("kits")[path] == before[path] for path in Path("kits").glob("[ap]*.pdf"))
    assert "Bea" in texts("kits/fri-19-00/packet.pdf")[0]
    assert (
        "Did you mean 'Fri 19:00'" in con(cli, *tables, more=["--table", "Fri 18:00"], status=1).err
    )


def test_one_table_alone_gets_the_party_of_a_whole_run(cli):
    con(cli, dark("A"), dark("B"), more=["--table", "B"])
    cli("con", "event.yaml", "--out", "whole")
    assert people("kits/b") == people("whole/b")
    assert not Path("kits/a").exists()


def test_a_dropped_extra_goes_but_the_keepers_own_files_and_tables_stay(cli):
    con(cli, dark("A", extras=["reference:dark"]), dark("B"))
    Path("kits/a/map.pdf").write_text("mine")
    assert "no longer in event.yaml" in con(cli, dark("A")).err
    left = sorted(path.name for path in Path("kits/a").iterdir())
    assert left == ["map.pdf", "packet.pdf", "party.yaml", "tents.pdf"]
    assert len(people("kits/b")) == 2


def test_a_table_may_name_a_sign_up_sheet(cli):
    Path("signups.csv").write_text("Player,Occupation\nAnn,Doctor\nBea,\n")
    con(cli, {"name": "A", "party": "signups.csv", "system": "dark", "fill": "all"})
    ann, bea = people("kits/a", "party-as-printed.yaml")
    assert (ann["player"], ann["occupation"], bea["player"]) == ("Ann", "Doctor", "Bea")
    assert bea["secret"]
    assert "Cthulhu Dark" in texts("kits/a/packet.pdf")[0]


def test_a_file_that_is_read_is_never_written_over(cli):
    Path("ours.yaml").write_text("system: dark\ninvestigators: [Ada, Tom]\n")
    con(cli, {"name": "A", "party": "ours.yaml"})
    table = {"name": "A", "party": "kits/a/party-as-printed.yaml"}
    assert "would be written over" in con(cli, table, status=1).err


def test_a_damaged_ledger_cannot_lead_outside_the_folder(cli):
    Path("kits").mkdir()
    Path("kits/.sheetforge.yaml").write_text("tables: [{table: A, folder: ../elsewhere}]")
    assert "is damaged" in con(cli, dark("A"), status=1).err
    assert not Path("elsewhere").exists()


@pytest.mark.parametrize("cores", [1, 4])
def test_an_interrupted_write_leaves_nothing(cli, monkeypatch, cores):
    cli("con", write_event(dark("A")), "--out", "warm")
    synced = count(1)

    def interrupt(descriptor):
        if next(synced) == 4:
            raise KeyboardInterrupt

    monkeypatch.setattr("os.cpu_count", lambda: cores)
    monkeypatch.setattr("os.fsync", interrupt)
    cli("con", "event.yaml", "--out", "new/kits", status=1)
    assert not Path("new").exists()
    # Other cores would finish the files that they had begun.
    if cores == 1:
        assert next(synced) == 5


def test_an_event_and_its_folder_of_format_1_still_open(cli):
    shutil.copytree(Path(__file__).with_name("format-1"), ".", dirs_exist_ok=True)
    cli("con", "event.yaml", "--out", "kits", "--strict")
    assert "Ada Marsh" in texts("kits/old-name/tents.pdf")[0]
    assert "Tomasz Wilk" in texts("kits/sunday/tents.pdf")[0]


LONG = "Friday evening in the great hall, {}, second sitting"


@pytest.mark.parametrize(
    ("cancelled", "new"), [(LONG.format("north"), LONG.format("south")), ("★", "☆")]
)
@pytest.mark.parametrize("loses_record", [False, True])
def test_a_new_table_never_gets_a_cancelled_tables_party(cli, cancelled, new, loses_record):
    con(cli, dark(cancelled))
    (folder,) = Path("kits").glob("*/")
    before = snapshot(folder)
    for _ in range(2):
        if loses_record:
            Path("kits/builds.json").unlink()
        con(cli, dark(new))
        assert snapshot(folder) == before
        assert set(Path("kits").glob("*/")) == {folder, Path(f"{folder}-2")}
        assert people(f"{folder}-2") != people(folder)


def test_a_numbered_folder_is_not_handed_to_a_table_of_that_name(cli):
    con(cli, dark("Hall"), dark("HALL"))
    before = snapshot("kits/hall-2")
    con(cli, dark("Hall"), dark("Hall 2"))
    assert snapshot("kits/hall-2") == before


def test_a_long_name_that_changes_only_in_case_keeps_its_party(cli):
    con(cli, dark(LONG.format("north")))
    (folder,) = Path("kits").glob("*/")
    before = people(folder)
    con(cli, dark(LONG.format("NORTH!")))
    assert (list(Path("kits").glob("*/")), people(folder)) == ([folder], before)


@pytest.mark.parametrize("edit", [["add"], ["drop", "Ada"], ["reroll", "Ada"]])
def test_an_edit_of_a_party_as_printed_stays(cli, edit):
    Path("ours.yaml").write_text("system: dark\ninvestigators: [Ada, Tom]\n")
    con(cli, {"name": "A", "party": "ours.yaml"})
    cli(edit[0], "kits/a/party-as-printed.yaml", *edit[1:])
    edited = people("kits/a", "party-as-printed.yaml")
    told = con(cli, {"name": "A", "party": "ours.yaml"}).err
    assert people("kits/a", "party-as-printed.yaml") == edited
    assert ("Ada has no sheet" in told) == (edit[0] == "drop")
