"""Models in, finished documents out: which template, which values, in what order."""
