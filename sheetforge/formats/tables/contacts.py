"""Finds and removes contact details in a cell: email addresses, phone numbers and handles."""

import re
from functools import cache

_EMAIL = r"(?:mailto:)?(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+"
# From 930-1300 to 2345-0130, a span of time looks like a short phone number.
_NO_SPAN = r"(?!\d\d?(?:00|15|30|45)[ .-][012]\d(?:00|15|30|45)\b)"
# So does the fraction of a timestamp that was saved as a number, such as 45123.5208333333.
_NO_FRACTION = r"(?<!^[3-6]\d{4}[.,])"
_PHONE = (
    r"\+\d(?:[ ()./-]{0,2}\d){7,14}"
    rf"|{_NO_FRACTION}\b(?:1[ .-]?\(?)?\d{{3}}\)?[ .-]?\d{{3}}[ .-]?\d{{4}}\b"
    # With a leading 0, as most of the world dials at home. A date has too few digits.
    rf"|(?<![\d:./-]){_NO_FRACTION}{_NO_SPAN}(?!\d\d[./-]\d\d[./-]\d{{4}}\b)"
    r"\b0\d(?:\)?[ ./-]?\d){7,11}\b(?!:)"
    rf"|(?<![\w:./-]){_NO_SPAN}[2-9]\d\d[.-]\d{{4}}\b"
)
_SERVICES = ("discord", "telegram", "whatsapp", "instagram", "twitter", "facebook", "skype")
_SERVICE = f"(?:{'|'.join(_SERVICES)})"
_HANDLE = (
    rf"(?:\b{_SERVICE}(?: (?:name|handle|tag|id))?(?: ?[:=]| is) ?@?\w[\w.#-]{{0,40}}(?<!\.))"
    r"|(?<!\w)@?[a-z][\w.]{1,31}#\d{4}\b"
    r"|(?<![\w@])@[a-z_][\w.]{1,31}(?<!\.)"
    rf"|\b(?:https?://)?(?:www\.)?(?:{_SERVICE}\.(?:com|gg)|[tm]\.me|wa\.me)/\S{{1,200}}"
)
# Every detail has one of these. Most cells have none, and are spared the slow pattern.
_SIGN_OF_DETAIL = re.compile(rf"(?i)[@/]|{_SERVICE}|(?:\d\D*+){{4}}")
# Stands where a detail was taken out.
_GAP = "\0"
_CLAUSE = r"(?i)\(?(?:\b(?:tel|ph|mob)\.|(?<=\w)-|[^.!?,;()\n–—-])+"
# A clause of these words alone says nothing once its detail is gone.
_LEAD_INS = {
    *("call", "ring", "text", "sms", "message", "dm", "contact", "reach", "write", "email", "mail"),
    *("phone", "telephone", "tel", "ph", "mobile", "mob", "cell", "number", "address", *_SERVICES),
}
# These may stand among them. With none of those, they may be a name, as Can and My are.
_FILLERS = {"please", "you", "can", "me", "my", "is", "on", "at", "to", "or", "and", "e"}
_STOPS = (".", "!", "?")


def has_contact_details(cell: str) -> bool:
    return bool(_SIGN_OF_DETAIL.search(cell) and _detail().search(cell))


def without_contact_details(cell: str) -> str:
    """The cell without its contact details, or the words that only lead up to one.

    `Dana <dana@example.org>` becomes `Dana`, and `Late. Call me on 555-0132.` becomes `Late.`
    """
    if not has_contact_details(cell):
        return cell
    marked = re.sub(_CLAUSE, _without_lead_in, _detail().sub(_GAP, cell))
    kept = ""
    for part in re.split(rf"(?:\b(?:on|at) )?{_GAP}", marked):
        if not kept or kept.endswith(_STOPS):
            part = part.removeprefix(".").removeprefix("!")
        if part := part.strip(" ,;/–—-"):
            kept += part if not kept or part.startswith(_STOPS) else f" {part}"
    return kept.strip()


@cache
def _detail() -> re.Pattern[str]:
    return re.compile(rf"[<(]?(?:{_EMAIL}|{_PHONE}|{_HANDLE})[>)]?", re.IGNORECASE)


def _without_lead_in(clause: re.Match[str]) -> str:
    words = set(re.findall(r"\w+", clause[0].casefold())) - _FILLERS
    is_lead_in = words <= _LEAD_INS if words else clause[0].strip(f" {_GAP}") in ("or", "and")
    return _GAP if _GAP in clause[0] and is_lead_in else clause[0]
