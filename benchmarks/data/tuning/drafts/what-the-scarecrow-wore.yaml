format: 1
title: Sunday Best
statement: |
  My neighbour's scarecrow got a new coat in March, new boots in April and a wedding ring in May. I never said
  a word to the police. In June I took her a pie and asked to borrow her spade.
solution: |
  Her husband hit her, the whole lane knew. In March she told us he had gone to work on the oil rigs, without
  his coat, it seems. She wastes nothing, so as she grew bolder his things went on the scarecrow, which is
  only straw. It stands over the one patch of beans that is doing really wonderfully. I have a husband too,
  and I wear long sleeves all summer. She looked at my sleeves, and said the spade was heavy and she had
  better come along.
