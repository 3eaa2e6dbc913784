"""The Fractal, a 1990s setting for the classic percentile game. It has no investigators."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sheetforge.core.resources import read_table

RULES: Mapping[str, Any] = read_table(Path(__file__).with_name("rules.yaml"))
