format: 1
title: The Stars Till Four
difficulty: 3
statement: |
  Professor Oswin Harbottle of St Jude's College was found at seven in the morning beneath his telescope, in the
  freezing dome, his skull broken. His observing book lay open, with a star timed every quarter of an hour until
  four o'clock. The writing is unquestionably his, and the figures are right to the second. So he died after
  four. But the college dined at eight, and from ten o'clock, when the dome stair was locked, the porter sat at
  its foot with two constables, watching for undergraduate roof-climbers. They swear that nobody went up or came
  down. There is no other way in, and no weapon was found. Who could have reached him?
false_premises:
- Professor Harbottle died after four o'clock.
cast:
- name: Professor Oswin Harbottle
  aliases:
  - the Professor
  - Harbottle
  - the astronomer
  - the victim
  - the dead man
  pronoun: he
  intro: Famous for thirty years of faultless night observations.
- name: Dr Piers Lathom
  aliases:
  - Lathom
  - the rival
  - the mathematician
  pronoun: he
  intro: He covets the chair, and sat through the whole dinner.
- name: Mr Corwin Ansty
  aliases:
  - Ansty
  - the Bursar
  secret_aliases:
  - the murderer
  - the killer
  - the culprit
  pronoun: he
  intro: He keeps the college accounts, and came in late to dinner.
- name: Miss Linnet Harbottle
  aliases:
  - Linnet
  - the niece
  pronoun: she
  intro: The Professor's niece and heiress.
- name: Noah Gudgeon
  aliases:
  - Gudgeon
  - the porter
  pronoun: he
  intro: He holds the key of the stair.
places:
- name: the dome
  aliases:
  - the observatory
  intro: At the top of the tower.
- name: the stair
  aliases:
  - the staircase
  - the tower steps
  intro: The only way up.
- name: the hall
  aliases:
  - the dining hall
  intro: Where the college dined at eight.
things:
- name: the observing book
  aliases:
  - the log
  - the notebook
  - the record
  intro: The Professor's nightly record.
- name: the almanac
  aliases:
  - the star tables
  intro: A well-thumbed volume.
- name: the crank
  aliases:
  - the shutter handle
  - the iron handle
elements:
  what:
    asks: What sort of death was it?
    truth: Professor Harbottle was murdered.
    requires:
    - Professor Harbottle was murdered.
    decoys:
    - The Professor fell by accident.
    - The Professor took his own life.
    - The Professor died of a stroke.
    - The Professor froze to death.
  how:
    asks: How came the book to run until four?
    truth: The Professor wrote up the night's entries beforehand, copying them from the almanac.
    requires:
    - The book was cooked in advance by the victim himself.
    - The figures were lifted from the almanac.
    decoys:
    - The killer forged the entries.
    - The observatory clock was put forward.
    - The wounded Professor went on observing.
    - The page belonged to another night.
  why:
    asks: Why did he die?
    truth: The Professor had found that Ansty was embezzling the telescope fund.
    requires:
    - The deed was done because the victim had discovered the culprit's embezzlement.
    decoys:
    - He was killed for his chair.
    - He was killed for an inheritance.
    - He was killed over a stolen discovery.
    - He was killed for forbidding a marriage.
  where_when:
    asks: Where and when was he struck?
    truth: He was struck in the dome at about eight in the evening, as dinner began.
    requires:
    - The blow was struck in the dome.
    - The blow was struck at about eight in the evening, around the start of dinner.
    decoys:
    - He was struck in the dome after four in the morning.
    - He was struck on the stair at ten.
    - He was struck in his rooms in the afternoon.
    - He was struck in the dome at midnight.
  who:
    asks: Who was responsible?
    truth: Mr Ansty killed him.
    requires:
    - Mr Ansty was responsible.
    decoys:
    - Dr Lathom was responsible.
    - Linnet was responsible.
    - Gudgeon was responsible.
    - An undergraduate was responsible.
facts:
- Ansty murdered the Professor.
- Ansty struck the Professor once from behind with the shutter crank.
- The Professor died at once.
- The Professor died in the dome at about eight in the evening.
- Ansty carried the crank away under his gown.
- Ansty dropped the crank in the river.
- Ansty came in to dinner twenty minutes late.
- The stair was open and unwatched until ten.
- The Professor wrote that night's entries at six in the evening.
- The Professor copied the figures from the almanac.
- The Professor had faked his observations for years.
- The Professor's eyesight had failed.
- The Professor usually slept all night on a couch in the dome.
- Nobody knew that the Professor faked his book.
- Ansty never touched the book.
- Ansty was astonished by his own alibi.
- Ansty had stolen two thousand pounds from the telescope fund.
- The Professor learned of the theft from an unpaid lens maker.
- The Professor meant to tell the Master next morning.
- Ansty went up to beg for time.
- The Professor refused to keep silent.
- Ansty acted alone.
- The cold prevented the surgeon from fixing the hour of death.
- The sky was clouded from one o'clock.
- The Professor never dined in hall on observing nights.
- Gudgeon locked the stair without going up.
- Gudgeon and the constables told the truth.
- Nobody entered the dome between ten and seven.
- Dr Lathom is innocent.
- Linnet is innocent.
- Gudgeon is innocent.
- The body was not moved.
falsehoods:
- The handwriting was forged.
- A clock was altered.
- Somebody climbed the tower.
- The killer hid in the dome all night.
- A mechanical trap was set.
- The Professor was poisoned.
- The constables fell asleep.
- Ansty had an accomplice.
misleading:
- Dr Lathom quarrelled with the Professor that day.
- Linnet inherits the Professor's money.
unimportant:
- the dinner menu
- the names of the stars
- the constables' names
- the age of the college
- the Professor's religion
clues:
- topics:
  - weather
  - farming
  text: A shepherd says that there was no star to be seen after one.
- topics:
  - medicine
  - optics
  text: The dead man had a cataract in each eye.
- topics:
  - cookery
  - servants
  text: His nine o'clock sandwiches were untouched.
- topics:
  - money
  - trade
  text: A lens maker has written thrice about a bill that the accounts show as paid.
- topics:
  - printing
  - mathematics
  text: The entry for half past two repeats a misprint in the almanac.
- topics:
  - etiquette
  - observation
  text: One Fellow missed the soup, and had oil on his gown.
solution: |
  Nobody reached him after ten, because he had been dead since eight. Harbottle's sight had failed years ago,
  and he was too proud to say so. Each evening he copied the whole night's star times out of the almanac, and
  then slept on his couch. That is why the figures were so faultless, and why he recorded stars for three hours
  after the sky had clouded. But he could still have a letter read to him, and one from an unpaid lens maker
  told him that the Bursar had emptied the telescope fund. Ansty climbed to the dome as the dinner bell rang,
  begged for time, was refused, and struck him with the shutter crank. He carried it off under his gown and came
  in late to hall, expecting to hang. Next morning he learned, to his amazement, that his victim had written him
  an alibi.
