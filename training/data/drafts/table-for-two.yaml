format: 1
title: Table for Two
statement: |
  Every year on the same night a woman books a table for two, orders two dinners and eats neither. This year a
  man sat down opposite her, and she smiled for the first time in nine years as he was taken away.
solution: |
  Nine years ago her daughter was murdered after a blind date at that restaurant with a man who was never
  identified. The mother gave interviews saying that she dined there on each anniversary in the girl's memory,
  knowing that such a man might be vain enough to come and look. A detective always sat nearby, posing as a
  diner. This year a sympathetic stranger joined her and remarked that she had ordered just what her daughter
  ate, except for the pear tart. That detail had never been made public. She gave the signal, and he was
  arrested.
