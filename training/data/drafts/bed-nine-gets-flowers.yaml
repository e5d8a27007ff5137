format: 1
title: Bed Nine Gets Flowers
statement: |
  Every patient I sit with dies within the week. The nurses used to bring me treats for it. Since the new
  doctor came and read the maintenance log, I am not allowed upstairs and nobody dies.
solution: |
  I am the cat at a convalescent home. People said I could sense death. Really I just like the warmest bed,
  which is the one next to the old gas heater on the first floor. It was leaking carbon monoxide, slowly,
  enough to finish off a frail person lying there day and night. I only ever stayed for short naps. The doctor
  worked it out and had the upstairs shut for repairs. I miss that heater.
