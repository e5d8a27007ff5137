format: 1
title: Thirty Years of Good Bread
statement: |
  The baker gave the man who had killed her son a free loaf every morning for thirty years. There was nothing
  wrong with the bread. On his deathbed he begged her to say it was over.
solution: |
  He had run the boy down while drunk, and the court let him off. Outside she told him quietly: one day, one
  of them will be poisoned. Then she began delivering. The village admired her forgiveness, and watched to see
  him eat it on his step, so he never dared refuse. He spent three decades checking his pulse. She never owned
  any poison. He died of old age, and her answer was to leave tomorrow's loaf on the blanket.
