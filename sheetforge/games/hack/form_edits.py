"""The slots of a filled-in sheet that are not simply a key of the party file."""

from sheetforge.core.fields import look_up
from sheetforge.games.form_edits import FormEdits
from sheetforge.games.hack.attacks import UNARMED
from sheetforge.games.hack.tables import CLASSES, GEAR, SPELLS, weapon_named
from sheetforge.games.weapon_edits import Weapon, WeaponRows

_USAGE = ["current", "usage"]


def read_edits(edits: FormEdits) -> None:
    edits.follow_renames(r"attacks\.\d+\.name|gear\.\d+\.item", _USAGE)
    for _, old, new in edits.renamed(r"gear\.\d+\.item"):
        goods = look_up(GEAR, old)
        if goods and goods.usage and not look_up(GEAR, new) and not edits.get([*_USAGE, new]):
            edits.put([*_USAGE, new], goods.usage)
    for rows, column, name in (("attacks", "ammo", "name"), ("gear", "usage", "item")):
        for found, die in edits.take_marks(rf"({rows}\.\d+)\.{column}"):
            if item := edits.text(f"{found[1]}.{name}"):
                edits.put([*_USAGE, item], die)
    for found, count in edits.take_marks(r"advantage\.(\w+)"):
        edits.put(["current", "used", found[1]], count)
    if role := CLASSES.get(edits.data.get("class", "")):
        for found, count in edits.take_marks(r"features\.(\d+)\.used"):
            edits.put(["current", "used", role.features[int(found[1])]["name"]], count)

    edits.take_items("gear")
    for _, text in edits.take_text("spells"):
        lines = (line.strip() for line in text.splitlines() if line.strip())
        edits.data["spells"] = [_spell_of(line) for line in lines]
    WeaponRows(edits, "attacks", ("damage", "range", "notes"), _known).take()


def _known(name: str) -> Weapon | None:
    if name == UNARMED:
        return {"kind": "unarmed"}
    known = weapon_named(name)
    return {"kind": known.kind, "ammo": known.ammo, "range": known.range} if known else None


def _spell_of(line: str) -> str:
    """A known spell is printed with its effect after it."""
    name, _, effect = line.partition(":")
    spell = look_up(SPELLS, name)
    return spell.name if spell and effect.strip() in ("", spell.effect) else line
