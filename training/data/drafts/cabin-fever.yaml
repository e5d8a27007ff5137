format: 1
title: Cabin Fever
statement: |
  Alone at a polar station, a scientist found a friendly note on his pillow each morning. When the notes
  turned angry he locked every door and set a trap. The relief crew found one body.
solution: |
  There was never anyone else there. Months of darkness and solitude had split the scientist's mind, and a
  second personality woke at night and wrote the notes with his other hand. It grew angry when he started
  taking pills that suppressed it. Convinced that an intruder was living in the station, he rigged a shotgun
  to fire at whoever opened the stationery cupboard, and went to bed. That night his other self, knowing
  nothing about the trap, got up to fetch paper. He was killed instantly.
