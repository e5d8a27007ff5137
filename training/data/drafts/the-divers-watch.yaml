format: 1
title: The Diver's Watch
statement: |
  Two divers went down to a wreck and one came up. He wept, and everyone pitied him, until the dead man's
  widow noticed that he was on time for the funeral.
solution: |
  The survivor was famous for being late and had never owned a watch. At the funeral the widow saw him check
  the time, and glimpsed her husband's gold diving watch under his cuff. He had sworn that he lost sight of
  his partner in the murk and never found him, and the body was never recovered. But her husband never took
  that watch off. In fact the pair had found coins in the wreck, and the survivor had shut off his partner's
  air to keep them all, and could not resist taking the watch too. She went to the police.
