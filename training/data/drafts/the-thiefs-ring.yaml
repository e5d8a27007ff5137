format: 1
title: The Thief's Ring
statement: |
  A witch cursed a ring so that whoever stole it would be dead by dawn. A poor woman left it on her
  windowsill, beside the open window, every night for a month. Her own son was buried in June.
solution: |
  She had bought the ring on purpose, knowing the curse, because her landlord helped himself to anything he
  saw and she wanted him dead. But the landlord was away all spring. Her son, who had been at sea and knew
  nothing, came home late one night, saw it shining there and pocketed it to pay a card debt, meaning to knock
  in the morning as if he had just arrived.
