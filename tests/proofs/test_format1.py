"""Files that users may have stored. They are never edited, and must always open whole."""

import json
import shutil
from pathlib import Path

import pdfs
import pytest
import yaml

from sheetforge import load_party

FORMAT1 = Path(__file__).parent.parent / "format1"


def holds(loaded, written):
    """Whether all that was written is still there, whatever has been added since."""
    if isinstance(written, dict):
        return all(holds(loaded.get(key), value) for key, value in written.items())
    if isinstance(written, list):
        return len(loaded) == len(written) and all(map(holds, loaded, written))
    return loaded == written


@pytest.mark.parametrize("system", ["hack", "dark", "coc7", "coc-classic", "savage"])
def test_a_party_opens_whole(cli, system):
    path = FORMAT1 / f"{system}.yaml"
    loaded = json.loads(cli("render", path, "--json", "--strict").out)
    assert holds(loaded, yaml.safe_load(path.read_text("utf-8")))


@pytest.mark.parametrize("name", ["hack.csv", "hack.xlsx"])
def test_a_party_spreadsheet_opens_whole(name):
    assert load_party(FORMAT1 / name) == load_party(FORMAT1 / "hack.yaml")


def test_a_filled_in_form_opens_whole():
    (person,) = load_party(FORMAT1 / "filled.pdf").investigators
    assert (person.name, person.player, person.hp, person.current.hp) == ("Ada Marsh", "Sam", 7, 5)
    assert person.gear[-1] == "Rope"
    assert person.secret.startswith("You left one ledger behind")


def test_a_deck_opens_whole_under_a_stored_theme_and_config(cli, monkeypatch):
    monkeypatch.setenv("SHEETFORGE_CONFIG", str(FORMAT1 / "config.yaml"))
    cli("deck", FORMAT1 / "deck.yaml", "--strict", "--pdf", "deck.pdf")
    fronts, backs = pdfs.texts("deck.pdf")
    assert fronts.count("Three pages are missing.") == 2
    assert "clue" in backs.lower()
    assert round(pdfs.reader("deck.pdf").pages[0].mediabox.width) == 595
    cli("blank", "--strict", "--pdf", "themed.pdf")


def test_an_event_opens_whole(cli):
    shutil.copy(FORMAT1 / "event.yaml", ".")
    cli("con", "event.yaml", "--out", "kits", "--strict")
    (party,) = map(load_party, Path("kits").glob("*/*.yaml"))
    assert [person.spare for person in party.investigators] == [False, False, False, True]
    assert all(part in party.heading for part in ("Harbor Con", "Friday 19:00", "Drowned Choir"))
