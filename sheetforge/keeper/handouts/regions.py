"""Works out the country of a handout, for its prices, its spelling and its filler news."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from sheetforge.catalogue.tables import table_beside
from sheetforge.core.fields import slug
from sheetforge.core.resources import read_table
from sheetforge.core.seeds import stream
from sheetforge.keeper.handouts.model import Handout, Handouts, in_era

_REGIONS = table_beside(__file__, "regions")
_NEWS = Path(__file__).with_name("news.yaml")
_ELSEWHERE = "elsewhere"
_STORIES_USED = 3


def region_of(handouts: Handouts, handout: Handout) -> str:
    """The country of a handout, by its own place, the file's place, and then the currency.

    With none of these it is where the era's sheets are, which count in pounds only in the 1890s.
    """
    # A telegram's `place` is where it was sent from, but its form is of the office that delivers.
    place = None if handout.kind == "telegram" else handout.place
    for words in place, handout.newspaper, handout.letterhead, handouts.place:
        if region := _named_in(words or ""):
            return region
    if handouts.currency:
        regions = _REGIONS.items()
        return next((name for name, r in regions if r["currency"] == handouts.currency), _ELSEWHERE)
    if place or handouts.place:
        return _ELSEWHERE
    return "uk" if handouts.era_of(handout) == "1890s" else "us"


def local_words(region: str, era: str) -> dict[str, Any]:
    facts = {key: value for key, value in _REGIONS[region].items() if key != "words"}
    return {"region": region} | {key: in_era(value, era) for key, value in facts.items()}


def news_of(region: str, era: str) -> dict[str, str]:
    """Stories by headline: the region's own if the era has any, or else those of no country."""
    sets = [each for each in read_table(_NEWS) if era in each["eras"]]
    by_region = {each["region"]: each["stories"] for each in sets}
    return dict(by_region.get(region) or by_region[_ELSEWHERE])


def filler_news(handouts: Handouts, index: int) -> list[list[str]]:
    """Headlines and stories, starting where the clipping before this one left off."""
    handout = handouts.handouts[index]
    stories = list(news_of(region_of(handouts, handout), handouts.era_of(handout)).items())
    stream(handouts.title, "news").shuffle(stories)
    earlier = sum(each.kind == "clipping" for each in handouts.handouts[:index])
    start = earlier * _STORIES_USED % len(stories)
    return [list(story) for story in stories[start:] + stories[:start]]


def _named_in(text: str) -> str | None:
    # U.S.A. is one word.
    words = slug(re.sub(r"\b(\w)\.(?=\w\b)", r"\1", text))
    found: Iterable[tuple[int, int, str]] = (
        (match.end(), len(match[0]), region)
        for region, pattern in _patterns().items()
        for match in pattern.finditer(words)
    )
    return max(found, default=(0, 0, None))[-1]


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    return {
        name: re.compile(rf"\b(?:{'|'.join(map(slug, region['words']))})\b")
        for name, region in _REGIONS.items()
    }
