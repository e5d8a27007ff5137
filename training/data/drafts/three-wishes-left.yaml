format: 1
title: Three Wishes Left
statement: |
  I wished that my wife would never grow old. We are both in excellent health and she loves me as much as
  ever. Every morning I scream into a pillow.
solution: |
  A real genie granted my wish by resetting my wife every midnight, body and mind, to the day on which I made
  it. She remembers nothing since, and wakes each morning aged twenty-eight. That was forty years ago, and I
  have aged normally. Every day she finds an old stranger in her bed and is terrified, and I must prove who I
  am and tell her that her parents are dead. By evening she loves me again. I wake first, and scream because
  it is all about to begin once more. The wish cannot be undone.
