format: 1
title: My Turn to Count
statement: |
  My friends and I played hide-and-seek, and I was the seeker. I found all four of them. Thirty years later a
  builder found the fifth, and I finally understood why I had been called a liar.
solution: |
  I was new in the village and believed that only four children were playing. A shy boy had joined in while my
  eyes were shut, and hid in a disused ice-house whose door jammed behind him. The other four had seen him
  join, but went home and forgot. When he was reported missing they were afraid of being blamed, and told the
  adults that I had found him and seen him off home. I said I had never seen him, and nobody believed me. The
  search went the wrong way and he died there. A builder has now uncovered his bones.
