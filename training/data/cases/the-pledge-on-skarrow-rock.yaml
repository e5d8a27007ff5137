format: 1
title: The Pledge on Skarrow Rock
difficulty: 3
statement: |
  Three keepers tended the Skarrow light, nine miles from land. Two days after the May supply boat had
  called, the principal, Obed Trewhitt, came down from his solitary night watch, complained of a snowstorm
  that nobody else could see, and died blind. The doctor said poison. Yet all three had eaten from one pot
  and drunk from one cistern; Trewhitt took no medicine, had received no parcel, and had not touched
  liquor in twenty years. Every scrap in the larder proved wholesome. Plainly one of his two companions
  had murdered him, and each swears that it must have been the other.
false_premises:
  - Trewhitt had not touched liquor in twenty years.
  - One of the other keepers murdered Trewhitt.
cast:
  - {name: Obed Trewhitt, aliases: [Trewhitt, the principal, the head keeper, the victim, the dead man], pronoun: he, intro: "The principal keeper, a noted temperance speaker."}
  - {name: Lemuel Garbutt, aliases: [Garbutt, the second keeper, the deputy], pronoun: he, intro: "The second keeper, twice passed over for promotion."}
  - {name: Ivo Penhallow, aliases: [Penhallow, the junior keeper, the cook], pronoun: he, intro: "The junior keeper, who did the cooking."}
  - {name: Mr Crispin Uttley, aliases: [Uttley, the storekeeper, the storeman], secret_aliases: [the culprit, the poisoner], pronoun: he, intro: "Storekeeper at the shore depot, who has never set foot on the rock."}
  - {name: Mrs Keziah Trewhitt, aliases: [Keziah, the wife, the widow], pronoun: she, intro: "The dead man's wife, who had insured his life."}
  - {name: Captain Noll Brabazon, aliases: [Brabazon, the skipper, the boatman], pronoun: he, intro: Master of the supply boat.}
places:
  - {name: the lantern room, aliases: [the lamp room, the top of the tower], intro: Where the watch is kept beside the great lens.}
  - {name: the kitchen, aliases: [the galley], intro: Where the keepers eat.}
  - {name: the depot, aliases: [the shore stores, the warehouse], intro: Where the supplies are packed.}
things:
  - {name: the stew pot, aliases: [the pot, the stew], intro: All three ate from it.}
  - {name: the cleaning spirit, aliases: [the spirits of wine, the lens cleaner, the polishing alcohol]}
  - {name: the wood naphtha, aliases: [wood alcohol, methanol, wood spirit]}
elements:
  what:
    asks: What sort of death was it?
    truth: Trewhitt was poisoned by accident, nobody having meant him harm.
    requires: [The death was not intended by anyone.]
    decoys: [Trewhitt was murdered., Trewhitt took his own life., Trewhitt died of a disease., Trewhitt took poison meant for another keeper.]
  how:
    asks: How did the poison reach him, and him alone?
    truth: Trewhitt secretly drank the spirit issued for cleaning the lens, which had been replaced with wood naphtha.
    requires:
      - The spirit issued for cleaning the lens was drunk by Trewhitt.
      - The spirit had been replaced with wood naphtha.
    decoys: [Arsenic was put in Trewhitt's bowl., Trewhitt breathed fumes from the lamp., Trewhitt's tobacco was poisoned., Trewhitt ate bad shellfish.]
  why:
    asks: Why did the person responsible act?
    truth: Uttley sold the good spirit and pocketed the difference in price.
    requires: [The switch was made for the culprit's profit.]
    decoys: [It was done to gain promotion., It was done for the life insurance., It was done to cure Trewhitt of drinking., It was done in revenge., It was done to wreck a ship.]
  where_when:
    asks: Where and when was the mischief prepared?
    truth: The switch was made in the shore depot before the May supply boat sailed.
    requires:
      - The switch was made in the depot.
      - The switch was made before the supply boat sailed.
    decoys: [It was done in the kitchen at supper., It was done aboard the boat during the crossing., It was done in the lantern room during the watch., It was done at Trewhitt's cottage during his leave.]
  who:
    asks: Who was responsible?
    truth: Mr Uttley made the switch.
    requires: [Mr Uttley was responsible.]
    decoys: [Garbutt was responsible., Penhallow was responsible., Mrs Trewhitt was responsible., Captain Brabazon was responsible.]
facts:
  - Trewhitt died of drinking wood naphtha.
  - Trewhitt's death was an accident.
  - Trewhitt was a secret drinker.
  - Trewhitt had drunk the cleaning spirit for eleven years.
  - The cleaning spirit was issued for polishing the lens.
  - The usual cleaning spirit was pure spirits of wine.
  - Trewhitt let nobody else clean the lens.
  - Trewhitt kept the can locked in the lantern room.
  - Trewhitt drank only on his solitary watches.
  - Trewhitt chewed peppermints to hide his breath.
  - Trewhitt had lost his sense of smell.
  - Trewhitt first drank from the new can on the night it arrived.
  - Trewhitt drank from the new can again on his last watch.
  - Trewhitt believed the new can held the usual spirit.
  - Trewhitt was too ashamed to say what he had drunk.
  - The naphtha destroyed Trewhitt's sight.
  - Nobody knew that Trewhitt drank.
  - Uttley filled the can with wood naphtha.
  - Uttley made the switch in the depot on the evening before the May boat sailed.
  - Wood naphtha is much cheaper than spirits of wine.
  - Uttley sold the good spirit to a publican.
  - Uttley kept the money.
  - Uttley falsified the stores ledger.
  - Uttley had never switched the Skarrow spirit before.
  - Uttley knew that naphtha was unfit to drink.
  - Uttley chose Skarrow because its principal was a famous abstainer.
  - Uttley expected the naphtha to be used only on glass.
  - Uttley made the switch alone.
  - Uttley has kept silent out of fear.
  - Brabazon delivered the sealed can in good faith.
  - Garbutt is innocent.
  - Penhallow is innocent.
  - Mrs Trewhitt is innocent.
falsehoods:
  - The food was poisoned.
  - The cistern was tainted.
  - Uttley hated Trewhitt.
  - Garbutt lied to the police.
  - A stranger landed on the rock.
  - Trewhitt was forced to drink.
  - Mrs Trewhitt had a lover.
  - Brabazon smuggled liquor to the rock.
misleading: [Garbutt wanted Trewhitt's post., Mrs Trewhitt gains by the insurance.]
unimportant: [the weather, the height of the tower, the name of the boat, the keepers' ages, the doctor's name]
clues:
  - {topics: [housekeeping, observation], text: Trewhitt would let nobody else polish the lens., points_to: [how]}
  - {topics: [food, gossip], text: He got through a pound of peppermints a month., points_to: [how]}
  - {topics: [accounts, mathematics], text: Skarrow uses four times the cleaning stores of any other light., points_to: [how]}
  - {topics: [medicine, chemistry], text: The doctor has seen such blindness once before in a French polisher., points_to: [how]}
  - {topics: [taverns, trade], text: A publican near the depot bought a cheap gallon on the eve of the boat., points_to: [why, where_when]}
  - {topics: [police, documents], text: The storekeeper fainted on hearing the news and cried that the man had taken the pledge., points_to: [who, what]}
solution: |
  Nobody murdered Obed Trewhitt. The great abstainer had a secret: for eleven years, alone on watch, he had
  been drinking the spirits of wine issued for cleaning the lens, and hiding his breath with peppermints.

  Crispin Uttley, the storekeeper, had a smaller secret. Good spirit fetches a good price, and cheap wood
  naphtha cleans glass just as well. On the evening before the May boat sailed he filled the Skarrow can
  with naphtha at the depot, and sold the real article to a publican. He knew the stuff was unfit to drink,
  and so he carefully chose the one lighthouse on the coast whose principal would never dream of tasting it.

  Trewhitt, who had no sense of smell, drank as usual. Even as his sight failed he was too ashamed to say
  what he had taken. He died of his own good reputation.
