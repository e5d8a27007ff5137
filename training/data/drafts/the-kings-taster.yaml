format: 1
title: The King's Taster
statement: |
  The king's taster ate from every dish for twenty years and never fell ill. The week he retired, the king
  died, and the new taster felt perfectly well.
solution: |
  Nobody ever poisoned the king. He was violently allergic to almonds, though no one at court understood such
  things. The old taster, a greedy man, adored almonds and had always secretly picked out and eaten every one,
  and finished off any almond pudding, before the dishes reached the table. His successor was honest and took
  only a small bite of each dish. So for the first time in twenty years an almond tart reached the king, whose
  throat swelled shut. The old taster never knew that his gluttony had been keeping his master alive.
