saves:  # in the order in which they are rolled
  STR: {name: Strength, resists: "Blows you cannot dodge; melee"}
  DEX: {name: Dexterity, resists: "Harm you can dodge; gunfire"}
  CON: {name: Constitution, resists: "Poison, disease, agony and death"}
  WIS: {name: Wisdom, resists: "Lies, tricks and illusions"}
  INT: {name: Intelligence, resists: "Spells and other sorcery"}
  CHA: {name: Charisma, resists: "Charms and glamours"}

# What a high Save or a large resource die makes someone good at, for the pick list.
knacks: {STR: brawling, DEX: dodging, CON: enduring, WIS: spotting lies, INT: reasoning,
         CHA: keeping poise, flashlights: finding clues, smokes: asking around}

rolling: {usual: 3d6, high: 15, after_high: 2d6+2, hp_bonus: 4, top_level: 10, top_resource: 12}

# `resources` are the Flashlights and Smokes pairs on offer. `damage` is armed, then unarmed.
# `work_needs` are Saves that the class does not favour, but that its occupations call for.
# A feature's `boxes` are its uses in a four-hour game.
classes:
  Scholar:
    hit_die: 4
    sanity: 8
    resources: [[8, 12], [10, 10], [12, 8]]
    damage: [1d4, "1"]
    trained: []
    training: None. You fight with Disadvantage, armed or not.
    favours: [INT, WIS]
    many_spells: true
    features:
      - name: Forewarned
        text: You have Advantage on INT and CHA Saves against harm from spells and magical devices.
      - name: Contrivance
        text: Once a session, solve a problem with the tools at hand and your obscure learning.
        boxes: 1
  Philanthropist:
    hit_die: 8
    sanity: 10
    resources: [[6, 10]]
    damage: [1d6, "1"]
    trained: [light, unarmed]
    training: Light melee weapons and fists. Anything else has Disadvantage.
    favours: [CHA, WIS]
    work_needs: [INT]
    many_spells: true
    features:
      - name: Clear Mind
        text: You have Advantage on WIS Saves against deceit, mind control and alien possession.
      - name: Ministration
        text: Once in each hour of play, when not in a fight, restore d6 HP to someone else.
        boxes: 4
  Adventurer:
    hit_die: 8
    sanity: 8
    resources: [[8, 6]]
    damage: [1d6, 1d4]
    trained: [light, unarmed, pistol, rifle]
    training: Light melee weapons, fists, pistols and rifles. Anything else has Disadvantage.
    favours: [CON, INT]
    features:
      - name: Seasoned
        text: You have Advantage on CON Saves against poison, drugs, drink and paralysis.
      - name: Deduction
        text: Once a session, reason aloud. The Keeper must then hint at your best next step.
        boxes: 1
  Ruffian:
    hit_die: 6
    sanity: 8
    resources: [[6, 10]]
    damage: [1d6, 1d4]
    surprise_damage: [2d6, 2d4]
    trained: [light, pistol]
    training: Light melee weapons and pistols. Anything else has Disadvantage.
    favours: [DEX, WIS]
    features:
      - name: Light Feet
        text: You have Advantage on DEX Saves against traps and devices.
      - name: Ambush
        text: >-
          Strike from behind or by surprise with Advantage, for 2d6 damage (2d4 unarmed or
          improvising) plus your level.
  Bruiser:
    hit_die: 10
    sanity: 8
    resources: [[4, 4]]
    damage: [1d8, 1d6]
    attack_per_level: true
    trained: [light, heavy, unarmed, pistol, rifle, shotgun]
    training: Every weapon, and fists.
    favours: [STR, DEX]
    features:
      - name: Second Wind
        text: Once in each hour of play, during a fight, recover d8 HP.
        boxes: 4
      - name: Flurry
        text: One action gives you an attack for each level.
      - name: Something Gives
        text: >-
          Once a session, ignore the damage from a failed STR or DEX Save. Tell how a piece of your
          gear breaks instead.
        boxes: 1

temporary_insanity:
  - name: Amnesia
    text: A person, place or event is gone from your mind. Being reminded of it only upsets you.
  - name: Blackout
    text: You faint or go rigid, and recall none of it. Next scene, Save CON under stress or do so again.
  - name: Paranoia
    text: Everyone and everything means you harm. Find the hidden sense in each word and gesture.
  - name: Hysteria
    text: You thrash for a Minute, for d4 damage to you and all Nearby. Then you are Out of Action.
  - name: Paralysis
    text: Terror roots you for a Minute; others may drag you. It takes a CON Save to move again.
  - name: Delusions
    text: The world stops making sense. Doubt what you know, and believe what no one else can see.

# The Shock house rule's table, rolled in place of the one above.
# `counters` is how many Moments a result is timed for, where it is timed.
shock:
  - name: Shaking
    counters: 1d6
    text: Take d6 counters. Your DEX counts as 1 lower in Saves for each counter that you still hold.
  - name: Can’t Think Straight
    text: Words slip away. INT, WIS and CHA Saves have Disadvantage for the scene, or until the Keeper relents.
  - name: Rabbit
    counters: "1"
    text: Take 1 counter. You freeze where you stand and hope to be overlooked. You cannot move, even to react.
  - name: Dive
    counters: 1d3
    text: Take d3 counters. You throw yourself behind something. Until they are gone, all you can do is hide.
  - name: Black Out
    counters: "1"
    text: A friend must spend a Moment to wake you. Then take 1 counter, with Disadvantage on STR, DEX and INT Saves.
  - name: Scream
    text: It goes on and on, and you cannot stop it. Whatever is listening now knows where you are.

# Under the insanity deck there is no Sanity Die, and learning a spell costs a draw of this many cards.
spell_draw: 3
