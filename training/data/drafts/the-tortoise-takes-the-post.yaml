format: 1
title: The Tortoise Takes the Post
statement: |
  The lion sentenced the hare to death, then allowed him to choose who would carry the order to the
  executioner. The hare chose his worst enemy, and died of old age.
solution: |
  His worst enemy was the tortoise, who had hated him since school and could not wait to see him hanged. Any
  friend would have lost the paper, and then the lion would have sent a fresh one by falcon. But the tortoise
  guarded it jealously, refused every offer of a lift, and sent word each month that he was on his way. The
  executioner lived beyond the mountains. Hares live about eight years. The tortoise is said to be nearly
  there.
