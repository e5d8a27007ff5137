format: 1
title: Forty Seconds
statement: |
  An old man's wife began losing to him at chess, after fifty years of winning. He was delighted for a month.
  Then he looked at her score sheets and began losing on purpose, which was difficult.
solution: |
  She had always written down their games in a tiny perfect hand. The recent sheets had the same move four
  times over, then a shopping list from 1974, and at the top, where the opponent's name goes, "the nice man".
  She had been hiding it well. Losing frightened her, because she knew what it meant, and on days she won she
  sang in the kitchen. Her mother went the same way. He has never mentioned the sheets.
