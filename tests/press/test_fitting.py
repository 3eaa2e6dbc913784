from hypothesis import given, settings
from hypothesis import strategies as st
from pdfs import squeezed

from sheetforge import Job
from sheetforge.core.values import points_track, usage_track
from sheetforge.press.geometry import Box
from sheetforge.press.layout.plate import Style
from sheetforge.press.text.fitting import CONTINUED, fit
from sheetforge.press.text.tracks import arrange

FACE = Job().typeface("text")
STYLE = Style((), 10, 7, 1.3, 6, (0, 0, 0), (0, 0, 0), None, 0, 0)
boxes = st.builds(Box, st.just(0), st.just(0), st.floats(30, 400), st.floats(14, 120))


@settings(max_examples=400)
@given(st.lists(st.text("Wil.é\n", min_size=1, max_size=40), max_size=60).map(" ".join), boxes)
def test_text_stays_in_its_box_and_none_is_lost(text, box):
    size, lines, left_over = fit(text, FACE, box, STYLE)
    assert size >= 7
    assert len(lines) * size * STYLE.leading <= box.height + 0.2
    assert all(line.indent + FACE.width(line.text) * size <= box.width + 0.2 for line in lines)
    shown = "".join(line.text for line in lines if line.text != CONTINUED)
    assert left_over == text or squeezed(shown + left_over) == squeezed(text)


def test_a_line_is_as_full_as_it_can_be_and_never_starts_or_ends_with_a_space():
    box = Box(0, 0, FACE.width("the drowned bell") * 10, 100)
    text = "the drowned bell   rang out  twice at noon" + " " * 60
    _, lines, _ = fit(text, FACE, box, STYLE._replace(hang=0))
    assert [line.text for line in lines] == ["the drowned bell", "rang out  twice", "at noon"]


def test_text_shrinks_before_a_word_is_broken():
    width = FACE.width("Wolfeschlegelstein") * 8
    size, lines, _ = fit("Wolfeschlegelstein", FACE, Box(0, 0, width, 60), STYLE)
    assert (size, [line.text for line in lines]) == (8, ["Wolfeschlegelstein"])


@given(st.integers(1, 120), boxes)
def test_cells_stay_in_their_box_and_apart(points, box):
    squares = arrange(points_track(points), FACE, box, STYLE) or []
    for index, square in enumerate(squares):
        assert -0.1 <= square.x <= square.right <= box.right + 0.1
        assert -0.1 <= square.y <= square.top <= box.top + 0.1
        assert all(
            other.x >= square.right or other.top <= square.y for other in squares[index + 1 :]
        )


def test_tracks_show_the_state_in_play():
    assert str(usage_track(8, 6)) == "[d8 crossed] [d6] [d4]"
    assert str(usage_track(6, 0)) == "[d6 crossed] [d4 crossed]"
    assert str(points_track(3, 1)) == "[3 crossed] [2 crossed] [1]"
    assert [cell.label for cell in points_track(47, 32).cells if cell.state] == ["30", "2"]
