format: 1
title: The Generous Thief
statement: |
  Every Monday a woman steals the same coat from the same shop. Every Tuesday a man pays the shopkeeper five
  pounds, and nobody calls the police.
solution: |
  The woman is eighty-six and has dementia. In her youth she was a famous shoplifter, and she is only happy
  when she believes she is working. Her son has an arrangement with the shopkeeper: an old coat, which is
  really her own, is hung near the door, and the staff look away while she makes off with it. She comes home
  glowing, and by the next day has forgotten. On Tuesday the son brings the coat back and pays five pounds for
  the trouble. She has no idea that it is staged.
