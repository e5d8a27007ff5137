format: 1
title: The Medium's Refund
statement: |
  A fraudulent medium had fooled hundreds. One evening the knocking under her table answered every question
  correctly, just as usual. She took her bow, opened a letter, and never held another seance.
solution: |
  The knocks were always made by her husband, lying in the crawl space under the floor with a broom handle and
  notes on the clients. They had not spoken since a row at breakfast, but she assumed he was at his post. The
  note had been handed in by a constable during the sitting: he had been run over by a tram at noon and
  killed. He had never once missed a performance.
