"""HTML and values in, PDF out. Knows no game."""
