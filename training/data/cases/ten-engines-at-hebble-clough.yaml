format: 1
title: Ten Engines at Hebble Clough
difficulty: 3
statement: |
  Hebble Clough cotton mill was locked at noon on the Saturday of the works outing, and every hand went by
  train to the sea. At ten that night, in the driest August remembered, it burst into flame. No lock had been
  forced; the watchman, at the gate, had seen nobody; no candle, fuse or clockwork was found. Ten engines
  pumped until dawn and saved only the chimney. The owner, whose insurance had lapsed, watched the fire
  calmly enough, but towards morning begged the firemen to stop. It was the second misfortune of the year, for in
  March a mill girl, Linnet Oddie, had run away to Liverpool. All the town stood staring at the blaze, save
  one person, who stood with her back to it.
false_premises:
  - Linnet Oddie ran away to Liverpool.
cast:
  - {name: Mr Jabez Scaife, aliases: [Scaife, the owner, the master], pronoun: he, intro: The owner of the mill.}
  - {name: Mrs Tirzah Oddie, aliases: [Mrs Oddie, Tirzah, the sweeper, the mother], secret_aliases: [the arsonist, the culprit], pronoun: she, intro: "The mill's sweeper, a widow."}
  - {name: Linnet Oddie, aliases: [Linnet, the daughter, the mill girl, the missing girl], pronoun: she, intro: "Her daughter, aged twenty, not seen since March."}
  - {name: Enos Thwackray, aliases: [Enos, the watchman, the guard], pronoun: he, intro: "The watchman, a pipe smoker."}
  - {name: Miss Zillah Cragg, aliases: [Miss Cragg, Zillah, the agitator, the union woman], pronoun: she, intro: A weaver who has threatened a strike.}
  - {name: Mr Aubrey Illing, aliases: [Illing, the rival, the competitor], pronoun: he, intro: Owner of the next mill down the valley.}
places:
  - {name: the waste cellar, aliases: [the cellar, the basement], intro: Where the sweepings are kept.}
  - {name: the engine house, aliases: [the boiler house], intro: Where the fires are drawn on Saturdays.}
  - {name: the mill pond, aliases: [the pond, the reservoir, the lodge], intro: The only water within a mile.}
things:
  - {name: the fire engines, aliases: [the engines, the pumps], intro: Ten came from four towns.}
  - {name: the oily waste, aliases: [the oily rags, the soaked cotton, the linseed oil]}
elements:
  what:
    asks: What sort of fire was it?
    truth: The mill was deliberately set on fire.
    requires: [The fire was arson.]
    decoys: [The fire was an accident., The mill was struck by lightning., The fire came of the watchman's carelessness., The fire spread from the moor.]
  how:
    asks: How was it started in an empty mill?
    truth: Cotton waste soaked in linseed oil was packed tight and left to heat until it took fire of itself.
    requires:
      - Cotton waste was soaked in oil.
      - The heap was left to take fire of itself.
    decoys: [A slow candle was left burning., A lens focused the sun., A burning arrow was shot through a window., Quicklime was wetted by a drip.]
  why:
    asks: Why did the mill have to burn?
    truth: Mrs Oddie wanted the engines to pump the pond dry and uncover her daughter's body.
    requires: [The deed was done so that the pond would be emptied and Linnet's body found.]
    decoys: [It was done for insurance., It was done to destroy a body., It was done over a cut in wages., It was done to remove a competitor., It was done simply to ruin Scaife.]
  where_when:
    asks: Where and when was the fire prepared?
    truth: The fire was laid in the waste cellar on Saturday morning, before the mill was locked.
    requires:
      - The fire was laid in the waste cellar.
      - The fire was laid on Saturday before the mill was locked.
    decoys: [It was laid in the engine house at dusk., It was laid in the counting house on Friday., It was laid on the roof at ten at night., It was laid in the weaving shed during the afternoon.]
  who:
    asks: Who was responsible for the fire?
    truth: Mrs Oddie laid the fire.
    requires: [The fire was the work of Mrs Oddie.]
    decoys: [Mr Scaife laid the fire., Enos laid the fire., Miss Cragg laid the fire., Mr Illing laid the fire., Linnet laid the fire.]
facts:
  - Mrs Oddie set the fire on purpose.
  - Mrs Oddie soaked cotton waste in linseed oil.
  - Mrs Oddie packed the oily waste tight in the waste cellar at eleven on Saturday morning.
  - The oily waste heated until it took fire of itself.
  - Mrs Oddie used no flame.
  - Mrs Oddie had been taught the danger of oily waste as part of her work.
  - Mrs Oddie bought the oil with her own savings.
  - Mrs Oddie went on the outing.
  - The outing train returned at half past ten that night.
  - Mrs Oddie chose the outing so that nobody would be hurt.
  - Mrs Oddie waited for a drought so that the pond would not refill.
  - Mrs Oddie acted alone.
  - Mrs Oddie stood with her back to the fire.
  - Mrs Oddie was watching the pond.
  - Nobody was hurt in the fire.
  - The mill was empty from noon.
  - Linnet died in March.
  - Linnet was expecting Scaife's child.
  - Scaife killed Linnet to avoid a scandal.
  - Scaife sank Linnet's body in the pond with loom weights.
  - Scaife spread the story that Linnet had gone to Liverpool.
  - Mrs Oddie found Linnet's clog in the reeds.
  - Mrs Oddie begged the magistrate to have the pond drained.
  - The magistrate refused to have the pond drained.
  - Scaife kept the pond's sluice chained inside a locked building.
  - The engines drew their water from the pond.
  - The pond was nearly empty by dawn.
  - Scaife begged the firemen to stop because he feared the body would show.
  - Linnet's body was uncovered at dawn.
  - The police have kept the discovery quiet.
  - Scaife lost heavily by the fire.
  - Enos told the truth.
  - Miss Cragg is innocent.
  - Illing is innocent.
falsehoods:
  - Linnet is alive.
  - Linnet drowned herself.
  - Somebody hid in the mill.
  - Mrs Oddie had a key to the mill.
  - Enos was bribed.
  - A body lay inside the mill.
  - Mrs Oddie was paid to start the fire.
  - Scaife knew the fire was coming.
misleading: [Enos smoked his pipe that night., Illing gains trade by the fire.]
unimportant: [the seaside resort, the height of the chimney, the train fare, the firemen's names, the mill's age]
clues:
  - {topics: [travel, railways], text: No ticket to Liverpool was sold on the day the girl left., points_to: [why]}
  - {topics: [building, observation], text: The fire burned upward from below ground., points_to: [where_when]}
  - {topics: [chemistry, science], text: The watchman noticed a smell like warm paint all afternoon., points_to: [how]}
  - {topics: [law, documents], text: The magistrate has three times refused a petition concerning the pond., points_to: [why]}
  - {topics: [trade, gossip], text: A widow with nothing to paint bought two gallons of linseed oil., points_to: [who, how]}
  - {topics: [engineering, mathematics], text: Ten engines working all night lift very nearly one pondful., points_to: [why]}
solution: |
  Tirzah Oddie never believed that her daughter had gone to Liverpool. She had found Linnet's clog in the
  reeds of the mill pond. But the pond was Scaife's, the sluice was chained, and the magistrate would not
  stop a mill for a sweeper's fancy. So she asked herself what else could empty a pond.

  She waited for a drought, and for the outing, when nobody could be hurt. At eleven on Saturday morning she
  soaked cotton waste in linseed oil and rammed it tight in the waste cellar, as she had always been warned
  never to do. It heated all day and took fire of itself while she sat in the homeward train.

  Ten engines put their hoses in the only water within a mile, and she turned her back on the blaze to watch
  it sink. Scaife, who had killed the girl when she told him she was carrying his child, understood too late.
  At dawn Linnet was found.
