# Written by scripts/write_decks.py from the game's tables. To change it, copy it.
format: 1
title: Creatures
about: The Cthulhu Hack’s creatures, with Hit Dice, armor, damage and specials.
credit: For The Cthulhu Hack, by Paul Baldowski
design: creature
back: Creature
cards:
- title: Byakhee
  picture: byakhee
  type: Flying
  hd: 4
  hit_dice: 4d8
  armor: 3
  attacks:
  - name: 2 claws
    damage: 1d4
  - name: Bite
    damage: 1d3
  text: '**Rend.** When both claws hit, add 1d6.'
  flavor: It smells of cold iron, and folds itself to get through the door.
- title: Crocodile
  picture: crocodile
  type: Amphibious
  hd: 3
  hit_dice: 3d8
  armor: 2
  attacks:
  - name: Bite
    damage: 1d3
  - name: Tail
    damage: 1d3
  text: '**In water.** Saves against its attacks have Disadvantage.'
  flavor: That log was not so near the boat a moment ago.
- title: Deep One
  picture: deep-one
  type: Amphibious
  hd: 2
  hit_dice: 2d8
  armor: 3
  attacks:
  - name: 2 claws
    damage: 1d3
  text: '**In water.** Saves against its attacks have Disadvantage.'
  flavor: It does not blink. It is wearing somebody’s wedding ring.
- title: Dog / Giant Rat
  picture: dog-giant-rat
  hd: 1
  hit_dice: 1d8
  armor: 0
  attacks:
  - name: Attack
    damage: d4
    quick: 2
  text: '**Keen.** Trying to surprise it never earns Advantage.'
  flavor: Something down here has been keeping it very well fed.
- title: Elder Thing
  picture: elder-thing
  type: Flying · Amphibious
  hd: 6
  hit_dice: 6d8
  armor: 5
  attacks:
  - name: 3 tentacle clusters
    damage: 1d4
  text: '**Rend.** When two hit one victim, add 2d4.'
  spells: It knows 1d4 of level 1 and 1d2 of level 2.
  flavor: A ribbed barrel, crowned with a star. It was a scientist too.
- title: Great Race of Yith
  picture: great-race-of-yith
  type: Travels in time
  hd: 9
  hit_dice: 9d8
  armor: 8
  attacks:
  - name: Lightning gun
    damage: 1d6
    usage: 8
  text: '**Possession.** It can take over a body, whose DEX Saves then have Disadvantage.'
  spells: It knows 1d3 of level 1.
  flavor: It has already read your account of this meeting.
- title: Invisible Fiend
  picture: invisible-fiend
  hd: 8
  hit_dice: 8d8
  armor: 7
  attacks:
  - name: Attack
    damage: 3d6
    quick: 9
  text: '**Unseen.** Every attack misses until it is located. Even then, attack and defend with Disadvantage
    while it stays invisible.'
  flavor: The grass lies down in a line, and the line is turning.
- title: Mi-Go
  picture: mi-go
  type: Flying
  hd: 3
  hit_dice: 3d8
  armor: 2
  attacks:
  - name: Mist projector
    damage: 1d12
    usage: 8
  text: '**Mist.** It freezes, out to Distant range.'
  spells: It knows 1d3 of level 1.
  flavor: It buzzes, and the buzzing is doing its best to be a voice.
- title: Nightgaunt
  picture: nightgaunt
  type: Flying
  hd: 5
  hit_dice: 5d8
  armor: 4
  attacks:
  - name: Attack
    damage: d12
    quick: 6
  text: |-
    **Clutch.** Save STR or be seized; once held, Save CON or be helpless.

    **Drop.** Struggle and it lets go, for 1d6 damage per Moment held.
  flavor: No face, no sound, and such careful fingers.
- title: Shoggoth
  picture: shoggoth
  type: Amphibious
  hd: 12
  hit_dice: 12d8
  armor: 10
  attacks:
  - name: Crush
    damage: 3d12
  text: |-
    **Engulf.** It crushes 1d4+2 victims Nearby. A DEX Save halves the harm.

    **Formless.** Weapons do it their least damage, and the elements none.
  flavor: It fills the tunnel, piping “Tekeli-li!”
- title: Troglodyte
  picture: troglodyte
  hd: 2
  hit_dice: 2d8
  armor: 1
  attacks:
  - name: 2 claws
    damage: 1d3
  text: '**Stench.** Save CON, or your STR and DEX Saves have Disadvantage.'
  flavor: Its grandparents had a surname, and a pew.
- title: Vampire
  picture: vampire
  hd: 6
  hit_dice: 6d8
  armor: 5
  attacks:
  - name: Attack
    damage: d6+d8
    quick: 7
  text: |-
    **Dread.** Save WIS or freeze in terror.

    **Blood.** A hit deals 1d6 more next Moment. Its dead rise as vampires in 1d6 Minutes.

    **Undead.** Non-magic weapons do half damage. In a Moment it can be a wolf, dog or flying bat.
  flavor: So sorry to call this late.
