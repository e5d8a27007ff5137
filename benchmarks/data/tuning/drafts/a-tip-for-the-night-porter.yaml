format: 1
title: A Tip for the Night Porter
statement: |
  Every night a hotel guest rang the desk at three to complain about a noise that wasn't there. The porter
  always went up. On the one night the guest did not complain, he tipped the porter a thousand pounds.
solution: |
  The hotel stands opposite a jeweller's, and the porter's desk has the only view of its door. The guest spent
  a fortnight timing how long the porter could be kept upstairs while two friends worked on the lock, a bit
  each night. On the final night the porter, who had understood since the first week and disliked the
  jeweller, stood up at three unasked, climbed to the fourth floor and stayed there forty minutes. Not a word
  was ever said about it. He told the police he had seen nothing, which was true.
