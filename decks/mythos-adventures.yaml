# For adventures of your own, copy this file. Write each required card in CAPITALS, or in **bold**.
format: 1
title: Mythos Adventures
about: “From Beyond”, an adventure for the Mythos card game.
credit: After an adventure by Ricardo Christe
design: adventure
back: Adventure
cards:
  - title: From Beyond
    victory_points: +8
    sanity: +3
    type: Mythos Experience
    text: >-
      Years of silence, and then CRAWFORD TILLINGHAST sends for you by NIGHT. He has built
      something under the roof, and he wants your hand on the switch. THE ULTRA-VIOLET hums. In its
      glow, THREE INVISIBLE MONSTERS swim through the rafters. You make for the stairs, but his
      servant, a CORRUPT ALLY, is there first, and only your WEAPON gets you by. You lie in a ditch
      until DAY. Then you walk to a PRESS LOCATION, and watch the REPORTER stop taking notes.
