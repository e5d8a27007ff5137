format: 1
title: Window Seat to Tromso
statement: |
  A man who was terrified of flying took the same flight forty times in one year and never left the airport at
  the other end. After the forty-first he never flew again, and was happy.
solution: |
  He was in love with a stewardess on that route, who had once held his hand through turbulence. He was too
  shy to say anything, so he kept buying tickets, shaking all the way there and all the way back. Airline
  security flagged him as a likely smuggler and asked the crew to find out his business. She was the one sent
  to ask. They take their holidays by train.
