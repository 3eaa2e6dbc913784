"""Decks on the web page: a few cards drawn alone, a grid of them, and editable copies."""
