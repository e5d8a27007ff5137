format: 1
title: Full Marks
statement: |
  A boy handed in a blank exam paper. The teacher gave him full marks and failed everyone else, and none of
  their parents complained.
solution: |
  It was the final test of a course for junior ship's cadets on what to do in an emergency. A few minutes into
  the written paper the teacher secretly set off the fire alarm and released a little stage smoke. The other
  pupils, anxious about their marks, stayed at their desks and went on writing. The boy, who had not yet
  written a word, got up at once, raised the alarm in the corridor and went to the assembly point. That was
  the real exam. The parents, told that their children would have sat and burned, had nothing to say.
