"""An export's time and memory at 54 and 540 distinct cards, with the plates already cached."""

import tempfile
from pathlib import Path

from measure import run, sheetforge, show

COUNTS = 54, 540


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for kind in ("gamecrafter", "tts"):
            runs = []
            for count in COUNTS:
                deck = folder / f"{count}.csv"
                rows = (f"Clue {n},The ledger lacks page {n}.,Clue\n" for n in range(count))
                deck.write_text("Title,Text,Back\n" + "".join(rows))
                command = sheetforge("deck", deck, "--export", kind, "--out", folder / "out")
                run(command, folder / "cache")
                runs.append(run(command, folder / "cache"))
                show(f"{kind}, {count} cards: peak memory", runs[-1].megabytes, "MB")
            show(f"{kind}: time for ten times the cards", runs[1].seconds / runs[0].seconds, "x")


if __name__ == "__main__":
    main()
