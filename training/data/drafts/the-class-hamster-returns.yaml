format: 1
title: Biscuit the Ninth
statement: |
  The class hamster lived for nineteen years. At the teacher's retirement party, eight sets of parents asked
  to speak to her privately.
solution: |
  Pupils took the hamster home for the holidays, and hamsters do not last. Each time one died, the horrified
  parents bought a lookalike and said nothing, each family believing it was the only one. Now they all wanted
  to confess. The teacher had always known: the animal had changed sex three times. In fact she sent it to
  the richest family whenever it was looking old, because the school would not pay for pets. The children
  never suspected.
