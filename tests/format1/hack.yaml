format: 1
system: hack
seed: drowned-choir
heading: The Drowned Choir
premise: Each of you sang at St. Brendan’s before the valley was flooded for the reservoir. This dry summer
  the steeple has come up again, and someone has posted the hymn numbers.
investigators:
- id: librarian
  name: Ada Marsh
  pronouns: she/her
  age: 34
  occupation: Librarian
  class: Scholar
  level: 1
  saves: {STR: 9, DEX: 11, CON: 10, WIS: 14, INT: 16, CHA: 13}
  hp: 7
  sanity: d8
  flashlights: d12
  smokes: d8
  cash: 6.5
  weapons: [Knitting Needles]
  gear: [Yarn Balls, Date Stamp, Ink Pad, Parish Register]
  spells: []
  look: You wear two pairs of spectacles and can never find either.
  drive: The register has one more page than it had when you carried it out.
  backstory: You were given one afternoon to save the parish records before the sluices closed. You have
    kept them dry for nine years in the closed stacks of the county library. Lately the baptisms have
    been damp to the touch, and the latest is dated last Sunday.
  secret: You left one ledger behind on purpose, because your own name was in it, among the burials.
  ties:
  - {to: soldier, kind: warm, text: '{name} carried you out of the vestry with the water at your waist.'}
  - {to: gravedigger, kind: strained, text: '{name} signed for forty graves moved. You counted thirty-nine.'}
- id: soldier
  name: Lucien Thibodeau
  pronouns: he/him
  age: 31
  occupation: Soldier
  class: Bruiser
  level: 2
  saves: {STR: 13, DEX: 14, CON: 9, WIS: 10, INT: 11, CHA: 12}
  hp: 18
  sanity: d8
  flashlights: d4
  smokes: d4
  cash: 12
  weapons:
  - Revolver
  - {name: Boat Hook, kind: heavy, notes: Long reach}
  gear: [Medals, Discharge Papers, Whistle]
  spells: []
  look: You stand with your good ear toward the door.
  drive: You have left men behind once already.
  backstory: You came home from the Argonne to find home under sixty feet of water, and took a job guarding
    the dam. On still nights you can hear the choir at practice. They are short of a tenor, and they leave
    a gap where your part used to go.
  secret: Twice now you have sung it.
  ties:
  - {to: librarian, kind: warm, text: 'You carried {name} out of the vestry, books and all.'}
  - {to: gravedigger, kind: strained, text: 'You caught {name} rowing out to the steeple with a covered
      dish.'}
- id: gravedigger
  name: Łucja Wilk
  pronouns: she/her
  age: 52
  occupation: Gravedigger
  class: Ruffian
  level: 1
  saves: {STR: 11, DEX: 16, CON: 13, WIS: 13, INT: 13, CHA: 10}
  hp: 5
  sanity: d8
  flashlights: d6
  smokes: d10
  cash: 2.5
  weapons: [Shovel]
  gear: [Lantern, Trenchcoat, Roll-ups]
  spells: []
  look: Your boots are always wet, whatever the weather.
  drive: You were paid to finish the job, and you have never kept unearned money.
  backstory: The water company hired you to move the churchyard uphill, at four dollars a grave. The last
    coffin would not come. You put a team of horses to it, and something below pulled back.
  secret: You take it supper on Fridays. So far, that has been enough.
  ties:
  - {to: librarian, kind: strained, text: '{name} has been through your receipts, and can count.'}
  - {to: soldier, kind: strained, text: '{name} saw you rowing out to the steeple, and keeps not asking.'}
  - {kind: warm, text: 'Old Father Dunne remembers you in his prayers, and will not say why.'}
