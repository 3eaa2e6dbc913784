import csv
import errno
import os
from pathlib import Path

import click
import pytest
from PIL import Image, ImageChops

from sheetforge import Deck, Job, Report, SheetforgeError, export_deck
from sheetforge.cli import watching

CLUES = Path(__file__).parents[3] / "examples" / "clues.yaml"
RED, GREEN = (255, 0, 0), (0, 255, 0)
TWO = "cards: [{title: One, back: Clue, copies: 2}, {title: Two}]"


@pytest.fixture
def export(cli):
    def run(deck, kind, *options, command="deck", status=0):
        Path("deck.yaml").write_text(deck, "utf-8")
        return cli(command, "deck.yaml", "--export", kind, "--out", "out", *options, status=status)

    return run


def rows():
    with Path("out/quantities.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def image(name):
    with Image.open(Path("out", name)) as opened:
        opened.load()
        return opened


def contents():
    return {path.name: path.read_bytes() for path in Path("out").iterdir()}


def inked(picture):
    return ImageChops.invert(picture).getbbox()


def cell(grid, row, number):
    across, down = int(row["Width"]), int(row["Height"])
    width, height = grid.width // across, grid.height // down
    left, top = number % across * width, number // across * height
    return grid.crop((left, top, left + width, top + height))


@pytest.mark.parametrize(
    ("kind", "size", "pixels"),
    [
        ("gamecrafter", "poker", (825, 1125)),
        ("gamecrafter", "tarot", (900, 1500)),
        ("mpc", "63.5x88.9mm", (822, 1122)),
        ("png", "poker", (750, 1050)),
    ],
)
def test_every_image_has_the_exact_size_and_art_reaches_its_corners(export, kind, size, pixels):
    Image.new("RGB", (50, 70), RED).save("red.png")
    export("cards: [{title: One, back_image: red.png}]", kind, "--size", size)
    face, back = (image(rows()[0][side]) for side in ("Face", "Back"))
    for each in (face, back):
        assert (each.size, each.mode) == (pixels, "RGB")
        assert each.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert back.getcolors() == [(pixels[0] * pixels[1], RED)]
    # The frame's outer edge is 9 pt inside the cut: the card is centred, and is not stretched.
    cut = (825, 1425) if size == "tarot" else (750, 1050)
    left, top = ((whole - part) / 2 + 37.5 for whole, part in zip(pixels, cut, strict=True))
    assert inked(face) == pytest.approx((left, top, pixels[0] - left, pixels[1] - top), abs=1.5)


def test_the_list_pairs_each_face_with_its_back_and_quantity(cli):
    cli("deck", CLUES, "--export", "mpc", "--out", "out", "--strict")
    listed = rows()
    assert [row["Quantity"] for row in listed] == list("1111113")
    assert [row["Back"] for row in listed] == [
        *["back-01.png"] * 3,
        *["back-04.png"] * 2,
        "back-06-mrs-orne-organist.png",
        "back-07-you-know-the-tune.png",
    ]
    named = {row[side] for row in listed for side in ("Face", "Back")}
    assert set(contents()) == named | {"quantities.csv"}
    assert len({image(name).tobytes() for name in named}) == 11


def test_a_card_with_no_back_gets_a_blank_one_only_where_one_is_needed(export):
    export(TWO, "gamecrafter")
    assert inked(image(rows()[1]["Back"])) is None
    export(TWO, "png")
    assert rows()[1]["Back"] == ""


def test_titles_stay_text_and_give_safe_distinct_names(export):
    titles = ["=1+1", "../../up", "CON", "con", "?", 'a "b", c;d', "É" * 200]
    export(f"cards: {[{'title': title} for title in titles]}", "png", "--dpi", 30)
    assert [row["Title"] for row in rows()] == ["'=1+1", *titles[1:]]
    names = [row["Face"] for row in rows()]
    assert names[:5] == [f"face-0{n}.png" for n in ("1-1-1", "2-up", "3-con", "4-con", "5")]
    assert set(contents()) == {*names, "quantities.csv"}
    assert max(map(len, names)) < 50
    assert image(names[0]).size == (75, 105)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("deck", "insanity", "--export", "mpc", "--size", "tarot"), "knows only poker."),
        (("deck", "insanity", "--export", "mpc", "--theme", "large-print"), "--size poker"),
        (("deck", "insanity", "--export", "gamecrafter", "--size", "63x88mm"), "poker and tarot"),
        (("tokens", "fate", "--export", "gamecrafter"), "no token sizes"),
    ],
)
def test_a_size_that_is_not_known_for_a_shop_is_refused(cli, arguments, words):
    assert words in cli(*arguments, "--out", "out", "--pdf", "a.pdf", status=1).err
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("kind", ["png", "tts"])
def test_a_token_is_round_on_a_clear_background(export, kind):
    Image.new("RGB", (50, 50), RED).save("red.png")
    export("tokens: [{image: red.png, copies: 4}]", kind, "--size", "1in", command="tokens")
    (row,) = rows()
    token = image(row["Face"])
    assert (token.size, token.mode) == ((300, 300), "RGBA")
    assert token.getpixel((40, 40))[3] == 0
    assert token.getpixel((47, 47))[3] == token.getpixel((150, 1))[3] == 255
    # No white fringe, to show on a dark table.
    assert {colour[:3] for _, colour in token.getcolors() if colour[3] > 20} == {RED}
    assert row["Quantity" if kind == "png" else "Number"] == "4"


def test_grids_split_past_seventy_and_keep_each_back_behind_its_face(export):
    Image.new("RGB", (5, 7), RED).save("red.png")
    Image.new("RGB", (5, 7), GREEN).save("green.png")
    deck = "cards: [{back_image: red.png, copies: 70}, {title: Last, back_image: green.png}]"
    said = export(deck, "tts").err
    first, second = rows()
    assert [(row["Number"], row["Unique Backs"]) for row in rows()] == [("36", "off"), ("35", "on")]
    assert image(first["Back"]).getcolors() == [(750 * 1050, RED)]
    faces, backs = image(second["Face"]), image(second["Back"])
    assert faces.size == backs.size
    assert [cell(backs, second, n).getpixel((9, 9)) for n in range(35)] == [RED] * 34 + [GREEN]
    shown = [cell(faces, second, n).tobytes() for n in range(35)]
    assert len(set(shown[:34])) == 1
    assert shown[34] != shown[0]
    assert "Width 7, Height 5, Number 35" in said


@pytest.mark.parametrize("size", ["poker", "tarot", "88x63mm"])
def test_any_count_of_cards_keeps_within_the_simulators_limits(size):
    job = Job(report=Report())
    for count in (2, 3, 11, 69, 70, 71, 140, 141, 540):
        deck = Deck(cards=[{"title": "One", "copies": count}])
        made = export_deck(deck, "tts", "out", size=size, job=job)
        assert len(made.rows) == -(-count // 70)
        assert sum(row["Number"] for row in made.rows) == count
        for row in made.rows:
            assert 2 <= row["Width"] <= 10
            assert 2 <= row["Height"] <= 7
            assert 2 <= row["Number"] <= row["Width"] * row["Height"]


def test_a_full_grid_is_as_large_as_the_limit_allows(export):
    export("cards: [{title: One, copies: 70}]", "tts")
    assert image(rows()[0]["Face"]).size == (4090, 4011)


def test_one_card_is_no_deck(export):
    export(TWO, "tts", "--only", "Two")
    assert [(row["Object"], row["Title"]) for row in rows()] == [("Custom Card", "Two")]


def test_an_earlier_export_goes_but_the_users_own_files_stay(export):
    export(TWO, "png")
    Path("out/kept.png").write_bytes(Path("out/face-01-one.png").read_bytes())
    Image.new("RGB", (1, 1)).save("out/face-09.png")
    Path("out/broken.png").write_text("not a picture")
    assert "Removed 3 images" in export(TWO, "png", "--only", "Two=5").err
    own = {"kept.png", "face-09.png", "broken.png"}
    assert set(contents()) == own | {"face-01-two.png", "quantities.csv"}
    assert rows()[0]["Quantity"] == "5"


def test_a_picture_that_the_deck_uses_is_neither_replaced_nor_removed(export):
    export(TWO, "png")
    before = Path("out/back-01-one.png").read_bytes()
    deck = "cards: [{title: %s, back_image: out/back-01-one.png}]"
    assert "is also read" in export(deck % "One", "png", status=1).err
    export(deck % "Other", "png")
    assert Path("out/back-01-one.png").read_bytes() == before


def test_the_deck_itself_is_not_replaced_by_the_list(cli):
    Path("quantities.csv").write_text("Title\nOne\n")
    refusal = cli("deck", "quantities.csv", "--export", "png", "--out", ".", status=1)
    assert "is also read" in refusal.err
    assert Path("quantities.csv").read_text() == "Title\nOne\n"


def test_a_full_disk_leaves_the_earlier_export_whole(export, monkeypatch):
    export(TWO, "png")
    before = contents()

    def fill_up(descriptor):
        if len(list(Path("out").glob(".*.part"))) >= 2:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill_up)
    assert "no space left" in export(TWO, "mpc", "--pdf", "a.pdf", status=1).err
    assert contents() == before
    assert not Path("a.pdf").exists()


def test_strict_writes_nothing_after_a_warning(export):
    assert "--bleed is for pages" in export(TWO, "mpc", "--bleed", 3, "--strict", status=1).err
    assert not Path("out").exists()


def test_the_theme_and_the_players_reach_the_images(export):
    deck = "cards: [{title: One, per_player: 2}]"
    export(deck, "png", "--theme", "ink-saver", "--players", 3, "--pdf", "a.pdf")
    red, _, blue = image(rows()[0]["Face"]).split()
    assert red.tobytes() == blue.tobytes()
    assert red.getextrema() == (0, 255)
    assert rows()[0]["Quantity"] == "6"
    assert Path("a.pdf").exists()


def test_watch_exports_again_after_an_edit_and_opens_the_folder_once(export, monkeypatch):
    edits, opened = ["cards: [{title: Two}]"], []

    def edit(inputs):
        if not edits:
            raise KeyboardInterrupt
        Path("deck.yaml").write_text(edits.pop())
        return [Path("deck.yaml")]

    monkeypatch.setattr(watching, "_changes", edit)
    monkeypatch.setattr(click, "launch", opened.append)
    export(TWO, "png", "--watch", "--open")
    assert set(contents()) == {"face-01-two.png", "quantities.csv"}
    assert opened == [str(Path("out").absolute())]


@pytest.mark.parametrize(
    "options",
    [
        ("--export", "png"),
        ("--out", "out"),
        ("--export", "mpc", "--out", "out", "--dpi", 600),
        ("--export", "png", "--out", "out", "--box"),
        ("--pdf", "a.pdf", "--thickness", 1),
    ],
)
def test_options_that_do_not_go_together_are_refused(cli, options):
    cli("deck", "insanity", *options, status=2)


def test_the_library_saves_the_same_files_as_the_command(export):
    export(TWO, "png")
    by_command = contents()
    deck = Deck(cards=[{"title": "One", "back": "Clue", "copies": 2}, {"title": "Two"}])
    export_deck(deck, "png", "new/out").save()
    assert {path.name: path.read_bytes() for path in Path("new/out").iterdir()} == by_command
    with pytest.raises(SheetforgeError, match="is a file"):
        export_deck(deck, "png", "deck.yaml").save()
    with pytest.raises(SheetforgeError, match="Did you mean 'gamecrafter'"):
        export_deck(deck, "game crafter", "out")
