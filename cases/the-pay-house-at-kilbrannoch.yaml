format: 1
title: The Pay House at Kilbrannoch
difficulty: 3
suggested_purse: 25
statement: |
  Mr Hector Strang, manager of the Kilbrannoch granite quarry, was the best-hated man in Argyll. He slept
  alone beside the cash box in the pay house, a one-roomed hut two hundred yards from the workings. From noon
  on Saturday until Monday the quarry lay idle, as it does every Sabbath. On Sunday he supped at the inn,
  quarrelled with two people, and went to bed at ten, as a thunderstorm was coming on. On Monday the men broke
  down his bolted door. He lay in bed with his skull crushed by a single tremendous blow. The window was
  barred, the chimney a mere pipe, the walls and roof sound. The money was untouched, and there was no weapon
  in the room. Somebody had closed his eyes and folded his hands. The Fiscal calls it murder.
false_premises:
  - The quarry lay idle from noon on Saturday until Monday.
  - Hector Strang was murdered.
cast:
  - name: Hector Strang
    aliases: [Strang, Mr Strang, Hector, the manager, the victim, the dead man]
    pronoun: he
    intro: The quarry manager, who never gave away so much as a chip of the company's stone.
  - name: Dougal Menzies
    aliases: [Menzies, Dougal, the powderman, the shot-firer, the blaster]
    pronoun: he
    intro: The powderman, a huge fellow, whom Strang threatened at the inn with dismissal for drinking.
  - name: Mrs Isobel Garvie
    aliases: [Mrs Garvie, Garvie, Isobel, the innkeeper, the landlady]
    pronoun: she
    intro: The innkeeper, who owed Strang forty pounds and told him on Sunday what she thought of him.
  - name: Mr Lionel Ferrar
    aliases: [Mr Ferrar, Ferrar, Lionel, the clerk, the nephew, the heir]
    pronoun: he
    intro: Strang's English nephew, clerk and heir.
  - name: Alasdair Rennie
    aliases: [Rennie, Mr Rennie, Alasdair, the elder, the joiner, the carpenter, the handyman, the widower]
    secret_aliases: [the culprit, the killer, the guilty party, the person responsible]
    pronoun: he
    intro: The quarry's joiner and handyman, a gentle widower and an elder of the kirk.
  - name: Dr Ninian Tulloch
    aliases: [Dr Tulloch, Tulloch, the doctor, the physician, the surgeon]
    pronoun: he
    intro: The parish doctor, who examined the body.
places:
  - name: the pay house
    aliases: [the hut, the pay office, the office, Strang's room, the bedroom]
    intro: A low stone hut, open to the rafters, with a bed, a desk and a stove.
  - name: the quarry
    aliases: [the workings, the quarry face, the rock face, the pit]
    intro: A great bite out of the hill, with its sheds and powder store.
  - name: the inn
    aliases: [the pub, the tavern]
    intro: In the village, a mile from the quarry.
  - name: the kirk
    aliases: [the church, the kirkyard, the churchyard, the graveyard]
    intro: The village church and its burying ground.
things:
  - name: the cash box
    aliases: [the money, the wages, the strongbox]
    intro: Found locked and full.
  - name: the door
    aliases: [the bolt, the bolted door]
    intro: Stout oak, bolted on the inside.
  - name: the roof
    aliases: [the slates, the rafters, the tiles]
  - name: the flying stone
    aliases: [the rock, the boulder, the lump of granite]
  - name: the blast
    aliases: [the explosion, the powder charge, the blasting]
  - name: the headstone
    aliases: [the gravestone, the tombstone, the memorial, the slab]
elements:
  what:
    asks: What sort of death was it?
    truth: Hector Strang died by an accident, which was afterwards covered up.
    requires:
      - Hector Strang was killed by accident.
    decoys:
      - Hector Strang was murdered by design.
      - Hector Strang took his own life.
      - Hector Strang died of natural causes.
      - Hector Strang was killed in a fight.
  how:
    asks: What struck him and what set it moving, and why did the room show no way in?
    truth: A stone thrown by a blast in the quarry fell through the roof on to the bed; the stone was taken out and the roof mended before morning.
    requires:
      - Hector Strang was struck by a stone thrown by a blast.
      - The hole in the roof was mended afterwards.
    decoys:
      - Hector Strang was struck by a hammer swung between the window bars.
      - Hector Strang was struck by a stone dislodged by lightning.
      - Hector Strang was struck by a weight dropped from the quarry crane.
      - The door was bolted from outside afterwards with a string.
      - Hector Strang was struck outdoors and staggered home to bolt the door.
      - The weapon was smuggled out when the door was broken down.
  why:
    asks: What was the person responsible hoping to get that night?
    truth: Alasdair Rennie wanted a slab of granite for his wife's grave, which Strang had refused him.
    requires:
      - The culprit wanted stone for a gravestone.
    decoys:
      - The culprit wanted the wages in the cash box.
      - The culprit wanted revenge for ill treatment.
      - The culprit wanted granite to sell for profit.
      - The culprit wanted to be rid of a debt.
      - The culprit wanted an early inheritance.
  where_when:
    asks: Where was the person responsible at the fatal moment, and when was that?
    truth: The charge was fired in the quarry late on Sunday night, at the height of the thunderstorm.
    requires:
      - The culprit was in the quarry, during Sunday night's storm.
    decoys:
      - The culprit was inside the pay house, during Sunday night's storm.
      - The culprit was on the pay house roof, during Sunday night's storm.
      - The culprit was in the quarry, at the start of work on Monday.
      - The culprit was at the inn, during supper on Sunday.
      - The culprit was at the pay house door, when it was broken on Monday.
  who:
    asks: Who was responsible?
    truth: Alasdair Rennie caused the death and concealed its cause.
    requires:
      - Alasdair Rennie was responsible for the death.
    decoys:
      - Dougal Menzies was responsible for the death.
      - Mrs Garvie was responsible for the death.
      - Mr Ferrar was responsible for the death.
      - Dr Tulloch was responsible for the death.
      - Hector Strang alone was responsible for the death.
facts:
  - Nobody meant any harm to Hector Strang.
  - Alasdair Rennie's wife died of a fever in the spring.
  - Alasdair Rennie's wife lies in an unmarked grave.
  - Alasdair Rennie promised his dying wife a granite headstone.
  - Alasdair Rennie could not afford a headstone.
  - Hector Strang refused to give Alasdair Rennie a piece of granite.
  - Alasdair Rennie resolved to take a slab from the quarry secretly.
  - Alasdair Rennie had bored a hole in the quarry face on earlier nights.
  - Alasdair Rennie took blasting powder from the powder store.
  - Alasdair Rennie had a key to the powder store, having built its door.
  - Alasdair Rennie waited for a thunderstorm to cover the noise.
  - Alasdair Rennie fired a charge in the quarry at about half past eleven on Sunday night.
  - Alasdair Rennie had never fired a charge before.
  - Alasdair Rennie used far too much powder.
  - The village took the blast for thunder.
  - The blast threw a stone two hundred yards.
  - The flying stone fell through the roof of the pay house.
  - The flying stone struck Hector Strang on the head.
  - Hector Strang died at once, asleep in his bed.
  - Hector Strang bolted the door himself.
  - The door stayed bolted all night.
  - Alasdair Rennie saw the hole in the roof on his way home, once the storm had passed.
  - Alasdair Rennie widened the hole and climbed in, hoping to help.
  - Hector Strang was already dead when Alasdair Rennie reached him.
  - Alasdair Rennie closed Hector Strang's eyes and folded his hands.
  - Alasdair Rennie swept up the broken slates.
  - Alasdair Rennie took the flying stone out through the roof.
  - Alasdair Rennie threw the flying stone into the quarry pool.
  - Alasdair Rennie mended the roof from outside before dawn.
  - Alasdair Rennie used a ladder and spare slates from his own shed.
  - Rain fell on the bed while the roof was open.
  - The rain had stopped by the time that the roof was mended.
  - Alasdair Rennie hid the accident for fear of prison and of disgrace as a thief and Sabbath-breaker.
  - Alasdair Rennie thought that nobody could be accused of a death behind a bolted door.
  - Alasdair Rennie left the slab lying in the quarry.
  - Alasdair Rennie acted alone.
  - Alasdair Rennie told the Fiscal that he had been at home all night.
  - Alasdair Rennie is full of remorse.
  - Dougal Menzies lay drunk at the inn all Sunday night.
  - Dougal Menzies is innocent.
  - Mrs Garvie is innocent.
  - Mr Ferrar is innocent.
  - Dr Tulloch told the truth.
falsehoods:
  - Hector Strang was struck by lightning.
  - Hector Strang was shot.
  - Hector Strang was poisoned.
  - Hector Strang fell and hit his head.
  - Hector Strang's body was carried to the pay house.
  - Hector Strang let a visitor in.
  - Somebody was hiding in the pay house.
  - The pay house has a trapdoor.
  - The stone was aimed at the pay house.
  - The stone was dropped on Hector Strang by hand.
  - Lightning set off the blasting powder.
  - Hector Strang caused the death of Alasdair Rennie's wife.
  - Alasdair Rennie wanted revenge.
  - Alasdair Rennie tried to put the blame on Dougal Menzies.
  - The quarrels at the inn led to the death.
misleading:
  - Mr Ferrar gains by Hector Strang's death.
  - Hector Strang was alone when he died.
  - Dougal Menzies threatened Hector Strang.
  - The powder came from the store that Dougal Menzies looks after.
unimportant:
  - what Hector Strang had for supper
  - the amount in the cash box
  - the text of Sunday's sermon
  - the Fiscal's name
  - the owners of the quarry company
  - Mr Ferrar's schooling
clues:
  - topics: [medicine, police, anatomy]
    text: The doctor says that Strang never woke, and that no arm in Scotland could have struck so hard. The blow came from straight above.
    points_to: [what, how]
  - topics: [servants, housekeeping, observation, police]
    text: The woman who laid him out found the blankets soaked with clean water, though the hut has never been known to leak. The floor had been swept, for the first time in years.
    points_to: [how]
  - topics: [sea, weather, science, travel, military]
    text: A skipper anchored in the loch timed the storm. Every peal had its flash in the sky but one, at half past eleven, and that one came from the hill.
    points_to: [where_when, how]
  - topics: [church, gossip, charity, Edinburgh]
    text: One grave in the kirkyard, dug last spring, has fresh flowers every day, and nothing but a beautifully made wooden peg to say whose it is.
    points_to: [why, who]
  - topics: [chemistry, mining, finance]
    text: The powder store is six pounds short since Saturday. The powderman scoffs that anyone who knew the trade would do any job with one.
    points_to: [how, what, who]
  - topics: [engineering, architecture, country life]
    text: Seen from the hill, the pay house is green with moss, all but a patch a yard square. The nails there are bright, and the work is a craftsman's.
    points_to: [how, who]
  - topics: [art, geology, railways]
    text: In a far corner of the workings lies a slab that was not there on Saturday, four feet by two. Somebody had chalked a round-topped outline on it before it fell.
    points_to: [why, where_when, what]
  - topics: [law, documents, theatre]
    text: 'Strang''s letter book for June reads, "To A. R. The company is not a charity. The price is seven pounds, lettering extra."'
    points_to: [why, who]
solution: |
  Nobody murdered Hector Strang. He was killed by accident, for the quarry did not lie idle that Sabbath.

  Alasdair Rennie had promised his dying wife a granite headstone. He could not pay for one, and Strang would
  not give one; so the elder of the kirk made up his mind to steal it. He bored his hole by night, and waited
  for a storm to hide the noise. At half past eleven on Sunday he lit the fuse. He was a joiner, and had used
  six times too much powder.

  The village heard one more clap of thunder. A stone as big as a loaf flew two hundred yards, dropped
  through the slates of the pay house, and killed the manager in his sleep.

  Going home, Rennie saw the hole. He fetched a ladder and climbed in to help, but could only close the dead
  man's eyes. Then he thought of prison, and of standing before the kirk as a thief and a Sabbath-breaker. He
  swept the floor, hoisted out the stone, and slated the roof before dawn, leaving the door bolted so that
  nobody could be accused. By taking away every sign of an accident, he left nothing but a murder.
probes:
  - {question: "Was Strang murdered?", answer: "no"}
  - {question: "Did something come through the roof?", answer: "yes"}
  - {question: "Did the nephew kill him for the inheritance?", answer: "no_conditioned"}
  - {question: "Was Strang alone when he died?", answer: "yes_conditioned"}
  - {question: "Was there an explosion on Sunday night?", answer: "yes"}
  - {question: "Where is the weapon?", answer: "improper"}
rulings:
  facts:
    - Hector Strang died within an hour of midnight.
    - Hector Strang died late at night.
    - Hector Strang was hit by a rock thrown by a blast in the quarry.
    - Hector Strang's death was an accident.
    - Hector Strang is really dead.
    - Hector Strang died a violent death.
    - Hector Strang died of a head injury.
    - A person caused Hector Strang's death.
    - The death was unintended.
    - The death was caused by carelessness.
    - The death was covered up.
    - The scene was tampered with.
    - Evidence was removed from the pay house.
    - The Fiscal is mistaken.
    - A crime was committed.
    - Somebody was trying to steal something.
    - Something in the statement is untrue.
    - Somebody worked in the quarry on Sunday.
    - Somebody broke the Sabbath.
    - The same person caused the death and covered it up.
    - The culprit is a man.
    - The culprit is a local.
    - The culprit is poor.
    - The culprit is a working man.
    - The culprit works for the quarry.
    - The culprit knew Hector Strang.
    - The culprit is religious.
    - The culprit is a widower.
    - The culprit is a skilled craftsman.
    - The culprit acted alone.
    - The culprit regrets the death.
    - The culprit was new to blasting.
    - The culprit entered the pay house after the death.
    - The culprit was away from the pay house when Hector Strang died.
    - The culprit was far from Hector Strang at the fatal moment.
    - The culprit closed Hector Strang's eyes.
    - The culprit left through the roof.
    - The culprit was afraid of being found out.
    - Alasdair Rennie is guilty.
    - Alasdair Rennie killed Hector Strang by accident.
    - Alasdair Rennie caused the explosion.
    - Alasdair Rennie covered up the death.
    - Alasdair Rennie lied.
    - Alasdair Rennie has a secret.
    - Alasdair Rennie knows how Hector Strang died.
    - Alasdair Rennie was out on Sunday night.
    - Alasdair Rennie was in the quarry on Sunday night.
    - Alasdair Rennie climbed on to the roof of the pay house after Hector Strang was dead.
    - Alasdair Rennie went inside the pay house after Hector Strang was dead.
    - Alasdair Rennie touched the body.
    - Alasdair Rennie was the first to see the body.
    - Alasdair Rennie tried to help Hector Strang.
    - Alasdair Rennie repaired the roof.
    - Alasdair Rennie removed the stone.
    - Alasdair Rennie stole gunpowder.
    - Alasdair Rennie was stealing granite.
    - Alasdair Rennie loved his wife.
    - Alasdair Rennie is grieving.
    - Alasdair Rennie's wife is dead.
    - Alasdair Rennie had asked Hector Strang for a headstone.
    - Alasdair Rennie was short of money.
    - Alasdair Rennie feared disgrace in the kirk.
    - Alasdair Rennie used a ladder.
    - Alasdair Rennie was sober.
    - Alasdair Rennie is the A. R. of the letter book.
    - Alasdair Rennie puts flowers on the unmarked grave.
    - Alasdair Rennie chalked the outline on the slab.
    - Alasdair Rennie is really an elder of the kirk.
    - Dougal Menzies told the truth.
    - Dougal Menzies has an alibi.
    - Dougal Menzies was drunk on Sunday night.
    - Dougal Menzies quarrelled with Hector Strang.
    - Mrs Garvie told the truth.
    - Mrs Garvie stayed at the inn all night.
    - Mrs Garvie quarrelled with Hector Strang.
    - Mrs Garvie owed Hector Strang money.
    - Mr Ferrar told the truth.
    - Mr Ferrar is really Hector Strang's nephew.
    - Mr Ferrar was at home all night.
    - Dr Tulloch is innocent.
    - Dr Tulloch was right about the wound.
    - Hector Strang was asleep when struck.
    - Hector Strang was in bed when struck.
    - Hector Strang died in the pay house.
    - Hector Strang died instantly.
    - Hector Strang was struck once.
    - Hector Strang was struck from above.
    - Hector Strang was alive when the door was bolted.
    - Hector Strang was a mean man.
    - Hector Strang had enemies.
    - Hector Strang had refused Alasdair Rennie a favour.
    - Hector Strang was killed by a rock.
    - Hector Strang was killed by a piece of granite.
    - Hector Strang was killed by a falling object.
    - Hector Strang was killed by a blunt object.
    - Hector Strang was killed from a distance.
    - Hector Strang's hands were folded after death.
    - Hector Strang's eyes were closed out of respect.
    - There was an explosion.
    - Gunpowder was involved.
    - The blast was set off on purpose.
    - The blast was bigger than intended.
    - The blast was meant to loosen a slab.
    - The blast was unauthorised.
    - The thunder hid the sound of the blast.
    - The blast was timed for the storm.
    - People heard the blast.
    - The peal without a flash was the blast.
    - There really was a thunderstorm.
    - The fatal stone came from the quarry.
    - The fatal stone flew through the air.
    - The fatal object came from outside the pay house.
    - The fatal object was heavy.
    - The fatal object was taken away.
    - The fatal stone lies in the quarry pool.
    - Something came through the roof.
    - There was a hole in the roof during the night.
    - The roof has new slates.
    - The roof was whole when Hector Strang went to bed.
    - The roof was whole on Monday morning.
    - Somebody got in through the roof.
    - Somebody entered the pay house during the night.
    - The door was really bolted from inside.
    - The window bars were sound.
    - The blankets were wet with rain.
    - The floor was swept to remove broken slate.
    - Powder is missing from the powder store.
    - The slab was meant for a grave.
    - The unmarked grave is that of Alasdair Rennie's wife.
    - All the money is still in the cash box.
    - The culprit acted out of love for a dead wife.
    - The motive has to do with family.
    - The motive has to do with an earlier death.
    - The motive was to keep a promise.
    - The culprit wanted a piece of granite.
    - The culprit wanted a headstone for his wife.
    - The cover-up was done out of fear.
    - Hector Strang died on Sunday night.
    - Hector Strang died before midnight.
    - Hector Strang died after ten o'clock.
    - Hector Strang died during the storm.
    - Hector Strang died at about half past eleven.
    - The blast took place in the quarry.
    - The culprit was in the quarry when Hector Strang died.
    - The roof was mended after the death.
    - The roof was mended before dawn.
    - Hector Strang was dead before the door was broken.
    - The blast was planned in advance.
    - The storm is important.
    - The weather is important.
    - The thunder is important.
    - The roof is important.
    - The quarry is important.
    - The Sabbath is important.
    - The distance from the workings is important.
    - Alasdair Rennie's trade is important.
    - Alasdair Rennie's wife is important.
    - The folded hands are important.
    - The wet blankets are important.
    - The gunpowder is important.
    - The joiner killed the manager by accident while stealing a gravestone.
    - The elder of the kirk was secretly blasting on the Sabbath.
    - The widower blasted the quarry to get a headstone for his wife's grave.
    - The joiner stole the granite because he could not pay seven pounds for it.
    - The joiner fired the charge during the storm so that it would pass for thunder.
    - The joiner overcharged the hole because he knew nothing of blasting.
    - The joiner used six pounds of powder where one would have done.
    - The joiner mended the roof to hide how the manager had died.
    - The joiner hid the accident because it would have exposed his theft.
    - The joiner went in and out through the hole in the roof.
    - The joiner climbed into the pay house only after the storm was over.
    - The joiner folded the dead man's hands out of piety.
    - The joiner left the door bolted so that nobody would be accused.
    - The joiner knew nothing of the death until he saw the hole in the roof.
    - The joiner decided on the cover-up only after finding the body.
    - The joiner made the wooden peg on his wife's grave.
    - The joiner has kept silent out of fear and shame.
    - The excess of powder is what threw the stone as far as the pay house.
    - A piece of flying rock smashed through the slates and hit Hector Strang in bed.
    - The stone hit the pay house by pure chance.
    - The stone that killed Hector Strang made the hole in the roof.
    - The stone that killed Hector Strang was a different piece from the slab.
    - The room held no weapon because the stone had been lifted out through the roof.
    - The roof looked sound on Monday because it had been repaired in the night.
    - The cover-up made an accident look like a murder.
    - The blow was too hard for any arm because the stone fell from a great height.
    - The blankets were soaked by rain that came through the hole in the roof.
    - The floor was swept to hide the signs that the roof had been broken.
    - The patch without moss is where the stone came through the roof.
    - The bright nails in the roof were driven by Alasdair Rennie.
    - The neatness of the patch points to the joiner.
    - The skipper heard the explosion at half past eleven.
    - The odd peal from the hill marks the moment of Hector Strang's death.
    - The missing six pounds of powder were used in Sunday night's blast.
    - The quantity of missing powder shows that an amateur fired the charge.
    - The slab in the far corner was brought down by Sunday night's blast.
    - The chalk outline on the slab is the shape of a headstone.
    - The seven pounds in the letter book was the price of a headstone.
    - Hector Strang's letter refused Alasdair Rennie a free headstone.
    - The grave with the wooden peg is the one that the slab was meant for.
    - Hector Strang's meanness over the headstone led indirectly to his death.
    - The money was untouched because the culprit wanted only granite.
    - The culprit was about two hundred yards away when Hector Strang died.
    - The two people who quarrelled with Hector Strang at the inn are both innocent.
    - The joiner repaired the roof afterwards.
  falsehoods:
    - Hector Strang died in the small hours.
    - Hector Strang died in daylight.
    - Hector Strang was killed on purpose.
    - The death was premeditated.
    - Hector Strang committed suicide.
    - Hector Strang died of an illness.
    - Hector Strang faked his death.
    - The body is somebody else's.
    - Hector Strang was killed in self-defence.
    - Hector Strang was killed in a robbery.
    - Hector Strang was killed by an animal.
    - Something supernatural happened.
    - The death was caused by nature alone.
    - The death came of a prank.
    - The quarrymen conspired against Hector Strang.
    - Somebody else was the intended victim.
    - The scene was arranged to suggest murder on purpose.
    - The quarry was deserted all Sunday night.
    - Hector Strang caused his own death.
    - The culprit is a woman.
    - The culprit is a child.
    - The culprit is a stranger.
    - The culprit is rich.
    - The culprit is English.
    - The culprit is related to Hector Strang.
    - The culprit had an accomplice.
    - The culprit was hired.
    - The culprit was drunk.
    - The culprit is an expert with explosives.
    - The culprit quarrelled with Hector Strang at the inn.
    - The culprit meant to hurt Hector Strang.
    - The culprit meant to frighten Hector Strang.
    - The culprit gains by the death.
    - The culprit was in the room when Hector Strang died.
    - The culprit was on the roof when Hector Strang died.
    - The culprit came in by the door on Sunday night.
    - The culprit came in by the window.
    - The culprit came down the chimney.
    - The culprit is shielding somebody.
    - Dougal Menzies is guilty.
    - Dougal Menzies killed Hector Strang.
    - Dougal Menzies fired the blast.
    - Dougal Menzies helped the culprit.
    - Dougal Menzies lied.
    - Dougal Menzies knows who did it.
    - Dougal Menzies gave Alasdair Rennie the powder.
    - Dougal Menzies was in the quarry on Sunday night.
    - Dougal Menzies entered the pay house in the night.
    - Dougal Menzies mended the roof.
    - Dougal Menzies closed Hector Strang's eyes.
    - Dougal Menzies left a charge in the quarry face on Saturday.
    - Dougal Menzies is related to Alasdair Rennie.
    - Dougal Menzies hit Hector Strang.
    - Mrs Garvie is guilty.
    - Mrs Garvie killed Hector Strang.
    - Mrs Garvie helped the culprit.
    - Mrs Garvie lied.
    - Mrs Garvie knows who did it.
    - Mrs Garvie drugged Hector Strang's supper.
    - Mrs Garvie went to the pay house.
    - Mrs Garvie closed Hector Strang's eyes.
    - Mrs Garvie was Hector Strang's lover.
    - Mrs Garvie is in love with Alasdair Rennie.
    - Mrs Garvie saw what happened.
    - Mrs Garvie is related to Alasdair Rennie.
    - Mr Ferrar is guilty.
    - Mr Ferrar killed Hector Strang.
    - Mr Ferrar helped the culprit.
    - Mr Ferrar lied.
    - Mr Ferrar knows who did it.
    - Mr Ferrar was embezzling.
    - Mr Ferrar went to the pay house in the night.
    - Mr Ferrar closed Hector Strang's eyes.
    - Mr Ferrar paid somebody to kill Hector Strang.
    - Mr Ferrar is an impostor.
    - Mr Ferrar saw what happened.
    - Mr Ferrar fired the blast.
    - Dr Tulloch is guilty.
    - Dr Tulloch killed Hector Strang.
    - Dr Tulloch helped the culprit.
    - Dr Tulloch lied.
    - Dr Tulloch removed the weapon.
    - Dr Tulloch closed Hector Strang's eyes.
    - Dr Tulloch knows who did it.
    - Dr Tulloch was wrong about the cause of death.
    - Alasdair Rennie is innocent.
    - Alasdair Rennie murdered Hector Strang.
    - Alasdair Rennie hated Hector Strang.
    - Alasdair Rennie struck Hector Strang by hand.
    - Alasdair Rennie told the truth.
    - Alasdair Rennie was at home all night.
    - Alasdair Rennie quarrelled with Hector Strang at the inn.
    - Alasdair Rennie is related to Hector Strang.
    - Alasdair Rennie stole money.
    - Alasdair Rennie meant to sell the granite.
    - Alasdair Rennie took the slab home.
    - Alasdair Rennie bolted the door.
    - Alasdair Rennie was ordered to fire the blast.
    - Alasdair Rennie has confessed.
    - Alasdair Rennie's only part in the affair was to find the body.
    - Alasdair Rennie's wife is alive.
    - Alasdair Rennie's wife was murdered.
    - Alasdair Rennie's wife died in the quarry.
    - Alasdair Rennie wanted a headstone for a child.
    - Alasdair Rennie was mending the roof when Hector Strang died.
    - Alasdair Rennie is an impostor.
    - Hector Strang was stabbed.
    - Hector Strang was strangled.
    - Hector Strang was drugged.
    - Hector Strang was hit with a hammer.
    - Hector Strang was hit with the cash box.
    - Hector Strang was hit with a pickaxe.
    - Hector Strang was killed by a falling beam.
    - Hector Strang was killed by a falling slate.
    - Hector Strang was killed by a meteorite.
    - Hector Strang was killed by ice.
    - Hector Strang was killed by a hailstone.
    - Hector Strang fell out of bed.
    - Hector Strang was injured at the inn.
    - Hector Strang was injured in the quarry.
    - Hector Strang walked home wounded.
    - Hector Strang went out again after ten o'clock.
    - Hector Strang struggled.
    - Hector Strang saw the culprit that night.
    - Hector Strang was awake when struck.
    - Hector Strang folded his own hands.
    - Hector Strang knew about the blast.
    - Hector Strang ordered the blast.
    - Hector Strang was blackmailing somebody.
    - Hector Strang was stealing from the company.
    - Hector Strang kept explosives in the pay house.
    - The weapon is still in the room.
    - The weapon melted.
    - The weapon came through the window.
    - The weapon came down the chimney.
    - A booby trap was set in the pay house.
    - A crane was used.
    - A catapult was used.
    - A gun was used.
    - The stone was thrown at Hector Strang by hand.
    - The stone rolled down the hill.
    - There was a landslide.
    - Lightning struck the pay house.
    - The wind tore off the roof.
    - The pay house was moved.
    - The explosion was inside the pay house.
    - The blast went off by itself.
    - The blast was part of the quarry's ordinary work.
    - The blast was meant to wreck the quarry.
    - The door was bolted from outside.
    - The bolt was worked with a string.
    - The window bars were removed.
    - A wall was taken down and rebuilt.
    - There is a tunnel under the pay house.
    - The roof stayed whole all night.
    - The roof was already leaking.
    - Money was stolen.
    - The men who broke the door lied.
    - Somebody witnessed the death.
    - The motive was revenge.
    - The motive was hatred.
    - The motive was jealousy.
    - The motive was the inheritance.
    - The motive was a debt.
    - The motive was the cash box.
    - The motive was to avoid dismissal.
    - The motive was a dispute over wages.
    - The culprit was looking for treasure.
    - The culprit was poaching.
    - The culprit wanted stone for a house.
    - Hector Strang died on Saturday.
    - Hector Strang died on Monday morning.
    - Hector Strang died before the storm.
    - Hector Strang died after the storm.
    - Hector Strang died after midnight.
    - Hector Strang died at the inn.
    - Hector Strang died in the quarry.
    - Hector Strang died outdoors.
    - Hector Strang was killed after the door was broken.
    - The blast was fired on Saturday.
    - The blast was fired on Monday.
    - The hole in the roof was made before Sunday.
    - The joiner killed the manager in revenge for refusing the headstone.
    - The joiner aimed the blast at the pay house.
    - The joiner opened the roof and dropped a rock on the sleeping manager.
    - The joiner made the hole in the roof before Hector Strang died.
    - The joiner mended the roof to shield the powderman.
    - The joiner was on the pay house roof while the storm was raging.
    - The joiner went into the pay house to rob the cash box.
    - The joiner finished off the injured manager.
    - The joiner meant the death to be taken for a murder.
    - The joiner used too much powder on purpose.
    - The joiner paid seven pounds for the headstone.
    - The powderman fired the blast as a favour to the joiner.
    - The powderman set off the powder while drunk.
    - One man fired the blast and another mended the roof.
    - The headstone itself fell on Hector Strang.
    - The slab was meant for Hector Strang's grave.
    - Hector Strang was killed by the shock of the explosion alone.
    - Hector Strang caught the thief in the quarry.
    - The blast was meant to break open the pay house.
    - The odd peal from the hill was real thunder.
    - The blankets were wet from melted ice.
    - The patch on the roof is an old repair.
    - The fatal stone bounced out of the pay house by itself.
    - Alasdair Rennie waited until after midnight so as not to break the Sabbath.
    - Alasdair Rennie waited until after midnight.
    - Alasdair Rennie waited until the Sabbath was over.
  unimportant:
    - Hector Strang ate mutton for supper.
    - Hector Strang wore a nightcap.
    - Hector Strang had a beard.
    - Hector Strang snored.
    - Hector Strang smoked a pipe.
    - Hector Strang was born in Glasgow.
    - Hector Strang was tall.
    - Hector Strang went to the kirk on Sunday.
    - Dougal Menzies is married.
    - Dougal Menzies has red hair.
    - Dougal Menzies plays the pipes.
    - Mrs Garvie is a widow.
    - Mrs Garvie keeps a cat.
    - Mrs Garvie is a good cook.
    - Mr Ferrar wears spectacles.
    - Mr Ferrar went to a good school.
    - Mr Ferrar likes Scotland.
    - Dr Tulloch rides a horse.
    - Dr Tulloch trained in Edinburgh.
    - Dr Tulloch is married.
    - Alasdair Rennie speaks Gaelic.
    - Alasdair Rennie has a beard.
    - Alasdair Rennie keeps a dog.
    - The granite is grey.
    - The cash box is black.
    - The stove was lit.
    - The bed was made of iron.
    - The blankets were woollen.
    - The inn was busy.
    - The sermon was long.
    - The Fiscal came by steamer.
    - The skipper was carrying coal.
    - The quarry makes a profit.
    - The supper is important.
    - The stove is important.
    - The colour of the granite is important.
    - The name of the inn is important.
    - The sum in the cash box is important.
leads:
  - question: Was Strang murdered?
    name: murder
    element: what
    fits: [murdered]
  - question: Was Strang killed in a fight?
    element: what
    fits: [fight]
    after_no: [murder]
  - question: Was Strang killed by accident?
    element: what
    fits: [accident]
    after_no: [murder]
  - question: Was Strang struck through the window?
    element: how
    fits: [hammer]
  - question: Was Strang struck out of doors?
    element: how
    fits: [staggered]
  - question: Did something fall on Strang from above?
    name: above
    element: how
    fits: [blast, lightning, crane]
    after_no: [murder]
    after_clues: [1]
  - question: Was a weight dropped from the quarry crane?
    element: how
    fits: [crane]
    after_yes: [above]
  - question: Did lightning strike the pay house?
    element: how
    fits: [lightning]
    after_yes: [above]
    after_clues: [3]
  - question: Was Strang struck by a stone from a blast?
    element: how
    fits: [blast]
    after_yes: [above]
    after_clues: [5]
  - question: Was the roof mended afterwards?
    element: how
    fits: [mended]
    after_yes: [above]
    after_clues: [6]
  - question: Did the culprit want revenge?
    element: why
    fits: [revenge]
  - question: Did the culprit want the wages in the cash box?
    element: why
    fits: [cash box]
  - question: Did the culprit want something from the quarry?
    name: stone
    element: why
    fits: [gravestone, granite]
    after_no: [murder]
    after_clues: [7]
  - question: Did the culprit want granite to sell?
    name: sell
    element: why
    fits: [granite]
    after_yes: [stone]
  - question: Did the culprit want a gravestone?
    element: why
    fits: [gravestone]
    after_no: [sell]
    after_clues: [4, 8]
  - question: Was the culprit at the pay house when Strang died?
    name: near
    element: where_when
    fits: [pay house]
  - question: Was the culprit at the inn when Strang died?
    element: where_when
    fits: [at the inn]
    after_no: [near]
  - question: Was the culprit in the quarry when Strang died?
    name: quarry
    element: where_when
    fits: [in the quarry]
    after_no: [near]
    after_clues: [5]
  - question: Did Strang die on Monday morning?
    element: where_when
    fits: [start of work]
    after_yes: [quarry]
  - question: Did Strang die during the storm?
    element: where_when
    fits: ["quarry, during"]
    after_yes: [quarry]
intended:
  - spoiler-64ca8913
  - spoiler-91d5ef5a
