format: 1
title: Fate Chips
about: White, red and blue chips that reward good play, and a rules card for each player.
credit: Fate rules by Doantam Phan
design: fate-chip
size: 25mm
options:
  # With the insanity deck there is no SAN to save, so choose none.
  san-dice: [capped, rising, none]

# `roll` is the percentage taken off a roll, `damage` the hit points spared, `san` the SAN saved.
tokens:
  - title: White
    colour: white
    points: 1
    roll: 4
    damage: 3
    per_player: 4
    when: {san-dice: {capped: {san: 1D12}, rising: {san: 1D6}}}
  - title: Red
    colour: red
    points: 2
    roll: 8
    damage: 6
    per_player: 2
    when: {san-dice: {capped: {san: 2D6}, rising: {san: 2D6}}}
  - title: Blue
    colour: blue
    points: 3
    roll: 12
    damage: 9
    per_player: 1
    when: {san-dice: {capped: {san: 3D4}, rising: {san: 3D6}}}

cards:
  - title: Fate Chips
    design: fate-rules
    back: FATE CHIPS
    per_player: 1
    text: |
      **Earn** chips for good play and for acting on an idea; a hunch is not enough. You start with none. Blue is rare.

      **Spend** one chip a roll, for one use. No chip alters a SAN roll, or raises your HP or SAN.

      **Exchange** chips with the Keeper, point for point.

      **Give** a chip and it drops a color: blue to red, red to white. A white gift is lost.
    when:
      san-dice:
        none:
          text: |
            **Earn** chips for good play and for acting on an idea; a hunch is not enough. You start with none. Blue is rare.

            **Spend** one chip a roll, for one use. No chip stops an insanity card, or raises your HP.

            **Exchange** chips with the Keeper, point for point.

            **Give** a chip and it drops a color: blue to red, red to white. A white gift is lost.
