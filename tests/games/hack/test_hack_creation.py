from collections import Counter
from itertools import pairwise
from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetforge import File, load_party, roll_party
from sheetforge.catalogue import Catalogue
from sheetforge.games.hack import GAME
from sheetforge.games.hack.creation import roll_saves, swapped
from sheetforge.games.hack.levelling import gain_level
from sheetforge.games.hack.model import HackInvestigator
from sheetforge.games.hack.tables import CLASSES, OCCUPATIONS


class Loaded(Random):
    """Dice that fall as told."""

    def __init__(self, *faces):
        super().__init__(0)
        self.faces = list(faces)

    def randint(self, low, high):
        assert low <= self.faces[0] <= high
        return self.faces.pop(0)


def job_of(person):
    return Catalogue().occupation(OCCUPATIONS, person.occupation)


def test_only_the_save_after_a_fifteen_is_rolled_on_two_dice():
    rng = Loaded(5, 5, 5, 6, 6, 6, 6, 6, 1, 1, 4, 5, 5, 1, 1, 1)
    saves = roll_saves({}, rng)
    assert saves == {"STR": 15, "DEX": 14, "CON": 18, "WIS": 4, "INT": 14, "CHA": 3}
    assert rng.faces == []


def test_saves_follow_their_dice_over_many_rolls():
    rng = Random(1)
    pairs = [pair for _ in range(5000) for pair in pairwise(roll_saves({}, rng).values())]
    assert {score for before, score in pairs if before >= 15} == set(range(4, 15))
    assert mean(score for before, score in pairs if before < 15) == pytest.approx(10.5, abs=0.1)


@given(st.integers(), st.sampled_from(list(CLASSES.values())))
def test_there_is_one_swap_at_most_and_it_never_hurts(seed, role):
    rolled = roll_saves({}, Random(seed))
    after = swapped(rolled, {}, role)
    assert sorted(after.values()) == sorted(rolled.values())
    assert sum(after[name] != rolled[name] for name in rolled) in (0, 2)
    best = max(score for name, score in rolled.items() if name not in role.work_needs)
    assert max(after[name] for name in role.favours) >= best


@pytest.mark.parametrize(("wisdom", "partner"), [(7, "DEX"), (8, "INT")])
def test_the_swap_leaves_no_poor_score_on_a_save_that_the_work_needs(wisdom, partner):
    rolled = {"STR": 9, "DEX": 12, "CON": 10, "WIS": wisdom, "INT": 16, "CHA": 13}
    after = swapped(rolled, {}, CLASSES["Philanthropist"])
    assert after == rolled | {"WIS": rolled[partner], partner: wisdom}


def test_learned_work_goes_to_those_with_the_wits_for_it():
    people = roll_party(200, seed="wits", table_size=5).investigators
    learned = [p for p in people if p.class_ in ("Scholar", "Philanthropist", "Adventurer")]
    assert min(person.saves["INT"] for person in learned) >= 8
    assert min(person.saves["INT"] for person in people) <= 5


@pytest.mark.parametrize(
    ("class_", "poor", "unsuited"),
    [("Bruiser", "INT", "Private Eye"), ("Ruffian", "CHA", "Charlatan")],
)
@pytest.mark.parametrize("score", [7, 8])
def test_an_occupation_is_not_rolled_for_someone_with_a_poor_score_in_what_it_needs(
    class_, poor, unsuited, score
):
    text = f"investigators: [{{class: {class_}, saves: {{{poor}: {score}}}}}]"
    parties = (load_party(File("p.yaml", text.encode()), seed=str(seed)) for seed in range(40))
    assert (unsuited in {party.investigators[0].occupation for party in parties}) == (score == 8)


def test_a_level_is_rolled_by_the_book():
    saves = {"STR": 10, "DEX": 10, "CON": 10, "WIS": 12, "INT": 16, "CHA": 10}
    written = {"class": "Scholar", "level": 2, "hp": 8, "flashlights": 12, "smokes": 8}
    person = HackInvestigator(**written, saves=saves)
    rng = Loaded(3, 11, 10, 1, 13, 2, 17, 20)
    gain_level(person, rng)
    assert person.saves == {"STR": 11, "DEX": 10, "CON": 10, "WIS": 13, "INT": 17, "CHA": 11}
    assert (person.level, person.hp, person.flashlights, person.smokes) == (3, 11, 12, 10)
    assert rng.faces == []


@pytest.mark.parametrize("level", range(1, 11))
def test_every_level_is_legal(level):
    for person in roll_party(60, seed="levels", level=level).investigators:
        role = CLASSES[person.class_]
        assert list(GAME.rule_warnings(person, Catalogue())) == []
        assert level + 4 <= person.hp <= level * role.hit_die + 4
        steps = (person.flashlights + person.smokes - sum(role.resources[0])) // 2
        boxes = sum((person.advantage or {}).values())
        assert steps + boxes == len(range(3, level + 1, 2))
        assert not boxes or person.flashlights == person.smokes == 12
        assert (person.sanity, person.spells) == (role.sanity, [])


def test_cash_comes_from_charisma_after_the_swap_at_level_one():
    first, tenth = (roll_party(30, seed="cash", level=n).investigators for n in (1, 10))
    for young, old in zip(first, tenth, strict=True):
        assert old.cash == young.cash
        assert young.cash == job_of(young).starting_cash(young.saves["CHA"])


def test_every_choice_in_the_tables_comes_up():
    people = roll_party(600, seed="choices").investigators
    scholars = {(p.flashlights, p.smokes) for p in people if p.class_ == "Scholar"}
    guards = {tuple(w.name for w in p.weapons) for p in people if p.occupation == "Bodyguard"}
    assert scholars == {(8, 12), (10, 10), (12, 8)}
    assert guards == {("Baton",), ("Knuckledusters",)}


@given(st.text(min_size=1, alphabet="abc123"), st.integers(1, 70), st.integers(1, 12))
def test_classes_and_occupations_are_spread_evenly(seed, count, table_size):
    party = roll_party(count, seed=seed, table_size=table_size)
    for people in (party.investigators, *party.tables().values()):
        classes = Counter(person.class_ for person in people)
        assert max(classes.values()) - min(classes[name] for name in CLASSES) <= 1
    jobs = Counter(job_of(person).name for person in party.investigators)
    assert len(jobs) == min(count, 30)
    assert all(job_of(p).niche == p.class_ for p in party.investigators)


def test_classes_go_to_those_whose_saves_suit_them(tmp_path):
    best = ["CHA WIS", "STR DEX", "INT WIS", "CON INT", "DEX WIS"]
    scores = [
        {name: 14 if name in pair else 8 for name in ("STR", "DEX", "CON", "WIS", "INT", "CHA")}
        for pair in best
    ]
    (tmp_path / "p.yaml").write_text(f"investigators: {[{'saves': each} for each in scores]}")
    people = load_party(tmp_path / "p.yaml").investigators
    wanted = ["Philanthropist", "Bruiser", "Scholar", "Adventurer", "Ruffian"]
    assert [person.class_ for person in people] == wanted
    assert [person.saves for person in people] == scores
