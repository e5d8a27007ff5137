format: 1
title: The Shot at Cinder Wharf
difficulty: 3
statement: |
  Matthew Garland, coal merchant, was found at seven on Friday morning on his own canal wharf, shot through
  the heart at close quarters. There was no pistol on the wharf, and the canal has been dragged without
  result. His empty purse lay beside him. In his pocket was a note, "Meet me at midnight, and bring what you
  owe", signed by Silas Crake, the moneylender. Crake admits the note, but says that he sent it last year.
  The wharf gates were locked, the frost showed no footprints but Garland's, and the only boat that lay there
  overnight had left at five, its master swearing that he saw nothing. The police have arrested Crake for murder.
false_premises: [Garland was murdered., Garland was robbed.]
cast:
  - {name: Matthew Garland, aliases: [Garland, Matthew, the coal merchant, the victim, the dead man], secret_aliases: [the culprit, the killer], pronoun: he, intro: A coal merchant whose trade was failing.}
  - {name: Silas Crake, aliases: [Crake, Silas, the moneylender], pronoun: he, intro: A moneylender with no friends and no alibi.}
  - {name: Miss Ruth Garland, aliases: [Ruth, Miss Garland, the daughter], pronoun: she, intro: Garland's only child.}
  - {name: Noah Tench, aliases: [Tench, Noah, the bargeman, the boatman], pronoun: he, intro: The deaf old master of the barge.}
  - {name: Dr Ewart Lisle, aliases: [Dr Lisle, Lisle, the doctor], pronoun: he, intro: Garland's physician and friend.}
places:
  - {name: the wharf, aliases: [Cinder Wharf, the quay, the dock], intro: A locked yard beside the canal.}
  - {name: the counting house, aliases: [the office], intro: Across the street.}
things:
  - {name: the barge, aliases: [the boat, the narrowboat], intro: Bound for Birmingham.}
  - {name: the pistol, aliases: [the gun, the revolver, the weapon], intro: Not found.}
  - {name: the cord, aliases: [the string, the line, the rope]}
elements:
  what:
    asks: What sort of death was it?
    truth: Garland took his own life and made it look like murder.
    requires: [Garland took his own life.]
    decoys: [Garland was murdered., Garland was shot by accident., Garland was killed in a duel., Garland faked his death.]
  how:
    asks: How did the pistol leave the scene?
    truth: The pistol was tied by a long cord to the barge, which towed it away.
    requires: [The pistol was tied to the barge and drawn away when the barge left.]
    decoys: [The pistol was carried off by a friend who found the body., The pistol was sunk in the canal by a weight., The pistol was carried away by a dog., The pistol was fired from across the canal and taken home.]
  why:
    asks: Why was the scene arranged as it was? There were two purposes.
    truth: Garland wanted the life insurance paid to Ruth, and Crake blamed.
    requires: [It was done so that the life insurance would be paid., It was done to put the blame on Crake.]
    decoys: [It was done to rob Garland of his purse., It was done to secure a church burial., It was done to put the blame on Tench., It was done to silence a witness to smuggling.]
  where_when:
    asks: Where and roughly when was the shot fired?
    truth: The shot was fired on the wharf at about half past four on Friday morning, shortly before the barge left.
    requires: [The shot was fired on the wharf shortly before the barge left at five.]
    decoys: [The shot was fired on the wharf at midnight., The shot was fired in the counting house on Thursday evening., The shot was fired aboard the barge in the night., The shot was fired on the wharf just before seven.]
  who:
    asks: Who was responsible?
    truth: Garland himself fired the shot.
    requires: [Garland himself fired the shot.]
    decoys: [Crake fired the shot., Tench fired the shot., Ruth fired the shot., Dr Lisle fired the shot.]
facts:
  - Garland owed Crake two thousand pounds.
  - Crake had ruined Garland's business.
  - Crake had offered to cancel the debt if Ruth would marry him.
  - Ruth detests Crake.
  - Garland hated Crake.
  - Garland's life was insured for three thousand pounds in Ruth's favour.
  - The policy pays nothing on a suicide.
  - Garland took out the policy ten years ago.
  - Garland planned his death for a week.
  - Garland bought the pistol in another town on Monday.
  - Garland bought the cord on Wednesday.
  - Crake wrote the note a year ago.
  - Garland tore the date off the note.
  - Garland put the note in his own pocket.
  - Garland emptied his own purse.
  - Garland sat in the counting house until four in the morning.
  - Garland locked the wharf gates behind him.
  - Garland knew that the barge always left at five.
  - Garland tied the cord to the rudder post of the barge.
  - Garland tied the other end of the cord to the pistol.
  - Garland died at about half past four.
  - Garland died at once.
  - The body lay behind a coal heap, out of sight of the barge.
  - Tench was asleep in the cabin when the shot was fired.
  - Tench is too deaf to have heard the shot.
  - Tench cast off from the towpath side in the dark without crossing the wharf.
  - The barge dragged the pistol over the edge of the wharf at five.
  - The pistol still trails under water behind the barge.
  - Tench knows nothing of the pistol.
  - Crake was at home in bed all night.
  - Crake told the truth about the note.
  - Ruth knew nothing of the plan.
  - Dr Lisle knew nothing of the plan.
  - Garland had no accomplice.
  - Ruth found the body.
falsehoods: [Garland was mortally ill., Garland met somebody at midnight., The note was forged., The body was moved., Tench was bribed., Dr Lisle lied about the wound., Garland left a farewell letter., Garland was drunk., The barge carried contraband., Somebody climbed the gates., The pistol belongs to Crake., There was a struggle.]
misleading: [Crake wrote the note., Tench took the pistol away., Ruth gains by the death.]
unimportant: [the name of the barge, the price of coal, Garland's late wife, Garland's supper, the maker of the pistol, the colour of the barge horse]
clues:
  - {topics: [medicine, police, science], text: 'The body was still warm at seven, and the right cuff was scorched.', points_to: [what, where_when, who]}
  - {topics: [law, finance, documents], text: 'On his desk lay an insurance policy, much thumbed at the exclusions, and a torn corner of paper bearing last year''s date.', points_to: [why, what]}
  - {topics: [observation, tracking, country life], text: 'A thin scrape runs through the frost from his hand to the edge of the water.', points_to: [how]}
  - {topics: [sea, travel, shops], text: 'Garland bought twenty yards of cord on Wednesday. Tench complains that his rudder has been knocking since Friday.', points_to: [how, who]}
solution: |
  Crake had ruined Garland and was pressing to marry Ruth. Garland resolved that his death should bring her the
  insurance, which would not pay on a suicide, and should hang Crake as well. He pocketed an old note, emptied
  his purse, and tethered the pistol to the barge. He died at half past four, while deaf Tench slept, and at five
  the barge drew the pistol into the canal and away. Ruth would have given any sum to have her father instead.
rulings:
  facts:
    - The death was a suicide.
    - The death was deliberate.
    - The death was planned in advance.
    - The death was staged to resemble murder.
    - The death was caused by a bullet.
    - The death was an attempt at insurance fraud.
    - The robbery was faked.
    - The police have the wrong man.
    - The culprit is a man.
    - The culprit is dead.
    - The culprit acted alone.
    - The culprit had a key to the wharf.
    - The culprit is related to Ruth.
    - The culprit owed money.
    - The culprit knew Crake.
    - The culprit left the only footprints.
    - Garland shot himself.
    - Garland meant to die.
    - Garland framed Crake.
    - Garland wanted Crake hanged.
    - Garland wanted to provide for Ruth.
    - Garland loved Ruth.
    - Garland was facing ruin.
    - Garland was insured.
    - Garland had read the exclusions in the policy.
    - Garland owned the pistol.
    - Garland planted false evidence.
    - Garland kept an old letter.
    - Garland opposed the marriage.
    - Garland was alive at midnight.
    - Garland was alive at three.
    - Garland died where he was found.
    - Garland died before the barge left.
    - Garland died in the dark.
    - Garland walked to the wharf freely.
    - Garland relied on Tench's deafness.
    - Garland chose the hour to suit the barge.
    - Garland kept the plan secret.
    - Garland wanted revenge.
    - Garland fastened the pistol to a boat.
    - Garland was dead when the pistol left.
    - Crake is innocent of the death.
    - Crake was framed.
    - Crake lent Garland money.
    - Crake wanted to marry Ruth.
    - Crake was pressing Garland.
    - Crake stayed away from the wharf.
    - Crake is a hard creditor.
    - Crake lacks an alibi.
    - Tench is innocent.
    - Tench is really deaf.
    - Tench told the truth.
    - Tench was aboard the barge at the time of the shot.
    - Tench was used unawares.
    - Tench left on time.
    - Tench woke after the shot.
    - Tench noticed the rudder knocking.
    - Ruth is innocent.
    - Ruth told the truth.
    - Ruth believes that Garland was murdered.
    - Dr Lisle is innocent.
    - Dr Lisle told the truth.
    - Dr Lisle believes that Garland was murdered.
    - Ruth is the beneficiary.
    - Ruth would lose the insurance if the truth were known.
    - The pistol was towed away.
    - The pistol is in the water.
    - The pistol is far from the wharf.
    - The pistol was on a tether.
    - The pistol was fired at close range.
    - The pistol slid across the frost.
    - The pistol lay by the body until five.
    - The pistol was bought that week.
    - The pistol is attached to the barge.
    - The pistol was removed after the death.
    - The pistol was bought before the cord.
    - The note is genuine.
    - The note is old.
    - The note was planted.
    - The note had its date removed.
    - The note refers to a different night.
    - The scrape in the frost was made by the pistol.
    - The scorched cuff came from the shot.
    - The barge left before the body was found.
    - The midnight meeting is a false trail.
    - The gates were locked by the dead man.
    - Money was part of the motive.
    - The barge is important.
    - The cord is important.
    - The insurance is important.
    - The date of the note is important.
    - The scrape in the frost is important.
    - The time of death is important.
    - Tench's deafness is important.
    - The debt is important.
    - The rudder is important.
    - The canal is important.
    - The lack of footprints is important.
    - Garland was alone on the wharf.
    - Garland entered the wharf after four.
    - Garland waited up most of the night.
    - Garland prepared the scene before firing.
    - Garland expected the police to find the note.
    - Garland died less than three hours before he was found.
    - Garland had two aims.
    - Garland held the pistol himself.
    - Garland knew the barge's timetable.
    - Garland was insured long before the ruin.
    - The pistol left by water.
    - The pistol moved without anybody touching it.
    - The pistol was missed by the drags because it had gone.
    - The pistol left about half an hour after the shot.
    - The pistol was fastened near the rudder.
    - Crake was asleep or abed at the time of the shot.
    - Crake is in danger of hanging.
    - Crake wrote the note long before the death.
    - Crake is under arrest.
    - The coal heap hid the body from Tench.
    - The barge was moored when the shot was fired.
    - The cord was long.
    - The empty purse was a false clue.
    - Ruth arrived after the barge had gone.
    - The insurers would be cheated.
    - The torn corner belongs to the note.
  falsehoods:
    - Crake shot Garland.
    - Crake knowingly helped Garland.
    - Crake lied to the police.
    - Crake saw the shooting.
    - Crake planted the note.
    - Crake emptied the purse.
    - Crake tied the cord.
    - Crake knew of the plan.
    - Crake hid the pistol on purpose.
    - Crake bought the pistol.
    - Crake heard the shot.
    - Tench shot Garland.
    - Tench knowingly helped Garland.
    - Tench lied to the police.
    - Tench saw the shooting.
    - Tench planted the note.
    - Tench emptied the purse.
    - Tench tied the cord.
    - Tench knew of the plan.
    - Tench hid the pistol on purpose.
    - Tench bought the pistol.
    - Tench heard the shot.
    - Ruth shot Garland.
    - Ruth knowingly helped Garland.
    - Ruth lied to the police.
    - Ruth saw the shooting.
    - Ruth planted the note.
    - Ruth emptied the purse.
    - Ruth tied the cord.
    - Ruth knew of the plan.
    - Ruth hid the pistol on purpose.
    - Ruth bought the pistol.
    - Ruth heard the shot.
    - Dr Lisle shot Garland.
    - Dr Lisle knowingly helped Garland.
    - Dr Lisle lied to the police.
    - Dr Lisle saw the shooting.
    - Dr Lisle planted the note.
    - Dr Lisle emptied the purse.
    - Dr Lisle tied the cord.
    - Dr Lisle knew of the plan.
    - Dr Lisle hid the pistol on purpose.
    - Dr Lisle bought the pistol.
    - Dr Lisle heard the shot.
    - Garland was poisoned.
    - Garland was stabbed.
    - Garland drowned.
    - Garland is still alive.
    - Garland was shot from a distance.
    - Garland was shot from the barge.
    - Garland was shot in the office.
    - Garland was shot in the back.
    - Garland hired a killer.
    - Garland was forced to fire.
    - Garland was cleaning the pistol.
    - Garland meant only to wound himself.
    - Garland threw the pistol away.
    - Garland meant to kill Crake on the wharf.
    - Garland was a smuggler.
    - Garland had a mistress.
    - Garland was insane.
    - Garland was rich.
    - Garland paid off the debt.
    - Garland wanted Tench blamed.
    - Garland insured his life that week.
    - Garland wanted Ruth to marry Crake.
    - Garland was being blackmailed.
    - Garland died at midnight.
    - Garland died after the barge left.
    - Garland died on Thursday.
    - Garland forged Crake's writing.
    - Garland told Ruth goodbye.
    - The pistol is under the coal.
    - The pistol is in the barge's cabin.
    - The pistol lies on the canal bed by the wharf.
    - The pistol was tied to a balloon.
    - The pistol was tied to a stone.
    - The pistol was tied to the horse.
    - The pistol was taken by a passer-by.
    - The pistol was taken by a policeman.
    - The pistol was fired by the pull of the barge.
    - The pistol was fired by clockwork.
    - The pistol was on elastic.
    - The pistol went off by accident.
    - The pistol has been found.
    - The pistol is in Crake's house.
    - The killer is a woman.
    - The killer is a stranger.
    - The killer swam away.
    - The killer escaped on the barge.
    - The killer walked in Garland's footprints.
    - The killer was a robber.
    - The killer is still alive.
    - The killer shot through the gates.
    - Crake came to the wharf that night.
    - Crake sent the note that week.
    - Crake benefits from the policy.
    - Crake is Ruth's father.
    - Crake owed Garland money.
    - Crake framed Garland.
    - Crake is loved by Ruth.
    - Tench is shamming deafness.
    - Tench saw the body.
    - Tench left early.
    - Tench had a grudge.
    - Ruth loves Dr Lisle.
    - Ruth wanted Garland dead.
    - The motive was jealousy.
    - The motive was an incurable illness.
    - The motive was guilt for an old crime.
    - The motive was grief.
    - The motive was politics.
    - The body is somebody else's.
    - Two shots were fired.
    - The policy pays on suicide.
    - The frost fell after the body was found.
    - There was a second boat.
    - The cord was tied after the shot.
    - Money was stolen from Garland.
    - The canal was frozen solid.
    - Garland had company on the wharf.
    - Garland entered the wharf before midnight.
    - Garland slept at home that night.
    - Garland walked about after the shot.
    - Garland meant the note to stay hidden.
    - Garland lay dead for seven hours.
    - Garland acted on a sudden impulse.
    - Garland boarded the barge to die.
    - Garland quarrelled with Tench.
    - Garland was carried to the wharf.
    - The pistol left by road.
    - The pistol left before the shot.
    - The pistol was cut loose by Tench.
    - The pistol was still on the wharf at seven.
    - The pistol was fastened to the gates.
    - Crake tore the date off the note.
    - Crake has confessed.
    - Crake hired somebody to shoot Garland.
    - Crake had forgiven the debt.
    - The barge was moving when the shot was fired.
    - The cord was tied round Garland's neck.
    - Ruth arrived before the barge left.
    - The insurers were in the plot.
    - The torn corner belongs to a will.
    - Tench crossed the wharf at five.
    - Dr Lisle advised the plan.
    - The scrape was made by a boot.
  unimportant:
    - Garland smoked a pipe.
    - Garland was born in the town.
    - Garland went to chapel.
    - Garland wore a beard.
    - Crake smoked a pipe.
    - Crake was born in the town.
    - Crake went to chapel.
    - Crake wore a beard.
    - Tench smoked a pipe.
    - Tench was born in the town.
    - Tench went to chapel.
    - Tench wore a beard.
    - Dr Lisle smoked a pipe.
    - Dr Lisle was born in the town.
    - Dr Lisle went to chapel.
    - Dr Lisle wore a beard.
    - The barge is called the Mary.
    - The barge horse is grey.
    - Coal was dear that winter.
    - Garland ate supper.
    - Ruth plays the piano.
    - Ruth has dark hair.
    - The pistol is Belgian.
    - The purse is leather.
    - The gates are painted black.
    - Mrs Garland died young.
    - The doctor keeps a gig.
    - The cord is hemp.
