format: 1
title: Straight to the Maypole
difficulty: 2
statement: |
  At Ullenby Fair the men are hooded, spun round at the starting post, and sent to find the maypole across
  sixty yards of fresh sawdust. The winner has a ham, and names the field for next year's fair. Most end in
  the hedge. Yet three years running Enoch Pardew, a tramping drover too poor to own boots, has shuffled
  about for a moment and then walked to the pole as straight as a rule. This year the curate brought his own
  hood, of double leather, and stopped Pardew's ears with wax. The crowd was kept behind hurdles, and the
  pole was moved the evening before. Pardew walked straight to it again, took his ham, and named the same
  field as ever.
cast:
  - {name: Enoch Pardew, aliases: [Pardew, Enoch, the drover, the tramp, the winner], pronoun: he, intro: A barefoot drover who passes through once a year.}
  - {name: Mr Barnaby Thrupp, aliases: [Thrupp, the carpenter, the sawyer], secret_aliases: [the culprit, the mastermind], pronoun: he, intro: "A sawyer, who gives the sawdust free and keeps the toll bridge."}
  - {name: Mrs Zillah Cobbold, aliases: [Mrs Cobbold, the landlady, the innkeeper], pronoun: she, intro: "Keeps the inn, and takes bets on the walk."}
  - {name: Mr Aldous Wimbrel, aliases: [Wimbrel, the curate, the judge], pronoun: he, intro: "The curate, who judges the contest."}
  - {name: Farmer Gaunt, aliases: [Gaunt, the farmer], pronoun: he, intro: "Owns Far Meadow, and complains of the trampling."}
places:
  - {name: Far Meadow, aliases: [the meadow, the field, the fairground, the course], intro: "Across the river from the village, and the site of the last three fairs."}
  - {name: the toll bridge, aliases: [the bridge], intro: "A penny each way, and the only crossing."}
things:
  - {name: the hood, aliases: [the blindfold], intro: A bag of double leather.}
  - {name: the cord, aliases: [the rope, the line]}
elements:
  what:
    asks: What explains Pardew's victories?
    truth: The contest was rigged in Pardew's favour.
    requires: [The contest was rigged.]
    decoys: [Pardew won by luck., Pardew has an honest gift of direction., Pardew is blind and used to the dark., Pardew practised honestly.]
  how:
    asks: How did he find the pole?
    truth: A cord was stretched under the sawdust from post to pole, and Pardew followed it with his bare feet.
    requires:
      - A cord was concealed under the sawdust.
      - The way was felt with the feet.
    decoys: [Pardew saw through the hood., Pardew was guided by whistles., Pardew followed a scent., Pardew steered by the warmth of the sun.]
  why:
    asks: Why was it done?
    truth: Keeping the fair across the river makes everybody pay Thrupp's toll.
    requires: [The deed was done for the sake of the bridge tolls.]
    decoys: [It was done to win bets., It was done to feed a poor man., It was done to spite Farmer Gaunt., It was done for the rent of the field.]
  where_when:
    asks: Where and when was it prepared?
    truth: It was prepared in Far Meadow at dawn on fair day, as the sawdust was spread.
    requires:
      - The trick was laid in Far Meadow.
      - The trick was laid early on the morning of the fair.
    decoys: [It was prepared at the inn the night before., It was prepared in Far Meadow a week before., It was prepared in the vestry that morning., It was prepared in Far Meadow during the contest.]
  who:
    asks: Who contrived it?
    truth: Mr Thrupp contrived it.
    requires: [The fraud was contrived by Mr Thrupp.]
    decoys: [Mrs Cobbold contrived it., The curate contrived it., Farmer Gaunt contrived it., Pardew contrived it alone.]
facts:
  - Pardew could see nothing in the hood.
  - Pardew could hear nothing through the wax.
  - Pardew has ordinary eyesight.
  - Pardew walked barefoot.
  - Every other competitor wore thick boots.
  - Thrupp spreads the sawdust himself.
  - Thrupp spread the sawdust at five on the morning of the fair.
  - Thrupp was alone in the meadow at dawn.
  - Thrupp pegged a cord from the starting post to the maypole.
  - Thrupp covered the cord with two inches of sawdust.
  - The cord was laid after the pole had been moved.
  - The cord could not be seen.
  - The cord cannot be felt through boots.
  - Pardew shuffled to find the cord with his toes.
  - Pardew trod along the cord.
  - The contest was held at three in the afternoon.
  - Thrupp removed the cord when he raked up that night.
  - The same trick was used every year.
  - Thrupp thought of the scheme.
  - Thrupp pays Pardew five shillings a year.
  - Thrupp tells Pardew which field to name.
  - Pardew keeps the ham.
  - Pardew knows that he is cheating.
  - Pardew is Thrupp's only accomplice.
  - The fair used to be held on the village green.
  - Two thousand people cross the bridge to reach the fair.
  - Thrupp keeps the tolls.
  - The fair brings Thrupp about sixteen pounds.
  - Thrupp laid no bets.
  - Farmer Gaunt gets no rent for the meadow.
  - The curate is honest.
  - Mrs Cobbold knew nothing of the trick.
falsehoods:
  - The hood had a hole in it.
  - Somebody in the crowd signalled to Pardew.
  - Pardew carried a compass.
  - An animal guided Pardew.
  - Pardew was pulled along.
  - The other competitors were bribed.
  - Pardew is related to Thrupp.
  - The sawdust was scented.
misleading: [Mrs Cobbold has made money from the betting., Farmer Gaunt dislikes Thrupp.]
unimportant: [the weather, the weight of the ham, the colour of the ribbons, the curate's college, the other sideshows]
clues:
  - {topics: [charity, clothes], text: "Pardew was given boots on fair morning, and would not put them on."}
  - {topics: [tracking, observation], text: "His footprints fall one exactly before another, like a rope-dancer's."}
  - {topics: [money, gossip], text: "The sawyer has never been known to give away anything else."}
  - {topics: [travel, geography], text: "Nobody had to cross the river when the fair was on the green."}
  - {topics: [gardening, surveying], text: "There is a peg hole at the foot of the post, and another at the pole."}
  - {topics: [ships, trade], text: "Sixty yards of sash line hang in the toll house, full of sawdust."}
solution: |
  The curate stopped Pardew's eyes and ears, and forgot his feet. At dawn on fair day Mr Thrupp, alone in Far
  Meadow with his generous load of sawdust, pegged a cord from the starting post to the maypole and buried
  it two inches deep. Men in boots tramped over it and felt nothing. The barefoot drover shuffled until his
  toes found it, and then simply walked the line. Moving the pole made no difference, for the cord was laid
  afterwards; and at night Thrupp raked up his sawdust and took the evidence home.

  Nobody would take such pains for a ham, and Pardew was welcome to it, with five shillings besides. The real
  prize was the naming of the field. So long as the fair stays in Far Meadow, two thousand people must cross
  the river and cross back, at a penny each way, and every penny goes to the keeper of the bridge.
