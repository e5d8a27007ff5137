format: 1
title: The Bare Eagle
difficulty: 2
statement: |
  The Archdeacon was coming to Nether Quarley, and had let it be known that he would open the great Bible at
  random and hear old Obed Tansill, the parish clerk, read from it. At the end of Saturday's choir practice
  the book lay on the brass eagle as usual. It has silver clasps and weighs two stone. Everyone left
  empty-handed, the door was locked, and on Sunday the eagle was bare. With no book fit for the trial,
  Tansill stood up and gave the day's lesson by heart, and the Archdeacon, much moved, confirmed him in his
  post for life. The constable searched every cottage for the thief. On Tuesday the Bible was back, clasps
  and all, smelling a little of wet stone.
false_premises:
  - A thief carried the Bible out of the church.
cast:
  - {name: Obed Tansill, aliases: [Tansill, Obed, the clerk, the old man], pronoun: he, intro: "Parish clerk for fifty years, whose cottage goes with the post."}
  - {name: Mrs Keziah Drabwell, aliases: [Mrs Drabwell, Keziah, the cleaner, the charwoman], secret_aliases: [the culprit, the thief], pronoun: she, intro: "Sweeps the church, and has quarrelled with Tansill for thirty years."}
  - {name: Archdeacon Pellatt, aliases: [Pellatt, the Archdeacon, the visitor], pronoun: he, intro: A reformer who dismisses unfit parish servants.}
  - {name: Mr Lucian Orrery, aliases: [Orrery, the vicar, the parson], pronoun: he, intro: "The new vicar, who keeps the only key and owes his bookseller money."}
  - {name: Wilf Scrimshaw, aliases: [Scrimshaw, Wilf, the organ blower, the lad], pronoun: he, intro: "Blows the organ, and was once caught poaching."}
places:
  - {name: the church, aliases: [the nave], intro: "A small church with one door, a covered font and barred windows."}
  - {name: the vicarage, aliases: [the parsonage], intro: Where the key hangs at night.}
things:
  - {name: the great Bible, aliases: [the Bible, the book], intro: A folio with silver clasps.}
  - {name: the font, aliases: [the baptismal basin], intro: "A deep stone bowl with an oak lid, drained between christenings."}
elements:
  what:
    asks: What really became of the Bible?
    truth: The Bible was not stolen, but only put out of sight for a time.
    requires: [The Bible was only hidden and not stolen.]
    decoys: [The Bible was stolen for sale., The Bible was pawned and redeemed., The Bible was mislaid by accident., The Bible was exchanged for a copy.]
  how:
    asks: How was it made to vanish?
    truth: The Bible was put into the empty font and the lid was shut over it.
    requires: [The Bible was put inside the font.]
    decoys: [The Bible was passed through a window., The Bible was put inside the organ., The Bible was carried out under a cloak., The Bible was lowered into the crypt.]
  why:
    asks: Why was it done?
    truth: Tansill has gone blind, and it was done to spare him the reading test and so save his post.
    requires:
      - Tansill had lost his sight.
      - The deed was done to save Tansill from failing the test and losing his post.
    decoys: [It was done to disgrace Tansill., It was done to pay a debt., It was done because Tansill never learnt to read., It was done to embarrass the vicar.]
  where_when:
    asks: Where and when was it done?
    truth: It was done in the church on Saturday evening, just after choir practice and before the door was locked.
    requires:
      - The deed was done in the church.
      - The deed was done on Saturday between choir practice and the locking up.
    decoys: [It was done in the church at midnight., It was done in the church on Sunday morning., It was done in the church before choir practice., It was done at the vicarage on Saturday night.]
  who:
    asks: Who did it?
    truth: Mrs Drabwell hid the Bible.
    requires: [Mrs Drabwell was responsible.]
    decoys: [Tansill was responsible., Mr Orrery was responsible., Wilf Scrimshaw was responsible., The Archdeacon was responsible.]
facts:
  - The Bible never left the church.
  - The Bible was moved on purpose.
  - Mrs Drabwell stayed to sweep after choir practice.
  - Mrs Drabwell was alone in the church for ten minutes.
  - Choir practice ended at eight on Saturday evening.
  - The vicar locked the door at a quarter past eight.
  - The vicar waited in the porch while Mrs Drabwell swept.
  - Mrs Drabwell wrapped the Bible in a duster.
  - Mrs Drabwell laid the Bible in the font.
  - Mrs Drabwell shut the lid of the font.
  - The font held no water.
  - No christening was due that week.
  - Mrs Drabwell is strong from carrying coals.
  - Mrs Drabwell acted alone.
  - Nobody entered the church during Saturday night.
  - Tansill has been almost blind for two years.
  - Tansill could read well before his sight failed.
  - Tansill knows the appointed lessons by heart.
  - Tansill has been pretending to read in church.
  - Tansill could not have read a passage chosen at random.
  - Tansill told nobody of his blindness.
  - Mrs Drabwell once saw Tansill read the lesson from the wrong page.
  - Only Mrs Drabwell had guessed that Tansill was blind.
  - The Archdeacon would have dismissed a blind clerk.
  - Dismissal would have sent Tansill to the workhouse.
  - Mrs Drabwell pitied Tansill.
  - Tansill knew nothing of the plan.
  - Mrs Drabwell gained nothing.
  - The constable never looked in the font.
  - Mrs Drabwell lied to the constable.
  - Mrs Drabwell put the Bible back on Tuesday, after the Archdeacon had gone.
  - The Bible was unharmed.
falsehoods:
  - A second key was used.
  - The Bible was taken to a pawnshop.
  - Tansill asked for help.
  - The vicar was in the plot.
  - Something was hidden between the pages.
  - Mrs Drabwell is related to Tansill.
  - A window was forced.
  - Tansill is deaf.
misleading: [The vicar is in debt., Mrs Drabwell often quarrels with Tansill.]
unimportant: [the weather, the hymns that were practised, the age of the Bible, the Archdeacon's dinner, the constable's name]
clues:
  - {topics: [locks, police], text: "Neither the lock nor the window bars show a scratch."}
  - {topics: [chemistry, observation], text: "A ring of limescale marks the back cover."}
  - {topics: [servants, housekeeping], text: "A shred of yellow duster is caught in one clasp."}
  - {topics: [gossip, manners], text: "Tansill has lately stopped greeting people until they speak."}
  - {topics: [church, books], text: "At Easter the ribbon lay in Leviticus while Tansill read from St John."}
  - {topics: [medicine, physician], text: "The old man's pupils are the colour of skimmed milk."}
solution: |
  There was no thief. Obed Tansill had been going blind for two years, and had hidden it by reciting the
  lessons that he had read for half a century. Only his old enemy Mrs Drabwell knew, for she dusted the
  eagle and had noticed that the book lay open at the wrong page. A passage picked at random would have
  cost him his post and his cottage, and sent him to the workhouse.

  On Saturday evening, when the choir had gone and the vicar stood waiting in the porch with the key, she
  wrapped the Bible in a duster, heaved it into the dry font and shut the lid. Then she walked out with
  empty hands. With no book there could be no trial, and what Tansill had done in secret every Sunday he now
  did openly, to general wonder. She put the Bible back on Tuesday, and on Wednesday told him that he had
  mumbled.
