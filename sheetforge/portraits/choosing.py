"""Fills in what a likeness leaves open, from who the person is and who shares their table.

No name comes in here: features never follow one.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from sheetforge.core.fields import choose_or_refuse
from sheetforge.core.resources import read_table
from sheetforge.portraits.likeness import WORDS, Likeness, read_likeness
from sheetforge.portraits.looks import allowed_by, find_words
from sheetforge.portraits.parts import shapes

T = TypeVar("T")
Odds = dict[str, float]

MEANS = ("poor", "average", "rich")

_PROFILES = {"he": "masculine", "she": "feminine"}
_AGES_FROM = {"old": 62, "middle-aged": 44, "adult": 28, "young": 15, "child": 0}
# How much less likely a word is for each person at the table who already has it.
_REPEATS = {"hair": 0.03, "headwear": 0.03, "whiskers": 0.2, "spectacles": 0.3, "jewelry": 0.3}
_OTHER_REPEATS = 0.4
# Low enough to lose to anything that suits, yet there when nothing else is left.
_LAST_RESORT = 1e-9
_OUT_OF_PERIOD = 1e-30
# Hair that a look or a Keeper names is worth seeing.
_HAT_OVER_NAMED_HAIR = 1e-3


def choose_likeness(
    rng: Random,
    *,
    era: str = "1920s",
    occupation: str | None = None,
    pronouns: str | None = None,
    age: int | None = None,
    builds: Sequence[str] = WORDS["build"],
    means: str = "average",
    look: str | None = None,
    given: Likeness | None = None,
    table: Iterable[Likeness] = (),
) -> Likeness:
    """A whole likeness. `given` words are kept, then `look` is obeyed, then the rest is rolled.

    `age` is in years, `builds` are a likeness's words and `means` is one of MEANS. Nobody in
    `table` gets a double in both hair and headwear, unless those words or that look force it.
    """
    wardrobe = _wardrobe()
    era = choose_or_refuse(era, wardrobe["eras"], "an era")
    means = choose_or_refuse(means, MEANS, "a level of means")
    others = list(map(_words_of, table))
    facts = Likeness(profile=_profile(pronouns), age=time_of_life(age))
    allowed = {"build": tuple(builds)}
    allowed |= {trait: (word,) for trait, word in facts.words().items()}
    if ((given and given.age) or facts.age) == "child":
        allowed |= _childs_dress(facts.profile)
    allowed |= allowed_by(look)
    allowed |= {trait: (word,) for trait, word in (given or Likeness()).words().items()}

    def odds_for(trait: str, usual: Odds) -> Odds:
        odds = _among(usual, allowed[trait]) if trait in allowed else dict(usual)
        worn = [other.get(trait) for other in others]
        for word in set(worn):
            if word in odds and word != "none":
                odds[word] *= _REPEATS.get(trait, _OTHER_REPEATS) ** min(worn.count(word), 9)
        return odds

    words = {
        trait: _draw(rng, odds_for(trait, wardrobe["figure"].get(trait, dict.fromkeys(known, 1))))
        for trait, known in WORDS.items()
        if trait not in wardrobe["dress"]
    }
    cut = words["profile"]
    if cut not in _PROFILES.values():
        cut = rng.choice(list(_PROFILES.values()))
    usual = _dress(
        era, cut, (words["profile"], words["age"], means), _rule_for(era, cut, occupation or "")
    )
    odds = {trait: odds_for(trait, usual[trait]) for trait in wardrobe["dress"]}
    if "hair" in allowed and "none" in odds["headwear"]:
        odds["headwear"]["none"] /= _HAT_OVER_NAMED_HAIR
    words["hair"], words["headwear"] = _draw(rng, _heads(odds, others, wardrobe))
    for trait in wardrobe["dress"]:
        if trait not in words:
            chosen = list(words.values())
            suits = {w: n * _fit(wardrobe, w, chosen) for w, n in odds[trait].items()}
            words[trait] = _draw(rng, suits)
    return Likeness(**words)


def is_double(one: Likeness, other: Likeness) -> bool:
    """Whether two would be taken for each other across a room."""
    hides_hair = one.headwear in _wardrobe()["hides hair"]
    return one.headwear == other.headwear and (hides_hair or one.hair == other.hair)


@lru_cache(1024)
def as_drawn(written: str | None, pronouns: str | None, age: int | None) -> str:
    """A likeness that nothing has filled in still takes its person's pronouns and age."""
    words = read_likeness(written).words()
    facts = {"profile": _profile(pronouns), "age": time_of_life(age)}
    return str(Likeness(**(facts | words))) if words else ""


_words_of = lru_cache(64)(Likeness.words)


@cache
def _wardrobe() -> Any:
    return read_table(Path(__file__).with_name("wardrobe.yaml"))


def _childs_dress(profile: str | None) -> dict[str, tuple[str, ...]]:
    """The words that suit a child, of which the era's odds choose one."""
    worn = shapes("figure")["child's dress"]
    own = {
        trait: (*worn["anyone"].get(trait, ()), *words) for trait, words in worn[profile].items()
    }
    return {trait: tuple(words) for trait, words in worn["anyone"].items()} | own


def _profile(pronouns: str | None) -> str:
    first = re.search(r"\w+", (pronouns or "").casefold())
    return _PROFILES.get(first[0], "androgynous") if first else "androgynous"


def time_of_life(age: int | None) -> str | None:
    return next((word for word, start in _AGES_FROM.items() if age and age >= start), None)


def _among(usual: Odds, words: Iterable[str]) -> Odds:
    return {word: usual.get(word) or _OUT_OF_PERIOD for word in words}


@lru_cache(1024)
def _rule_for(era: str, cut: str, work: str) -> int | None:
    """The number of the first of the wardrobe's rules that dresses this work."""
    for number, rule in enumerate(_wardrobe()["occupations"]):
        applies = era in rule.get("eras", [era]) and rule.get("cut", cut) == cut
        if applies and find_words(rule["for"], work.lower()):
            return number
    return None


@lru_cache(1024)
def _dress(era: str, cut: str, leanings: tuple[str, ...], work: int | None) -> dict[str, Odds]:
    """The odds of each word for such a person, before the table is considered. They are shared."""
    wardrobe = _wardrobe()
    dress = {trait: dict(wardrobe["eras"][era][cut][trait]) for trait in wardrobe["dress"]}
    for leaning in leanings:
        factors = wardrobe["leanings"].get(leaning, {})
        for odds in dress.values():
            odds.update({word: odds[word] * factors[word] for word in odds if word in factors})
    rule = {} if work is None else wardrobe["occupations"][work]
    for trait in dress.keys() & rule.keys():
        rest = max(1 - sum(rule[trait].values()), _LAST_RESORT) / sum(dress[trait].values())
        dress[trait] = {word: n * rest for word, n in dress[trait].items()} | rule[trait]
    return dress


def _heads(
    odds: Mapping[str, Odds], others: list[dict[str, str]], wardrobe: Any
) -> dict[tuple[str, str], float]:
    """The odds of each hair style with each headwear, without the pairs that are taken."""
    hiding = wardrobe["hides hair"]
    taken = {(other.get("hair"), other.get("headwear", "none")) for other in others}
    taken_hats = {hat for _, hat in taken if hat in hiding}
    pairs = {
        (hair, hat): hair_odds * hat_odds * _fit_under(hair, hat)
        for hair, hair_odds in odds["hair"].items()
        if hair_odds
        for hat, hat_odds in odds["headwear"].items()
        if hat_odds
    }
    free = {pair: n for pair, n in pairs.items() if pair not in taken and pair[1] not in taken_hats}
    return free or pairs


@cache
def _fit_under(hair: str, headwear: str) -> float:
    return _fit(_wardrobe(), hair, [headwear])


def _fit(wardrobe: Any, word: str, chosen: list[str]) -> float:
    """1 if a word goes with those already chosen, and otherwise next to nothing."""
    needs, clashes = wardrobe["only with"].get(word), wardrobe["never with"].get(word, ())
    if not (needs or clashes):
        return 1
    lacks = needs and not any(other in needs for other in chosen)
    return _LAST_RESORT if lacks or any(other in clashes for other in chosen) else 1


def _draw(rng: Random, odds: Mapping[T, float]) -> T:
    return rng.choices(list(odds), list(odds.values()))[0]
