from pathlib import Path
from random import Random

import pytest

from sheetforge import portraits
from sheetforge.core.resources import read_table
from sheetforge.portraits.choosing import choose_likeness
from sheetforge.portraits.likeness import WORDS, Likeness
from sheetforge.portraits.looks import agrees, allowed_by


@pytest.mark.parametrize(
    ("look", "words"),
    [
        ("Bald, with a waxed moustache.", {"hair": "bald", "whiskers": "handlebar"}),
        ("Round tortoiseshell spectacles give you an owlish look.", {"spectacles": "round"}),
        ("You wear a straw hat well past September.", {"headwear": "boater"}),
        ("She wears a Hijab and PINCE-NEZ.", {"headwear": "hijab", "spectacles": "pince-nez"}),
        ("Clean-shaven, with no glasses.", {"whiskers": "none"}),
        ("You are never seen without your top hat.", {"headwear": "top hat"}),
        ("A long beard, and no hat.", {"whiskers": "long beard"}),
        ("Lean and hollow-cheeked, you eat constantly.", {"build": "slight"}),
        ("Foam headphones hang around your neck.", {"jewelry": "headphones"}),
    ],
)
def test_a_portrait_has_what_the_look_names(look, words):
    for seed in range(10):
        likeness = choose_likeness(Random(seed), look=look, occupation="Nurse", pronouns="she")
        assert words.items() <= likeness.words().items()
        assert agrees(likeness, look)


@pytest.mark.parametrize("look", ["You never wear a hat.", "He doesn’t own a hat.", "No hat."])
def test_a_denied_feature_is_left_out(look):
    assert not agrees(Likeness(headwear="fedora"), look)
    assert agrees(Likeness(headwear="none"), look)


@pytest.mark.parametrize(
    "look",
    [
        "You speak so softly that people lean in.",
        "Your day planner is fat with notes, and you have a thin scar and a slight limp.",
        "That chair holds a capable man called Bob, with hooded eyes.",
        "You drink three glasses of milk and offer pearls of wisdom.",
    ],
)
def test_other_meanings_of_a_word_say_nothing(look):
    assert allowed_by(look) == {}


def test_every_cue_means_known_words():
    cues = read_table(Path(portraits.__file__).with_name("looks.yaml"))["cues"]
    for trait, patterns in cues.items():
        for meant in patterns.values():
            assert set(meant["not"] if isinstance(meant, dict) else meant) <= set(WORDS[trait])


def test_someone_trim_is_not_drawn_sturdy_whatever_they_trim():
    assert allowed_by("Trim, and quick on the stairs.")["build"] == ("slight", "average")
    assert "build" not in allowed_by("Trim your nails with a clasp knife.")
