"""What a written look says about a portrait, so that the two never disagree."""

import re
from functools import cache, lru_cache
from pathlib import Path

from sheetforge.core.resources import read_table
from sheetforge.portraits.likeness import WORDS, Likeness

# A denial just before a feature, in the same clause: "never wears a hat".
_DENIAL = re.compile(
    r"\b(?:no|not|never|nor|without|shaved off|\w+n't)"
    r"(?: (?:wears?|worn|needs?|owns?|grows?|ha[sd]|have|an?|any|your|his|her|their))* $"
)
_DOUBLE_DENIAL = re.compile(r"\b(?:never|not|seldom|rarely|\w+n't) (?:\w+ ){0,3}without\b")
# In a pattern: an escape, a class, a group with none inside, a repeated letter, or a wildcard.
_NOT_SURE = re.compile(r"\\.|\[[^]]*\]|\([^()]*\)|[^()|](?:[?*+]|\{[^}]*\})|[.^$]")
_DENIAL_REACH = 40
_SENTENCE = re.compile(r"(?<=\.) ")


def allowed_by(look: str | None) -> dict[str, tuple[str, ...]]:
    """For each trait that the look speaks of, the words that would agree with it."""
    return dict(_allowed_by(look))


@lru_cache(1024)
def _allowed_by(look: str | None) -> dict[str, tuple[str, ...]]:
    text = " ".join((look or "").casefold().replace("’", "'").replace("-", " ").split())
    text = _DOUBLE_DENIAL.sub("with", text)
    # Where a cue stands in several sentences, the first one counts.
    found = {cue: denied for part in _SENTENCE.split(text)[::-1] for cue, denied in _cues_in(part)}
    allowed: dict[str, tuple[str, ...]] = {}
    for cue in sorted(found):
        trait, _, words = _cues()[cue]
        so_far = allowed.get(trait, WORDS[trait])
        if narrowed := tuple(word for word in so_far if (word in words) != found[cue]):
            allowed[trait] = narrowed
    return allowed


# Rolled looks are made of a few hundred sentences.
@lru_cache(1024)
def _cues_in(sentence: str) -> list[tuple[int, bool]]:
    """The number of each cue that a sentence has, and whether the sentence denies it."""
    found = []
    for number, (_, pattern, _) in enumerate(_cues() if sentence else ()):
        if cue := find_words(pattern, sentence, ending="s?"):
            denial = _DENIAL.search(sentence, max(cue.start() - _DENIAL_REACH, 0), cue.start())
            found.append((number, bool(denial)))
    return found


def find_words(pattern: str, text: str, ending: str = "") -> re.Match[str] | None:
    """Search for whole words. Compiling is slow, so a pattern that cannot match is passed over."""
    for needed in _letters_needed(pattern):
        if needed in text:
            return re.search(rf"\b(?:{pattern}){ending}\b", text)
    return None


@cache
def _letters_needed(pattern: str) -> list[str]:
    """For each of a pattern's alternatives, letters that all its matches have, or else ""."""
    count = 1
    while count:
        pattern, count = _NOT_SURE.subn("#", pattern)
    return [max(each.split("#"), key=len) for each in pattern.split("|")]


def agrees(likeness: Likeness, look: str | None) -> bool:
    """Whether a look could be written of someone who already has this likeness."""
    allowed = allowed_by(look)
    return all(
        word in allowed[trait] for trait, word in likeness.words().items() if trait in allowed
    )


@cache
def _cues() -> list[tuple[str, str, frozenset[str]]]:
    """Each trait, a pattern that speaks of it, and the words that the pattern means."""
    table = read_table(Path(__file__).with_name("looks.yaml"))
    cues = []
    for trait, patterns in table["cues"].items():
        own_names = {
            word.replace("-", " "): [word] for word in WORDS[trait] if word not in table["vague"]
        }
        for pattern, meant in (own_names | patterns).items():
            words = set(WORDS[trait]) - set(meant["not"]) if "not" in meant else meant
            cues.append((trait, pattern, frozenset(words)))
    return cues
