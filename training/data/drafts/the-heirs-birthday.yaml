format: 1
title: The Heir's Birthday
statement: |
  Every eldest son of the Varneys dies before thirty, because of a curse. When Edmund woke up healthy on his
  thirtieth birthday, he burst into tears and drove to the orphanage.
solution: |
  The curse is real and has never missed. Edmund is a true Varney and was raised as the only child. If he was
  alive, he could not be the eldest. His mother confessed: no charm had saved him, she had
  merely had a baby before him, by his father, and given it away unnamed. The orphanage ledger showed a boy
  who had drowned at twenty-nine, never knowing why he was unlucky.
