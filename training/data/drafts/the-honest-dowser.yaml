format: 1
title: The Honest Dowser
statement: |
  I sold forty farmers a machine for finding water. It was an empty box with a light on it. Every one of them
  found water, and that is why I am in prison.
solution: |
  I told each buyer to dig wherever the light came on, and it ran on a random timer. I meant to be long gone.
  But they all struck water, because the whole valley was sodden from a crack in the reservoir dam above it.
  The town gave me a medal, and the government, impressed, sent an engineer to buy the patent. He opened the
  box. Then he wondered about the water, and had the valley cleared two days before the dam went. I got three
  years.
