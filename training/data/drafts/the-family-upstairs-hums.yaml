format: 1
title: The Good Neighbours
statement: |
  Our neighbours are giants, but they were always generous and left us supper every night. Then their little
  girl learned to count, and now half my family has been sent to the countryside.
solution: |
  We are mice, living behind the kitchen skirting board. The little girl had been leaving out crumbs, and her
  parents put up with what they took to be one mouse, whom she called Gerald. We all answered to Gerald. Then
  she proudly announced at breakfast that there were fourteen Geralds. Her father bought the kind of traps
  that do no harm and has been driving his catch to a field. She meant only to show off her numbers.
