format: 1
title: Made of Glass
statement: |
  My uncle believed he was made of glass and for twenty years would not let anybody touch him. Yesterday he
  fell down the stairs and was hardly bruised. Today he hit me.
solution: |
  It was a delusion, and I had been feeding it. I have looked after his money since it began, and whenever he
  seemed to be getting better I would drop a wine glass behind him, or tap a spoon on one as he sat down. The
  fall was a pure accident. He lay at the bottom, all in one piece, thinking for a long time. Then he asked to
  see the accounts.
