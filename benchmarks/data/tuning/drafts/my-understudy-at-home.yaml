format: 1
title: Better Lately
statement: |
  My family say I have been much nicer lately. My wife sings, and my son runs to the door at six. I have
  decided not to go home.
solution: |
  I made a wish, to a thing at a crossroads, for a year off from my life with nobody noticing. It sent
  something with my face to fill in. I spent the year on beaches and did not think of them once. The year
  ended on Tuesday, and I have been watching through the kitchen window and listening, since I need only knock
  and it will vanish. It helps with the homework. It does not drink. My son used to hide at six.
