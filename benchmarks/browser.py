"""Runs `sheetforge web` and times what a Keeper does there in Chromium, until it is drawn."""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import unescape
from itertools import count
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin

from measure import IMPORT, run, show
from playwright.sync_api import Page, sync_playwright

ROUNDS = 5
EDITS = 500
_SERIAL = count()
# Resolves when the first page of a preview has a picture that it did not have before.
_DRAWN = """(before) => new Promise((resolve) => {
  const look = () => {
    const image = document.querySelector(".page img[src]");
    if (image?.complete && image.naturalWidth && image.src !== before) resolve(image.src);
    else setTimeout(look, 5);
  };
  look();
})"""


class Serving(NamedTuple):
    page: Page
    address: str
    pid: int

    def drawn(self, before: str = "") -> str:
        return self.page.evaluate(_DRAWN, before)

    def megabytes(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.pid)])) / 1e3


@contextmanager
def serving(folder: Path) -> Iterator[Serving]:
    settings = {
        "SHEETFORGE_CACHE": str(folder / ".cache"),
        "SHEETFORGE_CONFIG": str(folder / "none.yaml"),
    }
    command = (sys.executable, "-m", "sheetforge", "web", str(folder), "--no-browser")
    with (
        subprocess.Popen(
            command, env=os.environ | settings, stdout=subprocess.PIPE, text=True
        ) as server,
        sync_playwright() as playwright,
    ):
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            page.set_default_timeout(120_000)
            yield Serving(page, server.stdout.readline().strip(), server.pid)
        finally:
            server.terminate()


def timed(what: str, act: Callable[[int], object], most: float | None = None) -> None:
    """`act` is given the round's number, and takes turns with the import. Round 0 warms up."""
    act(0)
    imports, acts = [], []
    for number in range(1, ROUNDS + 1):
        imports.append(run(IMPORT).seconds)
        start = time.perf_counter()
        act(number)
        acts.append(time.perf_counter() - start)
    seconds = statistics.median(acts)
    show(what, seconds / statistics.median(imports), "x import", most, f"{seconds:.2f} s")


def time_edits(web: Serving, what: str, screen: str, label: str, most: float | None = None) -> None:
    """Of the field with that `label`, on a `screen` such as `party?file=five.yaml`."""
    web.page.goto(web.address + screen)
    shown = [web.drawn()]
    field = web.page.get_by_label(label, exact=True).first

    def edit(_: int) -> None:
        # Words that no page in the cache has.
        field.fill(f"Marsh {next(_SERIAL)}")
        field.press("Tab")
        shown.append(web.drawn(shown[-1]))

    timed(what, edit, most)


def time_opening(web: Serving, what: str, screen: str, most: float) -> None:
    """`screen` has `{}` for the round's number, so that each round opens a new file."""

    def open_new(number: int) -> None:
        web.page.goto(web.address + screen.format(number), wait_until="commit")
        web.drawn()

    timed(f"{what}, opened for the first time", open_new, most)


def memory_over_edits(web: Serving, screen: str, place: list[str | int]) -> None:
    """The requests that the page makes for each edit of that `place`, without the browser."""
    ask, address = web.page.request, web.address + screen
    html = ask.get(address).text()
    version = re.search(r'data-version="(\w+)"', html)[1]
    edit, preview = (
        urljoin(address, unescape(re.search(f'data-{name}="([^"]+)"', html)[1]))
        for name in ("edit", "preview")
    )
    sizes = []
    for number in range(1, EDITS + 1):
        change = {"place": json.dumps(place), "value": json.dumps(f"Tide {number}")}
        version = ask.post(edit, form=change | {"version": version}).json()["version"]
        ask.get(address).dispose()
        picture = re.search(r"page/\w+/0\.png", ask.get(preview).text())[0]
        ask.get(web.address + picture).dispose()
        if number % 100 == 0:
            sizes.append(web.megabytes())
    figures = ", ".join(f"{size:.0f}" for size in sizes)
    show(f"Memory after {EDITS} edits", sizes[-1] / sizes[0], "x at 100", 1.1, f"{figures} MB")
