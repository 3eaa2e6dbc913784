# Armor and damage follow from `hd`, unless the creature has `armor` or `attacks` of its own.
# `spells` gives, for each spell level, the dice for how many it knows. `also` are its other names.
Byakhee:
  hd: 4
  look: It smells of cold iron, and folds itself to get through the door.
  attacks: [{name: 2 claws, damage: 1d4}, {name: Bite, damage: 1d3}]
  specials: {Rend: "When both claws hit, add 1d6."}
  traits: [Flying]
Crocodile:
  hd: 3
  look: That log was not so near the boat a moment ago.
  attacks: [{name: Bite, damage: 1d3}, {name: Tail, damage: 1d3}]
  specials: {In water: Saves against its attacks have Disadvantage.}
  traits: [Amphibious]
Deep One:
  hd: 2
  armor: 3
  look: It does not blink. It is wearing somebody’s wedding ring.
  attacks: [{name: 2 claws, damage: 1d3}]
  specials: {In water: Saves against its attacks have Disadvantage.}
  traits: [Amphibious]
Dog / Giant Rat:
  hd: 1
  also: [Dog, Giant Rat, Rat]
  look: Something down here has been keeping it very well fed.
  specials: {Keen: Trying to surprise it never earns Advantage.}
Elder Thing:
  hd: 6
  look: A ribbed barrel, crowned with a star. It was a scientist too.
  attacks: [{name: 3 tentacle clusters, damage: 1d4}]
  specials: {Rend: "When two hit one victim, add 2d4."}
  spells: {1: 1d4, 2: 1d2}
  traits: [Flying, Amphibious]
Great Race of Yith:
  hd: 9
  also: [Yithian, Yith, Great Race]
  look: It has already read your account of this meeting.
  attacks: [{name: Lightning gun, damage: 1d6, usage: 8}]
  specials: {Possession: "It can take over a body, whose DEX Saves then have Disadvantage."}
  spells: {1: 1d3}
  traits: [Travels in time]
Invisible Fiend:
  hd: 8
  look: The grass lies down in a line, and the line is turning.
  specials:
    Unseen: >-
      Every attack misses until it is located. Even then, attack and defend with Disadvantage
      while it stays invisible.
Mi-Go:
  hd: 3
  also: [Migo]
  look: It buzzes, and the buzzing is doing its best to be a voice.
  attacks: [{name: Mist projector, damage: 1d12, usage: 8}]
  specials: {Mist: "It freezes, out to Distant range."}
  spells: {1: 1d3}
  traits: [Flying]
Nightgaunt:
  hd: 5
  look: No face, no sound, and such careful fingers.
  specials:
    Clutch: Save STR or be seized; once held, Save CON or be helpless.
    Drop: Struggle and it lets go, for 1d6 damage per Moment held.
  traits: [Flying]
Shoggoth:
  hd: 12
  look: It fills the tunnel, piping “Tekeli-li!”
  attacks: [{name: Crush, damage: 3d12}]
  specials:
    Engulf: It crushes 1d4+2 victims Nearby. A DEX Save halves the harm.
    Formless: Weapons do it their least damage, and the elements none.
  traits: [Amphibious]
Troglodyte:
  hd: 2
  look: Its grandparents had a surname, and a pew.
  attacks: [{name: 2 claws, damage: 1d3}]
  specials: {Stench: "Save CON, or your STR and DEX Saves have Disadvantage."}
Vampire:
  hd: 6
  look: So sorry to call this late.
  specials:
    Dread: Save WIS or freeze in terror.
    Blood: A hit deals 1d6 more next Moment. Its dead rise as vampires in 1d6 Minutes.
    Undead: Non-magic weapons do half damage. In a Moment it can be a wolf, dog or flying bat.
