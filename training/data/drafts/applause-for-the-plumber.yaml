format: 1
title: Applause for the Plumber
statement: |
  A plumber fixed a leak perfectly and charged nothing. The next day the whole village refused to speak to
  him, and the baker threw a loaf at his head.
solution: |
  For three years the statue of a saint in the village church had wept, bringing coachloads of pilgrims who
  filled the inn and bought the baker's souvenir buns. The plumber, a newcomer, noticed a damp patch in the
  vestry and mended a cracked pipe behind the wall as a kindness. That pipe was the source of the tears. The
  statue dried up and the pilgrims left. The villagers had long known the real cause and kept quiet for the
  money, but nobody had thought to warn him.
