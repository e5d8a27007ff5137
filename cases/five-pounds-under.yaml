format: 1
title: Five Pounds Under
difficulty: 3
suggested_purse: 25
statement: |
  The Harbour Board of Saltby lets its works by sealed tender. The envelopes go into an iron box with two
  locks; at the Board's meeting they are opened, read aloud, signed and handed round, and the lowest price
  wins. Four times running, young Daniel Gorse has beaten the best of his rivals by exactly five pounds.
  Plainly somebody has been reading the tenders beforehand. So, when the new sea wall was to be let, Mrs
  Thackray resolved to be safe. She chose her price alone, in the Board's own anteroom, sealed it, and put it
  in the box one minute before the meeting. Gorse's envelope had been in the box a week, and Gorse was in
  Hull. Her price was £4,317. His was £4,312.
false_premises:
  - Somebody read the rival tenders before they were opened at the meeting.
cast:
  - name: Daniel Gorse
    aliases: [Gorse, Daniel, the young builder, the winner, the winning contractor]
    pronoun: he
    intro: A young builder, brought up in the parish orphanage, who has won five contracts running.
  - name: Mrs Harriet Thackray
    aliases: [Mrs Thackray, Thackray, the widow, the rival, the victim]
    pronoun: she
    intro: A contractor's widow, who carries on the firm.
  - name: Alderman Josiah Wray
    aliases: [Alderman Wray, the Alderman, Wray, the chairman]
    secret_aliases: [the culprit, the swindler, the fraudster]
    pronoun: he
    intro: The Board's chairman, a rich old bachelor who has never been known to accept so much as a cigar.
  - name: Mr Septimus Finch
    aliases: [Mr Finch, Finch, the clerk, the secretary]
    pronoun: he
    intro: The Board's ill-paid clerk, who has charge of the box and one of its keys.
  - name: Major Rupert Colley
    aliases: [Major Colley, the Major, Colley, the engineer]
    pronoun: he
    intro: The Board's engineer, who holds the other key and is fond of racing.
  - name: Miss Nora Bell
    aliases: [Miss Bell, Nora, the bookkeeper]
    pronoun: she
    intro: Mrs Thackray's bookkeeper, who has been seen walking out with Gorse.
places:
  - name: the boardroom
    aliases: [the meeting room, the board room]
    intro: Where the Board meets, the chairman at a raised desk and the rest at a table below.
  - name: the anteroom
    aliases: [the waiting room, the lobby]
    intro: Where the box stands until the meeting begins.
  - name: Mrs Thackray's office
    aliases: [the counting house, Thackray's yard]
    intro: Where her estimates are worked out.
things:
  - name: the tender box
    aliases: [the box, the iron box, the strongbox]
    intro: An iron box with a slot and two locks.
  - name: Gorse's tender
    aliases: [Gorse's bid, the winning tender, the winning bid, Gorse's form]
    intro: A printed form bearing Gorse's signature and, in figures, the price.
  - name: the chairman's blotter
    aliases: [the blotter, the blotting paper]
elements:
  what:
    asks: At what stage, and how honestly, was Gorse's price arrived at?
    truth: The contracts were won by fraud, Gorse's price being fixed only after the rival tenders had been opened.
    requires:
      - Gorse's price was dishonestly fixed after the rival tenders had been opened.
    decoys:
      - The rival prices were stolen before the meeting.
      - Gorse won honestly, by skill or luck.
      - The rival tenders were altered to raise their prices.
  how:
    asks: How, step by step, did that price come to be on his tender?
    truth: Gorse's tender was handed in with the price left blank; it was opened last, a winning figure was pretended to be read from it, and the figure was written in under cover of signing it.
    requires:
      - Gorse's tender was handed in with the price left blank.
      - The price was written in by the person who read the tenders out.
    decoys:
      - The envelopes were steamed open and resealed.
      - The tender box had a false bottom.
      - Gorse's envelope was exchanged for another by sleight of hand.
      - Mrs Thackray was watched through a spyhole as she wrote.
      - Gorse put in several tenders at different prices.
      - The rival price was sent to Gorse by telegraph.
  why:
    asks: Why was it done?
    truth: Gorse is Alderman Wray's unacknowledged son, and Wray wished to set him up in life without owning to him.
    requires:
      - The fraud was done because Gorse is the culprit's secret son.
    decoys:
      - The fraud was done for a bribe.
      - The fraud was done under threat of blackmail.
      - The fraud was done to ruin Mrs Thackray out of spite.
      - The fraud was done to pay gambling debts.
      - The fraud was done so that Gorse could afford to marry Miss Bell.
  where_when:
    asks: In which place, and at what moment, was it done?
    truth: The fraud was worked in the boardroom during the meeting, as the tenders were read out and signed.
    requires:
      - The fraud was worked in the boardroom during the meeting.
    decoys:
      - The fraud was worked in the anteroom just before the meeting.
      - The fraud was worked in the Board's offices on the night before the meeting.
      - The fraud was worked in Mrs Thackray's office while the estimate was prepared.
      - The fraud was worked in the clerk's room after the meeting.
  who:
    asks: Who was responsible?
    truth: Alderman Wray devised and worked the fraud.
    requires:
      - Alderman Wray worked the fraud.
    decoys:
      - Mr Finch worked the fraud.
      - Major Colley worked the fraud.
      - Miss Bell worked the fraud.
      - Mrs Thackray worked the fraud.
      - Daniel Gorse worked the fraud alone.
facts:
  - A crime was committed.
  - All five contracts were won by the same trick.
  - Nobody but Mrs Thackray knew her price for the sea wall until her envelope was opened at the meeting.
  - The tender box stayed locked until the meeting began.
  - Every envelope reached the meeting with its seal unbroken.
  - Mr Finch and Major Colley unlocked the box in front of the Board.
  - Alderman Wray opened the envelopes.
  - Alderman Wray read the prices aloud.
  - Alderman Wray always opened Gorse's envelope last.
  - Alderman Wray knew Gorse's envelope by its blue colour.
  - Gorse signed his own tender.
  - Gorse left the price on his tender blank.
  - Alderman Wray only pretended to read a price from Gorse's tender.
  - Alderman Wray took five pounds from the lowest price he had just read out.
  - Alderman Wray signed each tender before handing it round.
  - Alderman Wray wrote the price on Gorse's tender while appearing to sign it.
  - Alderman Wray used ordinary pen and ink.
  - The ledge of the raised desk hid the papers from the rest of the Board.
  - The price was on Gorse's tender by the time the Board inspected it.
  - The other members of the Board noticed nothing.
  - The rival prices were read out correctly.
  - Gorse was in Hull during the sea wall meeting.
  - Gorse did not know his own price until after each meeting.
  - Alderman Wray privately told Gorse to leave the price blank.
  - Gorse knew that the arrangement was dishonest.
  - Gorse was Alderman Wray's only accomplice.
  - Alderman Wray is Gorse's father.
  - Gorse was born out of wedlock.
  - Gorse's mother was once a maid in Alderman Wray's house.
  - Gorse does not know that Alderman Wray is his father.
  - Nobody in Saltby but Alderman Wray knows who Gorse's father is.
  - Alderman Wray felt guilty for leaving Gorse to the orphanage.
  - Alderman Wray acted out of fatherly love.
  - Alderman Wray feared that an open gift to Gorse would cause a scandal.
  - Alderman Wray made no money from the fraud.
  - Gorse profited from the contracts.
  - Alderman Wray is a man.
  - Alderman Wray is a member of the Harbour Board.
  - Alderman Wray has no key to the tender box.
  - Mrs Thackray would have won the sea wall contract but for the fraud.
  - Mrs Thackray told the truth.
  - Mrs Thackray is innocent.
  - Mr Finch is innocent.
  - Major Colley is innocent.
  - Miss Bell is innocent.
falsehoods:
  - Somebody died.
  - Somebody had a duplicate key to the tender box.
  - The tender box was tampered with.
  - Somebody read Mrs Thackray's price from her blotting paper.
  - Miss Bell passed Mrs Thackray's figures to Gorse.
  - Invisible ink was used.
  - Gorse's signature was forged.
  - Gorse was at the meeting in disguise.
  - Gorse paid Alderman Wray.
  - Gorse was blackmailing Alderman Wray.
  - Alderman Wray owns a share of Gorse's business.
  - Alderman Wray bore Mrs Thackray a grudge.
  - Mr Finch falsified the minutes.
  - The whole Board was in the plot.
  - Gorse's building work was defective.
misleading:
  - Miss Bell is in love with Gorse.
  - Gorse's tender had been in the box for a week.
  - Major Colley has gambling debts.
unimportant:
  - the weather
  - the design of the sea wall
  - Gorse's business in Hull
  - the late Mr Thackray
  - the names of the other contractors
  - the maker of the locks
  - the politics of the Board
clues:
  - topics: [locks, burglary, police]
    text: A locksmith swears that the box has never been picked, and not one seal shows a trace of steam or knife.
    points_to: [what, where_when]
  - topics: [mathematics, logic, gambling, medicine, physician]
    text: Gorse's margin never varies, even on the occasion when his nearest rival added up his own figures wrongly.
    points_to: [what]
  - topics: [travel, telegraphs, railways, military]
    text: On the evening of the meeting Gorse wired from Hull to his foreman, "Have we got it, and at how much?"
    points_to: [what, how]
  - topics: [law, documents, procedure]
    text: The minutes list the tenders in the order of opening. Early or late into the box, Gorse's blue envelope always comes out last.
    points_to: [how, where_when]
  - topics: [church, charity, gossip, Edinburgh]
    text: An unnamed gentleman paid for Gorse's apprenticeship, and sent the orphanage ten pounds on each of the boy's birthdays.
    points_to: [why]
  - topics: [chemistry, handwriting, science]
    text: Gorse's tender is filled up in violet ink, all but the price, which is in office black.
    points_to: [how]
  - topics: [art, portraits, genealogy]
    text: Gorse's little fingers are curiously crooked. So are those in a portrait that hangs in the boardroom.
    points_to: [why, who]
  - topics: [servants, housekeeping, observation]
    text: The charwoman kept a sheet of the boardroom blotting paper. In a mirror it shows several signatures, but only one number, 4,312.
    points_to: [how, where_when, who]
solution: |
  Everybody asked how Gorse could learn his rivals' prices before the meeting. He never did. The box was
  sound, the seals were whole, and Mrs Thackray's secret was safe until the chairman read it aloud to the room.

  Gorse's tender lay a week in the box with the price left blank. Alderman Wray, at his raised desk, took
  care to open the blue envelope last. By then he had seen every other figure. He gazed at the empty space,
  subtracted five pounds from the lowest, and solemnly read out the result. Then he dipped his pen to sign the
  form, as he signed them all, and wrote four numerals as well as his name. When the paper was handed round,
  there stood the price, just as he had read it. Only the colour of the ink and the blotter could betray him.

  He took not a penny, which is why nobody suspected him. Twenty-eight years before, a maid in his house had
  borne him a son, and he had let the child go to the orphanage. He could neither forgive himself nor face
  the scandal of an open gift, so he made the boy's fortune with the Board's contracts. Gorse left the space
  empty as he was told, knew it was wrong, and has never understood why the old man should be so kind.
probes:
  - {question: "Did anyone open the box before the meeting?", answer: "no"}
  - {question: "Was the price on Gorse's bid left blank?", answer: "yes"}
  - {question: "Did the clerk do it for a bribe?", answer: "no_conditioned"}
  - {question: "Is Miss Bell in love with Gorse?", answer: "yes_conditioned"}
  - {question: "Is the chairman related to Gorse?", answer: "yes"}
  - {question: "Who opened the envelopes?", answer: "improper"}
rulings:
  facts:
    # What happened
    - Gorse won the contracts by cheating.
    - The sea wall contract was won by fraud.
    - The first four contracts were rigged.
    - The five-pound margin was deliberate.
    - The Harbour Board was deceived.
    - The rival contractors were cheated.
    - Mrs Thackray was a victim of the fraud.
    - The fraud was planned in advance.
    - The fraud was an inside job.
    - Gorse had help from somebody on the Board.
    - More than one person was involved in the fraud.
    - Exactly two people were in the plot.
    - Gorse was awarded the sea wall contract.
    - The rival contractors bid honestly.
    - The belief that somebody read the tenders beforehand is mistaken.
    # The culprit
    - The culprit is a man.
    - The culprit is old.
    - The culprit is rich.
    - The culprit is unmarried.
    - The culprit has a reputation for honesty.
    - The culprit holds a position of authority.
    - The culprit sits on the Harbour Board.
    - The culprit was present at the meeting.
    - The culprit handled the tenders at the meeting.
    - The culprit is related to Gorse.
    - The person who read out the tenders was dishonest.
    - The same person rigged all five contracts.
    # Alderman Wray
    - Alderman Wray is guilty.
    - Alderman Wray was involved in the fraud.
    - Alderman Wray thought of the scheme.
    - Alderman Wray helped Gorse to win.
    - Alderman Wray was in league with Gorse.
    - Alderman Wray lied to the Board.
    - Alderman Wray abused the office of chairman.
    - Alderman Wray has a secret.
    - Alderman Wray presided at the sea wall meeting.
    - Alderman Wray knew Gorse before the sea wall meeting.
    - Alderman Wray knew in advance that Gorse's price was blank.
    - Alderman Wray acted voluntarily.
    # The others
    - Gorse was in on the fraud.
    - Gorse had an accomplice.
    - Gorse followed Alderman Wray's instructions.
    - Gorse knew that Alderman Wray was helping with the contracts.
    - Gorse left the price out on purpose.
    - Gorse really was away from Saltby during the sea wall meeting.
    - Gorse learned the winning price after the meeting.
    - Gorse is puzzled by Alderman Wray's kindness.
    - Gorse put in a single tender for the sea wall.
    - Mr Finch is honest.
    - Mr Finch was present at the meeting.
    - Mr Finch was taken in by the trick.
    - Major Colley was present at the meeting.
    - Major Colley was taken in by the trick.
    - Miss Bell is honest.
    - Major Colley is honest.
    - Mrs Thackray's tender was genuine.
    - Mrs Thackray was alone when choosing the price.
    - Mrs Thackray really bid £4,317.
    - Mrs Thackray's price was the lowest honest bid for the sea wall.
    - Mrs Thackray's price stayed secret until the meeting.
    # The box and the envelopes
    - The tender box is an ordinary box.
    - The locks on the tender box were sound.
    - Both keys were needed to open the tender box.
    - The envelopes were first opened at the meeting.
    - The rival prices were left as the bidders wrote them.
    - Gorse's envelope came out of the tender box with the others.
    - The envelope opened at the meeting was the same one that Gorse sent in.
    - The form handed round was the same one that Gorse signed.
    - Gorse's envelope looked different from the others.
    - Gorse's envelope was blue.
    - Alderman Wray could recognise Gorse's envelope.
    - Alderman Wray chose the order in which the envelopes were opened.
    - Mrs Thackray's envelope was opened before Gorse's.
    - Gorse's tender was the last to be read out.
    # The mechanism
    - There was something unusual about Gorse's tender.
    - Gorse's tender was incomplete when it was handed in.
    - Something was missing from Gorse's tender.
    - Gorse's tender had an empty space for the price.
    - The price on Gorse's tender was still blank when the envelope was opened.
    - Gorse left the price blank on all five tenders.
    - Gorse's signature is genuine.
    - Something was added to Gorse's tender after it was opened.
    - Gorse's price was filled in later.
    - Somebody other than Gorse wrote the price on Gorse's tender.
    - Somebody other than Gorse chose Gorse's price.
    - Gorse's price was worked out from the lowest rival price.
    - Gorse's sea wall price was based on Mrs Thackray's price.
    - Alderman Wray learned the rival prices by opening the envelopes at the meeting.
    - Alderman Wray had seen every rival price before announcing Gorse's.
    - Alderman Wray was the first to see inside Gorse's envelope at the meeting.
    - Alderman Wray made up Gorse's price on the spot.
    - Alderman Wray did the subtraction mentally.
    - Alderman Wray announced a price that was missing from the paper.
    - Alderman Wray wrote £4,312 on Gorse's tender.
    - The price on Gorse's tender is in Alderman Wray's handwriting.
    - Gorse's price was announced before it was written down.
    - The price written on Gorse's tender matched the price read aloud.
    - The signing of the tenders gave cover for the trick.
    - A pen was used in the trick.
    - Two different inks appear on Gorse's tender.
    - The price on Gorse's tender is in black ink.
    - Gorse filled in the rest of the form in violet ink.
    - Alderman Wray blotted the price on Gorse's tender.
    - The chairman's blotter shows the figure 4,312.
    - Gorse's tender holds evidence of the fraud.
    - Alderman Wray sat apart from the rest of the Board.
    - Alderman Wray's writing was hidden from the rest of the Board.
    - The Board saw Gorse's tender only after Alderman Wray had signed it.
    - The Board saw a price on Gorse's tender.
    - The trick would have worked whatever price Mrs Thackray chose.
    - The trick worked without anybody learning the rival prices before the meeting.
    - Alderman Wray worked the trick without a key to the tender box.
    - The trick worked without Gorse being present.
    # Time and place
    - The fraud took place in the boardroom.
    - The fraud took place during the meeting.
    - The fraud was worked at the chairman's desk.
    - The fraud was worked with the Board in the room.
    - Gorse's price was decided after Mrs Thackray sealed the envelope.
    - Gorse's price was decided after Mrs Thackray's price was read aloud.
    - Gorse's price was written after the tender box was unlocked.
    - Gorse's price was written before the tender was handed round.
    - Gorse's price was written while Gorse was in Hull.
    - Alderman Wray made the arrangement with Gorse before the meeting.
    # Motive
    - The motive was personal.
    - The motive has to do with family.
    - The motive lies in the past.
    - Guilt was part of the motive.
    - Alderman Wray wanted Gorse to prosper.
    - Alderman Wray cares for Gorse.
    - Alderman Wray was trying to make amends to Gorse.
    - Alderman Wray wanted to help Gorse secretly.
    - Alderman Wray was afraid of scandal.
    - Alderman Wray is a blood relative of Gorse.
    - Alderman Wray has a child.
    - Gorse is Alderman Wray's illegitimate son.
    - Alderman Wray knows who Gorse's father is.
    - Alderman Wray has kept Gorse's parentage secret.
    - Alderman Wray had an affair with a maid.
    - Alderman Wray knew Gorse's mother.
    - Alderman Wray abandoned Gorse as a child.
    - Alderman Wray paid for Gorse's apprenticeship.
    - Alderman Wray sent money to the orphanage on Gorse's birthdays.
    - Gorse had a secret benefactor.
    - Gorse's father is alive.
    - Gorse's father is on the Harbour Board.
    - Gorse's mother was a servant.
    - Gorse's crooked little fingers run in the family.
    - Gorse is about twenty-eight years old.
    # What matters
    - The procedure at the meeting is important.
    - The order in which the envelopes were opened is important.
    - The reading aloud of the tenders is important.
    - The signing of the tenders is important.
    - It matters who opened the envelopes.
    - The unvarying margin is a clue.
    - Gorse's tender is important.
    - The colour of Gorse's envelope is important.
    - The ink on Gorse's tender is important.
    - The handwriting of Gorse's price is important.
    - The chairman's raised desk is important.
    - The seating in the boardroom is important.
    - The chairman's blotter is important.
    - Alderman Wray is important to the case.
    - Alderman Wray's past is important.
    - Gorse's upbringing in the orphanage is important.
    - Gorse's parentage is important.
    # On the scent
    - The chairman invented Gorse's bid after seeing all the others.
    - The chairman read out a winning number from an empty space and wrote the number in afterwards.
    - The chairman filled in the price while everybody thought that the form was only being signed.
    - The chairman saved Gorse's envelope for last in order to know the price to beat.
    - The chairman undercut the lowest bid by five pounds each time.
    - The chairman lied about what was written on Gorse's bid.
    - The chairman blotted the fresh figures before passing the form round.
    - The chairman rigged the contracts to help a secret son.
    - The chairman gave Gorse contracts because an open gift would have set people talking.
    - The chairman wanted to make up for leaving Gorse in the orphanage.
    - The chairman was above suspicion because of never taking a bribe.
    - The man who opened the envelopes wrote in the winning price.
    - The man who read out the bids is Gorse's father.
    - Gorse's father fixed the contracts for Gorse.
    - Gorse sent in a signed form with the amount left out.
    - Gorse left the price blank so that the chairman could fill it in.
    - Gorse's price was added at the meeting, under the noses of the Board.
    - Gorse's bid could go into the box a week early because the price was added later.
    - Gorse used a blue envelope so that the chairman could pick it out.
    - Gorse wired to ask the price because somebody else had chosen it.
    - Gorse is the son of the chairman and a housemaid.
    - Gorse inherited the crooked fingers from Alderman Wray.
    - The portrait with the crooked fingers is of Alderman Wray.
    - The unnamed gentleman who paid for Gorse's apprenticeship was Gorse's father.
    - The price is in a different ink because it was written with the chairman's pen.
    - The number is on the blotter because it was written in the boardroom.
    - The blotter shows only one number because the other prices were already dry.
    - The margin was always five pounds because Gorse's price was made from the lowest rival bid.
    - The five-pound margin kept Gorse's price high while still winning.
    - The raised desk let the chairman write the price unseen.
    - The seals were whole because the cheating was done after the envelopes were opened.
    - The Board believed that Gorse had written the price.
    - The Board trusted the chairman to read the bids out truly.
    - The chairman first learned Mrs Thackray's price on opening her envelope at the meeting.
    - Mrs Thackray's precautions were useless because her price was read out before Gorse's.
    - The trick would have failed if Gorse's envelope had been opened first.
    - The trick would have failed if the Board had seen Gorse's form before it was signed by the chairman.
    - There was something irregular about Gorse's own tender.
    - The fraud was done out of affection for Gorse.
    - Gorse is the culprit's son.
  falsehoods:
    # What happened
    - Gorse won fairly.
    - The five-pound margin was a coincidence.
    - Gorse guessed the rival prices.
    - Gorse calculated the rival prices from the cost of the work.
    - Gorse predicted Mrs Thackray's price from Mrs Thackray's habits.
    - Gorse can read minds.
    - Something supernatural happened.
    - The result was an innocent clerical mistake.
    - The sea wall contract was won by a different trick from the other four.
    - The first four contracts were won honestly.
    - The rival contractors agreed to let Gorse win.
    - Somebody was murdered.
    - Violence was used.
    - Somebody broke into the Board's offices.
    - A tender was stolen.
    # Leaks and spying
    - Somebody found out the rival prices before the meeting.
    - Gorse knew Mrs Thackray's price before the meeting.
    - Alderman Wray knew Mrs Thackray's price before the meeting.
    - Mrs Thackray's price was leaked.
    - Mrs Thackray told somebody the price before the meeting.
    - Somebody saw Mrs Thackray write the price.
    - Somebody was hiding in the anteroom.
    - There was a spyhole in the anteroom.
    - A mirror was used to see Mrs Thackray's price.
    - Somebody overheard Mrs Thackray's price in the anteroom.
    - Mrs Thackray's price was read from an impression left by the pen.
    - Carbon paper was used to copy the rival prices.
    - The rival prices were read through the envelopes.
    - A camera was used in the trick.
    - Gorse had a spy in Mrs Thackray's office.
    - Somebody suggested the price to Mrs Thackray.
    - Mrs Thackray was hypnotised.
    - A telephone was used in the trick.
    - A telegram was used to fix Gorse's price.
    - Somebody signalled the rival prices to Gorse.
    # The box and the envelopes
    - The tender box was opened before the meeting.
    - The locks on the tender box were picked.
    - A key to the tender box was stolen.
    - The tender box has a secret compartment.
    - There was a mechanism inside the tender box.
    - Somebody was hidden inside the tender box.
    - The tender box was swapped for another.
    - An envelope was fished out through the slot.
    - A new envelope from Gorse was slipped into the tender box after Mrs Thackray's.
    - The trick depended on getting past the two locks.
    - Mrs Thackray's envelope was opened before the meeting.
    - Gorse's envelope was opened before the meeting.
    - A seal was broken before the meeting.
    - The envelopes were switched.
    - Gorse's envelope was empty.
    - Gorse's envelope held several forms.
    - Gorse submitted more than one tender for the sea wall.
    - Gorse's envelope looked the same as the others.
    - Gorse's envelope was opened first.
    - Mrs Thackray's envelope was opened last.
    - The envelopes were opened in random order.
    - Mr Finch opened the envelopes.
    - Major Colley opened the envelopes.
    - Mr Finch read the prices aloud.
    - Alderman Wray holds a key to the tender box.
    # Near misses on the mechanism
    - Gorse wrote the price on the tender.
    - Gorse chose the figure of £4,312.
    - Gorse's tender already bore a price when it went into the box.
    - Gorse's tender was an entirely blank sheet.
    - Gorse's tender said "five pounds less than the lowest bid".
    - Gorse's price was first written in pencil.
    - An earlier price was erased from Gorse's tender.
    - A digit of an earlier price on Gorse's tender was altered.
    - Gorse left the price out by mistake.
    - Gorse's form was swapped for another at the meeting.
    - Alderman Wray had a spare tender hidden at the desk.
    - Disappearing ink was used.
    - A chemical was used on Gorse's tender.
    - A trick pen was used.
    - Gorse's tender is written in the same ink throughout.
    - Mrs Thackray's price was altered.
    - Mrs Thackray's tender was left blank.
    - Alderman Wray misread Mrs Thackray's price.
    - Alderman Wray read Gorse's price honestly from the paper.
    - Alderman Wray wrote Gorse's price before announcing it.
    - The price on Gorse's tender differs from the price read aloud.
    - Gorse's tender was still blank when it was handed round.
    - The Board saw Gorse's tender before Alderman Wray signed it.
    - The Board could see what Alderman Wray was writing.
    - Somebody was hidden under the chairman's desk.
    - Mr Finch wrote the price on Gorse's tender.
    - Major Colley wrote the price on Gorse's tender.
    - A different price would have won Mrs Thackray the contract.
    # Time and place
    - Gorse's price was fixed a week before the meeting.
    - Gorse's price was written in the night before the meeting.
    - Gorse's price was written in the last minute before the meeting.
    - Gorse's price was written in after the meeting.
    - Gorse's price was written while the envelope lay in the tender box.
    - Gorse's price was written in Hull.
    - The trick was worked in the anteroom.
    - The trick was worked in Mrs Thackray's office.
    - The tenders were taken out of the boardroom to be altered.
    # The culprit
    - The culprit is a woman.
    - The culprit is poor.
    - The culprit is married.
    - The culprit holds a key to the tender box.
    - The culprit works for Mrs Thackray.
    - The culprit is a rival contractor.
    - The culprit is a stranger to the Board.
    - The charwoman was involved in the fraud.
    - Gorse's foreman was the accomplice.
    # Gorse
    - Gorse is innocent.
    - Gorse acted alone.
    - Gorse thought of the scheme.
    - Gorse believed that the arrangement was honest.
    - Gorse attended the sea wall meeting.
    - Gorse lied about being in Hull.
    - Gorse had a double at the meeting.
    - Gorse knew the winning price before the meeting.
    - Gorse bribed somebody.
    - Gorse threatened Alderman Wray.
    - Gorse is aware of being Alderman Wray's son.
    - Gorse knows why Alderman Wray is helping.
    # Alderman Wray
    - Alderman Wray is innocent.
    - Alderman Wray is as honest as people believe.
    - Alderman Wray was an unwitting tool of the fraud.
    - Alderman Wray rigged the contracts without Gorse's knowledge.
    - Alderman Wray was forced into the fraud.
    - Alderman Wray misread the prices through poor eyesight.
    - Another member of the Board helped Alderman Wray.
    # Mr Finch, Major Colley, Miss Bell, Mrs Thackray
    - Mr Finch was involved in the fraud.
    - Mr Finch was Gorse's accomplice.
    - Mr Finch knew about the fraud.
    - Mr Finch took a bribe.
    - Mr Finch lied.
    - Mr Finch read the tenders before the meeting.
    - Mr Finch is Gorse's father.
    - Mr Finch's low pay was the motive for the fraud.
    - The two keyholders conspired together.
    - Major Colley was involved in the fraud.
    - Major Colley was Gorse's accomplice.
    - Major Colley knew about the fraud.
    - Major Colley took a bribe.
    - Major Colley lied.
    - Major Colley lent a key to the culprit.
    - Major Colley is Gorse's father.
    - Major Colley's racing was the motive for the fraud.
    - Miss Bell was involved in the fraud.
    - Miss Bell was Gorse's accomplice.
    - Miss Bell knew about the fraud.
    - Miss Bell knew Mrs Thackray's sea wall price before the meeting.
    - Miss Bell betrayed Mrs Thackray.
    - Gorse used Miss Bell to learn the rival prices.
    - Miss Bell is Alderman Wray's daughter.
    - Mrs Thackray was involved in the fraud.
    - Mrs Thackray lost on purpose.
    - Mrs Thackray lied about choosing the price alone.
    - Mrs Thackray knew how the trick was done.
    - Mrs Thackray is Gorse's mother.
    - Mrs Thackray knows who Gorse's father is.
    - The late Mr Thackray was Gorse's father.
    # Motive
    - Alderman Wray acted out of greed.
    - Alderman Wray took a bribe.
    - Alderman Wray took a share of the profits.
    - Alderman Wray needed money.
    - Alderman Wray was repaying a loan from Gorse.
    - Alderman Wray was being blackmailed.
    - The motive was revenge.
    - The motive was jealousy.
    - The motive was political.
    - The fraud was done to win a bet.
    - The fraud was done to save the Board money.
    - The fraud was aimed at Mrs Thackray in particular.
    - Alderman Wray wanted to ruin Mrs Thackray.
    - Alderman Wray wanted to frame Gorse.
    - Alderman Wray acted out of love for Miss Bell.
    - Alderman Wray was rewarding Gorse for saving a life.
    - Alderman Wray is Gorse's lover.
    - Alderman Wray is Gorse's uncle.
    - Alderman Wray is Gorse's grandfather.
    - Alderman Wray is Gorse's brother.
    - Alderman Wray adopted Gorse.
    - Alderman Wray brought Gorse up.
    - Alderman Wray married Gorse's mother.
    - Alderman Wray has publicly acknowledged Gorse as a son.
    - Gorse's parentage is common knowledge in Saltby.
    - Gorse's father is dead.
    # On the scent
    - The culprit acted for personal gain.
    - The chairman filled in Gorse's price in return for a cut of the profits.
    - The chairman peeked at the bids beforehand and tipped Gorse off.
    - The chairman changed a figure that Gorse had already written.
    - The chairman chose among several ready-written bids from Gorse.
    - The chairman pulled a winning bid out of a sleeve.
    - The chairman read out Mrs Thackray's price as higher than it really was.
    - The chairman forged the whole of Gorse's form.
    - The chairman filled in Gorse's price after the Board had gone home.
    - The chairman helped Gorse merely out of charity towards orphans.
    - The clerk filled in the blank price while writing the minutes.
    - The clerk put Gorse's envelope at the bottom of the pile for the chairman.
    - The engineer told Gorse what the rivals would bid.
    - The bookkeeper told her sweetheart what Mrs Thackray would bid.
    - Gorse telegraphed the price from Hull during the meeting.
    - Gorse's telegram was a coded message to an accomplice.
    - Gorse changed pens to write the price.
    - Gorse made the chairman help by threatening to reveal their kinship.
    - The number on the blotter was left by Mrs Thackray.
    - The portrait with the crooked fingers is of Major Colley.
  unimportant:
    - It was raining on the day of the meeting.
    - The weather is important.
    - The meeting was held in winter.
    - The meeting was held on a Monday.
    - The meeting was held in the morning.
    - The meeting lasted more than an hour.
    - Tea was served at the meeting.
    - The Board meets once a month.
    - The Board has more than six members.
    - The Board is divided by party politics.
    - Alderman Wray is a Conservative.
    - The sea wall was to be built of stone.
    - The sea wall was to be a mile long.
    - The old sea wall was damaged in a storm.
    - The design of the sea wall is important.
    - One of the earlier contracts was for a pier.
    - Saltby is a fishing town.
    - Gorse went to Hull to buy timber.
    - Gorse travelled to Hull by train.
    - Gorse stayed at a hotel in Hull.
    - Gorse has friends in Hull.
    - Gorse's business in Hull is important.
    - Gorse is handsome.
    - Gorse smokes.
    - Gorse employs more than twenty men.
    - The late Mr Thackray died of an illness.
    - The late Mr Thackray founded the firm.
    - The late Mr Thackray is important.
    - Mrs Thackray has children.
    - Mrs Thackray is over fifty.
    - Mrs Thackray was wearing gloves.
    - Mrs Thackray came to the Board's offices by carriage.
    - Mrs Thackray used red sealing wax.
    - More than five contractors tendered for the sea wall.
    - Some of the rival contractors came from other towns.
    - The names of the other contractors are important.
    - The locks were made in London.
    - The tender box is painted black.
    - The tender box is more than twenty years old.
    - The anteroom has a fireplace.
    - The boardroom overlooks the harbour.
    - Alderman Wray has a beard.
    - Alderman Wray goes to church.
    - Alderman Wray keeps a dog.
    - Mr Finch is married.
    - Mr Finch wears spectacles.
    - Major Colley served in India.
    - Major Colley is married.
    - Miss Bell is pretty.
    - Miss Bell was born in Saltby.
leads:
  - question: Did Gorse win the contracts honestly?
    element: what
    fits: ["honestly, by"]
  - question: Were the rival prices read before the meeting?
    name: before
    element: what
    fits: [stolen before]
  - question: Were the rival tenders altered?
    element: what
    fits: [altered]
    after_no: [before]
  - question: Was Gorse's price fixed after the rival tenders had been opened?
    element: what
    fits: [fixed after]
    after_no: [before]
    after_clues: [3]
  - question: Was the tender box tampered with?
    name: box
    element: how
    fits: [steamed, false bottom]
  - question: Was Mrs Thackray watched as she wrote her price?
    element: how
    fits: [spyhole]
    after_no: [box]
    after_clues: [1]
  - question: Was the rival price sent to Gorse by telegraph?
    element: how
    fits: [telegraph]
    after_no: [box]
    after_clues: [3]
  - question: Was there something irregular about Gorse's own tender?
    name: own
    element: how
    fits: [left blank, exchanged, several tenders]
    after_no: [box, before]
    after_clues: [4]
  - question: Was Gorse's envelope exchanged for another?
    element: how
    fits: [exchanged]
    after_yes: [own]
  - question: Did Gorse put in several tenders?
    element: how
    fits: [several tenders]
    after_yes: [own]
  - question: Was Gorse's tender handed in with the price left blank?
    name: blank
    element: how
    fits: [left blank]
    after_yes: [own]
    after_clues: [6]
  - question: Was the price written in by whoever read the tenders out?
    element: how
    fits: [written in by]
    after_yes: [blank]
    after_clues: [8]
  - question: Did the culprit act for personal gain?
    name: money
    element: why
    fits: [bribe, gambling]
  - question: Was the fraud done under threat of blackmail?
    element: why
    fits: [blackmail]
    after_no: [money]
  - question: Was the fraud done to ruin Mrs Thackray?
    element: why
    fits: [spite]
    after_no: [money]
  - question: Was the fraud done out of affection for Gorse?
    name: fond
    element: why
    fits: [secret son, marry]
    after_no: [money]
    after_clues: [5]
  - question: Was the fraud done so that Gorse could marry?
    element: why
    fits: [marry]
    after_yes: [fond]
  - question: Is Gorse related to the culprit?
    name: kin
    element: why
    fits: [secret son]
    after_yes: [fond]
    after_clues: [7]
  - question: Is Gorse the culprit's son?
    element: why
    fits: [secret son]
    after_yes: [kin]
  - question: Was the fraud worked in the anteroom?
    element: where_when
    fits: [anteroom]
  - question: Was the fraud worked on the night before the meeting?
    element: where_when
    fits: [night before]
  - question: Was the fraud worked during the meeting?
    element: where_when
    fits: [boardroom]
    after_no: [before]
    after_clues: [4, 8]
