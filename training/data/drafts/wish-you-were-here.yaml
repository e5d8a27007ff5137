format: 1
title: Wish You Were Here
statement: |
  A boy blew out his candles and wished that his big sister would come home. She arrived that very night,
  alive and well. His parents screamed, and he was sent to sleep in the garden shed.
solution: |
  The wish worked, magic and all. His sister had not died or quarrelled with anyone; she was an army doctor,
  and at that moment she was inside a sealed hospital tent abroad, treating a deadly fever. She popped into
  the kitchen in her stained protective suit, and the boy ran and hugged her. The shed was quarantine, shared
  with her. Neither fell ill.
