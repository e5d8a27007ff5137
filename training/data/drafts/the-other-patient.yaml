format: 1
title: The Other Patient
statement: |
  Every day a woman visits the asylum and brings her mad husband an orange. The doctors say she is making no
  progress.
solution: |
  The woman is the patient. Years ago she fell asleep at the wheel and her small daughter was killed. Unable
  to bear it, she came to believe that the child is alive and that her husband, who keeps saying otherwise,
  has gone insane and been committed. She lives on the ward herself. Each afternoon she puts on her coat,
  takes an orange from her lunch tray and walks down the corridor to the visiting room, where her perfectly
  sane husband is waiting. He comes every day, and lets her think that she is the visitor.
