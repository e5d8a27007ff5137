format: 1
title: The Ninth Candle
statement: |
  My mother put nine candles on my eighth birthday cake. I asked why, and my father stopped eating. That night
  I found a photograph of myself in a place I have never been.
solution: |
  I had an elder sister who drowned at the seaside at the age of eight, before I was born. My mother went mad
  with grief. When I came along she gave me the same name, haircut and clothes, and she believes that I am the
  first child come back. In her mind her daughter has already had an eighth birthday, so this one had to be
  the ninth. My father knows the truth and has played along, hiding my sister's existence from me. The
  photograph shows my sister on the beach, on her last day.
