format: 1
title: The Polite Parrot
statement: |
  A widow bought a parrot at an auction. It said only "Mind the step, darling." She listened to it for an hour
  and then had her husband's name chiselled off their shared gravestone.
solution: |
  The parrot came from the estate of an unmarried actress who had recently died in the next town. It spoke in
  the exact voice of the widow's late husband, complete with his stammer and his cough. A parrot learns only
  what it hears again and again, so he must have been a constant and affectionate visitor to that house during
  his supposed fishing weekends. The widow had bought the bird by pure chance, for company. Furious at the
  long affair, she decided that he would not share her memorial.
