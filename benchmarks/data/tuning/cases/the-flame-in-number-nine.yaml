format: 1
title: The Flame in Number Nine
difficulty: 3
statement: |
  Barnabas Quillfeather, brewer, never went down into an emptied vat without first lowering a lighted lantern
  to the full length of its cord. If the flame lived, the air was good. At six on Friday morning he lowered it
  into Number Nine, sixteen feet deep and full of steam, waited three minutes, and drew it up still burning.
  Two men saw him do it. He climbed down the ladder, stooped to examine the drain, and died without a cry.
  Nobody had gone near the vat between the test and the descent, and there was no mark upon him. Since the air
  had been proved wholesome, the coroner concluded that his heart had failed.
false_premises:
  - The air at the bottom of the vat was wholesome.
  - Quillfeather died of a weak heart.
cast:
  - {name: Barnabas Quillfeather, aliases: [Quillfeather, the brewer, the victim, the dead man], pronoun: he, intro: A careful brewer with plans for enlarging his premises.}
  - {name: Mrs Thirza Quillfeather, aliases: [Thirza, the wife, the widow], pronoun: she, intro: His young and well-insured wife.}
  - {name: Obed Scantlebury, aliases: [Scantlebury, Obed, the cooper, the barrel maker], secret_aliases: [the murderer, the killer, the culprit], pronoun: he, intro: "The old cooper, whose wife ran off twenty years ago, and who grows roses behind the brewery."}
  - {name: Lucan Pettifer, aliases: [Pettifer, the nephew, the heir], pronoun: he, intro: "The brewer's spendthrift nephew, who watched the test."}
  - {name: Jabez Orrell, aliases: [Orrell, the foreman], pronoun: he, intro: "The foreman, under notice, who also watched it."}
  - {name: Dr Ninian Voysey, aliases: [Voysey, the doctor], pronoun: he, intro: The family physician.}
places:
  - {name: Number Nine, aliases: [the vat, the tun], intro: The deepest fermenting vat.}
  - {name: the lamp room, aliases: [the lamp store], intro: Where the lantern hangs at night.}
  - {name: the rose garden, aliases: [the garden, the rose bed], intro: A plot behind the brewery.}
things:
  - {name: the lantern, aliases: [the lamp, the candle], intro: A common candle lantern.}
  - {name: the cord, aliases: [the rope, the line], intro: Tied to the lantern.}
elements:
  what:
    asks: What sort of death was it?
    truth: Quillfeather was murdered.
    requires: [Quillfeather was murdered.]
    decoys: [Quillfeather died of natural causes., Quillfeather died by accident., Quillfeather took his own life., Quillfeather was killed by a prank gone wrong.]
  how:
    asks: What killed him, and why did the test give no warning?
    truth: The lantern's cord was shortened, so that the flame hung above the heavy gas which suffocated him.
    requires:
      - Quillfeather was suffocated by the gas in the vat.
      - The test was cheated by shortening the lantern's cord.
    decoys: [The candle was treated to burn in foul air., Gas was piped in after the test., His breakfast was poisoned., A rung of the ladder was sawn through., The lantern was secretly relit.]
  why:
    asks: Why was it done?
    truth: Quillfeather's new cellar would have uncovered the body of Scantlebury's wife beneath the roses.
    requires: [The deed was done to prevent a buried body from being dug up.]
    decoys: [The deed was done for the insurance., The deed was done to inherit the brewery., The deed was done to avenge a dismissal., The deed was done to save prize roses., The deed was done because Quillfeather seduced the cooper's wife.]
  where_when:
    asks: Where and when was the mischief prepared?
    truth: The trap was laid in the lamp room on Thursday night.
    requires: [The trap was laid in the lamp room., The trap was laid on the night before the death.]
    decoys: [The trap was laid at the vat during the test., The trap was laid in the kitchen at breakfast., The trap was laid in the cooperage a week earlier., The trap was laid in the surgery on Thursday morning.]
  who:
    asks: Who was responsible?
    truth: Obed Scantlebury killed Quillfeather.
    requires: [Obed Scantlebury was responsible.]
    decoys: [Thirza was responsible., Pettifer was responsible., Orrell was responsible., Dr Voysey was responsible.]
facts:
  - Quillfeather was murdered.
  - Scantlebury planned the death.
  - Scantlebury acted alone.
  - Fermentation left carbonic acid gas in the vat.
  - The gas lay five feet deep at the bottom of the vat.
  - The air in the upper part of the vat was breathable.
  - Quillfeather suffocated when he stooped into the gas.
  - Scantlebury cut seven feet from the cord.
  - Scantlebury cut the cord in the lamp room at eleven on Thursday night.
  - The lamp room was never locked.
  - The lantern hung above the gas during the test.
  - Steam hid the depth of the lantern from those above.
  - Quillfeather judged the depth by paying out all the cord.
  - The candle was an ordinary candle.
  - Scantlebury told Quillfeather on Thursday that the drain of the vat needed inspecting.
  - The drain of the vat was sound.
  - Quillfeather always inspected the vats himself.
  - Scantlebury was at home when Quillfeather died.
  - Scantlebury tied up his roses with the piece cut from the cord.
  - The gas was let out through the bottom hatch when the body was recovered.
  - Scantlebury killed his own wife in a quarrel twenty years ago.
  - Scantlebury buried his wife in the rose garden.
  - Scantlebury invented the story that his wife ran off.
  - Quillfeather owned the rose garden.
  - Quillfeather meant to start digging a cellar in the rose garden on Monday.
  - Quillfeather knew nothing of the buried body.
  - Quillfeather refused Scantlebury's offer to buy the rose garden.
  - Nobody else wanted the new cellar.
  - Scantlebury gained no money by the death.
  - Pettifer and Orrell described the test truthfully.
  - Dr Voysey made an honest mistake.
  - Thirza is innocent.
falsehoods: [Quillfeather was poisoned at breakfast., The ladder was tampered with., Somebody hid in the vat., Thirza had a lover., Quillfeather was blackmailing Scantlebury., The lantern was exchanged., Gas was pumped into the vat., Quillfeather was drunk.]
misleading: [Quillfeather's life was heavily insured., Orrell had quarrelled with Quillfeather.]
unimportant: [the weather, the price of beer, the colour of the roses, the coroner's name, the brewery horses]
clues:
  - {topics: [medicine], text: The dead man's heart was sound and his lips were blue.}
  - {topics: [chemistry], text: The breath of fermenting beer is heavier than air and lies like water.}
  - {topics: [building, business], text: Navvies had been engaged for Monday.}
  - {topics: [gossip], text: The cooper's wife ran off without her boots.}
  - {topics: [sailing, knots], text: One end of the old cord is clean and white.}
  - {topics: [gardening], text: A rambler is tied up with seven feet of sooty line.}
solution: |
  The flame told the truth about the air it hung in. Fermenting beer leaves a heavy gas, which lay five feet
  deep in Number Nine. At eleven on Thursday night Obed Scantlebury, the cooper, went into the lamp room and cut
  seven feet from the lantern's cord. He had already reported a fault in the drain. Next morning Quillfeather
  paid out the whole cord into the steam, as always, and the lantern burned cheerfully a little above the
  danger. He climbed down, stooped, and suffocated, while his murderer sat at home.

  Scantlebury's wife never ran off. He killed her twenty years ago and planted roses over her. On Monday the
  navvies were to dig a new cellar in that very plot, and the brewer would neither sell it nor be dissuaded.
  With him the scheme died too.
