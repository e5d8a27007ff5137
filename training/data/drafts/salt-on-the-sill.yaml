format: 1
title: Salt on the Sill
statement: |
  The widow paid a priest to drive the ghost out of her farmhouse. It worked perfectly. Within a week she was
  dead, and so was the cat.
solution: |
  So there really was a ghost, it was her husband, and every night he threw the bedroom window open and she
  woke up freezing and hated it. She had no idea who it was. But the old stove leaked fumes, which he had
  always meant to fix, and he couldn't talk or hold a spanner, the window was all he could manage. After the
  priest came she slept with it shut, lovely and warm, with the cat on her feet.
