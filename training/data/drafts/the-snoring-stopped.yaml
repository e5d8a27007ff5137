format: 1
title: The Snoring Stopped
statement: |
  A girl at boarding school complained for weeks about the snoring from the top bunk. The matron finally came
  to look, went white, and moved the whole corridor to another building.
solution: |
  The girl was new and shy, she went to bed early and got up late and thought she just had a roommate she kept
  missing. But she was listed as alone in that room. The matron climbed up and found the mattress warm, some
  crusts, a grey beard hair and the ceiling hatch a bit open. It was a prisoner who had run away in September
  and lived in the loft, and came down for the bed because the loft was cold. He never touched anybody.
