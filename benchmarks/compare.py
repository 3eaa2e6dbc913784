"""This checkout against its peers and its last release, on the same work, turn about.

Run: python benchmarks/compare.py [--sheets-peer COMMAND] [--cards-peer COMMAND] [WORK ...]
The checkout and the release are installed with pip, and use this Python's libraries.
"""

import argparse
import json
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

from cards import distinct_cards
from event import event_file, sign_up
from measure import Run, run, sheetforge, show
from PIL import Image

RELEASE = "20de34e"
CHECKOUT = Path(__file__).resolve().parent.parent
PHOTOS = 2000


class Bench:
    """Each run rolls from a seed of its own, so no run finds its people's pages in the cache."""

    def __init__(self, folder: Path, options: argparse.Namespace) -> None:
        self.folder, self.options = folder, options
        self.pdf = folder / "out.pdf"
        self.ours = install(str(CHECKOUT), folder / "checkout")
        self.seeds = (f"bench-{number}" for number in count())

    def run(self, *arguments: object, home: Path | None = None, cached: bool = True) -> Run:
        home = home or self.ours
        return run(sheetforge(*arguments), home / "cache" if cached else None, home)

    def party(self, people: int, *more: object, cached: bool = True) -> Run:
        seed = "--seed", next(self.seeds)
        return self.run("party", "--count", people, *seed, "--pdf", self.pdf, *more, cached=cached)

    def compare(
        self, what: str, ours: Callable[[], Run], theirs: Callable[[], Run], unit: str, most: float
    ) -> tuple[Run, Run]:
        """Shows the ratio of median times. The first turn only fills the caches."""
        turns = [(ours(), theirs()) for _ in range(self.options.rounds + 1)][1:]
        new, old = map(summed_up, zip(*turns, strict=True))
        processor = f"processor {new.processor / old.processor:.2f}"
        aside = f"{new.seconds:.2f} s for {old.seconds:.2f}; {processor}; {new.megabytes:.0f} MB"
        show(what, new.seconds / old.seconds, unit, most, aside)
        return new, old


def install(source: str, home: Path) -> Path:
    pip = (sys.executable, "-m", "pip", "install", "--quiet", "--no-deps")
    subprocess.run([*pip, "--disable-pip-version-check", "--target", home, source], check=True)
    return home


def summed_up(turns: Sequence[Run]) -> Run:
    seconds, megabytes, processor = zip(*turns, strict=True)
    return Run(statistics.median(seconds), max(megabytes), statistics.median(processor))


def peer(command: str | None, option: str, **values: object) -> Callable[[], Run]:
    if not command:
        raise SystemExit(f"This work needs {option}.")
    return lambda: run([word.format(**values) for word in shlex.split(command)])


def sheets_peer(bench: Bench, people: int) -> Callable[[], Run]:
    pdf = bench.folder / "peer.pdf"
    return peer(bench.options.sheets_peer, "--sheets-peer", count=people, pdf=pdf)


def five(bench: Bench) -> None:
    theirs = sheets_peer(bench, 5)
    bench.compare("5 pregens, cached", lambda: bench.party(5), theirs, "x peer", 0.3)
    what = "5 pregens, empty cache"
    bench.compare(what, lambda: bench.party(5, cached=False), theirs, "x peer", 1.5)
    show("5 pregens, PDF", bench.pdf.stat().st_size / 1e3, "KB", 400)


def hundreds(bench: Bench) -> None:
    bench.compare("500 pregens", lambda: bench.party(500), sheets_peer(bench, 500), "x peer", 0.5)
    show("500 pregens, PDF", bench.pdf.stat().st_size / 1e6, "MB", 4)


def tables(bench: Bench) -> None:
    event = event_file(bench.folder)
    release = install(f"git+{CHECKOUT.as_uri()}@{RELEASE}", bench.folder / "release")
    players = (f"Walk-in {number}" for number in count())

    def anew(home: Path, seed: str) -> Run:
        shutil.rmtree(home / "kits", ignore_errors=True)
        sign_up(bench.folder)
        return bench.run("con", event, "--out", home / "kits", "--seed", seed, home=home)

    def unseen(home: Path) -> Run:
        """New people nearly always need a roster or two that the cache lacks."""
        return anew(home, next(bench.seeds))

    def cached(home: Path) -> Run:
        """Every form is laid out, and no page is drawn."""
        anew(home, seed := next(bench.seeds))
        for entry in (home / "cache").glob("*.booklet"):
            entry.unlink()
        return anew(home, seed)

    def again(home: Path) -> Run:
        sign_up(bench.folder, first=next(players))
        return bench.run("con", event, "--out", home / "kits", home=home)

    for what, work, most in (
        ("30 tables, new rosters", unseen, 0.5),
        ("30 tables, cached", cached, 0.5),
        ("30 tables, one sign-up changed", again, 0.33),
    ):
        bench.compare(what, partial(work, bench.ours), partial(work, release), "R", most)


def fillable(bench: Bench) -> None:
    timed = bench.party(500, "--system", "coc7", "--fillable")
    show("500 fillable coc7, memory", timed.megabytes, "MB", 300, f"{timed.seconds:.1f} s")
    show("500 fillable coc7, PDF", bench.pdf.stat().st_size / 1e6, "MB", 30)


def photos(bench: Bench) -> None:
    """Each is a different 600 by 800 JPEG of blurred noise."""
    rng = Random(7)
    people = []
    for number in range(PHOTOS):
        noise = Image.frombytes("RGB", (36, 48), rng.randbytes(36 * 48 * 3))
        noise.resize((600, 800)).save(bench.folder / f"{number}.jpg", quality=85)
        people.append({"name": f"Person {number}", "portrait": f"{number}.jpg"})
    file = bench.folder / "photos.json"
    file.write_text(json.dumps({"seed": "bench", "investigators": people}))
    timed = bench.run("render", file, "--pdf", bench.pdf)
    what = f"{PHOTOS:,} investigators with photos, memory"
    show(what, timed.megabytes, "MB", aside=f"{timed.seconds:.1f} s")


def cards(bench: Bench) -> None:
    file = bench.folder / "distinct.json"
    file.write_text(json.dumps({"cards": distinct_cards()}))
    theirs = peer(bench.options.cards_peer, "--cards-peer", cards=file)

    def ours() -> Run:
        return bench.run("deck", file, "--pdf", bench.pdf, cached=False)

    bench.compare("540 distinct cards, empty cache", ours, theirs, "x peer", 0.5)


WORKS: dict[str, Callable[[Bench], None]] = {
    work.__name__: work for work in (five, hundreds, tables, cards, fillable, photos)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("works", nargs="*", metavar="WORK", help=f"of: {', '.join(WORKS)}")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--sheets-peer", metavar="COMMAND", help="prints {count} people to {pdf}")
    parser.add_argument("--cards-peer", metavar="COMMAND", help="prints the JSON file {cards}")
    options = parser.parse_args()
    if unknown := set(options.works) - set(WORKS):
        parser.error(f"no such work: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), options)
        for name in options.works or WORKS:
            WORKS[name](bench)
