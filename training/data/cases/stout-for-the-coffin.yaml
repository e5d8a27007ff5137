format: 1
title: Stout for the Coffin
difficulty: 3
statement: |
  Mr Evander Thole, a passenger in the steamer Corinna, had twice been taken ill after dinner. On the ninth
  night out from the Cape he was taken ill again, and the ship's surgeon pronounced him dead of fever. His
  wife kissed his cold brow at ten. The sailmaker sewed him into canvas in the sick bay, and at dawn, before
  the whole company, he was committed to the deep. The widow bore up wonderfully, supported by his partner,
  Mr Garrick Stroud. But the cook complains that a side of mutton has gone from the ice room; and the
  surgeon, a teetotaller, has begun ordering a nightly bottle of stout, which was the dead man's drink.
false_premises:
  - Mr Thole died of fever.
  - Mr Thole was buried at sea.
cast:
  - {name: Mr Evander Thole, aliases: [Thole, the husband, the dead man, the merchant], pronoun: he, intro: "A diamond merchant, heavily insured."}
  - {name: Mrs Lavinia Thole, aliases: [Mrs Thole, Lavinia, the wife, the widow], pronoun: she, intro: His wife.}
  - {name: Mr Garrick Stroud, aliases: [Stroud, the partner], pronoun: he, intro: His partner in business.}
  - {name: Dr Ninian Pellow, aliases: [Pellow, the surgeon, the doctor], secret_aliases: [the contriver], pronoun: he, intro: The ship's surgeon.}
  - {name: Anders Hovland, aliases: [Hovland, the sailmaker], pronoun: he, intro: "The sailmaker, who is fond of rum."}
  - {name: Captain Ivo Brandreth, aliases: [Brandreth, the captain, the skipper], pronoun: he, intro: Master of the Corinna.}
places:
  - {name: the sick bay, aliases: [the surgery, the ship's hospital], intro: With a locked fever cabin behind it.}
  - {name: the ice room, aliases: [the cold store, the meat store], intro: Where the meat is kept.}
things:
  - {name: the shroud, aliases: [the canvas, the bundle], intro: Sailcloth weighted with fire bars.}
  - {name: the mutton, aliases: [the meat, the carcass], intro: Missed on the morning of the funeral.}
elements:
  what:
    asks: What happened to Mr Thole?
    truth: Mr Thole's death was faked.
    decoys: [Mr Thole was murdered., Mr Thole died of fever., Mr Thole took his own life., Mr Thole was drowned by mistake.]
  how:
    asks: How were the widow and the mourners given what they saw?
    truth: He was drugged and chilled with ice for the viewing, and mutton was afterwards put in the shroud in his stead.
    requires:
      - The look of death was produced with a sleeping drug.
      - The shroud was filled with mutton in place of the body.
    decoys: [A wax figure was shown to the widow., Another man's corpse was buried., He cut himself out of the canvas under water., The shroud was filled with coal.]
  why:
    asks: Why was it done?
    truth: It was done to save Thole from being poisoned by his wife.
    decoys: [It was done for the insurance., It was done to escape creditors., It was done to smuggle diamonds., It was done so that he could join a mistress.]
  where_when:
    asks: Where and when was the shroud tampered with?
    truth: The exchange was made in the sick bay in the night before the funeral.
    requires:
      - The exchange was made in the sick bay.
      - The exchange was made during the night before the funeral.
    decoys: [It was done on deck during the service., It was done in the ice room at dinner time., It was done in Thole's cabin that afternoon., It was done in the hold after the funeral.]
  who:
    asks: Who managed the affair?
    truth: Dr Pellow managed it, with Thole's consent.
    requires: [Dr Pellow was responsible.]
    decoys: [Mrs Thole was responsible., Mr Stroud was responsible., Hovland was responsible., Captain Brandreth was responsible.]
facts:
  - Thole is alive.
  - Thole is hidden in the fever cabin.
  - Thole drinks the stout.
  - Mrs Thole put arsenic in Thole's coffee on three evenings.
  - Mrs Thole is Stroud's lover.
  - Stroud supplied the arsenic.
  - Mrs Thole hoped to collect the insurance.
  - Dr Pellow detected arsenic after the second illness.
  - Dr Pellow warned Thole.
  - Dr Pellow could not yet prove who gave the poison.
  - Dr Pellow proposed the false death to stop further doses.
  - Thole agreed to the plan.
  - Thole only pretended to drink the third cup.
  - Dr Pellow has kept the third cup as evidence.
  - Dr Pellow gave Thole chloral to make him lie senseless.
  - Dr Pellow chilled Thole's face with ice.
  - Mrs Thole saw Thole for one minute by a dim lamp.
  - Hovland sewed up the living Thole at eleven o'clock.
  - Dr Pellow made Hovland leave the face open.
  - Hovland believed that Thole was dead.
  - Dr Pellow stole the mutton.
  - Dr Pellow unpicked the shroud in the sick bay at two in the morning.
  - Dr Pellow sewed the mutton into the shroud.
  - The mutton was buried at sea.
  - Dr Pellow made a false entry in the log.
  - Dr Pellow takes no payment.
  - Mrs Thole believes that she killed Thole.
  - Stroud believes that Thole is dead.
  - Captain Brandreth knows nothing of the plan.
  - Stroud is the captain's cousin, so Dr Pellow dared not go to the captain.
  - Thole means to go to the police at Southampton.
falsehoods:
  - Somebody died on the voyage.
  - Thole had a fever.
  - Thole is bankrupt.
  - Thole means to cheat the insurers.
  - Dr Pellow has taken to drink.
  - Hovland was bribed.
  - Thole has left the ship.
  - Diamonds were hidden in the shroud.
misleading: [Mrs Thole gave Thole poison., Dr Pellow drugged Thole.]
unimportant: [the ship's tonnage, the funeral hymn, the brand of stout, the cook's nationality, the weather]
clues:
  - {topics: [servants, food], text: The surgeon's appetite has doubled since the funeral., points_to: [what]}
  - {topics: [sailing, needlework], text: The sailmaker says that the seam at dawn was knotted like a wound., points_to: [who, where_when]}
  - {topics: [chemistry, science], text: A saucer in the surgery bears a black metallic stain., points_to: [why]}
  - {topics: [medicine, physician], text: The chloral bottle is lower by one heavy dose., points_to: [how]}
  - {topics: [gossip, dress], text: The widow had full mourning ready in her cabin trunk., points_to: [why]}
  - {topics: [observation, police], text: The ship's dog followed the bier with unseemly eagerness., points_to: [how]}
solution: |
  The company bared their heads to a side of mutton. Dr Pellow had found arsenic in his patient, and guessed
  that Mrs Thole and her lover Stroud would go on until they succeeded. A ship offers nowhere to run, and
  Stroud was the captain's cousin. The only safe man aboard would be a dead one.

  So Thole pretended to drink the third cup. The surgeon put him under with chloral, chilled his face with
  ice, and allowed the wife one minute by a dim lamp. The sailmaker sewed him up in good faith, leaving
  the face open as he was told. At two in the morning, in the sick bay, Pellow unpicked the canvas and
  stitched in the meat. Thole is in the fever cabin, drinking stout and looking forward to Southampton.
