format: 1
title: The Best Fed in the Village
statement: |
  I came to the village a beggar. They gave me the finest house, meat every day, and no work. Today the tailor
  measured me, and I asked why he did not need my arms.
solution: |
  The old lord of the valley is dying and the custom says a lord must not go to the tomb without a servant,
  and the servant must be from the village and in good flesh. Nobody wants to give a son. But who lives one
  year under a village roof counts as villager. I arrived eleven months ago. All this time they pray for the
  lord's health very sincerely. The garment is sewn shut from the outside and has no sleeves.
