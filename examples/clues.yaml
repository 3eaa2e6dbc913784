# Clue cards to hand across the table. Print them, with a box to keep them in:
#   sheetforge deck examples/clues.yaml --box --pdf clues.pdf
format: 1
title: The Drowned Choir
about: Nine singers went out to the bell buoy on Candlemas. The boat came back dry.
back: Clue
cards:
  - title: The Hymn Board
    text: The last number is **614**. The hymnal stops at 600.

  - title: The Sexton’s Ledger
    text: |
      Nine graves, paid for in January and dug *before* the boat went out.

      Each entry gives a name, a depth and a musical note. There is a tenth line, with only the note.

  - title: The Tide Table
    text: |
      Someone has corrected it in pencil, and the pencil is *right*.

      - **Friday** Low water at 3:10.
      - **Saturday** Low water at 3:10.
      - **Sunday** “Lower.”

      {clock} An hour’s study shows which street will be uncovered first.

  - title: The Wax Cylinder
    back: Object
    text: |
      Labeled *Choir Practice, Feb. 9*: a week after they were lost. It will stand three playings: {box} {box} {box}

      1. Nine voices.
      2. Nine voices, nearer.
      3. Ten. Roll your {d8} Sanity.

  - title: The Vestry Key
    back: Object
    text: "{key} Still warm, and crusted with living barnacles. It opens the vestry from the *inside*."

  - title: Mrs. Orne, Organist
    back: Witness
    text: |
      “They were never any good, you know. Thirty years, and flat every Sunday.”

      She closes the window on the harbor side.

      “It’s how well they sing **now** that I can’t bear.”

  - title: You Know the Tune
    back: Omen
    copies: 3
    text: |
      {moon} You have been humming since you woke. Keep this card hidden.

      When the Keeper next describes water, hum aloud until someone asks you to stop. Then pass the card to them.
