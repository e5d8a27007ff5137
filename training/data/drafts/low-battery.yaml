format: 1
title: Low Battery
statement: |
  A man's robot vacuum cleaner sent him a map of his bedroom, as it did every day. He looked at it at work,
  looked at the previous day's, and called the police.
solution: |
  The machine always cleaned right under the bed. On today's map there was a patch under there that it had
  gone carefully around, six feet long, with two arms. He lives alone and stores nothing there. Officers
  pulled out his former business partner, very much alive, who had copied a key and was waiting for bedtime
  with a hammer. He blamed the man for his bankruptcy.
