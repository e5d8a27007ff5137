format: 1
title: The Tidy Burglar
difficulty: 3
suggested_purse: 25
statement: |
  On the sixth of November, the morning of his fiftieth birthday, Mr Arthur Lennard was found dead on the
  hearthrug of his study at Highgate, with one deep cut in the side of his neck. There was no weapon. The
  garden window stood open, the desk was ransacked, and his watch and cash-box were gone. A constable had
  seen a shadow moving on the blind at two in the morning, and the police conclude that a burglar murdered
  him at that hour. Yet it was a singular burglar. He left the blood where it lay, but he swept the carpet,
  washed the wall beside the chimney, and sponged the dead man's face and hair. Tell me how Mr Lennard died,
  and when; and whose hand was at work in that room, and why.
false_premises:
  - Mr Lennard was murdered.
  - A burglar entered the study.
  - Mr Lennard died at two in the morning.
cast:
  - name: Mr Arthur Lennard
    aliases: [Mr Lennard, Lennard, Arthur, the father, the victim, the dead man, the deceased]
    pronoun: he
    intro: A tea merchant and a widower, who liked to sit up late and undisturbed.
  - name: Kitty Lennard
    aliases: [Kitty, the daughter, the child, the little girl]
    pronoun: she
    intro: His only child, aged nine.
  - name: Miss Agnes Rowe
    aliases: [Miss Rowe, Agnes, the governess]
    secret_aliases: [the tamperer, the culprit]
    pronoun: she
    intro: Kitty's governess these five years.
  - name: Mr Lucas Lennard
    aliases: [Lucas, the brother, the uncle, the partner]
    pronoun: he
    intro: His younger brother and partner, who dined at the house and quarrelled with him.
  - name: Mrs Dabney
    aliases: [Dabney, the cook]
    pronoun: she
    intro: The cook, who found the body at seven.
  - name: Joseph Crick
    aliases: [Crick, the gardener, the ex-convict]
    pronoun: he
    intro: The gardener, who once served a term for housebreaking.
places:
  - name: the study
    aliases: [the library, the room]
    intro: A ground-floor room with a desk, a fireplace and a cupboard beside the chimney.
  - name: the garden
    aliases: [the grounds, the lawn]
    intro: Beneath the study window. It has a shrubbery and an old well.
  - name: the schoolroom
    aliases: [the nursery]
    intro: At the top of the house, between Kitty's bedroom and Miss Rowe's.
things:
  - name: the cupboard
    aliases: [the chimney cupboard, the study cupboard]
    intro: Built against the chimney breast, and used for old ledgers.
  - name: the watch and cash-box
    aliases: [the watch, the cash-box, the valuables, the stolen goods]
    intro: Missing from the study.
  - name: the bottle of ginger beer
    aliases: [the bottle, the ginger beer, the birthday present, the present, the gift]
  - name: the second bottle
    aliases: [the replacement bottle, the substitute bottle]
elements:
  what:
    asks: What sort of death was it?
    truth: Mr Lennard died by accident, and the scene was afterwards disguised as a burglary.
    requires:
      - Mr Lennard died by accident.
    decoys:
      - Mr Lennard was murdered.
      - Mr Lennard took his own life.
      - Mr Lennard died of natural causes.
  how:
    asks: How did he come by his wound?
    truth: A bottle of home-made ginger beer, warmed by the chimney, burst in Mr Lennard's hand, and a piece of the glass cut his neck.
    requires:
      - A bottle burst and its glass cut Mr Lennard's neck.
    decoys:
      - Mr Lennard was stabbed with a knife.
      - Mr Lennard was cut with a razor.
      - Mr Lennard was struck by a stray firework.
      - Mr Lennard fell on the fender.
      - Mr Lennard was cut by an exploding lamp.
      - Mr Lennard was shot.
  why:
    asks: Why was the room left as it was?
    truth: The scene was disguised so that Kitty should never learn that her birthday present had killed her father.
    requires:
      - The scene was disguised to keep Kitty from knowing that she had caused her father's death.
    decoys:
      - The scene was disguised to obtain insurance money.
      - The scene was disguised to throw the blame on Crick.
      - The scene was disguised to hide a love affair.
      - The scene was disguised to avoid the disgrace of a suicide.
      - The scene was disguised to cover the theft of the cash-box.
  where_when:
    asks: Where, and at about what hour, did he die?
    truth: Mr Lennard died in the study, by the chimney cupboard, at about ten on the evening of the fifth, during the fireworks.
    requires:
      - Mr Lennard died in the study.
      - Mr Lennard died in the evening.
    decoys:
      - Mr Lennard died in the study at two in the morning.
      - Mr Lennard died in the garden during the fireworks.
      - Mr Lennard died in the dining room during dinner.
      - Mr Lennard died in his bedroom at midnight.
      - Mr Lennard died in the study at dawn.
  who:
    asks: Whose hand was at work in the room?
    truth: Miss Rowe, the governess, tampered with the scene.
    requires:
      - Miss Rowe tampered with the scene.
    decoys:
      - Lucas Lennard tampered with the scene.
      - Mrs Dabney tampered with the scene.
      - Joseph Crick tampered with the scene.
      - Kitty tampered with the scene.
      - A burglar tampered with the scene.
facts:
  - Nobody intended any harm to Mr Lennard.
  - Mr Lennard bled to death.
  - The wound was made by a piece of glass.
  - Mr Lennard was alone when he died.
  - Mr Lennard died within two minutes of being cut.
  - Mr Lennard died where he was found.
  - Kitty brewed a bottle of ginger beer as a birthday surprise for Mr Lennard.
  - Miss Rowe helped Kitty with the recipe in the schoolroom.
  - Kitty secretly doubled the sugar and yeast to make the present better.
  - Kitty hid the bottle in the study cupboard a week before the birthday.
  - Only Kitty and Miss Rowe knew about the present.
  - Neither Kitty nor Miss Rowe knew that the bottle was dangerous.
  - The ginger beer went on fermenting in the corked bottle.
  - The first study fire of the autumn was lit on the fifth of November.
  - The heat of the chimney raised the pressure in the bottle.
  - Lucas Lennard left the house at nine in the evening.
  - Mr Lennard went to the cupboard for an old ledger at about ten in the evening.
  - Mr Lennard lifted the bottle close to his face to read the label.
  - The bottle exploded in Mr Lennard's hand.
  - The household took the bang for a Guy Fawkes firework.
  - Kitty was in bed when Mr Lennard died.
  - Miss Rowe was in the schoolroom when Mr Lennard died.
  - Miss Rowe came down at one in the morning to set the present on the desk, as she had promised Kitty.
  - Miss Rowe found Mr Lennard already dead.
  - Miss Rowe understood at once what had happened.
  - Miss Rowe removed every piece of the broken glass.
  - Miss Rowe washed the ginger beer from the wall, the cupboard and Mr Lennard's face and hair.
  - Miss Rowe opened the window from inside.
  - Miss Rowe ransacked the desk to suggest a burglary.
  - Miss Rowe dropped the glass, the watch and the cash-box down the garden well.
  - The shadow on the blind at two was Miss Rowe's.
  - Miss Rowe put a second bottle, filled with water, in the cupboard.
  - Miss Rowe tied Kitty's label to the second bottle.
  - Kitty believes that her present is still unbroken.
  - Kitty does not know how Mr Lennard died.
  - Miss Rowe loves Kitty like a daughter.
  - Miss Rowe acted to protect somebody else.
  - Miss Rowe gained nothing by the death.
  - Miss Rowe acted alone.
  - Miss Rowe lied to the police.
  - Miss Rowe is a woman.
  - Miss Rowe lives in the house.
  - Miss Rowe was employed by Mr Lennard.
  - Only Miss Rowe knows the truth.
  - Lucas Lennard is innocent.
  - Mrs Dabney is innocent.
  - Joseph Crick is innocent.
  - The constable told the truth about the shadow.
falsehoods:
  - Somebody attacked Mr Lennard.
  - There was a struggle.
  - Somebody broke into the house.
  - Mr Lennard was poisoned.
  - Mr Lennard was drunk.
  - Mr Lennard wanted to die.
  - Mr Lennard knew about the present beforehand.
  - The body was moved from another room.
  - The bottle contained gunpowder.
  - Somebody rigged the bottle to explode.
  - Kitty meant to hurt Mr Lennard.
  - Miss Rowe killed Mr Lennard.
  - Miss Rowe was Mr Lennard's mistress.
  - Miss Rowe is Kitty's real mother.
  - Miss Rowe kept the valuables.
  - Miss Rowe acted to save herself from blame.
misleading:
  - Lucas Lennard quarrelled with Mr Lennard about money that evening.
  - Joseph Crick has a criminal record.
  - The watch and cash-box were taken from the study.
unimportant:
  - the weather
  - the price of tea
  - what was served at dinner
  - the death of Kitty's mother
  - the amount of money in the cash-box
  - the make of the watch
  - the constable's name
clues:
  - topics: [police, footprints, gardening]
    text: The soft flower bed beneath the open window bears no footmark at all.
    points_to: [what]
  - topics: [medicine, anatomy, physician]
    text: The surgeon found small fresh cuts in the right palm, and thinks the man had been dead for hours by two o'clock.
    points_to: [how, where_when]
  - topics: [military, firearms, gossip]
    text: Of all the bangs that Bonfire Night, one at about ten seemed to the cook to come from indoors.
    points_to: [how, where_when]
  - topics: [animals, nature, observation]
    text: The household's terrier keeps licking the skirting board beside the study chimney.
    points_to: [how, where_when]
  - topics: [servants, housekeeping, architecture]
    text: The study had its first fire of the autumn that day, and by evening the back of the cupboard was too hot to touch.
    points_to: [how]
  - topics: [cookery, chemistry, shopping]
    text: Some ten days ago the cook missed a lemon, a root of ginger and a surprising quantity of sugar and yeast.
    points_to: [how]
  - topics: [children, teaching, psychology]
    text: Kitty weeps because Papa never found his surprise. Her governess, whose fingers are bandaged, tells her again and again that he never touched it.
    points_to: [why, who]
  - topics: [handwriting, wine, documents]
    text: In the cupboard stands a clean bottle of plain water. Its label, "For Papa", has been soaked, sponged and dried.
    points_to: [what, how, why]
solution: |
  There was no burglar and no murder. For her father's birthday Kitty had brewed a bottle of ginger beer,
  and, wishing it to be especially good, had doubled the sugar and the yeast. She hid it in the study
  cupboard, against the chimney, where it worked quietly for a week. On the fifth of November the first fire
  of the autumn was lit.

  At about ten that evening Mr Lennard went to the cupboard for a ledger, found a bottle, and held it up to
  read the label. It burst in his hand, and a piece of glass opened the artery in his neck. One more bang on
  Bonfire Night brought nobody running.

  At one o'clock Miss Rowe crept down to set the present on his desk, as she had promised. She saw the dead
  man, the glass, and the label saying "For Papa", and she saw what a child of nine would have to carry for
  the rest of her life. So she swept up every splinter, washed away the sticky traces, opened the window,
  rifled the desk, and dropped glass, watch and cash-box down the well. Hers was the shadow on the blind.
  Last of all she tied the label to another bottle and stood it in the cupboard, so that Kitty should find
  her present whole. The police may hunt their burglar for ever.
probes:
  - {question: "Was he murdered?", answer: "no"}
  - {question: "Did something explode?", answer: "yes"}
  - {question: "Did the gardener stab him?", answer: "no_conditioned"}
  - {question: "Does Crick have a criminal record?", answer: "yes_conditioned"}
  - {question: "Did the governess clean the room?", answer: "yes"}
  - {question: "Was the watch a Swiss one?", answer: "no_importance"}
rulings:
  facts:
    - Mr Lennard died on Bonfire Night.
    - Mr Lennard died in the study at about ten in the evening.
    - Mr Lennard died hours before the shadow was seen on the blind.
    - The bottle held ginger beer.
    - The ginger beer fermented in the warm cupboard.
    - The bottle was Kitty's birthday present to Mr Lennard.
    # the death
    - Mr Lennard's death was an accident.
    - Mr Lennard is really dead.
    - The dead man really is Mr Arthur Lennard.
    - Mr Lennard died of the cut in his neck.
    - Mr Lennard died from loss of blood.
    - An artery in Mr Lennard's neck was cut.
    - Mr Lennard was alive when his neck was cut.
    - Mr Lennard died quickly.
    - Mr Lennard was taken by surprise.
    - Mr Lennard was awake when he was cut.
    - Mr Lennard had cuts on his hand.
    - The blood in the study was Mr Lennard's.
    - Mr Lennard was killed by a household object.
    - Mr Lennard was killed by something sharp.
    - Mr Lennard was killed by flying glass.
    - Mr Lennard was killed by a bottle.
    - Mr Lennard was killed by his birthday present.
    - Mr Lennard was holding the object that killed him.
    - The object that killed Mr Lennard was already in the study.
    - The object that killed Mr Lennard was removed from the study.
    # the mechanism
    - Something exploded in the study.
    - Something made of glass broke in the study.
    - An explosion caused Mr Lennard's death.
    - The explosion was accidental.
    - The explosion made a loud noise.
    - Somebody in the house heard the explosion.
    - Mrs Dabney heard a bang at about ten in the evening.
    - The noise of the fireworks kept the household from noticing the accident.
    - The bottle burst from the pressure inside it.
    - Gas built up inside the bottle.
    - Fermentation made the bottle burst.
    - Heat helped to cause the accident.
    - The fire in the study warmed the bottle.
    - A fire was burning in the study on the evening of the fifth.
    - The cupboard grew hot on the evening of the fifth.
    - The bottle contained a drink.
    - The drink in the bottle was fizzy.
    - The bottle that burst contained ginger beer.
    - The ginger beer was home-made.
    - The ginger beer had too much yeast in it.
    - The ginger beer had too much sugar in it.
    - The bottle was corked.
    - The bottle had a label addressed to Mr Lennard.
    - Something was hidden in the cupboard.
    - The bottle had been in the cupboard for several days.
    - Mr Lennard opened the cupboard.
    - Mr Lennard was looking for a ledger.
    - Mr Lennard found his birthday present early.
    - Mr Lennard came upon the bottle by chance.
    - Mr Lennard picked up the bottle.
    - Liquid splashed on the wall beside the chimney.
    - Ginger beer sprayed over Mr Lennard's face and hair.
    - There was broken glass on the carpet.
    # time and place
    - Mr Lennard died indoors.
    - Mr Lennard died near the fireplace.
    - Mr Lennard died beside the cupboard.
    - Mr Lennard died on the fifth of November.
    - Mr Lennard died on Guy Fawkes Night.
    - Mr Lennard died on the day before his birthday.
    - Mr Lennard died at about ten in the evening.
    - Mr Lennard died before midnight.
    - Mr Lennard died before two in the morning.
    - Mr Lennard died after dinner.
    - Mr Lennard died after Lucas Lennard had left the house.
    - Mr Lennard was already dead when the constable saw the shadow.
    - Mr Lennard lay dead for hours before the study was cleaned.
    - The study was cleaned after midnight.
    - The desk was ransacked after Mr Lennard died.
    - Somebody was in the study at two in the morning.
    - Somebody found the body before Mrs Dabney did.
    # the cover-up
    - The burglary was staged.
    - Somebody tampered with the scene after the death.
    - The police are wrong about the time of death.
    - The police are wrong about the burglar.
    - The study was cleaned to hide the cause of death.
    - The carpet was swept to remove broken glass.
    - The wall was washed to remove traces of a drink.
    - Mr Lennard's face was sponged to remove ginger beer.
    - The window was opened to suggest a burglar.
    - The watch and cash-box were removed to suggest a robbery.
    - The watch and cash-box are in the well.
    - The broken glass is in the well.
    - Evidence was hidden in the garden.
    - The broken bottle was replaced with another.
    - The bottle now in the cupboard contains water.
    - The second bottle was meant to make Kitty think her present was unbroken.
    - The accident was made to look like a murder.
    - The scene was disguised to protect a child.
    - The scene was disguised out of love.
    - The scene was disguised to spare Kitty a lifetime of guilt.
    # the tamperer
    - The person who tampered with the scene is a woman.
    - The person who tampered with the scene is an adult.
    - The person who tampered with the scene lives in the house.
    - The person who tampered with the scene worked for Mr Lennard.
    - The person who tampered with the scene knew Mr Lennard.
    - The person who tampered with the scene meant well.
    - The person who tampered with the scene was shielding somebody.
    - Only one person tampered with the scene.
    - The person who cleaned the study also ransacked the desk.
    - The shadow on the blind belonged to a real person.
    - The shadow on the blind was a woman's.
    # Miss Rowe
    - Miss Rowe is involved in the affair.
    - Miss Rowe staged the burglary.
    - Miss Rowe cleaned the study.
    - Miss Rowe swept the carpet.
    - Miss Rowe sponged Mr Lennard's face.
    - Miss Rowe touched the body.
    - Miss Rowe removed the watch and cash-box from the study.
    - Miss Rowe hid evidence.
    - Miss Rowe entered the study that night.
    - Miss Rowe was in the study at two in the morning.
    - Miss Rowe went into the garden that night.
    - Miss Rowe was the first to find the body.
    - Miss Rowe came down to the study because of the present.
    - Miss Rowe knows how Mr Lennard died.
    - Miss Rowe knew about the ginger beer.
    - Miss Rowe knew where the present was hidden.
    - Miss Rowe is hiding something.
    - Miss Rowe was protecting Kitty.
    - Miss Rowe is fond of Kitty.
    - Miss Rowe has deceived Kitty about the present.
    - Miss Rowe hurt her fingers.
    - Miss Rowe wanted the police to believe in a burglar.
    - Miss Rowe was in the house when Mr Lennard died.
    # Kitty
    - Kitty is connected with Mr Lennard's death.
    - Kitty unwittingly caused Mr Lennard's death.
    - Kitty had a birthday present for Mr Lennard.
    - Kitty made the present herself.
    - Kitty's present was something to drink.
    - Kitty's present was meant as a surprise.
    - Kitty changed the recipe.
    - Kitty put the bottle in the cupboard.
    - Kitty had help in making the present.
    - Kitty loved Mr Lennard.
    - Kitty is Mr Lennard's daughter.
    - Kitty was in the house when Mr Lennard died.
    - Kitty thinks Mr Lennard never found his present.
    - The ingredients of the ginger beer came from Mrs Dabney's kitchen.
    # the others
    - Lucas Lennard is Mr Lennard's brother.
    - Lucas Lennard dined at the house on the fifth.
    - Mr Lennard was alive when Lucas Lennard left.
    - Lucas Lennard's quarrel with Mr Lennard is a red herring.
    - Joseph Crick's past is a red herring.
    - Mrs Dabney told the truth.
    - Mr Lennard was already dead when Mrs Dabney came in at seven.
    - The constable really saw a shadow on the blind.
    - The constable is innocent.
    # what matters
    - Mr Lennard's birthday is important.
    - The date is important.
    - Bonfire Night is important.
    - The fireworks are important.
    - The chimney is important.
    - The fire in the study is important.
    - The cupboard is important.
    - The swept carpet is important.
    - The washed wall is important.
    - The sponging of Mr Lennard's face and hair is important.
    - The shadow on the blind is important.
    - The time of death is important.
    - The garden well is important.
    - Kitty is important to the case.
    - A birthday present is involved.
    - A drink is involved.
    # On the scent
    - The bottle that burst was made of glass.
    - The burglary was a sham.
    - Something to drink played a part in the death.
    - The scene was disguised for Kitty's sake.
    - The scene was disguised to keep Kitty from learning that she had caused the death.
    - The little girl's home-made present blew up and killed her father.
    - The daughter killed her father by accident with a bottle of ginger beer.
    - The daughter hid the bottle in the cupboard to surprise her father on his birthday.
    - The daughter put in extra sugar and yeast because she wanted the drink to be especially good.
    - The daughter believes that her father's death had nothing to do with her present.
    - The extra yeast and the heat of the chimney together made the bottle burst.
    - The bottle became dangerous when the first fire of the autumn heated the cupboard.
    - The bottle went off as Mr Lennard held it up to read the label.
    - A splinter from the bursting bottle cut Mr Lennard's throat.
    - The cuts in Mr Lennard's palm were made by the bottle bursting in his hand.
    - The bang that the cook heard indoors was the bottle bursting.
    - The body lay undiscovered for hours because the bang was taken for a firework.
    - The weapon seemed to be missing because the glass had been swept up.
    - The terrier licks the skirting board because sweet ginger beer splashed there.
    - The missing lemon, ginger, sugar and yeast went into Kitty's present.
    - The flower bed is unmarked because the burglar was an invention.
    - The label had to be sponged and dried because it came from the burst bottle.
    - The blood was left because it fitted the story of a murder.
    - The wall and Mr Lennard's hair were washed because the ginger beer would have given the truth away.
    - The governess faked a burglary so that the child would never blame herself.
    - The governess made an accident look like a murder to protect the little girl.
    - The governess found the body when she came down to put the present on the desk.
    - The governess knew from the label and the glass that Kitty's present had killed Mr Lennard.
    - The governess cut her fingers on the broken glass.
    - The governess threw the watch and cash-box down the well to make it look like a robbery.
    - The governess got rid of the broken bottle in the well.
    - The governess swapped in a bottle of water so that Kitty would find her present whole.
    - The governess moved the label from the broken bottle to a new one.
    - The governess tells Kitty that Papa never touched the present in order to spare her.
    - The governess was cleaning up when the constable saw her shadow.
    - The governess was the tidy burglar.
    - The governess helped to make the ginger beer, believing it harmless.
    - The police got the time of death wrong because of the governess's shadow.
    - The death and the false burglary happened hours apart.
    - The person who cleaned up arrived after Mr Lennard was already dead.
    - A bottle of home-made drink exploded.
  falsehoods:
    - Kitty left the bottle on the hearth.
    - The bottle held champagne.
    - The bottle held gunpowder.
    - Mr Lennard died on the morning of his birthday.
    # the death
    - Mr Lennard committed suicide.
    - Mr Lennard cut his own throat on purpose.
    - Mr Lennard was killed deliberately.
    - Mr Lennard's death was planned.
    - Mr Lennard faked his death.
    - The body belongs to somebody other than Mr Lennard.
    - Mr Lennard died of a heart attack.
    - Mr Lennard died of an illness.
    - Mr Lennard was strangled.
    - Mr Lennard was suffocated.
    - Mr Lennard was overcome by fumes from the fire.
    - Mr Lennard was burned to death.
    - Mr Lennard was hit on the head.
    - Mr Lennard was drugged.
    - Mr Lennard died from a fall.
    - Mr Lennard was pushed.
    - Mr Lennard was killed in a fight.
    - Mr Lennard was killed in self-defence.
    - Mr Lennard was killed by an animal.
    - Mr Lennard was killed by a booby trap.
    - Mr Lennard was killed by a prank gone wrong.
    - Mr Lennard was killed for his money.
    - Mr Lennard was killed for revenge.
    - Mr Lennard was killed out of jealousy.
    - Mr Lennard surprised a thief.
    - Mr Lennard was asleep when he was cut.
    - Mr Lennard's neck was cut after he was dead.
    - Mr Lennard lingered for hours after being cut.
    - Somebody else was in the study when Mr Lennard died.
    - Somebody saw Mr Lennard die.
    - Somebody cut Mr Lennard's throat.
    - Mr Lennard cut himself while shaving.
    - The wound was made by a knife.
    - The wound was made by a letter opener.
    - The wound was made by a sword.
    - The wound was made by a garden tool.
    - The wound was made by the poker.
    - The wound was made by a bullet.
    - The wound was made by a piece of metal.
    - The wound was made by a piece of ice.
    - The wound was made by glass from the window.
    - The wound was made by a broken mirror.
    - The wound was made by a drinking glass.
    - The object that killed Mr Lennard is still in the study.
    - The object that killed Mr Lennard was burned in the fire.
    # the mechanism
    - Something flew in through the window and struck Mr Lennard.
    - Something came down the chimney and struck Mr Lennard.
    - A firework exploded in the study.
    - A bomb exploded in the study.
    - A gas leak caused the explosion.
    - Something in the grate exploded.
    - A gun went off in the study.
    - Somebody threw the bottle at Mr Lennard.
    - Somebody stabbed Mr Lennard with a broken bottle.
    - Mr Lennard fell on the bottle.
    - The bottle broke because Mr Lennard dropped it.
    - The bottle burst while the cupboard was shut.
    - The bottle burst because it froze.
    - A firework shattered the bottle.
    - Mr Lennard was struck by the cork.
    - Mr Lennard drank the ginger beer.
    - The bottle contained champagne.
    - The bottle contained wine.
    - The bottle contained whisky.
    - The bottle contained poison.
    - The bottle contained hair dye.
    - The ginger beer was bought from a shop.
    - The ginger beer was made exactly to the recipe.
    - The bottle was hidden in the desk.
    - The bottle was hidden up the chimney.
    - The bottle was put in the cupboard on the day of the death.
    - The bottle was put by the chimney to make it burst.
    - The study fire was lit to make the bottle burst.
    - Mr Lennard brewed the ginger beer himself.
    - Mr Lennard went to the cupboard to look for his present.
    - Mr Lennard knew that the bottle was dangerous.
    # time and place
    - Mr Lennard died after midnight.
    - Mr Lennard died on his birthday.
    - Mr Lennard died at one in the morning.
    - Mr Lennard died shortly before seven in the morning.
    - Mr Lennard died in the afternoon.
    - Mr Lennard died before nine in the evening.
    - Mr Lennard died outdoors.
    - Mr Lennard died in the schoolroom.
    - Mr Lennard died sitting at his desk.
    - Mr Lennard was alive when the constable saw the shadow.
    - The study was cleaned immediately after the death.
    - The desk was ransacked before Mr Lennard died.
    # the cover-up
    - There was a real burglary.
    - The police are right about how Mr Lennard died.
    - A stranger was in the study that night.
    - Somebody climbed in through the window.
    - The window was forced from outside.
    - There were footprints in the flower bed under the window.
    - Somebody entered the study by the chimney.
    - Somebody was hiding in the cupboard.
    - The study has a secret passage.
    - Somebody searched the desk for a will.
    - The watch and cash-box were taken for their value.
    - The watch and cash-box were sold.
    - The watch and cash-box are still in the house.
    - The watch and cash-box are hidden in the shrubbery.
    - The wall was washed to remove blood.
    - The wall was washed to remove writing.
    - The carpet was swept to remove footprints.
    - Mr Lennard's face was sponged to remove soot.
    - Mr Lennard's face was sponged to remove a disguise.
    - The study was cleaned to remove fingerprints.
    - The study was cleaned out of a habit of tidiness.
    - The scene was disguised to conceal a murder.
    - The scene was disguised to protect Mr Lennard's reputation.
    - The scene was disguised for money.
    - The scene was disguised to frame Lucas Lennard.
    - The scene was disguised to protect Mrs Dabney.
    - The cover-up was planned before the death.
    - The bottle now in the cupboard is the one Kitty hid.
    - Mr Lennard staged the burglary himself.
    # the tamperer
    - The person who tampered with the scene is a man.
    - The person who tampered with the scene is a child.
    - The person who tampered with the scene is a relative of Mr Lennard.
    - The person who tampered with the scene came from outside the house.
    - The person who tampered with the scene killed Mr Lennard.
    - The person who tampered with the scene profited by the death.
    - More than one person tampered with the scene.
    - The shadow on the blind was Mr Lennard's.
    - The shadow on the blind was a burglar's.
    - The shadow on the blind was Kitty's.
    - The shadow on the blind was a trick of the light.
    # Miss Rowe
    - Miss Rowe wanted Mr Lennard dead.
    - Miss Rowe was in the study when Mr Lennard died.
    - Miss Rowe came downstairs because she heard the bang.
    - Miss Rowe found Mr Lennard still alive.
    - Miss Rowe knew that the bottle might explode.
    - Miss Rowe doubled the sugar and yeast.
    - Miss Rowe hid the ginger beer in the cupboard.
    - The ginger beer was Miss Rowe's present to Mr Lennard.
    - Miss Rowe had an accomplice.
    - Miss Rowe is related to Mr Lennard.
    - Miss Rowe was protecting a lover.
    - Miss Rowe inherits Mr Lennard's money.
    - Miss Rowe told the police the truth.
    - Miss Rowe told Kitty what really happened.
    - Miss Rowe meant Joseph Crick to take the blame.
    # Kitty
    - Kitty murdered Mr Lennard.
    - Kitty hated Mr Lennard.
    - Kitty was in the study when Mr Lennard died.
    - Kitty found the body.
    - Kitty helped to clean the study.
    - Kitty knows that her present killed Mr Lennard.
    - Kitty knows that Miss Rowe staged the burglary.
    - Kitty knew that the bottle might explode.
    - Kitty handed the present to Mr Lennard.
    - Kitty lied to the police.
    - Kitty's present was a firework.
    # Lucas Lennard
    - Lucas Lennard killed Mr Lennard.
    - Lucas Lennard was involved in Mr Lennard's death.
    - Lucas Lennard was in the house when Mr Lennard died.
    - Lucas Lennard came back to the house that night.
    - Lucas Lennard took the cash-box.
    - Lucas Lennard gave Mr Lennard the bottle.
    - Lucas Lennard knows how Mr Lennard died.
    - Lucas Lennard helped Miss Rowe.
    - Lucas Lennard lied to the police.
    - The quarrel with Lucas Lennard led to Mr Lennard's death.
    # Mrs Dabney
    - Mrs Dabney killed Mr Lennard.
    - Mrs Dabney cleaned the study.
    - Mrs Dabney took the watch and cash-box.
    - Mrs Dabney brewed the ginger beer.
    - Mrs Dabney knew about Kitty's present.
    - Mrs Dabney knows how Mr Lennard died.
    - Mrs Dabney helped Miss Rowe.
    - Mrs Dabney lied to the police.
    - Mrs Dabney was the first to see the body.
    # Joseph Crick and the constable
    - Joseph Crick killed Mr Lennard.
    - Joseph Crick was involved in Mr Lennard's death.
    - Joseph Crick was in the study that night.
    - Joseph Crick stole the watch and cash-box.
    - Joseph Crick knows how Mr Lennard died.
    - Joseph Crick helped Miss Rowe.
    - Joseph Crick lied to the police.
    - The constable lied about the shadow.
    - The constable killed Mr Lennard.
    - The constable was mistaken about the hour at which he saw the shadow.
    # On the scent
    - The governess cleaned up to hide her own part in brewing the ginger beer.
    - The governess cleaned up for fear of losing her place.
    - The governess cleaned up because she thought that Kitty had killed Mr Lennard on purpose.
    - The governess cleaned up to save Kitty from being arrested.
    - The governess tampered with the bottle so that it would burst.
    - The governess saw the bottle explode.
    - The governess cut her fingers in a struggle with Mr Lennard.
    - The governess climbed out of the study window.
    - The governess washed away the blood.
    - The daughter stabbed her father and the governess covered it up.
    - The daughter cleaned up the glass for fear of being scolded.
    - The daughter put the bottle of water in the cupboard.
    - The daughter's present was a bottle of plain water all along.
    - The daughter weeps because she knows what killed her father.
    - The uncle found the body and faked the burglary.
    - A burglar came upon the body and robbed the study.
    - The bottle burst while Mr Lennard was pulling out the cork.
    - The bottle burst because Mr Lennard stood it in front of the fire.
    - The bang that the cook heard indoors was a firework.
    - The terrier is licking blood from the skirting board.
  unimportant:
    - It was raining on the night of the fifth.
    - It was foggy in Highgate that night.
    - There was a full moon that night.
    - The wind was blowing that night.
    - The price of tea had fallen.
    - Mr Lennard imported his tea from India.
    - Mutton was served at dinner.
    - There was a pudding at dinner.
    - Kitty's mother died in childbirth.
    - Kitty's mother died of a fever.
    - The cash-box held more than a hundred pounds.
    - The cash-box was made of tin.
    - The watch was made of gold.
    - The watch was Swiss.
    - The watch was a family heirloom.
    - The constable's name was Smith.
    - The constable was young.
    - The constable was married.
    - Mr Lennard was tall.
    - Mr Lennard was stout.
    - Mr Lennard had a moustache.
    - Mr Lennard had grey hair.
    - Mr Lennard was wearing slippers.
    - Mr Lennard was wearing a dressing gown.
    - Mr Lennard went to church.
    - Mr Lennard was born in London.
    - Mr Lennard had served in the army.
    - Mr Lennard belonged to a club.
    - Kitty has fair hair.
    - Kitty is good at arithmetic.
    - Kitty plays the piano.
    - Kitty owns a doll.
    - Miss Rowe is pretty.
    - Miss Rowe is over thirty.
    - Miss Rowe speaks French.
    - Miss Rowe is a clergyman's daughter.
    - Lucas Lennard is married.
    - Lucas Lennard has children.
    - Lucas Lennard went home by cab.
    - Mrs Dabney is a widow.
    - Mrs Dabney is a good cook.
    - Mrs Dabney has worked at the house for over ten years.
    - Joseph Crick is married.
    - Joseph Crick is left-handed.
    - Roses grow in the garden.
    - The study carpet was red.
    - The hearthrug was Persian.
    - The desk was made of mahogany.
    - There were pictures on the study walls.
    - The bottle was green.
leads:
  - question: Was Mr Lennard murdered?
    name: murder
    element: what
    fits: [murdered]
  - question: Did Mr Lennard take his own life?
    element: what
    fits: [own life]
    after_no: [murder]
  - question: Did Mr Lennard die by accident?
    element: what
    fits: [accident]
    after_no: [murder]
  - question: Was the burglary a sham?
    name: staged
  - question: Was the wound made by a blade?
    name: blade
    element: how
    fits: [knife, razor]
  - question: Was Mr Lennard cut with a razor?
    element: how
    fits: [razor]
    after_yes: [blade]
    after_clues: [2]
  - question: Did Mr Lennard fall on the fender?
    element: how
    fits: [fender]
    after_no: [blade]
  - question: Did something explode in the study?
    name: bang
    element: how
    fits: [bottle, firework, lamp]
    after_no: [blade]
    after_clues: [3]
  - question: Was Mr Lennard struck by a firework?
    element: how
    fits: [firework]
    after_yes: [bang]
    after_clues: [3]
  - question: Did a lamp explode?
    element: how
    fits: [lamp]
    after_yes: [bang]
    after_clues: [5]
  - question: Did something to drink play a part in the death?
    name: drink
    element: how
    fits: [bottle]
    after_clues: [4, 6]
  - question: Did a bottle burst?
    element: how
    fits: [bottle]
    after_yes: [bang, drink]
    after_clues: [8]
  - question: Was the scene disguised for gain?
    name: gain
    element: why
    fits: [insurance, theft]
    after_yes: [staged]
    after_no: [murder]
  - question: Was the scene disguised for the insurance money?
    element: why
    fits: [insurance]
    after_yes: [gain, staged]
  - question: Was the scene disguised to protect somebody?
    name: shield
    element: why
    fits: [Kitty, disgrace, love affair]
    after_yes: [staged]
    after_no: [murder]
  - question: Was the scene disguised to hide a love affair?
    element: why
    fits: [love affair]
    after_yes: [shield]
  - question: Was the scene disguised for Kitty's sake?
    name: child
    element: why
    fits: [Kitty]
    after_yes: [shield]
    after_clues: [7]
  - question: Was the scene disguised to keep Kitty from learning that she had caused the death?
    element: why
    fits: [Kitty]
    after_yes: [child]
  - question: Did Mr Lennard die at two in the morning?
    name: two
    element: where_when
    fits: [two in the morning]
  - question: Did Mr Lennard die in the study?
    element: where_when
    fits: ["died in the study."]
  - question: Did Mr Lennard die at dawn?
    element: where_when
    fits: [dawn]
    after_no: [two]
  - question: Did Mr Lennard die during the evening's fireworks?
    element: where_when
    fits: [in the evening]
    after_no: [two]
    after_clues: [2, 3]
