format: 1
title: The Quiet Canary
statement: |
  A woman who hated her neighbour's snoring finally had a silent night and slept wonderfully. A week later she
  confessed to the police, who told her she had committed no crime.
solution: |
  The old man next door snored through the wall every night. One evening she heard a thump and then slow
  knocking on the wall. Thinking that he was being a nuisance, she put in earplugs and went to bed. He had
  fallen after a stroke and was knocking for help. He lay there for two days before he died, and she enjoyed
  the quiet. When the body was found beside their shared wall, with bruised knuckles, she understood, and went
  to the police out of guilt. She had not known, so there was nothing to charge her with.
