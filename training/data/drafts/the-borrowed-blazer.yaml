format: 1
title: The Borrowed Blazer
statement: |
  Two policemen told a mother that her son had drowned. She looked at the name tape they had brought, said
  "Oh, that poor woman", and went on making his dinner.
solution: |
  Her son was upstairs doing homework. Last summer he outgrew his school blazer, and she quietly left it on
  the doorstep of a struggling family in the next street, forgetting to unpick the label. Their boy wore it
  when he slipped off the weir on his way home. The police had nothing else to identify him by. She
  recognised her own stitching and understood whose door they would have to knock on next.
