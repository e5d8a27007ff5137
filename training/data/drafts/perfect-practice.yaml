format: 1
title: Perfect Practice
statement: |
  I had the same day over and over and could do whatever I liked. One morning I woke to a different song on
  the radio, and was sick with terror.
solution: |
  It was a true loop, eleven years of one Friday, and everything reset at dawn. For a long time I was good.
  Then I got bored. On what turned out to be the last Friday I pushed my manager off the roof, in front of the
  whole office, as I had most Fridays lately, just to hear the noise. I never learned why it ended. There is
  someone knocking.
