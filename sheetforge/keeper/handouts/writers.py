"""Gives each writer of handouts a hand, an ink and a paper that are theirs alone.

A writer's name decides what they get, unless someone earlier has it. So adding a handout at the
end changes nobody's hand, and moving one seldom does.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

from sheetforge.core.errors import not_one_of
from sheetforge.core.fields import key_of, slug
from sheetforge.core.seeds import stream
from sheetforge.keeper.handouts.model import HANDS, OLD_ERAS, STATIONERY, Handout, Handouts
from sheetforge.press.font_files import bundled_faces, match_faces

# A signature shows little of a hand, so its hand is the first to be given out again.
_SIGNATURE_WEIGHT = 0.1
_ROLE = re.compile(r"\{([^{}.]+)[^{}]*\}")


@dataclass(frozen=True)
class Pen:
    """How one writer's handouts look. `hand` and `ink` are names in hands.yaml."""

    writer: str
    hand: str
    ink: str
    paper: int

    def template_data(self) -> dict[str, Any]:
        return {
            **{"weight": 400, "case": "none", "ornate": False},
            **HANDS[self.hand],
            **STATIONERY["papers"][self.paper],
            "hand": self.hand,
            "ink": STATIONERY["inks"][self.ink],
            # Habits go with the paper, so that no two writers have the same.
            "blots": self.paper == 0,
            "flourish": self.paper,
        }


def pens(handouts: Handouts) -> list[Pen]:
    """A pen for each handout, even one on which no handwriting shows."""
    listed, writers = handouts.handouts, _writers(handouts.as_written)
    chosen = [_hand_chosen(each) for each in listed]
    used: dict[str, dict[Any, float]] = {
        "hand": defaultdict(float, dict.fromkeys(chosen, 1)),
        "ink": defaultdict(float),
        "paper": defaultdict(float),
    }
    by_writer: dict[str, Pen] = {}
    for writer in dict.fromkeys(writers):
        own = [each for each, by in zip(listed, writers, strict=True) if by == writer]
        weight = max(_weight(each, handouts.era_of(each)) for each in own)
        dealt = STATIONERY["dealt"]["old" if handouts.era_of(own[0]) in OLD_ERAS else "new"]
        asked = [hand for hand in map(_hand_chosen, own) if hand]
        offers: dict[str, Any] = {
            "hand": [asked[:1]] if asked else _able_hands(dealt["hands"], own),
            "ink": dealt["inks"],
            "paper": [range(len(STATIONERY["papers"]))],
        }
        picks = {part: _least_used(offers[part], used[part], writer, part) for part in used}
        for part, pick in picks.items():
            # Only notepaper and notebooks are the writer's own.
            has_paper = any(each.form.get("own_paper") for each in own)
            used[part][pick] += has_paper if part == "paper" else weight
        by_writer[writer] = Pen(writer, **picks)
    found = (by_writer[writer] for writer in writers)
    return [replace(pen, hand=hand or pen.hand) for pen, hand in zip(found, chosen, strict=True)]


def unknown_hands(listed: Sequence[Handout]) -> Iterator[tuple[int, str]]:
    """The index of each handout whose `hand` is no hand and nobody's name, and a message."""
    signers = {_identity(each.sender): _first_line(each.sender) for each in listed if each.sender}
    for index, handout in enumerate(listed):
        if handout.hand and not _hand_chosen(handout) and _identity(handout.hand) not in signers:
            known = [*HANDS, *signers.values()]
            yield index, not_one_of(handout.hand, known, "a hand, nor any handout's `from`")


def false_clues(handouts: Handouts) -> Iterator[str]:
    """Notes on one person who may have two hands, and on two writers who had to share one."""
    firsts: dict[str, tuple[int, Handout, Pen]] = {}
    dealt = zip(handouts.as_written, pens(handouts), strict=True)
    for number, (handout, pen) in enumerate(dealt, 1):
        if _weight(handout, handouts.era_of(handout)) and not handout.hand:
            firsts.setdefault(pen.writer, (number, handout, pen))
    by_hand: dict[str, list[str]] = {}
    for number, handout, pen in firsts.values():
        if handout.is_handwritten(handouts.era_of(handout)):
            by_hand.setdefault(pen.hand, []).append(str(number))
    for hand, numbers in by_hand.items():
        if len(numbers) > 1:
            yield (
                f"The writers of handouts {' and '.join(numbers)} share the {hand} hand, as no "
                "other was left for them. Use `hand` to choose who shares."
            )
    names = [_first_line(each.sender) for _, each, _ in firsts.values() if _signer(each)]
    for one, other in combinations(names, 2):
        if _shortens(one, other) or _shortens(other, one):
            yield (
                f"{one} and {other} write in different hands. If they are one person, "
                f"add `hand: {one}` to the handouts from {other}."
            )


def _writers(listed: Sequence[Handout]) -> list[str]:
    """A word for whoever wrote each."""
    writers: list[str] = []
    latest: dict[str, str] = {}
    unsigned: Counter[str] = Counter()
    for handout in listed:
        form, hand = handout.form, _hand_chosen(handout)
        if handout.hand and not hand:
            writer = _identity(handout.hand)
        elif signer := _signer(handout):
            writer = signer
        elif hand:
            writer = f"someone in {hand}"
        elif "writer" in form:
            writer = f"{form['writer']} {slug(handout.heading or '')}"
        elif form.get("continues") and handout.kind in latest:
            writer = latest[handout.kind]
        else:
            unsigned[handout.kind] += 1
            writer = f"unsigned {handout.kind} {unsigned[handout.kind]}"
        latest[handout.kind] = writer
        writers.append(writer)
    return writers


def _signer(handout: Handout) -> str:
    """Who signed it. It is empty with no `from`, or if a clerk or the like held the pen."""
    return "" if "writer" in handout.form else _identity(handout.sender)


def _identity(name: str | None) -> str:
    """A key for a writer, which is the same for `Dr. {doc.last}` and `{doc}`."""
    role = _ROLE.search(name or "")
    return slug(role[1] if role else _first_line(name))


def _first_line(name: str | None) -> str:
    return (name or "").partition("\n")[0]


def _hand_chosen(handout: Handout) -> str | None:
    return hand if (hand := key_of(handout.hand)) in HANDS else None


def _weight(handout: Handout, era: str) -> float:
    if handout.is_handwritten(era):
        return 1
    return _SIGNATURE_WEIGHT if handout.form.get("signed") and handout.sender else 0


def _least_used(tiers: Iterable[Iterable[Any]], used: dict[Any, float], *seed: str) -> Any:
    ranked = [
        (used[each], rank, stream(*seed, each).random(), each)
        for rank, tier in enumerate(tiers)
        for each in tier
    ]
    return min(ranked)[-1]


def _able_hands(tiers: list[list[str]], written: Sequence[Handout]) -> list[list[str]]:
    """The era's hands that have all of a writer's letters, or failing that any era's."""
    words = " ".join(str(value) for each in written for value in each.printed().values())
    rare = "".join(sorted({char for char in words if char.isalpha() and ord(char) > 0xFF}))
    is_all_capitals = any((each.text or "").isupper() for each in written)

    def is_able(hand: str) -> bool:
        if is_all_capitals and HANDS[hand].get("ornate"):
            return False
        return not rare or _has_letters(hand, rare)

    for offered in tiers, [[hand for hand in HANDS if "case" not in HANDS[hand]]]:
        if any(able := [list(filter(is_able, tier)) for tier in offered]):
            return able
    return tiers


def _has_letters(hand: str, letters: str) -> bool:
    from sheetforge.press.text.typeface import typeface

    return typeface(match_faces(bundled_faces(), [HANDS[hand]["font"]])[0]).covers(letters)


def _shortens(short: str, full: str) -> bool:
    """Whether each word of one name begins a word of the other, in order, as in T. Crane."""
    words = iter(slug(full).split("-"))
    return all(any(word.startswith(part) for word in words) for part in slug(short).split("-"))
