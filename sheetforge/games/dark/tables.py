"""The game's YAML tables, typed."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from sheetforge.core.resources import read_table


class Occupation(NamedTuple):
    name: str
    niche: str
    expertise: str


RULES: Mapping[str, Any] = read_table(Path(__file__).with_name("rules.yaml"))
INSIGHTS = range(RULES["insight"]["start"], RULES["insight"]["end"] + 1)
NICHES: Mapping[str, Mapping[str, str]] = read_table(Path(__file__).with_name("occupations.yaml"))
OCCUPATIONS = {
    name: Occupation(name, niche, expertise)
    for niche, column in NICHES.items()
    for name, expertise in column.items()
}
