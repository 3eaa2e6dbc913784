"""The changed rows of a sheet's table of weapons, on their way back into `weapons`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sheetforge.core.errors import quoted
from sheetforge.core.values import Value
from sheetforge.games.form_edits import FormEdits

Weapon = dict[str, Any]


@dataclass
class WeaponRows:
    """The slots `rows.N.name` and `rows.N.COLUMN`, where each of `columns` is a weapon's key.

    `known` gives the keys that make any weapon behave as the tables' one of that name, if any.
    """

    edits: FormEdits
    rows: str
    columns: Sequence[str]
    known: Callable[[str], Weapon | None]

    def take(self) -> None:
        """Take the changed rows. Emptying a name removes a weapon, and naming a spare adds one."""
        edits = self.edits
        if not any(slot.startswith(f"{self.rows}.") for slot in edits.changed):
            return
        listed = edits.data.get("weapons") or []
        weapons = {row: _as_map(weapon) for row, weapon in enumerate(listed)}
        before, renamed = self._printed(), []
        for found, name in edits.take_text(rf"{self.rows}\.(\d+)\.name"):
            row, old = int(found[1]), str(edits.written[found[0]])
            if not name:
                self._remove(row, weapons)
            elif old and self.known(name) is None:
                weapons[row] = (self.known(old) or {}) | weapons.get(row, {}) | {"name": name}
                renamed.append(row)
            else:
                weapons[row] = weapons.get(row, {}) | {"name": name}
                if old and self.known(old) != self.known(name):
                    message = f"{quoted(name)} is in the game’s tables, and takes their figures."
                    edits.warnings.append((found[0], message))
        if listed or weapons:
            edits.data["weapons"] = [weapons[row] for row in sorted(weapons)]
        for place, row in enumerate(sorted(weapons)):
            kept = before[row] if row in renamed and row < len(before) else {}
            self._take_figures(row, place, weapons[row], kept)

    def _remove(self, row: int, weapons: dict[int, Weapon]) -> None:
        if weapons.pop(row, None) is None:
            self.edits.changed[f"{self.rows}.{row}.name"] = ""  # Fists cannot be dropped.
            return
        for slot, value in list(self.edits.changed.items()):
            if slot.startswith(f"{self.rows}.{row}.") and not value:
                del self.edits.changed[slot]

    def _take_figures(
        self, row: int, place: int, weapon: Weapon, kept: Mapping[str, Value]
    ) -> None:
        """Take the typed figures, and any in `kept` that a renamed weapon would lose."""
        pattern = rf"{self.rows}\.{row}\.({'|'.join(self.columns)})"
        typed = {found[1]: text for found, text in self.edits.take_text(pattern)}
        weapon |= typed
        for column in self.columns:
            text = typed.get(column, str(kept.get(column, "")))
            if column not in typed and (not text or text == self._shown(place, column)):
                continue
            weapon[column] = text.partition("/")[0] if column == "chance" else text
            # The sheet may put words of its own first, as in `Disadvantage; loud`.
            shown = self._shown(place, column)
            if shown != text and shown.endswith(text):
                own = shown.removesuffix(text).rstrip("; ")
                if text.startswith(own):
                    weapon[column] = text.removeprefix(own).lstrip("; ")
                elif column in typed:
                    message = f"the rules put {quoted(own)} here, and a reprint shows it."
                    self.edits.warnings.append((f"{self.rows}.{row}.{column}", message))

    def _printed(self) -> Sequence[Mapping[str, Value]]:
        rows = self.edits.reprint().get(self.rows)
        return rows if isinstance(rows, list) else []

    def _shown(self, place: int, column: str) -> str:
        rows = self._printed()
        return str(rows[place].get(column, "")) if place < len(rows) else ""


def _as_map(weapon: object) -> Weapon:
    return dict(weapon) if isinstance(weapon, dict) else {"name": weapon}
