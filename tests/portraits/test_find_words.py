import re
from pathlib import Path

import pytest

from sheetforge.catalogue.stories import LOOKS
from sheetforge.core.resources import read_table
from sheetforge.portraits import looks

PATTERNS = [
    pattern
    for cues in read_table(Path(looks.__file__).with_name("looks.yaml"))["cues"].values()
    for pattern in cues
]


def test_passing_over_patterns_misses_nothing_in_any_built_in_look():
    texts = [row["text"].lower().replace("-", " ") for rows in LOOKS.values() for row in rows]
    found = {(p, text) for p in PATTERNS for text in texts if looks.find_words(p, text)}
    assert found == {(p, t) for p in PATTERNS for t in texts if re.search(rf"\b(?:{p})\b", t)}
    assert len(found) > 10


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        ("mo?ustache", "a mustache"),
        ("wool(?:l?en|l?y)? (?:cap|hat)|beanie", "a wooly hat"),
        ("(?:a|b)|never", "b"),
        ("(?:a (?:big )?)?hat", "hat"),
        (r"gr[ae]y \w{1,3}x*", "grey ant"),
        ("a.c|ab{0,2}d", "ad"),
    ],
)
def test_letters_that_a_pattern_may_lack_are_not_demanded(pattern, text):
    assert looks.find_words(pattern, text)
