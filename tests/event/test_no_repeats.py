from collections import Counter
from itertools import cycle, islice
from types import SimpleNamespace

import pytest
from event_files import dark, seat_and_save, write_event

from sheetforge import File, Report, load_party
from sheetforge.catalogue import DEFAULT_ERA, ERAS, Catalogue
from sheetforge.catalogue.seen import text_fingerprint
from sheetforge.event.files import read_event
from sheetforge.event.parties import seat_event
from sheetforge.event.party_file import PARTY
from sheetforge.games import SYSTEMS


def event_of(systems, count, era=DEFAULT_ERA, slots=3, more=""):
    rows = (
        f"- {{name: T{n}, slot: S{n % slots}, system: {system}, era: {era}, players: 5{more}}}"
        for n, system in enumerate(islice(cycle(systems), count))
    )
    text = "\n".join(["event: Harbor Con", "tables:", *rows])
    return read_event(File("event.yaml", text.encode()), Report())


def seat(event):
    return dict(seat_event(event, Report(), Catalogue()))


def most_told(seated):
    people = [person for each in seated for person in each.party.investigators]
    return max(
        Counter(text_fingerprint(text) for p in people for text in (p.backstory, p.secret)).values()
    )


@pytest.mark.parametrize("era", ERAS)
@pytest.mark.parametrize("systems", [*zip(SYSTEMS), SYSTEMS], ids="+".join)
def test_a_convention_repeats_no_story(systems, era):
    count = 30 if era == DEFAULT_ERA else 12
    # A Keeper's premise rules out the errands, and so is the harder case.
    seated = seat(event_of(systems, count, era, more=", premise: You meet."))
    assert (len(seated), most_told(seated.values())) == (count, 1)


def test_repeats_go_to_other_time_slots():
    seated = seat(event_of(["dark"], 72, slots=6))
    assert most_told(seated.values()) > 1
    for slot in {entry.table.slot for entry in seated}:
        assert most_told(each for entry, each in seated.items() if entry.table.slot == slot) == 1


def test_parties_kept_from_an_earlier_run_count(tmp_path):
    tables = [dark(f"T{n}", slot=f"S{n % 3}", players=5) for n in range(30)]
    path = tmp_path / "event.yaml"
    seat_and_save(write_event(*tables[15:], path=path, seed="one"), tmp_path)
    parties = seat_and_save(write_event(*tables, path=path), tmp_path).values()
    assert most_told(SimpleNamespace(party=party) for party in parties) == 1


def test_an_event_avoids_another_events_folder(cli, tmp_path):
    (tmp_path / "event.yaml").write_text(
        "event: Club\ntables: [{name: A, system: dark, players: 2}]"
    )
    cli("con", "event.yaml", "--out", "old")
    cli("con", "event.yaml", "--out", "new", "--avoid", "old")
    old, new = (load_party(next(tmp_path.glob(f"{n}/*/{PARTY}"))) for n in ("old", "new"))
    people = old.investigators + new.investigators
    assert len({p.name for p in people}) == len({p.hook for p in people}) == 4
