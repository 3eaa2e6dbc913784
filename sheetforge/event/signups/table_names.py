"""Finds the tables that a sign-up means by "3", "Sat 2pm" or "Friday: The Drowned Choir"."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date
from functools import cache, lru_cache

from sheetforge.core.errors import did_you_mean, quoted
from sheetforge.event.dates import DAYS, SHORT_DAYS, dates_in, with_dates
from sheetforge.event.model import Table
from sheetforge.event.signups.answers import WORDS
from sheetforge.event.times import PARTS_OF_DAY
from sheetforge.formats.tables.vocabulary import is_no_choice, word_lists
from sheetforge.games import game_named
from sheetforge.games.titles import known_system

_FILLERS = {
    *("the", "a", "an", "and", "at", "for", "in", "of", "on", "to", "with"),
    *("table", "tbl", "nr", "s"),
}
_STRIKE = "\u0336"
# A question mark, a strike or a cross changes an answer, and "+1" is no table's number.
_SIGN = rf"[?~{_STRIKE}\u2612\u2715-\u2718\u274c\u274e\u2753\u26d4\U0001f44e\U0001f6ab]|\+ ?\d"
_TIME = r"(\d\d?)(?:[:.h](\d\d)(?::00)?)?\s*([ap])\.?m\b|(\d\d?)[:.h](\d\d)(?::00)?(?!\d|\.\d)"
_WORD = re.compile(
    rf"{_TIME}|(\d{{4}}-\d\d-\d\d)|(\d{{1,9}})(?:[.,]0\b)?(?![^\W_])|([^\W_]+|{_SIGN})"
)
# Of "7pm-11pm", "19:00 to 23:00" or "7-11pm", only the start counts.
_END_TIME = re.compile(r"(:\d\d|\d ?[ap]m) ?(?:[-–—]|to) ?\d\d?(?::\d\d ?(?:[ap]m)?| ?[ap]m)\b")
_END_HOUR = re.compile(r"(?<![\d:-])(?<!table )([1-9])[-–]\d\d? ?pm\b")
# What forms and players add to a table's name without changing who sits there.
_ADDITIONS = (
    r"(?:\d\d? ?(?:/|of|-|–) ?)?[1-9]\d? (?:more |open |free )?(?:seat|spot|place|space|player)s?"
    r"(?: (?:left|open|free|available|remaining|max))?",
    r"[1-9]\d? (?:left|remaining|available)",
    r"\d(?:\.5)? ?(?:hours?|hrs?)",
    r"(?:ages? )?1[2-9]\+|all ages",
    r"(?:for )?(?:beginners?|newcomers?|new players?)(?: welcome|[ -]friendly)?",
    r"pregens? provided",
    # Only before a name, since "(GM)" alone says that this is the table's Keeper.
    r"(?:gm|keeper|dm|run by|hosted by|led by):?(?= \w)",
    r"please|thanks|thank you|yes|confirmed",
)
_HARMLESS = re.compile(rf"(?i)(?<![\w:])(?:{'|'.join(_ADDITIONS)})(?!\w)")
# Alone, these are no part of a title such as "No Man's Land".
_REFUSALS = {"no", "not", "none", "never", "out", "waiting", "wait", "reserve", "maybe", "?"}
_PIECE = re.compile(r"(?:[^,;:()\[\]|–—-]|(?<=\w)-)+")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_MOST_LISTED = 6
# Splitting tries every run of pieces, so a cell with more is not split.
_MOST_PIECES = 40

_Words = frozenset[str]


@lru_cache(maxsize=1024)
def words_of(text: str | None) -> _Words:
    """The words by which a text names a table.

    Case, accents and fillers are dropped, and days, times and numbers are given one spelling.
    """
    letters = unicodedata.normalize("NFKD", (text or "").casefold())
    plain = "".join(c for c in letters if c == _STRIKE or not unicodedata.combining(c))
    plain = re.sub(r"\bno\b(?=\.? ?\d)", "", plain)
    plain = re.sub(r"(?<=\d)t(?=\d\d:)", " ", plain)
    plain = _END_HOUR.sub(r"\1pm", _END_TIME.sub(r"\1", plain))
    found = []
    for hour, minute, half, hour24, minute24, day, number, word in _WORD.findall(plain):
        if half:
            found.append(f"{int(hour) % 12 + 12 * (half == 'p')}:{minute or '00'}")
        elif hour24:
            found.append(f"{int(hour24)}:{minute24}")
        else:
            found.append(str(int(number)) if number else day or SHORT_DAYS.get(word, word))
    # "A" is a filler in "A Lamp for the Ferryman", but not in "Table A".
    lettered = re.findall(r"\btable (a)\b|(?:^|, )(a)$", plain)
    return frozenset(found).difference(_FILLERS).union("a" for _ in lettered)


def _as_game(piece: re.Match[str]) -> str:
    """Replace a game's title by its name: `CoC 7e` becomes `coc7`. A bare number is left alone."""
    system = known_system(piece[0]) if any(map(str.isalpha, piece[0])) else None
    return f" {system} " if system else piece[0]


def _kind_of(word: str) -> str:
    if word in DAYS or "-" in word:
        return "day"
    return "time" if ":" in word else "number" if word.isdigit() else "name"


class SeveralTablesError(ValueError):
    """The words fit the tables at each of these `places`."""

    def __init__(self, message: str, places: Sequence[int]) -> None:
        super().__init__(message)
        self.places = places


class TableNames:
    """Finds the tables that a sign-up's cell names.

    `find` gives places in `tables`, or raises a ValueError that says what to write.

    The places of `skipped` tables follow, and are found only where none of `tables` fits as well.
    """

    def __init__(self, tables: Sequence[Table], skipped: Sequence[Table] = ()) -> None:
        self._played = len(tables)
        self._tables = tables = [*tables, *skipped]
        titles = {
            system: game_named(system).title
            for system in {t.system for t in tables[: self._played]}
        }
        self._names = [
            {key: words_of(getattr(table, key)) for key in ("id", "name", "slot", "scenario")}
            for table in tables
        ]
        self._dates = set[date]()
        for table, names in zip(tables, self._names, strict=True):
            if dates := dates_in(table.slot):
                names["day"] = frozenset(DAYS[each.weekday()] for each in dates)
                self._dates.update(dates)
        self._all = [
            words_of(
                f"{table.keeper or ''} {table.system} {titles.get(table.system, '')} {table.era}"
            ).union(*names.values())
            for table, names in zip(tables, self._names, strict=True)
        ]
        self.find = cache(self._find)

    def knows(self, text: str) -> bool:
        """Whether this speaks of a table at all, though it may give no seat there."""
        return bool(self._fitting(text) or self._several(text) or self._is_mentioned(text))

    def _is_mentioned(self, text: str) -> bool:
        words, titles = words_of(text), (names["scenario"] for names in self._names)
        is_titled = any(title and title <= words for title in titles)
        return is_titled or bool(self._fitting(_ASIDE.sub(" ", text)))

    def has(self, text: str) -> bool:
        """Whether this is the whole of a table's id, name, slot or scenario."""
        words = words_of(text)
        return any(words in names.values() for names in self._names)

    def heads_a_choice(self, header: str) -> bool:
        """Whether a header names a day, a slot or a table, as `Which game? [Friday 19:00]` does."""
        text = self.chosen_by(header)
        return not text.isdigit() and bool(self._fitting(text))

    def chosen_by(self, header: str, *, alone: bool = False) -> str:
        """What such a header says of the table, without the words of its question.

        "Evening" is left in only where the header `alone` must find the table.
        """
        asking = {*word_lists()["filler"], *WORDS["around"], *(() if alone else PARTS_OF_DAY)}
        asking -= {"table", "a"}.union(*self._all)
        words = re.sub(r"[?()\[\]]|:(?!\d)", " ", header).split()
        return " ".join(word for word in words if word.casefold().strip(",.") not in asking)

    def ticked(self, cell: str) -> list[str]:
        """The tables of a cell of tick boxes, each by itself."""
        pieces = [piece.strip() for piece in re.split(r"[,;\n]", cell) if piece.strip()]
        are_titles = len(pieces) <= _MOST_PIECES and all(map(self.has, pieces))
        return pieces if are_titles and not self._fitting(cell) else [cell]

    def _find(self, text: str, system: str | None = None, several: bool = True) -> list[int]:
        """The places of the tables that the text names: only one, unless it may name `several`.

        `system` is the game, if another cell gives it.
        """
        fitting = self._fitting(text) if text else list(range(self._played))
        if not fitting and several and (ticked := self._several(text)):
            return ticked
        if fitting and fitting[0] >= self._played:
            return fitting[:1]
        playing = [place for place in fitting if system in (None, self._tables[place].system)]
        if len(playing) == 1:
            return playing
        game = game_named(system).title if system else ""
        if playing:
            could_be = self._listed(playing, " or ")
            message = f"{quoted(text or game)} could be {could_be}. Say which."
            raise SeveralTablesError(message, playing)
        if fitting:
            raise ValueError(f"{game} is not played at {self._listed(fitting, ' or ')}.")
        if self._is_mentioned(text):
            advice = "Name just the table, or empty the cell."
            raise ValueError(f"{quoted(text)} is no table: not all of it fits one. {advice}")
        known = (name for t in self._tables for name in (t.label, t.id, t.scenario) if name)
        everyone = self._listed(range(self._played), "; ")
        nearest = did_you_mean(text, known)
        raise ValueError(f"{quoted(text)} is no table of this event.{nearest} It has {everyone}.")

    def _fitting(self, text: str) -> list[int]:
        closest = self._closest(text)
        return [place for place in closest if place < self._played] or closest

    def _closest(self, text: str) -> list[int]:
        """The tables that fit every word of the text, by the strictest reading that finds any."""
        for place, table in enumerate(self._tables):
            if text == table.key and not text.isdigit():
                return [place]
        if not words_of(text):
            return []
        if (is_no_choice(text) or words_of(text) <= _REFUSALS) and not self.has(text):
            return []
        text = with_dates(text, self._dates)
        bare = _HARMLESS.sub(" ", text)
        for words in dict.fromkeys(map(words_of, (text, bare, _PIECE.sub(_as_game, bare)))):
            if len(words) == 1 and min(words).isdigit():
                return [
                    n for n, names in enumerate(self._names) if words <= names["name"] | names["id"]
                ]
            tables = list(enumerate(zip(self._names, self._all, strict=True)))
            for fitting in (
                [n for n, (names, _) in tables if words in names.values()],
                [n for n, (names, _) in tables if words == names["name"] | names["slot"]],
                [n for n, (names, _) in tables if words <= frozenset().union(*names.values())],
                [n for n, (_, known) in tables if words <= known],
            ):
                if words and fitting:
                    return fitting
        return []

    def _several(self, text: str) -> list[int]:
        """The tables in a cell of tick boxes, if each is named in the same way.

        That keeps "Friday, 2" from being Friday's table and Saturday's table 2.
        """
        pieces = [piece for piece in re.split(r"[,;\n]", text) if piece.strip()]
        found: dict[int, frozenset[str]] = {}
        while pieces and len(pieces) <= _MOST_PIECES:
            for length in range(len(pieces), 0, -1):
                run = ",".join(pieces[:length])
                if len(fitting := self._fitting(run)) == 1:
                    found[fitting[0]] = frozenset(map(_kind_of, words_of(run)))
                    del pieces[:length]
                    break
            else:
                return []
        is_alike = found and frozenset.intersection(*found.values())
        return list(found) if is_alike else []

    def _listed(self, places: Sequence[int], joint: str) -> str:
        tables = (self._tables[place] for place in places[:_MOST_LISTED])
        named = [quoted(t.label) + (f" ({t.scenario})" if t.scenario else "") for t in tables]
        more = len(places) - len(named)
        return joint.join([*named, f"{more:,} more"] if more else named)
