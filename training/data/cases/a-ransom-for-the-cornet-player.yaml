format: 1
title: A Ransom for the Cornet Player
difficulty: 3
statement: |
  Bandsman Kit Averill, a stout, beardless orphan without a penny, was kidnapped from Stannick Barracks between
  lights-out and reveille on the first of February. His cot was overturned, and a note signed "The Fenians"
  demanded five thousand pounds. The walls were twenty feet high, the snow outside unmarked, and the sentry
  swore that nobody had passed the gate. Every room was searched and every man paraded, in vain. Nobody paid; indeed
  the note had omitted to say where. Six weeks later Averill was found at the gate, blindfolded and three
  stone lighter, and was excused all punishment. He cannot describe his captors. He now spends his free
  hours carrying coals for the washerwoman.
false_premises:
  - Averill was kidnapped.
  - Averill is a man.
cast:
  - {name: Bandsman Kit Averill, aliases: [Averill, Kit, the bandsman, the cornet player, the victim], intro: "The regiment's best cornet, five years enlisted."}
  - {name: Mrs Dorcas Mulvaney, aliases: [Mrs Mulvaney, Dorcas, the washerwoman, the laundress], secret_aliases: [the culprit], pronoun: she, intro: "The regimental washerwoman, who often has relations to stay."}
  - {name: Colonel Everard Stroyan, aliases: [Stroyan, the Colonel, the commanding officer], pronoun: he, intro: A terror to deserters.}
  - {name: Surgeon Lucan Pettifer, aliases: [Pettifer, the surgeon, the doctor], pronoun: he, intro: "The surgeon, who examines recruits from across the room."}
  - {name: Sergeant Barnaby Quaife, aliases: [Quaife, the sergeant], pronoun: he, intro: "The band sergeant, deep in debt."}
  - {name: Private Con Deasy, aliases: [Deasy, the sentry, the guard], pronoun: he, intro: The Irish sentry on the gate.}
places:
  - {name: the band room, aliases: [the dormitory, the barrack room], intro: Where Averill slept alone to guard the instruments.}
  - {name: the wash-house, aliases: [the laundry], intro: "Inside the walls, with Mrs Mulvaney's lodging attached."}
  - {name: the powder magazine, aliases: [the magazine, the armoury], intro: A windowless vault.}
things:
  - {name: the ransom note, aliases: [the note, the letter], intro: Printed in purplish capitals.}
  - {name: the baby, aliases: [the child, the infant]}
elements:
  what:
    asks: What really befell Averill?
    truth: The kidnapping was a sham.
    decoys: [Averill was seized for ransom., Averill was seized in mistake for another., Averill was secretly arrested., Averill was killed and replaced by a double.]
  how:
    asks: How did Averill escape the search?
    truth: Averill put on women's clothes and was presented to the searchers as the washerwoman's niece.
    requires:
      - Women's clothes were worn by Averill.
      - Averill was passed off as a relation of the washerwoman.
    decoys: [Averill was carried out in a laundry basket., Averill left by a tunnel., Averill lay inside the big drum., The sentry let Averill through the gate.]
  why:
    asks: Why was it done?
    truth: Averill is a woman and had to give birth in secret without being posted as a deserter.
    requires: [The deed was done because Averill was about to have a baby.]
    decoys: [It was done for the ransom., It was done to avoid foreign service., It was done to escape creditors., It was done to hide an infectious illness., It was done to discredit the Irish.]
  where_when:
    asks: Where was Averill taken, and when?
    truth: Averill was removed to the wash-house between lights-out and reveille on the night of the disappearance.
    requires:
      - The hiding was done at the wash-house.
      - The removal was made during the night.
    decoys: [Averill went to the magazine at midnight., Averill went into town the afternoon before., Averill went to the hospital after reveille., Averill went to the Colonel's house at dinner time.]
  who:
    asks: Who contrived it?
    truth: Mrs Mulvaney contrived the affair.
    decoys: [Sergeant Quaife contrived the affair., Surgeon Pettifer contrived the affair., Private Deasy contrived the affair., The Colonel contrived the affair., The Fenians contrived the affair.]
facts:
  - The kidnapping was staged.
  - Averill is a woman.
  - Averill enlisted in disguise to escape the workhouse.
  - Averill loves army life.
  - Averill was eight months pregnant when she vanished.
  - The regiment thought Averill was merely growing fat.
  - The baby's father was a corporal who died of fever in the autumn.
  - Mrs Mulvaney guessed Averill's sex from the washing.
  - Mrs Mulvaney is the only living person who shares Averill's secret.
  - Mrs Mulvaney devised the plan.
  - Mrs Mulvaney wrote the ransom note in laundry marking ink.
  - Mrs Mulvaney named an impossible sum so that nobody would pay.
  - Mrs Mulvaney overturned the cot.
  - Mrs Mulvaney led Averill to the wash-house at two in the morning.
  - Averill went willingly.
  - Averill wore Mrs Mulvaney's gown and cap.
  - Mrs Mulvaney presented Averill as her niece.
  - Mrs Mulvaney had announced her niece's visit beforehand.
  - The searchers saw Averill in bed in the wash-house lodging.
  - The searchers apologised and withdrew.
  - Averill stayed inside the barracks for the whole six weeks.
  - Averill bore a healthy girl in February.
  - Mrs Mulvaney delivered the baby.
  - Mrs Mulvaney is bringing up the baby as her great-niece.
  - Averill carries coals in order to see the baby.
  - A kidnapped soldier is not punished for desertion.
  - Averill would have been discharged if her sex were known.
  - Mrs Mulvaney acted out of kindness.
  - Averill lied about her captors.
  - Averill tied on her own blindfold.
  - Deasy told the truth.
  - Pettifer never examined Averill properly.
  - Quaife is innocent.
falsehoods:
  - The Fenians were involved.
  - Averill was starved.
  - Mrs Mulvaney was paid.
  - Mrs Mulvaney is really related to Averill.
  - The Colonel knew the secret.
  - Quaife is the baby's father.
  - Averill is heir to a fortune.
  - There is a tunnel under the wall.
misleading: [Quaife badly needed money., Deasy has a cousin among the Fenians.]
unimportant: [the band's music, the regiment's number, the Colonel's horse, the price of coal, the colour of the blindfold]
clues:
  - {topics: [law, army], text: A soldier absent against his will keeps his place and his pay., points_to: [what]}
  - {topics: [tailoring, observation], text: Averill's tunic was let out three times since summer and only in front., points_to: [why]}
  - {topics: [chemistry, handwriting], text: The ink of the note will not wash out., points_to: [who]}
  - {topics: [barbers, travel], text: After six weeks in captivity Averill did not need a shave., points_to: [why]}
  - {topics: [documents, police], text: The gate book shows no niece either arriving or leaving., points_to: [how]}
  - {topics: [medicine, gossip], text: There is a new cradle beside the coppers., points_to: [why, where_when]}
solution: |
  The searchers looked everywhere for a man, and there was no man to find. Kit Averill is a woman, who
  enlisted to escape the workhouse and wants no other life. By February she was eight months with child by
  a corporal since dead. If she stayed she would be discovered; if she ran she would be a deserter. But a
  soldier who is kidnapped is merely pitied.

  The plan was Mrs Mulvaney's, who had long ago read the secret in the washing. She printed the note in
  marking ink, naming a sum nobody could pay, upset the cot, and at two in the morning led Averill across to
  the wash-house. There she put her into a gown and cap. The search party found the washerwoman's niece in
  bed, very near her time, and withdrew blushing.

  Six weeks later the bandsman reappeared, much thinner. The niece has gone, leaving a baby girl behind,
  and Mrs Mulvaney never wants for coals.
