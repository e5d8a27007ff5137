format: 1
title: The Stars Went Out in Order
statement: |
  An astronomer saw the stars go out one by one, from left to right, and afterwards the moon. She was not
  worried until they came back the next night in the wrong places.
solution: |
  She lives in a shelter far underground, as do nine hundred others, and believes that the observatory window
  looks up a shaft at the real sky. They are all waiting for her to say the dust has cleared enough to go up,
  and lately it had looked so clear. Passing clouds, she thought. In fact the window is a screen. The
  caretaker, who has known for thirty years that nothing is left up there, had to replace the panels, and he
  put two of them back upside down.
