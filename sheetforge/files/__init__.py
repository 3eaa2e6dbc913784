"""Users’ files in, models out, and back again."""
