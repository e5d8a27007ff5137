format: 1
title: A Very Poor Fire
difficulty: 3
suggested_purse: 25
statement: |
  In June, Mr Garland, wholesale grocer, had forty tons of white sugar brought from the docks to his warehouse
  in Wapping. It has lain in his cellar ever since, under a lock that nobody has touched; only last week the
  insurance surveyor counted the sacks and found every one full. On Sunday night somebody climbed the outside
  stair and set fire to a heap of tarred rope and damp straw in the empty top loft. It made a tremendous smoke,
  and scorched three rafters. Six engines pumped until dawn, the water poured down through the building, and
  the whole of the sugar melted and ran away down the drain, leaving eight hundred limp sacks. The police are
  looking for a singularly incompetent fire-raiser. The insurance office would like to know who can possibly be
  the better for it.
false_premises:
  - Forty tons of sugar lay in Mr Garland's cellar.
  - The firemen's water melted the sugar.
  - The fire-raiser was incompetent.
cast:
  - name: Mrs Judith Orrell
    aliases: [Mrs Orrell, Orrell, Judith, the carrier, the carter, the haulier]
    secret_aliases: [the culprit, the thief, the arsonist, the fire-raiser, the swindler]
    pronoun: she
    intro: The carrier who does Garland's carting. She saw the smoke and galloped for the engines.
  - name: Mr Horace Garland
    aliases: [Mr Garland, Garland, Horace, the grocer, the owner]
    pronoun: he
    intro: A wholesale grocer, short of ready money, who keeps the only key of the cellar.
  - name: Mr Lemuel Blenkin
    aliases: [Mr Blenkin, Blenkin, Lemuel, the surveyor, the insurance man, the assessor]
    pronoun: he
    intro: The insurance office's surveyor, a hurried man who dresses above his salary.
  - name: Barney Oddie
    aliases: [Oddie, Barney, the watchman, the night watchman, the former watchman]
    pronoun: he
    intro: The watchman until Garland dismissed him in August. He was heard to vow revenge.
  - name: Captain Giles Denholm
    aliases: [Captain Denholm, Denholm, the Captain, the fire chief, the fireman]
    pronoun: he
    intro: The officer of the Fire Brigade, well known for never using one hose where ten will do.
  - name: Miss Cordelia Ince
    aliases: [Miss Ince, Ince, Cordelia, the jam maker, the customer, the buyer]
    pronoun: she
    intro: A manufacturer of jam, and Garland's most exacting customer.
places:
  - name: the cellar
    aliases: [the vault, the basement]
    intro: A locked vault under the warehouse, with a grated drain that runs across the lane to the river.
  - name: the loft
    aliases: [the top loft, the attic, the top floor]
    intro: An empty garret, reached by an outside stair.
  - name: the docks
    aliases: [the dock, the quay, the West India Docks]
    intro: Where the cargo was landed, sampled and weighed by the Customs.
  - name: the wagon yard
    aliases: [the carrier's yard, the stables, Orrell's yard]
    intro: Where the carrier keeps her horses and wagons.
  - name: the jam factory
    aliases: [the factory, the jam works]
    intro: Miss Ince's works at Bermondsey.
things:
  - name: the sugar
    aliases: [the cargo, the stock, the goods]
    intro: Forty tons of fine white crystals, which Garland was holding for a rise in price.
  - name: the sacks
    aliases: [the bags]
    intro: Eight hundred of them, all still sewn shut.
  - name: the insurance policy
    aliases: [the policy, the insurance]
    intro: It covers fire and water, for rather less than the sugar cost.
  - name: the salt
    aliases: [common salt, the substitute]
elements:
  what:
    asks: What really became of the sugar?
    truth: The sugar was stolen long before the fire, and never reached the cellar.
    requires:
      - The sugar had been stolen before the fire.
    decoys:
      - The sugar was dissolved by the firemen's water.
      - The sugar was carried off during the fire.
      - The sugar had been secretly sold by its owner.
      - The sugar had spoiled before the fire.
      - The sugar never existed at all.
  how:
    asks: What did the surveyor really see, and what was the fire meant to do?
    truth: The sacks had been refilled with salt, and the fire was lit so that the firemen's water would wash the salt away.
    requires:
      - The sacks had been filled with salt.
      - The fire was meant to bring water to wash away what was in the sacks.
    decoys:
      - The sacks had been filled with sand.
      - The sacks had been filled with straw.
      - The fire was meant to burn the warehouse and its contents to the ground.
      - The fire was meant to draw attention while the sacks were emptied.
      - The fire was meant to bring water so that syrup could be caught at the drain.
  why:
    asks: Why did there have to be a fire just then?
    truth: Garland had just sold the sugar to Miss Ince, who would have opened the sacks on Monday and exposed the theft.
    requires:
      - The sacks were about to be opened by a buyer.
    decoys:
      - The insurance policy was about to expire, which would have ended the cover.
      - The price of sugar was about to fall, which would have ruined its owner.
      - A dismissed servant wanted revenge before leaving London.
      - A debt was about to fall due, which the insurance money would have paid.
  where_when:
    asks: Where, and about when, did Mr Garland really suffer his loss?
    truth: The sugar was taken in the wagon yard in June, when the loads stood there overnight on the way from the docks.
    requires:
      - The sugar was taken in the wagon yard, at the time of its delivery in June.
    decoys:
      - The sugar was taken in the cellar, on the night of the fire.
      - The sugar was taken at the docks, at the time of its landing in June.
      - The sugar was taken in the cellar, after the watchman left in August.
      - The sugar was taken in the cellar, during the surveyor's visit last week.
      - The sugar was taken aboard ship, during the voyage in the spring.
  who:
    asks: Who was responsible?
    truth: Mrs Orrell, the carrier, stole the sugar and lit the fire.
    requires:
      - Mrs Orrell was responsible.
    decoys:
      - Mr Garland was responsible.
      - Mr Blenkin was responsible.
      - Barney Oddie was responsible.
      - Captain Denholm was responsible.
      - Miss Ince was responsible.
facts:
  - The fire was lit on purpose.
  - The fire was lit on a Sunday night in September.
  - Real sugar was landed at the docks in June.
  - The sacks held sugar on leaving the docks.
  - Mrs Orrell carted the sacks in ten loads over ten days in June.
  - Each load stood overnight in the wagon yard.
  - Mrs Orrell unpicked the sacks in the wagon yard at night.
  - Mrs Orrell took the sugar out of the sacks.
  - Mrs Orrell refilled the sacks with an equal weight of salt.
  - Mrs Orrell sewed the sacks up again.
  - Salt costs a small fraction of the price of sugar.
  - Mrs Orrell sold the sugar to back-street sweet makers.
  - Mrs Orrell stole the sugar for money.
  - Mrs Orrell knew that Garland meant to store the sacks unopened for months.
  - Mrs Orrell chose salt because salt looks like sugar and dissolves like sugar.
  - Mrs Orrell delivered sacks of salt to the cellar.
  - The sugar never reached the cellar.
  - Garland weighed the sacks on delivery without opening any.
  - Blenkin counted the sacks without opening any.
  - The sacks were full of salt when Blenkin counted the sacks.
  - Nobody broke into the cellar.
  - Garland sold the whole stock to Miss Ince on the Friday before the fire.
  - Miss Ince was to open and taste every sack on the Monday after the fire.
  - Mrs Orrell learned of the sale on Saturday, when Garland ordered wagons for Monday.
  - The discovery of the salt would have pointed to Mrs Orrell.
  - Mrs Orrell could not get into the cellar once Garland had locked it.
  - Mrs Orrell lit the fire in the loft.
  - Mrs Orrell chose tarred rope and damp straw to make much smoke and little flame.
  - Mrs Orrell knew that salt would survive a real blaze.
  - Mrs Orrell knew that water from the loft would run down into the cellar.
  - Mrs Orrell fetched the engines so that the warehouse would be flooded.
  - The fire did exactly what Mrs Orrell intended.
  - The firemen's water dissolved the salt.
  - The salt ran away down the drain to the river.
  - Mrs Orrell acted alone.
  - Mrs Orrell gets nothing from the insurance.
  - Garland believes that the cellar held sugar.
  - Garland will be out of pocket even if the insurance office pays.
  - Garland is innocent.
  - Blenkin is innocent.
  - Oddie is innocent.
  - Captain Denholm is innocent.
  - Miss Ince is innocent.
  - The warehouse has had no watchman since August.
  - Nobody was hurt in the fire.
falsehoods:
  - There was sugar in the sacks on the night of the fire.
  - The fire was an accident.
  - Somebody died.
  - Garland arranged the fire for the insurance money.
  - The sacks were empty before the fire.
  - The sacks held sand.
  - The sacks held smuggled goods.
  - Somebody had a second key to the cellar.
  - A tunnel leads into the cellar.
  - The melted sugar was collected from the drain.
  - The firemen stole the sugar.
  - Blenkin was bribed.
  - Oddie lit the fire for revenge.
  - Miss Ince bought the stolen sugar.
  - The fire was meant to burn the warehouse down.
  - Something valuable was hidden in the loft.
misleading:
  - Garland has claimed on the insurance.
  - Oddie bears Garland a grudge.
  - Mrs Orrell raised the alarm.
unimportant:
  - the weather
  - the name of the ship
  - the country that the sugar came from
  - the flavours of Miss Ince's jam
  - the name of the insurance office
  - Blenkin's tailor
  - the late Mr Orrell
clues:
  - topics: [military, engineering]
    text: Captain Denholm says that the heap could never have burned the building down. It was laid on a sheet of iron, and had been carefully watered.
    points_to: [how]
  - topics: [medicine, science, nature, observation]
    text: It is the height of the wasp season, yet there is not a wasp in the cellar, and nobody's boots stick to the floor.
    points_to: [what]
  - topics: [police, finance, trade, gossip]
    text: On Friday Garland sold the whole stock to Miss Ince, at a handsome profit, and on Saturday he ordered the wagons. She was to have it on Monday, and she tastes every sack.
    points_to: [why]
  - topics: [country life, horses, gardening]
    text: The weeds along the drain have all died since Sunday, and a drover could hardly get his cattle past it, they were so busy licking the stones.
    points_to: [how]
  - topics: [sea, law, customs]
    text: The Customs officer tasted the cargo as it left the docks, and found it excellent. He remembers that the sacks were sewn with red twine. Those in the cellar are sewn with brown.
    points_to: [what, where_when]
  - topics: [handwriting, travel, railways, documents]
    text: The docks are half an hour from the warehouse. By the gate books, each of June's loads left the one at five in the evening, and reached the other at eight next morning.
    points_to: [where_when, who]
  - topics: [servants, church, gossip]
    text: The curate's cook, who lives behind the wagon yard, has been plagued with ants and wasps ever since midsummer.
    points_to: [where_when, who]
  - topics: [chemistry, trade]
    text: A Cheshire merchant sent forty tons of common salt to London in June, for a lady who said that it was for her horses.
    points_to: [how, who]
solution: |
  There was no sugar in the cellar, and never had been. In June each load stood overnight in the carrier's
  yard on its way from the docks. There Mrs Orrell unpicked the sacks, took out the sugar, which she sold to
  back-street sweet makers, and sewed up the same weight of common salt in its place. Garland weighed the sacks
  and locked them away to wait for a better price. The surveyor counted them. Nobody tasted them.

  Then, one Saturday, Garland ordered wagons for Monday: he had sold the lot to Miss Ince, who tastes everything.
  One spoonful would lead straight back to the only person who had had those sacks to herself. Mrs Orrell
  could not get into the cellar, and burning would not serve, for forty tons of salt would be found lying in the
  ashes. But salt melts in water exactly as sugar does.

  So she built a fire that was all smoke, at the very top of the building, and galloped off for the wettest
  officer in the Brigade. It was not the fire she wanted, but the hoses. By dawn the evidence was in the Thames,
  and everybody was quite sure that they had watched the sugar go. Only the wasps knew better.
probes:
  - {question: "Did Garland start the fire?", answer: "no"}
  - {question: "Was there sugar in the sacks on the night of the fire?", answer: "no"}
  - {question: "Did the fire-raiser want the firemen to flood the building?", answer: "yes"}
  - {question: "Did the watchman do it for revenge?", answer: "no_conditioned"}
  - {question: "Does Oddie have a grudge against Garland?", answer: "yes_conditioned"}
  - {question: "What was in the sacks?", answer: "improper"}
rulings:
  facts:
    - A crime was committed.
    - The fire was arson.
    - A theft was committed.
    - A fraud was committed.
    - The fire was planned.
    - The fire was meant to cover up another crime.
    - The fire was meant to destroy evidence.
    - The fire was kept small on purpose.
    - The fire was meant to make smoke.
    - The fire was meant to be noticed.
    - The fire was meant to be put out.
    - The fire was meant to bring the fire brigade.
    - The fire was meant to get the cellar flooded.
    - The fire was lit at the top so that water would run through the building.
    - The straw was damped on purpose.
    - The water damage was intended.
    - The culprit's plan succeeded.
    - The culprit knew what the fire would do.
    - The culprit wanted the contents of the sacks to dissolve.
    - The culprit wanted people to believe that the sugar had melted.
    - The firemen destroyed the evidence unwittingly.
    - Something in the statement is untrue.
    - The culprit is a woman.
    - The culprit is in trade.
    - The culprit is one of the people named.
    - The culprit knows Garland.
    - The culprit does work for Garland.
    - The culprit was trusted by Garland.
    - The culprit acted alone.
    - The culprit owns horses and wagons.
    - The culprit handled the sacks.
    - The culprit was near the warehouse on Sunday night.
    - The culprit fetched the fire engines.
    - The culprit climbed the outside stair.
    - The culprit knew the warehouse well.
    - The culprit knew of the sale to Miss Ince.
    - The culprit made money from the sugar.
    - The culprit feared discovery.
    - The culprit is clever.
    - The thief and the fire-raiser are the same person.
    - Mrs Orrell is guilty.
    - Mrs Orrell was involved in the crime.
    - Mrs Orrell stole the sugar.
    - Mrs Orrell started the fire.
    - Mrs Orrell is lying.
    - Mrs Orrell has a secret.
    - Mrs Orrell cheated Garland.
    - Mrs Orrell swapped the sugar for salt.
    - Mrs Orrell bought forty tons of salt.
    - Mrs Orrell knew what was in the sacks.
    - Mrs Orrell carried the sacks from the docks.
    - Mrs Orrell was alone with the sacks in June.
    - Mrs Orrell delayed the deliveries overnight.
    - Mrs Orrell profited from the theft.
    - Mrs Orrell was in the loft on Sunday night.
    - Mrs Orrell knew that the sacks were about to be opened.
    - Mrs Orrell counted on Captain Denholm's fondness for hoses.
    - Mrs Orrell was to cart the sacks to Miss Ince.
    - Mrs Orrell only pretended to discover the fire.
    - Mrs Orrell sewed the sacks with brown twine.
    - Garland is honest.
    - Garland told the truth as Garland knew it.
    - Garland was robbed.
    - Garland was deceived.
    - Garland is the victim.
    - Garland paid for real sugar.
    - Garland has the only key to the cellar.
    - Garland had found a buyer for the sugar.
    - Garland expected more from the sale to Miss Ince than the insurance would pay.
    - Garland is underinsured.
    - Garland's insurance claim is made in good faith.
    - Garland left the sacks unopened.
    - Blenkin is honest.
    - Blenkin really visited the cellar.
    - Blenkin counted the sacks correctly.
    - Blenkin was deceived.
    - Blenkin believed that the sacks held sugar.
    - The sacks that Blenkin counted held salt.
    - Oddie's threat was empty talk.
    - Oddie was far from the warehouse on Sunday night.
    - Captain Denholm is honest.
    - Captain Denholm acted in good faith.
    - Captain Denholm used a great deal of water.
    - Captain Denholm was made use of by the culprit.
    - The firemen were real firemen.
    - Miss Ince is honest.
    - Miss Ince had agreed to buy the sugar.
    - Miss Ince was going to taste the sugar.
    - Miss Ince would have discovered the salt.
    - The Customs officer told the truth.
    - The sugar really existed.
    - The sugar was genuine at the docks.
    - The sugar was of good quality.
    - The sugar was stolen.
    - All of the sugar was stolen.
    - The sugar was gone before the fire.
    - The sugar escaped the flood.
    - The sugar was sold on by the thief.
    - The sugar was replaced with something else.
    - The sugar was replaced with something cheaper.
    - The sugar was stolen a load at a time.
    - The sacks were tampered with.
    - The sacks were opened and sewn up again.
    - The sacks are the original sacks.
    - The sacks were full on the night of the fire.
    - The sacks held something other than sugar on Sunday.
    - The sacks held salt.
    - The sacks held something white.
    - The sacks held something that dissolves in water.
    - The sacks held something that looks like sugar.
    - The sacks held something edible.
    - The sacks held a mineral.
    - The sacks held something that would survive a fire.
    - The sacks weighed the right amount on delivery.
    - The sacks already held salt on reaching the warehouse.
    - The contents of the sacks really dissolved.
    - The contents of the sacks went down the drain.
    - The water in the drain was salty.
    - The salt came from Cheshire.
    - The salt killed the weeds.
    - The cattle were licking salt.
    - The wasps stayed away because the cellar held salt.
    - Spilt sugar drew ants and wasps to the wagon yard.
    - The cellar lock is sound.
    - The cellar stayed locked during the fire.
    - The loft was empty but for the fuel.
    - The loft could be reached without a key.
    - The sugar was stolen in June.
    - The sugar was stolen months before the fire.
    - The sugar was stolen at night.
    - The sugar was stolen in transit.
    - The sugar was stolen between the docks and the warehouse.
    - The sugar was stolen in the wagon yard.
    - The sugar was stolen on the carrier's premises.
    - The sugar was stolen away from the warehouse.
    - The sugar was stolen after the Customs tasted the cargo.
    - The sugar was stolen before the sacks reached the cellar.
    - The sugar was stolen before Blenkin's visit.
    - The sugar was stolen before Oddie was dismissed.
    - The fire was lit after the sale to Miss Ince.
    - The fire was lit the night before the sacks were to be opened.
    - The fire was lit in the loft.
    - The motive for the theft was money.
    - The motive for the fire was fear of being found out.
    - The fire was lit to hide the theft.
    - The fire was lit to stop the sacks from being opened.
    - The fire was prompted by the sale of the sugar.
    - The sacks were due to leave the cellar on Monday.
    - The water is important.
    - The smoke is important.
    - The fire brigade is important.
    - The contents of the sacks are important.
    - The delivery in June is important.
    - The date of the fire is important.
    - The sale to Miss Ince is important.
    - The wagon yard is important.
    - The twine is important.
    - The absence of wasps is important.
    - The drain is important.
    - Mrs Orrell is important.
    - Mrs Orrell swapped the sugar for salt on the way from the docks.
    - The sugar was swapped overnight in Mrs Orrell's own yard.
    - The wagon yard belongs to Mrs Orrell.
    - The fire was lit so that the water would wash away the evidence.
    - The sacks were about to be delivered to Miss Ince.
    - Mrs Orrell bought the salt from a Cheshire merchant.
    - The lady who bought the salt was Mrs Orrell.
    - Mrs Orrell sewed up the sacks with brown twine.
    - Mrs Orrell wanted the Fire Brigade to come.
    - Mrs Orrell counted on Captain Denholm to use a great deal of water.
    - The cattle licked the stones because of the salt.
    - The wasps kept away because the cellar held no sugar.
    - The fire was lit to cover up an earlier theft.
    - The carrier stole the sugar and later lit the fire.
    - The woman who raised the alarm lit the fire herself.
    - The person who delivered the sacks was the thief.
    - The carrier kept each load overnight in order to change what was in the sacks.
    - The loads took all night to arrive because they stopped in the wagon yard.
    - The twine changed colour because the sacks were unpicked and sewn up again.
    - The red twine shows that the sacks were opened after leaving the docks.
    - Mrs Orrell put in an equal weight of salt so that the sacks would pass Garland's scales.
    - Mrs Orrell used salt because salt is much cheaper than sugar.
    - Mrs Orrell lied to the Cheshire merchant about wanting the salt for horses.
    - Garland stored salt all summer in the belief that it was sugar.
    - Garland unknowingly sold Miss Ince sacks of salt.
    - Garland believes that the hoses washed his sugar away.
    - Blenkin took the salt for sugar because the sacks stayed shut.
    - The theft went unnoticed because nobody at the warehouse opened a sack.
    - The cellar lock was untouched because the swap came before delivery.
    - Garland's order for wagons warned Mrs Orrell that the sacks would be opened.
    - Mrs Orrell lit the fire because Miss Ince would have tasted the salt on Monday.
    - Mrs Orrell feared that the salt would be traced to the carrier.
    - Mrs Orrell had only the weekend in which to get rid of the salt.
    - Mrs Orrell used the hoses to reach a cellar that was locked against her.
    - Mrs Orrell wanted the water rather than the flames.
    - Mrs Orrell lit the fire in the loft because the outside stair gave a way in.
    - Mrs Orrell kept the fire small because a real blaze would have left the salt in the ashes.
    - The sheet of iron was laid to keep the fire from spreading.
    - The heap was watered so that it would smoke without blazing.
    - The smoke was meant to make the firemen pump as much water as possible.
    - The firemen washed away salt in the belief that the cellar held sugar.
    - The water ran down from the loft into the cellar.
    - The salt dissolved and ran out through the sacking.
    - The sacks were left limp because the salt had dissolved.
    - The salt ended up in the Thames.
    - The cellar floor is free of stickiness because only salt dissolved there.
    - The dead weeds show that salt water ran down the drain.
    - The ants and wasps behind the wagon yard show where the sugar was handled.
    - The stolen sugar was sold to sweet makers.
    - The flood was meant to explain why the sugar was missing.
    - Mrs Orrell gains from the fire by escaping detection.
    - Mrs Orrell has kept the money from the sugar.
    - The theft and the fire were about three months apart.
    - The Customs officer tasted real sugar.
    - The swap was done at the wagon yard.
    - Mrs Orrell swapped the contents of the sacks on the way from the docks in June.
    - Mrs Orrell lit the fire herself.
  falsehoods:
    - A murder was committed.
    - A body was hidden in the warehouse.
    - Somebody was hurt in the fire.
    - The fire was a prank.
    - The fire started by itself.
    - The fire was started by lightning.
    - The fire was started by a tramp.
    - The fire was started by a timing device.
    - The fire was started in the cellar.
    - The fire was bungled.
    - The fire was meant to be bigger.
    - The fire was meant to burn the sacks.
    - The fire was meant to kill somebody.
    - The fire was meant to destroy account books.
    - The fire was a signal to an accomplice.
    - The fire was a diversion while a robbery took place that night.
    - The fire was meant to get the cellar door opened.
    - The fire was meant for another building.
    - The heat of the fire melted the sugar.
    - The flooding was an unintended result.
    - The culprit wanted to destroy real sugar.
    - The culprit is a man.
    - The culprit owns the warehouse.
    - The culprit is a fireman.
    - The culprit works for the insurance office.
    - The culprit is a rival grocer.
    - The culprit is a stranger outside the cast.
    - The culprit is a docker.
    - The culprit is a sailor.
    - The culprit is a child.
    - The culprit is mad.
    - The culprit is related to Garland.
    - The culprit had an accomplice.
    - The culprit was hired by somebody else.
    - The culprit has a key to the cellar.
    - The culprit entered the cellar on Sunday.
    - The culprit will receive the insurance money.
    - The culprit wore a disguise.
    - The thief and the fire-raiser are different people.
    - Mrs Orrell is innocent.
    - Mrs Orrell is telling the truth.
    - Mrs Orrell saw the smoke by chance.
    - Mrs Orrell saw somebody else light the fire.
    - Mrs Orrell is shielding somebody.
    - Mrs Orrell was in league with Garland.
    - Mrs Orrell is related to Garland.
    - Mrs Orrell is in love with Garland.
    - Mrs Orrell is related to Oddie.
    - Mrs Orrell hates Garland.
    - Mrs Orrell was blackmailed.
    - Mrs Orrell delivered real sugar to the cellar.
    - Mrs Orrell took the sacks straight to the warehouse.
    - Mrs Orrell carted the sugar away during the fire.
    - Mrs Orrell wanted a reward for raising the alarm.
    - Mrs Orrell's drivers were in the plot.
    - Mrs Orrell still has the sugar.
    - Garland is guilty.
    - Garland lit the fire.
    - Garland paid somebody to light the fire.
    - Garland is lying.
    - Garland helped the culprit.
    - Garland knew about the salt.
    - Garland knew that the sugar was gone.
    - Garland secretly removed the sugar.
    - Garland swapped the sugar.
    - Garland makes a profit on the insurance claim.
    - Garland overinsured the sugar.
    - Garland meant to cheat Miss Ince.
    - Garland meant to cheat the insurance office.
    - Garland lent the key to somebody.
    - Garland tasted the contents of the sacks.
    - Blenkin is guilty.
    - Blenkin lit the fire.
    - Blenkin stole the sugar.
    - Blenkin is lying.
    - Blenkin helped the culprit.
    - Blenkin knew about the salt.
    - Blenkin opened a sack.
    - Blenkin tasted the contents of the sacks.
    - Blenkin miscounted the sacks.
    - Blenkin was shown a different cellar.
    - Blenkin saw real sugar.
    - Blenkin gains from the fire.
    - Oddie is guilty.
    - Oddie lit the fire.
    - Oddie stole the sugar.
    - Oddie helped the culprit.
    - Oddie is lying.
    - Oddie kept a key to the cellar.
    - Oddie knew about the theft.
    - Oddie saw the fire being lit.
    - Oddie was dismissed for stealing sugar.
    - Captain Denholm is guilty.
    - Captain Denholm lit the fire.
    - Captain Denholm stole the sugar.
    - Captain Denholm was in the plot.
    - Captain Denholm was bribed.
    - Captain Denholm is lying.
    - Captain Denholm knew about the salt.
    - Captain Denholm meant to destroy the stock.
    - Miss Ince is guilty.
    - Miss Ince lit the fire.
    - Miss Ince stole the sugar.
    - Miss Ince helped the culprit.
    - Miss Ince is lying.
    - Miss Ince knew about the salt.
    - Miss Ince wanted to escape from the bargain.
    - Miss Ince gains from the fire.
    - Miss Ince had already tasted the stock.
    - The Customs officer was bribed.
    - The shipper cheated Garland.
    - The sugar was in the cellar on Sunday.
    - The sugar was in the cellar at some time.
    - The sacks held sugar when Blenkin counted the sacks.
    - Some of the sacks in the cellar held sugar.
    - The sugar dissolved in the flood.
    - The sugar ran into the river.
    - The sugar was burnt.
    - The sugar was spoiled.
    - The sugar was poisoned.
    - The sugar was eaten by rats.
    - The sugar was imaginary.
    - The sugar is still in the warehouse.
    - The sugar was taken out through the drain.
    - The sugar was pumped into the fire engines.
    - The sugar was taken away by boat.
    - The sugar was made into jam by Miss Ince.
    - The sugar was mixed with something else.
    - The sacks held flour.
    - The sacks held chalk.
    - The sacks held ice.
    - The sacks held sawdust.
    - The sacks held straw.
    - The sacks held soda.
    - The sacks held gunpowder.
    - The sacks held opium.
    - The sacks held air.
    - Jewels were hidden in the sacks.
    - The sacks were slit open in the cellar.
    - The full sacks were exchanged for empty sacks.
    - The salt was delivered by mistake.
    - The salt was worth more than the sugar.
    - The salt is still in the cellar.
    - The cellar lock was picked.
    - The cellar has a secret door.
    - Somebody hid in the cellar.
    - The cellar was flooded by the tide.
    - The cellar was flooded before the fire.
    - The sugar was stolen on the night of the fire.
    - The sugar was stolen after the fire.
    - The sugar was stolen last week.
    - The sugar was stolen in August.
    - The sugar was stolen after Blenkin's visit.
    - The sugar was stolen after delivery to the warehouse.
    - The sugar was stolen from the cellar.
    - The sugar was stolen at the docks.
    - The sugar was stolen aboard ship.
    - The sugar was stolen at the jam factory.
    - The sugar was swapped in the loft.
    - The sugar was stolen all in one night.
    - The fire was lit before the sale to Miss Ince.
    - The motive was insurance money.
    - The motive was revenge.
    - The motive was love.
    - The motive was jealousy.
    - The motive was blackmail.
    - The motive was political.
    - The aim was to ruin Garland.
    - The aim was to raise the price of sugar.
    - The aim was to look like a hero.
    - The aim was to earn a fee for the firemen.
    - The aim was to buy the warehouse cheaply.
    - The aim was to evade customs duty.
    - The aim was to harm Miss Ince.
    - The aim was to frame Oddie.
    - The insurance policy was about to expire.
    - The insurance policy was forged.
    - The price of sugar had collapsed.
    - Miss Ince bought the salt.
    - Miss Ince swapped the sugar for salt.
    - Miss Ince knew that the sacks held salt.
    - Garland knew of the swap.
    - The sugar was swapped at the docks.
    - The sugar was swapped in the cellar.
    - Mrs Orrell bribed Blenkin.
    - Mrs Orrell bribed Captain Denholm.
    - The salt was meant for horses.
    - Mrs Orrell swapped the sugar after Blenkin counted the sacks.
    - Mrs Orrell swapped the sugar in the cellar with a copied key.
    - Mrs Orrell meant to swap the sacks on the way to the jam factory.
    - Mrs Orrell delivered the salt in new sacks.
    - Mrs Orrell left a layer of real sugar at the top of each sack.
    - Mrs Orrell lit the fire to keep the carting trade.
    - Mrs Orrell lit the fire on Garland's orders.
    - Mrs Orrell sold the stolen sugar to Miss Ince.
    - Mrs Orrell shared the money with Oddie.
    - The stolen sugar is still hidden in the wagon yard.
    - Garland discovered the salt and lit the fire to hide it.
    - Garland bought the salt.
    - Blenkin lit the fire to hide a careless survey.
    - The sacks held salt on leaving the docks.
    - The ship brought salt instead of sugar.
    - The salt was put in the sacks to put out the fire.
    - The salt in the drain came from river water in the hoses.
    - The heat of the fire was meant to melt the salt.
    - The cattle were licking sugar from the stones.
    - The weeds along the drain were killed by sugar.
    - The price of sugar was about to fall.
  unimportant:
    - It rained on Sunday.
    - The night was foggy.
    - The moon was full.
    - The ship was a steamer.
    - The sugar came from Jamaica.
    - The sugar was made from cane.
    - Garland is married.
    - Garland has children.
    - Garland goes to church.
    - Garland is over fifty.
    - Garland also sells tea.
    - Garland lives in Clapham.
    - Mrs Orrell is a widow.
    - Mrs Orrell is tall.
    - Mrs Orrell was born in London.
    - Mrs Orrell smokes a pipe.
    - Mrs Orrell's horses are grey.
    - Mrs Orrell's wagons are green.
    - Blenkin is married.
    - Blenkin wears spectacles.
    - Blenkin has a private income.
    - Oddie drinks.
    - Oddie has a dog.
    - Oddie has found new work.
    - Oddie was once a soldier.
    - Captain Denholm has a medal.
    - Captain Denholm served in the Navy.
    - Captain Denholm has a moustache.
    - Miss Ince makes strawberry jam.
    - Miss Ince is engaged.
    - Miss Ince inherited the factory.
    - The warehouse is built of brick.
    - The warehouse is old.
    - The warehouse has a cat.
    - The engines were worked by steam.
    - The fire was lit with a match.
    - The rope came from a ship.
    - The insurance office is in Cornhill.
    - A crowd watched the fire.
    - The newspapers reported the fire.
leads:
  - question: Was the sugar dissolved by the firemen's water?
    name: dissolved
    element: what
    fits: [dissolved]
  - question: Was the sugar already gone on the night of the fire?
    name: gone
    element: what
    fits: [stolen before, secretly sold, never existed]
    after_no: [dissolved]
    after_clues: [2]
  - question: Had the sugar spoiled before the fire?
    element: what
    fits: [spoiled]
    after_no: [dissolved]
  - question: Had Garland secretly sold the sugar?
    element: what
    fits: [secretly sold]
    after_yes: [gone]
  - question: Had the sugar been stolen before the fire?
    element: what
    fits: [stolen before]
    after_yes: [gone]
    after_clues: [5]
  - question: Was the fire meant to burn the warehouse down?
    name: burn
    element: how
    fits: [to the ground]
  - question: Was the fire meant as a distraction?
    element: how
    fits: [draw attention]
    after_no: [burn]
    after_clues: [1]
  - question: Was the fire meant to bring the firemen's water?
    name: water
    element: how
    fits: [wash away, syrup]
    after_no: [burn]
    after_clues: [1]
  - question: Did somebody mean to catch syrup at the drain?
    element: how
    fits: [syrup]
    after_yes: [water]
  - question: Was the water meant to wash away what was in the sacks?
    element: how
    fits: [wash away]
    after_yes: [water]
  - question: Was there something other than sugar in the sacks?
    name: filled
    element: how
    fits: [salt, sand, straw]
    after_yes: [gone]
    after_clues: [2]
  - question: Had the sacks been filled with sand?
    element: how
    fits: [sand]
    after_yes: [filled]
  - question: Had the sacks been filled with salt?
    element: how
    fits: [salt]
    after_yes: [filled]
    after_clues: [4, 8]
  - question: Was the fire set for the insurance money?
    name: insured
    element: why
    fits: [insurance policy, insurance money]
  - question: Was the fire set out of revenge?
    element: why
    fits: [revenge]
  - question: Was the price of sugar about to fall?
    element: why
    fits: [price of sugar]
    after_no: [insured]
  - question: Were the sacks about to be opened?
    element: why
    fits: [about to be opened]
    after_yes: [filled]
    after_clues: [3]
  - question: Was the sugar taken from the cellar?
    name: cellar
    element: where_when
    fits: [in the cellar]
    after_yes: [gone]
  - question: Was the sugar taken at the docks?
    element: where_when
    fits: [docks]
    after_no: [cellar]
  - question: Was the sugar taken aboard ship?
    element: where_when
    fits: [aboard ship]
    after_no: [cellar]
  - question: Was the sugar taken in the wagon yard?
    element: where_when
    fits: [wagon yard]
    after_no: [cellar]
    after_clues: [6, 7]
