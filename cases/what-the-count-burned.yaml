format: 1
title: What the Count Burned
difficulty: 4
suggested_purse: 25
statement: |
  Count Korvin, the Ambassador of Valdavia, is vain of his perfect English and allows nobody to help with his
  notes to the Foreign Office. Five times this winter the Evening Courier has printed the substance of one
  before it was delivered. "Somebody reads every line I write," said the Count, and he laid a trap. On Monday
  night he kissed his little daughter, locked himself in his study, and there, in silence, drafted a protest
  about herring boats, a grievance he had invented on the spot. He wrote on a single sheet laid upon glass.
  He burned it, stirred the ashes, looked in upon the child once more, and went to bed without a word to a
  soul. On Tuesday evening the Courier announced that Valdavia was about to quarrel with England over herring.
false_premises:
  - The Count's English is perfect.
  - Somebody reads every line that the Count writes.
cast:
  - name: Count Ladislas Korvin
    aliases: [the Count, Count Korvin, Korvin, Ladislas, the Ambassador, the diplomat, the husband, the father, the victim]
    pronoun: he
    intro: The Ambassador, a proud man and a great taker of snuff, for whom London is the summit of a career.
  - name: Mr Peregrine Lefroy
    aliases: [Mr Lefroy, Lefroy, Peregrine, the secretary, the clerk]
    pronoun: he
    intro: The embassy's English secretary, who has too little to do and lives beyond his salary.
  - name: Miss Morwenna Trevanion
    aliases: [Miss Trevanion, Trevanion, Morwenna, the governess, the teacher]
    pronoun: she
    intro: The daily governess, who comes at ten and has a brother in Fleet Street.
  - name: Countess Ilona Korvin
    aliases: [the Countess, Countess Korvin, Ilona, the wife, the Count's wife, the Ambassador's wife, the mother]
    secret_aliases: [the culprit, the spy, the informant, the leaker, the traitor]
    pronoun: she
    intro: The Count's wife, who gives excellent dinners and has never set foot in his study.
  - name: Mr Saul Mendoza
    aliases: [Mr Mendoza, Mendoza, Saul, the editor, the journalist, the newspaperman, the reporter]
    pronoun: he
    intro: Editor of the Courier, who is said to pay handsomely for news.
  - name: Zosia
    aliases: [the daughter, the child, the little girl, the girl, the Count's daughter]
    pronoun: she
    intro: The Count's only child, aged seven.
places:
  - name: the study
    aliases: [the office, the Count's room, the locked room]
    intro: A shuttered room with a desk, a grate and bare walls. The Count has the only key.
  - name: the nursery
    aliases: [the schoolroom, the child's room, Zosia's room]
    intro: Where Zosia sleeps and does her lessons.
  - name: the Count's bedroom
    aliases: [the bedchamber, the dressing room]
    intro: Where the Count sleeps alone.
  - name: the chancery
    aliases: [the secretary's room, the outer office]
    intro: Mr Lefroy's room, next to the study.
things:
  - name: the herring note
    aliases: [the draft, the protest, the burned sheet, the trap]
    intro: One sheet, written in English and burned on Monday night.
  - name: the Courier
    aliases: [the Evening Courier, the newspaper, the press]
    intro: A London paper, which goes to press at two in the afternoon.
  - name: the snuff
    aliases: [the snuff-box, the tobacco]
    intro: A moist brown mixture, never far from the Count's fingers.
  - name: the dictionary
    aliases: [the lexicon, the word book, Zosia's dictionary, the school dictionary]
elements:
  what:
    asks: How much did the Courier's informant really have to go on?
    truth: Nobody ever read the notes; the reports were guesses, pieced together from a handful of separate words.
    requires:
      - The informant had only a few words to go on.
    decoys:
      - The informant had a complete copy of each note to go on.
      - The reports were pure inventions that came true by chance.
      - The reports were taken from the Count's own spoken account of each note.
      - The reports were based on deciphered telegrams from Valdavia.
      - The reports were planted beforehand and the notes written to match.
  how:
    asks: By what means did the information escape from the Count?
    truth: The Count secretly borrowed his daughter's dictionary, and his snuffy finger marked every word that he looked up.
    requires:
      - The Count used a dictionary.
      - The Count left marks in the dictionary.
    decoys:
      - The information came from a spyhole through which the Count was watched.
      - The information came from scraps which were rescued from the ashes.
      - The information came from things which the Count said in his sleep.
      - The Count's pen left an impression that gave the information away.
      - The Count's muttering carried up the chimney and gave the information away.
      - The information came from bedtime stories which the Count told Zosia.
  why:
    asks: What did the culprit hope to bring about, and for what deeper reason?
    truth: The Countess wanted her husband recalled to Valdavia, because the London fogs were destroying their daughter's lungs.
    requires:
      - The leaks were meant to get the Count sent home.
      - The leaks were made for the sake of Zosia's health.
    decoys:
      - The leaks were meant to earn money from the Courier.
      - The leaks were meant to start a war between England and Valdavia.
      - The leaks were meant to get Mr Lefroy dismissed from the embassy.
      - The leaks were made for the sake of a secret lover.
      - The leaks were made in revenge for the Count's unfaithfulness.
      - The leaks were made under threat of blackmail.
  where_when:
    asks: In which room, and at what time of day, did the culprit gather the information?
    truth: The marks were read in the nursery early in the morning, before the governess arrived.
    requires:
      - The information was gathered in the nursery.
      - The information was gathered in the morning.
    decoys:
      - The information was gathered in the study at night while the Count wrote.
      - The information was gathered in the study after the Count had gone to bed.
      - The information was gathered in the Count's bedroom during the night.
      - The information was overheard at Zosia's bedtime.
      - The information was gathered in the chancery in the afternoon.
  who:
    asks: Who was the informant?
    truth: Countess Korvin was the informant.
    requires:
      - Countess Korvin was the informant.
    decoys:
      - Mr Lefroy was the informant.
      - Miss Trevanion was the informant.
      - Count Korvin was the informant.
      - Zosia was the informant.
      - Mr Mendoza gathered the secrets himself.
facts:
  - The secrets were leaked on purpose.
  - Nobody but the Count ever saw the herring note.
  - The herring note was completely destroyed.
  - The Count was alone and unobserved in the study.
  - The Count's written English is weak.
  - The Count is too vain to admit needing a dictionary.
  - The Count keeps no dictionary in the study.
  - Zosia has a small Valdavian and English school dictionary.
  - The dictionary is kept on a shelf in the nursery.
  - The Count secretly borrows the dictionary when kissing Zosia good night.
  - The Count carries the dictionary to the study in a pocket.
  - The Count looks up the hard words of each note.
  - The Count presses a finger under each word while copying it.
  - The Count's finger leaves a smudge of snuff under each word.
  - The Count puts the dictionary back in the nursery before going to bed.
  - The Count is unaware of the smudges.
  - The Count believes that nobody knows of the borrowing.
  - The Count left the dictionary out of his account from shame.
  - The Countess sits with Zosia in the nursery from six to nine every morning.
  - The Countess first noticed the smudges while hearing Zosia's lessons.
  - The Countess searches the dictionary for fresh smudges each morning.
  - The Countess rubs out the smudges with bread, so that the next ones will show as new.
  - The Countess learns only a dozen or so words of each note.
  - The Countess guesses the sense of each note from the marked words.
  - The Countess knows a good deal about politics from her dinner guests.
  - The Countess sends her guesses to the Courier in unsigned letters.
  - The Countess posts the letters herself before noon.
  - The Countess takes no payment.
  - The Countess acted alone.
  - Mr Mendoza does not know who writes the letters.
  - The reports never contain a figure or a date, because the Count has no need to look those up.
  - The Countess once mistook the Count's letter to a surgeon for a diplomatic note.
  - Zosia has weak lungs.
  - The London fogs are making Zosia dangerously ill.
  - A doctor warned that another London winter would kill Zosia.
  - The Count dismissed the doctor's warning as fuss.
  - The Count refused to resign or to let his family go home without him.
  - Valdavia is a country of clean mountain air.
  - The Countess hoped that the leaks would get the Count recalled.
  - The Countess still loves the Count.
  - Mr Lefroy is innocent.
  - Miss Trevanion is innocent.
  - Zosia knows nothing of the leaks.
  - Miss Trevanion uses the dictionary in Zosia's lessons.
falsehoods:
  - Somebody died.
  - Somebody had a second key to the study.
  - The study has a spyhole.
  - The study has a secret passage.
  - The ashes of the herring note were read.
  - The Count's pen left an impression on the glass.
  - The Count talks in his sleep.
  - The Count told Zosia about the herring note.
  - The Count leaked the notes on purpose.
  - The Count was drugged.
  - The Count was hypnotised.
  - The leak was at the Foreign Office.
  - A cipher was broken.
  - Miss Trevanion passed secrets to her brother.
  - The Countess has a lover.
  - The Countess works for a foreign power.
misleading:
  - Mr Lefroy is in debt.
  - Miss Trevanion's brother is a journalist.
  - The leaks were meant to embarrass the Count.
unimportant:
  - the rights and wrongs of the fisheries
  - the name of the Foreign Secretary
  - the maker of the study lock
  - the Count's decorations
  - the price of the Courier
  - the dishes at the Countess's dinners
clues:
  - topics: [police, engineering, locks, burglary, military]
    text: Scotland Yard has sounded the walls, swept the chimney and sifted the ashes. Nobody could have seen or heard a thing, and nobody has read that sheet.
    points_to: [what]
  - topics: [finance, journalism, mathematics, police]
    text: The editor has never paid a penny for the reports. They never give a figure, a date or a whole sentence, and one said that the Count would accept an arbitration which he had in fact refused.
    points_to: [what, why]
  - topics: [gossip, theatre, society, languages]
    text: At dinner the Count keeps to a few beautifully polished phrases. He once told a duchess that her garden was full of beautiful vegetables, meaning roses. Yet his notes never have a word wrong.
    points_to: [how]
  - topics: [medicine, surgery, church]
    text: The Courier once blundered badly, announcing a rupture, an appeal for support and an early operation. The night before, the Count had written nothing but a private letter to his surgeon.
    points_to: [what, how]
  - topics: [travel, law, weather, country life, Edinburgh]
    text: One more scandal, and the Count will be recalled to his mountains. The leaks began in the first week of the fogs, just after a chest doctor had called and been shown the door.
    points_to: [why]
  - topics: [servants, housekeeping, cookery, handwriting]
    text: The maid takes a roll up with the child's seven o'clock milk, and afterwards sweeps brown, rubbed crumbs from beneath the bookshelf. The governess has not yet arrived, and the child is coughing too much to leave her bed.
    points_to: [where_when, why, how]
  - topics: [observation, tailoring, science, chemistry]
    text: The Count's pocket sags as he leaves the nursery at night, and is flat again after his second visit. Whatever he reads, he follows with one brown forefinger.
    points_to: [how]
  - topics: [art, books, education, sea]
    text: In one of Zosia's school books the paper has been rubbed rough under "herring", "trespass" and "compensation". Zosia says that Mamma looks at that book every morning, and it makes her sneeze.
    points_to: [who, how, where_when, what]
solution: |
  Nobody read a line that the Count wrote. The informant had only a few words to go on: the ones that he
  could not spell.

  His perfect English was a fraud, and he was too vain to be seen with a dictionary. So each night, when he
  kissed his daughter, he slipped her little school dictionary into his pocket, and before bed he put it back.
  In between, he pressed a snuffy forefinger under every hard word as he copied it. Even when laying his trap
  he could not do without it, and he was too ashamed to mention it afterwards.

  The informant was the Countess, who sat in the nursery every morning and noticed the smudges. Before the
  governess came she would turn the pages, list the dozen marked words, and rub them clean with bread, ready
  for next time. Given "herring", "trespass" and "compensation", a clever woman needs no more. She posted her
  guesses to the Courier unsigned. That is why there was never a figure or a date, why she once took a refusal
  for an acceptance, and why the Count's letter to his surgeon nearly started a war.

  A doctor had told her that another winter of London fog would kill Zosia. The Count called it fuss, and
  would neither resign nor let them go. There remained one way to get the child home to the mountains, and
  that was to have her father recalled.
probes:
  - {question: "Did anyone read the herring note?", answer: "no"}
  - {question: "Did the Count use a dictionary?", answer: "yes"}
  - {question: "Did the secretary do it for money?", answer: "no_conditioned"}
  - {question: "Is Mr Lefroy in debt?", answer: "yes_conditioned"}
  - {question: "Is the little girl ill?", answer: "yes"}
  - {question: "Who wrote to the newspaper?", answer: "improper"}
leads:
  - {name: whole, question: "Did the informant have a complete copy of each note?", element: what, fits: [complete]}
  - {name: spoke, question: "Did the Count give the secrets away by speaking?", element: how, fits: [sleep, muttering, stories]}
  - {name: trace, question: "Did the Count leave a physical trace that gave the secrets away?", element: how, fits: [marks, impression, scraps, dictionary]}
  - {name: money, question: "Were the leaks meant to earn money?", element: why, fits: [money]}
  - {name: study, question: "Was the information gathered in the study?", element: where_when, fits: [study]}
  - {question: "Was the Count watched through a spyhole?", element: how, fits: [spyhole]}
  - {question: "Were the reports guessed from a few separate words?", element: what, fits: [few words], after_clues: [2, 4, 8]}
  - {question: "Were the reports pure inventions?", element: what, fits: [inventions], after_no: [whole], after_clues: [2, 4]}
  - {name: english, question: "Is the Count's English weaker than the Count pretends?", after_clues: [3]}
  - {name: book, question: "Did the Count look up words in a dictionary?", element: how, fits: [used a dictionary], after_yes: [english], after_clues: [8]}
  - {question: "Did the information come from bedtime stories told to Zosia?", element: how, fits: [stories], after_yes: [english, spoke], after_clues: [7]}
  - {question: "Did the Count's finger leave marks?", element: how, fits: [marks], after_yes: [book], after_clues: [7]}
  - {question: "Did the Count's pen leave an impression?", element: how, fits: [impression], after_yes: [trace, book], after_clues: [7]}
  - {name: personal, question: "Was the motive a personal one?", element: why, fits: [health, lover, revenge, home], after_no: [money], after_clues: [2]}
  - {name: recall, question: "Were the leaks meant to get the Count sent home?", element: why, fits: [home], after_clues: [5]}
  - {question: "Were the leaks made for the sake of Zosia's health?", element: why, fits: [health], after_yes: [recall], after_clues: [6]}
  - {question: "Were the leaks made for the sake of a secret lover?", element: why, fits: [lover], after_yes: [personal, recall], after_clues: [6]}
  - {name: nursery, question: "Was the information gathered in the nursery?", element: where_when, fits: [nursery], after_no: [study], after_clues: [6, 7]}
  - {question: "Was the information gathered in the morning?", element: where_when, fits: [morning], after_yes: [nursery], after_clues: [6]}
  - {question: "Was the information gathered at Zosia's bedtime?", element: where_when, fits: [bedtime], after_yes: [nursery], after_clues: [6]}
rulings:
  facts:
    - The Countess did it.
    - The Countess is the one responsible for the leaks.
    - The Countess wanted the family to go home to Valdavia.
    - The Countess wanted the Count recalled for the sake of Zosia's lungs.
    - The leaks were deliberate.
    - The leaks were planned.
    - The leaks were an inside job.
    - The leaks were the work of one person.
    - All the leaks came from the same person.
    - All the leaks came by the same method.
    - All the leaks came from inside the embassy.
    - The Count was betrayed by somebody close.
    - The Count gave the secrets away unwittingly.
    - The Count left a physical trace that gave the secrets away.
    - The culprit is a woman.
    - The culprit is an adult.
    - The culprit is a foreigner.
    - The culprit is of noble rank.
    - The culprit is married.
    - The culprit is a parent.
    - The culprit is clever.
    - The culprit is a member of the Count's family.
    - The culprit is married to the Count.
    - The culprit is Zosia's mother.
    - The culprit lives at the embassy.
    - The culprit acted alone.
    - The culprit reads Valdavian.
    - The culprit knows English.
    - The culprit spends time in the nursery.
    - The culprit loves Zosia.
    - The culprit stayed out of the study.
    - The Countess is guilty.
    - The Countess leaked the secrets.
    - The Countess wrote to the Courier.
    - The Countess deceived the Count.
    - The Countess has a secret.
    - The Countess betrayed the Count's trust.
    - The Countess is Zosia's mother.
    - The Countess knew that the Count borrowed the dictionary.
    - The Countess knew that the Count's English was weak.
    - The Countess handled the dictionary.
    - The Countess read the smudges.
    - The Countess cleaned the dictionary.
    - The Countess was in the nursery on Tuesday morning.
    - The Countess believed the herring quarrel was real.
    - The Countess wants to leave London.
    - The Countess fears for Zosia's life.
    - The Countess begged the Count to leave London.
    - The Countess disagreed with the Count about Zosia.
    - The Countess believed the doctor.
    - The Countess meant to damage the Count's career.
    - The Count really burned the herring note.
    - The Count really invented the herring grievance.
    - The Count wrote the herring note in English.
    - The Count is hiding something.
    - The Count is ashamed of something.
    - The Count exaggerates his command of English.
    - The Count needs help with English.
    - The Count has trouble spelling English.
    - The information came from a dictionary in which the Count looked up words.
    - The Count looked up words in a dictionary.
    - The Count used a book while writing.
    - The Count took something into the study.
    - The Count took something out of the study.
    - The Count took something from the nursery.
    - The Count returned something to the nursery.
    - The Count visited the nursery twice on Monday night.
    - The Count had a hidden reason for visiting the nursery.
    - The Count looked up the word for herring.
    - The Count takes snuff while writing.
    - The Count has snuff on his fingers.
    - The Count follows words with a finger.
    - The Count wants to stay in London.
    - The Count wants to catch the informant.
    - The Count loves Zosia.
    - The Count is loyal to Valdavia.
    - The Count wrote a letter to a surgeon.
    - The Count risks being recalled.
    - The Count's English is weaker than the Count pretends.
    - The Count's finger left marks.
    - The Count's vanity made the leaks possible.
    - The Count's government is displeased by the leaks.
    - Mr Lefroy is honest.
    - Mr Lefroy told the truth.
    - Mr Lefroy is loyal to the Count.
    - Mr Lefroy is ignorant of the informant's name.
    - Miss Trevanion is honest.
    - Miss Trevanion told the truth.
    - Miss Trevanion is loyal to the Count.
    - Miss Trevanion is ignorant of the informant's name.
    - Mr Mendoza received anonymous letters.
    - Mr Mendoza printed what the unsigned letters told him.
    - Mr Mendoza got the reports free of charge.
    - Zosia is innocent.
    - Zosia is ill.
    - Zosia has a bad cough.
    - Zosia is in danger.
    - Zosia would recover in Valdavia.
    - Zosia was seen by a doctor.
    - Zosia owns the dictionary.
    - Zosia saw the Countess looking at the dictionary.
    - Zosia is learning English.
    - Zosia is the Count's own daughter.
    - The study was really locked.
    - The study is safe from eavesdroppers.
    - The reports were guesswork.
    - The reports were based on partial information.
    - The reports were guessed from a few separate words.
    - The reports were sometimes wrong.
    - The reports were vague about details.
    - The reports were sent by post.
    - The reports were sent anonymously.
    - The informant knew only scattered words.
    - The informant knew only the hard words.
    - The informant had to guess the meaning.
    - The informant once mistook a medical letter for politics.
    - The dictionary was the source of the leaks.
    - The dictionary was in the study on Monday night.
    - The dictionary was in the nursery on Tuesday morning.
    - The dictionary is an ordinary book.
    - The dictionary belongs to Zosia.
    - The dictionary has been rubbed with bread.
    - The dictionary smells of snuff.
    - The marks in the dictionary were made by accident.
    - The marks in the dictionary were made by the Count.
    - The marks in the dictionary were made by snuff.
    - The marks in the dictionary were visible to the naked eye.
    - The marks in the dictionary were rubbed out each morning.
    - A book played a part in the leaks.
    - A child's book played a part in the leaks.
    - Snuff played a part in the leaks.
    - Bread played a part in the leaks.
    - An everyday object played a part in the leaks.
    - A habit of the Count's played a part in the leaks.
    - The crumbs came from rubbing out the smudges.
    - The rupture in the Courier's blunder was the Count's hernia.
    - The information was gathered in the nursery in the morning.
    - The information was gathered outside the study.
    - The information was gathered inside the embassy.
    - The information was gathered after the herring note was burned.
    - The information was gathered after the Count had left the study.
    - The information was gathered before Miss Trevanion arrived.
    - The information was gathered at about breakfast time.
    - The information was gathered with Zosia in the room.
    - The herring secret was discovered on Tuesday morning.
    - The motive was personal.
    - The motive has to do with family.
    - The motive was a mother's love.
    - The motive was unselfish.
    - The motive has to do with illness.
    - The motive was to protect somebody.
    - The leaks were meant to get the Count sent home from London.
    - The leaks were meant to get the Count recalled.
    - The leaks were meant to cost the Count his post.
    - The leaks were meant to save Zosia's life.
    - The leaks were meant to get Zosia out of London.
    - The leaks were made for the sake of Zosia's health.
    - The leaks began after the doctor's visit.
    - The snuff is important.
    - The dictionary is important.
    - The nursery is important.
    - Zosia is important.
    - Zosia's health is important.
    - The Count's English is important.
    - The Count's vanity is important.
    - The fog is important.
    - The doctor's visit is important.
    - The bread is important.
    - The Count's second visit to the nursery is important.
    - The Countess is important.
    - The letter to the surgeon is important.
    - The informant is the Count's wife.
    - The mother leaked the secrets to save her sick child.
    - The wife worked out the notes from snuff stains in the child's dictionary.
    - The Countess could tell which words the Count had looked up.
    - The Countess pieced each report together from the marked words.
    - The Countess guessed the herring quarrel from the words herring, trespass and compensation.
    - The Countess found the marks by chance at first.
    - The Countess used the breakfast roll as an eraser.
    - The Countess rubbed out the old marks so as to tell the new ones apart.
    - The Countess sneezes because of the snuff in the dictionary.
    - The Countess learnt the secrets without ever seeing a note.
    - The Countess posted her guess about herring on Tuesday morning.
    - The Countess fell into the trap of reporting an invented grievance.
    - The Countess leaked the secrets because the Count refused to leave London.
    - The Countess wanted a scandal so that Valdavia would recall the Count.
    - The Countess wanted to get Zosia away from the fog.
    - The Countess wanted Zosia to breathe mountain air.
    - The Countess put her daughter's life before her husband's career.
    - The Countess hid her identity from the editor.
    - The Count borrowed his daughter's dictionary to write his notes.
    - The Count used the good-night kiss as cover for taking the dictionary.
    - The Count looked in on Zosia the second time in order to put the dictionary back.
    - The Count's pocket sagged because the dictionary was in it.
    - The Count's forefinger is brown with snuff.
    - The Count's snuffy finger marked each word that he looked up.
    - The Count used a child's dictionary to hide his poor English.
    - The Count's notes are correct because he checks the words in the dictionary.
    - The Count used the dictionary even while laying his trap.
    - The Count's trap failed because the dictionary went back to the nursery.
    - The Count believes that somebody reads the notes themselves.
    - The Count sent the chest doctor away.
    - The chest doctor came to see Zosia.
    - The school book with the rubbed pages is the dictionary.
    - The paper under the word herring is rough because the Countess rubbed out a smudge.
    - The crumbs are brown with snuff.
    - The reports lacked figures and dates because those left no mark in the dictionary.
    - The Courier was wrong about the arbitration because the Countess had only single words to go on.
    - The Courier's blunder came from medical words that the Count had looked up for his surgeon.
    - The dictionary was back on the nursery shelf before the Count went to bed.
    - The smudges were gone by the time that the governess arrived.
    - The governess used the dictionary without learning any secret.
    - The Count gave the information away without saying a word.
    - Zosia's cough is made worse by the London air.
    - The Countess examined the dictionary in the nursery early each morning, before Miss Trevanion arrived.
  falsehoods:
    - Miss Trevanion did it.
    - Mr Lefroy did it.
    - Miss Trevanion wanted the Count recalled.
    - Mr Lefroy wanted the Count recalled.
    - The leaks were made because Zosia was homesick.
    - The leaks were made because the Countess was homesick.
    - The Countess left snuff marks in the dictionary.
    - The leaks were a coincidence.
    - The leaks were a hoax by the Count.
    - The leaks were supernatural.
    - The leaks were a practical joke.
    - The leaks were the work of a spy ring.
    - The leaks were imagined by the Count.
    - Somebody was murdered.
    - Somebody was kidnapped.
    - Somebody was blackmailed.
    - Somebody was bribed.
    - Somebody was in disguise.
    - The culprit is a man.
    - The culprit is a child.
    - The culprit is a servant.
    - The culprit is English.
    - The culprit is a journalist.
    - The culprit is an outsider.
    - The culprit is a professional spy.
    - The culprit is a paid employee of the embassy.
    - The culprit is a Foreign Office official.
    - The culprit is a doctor.
    - The culprit had an accomplice.
    - The culprit entered the study.
    - The culprit read the herring note.
    - The culprit saw the Count writing.
    - The culprit was paid.
    - The culprit hates the Count.
    - The culprit stole a document.
    - Mr Lefroy was the informant.
    - Mr Lefroy helped the informant.
    - Mr Lefroy lied.
    - Mr Lefroy knew who the informant was.
    - Mr Lefroy read the herring note.
    - Mr Lefroy entered the study on Monday night.
    - Mr Lefroy spied on the Count.
    - Mr Lefroy wrote to the Courier.
    - Mr Lefroy was paid by Mr Mendoza.
    - Mr Lefroy read the smudges in the dictionary.
    - Mr Lefroy helps the Count to write the notes.
    - Miss Trevanion was the informant.
    - Miss Trevanion helped the informant.
    - Miss Trevanion lied.
    - Miss Trevanion knew who the informant was.
    - Miss Trevanion read the herring note.
    - Miss Trevanion entered the study on Monday night.
    - Miss Trevanion spied on the Count.
    - Miss Trevanion wrote to the Courier.
    - Miss Trevanion was paid by Mr Mendoza.
    - Miss Trevanion read the smudges in the dictionary.
    - Miss Trevanion helps the Count to write the notes.
    - Zosia was the informant.
    - Zosia helped the informant.
    - Zosia lied.
    - Zosia knew who the informant was.
    - Zosia read the herring note.
    - Zosia entered the study on Monday night.
    - Zosia spied on the Count.
    - Zosia wrote to the Courier.
    - Zosia was paid by Mr Mendoza.
    - Zosia read the smudges in the dictionary.
    - Zosia helps the Count to write the notes.
    - Mr Lefroy is a foreign agent.
    - Mr Lefroy is an impostor.
    - Mr Lefroy is related to the Count.
    - Mr Lefroy bears the Count a grudge.
    - Mr Lefroy is blackmailing the Countess.
    - Mr Lefroy is in league with the Countess.
    - Miss Trevanion is a foreign agent.
    - Miss Trevanion is an impostor.
    - Miss Trevanion is related to the Count.
    - Miss Trevanion bears the Count a grudge.
    - Miss Trevanion is blackmailing the Countess.
    - Miss Trevanion is in league with the Countess.
    - Mr Mendoza is a foreign agent.
    - Mr Mendoza is an impostor.
    - Mr Mendoza is related to the Count.
    - Mr Mendoza bears the Count a grudge.
    - Mr Mendoza is blackmailing the Countess.
    - Mr Mendoza is in league with the Countess.
    - Mr Lefroy is the Countess's lover.
    - Mr Mendoza is the Countess's lover.
    - Miss Trevanion is the Count's mistress.
    - Miss Trevanion sleeps at the embassy.
    - Miss Trevanion rubbed out the smudges.
    - Mr Lefroy wants the Count's post.
    - Mr Mendoza broke into the embassy.
    - Mr Mendoza invented the reports.
    - Mr Mendoza bribed a servant.
    - Mr Mendoza knows who the informant is.
    - Mr Mendoza gathered the secrets in person.
    - Mr Mendoza suggested herring to the Count.
    - The Countess is innocent.
    - The Countess read the herring note.
    - The Countess entered the study.
    - The Countess has a key to the study.
    - The Countess helps the Count to write the notes.
    - The Countess hates the Count.
    - The Countess needs money.
    - The Countess is ill.
    - The Countess is an impostor.
    - The Countess is poisoning Zosia.
    - The Countess questioned Zosia about the notes.
    - The Countess wants a divorce.
    - The Countess made the smudges.
    - The Count is the informant.
    - The Count is a traitor.
    - The Count sold the secrets.
    - The Count wants to be recalled.
    - The Count knows who the informant is.
    - The Count suspects the Countess.
    - The Count walks in his sleep.
    - The Count is mad.
    - The Count was drunk.
    - The Count has a mistress.
    - The Count is an impostor.
    - The Count read the herring note aloud.
    - The Count kept a copy of the herring note.
    - The Count told the Countess about the herring note.
    - The Count keeps a diary of the notes.
    - The Count marked the dictionary on purpose.
    - The Count wrote in the dictionary.
    - The Count left a paper in the dictionary.
    - The Count asked somebody for the English words.
    - The Count rested the herring note on a book.
    - The Count wrote the herring note in cipher.
    - The Count gave the secrets away by speaking.
    - The Count was watched through a spyhole.
    - The Count was watched through the window.
    - The Count was watched through the keyhole.
    - The Count was watched in a mirror.
    - The Count was overheard in the study.
    - Zosia is shamming illness.
    - Zosia was told the secrets.
    - Zosia hid in the study.
    - Zosia made the smudges.
    - Zosia is being poisoned.
    - Somebody hid in the study.
    - Somebody listened at the chimney.
    - Somebody picked the study lock.
    - Somebody swapped the herring note.
    - Somebody read the Count's mind.
    - Somebody planted the idea of herring in the Count's mind.
    - Carbon paper played a part in the leaks.
    - Invisible ink played a part in the leaks.
    - A camera played a part in the leaks.
    - A speaking tube played a part in the leaks.
    - A telephone played a part in the leaks.
    - A parrot played a part in the leaks.
    - A blotter played a part in the leaks.
    - A carrier pigeon played a part in the leaks.
    - A trick pen played a part in the leaks.
    - A smoke signal played a part in the leaks.
    - The Count's pen left an impression.
    - The herring note survived the fire.
    - The herring note went up the chimney.
    - The herring note was copied.
    - The herring note left ink on the Count's cuff.
    - The snuff was drugged.
    - The snuff was tampered with.
    - The snuff-box held a hidden message.
    - The dictionary is a code book.
    - The dictionary has a secret compartment.
    - The dictionary was specially treated.
    - The dictionary belongs to the Count.
    - The dictionary is kept in the study.
    - The dictionary was sent to the Courier.
    - The information came from bedtime stories told to Zosia.
    - The information came from the ashes.
    - The information came from the sheet of glass.
    - The information came from the waste-paper basket.
    - The information came from telegrams.
    - The informant had a complete copy of each note.
    - The reports were pure inventions.
    - The reports were word for word copies.
    - The reports were always accurate.
    - The reports were written before the notes.
    - The information was gathered in the study.
    - The information was gathered in the Count's bedroom.
    - The information was gathered in the chancery.
    - The information was gathered in the kitchen.
    - The information was gathered at the Foreign Office.
    - The information was gathered at a dinner party.
    - The information was gathered at Zosia's bedtime.
    - The information was gathered in the afternoon.
    - The information was gathered at midnight.
    - The information was gathered while the Count was writing.
    - The information was gathered before the herring note was burned.
    - The information was gathered during Miss Trevanion's lessons.
    - The motive was money.
    - The motive was political.
    - The motive was revenge.
    - The motive was jealousy.
    - The motive was ambition.
    - The motive was patriotism.
    - The motive was mere homesickness.
    - The motive was boredom.
    - The leaks were meant to earn money.
    - The leaks were meant to start a war.
    - The leaks were meant to wreck a treaty.
    - The leaks were meant to move the stock market.
    - The leaks were meant to sell newspapers.
    - The leaks were meant to get Mr Lefroy dismissed.
    - The leaks were meant to help the Count's career.
    - The leaks were meant to expose the Count's bad English.
    - The leaks were made for the sake of a secret lover.
    - The governess read the marks in the dictionary and told her brother.
    - The maid read the marks in the dictionary.
    - The maid carried the letters to the Courier.
    - The Countess put snuff on the Count's fingers on purpose.
    - The Countess dusted the dictionary with powder to catch the Count's fingermarks.
    - The Countess planted the dictionary in the nursery as a trap.
    - The Countess read the dictionary at night while the Count slept.
    - The Countess took the dictionary from the Count's pocket.
    - The Countess told the editor the secrets at dinner.
    - The Countess sold the secrets to pay for Zosia's doctor.
    - The Countess leaked the secrets to punish the Count.
    - The Countess wanted to leave the Count.
    - The Count asked Zosia how to spell the hard words.
    - The Count underlined the words in pencil.
    - The Count turned down the corners of the pages that he used.
    - The Count left the dictionary open at the last word.
    - The Count's pen blotted the dictionary with ink.
    - The Count's writing left an impression on the cover of the dictionary.
    - The Count knows that his finger marks the dictionary.
    - The Count and the Countess planned the leaks together.
    - Zosia showed the marked words to her mother.
    - Zosia's cough is caused by the snuff.
    - Messages were hidden in the bread roll.
  unimportant:
    - The Count has a beard.
    - The Count is over fifty.
    - The Count wears spectacles.
    - The Count plays cards.
    - The Count rides in the park.
    - The Count speaks French.
    - The Count goes to church.
    - The Count was once a soldier.
    - The Count used a steel pen.
    - The Count used black ink.
    - The Countess is beautiful.
    - The Countess plays the piano.
    - The Countess wears pearls.
    - The Countess has dark hair.
    - The Countess has sisters.
    - Mr Lefroy is married.
    - Mr Lefroy went to Oxford.
    - Mr Lefroy smokes.
    - Mr Lefroy belongs to a club.
    - Miss Trevanion is pretty.
    - Miss Trevanion is engaged.
    - Miss Trevanion comes by omnibus.
    - Miss Trevanion is a clergyman's daughter.
    - Mr Mendoza is married.
    - Mr Mendoza is rich.
    - Mr Mendoza smokes cigars.
    - Zosia has a doll.
    - Zosia has a pet.
    - Zosia likes drawing.
    - Zosia has fair hair.
    - The embassy has a garden.
    - The embassy is in Belgravia.
    - The embassy is rented.
    - The study has a carpet.
    - The dictionary has a red cover.
    - The dictionary was a birthday present.
    - The Courier is a Liberal paper.
    - The Courier costs a penny.
    - Valdavia has a king.
    - The snuff was bought in London.
intended:
  - name-06b1f82e
