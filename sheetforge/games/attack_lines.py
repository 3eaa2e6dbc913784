"""Reads an attack, as a book prints it, into its name, chance, damage and notes."""

import re

# `40%`, `40% (20/8)`, `40 (20/8)` or `40% (Hard 20%/Extreme 8%)`.
FRACTIONS = r",?\s{0,3}\(\s?(?:hard\s)?\d{1,3}%?\s?[/,]\s?(?:extreme\s)?\d{1,3}%?\s?\)"
CHANCE = rf"(?<![\w./+-])(?P<chance>\d{{1,3}})(?:\s?%(?:{FRACTIONS})?|{FRACTIONS})"
BONUS = r"(?:damage\sbonus|db)\b"

_DIE = r"\d{0,3}d\d{1,3}"
_HALF = r"(?:(?:½|1/2|half)\s?)?"
_TERM = rf"(?:{_HALF}{BONUS}(?:\s?\(\+?{_DIE}\))?|{_DIE}|str\b|\d{{1,3}}(?![\w%]))"
# Dice and bonuses, as in `1D6+2+DB`, `Str+d4` or `4D6/2D6/1D6`.
DAMAGE = rf"{_TERM}(?:\s{{0,2}}[+/-]\s{{0,2}}{_TERM}){{0,8}}"
DAMAGE_WORD = rf"(?:(?!{BONUS})(?:damage|dmg)\b\.?[:=]?\s{{0,3}})"

# These are slow to compile, so `re` does that when the first attack is read.
_WITH_CHANCE = rf"(?i)(?P<name>.{{1,80}}?)[\s:,(]+{CHANCE}\)?(?P<rest>.*)"
_WITH_DAMAGE = (
    rf"(?i)(?P<name>.{{1,80}}?)(?:[\s:,]+(?P<chance>d\d\d?(?:\+\d)?)(?=,? {DAMAGE_WORD}))?"
    rf"(?P<rest>(?:: |,? \(?(?={DAMAGE_WORD}|{_DIE}\b|str\b|range \d|\d+/\d+/\d)).*)"
)
_NAMED_DAMAGE = rf"(?i)\b{DAMAGE_WORD}(?P<damage>{DAMAGE})"
_BARE_DAMAGE = rf"(?i)(?:^|(?<=, ))(?={_DIE}|str\b|{BONUS})(?P<damage>{DAMAGE})"
_RANGE = r"(?i)\b(?:base )?range:? (\d[\d/]*(?: (?:yards?|yds?|feet|ft|m)\b)?)"


def read_attack(line: str) -> dict[str, str]:
    """The keys of an attack. A line with no figures is all name."""
    line = " ".join(line.replace("−", "-").split())
    found = re.fullmatch(_WITH_CHANCE, line) or re.fullmatch(_WITH_DAMAGE, line)
    if not found:
        return {"name": line}
    rest = _bare(found["rest"])
    keys = {"name": found["name"], "chance": found["chance"]}
    if hurt := re.search(_NAMED_DAMAGE, rest) or re.search(_BARE_DAMAGE, rest):
        keys["damage"] = re.sub(r" ?([+/-]) ?", r"\1", hurt["damage"])
        rest = rest[: hurt.start()] + rest[hurt.end() :]
    if reach := re.search(_RANGE, rest):
        keys["range"], rest = reach[1], rest[: reach.start()] + rest[reach.end() :]
    keys["notes"] = _bare(re.sub(r",(?: ?,)+", ",", rest))
    return {key: value for key, value in keys.items() if value}


def _bare(text: str) -> str:
    """Strip the punctuation at a text's ends, and any brackets round the whole."""
    return re.sub(r"^\(([^()]*)\)$", r"\1", text.strip(" ,:;."))
