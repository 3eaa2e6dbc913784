"""What a person looks like, in words that a Keeper can edit. The same words draw the same face."""

import re
from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from sheetforge.core import limits
from sheetforge.core.errors import did_you_mean, quoted
from sheetforge.core.fields import choose, is_blank, key_of

# Written in place of a likeness, it keeps the emblem.
NO_LIKENESS = "none"


def _listed(words: str) -> tuple[str, ...]:
    return tuple(words.split(", "))


# Each has a shape in shapes/. They are listed here so that reading a party loads no drawings.
WORDS = {
    "profile": _listed("masculine, androgynous, feminine"),
    "age": _listed("child, young, adult, middle-aged, old"),
    "build": _listed("slight, average, sturdy, stout"),
    "bearing": _listed("level, raised, lowered"),
    "brow": _listed("smooth, upright, rounded, sloping, marked"),
    "nose": _listed("straight, long, short, upturned, arched, rounded, gentle, bridged"),
    "lips": _listed("even, fine, full, bowed"),
    "chin": _listed("round, firm, small, pointed, long"),
    "hair": _listed(
        "bald, balding, receding, cropped, crew cut, side parting, slicked back, pompadour, "
        "wavy, tousled, short curls, close coils, flat top, afro, spiked, undercut, curtains, "
        "swept mane, mullet, shoulder length, locs, cornrows, box braids, puff, pixie, bob, "
        "shingle, finger waves, pin curls, pageboy, rolled, chignon, topknot, bouffant, "
        "grecian knot, french twist, crown braid, long braid, ponytail, long straight, "
        "long waves, perm, ringlets"
    ),
    "whiskers": _listed(
        "none, mustache, pencil mustache, handlebar, walrus mustache, sideburns, goatee, "
        "pointed beard, short beard, full beard, long beard"
    ),
    "headwear": _listed(
        "none, bowler, top hat, homburg, fedora, boater, flat cap, newsboy cap, deerstalker, "
        "pith helmet, wide-brimmed hat, police cap, police helmet, mariner's cap, sailor's cap, "
        "garrison cap, flying helmet, goggles, nurse's cap, bonnet, flowered hat, picture hat, "
        "cloche, beret, tilted hat, feathered band, headscarf, head wrap, turban, hijab, "
        "nun's veil, hood, ball cap, backward cap, knit cap, bucket hat, hard hat, skullcap, "
        "kufi, bandanna, headphones"
    ),
    "spectacles": _listed(
        "none, round, square, horn-rimmed, half-moon, pince-nez, monocle, dark glasses, eye patch"
    ),
    "collar": _listed(
        "none, collar and tie, wing collar, bow tie, cravat, clerical collar, open collar, "
        "tunic, trench coat, turtleneck, crew neck, hooded top, scarf, fur collar, high collar, "
        "lace collar, round collar, sailor collar, scoop neck, v-neck, shawl, blouse and bow, "
        "blazer"
    ),
    "jewelry": _listed(
        "none, stud earrings, drop earrings, hoop earrings, pearls, long beads, choker, brooch, "
        "pendant, flower, headphones"
    ),
}

# Each is in shapes/creatures.yaml. The last is for a creature that is given no other.
CREATURE_SHAPES = _listed(
    "colour, deep-one, elder-thing, ghoul, gug, hound, mi-go, moon-beast, night-gaunt, rat-thing, "
    "shantak, shoggoth, star-spawn, yithian, unseen"
)
OTHER_SHAPE_NAMES = {
    **dict.fromkeys(("color", "colour out of space", "color out of space"), "colour"),
    **dict.fromkeys(("great race of yith", "great race", "yith"), "yithian"),
    "grave hound": "hound",
    "migo": "mi-go",
    "nightgaunt": "night-gaunt",
}

# What is drawn where a likeness is silent.
PLAIN = {trait: words[0] for trait, words in WORDS.items()} | {
    "profile": "androgynous",
    "age": "adult",
    "build": "average",
    "hair": "cropped",
}

_SYNONYMS = {
    "profile": {"man": "masculine", "male": "masculine", "woman": "feminine", "female": "feminine"},
    "age": {"elderly": "old"},
    "build": {"thin": "slight", "slim": "slight", "medium": "average", "heavy": "stout"},
    "hair": {"none": "bald", "bun": "chignon", "dreadlocks": "locs", "side part": "side parting"},
    "whiskers": {"clean-shaven": "none", "beard": "full beard"}
    | {word.replace("must", "moust"): word for word in WORDS["whiskers"] if "must" in word},
    "headwear": {"derby": "bowler", "beanie": "knit cap", "baseball cap": "ball cap"},
    "spectacles": {"yes": "round", "sunglasses": "dark glasses"},
    "jewelry": {"earrings": "drop earrings", "necklace": "pendant"},
}


# What is written after a word that would not say by itself which trait it is of.
_NOUNS = {
    "build": ("build", WORDS["build"]),
    "bearing": ("gaze", WORDS["bearing"]),
    **{trait: (trait, WORDS[trait]) for trait in ("brow", "nose", "lips", "chin")},
    "hair": (
        "hair",
        _listed(
            "receding, cropped, slicked back, wavy, tousled, spiked, shoulder length, rolled, "
            "long straight"
        ),
    ),
    "spectacles": ("spectacles", _listed("round, square, horn-rimmed, half-moon")),
    "jewelry": ("at the neck", ("headphones",)),
}
_OTHER_PHRASES = {
    "no hat": ("headwear", "none"),
    "bareheaded": ("headwear", "none"),
    "no beard": ("whiskers", "none"),
    "glasses": ("spectacles", "round"),
    "spectacles": ("spectacles", "round"),
}
# A likeness that has all else is whole, and so is without whichever of these it does not name.
_EXTRAS = ("whiskers", "headwear", "spectacles", "jewelry")


class Likeness(NamedTuple):
    """A cut-paper profile. `None` means not written, and so open to roll; `none` means without."""

    profile: str | None = None
    age: str | None = None
    build: str | None = None
    bearing: str | None = None
    brow: str | None = None
    nose: str | None = None
    lips: str | None = None
    chin: str | None = None
    hair: str | None = None
    whiskers: str | None = None
    headwear: str | None = None
    spectacles: str | None = None
    collar: str | None = None
    jewelry: str | None = None

    def words(self) -> dict[str, str]:
        """The words that are written, by trait."""
        return {trait: word for trait, word in zip(self._fields, self, strict=True) if word}

    @property
    def is_whole(self) -> bool:
        return all(getattr(self, trait) for trait in WORDS if trait not in _EXTRAS)

    def __str__(self) -> str:
        """As a party file holds it."""
        unsaid = {(trait, "none") for trait in _EXTRAS} if self.is_whole else ()
        return ", ".join(phrase(*pair) for pair in self.words().items() if pair not in unsaid)


def phrase(trait: str, word: str) -> str:
    """How a word is written in a likeness: `long` is `long nose` or `long chin`."""
    if word == "none":
        return f"no {trait}"
    noun, words = _NOUNS.get(trait, ("", ()))
    return f"{word} {noun}" if word in words else word


@lru_cache(4096)
def read_likeness(text: str | None) -> Likeness:
    """Read phrases between commas, in any order. A ValueError says what is wrong with them."""
    words: dict[str, str] = {}
    known = _phrases()
    for part in () if text == NO_LIKENESS else re.split(r"[,;\n]", text or ""):
        key = key_of(part.strip(". "))
        if not (key := key if key in known else re.sub(r"^(and_)?(an?_)?", "", key)):
            continue
        if key not in known:
            hint = did_you_mean(part.strip(), (phrase(*pair) for pair in set(known.values())))
            raise ValueError(f"{quoted(part.strip())} is not among the words of a likeness.{hint}")
        trait, word = known[key]
        if words.setdefault(trait, word) != word:
            both = " and ".join(quoted(phrase(trait, each)) for each in (words[trait], word))
            raise ValueError(f"has both {both} for its {trait}. Keep one.")
    is_whole = Likeness(**words).is_whole
    return Likeness(**(dict.fromkeys(_EXTRAS if is_whole else (), "none") | words))


def likeness_as_kept(written: object) -> str | None:
    """The one spelling of phrases in a line, a list of them, or a map from trait to word."""
    if isinstance(written, dict):
        written = [_phrase_of(*pair) for pair in written.items() if not is_blank(pair[1])]
    if isinstance(written, list) and all(isinstance(item, str) for item in written):
        written = ", ".join(written)
    if not isinstance(written, str):
        raise ValueError(f"found {quoted(written)}; expected words such as: bob, cloche, pearls.")
    if len(written) > limits.TEXT_CHARACTERS:
        raise ValueError(f"is over the limit of {limits.TEXT_CHARACTERS:,} characters.")
    if key_of(written) in (NO_LIKENESS, "no", "false"):
        return NO_LIKENESS
    return str(read_likeness(written)) or None


def _phrase_of(key: object, word: object) -> str:
    trait = choose(key, WORDS, "part of a likeness", {"hat": "headwear", "glasses": "spectacles"})
    synonyms = {phrase(trait, each): each for each in WORDS[trait]} | _SYNONYMS.get(trait, {})
    if "none" in WORDS[trait]:
        synonyms["no"] = "none"
    return phrase(trait, choose(word, WORDS[trait], f"a word for {trait}", synonyms))


@cache
def _phrases() -> dict[str, tuple[str, str]]:
    """The trait and word that each spelling means. A word alone will do if it is of one trait."""
    spelt = [
        (spelling, trait, word)
        for trait, words in WORDS.items()
        for spelling, word in ({word: word for word in words} | _SYNONYMS.get(trait, {})).items()
        if spelling != "yes"
    ]
    uses = Counter(spelling for spelling, _, _ in spelt)
    phrases = dict(_OTHER_PHRASES)
    for spelling, trait, word in spelt:
        forms = [phrase(trait, word), f"{spelling} {trait}"]
        forms += [spelling] if uses[spelling] == 1 else []
        forms += [f"{spelling} hat"] if trait == "headwear" else []
        forms += [phrase(trait, word).replace(trait, "glasses")] if trait == "spectacles" else []
        phrases |= dict.fromkeys(forms, (trait, word))
    return {key_of(form): meaning for form, meaning in phrases.items()}
