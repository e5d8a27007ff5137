format: 1
title: Postcards from Lisbon
statement: |
  A woman received a loving postcard from her travelling husband every week for a year. When one arrived
  saying that he was coming home, she put on black.
solution: |
  He had never been travelling. He was dying and she nursed him to the end. Before he went he wrote fifty-two
  cards and had a friend abroad post them one by one, and the couple agreed she would pretend he was only on a
  trip for as long as they lasted. She skipped the funeral and wore yellow all year. They had settled
  beforehand what the last card would say.
