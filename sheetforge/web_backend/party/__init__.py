"""Parties on the web page: rolled to order, read once, and changed one value at a time."""
