# Written by scripts/write_decks.py from the game's tables. To change it, copy it.
format: 1
title: Temporary Insanity
about: The six results of a fall in the Sanity Die, to draw or hand out.
credit: For The Cthulhu Hack, by Paul Baldowski
design: result
back: Temporary Insanity
cards:
- title: Amnesia
  type: Temporary insanity
  roll: 1
  text: A person, place or event is gone from your mind. Being reminded of it only upsets you.
  note: It lasts out the scene, or into the next if the Keeper says so.
- title: Blackout
  type: Temporary insanity
  roll: 2
  text: You faint or go rigid, and recall none of it. Next scene, Save CON under stress or do so again.
  note: It lasts out the scene, or into the next if the Keeper says so.
- title: Paranoia
  type: Temporary insanity
  roll: 3
  text: Everyone and everything means you harm. Find the hidden sense in each word and gesture.
  note: It lasts out the scene, or into the next if the Keeper says so.
- title: Hysteria
  type: Temporary insanity
  roll: 4
  text: You thrash for a Minute, for d4 damage to you and all Nearby. Then you are Out of Action.
  note: It lasts out the scene, or into the next if the Keeper says so.
- title: Paralysis
  type: Temporary insanity
  roll: 5
  text: Terror roots you for a Minute; others may drag you. It takes a CON Save to move again.
  note: It lasts out the scene, or into the next if the Keeper says so.
- title: Delusions
  type: Temporary insanity
  roll: 6
  text: The world stops making sense. Doubt what you know, and believe what no one else can see.
  note: It lasts out the scene, or into the next if the Keeper says so.
