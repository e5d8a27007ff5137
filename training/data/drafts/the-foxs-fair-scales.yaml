format: 1
title: The Fox's Fair Scales
statement: |
  The fox paid back every hen he had ever wronged, in corn, with interest. The hens called him a saint. The
  old goose ate nothing and was the only one to see spring.
solution: |
  The fox had grown too stiff to dig under the fence or jump it. He noticed that whenever the farmer's birds
  reached a good weight, the farmer killed them and threw the heads and innards over the fence onto the
  rubbish heap. So he wept, begged forgiveness, and pushed stolen corn through the wire all autumn. The goose
  refused his gifts and stayed thin on her rations. Moral: ask who profits from an apology.
