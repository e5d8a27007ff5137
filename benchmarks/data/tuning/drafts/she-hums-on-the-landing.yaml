format: 1
title: She Hums on the Landing
statement: |
  For years a ghost hummed outside my bedroom every night, and I slept badly. At last I paid a priest to get
  rid of her. It worked. I slept beautifully, once.
solution: |
  I have walked in my sleep since I was small, though living alone I thought I had grown out of it. The
  humming always woke me just as I reached the bedroom door, and I would stand there cursing her. She was the
  previous owner, who broke her neck on those stairs. They are very steep and begin one step from my door. The
  house is for sale again now. I have been practising a tune for the next people.
