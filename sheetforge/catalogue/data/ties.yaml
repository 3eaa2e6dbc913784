# Ties are human, never uncanny, and fit any trades. Each line is at most 105 characters.
#
# `pairs`: {kind: warm or strained, ends: [first person's line, second's], needs, eras}. The ends
# agree, and each reads alone. An end holds {name} once, for the other person, and no pronoun for
# them. {name} may become "the Librarian", so it begins no sentence but the first.
# `needs` may list: past (they knew each other before this adventure), peers (within 5 years of
# age), classmates (within a year), older (the first is 15 or more years older), richer (the first
# has greater means). A pair without `past` suits people who met days ago, anywhere. One without
# `eras` suits every era.
# Nobody is dealt two with `romance`.
#
# `impressions`: {kind, text}, one person's view of another. It tells of nothing that has passed
# between them, so it can face a line that the Keeper wrote.
#
# `outsiders`: {kind, text}, a lone investigator's tie to someone off the table, in any era.

pairs:
  # Warm, and true of people who met days ago.
  - kind: warm
    ends:
      - "You liked {name} on sight, which is so unlike you that you keep looking for the catch."
      - "{name} took to you on sight, and does not often do that. You are trying to deserve it."
  - kind: warm
    ends:
      - "{name} makes you laugh at the worst possible moments."
      - "You can always get a laugh from {name}. The day you cannot, you will know it is time to run."
  - kind: warm
    ends:
      - "You argue with {name} about everything from God to gravy, and look forward to it."
      - "{name} disagrees with you on every subject, and is the best company here."
  - kind: warm
    ends:
      - "You think that {name} is fearless, and you try to stand the same way."
      - "{name} believes that you are fearless. It is quite untrue, but it gets you through doors."
  - kind: warm
    ends:
      - "{name} found you crying, asked nothing, and told the others that you had a cold."
      - "You found {name} in tears and put it about that it was a cold. You would like to know more."
  - kind: warm
    ends:
      - "When you were being laughed at, {name} said, “I would like to hear the rest.”"
      - "You spoke up for {name} when others were laughing, and have had an ally ever since."
  - kind: warm
    ends:
      - "You and {name} have agreed that “marmalade” means “get me out of this conversation.”"
      - "If {name} says “marmalade,” you are to come over at once with an urgent excuse."
  - kind: warm
    ends:
      - "{name} forgets to eat, so you have started carrying extra."
      - "{name} keeps handing you food and standing there until it is gone. You do feel better."
  - kind: warm
    ends:
      - "{name} returned the money you dropped, before you knew that it was gone."
      - "You handed back some money that {name} dropped, and are now thought a model of honesty."
  - kind: warm
    ends:
      - "You can sit with {name} for an hour without a word, and get up rested."
      - "{name} never needs you to make conversation. You take the next seat whenever you can."
  - kind: warm
    ends:
      - "{name} has your spare gloves. You said that you never feel the cold, which was a lie."
      - "{name} lent you a pair of gloves and is bravely pretending not to miss them."
  - kind: warm
    ends:
      - "{name} is teaching you a card game whose rules seem to change in your favor."
      - "You are teaching {name} a card game, and bending the rules to keep your pupil cheerful."
  - kind: warm
    ends:
      - "You have given {name} a letter to send if anything happens to you."
      - "{name} has trusted you with a letter, to be sent if the worst happens. You check on it often."
  - kind: warm
    ends:
      - "You and {name} love the same bad novel, and can both quote the shipwreck."
      - "{name} is the only other person you have met who loves a certain terrible novel."
  - kind: warm
    ends:
      - "{name} laughs just like a friend you lost. You say foolish things in order to hear it."
      - "{name} goes to some trouble to make you laugh, then looks both happy and stricken."
  - kind: warm
    ends:
      - "You slipped on some steps, and {name} caught you and made nothing of it."
      - "You caught {name} on a flight of steps. Your wrist still hurts, but you are not saying so."
  - kind: warm
    ends:
      - "You told {name} more about your family in one evening than you have ever told anyone."
      - "{name} poured out a whole family history to you. You have taken sides, warmly."
  - kind: warm
    ends:
      - "{name} can tell when you are rattled, and asks you to name rivers until it passes."
      - "When {name} is rattled, you ask for the names of rivers. It seems to help you both."
  - kind: warm
    ends:
      - "You have bet {name} a dinner that all this will turn out to be nothing."
      - "{name} has bet you a dinner that nothing will go wrong. You would be glad to lose."
  - kind: warm
    ends:
      - "You took {name} for a fool at first, and have said so, and apologized."
      - "{name} owned up to having misjudged you. Hardly anyone does, and you were touched."
  - kind: warm
    ends:
      - "You and {name} are both poor sleepers, and have taken to being awake together."
      - "When you cannot sleep, {name} is generally up too, and has something to eat."
  - kind: warm
    ends:
      - "{name} asks real questions about your work, and remembers the answers."
      - "You could listen to {name} talk shop for hours. You half wish you had gone in for it."
  - kind: warm
    ends:
      - "You fell asleep on {name}’s shoulder and were allowed to stay there."
      - "{name} dozed off against you, and you let your arm go dead sooner than move."
  - kind: warm
    ends:
      - "{name} took your side in a dispute before finding out what it was about."
      - "You backed {name} in a quarrel on instinct. You were both in the wrong, and it is a bond."
  - kind: warm
    ends:
      - "You and {name} have promised to tell each other, frankly, when it is time to give up."
      - "You have a pact with {name}: if either says “enough,” the other will listen."
  - kind: warm
    ends:
      - "{name} mended your torn coat without being asked, and did it very badly."
      - "You sewed up a tear in {name}’s coat, and are rather proud of the job."
  - kind: warm
    ends:
      - "You got {name}’s name wrong when you met, and the wrong one has become a pet name."
      - "{name} calls you by a name that began as a mistake. Nobody else is allowed to."
  - kind: warm
    ends:
      - "{name} gave you a bent coin for luck. You do not believe in it, and never put it down."
      - "You gave your lucky coin to {name}, who looked as though some luck was needed."
  - kind: warm
    ends:
      - "When you have an idea, you look at {name}’s face to learn if it is any good."
      - "{name} glances at you before deciding anything. You are learning to manage your eyebrows."
  - kind: warm
    ends:
      - "You and {name} have found that you were both cheated by the same charming man."
      - "{name} was once taken in by the same swindler as you. You enjoy plotting revenge together."
  - kind: warm
    ends:
      - "{name} found out that it was your birthday and produced a bun with a match in it."
      - "You got up a birthday for {name} out of a bun and a match, and it went down absurdly well."
  - kind: warm
    ends:
      - "{name} tells you the truth without any wrapping, and you find it restful."
      - "You were blunt with {name} and got thanked for it. You mean to keep it up."
  - kind: warm
    ends:
      - "You have decided that {name} is going to get home safely, whatever else happens."
      - "{name} has taken to walking on the dangerous side of you. You pretend not to notice."
  - kind: warm
    ends:
      - "You are telling {name} a long story in installments, and have not thought of an ending."
      - "{name} is telling you a story, a little each day. You refuse to die before the end."
  - kind: warm
    ends:
      - "You admitted to {name} that you feel like a fraud here, and heard, “So do I.”"
      - "{name} feels as much of a fraud here as you do. You vouch for each other loudly."
  - kind: warm
    romance: true
    ends:
      - "You lose the ends of your sentences when {name} looks at you. It is most inconvenient."
      - "{name} gets tongue-tied around you. You have guessed why, and are not at all sorry."
    needs: [peers]
  - kind: warm
    romance: true
    ends:
      - "You and {name} flirt outrageously. You are almost sure that it is only a game."
      - "You flirt with {name} as a joke, because you have not the nerve to do it in earnest."
    needs: [peers]
  - kind: warm
    ends:
      - "You and {name} grew up on the same songs, and need very little encouragement."
      - "{name} knows the second verse of every song you learned as a child."
    needs: [peers]
  - kind: warm
    ends:
      - "You race {name} at everything, even stairs, and have not had such fun in years."
      - "{name} turns everything into a contest with you. You are ahead by two."
    needs: [peers]
  - kind: warm
    ends:
      - "{name} is what you were at that age. You hope to head off one or two of the mistakes."
      - "{name} gives you advice in a gruff, sidelong way. You have started writing it down."
    needs: [older]
  - kind: warm
    ends:
      - "{name} asks what you think and waits for the answer. You had missed that in the young."
      - "{name} has seen a great deal more of life than you, and you are not too proud to ask."
    needs: [older]
  - kind: warm
    ends:
      - "{name} explains the latest slang to you, and you misuse it on purpose."
      - "You are teaching {name} how young people talk. The results are the joy of your day."
    needs: [older]
  - kind: warm
    ends:
      - "You keep paying {name}’s share and pretending that there was some mistake in the bill."
      - "{name} quietly covers your expenses. You have noticed, and will make it up somehow."
    needs: [richer]
  - kind: warm
    ends:
      - "{name} has less than you and insisted on treating you. You have seldom been so moved."
      - "You treated {name}, who could better afford it, and it was worth it for the look you got."
    needs: [richer]
  - kind: warm
    ends:
      - "{name} saves the crusts for you, having noticed that you like them."
      - "You save your crusts for {name}. You like them too, but it is too late to say so."
  - kind: warm
    ends:
      - "You and {name} have been inventing scandalous lives for passing strangers."
      - "You make up strangers’ histories with {name}, whose inventions are alarmingly plausible."
  - kind: warm
    ends:
      - "{name} walked you back in the dark, and pretended to be going that way."
      - "You went a mile out of your way to see {name} to the door, and then got lost."
  - kind: warm
    ends:
      - "You are teaching {name} to whistle through two fingers, in case of emergencies."
      - "{name} is teaching you to whistle for help. So far you could summon only a very close friend."
  - kind: warm
    ends:
      - "{name} drew your likeness on an envelope, and you look braver in it than you feel."
      - "You sketched {name} in an idle moment, and have seen how carefully the thing is kept."
  - kind: warm
    ends:
      - "You broke something valuable, and {name} helped you to hide the pieces."
      - "You helped {name} to get rid of a broken vase. There is nothing like a crime for making friends."
  - kind: warm
    ends:
      - "{name} has noticed which things frighten you, and quietly stands between you and them."
      - "You know what scares {name}, and arrange to be in the way of it without any fuss."
  - kind: warm
    ends:
      - "You and {name} got thoroughly lost together, and neither blamed the other once."
      - "You spent two hours lost with {name}, and were rather sorry to find the road."
  - kind: warm
    ends:
      - "{name} remembered the name of your childhood dog, which you had mentioned only once."
      - "You listen properly when {name} talks about home. It sounds better than yours was."
  - kind: warm
    ends:
      - "You and {name} settle every disagreement by tossing a coin, and abide by it."
      - "You toss a coin with {name} over every dispute, and have twice lied in order to lose."
  - kind: warm
    ends:
      - "{name} took a splinter out of your hand, and talked nonsense until it was over."
      - "You got a bad splinter out of {name}’s hand, and have felt responsible for the rest ever since."
  - kind: warm
    ends:
      - "You tell {name} your dreams at breakfast, and are given wildly cheerful explanations."
      - "{name} has dreadful dreams. You explain each morning that they all mean money."
  - kind: warm
    ends:
      - "{name} noticed that you had been left behind, and made everybody wait."
      - "You count heads at every door, and {name}’s is the one that you look for first."
  - kind: warm
    ends:
      - "You and {name} took a dislike to the same person at the same moment. It was a great bond."
      - "You caught {name}’s eye while a bore was talking, and you have been allies from that instant."
  - kind: warm
    ends:
      - "{name} gave you the dry side of the umbrella, and denied that there was one."
      - "You got one shoulder soaked for {name}’s sake, and think it a fair price for the talk."
  - kind: warm
    ends:
      - "You and {name} are planning a meal for when this is over. It has reached nine courses."
      - "When things look bad, you ask {name} what there will be for dessert."

  # Strained, and true of people who met days ago.
  - kind: strained
    ends:
      - "{name} gives orders as if there had been a vote. You make a point of asking why."
      - "Whenever time is short, {name} wants to discuss your instructions."
  - kind: strained
    ends:
      - "You caught {name} going through your coat, and did not care for the story about matches."
      - "{name} caught you with a hand in the wrong coat. You really were looking for matches."
  - kind: strained
    ends:
      - "{name} laughed when you said something from the heart. You have been very polite since."
      - "You laughed when {name} was being serious. It was nerves, but the moment to say so has gone."
  - kind: strained
    ends:
      - "{name} treats you like cracked china, and keeps asking whether you have slept."
      - "You think that {name} is close to breaking. Your concern has been met with rudeness."
  - kind: strained
    ends:
      - "You overheard {name} doing an imitation of you. The worst of it is that it was good."
      - "You were doing your imitation of {name} when the original walked in."
  - kind: strained
    ends:
      - "{name} repeated your idea a little louder, and was congratulated."
      - "{name} claims that you stole an idea. You are almost sure that you had it first."
  - kind: strained
    ends:
      - "You won a sum from {name} at cards, and have not yet seen any of it."
      - "You lost to {name} at cards, and will pay when you have worked out how it was done."
  - kind: strained
    ends:
      - "{name} hums. You had not known that you could feel so strongly about anything."
      - "{name} says that you hum. You do not, and you are tired of being glared at."
  - kind: strained
    ends:
      - "You caught {name} in a small, pointless lie, and now you wonder about the rest."
      - "You told {name} a silly lie to seem more interesting, and you can see that it was spotted."
  - kind: strained
    ends:
      - "{name} read a page of your private letter, and now looks at you with pity."
      - "You read part of a letter of {name}’s before you saw what it was. You were seen."
  - kind: strained
    ends:
      - "You held out your hand when you met {name}, and it was left there."
      - "You did not see {name}’s offered hand until too late, and have been thought proud ever since."
  - kind: strained
    ends:
      - "{name} did you one small favor, and finds a way to mention it at most meals."
      - "You put yourself out for {name} and have yet to hear a word of thanks, however you hint."
  - kind: strained
    ends:
      - "You heard {name} say that you would be the first to crack. You intend to be the last."
      - "You said that {name} would be the first to crack, and it was overheard. You stand by it."
  - kind: strained
    ends:
      - "{name} has the voice of someone who once made your life a misery. It is hard to be fair."
      - "{name} stiffens whenever you speak, and you cannot think what you have done."
  - kind: strained
    ends:
      - "{name} borrowed your good pen, and now appears to believe that it was a gift."
      - "{name} keeps staring at your pen. Come to think of it, you are not sure where you got it."
  - kind: strained
    ends:
      - "You told {name} one thing in confidence, and had it back from someone else by evening."
      - "You let slip a confidence of {name}’s. You had not realized that it was one."
  - kind: strained
    ends:
      - "{name} corrects your facts in front of people, and is usually right."
      - "You put {name} right on a few small points, and cannot see why it is resented."
  - kind: strained
    ends:
      - "You think that {name} takes stupid risks, and that someone else will pay for them."
      - "{name} calls you reckless. If it were left to such people, nothing would ever be done."
  - kind: strained
    ends:
      - "You asked {name} a simple question about the past, and the subject was changed. Twice."
      - "{name} keeps asking about a part of your life that is nobody’s business."
  - kind: strained
    ends:
      - "{name} is determined to be your friend, and you are running out of places to stand."
      - "You are sure that {name} is only shy, and you mean to persevere."
  - kind: strained
    ends:
      - "You saw {name} lose all nerve over a trifle, and you no longer feel safe."
      - "{name} saw you panic over nothing. You need a chance to be seen doing better."
  - kind: strained
    ends:
      - "{name} was rude to someone who could not answer back. You judge people by that."
      - "{name} saw you snap at someone on your worst day, and has clearly made up a whole character."
  - kind: strained
    ends:
      - "{name} made a joke of something that you hold sacred, and has not noticed yet."
      - "{name} has been cool since a joke of yours. You have been trying to mend it with more jokes."
  - kind: strained
    ends:
      - "{name} writes in a small green book after talking to you, and shuts it when you look."
      - "You jot down things that {name} says, because they are so good. It has given offense."
  - kind: strained
    ends:
      - "{name} kept you waiting an hour in the cold, and arrived eating something."
      - "You were a little late for {name}, just once, and now get told the time at every meeting."
  - kind: strained
    ends:
      - "You apologized to {name}, handsomely, and were told, “We shall see.”"
      - "{name} insulted you and then apologized. You thought the insult was the more sincere."
  - kind: strained
    ends:
      - "{name} is about your age and seems to have got everything right. It is hard to forgive."
      - "{name} envies you, and has no idea what your life has cost."
    needs: [peers]
  - kind: strained
    romance: true
    ends:
      - "You said something tender to {name} late one evening, and now you talk only of the weather."
      - "{name} said something tender to you, and you panicked and remarked on the weather."
    needs: [peers]
  - kind: strained
    ends:
      - "You have been making mistakes since before {name} could read, and will not be lectured."
      - "{name} calls you “child,” and hears your ideas only when someone older repeats them."
    needs: [older]
  - kind: strained
    ends:
      - "{name} keeps offering you a chair. You will stand until you drop."
      - "You try to spare {name}, who is not so young as you, and get your head bitten off."
    needs: [older]
  - kind: strained
    ends:
      - "You offered {name} money for a kindness, and saw at once that it was a mistake."
      - "You did {name} a good turn and were offered a tip. You have not cooled down yet."
    needs: [richer]
  - kind: strained
    ends:
      - "{name} remarks on the price of everything you own. You have started leaving things behind."
      - "{name} calls things cheap that you would have to think about, and you like to point it out."
    needs: [richer]
  - kind: strained
    ends:
      - "{name} finishes your sentences, and never with what you were going to say."
      - "{name} takes so long to reach the point that you help, and you get no thanks for it."
  - kind: strained
    ends:
      - "You were left to carry the bags while {name} went ahead to be charming."
      - "{name} is sulking about some luggage, though you were the one who did all the talking."
  - kind: strained
    ends:
      - "{name} ate the last of something that you had been saving, and called it rather dry."
      - "You ate a bit of cake that was lying about, and {name} looks at you as at a grave robber."
  - kind: strained
    ends:
      - "{name} has explained your own line of work to you, twice."
      - "You gave {name} some useful hints about work, and they were taken very badly."
  - kind: strained
    ends:
      - "You are sure that {name} shut a door on you on purpose."
      - "You let a door swing shut on {name} by accident. By now you wish that you had meant it."
  - kind: strained
    ends:
      - "{name} says “I thought as much” after every disaster, and never before."
      - "You can generally see trouble coming, and {name} seems to hold that against you."
  - kind: strained
    ends:
      - "You told {name} about your worst day, and were told about a worse one."
      - "You tried to comfort {name} with a sorrow of your own, and it was taken for a contest."
  - kind: strained
    ends:
      - "{name} volunteered you for something unpleasant while you were out of the room."
      - "You put {name} forward for a hard job, which you meant as a compliment."
  - kind: strained
    ends:
      - "{name} counted the change after you had handled it."
      - "You count your change from habit, and {name} has chosen to feel called a thief."
  - kind: strained
    ends:
      - "{name} promised to wake you, and then let you sleep through something that mattered."
      - "You let {name} sleep, out of kindness, and have been treated as a plotter ever since."

  # Warm, between people with a past.
  - kind: warm
    ends:
      - "{name} led you out of a burning hotel, then went back for your coat."
      - "You once led {name} out of a burning hotel, and have felt responsible ever since."
    needs: [past]
  - kind: warm
    ends:
      - "{name} sat up with you through four nights of fever, and has never repeated what you said."
      - "You nursed {name} through four nights of fever, and heard a name that you keep to yourself."
    needs: [past]
  - kind: warm
    ends:
      - "When the police asked where you had been, {name} lied for you without a glance your way."
      - "You once gave {name} a false alibi, and have never needed to ask what it was for."
    needs: [past]
  - kind: warm
    ends:
      - "You and {name} were the only mourners at a funeral, and dine together on that date."
      - "Once a year you dine with {name}, in memory of a man whom nobody else could stand."
    needs: [past]
  - kind: warm
    ends:
      - "You once went through the ice, and {name} held your wrist for twenty minutes."
      - "You held {name} by the wrist at a hole in the ice. You still reach out in your sleep."
    needs: [past]
  - kind: warm
    ends:
      - "{name} paid off a debt that would have ruined you, and changes the subject if you mention it."
      - "You sold an heirloom to clear a debt for {name}. Frankly, you never liked the thing."
    needs: [past]
  - kind: warm
    ends:
      - "{name} visited you every Sunday in the hospital, and read you the whole of a seed catalog."
      - "You read to {name} in the hospital every Sunday, and rather missed it afterward."
    needs: [past]
  - kind: warm
    ends:
      - "You once had a dog who hated everyone but {name}, and you trust that animal’s judgment."
      - "You were the only person {name}’s dreadful old dog ever liked, and you are proud of it."
    needs: [past]
  - kind: warm
    ends:
      - "{name} once stepped in front of a knife meant for you, and complains only about the coat."
      - "You have a scar from a drunkard’s knife that was meant for {name}. It seemed a fair price."
    needs: [past]
  - kind: warm
    ends:
      - "{name} took the blame for your worst blunder, and you are waiting for a chance to deserve it."
      - "You once took the blame for a blunder of {name}’s. You had less to lose at the time."
    needs: [past]
  - kind: warm
    ends:
      - "{name} has seen you at your very worst, and still saves you a seat."
      - "You once saw {name} behave abominably. You thought it over and decided to stay friends."
    needs: [past]
  - kind: warm
    ends:
      - "{name} tends your grandmother’s grave when you cannot, and will take nothing for it."
      - "{name}’s grandmother was good to you when nobody else was. You still weed her grave."
    needs: [past]
  - kind: warm
    ends:
      - "You once sent {name} the single word “Come,” and had a knock at the door by morning."
      - "You once traveled all night on one word from {name}. You would do it again for less."
    needs: [past]
  - kind: warm
    ends:
      - "{name} has promised to make quite sure that you are dead before anyone buries you."
      - "You carry a long pin because of an old promise to {name}, who dreads being buried alive."
    needs: [past]
  - kind: warm
    ends:
      - "Wherever you go, you send {name} the ugliest souvenir you can find."
      - "You have a box of hideous souvenirs from {name}, and would save it first in a fire."
    needs: [past]
  - kind: warm
    ends:
      - "{name} talked you out of marrying a scoundrel, and has never once said, “I told you so.”"
      - "You stopped {name} from marrying a scoundrel. Not saying “I told you so” is a daily effort."
    needs: [past]
  - kind: warm
    romance: true
    ends:
      - "You and {name} were in love for one summer, and came out of it friends."
      - "You loved {name} for a summer, and can still tell from across a room when something is wrong."
    needs: [past, peers]
  - kind: warm
    romance: true
    ends:
      - "You have loved {name} for years, and will say so as soon as this is over."
      - "{name} has been about to tell you something for years. You have your answer ready."
    needs: [past, peers]
  - kind: warm
    ends:
      - "You and {name} stole pears together as children. You were always the lookout."
      - "You led {name} into every scrape of your childhood, and expect to be followed still."
    needs: [past, peers]
  - kind: warm
    romance: true
    ends:
      - "You and {name} have agreed to grow old in the same house if nobody better turns up."
      - "You are to share your old age with {name}, failing better offers. You have not been looking."
    needs: [past, peers]
  - kind: warm
    ends:
      - "You taught {name} to skate, long ago, and still have to stop yourself holding out a hand."
      - "{name} taught you to skate when you were small. You still feel safe when that voice is calm."
    needs: [past, older]
  - kind: warm
    ends:
      - "You promised {name}’s dying uncle to keep an eye out. It has stopped being a duty."
      - "{name} was your late uncle’s friend, and has kept an eye on you ever since the funeral."
    needs: [past, older]
  - kind: warm
    ends:
      - "{name} got you out of doors again after a bereavement, by sheer youthful nagging."
      - "You bullied {name} back into the world after a loss, and gained a friend a generation older."
    needs: [past, older]
  - kind: warm
    ends:
      - "{name} had your spare room one hard winter, and the place has seemed dull since."
      - "You lived a whole winter under {name}’s roof, and were never made to feel like a guest."
    needs: [past, richer]
  - kind: warm
    ends:
      - "{name} is repaying your loan in person, over suppers. You dread the last installment."
      - "You are repaying {name}’s loan in person, a little at a time, and always stay for supper."
    needs: [past, richer]
  - kind: warm
    ends:
      - "{name} found you lost in a London fog, and walked you four miles home by the railings."
      - "You once steered {name} home through a London fog, and never admitted to being lost too."
    needs: [past]
    eras: [1890s]
  - kind: warm
    ends:
      - "When a card game was raided, {name} boosted you up the coal chute and stayed to be arrested."
      - "You spent a night in jail so that {name} could escape a raid. The story improves yearly."
    needs: [past]
    eras: [1920s, 1930s]
  - kind: warm
    ends:
      - "{name} brought you broth all through the influenza, when nobody else would climb the stairs."
      - "You climbed to {name}’s sickroom daily during the influenza, and still listen for a cough."
    needs: [past]
    eras: [1920s]
  - kind: warm
    ends:
      - "{name} drove six hours to fetch you from a truck stop, on the strength of one call."
      - "You once drove six hours to get {name} from a truck stop. You split the pancakes."
    needs: [past]
    eras: [1990s, modern]
  - kind: warm
    ends:
      - "{name} sat with you while you waited for the biopsy, doing all the magazine quizzes aloud."
      - "You kept {name} company through a medical scare, and cried in the parking lot afterward."
    needs: [past]
    eras: [1990s, modern]

  # Strained, between people with a past.
  - kind: strained
    ends:
      - "{name} has owed you money for two years, and has lately been seen in new boots."
      - "You have owed {name} money for two years. By now, paying would only draw attention to it."
    needs: [past]
  - kind: strained
    ends:
      - "You lent {name} your grandfather’s journal, and it came back with nine pages missing."
      - "You cut nine cruel pages from a journal that {name} lent you. You would rather be resented."
    needs: [past]
  - kind: strained
    ends:
      - "At an inquest, {name} swore that you had been drinking. You were sober."
      - "You told a coroner that {name} had been drinking. You believed it at the time."
    needs: [past]
  - kind: strained
    ends:
      - "A friend left everything to {name}, in a last-minute will. You had been promised the books."
      - "{name} resents your inheriting a friend’s books. You were the one who visited."
    needs: [past]
  - kind: strained
    ends:
      - "You put money into a scheme on the word of {name}, who got out a week before it failed."
      - "You talked {name} into a scheme, then got out yourself. Your warning is still unsent."
    needs: [past]
  - kind: strained
    ends:
      - "{name} once called you a fraud before the people whose good opinion you most wanted."
      - "You once called {name} a fraud in public. You were wrong, and it sticks in your throat."
    needs: [past]
  - kind: strained
    ends:
      - "{name} heard your closest friend’s last words, and claims to have forgotten them."
      - "{name} keeps pressing you for a friend’s last words. They were about somebody else."
    needs: [past]
  - kind: strained
    ends:
      - "Asked in court if you were honest, {name} paused and said, “On the whole.”"
      - "You hesitated when asked to swear to {name}’s character, and have not been forgiven."
    needs: [past]
  - kind: strained
    ends:
      - "{name} sat on a message for three days, and you reached a deathbed too late."
      - "You forgot to pass on the message that called {name} to a deathbed. No apology will do."
    needs: [past]
  - kind: strained
    ends:
      - "{name} ran when the two of you were set upon in the street, and says it was to fetch help."
      - "You ran when you and {name} were attacked. You did fetch help, once you had stopped."
    needs: [past]
  - kind: strained
    ends:
      - "{name} dropped you when you were in disgrace, and now behaves as if nothing had happened."
      - "You kept away when {name} was in disgrace. You are hoping that friendliness will cover it."
    needs: [past]
  - kind: strained
    ends:
      - "Your family and {name}’s have not spoken since a lawsuit over a wall. You keep up the tradition."
      - "{name}’s family went to law with yours over a wall. You can still recite the measurements."
    needs: [past]
  - kind: strained
    ends:
      - "{name} burned a box of your old love letters, for your own good, and will not apologize."
      - "You burned the love letters that {name} was brooding over. It worked, for all the thanks you got."
    needs: [past]
  - kind: strained
    romance: true
    ends:
      - "You were engaged to {name}, who broke it off by letter. It was not even a long letter."
      - "You broke your engagement to {name} by letter. You wrote nine drafts, and sent the shortest."
    needs: [past, peers]
  - kind: strained
    ends:
      - "You and {name} courted the same person, who chose neither. You know whose fault that was."
      - "{name} spoiled your chances with someone you both loved, and has the gall to blame you."
    needs: [past, peers]
  - kind: strained
    ends:
      - "{name} won the school prize that should have been yours. You hardly ever think of it."
      - "You beat {name} to a prize at school, and it comes up about once a day."
    needs: [past, classmates]
  - kind: strained
    ends:
      - "You once told {name} to give up a foolish ambition. You meant it kindly."
      - "When you were starting out, {name} said that you would never make it. You have it by heart."
    needs: [past, older]
  - kind: strained
    ends:
      - "You took {name} under your wing, and were dropped as soon as you had been useful."
      - "{name} helped you when you were green, and seems to think that this bought you outright."
    needs: [past, older]
  - kind: strained
    ends:
      - "You bought {name}’s family clock at a forced sale. It was a fair price, and you are keeping it."
      - "{name} got your family’s clock for a song when times were bad, and tells you how well it runs."
    needs: [past, richer]
  - kind: strained
    ends:
      - "You refused {name} a loan, on principle. You have since forgotten which principle."
      - "You asked {name} for money once, when it mattered, and were given advice."
    needs: [past, richer]
  - kind: strained
    ends:
      - "{name} cut you dead at the Jubilee, before people who have never let you forget it."
      - "You pretended not to know {name} at the Jubilee, to impress company that was not worth it."
    needs: [past]
    eras: [1890s]
  - kind: strained
    ends:
      - "{name} sold you an acre of Florida that is visible only at low tide."
      - "You sold {name} a Florida lot in good faith. You own the one next to it, farther out."
    needs: [past]
    eras: [1920s, 1930s]
  - kind: strained
    ends:
      - "{name} heard that the bank was failing, got there in time, and did not stop to tell you."
      - "You got your money out before the bank failed. You could have warned {name}, and ran instead."
    needs: [past]
    eras: [1930s]
  - kind: strained
    ends:
      - "{name} forwarded a private email of yours to forty people."
      - "You meant to pass {name}’s email to one person. You cannot explain the other thirty-nine."
    needs: [past]
    eras: [1990s, modern]

impressions:
  - kind: warm
    text: "You feel steadier when {name} is in the room, and could not say why."
  - kind: warm
    text: "If it came to a vote, you would wait to see which way {name} went."
  - kind: warm
    text: "{name} deserves better luck, in your opinion, and you mean to supply some."
  - kind: warm
    text: "You would like {name} to think well of you. It is a little embarrassing how much."
  - kind: warm
    text: "Whatever the others say about {name}, you are inclined to take the kinder view."
  - kind: warm
    text: "If you had to be shut in somewhere with one of them, you would pick {name}."
  - kind: warm
    text: "You keep half an eye on {name}, in case a hand is needed."
  - kind: warm
    text: "{name} is the one you would wake, if you heard something in the night."
  - kind: warm
    text: "You suspect that there is more to {name} than shows, and that you would like it."
  - kind: warm
    text: "You find yourself saving up remarks to make to {name}."
  - kind: warm
    text: "You would lend {name} money, and you do not lend money."
  - kind: warm
    text: "When {name} is worried, you take it seriously."
  - kind: strained
    text: "You can never tell what {name} is thinking, and you doubt that it is flattering."
  - kind: strained
    text: "You choose your words with care around {name}, and resent the effort."
  - kind: strained
    text: "You would not care to have {name} holding the other end of the rope."
  - kind: strained
    text: "{name} brings out a tone in your voice that you do not like."
  - kind: strained
    text: "You feel judged by {name}, and have begun preparing your defense."
  - kind: strained
    text: "When {name} proposes something, your first thought is what is wrong with it."
  - kind: strained
    text: "You mean to have it out with {name} one day. Today never seems to be the day."
  - kind: strained
    text: "You try to be fair to {name}. It takes a good deal of trying."
  - kind: strained
    text: "You would rather be wrong on your own than ask {name} for help."
  - kind: strained
    text: "You are sure that {name} is keeping something back."
  - kind: strained
    text: "You notice where {name} is standing, always, and prefer it to be in front of you."
  - kind: strained
    text: "You and {name} would get on very well, you think, at a distance of some miles."

outsiders:
  - kind: warm
    text: "Your old neighbor Mrs. Dunphy keeps a bed made up for you, and tells callers you are in Peru."
  - kind: warm
    text: "Miss Gaines, who runs a library, answers your letters at once and can find out anything."
  - kind: warm
    text: "Gus Lindqvist, who works nights at the morgue, owes you his job and will look the other way."
  - kind: warm
    text: "Dr. Miriam Adler patches you up at her back door, and writes “fell off a ladder” every time."
  - kind: warm
    text: "You play cards with Father Brosnan, who has lost his faith but will still come out at night."
  - kind: warm
    text: "Your cousin Lottie believes everything you tell her, and has no fear of the dark."
  - kind: warm
    text: "Sal Benedetto keeps a back table for you, and remembers everyone who asks after you."
  - kind: warm
    text: "Old Captain Rourke has adopted you, and sends warnings about the weather wherever you are."
  - kind: warm
    text: "Wilma Tate at the records office slips you files in exchange for gossip and lemon drops."
  - kind: warm
    text: "Your childhood friend Amos writes from prison every month. His advice has been worth heeding."
  - kind: warm
    text: "Your friend Mr. Ito waits up for word that you are safe, and pretends to have been reading."
  - kind: warm
    text: "Cora Bell turned you down years ago, and would still cross the country if you asked."
  - kind: strained
    text: "Detective Hollis is sure that you got away with something, and spends his days off on it."
  - kind: strained
    text: "Your cousin Ruth has returned your letters unopened since what you said at the funeral."
  - kind: strained
    text: "Edna Voss blames you for her husband’s leaving. All you did was tell him the time of the train."
  - kind: strained
    text: "A reporter named Dolores Finn made a laughingstock of you once, and is hoping for a sequel."
  - kind: strained
    text: "You borrowed from Lucian Marr, who refuses to be repaid. He prefers to have you owe him."
  - kind: strained
    text: "Your cousin Everett is collecting evidence that you cannot manage your own affairs."
  - kind: strained
    text: "The Reverend Silas Boone has preached against you twice, without quite giving your name."
  - kind: strained
    text: "Nell Garvey kept your letters when the two of you fell out, and quotes from them at parties."
  - kind: strained
    text: "You promised to visit Walter Dietz in the hospital and never went. He has recovered."
  - kind: strained
    text: "Honora Strand believes that you cheated her at an auction, and she has very large nephews."
  - kind: strained
    text: "Your old friend Martin has come into money and opinions. He is hurt that you avoid him."
  - kind: strained
    text: "Judge Amory once let you off with a warning, and has been asking small favors ever since."
