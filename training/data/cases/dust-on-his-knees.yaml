format: 1
title: Dust on His Knees
difficulty: 2
statement: |
  Sir Aldous Fenwick of Harrowdene went up to his study after dinner, as he did every night, and shot both
  bolts. At seven next morning the door was broken in. He lay on the boards beside a turned-back rug, with a
  narrow stab wound in the side of his neck. The window was barred, the chimney would not pass a cat, and
  there was no blade in the room, not so much as a paper-knife. The police say that the killer must have been
  in the study with him, but cannot say how anybody got out. Sir Aldous was the most fastidious of men, yet
  both knees of his dress trousers were grey with dust.
false_premises: [The killer was in the study with Sir Aldous.]
cast:
  - {name: Sir Aldous Fenwick, aliases: [Sir Aldous, Fenwick, the baronet, the victim, the dead man, the master], pronoun: he, intro: A widower who always seemed to know everything.}
  - {name: Miss Edith Larne, aliases: [Miss Larne, Larne, Edith, the governess], secret_aliases: [the killer, the murderer, the culprit], pronoun: she, intro: The quiet governess to his ward.}
  - {name: Captain Miles Orde, aliases: [Captain Orde, Orde, the Captain, the nephew, the heir], pronoun: he, intro: 'His nephew and heir, a noted swordsman.'}
  - {name: Jabez Tolley, aliases: [Tolley, the butler], pronoun: he, intro: 'The butler, who broke in the door.'}
  - {name: Mrs Gudgeon, aliases: [Gudgeon, the cook], pronoun: she, intro: 'The cook, lately given notice.'}
places:
  - {name: the study, aliases: [the locked room], intro: On the first floor.}
  - {name: the linen room, aliases: [the linen store], intro: A low warm room where the servants gossip.}
  - {name: the billiard room, aliases: [the games room], intro: Where the Captain spent the evening.}
things:
  - {name: the rug, aliases: [the carpet, the mat], intro: Found turned back.}
  - {name: the floor grating, aliases: [the grating, the vent, the grille]}
  - {name: the foil, aliases: [the sword, the fencing foil, the rapier]}
elements:
  what:
    asks: What sort of death was it?
    truth: Sir Aldous was murdered.
    requires: [Sir Aldous was murdered.]
    decoys: [Sir Aldous took his own life., Sir Aldous died by accident., Sir Aldous died in a duel., Sir Aldous was killed in self-defence.]
  how:
    asks: How did the blade reach him, and what was he doing at the time?
    truth: Sir Aldous was stabbed with a foil through a floor grating as he knelt to eavesdrop.
    requires: [Sir Aldous was stabbed through an opening in the floor., Sir Aldous was eavesdropping when he was stabbed.]
    decoys: [Sir Aldous was stabbed through the window bars., Sir Aldous was praying when he was stabbed., The bolts were drawn from outside with a thread., Sir Aldous was stabbed elsewhere and locked himself in., A spring blade was hidden in the desk.]
  why:
    asks: Why was it done?
    truth: Sir Aldous was blackmailing Miss Larne over her illegitimate child.
    requires: [It was done to end Sir Aldous's blackmail.]
    decoys: [It was done to inherit the estate., It was done in revenge for a dismissal., It was done out of jealous love., It was done to rob the study.]
  where_when:
    asks: Where was the person responsible, and at about what hour?
    truth: The blow was struck from the linen room below the study at about eleven at night.
    requires: [The blow was struck from the linen room below the study., The blow was struck at about eleven at night.]
    decoys: [The blow was struck from inside the study., The blow was struck from the terrace outside., The blow was struck when the door was broken in at seven., The blow was struck just after dinner.]
  who:
    asks: Who was responsible?
    truth: Miss Larne killed Sir Aldous.
    requires: [Miss Larne killed Sir Aldous.]
    decoys: [Captain Orde killed Sir Aldous., Tolley killed Sir Aldous., Mrs Gudgeon killed Sir Aldous., A burglar killed Sir Aldous.]
facts:
  - Sir Aldous bolted the study door himself at nine.
  - Nobody entered the study between nine at night and seven in the morning.
  - The linen room lies directly below the study.
  - A floor grating under the rug opens into the linen room.
  - Sir Aldous listened to his household through the floor grating every night.
  - Sir Aldous turned back the rug himself.
  - Sir Aldous was kneeling with his ear to the floor grating when he was stabbed.
  - Sir Aldous overheard that Miss Larne has an illegitimate son.
  - Sir Aldous had taken Miss Larne's wages for a year as the price of silence.
  - Miss Larne had told her secret only to Mrs Gudgeon, in the linen room.
  - Miss Larne discovered the floor grating a week before the murder.
  - Miss Larne planned the murder.
  - Miss Larne took Captain Orde's foil from the hall during dinner.
  - Miss Larne broke the button off the foil to leave a sharp point.
  - Miss Larne stood on a stepladder in the linen room.
  - Miss Larne whispered in two voices to draw Sir Aldous to the floor grating.
  - Miss Larne stabbed Sir Aldous once at eleven at night.
  - Sir Aldous died within minutes.
  - Sir Aldous rolled clear of the floor grating and kicked a fold of the rug over it.
  - Blood dripped on a sheet in the linen room.
  - Miss Larne burned the stained sheet after the murder.
  - Miss Larne put the foil back in the hall before midnight.
  - Miss Larne acted alone.
  - Miss Larne falsely said that she was in bed by ten.
  - Captain Orde played billiards with Tolley from ten until midnight.
  - Mrs Gudgeon was asleep by ten.
  - Mrs Gudgeon was given notice for calling Sir Aldous a miser.
  - Mrs Gudgeon kept Miss Larne's secret.
  - Tolley found the body.
  - Captain Orde is innocent.
  - Tolley is innocent.
  - Mrs Gudgeon is innocent.
  - Nothing was stolen from the study.
  - Miss Larne gains nothing under the will.
  - The police overlooked the floor grating.
falsehoods: [There is a secret passage., The killer hid in the study., The window was opened., Sir Aldous was drugged., The blade was thrown., The weapon was a kitchen knife., Sir Aldous fathered Miss Larne's son., Miss Larne loves Captain Orde., Miss Larne meant to frame Captain Orde., The body was moved by the killer., Tolley removed the weapon., Sir Aldous expected an attack.]
misleading: [The weapon belongs to Captain Orde., Sir Aldous was alone in the study when he died., Captain Orde inherits the estate.]
unimportant: [the weather, the dinner menu, the ward's lessons, the late Lady Fenwick, the pattern of the rug, the billiards score]
clues:
  - {topics: [servants, gossip, housekeeping], text: 'Whatever the maids say while folding sheets, the master knew by breakfast. One sheet is missing.', points_to: [how, where_when]}
  - {topics: [medicine, surgery, police], text: 'He died at about eleven, of one hard thrust. A criss-cross pattern is printed on his ear.', points_to: [what, how, where_when]}
  - {topics: [finance, law, documents], text: 'His private ledger shows a receipt each quarter, marked "for silence", equal to a governess''s wages.', points_to: [why, who]}
  - {topics: [military, sport, observation], text: 'A foil in the hall has lost its button, and there is schoolroom chalk on the grip.', points_to: [how, who]}
solution: |
  Sir Aldous knew everything because he knelt each night at a warm-air grating under his rug and listened to
  the linen room below. So he learned of Miss Larne's child, and took her wages for his silence. She found the
  grating. At eleven she climbed a stepladder with the Captain's foil, whispered in two voices until the light
  above was blotted out, and thrust. He rolled away, kicking a fold of the rug over the grating. She burned a
  stained sheet, put back the foil and went to bed. Nobody left the study because nobody had entered it.
rulings:
  facts:
    - A crime was committed.
    - The killing was deliberate.
    - The killing was premeditated.
    - The killing was the work of one person.
    - The culprit is a woman.
    - The culprit lives at Harrowdene.
    - The culprit worked for Sir Aldous.
    - The culprit has a child.
    - The culprit was afraid of Sir Aldous.
    - The culprit stayed outside the study.
    - The culprit knew Sir Aldous's habits.
    - The culprit is educated.
    - Miss Larne is guilty.
    - Miss Larne lied about her evening.
    - Miss Larne has a secret.
    - Miss Larne is a mother.
    - Miss Larne hated Sir Aldous.
    - Miss Larne was paying hush money.
    - Miss Larne feared losing her reputation.
    - Miss Larne was awake at eleven.
    - Miss Larne knew about the eavesdropping.
    - Miss Larne destroyed evidence.
    - Miss Larne set a trap for Sir Aldous.
    - Miss Larne confided in Mrs Gudgeon.
    - Miss Larne was short of money.
    - Miss Larne climbed up to the ceiling.
    - Miss Larne imitated a conversation.
    - Miss Larne left chalk on the foil.
    - Miss Larne had a motive.
    - Sir Aldous spied on the servants.
    - Sir Aldous was a blackmailer.
    - Sir Aldous was a cruel employer.
    - Sir Aldous knew the killer.
    - Sir Aldous was taken by surprise.
    - Sir Aldous died in the study.
    - Sir Aldous died before midnight.
    - Sir Aldous bled from the neck.
    - Sir Aldous was down on the floor when struck.
    - Sir Aldous was awake when attacked.
    - Sir Aldous locked himself in to listen undisturbed.
    - Sir Aldous recorded the payments in a ledger.
    - Sir Aldous knew about Miss Larne's child.
    - Sir Aldous was lured to one spot.
    - Sir Aldous heard whispering before dying.
    - Sir Aldous dirtied his trousers by kneeling.
    - Sir Aldous lay dead all night.
    - The weapon was long and thin.
    - The weapon was a sword.
    - The weapon came from the hall.
    - The weapon was held in the hand.
    - The weapon passed between the bars of a vent.
    - The weapon was pulled back after the blow.
    - The weapon is still in the house.
    - The weapon was tampered with.
    - The weapon was borrowed without permission.
    - The blow came from below.
    - The blow travelled upwards.
    - The blow came from another room.
    - The blow was struck after the door was bolted.
    - The blow was struck while the cook slept.
    - The blow was struck during the billiards.
    - There is a hole in the study floor.
    - Sound carries from the linen room to the study.
    - The rug hid an opening.
    - The study was really locked from inside.
    - The police are wrong about where the killer stood.
    - The mark on the ear came from the grating.
    - The missing sheet was bloodstained.
    - The foil was taken before the study was bolted.
    - The blackmail began before the grating was discovered by Miss Larne.
    - The motive concerns a secret.
    - The killer was on the ground floor.
    - The killer was indoors.
    - Captain Orde told the truth.
    - Captain Orde was in the house that night.
    - Captain Orde was ignorant of the plan.
    - Captain Orde knew Sir Aldous.
    - Tolley told the truth.
    - Tolley was in the house that night.
    - Tolley was ignorant of the plan.
    - Tolley knew Sir Aldous.
    - Mrs Gudgeon told the truth.
    - Mrs Gudgeon was in the house that night.
    - Mrs Gudgeon was ignorant of the plan.
    - Mrs Gudgeon knew Sir Aldous.
    - Captain Orde has an alibi.
    - Tolley has an alibi.
    - Mrs Gudgeon knew of the child.
    - Mrs Gudgeon resented Sir Aldous.
    - Captain Orde can fence.
    - The rug is important.
    - The dust is important.
    - The floor is important.
    - The linen room is important.
    - The missing sheet is important.
    - The ledger is important.
    - The foil is important.
    - The position of the body is important.
    - The layout of the house is important.
    - Sir Aldous's curiosity is important.
    - The mark on the ear is important.
    - Miss Larne went to the linen room after ten.
    - Miss Larne stabbed Sir Aldous to be free of him.
    - Miss Larne was beneath Sir Aldous when he died.
    - Miss Larne had been paying for about a year.
    - Sir Aldous died because of his own habit.
    - Sir Aldous was out of the killer's sight until he covered the grating.
    - Sir Aldous took money from an employee.
    - Sir Aldous was dead before the billiards ended.
    - Sir Aldous was dead before Tolley broke in.
    - Sir Aldous had used the grating before that night.
    - The killer needed something to stand on.
    - The killer chose a long weapon for its reach.
    - The killer went to bed afterwards.
    - The killer was still in the house next morning.
    - The study is upstairs.
    - The study stayed bolted all night.
    - The foil was blunt until that evening.
    - The foil was back in place before morning.
    - The whispering was bait.
    - Only one blow was struck.
  falsehoods:
    - Captain Orde stabbed Sir Aldous.
    - Captain Orde helped the killer.
    - Captain Orde lied to the police.
    - Captain Orde saw the killing.
    - Captain Orde was in the linen room at eleven.
    - Captain Orde hid the weapon.
    - Captain Orde burned the sheet.
    - Captain Orde was blackmailing Miss Larne.
    - Captain Orde bolted the study door.
    - Captain Orde is an impostor.
    - Captain Orde is the parent of Miss Larne's child.
    - Tolley stabbed Sir Aldous.
    - Tolley helped the killer.
    - Tolley lied to the police.
    - Tolley saw the killing.
    - Tolley was in the linen room at eleven.
    - Tolley hid the weapon.
    - Tolley burned the sheet.
    - Tolley was blackmailing Miss Larne.
    - Tolley bolted the study door.
    - Tolley is an impostor.
    - Tolley is the parent of Miss Larne's child.
    - Mrs Gudgeon stabbed Sir Aldous.
    - Mrs Gudgeon helped the killer.
    - Mrs Gudgeon lied to the police.
    - Mrs Gudgeon saw the killing.
    - Mrs Gudgeon was in the linen room at eleven.
    - Mrs Gudgeon hid the weapon.
    - Mrs Gudgeon burned the sheet.
    - Mrs Gudgeon was blackmailing Miss Larne.
    - Mrs Gudgeon bolted the study door.
    - Mrs Gudgeon is an impostor.
    - Mrs Gudgeon is the parent of Miss Larne's child.
    - The culprit is a man.
    - The culprit came from outside the house.
    - The culprit is related to Sir Aldous.
    - The culprit was hired.
    - The culprit had a key to the study.
    - The culprit escaped by the window.
    - The culprit escaped up the chimney.
    - The culprit inherits money.
    - The culprit is a child.
    - The culprit climbed through the floor.
    - The culprit was on the roof.
    - The culprit wore a disguise.
    - The culprit hid behind the door.
    - The culprit is a soldier.
    - Miss Larne entered the study that night.
    - Miss Larne had an accomplice.
    - Miss Larne was Sir Aldous's mistress.
    - Miss Larne is Sir Aldous's daughter.
    - Miss Larne blackmailed Sir Aldous.
    - Miss Larne struck by accident.
    - Miss Larne was asleep at eleven.
    - Miss Larne used a hatpin.
    - Miss Larne found the body.
    - Miss Larne was dismissed.
    - Miss Larne stole from Sir Aldous.
    - Miss Larne cut the hole in the floor.
    - Miss Larne owns the foil.
    - Miss Larne confessed.
    - Miss Larne spied on Sir Aldous for the Captain.
    - Sir Aldous stabbed himself.
    - Sir Aldous was poisoned.
    - Sir Aldous was shot.
    - Sir Aldous was strangled.
    - Sir Aldous fell on a spike.
    - Sir Aldous was praying.
    - Sir Aldous was looking for a dropped stud.
    - Sir Aldous was opening a safe.
    - Sir Aldous was begging for mercy.
    - Sir Aldous let the killer in.
    - Sir Aldous was wounded before going upstairs.
    - Sir Aldous was asleep when struck.
    - Sir Aldous was sitting at the desk when struck.
    - Sir Aldous fought back.
    - Sir Aldous called for help.
    - Sir Aldous was alive at dawn.
    - Sir Aldous was ill.
    - Sir Aldous was in debt.
    - Sir Aldous changed his will.
    - Sir Aldous died in the linen room.
    - Sir Aldous was stabbed twice.
    - Sir Aldous left a dying message.
    - The weapon melted.
    - The weapon was a dagger.
    - The weapon was a knitting needle.
    - The weapon was an arrow.
    - The weapon is still in the study.
    - The weapon was worked by a machine.
    - The weapon came through the keyhole.
    - The weapon came through the wall.
    - The weapon came down from the ceiling.
    - The weapon was thrown in the lake.
    - The weapon was poisoned.
    - The weapon was a billiard cue.
    - The motive was inheritance.
    - The motive was jealousy.
    - The motive was robbery.
    - The motive was politics.
    - The motive was madness.
    - The motive was a lost position.
    - The motive was an old family feud.
    - The stabbing happened during dinner.
    - The stabbing happened at nine.
    - The stabbing happened after midnight.
    - The stabbing happened at dawn.
    - The stabbing happened on the stairs.
    - The stabbing happened in the billiard room.
    - The stabbing happened after the door was broken.
    - The chimney explains the death.
    - The window explains the death.
    - The will explains the death.
    - The cook's notice explains the death.
    - The door lock explains the death.
    - An animal killed Sir Aldous.
    - A ghost killed Sir Aldous.
    - Two people were in the linen room at eleven.
    - The study has a trapdoor.
    - The bolts were faked.
    - The linen room is above the study.
    - The ward killed Sir Aldous.
    - The sheet was burned before the stabbing.
    - The foil was taken after the stabbing.
    - The killer turned back the rug.
    - The dust came from the garden.
    - Miss Larne went to the linen room only after midnight.
    - Miss Larne killed for the inheritance.
    - Miss Larne was above Sir Aldous when he died.
    - Miss Larne paid Tolley for silence.
    - Miss Larne learned of the grating after the murder.
    - Miss Larne told Sir Aldous her secret freely.
    - Miss Larne has a daughter.
    - Sir Aldous saw the blade coming.
    - Sir Aldous paid Miss Larne money.
    - Sir Aldous outlived the billiards.
    - Sir Aldous first used the grating that night.
    - Sir Aldous unbolted the door at ten.
    - Sir Aldous was standing when struck.
    - The killer lay on the study floor.
    - The killer fled the house.
    - The killer left the blade in the wound.
    - The killer came back for the body.
    - The study is in the cellar.
    - The study has a second door.
    - The whispering was a real conversation.
    - The foil was sharpened by Captain Orde.
    - Mrs Gudgeon betrayed the secret on purpose.
  unimportant:
    - Sir Aldous is left-handed.
    - Sir Aldous likes music.
    - Sir Aldous has been to France.
    - Sir Aldous has grey eyes.
    - Tolley is left-handed.
    - Tolley likes music.
    - Tolley has been to France.
    - Tolley has grey eyes.
    - Captain Orde is left-handed.
    - Captain Orde likes music.
    - Captain Orde has been to France.
    - Captain Orde has grey eyes.
    - Miss Larne is left-handed.
    - Miss Larne likes music.
    - Miss Larne has been to France.
    - Miss Larne has grey eyes.
    - It rained that night.
    - There was a full moon.
    - Mutton was served at dinner.
    - The rug is Persian.
    - Captain Orde won at billiards.
    - The ward learns French.
    - The house has a stable.
    - Lady Fenwick died of fever.
    - The study is panelled in oak.
    - Mrs Gudgeon comes from Devon.
    - Sir Aldous smoked cigars.
    - The child is called John.
