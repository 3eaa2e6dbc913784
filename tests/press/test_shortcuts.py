"""The work that WeasyPrint is spared changes no page."""

import pickle
import subprocess
import sys
from dataclasses import replace

from sheetforge import Job, Report, load_deck, render_deck, render_party, roll_party
from sheetforge.press.layout.platemaker import Platemaker

# Logical and inherited properties, variables that differ by element, and a margin box.
AWKWARD = """<style>
@page { size: 200pt; margin: 20pt; @top-right { content: "Top"; color: red } }
div { --size: 7pt; margin-inline-start: 9pt; text-decoration: underline; page: other }
div + div { --size: 12pt; direction: rtl; float: right; padding-inline-end: 4pt }
p { font: italic var(--size) Spectral; border: var(--edge, 1pt) solid }
</style><div><p>One <b>two</b></p></div><div style="--edge: 3pt"><p>Three</p></div>"""

LAY_OUT = """
import pickle, sys
from sheetforge.press.layout import loading, weasy_shortcuts
if sys.argv[1] == "long":
    weasy_shortcuts.take_shortcuts = lambda: None
renderer = loading.load_renderer()
counted = ("make_margin_boxes", "__missing__", "solve", "preprocess_stylesheet")
counts = dict.fromkeys(counted, 0)
def count(frame, event, _):
    if event == "call" and frame.f_code.co_name in counts:
        counts[frame.f_code.co_name] += 1
layouts = pickle.load(sys.stdin.buffer)
sys.setprofile(count)
plates = [renderer.plate(layouts[0]) for _ in range(3)]
sys.setprofile(None)
plates += map(renderer.plate, layouts[1:])
pickle.dump((counts, [(plate.objects, repr(plate.pages)) for plate in plates]), sys.stdout.buffer)
"""


def test_plates_are_the_same_the_long_way_and_each_shortcut_is_taken(monkeypatch):
    layouts, make = {}, Platemaker.make

    def noting(platemaker, wanted):
        layouts.update(dict.fromkeys(wanted))
        return make(platemaker, wanted)

    monkeypatch.setattr(Platemaker, "make", noting)
    job = Job(report=Report())
    render_party(roll_party(1, seed="shortcuts"), job=job)
    render_deck(load_deck("insanity"), only=["Anger"], job=job)
    sent = pickle.dumps([*layouts, *[replace(next(iter(layouts)), html=AWKWARD)] * 2])
    (fewer, short), (more, long) = (
        pickle.loads(subprocess.check_output([sys.executable, "-c", LAY_OUT, way], input=sent))
        for way in ("short", "long")
    )
    assert short == long
    assert all(fewer[name] < more[name] / 2 for name in more), (fewer, more)


def test_the_font_tools_that_are_put_off_load_when_they_are_called():
    code = (
        "import sys; from sheetforge.press.layout.loading import load_renderer; load_renderer();"
        "from weasyprint.pdf.fonts import subset; before = 'fontTools.subset' in sys.modules;"
        "print(before, subset.Options(hinting=False).hinting, 'fontTools.subset' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False False True\n"
