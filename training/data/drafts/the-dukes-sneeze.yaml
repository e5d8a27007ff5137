format: 1
title: The Duke's Sneeze
statement: |
  The duke sneezed at his own banquet and everyone said "Bless you". By dawn his wife had him locked in the
  dungeon, and she was weeping for her husband.
solution: |
  The man was not the duke. On a long campaign abroad the duke's lookalike bodyguard had murdered him and come
  home in his place, explaining small changes by seven years of war. The duchess had doubts. Her real husband
  could not be near a cat without sneezing, but pepper never troubled him. She hid her cat under his chair all
  evening with no effect, and then he sneezed at the peppered soup. Certain now, she had him seized. He
  confessed to the murder, and she learned that she had been a widow for a year.
