format: 1
title: The Ball over the Wall
statement: |
  The old man never returned a single ball that came over his wall. When he died, the children who had kept
  kicking them over were the only people he thanked.
solution: |
  He was housebound and too proud to accept charity, and had thrown a social worker out. The children had
  seen through his window that his cupboards were bare. So they slit cheap footballs, stuffed them with
  bread, tea and tins, and booted them over, howling when he confiscated them. He shook his stick and called
  them hooligans. Both sides kept up the act for three years. His will left them the garden, with thanks for
  their terrible aim.
