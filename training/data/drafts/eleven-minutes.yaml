format: 1
title: Eleven Minutes
statement: |
  A man who had never touched a piano sat down in the lobby, just freed from a stuck lift, and played like a
  master. He had been trapped for eleven minutes. He did not remember his own address.
solution: |
  For everyone else it was eleven minutes. For him those minutes repeated, really and truly, for about sixty
  years, his body resetting each time while his mind went on. The only other passenger was a piano teacher
  with a portable keyboard under her arm. She forgot everything at each reset, so he asked her for one more
  lesson, millions of times. He wept when she said it had been nice to meet him.
