"""Each feature through the commands, the library and the web page: usual, and ten times as large.

Run: python benchmarks/features.py [FEATURE ...]
Every run has new people and new words. The library and the page are already running.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path
from random import Random
from statistics import median
from typing import Any, NamedTuple

import yaml
from measure import IMPORT, run
from measure import sheetforge as command

import sheetforge as s
from sheetforge import web_backend
from sheetforge.catalogue.stories import PREMISES
from sheetforge.web.app import make_app
from sheetforge.web.desk import Desk

DICE = Random()
SENTENCES = [reason for row in PREMISES["party"] for reason in row["reasons"]]
KINDS = ("letter", "telegram", "clipping", "diary", "report")
FILE = "input.yaml"


def prose(sentences: int) -> str:
    return " ".join(DICE.choices(SENTENCES, k=sentences))


def word() -> str:
    return "".join(DICE.sample("aeilmnorst", 6)).title()


def write(data: dict[str, Any]) -> None:
    Path(FILE).write_text(yaml.safe_dump(data))


def party(size: int) -> s.Party:
    rolled = s.roll_party(size, system="coc7", era="1890s")
    for person in rolled.investigators:
        person.player = word()
    rolled.investigators[0].player = "First"
    s.save_party(rolled, FILE, force=True)
    return rolled


def workbook(size: int) -> None:
    s.save_party(party(size), "input.xlsx", force=True)


def form(size: int) -> None:
    s.render_party(party(size), fillable=True, job=s.Job(report=s.Report())).save("input.pdf")


def deck(size: int) -> None:
    write({"cards": [{"title": word(), "text": prose(3), "back": "Clue"} for _ in range(size)]})


def npcs(size: int) -> None:
    cast = [{"name": f"Mrs. {word()} {word()}", "secret": prose(1)} for _ in range(size)]
    write({"scenario": word(), "system": "coc7", "npcs": cast})


def handouts(size: int) -> None:
    props = [{"kind": KINDS[n % len(KINDS)], "text": prose(4)} for n in range(size)]
    write({"scenario": word(), "handouts": props})


def event(size: int) -> None:
    tables = [{"name": f"{word()} {n}", "system": "coc7", "players": 4} for n in range(size)]
    write({"event": word(), "tables": tables})


def nothing(size: int) -> None:
    pass


def edit(change: Callable[[s.Party], s.Edit]) -> Callable[[int, s.Job], object]:
    return lambda size, job: s.edit_party_file(FILE, change, report=job.report)


class Feature(NamedTuple):
    """`{size}` and `{new}` are filled in. The page is sent the `form`, and the `file`."""

    size: int
    prepare: Callable[[int], object]
    command: str
    library: Callable[[int, s.Job], object]
    url: str
    form: str = ""
    file: str = FILE


FEATURES = {
    "roll": Feature(
        5,
        nothing,
        "party --seed {new} --system coc7 --count {size} --save {new}.yaml",
        lambda size, job: s.save_party(s.roll_party(size, system="coc7"), f"{word()}.yaml"),
        "/party/roll",
        "system=coc7&count={size}",
        "",
    ),
    "render": Feature(
        5,
        party,
        f"render {FILE} --pdf out.pdf",
        lambda size, job: s.render_party(s.load_party(FILE), job=job),
        "/party/packet",
    ),
    "fillable": Feature(
        5,
        party,
        f"render {FILE} --fillable --pdf out.pdf",
        lambda size, job: s.render_party(s.load_party(FILE), fillable=True, job=job),
        "/party/packet",
        "form=packet&fillable=on&parts=sheets&parts=backs&parts=roster",
    ),
    "read-form": Feature(
        5,
        form,
        "render input.pdf --save {new}.yaml",
        lambda size, job: s.save_party(s.load_party("input.pdf"), f"{word()}.yaml"),
        "/party/adopt",
        file="input.pdf",
    ),
    "read-workbook": Feature(
        5,
        workbook,
        "render input.xlsx --save {new}.yaml",
        lambda size, job: s.save_party(s.load_party("input.xlsx"), f"{word()}.yaml"),
        "/party/adopt",
        file="input.xlsx",
    ),
    "reroll": Feature(
        5,
        party,
        f"reroll {FILE} First",
        edit(lambda party: s.reroll_investigator(party, "First")),
        "/party/reroll",
        "who=First",
    ),
    "advance": Feature(
        5,
        party,
        f"advance {FILE} --luck",
        edit(lambda party: s.advance_party(party, (), luck=True)),
        "/party/advance",
        "luck=on",
    ),
    "foundry": Feature(
        5,
        party,
        f"render {FILE} --export foundry --out {{new}}",
        lambda size, job: s.export_party(s.load_party(FILE), "foundry", word(), job=job).save(),
        "/party/foundry",
    ),
    "blanks": Feature(
        6,
        nothing,
        "blank --count {size} --pdf out.pdf",
        lambda size, job: s.render_blank(size, job=job),
        "/printing/blank/pages",
        "count={size}&backs=yes",
        "",
    ),
    "deck": Feature(
        18,
        deck,
        f"deck {FILE} --pdf out.pdf",
        lambda size, job: s.render_deck(s.load_deck(FILE), job=job),
        "/cards/download",
    ),
    "deck-images": Feature(
        18,
        deck,
        f"deck {FILE} --export png --out {{new}}",
        lambda size, job: s.export_deck(s.load_deck(FILE), "png", word(), job=job).save(),
        "/cards/export",
        "export=png",
    ),
    "foes": Feature(
        4,
        nothing,
        "foes ghoul --seed {new} --system coc7 --count {size} --pdf out.pdf",
        lambda size, job: s.render_foes(s.roll_foes(["ghoul"], system="coc7", count=size), job=job),
        "/printing/foes/pages",
        "system=coc7&names=ghoul&count={size}&seed={new}",
        "",
    ),
    "npcs": Feature(
        6,
        npcs,
        f"npcs {FILE} --pdf out.pdf",
        lambda size, job: s.render_npcs(s.load_scenario(FILE), job=job),
        "/scenario/npcs",
    ),
    "handouts": Feature(
        5,
        handouts,
        f"handout {FILE} --pdf out.pdf",
        lambda size, job: s.render_handouts(s.load_handouts(FILE), job=job),
        "/scenario/handouts",
    ),
    "event": Feature(
        3,
        event,
        f"con {FILE} --out {{new}}",
        lambda size, job: s.render_event(FILE, word(), job=job).save(),
        "/event/build",
    ),
}


def by_command(feature: Feature, size: int, desk: Desk) -> None:
    words = feature.command.format(size=size, new=word()).split()
    run(command(*words), Path(os.environ["SHEETFORGE_CACHE"]))


def by_library(feature: Feature, size: int, desk: Desk) -> None:
    feature.library(size, s.Job(report=s.Report(), workspace=desk.workspace))


def by_page(feature: Feature, size: int, desk: Desk) -> None:
    sent, asked = feature.form.format(size=size, new=word()), {}
    if feature.file:
        # Under a new name, so that an event has no kits yet.
        path = Path(feature.file).rename(word() + Path(feature.file).suffix)
        sent += f"&version={web_backend.version_of(path.read_bytes())}"
        asked = {"file": path.name}
    client, kind = make_app(desk).test_client(), "application/x-www-form-urlencoded"
    reply = client.post(feature.url, query_string=asked, data=sent, content_type=kind)
    if reply.status_code != 200:
        raise SystemExit(f"Failed: {feature.url}: {reply.text}")
    if "task" in reply.json:
        (task := desk.tasks.get(reply.json["task"])).ended.wait()
        if task.state != "done":
            raise SystemExit(f"Failed: {feature.url}")


def main(names: list[str], desk: Desk) -> None:
    unit = median(run(IMPORT).seconds for _ in range(5))
    print(f"In imports of WeasyPrint ({unit:.2f} s), usual and then ten times as large.")
    print(f"{'':<20}{'command':>16}{'library':>16}{'page':>16}")
    for name in names:
        feature, figures = FEATURES[name], []
        for way in (by_command, by_library, by_page):
            times = []
            for size in (feature.size, feature.size, feature.size * 10):
                feature.prepare(size)
                start = time.perf_counter()
                way(feature, size, desk)
                times.append((time.perf_counter() - start) / unit)
            # The first run only fills the caches.
            figures.append(f"{times[1]:>10.1f}{times[2]:>6.1f}")
        print(f"{f'{name} ({feature.size})':<20}{''.join(figures)}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SHEETFORGE_CACHE"] = str(Path(scratch, "cache"))
        os.environ["SHEETFORGE_CONFIG"] = str(Path(scratch, "none.yaml"))
        (folder := Path(scratch, "folder").resolve()).mkdir()
        with chdir(folder), s.Workspace(os.cpu_count() or 1) as workspace:
            main(sys.argv[1:] or list(FEATURES), Desk(web_backend.KeepersFolder(folder), workspace))
