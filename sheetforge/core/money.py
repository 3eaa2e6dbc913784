"""Sums of money, as people type them and as sheets print them."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainSerializer, WithJsonSchema

from sheetforge.core.errors import quoted

POUND = "£"
CURRENCY_WORDS = {
    **dict.fromkeys(("dollar", "dollars", "usd"), "$"),
    **dict.fromkeys(("pound", "pounds", "sterling", "gbp"), POUND),
    **dict.fromkeys(("euro", "euros", "eur"), "€"),
}

# Until this year a pound was 20 shillings, each of 12 pence.
_DECIMAL_DAY = 1971
_SHILLINGS, _PENCE = 20, 240
_SIGNS = "$£€¥"
_DECIMAL = r"(\d{1,12}|\d{1,3}(?:([,. ])\d{3})(?:\2\d{3}){0,3})(?:(?!\2)[.,](\d\d?))?"
_POUNDS = r"£ ?(?P<pounds>\d{1,12}|\d{1,3}(?:,\d{3}){1,3})"
# These and _DECIMAL are compiled on first use, as most runs read no money.
_STERLING = (
    rf"(?:{_POUNDS}[ ,.]+)?(?=\d)(?:(?P<shillings>\d{{1,4}}) ?(?:s\.?|shillings?)[ ,]*)?"
    r"(?:(?P<pence>\d{1,4}) ?d\.?)?",
    rf"{_POUNDS}[/ -](?P<shillings>\d\d?)[/-](?:(?P<pence>\d\d?)|-)",
    r"(?P<shillings>\d\d?)/(?:(?P<pence>\d\d?)|-)",
    r"(?P<guineas>\d{1,9}) ?(?:guineas?|gns?\.?)",
    r"(?P<new_pence>\d\d?)p",
)
_IN_PENCE = {"pounds": _PENCE, "shillings": 12, "pence": 1, "guineas": 252, "new_pence": 2.4}


def read_money(value: object) -> tuple[float, str | None]:
    """The amount, and the currency if it is stated."""
    text = " ".join(str(value).split())
    is_bare = text.replace(".", "", 1).isdecimal()
    as_sterling = (re.fullmatch(form, text, re.IGNORECASE) for form in _STERLING if not is_bare)
    if found := next(filter(None, as_sterling), None):
        parts = found.groupdict("0").items()
        return sum(int(n.replace(",", "")) * _IN_PENCE[unit] for unit, n in parts) / _PENCE, POUND
    figure, _, word = text.rpartition(" ")
    if word.lower() in CURRENCY_WORDS:
        text = CURRENCY_WORDS[word.lower()] + figure
    signs = {sign for sign in text if sign in _SIGNS}
    text = text.strip(" " + _SIGNS)
    found = re.fullmatch(_DECIMAL, "0" + text if text.startswith(".") else text)
    if not found or len(signs) > 1:
        examples = "6.50, $1,200 or £3 12s 6d"
        raise ValueError(f"found {quoted(value)}; expected money, such as {examples}.")
    whole, separator, cents = found.groups()
    # A dollar or pound sign settles that a lone comma marks thousands.
    settled = cents or (separator == "," and signs & {"$", POUND})
    if separator in (",", ".") and whole.count(separator) == 1 and not settled:
        plain = whole.replace(separator, "")
        raise ValueError(f"{quoted(value)} can be read two ways. Write {plain}, or give the cents.")
    return float(f"{whole.replace(separator or ' ', '')}.{cents or 0}"), next(iter(signs), None)


def money_text(amount: float, currency: str = "$", year: int = _DECIMAL_DAY) -> str:
    """$6.50; £3 12s 6d while there were shillings; 20 francs."""
    if currency == POUND and year < _DECIMAL_DAY:
        pounds, pence = divmod(round(amount * _PENCE), _PENCE)
        shillings, pence = divmod(pence, _PENCE // _SHILLINGS)
        parts = ((pounds, f"£{pounds:,}"), (shillings, f"{shillings}s"), (pence, f"{pence}d"))
        return " ".join(text for count, text in parts if count) or "£0"
    figure = f"{amount:,.2f}".removesuffix(".00")
    return f"{figure} {currency}" if currency[-1].isalpha() else currency + figure


def _amount(value: object) -> float:
    # Pence that were read before are no whole number of cents.
    if isinstance(value, float) and value > 0 and _is_old_pence(value):
        return value
    return read_money(value)[0]


def _is_old_pence(amount: float) -> bool:
    return round(amount, 2) != amount and abs((amount * _PENCE + 0.5) % 1 - 0.5) < 1e-3


def _as_saved(amount: float) -> float | str:
    if _is_old_pence(amount):
        return money_text(amount, POUND, _DECIMAL_DAY - 1)
    return int(amount) if amount == int(amount) else amount


Money = Annotated[
    float,
    BeforeValidator(_amount),
    PlainSerializer(_as_saved, return_type=Any),
    WithJsonSchema({"type": ["string", "number"]}),
]
