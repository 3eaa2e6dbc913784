format: 1
system: savage
seed: format-1
premise: You all attended a mummy unwrapping at the Van Alst house. Under the last bandage was a wristwatch,
  still going, and your host has begged you to find its owner.
investigators:
- id: librarian
  name: Sofia Mavros
  pronouns: she/her
  age: 43
  occupation: Librarian
  attributes: {Agility: d4, Smarts: d8, Spirit: d6, Strength: d6, Vigor: d6}
  skills: {Academics: d8, Athletics: d4, Common Knowledge: d6, Driving: d4, Notice: d6, Occult: d8, Persuasion: d4,
    Research: d8, Stealth: d4}
  weapons: []
  gear: [Card Index, Reading Glasses, Key to the Stacks]
  look: You wear a black mourning band on your sleeve, and move it faithfully from coat to coat.
  drive: You have paid a dozen mediums for a dozen frauds, and this at last feels like the real thing.
  backstory: When a judge left the town his books, it fell to you to accession all three thousand and
    letter their spines in white ink. One slim volume had a split binding, so you set it aside for the
    mender. By Monday the split had scabbed over, and by Wednesday there was only a scar. A professional
    debunker promised to clear the matter up in a weekend. He has since taken a vow of silence. In your
    pocket you keep a list of things you know to be true, and now and then you cross one off.
  secret: When you were very ill, a visitor offered to take someone else instead, and you gave a name.
    You are feeling unwell again.
  ties:
  - to: soldier
    kind: warm
    text: You nursed {name} through four nights of fever. You burned your notes of the raving, but you
      have it by heart.
  - kind: strained
    text: The collector Honora Strand believes that you cheated her at an auction, and she employs some
      very large nephews.
- id: soldier
  name: Carmine Vaccaro
  pronouns: he/him
  age: 32
  occupation: Soldier
  attributes: {Agility: d8, Smarts: d6, Spirit: d4, Strength: d6, Vigor: d6}
  skills: {Athletics: d6, Common Knowledge: d6, Fighting: d8, Notice: d6, Persuasion: d4, Repair: d4,
    Shooting: d8, Stealth: d4, Survival: d6}
  weapons: [.45 Automatic, Knife]
  gear: [Gas Mask, Canteen, Discharge Papers]
  look: You button everything to the throat and call everyone by their full name.
  drive: You have given up too much for this already to go home with nothing.
  backstory: Garrison life was reveille, stables and drill, for twenty-one dollars a month. Then your
    company marched into the Arizona hills for a day’s exercise, and you woke in barracks with your revolver
    empty and a medal on your blanket. Roll call was thirty names shorter, and the colonel saluted you
    first. A fortune-teller you consulted turned over one card, gave you back your money, and closed for
    the day. You have the iceman call twice as often now, because something in your kitchen keeps melting
    the block.
  secret: Your dead mother speaks to you from running taps. Her advice has always been good, and she has
    started warning you against your companions.
  ties:
  - to: librarian
    kind: warm
    text: '{name} sat up with you through four nights of fever and burned the notes of what you said.'
  - kind: strained
    text: Your former partner, Nell Garvey, kept the files when you fell out, and is selling them a page
      at a time.
