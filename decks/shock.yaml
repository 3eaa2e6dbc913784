# Written by scripts/write_decks.py from the game's tables. To change it, copy it.
format: 1
title: Shock
about: The six results of the Shock house rule.
credit: For The Cthulhu Hack, by Paul Baldowski
design: result
back: Shock
cards:
- title: Shaking
  type: Shock
  roll: 1
  text: Take d6 counters. Your DEX counts as 1 lower in Saves for each counter that you still hold.
  note: Discard a counter each turn. Any that you forget count later.
- title: Can’t Think Straight
  type: Shock
  roll: 2
  text: Words slip away. INT, WIS and CHA Saves have Disadvantage for the scene, or until the Keeper relents.
  note: This one takes no counters.
- title: Rabbit
  type: Shock
  roll: 3
  text: Take 1 counter. You freeze where you stand and hope to be overlooked. You cannot move, even to
    react.
  note: Discard a counter each turn. Any that you forget count later.
- title: Dive
  type: Shock
  roll: 4
  text: Take d3 counters. You throw yourself behind something. Until they are gone, all you can do is
    hide.
  note: Discard a counter each turn. Any that you forget count later.
- title: Black Out
  type: Shock
  roll: 5
  text: A friend must spend a Moment to wake you. Then take 1 counter, with Disadvantage on STR, DEX and
    INT Saves.
  note: Discard a counter each turn. Any that you forget count later.
- title: Scream
  type: Shock
  roll: 6
  text: It goes on and on, and you cannot stop it. Whatever is listening now knows where you are.
  note: This one takes no counters.
