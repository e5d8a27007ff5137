format: 1
title: A Cold Spot
statement: |
  I have haunted this house for forty years without frightening anyone. Tonight I screamed and slammed doors
  until the little girl fled into the snow. Her parents now leave a candle out for me.
solution: |
  I am a ghost of regular habits and fond of the child. Her parents were at a dance, the babysitter had
  slipped off to see a boy, and a man with a rope and a sack was working at the cellar door. I cannot speak
  words or lift a telephone. So I was as horrible as I could be, always from behind, until she had run all the
  way to the neighbours. He left with an empty sack.
