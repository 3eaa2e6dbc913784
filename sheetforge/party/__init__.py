"""Partial investigators in, a party out: seats, names, stories and ties."""
