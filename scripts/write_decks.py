"""Writes the built-in decks that restate The Cthulhu Hack's tables. Run it after changing one.

A test fails while any of those files is stale.
"""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

from sheetforge.core.dice import bounds
from sheetforge.core.fields import slug
from sheetforge.core.resources import bundled, read_table
from sheetforge.games.hack.antagonists import CREATURES
from sheetforge.games.hack.reference import price
from sheetforge.games.hack.tables import GOODS, GUNS, SPELLS, Goods, Spell, WeaponType, table

Card = dict[str, Any]
Row = Mapping[str, Any]

HEADER = "# Written by scripts/write_decks.py from the game's tables. To change it, copy it.\n"
CREDIT = "For The Cthulhu Hack, by Paul Baldowski"
FLAVOR = read_table(Path(__file__).with_name("deck_flavor.yaml"))


def spell_card(spell: Spell) -> Card:
    plural = "s" * (spell.level > 1)
    study = (
        f"Study: {spell.level} week{plural} on an INT Save, or else {spell.level} month{plural}."
    )
    draw = f"{study} Costs a draw of {table('rules')['spell_draw']} cards."
    return {
        "title": spell.name,
        "level": spell.level,
        "text": spell.effect,
        "flavor": FLAVOR["spells"][spell.name],
        "cost": f"{study} Costs a Sanity step for good.",
        "when": {"sanity": {"deck": {"cost": draw}}},
    }


def result_cards(kind: str, rows: Iterable[Row], note: Callable[[Row], str]) -> list[Card]:
    """`note` gives a row's small print."""
    return [
        {
            "title": row["name"],
            "type": kind,
            "roll": number,
            "text": row["text"],
            "flavor": FLAVOR.get(slug(kind), {}).get(row["name"]),
            "note": note(row),
        }
        for number, row in enumerate(rows, 1)
    ]


def gun_text(gun: WeaponType) -> str:
    if gun.roll:
        return f"Add {gun.roll} to your attack roll, and {gun.bonus} to the damage."
    return f"Your class’s damage.{f' {gun.notes}.' if gun.notes else ''}"


def goods_text(item: Goods) -> str:
    if item.name in table("equipment")["blades"]:
        return "A light melee weapon."
    return item.notes and f"{'Price ' * item.notes.startswith('×')}{item.notes}."


def equipment_cards() -> list[Card]:
    guns = [
        {
            "title": g.name,
            "cost": price(g.cost),
            "range": g.range,
            "usage": g.ammo,
            "text": gun_text(g),
        }
        for g in GUNS.values()
    ]
    goods = [
        {
            "title": item.name,
            "cost": price(item.cost),
            "usage": item.usage,
            "text": goods_text(item),
        }
        for item in GOODS.values()
    ]
    return [
        card | {"picture": slug(str(card["title"])), "flavor": FLAVOR["equipment"][card["title"]]}
        for card in (*guns, *goods)
    ]


def deck(title: str, about: str, design: str, back: str, cards: list[Card], **more: Any) -> Card:
    stated = [{key: value for key, value in card.items() if value or value == 0} for card in cards]
    head = {"format": 1, "title": title, "about": about, "credit": CREDIT}
    return head | {"design": design, "back": back, **more, "cards": stated}


def decks() -> dict[str, Card]:
    rules, keeper = table("rules"), table("keeper")
    waking = f"You wake with {keeper['waking_hp']} HP,\nif your friends bring you out."
    most_counters = max(bounds(row.get("counters", "0"))[1] for row in rules["shock"])
    return {
        "spells": deck(
            "Mythos Spells",
            "Every spell in The Cthulhu Hack, with what it takes to learn.",
            "spell",
            "Spell",
            [spell_card(spell) for spell in SPELLS.values()],
            options={"sanity": ["die", "deck"]},
        ),
        "creatures": deck(
            "Creatures",
            "The Cthulhu Hack’s creatures, with Hit Dice, armor, damage and specials.",
            "creature",
            "Creature",
            [creature.card() for creature in CREATURES.values()],
        ),
        "temporary-insanity": deck(
            "Temporary Insanity",
            "The six results of a fall in the Sanity Die, to draw or hand out.",
            "result",
            "Temporary Insanity",
            result_cards(
                "Temporary insanity",
                rules["temporary_insanity"],
                lambda row: "It lasts out the scene, or into the next if the Keeper says so.",
            ),
        ),
        "out-of-action": deck(
            "Out of Action",
            "The six fates of an investigator at 0 hit points.",
            "result",
            "Out of Action",
            result_cards(
                "Out of Action",
                keeper["out_of_action"],
                lambda row: "Roll a new investigator." if row.get("fatal") else waking,
            ),
        ),
        "shock": deck(
            "Shock",
            "The six results of the Shock house rule.",
            "result",
            "Shock",
            result_cards(
                "Shock",
                rules["shock"],
                lambda row: (
                    "Discard a counter each turn. Any that you forget count later."
                    if "counters" in row
                    else "This one takes no counters."
                ),
            ),
        ),
        "equipment": deck(
            "Equipment",
            "Guns and gear for The Cthulhu Hack, with prices and Usage dice.",
            "item",
            "Equipment",
            equipment_cards(),
        ),
        "shock-tokens": {
            "format": 1,
            "title": "Shock Counters",
            "about": "Moment counters for the Shock house rule.",
            "design": "moment",
            "size": "19mm",
            "tokens": [{"title": "Moment", "per_player": most_counters}],
        },
    }


class Dumper(yaml.SafeDumper):
    """Writes text of several lines as a block, as a person would."""

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def files() -> dict[Path, str]:
    return {
        bundled("decks") / f"{name}.yaml": HEADER
        + yaml.dump(data, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=100)
        for name, data in decks().items()
    }


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, "utf-8", newline="\n")
