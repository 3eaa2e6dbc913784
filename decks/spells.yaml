# Written by scripts/write_decks.py from the game's tables. To change it, copy it.
format: 1
title: Mythos Spells
about: Every spell in The Cthulhu Hack, with what it takes to learn.
credit: For The Cthulhu Hack, by Paul Baldowski
design: spell
back: Spell
options:
  sanity:
  - die
  - deck
cards:
- title: Charm of the Great Deceiver
  level: 1
  text: Roll Sanity. Your next Save against a human has Advantage.
  flavor: For a little while, the smile is not yours.
  cost: 'Study: 1 week on an INT Save, or else 1 month. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 1 week on an INT Save, or else 1 month. Costs a draw of 3 cards.'
- title: Decay
  level: 1
  text: Food and drink Nearby spoil or turn sickening.
  flavor: The milk goes first.
  cost: 'Study: 1 week on an INT Save, or else 1 month. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 1 week on an INT Save, or else 1 month. Costs a draw of 3 cards.'
- title: Starry Ward
  level: 1
  text: For a Minute you have 2 Armor Points for each of your levels.
  flavor: Each blow has a very long way to come.
  cost: 'Study: 1 week on an INT Save, or else 1 month. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 1 week on an INT Save, or else 1 month. Costs a draw of 3 cards.'
- title: Sleep
  level: 1
  text: 4d6 HD of creatures, or one character of level 4 or less, sleep 2d4 hours unless they Save INT.
  flavor: Do not ask them what they dreamed.
  cost: 'Study: 1 week on an INT Save, or else 1 month. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 1 week on an INT Save, or else 1 month. Costs a draw of 3 cards.'
- title: Call the Void
  level: 2
  text: For an hour, utter darkness hides all that is Nearby a chosen place or thing.
  flavor: The lamps still burn. You can feel the heat.
  cost: 'Study: 2 weeks on an INT Save, or else 2 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 2 weeks on an INT Save, or else 2 months. Costs a draw of 3 cards.'
- title: Enchantment of Ephraim
  level: 2
  text: For an hour someone Nearby is mute, and you can speak in that voice.
  flavor: Afterward, it never quite fits them again.
  cost: 'Study: 2 weeks on an INT Save, or else 2 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 2 weeks on an INT Save, or else 2 months. Costs a draw of 3 cards.'
- title: Gaze of the Three-Lobed Eye
  level: 2
  text: Nothing can move in an area Nearby. Save WIS each hour to keep it so.
  flavor: Even the dust stops falling.
  cost: 'Study: 2 weeks on an INT Save, or else 2 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 2 weeks on an INT Save, or else 2 months. Costs a draw of 3 cards.'
- title: The Voorish Sign
  level: 2
  text: Name a deed. The Keeper shows, honestly but in riddles, whether it is wise.
  flavor: Two of the fingers bend the other way.
  cost: 'Study: 2 weeks on an INT Save, or else 2 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 2 weeks on an INT Save, or else 2 months. Costs a draw of 3 cards.'
- title: Wrath of the Old Ones
  level: 3
  text: Deal 1d6 damage for each of your levels to 1d6 creatures Nearby.
  flavor: It is not anger. It is only attention.
  cost: 'Study: 3 weeks on an INT Save, or else 3 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 3 weeks on an INT Save, or else 3 months. Costs a draw of 3 cards.'
- title: Puppet of the Pharaoh
  level: 3
  text: A whole corpse rises, with 2 HD at most and no will but yours.
  flavor: It still wipes its feet.
  cost: 'Study: 3 weeks on an INT Save, or else 3 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 3 weeks on an INT Save, or else 3 months. Costs a draw of 3 cards.'
- title: Powder of Ibn-Ghazi
  level: 3
  text: For a Minute, invisible things Nearby are plain to you.
  flavor: The room was always this crowded.
  cost: 'Study: 3 weeks on an INT Save, or else 3 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 3 weeks on an INT Save, or else 3 months. Costs a draw of 3 cards.'
- title: Part the Veil
  level: 3
  text: A corpse Nearby answers three questions.
  flavor: It would like to ask you one, too.
  cost: 'Study: 3 weeks on an INT Save, or else 3 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 3 weeks on an INT Save, or else 3 months. Costs a draw of 3 cards.'
- title: Derange
  level: 4
  text: 2d6 targets Nearby roll a new Reaction at once.
  flavor: They look at you as if you had just come in.
  cost: 'Study: 4 weeks on an INT Save, or else 4 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 4 weeks on an INT Save, or else 4 months. Costs a draw of 3 cards.'
- title: The Touch of the Silver Key
  level: 4
  text: The target reappears 1d100+100 feet away; a d8 gives the direction.
  flavor: Every lock is the same lock.
  cost: 'Study: 4 weeks on an INT Save, or else 4 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 4 weeks on an INT Save, or else 4 months. Costs a draw of 3 cards.'
- title: Loathing
  level: 4
  text: For a Minute, every Save by 2d3 targets Nearby has Disadvantage.
  flavor: They have noticed their own skin.
  cost: 'Study: 4 weeks on an INT Save, or else 4 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 4 weeks on an INT Save, or else 4 months. Costs a draw of 3 cards.'
- title: Elder Sign
  level: 5
  text: One monster can neither move nor act. It breaks free on 1–2 on a d6, rolled each turn.
  flavor: It can wait longer than your arm can.
  cost: 'Study: 5 weeks on an INT Save, or else 5 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 5 weeks on an INT Save, or else 5 months. Costs a draw of 3 cards.'
- title: Reanimation
  level: 5
  text: Raise someone dead for no more days than your level. Each of their Saves drops by 1.
  flavor: Nearly all of them comes back.
  cost: 'Study: 5 weeks on an INT Save, or else 5 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 5 weeks on an INT Save, or else 5 months. Costs a draw of 3 cards.'
- title: Teleportation
  level: 5
  text: Send a target Nearby to any place you know that has an angle under 120°.
  flavor: Something lives in the corners. Be quick.
  cost: 'Study: 5 weeks on an INT Save, or else 5 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 5 weeks on an INT Save, or else 5 months. Costs a draw of 3 cards.'
- title: Invisible Stalker
  level: 6
  text: A thing from outside does one task, or hunts a quarry that you describe exactly.
  flavor: Describe the quarry very carefully.
  cost: 'Study: 6 weeks on an INT Save, or else 6 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 6 weeks on an INT Save, or else 6 months. Costs a draw of 3 cards.'
- title: From Beyond
  level: 6
  text: For 10 minutes, 2d4 hungry, half-solid, dim-witted fliers of 1 HD are loose.
  flavor: Keep still, and they may not see you.
  cost: 'Study: 6 weeks on an INT Save, or else 6 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 6 weeks on an INT Save, or else 6 months. Costs a draw of 3 cards.'
- title: Soul Incision
  level: 6
  text: 'Wear any creature’s body for an hour, mind intact: +4 Armor Points, Advantage on physical Saves.'
  flavor: Leave your own somewhere cool.
  cost: 'Study: 6 weeks on an INT Save, or else 6 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 6 weeks on an INT Save, or else 6 months. Costs a draw of 3 cards.'
- title: Maw of Yog-Sothoth
  level: 7
  text: For 1d4+1 Moments, time does not pass in an area Nearby.
  flavor: Those seconds went somewhere.
  cost: 'Study: 7 weeks on an INT Save, or else 7 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 7 weeks on an INT Save, or else 7 months. Costs a draw of 3 cards.'
- title: Call Byakhee
  level: 7
  text: A winged servant fetches one Distant person or thing.
  flavor: It is not gentle with what it carries.
  cost: 'Study: 7 weeks on an INT Save, or else 7 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 7 weeks on an INT Save, or else 7 months. Costs a draw of 3 cards.'
- title: Footfalls of the Old Ones
  level: 7
  text: Every creature Nearby Saves WIS. Those who succeed are Out of Action.
  flavor: Pity the ones who can hear.
  cost: 'Study: 7 weeks on an INT Save, or else 7 months. Costs a Sanity step for good.'
  when:
    sanity:
      deck:
        cost: 'Study: 7 weeks on an INT Save, or else 7 months. Costs a draw of 3 cards.'
