"""Every game in every era: what people carry, what they are called, and how they are paid."""

import re
from functools import cache
from pathlib import Path

import pytest

from sheetforge import Report, SheetforgeError, load_party, render_party, roll_party, save_party
from sheetforge.catalogue import ERAS, Catalogue
from sheetforge.catalogue.trades import TRADES
from sheetforge.core.money import money_text, read_money
from sheetforge.games import SYSTEMS, game_named

STORED = Path(__file__).parents[1] / "format1_additions" / "eras" / "party.yaml"
RECENT = "Computer|Hacker|Hacking|Electronics|Laptop|Glock|M16|phone$|Pager|floppy"
AFTER_THE_TWENTIES = "Zippo|Fake ID|Ball Pen"
OUT_OF_PLACE = {
    "1890s": rf"{RECENT}|Auto\b|Automatic|Aircraft|flashlight|torch|radio|\bcars?\b|trench|\$|¢"
    "|Psychoanalysis|Tommy|Thompson|Submachine|Baseball|aspirin|Air Travel|Motorcycle"
    f"|{AFTER_THE_TWENTIES}",
    "1920s": f"{RECENT}|{AFTER_THE_TWENTIES}|Carriage|£",
    "1930s": f"{RECENT}|Carriage|£",
    "1990s": "Carriage|laudanum|slide rule|Alienist|Smartphone|Podcast|USB|£",
    "modern": "Carriage|laudanum|slide rule|Alienist|floppy|Walkman|Pager|cassette|Polaroid|£",
}
FOR_MEN = {"Clergyman", "Sportsman", "Tradesman", "Bondsman", "Moustache Wax"}


@cache
def people(system, era, **choices):
    return roll_party(120, system=system, era=era, seed="eras", **choices).investigators


def load(tmp_path, text):
    (tmp_path / "party.yaml").write_text(text, "utf-8")
    return load_party(tmp_path / "party.yaml", report=Report())


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("era", ERAS)
def test_nothing_is_out_of_its_time(system, era):
    game, words = game_named(system), set()
    for person in people(system, era):
        sheet = game.sheet(person)
        words |= {person.occupation, *getattr(person, "skills", ()), *getattr(person, "gear", ())}
        words |= {weapon.name for weapon in getattr(person, "weapons", ())}
        words |= {sheet.values.get(key, "") for key in ("cash", "expertise")}
        assert list(game.rule_warnings(person, Catalogue())) == []
    words |= {row["name"] for row in sheet.front.get("skills", ()) if isinstance(row, dict)}
    reference = game.reference(Catalogue().eras[era])
    for key in ("goods", "weapons", "money"):
        rows = reference.get(key, ())
        words |= {str(row.get(part, "")) for row in rows for part in ("name", "cost", "cash")}
    assert [word for word in words if re.search(f"(?i){OUT_OF_PLACE[era]}", word)] == []


@pytest.mark.parametrize("system", ["coc7", "coc-classic", "savage"])
@pytest.mark.parametrize("era", ERAS)
def test_an_era_has_ten_weapons(system, era):
    assert len(game_named(system).listings(era, Catalogue())["weapons"]) >= 10


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_occupation_has_a_trade_and_its_ages(system):
    game = game_named(system)
    assert {job.trade for job in game.occupations.values()} <= set(TRADES)
    grown = [p for p in people(system, "1920s") if p.occupation in ("Doctor", "Professor")]
    assert min(person.age for person in grown) >= 30


@pytest.mark.parametrize("system", ["hack", "dark", "savage"])
def test_titles_agree_with_pronouns(system):
    def marks(person):
        return FOR_MEN.intersection((person.occupation, *getattr(person, "gear", ())))

    everyone = [person for era in ERAS for person in people(system, era)]
    assert {person.pronouns for person in everyone if marks(person)} == {"he/him"}
    assert {p.pronouns for p in everyone if p.occupation.endswith("woman")} == {"she/her"}
    for person in people(system, "1920s", blank_names=True):
        assert (marks(person), person.pronouns) == (set(), None)
        assert not person.occupation.endswith("woman")


def test_a_written_title_stays_and_a_rolled_name_follows_it(tmp_path):
    rolled = roll_party(4, occupation="clergyman", seed="s").investigators
    assert {(p.occupation, p.pronouns) for p in rolled} == {("Clergyman", "he/him")}
    entries = "[{name: Ada, pronouns: she/her, occupation: Clergyman}, {occupation: sportswoman}]"
    ada, other = load(tmp_path, f"investigators: {entries}").investigators
    assert (ada.occupation, ada.class_) == ("Clergyman", "Philanthropist")
    assert (other.pronouns, other.class_) == ("she/her", "Bruiser")


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(("title", "sex"), [("Clergyman", "he"), ("Governess", "she")])
def test_a_rolled_name_suits_any_written_title(system, title, sex):
    party = roll_party(4, system=system, occupation=title, seed="s", report=Report())
    assert {person.sex for person in party.investigators} == {sex}


@pytest.mark.parametrize("pronouns", ["she/her", "She, her", "she or they"])
def test_a_rolled_name_follows_pronouns_however_they_are_parted(tmp_path, pronouns):
    entries = ", ".join([f"{{pronouns: '{pronouns}'}}"] * 6)
    names = {name for each in Catalogue().names("1920s").values() for name in each["she"]}
    party = load(tmp_path, f"investigators: [{entries}]")
    assert {person.name.split()[0] for person in party.investigators} <= names


def test_written_pronouns_settle_a_rolled_title(tmp_path):
    entries = ", ".join(["{pronouns: She/They, class: Adventurer}"] * 6)
    titles = {p.occupation for p in load(tmp_path, f"investigators: [{entries}]").investigators}
    assert "Tradeswoman" in titles


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("£12", "£12"),
        ("£1,200", "£1,200"),
        ("12 pounds", "£12"),
        ("£3.50", "£3 10s"),
        ("12s 6d", "12s 6d"),
        ("12s. 6d.", "12s 6d"),
        ("12s6d", "12s 6d"),
        ("7d", "7d"),
        ("30 shillings", "£1 10s"),
        ("£3 12s 4d", "£3 12s 4d"),
        ("£3/12/4", "£3 12s 4d"),
        ("10/6", "10s 6d"),
        ("5/-", "5s"),
        ("2 guineas", "£2 2s"),
    ],
)
def test_old_money_is_read_as_it_is_typed(typed, printed):
    amount, currency = read_money(typed)
    assert money_text(amount, currency, 1895) == printed


@pytest.mark.parametrize("suffix", ["yaml", "csv", "xlsx", "json"])
def test_pence_are_saved_exactly(tmp_path, suffix):
    entries = ", ".join(f"{{cash: £1 {pence}d}}" for pence in range(1, 12))
    party = load(tmp_path, f"era: gaslight\ninvestigators: [{entries}]")
    save_party(party, tmp_path / f"out.{suffix}")
    again = load_party(tmp_path / f"out.{suffix}", report=Report()).investigators
    assert [p.money(p.cash) for p in again] == [f"£1 {pence}d" for pence in range(1, 12)]


@pytest.mark.parametrize(
    ("header", "entry", "printed"),
    [
        ("era: 1890s", "", ("£4", "£100")),
        ("era: 1890s\ncurrency: dollars", "", ("$20", "$500")),
        ("era: 1930s\ncurrency: £", "", ("£8", "£200")),
        ("era: modern\ncurrency: GBP", "cash: 3.5", ("£3.50", "£16,000")),
        ("currency: francs", "", ("40 francs", "1,000 francs")),
        ("", "cash: 12s 6d", ("12s 6d", "£200")),
    ],
)
def test_currency_is_handed_down_or_taken_from_a_sum(tmp_path, header, entry, printed):
    person = f"{{skills: {{Credit Rating: 20}}, {entry}}}"
    (person,) = load(tmp_path, f"system: coc7\n{header}\ninvestigators: [{person}]").investigators
    values = game_named("coc7").sheet(person).values
    assert (values["cash"], values["assets"]) == printed


def test_two_currencies_are_refused(tmp_path):
    with pytest.raises(SheetforgeError, match=r"has assets in \$, but the currency is £"):
        load(tmp_path, "system: coc7\ninvestigators: [{cash: £3, assets: $400}]")


@pytest.mark.parametrize("suffix", ["yaml", "csv", "pdf"])
def test_a_stored_file_with_every_new_key_opens_whole(tmp_path, suffix):
    report, path = Report(), tmp_path / f"again.{suffix}"
    party = load_party(STORED, report=report)
    if suffix == "pdf":
        render_party(party, fillable=True, parts=["sheets", "backs"]).save(path)
    else:
        save_party(party, path)
    party = load_party(path, report=report)
    ada, bo, cy = party.investigators
    assert (report.warnings, party.scores) == ([], "rolled")
    assert (ada.money(ada.cash), ada.skills["Science (Geology)"] >= 60) == ("£3 12s 4d", True)
    assert ada.spells == ["Elder Sign: 10 POW, an hour", "Dominate"]
    assert ada.talents == ["Keen Vision", "Nimble"]
    assert (bo.era, bo.currency, bo.good_at) == ("modern", "€", {"Shooting": "d8"})
    assert (cy.class_, cy.money(1)) == ("Bruiser", "£1")
