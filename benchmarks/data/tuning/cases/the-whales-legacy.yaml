format: 1
title: The Whale's Legacy
difficulty: 3
statement: |
  Mr Erasmus Tolputt, shipowner, had a lump of ambergris as big as a bolster and worth three thousand pounds.
  On the Saturday before Whitsun he laid it on the iron floor of his first-floor strongroom, and a Customs
  officer sealed the only door. The room has no window, and no opening wider than a finger. A watchman sat
  outside throughout the holiday. On Tuesday the seals were whole, the lock untouched, and the ambergris gone.
  Its sacking lay on the floor, still tied up with the original knots. Nothing else was missing, though
  a box of candles on the shelf had all bowed their heads. The insurers say that it can never have been there.
false_premises:
  - The ambergris was never in the strongroom.
cast:
  - {name: Erasmus Tolputt, aliases: [Tolputt, the shipowner, the owner, the victim], pronoun: he, intro: A hard-dealing owner of whalers.}
  - {name: Mrs Keziah Drabble, aliases: [Mrs Drabble, Keziah, the laundress, the washerwoman], secret_aliases: [the thief, the culprit], pronoun: she, intro: A sailor's widow who rents the ground floor.}
  - {name: Gideon Marrable, aliases: [Marrable, the watchman, the guard], pronoun: he, intro: A watchman with a taste for rum.}
  - {name: Aubrey Sneyd, aliases: [Sneyd, the Customs officer, the customs man], pronoun: he, intro: The officer who set the seals.}
  - {name: Anatole Ferrand, aliases: [Ferrand, the perfumer, the Frenchman], pronoun: he, intro: A perfumer whose offer was refused.}
  - {name: Miss Idony Tolputt, aliases: [Idony, the daughter], pronoun: she, intro: "The owner's daughter, who keeps his keys."}
places:
  - {name: the strongroom, aliases: [the vault], intro: An iron room that was once an oil store.}
  - {name: the laundry, aliases: [the wash house, the drying room], intro: On the ground floor.}
  - {name: the landing, aliases: [the corridor], intro: Where the watchman sat.}
things:
  - {name: the ambergris, aliases: [the lump], intro: A waxy stuff prized by perfumers.}
  - {name: the sacking, aliases: [the sack, the wrapping], intro: Found empty and tied.}
  - {name: the drain hole, aliases: [the drain, the plughole]}
elements:
  what:
    asks: What became of the ambergris?
    truth: The ambergris was stolen.
    requires: [The ambergris was stolen.]
    decoys: [The loss was an insurance fraud., The ambergris evaporated by accident., Rats ate the ambergris., The ambergris was merely mislaid.]
  how:
    asks: How did it leave the room?
    truth: The floor was heated from below until the ambergris melted and ran down a drain hole into pails.
    requires: [The lump was melted by heat., The melt was drawn off through a hole in the floor.]
    decoys: [The seals were forged., A block of ice was substituted., A floor plate was lifted., The lump was dissolved in spirits., The thief hid inside the room.]
  why:
    asks: Why was it done?
    truth: Tolputt had cheated Mrs Drabble of the share due to her drowned husband, who found the lump.
    requires: [The deed was done because Tolputt had withheld the share due to the finder.]
    decoys: [The deed was done to pay arrears of rent., The deed was done to make a perfume., The deed was done to finance an elopement., The deed was done to avoid duty., The deed was done to claim the insurance.]
  where_when:
    asks: From where, and when, was it done?
    truth: The job was worked from the laundry on Sunday night.
    requires: [The job was worked from the laundry., The job was worked on Sunday night.]
    decoys: [The job was worked from the landing on Monday., The job was worked in the strongroom on Saturday., The job was worked from the roof on Monday night., The job was worked on board ship before the landing.]
  who:
    asks: Who was responsible?
    truth: Mrs Drabble stole the ambergris.
    requires: [Mrs Drabble worked the job.]
    decoys: [Tolputt worked the job., Marrable worked the job., Sneyd worked the job., Ferrand worked the job., Idony worked the job.]
facts:
  - The ambergris was stolen.
  - The ambergris was genuine.
  - The ambergris was in the strongroom when the door was sealed.
  - Nobody entered the strongroom between Saturday and Tuesday.
  - The laundry lies directly beneath the strongroom.
  - The iron floor of the strongroom is the ceiling of the laundry.
  - The strongroom floor slopes to a drain hole left from its days as an oil store.
  - The drain hole is as wide as a finger.
  - Mrs Drabble drew a cork from the drain hole from below.
  - Mrs Drabble raised her drying stove on a table close under the iron.
  - Mrs Drabble stoked the stove from ten on Sunday night until four in the morning.
  - Ambergris melts at less than the heat of boiling water.
  - The melted ambergris soaked out through the sacking.
  - Mrs Drabble caught the melted ambergris in pails.
  - Mrs Drabble replaced the cork.
  - Mrs Drabble cast the ambergris into bars like soap.
  - The bars are still on the laundry shelf.
  - The heat bent the candles.
  - Mrs Drabble ordered extra coke on Friday.
  - Mrs Drabble gave her girls the holiday off.
  - Mrs Drabble acted alone.
  - Mrs Drabble told the police that she spent Sunday night at her sister's.
  - Mrs Drabble's husband was a harpooner on Tolputt's ship.
  - Mrs Drabble's husband found the ambergris.
  - The ship's articles promised the finder a third share.
  - Mrs Drabble's husband drowned by accident on the voyage home.
  - Tolputt refused to pay the share to Mrs Drabble.
  - Mrs Drabble could not afford a lawsuit.
  - Mrs Drabble's rent was paid up.
  - Marrable stayed awake at his post.
  - Marrable put the warmth down to the season.
  - Tolputt does not know how the ambergris vanished.
falsehoods: [The seals were replaced., A duplicate key was used., Marrable was bribed., Ferrand commissioned the theft., There is a trapdoor., Acid was used., Idony helped the thief., The knots were retied.]
misleading: [Tolputt had insured the ambergris., Idony had a key to the strongroom.]
unimportant: [the name of the ship, the maker of the lock, Ferrand's birthplace, the colour of the seals, the Whitsun sermon]
clues:
  - {topics: [locks, police], text: The door had certainly never been opened.}
  - {topics: [animals], text: On Sunday night the warehouse cat lay pressed against the strongroom door.}
  - {topics: [law, sailing], text: A name has been struck from the ship's list of shares.}
  - {topics: [chemistry], text: The sacking is stiff and greasy on its underside.}
  - {topics: [trade], text: A closed business burned four hundredweight of coke.}
  - {topics: [housekeeping], text: Some new grey soap smells heavenly and will not lather.}
solution: |
  No thief went in; the booty came out by itself. Ambergris melts almost as readily as a candle, and the
  strongroom, once an oil store, has an iron floor sloping to a drain no wider than a finger. That floor is
  the ceiling of Mrs Drabble's laundry. On Sunday night, with her girls away, she raised her drying stove
  on a table, drew the cork from the drain, and stoked until four. The lump oozed through its sacking and ran
  down into her pails. She cast it into bars and stacked it with the soap.

  Her husband had found that ambergris, and the ship's articles promised him a third of it. When he drowned
  on the voyage home, Tolputt struck out his name and told the widow to go to law. She could not afford law,
  but she could afford coke.
