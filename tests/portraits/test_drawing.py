from io import BytesIO
from random import Random

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat
from reportlab.pdfgen.canvas import Canvas

from sheetforge import Job
from sheetforge.portraits.drawing import HEIGHT, WIDTH, Style, pdf_operators, pdf_parts, svg
from sheetforge.portraits.likeness import WORDS, Likeness
from sheetforge.press.geometry import Size
from sheetforge.press.layout.plate import Layout
from sheetforge.press.pdf.document import Pdf


def ink_on(pdf):
    return ImageChops.invert(pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("L"))


def drawn(likeness, **style):
    canvas = Canvas(BytesIO(), (WIDTH, HEIGHT))
    canvas.addLiteral(pdf_operators(likeness, Style(**style)))
    return ink_on(canvas.getpdfdata())


def share(image):
    return ImageStat.Stat(image).mean[0] / 255


def anyone(seed):
    rng = Random(seed)
    return Likeness(**{trait: rng.choice(words) for trait, words in WORDS.items()})


@pytest.mark.parametrize("trait", WORDS)
def test_every_word_draws_something_of_its_own(trait):
    pictures = {drawn(Likeness(**{trait: word})).tobytes() for word in WORDS[trait]}
    assert len(pictures) == len(WORDS[trait])


def test_any_words_stay_in_the_oval_and_are_light_on_ink():
    outside = Image.new("L", (WIDTH, HEIGHT), 255)
    ImageDraw.Draw(outside).ellipse((0, 0, WIDTH, HEIGHT), fill=0)
    for seed in range(60):
        solid, outline = drawn(anyone(seed)), drawn(anyone(seed), outline=True)
        assert ImageChops.darker(solid, outside).getbbox() is None
        assert 0.2 < share(solid) < 0.5
        assert share(outline) < share(solid) / 2.5


def test_a_hat_hides_the_hair_above_its_rim():
    tall, short = (drawn(Likeness(hair=hair, headwear="flat cap")) for hair in ("puff", "cropped"))
    assert share(ImageChops.difference(tall, short).crop((0, 0, WIDTH, 50))) < 0.002


@pytest.mark.parametrize("outline", [False, True])
def test_svg_and_pdf_show_the_same(outline):
    job = Job()
    page = f"@page {{size: {WIDTH}pt {HEIGHT}pt; margin: 0}} body {{margin: 0}}"
    page += f"svg {{display: block; width: {WIDTH}pt; height: {HEIGHT}pt}}"
    for seed in range(3):
        picture = svg(anyone(seed), Style(outline))
        (plate,) = job.plates([Layout(f"<style>{page}</style>{picture}", (), job.theme.folders)])
        pdf = Pdf("", Size(WIDTH, HEIGHT))
        pdf.place(plate, plate.pages[0])
        pdf.end_page()
        printed = ink_on(pdf.finish().content)
        assert share(ImageChops.difference(printed, drawn(anyone(seed), outline=outline))) < 0.003


def test_two_people_in_one_hat_share_its_operators():
    one = pdf_parts(Likeness(headwear="bowler", profile="feminine", bearing="raised"))[1][-1]
    other = pdf_parts(Likeness(headwear="bowler", age="old"))[1][-1]
    assert one.operators == other.operators
    assert one.placing != other.placing


def test_the_small_form_drops_the_fine_cuts():
    likeness = Likeness(hair="perm")
    assert len(pdf_operators(likeness, Style(small=True))) < len(pdf_operators(likeness)) / 2


def test_ink_and_paper_are_the_only_colours():
    picture = svg(anyone(1), Style(ink=(0.2, 0, 0), paper=(1, 1, 0.8)))
    assert {word[:6] for word in picture.split('="#')[1:]} == {"330000", "ffffcc"}
