format: 1
title: The Squire's Full Pockets
difficulty: 3
statement: |
  Sir Peregrine Daunt of Mere Hall was the meanest man in Shropshire and its strongest swimmer. On Michaelmas
  morning he was to cross his lake to the village feast, where by ancient custom the miller pays the year's rent
  with the squire's own weight in wheat. He never arrived. They found his punt adrift, and Sir Peregrine in ten
  feet of water, without a bruise, his coat lined with three stone of lead shot. He had bought the shot himself.
  His housekeeper had watched him through a keyhole, stitching it in and muttering that it would all be over
  by noon. The jury said suicide.
false_premises:
  - Sir Peregrine took his own life.
cast:
  - {name: Sir Peregrine Daunt, aliases: [Sir Peregrine, the squire, Daunt, the victim, the dead man], pronoun: he, intro: A miserly landowner.}
  - {name: Mr Corwin Ashlock, aliases: [Ashlock, the steward, the agent], secret_aliases: [the murderer, the killer, the culprit], pronoun: he, intro: His steward of twenty years.}
  - {name: Hezekiah Brume, aliases: [Brume, the miller], pronoun: he, intro: 'The miller, who hated him.'}
  - {name: Mrs Keziah Noakes, aliases: [Mrs Noakes, the housekeeper], pronoun: she, intro: His housekeeper.}
  - {name: Mr Florian Daunt, aliases: [Florian, the nephew, the heir], pronoun: he, intro: His spendthrift nephew.}
places:
  - {name: the lake, aliases: [the mere, the water], intro: Misty on autumn mornings.}
  - {name: the boathouse, aliases: [the landing stage], intro: On the Hall side of the lake.}
  - {name: Hanger Wood, aliases: [the far wood, the oak wood], intro: An outlying oak wood which the squire had not visited for years.}
things:
  - {name: the coat, aliases: [the greatcoat, the overcoat], intro: Buttoned to the chin.}
  - {name: the punt, aliases: [the boat], intro: Found adrift.}
elements:
  what:
    asks: What sort of death was it?
    truth: Sir Peregrine was murdered.
    requires: [The death was a murder.]
    decoys: [Sir Peregrine took his own life., Sir Peregrine drowned by accident., Sir Peregrine died of heart failure., Sir Peregrine died while trying to fake his death.]
  how:
    asks: How did he come to wear the lead, and to enter the water?
    truth: Sir Peregrine was persuaded to weight his own coat to cheat at the weighing, and was then tipped out of the punt.
    requires:
      - The lead was worn in order to cheat at the weighing.
      - The victim was tipped out of the punt.
    decoys: [The lead was put on him after death., He was drugged and thrown from the bank., A hole was bored in the punt., He wore the lead as a cure., He was forced into the coat at gunpoint.]
  why:
    asks: What lay behind it?
    truth: Ashlock had secretly sold the oaks of Hanger Wood, which Sir Peregrine was about to inspect.
    requires: [The deed was done to conceal the culprit's thefts from the estate.]
    decoys: [He was killed for an inheritance., He was killed to escape the mill rent., He was killed in revenge for an eviction., He was killed over a woman.]
  where_when:
    asks: Where and when did it happen?
    truth: He was drowned in the middle of the lake at about nine on Michaelmas morning, on his way to the feast.
    requires: [The deed was done out on the lake., The deed was done during the morning crossing to the feast.]
    decoys: [He was killed in the boathouse., He was killed at the Hall the night before., He was killed in the millpond., He was killed on the way home from the feast.]
  who:
    asks: Who, if anyone, was responsible?
    truth: Mr Ashlock drowned him.
    requires: [The squire was drowned by Mr Ashlock.]
    decoys: [The miller drowned him., Florian drowned him., Mrs Noakes drowned him., Nobody else had a hand in it.]
facts:
  - Ashlock murdered Sir Peregrine.
  - Ashlock planned the murder a fortnight ahead.
  - Ashlock suggested the leaded coat.
  - Sir Peregrine meant to cheat the miller of extra wheat.
  - Sir Peregrine bought the shot himself.
  - Sir Peregrine sewed the shot into his coat on the eve of the feast.
  - Sir Peregrine wore the coat willingly.
  - Sir Peregrine had never cheated at the weighing before.
  - Sir Peregrine's muttering was about the weighing.
  - Sir Peregrine wished to live.
  - Sir Peregrine trusted Ashlock.
  - Only Ashlock and Sir Peregrine knew the purpose of the lead.
  - Ashlock met Sir Peregrine at the boathouse unseen.
  - Ashlock poled the punt.
  - Ashlock tipped Sir Peregrine overboard in the middle of the lake.
  - Sir Peregrine drowned at about nine in the morning.
  - Sir Peregrine was conscious when he entered the water.
  - The lead dragged Sir Peregrine down.
  - Mist hid the punt from both shores.
  - Ashlock landed among the reeds.
  - Ashlock pushed the empty punt adrift.
  - Ashlock walked on to the feast.
  - Ashlock falsely swore that he had come by the road.
  - Ashlock told the jury that Sir Peregrine had been melancholy.
  - Ashlock had secretly sold the oaks of Hanger Wood.
  - Ashlock kept the money for the timber.
  - Sir Peregrine meant to inspect Hanger Wood the next week.
  - Sir Peregrine did not know of the theft.
  - Ashlock acted alone.
  - Mrs Noakes told the truth.
  - The miller is innocent.
  - Florian is innocent.
falsehoods: [Sir Peregrine was drugged., Sir Peregrine was ruined., Sir Peregrine was dying., The punt leaked., The miller knew about the lead., Sir Peregrine left a suicide note., Ashlock inherits under the will., Sir Peregrine was struck on the head.]
misleading: [Sir Peregrine sewed the shot into his own coat., Florian inherits the estate.]
unimportant: [the colour of the coat, the fish in the lake, the music at the feast, the shop that sold the shot, the age of the Hall]
clues:
  - {topics: [travel, railways], text: The squire had just paid for a year's newspapers in advance.}
  - {topics: [sewing, clothes], text: The shot was quilted so evenly that no bulge showed.}
  - {topics: [farming, trade], text: He had ordered one more sack than last year to be sent to the feast.}
  - {topics: [boats, observation], text: 'The squire never poled himself, and the pole was neatly stowed.'}
  - {topics: [botany, timber], text: Hanger Wood is a fringe of oaks around forty acres of stumps.}
  - {topics: [footprints, police], text: The steward came by the dusty road with duckweed on his gaiters.}
solution: |
  Sir Peregrine had no thought of dying. He was to be paid his weight in wheat, and three stone of lead meant three
  stone more from the miller. He bought the shot and sewed it in secretly, because he was ashamed of nothing but
  being caught.

  The notion was his steward's. Ashlock had felled and sold the oaks of Hanger Wood, and his master had announced
  that he would ride out to see them next week. A strong swimmer is hard to drown, unless he can be brought to
  weight himself. On Michaelmas morning Ashlock poled him into the mist, and in the middle of the lake tipped him
  over the side. Then he landed in the reeds, set the punt adrift and strolled to the feast. The victim had
  himself furnished every proof of suicide.
