"""Decks and token sets, as users write them."""
