format: 1
system: coc7
house_rules: [fate]
seed: format-1
premise: You all attended a mummy unwrapping at the Van Alst house. Under the last bandage was a wristwatch,
  still going, and your host has begged you to find its owner.
investigators:
- id: artist
  name: Carlota Baca
  pronouns: she/her
  age: 51
  occupation: Artist
  characteristics: {STR: 55, CON: 65, SIZ: 60, DEX: 45, APP: 40, INT: 60, POW: 55, EDU: 74}
  hp: 12
  mp: 11
  sanity: 55
  luck: 65
  skills: {Archaeology: 50, Art/Craft (Painting): 80, Charm: 70, Credit Rating: 30, Drive Auto: 51, Library Use: 60,
    Psychology: 55, Spot Hidden: 78}
  cash: 60
  assets: 1500
  spending: 10
  weapons: []
  gear: [Sketchbook, Charcoal, Box of oils, Kerosene lantern, Streetcar tokens]
  look: You have a fine, deep voice that makes a grocery list sound like a verdict.
  drive: The dreams let you alone only on nights when you have been out looking.
  backstory: Portraits paid for your Greenwich Village skylight, and you knew how to lose a chin for fifty
    dollars. A judge’s widow asked you to paint exactly what you saw, and you took her at her word for
    three sittings. When you stepped back, the canvas showed a heap of wet rope, and she said that no
    one had ever caught her so well. You wrote everything down within the hour and have had reason to
    be glad, for your memory now tells it differently. On clear nights you go outside and check the stars
    against a chart. So far the differences are small.
  secret: You have been spending money that was left in your care for a sick friend. The friend has made
    an impossible recovery and is on the way to collect.
  ties:
  - to: nurse
    kind: warm
    text: '{name} paid off a debt that would have ruined you, and changes the subject whenever you bring
      it up.'
  - kind: strained
    text: Judge Amory once let you off with a warning, and now sends you on small errands that you do
      not understand.
- id: nurse
  name: Ada Louie
  pronouns: she/her
  age: 53
  occupation: Nurse
  characteristics: {STR: 45, CON: 45, SIZ: 75, DEX: 45, APP: 25, INT: 50, POW: 70, EDU: 65}
  hp: 12
  mp: 14
  sanity: 70
  luck: 60
  skills: {Credit Rating: 10, Drive Auto: 55, Fighting (Brawl): 60, First Aid: 80, Listen: 51, Medicine: 80,
    Psychology: 65, Spot Hidden: 60, Stealth: 50}
  cash: 20
  assets: 500
  spending: 10
  weapons: []
  gear: [Bandages and shears, Thermometer, Smelling salts, Kerosene lantern, Pocket mirror]
  look: One lock of your hair is dead white. You wind it around a finger when you think.
  drive: Every strange thing you learn fits the last, and the pattern is nearly large enough to read.
  backstory: In the operating room you counted the sponges in and counted them out, and no surgeon dared
    close until you nodded. During a routine appendectomy, twelve went in and thirteen came out. The extra
    one was folded small and tied with hair, and on it someone had stitched the word HELP. An old woman
    stopped you in the market that week, looked you over, and said that the first time was the worst.
    You eat well, work hard and go to bed early, with a flatiron under the pillow.
  secret: A batch of gin you made in a borrowed bathtub blinded three men. They go everywhere together
    now, and they always know which way you went.
  ties:
  - to: artist
    kind: warm
    text: You sold an heirloom to clear a debt for {name}. Frankly, the house has been quieter without
      it.
  - kind: strained
    text: The collector Honora Strand believes that you cheated her at an auction, and she employs some
      very large nephews.
