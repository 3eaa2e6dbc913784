# By class, in the order of the d6. One of `weapons` is taken; none means improvised.
# Cash is `cha` times CHA (once, where not given), or a flat `cash`.
# `needs` is ours: a Save that the work calls for, beyond those that its class looks to.
Scholar:
  Astronomer: {gear: [Star Map, Pocket Telescope, Colored String]}
  Professor: {gear: [Chalk, Red Ball Pen, Textbook]}
  Medium: {gear: [Tarot Deck, Crystals, Headscarf]}
  Librarian: {weapons: [Knitting Needles], gear: [Yarn Balls, Date Stamp, Ink Pad], cha: 0.5}
  Solicitor: {gear: [Briefcase, Pince-nez, Letter-writing Set], cha: 3}
  Linguist: {gear: [Notebooks, Phrasebook, Flash Cards]}
Philanthropist:
  Alienist: {gear: [Doctor’s Bag, Pocket Watch, Trepanning Tool]}
  Nurse: {weapons: [Scissors], gear: [Bottle of Laudanum, Bandages, Thermometer], cha: 0.5}
  Teacher: {weapons: [Cane], gear: [Padded Tweed Jacket, Metal Rule, Confiscated Toy]}
  Clergyman: {weapons: [The Bible], gear: [Hip Flask, Dog Collar, Key]}
  Occultist: {weapons: [Silver Knife], gear: [Lucky Charm, Ornate Cane, Top Hat]}
  Doctor: {gear: [Doctor’s Bag, Stethoscope, Car Keys], cha: 3}
Adventurer:
  Sleuth: {weapons: [Walking Stick], gear: [Magnifying Glass, Meerschaum Pipe, Distinctive Hat]}
  Aristocrat:
    {weapons: [Sword Cane], gear: [Fine Clothes, Signet Ring, Wisden Cricketer’s Almanac], cha: 5}
  Archaeologist: {weapons: [Trowel], gear: [Mystic Medallion, Bottle of Anti-venom, Brimmed Hat]}
  Dilettante: {gear: [Gambling Stub, Kodak Brownie, Private Club Membership Card], cha: 3}
  Engineer: {weapons: [Yard Stick], gear: [Trade Tools, Plumb Bob, Slide Rule], cha: 3}
  Tradesman: {weapons: [Hammer], gear: [Trade Tools, Lunchbox, Flask of Tea]}
Ruffian:
  Charlatan: {gear: [Double-headed Coin, Fake ID, False Moustache], needs: CHA}
  Vagrant: {weapons: [Knife], gear: [Small and Vicious Dog, Trenchcoat, Distinctive Smell], cash: 2}
  Burglar: {weapons: [Gravel-filled Sock], gear: [Lock Picks, Coil of Rope, Sack], cha: 0.5}
  Bondsman: {weapons: [Cosh], gear: [Shackles, Jemmy, Creditor’s Note], needs: STR}
  Smuggler: {weapons: [Revolver], gear: [Tide Tables, Radio, Codebook]}
  Gravedigger:
    {weapons: [Shovel], gear: [Lantern, Trenchcoat, Roll-ups], cha: 0.25, needs: STR}
Bruiser:
  Soldier: {weapons: [Revolver], gear: [Medals, Discharge Papers, Whistle]}
  Bodyguard:
    {weapons: [Baton, Knuckledusters], gear: [Sunglasses, Deck of Cards, Cigar & Zippo], cha: 2}
  Sportsman: {weapons: [Revolver], gear: [Water Canteen, Liniment, Stopwatch], needs: CON}
  Circus Performer:
    {weapons: [Weights], gear: [Leopard Skin Sash, Moustache Wax, Show Flyers], cha: 0.5}
  Private Eye:
    {weapons: [Revolver], gear: [Trenchcoat, Trilby, String of Failed Affairs], needs: INT}
  Scout Leader: {weapons: [Pocket Knife], gear: [Woggle, Compass, Merit Badges]}
