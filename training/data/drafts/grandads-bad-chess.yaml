format: 1
title: Grandad's Bad Chess
statement: |
  All through my childhood Grandad let me win at chess. Last Sunday he beat me in eleven moves, and I went
  into the garden and cried.
solution: |
  Grandad was once a county champion, and lost to me on purpose every week, even after I grew up, because he
  loved me and it was our joke. Lately he has been leaving the gas on and putting his shoes in the fridge. On
  Sunday he played brilliantly, shook my hand, and asked politely which club I had come from. He had never
  gone easy on strangers.
