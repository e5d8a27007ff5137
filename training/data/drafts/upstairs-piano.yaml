format: 1
title: Upstairs Piano
statement: |
  The child upstairs practised the same tune badly every day, and I never complained. One day she played it
  without a single mistake. I ran up and broke down the door.
solution: |
  I am a retired piano teacher. The girl upstairs had confided in me that her stepfather turned violent when
  he drank, and that he had taken away her phone. She actually plays very well. We agreed on a signal: as long
  as all was well she would put the same wrong notes into her daily piece, and if she was ever in danger she
  would play it correctly, which he would never find suspicious. That day he had locked her mother in the
  bathroom and was waving a knife. I called the police, forced the door and saved them both.
