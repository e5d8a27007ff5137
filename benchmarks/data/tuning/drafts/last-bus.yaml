format: 1
title: Last Bus
statement: |
  I drive the last bus. Every night I stop at an empty shelter, open the doors and wait ten seconds. The one
  night I drove past, I was found dead at the depot.
solution: |
  Years ago I saw a schoolgirl running for my bus at that shelter and pulled away because I wanted to get
  home. She had to walk, and froze to death in a snowstorm. Ever since, her ghost has waited there, and only I
  can see her. As long as I let her aboard she rides quietly to her old street. One night an inspector was
  riding with me, and I was afraid to make an unscheduled stop, so I left her behind again. She came to the
  depot on foot. They found me frozen solid in my cab, in July.
