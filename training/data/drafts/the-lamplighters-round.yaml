format: 1
title: The Lamplighter's Round
statement: |
  In 1880 a lamplighter left one street lamp unlit, as he had been paid to do. He thought he was helping two
  lovers. Next morning he threw the coin in the river and himself after it.
solution: |
  A veiled woman gave him a sovereign to leave the lamp by the canal bridge dark, saying that she wished to
  meet her sweetheart unseen. In truth she had removed the bridge's rotten handrail and a plank, meaning her
  rich husband to fall in on his way home so that she would inherit. But the husband took a cab that night.
  The one who crossed was the lamplighter's own little son, bringing his father's supper. The boy fell and
  drowned. When the body was found, the lamplighter killed himself out of guilt.
