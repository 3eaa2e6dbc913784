"""An investigator's face as two PNG files: a portrait, and a round token."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont, ImageOps

from sheetforge.core.values import Profile
from sheetforge.games.investigator import Investigator
from sheetforge.party.pages.sheets import face_of
from sheetforge.portraits.drawing import HEIGHT, WIDTH, pdf_operators
from sheetforge.portraits.likeness import read_likeness
from sheetforge.press.geometry import INCH, Size
from sheetforge.press.pdf.document import Pdf
from sheetforge.press.pdf.page_images import draw_page, signed_png
from sheetforge.press.pdf.pictures import printable
from sheetforge.workspace.job import Job

_DPI = 300
_SIDE = 512
_RIM = 22
_SMOOTHING = 3
# A profile keeps inside an oval, which at this height keeps inside the rim.
_PROFILE_HEIGHT = 456


def portrait_png(person: Investigator, job: Job) -> bytes:
    """A photograph is whole. Whoever has no face gets their initials."""
    return signed_png(_square(person, job, crop=False), _DPI)


def token_png(person: Investigator, job: Job) -> bytes:
    colours = job.theme.in_era(person.era).settings.colours
    token = _square(person, job, crop=True)
    token.paste(colours["paper"], mask=ImageOps.invert(_disc(_RIM + 4)))
    token.paste(colours["accent"], mask=ImageOps.invert(_disc(_RIM)))
    token.putalpha(_disc(1))
    return signed_png(token, _DPI)


def _square(person: Investigator, job: Job, *, crop: bool) -> Image.Image:
    face = face_of(person)
    if isinstance(face, Profile):
        return _profile(face)
    if not person.portrait:
        return _initials(person, job)
    side = _SIDE / _DPI * INCH
    return Image.open(BytesIO(printable(person.portrait, Size(side, side), crop=crop)))


def _profile(profile: Profile) -> Image.Image:
    pdf = Pdf("", Size(_SIDE, _SIDE))
    scale = _PROFILE_HEIGHT / HEIGHT
    left, foot = (_SIDE - WIDTH * scale) / 2, (_SIDE - _PROFILE_HEIGHT) / 2
    pdf.write(f"{scale} 0 0 {scale} {left} {foot} cm")
    pdf.write(pdf_operators(read_likeness(profile.likeness)))
    pdf.end_page()
    return draw_page(pdf.finish().content, 0, INCH)


def _initials(person: Investigator, job: Job) -> Image.Image:
    face = job.typeface("typed")
    letters = [word[0].upper() for word in (person.name or person.occupation or "").split()]
    letters = [letter for letter in letters if letter.isalnum() and face.covers(letter)]
    image = Image.new("RGB", (_SIDE, _SIDE), "white")
    font = ImageFont.truetype(face.path, _SIDE * 0.4)
    initials = "".join(letters[:1] + letters[1:][-1:]) or "?"
    ImageDraw.Draw(image).text((_SIDE / 2, _SIDE * 0.64), initials, "black", font, anchor="ms")
    return image


@cache
def _disc(inset: int) -> Image.Image:
    side, edge = _SIDE * _SMOOTHING, inset * _SMOOTHING
    disc = Image.new("L", (side, side))
    ImageDraw.Draw(disc).ellipse((edge, edge, side - edge - 1, side - edge - 1), fill=255)
    return disc.reduce(_SMOOTHING)
