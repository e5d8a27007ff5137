format: 1
title: The Same Tuesday
statement: |
  Every morning it is the fourth of May. The same newspaper, the same rain, the same burnt toast. I was sure I
  was trapped in time, until I noticed that my wife's roots were showing.
solution: |
  There is no loop. On the fifth of May I was going to leave her; she had found the ticket. Since my fall I
  can't get out of bed, so she bought two hundred copies of one paper, taped the radio and put a sprinkler
  over the window. My memory is fine. She acts the day out for me, word for word, so that tomorrow will never
  come. She only forgot to dye her hair.
