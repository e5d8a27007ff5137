format: 1
title: Never Lose Again
statement: |
  A gambler wished never to lose anything again, and the wish was granted. A year later he was begging to have
  it undone, and nobody could understand a word he said.
solution: |
  The imp took him literally. He won at cards, yes, and always found his keys. But he could not lose weight,
  or a cold, or a single hair. And everything he had ever lost began coming back: umbrellas, coins, an old
  fiancee. Then the milk teeth returned, all twenty, and took root among the others.
