format: 1
title: Thursdays on Gallowgate Hill
difficulty: 3
statement: |
  The city's new tramcars are hauled by one endless cable, and when it stops they all stop. For six Thursdays
  running, at ten past three, the alarm bell in the winding house has signalled a broken strand. The engine is
  halted, the cable is examined for a quarter of an hour, and nothing is found. One car stands outside the
  bank, one in the fish market, and one on the viaduct beside the gaol. Detectives have watched the bank, but
  nobody has robbed it. Nobody gets on or off; nobody has asked for money. The omnibus proprietor is delighted,
  and the passengers are furious, all but a young woman with a baby, who rides on the open top whatever the weather.
false_premises:
  - A strand of the cable broke.
cast:
  - {name: Mr Ninian Strake, aliases: [Strake, the engineer], pronoun: he, intro: The engineer of the winding house.}
  - {name: Mr Barnabas Ogilvy, aliases: [Ogilvy, the timekeeper, the old clerk], secret_aliases: [the saboteur, the culprit], pronoun: he, intro: "The company's elderly timekeeper, once a telegraphist, who says he has no family."}
  - {name: Mrs Elspeth Rennick, aliases: [Mrs Rennick, the young woman, the mother], pronoun: she, intro: A seamstress with a baby.}
  - {name: Mr Gideon Maul, aliases: [Maul, the omnibus proprietor, the rival], pronoun: he, intro: Owner of the horse omnibuses.}
  - {name: Fergus Tweddle, aliases: [Tweddle, the greaser], pronoun: he, intro: A greaser dismissed in the spring.}
  - {name: Alick Rennick, aliases: [Alick, the prisoner, the convict, the husband], pronoun: he}
places:
  - {name: the time office, aliases: [the timekeeper's office, the timekeeper's box], intro: A cubicle at the depot where the cars are logged.}
  - {name: the winding house, aliases: [the engine house], intro: Where the engine drives the cable.}
  - {name: the viaduct, aliases: [the bridge], intro: The highest point of the line.}
things:
  - {name: the alarm bell, aliases: [the alarm, the bell], intro: An electric bell wired to a feeler on the cable.}
  - {name: the cable, aliases: [the rope], intro: Three miles of steel rope.}
elements:
  what:
    asks: What were the stoppages?
    truth: The tramway was deliberately stopped by false alarms.
    requires: [The stoppages were deliberate.]
    decoys: [The stoppages were caused by a chance electrical fault., The stoppages were caused by real wear., The stoppages were caused by rats., The stoppages were an innocent blunder.]
  how:
    asks: How were they brought about?
    truth: The alarm bell was rung by joining its wires with a key.
    requires: [The alarm was set off by bridging its wires.]
    decoys: [The cable was cut., A wedge was dropped in the slot., The bell was struck by hand., The boiler fire was damped., The feeler was pulled with a string.]
  why:
    asks: Why was it done, and what was it to the person responsible?
    truth: Ogilvy wished his imprisoned son to see his baby over the gaol wall.
    requires: [The deed was done so that a prisoner could see his baby., The prisoner is the culprit's son.]
    decoys: [It was done to rehearse a bank robbery., It was done to arrange an escape., It was done to help the omnibuses., It was done in revenge for a dismissal.]
  where_when:
    asks: Where was it done, and to coincide with what?
    truth: The wires were joined in the time office during the prisoners' exercise.
    requires: [The mischief was done in the time office., The mischief was timed for the prisoners' exercise.]
    decoys: [It was done in the winding house at the change of shift., It was done on the viaduct during the night., It was done outside the bank at closing time., It was done in the market as the fish arrived.]
  who:
    asks: Who was responsible?
    truth: Ogilvy stopped the tramway.
    requires: [Ogilvy was responsible.]
    decoys: [Strake was responsible., Mrs Rennick was responsible., Maul was responsible., Tweddle was responsible.]
facts:
  - The cable is sound.
  - All six alarms were false.
  - The alarm wires pass through the time office.
  - Ogilvy works alone in the time office.
  - Ogilvy scraped the covering from the alarm wires.
  - Ogilvy laid his door key across the bare wires.
  - Ogilvy hid the bare wires behind a calendar.
  - Ogilvy knows where every car is at every minute.
  - Strake is bound to stop the engine when the bell rings.
  - Alick Rennick is a prisoner in the gaol.
  - Alick Rennick is serving five years for embezzlement.
  - Alick Rennick is Mrs Rennick's husband.
  - Alick Rennick is the baby's father.
  - The baby was born after Alick Rennick was sentenced.
  - Children may not visit the gaol.
  - Alick Rennick exercises in the upper yard on Thursdays from three to half past.
  - The top of a car on the viaduct can be seen from the upper yard.
  - A moving car passes the yard in four seconds.
  - Mrs Rennick holds the baby up when the car stops.
  - Alick Rennick is Ogilvy's son.
  - Alick Rennick changed his surname after quarrelling with Ogilvy.
  - Ogilvy regrets having disowned his son.
  - Ogilvy noticed Mrs Rennick taking the same car every Thursday.
  - Mrs Rennick rode past the gaol before the stoppages began.
  - Mrs Rennick does not know why the car stops.
  - Mrs Rennick does not know that Ogilvy is her father-in-law.
  - Alick Rennick does not know who stops the cars.
  - Ogilvy acted alone.
  - Ogilvy gained no money.
  - Nobody was hurt.
  - Strake is innocent.
  - Maul is innocent.
  - Tweddle is innocent.
falsehoods: [An escape was planned., A bank robbery was planned., Anything was thrown into the gaol., The baby is a doll., Ogilvy was bribed., Ogilvy is in love with Mrs Rennick., A warder was in the plot., Ogilvy hates the company.]
misleading: [Maul profits from the stoppages., Tweddle swore revenge on the company.]
unimportant: [the price of fish, the colour of the cars, the baby's name, the maker of the engine, the name of the bank]
clues:
  - {topics: [engineering], text: The dust on the feeler has not been disturbed., points_to: [how]}
  - {topics: [law, prisons], text: The gaol's upper yard is used on only one afternoon a week., points_to: [where_when]}
  - {topics: [children, observation], text: The baby always wears its best bonnet on Thursdays., points_to: [why]}
  - {topics: [electricity, telegraphs], text: Two inches of bright copper show behind a calendar at the depot., points_to: [how, where_when]}
  - {topics: [mathematics, timetables], text: When the car ran two minutes late one week so did the alarm., points_to: [who]}
  - {topics: [church, records], text: The convict Rennick was christened under another surname., points_to: [why, who]}
solution: |
  The detectives watched the wrong car. From the upper yard of the gaol a man can see the top deck of a tram on
  the viaduct, and on Thursdays at three Alick Rennick takes his exercise there. His child was born after his
  sentence, and children may not visit. So his wife rode past each week and held the baby up, for four seconds.

  Old Ogilvy, the timekeeper, noticed her, and knew who she was. Alick was his son, disowned years ago and
  living under another name. He was too proud to write, but he had been a telegraphist, and the alarm wires ran
  through his office. When his watch told him that her car had reached the viaduct, he lifted the calendar and
  laid his door key across them. The bell rang, the engine stopped, and the whole city waited a quarter of an
  hour while a convict looked at his baby. She thinks it is Providence.
