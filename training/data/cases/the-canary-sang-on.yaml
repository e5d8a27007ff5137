format: 1
title: The Canary Sang On
difficulty: 2
statement: |
  Young Felix Harbottle was found dead on Saturday morning on a mattress on the floor of the basement lodging at
  his family's brewery. He had no wound and had swallowed no poison. The door was bolted inside, there was
  neither fire nor gas pipe in the room, and his candle, on the floor beside him, had gone out with four inches
  to burn. A canary hanging from the ceiling was singing heartily. Felix had come home from sea at midnight,
  unannounced, and had not an enemy in the world. The doctor says that it was his heart. His mother, a woman of
  iron, asked who was dead, was told, and has not spoken since.
false_premises:
- Felix died of a weak heart.
cast:
- name: Felix Harbottle
  aliases:
  - Felix
  - the sailor
  - the son
  - the victim
  - the dead man
  pronoun: he
  intro: A ship's mate, three years away.
- name: Mrs Judith Harbottle
  aliases:
  - Mrs Harbottle
  - Judith
  - the mother
  - the brewer
  secret_aliases:
  - the killer
  - the murderer
  - the culprit
  pronoun: she
  intro: Who owns and rules the brewery.
- name: Cornelius Spry
  aliases:
  - Spry
  - Cornelius
  - the exciseman
  - the gauger
  pronoun: he
  intro: An excise officer, staying the week.
- name: Wat Dunnage
  aliases:
  - Dunnage
  - Wat
  - the watchman
  pronoun: he
  intro: The night watchman.
- name: Miss Phoebe Lark
  aliases:
  - Phoebe
  - Miss Lark
  - the sweetheart
  - the fiancee
  pronoun: she
  intro: Engaged to Felix.
places:
- name: the basement lodging
  aliases:
  - the basement
  - the bedroom
  - the lodging
  intro: A small sunken room.
- name: the vat room
  aliases:
  - the fermenting room
  - the tun room
  intro: On the floor above.
- name: the Anchor
  aliases:
  - the inn
  - the pub
  intro: Across the river.
things:
- name: the canary
  aliases:
  - the bird
  intro: Alive and well.
- name: the candle
  aliases:
  - the light
  intro: Found unburnt.
- name: the hose
  aliases:
  - the tube
  - the leather pipe
elements:
  what:
    asks: What sort of death was it?
    truth: Felix was killed in mistake for somebody else.
    requires:
    - Felix was killed in mistake for somebody else.
    decoys:
    - Felix died of natural causes.
    - Felix took his own life.
    - Felix was the intended victim of a murder.
    - Felix died of a pure mishap that nobody planned.
  how:
    asks: What killed him?
    truth: Felix was suffocated by gas from fermenting beer.
    requires:
    - Felix was suffocated by gas from fermenting beer.
    decoys:
    - Felix was suffocated by charcoal fumes.
    - Felix was frightened to death.
    - Felix was bitten by a snake.
    - Felix was killed by a poisoned candle.
  why:
    asks: Why was it done?
    truth: It was done to stop the exciseman reporting a tax fraud.
    requires:
    - It was done to stop the exciseman reporting a tax fraud.
    decoys:
    - It was done to keep Felix from inheriting.
    - It was done to prevent a marriage.
    - It was done to avenge a seduction.
    - It was done to claim the insurance.
  where_when:
    asks: Where was the person responsible, and when?
    truth: The deed was done from the vat room at about two in the morning.
    requires:
    - The deed was done from the vat room at about two in the morning.
    decoys:
    - The deed was done in the basement at midnight.
    - The deed was done from the yard at dawn.
    - The deed was done in the kitchen at supper.
    - The deed was done at the inn on Friday evening.
  who:
    asks: Who was responsible?
    truth: Mrs Harbottle killed Felix.
    requires:
    - Mrs Harbottle killed Felix.
    decoys:
    - Spry killed Felix.
    - Dunnage killed Felix.
    - Phoebe killed Felix.
    - A shipmate killed Felix.
facts:
- Mrs Harbottle meant to kill Spry.
- Mrs Harbottle had cheated the excise for nine years.
- Mrs Harbottle kept an undeclared vat.
- Spry found the undeclared vat on Friday.
- Spry refused a bribe from Mrs Harbottle.
- Spry meant to post his report on Saturday.
- Spry had slept in the basement lodging since Monday.
- Mrs Harbottle had the bedstead removed on Friday afternoon.
- Spry disliked sleeping on the floor.
- Spry moved to the Anchor at eleven on Friday night.
- Spry told only Dunnage of the move.
- Spry suspected no danger.
- Felix arrived at midnight.
- Felix wanted to surprise his mother at breakfast.
- Dunnage offered Felix the empty basement lodging.
- Felix bolted the door himself.
- Dunnage fell asleep at one.
- Mrs Harbottle did not know that Felix was home.
- Mrs Harbottle loved Felix.
- Fermenting beer gives off a heavy gas.
- Mrs Harbottle ran a hose from the covered vat down a bell-wire hole at two.
- Mrs Harbottle heard snoring and took the sleeper for Spry.
- The gas filled the basement lodging to a depth of three feet.
- The gas put out the candle.
- The canary hung above the gas.
- Felix died in his sleep before three.
- Mrs Harbottle removed the hose at four.
- The gas had seeped away by morning.
- Dunnage broke in the door at seven.
- Mrs Harbottle acted alone.
- Mrs Harbottle never entered the basement lodging that night.
- Spry is innocent.
- Dunnage is innocent.
- Phoebe was at home all night.
- The doctor was honestly mistaken.
falsehoods:
- Felix was drunk.
- Felix had a tropical disease.
- Felix was smothered with a pillow.
- Spry sent Felix to the room.
- Dunnage knew of the plot.
- Phoebe has another lover.
- The candle was poisoned.
- Felix was robbed.
- The gas leaked by accident.
- Felix knew of the fraud.
- The canary was replaced.
- There is a secret door.
misleading:
- Dunnage sent Felix to the room.
- Felix was alone when he died.
- Mrs Harbottle never wished Felix harm.
unimportant:
- the weather
- the name of the ship
- the canary's name
- the price of beer
- Felix's late father
clues:
- topics:
  - science
  - chemistry
  - engineering
  text: Brewers lower a candle into a vat before climbing in. Bad air lies at the bottom.
  points_to:
  - how
- topics:
  - servants
  - gossip
  - travel
  text: The exciseman slept in that room until the mistress had the bedstead taken out. He left late on Friday without telling her.
  points_to:
  - what
  - who
- topics:
  - finance
  - law
  - documents
  text: The brewery pays duty on five vats. The exciseman's notebook counts six.
  points_to:
  - why
- topics:
  - police
  - observation
  - country life
  text: A neighbour saw a light in the vat room at two. A hose there just fits a hole in the floor, and only the mistress has the key.
  points_to:
  - how
  - where_when
  - who
solution: |
  Spry had found the sixth vat and would not be bribed. Mrs Harbottle took away his bedstead, and at two ran the
  heavy gas of the ferment down into his room. But Spry had gone to the inn, and her son had come home to
  surprise her. The canary hung above it all.
rulings:
  facts:
  - The death was unnatural.
  - The death was caused by another person.
  - The death was the result of a murder plot.
  - The death was a case of mistaken identity.
  - The death was painless.
  - The death was made to look natural.
  - The wrong man died.
  - The intended victim was Spry.
  - The intended victim is alive.
  - The intended victim is an official.
  - The intended victim had left the room.
  - The culprit is a woman.
  - The culprit is related to Felix.
  - The culprit owns the brewery.
  - The culprit worked alone.
  - The culprit regrets the death.
  - The culprit understands brewing.
  - The culprit was outside the room.
  - The culprit was above the room.
  - The culprit has a key to the vat room.
  - The culprit is guilty of fraud.
  - Felix suffocated.
  - Felix breathed bad air.
  - Felix was asleep.
  - Felix was lying low down.
  - Felix was healthy.
  - Felix was sober.
  - Felix was killed by his mother.
  - Felix was mistaken for Spry.
  - Felix took Spry's place.
  - Felix arrived after Spry left.
  - Felix died after midnight.
  - Felix died in the basement.
  - Felix spoke to Dunnage.
  - Felix was unexpected.
  - Felix would have lived in a high bed.
  - Felix snored.
  - Felix was innocent.
  - Felix lit the candle.
  - The gas came from the beer.
  - The gas is heavier than air.
  - The gas is invisible.
  - The gas was carbon dioxide.
  - The gas was piped in.
  - The gas came from above.
  - The gas lay near the floor.
  - The gas was released on purpose.
  - The gas was gone by seven.
  - The gas came through a hole.
  - The gas was let in after Felix lay down.
  - The canary survived because of its height.
  - The canary breathed good air.
  - The canary was in the room all night.
  - The candle went out for lack of air.
  - The candle stood low.
  - The candle was ordinary.
  - Mrs Harbottle wanted Spry dead.
  - Mrs Harbottle evaded tax.
  - Mrs Harbottle offered a bribe.
  - Mrs Harbottle feared exposure.
  - Mrs Harbottle planned a murder.
  - Mrs Harbottle used a hose.
  - Mrs Harbottle was awake at two.
  - Mrs Harbottle was in the vat room.
  - Mrs Harbottle believed Spry was in the basement.
  - Mrs Harbottle believed Felix was at sea.
  - Mrs Harbottle expected to hear of Spry's death.
  - Mrs Harbottle is stricken with guilt.
  - Mrs Harbottle took away the bed on purpose.
  - Mrs Harbottle removed the evidence.
  - Mrs Harbottle brewed in secret.
  - Mrs Harbottle learned the truth in the morning.
  - Mrs Harbottle planned the deed before Felix arrived.
  - Spry is honest.
  - Spry discovered a fraud.
  - Spry escaped by luck.
  - Spry slept at the inn.
  - Spry left because of the bed.
  - Spry threatened the brewery.
  - Spry counted the vats.
  - Spry left before midnight.
  - Spry had occupied the room.
  - Dunnage let Felix in.
  - Dunnage knew Felix was home.
  - Dunnage knew Spry had gone.
  - Dunnage found the body.
  - Dunnage was asleep at two.
  - Dunnage meant well.
  - Phoebe is innocent.
  - The doctor is wrong.
  - The motive concerns money.
  - The motive concerns tax.
  - The motive concerns silencing a witness.
  - The door was bolted by the victim.
  - The light at two was Mrs Harbottle's.
  - The canary is important.
  - The candle is important.
  - The mattress is important.
  - The height of the cage is important.
  - The brewery is important.
  - The exciseman is important.
  - The hose is important.
  - The sixth vat is important.
  - The mother's silence is important.
  - The unannounced return is important.
  falsehoods:
  - The death was natural.
  - The death was a suicide.
  - The death was faked.
  - The death was supernatural.
  - The death was a prank.
  - The death was a mercy killing.
  - The intended victim was Felix.
  - The intended victim was Dunnage.
  - The intended victim was Phoebe.
  - The intended victim was Mrs Harbottle.
  - The intended victim was the canary.
  - The culprit is a man.
  - The culprit is a stranger.
  - The culprit is a servant.
  - The culprit is a sailor.
  - The culprit had an accomplice.
  - The culprit entered the room.
  - The culprit hated Felix.
  - The culprit saw the sleeper's face.
  - The culprit is glad of the death.
  - The culprit hid in the room.
  - Felix was stabbed.
  - Felix was strangled.
  - Felix was drowned.
  - Felix froze.
  - Felix died of fright.
  - Felix was bitten.
  - Felix ate poison.
  - Felix had a weak heart.
  - Felix took opium.
  - Felix had enemies.
  - Felix was a smuggler.
  - Felix was in debt.
  - Felix wrote ahead.
  - Felix met his mother that night.
  - Felix met Spry.
  - Felix called for help.
  - Felix fought somebody.
  - Felix died in a vat.
  - Felix was carried to the room.
  - Felix died before midnight.
  - Felix died at dawn.
  - Felix is an impostor.
  - Felix resembles Spry.
  - Felix blew out the candle.
  - Felix threatened his mother.
  - Felix wore Spry's clothes.
  - Felix was followed home.
  - Spry killed Felix.
  - Spry helped Mrs Harbottle.
  - Spry laid the hose.
  - Spry knew of the murder plan.
  - Spry was in the vat room at two.
  - Spry wanted Felix dead.
  - Spry took a bribe.
  - Spry saw Felix die.
  - Spry lied about the death.
  - Spry bolted the door.
  - Spry ordered the bedstead removed.
  - Spry blackmailed Mrs Harbottle.
  - Dunnage killed Felix.
  - Dunnage helped Mrs Harbottle.
  - Dunnage laid the hose.
  - Dunnage knew of the murder plan.
  - Dunnage was in the vat room at two.
  - Dunnage wanted Felix dead.
  - Dunnage took a bribe.
  - Dunnage saw Felix die.
  - Dunnage lied about the death.
  - Dunnage bolted the door.
  - Dunnage ordered the bedstead removed.
  - Dunnage blackmailed Mrs Harbottle.
  - Phoebe killed Felix.
  - Phoebe helped Mrs Harbottle.
  - Phoebe laid the hose.
  - Phoebe knew of the murder plan.
  - Phoebe was in the vat room at two.
  - Phoebe wanted Felix dead.
  - Phoebe took a bribe.
  - Phoebe saw Felix die.
  - Phoebe lied about the death.
  - Phoebe bolted the door.
  - Phoebe ordered the bedstead removed.
  - Phoebe blackmailed Mrs Harbottle.
  - The doctor killed Felix.
  - The doctor helped Mrs Harbottle.
  - The doctor laid the hose.
  - The doctor knew of the murder plan.
  - The doctor was in the vat room at two.
  - The doctor wanted Felix dead.
  - The doctor took a bribe.
  - The doctor saw Felix die.
  - The doctor lied about the death.
  - The doctor bolted the door.
  - The doctor ordered the bedstead removed.
  - The doctor blackmailed Mrs Harbottle.
  - The gas was coal gas.
  - The gas was chloroform.
  - The gas came from the sewer.
  - The gas came from a stove.
  - The gas came from the candle.
  - The gas rose to the ceiling.
  - The gas came under the door.
  - The gas came through a window.
  - The gas exploded.
  - The gas was let in before Felix arrived.
  - The gas was bought from a chemist.
  - The gas filled the whole room.
  - The canary is immune to gas.
  - The canary carried a disease.
  - The canary was brought in afterwards.
  - The canary is mechanical.
  - The canary was a signal.
  - Mrs Harbottle meant to kill Felix.
  - Mrs Harbottle knew Felix was home.
  - Mrs Harbottle knew Spry had left.
  - Mrs Harbottle opposed the engagement.
  - Mrs Harbottle is innocent.
  - Mrs Harbottle loves Spry.
  - Mrs Harbottle meant only to frighten Spry.
  - Mrs Harbottle has confessed.
  - Mrs Harbottle hired a killer.
  - Mrs Harbottle slept all night.
  - Mrs Harbottle is Felix's stepmother.
  - Mrs Harbottle paid all her duty.
  - Mrs Harbottle found the body.
  - Mrs Harbottle is mad.
  - Spry is dead.
  - Spry changed rooms to save himself.
  - Spry had already posted his report.
  - Spry was in the brewery at two.
  - Spry loves Phoebe.
  - Spry is an impostor.
  - The motive was inheritance.
  - The motive was jealousy.
  - The motive was insurance.
  - The motive was an old feud.
  - The motive was robbery.
  - The candle burned out.
  - The candle was blown out by a draught.
  - The mattress was poisoned.
  - The beer was poisoned.
  - The room was flooded.
  - Dunnage told Mrs Harbottle of Felix's return.
  - The deed was done from the yard.
  - The deed was done from the inn.
  - The deed was done from the roof.
  unimportant:
  - Felix had a tattoo.
  - Felix had been to China.
  - Felix wore a blue jersey.
  - Felix had a beard.
  - Felix played the fiddle.
  - The canary is yellow.
  - The canary is a cock bird.
  - The canary eats hemp seed.
  - Spry is tall.
  - Spry sings well.
  - Spry takes sugar.
  - Spry has grey eyes.
  - Dunnage is tall.
  - Dunnage sings well.
  - Dunnage takes sugar.
  - Dunnage has grey eyes.
  - Phoebe is tall.
  - Phoebe sings well.
  - Phoebe takes sugar.
  - Phoebe has grey eyes.
  - Mrs Harbottle is tall.
  - Mrs Harbottle sings well.
  - Mrs Harbottle takes sugar.
  - Mrs Harbottle has grey eyes.
  - The brewery has a dray horse.
  - The brewery is built of brick.
  - The brewery makes stout.
  - It rained on Friday.
  - The moon was full.
  - The blanket was wool.
  - The Anchor serves pies.
  - The candlestick is pewter.
