"""Remakes the pictures in docs/pictures from the examples and the built-in decks."""

from pathlib import Path

import pypdfium2
from PIL import Image

from sheetforge import (
    Document,
    Job,
    load_deck,
    load_party,
    load_tokens,
    render_deck,
    render_party,
    render_reference,
    roll_party,
)

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = ROOT / "examples"
DESK = "#2b2523"
MARGIN = 26


def page(document: Document, number: int = 0, dpi: int = 72) -> Image.Image:
    return pypdfium2.PdfDocument(document.content)[number].render(scale=dpi / 72).to_pil()


def save_row(name: str, pages: list[Image.Image]) -> None:
    """Pages side by side on a desk."""
    width = sum(each.width + MARGIN for each in pages) + MARGIN
    desk = Image.new("RGB", (width, pages[0].height + 2 * MARGIN), DESK)
    left = MARGIN
    for each in pages:
        desk.paste(each, (left, MARGIN))
        left += each.width + MARGIN
    desk.quantize(128).save(ROOT / "docs" / "pictures" / f"{name}.png", optimize=True)


def main() -> None:
    party = render_party(roll_party(5, seed="harbor-7"))
    save_row("party", [page(party, number, 90) for number in (0, 1, 10)])

    systems = "dark", "coc7", "coc-classic", "savage"
    rolled = (roll_party(1, system=system, seed=f"{system}-7") for system in systems)
    save_row("games", [page(render_party(each, parts=["sheets"])) for each in rolled])

    insanity = render_deck(
        load_deck("insanity"), players=1, only=["1=2", "2=2", "3=2", "4=2", "5=1"]
    )
    others = render_deck(load_tokens("fate")), render_deck(load_deck(EXAMPLES / "clues.yaml"))
    save_row("cards", [*map(page, (insanity, *others, render_reference("hack")))])

    written = load_party(EXAMPLES / "party.yaml")
    themes = "default", "ink-saver", "large-print", EXAMPLES / "theme"
    jobs = (Job(theme=theme) for theme in themes)
    save_row("themes", [page(render_party(written, parts=["sheets"], job=job)) for job in jobs])


if __name__ == "__main__":
    main()
