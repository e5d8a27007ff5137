format: 1
title: The Return Half
statement: |
  A man stepped into the booth in London and out of the booth in Sydney, as he did every Monday. That evening
  his wife rang to ask why he had not gone to work.
solution: |
  The booths are teleporters. They scan the traveller, build a copy at the far end and destroy the original, a
  detail the company keeps to itself. That Monday the London booth failed to do the last part. The man inside
  thought it was out of order, went home and took a nap. His wife found him on the sofa, did not want to wake
  him, and rang his office to leave a message. He answered. A company van is on its way to one of them.
