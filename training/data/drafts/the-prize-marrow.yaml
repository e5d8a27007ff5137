format: 1
title: The Prize Marrow
statement: |
  A man won first prize for the biggest marrow in the county. He begged the judges to give it to someone else,
  and when they reached for a knife he ran.
solution: |
  The man's marrow was genuine, but he had never meant to show it. A year after stealing a diamond necklace,
  he heard that the police would search his house, so he slit a young marrow in his garden, pushed the
  necklace inside and let the skin heal over. It grew enormous. His proud wife, who knew nothing of the theft,
  entered it in the show as a surprise. He arrived to learn that the winner is always cut open to check for
  cheating. The necklace fell out, and he was caught in the car park.
