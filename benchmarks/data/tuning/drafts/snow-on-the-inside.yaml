format: 1
title: Snow on the Inside
statement: |
  The girl shook her snow globe every night before bed. When her mother finally took it away, a distant
  village held a festival. A month later it held forty funerals.
solution: |
  The globe was enchanted: the tiny village inside it was a real mountain village, and whenever the girl shook
  it a blizzard fell there. She had no idea. After a year of endless snow her mother confiscated the toy as a
  punishment for bad marks, and the villagers celebrated the first clear skies. The mother, equally ignorant,
  put the globe on a shelf above the radiator. When the heating came on a month later, the whole year's snow
  melted in one night, and the flood drowned forty people.
