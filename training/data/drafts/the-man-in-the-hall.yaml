format: 1
title: The Man in the Hall
statement: |
  Each evening the same rude old man stared at me from the end of the hall. Last night I finally threw a vase
  at him. Now there are dozens of him, and my daughter is crying.
solution: |
  I believe I am thirty-five; the doctors have a long name for it. I am eighty. So I did not know the fellow
  who copied all my movements and wore my cardigan. My daughter, whom I usually call by her mother's name, had
  been meaning to cover the thing with a sheet. She swept up the pieces and rang the nursing home. Seven
  years' bad luck, she said.
