format: 1
title: Room for One More
statement: |
  I woke in the dark and heard my family saying lovely things about me. I was so pleased that I kept quiet a
  little longer. That was my mistake.
solution: |
  I am a vain old man who staged my own funeral to learn what my relatives really thought of me. Only the
  undertaker, whom I had paid, knew that I was alive. I took a sleeping draught to lie still for the viewing,
  and woke in the closed coffin during the eulogies. The plan was for me to knock, and for him to let me out
  before the cremation. But he had fainted in the heat and been carried outside. I listened to the very end,
  and when at last I knocked, the organ drowned me out. I was burned alive.
