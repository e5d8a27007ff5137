format: 1
title: The Interview
statement: |
  I went to a job interview, answered every question wrongly, insulted the manager and left early. My sister
  got a promotion for it and has not forgiven me.
solution: |
  My sister and I are identical twins. She had flu on the day of an interview for an internal post, and begged
  me to go in her place. I knew nothing about her work, panicked, called the manager's plans idiotic and
  walked out. The manager, who was sick of flatterers, was delighted by such honesty and made her head of the
  company's remote Arctic branch, a far higher post than she had applied for. She hates the cold, and cannot
  refuse without risking that the swap comes out.
