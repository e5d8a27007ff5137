format: 1
title: The Register at St Anne's
statement: |
  I have never missed a day of school, yet no teacher has ever called my name. Today the new teacher did. I
  said "Here", and I will not be coming back.
solution: |
  I died of fever in 1931, the night before my first day of school, which I had wanted more than anything. I
  went anyway, and have sat at the back ever since, waiting to be counted. Nobody can see me. The new teacher
  found an old register in a cupboard and read it aloud for a history lesson. My name was on it, crossed out.
  The class heard a small voice from the empty desk. That was all I had been staying for.
