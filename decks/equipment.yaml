# Written by scripts/write_decks.py from the game's tables. To change it, copy it.
format: 1
title: Equipment
about: Guns and gear for The Cthulhu Hack, with prices and Usage dice.
credit: For The Cthulhu Hack, by Paul Baldowski
design: item
back: Equipment
cards:
- title: Revolver
  cost: $15
  range: Nearby
  usage: 6
  text: Your class’s damage.
  picture: revolver
  flavor: Six answers to the wrong question.
- title: Pistol
  cost: $30
  range: Nearby
  usage: 8
  text: Your class’s damage.
  picture: pistol
  flavor: It came home from France in a sock.
- title: Rifle
  cost: $50
  range: Far Away
  usage: 8
  text: Your class’s damage. Distant on a tripod.
  picture: rifle
  flavor: For things best seen from a distance.
- title: Shotgun
  cost: $75
  range: Nearby
  usage: 6
  text: Add 2 to your attack roll, and 2 to the damage.
  picture: shotgun
  flavor: Every farmhouse here has one by the bed.
- title: Party Dress
  cost: $15
  text: A plain one is half the price.
  picture: party-dress
  flavor: It opens doors that a crowbar cannot.
- title: Tailored Suit
  cost: $25
  text: A plain one is half the price.
  picture: tailored-suit
  flavor: Fit for a bank, a court or a coffin.
- title: Trench Knife
  cost: $5
  text: A light melee weapon.
  picture: trench-knife
  flavor: The last owner would not discuss it.
- title: Camp Axe
  cost: $30
  text: A light melee weapon.
  picture: camp-axe
  flavor: For firewood, you told the clerk.
- title: Hunter’s Bag
  cost: $15
  text: Holds two items more.
  picture: hunter-s-bag
  flavor: Lined with rubber, in case it leaks.
- title: Radio Receiver
  cost: $85
  usage: 8
  text: Its parts burn out.
  picture: radio-receiver
  flavor: Between the stations, someone is counting.
- title: Camping Kit
  cost: $25
  text: A tent, a bedroll and a stove.
  picture: camping-kit
  flavor: Canvas keeps out the rain, at least.
- title: Camera
  cost: $5
  usage: 6
  text: Film and flash run out.
  picture: camera
  flavor: There were only four of you that day.
- title: Binoculars
  cost: $10
  picture: binoculars
  flavor: It has turned to look back.
- title: Locksmith’s Tools
  cost: $25
  usage: 8
  text: They bend and snap.
  picture: locksmith-s-tools
  flavor: First ask which side the lock is on.
- title: Air Travel
  cost: 15¢
  text: A mile, within the country, taxis included.
  picture: air-travel
  flavor: From up here, the hills make a pattern.
- title: Motorcycle
  cost: $150
  text: Price ×4 for a fast one.
  picture: motorcycle
  flavor: Faster than most things that run.
- title: Car
  cost: $800
  text: Price ×2 for room, ×4 for speed, ×8 for elegance.
  picture: car
  flavor: Leave it pointing toward town.
