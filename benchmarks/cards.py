"""Times decks. Run: python benchmarks/cards.py [--peer PYTHON]

PYTHON is an interpreter that has protograf 0.6, which needs Python 3.13.
"""

import argparse
import json
import statistics
import tempfile
from pathlib import Path
from random import Random

from measure import IMPORT, against_import, run, sheetforge, show

CARDS = 540
WORDS = (
    "the ledger tide lamp you cellar ask a companion door listen of salt and window never count "
    "harbour letter to candle keep stairs in name whisper"
)

# The same cards: a framed title over five paragraphs that shrink to fit, nine to a Letter page.
PEER_SCRIPT = """
import json, os
from protograf import *

os.chdir(os.path.dirname(__file__))
cards = json.load(open("distinct.json"))["cards"]
rows = [[c["title"], "<p>%s</p>" % c["text"].replace("\\n\\n", "</p><p>")] for c in cards]
Create(filename="peer.pdf", paper="Letter", margin=0.6)
Data(data_list=[["Title", "Words"], *rows])
Deck()
Card("all", rectangle(x=0.3, y=0.3, width=5.75, height=8.29))
Card("all", text(text=T("{{ Title }}"), x=3.2, y=1.2, font_size=13))
Card("all", text(text=T("{{ Words }}"), html=True, x=0.6, y=1.5, width=5.1, height=6.8))
Save()
"""


def distinct_cards() -> list[dict[str, object]]:
    rng = Random(7)

    def paragraph() -> str:
        return " ".join(rng.choices(WORDS.split(), k=rng.randint(10, 18))).capitalize() + "."

    return [
        {"title": f"Clue {number}", "text": "\n\n".join(paragraph() for _ in range(5))}
        for number in range(1, CARDS + 1)
    ]


def main(folder: Path, peer: str | None) -> None:
    cache, pdf = folder / "cache", folder / "out.pdf"

    def deck(name: str, cards: list[dict[str, object]]) -> tuple[str, ...]:
        (folder / name).write_text(json.dumps({"cards": cards}))
        return sheetforge("deck", folder / name, "--pdf", pdf)

    ratio, timed = against_import(sheetforge("deck", "insanity", "--pdf", pdf), cache)
    show("Insanity deck, plates cached", ratio, "x import", 1.25, f"{timed.seconds:.2f} s")
    show("Insanity deck, file size", pdf.stat().st_size / 1000, "KB", 400)

    cards = distinct_cards()
    few, many = (
        deck(f"{copies}.json", [card | {"copies": copies, "back": "Clue"} for card in cards[:6]])
        for copies in (9, 90)
    )
    run(few, cache)
    ratio = statistics.median(run(many, cache).seconds / run(few, cache).seconds for _ in range(5))
    show("540 copies, plates cached", ratio, "x 54", 1.5)

    cold = run(deck("distinct.json", cards), cache)
    show("540 distinct cards, none cached", cold.seconds, "s")
    show("540 distinct cards, largest process", cold.megabytes, "MB", 400)
    if peer:
        (folder / "peer.py").write_text(PEER_SCRIPT)
        rival = run((peer, str(folder / "peer.py")))
        aside = f"protograf {rival.seconds:.1f} s"
        show("540 distinct cards, none cached", cold.seconds / rival.seconds, "x peer", 1, aside)

    ratios = []
    for card in cards[100::200]:
        card["text"] = f"{card['text']} Or so it seemed."
        ratios.append(run(deck("distinct.json", cards), cache).seconds / run(IMPORT).seconds)
    show("540 distinct cards, one edited", statistics.median(ratios), "x import", 4)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="PYTHON")
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), parser.parse_args().peer)
