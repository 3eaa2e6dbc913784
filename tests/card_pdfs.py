"""Reads where words really are on the pages of a deck."""

from math import atan2, degrees, hypot
from typing import NamedTuple

import pypdfium2.raw as raw
from pdfs import pdfium

from sheetforge import Deck, Imposition, Job, Report, render_deck


class Letter(NamedTuple):
    char: str
    box: tuple
    size: float
    turn: int


def printed(cards, paper="letter", size=None, **settings):
    """The PDF of some cards, and the warnings that it drew."""
    job = Job(paper=paper, report=Report())
    document = render_deck(Deck(cards=cards), size=size, imposition=Imposition(**settings), job=job)
    return document, [str(warning) for warning in job.report.warnings]


def letters(pdf, page):
    document = pdfium(pdf)
    text = document[page].get_textpage()
    found = []
    for index in range(text.count_chars()):
        char = chr(raw.FPDFText_GetUnicode(text, index))
        if not char.isspace():
            matrix = raw.FS_MATRIX()
            raw.FPDFText_GetMatrix(text, index, matrix)
            size = raw.FPDFText_GetFontSize(text, index) * hypot(matrix.a, matrix.b)
            turn = round(degrees(atan2(matrix.b, matrix.a))) % 360
            found.append(Letter(char, text.get_charbox(index), round(size, 1), turn))
    return found


def centre_of(letter):
    left, bottom, right, top = letter.box
    return (left + right) / 2, (bottom + top) / 2
