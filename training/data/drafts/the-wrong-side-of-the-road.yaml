format: 1
title: The Wrong Side of the Road
statement: |
  A bus driver swerved off an empty road in broad daylight and wrecked his bus. No one was badly hurt. The
  passengers all swore that a child had run out, though none of them had seen one.
solution: |
  There was no child. The driver had fallen asleep. He had been working nights as well to pay for his wife's
  treatment, and his passengers, the same dozen villagers every morning, all knew it. He had waited for them
  in the rain and carried their shopping for twenty years. Before the police came they agreed on a story. It
  came apart because twelve people described twelve different coats.
