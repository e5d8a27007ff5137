format: 1
title: No Rust at Wheal Patience
difficulty: 4
statement: |
  Wheal Patience tin mine had been shut for fourteen years, its shaft capped and padlocked, when a company
  announced that it would reopen on Monday. On Sunday morning Mr Hannibal Rosevear, a prosperous farmer
  of sixty without an enemy in the world, was found dead at the bottom, with a lantern and an empty sack.
  Only his own footprints led to the shaft, and he had broken the padlock himself. He had told nobody he was
  going. The iron ladder, though red with age, bore the constable safely down for sixty feet; there four rungs were
  gone. The coroner blamed rust. Yet Rosevear was killed by design, and by somebody who had always liked him.
false_premises:
  - The rungs failed through rust.
cast:
  - {name: Mr Hannibal Rosevear, aliases: [Rosevear, the farmer, the victim, the dead man], pronoun: he, intro: "A farmer, once a miner at Wheal Patience."}
  - {name: Digory Chenoweth, aliases: [Digory, the smith, the blacksmith], secret_aliases: [the culprit, the trap-setter], pronoun: he, intro: "The mine's old smith, six years in his grave."}
  - {name: Jory Chenoweth, aliases: [Jory, the smith's brother, the emigrant], pronoun: he, intro: "His brother, said to have gone to Australia just before the mine closed."}
  - {name: Mrs Loveday Rosevear, aliases: [Loveday, the wife, the widow], pronoun: she, intro: "The farmer's wife, who inherits."}
  - {name: Mr Piers Vosper, aliases: [Vosper, the agent, the company man], pronoun: he, intro: Agent of the new company.}
  - {name: Wat Kellow, aliases: [Kellow, the caretaker], pronoun: he, intro: The caretaker who holds the key.}
places:
  - {name: the shaft, aliases: [the pit, the mine shaft], intro: Two hundred feet deep and dry.}
  - {name: the farm, aliases: [the farmhouse], intro: Bought by Rosevear soon after the mine closed.}
  - {name: the smithy, aliases: [the forge], intro: Now a ruin.}
things:
  - {name: the ladder, aliases: [the rungs, the iron ladder], intro: The only way down.}
  - {name: the sack, aliases: [the bag], intro: Large and empty.}
  - {name: the bones, aliases: [the skeleton, the remains]}
elements:
  what:
    asks: What sort of scheme killed him?
    truth: Rosevear died in a trap meant for an unknown man, whoever should come secretly down the shaft.
    requires:
      - Rosevear was killed by a deliberate trap.
      - The trap was laid without knowledge of who would be caught.
    decoys: [Rosevear died by pure accident., Rosevear killed himself., Rosevear died in a trap aimed at him by name., Rosevear was killed elsewhere and thrown down.]
  how:
    asks: What made him fall?
    truth: Four iron rungs had been replaced with painted lead, which gave way under him.
    requires: [The rungs were replaced with lead ones.]
    decoys: [The rungs were sawn through., The rungs were eaten by acid., The rungs were greased., Foul air made Rosevear faint., Rosevear was pushed.]
  why:
    asks: Why was it done?
    truth: Digory meant to punish the unknown murderer of his brother Jory.
    requires: [The deed was done to avenge Jory's murder.]
    decoys: [It was done to inherit the farm., It was done to guard a rich lode., It was done to stop the mine reopening., It was done out of jealousy over Loveday.]
  where_when:
    asks: Where and when was the death prepared?
    truth: The trap was laid in the shaft fourteen years ago, when the mine closed.
    requires:
      - The trap was laid in the shaft.
      - The trap was laid at the closing of the mine, fourteen years ago.
    decoys: [It was prepared in the shaft on Saturday night., It was prepared at the farm at supper., It was prepared in the shaft six years ago., It was prepared in the company's office last week.]
  who:
    asks: Who was responsible for Rosevear's death?
    truth: Digory Chenoweth laid the trap.
    requires: [Digory Chenoweth was responsible.]
    decoys: [Jory laid the trap., Mrs Rosevear laid the trap., Vosper laid the trap., Kellow laid the trap.]
facts:
  - Rosevear died of his fall.
  - Rosevear was alone when he fell.
  - Rosevear went down late on Saturday night.
  - Digory replaced four iron rungs with lead.
  - Digory painted the lead to look like rusty iron.
  - The lead rungs tore away under Rosevear's weight.
  - Digory fitted the rungs in the shaft on the day the mine closed.
  - Digory was the last man up the ladder.
  - Digory capped the shaft.
  - Digory acted alone.
  - Jory never went to Australia.
  - Rosevear murdered Jory a week before the mine closed.
  - Rosevear robbed Jory of his passage money and savings.
  - Rosevear bought the farm with Jory's money.
  - Rosevear hid Jory's body in a side level at the bottom of the shaft.
  - Rosevear's own knife was left stuck fast in the body.
  - Digory found Jory's body while bringing up the last tools.
  - Digory did not turn the body over or see the knife.
  - Digory never learned who had killed Jory.
  - Digory had no faith in the police.
  - Digory left the body where it lay as bait.
  - Digory reasoned that only the murderer would go down secretly.
  - Digory knew that any company would lower new ladders before sending men down.
  - Digory pretended to believe that Jory had emigrated.
  - Digory and Rosevear were friends.
  - Digory died naturally six years ago.
  - Nobody entered the shaft for fourteen years.
  - Rosevear feared that the new company would find the bones.
  - Rosevear brought the sack to carry the bones away.
  - Rosevear knew nothing of the trap.
  - The company's plan to reopen was genuine.
  - Mrs Rosevear is innocent.
  - Kellow is innocent.
  - Vosper is innocent.
falsehoods:
  - Jory is alive.
  - Digory faked his own death.
  - Digory suspected Rosevear.
  - Somebody sent Rosevear a message to lure him.
  - Treasure is hidden in the mine.
  - Rosevear was drunk.
  - Rosevear was being blackmailed.
  - Mrs Rosevear knew of Jory's murder.
misleading: [Mrs Rosevear gains by the death., Kellow had a key to the padlock.]
unimportant: [the price of tin, the farm's crops, the coroner's name, the make of the lantern, the company's shareholders]
clues:
  - {topics: [travel, letters], text: No letter ever came from Australia and the ship sailed with one berth empty., points_to: [why]}
  - {topics: [money, gossip], text: Nobody knows how a working miner came to afford a farm., points_to: [why]}
  - {topics: [documents, history], text: The last day's log names the smith as last man up and two hours late., points_to: [who, where_when]}
  - {topics: [chemistry, metals], text: A fallen rung is oddly heavy and does not stir a compass., points_to: [how]}
  - {topics: [medicine, anatomy], text: The side level holds a second and much older corpse., points_to: [why]}
  - {topics: [church, deathbeds], text: The dying smith told the parson that he had left a question down the mine and someone would answer it., points_to: [what, who]}
solution: |
  Jory Chenoweth never sailed for Australia. A week before the mine closed, Hannibal Rosevear killed him
  underground for his savings, hid him in a side level, and bought a farm.

  On the last day Jory's brother Digory, the smith, found the body. Any of sixty men might have done it, and
  he had no faith in constables. But he saw that if ever the mine were to reopen, one man would have to go
  down first, secretly, by the old ladder; honest men would wait for new ones. So he left Jory lying there,
  replaced four rungs with lead painted like rust, came up last and capped the shaft.

  For eight years he smoked his evening pipe with his good friend Rosevear, wondering who it could have been,
  and he died without knowing. Six years later the company put up its notice, and on Saturday night the
  murderer came with a sack for the bones.
