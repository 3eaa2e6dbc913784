# Written by scripts/write_decks.py from the game's tables. To change it, copy it.
format: 1
title: Shock Counters
about: Moment counters for the Shock house rule.
design: moment
size: 19mm
tokens:
- title: Moment
  per_player: 6
