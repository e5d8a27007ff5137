format: 1
title: A Size Too Small
difficulty: 2
statement: |
  Mrs Orlebar of Eaton Square wears a collar of small diamonds every day of her life, and locks it in
  her own safe every night. Since Easter her throat has been swelling. Her doctor feels no lump, and she
  eats heartily, but the tape measure does not lie: thirteen inches in April, fourteen in May, fifteen in
  June. Her lace neckbands pinch, and the diamonds, which once hung loose, will barely fasten. She has
  made her will. Her nephew, suspecting everybody, has had the collar tested, and every stone is genuine.
  Last week, on the way to Harley Street, she stopped to try on a fur tippet in her old size. It fitted perfectly.
false_premises:
  - Mrs Orlebar's throat has been swelling.
cast:
  - {name: Mrs Theodosia Orlebar, aliases: [Mrs Orlebar, the widow, the old lady, the victim], pronoun: she, intro: "A rich, short-sighted widow who fears for her health."}
  - {name: Miss Keziah Thrupp, aliases: [Miss Thrupp, Thrupp, the companion], secret_aliases: [the thief, the culprit], pronoun: she, intro: "Her companion, a watchmaker's daughter, who keeps the sickroom chart."}
  - {name: Dr Lucan Averill, aliases: [Dr Averill, Averill, the doctor], pronoun: he, intro: Her expensive physician.}
  - {name: Mr Piers Orlebar, aliases: [Piers, the nephew, the heir], pronoun: he, intro: Her nephew and heir.}
  - {name: Odile Ferrand, aliases: [Odile, the maid, the Frenchwoman], pronoun: she, intro: "Her maid, engaged in May."}
  - {name: Mr Zebedee Krail, aliases: [Krail, the jeweller], pronoun: he, intro: The jeweller who tested the stones.}
places:
  - {name: the dressing room, aliases: [the boudoir], intro: Where Mrs Orlebar steams her face under a towel every afternoon at four.}
  - {name: the bedroom, intro: Where the safe stands.}
things:
  - {name: the diamond collar, aliases: [the collar, the necklace, the diamonds], intro: A chain of identical links with one stone in each.}
  - {name: the tape measure, aliases: [the tape], intro: A ribbon marked in inches.}
elements:
  what:
    asks: What was really happening?
    truth: Diamonds were being stolen from the collar, and Mrs Orlebar was not ill.
    requires: [Diamonds were being stolen from the collar.]
    decoys: [Mrs Orlebar was being poisoned., Mrs Orlebar had a natural goitre., Mrs Orlebar was shamming., A harmless practical joke was being played.]
  how:
    asks: How was it done, and how were the measurements produced?
    truth: Links were taken out of the collar a few at a time, and the tape measure was shortened so that her neck seemed to grow.
    requires: [The collar was shortened by taking out links., The tape measure was doctored.]
    decoys: [The stones were replaced with paste., A drug was put in the steam., The collar was exchanged for a smaller copy., The safe was opened with a duplicate key.]
  why:
    asks: Why was it done?
    truth: Miss Thrupp needed money to keep her father out of the workhouse.
    requires: [The deed was done to keep the culprit's father out of the workhouse.]
    decoys: [It was done to hasten an inheritance., It was done to earn medical fees., It was done to pay gambling debts., It was done in revenge for an insult.]
  where_when:
    asks: Where and when was it done?
    truth: The links were taken in the dressing room during the afternoon steam treatment.
    requires: [The theft was committed in the dressing room., The theft was committed during the steam treatment.]
    decoys: [It was done in the bedroom at night., It was done in Harley Street during consultations., It was done at the jeweller's during the test., It was done in the dining room at dinner.]
  who:
    asks: Who was responsible?
    truth: Miss Thrupp stole the diamonds.
    requires: [Miss Thrupp was responsible.]
    decoys: [Dr Averill was responsible., Piers Orlebar was responsible., Odile Ferrand was responsible., Mr Krail was responsible.]
facts:
  - A crime was committed.
  - Mrs Orlebar is in good health.
  - Mrs Orlebar's neck has never changed size.
  - Mrs Orlebar sincerely believes that she is dying.
  - Mrs Orlebar never counted her diamonds.
  - Mrs Orlebar takes off the collar to steam her face.
  - Mrs Orlebar spends twenty minutes under the towel from four o'clock.
  - Only Miss Thrupp attends the steam treatment.
  - Miss Thrupp removed one link from the collar each week.
  - Miss Thrupp took twelve diamonds in all.
  - Miss Thrupp used her father's watchmaking pliers.
  - Miss Thrupp joined up the collar after each theft.
  - The first link was taken just after Easter.
  - Mrs Orlebar complained in April that the collar felt tighter.
  - Miss Thrupp suggested a swollen throat to explain the tightness.
  - Miss Thrupp took all the measurements.
  - Miss Thrupp cut pieces from the start of the tape measure.
  - Miss Thrupp sewed the brass tip back on the tape measure.
  - Miss Thrupp took in the lace neckbands.
  - Dr Averill trusted Miss Thrupp's chart.
  - Miss Thrupp pawned the diamonds in Clerkenwell.
  - Miss Thrupp's father has gone blind and cannot work.
  - Miss Thrupp's father was about to be sent to the workhouse.
  - Miss Thrupp spent the money on her father's rent and nursing.
  - Miss Thrupp's father knows nothing of the thefts.
  - Miss Thrupp acted alone.
  - Mr Krail had never seen the collar before the test.
  - Every stone left in the collar is genuine.
  - Dr Averill is innocent.
  - Piers Orlebar is innocent.
  - Odile Ferrand is innocent.
  - Mr Krail is innocent.
falsehoods: [Somebody died., Mrs Orlebar was drugged., The safe was broken into., Mr Krail lied., Miss Thrupp hated Mrs Orlebar., Miss Thrupp had a lover., A stranger entered the house., The fur tippet was wrongly labelled.]
misleading: [Piers Orlebar is in debt., Dr Averill has profited from the illness.]
unimportant: [the weather, the late Mr Orlebar, the colour of the tippet, the maker of the safe, Odile's birthplace]
clues:
  - {topics: [medicine], text: The patient swallows and breathes with perfect ease., points_to: [what]}
  - {topics: [sewing, fashion], text: The neckbands have tiny new tucks at the back., points_to: [how]}
  - {topics: [servants, observation], text: Odile has heard a small click through the door at about four o'clock., points_to: [where_when]}
  - {topics: [charity, gossip], text: A blind watchmaker's arrears of rent were cleared in April., points_to: [why, who]}
  - {topics: [mathematics], text: By the household tape a foot rule is fourteen inches long., points_to: [how]}
  - {topics: [photography, jewels], text: An old photograph shows more links than the collar has now., points_to: [what, how]}
solution: |
  Mrs Orlebar's neck never grew. Everything that went round it shrank.

  Miss Thrupp's father, a watchmaker, had gone blind and was bound for the workhouse. She had his pliers,
  and every afternoon she had twenty minutes in the dressing room with the diamond collar on the table
  and its owner under a towel. Once a week she took out a single link, closed the gap, and pawned the stone
  to pay for his rent and nursing.

  When her mistress complained that the collar was tight, Miss Thrupp wondered aloud about goitre, and
  offered to keep a chart. She snipped a little from the start of the tape, sewed the brass tip back, and
  put tucks in the neckbands. The doctor believed the figures. The jeweller was asked whether the stones
  were real, and not how many there ought to be. Only a tippet in a shop had escaped her needle.
