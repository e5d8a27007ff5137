format: 1
title: Left at the Carousel
statement: |
  I have been to thirty countries with him and never seen one. Last week he went home with another who looks
  just like me. I hope the police find him before he does anything.
solution: |
  I am a suitcase. My owner, a gentle seller of buttons, took an identical case off the airport belt by
  mistake. I was picked up by the other one's owner, who opened me, saw buttons, and screamed. His case is
  full of stolen diamonds. He has read the address on my label and is driving there now, with me on the back
  seat and a gun in the glovebox.
