format: 1
title: Dad's Postcards
statement: |
  My father sent me a postcard from a different port every month of my childhood. At eighteen I took a job at
  the corner shop, and on my first day I called the owner Dad.
solution: |
  My father walked out when I was three and never wrote a line. I used to ask at the shop, which is also the
  post office, whether anything had come, and the owner could not stand my face. He is no relation and has
  never been abroad. He ordered cards from a collectors' catalogue and invented a sailor. My mother let him.
  On my first day he handed me the stock book, and I knew the handwriting. I knew exactly what I was saying.
