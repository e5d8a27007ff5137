format: 1
title: The Mislaid Elephant
difficulty: 1
suggested_purse: 15
statement: |
  For the Queen's Jubilee, one blazing day in June, Brindlewick hired an elephant. Her name was Begum, she
  stood eight feet high, and she was to carry the Mayor at the head of the procession. At one o'clock her
  keeper left her in her tent in the town park, and went to his dinner. At two she was gone. The park has a
  high wall and a single gate, outside which half the town stood waiting, and the baked ground showed no
  tracks. Twenty constables looked in every shed and behind every bush. They could see from one wall to the
  other, and there was no elephant. At three the procession set off without her, on foot. At four she was
  found beside her tent, in excellent spirits and quite off her food.
cast:
  - name: Mr Phineas Gudgeon
    aliases: [Mr Gudgeon, Gudgeon, Phineas, the Mayor, his worship, the brickmaker]
    secret_aliases: [the culprit, the thief, the person responsible, the guilty party]
    pronoun: he
    intro: The Mayor, a retired brickmaker, who took charge of the search and bore his disappointment nobly.
  - name: Sam Jellicoe
    aliases: [Sam, Jellicoe, the keeper, the elephant keeper, the handler, the trainer, the mahout]
    pronoun: he
    intro: Begum's keeper, who is owed a month's wages.
  - name: Madame Zenobia Tarrant
    aliases: [Madame Tarrant, Tarrant, Zenobia, the owner, the circus owner, the proprietor, the showwoman]
    pronoun: she
    intro: Begum's owner, who runs a travelling circus and loves to be in the newspapers.
  - name: Miss Winifred Applegarth
    aliases: [Miss Applegarth, Applegarth, Winifred, the campaigner, the animal lover, the protester]
    pronoun: she
    intro: A friend to all animals, who has written nine letters against the procession.
  - name: Mr Orlando Skeat
    aliases: [Mr Skeat, Skeat, Orlando, the conjuror, the conjurer, the magician, the illusionist]
    pronoun: he
    intro: A conjuror engaged for the evening, who boasts that he can make anything disappear.
places:
  - name: the park
    aliases: [the town park, the grounds]
    intro: Ten acres, closed to the public that day until the children's tea.
  - name: the tent
    aliases: [Begum's tent, the elephant's tent, the marquee]
    intro: At the far end of the park, screened from the gate by trees.
  - name: the glasshouse
    aliases: [the greenhouse, the palm house, the conservatory]
    intro: Twenty feet high, and crowded with palms.
  - name: the lake
    aliases: [the pond, the boating lake, the duck pond, the pool]
    intro: Flat, green and open to view. Children paddle at the edge.
  - name: the bandstand
    aliases: [the band stand, the pavilion]
    intro: Hung to the ground with flags for the day.
things:
  - name: the elephant
    aliases: [Begum, the animal, the beast]
    intro: Gentle, greedy and fond of her comforts. She will go with anybody.
  - name: the howdah
    aliases: [the saddle, the seat, the elephant's seat]
    intro: A swaying gilt chair for her back, reached by a ladder. It was left behind in the tent.
  - name: the procession
    aliases: [the parade, the Jubilee procession]
    intro: Two miles round the town, with a band.
  - name: the buns
    aliases: [a bun, the currant buns, the cakes]
    intro: Twelve dozen, laid in at the park for the children's tea.
  - name: the punt
    aliases: [the boat, a boat, the rowing boat]
  - name: the umbrella
    aliases: [the parasol, the sunshade, the Mayor's umbrella]
elements:
  what:
    asks: What had become of the elephant, that nobody could see her?
    truth: The elephant was hidden under water, breathing through the tip of her trunk.
    requires:
      - The elephant was under water.
    decoys:
      - The elephant was hidden behind mirrors.
      - The elephant was disguised as a statue.
      - The elephant was smuggled out in a wagon.
      - The elephant was hidden in a tunnel.
      - The elephant was camouflaged with bunting.
  how:
    asks: How was she got to go along with it, and to stay so quiet?
    truth: The elephant was lured with the children's buns, and fed one at a time to keep her still.
    requires:
      - The elephant was tempted with food.
    decoys:
      - The elephant was drugged with laudanum.
      - The elephant was frightened with a mouse.
      - The elephant was held down with chains.
      - The elephant was given a circus command.
      - The elephant was charmed with music.
  why:
    asks: Why was it done, and what did it achieve?
    truth: The Mayor is terrified of heights, and hid the elephant so that he need not ride her.
    requires:
      - It was done so that the Mayor would not have to ride the elephant.
    decoys:
      - It was done so that the circus would get into the newspapers.
      - It was done so that a ransom could be demanded for the elephant.
      - It was done so that the elephant would be saved from cruelty.
      - It was done so that a bank could be robbed during the search.
      - It was done so that the conjuror would become famous.
  where_when:
    asks: In which part of the park or town was she while they searched, and at what time of day?
    truth: The elephant was in the middle of the lake, from before two until after three in the afternoon.
    requires:
      - The elephant was in the lake.
    decoys:
      - The elephant was in the glasshouse.
      - The elephant was in the bandstand.
      - The elephant was hidden in the tent.
      - The elephant was hidden at the railway station.
  who:
    asks: Who was responsible?
    truth: Mr Gudgeon, the Mayor, hid the elephant.
    requires:
      - Mr Gudgeon hid the elephant.
    decoys:
      - Sam Jellicoe hid the elephant.
      - Madame Tarrant hid the elephant.
      - Miss Applegarth hid the elephant.
      - Mr Skeat hid the elephant.
facts:
  - The elephant never left the park.
  - The elephant was hidden under the water of the lake.
  - The elephant stood on the bottom, in the middle of the lake.
  - The elephant breathed through her trunk.
  - The elephant loves a bathe on a hot day.
  - The middle of the lake is an old clay pit, nine feet deep.
  - The water of the lake is too green to see through.
  - The constables believed the lake to be knee deep all over.
  - The constables never looked under the water.
  - Mr Gudgeon knew the depth of the lake from having dug clay there for bricks.
  - Mr Gudgeon hid the elephant.
  - Mr Gudgeon acted alone.
  - Mr Gudgeon untied the elephant at about half past one.
  - Mr Gudgeon took the hamper of buns meant for the children's tea.
  - Mr Gudgeon lured the elephant down to the lake with the buns.
  - Mr Gudgeon got into the punt, and the elephant waded after the buns.
  - Mr Gudgeon directed the search from the punt.
  - The elephant was right beside the punt throughout the search.
  - Mr Gudgeon hid the tip of the trunk under a large umbrella.
  - Mr Gudgeon fed the elephant one bun at a time to keep her still.
  - The snorts from the punt were the elephant breathing.
  - The elephant ate twelve dozen buns.
  - Mr Gudgeon is terrified of heights.
  - Mr Gudgeon dreaded riding the elephant.
  - Mr Gudgeon was ashamed to admit to being afraid.
  - The town council hired the elephant as a surprise for Mr Gudgeon.
  - Mr Gudgeon sent everybody out to the procession before leaving the punt.
  - Mr Gudgeon left the last of the buns floating to keep the elephant busy.
  - Mr Gudgeon led the procession on foot.
  - The elephant walked out of the lake when the park was empty and the buns were gone.
  - The lake washed the painted flag off the elephant.
  - The sun had dried the elephant by four o'clock.
  - The elephant is unharmed.
  - Sam Jellicoe is innocent.
  - Madame Tarrant is innocent.
  - Miss Applegarth is innocent.
  - Mr Skeat is innocent.
falsehoods:
  - Somebody died.
  - The elephant left the park.
  - The elephant wandered off by herself.
  - The elephant was drugged.
  - The elephant was disguised.
  - The elephant was two men in a costume.
  - There were two elephants.
  - The elephant was hidden with mirrors.
  - The elephant was hidden in a building.
  - The elephant was lifted out by balloon.
  - The constables were bribed.
  - The vanishing was a publicity stunt.
  - Somebody meant to sell the elephant.
  - Mr Gudgeon had an accomplice.
  - Mr Gudgeon wanted to ride the elephant.
misleading:
  - Sam Jellicoe is owed wages.
  - Miss Applegarth wanted the elephant kept out of the procession.
  - Madame Tarrant was pleased with the publicity.
unimportant:
  - the age of the elephant
  - what Sam Jellicoe had for dinner
  - the tunes that the band played
  - the route of the procession
  - the names of the constables
  - the cost of hiring the elephant
clues:
  - topics: [art, observation, medicine, science]
    text: Nothing larger than a constable passed the gate or the wall all afternoon. That morning a Union Jack had been painted on Begum's side. At four o'clock it was gone, and in spite of the heat she felt delightfully cool.
    points_to: [what, where_when]
  - topics: [servants, housekeeping, finance, cookery]
    text: There were no buns at the children's tea, for the whole hamper had disappeared. A line of currants, much visited by wasps, runs downhill from the tent.
    points_to: [how, where_when]
  - topics: [gossip, psychology, church, theatre]
    text: The elephant was the council's little surprise for the Mayor. He sleeps on the ground floor, speaks from the bottom step of the Town Hall, and once had to be helped down from a chair.
    points_to: [why, who]
  - topics: [police, military, sea, law]
    text: The Mayor directed the search from a punt in the middle of the lake, with a large umbrella tilted over the side. The sergeant heard him snort several times without moving his face.
    points_to: [what, where_when, who]
  - topics: [engineering, chemistry, railways, mathematics]
    text: Everybody knows that the lake is only knee deep. But an old map shows a pit in the middle, nine feet deep, from which Gudgeon's brickworks used to dig its clay.
    points_to: [what, where_when, who]
  - topics: [country life, travel, botany, natural history]
    text: A small boy up a tree outside the wall was sent to bed for telling stories. He said that a grey snake kept coming up out of the water, and that the Mayor kept giving it buns.
    points_to: [what, how, who]
solution: |
  Begum was in the lake all the time, hidden under water. Mr Gudgeon cannot stand on a chair without turning
  giddy, and the council's surprise was to send him two miles round the town on top of an elephant. He was too
  ashamed to say so. He hid her so that he would not have to ride her.

  The town believes the lake to be knee deep, but the old brickmaker knew of the clay pit in the middle. At
  half past one that afternoon he untied her, and tempted her down the hill with food: the twelve dozen buns
  meant for the children's tea. He pushed off in the punt, and Begum, who was very hot, waded after him until
  the green water closed over her back. There she stood in perfect bliss, breathing through her trunk. He
  tilted his umbrella over the tip, posted a bun into it whenever she stirred, and shouted to the constables
  to try the rhododendrons.

  Near three he ordered everybody out, left the last buns floating, and led the procession on his own two feet.
  Begum finished them, climbed out, and dried in the sun. Next day the children had twenty-four dozen buns
  from an unknown well-wisher.
probes:
  - {question: "Did the elephant leave the park?", answer: "no"}
  - {question: "Was the elephant in the lake?", answer: "yes"}
  - {question: "Is the Mayor afraid of heights?", answer: "yes"}
  - {question: "Did the conjuror hide the elephant?", answer: "no"}
  - {question: "Is Sam Jellicoe owed wages?", answer: "yes_conditioned"}
  - {question: "Where was the elephant?", answer: "improper"}
leads:
  - {name: left, question: "Did the elephant leave the park?", element: what, fits: [wagon]}
  - {question: "Was the elephant disguised?", element: what, fits: [statue, bunting], after_no: [left]}
  - {question: "Was the elephant hidden with mirrors?", element: what, fits: [mirrors], after_no: [left]}
  - {name: below, question: "Was the elephant below ground level?", element: what, fits: [water, tunnel], after_no: [left], after_clues: [1]}
  - {question: "Was the elephant in a tunnel?", element: what, fits: [tunnel], after_yes: [below], after_clues: [5]}
  - {question: "Was the elephant under water?", element: what, fits: [water], after_yes: [below, lake], after_clues: [4, 5, 6]}
  - {name: willing, question: "Did the elephant go willingly?", element: how, fits: [food, command, music]}
  - {question: "Was the elephant drugged?", element: how, fits: [laudanum]}
  - {question: "Was the elephant held with chains?", element: how, fits: [chains], after_no: [willing]}
  - {question: "Was the elephant obeying a circus command?", element: how, fits: [command], after_yes: [willing]}
  - {question: "Was the elephant charmed with music?", element: how, fits: [music], after_yes: [willing]}
  - {question: "Was the elephant tempted with food?", element: how, fits: [food], after_yes: [willing], after_clues: [2, 6]}
  - {name: money, question: "Was the elephant hidden for money?", element: why, fits: [ransom, bank]}
  - {question: "Was the vanishing a publicity stunt?", element: why, fits: [newspapers, famous]}
  - {question: "Was a ransom to be demanded?", element: why, fits: [ransom], after_yes: [money]}
  - {name: parade, question: "Was it done to keep the elephant out of the procession?", element: why, fits: [ride, cruelty], after_no: [money]}
  - {question: "Was it done to save the elephant from cruelty?", element: why, fits: [cruelty], after_yes: [parade], after_clues: [3]}
  - {question: "Was it done so that the Mayor could avoid riding the elephant?", element: why, fits: [ride], after_yes: [parade], after_clues: [3]}
  - {question: "Was the elephant in the tent during the search?", element: where_when, fits: [tent]}
  - {name: glass, question: "Was the elephant in the glasshouse?", element: where_when, fits: [glasshouse], after_no: [left]}
  - {name: band, question: "Was the elephant in the bandstand?", element: where_when, fits: [bandstand], after_no: [left]}
  - {name: lake, question: "Was the elephant in the lake?", element: where_when, fits: [lake], after_no: [glass, band], after_clues: [1, 4]}
rulings:
  facts:
    - The elephant is real.
    - The elephant is alive.
    - There was only one elephant.
    - The same elephant came back.
    - The elephant was really in the tent at one o'clock.
    - The elephant really left the tent.
    - The elephant was hidden.
    - The elephant was hidden on purpose.
    - Somebody took the elephant from the tent.
    - Somebody led the elephant away.
    - Somebody untied the elephant.
    - The elephant was in the park all the time.
    - The elephant was in the park during the search.
    - The elephant was close to the searchers.
    - The elephant was out of doors.
    - The elephant was below ground level.
    - The elephant was underneath something.
    - The elephant was under water.
    - The elephant was in the water.
    - The elephant was in the lake.
    - The elephant was in the lake in the afternoon.
    - The elephant was in the lake between two and three o'clock.
    - The elephant was submerged.
    - The elephant got wet.
    - The elephant had a bath.
    - The elephant could breathe.
    - The elephant was awake.
    - The elephant was standing up.
    - The elephant kept still during the search.
    - The elephant walked to the hiding place.
    - The elephant went downhill.
    - The elephant went willingly.
    - The elephant enjoyed the afternoon.
    - The elephant was hot before she was led away.
    - The elephant likes water.
    - The elephant likes buns.
    - The elephant was lured.
    - The elephant was tempted with food.
    - The elephant was bribed with buns.
    - The elephant was fed while hidden.
    - The elephant ate the buns.
    - The elephant was full at four o'clock.
    - The elephant came back by herself.
    - The elephant had somebody with her during the search.
    - Part of the elephant was above the water.
    - The tip of the trunk was hidden from the constables.
    - The lake is deep enough to cover an elephant.
    - The lake is deeper than people think.
    - The lake is shallow at the edge.
    - The water is murky.
    - There was a boat on the lake.
    - The punt was used in the trick.
    - The umbrella was used in the trick.
    - The buns were stolen.
    - The buns were used as bait.
    - The hamper was in the punt.
    - The paint was washed off.
    - The grey snake was the elephant's trunk.
    - The small boy told the truth.
    - The constables were honest.
    - The constables overlooked a place.
    - The constables searched the glasshouse.
    - The constables searched the bandstand.
    - The crowd watched the gate all the time.
    - The elephant was taken between one and two o'clock.
    - The elephant was taken while the keeper was at dinner.
    - The elephant came out after the procession had left.
    - The vanishing was a trick.
    - The vanishing was planned.
    - The plan succeeded.
    - The culprit is a man.
    - The culprit is one of the people named.
    - The culprit lives in the town.
    - The culprit is an important person.
    - The culprit holds public office.
    - The culprit acted alone.
    - The culprit knew the park well.
    - The culprit was in the park during the search.
    - The culprit took part in the search.
    - The culprit was in plain view during the search.
    - The culprit meant the elephant to be found afterwards.
    - The culprit was to take part in the procession.
    - The culprit was afraid of something.
    - The motive was fear.
    - The motive was personal.
    - The motive was to avoid embarrassment.
    - The motive has to do with the procession.
    - The motive has to do with the Mayor.
    - It was done to keep the elephant out of the procession.
    - It was done to stop the Mayor's ride.
    - It was done so that the Mayor could avoid riding the elephant.
    - Mr Gudgeon is guilty.
    - Mr Gudgeon took the elephant.
    - Mr Gudgeon lied.
    - Mr Gudgeon has a secret.
    - Mr Gudgeon knew where the elephant was.
    - Mr Gudgeon misled the constables.
    - Mr Gudgeon was in the punt.
    - Mr Gudgeon fed the elephant.
    - Mr Gudgeon took the buns.
    - Mr Gudgeon is afraid of heights.
    - Mr Gudgeon suffers from vertigo.
    - Mr Gudgeon was scared to ride the elephant.
    - Mr Gudgeon was glad to walk.
    - Mr Gudgeon only pretended to be disappointed.
    - Mr Gudgeon gained from the vanishing.
    - Sam Jellicoe really went to dinner.
    - Sam Jellicoe told the truth.
    - Sam Jellicoe is fond of the elephant.
    - Madame Tarrant really owns the elephant.
    - Madame Tarrant told the truth.
    - Madame Tarrant was outside the gate when the elephant vanished.
    - Miss Applegarth told the truth.
    - Miss Applegarth was outside the gate when the elephant vanished.
    - Mr Skeat told the truth.
    - Mr Skeat was outside the gate when the elephant vanished.
    - The lake is important.
    - The depth of the lake is important.
    - The heat is important.
    - The weather is important.
    - The buns are important.
    - The elephant's appetite is important.
    - The elephant's trunk is important.
    - The height of the elephant is important.
    - The howdah is important.
    - The procession is important.
    - The punt is important.
    - The umbrella is important.
    - The missing paint is important.
    - Mr Gudgeon is important.
    - Mr Gudgeon's old trade is important.
    - The elephant was standing in the lake with only her trunk sticking out.
    - The elephant was under the water, using her trunk as a snorkel.
    - The elephant was hiding in the lake while the police searched the park.
    - The elephant was having a bath while everybody looked for her.
    - The elephant followed the buns into the lake.
    - The elephant was lured into the water with food.
    - The elephant stayed under because somebody kept feeding her.
    - The elephant was off her food because she was stuffed with buns.
    - The elephant was cool because she had been in the water.
    - The elephant was happy because she had had a bath and a feast.
    - The elephant lost her paint because she had been in the lake.
    - The elephant was standing in the old clay pit in the middle of the lake.
    - The elephant was under the water next to the Mayor's boat.
    - The elephant was glad to stay in the lake because the day was hot.
    - The elephant climbed out of the lake once everybody had gone.
    - The elephant came out when the buns ran out.
    - The elephant dried off in the sun before she was found.
    - The elephant ate the buns that were meant for the children.
    - The elephant was hidden just long enough to miss the procession.
    - The elephant was invisible because the water was so green.
    - The elephant's trunk was poking up under the Mayor's umbrella.
    - The snorting was the elephant breathing beside the boat.
    - The snake that the boy saw was the trunk taking buns from the Mayor.
    - The currants fell from the buns as the elephant was led to the lake.
    - The umbrella was there to hide the trunk from the police.
    - The police skipped the lake because they thought it too shallow.
    - The police looked straight across the lake and missed the elephant.
    - The lake has a deep hole in the middle that can hide an elephant.
    - The man leading the search was the one who hid the elephant.
    - The person who was to ride the elephant made her disappear.
    - Somebody led the elephant into the lake while the keeper was away.
    - Somebody stole the children's buns to tempt the elephant.
    - Somebody in a boat was feeding the elephant during the search.
    - Somebody hid the elephant to get out of riding her.
    - Somebody who knew the depth of the lake put the elephant there.
    - The Mayor hid the elephant for fear of heights.
    - The Mayor hid the elephant in the lake.
    - The Mayor hid the elephant so as to walk in the procession.
    - The Mayor got rid of the elephant to avoid the ride.
    - The Mayor lured the elephant into the lake with buns.
    - The Mayor sat in the boat feeding buns to the elephant.
    - The Mayor kept the elephant quiet with the children's buns.
    - The Mayor covered the trunk with an umbrella.
    - The Mayor knew about the deep pit because of the brickworks.
    - The Mayor pretended to search while sitting beside the elephant.
    - The Mayor sent the police to look in the wrong places.
    - The Mayor was too proud to admit to being frightened.
    - The Mayor was afraid of being so high up on the elephant.
    - The Mayor was afraid of falling off the elephant.
    - The Mayor was afraid of looking a coward in front of the town.
    - The Mayor was relieved when the procession went on foot.
    - The Mayor untied the elephant while the keeper was at dinner.
    - The Mayor took the boat out so as to stay with the elephant.
    - The Mayor waited for the police to leave before coming ashore.
    - The Mayor sleeps downstairs from a fear of heights.
    - The Mayor was stuck with the ride because the council had arranged it.
    - The Mayor only needed the elephant gone until three o'clock.
    - The Mayor let the elephant come back once the ride was off.
    - The Mayor used the hot day and the buns to get the elephant into the water.
    - The whole thing was staged to spare the Mayor a ride.
    - The Mayor had the elephant right beside the boat throughout the search.
    - The Mayor spoiled the children's tea to keep the elephant fed.
    - The elephant waded in after the buns until the water covered her.
    - The elephant was out of sight because the pit is deeper than she is tall.
    - The buns went missing because the elephant had to be kept busy.
    - The Mayor dreaded climbing the ladder to the howdah.
    - The lake is out of sight of the crowd at the gate.
    - The Mayor was already in the park when the keeper went to dinner.
    - The Mayor was already out in the punt when the elephant was missed.
    - The Mayor knew about the ride in time to make a plan.
    - The Mayor's brickworks dug the hole in which the elephant stood.
    - The Mayor had to be helped down from a chair because heights make him giddy.
    - The Mayor sent the children twice as many buns the next day.
    - The sergeant mistook the elephant's breathing for the Mayor snorting.
    - The boy in the tree mistook the trunk for a snake.
    - The constables took the umbrella for the Mayor's sunshade.
    - The Union Jack came off in the water.
    - The elephant walked back to her tent from the lake.
    - The elephant left no tracks because the ground was baked hard.
  falsehoods:
    - The vanishing was an accident.
    - The vanishing was a practical joke.
    - The vanishing was a conjuring act for the public.
    - The vanishing was an insurance fraud.
    - Something supernatural happened.
    - Somebody was murdered.
    - Somebody was hurt.
    - Violence was used.
    - The elephant was hurt.
    - The elephant was ill.
    - The elephant was poisoned.
    - The elephant drowned.
    - The elephant was pregnant.
    - The elephant gave birth.
    - The elephant is a fake.
    - The elephant is a machine.
    - The elephant is inflatable.
    - The elephant was swapped for another.
    - The elephant was gone before one o'clock.
    - The elephant was stolen for good.
    - The elephant escaped.
    - The elephant ran away in fright.
    - The elephant broke her own rope.
    - The elephant went into the lake with nobody leading her.
    - The elephant fell into a hole by accident.
    - The elephant went out by the gate.
    - The elephant went over the wall.
    - The elephant went through a gap in the wall.
    - The elephant swam out of the park.
    - The elephant was smuggled out in a wagon.
    - The elephant was lifted by a crane.
    - The elephant was carried.
    - The elephant was hidden in the town, outside the park.
    - The elephant was at the railway station during the search.
    - The elephant was back at the circus.
    - The elephant was in the procession.
    - The elephant was in the crowd.
    - The elephant was in the tent during the search.
    - The elephant was in the glasshouse.
    - The elephant was in the bandstand.
    - The elephant was under the bandstand.
    - The elephant was in a shed.
    - The elephant was in a boathouse.
    - The elephant was in a tunnel.
    - The elephant was in a cave.
    - The elephant was in a cellar.
    - The elephant was on an island.
    - The elephant was in the punt.
    - The elephant was up a tree.
    - The elephant was behind a bush.
    - The elephant was among the trees during the search.
    - The elephant was behind a painted screen.
    - The elephant was under a trapdoor.
    - The elephant was under a heap of hay.
    - The elephant was buried in the earth.
    - The elephant was hidden under a heap of flags.
    - The elephant was covered with a cloth.
    - The elephant was disguised as a statue.
    - The elephant was disguised as a rock.
    - The elephant was disguised as a fountain.
    - The elephant was painted to match the background.
    - The elephant was camouflaged with branches.
    - The elephant was in plain sight.
    - The elephant was moved from place to place during the search.
    - The elephant was asleep.
    - The elephant was drunk.
    - The elephant was hypnotised.
    - The elephant was chained down.
    - The elephant was dragged away by force.
    - The elephant was frightened with a mouse.
    - The elephant was charmed with music.
    - The elephant was obeying a circus command.
    - The elephant was trained for the trick.
    - The elephant held her breath for an hour.
    - The elephant breathed through a hose.
    - The elephant wore a diving suit.
    - The elephant was wearing the howdah.
    - The elephant is dangerous.
    - The elephant was ill treated.
    - The elephant was hungry at four o'clock.
    - The elephant ate the plants in the glasshouse.
    - The elephant was in the lake in the morning.
    - The elephant was in the lake at night.
    - The park has a second gate.
    - The park has a secret passage.
    - The tent has a false wall.
    - The lake is shallow all over.
    - The lake was drained.
    - The constables searched the lake.
    - The water is clear.
    - The buns were drugged.
    - The children ate the missing buns.
    - The grey snake was a real snake.
    - The small boy lied.
    - The small boy hid the elephant.
    - The constables lied.
    - The constables were in the plot.
    - The constables saw the elephant during the search.
    - The crowd saw the elephant being led away.
    - The town council was in the plot.
    - The times in the statement are wrong.
    - The culprit is a woman.
    - The culprit is a child.
    - The culprit is a stranger to the town.
    - The culprit belongs to the circus.
    - The culprit is a constable.
    - The culprit is a professional thief.
    - The culprit is used to handling elephants.
    - The culprit had a helper.
    - The culprit wore a disguise.
    - The culprit was paid.
    - The culprit meant to keep the elephant.
    - The culprit meant to harm the elephant.
    - The motive was money.
    - The motive was revenge.
    - The motive was love.
    - The motive was jealousy.
    - The motive was political.
    - It was done for a bet.
    - It was done for a ransom.
    - It was done for a reward.
    - It was done for the ivory.
    - It was done for publicity.
    - It was done to make the conjuror famous.
    - It was done for the elephant's sake.
    - It was done to save the elephant from cruelty.
    - It was done to save the elephant from the heat.
    - It was done to humiliate the Mayor.
    - It was done to save the Mayor from an assassin.
    - It was done to protest against the Queen.
    - It was done to cancel the whole procession.
    - It was done to distract the police from a robbery.
    - It was done to avoid paying for the elephant.
    - It was done to get the keeper dismissed.
    - Mr Gudgeon is innocent.
    - Mr Gudgeon told the truth.
    - Mr Gudgeon was really disappointed.
    - Mr Gudgeon was looking forward to the ride.
    - Mr Gudgeon was the victim of the trick.
    - Mr Gudgeon is afraid of animals.
    - Mr Gudgeon is afraid of water.
    - Mr Gudgeon is allergic to elephants.
    - Mr Gudgeon is too heavy for the elephant.
    - Mr Gudgeon is an impostor.
    - Mr Gudgeon was being blackmailed.
    - Mr Gudgeon ate the buns.
    - Mr Gudgeon made the snorting noises.
    - Mr Gudgeon rode the elephant.
    - Mr Gudgeon chose to hire the elephant.
    - Mr Gudgeon bribed Sam Jellicoe.
    - Mr Gudgeon is in love with Miss Applegarth.
    - Mr Gudgeon's wife hid the elephant.
    - Sam Jellicoe hid the elephant.
    - Sam Jellicoe helped the culprit.
    - Sam Jellicoe lied.
    - Sam Jellicoe knew where the elephant was.
    - Sam Jellicoe took the elephant for a bath.
    - Sam Jellicoe took the buns.
    - Sam Jellicoe was drunk.
    - Sam Jellicoe forgot to tie up the elephant.
    - Sam Jellicoe was in the punt.
    - Madame Tarrant hid the elephant.
    - Madame Tarrant helped the culprit.
    - Madame Tarrant lied.
    - Madame Tarrant knew where the elephant was.
    - Madame Tarrant planned the vanishing.
    - Madame Tarrant hired the elephant out twice.
    - Madame Tarrant is in league with Mr Skeat.
    - Miss Applegarth hid the elephant.
    - Miss Applegarth helped the culprit.
    - Miss Applegarth lied.
    - Miss Applegarth knew where the elephant was.
    - Miss Applegarth set the elephant free.
    - Miss Applegarth fed the elephant.
    - Miss Applegarth was in the punt.
    - Miss Applegarth is related to Mr Gudgeon.
    - Mr Skeat hid the elephant.
    - Mr Skeat helped the culprit.
    - Mr Skeat lied.
    - Mr Skeat knew where the elephant was.
    - Mr Skeat made the elephant disappear.
    - Mr Skeat was rehearsing a trick.
    - Mr Skeat's apparatus was used.
    - The howdah was tampered with.
    - The glasshouse is important.
    - The bandstand is important.
    - Mr Skeat's conjuring is important.
    - The Mayor hid the elephant to protect her from the heat.
    - The Mayor hid the elephant to save the town money.
    - The Mayor hid the elephant so as to find her and be a hero.
    - The Mayor hid the elephant in the glasshouse.
    - The Mayor sat in the punt without knowing that the elephant was there.
    - The keeper led the elephant into the lake to cool her down.
    - The keeper hid the elephant to get the unpaid wages.
    - The conjuror hid the elephant behind mirrors in the tent.
    - The elephant smelt the buns and broke loose to steal them.
    - The elephant was ferried across the lake on a raft.
    - The elephant was hidden for money.
    - The Mayor was afraid that the elephant would attack him.
    - The Mayor hid the elephant to please Miss Applegarth.
    - The Mayor found the elephant already in the lake and kept quiet about it.
    - Somebody else hid the elephant as a favour to the Mayor.
    - The elephant was lying down in the shallows.
    - The Union Jack was scrubbed off to disguise the elephant.
  unimportant:
    - The elephant is an Indian elephant.
    - The elephant is over thirty years old.
    - The elephant was born in captivity.
    - The elephant came by train.
    - The elephant was expensive to hire.
    - The elephant has been to London.
    - The circus has lions.
    - The circus has clowns.
    - The tent is striped.
    - The howdah has red cushions.
    - The gate is made of iron.
    - The wall is made of brick.
    - The park has a rose garden.
    - There are ducks on the lake.
    - There are fish in the lake.
    - The umbrella is black.
    - The punt has a name.
    - The buns were iced.
    - The band played well.
    - The procession passed the church.
    - There were fireworks in the evening.
    - The Jubilee fell on a Tuesday.
    - The Queen has visited the town.
    - The sergeant has a moustache.
    - Mr Gudgeon is married.
    - Mr Gudgeon has children.
    - Mr Gudgeon has whiskers.
    - Mr Gudgeon wore a chain of office.
    - Mr Gudgeon goes to chapel.
    - Sam Jellicoe is married.
    - Sam Jellicoe had a pie for dinner.
    - Sam Jellicoe smokes.
    - Madame Tarrant is French.
    - Madame Tarrant is a widow.
    - Madame Tarrant dyes her hair.
    - Miss Applegarth keeps cats.
    - Miss Applegarth is a vegetarian.
    - Miss Applegarth wears spectacles.
    - Mr Skeat has a beard.
    - Mr Skeat keeps a rabbit.
    - Mr Skeat uses a stage name.
