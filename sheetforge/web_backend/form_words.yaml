# What forms call keys, where the key itself will not do.
labels:
  hp: Hit points
  mp: Magic
  ap: Armor piercing
  id: Short name
  system: Game
  heading: Title
  npcs: NPCs
  keeper_notes: Keeper’s notes
  as_written: Leave as written
  current: In play
  ticked: Skills ticked
  usage: Usage dice
  used: Uses ticked
  fired: Shots fired
  temporary: Temporary insanity
  indefinite: Indefinite insanity
  blank_names: Players choose the names
  scores: How scores are made
  to: With
  portrait: Photograph
  hook: Line on the pick list
  reason: Reason for coming
  cues: Cues for playing them
  san_dice: SAN saved
  layout: Card layout
  flip: Turns on its
  signups: Sign-ups
  slot: When
  scenario_file: Scenario from your folder
  party: Own party
  fill: Roll what it lacks
  extras: Also in the kit
  kit: Everyone carries
  like: Is like
  known_as: Name for the players
  count: How many
  credit: Credit Rating
  stats: Other figures
  built_in: Deal built-in stories too
  uncanny: Uncanny stories at a table
  not_for: Not for these occupations
  given: Given names
  she: Women’s names
  he: Men’s names
  family: Family names
  instead: One thing for another

hints:
  scenario_file: It brings its roles, NPCs and handouts. Write or copy one under Scenarios.
  like: Whatever is left empty comes from this one.
  says: A line in their voice.
  premise: Why they are there. Players read it.
  as_written: Nothing that is left empty gets rolled.
  spare: Kept back for a late arrival.
  heading: Printed at the foot of every page.
  keeper_notes: Never on a player’s page.
  likeness: Words for the cut-paper portrait, such as “bob, cloche, pearls”. A picture wins over it.
  advantage: How many boxes to tick, each good for Advantage once an adventure.
  currency: Such as £, in place of the era’s.
  good_at: Heeded when the numbers are rolled again.

suggestions:
  pronouns: [she/her, he/him, they/them]

# Text that runs to sentences.
prose: [about, backstory, drive, fears, flavor, hook, keeper_notes, keepsake, likeness, look, notes, premise, reason, says, secret, stat_block, text, wants]
# For the program, and not for the Keeper.
unshown: [format, from_scenario, scenario_role, thread]
