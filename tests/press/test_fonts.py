import pytest
from pdfs import picture, reader, squeezed, texts

from sheetforge import Job, Report, render_party, roll_party
from sheetforge.catalogue import BUILT_IN
from sheetforge.party.pages.packet import party_sections
from sheetforge.press.pdf.fonts import letters_in
from sheetforge.workspace.sections import draw_sections

JOB = Job()
FACE = JOB.typeface("typed")


def typed(text):
    pdf = JOB.new_pdf("")
    pdf.draw(pdf.text(FACE, 12, [(20, 700, text)]))
    pdf.end_page()
    return pdf.finish()


@pytest.mark.parametrize(
    "text",
    ["(a\\b)) Tj /T 9 Tf", "“It’s 1½ — £3…”", "Zoë Zając, Āra", "Ѐва Тёмная, née Ż", "é"],
)
def test_letters_extract_as_they_were_typed(text):
    document = typed(text)
    assert texts(document) == [text]
    assert reader(document).pages[0].extract_text().strip() == text


def test_the_built_in_names_need_no_font_cut_for_them():
    face = JOB.typeface("text")
    for era in BUILT_IN.eras:
        names = str(BUILT_IN.names(era))
        assert {letter for _, letter in letters_in(face, names)} == {""}


def test_each_rare_letter_has_its_own_glyph():
    drawn = [picture(typed(letter), 0) for letter in " éèĀāЀж’“"]
    assert len({each.tobytes() for each in drawn}) == len(drawn)


def test_what_is_typed_once_reads_the_same_in_every_document():
    party = roll_party(2, seed="fonts")
    party.investigators[0].backstory = "Left *Łódź* for **Москва**."
    party.investigators[1].backstory = "Left *Évora* for **Řež**."
    booklets = []
    for section in party_sections(party, ["backs"]):
        draw_sections(pdf := JOB.new_pdf(""), [section], JOB, Report())
        booklets.append(pdf.booklet())
    for taken in (booklets, booklets[1:]):
        pdf = JOB.new_pdf("")
        for booklet in taken:
            pdf.add(booklet, is_duplex=False)
        assert "Left Évora for Řež." in texts(pdf.finish())[-1]


def test_a_long_party_keeps_each_continuation_with_its_owner():
    party = roll_party(40, system="dark", seed="batches")
    for number in (31, 32):
        party.investigators[number].backstory = "On and on. " * 900 + f"The end of {number}."
    pages = texts(render_party(party, parts=["backs"], sides="one", job=Job(report=Report())))
    for number in (31, 32):
        (page,) = (squeezed(page) for page in pages if f"of {number}." in page)
        assert squeezed(party.investigators[number].name) in page
