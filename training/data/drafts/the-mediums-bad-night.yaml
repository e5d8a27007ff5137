format: 1
title: The Medium's Bad Night
statement: |
  A fake medium gave a widow a message from her dead husband, the same one she gave all her clients. The widow
  paid double, went home, and was arrested in the garden at three in the morning.
solution: |
  The stock message was: he says he is cold where he is, and he wishes you would bring him closer. Most
  clients just move a photograph. But this widow had told the world her husband was lost at sea, when she had
  in fact killed him and buried him by the pond. Terrified, she paid extra for silence and started digging,
  meaning to put him in the boiler room. A neighbour rang the police about the noise.
