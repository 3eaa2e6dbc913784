"""Times --watch, from a one-line save to the new PDF. Run: python benchmarks/watch.py"""

import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from cards import distinct_cards
from measure import IMPORT, run, sheetforge, show

ROUNDS = 5
MOST_SECONDS = 2
PATIENCE = 120
READING_TIME = 2


def wait_for_new(pdf: Path, earlier: int | None) -> None:
    deadline = time.monotonic() + PATIENCE
    while not pdf.exists() or pdf.stat().st_mtime_ns == earlier:
        if time.monotonic() > deadline:
            raise SystemExit(f"{pdf.name} was not rebuilt.")
        time.sleep(0.005)


def rebuild_seconds(command: str, file: Path, edited: Callable[[int], str]) -> float:
    """The median over several saves, each with words that no cached plate has."""
    pdf = file.with_suffix(".pdf")
    settings = {
        "SHEETFORGE_CACHE": str(file.parent / "cache"),
        "SHEETFORGE_CONFIG": str(file.parent / "none.yaml"),
    }
    file.write_text(edited(0))
    arguments = sheetforge(command, file, "--pdf", pdf, "--watch")
    times = []
    with subprocess.Popen(arguments, env=os.environ | settings) as watcher:
        try:
            wait_for_new(pdf, None)
            for number in range(1, ROUNDS + 1):
                time.sleep(READING_TIME)
                earlier, start = pdf.stat().st_mtime_ns, time.perf_counter()
                file.write_text(edited(number))
                wait_for_new(pdf, earlier)
                times.append(time.perf_counter() - start)
        finally:
            watcher.terminate()
    return statistics.median(times)


def party(number: int) -> str:
    return json.dumps({"investigators": [{"name": "Ada", "notes": number}, *"BCDE"]})


def deck(number: int) -> str:
    cards = distinct_cards()[:54]
    for edit in range(1, number + 1):
        cards[edit * 9]["title"] = f"Edit {edit}"
    return json.dumps({"back": "Clue", "cards": cards})


def main() -> None:
    baseline = statistics.median(run(IMPORT).seconds for _ in range(ROUNDS))
    with tempfile.TemporaryDirectory() as folder:
        for what, command, edited in (("party of 5", "render", party), ("54 cards", "deck", deck)):
            seconds = rebuild_seconds(command, Path(folder, f"{command}.yaml"), edited)
            aside = f"{seconds / baseline:.2f} imports of WeasyPrint"
            show(f"--watch, one line of {what}", seconds, "s", MOST_SECONDS, aside)


if __name__ == "__main__":
    main()
