format: 1
title: Word for Word
difficulty: 4
statement: |
  Old Jabez Ulverstone, the Birmingham button king, left everything to his nurse, in a will of one page written
  in his own hand. His two servants witnessed it, and his solicitor read it over and carried it to his office.
  After the funeral it was brought to the house and left in the library until the family had lunched. When it
  was read, the nephew called for a lens. Every letter had been inked over pencil, and the paper was made a year
  later than the date. The nurse is in gaol for forgery. Yet the solicitor swears that these are
  the very words he read, and the servants swear that they saw the old man write them. Why should a woman forge
  what she already had?
false_premises:
  - The nurse forged the will.
cast:
  - {name: Jabez Ulverstone, aliases: [Ulverstone, the old man, the dead man, the testator], pronoun: he, intro: "A button maker, dead at eighty."}
  - {name: Nurse Philippa Garrod, aliases: [Nurse Garrod, Garrod, the nurse], pronoun: she, intro: His nurse for five years.}
  - {name: Mr Lionel Ulverstone, aliases: [Lionel, the nephew], pronoun: he, intro: "His next of kin, an idle collector of stamps."}
  - {name: Miss Araminta Voyle, aliases: [Miss Voyle, Voyle, the cousin], secret_aliases: [the forger, the culprit], pronoun: she, intro: "A well-off cousin who paints on glass, and inherits nothing with or without a will."}
  - {name: Mr Hosea Brandreth, aliases: [Brandreth, the solicitor, the lawyer], pronoun: he, intro: The family solicitor.}
  - {name: Dr Emeric Sayle, aliases: [Dr Sayle, Sayle, the doctor], pronoun: he, intro: "The family doctor, lately engaged to the nurse."}
places:
  - {name: the library, aliases: [the study], intro: A room with a tall south window and a fire.}
  - {name: the solicitor's office, aliases: [the chambers], intro: Where the will lay for two years.}
things:
  - {name: the will, aliases: [the testament, the document], intro: One page of large shaky writing.}
elements:
  what:
    asks: What is the document that was read?
    truth: A genuine will was replaced by a forgery that was meant to be detected.
    requires: [A genuine will was replaced by a copy., The forgery was meant to be found out.]
    decoys: [The document is the genuine will., The old man never made a will., A will in favour of the nephew was altered., The forgery was meant to pass as genuine.]
  how:
    asks: How was the handwriting produced?
    truth: The will was traced against the window.
    decoys: [The writing was copied freehand., The writing was reproduced by photography., The old man's hand was guided., The writing was transferred with a copying press.]
  why:
    asks: Why was it done?
    truth: Miss Voyle loved Dr Sayle and wished to stop him marrying the nurse.
    requires: [The deed was done to break off the nurse's engagement to the doctor.]
    decoys: [It was done to obtain the fortune., It was done to hide embezzlement., It was done to avenge the old man's death., It was done to replace a will lost by accident.]
  where_when:
    asks: Where and when was it done?
    truth: The will was copied and switched in the library during the funeral luncheon.
    requires: [The switch was made in the library., The switch was made during the funeral luncheon.]
    decoys: [It was done at the solicitor's office before the death., It was done in the sickroom on the last night., It was done in the carriage on the way to the house., It was done in the library during the burial.]
  who:
    asks: Who was responsible?
    truth: Miss Voyle was the forger.
    decoys: [Nurse Garrod was the forger., Lionel was the forger., Brandreth was the forger., Dr Sayle was the forger.]
facts:
  - Jabez Ulverstone died naturally.
  - Jabez Ulverstone made a valid will two years before his death.
  - The genuine will left everything to Nurse Garrod.
  - Jabez Ulverstone was of sound mind.
  - The servants told the truth.
  - Brandreth told the truth.
  - The genuine will was safe in Brandreth's office until the funeral.
  - Brandreth left the will on the library table at one o'clock.
  - The funeral luncheon lasted from one until half past two.
  - Jabez Ulverstone had told Miss Voyle the terms of the will.
  - Miss Voyle left the luncheon pleading a headache.
  - Miss Voyle held the will against the library window.
  - Miss Voyle traced the will in pencil.
  - Miss Voyle inked over the pencil.
  - Miss Voyle changed no word of the will.
  - Miss Voyle left the pencil marks showing on purpose.
  - Miss Voyle brought paper with a late watermark on purpose.
  - Miss Voyle burned the genuine will in the library grate.
  - Miss Voyle advised Lionel to look closely at the will.
  - Miss Voyle meant Nurse Garrod to be blamed.
  - Miss Voyle has loved Dr Sayle for ten years.
  - Dr Sayle does not know of Miss Voyle's feelings.
  - Dr Sayle became engaged to Nurse Garrod a month before the death.
  - Miss Voyle believed that Dr Sayle would never marry a convict.
  - Miss Voyle gains no money by the forgery.
  - Miss Voyle acted alone.
  - Lionel inherits if the will fails.
  - Lionel honestly believes Nurse Garrod guilty.
  - Nurse Garrod never touched either document.
  - Nurse Garrod is innocent.
  - Dr Sayle is innocent.
  - Brandreth is innocent.
falsehoods: [Jabez Ulverstone was murdered., Jabez Ulverstone made a later will., Lionel paid Miss Voyle., The servants were bribed., The solicitor's office was burgled., The genuine will still exists., A professional forger was hired., Brandreth embezzled from the estate.]
misleading: [Lionel benefits from the discovery of the forgery., Lionel is short of money.]
unimportant: [the button trade, the luncheon menu, the funeral hymns, the servants' names, the price of the coffin]
clues:
  - {topics: [handwriting], text: One stroke of india rubber would have removed the pencil., points_to: [what]}
  - {topics: [servants, housekeeping], text: The housemaid found burnt paper in the library grate., points_to: [what, where_when]}
  - {topics: [observation, police], text: There is an inky smudge on the window at shoulder height., points_to: [how]}
  - {topics: [food, etiquette], text: One plate went back from the luncheon untouched., points_to: [where_when]}
  - {topics: [medicine], text: A perfectly healthy lady has consulted Dr Sayle weekly for ten years., points_to: [why]}
  - {topics: [art], text: Every saint in Miss Voyle's painted glass has the doctor's face., points_to: [who, why]}
solution: |
  Everybody told the truth. The old man did leave everything to his nurse, and the will that reached the
  house was genuine.

  Miss Voyle had loved Dr Sayle for ten years, and had just seen him engage himself to Nurse Garrod. Merely to
  burn the will would leave her rival poor and pitied, and he would marry her all the sooner. But he could
  hardly marry a convict.

  She left the funeral luncheon with a headache, went to the library, held the will to the window and traced it
  word for word, on paper that she had chosen for its impossible watermark. She took care not to rub out the
  pencil. Then she burned the original and advised Lionel to use his lens. When a will is forged, the world
  looks to the person whom it benefits. It was a very bad forgery, and it did precisely what it was made to do.
