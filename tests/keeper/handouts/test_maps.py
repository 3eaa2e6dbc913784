from pathlib import Path

import pytest
import yaml
from pdfs import pdfium, texts
from PIL import Image

from sheetforge import File, Job, SheetforgeError, load_handouts, render_handouts
from sheetforge.keeper.handouts.map_key import marks_of
from sheetforge.keeper.handouts.pages import cut_out
from sheetforge.keeper.handouts.props import make_props


@pytest.fixture
def a_map(tmp_path):
    def load(keys="", size=(1200, 900)):
        Image.new("RGB", size, "#ddeeff").save(tmp_path / "plan.png")
        content = f"- kind: map\n  image: plan.png\n  {keys}"
        return load_handouts(File(tmp_path / "props.yaml", content.encode()))

    return load


@pytest.mark.parametrize(("paper", "room"), [("letter", (558, 738)), ("a4", (541, 787))])
@pytest.mark.parametrize("size", [(900, 1200), (1200, 900), (1000, 1000), (3000, 1200)])
def test_a_map_is_as_large_as_its_leaf_allows(a_map, paper, room, size):
    handouts, job = a_map(size=size), Job(paper=paper)
    (prop,) = make_props(handouts, job)
    (page,) = prop.plate.pages
    spare = [most - side for most, side in zip(room, sorted(page.size), strict=True)]
    assert 0 <= min(spare) < 2
    across, down = (side - 38 for side in page.size)
    assert across / down == pytest.approx(size[0] / size[1], rel=0.01)
    assert render_handouts(handouts, job=job).pages == 1


def test_the_key_is_only_on_the_keepers_own_leaf(a_map):
    handouts = a_map(
        "heading: Harbor\n  key: [{text: The body, mark: Q7, at: [5, 5]}]", (2400, 600)
    )
    players, keepers = texts(render_handouts(handouts))
    assert "HARBOR" in players.replace(" ", "")
    assert not any(word in players for word in ("body", "Q7", "Keeper"))
    assert ("The body" in keepers, keepers.count("Q7")) == (True, 2)
    job = Job()
    assert "body" not in "".join(texts(cut_out(make_props(handouts, job), "", job)))


def test_a_mark_is_drawn_where_it_is_at(a_map):
    job = Job()
    (prop,) = make_props(a_map("key: [{text: Here, mark: Q, at: 25% 80%}]"), job)
    (page,) = pdfium(cut_out([prop.keepers_copy], "", job))
    text = page.get_textpage()
    boxes = [
        text.get_charbox(n) for n in range(text.count_chars()) if text.get_text_range(n, 1) == "Q"
    ]
    left, bottom, right, top = max(boxes, key=lambda box: box[1])
    assert (left + right) / 2 == pytest.approx(19 + 520 * 0.25, abs=2)
    assert page.get_height() - (top + bottom) / 2 == pytest.approx(19 + 390 * 0.8, abs=2)


@pytest.mark.parametrize("words", [1, 30])
def test_a_long_key_runs_on_and_loses_nothing(a_map, words):
    key = [f"room{number}x " * words for number in range(71)]
    printed = "".join(texts(render_handouts(a_map(f"key: {key}")))[1:])
    assert [printed.count(f"room{number}x") for number in range(71)] == [words] * 71


def test_the_keepers_image_is_named_apart(cli, a_map, tmp_path):
    a_map()
    file = tmp_path / "props.yaml"
    file.write_text(
        yaml.safe_dump([{"kind": "map", "image": "plan.png", "key": "Cellar"}]), "utf-8"
    )
    cli("handout", file, "--png", "out", "--dpi", 20)
    assert {path.name for path in Path("out").iterdir()} == {
        "handout-01-map.png",
        "keeper-01-map.png",
    }


@pytest.mark.parametrize(
    "key",
    [
        "[Hall, 'Cellar: flooded']",
        "{1: Hall, 2: 'Cellar: flooded'}",
        "\n  - Hall\n  - Cellar: flooded",
        "\n  - 1: Hall\n  - 2: {text: 'Cellar: flooded'}",
        "\n  - 1. Hall\n  - 2. Cellar: flooded",
        "|\n    1. Hall\n\n    2) Cellar: flooded",
    ],
)
def test_a_key_is_read_as_people_type_it(a_map, key):
    read = a_map(f"key: {key}").handouts[0].key
    assert (marks_of(read), [each.text for each in read]) == (
        ["1", "2"],
        ["Hall", "Cellar: flooded"],
    )


def test_numbers_go_on_from_the_last_and_an_initial_is_no_mark(a_map):
    key = a_map("key: [7. Hall, 'B) Well', T. Crane’s room]").handouts[0].key
    assert (marks_of(key), key[2].text) == (["7", "B", "8"], "T. Crane’s room")


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("[{text: a, at: [400, 20]}]", r"key\[1\].at: .* each from 0 to 100"),
        ("[{text: a, at: top left}]", "how far across and down"),
        ("[a, 1. b]", "two places marked 1"),
        ("[{at: [1, 2]}]", "text: is missing"),
    ],
)
def test_a_faulty_key_is_named(a_map, key, message):
    with pytest.raises(SheetforgeError, match=message):
        a_map(f"key: {key}")
