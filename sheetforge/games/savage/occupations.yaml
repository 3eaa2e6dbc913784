# By niche, in the order in which a table is given them. `attributes` and `skills` are listed best
# first. A weapon is carried only by someone who has the skill for it.
Research:
  Librarian:
    attributes: [Smarts, Spirit]
    skills: [Research, Academics, Notice, Occult, Common Knowledge]
    gear: [Card Index, Reading Glasses, Key to the Stacks]
  Professor:
    attributes: [Smarts, Spirit]
    skills: [Academics, Research, Persuasion, Science, Occult]
    weapons: [Walking Stick]
    gear: [Lecture Notes, Fountain Pen, Briar Pipe]
  Antiquarian:
    attributes: [Smarts, Spirit]
    skills: [Academics, Research, Notice, Occult, Persuasion]
    weapons: [Sword Cane]
    gear: [Jeweler’s Loupe, Auction Catalog, Cotton Gloves]
  Archaeologist:
    attributes: [Smarts, Vigor]
    skills: [Academics, Research, Survival, Athletics, Shooting]
    weapons: [.45 Revolver, Shovel]
    gear: [Trowel and Brush, Field Journal, Carbide Lamp]
  Astronomer:
    attributes: [Smarts, Spirit]
    skills: [Science, Research, Notice, Repair, Academics]
    gear: [Pocket Telescope, Star Atlas, Red Flashlight]
  Occultist:
    attributes: [Smarts, Spirit]
    skills: [Occult, Research, Intimidation, Academics, Performance]
    weapons: [Knife]
    gear: [Chalk and Candles, Commonplace Book, Lead Amulet]
  Journalist:
    attributes: [Smarts, Spirit]
    skills: [Research, Persuasion, Notice, Stealth, Taunt]
    gear: [Press Card, Notebook, Folding Camera]
Fight:
  Soldier:
    attributes: [Agility, Vigor, Strength]
    skills: [Shooting, Fighting, Athletics, Survival, Notice]
    weapons: [.45 Automatic, Knife]
    gear: [Gas Mask, Canteen, Discharge Papers]
  Bodyguard:
    attributes: [Agility, Strength, Vigor]
    skills: [Fighting, Shooting, Notice, Intimidation, Driving]
    weapons: [.45 Automatic, Brass Knuckles]
    gear: [Heavy Overcoat, Car Keys, Deck of Cards]
  Police Officer:
    attributes: [Agility, Vigor, Strength]
    skills: [Fighting, Shooting, Intimidation, Notice, Athletics]
    weapons: [.38 Revolver, Nightstick]
    gear: [Badge, Handcuffs, Whistle, Flashlight]
  Private Investigator:
    attributes: [Agility, Smarts]
    skills: [Shooting, Fighting, Notice, Stealth, Thievery]
    weapons: [.38 Revolver, Brass Knuckles]
    gear: [License, Skeleton Keys, Hip Flask]
  Military Officer:
    attributes: [Agility, Spirit]
    skills: [Shooting, Fighting, Intimidation, Riding, Persuasion]
    weapons: [.45 Revolver, Sword Cane]
    gear: [Field Glasses, Map Case, Trench Watch]
  Criminal:
    attributes: [Agility, Strength]
    skills: [Fighting, Shooting, Intimidation, Thievery, Gambling]
    weapons: [Sawed-Off Shotgun, Knife]
    gear: [Roll of Bills, Loaded Dice, Good Suit]
  Sportsman:
    attributes: [Agility, Vigor, Strength]
    skills: [Shooting, Survival, Stealth, Fighting, Boating]
    weapons: [Hunting Rifle, Hatchet]
    gear: [Compass, Fishing Line, Waterproof Matches]
Talk:
  Lawyer:
    attributes: [Spirit, Smarts]
    skills: [Persuasion, Academics, Intimidation, Research, Taunt]
    weapons: [Walking Stick]
    gear: [Briefcase, Blank Affidavits, Calling Cards]
  Dilettante:
    attributes: [Spirit, Agility]
    skills: [Persuasion, Common Knowledge, Driving, Gambling, Shooting]
    weapons: [Derringer]
    gear: [Checkbook, Cigarette Case, Keys to a Roadster]
  Aristocrat:
    attributes: [Spirit, Agility]
    skills: [Persuasion, Riding, Intimidation, Shooting, Taunt]
    weapons: [Shotgun, Sword Cane]
    gear: [Signet Ring, Evening Clothes, Opera Glasses]
  Charlatan:
    attributes: [Spirit, Smarts]
    skills: [Persuasion, Performance, Thievery, Gambling, Taunt]
    weapons: [Derringer]
    gear: [False Papers, Greasepaint, Patent Tonic]
  Clergy:
    attributes: [Spirit, Smarts]
    skills: [Persuasion, Academics, Occult, Performance, Healing]
    gear: [Prayer Book, Church Keys, Black Umbrella]
  Medium:
    attributes: [Spirit, Smarts]
    skills: [Persuasion, Occult, Performance, Notice, Thievery]
    gear: [Planchette, Cheesecloth, Book of Obituaries]
  Musician:
    attributes: [Spirit, Agility]
    skills: [Performance, Persuasion, Notice, Taunt, Gambling]
    weapons: [Knife]
    gear: [Cornet, Tuning Fork, Union Card]
Heal:
  Doctor:
    attributes: [Smarts, Spirit]
    skills: [Healing, Science, Notice, Persuasion, Driving]
    weapons: [Knife]
    gear: [Doctor’s Bag, Stethoscope, Morphine]
  Nurse:
    attributes: [Smarts, Vigor]
    skills: [Healing, Notice, Persuasion, Intimidation, Science]
    gear: [Bandages, Iodine, Fob Watch, Scissors]
  Alienist:
    attributes: [Smarts, Spirit]
    skills: [Healing, Persuasion, Notice, Science, Occult]
    weapons: [Walking Stick]
    gear: [Case Notes, Sedatives, Pocket Watch]
  Missionary:
    attributes: [Smarts, Spirit, Vigor]
    skills: [Healing, Persuasion, Survival, Academics, Boating]
    weapons: [Hatchet]
    gear: [Medicine Chest, Worn Bible, Mosquito Net]
  Scout Leader:
    attributes: [Smarts, Vigor, Agility]
    skills: [Healing, Survival, Athletics, Notice, Shooting]
    weapons: [.22 Pistol, Hatchet]
    gear: [First Aid Tin, Compass, Coil of Rope]
Field:
  Burglar:
    attributes: [Agility, Smarts]
    skills: [Thievery, Stealth, Athletics, Notice, Fighting]
    weapons: [Crowbar]
    gear: [Lock Picks, Shaded Flashlight, Soft Shoes]
  Engineer:
    attributes: [Smarts, Strength]
    skills: [Repair, Science, Driving, Notice, Athletics]
    weapons: [Crowbar]
    gear: [Tool Roll, Slide Rule, Flashlight]
  Pilot:
    attributes: [Agility, Smarts]
    skills: [Piloting, Repair, Notice, Shooting, Driving]
    weapons: [.45 Automatic]
    gear: [Flying Jacket, Goggles, Railroad Maps]
  Sailor:
    attributes: [Agility, Strength, Vigor]
    skills: [Boating, Athletics, Fighting, Repair, Gambling]
    weapons: [Knife]
    gear: [Oilskins, Coil of Rope, Seaman’s Papers]
  Smuggler:
    attributes: [Agility, Spirit]
    skills: [Driving, Boating, Stealth, Shooting, Persuasion]
    weapons: [Pump Shotgun, Knife]
    gear: [Tide Tables, Signal Lamp, Bottle of Rye]
  Farmer:
    attributes: [Vigor, Strength, Smarts]
    skills: [Survival, Repair, Shooting, Riding, Athletics]
    weapons: [Lever-Action Rifle, Hatchet]
    gear: [Storm Lantern, Almanac, Baling Wire]
  Drifter:
    attributes: [Agility, Vigor, Smarts]
    skills: [Stealth, Survival, Athletics, Fighting, Thievery]
    weapons: [Knife]
    gear: [Bedroll, Harmonica, Stub of Chalk]
  Gravedigger:
    attributes: [Strength, Vigor, Agility]
    skills: [Athletics, Fighting, Notice, Occult, Repair]
    weapons: [Shovel]
    gear: [Lantern, Vault Keys, Burial Register]
