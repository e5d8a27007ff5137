format: 1
title: The Worst Portrait
statement: |
  A painter made the worst portrait of her life, and a rich man paid a stranger handsomely for it. Three days
  later she was home with her family and the rich man was shaking a policeman's hand.
solution: |
  The painter had been kidnapped by a forger, who kept her in an attic and made her produce fake old masters.
  Told to fake a portrait for a well-known collector, she deliberately filled it with small anachronisms, and
  painted the view from her attic window into the background, with a modern radio mast and the letters SOS in
  the lace. The collector, who had never met her, bought it from the forger, examined it under a glass and
  called the police. They located the attic from the view, freed her and arrested the forger.
