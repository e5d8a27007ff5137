format: 1
title: The Surgeon Hums
statement: |
  A woman woke from a successful operation, thanked everybody, and went home. A month later she heard a
  stranger humming in a lift and had him arrested.
solution: |
  The anaesthetic had not fully worked. She lay paralysed with her eyes taped, feeling nothing but hearing
  everything, and took it afterwards for a dream: the famous surgeon saying he was off to golf, then someone
  else humming an odd home-made tune for three hours. The stranger was a salesman of surgical tools, with no
  medical licence, who had been doing the great man's operations for years. He was, admittedly, much better at
  them.
