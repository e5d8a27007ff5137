format: 1
title: The Honest Scales
statement: |
  A gold dealer bought nuggets for thirty years and never cheated on the weight. He was bald when he died
  poor, though he had been rich as long as he had hair.
solution: |
  In a gold-rush town the dealer's scales were perfectly true. But he wore his thick hair long and heavily
  oiled, and ran his fingers through it after handling each miner's gold dust. Every night he washed his hair
  in a basin and panned out the stolen specks, which made him far more than his honest trade. He spent it all
  as it came. When a fever made his hair fall out, the trick no longer worked. He kept up his lavish habits,
  ran into debt and died penniless of old age. No miner ever suspected him.
