# The line in italics on each card that write_decks.py makes. None of it is a rule.
spells:
  Charm of the Great Deceiver: For a little while, the smile is not yours.
  Decay: The milk goes first.
  Starry Ward: Each blow has a very long way to come.
  Sleep: Do not ask them what they dreamed.
  Call the Void: The lamps still burn. You can feel the heat.
  Enchantment of Ephraim: Afterward, it never quite fits them again.
  Gaze of the Three-Lobed Eye: Even the dust stops falling.
  The Voorish Sign: Two of the fingers bend the other way.
  Wrath of the Old Ones: It is not anger. It is only attention.
  Puppet of the Pharaoh: It still wipes its feet.
  Powder of Ibn-Ghazi: The room was always this crowded.
  Part the Veil: It would like to ask you one, too.
  Derange: They look at you as if you had just come in.
  The Touch of the Silver Key: Every lock is the same lock.
  Loathing: They have noticed their own skin.
  Elder Sign: It can wait longer than your arm can.
  Reanimation: Nearly all of them comes back.
  Teleportation: Something lives in the corners. Be quick.
  Invisible Stalker: Describe the quarry very carefully.
  From Beyond: Keep still, and they may not see you.
  Soul Incision: Leave your own somewhere cool.
  Maw of Yog-Sothoth: Those seconds went somewhere.
  Call Byakhee: It is not gentle with what it carries.
  Footfalls of the Old Ones: Pity the ones who can hear.
out-of-action:
  KO’d: Someone is slapping your face and saying your name.
  Fat Head: There are two of everything, and both are too bright.
  Cracked Bones: It only hurts when you breathe.
  Crippled: You will always know when rain is coming.
  Disfigured: The nurse has taken the mirror away.
  Dead: Your friends will have to decide what to tell the family.
equipment:
  Revolver: Six answers to the wrong question.
  Pistol: It came home from France in a sock.
  Rifle: For things best seen from a distance.
  Shotgun: Every farmhouse here has one by the bed.
  Party Dress: It opens doors that a crowbar cannot.
  Tailored Suit: Fit for a bank, a court or a coffin.
  Trench Knife: The last owner would not discuss it.
  Camp Axe: For firewood, you told the clerk.
  Hunter’s Bag: Lined with rubber, in case it leaks.
  Radio Receiver: Between the stations, someone is counting.
  Camping Kit: Canvas keeps out the rain, at least.
  Camera: There were only four of you that day.
  Binoculars: It has turned to look back.
  Locksmith’s Tools: First ask which side the lock is on.
  Air Travel: From up here, the hills make a pattern.
  Motorcycle: Faster than most things that run.
  Car: Leave it pointing toward town.
