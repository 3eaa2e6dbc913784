"""Times the web page's card screens. Run: python benchmarks/web_cards.py"""

import tempfile
from pathlib import Path
from random import Random

import yaml
from browser import ROUNDS, memory_over_edits, serving, time_edits, time_opening
from cards import WORDS

SMALL, LARGE = "cards?file=small.yaml", "cards?file=large-{}.yaml"


def write_deck(path: Path, count: int) -> None:
    """No two decks have a card in common, so that none is found in the cache."""
    dice = Random(path.name)
    cards = [
        {"title": f"Omen {number}", "text": " ".join(dice.choices(WORDS.split(), k=30))}
        for number in range(count)
    ]
    path.write_text(yaml.safe_dump({"back": "Omen", "cards": cards}, sort_keys=False))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_deck(folder / "small.yaml", 54)
        for number in range(ROUNDS + 1):
            write_deck(folder / f"large-{number}.yaml", 2000)
        with serving(folder) as web:
            time_edits(web, "An edit to its new card, in a deck of 54", SMALL, "Title 1", 1)
            time_opening(web, "A deck of 2,000", LARGE, 2)
            time_edits(web, "The same edit in a deck of 2,000", LARGE.format(0), "Title 1")
            memory_over_edits(web, SMALL, ["cards", 0, "title"])


if __name__ == "__main__":
    main()
