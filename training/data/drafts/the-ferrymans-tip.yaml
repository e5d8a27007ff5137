format: 1
title: The Ferryman's Tip
statement: |
  A woman saves the same stranger from drowning every day. One day she finishes her sandwich instead and
  watches him go under. Next morning she wakes up overjoyed, and the town is saved.
solution: |
  She was stuck in a real time loop: each midnight the dam blew up, she died with everyone else, and the day
  began again. She tried everything, but being decent she always began by pulling the man out of the river. On
  the three hundredth go she noticed what he was so anxious to dry: a detonator. She let the river have him,
  and at last it was Thursday.
