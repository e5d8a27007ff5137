format: 1
title: The Schoolroom Doorknob
difficulty: 3
statement: |
  Mr Obadiah Skerritt was taking his ward, Miss Thomasin Orle, north by the night express. At the terminus he
  had her locked alone into a first-class compartment, whose barred windows would pass no more than an arm,
  and sat in the next with his sister. The train called at no station. It stood once, for three minutes,
  at a signal on Wether Moor, and Mr Skerritt watched the left side while the guard paced behind. At Carlow
  Bridge both doors were locked and the compartment was empty. Snow had lain on the moor since noon; searchers
  found not a footprint beside either line. The police believe that she was thrown from Aske Viaduct.
false_premises:
  - Miss Orle was thrown from Aske Viaduct.
cast:
  - {name: Miss Thomasin Orle, aliases: [Miss Orle, Thomasin, the ward, the girl, the heiress], pronoun: she, intro: An orphan heiress of twenty.}
  - {name: Mr Obadiah Skerritt, aliases: [Skerritt, the guardian], pronoun: he, intro: Her guardian and trustee.}
  - {name: Miss Keziah Skerritt, aliases: [Keziah, the sister, the spinster], secret_aliases: [the accomplice, the helper], pronoun: she, intro: "His meek sister, who keeps his house."}
  - {name: Jabez Tunnard, aliases: [Tunnard, the guard], pronoun: he, intro: "The guard, who carries the carriage key."}
  - {name: Lieutenant Piers Averill, aliases: [Averill, the lieutenant, the suitor], pronoun: he, intro: An admirer forbidden the house.}
  - {name: Dr Lemuel Crake, aliases: [Crake, the doctor], pronoun: he, intro: A friend of Mr Skerritt who was waiting at Carlow Bridge.}
places:
  - {name: Wether Moor, aliases: [the moor, the signal], intro: A lonely junction on a double line.}
  - {name: Aske Viaduct, aliases: [the viaduct, the bridge], intro: Crossed at speed an hour after the moor.}
  - {name: the terminus, aliases: [the London station], intro: Where the journey began.}
things:
  - {name: the doorknob spindle, aliases: [the spindle, the doorknob, the square rod]}
  - {name: the up mail, aliases: [the other train, the southbound train, the mail train]}
elements:
  what:
    asks: What became of Miss Orle?
    truth: Miss Orle ran away of her own free will.
    requires: [The disappearance was a voluntary flight.]
    decoys: [Miss Orle was murdered., Miss Orle was kidnapped., Miss Orle took her own life., Miss Orle fell out by accident.]
  how:
    asks: How was the door passed, and why were there no footprints?
    truth: She unlocked the door with a doorknob spindle and stepped straight across to a train standing alongside.
    requires:
      - The lock was turned with the spindle of a doorknob.
      - The crossing was made directly to another train standing alongside.
    decoys: [The door was opened with the guard's key., She climbed over the carriage roof., She hid under the seat., She left disguised as a porter., Fresh snow covered her tracks.]
  why:
    asks: Why was it done?
    truth: Her guardian was about to shut her in a lunatic asylum.
    requires: [The thing was done to keep Miss Orle out of an asylum.]
    decoys: [It was done so that she could elope., It was done for a ransom., It was done to avoid a forced marriage., It was done to escape arrest.]
  where_when:
    asks: Where and when did she leave the compartment?
    truth: She left during the signal stop on Wether Moor.
    requires: [The compartment was quitted during the halt on Wether Moor.]
    decoys: [She left at the terminus before departure., She left as the train crossed the viaduct., She left on arrival at Carlow Bridge., She left in a tunnel.]
  who:
    asks: Who else was behind it?
    truth: Keziah Skerritt planned the escape.
    requires: [Keziah Skerritt was responsible.]
    decoys: [Mr Skerritt was responsible., Tunnard was responsible., Lieutenant Averill was responsible., Dr Crake was responsible.]
facts:
  - Miss Orle is alive and unhurt.
  - Miss Orle left willingly.
  - Miss Orle is sane.
  - Miss Orle was in the compartment when the express set out.
  - Dr Crake keeps a private lunatic asylum.
  - Mr Skerritt meant to have Miss Orle confined in the asylum.
  - Mr Skerritt has embezzled Miss Orle's fortune.
  - Mr Skerritt must render accounts when Miss Orle comes of age next month.
  - Mr Skerritt bribed Dr Crake.
  - Mr Skerritt told Miss Orle that the journey was a holiday.
  - Keziah found the lunacy papers in her brother's desk a week before the journey.
  - Keziah warned Miss Orle.
  - Keziah planned the escape.
  - Keziah knew from earlier journeys that two trains wait side by side on Wether Moor every night.
  - The carriage locks open from outside with a plain square key.
  - Keziah took the square spindle from the schoolroom doorknob.
  - Keziah hid the spindle in Miss Orle's muff before they left home.
  - The up mail stood on the right of the express at a quarter past eleven.
  - Miss Orle reached through the bars and unlocked the right-hand door with the spindle.
  - Miss Orle locked the door behind her.
  - Miss Orle stepped from footboard to footboard into an empty compartment of the up mail.
  - Miss Orle never touched the ground on the moor.
  - Keziah drew the right-hand blind so that her brother should not see the up mail.
  - Keziah stayed beside her brother for the whole journey.
  - Keziah lied to the police.
  - Keziah acted out of pity.
  - The up mail carried Miss Orle back to London.
  - Miss Orle is sheltering with a solicitor.
  - Tunnard knew nothing of the plan.
  - Lieutenant Averill knew nothing of the plan.
  - Mr Skerritt does not know where Miss Orle is.
falsehoods:
  - Somebody died.
  - Tunnard lent his key.
  - The signalman was bribed.
  - Miss Orle wore a disguise.
  - The carriage had a trapdoor.
  - Miss Orle eloped.
  - A window bar was removed.
  - Keziah was paid for her help.
misleading: [Lieutenant Averill is in love with Miss Orle., Mr Skerritt wanted Miss Orle out of the way.]
unimportant: [the name of the engine, the colour of Miss Orle's dress, the lieutenant's regiment, the price of the tickets, the travellers' supper]
clues:
  - {topics: [servants, housekeeping], text: The schoolroom door at home has lost its knob., points_to: [how]}
  - {topics: [locks, police], text: The right-hand keyhole shows fresh scratches and a fleck of white house paint., points_to: [how]}
  - {topics: [railways, timetables], text: The signalman's book records two trains held at 11.15., points_to: [how, where_when]}
  - {topics: [medicine, physician], text: Dr Crake brought two strong nurses to meet the train., points_to: [why]}
  - {topics: [travel, money], text: A lady without luggage paid an excess fare in London at dawn., points_to: [what]}
  - {topics: [observation, gossip], text: "Keziah, who loves fresh air, complained of a draught and drew one blind.", points_to: [who]}
solution: |
  Miss Orle left no footprints because she never touched the ground. Her guardian had spent her fortune,
  and meant to bury her in Dr Crake's asylum before she came of age. His meek sister Keziah found the
  papers, and for once in her life rebelled.

  Keziah knew that every night the express and the up mail wait side by side on Wether Moor. She knew too
  that a carriage key is only a square rod, very like the spindle of the schoolroom doorknob, which she
  slipped into the girl's muff. At the signal she drew the right-hand blind. Miss Orle put an arm through
  the bars, unlocked her door, locked it behind her, and stepped across to the footboard of the mail.
  By dawn she was in London, and by ten with a solicitor.
