format: 1
title: The Oiled Trolley
statement: |
  On my first day at the warehouse I fixed something nobody had asked me to fix. By lunchtime the oldest
  worker was in an ambulance and nobody would sit with me.
solution: |
  The big freight trolley had squealed for years, so I oiled the wheels. Old Petru in packing is nearly blind.
  Everyone had been hiding it from the boss so he could reach his pension. That squeal was how he knew when to
  stay out of the aisle. He got away with a broken hip, but then the hospital tested his eyes.
