format: 1
title: First to Volunteer
statement: |
  When my neighbour went missing I joined every search and shouted his name until I was hoarse. Everybody
  praised me. Then his dog was brought along, and it ran to me wagging its tail, and I was arrested.
solution: |
  I had killed him over a boundary fence, and I volunteered so as to steer the searchers away from my well.
  The dog has always loathed me; the whole village knows it. But it was a wet week, my own boots leaked, and
  his were so very good. The dog sniffed them, whined and lay down across my feet. His wife recognised the
  laces.
