format: 1
system: coc-classic
era: 1990s
seed: format-1
premise: Each of you phoned the same overnight radio show to describe the same lights. The host has gone
  off the air in midsentence and left you his keys.
investigators:
- id: artist
  name: Olga Badillo
  pronouns: she/her
  age: 31
  occupation: Artist
  characteristics: {STR: 11, CON: 15, SIZ: 12, DEX: 9, APP: 10, INT: 12, POW: 11, EDU: 15}
  hp: 14
  mp: 11
  sanity: 55
  luck: 55
  skills: {Art (Painting): 80, Credit Rating: 30, Drive Auto: 55, Fist: 65, History: 60, Library Use: 60,
    Persuade: 60, Psychology: 75, Rifle: 60, Spot Hidden: 80}
  cash: 1200
  assets: 30000
  spending: 200
  weapons: [.22 Rifle]
  gear: [Sketchbook, Charcoal, Polaroid camera, Disposable lighter, Road atlas]
  look: You have a fine, deep voice that makes a grocery list sound like a verdict.
  drive: The dreams let you alone only on nights when you have been out looking.
  backstory: Drawing Magic Eye posters paid for your studio, and you could hide a dolphin in any field
    of dots. Home with a cold, you let your eyes relax while facing the stucco wall of your own bedroom.
    The hidden picture came up at once, in perfect depth, and noticed that it had been seen. You gave
    the police a full statement. When you asked for a copy, it ran two pages longer than you remembered.
    Now you seek out crowds, parades and noisy lunch counters, and you are always the last to leave.
  secret: You have been spending money that was left in your care for a sick friend. The friend has made
    an impossible recovery and is on the way to collect.
  ties:
  - to: clergy
    kind: warm
    text: '{name} paid off a debt that would have ruined you, and changes the subject whenever you bring
      it up.'
  - kind: strained
    text: Ida Kessler, the undertaker, has not forgiven you for making her open a coffin, or for being
      right.
- id: clergy
  name: Gretchen Lindahl
  pronouns: she/her
  age: 29
  occupation: Clergy
  characteristics: {STR: 9, CON: 10, SIZ: 15, DEX: 10, APP: 7, INT: 10, POW: 14, EDU: 13}
  hp: 13
  mp: 14
  sanity: 70
  luck: 70
  skills: {Credit Rating: 15, Dodge: 50, First Aid: 60, History: 40, Library Use: 50, Listen: 60, Occult: 55,
    Persuade: 75, Psychology: 75, Sneak: 50}
  cash: 600
  assets: 15000
  spending: 200
  weapons: []
  gear: [Prayer book, Candles, Hospital visitor’s pass, Disposable lighter, Multitool]
  look: You blink seldom and nod slowly, and people tell you more than they meant to.
  drive: You believe that anything able to speak can be bargained with, and someone ought to try.
  backstory: As the hospital’s on-call chaplain, you slept with a pager on the pillow and knew every vending
    machine. At Christmas it summoned you to a room on a floor closed for asbestos. Twenty beds had been
    drawn into a circle there, all of them dented by sleepers you could not see, and a voice said you
    might begin. The person you trusted most asked you to choose between their company and the truth.
    You took too long to answer. Your ears pop several times a day now, as though you were steadily going
    down.
  secret: You can read a certain script that you never studied. When you meet it, you pretend to be baffled,
    because it is usually addressed to you.
  ties:
  - to: artist
    kind: warm
    text: You sold an heirloom to clear a debt for {name}. Frankly, the house has been quieter without
      it.
  - kind: strained
    text: Judge Amory once let you off with a warning, and now sends you on small errands that you do
      not understand.
