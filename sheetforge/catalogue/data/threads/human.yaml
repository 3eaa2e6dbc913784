# Human threads for any era. Nothing uncanny happens in a file whose name starts with `human`, so its
# threads can stand beside a Keeper's own plot. The keys are those of anyone.yaml.
#
# Each is true of any trade and either sex within its `means` and `age`, apart from the trades in
# `not_for`, and is playable far from home. The drive gives a way to behave in any adventure. The
# secret can be understood from the hook alone, as the roster prints them, and leaves something
# about to happen that a Keeper can use.
#
# A word in lower case under `not_for` is a group of trades from ../ways_of_life.yaml. Kin and
# countrymen are named by {first} alone, which takes a name from the person's own tradition.

# Debts.
- not_for: [roving, tough]
  age: [21, 52]
  means: [poor, modest]
  other: he
  backstory: >-
    You signed as guarantor for your brother {first}, on the back of a menu, the night he explained
    his plan for a laundry. The laundry lasted five months. He has gone somewhere warm to think
    things over, and every Friday a very courteous man calls on you instead. You have sold the
    clock, the good chairs and your winter coat. Your mother believes that you have taken up simple
    living.
  drive: Come out of this with something that can be sold, and be home before another Friday.
  secret: >-
    The lender will cancel your brother’s debt in return for his address. You have the address in
    your shoe, and until the end of the month to decide.
  keepsake: Menu, signed on the back
  cues:
    - Reads anything twice before signing
    - Prices the furniture in every room
    - Grows short-tempered toward Friday
  hook: Is paying, every Friday, for a brother’s bright idea.

- not_for: [Student]
  age: [28, 52]
  means: [modest, comfortable]
  other: she
  backstory: >-
    When you were starting out and had nothing, a widow named {other} let you have her back room for
    two years and never mentioned rent. She said that you could settle up when you were somebody.
    You sent flowers at first, and then cards. This spring you heard that she is losing the house,
    and that she tells the neighbors there is no need to worry, because you will be coming.
  drive: Become the somebody she is expecting, quickly, and with money in hand.
  secret: >-
    Your old landlady did write for help, twice. You had the money then and spent it on yourself,
    and you have since told her that no letters came.
  keepsake: Key to a back room
  cues:
    - Makes the bed wherever lodged
    - Leaves the mail unopened for days
    - Overtips, then counts what is left
  hook: Owes two years’ rent to a landlady who never asked for it.

- not_for: [Gambler]
  means: [modest, comfortable]
  other: he
  backstory: >-
    You do not consider yourself a gambler, since gamblers lose through ignorance and you have a
    system. It has been through eleven revisions. The twelfth is sound, and wants only a little
    capital and a run of ordinary luck. Your friend {other} sat up with you after the worst night,
    paid what had to be paid, and made you swear off on his daughter’s life. He asks every week how
    you are bearing up.
  drive: Win once, properly, at anything, so that you can stop while you are ahead.
  secret: >-
    You swore off cards and broke the oath in nine days. Your friend’s daughter has since fallen
    ill, and you have signed his name to your latest losses.
  keepsake: Notebook of the twelfth system
  cues:
    - Gives the odds on everything
    - Offers small bets, then withdraws them
    - Cannot leave a deck unshuffled
  hook: Has given up gambling, and will lay you three to one on it.

- not_for: [roving, Undertaker]
  age: [21, 56]
  means: [poor, modest]
  other: she
  backstory: >-
    Your father’s funeral had six bearers, a brass-handled coffin and ham for ninety. He had been
    looked down on all his life, and you were determined that the street should take its hat off
    once. It is still talked about. The undertaker, {other}, allowed you four years to pay, and has
    been so nice about the missed installments that you now go half a mile around to avoid her
    window.
  drive: Pay for the last handle on that coffin, and never let anyone see you short.
  secret: >-
    To work off the funeral, you tell the undertaker who is ill and likely to die. She pays by the
    name, and you have caught yourself studying your friends.
  keepsake: Undertaker’s payment book
  cues:
    - Asks closely after people’s health
    - Refuses to be treated to anything
    - Bares the head for any hearse
  hook: Gave a father the finest funeral the street ever saw, on credit.

- not_for: [crooked, humble, police, Gambler]
  age: [25, 80]
  means: [rich]
  other: he
  backstory: >-
    Your family has always had money, in the way that a house has a roof, and nobody thought to go
    up and look at it. Last winter the old lawyer, {other}, asked you to stay behind and showed you
    the books. You have gone on exactly as before, since any economy would start a stampede of
    creditors. Two aunts, a nephew’s schooling and a number of elderly dependents rest on your
    seeming not to care.
  drive: Find a fortune, or a friend with one, before anyone notices that you are looking.
  secret: >-
    The family money is gone. You have pledged the same house to three lenders, and one of them has
    just invited the other two to lunch.
  keepsake: Pawn ticket in a silver case
  cues:
    - Reaches for the bill very slowly
    - Calls any mention of money vulgar
    - Pockets the rolls after dinner
  hook: Has never been seen to look at a price.

- not_for: [roving]
  age: [25, 60]
  means: [poor, modest]
  other: he
  backstory: >-
    You went through the ice when you were nineteen, and {other} went in after you. It cost him
    three fingers and his living as a fiddler. He has never once reproached you. He merely drops in
    at mealtimes, borrows small sums, and lays the hand on the table where you can see it. Over the
    years he has had your savings, your spare room and a say in whom you might marry.
  drive: Save somebody’s life, and then walk away without leaving your name.
  secret: >-
    Your rescuer now wants you to swear that he was with you on the night of a warehouse fire. He
    was not, and the hearing is next month.
  keepsake: Glove with three fingers sewn up
  cues:
    - Would sooner fall than be helped up
    - Tests the ground with one foot
    - Says “We’re even” over trifles
  hook: Was pulled from the ice once, and has been paying for it ever since.

- not_for: [crooked, humble, Gambler]
  age: [26, 60]
  means: [modest, comfortable]
  other: she
  backstory: >-
    There was money for only one of you to be trained for anything, and it was settled that you
    should go first and then send for your sister {first}. She was the clever one. She took work in
    a bottling plant for the time being, and mailed you something every month with a joke in the
    envelope. The time being has now lasted a good many years. She keeps a scrapbook of your doings.
  drive: Do something big enough to have been worth two people’s chances.
  secret: >-
    A school once wrote to offer your sister a free place. The letter came to you, and since you
    still needed her wages, you declined in her name.
  keepsake: Envelope with a joke in it
  cues:
    - Quotes a sister as the last authority
    - Works on after everyone has stopped
    - Turns any compliment aside
  hook: Got the family’s one chance in life, and has a cleverer sister.

- not_for: [crooked, roving, Accountant, Gambler, Student]
  age: [27, 80]
  means: [poor, modest, comfortable]
  other: she
  backstory: >-
    For six years you have been treasurer of a savings club, to which forty neighbors bring a little
    each week against the winter holidays. You were chosen because you are dull about money and have
    a box with a good lock. The oldest member, {other}, is putting by for a journey to see a son she
    last saw as a boy. She likes to have you read out her total. The share-out is in seven weeks.
  drive: Lay hands on a large sum within seven weeks, by honest means if there is time.
  secret: >-
    The savings club’s box holds washers and cut newspaper. You lent it all to a charming
    acquaintance for one weekend, and that was in March.
  keepsake: Key to the club’s cash box
  cues:
    - Counts the weeks off on both hands
    - Pats one pocket, over and over
    - Goes pale at the word “trust”
  hook: Holds the savings of forty neighbors, who could not be in safer hands.

- not_for: [crooked, Gambler, Student]
  age: [33, 70]
  means: [modest, comfortable]
  other: he
  backstory: >-
    You and {other} went into a small venture together, with a handshake and a sign painted in both
    names. It failed. You took the blame and the debts, and spent nine years paying every creditor
    in full, though the law did not require it. The last of them shook your hand and wept. You are
    known for it now, and are a little at a loss for what to do with your evenings.
  drive: Owe nothing to anyone, not so much as a match, and see that others pay up too.
  secret: >-
    You have just learned that your partner robbed the venture you spent nine years paying for. You
    have his new address, and have twice stood outside it with a hammer.
  keepsake: Receipt marked “Paid in full”
  cues:
    - Repays the smallest loan at once
    - Distrusts a hearty handshake
    - Goes very quiet instead of shouting
  hook: Spent nine years paying off a failed venture, to the last coin.

- not_for: [roving]
  age: [21, 40]
  means: [poor, modest]
  other: he
  backstory: >-
    You were caught at sixteen with your arm through a shop window, and a gentleman named {other}
    spoke to somebody and made it go away. He has taken an interest ever since. He found you your
    first position and your present lodgings, and he remembers your birthday. All that he has ever
    asked is that you write once a month and tell him about the people you meet. He is lonely, he
    says.
  drive: Make one friend whom you never have to put in a letter.
  secret: >-
    Two people you described to your benefactor have since been blackmailed. He has asked for
    particulars of your present companions, and you have sent the first page.
  keepsake: Fine pen, a birthday present
  cues:
    - Draws people out about their pasts
    - Writes late, with an arm around the page
    - Warns friends not to say so much
  hook: Writes every month to a kind old benefactor, who loves to hear the news.

- not_for: [humble, police, roving]
  age: [30, 70]
  means: [rich]
  other: she
  backstory: >-
    You lend money to your friends, gladly and without paper, and have never asked for any of it
    back. Your table is always full. Last autumn you came downstairs for a book and heard {other},
    the oldest of them, doing an imitation of you to the rest. It was very good. You went up again
    without the book, and at breakfast you were particularly nice to everybody.
  drive: Learn whether anyone would stand by you if there were nothing to be got by it.
  secret: >-
    You have quietly bought up every debt that your friends owe elsewhere. One word to your lawyer
    ruins twelve people, and the letter is written and stamped.
  keepsake: Little book of initials and sums
  cues:
    - Presses loans on new acquaintances
    - Pauses outside doors before entering
    - Smiles longest when hurt
  hook: The most generous of friends, as all the friends agree.

- age: [24, 70]
  means: [poor, modest]
  other: she
  backstory: >-
    Your niece {first} needed an operation, and there was one surgeon who could do it and one man
    who would lend to you. You did not read the terms, because they would have made no difference.
    She is nine now and runs everywhere. You have paid back the sum twice over and somehow owe more
    than at the start, but you have only to watch her go over a fence to think it cheap.
  drive: Keep earning, whatever the risk, so that the lender never calls on {first}’s mother.
  secret: >-
    The man who lent for your niece’s operation now has you carry sealed parcels when you travel.
    One is in your luggage, and whoever was to collect it has not come.
  keepsake: Child’s drawing of a horse
  cues:
    - Never lets a certain bag out of sight
    - Takes any extra work that is going
    - Shows everyone a niece’s drawings
  hook: Borrowed from the wrong man to save a niece, and would do it again.

# Frauds.
- not_for: [crooked, humble, Gambler]
  age: [25, 52]
  means: [modest, comfortable]
  other: he
  backstory: >-
    You got your start on the strength of one magnificent letter of recommendation from {other}, the
    most respected man in your part of the world. It called you the ablest young person he had ever
    known. Doors flew open, and you have worked like a horse ever since to deserve it. He is very
    old now. Somebody has told him how well you turned out, and he has written to say that he would
    love to meet.
  drive: Be as good as the letter says, so that it will not matter who wrote it.
  secret: >-
    You forged the great man’s recommendation yourself. His secretary has compared the signatures,
    and has written separately to suggest a private talk.
  keepsake: Letter, worn at the folds
  cues:
    - Checks finished work a third time
    - Copies others’ handwriting idly
    - Flinches at “I’ve heard all about you”
  hook: Came highly recommended, and has lived up to every word.

- not_for: [police]
  age: [24, 70]
  means: [poor, modest]
  other: she
  backstory: >-
    You nursed a fellow lodger through a last illness in a town where neither of you knew a soul,
    and afterward you moved on and made a fresh start. It has gone well. You have work, friends and
    a reputation for never talking about yourself. Lately a woman named {first} has been writing to
    every address you have had. She says that she is your sister, and that she forgives you, and
    that she is coming.
  drive: Keep moving, and make this life too useful for anyone to want it taken away.
  secret: >-
    You took the dead lodger’s name and papers, and left yours on the grave. There is a warrant out
    for your old name, and the sister will know at a glance.
  keepsake: Another person’s baptismal paper
  cues:
    - Is slow to answer when called
    - Steps out of group photographs
    - Has two versions of one childhood
  hook: Has a long-lost sister on the way, and seems in no hurry to meet her.

- not_for: [Firefighter]
  means: [poor, modest, comfortable]
  other: he
  backstory: >-
    The night the hotel burned, ten people were led down the back stairs through the smoke by
    someone they never clearly saw. You were found in the yard with your sleeves alight, and there
    was a medal and a dinner. People have expected a good deal of you since. The night porter,
    {other}, who died on the third floor, is generally supposed to have been asleep at his post, and
    his widow was refused a pension.
  drive: Earn the medal. The next time everyone runs, you will go the other way.
  secret: >-
    It was the dead porter who saved the ten; you pushed past them to get out. One of the children
    has begun to remember, and has written to ask you about it.
  keepsake: Medal, kept in a sock
  cues:
    - Finds the back stairs of any building
    - Cuts short any talk of courage
    - Tugs both cuffs down over old burns
  hook: Has a medal for leading ten people out of a burning hotel.

- not_for: [roving]
  age: [24, 56]
  means: [modest, comfortable]
  other: she
  backstory: >-
    Your aunt {first} cannot see to read any more, and lives for the letters from her son abroad,
    which you read to her on Sundays. He has done wonderfully. He has a fruit farm, a sensible wife
    and lately twins, and only the harvest keeps him from visiting. She has you go over the best
    parts twice. The family thinks it good of you to give up your afternoons, and she has remembered
    him handsomely in her will.
  drive: Bring back something marvelous to tell her, and keep bad news from anyone too frail for it.
  secret: >-
    Your aunt’s son died in prison five years ago, and you write his letters. She has been sending
    him money through you, and you have not been able to leave it alone.
  keepsake: Packet of foreign stamps
  cues:
    - Improves any story in the retelling
    - Knows a lot about growing apricots
    - Says that everything is going nicely
  hook: Reads a blind aunt her son’s letters, every Sunday without fail.

- not_for: [crooked, humble, roving]
  age: [21, 48]
  means: [comfortable, rich]
  other: he
  backstory: >-
    Your grandfather’s last will was found in a hatbox, and to general surprise it left everything
    to you. Your cousin {first}, who had run the old man’s affairs for twelve years and been
    promised the house, took it like a gentleman. He has a room over a shop now. You ask him to
    dinner every month, and he admires what you have done with the place, and looks for a moment at
    the hatbox.
  drive: Do so much good with the money that it would be a pity if anyone else had had it.
  secret: >-
    There was a later will, in your cousin’s favor. You could not bring yourself to burn it, so it
    travels in your luggage, and the nurse who witnessed it is still alive.
  keepsake: Grandfather’s reading glass
  cues:
    - Gives to every collection, too much
    - Packs and unpacks without help
    - Says “Fair is fair,” unprompted
  hook: Inherited everything, to the surprise of a more deserving cousin.

- not_for: [roving, strenuous]
  age: [24, 54]
  means: [poor, modest]
  other: he
  backstory: >-
    A delivery van knocked you down four years ago, and the firm pays you a small sum every quarter
    on account of your back. It is not much, but it keeps your mother in a room with a stove. The
    firm’s inspector, {other}, looks in without warning to see how you are getting on. He has been
    doing it for so long that he brings his own cup.
  drive: Be of use in a crisis without anyone seeing how you managed it.
  secret: >-
    Your injured back healed within the year, and you have drawn the money ever since. The inspector
    has offered a reward to anyone who sees you run or lift.
  keepsake: Walking stick, hardly worn
  cues:
    - Remembers to wince, a little late
    - Looks around before lifting anything
    - Is oddly spry when startled
  hook: Bears a bad back bravely, and draws a small pension for it.

- not_for: [tough, Author, Journalist]
  age: [26, 70]
  means: [modest, comfortable]
  other: she
  backstory: >-
    You once published a thin book of verses, which to your alarm was loved. Strangers have had them
    read at weddings and cut on gravestones. You went back to your ordinary work and have never
    printed another line, and this is put down to integrity. The book is dedicated to {other}, a
    friend of your youth, who went into a nursing home the year before it appeared and was not
    expected to speak again.
  drive: Have one experience so much your own that you could write a page about it.
  secret: >-
    Your friend wrote every poem in your book, and gave you the notebook to keep safe. She has now
    recovered, and has asked a nurse to find her something to read.
  keepsake: School notebook in a ribbon
  cues:
    - Begs people not to quote poetry
    - Starts a page, and gets no further
    - Gives others credit, almost fiercely
  hook: Wrote one small, beloved book of poems, and never another line.

- not_for: [ordained, police, roving, Undertaker]
  means: [poor, modest]
  other: she
  backstory: >-
    You have a gift for remembering strangers, and one winter, being short, you went to a funeral
    for the sake of the lunch. The widow, {other}, asked how you had known her husband, and you said
    something about a kindness long ago. It was the only good that she had ever heard of him. She
    has had you back every month since to tell her more, and he has become one of the finest men you
    never met.
  drive: Find something good to say of everyone, and make it up if you must.
  secret: >-
    You never knew the dead man whose friend you claim to be. His partners have heard that he told
    you everything, and want to know where he put the money.
  keepsake: Dead stranger’s cuff link
  cues:
    - Greets strangers like old friends
    - Reads the death notices with interest
    - Is never far from the sandwiches
  hook: Is the only person with a good word for a certain widow’s late husband.

- not_for: [crooked, Federal Agent, Lawyer, Police Detective, Police Officer, Private Investigator]
  means: [modest, comfortable]
  other: he
  backstory: >-
    You were the only witness when a man was knocked down and robbed outside your door, and you
    picked out {other} without hesitation. The judge commended you. It was the first time that a
    roomful of people had ever hung on your words, and you bought a new coat for the second day. He
    got twelve years. His mother stands across the street from your lodgings now and then, not doing
    anything.
  drive: Be certain, this time. Look at everything twice, and say only what you saw.
  secret: >-
    You never saw the robber’s face; the police told you whom to pick. The man you sent to prison
    has been let out early, and has been asking where you went.
  keepsake: Witness’s summons
  cues:
    - Studies faces for too long
    - Adds “as far as I could tell”
    - Sits where the street can be seen
  hook: Was the star witness at a trial, and was commended by the judge.

- not_for: [humble, police]
  age: [30, 70]
  means: [comfortable, rich]
  other: she
  backstory: >-
    You collect for a home for orphans in a distant province, and you speak about it so well that
    people reach for their purses before the soup is cleared. You show a picture of sixty children,
    whose names and little ways you know by heart. Your most faithful subscriber, {other}, has gone
    without a fire to support one of them. She has now saved enough to go and visit.
  drive: Get hold of enough money to build the place before she arrives.
  secret: >-
    Your orphanage does not exist. You meant to begin as soon as your own debts were cleared, and
    the children in the photograph belong to a school that you passed.
  keepsake: Photograph of sixty children
  cues:
    - Has a touching story for any occasion
    - Is vague about geography
    - Cannot meet a real child’s eye
  hook: Raises money, most movingly, for an orphanage a long way off.

- not_for: [roving]
  age: [26, 54]
  means: [poor, modest, comfortable]
  other: he
  backstory: >-
    Your father {first} was the best at his work for fifty miles around, and has no other subject.
    When he began to lose the thread of things, you took to dropping in each evening to go over what
    he had done that day. He is a watchmaker. You have had to learn a good deal about watches, by
    night, on top of your own living. He tells customers that he has never had one brought back.
  drive: Get home before your father is found out, and leave nobody else to be shamed in public.
  secret: >-
    You redo all your failing father’s repairs in secret. He has mislaid a customer’s priceless
    watch, and you staged a burglary to cover it, for which a boy is being held.
  keepsake: Watchmaker’s tweezers
  cues:
    - Quietly corrects other people’s work
    - Yawns from years of short nights
    - Supplies a missing word very gently
  hook: Has a father who is still the best watchmaker for fifty miles.

- not_for: [police, roving, traveled, Lawyer]
  age: [24, 55]
  means: [modest, comfortable]
  other: she
  backstory: >-
    Everyone knows about your year abroad. As you tell it, you crossed a desert, were ill in a
    monastery and shot something that was about to eat a guide, and the stories have got you
    dinners, friends and very likely your present place. You tell them well because you tell them
    always in the same words. A quiet woman named {other} has begun coming to hear you. She sits at
    the back, and seems to know what is coming next.
  drive: Have a real adventure, with witnesses, and behave well in it.
  secret: >-
    You spent your famous year abroad in prison for passing bad checks, and got the stories from a
    cellmate. The woman who follows you about is that cellmate’s sister.
  keepsake: Foreign coin, bought at home
  cues:
    - Begins, “When I was in the desert”
    - Eats fast, with an arm around the plate
    - Waits for doors to be opened
  hook: Dines out on one astonishing year of foreign travel.

# Griefs.
- not_for: [medical, Drifter]
  age: [32, 54]
  means: [poor, modest, comfortable]
  other: she
  backstory: >-
    Your daughter {first} would be twelve in June. It was a fever, and it took four days, and
    everyone agrees that nothing could have been done. Your marriage lasted about a year longer,
    very politely. You went back to work sooner than people liked and have been thought hard ever
    since. You know what size of shoe she would be taking now, and which of her friends have grown
    out of remembering her.
  drive: Let no child come to harm while you are anywhere near, whatever else has to be dropped.
  secret: >-
    You waited two days before sending for your daughter’s doctor, and then let it be said that he
    came late. It ruined him, and he has asked for an inquiry.
  keepsake: Milk tooth in a pillbox
  cues:
    - Guesses children’s ages exactly
    - Feels foreheads at the first cough
    - Leaves the room when there is singing
  hook: Lost a daughter to a fever, and was back at work within the week.

- age: [24, 52]
  other: he
  backstory: >-
    Your brother {first} went out for tobacco seven years ago, leaving his dinner in the oven. You
    have been to seven morgues and have advertised in four languages. You take any errand that leads
    to a new place, and you have a way of walking down a street that lets you see every face in it.
    The family would like to put up a stone, and have asked you to be reasonable.
  drive: Show his picture to everyone, everywhere, and follow any lead however foolish.
  secret: >-
    Your missing brother left because of what you said to him that night. He has sent one card,
    reading “Stop looking,” and you have hidden it from your mother.
  keepsake: Brother’s photograph, cracked
  cues:
    - Searches every face in a crowd
    - Follows strangers for a few steps
    - Will not part from anyone on a quarrel
  hook: Is still looking for a brother who stepped out for tobacco.

- not_for: [medical, roving]
  age: [42, 80]
  means: [modest, comfortable, rich]
  other: she
  backstory: >-
    You were married for nineteen years, and nursed the last two of them. Everyone says that you
    were wonderful. You learned to measure drops, to change a sheet under a sleeper and to lie
    cheerfully about the spring. Since the funeral you have had more free time than you can use.
    Your sister-in-law, {other}, who came on the last morning and tidied the sickroom, has not
    spoken to you from that day.
  drive: See that nobody is left to suffer, and find some use for all these empty hours.
  secret: >-
    You were begged to end your spouse’s illness, and you did, with the drops. Your sister-in-law
    took away the bottle, and has lately been to see a lawyer.
  keepsake: Glass medicine dropper
  cues:
    - Wakes every night at two and at five
    - Still says “we” by mistake
    - Knows at a glance who is in pain
  hook: Nursed a dying spouse for two years, and was wonderful, everyone says.

- not_for: [roving]
  age: [21, 50]
  means: [poor, modest]
  other: she
  backstory: >-
    Five of you grew up on one stair and did everything together, including taking out a borrowed
    boat on a public holiday. You are the one who could swim. The other four mothers have more or
    less adopted you; they knit for you, follow your career and have you to dinner in rotation.
    {other}, whose only son was the youngest aboard, asks each time to hear again how quick it was.
  drive: Live enough for five, and never again be the only one who comes back.
  secret: >-
    The drowning was not quick. The youngest had hold of your ankle, and you kicked. A man who
    watched from the shore has started asking you for small loans.
  keepsake: Scarf knitted by four hands
  cues:
    - Counts heads in any boat or car
    - Cannot bear to be clutched
    - Eats whatever an old woman offers
  hook: Was the only one of five friends to swim ashore.
  gives: [Swim]

- age: [21, 45]
  means: [modest, comfortable]
  other: she
  backstory: >-
    Your mother died in the winter, and you were the one who went through her things. She had been a
    brisk, unconfiding woman who gave you practical presents. At the back of the linen shelf you
    found thirty years of letters from somebody named {other}, and in them a person you never met:
    funny, frightened and wild about the sea. You have written to the address. You want to be told
    what she was like.
  drive: Get to know people properly while they are alive, however much they dislike it.
  secret: >-
    Your mother’s letters say that the man who raised you is not your father. He does not know, and
    you have just accepted most of his savings as a gift.
  keepsake: Seashell from a linen shelf
  cues:
    - Asks startlingly personal questions
    - Looks at the back of every shelf
    - Studies family likenesses
  hook: Found a stranger in a late mother’s letters, and liked her better.

- not_for: [police, Lawyer]
  means: [poor, modest, comfortable]
  other: he
  backstory: >-
    Your best friend, {other}, was killed by a rich man’s carelessness, and the inquest took twenty
    minutes. You have the transcript by heart. You have written to the newspapers, to the
    authorities and to the man himself, and have been bound over once for shouting outside his gate.
    People who were indignant along with you have moved on to other things. They say that he would
    not have wanted this, but he would have loved it.
  drive: Make somebody important answer for something, just once, out loud.
  secret: >-
    The rich man offered you money to drop your friend’s case, and last month you took it. You
    signed a paper calling your friend a drunk, and it is soon to be published.
  keepsake: Transcript of an inquest
  cues:
    - Takes down officials’ names
    - Is rude to the rich on principle
    - Turns to share a joke with nobody
  hook: Has never let the world forget how a best friend was killed.

- age: [48, 80]
  means: [modest, comfortable, rich]
  other: he
  backstory: >-
    You and your son {first} had words about his future, and you told him not to come back until he
    was ready to apologize. He had your temper exactly. Six years went by, in which you were on the
    point of writing most days, and then a stranger sent you his watch and a bill for the burial.
    You have taken to giving young people advice, and then running after them to take it back.
  drive: Stand by some young fool, right or wrong, as you should have done before.
  secret: >-
    Your dead son left a wife and baby, who came to your door. You called her a liar and shut it.
    You have since seen the child’s face, and cannot find where they went.
  keepsake: Son’s watch, kept wound
  cues:
    - Gives an order, then apologizes
    - Slips money into young people’s coats
    - Calls someone by the wrong name
  hook: Told a son not to come back, and was obeyed.

- age: [24, 44]
  means: [poor, modest]
  other: she
  backstory: >-
    The valley where you were born is now a reservoir. The company paid for the houses, moved such
    graves as had stones, and scattered two hundred people among a dozen towns. You keep the list of
    where they all went, and send word around when one dies. Your grandmother {first}, who had to be
    carried out in her chair, asks whenever you visit whether anyone has been feeding the hens.
  drive: >-
    Keep people together. Any company you are in is a village, and you will not see it broken up.
  secret: >-
    You were the first in the valley to sell, and took a fee for each neighbor you talked around.
    The company’s accounts are about to be opened to the public.
  keepsake: Door key of a drowned house
  cues:
    - Collects everyone’s address
    - Gives directions by vanished landmarks
    - Will not drink from the tap
  hook: Comes from a village that is now at the bottom of a reservoir.

- not_for: [roving, talkative, tough]
  other: she
  backstory: >-
    You had a twin, {first}, who did the talking. She chose your friends, finished your sentences
    and told you what you thought of books, and it saved a great deal of trouble. She died two years
    ago in March, of something sudden and ordinary. You have had to find out since whether you take
    sugar. People remark on how you have come out of yourself, and you never know where to look.
  drive: Make up your own mind about something that matters, and hold to it against everyone.
  secret: >-
    You have been happier since your twin died. You wrote as much in a diary, along with how long
    you waited before calling for help, and the diary has gone missing.
  keepsake: Half of a pair of egg cups
  cues:
    - Leaves sentences for others to finish
    - Walks on one side of the path
    - Tries every dish, as an experiment
  hook: Is the quiet one of a pair of twins, and now the only one.

- not_for: [crooked, humble, strenuous, tough, Actor, Entertainer, Flight Attendant, Gambler,
    Purser, Salesman, Secretary, Singer, Student, Wireless Operator]
  age: [28, 65]
  means: [modest, comfortable]
  other: he
  backstory: >-
    Old {other} taught you everything you know, with sarcasm, over seven years. You never had a word
    of praise from him. When he died you were astonished to be left his dog, his debts and eight
    boxes of notes toward the great work of his life, with a line saying that you were the only one
    fit to finish it. The dog still waits at the door at six. So, in a way, do you.
  drive: Do the thing properly, as he would have, and put up with no slovenliness from anyone.
  secret: >-
    Your teacher’s great work is nonsense from the second box on. You have taken a large advance to
    publish it, and have been faking the results to save his name.
  keepsake: Dog’s collar with a worn tag
  cues:
    - Quotes a dead teacher’s insults fondly
    - Saves scraps for a dog
    - Says “Again, and properly”
  hook: Inherited a teacher’s dog, debts and unfinished masterpiece.

- not_for: [Student]
  age: [23, 38]
  means: [poor, modest]
  other: he
  backstory: >-
    You were fifteen when your parents died within a month of each other, and you kept four younger
    children together by lying to every official who called. You can cut hair, forge a note and make
    one chop go around. They are all launched now but {first}, the youngest, who, as you told the
    doctors, was too much for you and had to go to an institution. You visit when you can. He always
    has his coat on, ready.
  drive: Get a home with a spare room in it, and meanwhile see that everyone here has eaten.
  secret: >-
    Your little brother was no trouble at all. You signed him away because you wanted a life of your
    own, and swore that he was violent. He is held on your word alone.
  keepsake: Visitor’s pass, much stamped
  cues:
    - Cuts food into equal shares
    - Lies to officials without a blink
    - Does up other people’s buttons
  hook: Brought up four brothers and sisters from the age of fifteen.
  gives: [Fast Talk]

- not_for: [humble, tough]
  age: [24, 50]
  means: [comfortable, rich]
  other: she
  backstory: >-
    You were to have been married on the ninth of May. The accident was on the sixth, and the
    presents went on arriving for a week. That was some years ago, and you have become a sort of
    monument; hostesses lower their voices, and nobody seats you next to anyone attractive. {other},
    who would have been your mother-in-law, has you to tea every month and has made you her heir.
    You are all that she has left.
  drive: Be treated as a living person by somebody, even if it takes a scandal.
  secret: >-
    You had broken off the engagement an hour before the death, and it was no accident. There was a
    note. You took it, and a servant saw you.
  keepsake: Unworn wedding ring
  cues:
    - Makes shocking jokes, very softly
    - Changes the subject from weddings
    - Warms to anyone who is rude
  hook: Was bereaved three days before the wedding, and has been faithful since.

# Loves.
- not_for: [roving, traveled]
  age: [30, 70]
  other: she
  backstory: >-
    You have dined with {other} and her husband every Thursday for nine years. You are godparent to
    their boy, you know where the corkscrew lives, and you are the one they both complain to. They
    worry that you are lonely, and now and then produce somebody for you to meet. It is the great
    happiness of your life to help her carry out the plates. You have never said a word, and are
    proud of that.
  drive: Get back by Thursday, with a story that will make her put down her fork.
  secret: >-
    You love your friend’s wife. Before you came away you mailed her a letter that says so, and you
    have since learned that he is opening her mail.
  keepsake: Napkin ring with your initial
  cues:
    - Brings one name into every subject
    - Clears the table in any house
    - Gives excellent advice on love
  hook: Has dined with the same married couple every Thursday for nine years.

- not_for: [police, roving]
  age: [23, 80]
  means: [poor, modest]
  other: he
  backstory: >-
    You began writing to {other} through a society that finds correspondents for prisoners. That was
    four years and three hundred letters ago. He is funny, he remembers everything, and he has read
    the books you mention by the time you next write. Nobody has ever known you so well. You have
    not asked what he did, since the society advises against it. He is to be released in the autumn,
    and has nowhere else to go.
  drive: Prove that people can change, by giving the worst person here another chance.
  secret: >-
    You have looked up your prisoner’s trial. He killed someone who had befriended him by letter.
    You have already sent him your door key, and told him where you are.
  keepsake: Letter with a censor’s stamp
  cues:
    - Speaks up for whoever is accused
    - Is better on paper than in person
    - Tries the lock twice at night
  hook: Has a dear friend in prison, known only by letter and soon to be out.

- means: [modest, comfortable]
  other: he
  backstory: >-
    Your letters to {other} began as a favor. A tongue-tied friend was courting him from a distance
    and asked you to look over the spelling, and before long you were supplying the ideas as well.
    He answers by return, at length, and he is the only person who has ever caught all your jokes.
    The wedding is fixed for June. Your friend is very grateful, and has asked you to make a speech.
  drive: Say one true thing in your own name, to anyone, before June.
  secret: >-
    You love the man you have been wooing for a friend. You have begun keeping back his replies, and
    have written, in your friend’s name, to call the wedding off.
  keepsake: Draft of a wedding speech
  cues:
    - Suggests a better word, unasked
    - Speaks for shy people
    - Blushes when the mail is handed out
  hook: Writes a friend’s love letters, with great success.

- age: [32, 56]
  means: [poor, modest, comfortable]
  other: she
  backstory: >-
    You take an interest in a girl named {other}, whose parents keep a shop in a town where you have
    no other business. You are understood to be an old friend of the family. You send a book on her
    birthday and are allowed to take her out to tea twice a year, when she tells you frankly what is
    wrong with your clothes. She is fourteen, and has a way of frowning that makes you look quickly
    at the menu.
  drive: Leave her something to be proud of, in case she is ever told.
  secret: >-
    The girl you take to tea is your daughter. The couple who took her in have begun charging for
    each visit, and now want a large sum not to move away.
  keepsake: School prize-day program
  cues:
    - Frowns with one eyebrow
    - Asks what a girl of fourteen would like
    - Never misses a birthday
  hook: Is a devoted old friend of the family to one shopkeeper’s daughter.

- not_for: [roving, strenuous, tough]
  age: [48, 80]
  means: [modest, comfortable, rich]
  other: he
  backstory: >-
    You had settled down to being a finished person, with a chair and opinions, when you met {other}
    at a lecture on bees. He is twenty years younger and thinks you are marvelous. You have since
    bought a yellow scarf and been out in a canoe. Your relations have held a meeting about it, and
    have pointed out, one at a time, what he must really be after. You have never felt so well.
  drive: Do everything that you were too sensible to do before, starting with this.
  secret: >-
    You had your young admirer investigated, and your relations are right: he has done this twice,
    and both died. You have changed your will in his favor anyway.
  keepsake: Yellow scarf
  cues:
    - Says yes before the question is out
    - Hides being out of breath
    - Sniffs a drink before tasting it
  hook: Has lately taken up canoeing, bright colors and a much younger friend.

- age: [21, 40]
  means: [poor, modest]
  other: she
  backstory: >-
    You and {other} planned for two years to get out of the town where you were born. You had a jar
    of money, a map and a seat each on the early train. She was the one with the nerve; you only had
    the timetable. On the morning, you went and she did not. You have done all the things that were
    on the list, alone and conscientiously, and you send her a picture postcard of each.
  drive: Never leave anyone behind again, even if it means missing the way out.
  secret: >-
    Your friend did come to the station, late and running, with her father close behind. You had the
    money and both tickets, and you stayed in your seat. She saw you.
  keepsake: Unused train ticket
  cues:
    - Holds doors open for stragglers
    - Buys a postcard at every stop
    - Is always far too early
  hook: Got out of a small town on the early train, with a ticket to spare.

- not_for: [ordained, Student]
  age: [28, 65]
  means: [modest, comfortable]
  other: she
  backstory: >-
    You have an agreeable marriage, conducted mostly by notes on the hall table, and your affairs
    take you away a good deal. In one of the places where they take you there is a kitchen with a
    blue door, belonging to {other}, where you are known by your middle name and thought to be good
    at mending things. You went in to shelter from the rain six years ago. You keep two sets of
    birthdays straight without writing anything down.
  drive: Keep everybody happy for a little longer, and keep your name out of the news.
  secret: >-
    You have a second household, and neither knows of the other. Both have decided to surprise you
    by coming to meet you when this is over.
  keepsake: Two door keys on separate rings
  cues:
    - Thinks before saying where home is
    - Buys every present twice
    - Soothes any quarrel by reflex
  hook: Is a devoted family person, though obliged to travel a good deal.

- not_for: [Drifter, Student]
  age: [28, 75]
  other: he
  backstory: >-
    You and {other} have been rivals since school, where he beat you for a prize by half a mark.
    Whatever you take up, he takes up. You have not exchanged a civil word in years, and you cannot
    enjoy a success until you have pictured him hearing of it. Last winter he was suddenly not at
    any of the usual places. You made inquiries, in order to gloat, and were given the name of a
    hospital.
  drive: Bring back something that will make him angry enough to get well.
  secret: >-
    You are paying your old rival’s hospital bills under a false name, with money that was entrusted
    to you for something else. The accounts are due to be examined.
  keepsake: Second-prize ribbon
  cues:
    - Turns any task into a contest
    - Abuses an absent rival, tenderly
    - Demands a recount
  hook: Has had the same enemy since school, and would be lost without him.

- not_for: [police, roving]
  means: [poor, modest]
  other: she
  backstory: >-
    Your neighbor {other} used to walk into doors, and you could hear through the wall how it
    happened. You took to lending her things, so as to have a reason to knock. One night last year
    her husband came home and found her gone, with the baby and the sewing machine, and no one has
    been able to tell him where. He has been very friendly to you lately. He stops you on the
    stairs.
  drive: Get between the bully and whoever is next, and never give up an address.
  secret: >-
    You hid your neighbor from her husband, and take her money every month. He has hired someone to
    follow you, and you think it may be one of your companions.
  keepsake: Spool of blue thread
  cues:
    - Doubles back to see who is behind
    - Notices bruises, and says nothing yet
    - Goes still at a raised voice
  hook: Lived next door to a woman who vanished, and knows nothing about it.

- not_for: [humble, roving, tough]
  age: [21, 34]
  means: [rich]
  other: she
  backstory: >-
    Your family has arranged your life with great kindness, down to the person you are expected to
    marry and the house you will be given for it. You have raised no objection. Twice a week you are
    supposed to be having your portrait painted, and are in fact above a fish shop with {other}, who
    mends nets, argues about politics and believes you to be a clerk. The portrait is thought to be
    taking a long time.
  drive: Find out whether you could manage without money, before you have to choose.
  secret: >-
    You love a net mender who thinks you poor. She is organizing a strike against your family’s
    firm, and you let slip the date at dinner.
  keepsake: Wooden netting needle
  cues:
    - Is proud of knowing what bread costs
    - Changes accent with the company
    - Tries to carry the bags, badly
  hook: Is suitably engaged, and has been sitting for one portrait for a year.

- not_for: [roving, talkative, tough, traveled, Athlete]
  age: [35, 56]
  means: [poor, modest, comfortable]
  other: he
  backstory: >-
    You were the one who stayed at home with your father, {first}. For sixteen years you cut up his
    meat, read him the shipping news and were told that you did it badly, while your brothers sent
    their love from a distance and your own work was fitted into the corners. Somebody once asked
    you to go away with them, and waited a whole summer. This is the first time that you have been
    anywhere. You have bought new luggage.
  drive: See everything, try everything, and on no account be sent home early.
  secret: >-
    Your brothers think that a nurse is with your father. You could not get one, so you left him a
    month of cans and asked a neighbor’s child to look in.
  keepsake: New luggage tag
  cues:
    - Is delighted by the dullest sights
    - Jumps up at the sound of a bell
    - Dreads the arrival of any message
  hook: Is away from an invalid father for the first time in sixteen years.

- age: [30, 70]
  means: [modest, comfortable]
  other: she
  backstory: >-
    You and {other} parted eight years ago, sensibly, and divided the books. You got all the second
    volumes. Since then you have met once a year, at the same bad restaurant, to agree that it was
    for the best. This year she said that she has had an offer from someone steady, and will give
    her answer at the end of the month, and then she looked at you for some time. You asked if she
    wanted the rest of her fish.
  drive: Do one brave thing, for practice, and then get home before the month is out.
  secret: >-
    You sent an unsigned letter accusing your old love’s suitor of theft. It was a lie, he has lost
    his post over it, and he has hired a handwriting expert.
  keepsake: Second volume of a novel
  cues:
    - Thinks of the right reply hours later
    - Talks about food when moved
    - Keeps asking what the date is
  hook: Has until the end of the month to speak up to an old love.

# Guilts, fears and loyalties.
- not_for: [Bartender]
  age: [26, 80]
  means: [poor, modest, comfortable]
  other: he
  backstory: >-
    You have not had a drink in three years, two months and some days, and can supply the days.
    {other}, a retired plasterer, found you on some steps and has answered his door to you at every
    hour since. You have gone down the list of people you wronged and apologized to each, which took
    a year and cost you a tooth. You are thought to be a great example. You are very fond of barley
    sugar.
  drive: Get through today. Then make yourself useful to somebody who is having a worse one.
  secret: >-
    One name is still on your list: a man crippled on your last night of drinking, who never saw who
    did it. There is a full bottle in your bag, with the seal unbroken.
  keepsake: Tin of barley sugar
  cues:
    - Knows the level in everyone’s glass
    - Apologizes promptly and in full
    - Sits up with anyone who cannot sleep
  hook: Has been sober for three years, two months and some days.

- not_for: [strenuous, Alienist, Doctor, Drifter]
  age: [30, 75]
  other: she
  backstory: >-
    You went to the doctor about something trifling, and he asked you to come back and bring a
    relative. You went back alone. Since then you have had your teeth seen to, returned everything
    you ever borrowed and accepted an invitation that you would normally have refused. Your sister
    {first} says that she has never known you so pleasant, and wants to know what you are up to. You
    have told her that it is the weather.
  drive: Be the one who takes the risk, since you can best afford it, and do not say why.
  secret: >-
    You have about a year to live. You have insured your life for your sister without mentioning
    this, and the policy pays only if you die by accident.
  keepsake: Unlabeled box of pills
  cues:
    - Stops to look at ordinary things
    - Gives away small possessions
    - Makes no plans beyond the spring
  hook: Has been remarkably good-tempered since a visit to the doctor.

- not_for: [police, roving]
  age: [24, 80]
  means: [poor, modest]
  other: he
  backstory: >-
    When the tenants of your street refused their rent, you were on the committee, and spoke from a
    barrel. It held for twelve weeks. Then the bailiffs came at dawn to exactly the right doors, and
    it was clear that somebody had talked. Suspicion settled on {other}, who was new and kept to
    himself, and he had his windows broken and his arm. You are still stood drinks on the strength
    of the barrel.
  drive: Keep faith with these people, whatever you are offered or threatened with.
  secret: >-
    You gave the landlord the committee’s names, to keep your own roof. His agent kept your note,
    and has let you know that he may want another favor.
  keepsake: Rent book with twelve gaps
  cues:
    - Defends outsiders with odd heat
    - Says “we” and “all of us” a lot
    - Hates to be taken aside for a word
  hook: Led a famous rent strike, until somebody betrayed it.
  gives: [Persuade]

- not_for: [ordained]
  age: [24, 48]
  means: [modest, comfortable]
  other: she
  backstory: >-
    You were brought up in a small, strict sect, with no mirrors and a great deal of singing, and
    you walked out at twenty with your shoes in your hand. They held a funeral for you. You have
    since caught up on novels, oysters and dancing, and have had to work out for yourself what you
    believe. Your little sister {first} is still inside. Once a year she drops a blank card in the
    mail, to show that she is alive.
  drive: Get people out from under anyone who rules them by fear.
  secret: >-
    This year your sister’s card did not come. The sect’s elder offers to let you see her if you
    return and confess before them all, and you have agreed to a date.
  keepsake: Blank card with a postmark
  cues:
    - Hums hymns, and stops in annoyance
    - Asks “Who says so?” rather sharply
    - Still avoids looking in mirrors
  hook: Walked out of a strict sect at twenty, and was given a funeral for it.

- not_for: [crooked, roving, Gambler, Student]
  age: [26, 80]
  means: [poor, modest, comfortable]
  other: he
  backstory: >-
    You found a wallet on a station bench, with more in it than you earned in two years. You have
    often told the story of how you waited an hour for the owner. Soon afterward you were able to
    set yourself up, thanks to what you call a small legacy. You happened to read that a cashier
    named {other} had been dismissed about then, for losing his firm’s wages. You happen to know
    where he lives, and what his children are called.
  drive: Put back more than you took, without ever being thanked or noticed.
  secret: >-
    There was no legacy; you kept the wallet. You push money under the ruined cashier’s door each
    month, and the police now take this as proof that he had an accomplice.
  keepsake: Empty pigskin wallet
  cues:
    - Returns lost trifles with urgency
    - Does good turns on the sly
    - Will not sit on a public bench
  hook: Got a start in life from a small and timely legacy.

- not_for: [crooked, Gambler, Medium, Spy]
  age: [24, 52]
  means: [modest, comfortable, rich]
  other: he
  backstory: >-
    Your father, {first}, was the most trusted man in his county until the morning the bank did not
    open. Nine hundred families lost what they had. His hat was found on a bridge. You were at
    school, and were sent home in the middle of a lesson, and you have since moved a long way off
    and become almost offensively honest. Now and then a stranger hears where you were born, and
    starts trying to place your face.
  drive: Be the one person here whose word is good, whatever it costs to keep it.
  secret: >-
    Your swindling father is alive, and you visit him. He is failing, and has told you where the
    money is. You have neither touched it nor told anyone.
  keepsake: Banknote of a failed bank
  cues:
    - Insists on giving a receipt
    - Corrects errors that favor the speaker
    - Turns a shoulder to staring strangers
  hook: Is the scrupulously honest child of a famous swindler.

- not_for: [learned, police, Student]
  age: [24, 50]
  means: [poor, modest]
  other: he
  backstory: >-
    You did eighteen months for something that your brother {first} did, because he had a wife
    expecting and you had only a cat. It seemed simple at the time. You came out with a cough and a
    knack for locks, and began again in a town where nobody checked. He has prospered, and sits on
    committees. He has asked you, in the nicest way, to use the side door when you call.
  drive: Get what you are owed, and never again carry the blame for anybody.
  secret: >-
    You have your brother’s written confession to the crime you were jailed for. You have begun
    selling it back to him a line at a time, and he has hired someone to find it.
  keepsake: Spoon with a prison stamp
  cues:
    - Paces four steps and turns
    - Says “That wasn’t me” too quickly
    - Makes a point of using the front door
  hook: Is asked to use the side door at a most respectable brother’s house.
  gives: [Locksmith]

- age: [24, 65]
  other: she
  backstory: >-
    When you were eleven, you and two other children had a game that you played at the quarry, and
    one evening a fourth child, who was always tagging along, did not come home. It was put down to
    a tramp. The three of you have never discussed it, but you have kept in touch with a regularity
    that puzzles your families. One died last year. The other, {other}, has found religion, and
    wants to meet.
  drive: Look after whoever is being left out, and keep the group from turning on anyone.
  secret: >-
    You dared the child to jump at the quarry, and then helped to hide the body. The quarry is being
    drained this month, and your penknife is down there too.
  keepsake: Green glass marble
  cues:
    - Waits for the slowest walker
    - Stops any teasing at once
    - Keeps well back from an edge
  hook: Never loses touch with a childhood friend, though they have nothing in common.

- not_for: [crooked, humble, strenuous, Gambler]
  age: [26, 65]
  means: [modest, comfortable]
  other: she
  backstory: >-
    You noticed that some figures did not add up, and said so, and went on saying so after it had
    been explained to you that they did. A well-loved public man went to prison. You lost your
    position, most of your friends and a front window, and have had to begin again elsewhere. His
    daughter, {other}, writes each year on the anniversary to tell you what she hopes will happen to
    you. You would do it again.
  drive: Say what is so, however unwelcome, and make sure that it is written down somewhere.
  secret: >-
    You have since found the slip in your own arithmetic. The man you exposed was innocent, he is
    still in prison, and the page that proves it is in your pocket.
  keepsake: Page of figures, gone soft
  cues:
    - Adds up any column in sight
    - Says “I only mention it”
    - Cannot let a small error pass
  hook: Exposed a well-loved public man, and lost everything by it.
  gives: [Accounting]

- not_for: [Drifter]
  age: [24, 50]
  means: [poor, modest]
  other: she
  backstory: >-
    You were left in a waiting room at about three weeks old, in a good shawl, and were named by a
    committee. You have made your own way and are tired of being admired for it. For years you spent
    your spare money on clerks and registers, and last autumn you got as far as a tall house and a
    lady named {other}. She looked at the shawl for a long time, and said that you had been
    misinformed.
  drive: Belong to somebody. Failing a family, these people will have to do.
  secret: >-
    The lady who denied being your mother sends money for your silence. You have been back by night
    and taken a locket, and her housekeeper has been arrested for it.
  keepsake: Corner of a good shawl
  cues:
    - Asks whom people take after
    - Lingers at lighted windows
    - Is the last to leave any gathering
  hook: Was found in a waiting room, wrapped in a very good shawl.

- not_for: [humble, strenuous, tough]
  age: [21, 55]
  means: [rich]
  other: he
  backstory: >-
    The money comes from a works that your grandfather built, and which you had never seen until
    last year, when you were asked to unveil something. A foreman named {other} took you aside and
    walked you down a street where every man over forty was sitting by a window, breathing. He was
    perfectly civil. You went home and could not finish your dinner, and you have been thought
    eccentric ever since.
  drive: Do some dirty, dangerous job yourself, instead of having it done for you.
  secret: >-
    Your family has known for twenty years what the works does to lungs. You stole the report,
    promised it to the foreman, and have been offered a fortune to lose it.
  keepsake: Jar of fine gray dust
  cues:
    - Asks servants what they are paid
    - Listens to the way people breathe
    - Takes the worst seat, pointedly
  hook: Visited the family’s works once, and has not been the same since.

- means: [poor, modest, comfortable]
  other: he
  backstory: >-
    You have always been a sound sleeper, and were surprised to be told at school that you got up
    and did things. It comes back when you are worried. You have woken on a roof, in a neighbor’s
    pantry and once halfway through a haircut. A fellow lodger, {other}, used to steer you back to
    bed and make a funny story of it. He moved out suddenly last spring, and wore a high collar for
    some weeks.
  drive: Stay awake as long as there is anyone near who trusts you.
  secret: >-
    You nearly strangled a fellow lodger in your sleep. A doctor has signed an order to have you
    confined, and you came away the day before it could be served.
  keepsake: Length of cord with a bell
  cues:
    - Volunteers for every night watch
    - Asks for a room that locks
    - Asks, “Did I say anything?” at breakfast
  hook: Walks while asleep, and has some very funny stories about it.

- not_for: [crooked, roving, strenuous, tough, Gambler]
  age: [42, 75]
  means: [modest, comfortable]
  other: she
  backstory: >-
    For twenty years you were steady, punctual and passed over. Then one Monday you stayed on the
    train, out of curiosity, to see where it went. You have taken up your old line of work in a new
    place, and grown fond of olives, and you are thought to be rather a dashing person. You left
    behind a house with a monkey puzzle tree and a sister, {first}, who had always told you what you
    could not digest.
  drive: Never be dull again. When there are two ways to go, take the one that you would not have.
  secret: >-
    Back home you are believed murdered, and your sister’s lodger is to be tried for it. One message
    from you would free him. You have been meaning to send it.
  keepsake: Expired season ticket
  cues:
    - Orders the strangest dish on offer
    - Skips one page of the newspaper
    - Winds a watch at nine exactly
  hook: Stayed on the train one Monday, and began life over again.

- not_for: [Drifter]
  age: [21, 42]
  means: [poor, modest]
  other: he
  backstory: >-
    Your family and that of a man named {first} have been at odds since a matter of a wall, in your
    great-grandfather’s time. There have been four deaths, at long intervals, all recorded as
    accidents. The last was your uncle. You went away to learn a trade and thought yourself well out
    of it, until your grandmother sent you a parcel with his shirt in it, unwashed, and no note. It
    is understood to be your turn.
  drive: Make peace between any two people who will hold still, and put off going home.
  secret: >-
    You met the man you are meant to kill, liked him, and helped him to fake his death. Your family
    has feasted you for it. He has now been seen.
  keepsake: Button from an uncle’s shirt
  cues:
    - Steps between people who are arguing
    - Asks how a quarrel first began
    - Will not have a door at the back
  hook: Is next in line in a family feud, and would much prefer not to be.

- not_for: [Astronomer, Professor, Scientist]
  age: [21, 36]
  means: [modest, comfortable, rich]
  other: she
  backstory: >-
    You were a prodigy. At seven you gave the answers to huge sums before paying audiences, in a
    velvet suit, while your mother {first} took the money and called out the questions. At fourteen
    you became merely quite bright. You have made a decent ordinary life, and people are kind about
    it, but she keeps the posters up and introduces you by what you used to be. You still cannot
    hear applause without feeling sick.
  drive: Solve something that has beaten everyone else, with nobody helping.
  secret: >-
    Your childhood act was a code of coughs, worked by your mother. She is short of money, and will
    sell the story unless you join her in a bigger swindle.
  keepsake: Handbill for a child wonder
  cues:
    - Looks around whenever someone coughs
    - Hates to be watched while thinking
    - Bows slightly after a right answer
  hook: Was a famous calculating child, and is now about average.

- not_for: [roving]
  age: [24, 80]
  means: [poor, modest, comfortable]
  other: she
  backstory: >-
    An old woman named {other} lived on the floor below you, and since nobody else did, you carried
    up her shopping and listened to her opinions. It went on for five years. She was rude to the
    last, and died holding your sleeve. She gave you a sealed packet and made you swear to put it
    into the hands of a man whose name she then could not finish. You have the first syllable, and
    try it on people.
  drive: Keep every promise that you make from now on, and so make very few.
  secret: >-
    You opened the dead woman’s packet. It held a fortune in bonds and a child’s birth record. You
    have cashed one bond, and somebody has traced it.
  keepsake: Packet, carefully resealed
  cues:
    - Asks strangers their full names
    - Says “I can’t promise” to small requests
    - Is patient with the disagreeable
  hook: Carries a dead neighbor’s packet for a man with half a name.

- age: [25, 80]
  means: [modest, comfortable]
  other: he
  backstory: >-
    You have a name for keeping your head. It dates from a day in the mountains, when the weather
    turned and you brought a party of six down in the dark, making them sing. Only {other} was lost,
    having gone back for his camera, as you explained at the time. His parents thanked you. People
    have put you in charge of things ever since, and you have a calm voice that you keep for the
    purpose.
  drive: Keep everyone moving and together, and let somebody else decide who is left.
  secret: >-
    The man lost on the mountain had only broken an ankle. You told the others that he had gone
    back, and left him. His body has been found, with a notebook.
  keepsake: Tin whistle on a lanyard
  cues:
    - Gets calmer as things get worse
    - Starts a song when spirits drop
    - Looks at everybody’s footwear
  hook: Once brought a party down a mountain in the dark, and lost only one.
  gives: [Navigate]

- not_for: [ordained, Drifter, Student]
  age: [24, 65]
  means: [poor, modest]
  other: she
  backstory: >-
    You won a large prize in a lottery, and for fourteen months you had a great many friends. There
    was a boat, and a share in a racehorse, and a fur coat for your mother. You are back at your old
    work now and tell the story against yourself very well. Only {other}, who used to go halves with
    you on a ticket every week, never came to any of the parties. She had missed that one week,
    being ill.
  drive: Get one more stroke of luck, and this time do the right thing with it.
  secret: >-
    Your friend had paid her half of the winning ticket; she was too feverish to remember. Her son
    has found the entry in her housekeeping book.
  keepsake: Racehorse’s shoe
  cues:
    - Knows good wine, and drinks bad
    - Shares out everything in exact halves
    - Picks up any coin in the road
  hook: Won a fortune in a lottery, and got through it in fourteen months.

- not_for: [crooked, Aristocrat, Drifter, Gambler]
  other: he
  backstory: >-
    It started with a spoon. You were at a dreadful party, being talked down to, and afterward there
    it was in your pocket and you felt wonderful. Your oldest friend, {other}, has noticed that you
    come home from certain houses in high spirits, and supposes that you are in love. You are
    otherwise a person of strict principles. You keep a cupboard locked, and dust what is in it on
    Sundays.
  drive: Be taken seriously by people who think themselves your betters.
  secret: >-
    You steal trifles from anyone who slights you. The last was a cigarette case with a list of
    names in the lining, and its owner has had your rooms searched twice.
  keepsake: Somebody else’s teaspoon
  cues:
    - Keeps both hands firmly in pockets
    - Turns sunny soon after an insult
    - Admires small ornaments closely
  hook: Never answers an insult, and never seems to mind one for long.
  gives: [Sleight of Hand]

- not_for: [medical]
  age: [30, 70]
  means: [modest, comfortable]
  other: he
  backstory: >-
    You had a bad fall four years ago, and a sympathetic doctor named {other} gave you something for
    it. The leg has knit beautifully. You have never missed a day’s work or raised your voice, and
    people envy your even temper, particularly in the late morning. You did a careful calculation
    before you came away, and packed accordingly, with a small margin. Nobody had said anything then
    about delays.
  drive: Get this business finished on time. You really cannot stay longer than was planned.
  secret: >-
    You cannot get through a day without the drug for your old injury. You forge the prescriptions
    on a stolen pad, and have four days’ supply left.
  keepsake: Flat tin that rattles
  cues:
    - Asks how much longer this will take
    - Slips away at eleven and at six
    - Is serene, then suddenly snappish
  hook: Has the most even temper of anyone you know, and hates delays.

- not_for: [humble, strenuous, tough]
  age: [21, 48]
  means: [modest, comfortable]
  other: she
  backstory: >-
    Your mother {first} cleaned other people’s floors so that you could learn to speak nicely, and
    it worked. You move now among people who suppose that you had a nursery, and you have picked up
    which fork and how to be bored. She follows your progress with fierce satisfaction. It was her
    own idea that you should not visit in daylight, and she has never asked to meet your friends.
  drive: Get so high that it will not matter where you started, and then send for her.
  secret: >-
    You tell people that your mother is dead. She was once hired to wait at a dinner you attended,
    and you let her take your coat. Another guest has worked it out.
  keepsake: Sliver of yellow soap
  cues:
    - Drops a careful accent when frightened
    - Steps around a freshly washed floor
    - Watches which fork the others use
  hook: Has beautiful manners, and no family to speak of.

- not_for: [Drifter, Pilot]
  age: [50, 80]
  means: [poor, modest, comfortable]
  other: he
  backstory: >-
    You have been doing your work for longer than some of your colleagues have been alive, and have
    begun to be asked whether you ever think of taking things easy. You do not. A young man named
    {other} has been very attentive lately, and is always offering to carry things and to look over
    what you have done. You have taken to rising an hour earlier, and to learning each new place by
    heart.
  drive: Bring off one more piece of work that nobody younger could have managed.
  secret: >-
    Your sight is going. You have already made one bad mistake by it, for which you let your young
    helper be blamed, and he has begun setting little tests for you.
  keepsake: Strong lens, kept hidden
  cues:
    - Finds a glass by sliding a hand to it
    - Knows people by their footsteps
    - Complains that the light is poor
  hook: Has no intention of retiring, and will thank you not to ask.
  gives: [Listen]

- not_for: [crooked, Drifter]
  age: [21, 28]
  means: [poor, modest, comfortable]
  other: she
  backstory: >-
    Everyone at home clubbed together to send you out into the world. There was a supper, and a
    speech, and a suitcase with your initials on it, and your old teacher, {other}, said that you
    would put the place on the map. You write every week with news of your rapid advancement, and
    the letters are read aloud in the store. In fact you are getting by, about as well as most
    beginners do.
  drive: Do something that gets into the newspapers, before anyone from home comes to look.
  secret: >-
    Believing your boasts, your home town has sent you its whole school fund to invest. You have
    been living on it, and your old teacher is coming to see the returns.
  keepsake: Initialed suitcase strap
  cues:
    - Drops the names of slight acquaintances
    - Takes hotel notepaper by the handful
    - Volunteers for whatever will be noticed
  hook: Is the pride of a very small town, and writes home every week.

- not_for: [humble, tough]
  age: [35, 80]
  means: [comfortable, rich]
  other: she
  backstory: >-
    You collect, in a quiet way, and are known for your eye. The best thing you own is a small
    painting of a woman peeling a pear, which you got cheaply from a family that had to leave its
    country in a hurry. You have looked at it every morning for years and it has made you a better
    person. An elderly music teacher, {other}, has written to ask if she might see it. She says that
    it is her mother.
  drive: Rescue whatever is beautiful, and see that it goes to someone who deserves it.
  secret: >-
    The painting was only left with you for safekeeping, and you forged the bill of sale. The forger
    you used has been arrested, and is naming his customers.
  keepsake: Silver fruit knife
  cues:
    - Turns things over to see the mark
    - Says “It’s safer with me”
    - Straightens pictures in passing
  hook: Owns one perfect little painting, and has the papers to prove it.
  gives: [Appraise]

# Bargains, grudges and favors.
- not_for: [roving]
  means: [poor, modest]
  other: he
  backstory: >-
    You keep racing pigeons, or did, in partnership with a retired porter named {other}, who has no
    other family. The best of them was a blue hen called Duchess, who once came home four hundred
    miles with a pellet in her wing. Last summer she was sent to the great race of the year and
    never returned. He still goes up to the loft every evening and rattles the corn tin at the sky,
    and you go with him.
  drive: Get something back that was given up for lost, for anyone at all.
  secret: >-
    You sold the champion pigeon to a foreign breeder, to pay a pressing bill. He has just let her
    out by mistake, wearing his ring, and she is certain to fly home.
  keepsake: Pigeon’s leg ring
  cues:
    - Scans the sky in mid-conversation
    - Holds small things in both hands
    - Always knows which way home lies
  hook: Lost a champion pigeon last summer, and still watches the sky.

- age: [24, 70]
  means: [poor, modest, comfortable]
  other: she
  backstory: >-
    Your sister {first} married a man whom you all disliked, and you were deputed to have a word
    with him. You walked out along the sea wall together after supper. He must have taken it to
    heart, because he left that night without his clothes, and she has had three peaceful years. Now
    she has met somebody kind, and would like to be free. She is paying a detective, out of her
    wages, to find her husband.
  drive: Settle things by talking, and keep both hands behind your back while you do.
  secret: >-
    Your brother-in-law swung at you on the sea wall, and you pushed him off it. Your sister’s
    detective is better than you hoped, and has asked you about the tide.
  keepsake: Pebble from the sea wall
  cues:
    - Clasps both wrists when angry
    - Declines any walk after supper
    - Speaks well of absent scoundrels
  hook: Once had a word with a sister’s bad husband, who has not been seen since.

- not_for: [roving, tough]
  age: [26, 80]
  means: [poor, modest]
  other: he
  backstory: >-
    You put up a stranger named {other} for one night, because it was raining. That was five years
    ago. He has the good chair, he has opinions about your cooking, and he is wonderful with the
    neighbors, who think that you are lucky to have him. You have tried hints, cold mutton and
    moving house. You jumped at the chance to come away, and he packed your bag and told you not to
    hurry back.
  drive: Learn to say no to somebody, starting with the people here.
  secret: >-
    Your permanent guest saw you alter the date on an insurance claim. He has never mentioned it,
    but he has now asked you to put the lease in his name.
  keepsake: Spare key, the last of six
  cues:
    - Apologizes when trodden on
    - Rehearses firm speeches in corners
    - Takes the worst bed without being asked
  hook: Put up a stranger for one night, five years ago, and has him still.

- not_for: [roving, tough, Actor, Entertainer, Musician, Singer]
  age: [25, 80]
  means: [poor, modest, comfortable]
  other: she
  backstory: >-
    You sing in a choir, at the back, and for years stood next to {other}, who gave you your note
    and half her throat lozenges. When the solo at the festival fell vacant, everyone knew that it
    would be hers. On the day she had no voice at all. You stepped in, and were adequate, and it
    remains the best four minutes of your life. She has not sung since, but she comes to every
    concert and claps for you.
  drive: Step back, for once, and see that someone else gets their moment.
  secret: >-
    You put something in your friend’s gargle, meaning it to last a day. Her new doctor says that
    the throat was burned, and she is trying to remember who brought the glass.
  keepsake: Tuning fork
  cues:
    - Pushes others forward to be praised
    - Mouths the words instead of singing
    - Will not pour anyone a drink
  hook: Once sang the solo at a festival, at an hour’s notice.

- not_for: [crooked, roving]
  age: [35, 75]
  means: [modest, comfortable]
  other: he
  backstory: >-
    You are executor to your late friend {other}, who left three children, a muddle and a note
    saying that you would know what to do. It has taken four years of evenings. You have sold his
    stamps, placated his creditors and got the eldest into a profession, and the widow calls you
    their rock. There remains one locked tin, which he asked you to burn unopened. You have told her
    that it was all old bills.
  drive: Tidy up after the dead, and leave the living with whatever they can bear.
  secret: >-
    Your friend’s tin showed that he had informed on you for years, for money. You have since been
    skimming his children’s fund, to the exact amount, and an audit is due.
  keepsake: Key to a dead friend’s tin
  cues:
    - Makes an inventory of any room
    - Says “He meant well,” through the teeth
    - Asks friends what they say to others
  hook: Has given four years to settling a dear friend’s estate.

- not_for: [police, roving]
  age: [28, 65]
  means: [poor, modest]
  other: she
  backstory: >-
    You found a child of about three asleep on a ferry, with a label on her coat too wet to read.
    You meant to hand her in at the other side. But she had hold of your finger, and the office was
    shut, and in the morning she called for you. That was eight years ago. You named her {first},
    and tell people that she is your niece. She is top of her class in geography.
  drive: Get home to her, and steer clear of anyone who keeps records.
  secret: >-
    The child you found was not abandoned, only lost; you saw the notices that same week. Her mother
    still posts them every year, and the latest has a very good drawing.
  keepsake: Label, washed blank
  cues:
    - Gives officials the shortest answer
    - Turns notices face to the wall
    - Holds hands when crossing a road
  hook: Is bringing up a niece, single-handed, and very well.

- not_for: [roving, Spy]
  age: [32, 80]
  means: [poor, modest, comfortable]
  other: he
  backstory: >-
    You and {other} have played chess by mail for fourteen years without meeting. He lives in a
    country where the mail is opened, so you keep to the game, with a line about the weather. You
    are slightly ahead. Last winter his play became strange, full of moves that no sane person would
    make, and you were rather short with him about it. Then the cards stopped. You have left the
    board set up.
  drive: Pay attention when someone is behaving oddly. They may be trying to tell you something.
  secret: >-
    Your opponent’s bad moves were a cipher, begging for help. You showed them to his country’s
    consul as a curiosity, and the consul would now like to see the rest.
  keepsake: Black bishop from a pocket set
  cues:
    - Looks for a pattern in any mistake
    - Takes a long time over small choices
    - Moves the salt like a chess piece
  hook: Has a game of chess by mail that stopped in the middle.

- not_for: [learned, medical, strenuous]
  means: [poor, modest]
  other: he
  backstory: >-
    A fairground doctor once sold you a bottle of something for your chest, and you got better, and
    were so grateful that you let him print your picture. It is on every label now. You are known
    far and wide as the Hopeless Case. The proprietor, {other}, sends you a little something each
    month, and strangers stop you in the street to say that they have given up their doctors on your
    account.
  drive: Make people see a real doctor, and never again lend your name to anything.
  secret: >-
    There was never much wrong with you, and you know that the tonic is mostly lead. A child has
    died of it, and the proprietor has put the company in your name and left.
  keepsake: Label with your own picture
  cues:
    - Knocks patent medicines off shelves
    - Turns that famous profile to the wall
    - Coughs when embarrassed
  hook: Is the face on the label of a well-known tonic.

- not_for: [crooked, humble, roving, strenuous, tough, traveled, Businessman, Gambler, Politician]
  age: [28, 58]
  means: [modest, comfortable, rich]
  other: she
  backstory: >-
    You have a godmother, {other}, who is ninety-one, enormously rich and has been dying since you
    were at school. You have spent every holiday of your life reading to her and being told that you
    stoop. She remakes her will each spring, as other people clean house. You have put off marrying,
    traveling and much else until things were more settled, and you have become, against your will,
    extremely fond of her.
  drive: Do one thing now, without waiting for it to be more convenient.
  secret: >-
    You have borrowed heavily against your godmother’s death. The lenders are tired of waiting, and
    have asked you, quite casually, which window is hers.
  keepsake: Godmother’s bookmark
  cues:
    - Speaks loudly and clearly to everyone
    - Straightens up when looked at
    - Begins plans with “One day, when”
  hook: Has great expectations of a godmother who is ninety-one and thriving.

- means: [poor, modest]
  other: she
  backstory: >-
    The night the river came into your town, you had the only boat in the street. You made nine
    trips and took off thirty-one people and a goat, and nobody there will let you pay for anything.
    You did not get as far as the end house, where a dressmaker named {other} was on the roof with
    her mother. She held on until morning. Her mother did not. She nods to you, and has never said a
    word.
  drive: Go to the farthest one first, and take nothing for it.
  secret: >-
    You rescued your neighbors in order of what they offered, and the end house had nothing. They
    are all too ashamed to tell, but one has now been called to an inquiry.
  keepsake: Iron oarlock
  cues:
    - Will not be paid for a favor
    - Notes the high ground everywhere
    - Sleeps badly when it rains
  hook: Took thirty-one people off their roofs in a flood.

- not_for: [Drifter]
  age: [24, 60]
  means: [poor, modest, comfortable]
  other: he
  backstory: >-
    You were best friend to the groom and kept the ring, and when {other} did not come to the church
    it was you who had to walk up the aisle and say so. He has never been seen again. You were a
    great comfort to the bride, and returned the presents for her, and still take her out on her
    birthday. People have begun to say that it would be nice if something came of it.
  drive: Be the one who stays and faces people, whoever else runs.
  secret: >-
    You made the groom bolt, with a lie about the bride that you told him the night before. He has
    written from abroad to say that he forgives her, and is coming home.
  keepsake: Ring that was never needed
  cues:
    - Volunteers to break bad news
    - Pats a pocket at solemn moments
    - Denies ever repeating gossip
  hook: Once had to tell a full church that the groom was not coming.

- not_for: [roving, tough]
  age: [24, 80]
  means: [poor, modest, comfortable]
  other: she
  backstory: >-
    You cannot pass a beggar, a stray or a hard-luck story, and are a joke among your friends for
    it. The one exception was a woman named {first}, who knocked one bitter night when you had just
    got warm, and whom you told through the door to try farther on. It was the only time in your
    life. She was found in the morning at the end of the road. Nobody blamed you, since nobody knew
    that she had knocked.
  drive: Open the door, every time, to whoever or whatever is outside it.
  secret: >-
    The woman who froze had your address in her hand, and was your half-sister. The police have kept
    the paper, and her small son is being sent to you as next of kin.
  keepsake: Woman’s darned mitten
  cues:
    - Gets up at any sound outside
    - Gives away gloves and scarves
    - Never sits nearest the fire
  hook: Is the softest touch in town, and never turns anyone away.

- not_for: [crooked, roving, tough, Journalist]
  age: [35, 80]
  means: [modest, comfortable]
  other: he
  backstory: >-
    You write letters to the newspapers, signed A Ratepayer, about drains and the decline of
    manners. It is your only vice. Some years ago you found that a letter need not go to a
    newspaper, and need not be signed, and that a great deal of quiet good could be done that way.
    Your neighbor {other} has lately had a breakdown, and you have been very good about taking him
    soup.
  drive: Say what you think to people’s faces, if you can only find out how it is done.
  secret: >-
    You wrote the poison-pen letters that have wrecked your street, and broke your neighbor. Last
    week you received one yourself, and it listed every one of them.
  keepsake: Little pair of paste scissors
  cues:
    - Is sweetest when most disapproving
    - Notices who comes in late
    - Prints everything in capitals
  hook: Lives in a street plagued by unsigned letters, and thinks it dreadful.

- not_for: [police, roving]
  means: [poor, modest]
  other: he
  backstory: >-
    Your brother {first} is big, gentle and slow to follow things, and you have been explaining the
    world to him since you could talk. He works in a timber yard and brings you his wages to count.
    Last year a foreman who had been tormenting him was found under a fallen stack. The verdict was
    accident. Your brother has not asked about it, but he has stopped singing, and he will not let
    you hold his hand.
  drive: Stand up for anyone who is being made a fool of, before it goes too far.
  secret: >-
    You pulled the wedge from the timber stack, and your brother saw. He cannot tell a lie, and the
    yard’s insurers have asked to speak to him alone.
  keepsake: Wooden wedge
  cues:
    - Explains things twice, kindly
    - Answers questions put to others
    - Goes white at a practical joke
  hook: Has always looked after a big, gentle brother, and always will.

- not_for: [police]
  age: [24, 80]
  means: [poor, modest, comfortable]
  other: she
  backstory: >-
    You once fell into talk on a night train with a woman named {other}, and since you would never
    meet again, you told each other everything. She had a husband who was killing her by inches, and
    you had a creditor. Toward dawn you made a silly joke about how easily each could oblige the
    other. You parted on the platform, feeling much better. In March your creditor fell down some
    stairs.
  drive: Keep among people, keep moving, and be careful what you say in fun.
  secret: >-
    The stranger from the train killed your creditor, and thinks that you have a bargain. She has
    sent you a plan of her house, and a date, which is next week.
  keepsake: Half of a sleeping-car ticket
  cues:
    - Adds “I am joking” to every joke
    - Will not confide in anyone
    - Changes seats if a stranger is friendly
  hook: Was lately relieved of a large debt by a stroke of luck.

- not_for: [roving, tough]
  age: [36, 75]
  means: [modest, comfortable]
  other: she
  backstory: >-
    You have a garden, and for eleven years running came second at the show to {other}, whose roses
    were a scandal. You were always the first to congratulate her. Two summers ago her whole garden
    sickened in a week, and the well with it, and she has had to go and live with a daughter. You
    have won twice since. The cup is smaller than it looked, and there is nobody now who understands
    what you have done with the mulch.
  drive: Find a worthy opponent, and lose to them fairly if need be.
  secret: >-
    You poisoned your rival’s roses, not thinking of the well. A family with small children has just
    bought her house, and you cannot warn them without saying how you know.
  keepsake: Pruning knife
  cues:
    - Asks where the drinking water is from
    - Pinches dead leaves off any plant
    - Congratulates people through the teeth
  hook: Has won the cup for roses two years running, after a long wait.

- not_for: [roving, Lawyer]
  age: [35, 80]
  means: [poor, modest]
  other: he
  backstory: >-
    You have been engaged in a lawsuit for thirteen years, about a strip of ground nine feet wide
    that belonged to your grandmother. You have lost four times, on technicalities. It has had your
    savings and your evenings, and you know more about easements than many judges. The other party,
    {other}, is now the only person living who understands the case, and you sometimes share a
    sandwich outside the court.
  drive: Never give up on anything, however small, once you know that you are right.
  secret: >-
    The old deed that will win your lawsuit next month is one that you made yourself, with tea. The
    court has sent it to an expert, and your opponent has offered to settle.
  keepsake: Surveyor’s peg
  cues:
    - Paces out the width of things
    - Says “without prejudice”
    - Keeps a copy of everything
  hook: Has been at law for thirteen years over nine feet of ground.

- not_for: [humble, police, Linguist]
  age: [26, 80]
  means: [modest, comfortable]
  other: she
  backstory: >-
    You were very ill once in a foreign town, with no money and none of the language, and a
    laundress named {other} took you in and nursed you for two months. You swore that if she ever
    needed anything, she had only to send. You have told the story often, with tears. This year she
    sent. It is her son, who has had to leave the country quickly, and who does not go out in the
    daytime.
  drive: Honor a debt of hospitality, and ask no guest what they have done.
  secret: >-
    The young man you are hiding shot a government minister, and means to shoot another. He has
    followed you here, on papers that name him as your servant.
  keepsake: Foreign laundry tag
  cues:
    - Takes extra food away from the table
    - Knocks in a pattern on one door
    - Knows forty words of an odd language
  hook: Owes a life to a foreign laundress, and often says so.

- not_for: [crooked, humble, strenuous, Gambler]
  age: [38, 75]
  means: [comfortable, rich]
  other: he
  backstory: >-
    You sat on a committee that had one scholarship to give and two boys to choose from. It was
    late, and you had a train to catch, and yours was the casting vote. The one you chose has done
    moderately well in insurance. The other, {other}, was the real thing, as you saw when you read
    his papers properly on the train. He works in a tannery. You have kept track of him, in a way
    that you know to be unhealthy.
  drive: Give every decision its full time, however much the others want to get on.
  secret: >-
    The winning boy’s father paid you for your vote. The loser has found this out, and instead of
    exposing you has begun, very courteously, to ask you for things.
  keepsake: A boy’s examination paper
  cues:
    - Asks to hear both sides again
    - Lets trains and boats go without fuss
    - Abstains whenever possible
  hook: Once gave a casting vote in a hurry, and has never hurried since.

- not_for: [ordained, police, roving]
  age: [21, 50]
  means: [poor, modest]
  other: she
  backstory: >-
    Your friend {other} went to prison for two years and left you her dog, her savings and her young
    man to keep an eye on. You have been conscientious about all three. You visit on the first of
    the month and tell her that everything is just as she left it, and she says that knowing so is
    what gets her through. She has been a model prisoner, and they are letting her out early.
  drive: Put right one thing out of the three before she is at the gate.
  secret: >-
    Your jailed friend’s dog is dead, her savings are spent, and her young man has been living with
    you since Easter. She was sent down for what she did to the last one.
  keepsake: Dog’s tooth-marked ball
  cues:
    - Says “Don’t worry about a thing”
    - Refuses to mind anything for anyone
    - Counts off the days with dread
  hook: Is looking after everything for a friend who is away for two years.

- not_for: [ordained]
  age: [30, 70]
  means: [poor, modest, comfortable]
  other: he
  backstory: >-
    You used to be a great one for practical jokes, and people still ask you to tell the one about
    the telegram. Your favorite subject was a solemn little man named {other}, who took everything
    so beautifully. For a year you wrote to him as a lady in another town, and read his answers
    aloud to your friends. Then he sold up and went to marry her. You have not felt like joking
    lately.
  drive: Take people seriously, above all the ridiculous ones.
  secret: >-
    The man you hoaxed is still searching for the lady you invented, and thinks that someone has
    done away with her. He has bought a revolver, and traced her letters to you.
  keepsake: Sheet of scented notepaper
  cues:
    - Starts to grin, and thinks better of it
    - Checks a chair before others sit
    - Spoils other people’s hoaxes
  hook: Used to be famous for practical jokes, and has given them up.

- not_for: [roving, tough]
  means: [modest, comfortable]
  other: she
  backstory: >-
    You took a furnished room once that had belonged to a woman named {other}, who had died without
    relations, and behind the washstand you found her diary. She was a bookkeeper, and nothing ever
    happened to her, and she noticed everything. You have read it ten times. You take her walks, you
    have adopted her opinions, and you put flowers on her grave. It is the closest friendship that
    you have ever had.
  drive: See that nobody goes unnoticed, and write down what each of them was like.
  secret: >-
    The diary’s last page names the man who was poisoning her. You have not gone to the police, who
    would take the book away. Instead you have been getting to know him.
  keepsake: Another woman’s diary
  cues:
    - Quotes a friend whom nobody has met
    - Notices what quiet people are doing
    - Refuses sweets from anyone
  hook: Has a best friend who died before they could meet.

- means: [poor, modest]
  other: he
  backstory: >-
    You were in a bad wreck on the railway, and lay for six hours under a carriage, holding the hand
    of a man named {other}, whom you could not see. You kept each other awake by describing meals.
    Toward the end he gave you a message for his wife, and made you repeat it. You came out without
    a scratch. You have been as far as her gate on three occasions, and know that she has had it
    painted.
  drive: Deliver whatever you are trusted with, at once, before you have time to think.
  secret: >-
    The dying man’s message was where he had hidden the money he stole. You went there first. His
    widow is being turned out, and his accomplice has found the passenger list.
  keepsake: Stranger’s return ticket
  cues:
    - Describes meals to calm people
    - Travels only in the last carriage
    - Repeats any message back twice
  hook: Walked away from a train wreck with a dying man’s last words.

- not_for: [ordained, police]
  age: [24, 65]
  means: [poor, modest, comfortable]
  other: she
  backstory: >-
    Your cousin {first} and you were born the same week and have always been compared. She was the
    good one. When the shop’s cash box was found empty, the summer you were both seventeen, nobody
    even asked which, and you left home that night and have made your own way since. It has been the
    making of you. She stayed, and is a pillar of the place, and sends you a forgiving card every
    year.
  drive: Get a fair hearing for whoever is assumed to have done it.
  secret: >-
    Your saintly cousin took the money, and you have bled her for it ever since. She has stopped
    paying, and says that she would sooner confess, and show your letters.
  keepsake: Bundle of forgiving cards
  cues:
    - Asks “Did anyone actually see it?”
    - Plays up to a bad reputation
    - Distrusts anyone called good
  hook: Has been the black sheep of the family since the age of seventeen.

- not_for: [medical, roving, strenuous, tough, traveled]
  age: [35, 75]
  means: [modest, comfortable]
  other: he
  backstory: >-
    You have a weak heart, and everyone knows that you must not be upset. It came on twelve years
    ago, on the evening when your brother {first} announced that he was going to Australia and
    leaving you to manage alone. He stayed, of course. He has been wonderful about stairs and
    drafts, and never mentions Australia, though he still takes a magazine about sheep. You have
    come away without telling him.
  drive: Find out what you can really do, now that there is nobody to stop you.
  secret: >-
    There is nothing wrong with your heart; you bribed the doctor, to keep your brother at home.
    Last week you felt a real pain there, and you have nobody whom you can tell.
  keepsake: Bottle of sugar pills
  cues:
    - Lays a hand on the chest when crossed
    - Forgets to be frail when interested
    - Takes a private pulse
  hook: Has a weak heart, and must on no account be upset.

- not_for: [police, roving, Cook, Firefighter, Miner, Scout Leader]
  age: [27, 70]
  means: [poor, modest]
  other: she
  backstory: >-
    You belong to a burial society, a lending library and a small circle that meets on Mondays to
    talk about giving things up. What you gave up was setting fires. They were only ever sheds, and
    it was long ago, when you were unhappy. The woman who runs the circle, {other}, says that you
    are her great success. You have not so much as carried matches for nine years, and you eat a
    good many cold meals.
  drive: Keep calm, keep busy, and let somebody else see to the lamp.
  secret: >-
    You used to set fires. There have been three near your home this year, each on a night that you
    cannot account for, and a friend has started keeping a list.
  keepsake: Empty matchbox
  cues:
    - Asks others to light things
    - Gazes at a candle and loses the thread
    - Sniffs both sleeves on waking
  hook: Never carries matches, and is always the first to smell smoke.

- not_for: [roving, traveled]
  age: [27, 70]
  means: [poor, modest, comfortable]
  other: he
  backstory: >-
    You and {other} bought a boat together, a rotten old thing, and spent six years of Sundays
    making her sound. You were going to sail her around the world, and had the charts. The week
    before the launch she burned to the keel in the yard. He stood there with the champagne in his
    hand. The insurance was fair, and he has already found another hull, and says that it need only
    be five more years.
  drive: Go through with something frightening, instead of finding a way around it.
  secret: >-
    You burned the boat, because you are terrified of the sea and could not tell your friend. The
    yard’s watchman lost his job for it, and he has your glove.
  keepsake: Scorched brass cleat
  cues:
    - Loves planning, and dreads setting out
    - Finds one more thing to be checked
    - Ties beautiful, needless knots
  hook: Was a week from sailing around the world when the boat burned.

- not_for: [crooked, humble, roving, tough]
  age: [32, 80]
  means: [comfortable, rich]
  other: she
  backstory: >-
    You do a good deal of visiting among the poor, and have one family in particular. The mother,
    {other}, lets you hold the baby and tell her how to manage. You have chosen their wallpaper and
    their children’s names. You have no family of your own to speak of, and Wednesday is the day
    that your week leans on. Twice the husband has been on the point of a good job in another town,
    and twice it has fallen through.
  drive: Be needed. If these people can manage without you, find some who cannot.
  secret: >-
    You wrote to the employers, both times, to keep your poor family poor and near you. The husband
    has been shown one of the letters, and has not said anything yet.
  keepsake: Child’s thank-you note
  cues:
    - Gives advice with every gift
    - Is put out when others cope
    - Knows what is best for everybody
  hook: Has been a good angel to one poor family for years.

- not_for: [tough]
  means: [poor, modest]
  other: he
  backstory: >-
    You carry a bullet, a little to the left of the spine, and can tell when it is going to snow.
    You got it crossing a street where two strangers were settling something. One of them, {other},
    came to the hospital with grapes, and was so sorry, and has regarded you ever since as being
    under his protection. People who are rude to you tend to move away. You have learned to say that
    everything is fine.
  drive: Settle your own quarrels, quietly, before anybody settles them for you.
  secret: >-
    You once complained to your gangster friend about a landlord, knowing quite well what would
    happen. The body has turned up, and he thinks that you now owe him a turn.
  keepsake: Get-well card, unsigned
  cues:
    - Insists that no offense was taken
    - Forecasts the weather by a twinge
    - Begs people not to be rude, for their sake
  hook: Was shot by mistake, and has had a very attentive friend ever since.

- not_for: [roving, Alienist]
  age: [28, 70]
  means: [poor, modest, comfortable]
  other: she
  backstory: >-
    You were a witness at the wedding of {other}, and have been the couple’s friend through
    everything. So when she began to think that she was losing her mind, with things moved and lamps
    turned down, it was you she came to. You have been a great support. You have gone with her to
    the doctors, and have had to tell them, reluctantly, some of the things that she has said.
  drive: Believe people about what they have seen, and say so in front of witnesses.
  secret: >-
    Your friend is sane. Her husband moves things, and pays you to notice nothing. You thought it
    was only to get a divorce. He has now asked you to witness her will.
  keepsake: Friend’s mislaid thimble
  cues:
    - Says “I saw it too,” rather fast
    - Puts things back exactly in place
    - Cannot look at anyone who is crying
  hook: Is the mainstay of a poor friend who has begun imagining things.

- not_for: [learned]
  age: [23, 60]
  means: [poor, modest]
  other: he
  backstory: >-
    You once walked eleven hundred miles, for a bet, pushing a wheelbarrow, and were met by a band.
    It was in the papers. You have gone back to ordinary life, but children still follow you, and a
    maker of boots pays you a trifle to be seen in them. Your companion for most of the way was a
    tramp named {other}, who did the cooking. He did not care for publicity, and left you a day
    before the end.
  drive: Go every step of the way this time, with no short cuts.
  secret: >-
    You rode six hundred miles of your famous walk in freight cars. A tramp threatened to tell, and
    you left him drunk on the line. He lost a leg, and is asking for you.
  keepsake: Wheelbarrow’s axle pin
  cues:
    - Gives every distance in days on foot
    - Refuses a lift, with some violence
    - Starts at a train whistle
  hook: Once pushed a wheelbarrow eleven hundred miles for a bet.

- not_for: [humble, roving]
  age: [28, 80]
  means: [modest, comfortable]
  other: she
  backstory: >-
    You have a very good friend named {other}, who is an invalid in the country and has to be
    visited at short notice. She has got you out of weddings, committees and a christening. Over the
    years she has acquired a cottage, a difficult nephew and a brave way of making light of things,
    and your acquaintances always ask after her. Some of them have sent jam. One has now left her a
    considerable sum.
  drive: Stay out of things when you can, and when you cannot, at least be really there.
  secret: >-
    Your invalid friend is imaginary, and you have claimed her legacy with a forged receipt. The
    lawyer has been to the village, and the police think that you killed her.
  keepsake: Jar of jam for an invalid
  cues:
    - Has an excuse ready before the request
    - Keeps notes of past fibs
    - Is always about to be called away
  hook: Is forever being called away to a sick friend in the country.

- not_for: [roving]
  age: [26, 56]
  means: [poor, modest, comfortable]
  other: he
  backstory: >-
    Your uncle {first} brought you up, with a strap and a timetable, and you left as soon as you
    could reach the bolt. You have made a point of being easygoing ever since. Two years ago he had
    a stroke, and there was nobody else, so you took him in. He cannot speak or lift a hand. You
    keep him spotless, and the visiting nurse says that she wishes they were all like you.
  drive: Have someone in your power and be merciful, so as to know that you can.
  secret: >-
    You put your helpless uncle’s dinner just out of reach, and sit and watch. He is getting back
    the use of one finger, and the nurse is teaching him an alphabet board.
  keepsake: Buckle from a strap
  cues:
    - Says “No hurry” with a fixed smile
    - Flinches when a belt is drawn
    - Is never on time, on principle
  hook: Devotedly nurses the stern old uncle who provided a childhood.

- means: [poor, modest]
  other: she
  backstory: >-
    You grew up over a pawnshop and can tell gold by the taste. When your friend {other} was left a
    box of her mother’s beads, it was natural that she should ask you to look them over. You told
    her that they were pretty, and gave her a little more than they were worth, as she was hard up.
    She has never forgotten your kindness. She takes in sewing now, and her eyes are not what they
    were.
  drive: Give full value from now on, and see that nobody simple is cheated.
  secret: >-
    One string of your friend’s beads was real pearls. They are sewn into your coat, because the
    first dealer you tried knew them for stolen, and took a good look at you.
  keepsake: One worthless glass bead
  cues:
    - Tries small objects against the teeth
    - Never takes off a certain coat
    - Tells people to get a second opinion
  hook: Grew up over a pawnshop, and values things for friends as a favor.
  gives: [Appraise]

- not_for: [learned, ordained, police]
  age: [25, 80]
  means: [poor, modest]
  other: he
  backstory: >-
    When {other} came to himself after being run down in the street, yours was the first face that
    he saw. He believes that you saved him, and has named a child after you. He turns up on your
    birthday with a ham. He has told so many people what you are really like, underneath, that you
    have been obliged on several occasions to behave well. He is now standing for a small public
    office, with you as the subject of his speech.
  drive: Live up to one man’s ridiculous opinion of you, at least while anyone is looking.
  secret: >-
    It was someone else who saved your admirer; you were there to go through his pockets. You still
    have his watch, and his opponent’s agent has found the real rescuer.
  keepsake: Watch with the name filed off
  cues:
    - Sighs, and then does the decent thing
    - Winces at being vouched for
    - Never takes out a watch in company
  hook: Has a devoted admirer, who has named a child in gratitude.

- not_for: [crooked, Gambler, Medium, Occultist]
  age: [30, 70]
  means: [modest, comfortable]
  other: she
  backstory: >-
    You lost your faith on a Tuesday, while looking for a shoe under the bed, and have not liked to
    mention it. Too many people depend on your having it. You are the one who is sent for in your
    family when somebody is dying, and your sister {first} says that she could not have borne her
    troubles without your certainty. You find that you do it rather better now that you can give
    your whole mind to the patient.
  drive: Give people something to hold on to, and keep an eye out for anything that is really there.
  secret: >-
    You told a dying nephew the truth, that you believe in nothing, and he died terrified. A nurse
    overheard, and has been asking your sister whether she ought to speak.
  keepsake: Prayer card, used as a bookmark
  cues:
    - Says comforting things in a flat voice
    - Keeps both eyes open during grace
    - Is hungry for any report of a marvel
  hook: Is the one whom the family sends for when somebody is dying.

- not_for: [learned, ordained, police, roving, Farmer, Servant]
  age: [28, 70]
  means: [poor, modest]
  other: he
  backstory: >-
    You have moved twelve times in nine years, always at night and always owing a little. You are
    not proud of it, but you do it well, and can get a bedstead down three flights without a sound.
    At the last place the landlord, {other}, was a lonely old man who kept asking you in to hear his
    canary, and you stayed much longer than you could afford. You left him a note, which is against
    your rules.
  drive: Stay to the end of something, and leave by the front door in daylight.
  secret: >-
    Leaving, you saw your landlord lying at the foot of the stairs, and stepped over him with the
    bedstead. Your note was found by the body, and reads like a confession.
  keepsake: Ring of old lodging keys
  cues:
    - Knows which stairs will creak
    - Owns nothing that cannot be carried
    - Leaves parties without a goodbye
  hook: Has had twelve addresses in nine years, and is very light on the stairs.
  gives: [Stealth]

- not_for: [humble, roving]
  age: [25, 80]
  means: [modest, comfortable]
  other: she
  backstory: >-
    You are a good listener, and for years the only use you made of it was to be liked. Then a
    friend named {other}, who writes a column of gossip, remarked that it seemed a waste. You have
    lunch with her on Fridays now, and she pays. It has only ever been little things, about people
    who could stand it. Last month one of them, a shy man who had told you about his one mistake,
    turned out not to be able to.
  drive: Be told something dreadful, and keep it, whatever you are offered.
  secret: >-
    You sell your friends’ confidences to a columnist, and one has killed himself. His sister is
    telling each of his friends a different secret, to see which gets printed.
  keepsake: Lunch bill, notes on the back
  cues:
    - Tilts the head and waits
    - Says “Don’t tell me,” too late
    - Goes off food on Fridays
  hook: Is the sort of person to whom everyone tells everything.

- not_for: [crooked, humble, roving, strenuous, tough, Accountant, Author]
  age: [40, 80]
  means: [rich]
  other: he
  backstory: >-
    You keep a secretary, {other}, who has been with you for fifteen years and knows what you think
    about everything. He writes your letters, chooses your presents and reminds you whom you
    dislike. You have a reputation for wit and for thoughtfulness, and have often been touched to
    learn what you have done. This is the first time that you have been anywhere without him. He
    packed a set of cards, for likely occasions.
  drive: Have an idea of your own, and act on it, even if it is a bad one.
  secret: >-
    You have signed whatever your secretary put before you for years. He has vanished, and a bank
    examiner wants to ask about nine companies that you appear to run.
  keepsake: Card headed “If in difficulty”
  cues:
    - Consults a card before replying
    - Holds out a hand for things, unlooking
    - Is thrilled to manage a small task
  hook: Is famously witty and thoughtful, and is traveling without a secretary.

- not_for: [roving]
  age: [30, 80]
  means: [poor, modest]
  other: she
  backstory: >-
    You and your sister {first} have not spoken for nine years, though you live in the same two
    rooms. There is a chalk line. It is said to be about a hat, and is conducted through the cat, to
    whom you each address anything that must be said. Neither of you has ever missed the other’s
    birthday. Before you came away she told the cat that some people should take their thick coat,
    and you have it with you.
  drive: Get home, and be the first to speak.
  secret: >-
    The quarrel began when you sent away the only man who asked for your sister. He has died and
    left her everything, and you have been hiding the lawyer’s letters.
  keepsake: Stub of white chalk
  cues:
    - Addresses complaints to the furniture
    - Keeps strictly to one half of a table
    - Can hold a silence for days
  hook: Shares two rooms with a sister, and has not spoken to her in nine years.

- eras: [1920s, 1930s, 1990s, modern]
  not_for: [crooked, police, Drifter, Lawyer, Student]
  age: [28, 80]
  means: [poor, modest, comfortable]
  other: he
  backstory: >-
    You were once on a jury, and held out alone for ten hours until the rest gave in and acquitted.
    It was the finest thing you ever did. The prisoner, {other}, a mild man accused of drowning his
    wife, wept and kissed your hand. You have been a little impatient since with people who go along
    with the crowd. He sends you a card each year, and last spring there was a piece of wedding cake
    with it.
  drive: Listen when everyone else says that you are wrong. It is just possible.
  secret: >-
    The man you got off told you on the courthouse steps that he did it. You have said nothing, to
    keep your finest hour. He is taking his new wife to the lakes in June.
  keepsake: Sliver of cake in a silver box
  cues:
    - Takes the other side by reflex
    - Asks wives if they can swim
    - Has lately begun saying “Perhaps”
  hook: Once held out alone on a jury, and got a man off.

- not_for: [roving]
  age: [40, 75]
  means: [modest, comfortable]
  other: she
  backstory: >-
    You bought your house very cheaply from an old woman named {other}, on the understanding that
    she should keep one room until she died. She was not expected to see the spring. That was
    fourteen years ago, and she has since taken up the accordion. You bring her tea every morning,
    and she looks at you over the cup and says that she had a wonderful night. You have never met
    anyone whose company you enjoyed more.
  drive: Get back before anything happens to her, since you know how it would look.
  secret: >-
    Once, in a bad week, you loosened the old woman’s stair rod, and at once put it back. She saw,
    and left a sealed letter with the police, to be opened however she dies.
  keepsake: Brass stair rod clip
  cues:
    - Goes ahead to test the stairs
    - Asks anxiously how everyone slept
    - Hums accordion tunes, resentfully
  hook: Bought a house with an old lady in it, who was given six months to live.

- means: [poor, modest]
  other: she
  backstory: >-
    You have a cousin who looks so like you that your own aunt {first} was never sure. As children
    you took each other’s whippings by turns. You have kept it up in a small way since, when one of
    you needed to be in two places, and it has got you through an examination and your cousin
    through a medical. Last autumn you were asked to spend an evening in a certain café, in a
    borrowed hat, and be noticed.
  drive: Be yourself, unmistakably, and have people who can swear to it.
  secret: >-
    You gave your double an alibi, and have since read what was done that evening. A witness has now
    picked you out for it, and your only defense is to give your cousin up.
  keepsake: Cousin’s hatband
  cues:
    - Makes a point of being remembered
    - Asks strangers for the exact time
    - Answers to two first names
  hook: Has a cousin who could be a twin, which has often come in handy.

- not_for: [roving]
  age: [46, 80]
  means: [poor, modest, comfortable]
  other: she
  backstory: >-
    You have kept a room ready for your daughter {first} since she went off at eighteen with a man
    who sold encyclopedias. You said some things at the time. For years there was nothing, and then
    last winter she came back, thinner and quieter and with different handwriting, and you have been
    happier than you thought possible. She is so much more considerate than she used to be. She has
    been helping you with your papers.
  drive: Keep what you have been given, and do not look at it too closely.
  secret: >-
    You know that the woman in your daughter’s room is an impostor, and you do not care. Your real
    daughter has now written from a hospital, and you have not answered.
  keepsake: Two letters in different hands
  cues:
    - Says “Least said, soonest mended”
    - Looks away from anything suspicious
    - Boasts of small attentions
  hook: Has had a runaway daughter come home at last, much improved.

- not_for: [roving]
  age: [24, 80]
  means: [poor, modest]
  other: he
  backstory: >-
    You once found a man on a bridge at three in the morning, with his shoes off, and talked to him
    until it got light. You said that things would look up, and that you would personally see to it.
    His name is {other}, and he took you at your word. You have since found him four jobs, two rooms
    and a dentist. He calls most evenings to tell you how it is going, and it is never going well.
  drive: Talk anyone down from anything, and this time promise nothing.
  secret: >-
    Worn out, you told the man you once saved that he could go back to his bridge, and you came away
    that night. A message has followed you here, and you have not opened it.
  keepsake: Unopened message
  cues:
    - Keeps people talking at all costs
    - Says “I’ll see to it,” and groans
    - Looks at the feet of anyone on a bridge
  hook: Once talked a man off a bridge, and has been responsible for him since.
  gives: [Persuade]

- not_for: [Anthropologist, Linguist, Missionary, Spy, Tutor]
  age: [32, 80]
  means: [modest, comfortable]
  other: she
  backstory: >-
    You learned a foreign language late and for love, and it is all that you have left of the
    affair. You are sometimes asked to oblige when there is nobody better. Two years ago you were
    fetched to a police station to interpret for a frightened servant named {other}, who spoke a
    dialect, very fast. You did not like to say that you were getting one word in three. Everyone
    was impressed by how smoothly it went.
  drive: Say “I do not understand” as often as it is true, however it looks.
  secret: >-
    You guessed at the servant’s answers, and what you made of them was a confession. She is serving
    fifteen years, and has now learned enough English to read the record.
  keepsake: Pocket phrase book
  cues:
    - Asks people to say it again, slowly
    - Nods along, then stops and owns up
    - Mutters irregular verbs when anxious
  hook: Has a gift for languages, and once assisted the police.

- not_for: [crooked, Drifter]
  age: [30, 70]
  means: [poor, modest]
  other: he
  backstory: >-
    When you were twenty, you and {other} swore that whichever did well would share with the other,
    half and half, for life, and you signed it in a café. He was going to be a great inventor, and
    you thought it rather handsome of him. He has invented a number of things. You have gone without
    holidays to send him half of everything that you have ever earned, and he has always been very
    nice about it.
  drive: Keep your word to the letter, and see that you get what is coming to you.
  secret: >-
    Your friend’s latest invention works, and he does not know it. You told him that the makers had
    turned it down, and sold it as your own. It goes on sale next month.
  keepsake: Oath on a café napkin
  cues:
    - Divides any sum by two, aloud
    - Fiddles with gadgets, guiltily
    - Asks to have promises in writing
  hook: Has sent an unsuccessful inventor half of every wage, for years.

- not_for: [police, Charlatan, Clergy, Medium, Missionary, Occultist]
  means: [poor, modest]
  other: she
  backstory: >-
    You were brought up by your aunt {first}, who told fortunes in a back kitchen and never believed
    a word of it. She taught you to read shoes, cuffs and wedding rings. You do it at parties, for
    fun, with tea leaves. Two years ago you told a silly, unhappy woman that she would be free by
    the autumn and should not be afraid to help things along. You had meant that she might see a
    lawyer.
  drive: Tell people only what you really know, and make sure that they have understood it.
  secret: >-
    The woman whose tea leaves you read poisoned her husband that September. She is not suspected,
    thinks you her accomplice, and wants another reading, about her stepson.
  keepsake: Cracked fortune-telling cup
  cues:
    - Guesses a stranger’s history, correctly
    - Turns a teacup over, then rinses it
    - Adds “By which I only mean”
  hook: Reads tea leaves at parties, and is sometimes alarmingly right.
  gives: [Psychology]

# For anyone at all, so that the last tables of a large convention still have a choice.
- other: he
  backstory: >-
    Three years ago a stranger named {other} pulled you out of a canal, wrung out his hat and
    declined to be thanked. You found out where he lived and thanked him anyway, and you have been
    to see him every New Year since. He is a shy man, who thinks it the one fine thing that he ever
    did, and he has stood straighter for it. His children tell the story at school.
  drive: Go in after anyone who is in trouble, and ask afterward whether they wanted it.
  secret: >-
    You were in the canal because you were running from a man whom you had knocked down. He has
    begun to remember, and the police mean to ask your rescuer what he saw.
  keepsake: Hatband, stained by water
  cues:
    - Walks on the side away from water
    - Thanks people at too great a length
    - Changes the subject from dates
  hook: Was pulled out of a canal, and has never stopped being grateful.

- other: she
  backstory: >-
    You were the only one with old {other} when she died, having merely looked in to return a dish.
    Her two daughters had not spoken to her, or to each other, for eleven years. They both asked you
    what she had said at the end, and you could not bear their faces. They are now inseparable. They
    have had the words cut on her stone, and send you a plum cake every winter.
  drive: Mend any quarrel that you meet, with the truth if that will do and otherwise without.
  secret: >-
    You made up the old woman’s loving last words. She really told you where she had put a later
    will, which cuts out both daughters. The house is being cleared.
  keepsake: Lid of a borrowed dish
  cues:
    - Repeats a remark more kindly
    - Sits down between two who quarrel
    - Will not eat plum cake
  hook: Heard an old woman’s last words, and reunited a family with them.

- other: he
  backstory: >-
    You and {other} picked up each other’s bags at a junction, and by the time that it was noticed
    you were four hundred miles apart. You wrote to apologize, and he wrote to say that he had been
    wearing your scarf. That was three years ago. You have never met, but he gets a letter from
    wherever you are, and he is the only person who knows what you think about anything.
  drive: Notice everything, and get home alive to put it in a letter.
  secret: >-
    There was a great deal of money in the lining of the stranger’s bag, and you spent it. He has
    never mentioned it. His last letter says that he is coming to meet you.
  keepsake: Another traveler’s luggage key
  cues:
    - Says “I must remember that”
    - Never lets a bag out of reach
    - Looks closely at each new arrival
  hook: Took the wrong bag at a station, and gained a best friend by mail.

- not_for: [police, Lawyer]
  other: she
  backstory: >-
    You were the chief witness at a trial once, in a very hot week. Nobody else had seen anything
    much, but you had noticed something about a lamp, and you stuck to it for five hours under
    cross-examination. The judge complimented you. You had never in your life felt so clever.
    The prisoner’s wife, {other}, stood on the steps as you left, and did not say anything at all.
  drive: Doubt whatever everyone is sure of, and most of all when it was your idea.
  secret: >-
    You have since gone back to look at the lamp, and you were wrong. The man you swore to has six
    years to serve, and his wife has begun calling on the witnesses.
  keepsake: Sketch of a street lamp
  cues:
    - Asks “But suppose that it wasn’t?”
    - Looks twice before believing a thing
    - Will not swear to anything
  hook: Was once a perfect witness, and has distrusted certainty since.

- not_for: [roving]
  other: he
  backstory: >-
    Your grandfather {first} walked away from his burning farm with nothing but a cutting from his
    pear tree, and its offspring have grown behind one family house or another ever since. Nobody
    marries without asking how the tree is doing. When the last of those houses was sold, the only
    sapling was put in your care. You get more letters about it than about yourself.
  drive: Bring whatever is put in your charge home safe, and take nobody’s word that it is.
  secret: >-
    You let the family’s tree die, and planted one from a nursery by night. It is about to bear for
    the first time, the family is gathering, and you think it is a plum.
  keepsake: Dry pear twig
  cues:
    - Feels the soil in any flowerpot
    - Says “Oh, coming along”
    - Checks twice on things left behind
  hook: Is the keeper of a pear tree that means everything to the family.

- other: she
  backstory: >-
    As children, you and {other} dared each other to cross the ice on the mill pond. She went first,
    and fell through, and the fever that followed left her deaf. She has never blamed you. You
    learned to talk on your fingers for her sake, and every birthday she gets something much too
    expensive. She tells everybody that you were the one who ran for help.
  drive: Go first from now on, wherever the footing is doubtful.
  secret: >-
    When your friend went through the ice, you ran home and hid for an hour. The only person who saw
    you is dying, and has asked to speak to her.
  keepsake: Strap of a child’s skate
  cues:
    - Talks with the fingers when upset
    - Tests a floor with one foot
    - Never dares anyone to do anything
  hook: Is devoted to a childhood friend who once fell through the ice.
