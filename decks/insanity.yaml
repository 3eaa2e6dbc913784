format: 1
title: The Insanity Deck
about: Five kinds of madness in five levels, which the players pace for themselves.
credit: After Paul Siegel’s Insanity Cards
design: insanity
back: INSANITY
options:
  hand: [2, 3]
cards:
  - title: Anger
    emblem: bolt
    per_player: 3
    text: |
      1. **Perfectly Calm** Drum your fingers while others talk. If anyone remarks on it, tell them that you are perfectly calm.
      2. **The Last Word** Pick a companion. Correct them on small things, and never let a talk with them end on their sentence.
      3. **Breakage** At the next setback, smash something that mattered. Ask whoever is nearest what they are staring at.
      4. **The Reckoning** Name the companion you blame for all this. Recite their failures, and demand an apology before you go on.
      5. **The Red Hour** No more running. Tell the others to get clear, pick up something heavy, and go to meet the thing.

  - title: Obsession
    emblem: moth
    per_player: 3
    text: |
      1. **Marginalia** Choose a word or sign from the case. Draw it on your sheet, a little larger each time the talk dies down.
      2. **Once More, Slowly** Ask a companion exactly what they saw, and write it down. Ask again later. Point out what has changed.
      3. **Safekeeping** Ask to hold every clue the others find. Lay them out in order, and bargain hard before you lend one back.
      4. **So Very Close** Give up your sleep, your weapon or your way out for one more look. Beg a friend to stay and hold the light.
      5. **The Answer** It all fits. Press your notes on a companion, tell them what you have understood, and go in to be sure.

  - title: Paranoia
    emblem: keyhole
    per_player: 3
    text: |
      1. **Back to the Wall** In each new room, ask the Keeper how many ways lead in. Say where you stand to watch them all.
      2. **The Password** Whisper a password to one companion. Demand it each time they have been out of your sight.
      3. **Bait** Tell two companions two different lies about your plans. Wait to see which one the enemy acts on.
      4. **Changeling** One of them came back wrong. Quiz them on your past. Treat every right answer as rehearsed.
      5. **The Bolted Door** Shut yourself in with what they need most. Through the door, tell each of them when you first knew.

  - title: Delusions
    emblem: mask
    per_player: 3
    text: |
      1. **That Tune** Hum along to the music from the next room. When you go in, it is coming from the room beyond.
      2. **One More Chair** Count the party aloud, and get one too many. Ask a companion to leave some room for the quiet one.
      3. **Old Faces** A companion is someone you buried. Call them by that name, and tell them what you never got to say.
      4. **Instructions** The quiet one has a plan. Pass its orders on to the others, and carry out the strangest of them yourself.
      5. **Homecoming** The horror is your own front door, with the lamp lit. Describe it, invite everyone to supper, and walk in.

  - title: Fear
    emblem: candle
    per_player: 3
    text: |
      1. **A Small Voice** Whisper when you speak of what you saw. Break off just short of naming it, and listen for a moment.
      2. **After You** Never be first or last through a door. Give a companion a fresh and very reasonable excuse each time.
      3. **Keep It Burning** Light anything that will burn. In the dark, ask a friend to keep talking so you know which shape is theirs.
      4. **Promise Me** Give a companion your keepsake and a message for home. Beg them to swear they will not leave you here.
      5. **The Long Run** When it comes again, drop everything and run. Call one name as you go. Tell the table where you are found.

  - title: Setting Up
    design: rules
    number: 1
    back: INSANITY RULES
    text: |
      These cards take the place of Sanity. The Keeper says *when* the horror tells on you. You choose *how*.

      1. Put the rule cards aside. The deck is three of each kind for every player.
      2. Shuffle, and deal each player a hand of **{hand} cards**. Hands are secret.
      3. Leave the rest face down, in reach of everyone.
      4. Clear room in front of you for five cards in a row.

  - title: Drawing
    design: rules
    number: 2
    back: INSANITY RULES
    text: |
      When you meet a horror, the Keeper calls a draw.

      - **Draw 1** for what people can do: a corpse, a killing.
      - **Draw 2 or 3** for what should not exist at all.

      Then play cards, each face up or face down, until you **hold {hand} again**. The scene need not stop.

      If the deck is empty, play the draw straight from your hand.

  - title: Face Up
    design: rules
    number: 3
    back: INSANITY RULES
    diagram: face-up
    text: |
      You may play a card face up only if you have **none of that kind showing**, so five is the most.

      It has **no effect yet**. It is a crack in the plaster, and a hint to the table of where you may be going.

  - title: Face Down
    design: rules
    number: 4
    back: INSANITY RULES
    diagram: face-down
    text: |
      Tuck **any card** face down under any of your face-up cards, with its 1 showing.

      **Count the 1s: that is your level.** Act it out from now on. A stack stops at level 5.

  - title: Pacing
    design: rules
    number: 5
    back: INSANITY RULES
    text: |
      *For the Keeper.* You choose how many cards go out. The players choose how hard they land.

      - Spread thin, ten cards make five small habits. In one stack, six make a last scene.
      - Call single cards early on. Save draws of 3 for the final hour.
      - Look round the table between scenes. Give the next horror to whoever has played fewest.
      - Say when the end is near, so that all can aim for it.

  - title: Checking In
    design: rules
    number: 6
    back: INSANITY RULES
    text: |
      These are parts to act, not portraits of any real illness.

      - Before you deal, ask what people want left out.
      - When a level draws in another player, catch their eye first. How their character answers is theirs alone to say.
      - Anyone may soften, swap or skip a level, and owes no reason.
      - After a hard scene, stop and ask how everyone is.
