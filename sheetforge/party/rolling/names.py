"""Names and pronouns that suit the era, and that nobody at the table could confuse."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, product
from random import Random
from typing import Any

from sheetforge.catalogue import Catalogue
from sheetforge.core.errors import SheetforgeError
from sheetforge.games import game_named
from sheetforge.games.base import Roller
from sheetforge.games.investigator import PRONOUNS, Investigator

# A table can outgrow the alphabet. Past this many tries, only the full name must be new.
_DISTINCT_TRIES = 300
# A table is drawn from different communities, as far as a few tries allow.
_VARIED_TRIES = 8
# Past this many, so few names are left that every one is tried in turn.
_RANDOM_TRIES = 1000
_WORD = re.compile(r"\b[^\W\d_a-z]\w+")


def name_table(
    table: Sequence[Investigator], roller: Roller, taken: set[str], premise: str | None
) -> None:
    """Name the nameless. `taken` has every name in use, case-folded, and gains the new ones."""
    if all(person.name or person.as_written for person in table):
        return
    mentioned = proper_words([premise, *(person.backstory for person in table)])
    initials = {initial(person.name) for person in table if person.name}
    surnames = {person.name.split()[-1] for person in table if person.name}
    sexes = Counter(person.sex for person in table)
    communities: set[str] = set()
    for person in table:
        if person.name or person.as_written:
            continue
        rng = roller.dice(person, "name")
        sex = person.sex
        if sex not in PRONOUNS:
            sex = min(rng.sample(list(PRONOUNS), len(PRONOUNS)), key=sexes.__getitem__)
            sexes[sex] += 1
        draws = _draws(_suited_to_trade(person, roller.catalogue), sex, rng)
        for tries, (community, name) in enumerate(draws):
            if community in communities and tries < _VARIED_TRIES:
                continue
            is_distinct = initial(name) not in initials and name.split()[-1] not in surnames
            is_distinct = is_distinct and mentioned.isdisjoint(name.split())
            if name.casefold() not in taken and (is_distinct or tries > _DISTINCT_TRIES):
                break
        else:
            raise SheetforgeError(
                f"Every {PRONOUNS[sex]} name is taken. Add names, or leave them blank."
            )
        name = _with_keepers_words(name, sex, table, taken, roller.catalogue, rng)
        person.name = name
        person.pronouns = person.pronouns or PRONOUNS[sex]
        communities.add(community)
        taken.add(name.casefold())
        initials.add(initial(name))
        surnames.add(name.split()[-1])


def name_for_story(
    person: Investigator,
    sex: str | None,
    in_use: set[str],
    initials: set[str],
    roller: Roller,
    *,
    is_kin: bool,
) -> tuple[str, str]:
    """A given name and a surname for someone in this person's story, which join those `in_use`.

    Neither is in use already, and the first has no investigator's initial, while any is free.
    """
    rng = roller.dice(person, "name at stake")
    sex = sex or rng.choice(list(PRONOUNS))
    known = roller.catalogue.names(person.era)
    surname = (person.name or "").partition(" ")[2] if is_kin else ""
    kin = {key: each for key, each in known.items() if surname and _has_surname(each, surname)}
    for communities in filter(None, (kin, _suited_to_trade(person, roller.catalogue))):
        for tries, (_, name) in enumerate(islice(_draws(communities, sex, rng), _DISTINCT_TRIES)):
            words = proper_words([name])
            is_clear = initial(name) not in initials or tries > _VARIED_TRIES * 4
            is_new = in_use.isdisjoint(words) and name.casefold() not in roller.catalogue.seen.names
            if is_clear and is_new:
                in_use.update(words)
                return name.partition(" ")[::2]
    return name.partition(" ")[::2]


def names_in_use(table: Sequence[Investigator], premise: str | None) -> set[str]:
    """Every word of every name that this table's players will read."""
    texts = (text for p in table for text in (p.name, p.player, p.backstory, p.drive, p.secret))
    return proper_words([premise, *texts])


def proper_words(texts: Iterable[str | None]) -> set[str]:
    words = set(_WORD.findall(" ".join(filter(None, texts))))
    return {word for word in words if not word.islower()}


def initial(name: str) -> str:
    """The first letter, without its accent."""
    return unicodedata.normalize("NFD", name[0].upper())[0].translate(str.maketrans("ŁØĐ", "LOD"))


def _with_keepers_words(
    name: str,
    sex: str,
    table: Sequence[Investigator],
    taken: set[str],
    catalogue: Catalogue,
    rng: Random,
) -> str:
    """A rolled name, with each half replaced by one of the Keeper's that the table lacks."""
    if not any(catalogue.own_names.values()):
        return name
    names = [person.name for person in table if person.name]
    initials = set(map(initial, names))

    def unused(key: str) -> list[str]:
        forms = (each.split("/")[-(sex == "she")] for each in catalogue.own_names.get(key, ()))
        words = [word for word in forms if word and not any(f" {word} " in f" {n} " for n in names)]
        return rng.sample(words, len(words))

    given, _, surname = name.partition(" ")
    firsts = sorted(unused(sex), key=lambda word: initial(word) in initials)
    own = map(" ".join, product(firsts or [given], unused("surnames") or [surname]))
    return next((each for each in own if each.casefold() not in taken), name)


def _suited_to_trade(person: Investigator, catalogue: Catalogue) -> dict[str, Any]:
    trade = game_named(person.system).trade(person, catalogue)
    known = catalogue.names(person.era).items()
    return {key: each for key, each in known if trade not in each.get("not_for", ())}


def _has_surname(community: Mapping[str, Any], surname: str) -> bool:
    surnames = "/".join(community["surnames"])
    return f"/{surname}/" in f"/{surnames}/"


def _draws(communities: Mapping[str, Any], sex: str, rng: Random) -> Iterator[tuple[str, str]]:
    """Names with their communities: some at random, and then all that there are."""
    form = -1 if sex == "she" else 0
    weights = [names["weight"] for names in communities.values()]
    for _ in range(_RANDOM_TRIES):
        (community,) = rng.choices(list(communities), weights)
        surname = rng.choice(communities[community]["surnames"])
        yield community, f"{rng.choice(communities[community][sex])} {surname.split('/')[form]}"
    for community, names in communities.items():
        for given, surname in product(names[sex], names["surnames"]):
            yield community, f"{given} {surname.split('/')[form]}"
