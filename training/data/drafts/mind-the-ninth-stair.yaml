format: 1
title: Mind the Ninth Stair
statement: |
  For thirty years the old man told guests to step over the ninth stair, because his dead brother sat there.
  Nobody believed him. After his funeral the heirs trod on it, and at once telephoned a solicitor.
solution: |
  He never believed in ghosts and never had a brother. The ninth tread was a thin false lid, and under it lay
  the gold from a mail train he had robbed as a young man. A reputation for being cracked kept visitors few
  and their feet off the spot. His niece went through it up to the knee, unhurt, and came out with a sovereign
  in her shoe.
