format: 1
title: The Pencil Marks
statement: |
  Every birthday Mum measured me against the kitchen door. This year the new mark was lower than the last
  one, and she went straight out and bought a present for my neighbour's son.
solution: |
  For a year I had been hiding at the library while the boy next door, who looks much like me, sat through
  Sunday visits in my place for pocket money. My mother has almost lost her sight and hardly speaks since Dad
  left. On my birthday I sent him again. She measured him, felt the new notch below the old one, and
  understood. She was not angry with him. He had been kind to her, so she bought a gift and made me deliver
  it. I have never been so ashamed.
