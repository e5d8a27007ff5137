format: 1
title: Nine Hundred Tons of Water
difficulty: 3
statement: |
  In the hottest August that Liverpool remembers, Hask's ice warehouse caught fire at two on a Sunday morning.
  The brigade pumped until dawn. Nothing was left but wet sawdust, and the Mersey Assurance received a claim for
  nine hundred tons of Norwegian ice, melted. There seemed no room for doubt. Only on Friday the company's own
  surveyor had stood in the doorway, faced a wall of ice from floor to rafters, and chipped off a piece for his
  brandy. No cart had called since. The owner, a widow, was at Buxton, and the watchman was at his
  daughter's wedding. The directors were about to pay when a fireman complained that he had never been so hot in his life.
false_premises:
  - Nine hundred tons of ice melted in the fire.
cast:
  - {name: Mrs Lavinia Hask, aliases: [Mrs Hask, the widow, the owner], pronoun: she, intro: "The owner, who leaves everything to her manager."}
  - {name: Mr Erasmus Dunnock, aliases: [Dunnock, the manager], secret_aliases: [the culprit, the arsonist, the swindler], pronoun: he, intro: "Her manager, a chapel deacon who reads the financial papers."}
  - {name: Mr Corvin Speke, aliases: [Speke, the surveyor, the inspector], pronoun: he, intro: The insurance company's surveyor.}
  - {name: Obed Tarrow, aliases: [Tarrow, the watchman], pronoun: he, intro: "The night watchman, who is fond of a pipe."}
  - {name: Signor Baldo Menotti, aliases: [Menotti, the Italian, the rival], pronoun: he, intro: A rival ice merchant.}
places:
  - {name: the sawdust loft, aliases: [the loft, the attic], intro: Where dry packing is kept above the ice.}
  - {name: the counting house, aliases: [the office], intro: A room by the street gate.}
  - {name: the canal door, aliases: [the water gate], intro: The back entrance to the warehouse.}
things:
  - {name: the ice, aliases: [the stock], intro: Blocks laid in during March for the autumn contracts.}
  - {name: the stock book, aliases: [the ledger, the books], intro: The record of the ice in store.}
elements:
  what:
    asks: What is the truth about the claim?
    truth: The claim was a fraud, for nearly all the ice had been sold before the fire.
    requires: [The claim was made for ice that had already been sold.]
    decoys: [The claim was honest and the fire accidental., A full warehouse was burnt out of malice., The ice had melted naturally in the heat., The ice had never been delivered from Norway.]
  how:
    asks: How was the surveyor satisfied, and how did the fire begin?
    truth: A single wall of ice hid the empty warehouse, and the fire was lit with a lamp.
    requires: [The surveyor was deceived by a thin front of ice with nothing behind it., The fire was started with a lamp.]
    decoys: [The surveyor was bribed., The surveyor was shown another warehouse., The wall was made of glass., The fire was started by a pipe., The fire was started by sunlight through a lens of ice.]
  why:
    asks: Why was it done?
    truth: Dunnock had lost heavily on mining shares and had to cover the losses.
    requires: [The fraud was worked because the culprit had lost money on shares.]
    decoys: [It was done to ruin a competitor., It was done to pay a blackmailer., It was done to pay for a wedding., It was done to build a chapel.]
  where_when:
    asks: Where and when was the fire set?
    truth: The fire was set in the sawdust loft on Saturday night, while the watchman was at the wedding.
    requires: [The fire was laid in the loft., The fire was laid on the night of the wedding.]
    decoys: [The fire was set in the counting house on Saturday night., The fire was set at the canal door at dawn., The fire was laid during the survey on Friday., The fire was set in the stable on Saturday morning.]
  who:
    asks: Who was responsible?
    truth: Dunnock worked the fraud alone.
    requires: [Dunnock worked the fraud.]
    decoys: [Mrs Hask worked the fraud., Speke worked the fraud., Tarrow worked the fraud., Menotti worked the fraud.]
facts:
  - A crime was committed.
  - Nine hundred tons of ice were delivered in March.
  - Dunnock lost his savings on Bolivian mining shares in May.
  - Dunnock owed his stockbroker two thousand pounds.
  - The heat trebled the price of ice.
  - Dunnock secretly sold the ice in June and July.
  - The ice left by barge through the canal door.
  - The buyers believed the sales to be honest.
  - Dunnock paid the proceeds to his stockbroker.
  - Dunnock falsified the stock book.
  - Dunnock had the ice taken from the back first.
  - Dunnock kept one wall of blocks facing the street door.
  - The wall of ice was one block thick.
  - The warehouse was empty behind the wall of ice.
  - Speke never went beyond the doorway.
  - Speke made his report in good faith.
  - Dunnock had the only keys to the ice chamber.
  - The barges were loaded by day while Tarrow was off duty.
  - The autumn contracts would have exposed the shortage in September.
  - Dunnock gave Tarrow leave for the wedding on Saturday night.
  - Dunnock climbed to the sawdust loft at half past one on Sunday morning.
  - Dunnock smashed a lighted lamp in the sawdust loft.
  - Dunnock counted on the brigade's water to pass for melted ice.
  - A full warehouse of ice would have survived the fire almost whole.
  - Dunnock drew up the claim.
  - The insurance money would have gone to Mrs Hask.
  - Mrs Hask signed the claim believing it true.
  - Nobody was hurt in the fire.
  - Dunnock had no accomplice.
  - Tarrow is innocent.
  - Menotti is innocent.
falsehoods: [Somebody died., Speke was bribed., The wall of ice was artificial., Ice was removed after the survey., Dunnock loved Mrs Hask., The wedding was a sham., The brigade was in the plot., A clockwork device was used.]
misleading: [Menotti has gained customers by the fire., Tarrow smoked on duty.]
unimportant: [the bride's name, the hotel at Buxton, the make of the fire engine, the brand of brandy, the directors' politics]
clues:
  - {topics: [science, physics], text: A great mass of ice takes weeks to melt even in a ruin., points_to: [what]}
  - {topics: [boats, travel], text: The canal door is scarred with fresh marks of barges., points_to: [what]}
  - {topics: [music, observation], text: The surveyor's cough came back to him with a remarkable echo., points_to: [how]}
  - {topics: [fire, police], text: The roof burned first and a lamp burner lay among the loft timbers., points_to: [how, where_when]}
  - {topics: [finance], text: Bolivian silver shares collapsed in May., points_to: [why]}
  - {topics: [servants, gossip], text: The watchman had not asked for his night off., points_to: [who]}
solution: |
  Nine hundred tons of ice do not melt in four hours. The firemen should have found a blackened iceberg,
  and been glad of their coats.

  Dunnock had been ruined by mining shares. When the heat trebled the price of ice, he sold his employer's
  stock by the bargeload and paid his broker, always cutting from the back, until nothing was left but a
  wall one block thick facing the street door. That was what the surveyor admired on Friday.

  The autumn contracts would soon expose him. But ice is the one merchandise that is expected to leave no
  ashes, and the brigade would obligingly supply the water. He sent the watchman off to Saturday night's
  wedding, climbed to the sawdust loft and smashed a lighted lamp. Mrs Hask signed the claim in all
  innocence. She would have had her money, and he his good name.
