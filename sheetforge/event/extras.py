"""What a table has besides its sheets: the cards of its house rules, and whatever it asks for."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sheetforge.cards.dealing import Dealt, deal, select
from sheetforge.cards.files import load_deck, load_tokens
from sheetforge.cards.model import Deck
from sheetforge.cards.pages.deck import sized
from sheetforge.catalogue import HOUSE_RULES
from sheetforge.core.errors import Place, SheetforgeError
from sheetforge.core.fields import choose_or_refuse, key_of
from sheetforge.core.source import Source
from sheetforge.event.files import Entry
from sheetforge.formats.reading import file_beside
from sheetforge.games import SYSTEMS, game_named
from sheetforge.games.house_rules import rules_in_play, takes
from sheetforge.keeper.handouts.model import Handouts
from sheetforge.keeper.handouts.names import with_names
from sheetforge.keeper.references import REFERENCES, draft_reference
from sheetforge.party.model import Party
from sheetforge.scenario.extras import Extra
from sheetforge.workspace.job import Job
from sheetforge.workspace.sections import Section


@dataclass(eq=False)
class Cards:
    """A deck or a token set, dealt for a number of players. Tables that are alike share one."""

    deck: Deck
    dealt: list[Dealt]
    wanted: list[Dealt]


Held = Cards | Section | Handouts


class Extras:
    """Finds the extras of one event's tables, reading each file once."""

    def __init__(self, event_file: Path, job: Job) -> None:
        self._event_file = event_file
        self._job = job
        self._decks: dict[tuple[str, str | Path], Deck] = {}
        self._cards: dict[tuple[Extra, int, Path], Cards] = {}
        self._npcs: dict[tuple[object, ...], Cards] = {}

    def for_table(self, entry: Entry, party: Party | None) -> list[tuple[Extra, Held]]:
        """Faults go to `entry`. They are looked for even if the party has some of its own."""
        rules = house_rules_of(party) if party else []
        era = party.era if party else entry.table.era
        players = players_in(party) if party else entry.table.players
        found = self._of_scenario(entry, party)
        for source, place, extra in _wanted(entry, rules):
            try:
                owner = source.path or self._event_file
                is_pages = extra.kind == "reference"
                held = (
                    _reference(extra, rules, era)
                    if is_pages
                    else self._dealt(extra, players, owner)
                )
                found.append((extra, held))
            except SheetforgeError as error:
                entry.fault(place, error, source)
        return found

    def _of_scenario(self, entry: Entry, party: Party | None) -> list[tuple[Extra, Held]]:
        scenario, job = entry.scenario, self._job
        found: list[tuple[Extra, Held]] = []
        if scenario and scenario.has_cast:
            from sheetforge.scenario.npcs import npc_deck

            table = party or entry.table
            rules = tuple(house_rules_of(party)) if party else None
            key = id(scenario), table.system, table.era, rules
            try:
                if key not in self._npcs:
                    game = game_named(table.system)
                    deck = npc_deck(
                        scenario,
                        game.name,
                        None,
                        job.workspace.catalogue,
                        job.report,
                        era=table.era,
                        house_rules=rules and [rule for rule in rules if takes(game, rule)],
                    )
                    dealt = deal(deck, 1, {}, None)
                    self._npcs[key] = Cards(deck, dealt, select(dealt))
                found.append((Extra("npcs", ""), self._npcs[key]))
            except SheetforgeError as error:
                entry.fault((), error)
        if scenario and scenario.handouts:
            found.append((Extra("handouts", ""), with_names(scenario.props, party, job.report)))
        return found

    def _dealt(self, extra: Extra, players: int, owner: Path) -> Cards:
        key = extra, players, owner.resolve().parent
        if key not in self._cards:
            deck = self._deck(extra, owner)
            options = dict(extra.settings)
            size = options.pop("size", None)
            dealt = deal(deck, players, options, size)
            self._cards[key] = Cards(deck, dealt, select(dealt))
        return self._cards[key]

    def _deck(self, extra: Extra, owner: Path) -> Deck:
        is_file = any(mark in extra.source for mark in "./\\")
        source = file_beside(owner, extra.source) if is_file else extra.source
        if (extra.kind, source) not in self._decks:
            load = load_deck if extra.kind == "deck" else load_tokens
            self._decks[extra.kind, source] = sized(
                load(source, report=self._job.report), self._job
            )
        return self._decks[extra.kind, source]


def house_rules_of(party: Party) -> list[str]:
    played = (rules_in_play(game_named(p.system), p.house_rules) for p in party.investigators)
    in_play = {rule for rules in played for rule in rules}
    return [rule for rule in HOUSE_RULES if rule in in_play]


def players_in(party: Party) -> int:
    return sum(not person.spare for person in party.investigators) or 1


def _wanted(entry: Entry, rules: list[str]) -> Iterator[tuple[Source, Place, Extra]]:
    """Each with its place in the file that asks for it.

    Naming a set that a house rule or the scenario brings changes its settings, and adds no copy.
    """
    own = entry.source
    places: list[tuple[Source, Place, Extra]] = [
        (own, (*entry.at, "extras", n), extra) for n, extra in enumerate(entry.table.extras)
    ]

    def is_new(extra: Extra) -> bool:
        named = ((each.kind, key_of(each.source)) for *_, each in places)
        return (extra.kind, key_of(extra.source)) not in named

    if scenario := entry.scenario:
        listed = enumerate(scenario.extras)
        places[:0] = [(scenario.source(), ("extras", n), e) for n, e in listed if is_new(e)]
    brought = (Extra(kind, name) for kind, name in (HOUSE_RULES[rule].brings for rule in rules))
    places[:0] = [(own, (*entry.at, "house_rules"), extra) for extra in brought if is_new(extra)]
    for source, place, extra in places:
        if (extra.kind, key_of(extra.source)) == ("tokens", "fate") and "insanity-deck" in rules:
            # The deck leaves no SAN for a chip to save.
            settings = {"san_dice": "none"} | dict(extra.settings)
            extra = extra._replace(settings=tuple(settings.items()))
        yield source, place, extra


def _reference(extra: Extra, rules: list[str], era: str) -> Section:
    name = choose_or_refuse(extra.source, REFERENCES, "a reference")
    if extra.settings:
        raise SheetforgeError("a reference takes no settings; it follows the table’s house rules.")
    if name in SYSTEMS:
        rules = [rule for rule in rules if takes(game_named(name), rule)]
    return draft_reference(name, rules, era)
