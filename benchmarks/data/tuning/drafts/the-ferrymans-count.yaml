format: 1
title: The Ferryman's Count
statement: |
  The ferryman took six people to the island in the morning and brought six back at dusk. All had valid return
  tickets. That night he read the news and burned his logbook.
solution: |
  The island has a prison and nothing else. Five of the morning passengers were visitors and one was the new
  chaplain, whom no guard had met before and who kept his hood up against the rain. The ferryman only ever
  counts heads, though he signs the log to say he has checked every face. The news said a chaplain had been
  found in a cell, under a blanket, cold, wearing only his underwear. The ferryman had helped the hooded man
  ashore and lent him bus fare.
