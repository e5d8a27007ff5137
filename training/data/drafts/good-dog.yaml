format: 1
title: Good Dog
statement: |
  My dog has always barked at every visitor. Last night a masked man emptied our safe, and afterwards the dog
  was sick on the carpet. I looked at the mess and cancelled my wedding.
solution: |
  The dog had been kept quiet with food, and what he brought up was a heap of homemade liver biscuits, cut
  into little stars. Only one person bakes those: my fiancé's mother, who gives them to her son to win the dog
  over. My fiancé was also the only person I had told the combination. He had large gambling debts, which he
  had hidden from me, and robbed my family while pretending to be away on business. The biscuits were
  harmless; the dog had merely eaten too many. His mother knew nothing.
