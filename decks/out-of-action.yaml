# Written by scripts/write_decks.py from the game's tables. To change it, copy it.
format: 1
title: Out of Action
about: The six fates of an investigator at 0 hit points.
credit: For The Cthulhu Hack, by Paul Baldowski
design: result
back: Out of Action
cards:
- title: KO’d
  type: Out of Action
  roll: 1
  text: You were out cold, and nothing worse.
  flavor: Someone is slapping your face and saying your name.
  note: |-
    You wake with 1d4 HP,
    if your friends bring you out.
- title: Fat Head
  type: Out of Action
  roll: 2
  text: For an hour, all your rolls have Disadvantage.
  flavor: There are two of everything, and both are too bright.
  note: |-
    You wake with 1d4 HP,
    if your friends bring you out.
- title: Cracked Bones
  type: Out of Action
  roll: 3
  text: For a day, your STR, DEX and CON are each 2 lower.
  flavor: It only hurts when you breathe.
  note: |-
    You wake with 1d4 HP,
    if your friends bring you out.
- title: Crippled
  type: Out of Action
  roll: 4
  text: You lose 2 from either STR or DEX, for good.
  flavor: You will always know when rain is coming.
  note: |-
    You wake with 1d4 HP,
    if your friends bring you out.
- title: Disfigured
  type: Out of Action
  roll: 5
  text: Your CHA falls to 4.
  flavor: The nurse has taken the mirror away.
  note: |-
    You wake with 1d4 HP,
    if your friends bring you out.
- title: Dead
  type: Out of Action
  roll: 6
  text: You do not wake.
  flavor: Your friends will have to decide what to tell the family.
  note: Roll a new investigator.
