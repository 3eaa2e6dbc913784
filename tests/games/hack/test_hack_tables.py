"""The tables, against figures copied separately from the rule book."""

import pytest

from sheetforge import roll_party
from sheetforge.games.hack.attacks import attack_rows
from sheetforge.games.hack.model import HackInvestigator
from sheetforge.games.hack.sheet import sheet
from sheetforge.games.hack.tables import CLASSES, GUNS, OCCUPATIONS, SPELLS

# Occupation, weapon, one possession, and cash at CHA 13.
STARTING_GEAR = {
    "Scholar": [
        ("Astronomer", None, "Star Map", 13),
        ("Professor", None, "Chalk", 13),
        ("Medium", None, "Tarot Deck", 13),
        ("Librarian", "Knitting Needles", "Date Stamp", 6.5),
        ("Solicitor", None, "Pince-nez", 39),
        ("Linguist", None, "Phrasebook", 13),
    ],
    "Philanthropist": [
        ("Alienist", None, "Trepanning Tool", 13),
        ("Nurse", "Scissors", "Bandages", 6.5),
        ("Teacher", "Cane", "Metal Rule", 13),
        ("Clergyman", "The Bible", "Hip Flask", 13),
        ("Occultist", "Silver Knife", "Top Hat", 13),
        ("Doctor", None, "Car Keys", 39),
    ],
    "Adventurer": [
        ("Sleuth", "Walking Stick", "Magnifying Glass", 13),
        ("Aristocrat", "Sword Cane", "Signet Ring", 65),
        ("Archaeologist", "Trowel", "Mystic Medallion", 13),
        ("Dilettante", None, "Kodak Brownie", 39),
        ("Engineer", "Yard Stick", "Plumb Bob", 39),
        ("Tradesman", "Hammer", "Lunchbox", 13),
    ],
    "Ruffian": [
        ("Charlatan", None, "Fake ID", 13),
        ("Vagrant", "Knife", "Distinctive Smell", 2),
        ("Burglar", "Gravel-filled Sock", "Lock Picks", 6.5),
        ("Bondsman", "Cosh", "Jemmy", 13),
        ("Smuggler", "Revolver", "Radio", 13),
        ("Gravedigger", "Shovel", "Lantern", 3.25),
    ],
    "Bruiser": [
        ("Soldier", "Revolver", "Whistle", 13),
        ("Bodyguard", "Baton", "Sunglasses", 26),
        ("Sportsman", "Revolver", "Liniment", 13),
        ("Circus Performer", "Weights", "Show Flyers", 6.5),
        ("Private Eye", "Revolver", "Trilby", 13),
        ("Scout Leader", "Pocket Knife", "Woggle", 13),
    ],
}


@pytest.mark.parametrize("class_name", STARTING_GEAR)
def test_starting_gear(class_name):
    column = [job for job in OCCUPATIONS.values() if job.niche == class_name]
    for job, (name, weapon, item, cash) in zip(column, STARTING_GEAR[class_name], strict=True):
        assert (job.name, next(iter(job.weapons), None)) == (name, weapon)
        assert len(job.gear) == 3
        assert item in job.gear
        assert job.starting_cash(13) == cash


@pytest.mark.parametrize(
    ("name", "hit_die", "sanity", "resources", "damage", "favours", "features"),
    [
        ("Bruiser", 10, 8, [[4, 4]], ["1d8", "1d6"], {"STR", "DEX"}, 3),
        ("Ruffian", 6, 8, [[6, 10]], ["1d6", "1d4"], {"DEX", "WIS"}, 2),
        ("Adventurer", 8, 8, [[8, 6]], ["1d6", "1d4"], {"CON", "INT"}, 2),
        ("Philanthropist", 8, 10, [[6, 10]], ["1d6", "1"], {"CHA", "WIS"}, 2),
        ("Scholar", 4, 8, [[8, 12], [10, 10], [12, 8]], ["1d4", "1"], {"INT", "WIS"}, 2),
    ],
)
def test_classes(name, hit_die, sanity, resources, damage, favours, features):
    role = CLASSES[name]
    assert (role.hit_die, role.sanity, role.resources) == (hit_die, sanity, resources)
    assert (role.damage, set(role.favours), len(role.features)) == (damage, favours, features)


def test_guns_and_spells():
    figures = {name: (gun.cost, gun.ammo, gun.range) for name, gun in GUNS.items()}
    assert figures == {
        "Revolver": (15, 6, "Nearby"),
        "Pistol": (30, 8, "Nearby"),
        "Rifle": (50, 8, "Far Away"),
        "Shotgun": (75, 6, "Nearby"),
    }
    levels = [spell.level for spell in SPELLS.values()]
    assert [levels.count(level) for level in range(1, 8)] == [4, 4, 4, 3, 3, 3, 3]


@pytest.mark.parametrize(
    ("class_name", "level", "weapon", "save", "damage", "notes"),
    [
        ("Scholar", 1, "Knitting Needles", "STR", "1d4", "Disadvantage"),
        ("Scholar", 1, None, "STR", "1", "Disadvantage"),
        ("Ruffian", 1, None, "STR", "1d4", "Disadvantage"),
        ("Ruffian", 1, "revolver", "DEX", "1d6", ""),
        ("Ruffian", 1, ".38 Revolver", "DEX", "1d6", ""),
        ("Bruiser", 1, "Sawed-off shotgun", "DEX", "1d8+2", "roll +2"),
        ("Bruiser", 1, "Rifle Butt", "STR", "1d8", ""),
        ("Ruffian", 1, "Rifle", "DEX", "1d6", "Disadvantage; Distant on a tripod"),
        ("Philanthropist", 1, None, "STR", "1", ""),
        ("Philanthropist", 1, "Pistol", "DEX", "1d6", "Disadvantage"),
        ("Adventurer", 1, "Shotgun", "DEX", "1d6+2", "Disadvantage; roll +2"),
        ("Bruiser", 1, "Shotgun", "DEX", "1d8+2", "roll +2"),
        ("Bruiser", 4, None, "STR", "1d6", "4 attacks"),
    ],
)
def test_attacks(class_name, level, weapon, save, damage, notes):
    person = HackInvestigator(**{"class": class_name, "level": level, "weapons": [weapon]})
    row = attack_rows(person)[0]
    assert (row["save"], row["damage"], row["notes"]) == (save, damage, notes)


def test_a_ruffians_ambush_follows_the_level():
    row = attack_rows(HackInvestigator(**{"class": "Ruffian", "level": 7}))[-1]
    assert (row["damage"], row["notes"]) == ("2d6+7", "Advantage; unarmed 2d4+7")


@pytest.mark.parametrize(
    ("occupation", "rows", "column", "dice"),
    [
        ("Soldier", "attacks", "ammo", ["d6", "d4"]),
        ("Dilettante", "gear", "usage", ["d6", "d4"]),
        ("Burglar", "gear", "usage", ["d8", "d6", "d4"]),
        ("Smuggler", "gear", "usage", ["d8", "d6", "d4"]),
    ],
)
def test_usage_dice_of_starting_gear(occupation, rows, column, dice):
    (person,) = roll_party(1, seed="kit", occupation=occupation).investigators
    assert [cell.label for row in sheet(person).values[rows] for cell in row[column].cells] == dice


@pytest.mark.parametrize(("gear", "free"), [([], "9"), (["Hunter's Bag"], "11")])
def test_carrying(gear, free):
    values = sheet(HackInvestigator(saves={"STR": 9}, gear=gear)).values
    assert (values["carry"], values["carry_most"]) == (free, "18")
