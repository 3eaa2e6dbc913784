format: 1
system: dark
seed: format-1
premise: You all attended a mummy unwrapping at the Van Alst house. Under the last bandage was a wristwatch,
  still going, and your host has begged you to find its owner.
investigators:
- id: professor
  name: Wojciech Nowicki
  pronouns: he/him
  age: 40
  occupation: Professor
  insight: 1
  look: Your hair is brilliantined as smooth as a phonograph record, and you check it in every shop window.
  drive: You glimpsed something beautiful behind the horror, and you want a longer look.
  backstory: You taught the evening extension course to clerks and mill hands, and always left the room
    gray with chalk. Once, hurrying a diagram to beat the bell, you closed a figure that should not have
    closed. Your hand went into the blackboard up to the wrist, and someone took the chalk from it. You
    kept quiet about the whole business, so it was a shock to hear it described from a pulpit in another
    state. You keep your hair and nail clippings in a jar these days, and burn them at the end of the
    month.
  secret: Your family sends one member in each generation down to the sea. Your cousin went in your place,
    and has been seen on the beach asking for you.
  ties:
  - to: charlatan
    kind: warm
    text: You argue with {name} about everything from God to gravy, and would be lost without it.
  - kind: strained
    text: Mrs. Abara next door has complained about the footsteps in your rooms, always on nights when
      you were away.
- id: charlatan
  name: Imogen Dunning
  pronouns: she/her
  age: 35
  occupation: Charlatan
  insight: 1
  look: Round tortoiseshell spectacles give you the look of a startled film comedian.
  drive: The missing have families, and you know what it is to keep a supper warm.
  backstory: Your Radium Vigor Tonic was creek water, caramel and grain alcohol, and you never sold it
    twice in one county. A wrong turn brought you back to a town you had worked the year before. They
    ran out to bless you, for it had cured everything, and they had been pouring it on the graves. A priest
    heard the whole story, went out to fetch you a glass of water, and did not come back. At home you
    keep the drains stoppered and a brick on every stopper.
  secret: You know one word that makes any animal lie down and die. You have used it three times, and
    it rises to your tongue whenever you lose your temper.
  ties:
  - to: professor
    kind: warm
    text: '{name} disagrees with you on every subject, and is the first person you want to tell when anything
      happens.'
  - kind: strained
    text: The Reverend Silas Boone has preached against you twice, using details that he could only have
      got from your dreams.
