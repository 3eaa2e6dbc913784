import base64
import json
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from sheetforge import File, Job, Report, SheetforgeError, export_party, load_party, roll_party
from sheetforge.games import game_named

EXPORT = Path(__file__).parent / "files" / "export.json"
STORY_KEYS = {
    *("description", "traits", "ideology", "injurues", "people", "phobias", "locations"),
    *("tomes", "possessions", "encounters"),
}
OLD_ACTOR = """
name: Odile Ferrand
type: character
data:
  archetype: Savant (Bagou)
  hp: {value: 3, min: 0, max: 7}
  biography: "<p>Caf&eacute;&nbsp;owner.</p><p>Level: high</p>"
  equipment: <ul><li>Rope</li><li>Chalk</li></ul>
  saves: {str: {value: 9}, dex: {value: lots}, int: {value: 15, advantage: true}}
  attributes:
    smokes: {value: '0', max: d12}
    hitDice: {value: d8, max: d6}
    wealthDice: {value: d6, max: d6}
items:
  - {name: Night Owl, type: ability, data: {description: <p>Needs no sleep.</p>}}
  - {name: Flare gun, type: weapon, data: {dice: d4, description: <p>Bright</p>}}
"""


def exported(party):
    files = export_party(party, "foundry", "out", job=Job(report=Report())).files
    return [files[path] for path in files if path.suffix == ".json"]


def read(content, name="actor.json"):
    return load_party(File(name, content), report=Report())


def numbers(person):
    values = game_named(person.system).sheet(person).values
    # A weapon's damage comes back with +DB in place of the bonus, and is compared apart.
    weapons = [{**row, "damage": ""} for row in values.pop("weapons")]
    words = ("background.", "particulars", "spells", "best", "specialties")
    kept = {key: value for key, value in values.items() if not key.startswith(words)}
    return kept, weapons, sorted(map(str, values["specialties"]))


@pytest.mark.parametrize("system", ["hack", "coc7"])
def test_a_file_holds_its_owners_secret_and_nothing_else_private(system):
    party = roll_party(3, system=system, seed="online")
    party.keeper_notes = "KEEPERS"
    for number, person in enumerate(party.investigators):
        person.secret, person.keeper_notes = f"SECRET{number} <i>", "KEEPERS"
        person.scenario_role = "KEEPERS"
    files = exported(party)
    assert len(files) == 3
    for number, content in enumerate(files):
        assert f"SECRET{number} &lt;i&gt;".encode() in content
        assert content.count(b"SECRET") == 1
        assert b"KEEPERS" not in content


@pytest.mark.parametrize("era", ["1890s", "1920s", "1990s", "modern"])
def test_a_rolled_seventh_edition_party_reads_back_with_the_same_numbers(era):
    party = roll_party(4, system="coc7", era=era, seed=era)
    party.investigators[0].look = "Tall & <grey>"
    files = exported(party)
    for person, content in zip(party.investigators, files, strict=True):
        (again,) = read(content).investigators
        assert (again.name, again.era) == (person.name, era)
        assert again.look.startswith(person.look)
        assert numbers(again) == numbers(person)


def test_the_export_has_what_foundrys_importer_reads():
    party = roll_party(1, system="coc7", seed="online")
    export = json.loads(exported(party)[0])["Investigator"]
    assert export["Backstory"].keys() == STORY_KEYS
    skills = {(row["name"], row.get("subskill")) for row in export["Skills"]["Skill"]}
    assert {("Swim", None), ("Fighting", "Brawl"), ("Language (Own)", "Own")} <= skills
    fists = export["Weapons"]["weapon"][-1]
    assert (fists["skillname"], fists["damage"]) == ("Brawl", "1D3+DB")
    portrait = base64.b64decode(export["PersonalDetails"]["Portrait"], validate=True)
    assert Image.open(BytesIO(portrait)).format == "PNG"


def test_a_dholes_house_export_goes_through_and_out_again():
    party = read(EXPORT.read_bytes())
    (person,), (again,) = party.investigators, read(exported(party)[0]).investigators
    assert numbers(again) == numbers(person)
    assert (again.skills, again.current) == (person.skills, person.current)
    assert [each.damage for each in again.weapons] == [each.damage for each in person.weapons]


def test_hack_actors_read_back_as_the_same_party():
    party = roll_party(8, system="hack", level=3, house_rules=["shock"], seed="online")
    first = party.investigators[0]
    state = {"hp": 0, "smokes": "spent", "sanity": "d4"}
    first.current = type(first).model_validate({"current": state}).current
    again = read(b"[" + b",".join(exported(party)) + b"]")
    lost = {"id", "as_written", "likeness", "hook", "thread", "ties"}
    for person, other in zip(party.investigators, again.investigators, strict=True):
        kept, found = (
            {key: value for key, value in each.model_dump(exclude=lost).items() if value}
            for each in (person, other)
        )
        assert found == kept
        assert len(other.ties) == len(person.ties)
    assert again.premise == party.premise


def test_a_hack_actor_with_points_in_whole_numbers_and_types_in_capitals_reads_the_same():
    (content,) = exported(roll_party(1, system="hack", seed="online"))
    retyped = json.loads(content, parse_int=float)
    for document in (retyped, *retyped["items"]):
        document["type"] = document["type"].upper()
    assert read(json.dumps(retyped).encode()).investigators == read(content).investigators


def test_an_older_actor_in_yaml_loses_nothing():
    (person,) = read(OLD_ACTOR.encode(), "odile.yml").investigators
    assert (person.class_, person.saves) == ("Scholar", {"STR": 9, "INT": 15})
    assert (person.hp, person.current.hp, person.smokes, person.current.smokes) == (7, 3, 12, 0)
    assert (person.backstory, person.gear) == ("Café owner.", ["Rope", "Chalk"])
    assert [(each.name, each.ammo, each.notes) for each in person.weapons] == [
        ("Flare gun", 4, "Bright")
    ]
    assert person.notes.splitlines() == [
        *("Level: high", "DEX: lots", "Advantage on INT Saves", "Hit Die: d8"),
        "Night Owl: Needs no sleep.",
    ]


def test_an_opponent_is_no_investigator():
    with pytest.raises(SheetforgeError, match="Foundry actors"):
        read(b'{"type": "opponent", "system": {"saves": {}, "attributes": {}}}')


def test_other_games_get_pictures_and_a_line(cli):
    Image.new("RGB", (60, 90), "red").save("ada.png")
    Path("party.yaml").write_text(
        "system: dark\ninvestigators: [{name: Ada, portrait: ada.png}, Bo]"
    )
    said = cli("render", "party.yaml", "--export", "foundry", "--out", "out").err
    assert said.count("portraits and tokens only") == 1
    assert {path.name for path in Path("out").iterdir()} == {
        f"{name}.{kind}.png" for name in ("ada", "bo") for kind in ("portrait", "token")
    }
    with Image.open("out/ada.token.png") as token:
        red, green, _, alpha = token.getpixel((256, 256))
        assert (red > 240, green < 15, alpha, token.getpixel((9, 9))[3]) == (True, True, 255, 0)
    cli("render", "party.yaml", "--only", "Bo", "--export", "foundry", "--out", "one")
    assert {path.name for path in Path("one").iterdir()} == {"bo.portrait.png", "bo.token.png"}
    assert "--out foundry" in cli("party", "--export", "foundry", status=2).err


def armed(weapons):
    text = f"system: coc7\ninvestigators: [{{name: Ada, occupation: Nurse, weapons: {weapons}}}]"
    party, report = read(text.encode(), "party.yaml"), Report()
    files = export_party(party, "foundry", "out", job=Job(report=report)).files
    content = files[Path("out/ada.json")]
    return party.investigators[0], content, json.loads(content)["Investigator"], report.notes


@pytest.mark.parametrize(
    ("damage", "formula", "is_named"),
    [
        ("4D6/2D6/1D6", "4D6", True),
        ("2d6+2 / 1d6+1", "2d6+2", True),
        ("1D3+DB/2", "1D3", True),
        ("1D8 + 1/2 DB", "1D8", True),
        ("1D6+½DB", "1D6", True),
        ("1D6 + burn", "1D6", True),
        ("1D8 + 1 + DB", "1D8+1+DB", False),
        ("1D10+1D4−1", "1D10+1D4-1", False),
    ],
)
def test_damage_is_exported_as_a_formula_that_can_be_rolled(damage, formula, is_named):
    _, content, export, notes = armed(f"[{{name: Thing, skill: Brawl, damage: {damage}}}]")
    assert export["Weapons"]["weapon"][0]["damage"] == formula
    assert any(damage in note for note in notes) == is_named
    assert read(content).investigators[0].weapons[0].damage == damage


def test_guns_take_the_compendiums_names_and_bring_their_skills():
    names = ["12-gauge Double Barrel", ".32 Revolver", "Thompson", ".38 Revolver"]
    _, content, export, notes = armed(names)
    assert [(row["name"], row["damage"]) for row in export["Weapons"]["weapon"][:2]] == [
        ("12-gauge Shotgun (2B)", "4D6"),
        (".32 or 7.65mm Revolver", "1D8"),
    ]
    skills = {row.get("subskill"): row["value"] for row in export["Skills"]["Skill"]}
    assert skills["Submachine Gun"] == "15"
    assert notes == ["In Foundry, set by hand the range (15 yd) of .38 Revolver."]
    assert [each.name for each in read(content).investigators[0].weapons[:4]] == names


def test_occupation_skills_are_marked_and_each_line_of_the_story_is_a_paragraph():
    party = roll_party(12, system="coc7", seed="marks")
    party.investigators[0].cues = ["Hums", "Counts <stairs>"]
    files = exported(party)
    story = json.loads(files[0])["Investigator"]["Backstory"]
    assert story["traits"] == "<p>Hums</p><p>Counts &lt;stairs&gt;</p>"
    for person, content in zip(party.investigators, files, strict=True):
        rows = json.loads(content)["Investigator"]["Skills"]["Skill"]
        assert sum(row.get("occupation") == "true" for row in rows) == 9
        assert set(read(content).investigators[0].occupation_skills) == set(
            person.occupation_skills
        )


def test_an_older_export_keeps_its_lines():
    story = {"traits": "Hums &amp; taps\nWhistles"}
    export = {"Header": {"Creator": "sheetforge"}, "Skills": None, "Backstory": story}
    (person,) = read(json.dumps({"Investigator": export}).encode()).investigators
    assert person.background["traits"] == "Hums & taps\nWhistles"
