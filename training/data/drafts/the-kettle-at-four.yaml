format: 1
title: The Kettle at Four
statement: |
  A widow complained to the council about her neighbour's drumming every week for six years. The week she did
  not complain, he broke down her door, and she complained about that.
solution: |
  He is a drummer, she is lonely, and the complaints were really their way of talking: she wrote, he came
  round to apologise, she made tea. When no letter came, and milk bottles stood on her step, and through the
  window he saw a grey-haired shape lying on the floor, he was sure she was dead. It was her dressmaker's
  dummy, with her spare wig, knocked over by the cat. She had been at her sister's by the sea and had
  forgotten to cancel the milk.
