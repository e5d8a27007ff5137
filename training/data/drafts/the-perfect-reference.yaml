format: 1
title: The Perfect Reference
statement: |
  A manager hated his assistant more than anyone alive. He wrote her the most glowing reference of his career,
  and two men were ruined.
solution: |
  So this assistant was lazy and lost every file and he couldn't fire her since she was the owner's niece.
  Then he hears his old rival, who stole his wife, is hiring, so he praises her to the sky and the rival takes
  her and within a year she's lost his biggest contracts and he's bankrupt. Great. Except the owner reads the
  copy of the letter, and is furious that such a genius was allowed to leave, and sacks the manager, who never
  found work again.
