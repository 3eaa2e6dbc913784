from pathlib import Path

import pytest


@pytest.fixture
def write(cli):
    """Write files, by name, in the folder where `cli` runs."""

    def files(contents):
        for name, content in contents.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())

    return files


@pytest.fixture
def card(cli, write):
    """Print one card from a deck's own template, to out.pdf."""

    def printed(template, *options, status=0):
        deck = "{design: own.html, cards: [{title: Ledger, mana cost: 3}]}"
        write({"deck/deck.yaml": deck, "deck/own.html": template})
        arguments = "deck/deck.yaml", "--layout", "single", "--pdf", "out.pdf", *options
        return cli("deck", *arguments, status=status)

    return printed
