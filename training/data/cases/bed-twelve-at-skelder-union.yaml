format: 1
title: Bed Twelve at Skelder Union
difficulty: 3
statement: |
  A Melbourne wool merchant left nine thousand pounds to his long-lost brother, Amos Threap, "if living when
  sought; otherwise to my cousin Lavinia Sayle". The solicitor traced Amos to Skelder workhouse, wrote on
  Monday, and arrived on Friday. He was too late. Amos, he was told, had died in the infirmary on Wednesday
  night, and there was the body, with the name card above it. Suspecting murder, he had it opened. The death was
  perfectly natural. The visiting doctor's certificate is honest, the will is genuine, and Miss Sayle has never
  set foot in the county. A deaf old pauper in the next bed watched it all with interest. Yet the solicitor was
  right to smell a crime.
false_premises:
- Amos Threap died on Wednesday night.
cast:
- name: Amos Threap
  aliases:
  - Amos
  - Threap
  - the heir
  - the brother
  pronoun: he
  intro: A friendless pauper, admitted ten days before, who could not read.
- name: Mr Barnaby Oake
  aliases:
  - Oake
  - the Master
  - the workhouse master
  pronoun: he
  intro: He runs the house, and seldom visits the wards.
- name: Mr Lemuel Voysey
  aliases:
  - Voysey
  - the clerk
  secret_aliases:
  - the culprit
  - the swindler
  pronoun: he
  intro: The young clerk, who opens the post and keeps the registers.
- name: Nurse Keziah Dunnock
  aliases:
  - the nurse
  - Dunnock
  pronoun: she
  intro: She came new to the infirmary on Thursday morning.
- name: Miss Lavinia Sayle
  aliases:
  - Miss Sayle
  - Lavinia
  - the cousin
  pronoun: she
  intro: A spinster of Bath, who now inherits.
- name: Dr Hilary Stobart
  aliases:
  - the doctor
  - Stobart
  pronoun: he
  intro: He calls twice a week, and has three hundred paupers to see.
places:
- name: the infirmary
  aliases:
  - the sick ward
  - the ward
  intro: Forty beds of old men, cropped and clothed alike.
- name: the office
  aliases:
  - the clerk's room
  intro: Where the registers are kept.
- name: the dead-house
  aliases:
  - the mortuary
  intro: Where the body was opened.
things:
- name: the name cards
  aliases:
  - the bed cards
  - the labels
  - the tickets
  intro: One hangs over each bed.
- name: the will
  aliases:
  - the testament
  intro: Drawn up in Melbourne.
elements:
  what:
    asks: What really became of Amos?
    truth: Amos is alive, and another pauper's corpse was passed off as his.
    requires:
    - Amos Threap is still alive.
    decoys:
    - Amos was poisoned.
    - Amos was smothered.
    - Amos died naturally before the letter came.
    - Amos was killed by deliberate neglect.
  how:
    asks: How was the solicitor deceived?
    truth: The name cards over Amos's bed and a dead neighbour's were exchanged.
    requires:
    - The bed cards were transposed.
    decoys:
    - The death certificate was forged.
    - The will was altered.
    - The doctor was bribed.
    - Amos was drugged to seem dead.
    - The men were carried to each other's beds.
  why:
    asks: What did the culprit stand to gain?
    truth: Voysey is engaged to Miss Sayle, and meant to marry the fortune.
    requires:
    - The fraud was worked because the culprit was to marry Miss Sayle.
    decoys:
    - It was done for a bribe.
    - It was done to hide ill-treatment of paupers.
    - It was done out of hatred of Amos.
    - It was done to keep the money for the parish.
  where_when:
    asks: Where and when was the trick played?
    truth: The cards were exchanged in the infirmary on Wednesday night.
    requires:
    - The switch was made in the infirmary.
    - The switch was made on Wednesday night.
    decoys:
    - The switch was made in the office on Monday.
    - The switch was made in the dead-house on Friday.
    - The switch was made at the gate on admission.
    - The switch was made in the infirmary on Friday morning.
  who:
    asks: Who did it?
    truth: Mr Voysey worked the fraud.
    requires:
    - Mr Voysey worked the fraud.
    decoys:
    - Mr Oake worked the fraud.
    - Nurse Dunnock worked the fraud.
    - Dr Stobart worked the fraud.
    - Miss Sayle worked the fraud.
facts:
- Amos is alive.
- Amos is the deaf old pauper in the next bed.
- Amos cannot read his own card.
- Amos knows nothing of the legacy.
- Amos does not know that he is thought dead.
- The dead man was a tramp named Job Wintle.
- Wintle died naturally of pneumonia on Wednesday night.
- Wintle had no relations.
- Voysey opened the solicitor's letter on Tuesday.
- The letter set out the terms of the will.
- Voysey knew that Wintle was dying.
- The old nurse left on Wednesday evening.
- Voysey offered to watch the ward on Wednesday night.
- Voysey exchanged the two name cards in the infirmary on Wednesday night.
- The other patients were asleep.
- The other patients never learned the newcomers' names.
- Nobody was moved from his bed.
- Nurse Dunnock knew the patients only by their cards.
- Dr Stobart took the name from the card.
- Amos now goes by Wintle's name.
- The solicitor had never seen Amos.
- Voysey is secretly engaged to Miss Sayle.
- Voysey courted Miss Sayle at Bath.
- Voysey took the post at Skelder by chance.
- Voysey expected to enjoy the money as Miss Sayle's husband.
- Miss Sayle knows nothing of the fraud.
- Voysey acted alone.
- Voysey harmed nobody bodily.
- The will is genuine.
- Mr Oake is innocent.
- Nurse Dunnock is innocent.
- Dr Stobart is innocent.
falsehoods:
- Somebody was murdered.
- Amos was drugged.
- The doctor was bribed.
- The will was forged.
- Amos agreed to the trick.
- Miss Sayle paid Voysey.
- The solicitor is an impostor.
- Amos has left the workhouse.
misleading:
- Mr Oake steals from the paupers' rations.
- The death certificate was signed in good faith.
unimportant:
- the weather
- the wool trade
- the solicitor's train
- the workhouse chaplain
- the colour of the uniforms
clues:
- topics:
  - medicine
  - anatomy
  text: Amos was a weaver, but the corpse has the feet of a lifelong tramp.
- topics:
  - servants
  - employment
  text: Nobody now on duty in the ward was there on Wednesday.
- topics:
  - post
  - gossip
  text: A letter with a Bath postmark reaches the office every week.
- topics:
  - jewellery
  - money
  text: A man on sixty pounds a year has been pricing wedding rings and carriages.
- topics:
  - observation
  - carpentry
  text: Two cards in the ward have two pin-holes each.
- topics:
  - heredity
  - portraits
  text: The deaf man is very like the wool merchant's photograph.
solution: |
  Amos Threap attended his own inquest, from the next bed. Voysey the clerk opened the solicitor's letter and
  saw that only one old pauper stood between nine thousand pounds and Lavinia Sayle, to whom he was secretly
  engaged. He had no stomach for murder, and no need of it. A tramp named Wintle lay dying beside Amos, the old
  nurse was leaving, and the new one knew nobody. Voysey offered to watch the infirmary on Wednesday night, and
  when Wintle breathed his last he exchanged the two cards above the beds. The doctor honestly certified a
  natural death under the name that he found there. Amos, being stone deaf, never heard himself called Wintle,
  and being unable to read, made nothing of his card. Miss Sayle was quite innocent, and has since returned both
  the legacy and the letters.
