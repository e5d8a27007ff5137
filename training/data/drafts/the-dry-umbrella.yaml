format: 1
title: The Dry Umbrella
statement: |
  A man came home from his mother's bedside in a storm, hung up his umbrella and kissed his wife. She looked
  at the floor, and in the morning she rang a locksmith.
solution: |
  He claimed to spend every Thursday evening across town with his sick mother, going there and back on foot.
  That night it had poured for hours, yet his umbrella left no puddle and his shoes left no prints. His wife
  realised that he had never left their apartment building. The only other flat in it belongs to her best
  friend, with whom he had been having an affair. She said nothing, waited until he had gone to work, and had
  the locks changed to throw him out.
