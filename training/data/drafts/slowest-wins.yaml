format: 1
title: Slowest Wins
statement: |
  A champion runner entered a small-town race, came last on purpose, and was given a medal, a kiss and a court
  summons.
solution: |
  The runner had been drawing disability payments from an insurer, claiming that a car crash had left him
  barely able to walk. His little daughter begged him to run in the fathers' race at her school sports day.
  Noticing an insurance investigator in the crowd, he limped along and finished last. Every entrant got a
  medal. But then his daughter's balloon blew away, and without thinking he sprinted across the field and
  vaulted a fence to catch it. She kissed him. The investigator filmed it all, and he was summoned for fraud.
