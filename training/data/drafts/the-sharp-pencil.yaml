format: 1
title: The Sharp Pencil
statement: |
  I have done the crossword with the same pencil every morning since I moved in, alone, last spring. Today I
  looked at how short it was getting and ran outside in my slippers.
solution: |
  The pencil keeps getting shorter and the point is always fine, but I do not own a sharpener and have never
  put a knife to it. The police found the evicted former tenant behind the bath panel, with a blanket and a
  razor. He came out while I slept and used my pencil for his diary. Nine notebooks, all about me.
