format: 1
title: A Change of Socks
difficulty: 5
suggested_purse: 40
statement: |
  Jasper Kerrich, the absconding banker, was being brought home from New York to stand his trial. He lay
  feverish for the first part of the voyage, and never left his cabin, outside which a detective sat all
  night. On the sixth morning the door was found bolted within. The cabin was empty, the port stood open, and
  a rope of sheets hung down the side. The Hesperia was then seven hundred miles from land. No vessel had been
  near her, no boat was missing, and she was searched to the keel. Suicide, said the captain, and wrote it in
  the log. But the detective has made a list of what the despairing man took with him: forty sovereigns, an
  oilskin bag, a railway guide and a change of socks.
false_premises:
  - Jasper Kerrich committed suicide.
  - Jasper Kerrich was in despair.
cast:
  - name: Jasper Kerrich
    aliases: [Kerrich, Jasper, the banker, the prisoner, the victim, the dead man, the missing man]
    pronoun: he
    intro: The manager of the ruined Provident Bank, an athletic man of forty.
  - name: Inspector Caleb Maddox
    aliases: [Inspector Maddox, Maddox, Caleb, the Inspector, the detective, the policeman, the guard]
    pronoun: he
    intro: Kerrich's escort, who has hunted him for a year and slept badly.
  - name: Mrs Honoria Blaythe
    aliases: [Mrs Blaythe, Blaythe, Honoria, the widow, the lady, the philanthropist]
    secret_aliases: [the culprit, the murderer, the killer, the murderess]
    pronoun: she
    intro: A wealthy widow given to good works, who read sermons to the prisoner after dinner.
  - name: Mr Angus Drummond
    aliases: [Mr Drummond, Drummond, Angus, the engineer, the chief engineer, the chief]
    pronoun: he
    intro: The chief engineer, who lost his savings in the Provident Bank.
  - name: Dr Simeon Okell
    aliases: [Dr Okell, Okell, Simeon, the doctor, the surgeon, the physician]
    pronoun: he
    intro: The ship's surgeon, free with his laudanum, who attended the fever.
  - name: Tobias Fenn
    aliases: [Fenn, Tobias, the steward, the servant, the waiter]
    pronoun: he
    intro: The steward who brought the prisoner's meals, and will do much for a tip.
places:
  - name: Kerrich's cabin
    aliases: [the cabin, the prisoner's cabin, the stateroom]
    intro: Low in the ship's side, with one door and one large port.
  - name: the saloon
    aliases: [the dining room, the dining saloon]
    intro: Where the passengers dine and the notices are posted.
  - name: the engine room
    aliases: [the stokehold, the boiler room]
    intro: Mr Drummond's kingdom.
  - name: the stern
    aliases: [the after deck, the taffrail, the back of the ship, the poop]
    intro: The after end of the deck, deserted at night.
  - name: the bridge
    aliases: [the wheelhouse]
    intro: Where the watch is kept, looking forward.
things:
  - name: the Hesperia
    aliases: [the ship, the steamer, the liner]
    intro: A mail steamer, eight days from New York to Queenstown in Ireland, and thence to Liverpool.
  - name: the rope of sheets
    aliases: [the rope, the sheets, the knotted sheets]
    intro: Tied to the berth, and reaching to the water.
  - name: the railway guide
    aliases: [the guide, the timetable, the Bradshaw]
    intro: Borrowed from the ship's library.
  - name: the port
    aliases: [the porthole, the window]
    intro: Just wide enough for a man.
  - name: the floating lantern
    aliases: [the lantern, the lamp, the false light, the fake light, the fake lighthouse]
  - name: the lifebuoy
    aliases: [the buoy, the life ring]
  - name: the calendar
    aliases: [the almanac, the tear-off calendar]
elements:
  what:
    asks: What would be the true verdict on Kerrich's disappearance?
    truth: Jasper Kerrich was murdered.
    requires:
      - Jasper Kerrich was murdered.
    decoys:
      - Jasper Kerrich took his own life.
      - Jasper Kerrich died by pure accident.
      - Jasper Kerrich escaped alive to another vessel.
      - Jasper Kerrich is alive and hidden on board.
      - Jasper Kerrich died naturally of his fever.
  how:
    asks: What made him leave the cabin as he did, and what did he see that persuaded him?
    truth: Kerrich was tricked into believing that the ship lay close to land, and swam for a floating lantern that he took for a light on shore.
    requires:
      - Jasper Kerrich was tricked into believing that land was near.
      - A lantern was passed off as a light on shore.
    decoys:
      - Jasper Kerrich was tricked into believing that the ship was sinking.
      - Jasper Kerrich was drugged and pushed through the port.
      - Jasper Kerrich was promised that a boat would pick him up.
      - Smoke was blown under the door to pass for a fire.
      - Jasper Kerrich was driven to jump by a threatening letter.
      - A rope ladder was lowered from the deck and then cut.
  why:
    asks: Why was it done?
    truth: Kerrich could have named Mrs Blaythe at his trial as his secret partner in the bank fraud.
    requires:
      - It was done to stop Jasper Kerrich exposing his partner.
    decoys:
      - It was done to avenge savings lost in the bank.
      - It was done to rob Jasper Kerrich of his sovereigns.
      - It was done to hide a blunder in treating the fever.
      - It was done to collect the insurance on Jasper Kerrich's life.
      - It was done to punish Jasper Kerrich for a broken engagement.
  where_when:
    asks: From what part of the ship did the person responsible act that night, and what was the ship doing at the time?
    truth: The lantern was dropped from the stern at two in the morning, as the ship stopped for a repair.
    requires:
      - It was done from the stern.
      - It was done when the ship stopped.
    decoys:
      - It was done from the bridge as the ship changed course at dawn.
      - It was done in the cabin as the ship ran at full speed at midnight.
      - It was done in the saloon as the ship rolled during dinner.
      - It was done from the bows as the ship passed another vessel.
      - It was done in the engine room as the ship left New York.
  who:
    asks: Who was responsible?
    truth: Mrs Blaythe sent Kerrich to his death.
    requires:
      - Mrs Blaythe was responsible for Jasper Kerrich's fate.
    decoys:
      - Inspector Maddox was responsible for Jasper Kerrich's fate.
      - Mr Drummond was responsible for Jasper Kerrich's fate.
      - Dr Okell was responsible for Jasper Kerrich's fate.
      - Tobias Fenn was responsible for Jasper Kerrich's fate.
      - Jasper Kerrich alone was responsible for his fate.
facts:
  - Jasper Kerrich is dead.
  - Jasper Kerrich drowned in the open sea.
  - Mrs Blaythe murdered Jasper Kerrich.
  - Mrs Blaythe acted alone.
  - Mrs Blaythe never laid a hand on Jasper Kerrich.
  - Mrs Blaythe was Jasper Kerrich's secret partner in the bank fraud.
  - Mrs Blaythe's fortune came from the Provident Bank.
  - Jasper Kerrich threatened to name Mrs Blaythe at his trial unless she got him away.
  - Mrs Blaythe sailed on the Hesperia to keep watch on Jasper Kerrich.
  - Mrs Blaythe pretended to arrange an escape.
  - Mrs Blaythe talked privately with Jasper Kerrich under cover of reading sermons.
  - Jasper Kerrich lost count of the days during his fever.
  - Mrs Blaythe tore two extra leaves from the calendar in the cabin.
  - Mrs Blaythe told Jasper Kerrich that the ship would stop off Queenstown that night.
  - Mrs Blaythe told Jasper Kerrich to swim for the light on the pier.
  - Jasper Kerrich believed that Ireland was a quarter of a mile away.
  - Jasper Kerrich was a strong swimmer.
  - Jasper Kerrich packed for a journey by train through Ireland.
  - The ship stopped for twenty minutes at two in the morning.
  - The ship stopped so that a worn bearing could be repaired.
  - The stop was announced by a notice in the saloon before dinner.
  - Jasper Kerrich knew nothing of the repair.
  - Mrs Blaythe lashed a lighted lantern to a lifebuoy.
  - Mrs Blaythe dropped the lantern from the stern as the ship slowed to a stop.
  - The lantern lay a quarter of a mile astern when the ship came to rest.
  - The night was calm and very dark.
  - Jasper Kerrich took the floating lantern for a light on shore.
  - Jasper Kerrich bolted the door himself.
  - Jasper Kerrich made the rope of sheets himself.
  - Jasper Kerrich climbed out of the port of his own accord.
  - The ship steamed on while Jasper Kerrich was in the water.
  - Inspector Maddox had forbidden the steward and the surgeon to give Jasper Kerrich any news.
  - Inspector Maddox is innocent.
  - Mr Drummond is innocent.
  - Dr Okell is innocent.
  - Tobias Fenn is innocent.
falsehoods:
  - Jasper Kerrich meant to die.
  - Jasper Kerrich is alive.
  - Jasper Kerrich is hidden on board.
  - A boat was waiting for Jasper Kerrich.
  - Jasper Kerrich was thrown out of the port.
  - Jasper Kerrich was poisoned.
  - Jasper Kerrich was delirious when he left the cabin.
  - Somebody entered the cabin while the ship was stopped.
  - Mr Drummond stopped the engines as part of the plot.
  - Inspector Maddox took a bribe.
  - The ship was really near land.
  - Jasper Kerrich thought that the ship was sinking.
  - Mrs Blaythe had an accomplice in the murder.
  - The rope was cut.
misleading:
  - Jasper Kerrich went into the sea of his own free will.
  - Mr Drummond had a grudge against Jasper Kerrich.
  - Dr Okell gave Jasper Kerrich laudanum.
unimportant:
  - the ship's cargo
  - the colour of the socks
  - the captain's name
  - the number of passengers
  - the dinner menu
  - Kerrich's life in New York
clues:
  - topics: [medicine, physician, sport, observation]
    text: Kerrich once won a cup for swimming a mile. The steward says that he ate a hearty supper that night, and hummed as he ate.
    points_to: [what]
  - topics: [railways, travel, books]
    text: The ship's librarian recalls that the prisoner would not have the English railway guide. It had to be the Irish one.
    points_to: [how]
  - topics: [military, engineering, sea, science]
    text: The engines were stopped for twenty minutes at two that morning, to see to a bearing. A notice in the saloon had warned the passengers before dinner; nobody thought to tell the prisoner.
    points_to: [where_when, how]
  - topics: [church, servants, handwriting, documents]
    text: The fever left Kerrich with no notion how long he had lain ill. His tear-off calendar of Scripture texts, a present, shows Saturday. He vanished on Thursday.
    points_to: [how, who]
  - topics: [law, finance, police]
    text: Half the bank's money went to a partner who has never been traced. Kerrich had told the Inspector that, if ever he stood in the dock, he would not stand there alone.
    points_to: [why, what]
  - topics: [sea, police, observation]
    text: A lifebuoy and a lantern are missing from the stern rail. A stoker, up for air during the stop, saw a low star far behind the ship, on a night with no stars.
    points_to: [how, where_when]
  - topics: [gossip, theatre, art, chemistry]
    text: The lady who read to the prisoner was poor until five years ago. Her book of sermons has its pages still uncut, and her best gloves reek of lamp oil.
    points_to: [who, why]
solution: |
  A man who means to die does not pack dry socks. Kerrich meant to catch a train, and he was murdered.

  Mrs Blaythe had been his hidden partner in plundering the bank, and he had told her plainly that she must
  get him away or stand beside him in the dock. She found a third course. His fever had cost him all count of
  time, and his keepers were forbidden to give him news; she had only to tear two extra leaves from his
  calendar, and Ireland was at hand. When she read in the saloon that the engines would be stopped at two in
  the morning, she went down with her sermons and whispered that the ship would stop that night off
  Queenstown. He was to slip out of the port and swim for the light on the pier.

  As the ship slowed, she stood at the deserted stern and dropped overboard a lantern lashed to a lifebuoy.
  Kerrich heard the engines cease, just as she had promised. He looked out, and there was the light, a quarter
  of a mile off in the dark. He bolted his door, let himself down, and struck out strongly. Twenty minutes
  later the Hesperia went on her way, seven hundred miles from land.
probes:
  - question: Was it suicide?
    answer: "no"
  - question: Did Kerrich think he was near land?
    answer: "yes"
  - question: Did the doctor poison him?
    answer: no_conditioned
  - question: Did Mr Drummond have a grudge against Kerrich?
    answer: yes_conditioned
  - question: Did the ship stop during the night?
    answer: "yes"
  - question: Why did he take the socks?
    answer: improper
leads:
  - name: dead
    question: Is Jasper Kerrich dead?
    element: what
    fits: [murdered, life, accident, fever]
  - name: murder
    question: Was Jasper Kerrich murdered?
    element: what
    fits: [murdered]
    after_yes: [dead]
    after_clues: [5]
  - question: Did Jasper Kerrich take his own life?
    element: what
    fits: [life]
    after_yes: [dead]
    after_clues: [5]
  - question: Is Jasper Kerrich hidden on board?
    element: what
    fits: [hidden]
    after_no: [dead]
  - name: trick
    question: Was Jasper Kerrich deceived?
    element: how
    fits: [tricked, promised, smoke]
  - question: Was Jasper Kerrich pushed through the port?
    element: how
    fits: [pushed]
  - name: land
    question: Did Jasper Kerrich believe that land was near?
    element: how
    fits: [land]
    after_yes: [trick]
    after_clues: [2, 4]
  - question: Did Jasper Kerrich believe that the ship was sinking?
    element: how
    fits: [sinking]
    after_yes: [trick]
    after_clues: [2, 4]
  - question: Did Jasper Kerrich expect a boat to pick him up?
    element: how
    fits: [boat]
    after_yes: [trick]
    after_clues: [2, 4]
  - question: Was a floating lantern used to deceive Jasper Kerrich?
    element: how
    fits: [lantern]
    after_yes: [land]
    after_clues: [6]
  - question: Was smoke used to deceive Jasper Kerrich?
    element: how
    fits: [smoke]
    after_yes: [land]
    after_clues: [6]
  - name: bank
    question: Had the motive to do with the bank?
    element: why
    fits: [partner, savings]
  - question: Was it done to stop Jasper Kerrich exposing a partner?
    element: why
    fits: [partner]
    after_yes: [bank]
    after_clues: [5]
  - question: Was it done to avenge lost savings?
    element: why
    fits: [savings]
    after_yes: [bank]
    after_clues: [5]
  - question: Was it done to rob Jasper Kerrich?
    element: why
    fits: [rob]
    after_no: [bank]
  - name: deck
    question: Did the culprit act from the open deck?
    element: where_when
    fits: [stern, bows, bridge]
  - question: Was it done from the stern as the ship stopped?
    element: where_when
    fits: [stern, ship stopped]
    after_yes: [land]
    after_clues: [3, 6]
  - question: Was it done from the bridge as the ship changed course?
    element: where_when
    fits: [bridge]
    after_yes: [deck]
    after_clues: [3, 6]
rulings:
  facts:
    - Jasper Kerrich saw a false shore light.
    - Jasper Kerrich took the floating lantern for a harbour light.
    - Jasper Kerrich swam towards the floating lantern.
    - The floating lantern was in the sea.
    - Jasper Kerrich climbed out through the porthole by himself.
    - The engines were stopped for a genuine repair.
    - Mrs Blaythe tore extra leaves from the calendar.
    - Jasper Kerrich was murdered.
    - A crime was committed.
    - The death was planned.
    - Somebody wanted Jasper Kerrich dead.
    - Somebody else is to blame for the death.
    - Jasper Kerrich was deceived.
    - Jasper Kerrich was lured to his death.
    - Jasper Kerrich was betrayed.
    - Jasper Kerrich was killed by means of a lie.
    - Jasper Kerrich died in the water.
    - Jasper Kerrich's body was lost at sea.
    - The captain's verdict is wrong.
    - The murder passed for suicide.
    - The murder was done without violence.
    - Jasper Kerrich wanted to live.
    - Jasper Kerrich was trying to escape.
    - Jasper Kerrich expected to survive.
    - Jasper Kerrich meant to swim ashore.
    - Jasper Kerrich could swim.
    - Jasper Kerrich swam away from the ship.
    - Jasper Kerrich swam towards a light.
    - Jasper Kerrich believed that land was near.
    - Jasper Kerrich believed that the ship had reached Ireland.
    - Jasper Kerrich thought that the ship was off Queenstown.
    - Jasper Kerrich was mistaken about the ship's position.
    - Jasper Kerrich was mistaken about the date.
    - Jasper Kerrich thought that it was Saturday.
    - Jasper Kerrich thought that the voyage was nearly over.
    - Jasper Kerrich meant to catch a train.
    - Jasper Kerrich took the socks to wear on shore.
    - Jasper Kerrich took the sovereigns to pay for his flight.
    - Jasper Kerrich used the oilskin bag to keep his things dry.
    - Jasper Kerrich packed the bag himself.
    - Jasper Kerrich left through the port.
    - Jasper Kerrich climbed down the sheets.
    - Jasper Kerrich was alive when he left the cabin.
    - Jasper Kerrich was conscious when he entered the water.
    - Jasper Kerrich was alone in the cabin when the ship stopped.
    - Jasper Kerrich was sane.
    - Jasper Kerrich was in good spirits that evening.
    - Jasper Kerrich had recovered from the fever.
    - Jasper Kerrich's fever was genuine.
    - Jasper Kerrich saw something from the port.
    - Jasper Kerrich heard the engines stop.
    - Jasper Kerrich took the stop for the ship's arrival.
    - Jasper Kerrich was following instructions.
    - Jasper Kerrich believed that he had a helper.
    - Jasper Kerrich trusted Mrs Blaythe's plan.
    - Jasper Kerrich knew Mrs Blaythe before the voyage.
    - Jasper Kerrich was guilty of the bank fraud.
    - Jasper Kerrich had a partner in the fraud.
    - Jasper Kerrich knew a dangerous secret.
    - Jasper Kerrich was blackmailing Mrs Blaythe.
    - Jasper Kerrich was left behind by the ship.
    - Jasper Kerrich was kept without news.
    - Jasper Kerrich was really on board until that night.
    - Jasper Kerrich asked for the Irish railway guide.
    - The culprit is a woman.
    - The culprit is a passenger.
    - The culprit is rich.
    - The culprit seems respectable.
    - The culprit was on board.
    - The culprit is still on board.
    - The culprit visited Jasper Kerrich.
    - The culprit spoke to Jasper Kerrich that evening.
    - The culprit knew of the stop in advance.
    - The culprit was in another part of the ship when Jasper Kerrich left the cabin.
    - The culprit acted from the open deck.
    - The culprit posed as Jasper Kerrich's friend.
    - The culprit had a share in the bank fraud.
    - The culprit feared the trial.
    - Exactly one person planned the murder.
    - Mrs Blaythe is guilty.
    - Mrs Blaythe lied to Jasper Kerrich.
    - Mrs Blaythe has a secret.
    - Mrs Blaythe is a swindler.
    - Mrs Blaythe gains by the death.
    - Mrs Blaythe feared exposure.
    - Mrs Blaythe's piety is a sham.
    - Mrs Blaythe only pretended to read sermons.
    - Mrs Blaythe gave Jasper Kerrich the calendar.
    - Mrs Blaythe altered the calendar.
    - Mrs Blaythe read the notice in the saloon.
    - Mrs Blaythe took advantage of the repair.
    - Mrs Blaythe knew that land was far away.
    - Mrs Blaythe knew that Jasper Kerrich could swim.
    - Mrs Blaythe suggested the swim.
    - Mrs Blaythe was on deck at two in the morning.
    - Mrs Blaythe went to the stern.
    - Mrs Blaythe took the lantern and the lifebuoy.
    - Mrs Blaythe threw something overboard.
    - Mrs Blaythe got lamp oil on her gloves.
    - Mrs Blaythe was alone with Jasper Kerrich after dinner.
    - Mrs Blaythe deceived Inspector Maddox.
    - Mrs Blaythe was once poor.
    - Mrs Blaythe knew how Jasper Kerrich vanished.
    - Inspector Maddox tells the truth.
    - Inspector Maddox stayed outside the door all night.
    - Inspector Maddox doubts that it was suicide.
    - Inspector Maddox wanted Jasper Kerrich to stand trial.
    - Inspector Maddox allowed Mrs Blaythe's visits.
    - Mr Drummond stopped the engines.
    - Mr Drummond had an honest reason to stop the engines.
    - Mr Drummond was in the engine room during the stop.
    - Dr Okell treated Jasper Kerrich honestly.
    - Tobias Fenn tells the truth.
    - Tobias Fenn brought Jasper Kerrich's supper.
    - The captain is innocent.
    - The search of the ship was thorough.
    - The ship stopped during the night.
    - The ship was stationary when Jasper Kerrich entered the water.
    - The repair was genuine.
    - The passengers in the saloon were told of the stop.
    - The ship was in mid-ocean.
    - The ship was on her proper course.
    - The ship was two days from Ireland.
    - The ship sailed on after the stop.
    - A light was used in the trick.
    - A floating lantern was used to deceive Jasper Kerrich.
    - The lantern was meant to look like a light on shore.
    - The lantern floated on a lifebuoy.
    - The lantern was behind the ship.
    - The lantern could be seen from the cabin.
    - The stoker's low star was the lantern.
    - Something is missing from the ship.
    - The calendar was two days fast.
    - The darkness hid the absence of land.
    - The sea was calm.
    - The fever made the trick possible.
    - The door was really bolted from inside.
    - The rope held.
    - It was done from the stern as the ship stopped.
    - The death happened at night.
    - Jasper Kerrich left the cabin after midnight.
    - Jasper Kerrich left the cabin at about two in the morning.
    - The lantern was dropped before Jasper Kerrich left the cabin.
    - The lie was told after the notice was posted.
    - The motive had to do with the bank.
    - The motive was to silence Jasper Kerrich.
    - It was done to stop Jasper Kerrich exposing a partner.
    - The motive was self-protection.
    - The murder was meant to prevent the trial.
    - The change of socks is important.
    - The railway guide is important.
    - The calendar is important.
    - The stop is important.
    - The missing lantern is important.
    - Jasper Kerrich's fever is important.
    - The distance from land is important.
    - The bank fraud is important.
    - Jasper Kerrich's swimming is important.
    - The widow tricked the banker into swimming to his death.
    - The lady who read the sermons is the murderer.
    - Jasper Kerrich was killed by his own partner in crime.
    - Jasper Kerrich had an accomplice in the bank fraud.
    - Mrs Blaythe is the partner who has never been traced.
    - Mrs Blaythe received half of the bank's money.
    - Mrs Blaythe killed Jasper Kerrich to keep him from giving evidence against her.
    - Mrs Blaythe would have gone to prison if Jasper Kerrich had talked.
    - Jasper Kerrich demanded that Mrs Blaythe help him to escape.
    - Jasper Kerrich meant Mrs Blaythe when he said that he would have company in the dock.
    - Jasper Kerrich believed that Mrs Blaythe was helping him to escape.
    - Mrs Blaythe gave Jasper Kerrich a false plan of escape.
    - Mrs Blaythe told Jasper Kerrich that land was near.
    - Mrs Blaythe told Jasper Kerrich when to leave the cabin.
    - Mrs Blaythe used the sermons as an excuse to see Jasper Kerrich alone.
    - The uncut pages show that the sermons were never read.
    - Mrs Blaythe put the calendar forward so that Jasper Kerrich would think the voyage nearly over.
    - Mrs Blaythe took advantage of the fever to mislead Jasper Kerrich about the date.
    - Jasper Kerrich believed that it was two days later than it was.
    - The calendar was altered before the ship stopped.
    - Mrs Blaythe learnt the hour of the stop from the notice in the saloon.
    - Mrs Blaythe passed off the stop for repairs as the ship's arrival at Queenstown.
    - Jasper Kerrich thought that the ship had stopped because she had reached Ireland.
    - The stopping of the engines was Jasper Kerrich's signal to go.
    - Mrs Blaythe set a lantern afloat so that Jasper Kerrich would swim away from the ship.
    - Mrs Blaythe tied the lantern to the lifebuoy to keep it afloat.
    - Mrs Blaythe faked a harbour light.
    - The lantern and the lifebuoy came from the ship's stern rail.
    - The ship's own motion carried her away from the lantern.
    - Mrs Blaythe chose the stern because it was deserted.
    - The oil on Mrs Blaythe's gloves came from the lantern.
    - The stoker saw the same light as Jasper Kerrich.
    - Jasper Kerrich thought that the lantern was on a pier.
    - Jasper Kerrich expected only a short swim.
    - Jasper Kerrich wanted the Irish railway guide because he expected to land in Ireland.
    - Jasper Kerrich packed dry socks because he expected to walk on land after a swim.
    - Jasper Kerrich hummed at supper because he expected to be free that night.
    - Jasper Kerrich bolted the door to keep the detective out while he escaped.
    - Jasper Kerrich drowned because the ship sailed on without him.
    - Mrs Blaythe meant the ship to leave Jasper Kerrich behind.
    - The sovereigns were lost at sea with Jasper Kerrich.
    - The lantern and the lifebuoy were left behind in the sea.
    - Mr Drummond's repair served the murderer without his knowledge.
    - Inspector Maddox took Mrs Blaythe for a harmless charitable lady.
    - Jasper Kerrich saw a lamp and took it for a lighthouse or a harbour light.
    - Mrs Blaythe was behind it.
    - The ship stopped for a repair that had been announced in advance.
  falsehoods:
    - The light that Jasper Kerrich saw was on the Hesperia.
    - The light that Jasper Kerrich saw was on another vessel.
    - Mr Drummond stopped the engines to help Mrs Blaythe.
    - Mrs Blaythe was in the cabin when Jasper Kerrich left it.
    - Inspector Maddox murdered Jasper Kerrich.
    - Inspector Maddox helped Mrs Blaythe.
    - Inspector Maddox knew of the escape plan.
    - Inspector Maddox is lying.
    - Inspector Maddox was Jasper Kerrich's partner in the fraud.
    - Inspector Maddox was bribed.
    - Inspector Maddox dropped the lantern overboard.
    - Inspector Maddox told Jasper Kerrich that land was near.
    - Inspector Maddox altered the calendar.
    - Inspector Maddox saw Jasper Kerrich leave the ship.
    - Inspector Maddox is hiding Jasper Kerrich.
    - Mr Drummond murdered Jasper Kerrich.
    - Mr Drummond helped Mrs Blaythe.
    - Mr Drummond knew of the escape plan.
    - Mr Drummond is lying.
    - Mr Drummond was Jasper Kerrich's partner in the fraud.
    - Mr Drummond was bribed.
    - Mr Drummond dropped the lantern overboard.
    - Mr Drummond told Jasper Kerrich that land was near.
    - Mr Drummond altered the calendar.
    - Mr Drummond saw Jasper Kerrich leave the ship.
    - Mr Drummond is hiding Jasper Kerrich.
    - Dr Okell murdered Jasper Kerrich.
    - Dr Okell helped Mrs Blaythe.
    - Dr Okell knew of the escape plan.
    - Dr Okell is lying.
    - Dr Okell was Jasper Kerrich's partner in the fraud.
    - Dr Okell was bribed.
    - Dr Okell dropped the lantern overboard.
    - Dr Okell told Jasper Kerrich that land was near.
    - Dr Okell altered the calendar.
    - Dr Okell saw Jasper Kerrich leave the ship.
    - Dr Okell is hiding Jasper Kerrich.
    - Tobias Fenn murdered Jasper Kerrich.
    - Tobias Fenn helped Mrs Blaythe.
    - Tobias Fenn knew of the escape plan.
    - Tobias Fenn is lying.
    - Tobias Fenn was Jasper Kerrich's partner in the fraud.
    - Tobias Fenn was bribed.
    - Tobias Fenn dropped the lantern overboard.
    - Tobias Fenn told Jasper Kerrich that land was near.
    - Tobias Fenn altered the calendar.
    - Tobias Fenn saw Jasper Kerrich leave the ship.
    - Tobias Fenn is hiding Jasper Kerrich.
    - The captain murdered Jasper Kerrich.
    - The captain helped Mrs Blaythe.
    - The captain knew of the escape plan.
    - The captain is lying.
    - The captain was Jasper Kerrich's partner in the fraud.
    - The captain was bribed.
    - The captain dropped the lantern overboard.
    - The captain told Jasper Kerrich that land was near.
    - The captain altered the calendar.
    - The captain saw Jasper Kerrich leave the ship.
    - The captain is hiding Jasper Kerrich.
    - Inspector Maddox is related to Jasper Kerrich.
    - Inspector Maddox is Jasper Kerrich in disguise.
    - Inspector Maddox pushed Jasper Kerrich overboard.
    - Inspector Maddox entered the cabin during the stop.
    - Inspector Maddox stole the sovereigns.
    - Inspector Maddox poisoned Jasper Kerrich.
    - Mr Drummond is related to Jasper Kerrich.
    - Mr Drummond is Jasper Kerrich in disguise.
    - Mr Drummond pushed Jasper Kerrich overboard.
    - Mr Drummond entered the cabin during the stop.
    - Mr Drummond stole the sovereigns.
    - Mr Drummond poisoned Jasper Kerrich.
    - Dr Okell is related to Jasper Kerrich.
    - Dr Okell is Jasper Kerrich in disguise.
    - Dr Okell pushed Jasper Kerrich overboard.
    - Dr Okell entered the cabin during the stop.
    - Dr Okell stole the sovereigns.
    - Dr Okell poisoned Jasper Kerrich.
    - Tobias Fenn is related to Jasper Kerrich.
    - Tobias Fenn is Jasper Kerrich in disguise.
    - Tobias Fenn pushed Jasper Kerrich overboard.
    - Tobias Fenn entered the cabin during the stop.
    - Tobias Fenn stole the sovereigns.
    - Tobias Fenn poisoned Jasper Kerrich.
    - Mrs Blaythe is related to Jasper Kerrich.
    - Mrs Blaythe is Jasper Kerrich in disguise.
    - Mrs Blaythe pushed Jasper Kerrich overboard.
    - Mrs Blaythe entered the cabin during the stop.
    - Mrs Blaythe stole the sovereigns.
    - Mrs Blaythe poisoned Jasper Kerrich.
    - Jasper Kerrich was shot.
    - Jasper Kerrich was stabbed.
    - Jasper Kerrich was strangled.
    - Jasper Kerrich was smothered.
    - Jasper Kerrich was knocked on the head.
    - Jasper Kerrich was drugged that night.
    - Jasper Kerrich was hypnotised.
    - Jasper Kerrich was kidnapped.
    - Jasper Kerrich was rescued.
    - Jasper Kerrich was caught by the propeller.
    - Jasper Kerrich was killed by a shark.
    - Jasper Kerrich was burned in the furnace.
    - Jasper Kerrich was forced out at gunpoint.
    - Jasper Kerrich was killed in the cabin.
    - Jasper Kerrich was pulled up to the deck.
    - The motive was revenge.
    - The motive was jealousy.
    - The motive was love.
    - The motive was an inheritance.
    - The motive was insurance money.
    - The motive was political.
    - The motive was mercy.
    - Jasper Kerrich took his own life.
    - Jasper Kerrich died by pure accident.
    - Jasper Kerrich died of his fever.
    - Jasper Kerrich faked his death.
    - Jasper Kerrich escaped alive.
    - Jasper Kerrich reached land.
    - Jasper Kerrich reached another vessel.
    - Jasper Kerrich climbed back on board.
    - Jasper Kerrich left the ship in New York.
    - Jasper Kerrich left by the door.
    - Jasper Kerrich was dead before entering the water.
    - Jasper Kerrich slipped and fell.
    - Jasper Kerrich was sleepwalking.
    - Jasper Kerrich was drunk.
    - Jasper Kerrich was mad.
    - Jasper Kerrich shammed the fever.
    - Jasper Kerrich left a suicide note.
    - Jasper Kerrich expected a boat to pick him up.
    - Jasper Kerrich expected a ship to pick him up.
    - Jasper Kerrich believed that the ship was on fire.
    - Jasper Kerrich believed that the ship was near America.
    - Jasper Kerrich believed that the ship was off Liverpool.
    - Jasper Kerrich knew how far away the land was.
    - Jasper Kerrich knew the true date.
    - Jasper Kerrich meant to climb to another cabin.
    - Jasper Kerrich meant to hide in a lifeboat.
    - Jasper Kerrich was fleeing from an attacker.
    - Jasper Kerrich received a threatening letter.
    - Jasper Kerrich thought of the plan himself.
    - Jasper Kerrich was innocent of the fraud.
    - Jasper Kerrich suspected a trap.
    - Jasper Kerrich wore a lifebelt.
    - Jasper Kerrich had a raft.
    - Jasper Kerrich was dragged down by the gold.
    - Jasper Kerrich saw a real lighthouse.
    - Jasper Kerrich mistook a star for a light on shore.
    - Jasper Kerrich saw the lights of another ship.
    - Jasper Kerrich altered the calendar.
    - Jasper Kerrich dropped the lantern overboard.
    - Jasper Kerrich's body was recovered.
    - Jasper Kerrich's body is on the ship.
    - Jasper Kerrich was told of the repair.
    - It was done to rob Jasper Kerrich.
    - It was done to avenge lost savings.
    - It was done to hide a medical blunder.
    - The culprit is a man.
    - The culprit is one of the crew.
    - The culprit is a ship's officer.
    - The culprit is a policeman.
    - The culprit is a stowaway.
    - The culprit lost money in the bank.
    - The culprit used a weapon.
    - The culprit used force on Jasper Kerrich.
    - The culprit left the ship that night.
    - The culprit stopped the engines.
    - Several people planned the murder.
    - Mrs Blaythe is innocent.
    - Mrs Blaythe really wanted Jasper Kerrich to escape.
    - Mrs Blaythe believed that land was near.
    - Mrs Blaythe is in love with Jasper Kerrich.
    - Mrs Blaythe is Jasper Kerrich's wife.
    - Mrs Blaythe is a man in disguise.
    - Mrs Blaythe damaged the engines.
    - Mrs Blaythe caused the fever.
    - Mrs Blaythe stayed in bed all night.
    - Mrs Blaythe really read sermons to Jasper Kerrich.
    - Mrs Blaythe was ruined by the bank.
    - Inspector Maddox left his post.
    - Inspector Maddox is an impostor.
    - Dr Okell caused the fever.
    - Mr Drummond invented the repair.
    - The engines were sabotaged.
    - The ship kept moving all night.
    - The ship changed course.
    - The ship passed an island.
    - Another vessel was near.
    - A lifeboat was launched.
    - There was a storm.
    - There was a fire on board.
    - There was bright moonlight.
    - The cabin has a secret exit.
    - The door was bolted from outside.
    - The rope broke.
    - The rope was a blind.
    - The belongings were taken to mislead the detective.
    - The socks concealed jewels.
    - The railway guide held a coded message.
    - Smoke was used to deceive Jasper Kerrich.
    - The lantern was a signal to another vessel.
    - The lifebuoy was thrown to save Jasper Kerrich.
    - The lantern hung on the ship during the swim.
    - The calendar showed the right date.
    - It was done from the bridge as the ship changed course.
    - It was done from the bows.
    - The murder was done in the engine room.
    - The murder was done in the saloon.
    - Jasper Kerrich left the cabin before midnight.
    - Jasper Kerrich left the cabin at dawn.
    - Jasper Kerrich left the cabin during dinner.
    - Jasper Kerrich left the cabin while the ship was at full speed.
    - The lantern was dropped after Jasper Kerrich left the cabin.
    - Mrs Blaythe promised Jasper Kerrich that a boat would be waiting.
    - Jasper Kerrich took the lantern for the light of a rescue boat.
    - Mrs Blaythe held up the lantern on deck as a signal to Jasper Kerrich.
    - Mrs Blaythe lowered the lantern on a cord outside the port.
    - The lantern was towed behind the ship.
    - Mrs Blaythe paid the engineer to stop the ship.
    - Mrs Blaythe arranged for the ship to stop.
    - Mrs Blaythe forged the notice in the saloon.
    - Mrs Blaythe put the calendar back to an earlier date.
    - Mrs Blaythe altered the ship's clocks.
    - Mrs Blaythe showed Jasper Kerrich a false chart.
    - Mrs Blaythe untied the rope of sheets.
    - Mrs Blaythe talked Jasper Kerrich into suicide.
    - Mrs Blaythe's plan was a real rescue that went wrong.
    - Mrs Blaythe killed Jasper Kerrich to avenge her husband.
    - Mrs Blaythe killed Jasper Kerrich to get his share of the money.
    - Jasper Kerrich miscounted the days with nobody misleading him.
    - Jasper Kerrich knew that the light was a floating lantern.
    - Jasper Kerrich told Inspector Maddox the name of his partner.
    - The stoker was in the plot.
    - The steward carried messages between Mrs Blaythe and Jasper Kerrich.
    - Somebody whom Mrs Blaythe loved died because of the bank's collapse.
    - Mrs Blaythe wanted revenge for a relative ruined by Jasper Kerrich.
  unimportant:
    - The socks were woollen.
    - The socks were black.
    - The socks were darned.
    - The ship carries cotton.
    - The ship has two funnels.
    - The ship was built on the Clyde.
    - The ship has a cat.
    - The ship is painted black.
    - The ship was full.
    - The captain has a beard.
    - The captain is married.
    - There was mutton for dinner.
    - There was a concert on board.
    - There is a piano in the saloon.
    - The cabin has a carpet.
    - The sheets were linen.
    - The sovereigns were new.
    - The railway guide had a yellow cover.
    - The bank's office was in London.
    - The lantern was brass.
    - Jasper Kerrich had a moustache.
    - Jasper Kerrich smoked cigars.
    - Jasper Kerrich went to a public school.
    - Jasper Kerrich was arrested in a hotel.
    - Jasper Kerrich was left-handed.
    - Inspector Maddox is married.
    - Inspector Maddox was seasick.
    - Inspector Maddox smokes a pipe.
    - Mrs Blaythe wears spectacles.
    - Mrs Blaythe has a lapdog.
    - Mrs Blaythe is tall.
    - Mrs Blaythe plays whist.
    - Mr Drummond is from Glasgow.
    - Mr Drummond has children.
    - Dr Okell studied in Dublin.
    - Dr Okell plays chess.
    - Tobias Fenn is young.
    - Tobias Fenn has a sweetheart.
    - It was raining in New York.
    - There were Americans on board.
