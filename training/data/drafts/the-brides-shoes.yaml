format: 1
title: The Bride's Shoes
statement: |
  At her wedding the bride danced with an elderly waiter for one song, and with nobody else. Her mother
  fainted. The waiter was dismissed and said it was the best night of his life.
solution: |
  The waiter was the bride's father. He had gone to prison when she was three, and her mother had told her
  that he was dead. After his release he took a job with the caterers under a false name, just to see his
  daughter married. The bride had found his old letters a month earlier, and recognised him by a scarred hand
  that he had described in them. She gave him the father's dance. Her mother fainted at seeing him and her lie
  exposed. The caterer sacked him for leaving his post.
