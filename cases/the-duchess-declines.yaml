format: 1
title: The Duchess Declines
difficulty: 2
suggested_purse: 15
statement: |
  The Cloughfoot Flying Club offers thirty pounds, the savings of ten years, for the first pigeon to fly from
  Doncaster and be in its owner's hand within the hour. Nobody doubted that old Seth Ackroyd's Duchess would
  do it, for she always drops straight on to his shoulder. Fearing foul play, Seth mixed her corn himself,
  slept in the loft, and sent her off in a sealed basket. She was over the village with nine minutes to spare.
  Seth stood alone in his yard, as fine as a lord, and held out his arm. The Duchess swooped, sheered off, and
  sat on the chapel roof until the time was long past. She was in perfect health, and nobody had touched her.
  Yet she had been nobbled.
cast:
  - name: Seth Ackroyd
    aliases: [Seth, Ackroyd, the owner, the old man, the collier, the fancier, the victim]
    pronoun: he
    intro: An old collier, who bred the Duchess and cares for little else.
  - name: Dan Kershaw
    aliases: [Dan, Kershaw, the rival, the neighbour]
    pronoun: he
    intro: Seth's neighbour and rival, whose own birds are too slow.
  - name: Mr Montague Levick
    aliases: [Mr Levick, Levick, Montague, the bookmaker, the bookie]
    pronoun: he
    intro: A bookmaker, who took a good many bets on the Duchess.
  - name: Annie Ackroyd
    aliases: [Annie, the daughter, Seth's daughter, Miss Ackroyd]
    pronoun: she
    intro: Seth's daughter, who keeps house for him and is sick of pigeons.
  - name: Mr Cuthbert Ollerenshaw
    aliases: [Mr Ollerenshaw, Ollerenshaw, Cuthbert, the treasurer, the grocer]
    secret_aliases: [the culprit, the nobbler, the cheat, the saboteur]
    pronoun: he
    intro: A genial grocer, the club's treasurer and Seth's warmest supporter. He never bets.
  - name: Percy Whitlow
    aliases: [Percy, Whitlow, the railway porter, the porter, the liberator]
    pronoun: he
    intro: The railway porter who took the basket to Doncaster and let her go.
places:
  - name: Seth's yard
    aliases: [the yard, the garden, the backyard]
    intro: Behind Seth's cottage. The crowd was kept well away from it.
  - name: the loft
    aliases: [the pigeon loft, the coop, the cote]
    intro: At the end of the yard.
  - name: the Woolpack
    aliases: [the inn, the pub, the public house, the tavern]
    intro: The inn where the club meets, and where it dined before the match.
  - name: the chapel
    aliases: [the chapel roof, the church]
    intro: Across the lane from the yard.
  - name: Doncaster station
    aliases: [Doncaster, the station]
    intro: Where the Duchess was released at two o'clock.
things:
  - name: the Duchess
    aliases: [Duchess, the pigeon, the bird, the favourite, the hen]
    intro: A blue hen pigeon, reared by hand and shy of everyone but Seth.
  - name: the basket
    aliases: [the hamper, the crate]
    intro: Sealed at dawn, and opened at Doncaster.
  - name: the prize
    aliases: [the thirty pounds, the prize money, the fund, the purse]
    intro: If nobody wins it, it stands over for another year.
  - name: the new clothes
    aliases: [the frock coat, the top hat, the tall hat, the suit, the new suit, the new hat, the new coat, the new outfit, the finery]
  - name: the old jacket
    aliases: [the old coat, the old cap, the old clothes, the pit jacket]
elements:
  what:
    asks: What was the matter, from the bird's point of view?
    truth: The Duchess did not recognise her master, and took him for a stranger.
    requires:
      - The Duchess failed to recognise Seth Ackroyd.
    decoys:
      - The Duchess believed that a hawk was near.
      - The Duchess was too well fed to come down.
      - The Duchess was dazzled by a flashing light.
      - The Duchess was drawn away by another pigeon.
      - The Duchess was stupefied by a drug.
  how:
    asks: What did the culprit actually do to bring that about?
    truth: Seth was talked into changing the old jacket and cap that he always wore for a frock coat and tall hat.
    requires:
      - The culprit got Seth Ackroyd to wear different clothes.
    decoys:
      - A stuffed owl was set up near the loft.
      - Corn was scattered on the chapel roof.
      - A mirror was flashed from a window.
      - The culprit got Seth Ackroyd to drink too much beer.
      - The loft was painted a different colour.
      - Aniseed was rubbed on Seth Ackroyd's hands.
  why:
    asks: Why did the culprit need her to lose?
    truth: Mr Ollerenshaw had spent the prize fund, and would be found out if anyone won it.
    requires:
      - The prize money was already gone.
    decoys:
      - It was done to win bets laid against the bird.
      - It was done so that a rival bird could take the prize.
      - It was done to make Seth Ackroyd give up pigeons.
      - It was done to buy the bird cheaply afterwards.
      - It was done to pay off an old grudge.
  where_when:
    asks: Where was the mischief done, and at about what time of day?
    truth: It was done at the Woolpack, at the club's midday dinner before the match.
    requires:
      - It was done at the Woolpack.
      - It was done at about midday.
    decoys:
      - It was done in the loft on the night before the race.
      - It was done on the train on the morning of the race.
      - It was done at Doncaster station in the afternoon.
      - It was done on the chapel roof at dawn.
      - It was done in the lane as the bird arrived.
  who:
    asks: Who was responsible?
    truth: Mr Ollerenshaw nobbled the Duchess.
    requires:
      - Mr Ollerenshaw nobbled the Duchess.
    decoys:
      - Dan Kershaw nobbled the Duchess.
      - Mr Levick nobbled the Duchess.
      - Annie Ackroyd nobbled the Duchess.
      - Percy Whitlow nobbled the Duchess.
      - Seth Ackroyd nobbled the Duchess.
facts:
  - The Duchess was made to lose on purpose.
  - The Duchess knows Seth Ackroyd by his old jacket and cap.
  - Seth Ackroyd had worn the same jacket and cap every day of the bird's life.
  - The Duchess is afraid of strangers.
  - Seth Ackroyd wore a frock coat and a tall hat for the finish.
  - The Duchess took Seth Ackroyd for a stranger.
  - Mr Ollerenshaw gave Seth Ackroyd the frock coat and tall hat.
  - Mr Ollerenshaw said that the winner must look well for the newspaper photograph.
  - No photographer had been sent for.
  - Seth Ackroyd changed his clothes at the Woolpack.
  - Seth Ackroyd changed at the club dinner at noon on the day of the race.
  - The Duchess had left for Doncaster before Seth Ackroyd changed.
  - Mr Ollerenshaw kept the old jacket and cap at the Woolpack.
  - Seth Ackroyd took the gift for a kindness.
  - Seth Ackroyd never suspected the clothes.
  - Mr Ollerenshaw once kept pigeons.
  - Mr Ollerenshaw knew that the clothes would scare the Duchess.
  - Mr Ollerenshaw had charge of the prize money.
  - Mr Ollerenshaw had spent the prize money on his failing shop.
  - The club's cash box is empty.
  - A win would have exposed Mr Ollerenshaw's theft.
  - The prize stands over for a year if nobody wins.
  - Nobody won the prize.
  - Only the Duchess was fast enough to win.
  - Mr Ollerenshaw acted alone.
  - Mr Ollerenshaw never went near the Duchess.
  - The Duchess was released at two o'clock.
  - The Duchess came down at dusk when Seth Ackroyd had his old jacket back.
  - The corn was wholesome.
  - The basket stayed sealed until Doncaster.
  - Seth Ackroyd is innocent.
  - Dan Kershaw is innocent.
  - Mr Levick is innocent.
  - Annie Ackroyd is innocent.
  - Percy Whitlow is innocent.
  - The club members thought the gift a handsome gesture.
falsehoods:
  - The Duchess was drugged.
  - The Duchess was exchanged for another bird.
  - The Duchess was overfed.
  - A hawk was near the yard.
  - A cat was in the yard.
  - The loft was tampered with.
  - Somebody made a noise to scare the Duchess.
  - Something on the chapel roof attracted the Duchess.
  - Seth Ackroyd lost on purpose.
  - Seth Ackroyd was drunk.
  - The clock was altered.
  - Mr Ollerenshaw had bet against the Duchess.
  - Mr Ollerenshaw had an accomplice.
  - The man in the yard was an impostor.
misleading:
  - Mr Levick gained by the defeat of the Duchess.
  - Dan Kershaw is jealous of Seth Ackroyd.
  - Annie Ackroyd wishes that Seth Ackroyd would give up pigeons.
unimportant:
  - the weather
  - the bird's pedigree
  - the railway fare
  - the dinner menu
  - the chapel's minister
  - the names of the other pigeons
clues:
  - topics: [science, country life, medicine]
    text: A naturalist says that a pigeon cares nothing for scent and little for voices, and goes wholly by eye. The Duchess sheered off exactly as she does from the rent collector.
    points_to: [what]
  - topics: [gossip, servants, observation]
    text: Annie has been trying for six years to get her father's jacket and cap off him long enough to wash them. When he came home from the club dinner, she asked the gentleman his business.
    points_to: [how, what]
  - topics: [military, travel]
    text: Seth left his yard only once that day, for the club dinner at the Woolpack at noon. He spent ten minutes in the back parlour, where somebody had a large parcel waiting.
    points_to: [where_when, who]
  - topics: [police, finance, law, church]
    text: The club's accounts have not been audited for three years. Whenever members ask to see the thirty pounds, the key of the cash box has been left at the shop.
    points_to: [why, who]
  - topics: [art, theatre, newspapers]
    text: Seth was told that he must look his best for the newspaper's photographer. The newspaper had never heard of the match.
    points_to: [how]
  - topics: [railways, sea, observation]
    text: At dusk the potboy brought round a bundle that had been left at the Woolpack. Seth put it on, and the Duchess came down like a stone.
    points_to: [how, what, where_when]
  - topics: [finance, gossip, trade]
    text: The grocer, who kept pigeons as a lad, was nearly sold up last winter, until he found thirty pounds somewhere. Last week he was pricing second-hand tall hats.
    points_to: [who, why]
solution: |
  Seth guarded the bird, the corn, the loft and the basket. It never struck him to guard himself.

  All her life the Duchess had flown to one shape: a stooping old man in a pit jacket and a flat cap. At midday,
  at the club dinner in the Woolpack, when she was safely away to Doncaster, Mr Ollerenshaw drew Seth into the
  back parlour and made him a present. The winner's photograph would be in the newspaper, he said, and
  Cloughfoot must not be shamed. So Seth went home in a black frock coat and a tall silk hat. The Duchess flew
  the race of her life, found a towering stranger in the yard, and very properly declined to sit on him.

  Mr Ollerenshaw had kept pigeons, and knew what she would do. He had no bet on the match and no grudge
  against Seth. But he was the treasurer, the club's thirty pounds had gone to save his shop, and so long as
  nobody won the prize, nobody would open the box.
probes:
  - question: Was the pigeon drugged?
    answer: "no"
  - question: Was Seth wearing different clothes from usual?
    answer: "yes"
  - question: Did the bookmaker do it to win bets?
    answer: no_conditioned
  - question: Is Dan Kershaw jealous of Seth?
    answer: yes_conditioned
  - question: Had the prize money been spent?
    answer: "yes"
  - question: Who nobbled the bird?
    answer: improper
leads:
  - name: fear
    question: Was the Duchess frightened by something she saw?
    element: what
    fits: [recognise, hawk]
  - question: Was the Duchess drugged?
    element: what
    fits: [drug]
  - question: Did the Duchess fail to recognise Seth Ackroyd?
    element: what
    fits: [recognise]
    after_yes: [fear, seth]
    after_clues: [1]
  - question: Did the Duchess believe that a hawk was near?
    element: what
    fits: [hawk]
    after_yes: [fear]
    after_clues: [1]
  - question: Was the Duchess drawn away by another pigeon?
    element: what
    fits: [another]
    after_no: [fear]
  - name: seth
    question: Was something different about Seth Ackroyd?
    element: how
    fits: [clothes, beer, aniseed]
    after_yes: [fear]
    after_clues: [1, 2]
  - question: Was Seth Ackroyd wearing different clothes?
    element: how
    fits: [clothes]
    after_yes: [seth]
    after_clues: [2, 5, 6]
  - question: Had Seth Ackroyd drunk too much beer?
    element: how
    fits: [beer]
    after_yes: [seth]
    after_clues: [2, 3]
  - question: Was a stuffed owl set up near the loft?
    element: how
    fits: [owl]
    after_yes: [fear]
  - question: Was corn scattered on the chapel roof?
    element: how
    fits: [corn]
  - name: money
    question: Had the motive to do with money?
    element: why
    fits: [money, bets, rival, cheaply]
  - question: Was it done to win bets?
    element: why
    fits: [bets]
    after_yes: [money]
  - question: Was the prize money already gone?
    element: why
    fits: [gone]
    after_yes: [money]
    after_clues: [4]
  - question: Was it done to buy the Duchess cheaply?
    element: why
    fits: [cheaply]
    after_yes: [money]
    after_clues: [4]
  - question: Was it done because of a grudge?
    element: why
    fits: [grudge]
    after_no: [money]
  - name: day
    question: Was the mischief done on the day of the race?
    element: where_when
    fits: [Woolpack, train, station, dawn, lane]
  - question: Was the mischief done at the Woolpack?
    element: where_when
    fits: [Woolpack]
    after_yes: [day]
    after_clues: [3]
  - question: Was the mischief done on the train?
    element: where_when
    fits: [train]
    after_yes: [day]
    after_clues: [3]
  - question: Was the mischief done at about midday?
    element: where_when
    fits: [midday]
    after_yes: [day]
    after_clues: [3]
  - question: Was the mischief done at dawn?
    element: where_when
    fits: [dawn]
    after_yes: [day]
    after_clues: [3]
rulings:
  facts:
    - Seth Ackroyd was wearing new clothes.
    - Seth Ackroyd was wearing both a different coat and a different hat.
    - Seth Ackroyd was wearing a new hat.
    - The Duchess did not recognise Seth Ackroyd because of his new clothes.
    - Mr Ollerenshaw gave Seth Ackroyd a new suit and a tall hat.
    - Mr Ollerenshaw gave Seth Ackroyd the new clothes on the day of the race.
    - Mr Ollerenshaw gave Seth Ackroyd the new clothes before the Duchess came home.
    - Mr Ollerenshaw stole the prize money.
    - Mr Ollerenshaw has spent the prize money.
    - The prize money is missing.
    - Mr Ollerenshaw could not have paid any winner.
    - There was foul play.
    - The defeat was planned.
    - The match was fixed.
    - Seth Ackroyd was cheated.
    - Seth Ackroyd was tricked.
    - A theft lies behind the affair.
    - The trick was played on Seth Ackroyd himself.
    - The trick worked without touching the Duchess.
    - The trick looked like a kindness.
    - The trick was in plain sight.
    - The trick relied on the bird's habits.
    - The trick involved a present.
    - The trick involved clothing.
    - The trick involved a hat.
    - The trick involved a coat.
    - The trick was harmless to the bird's health.
    - The Duchess was frightened.
    - The Duchess was frightened by something she saw.
    - The Duchess was frightened by something in the yard.
    - The Duchess was frightened of Seth Ackroyd.
    - The Duchess failed to recognise Seth Ackroyd.
    - The Duchess was put off by Seth Ackroyd's appearance.
    - The Duchess was scared by the tall hat.
    - The Duchess knows her master by sight.
    - The Duchess was looking for the old jacket and cap.
    - The Duchess saw Seth Ackroyd.
    - The Duchess could see well.
    - The Duchess was healthy.
    - The Duchess was the genuine bird.
    - The Duchess flew the whole course.
    - The Duchess flew straight home.
    - The Duchess found the right yard.
    - The Duchess arrived in time to win.
    - The Duchess meant to land at first.
    - The Duchess behaved as she always does with a stranger.
    - The Duchess would have won but for the clothes.
    - The Duchess had to be in hand to win.
    - The Duchess came down in the end.
    - The Duchess had never seen Seth Ackroyd in a tall hat.
    - The Duchess was released on time.
    - The Duchess was away when the trick was played.
    - The Duchess went to the chapel roof to wait in safety.
    - The Duchess was fed as usual.
    - Something was different about Seth Ackroyd.
    - Seth Ackroyd looked different from usual.
    - Seth Ackroyd was wearing different clothes.
    - Seth Ackroyd was dressed up.
    - Seth Ackroyd was wearing a top hat.
    - Seth Ackroyd was wearing a black coat.
    - Seth Ackroyd looked like a gentleman.
    - Seth Ackroyd had taken off his old jacket.
    - Seth Ackroyd had taken off his cap.
    - Seth Ackroyd usually wears shabby clothes.
    - Seth Ackroyd was given something.
    - Seth Ackroyd was persuaded to change his clothes.
    - Seth Ackroyd put on the clothes willingly.
    - Seth Ackroyd expected to be photographed.
    - Seth Ackroyd unwittingly scared the Duchess.
    - Seth Ackroyd wanted to win.
    - Seth Ackroyd trusted Mr Ollerenshaw.
    - Seth Ackroyd was sober.
    - Seth Ackroyd tells the truth.
    - Seth Ackroyd went to the Woolpack that day.
    - Seth Ackroyd attended the club dinner.
    - Seth Ackroyd was really the man in the yard.
    - Seth Ackroyd stood in his usual place.
    - Seth Ackroyd called the Duchess in his usual way.
    - Seth Ackroyd got his old clothes back at dusk.
    - Seth Ackroyd guarded the loft all night.
    - The culprit is a man.
    - The culprit belongs to the club.
    - The culprit is an officer of the club.
    - The culprit lives in the village.
    - The culprit is a shopkeeper.
    - The culprit seems respectable.
    - The culprit posed as Seth Ackroyd's friend.
    - The culprit knows about pigeons.
    - The culprit spoke to Seth Ackroyd that day.
    - The culprit was at the club dinner.
    - The culprit was short of money.
    - The culprit had something to hide.
    - The culprit feared discovery.
    - Exactly one person planned the trick.
    - Mr Ollerenshaw is guilty.
    - Mr Ollerenshaw nobbled the Duchess.
    - Mr Ollerenshaw lied to Seth Ackroyd.
    - Mr Ollerenshaw has a secret.
    - Mr Ollerenshaw is a thief.
    - Mr Ollerenshaw embezzled the club's funds.
    - Mr Ollerenshaw was in debt.
    - Mr Ollerenshaw's shop was failing.
    - Mr Ollerenshaw wanted the Duchess to lose.
    - Mr Ollerenshaw gains by the defeat.
    - Mr Ollerenshaw only pretended to support Seth Ackroyd.
    - Mr Ollerenshaw was unable to pay the prize.
    - Mr Ollerenshaw bought the clothes second-hand.
    - Mr Ollerenshaw invented the photographer.
    - Mr Ollerenshaw brought a parcel to the Woolpack.
    - Mr Ollerenshaw was alone with Seth Ackroyd in the back parlour.
    - Mr Ollerenshaw holds the key of the cash box.
    - Mr Ollerenshaw has avoided an audit.
    - Mr Ollerenshaw wanted the prize to go unclaimed.
    - Mr Ollerenshaw was playing for time.
    - Mr Ollerenshaw knew that the Duchess is shy of strangers.
    - Mr Ollerenshaw took the money last winter.
    - Mr Ollerenshaw took away Seth Ackroyd's old clothes.
    - Dan Kershaw tells the truth.
    - Mr Levick tells the truth.
    - Annie Ackroyd tells the truth.
    - Percy Whitlow tells the truth.
    - Percy Whitlow released the Duchess properly.
    - Annie Ackroyd failed at first to recognise her father.
    - Mr Levick took bets honestly.
    - The members believe that the prize money is safe.
    - The timing was honest.
    - The loft was just as usual.
    - The seal on the basket was whole.
    - The crowd kept quiet.
    - The parcel held the new clothes.
    - The bundle held the old jacket and cap.
    - The new clothes were ordinary clothes.
    - The new clothes were a gift.
    - The new clothes changed Seth Ackroyd's outline.
    - The photograph was a pretext.
    - The mischief was done at the Woolpack.
    - The mischief was done indoors.
    - The mischief was done in the village.
    - The mischief was done on the day of the race.
    - The mischief was done at about noon.
    - The mischief was done during the club dinner.
    - The mischief was done before the Duchess was released.
    - The mischief was done after the basket was sealed.
    - The mischief was done away from the loft.
    - The money was taken before the race.
    - The motive had to do with money.
    - The motive had to do with the prize.
    - The motive was to cover up a theft.
    - The motive was to avoid paying the prize.
    - It was done to hide that the prize money was gone.
    - The club has been robbed.
    - Seth Ackroyd's clothing is important.
    - Seth Ackroyd's appearance is important.
    - The tall hat is important.
    - The old jacket is important.
    - The prize is important.
    - The club dinner is important.
    - The cash box is important.
    - The parcel is important.
    - The bird's shyness is important.
    - The Woolpack is important.
    - The treasurer dressed Seth Ackroyd up so that the pigeon would take him for a stranger.
    - The grocer fixed the race to hide his theft of the club's money.
    - The culprit is the man who keeps the club's money.
    - The culprit is Seth Ackroyd's warmest supporter.
    - The pigeon mistook her owner for somebody else.
    - The Duchess sheered off because the man in the yard looked like a stranger.
    - The Duchess stayed on the chapel roof because of Seth Ackroyd's clothes.
    - The Duchess treated Seth Ackroyd as she treats the rent collector.
    - The Duchess recognises Seth Ackroyd by what he wears.
    - The Duchess would have landed if Seth Ackroyd had worn his old jacket and cap.
    - The Duchess recognised Seth Ackroyd again once he had changed back.
    - The Duchess stayed on the chapel roof until the match was lost.
    - Seth Ackroyd looked as fine as a lord because of the frock coat and tall hat.
    - Seth Ackroyd was in effect disguised without knowing it.
    - Seth Ackroyd changed his clothes between sending the Duchess off and her return.
    - Seth Ackroyd wore his old jacket and cap to the club dinner.
    - Seth Ackroyd came home from the club dinner in the new clothes.
    - Seth Ackroyd changed in the back parlour of the inn.
    - Seth Ackroyd left his old clothes at the inn.
    - Seth Ackroyd dressed up in order to have his picture taken.
    - Seth Ackroyd believed that a newspaper photographer was coming.
    - Seth Ackroyd was puzzled by the bird's refusal to land.
    - The gentleman whom Annie Ackroyd questioned was her own father.
    - Mr Ollerenshaw made up the story of the photograph to get Seth Ackroyd into the new clothes.
    - Mr Ollerenshaw gave the new clothes in order to make the Duchess lose.
    - Mr Ollerenshaw learnt the ways of pigeons by keeping them as a lad.
    - Mr Ollerenshaw waited until the Duchess had gone before making the gift.
    - Mr Ollerenshaw kept the old clothes so that Seth Ackroyd would stay in the new ones.
    - Mr Ollerenshaw got the tall hat before the day of the race.
    - Mr Ollerenshaw was the person waiting in the back parlour.
    - Mr Ollerenshaw expected the Duchess to win unless she was stopped.
    - Mr Ollerenshaw used the club's thirty pounds to save his business.
    - The thirty pounds that the grocer found last winter was the prize money.
    - Mr Ollerenshaw pretends to forget the key because the cash box is empty.
    - Mr Ollerenshaw would have had to open the cash box if the Duchess had won.
    - Mr Ollerenshaw needed every bird to lose.
    - Mr Ollerenshaw gained another year by the defeat.
    - Only Mr Ollerenshaw knew that the prize money was gone.
    - The potboy innocently brought back the old clothes.
    - The bookmaker's winnings were a mere side effect of the trick.
    - The Duchess was left alone and her owner was tampered with instead.
    - Mr Ollerenshaw got Seth Ackroyd's old cap out of the way.
    - The hat was given to Seth Ackroyd at midday on the day of the race.
  falsehoods:
    - Only Seth Ackroyd's hat was changed.
    - Seth Ackroyd was given the new clothes on the day before the race.
    - Mr Ollerenshaw gave Seth Ackroyd the new clothes at Seth Ackroyd's house.
    - Mr Ollerenshaw gave Seth Ackroyd the new clothes out of pure kindness.
    - Dan Kershaw nobbled the Duchess.
    - Dan Kershaw helped Mr Ollerenshaw.
    - Dan Kershaw knew of the plot.
    - Dan Kershaw is lying.
    - Dan Kershaw gave Seth Ackroyd the new clothes.
    - Dan Kershaw persuaded Seth Ackroyd to change his clothes.
    - Dan Kershaw stole the prize money.
    - Dan Kershaw knew that the prize money was gone.
    - Dan Kershaw was bribed.
    - Dan Kershaw frightened the Duchess.
    - Dan Kershaw hid the old jacket.
    - Dan Kershaw paid to have the Duchess nobbled.
    - Mr Levick nobbled the Duchess.
    - Mr Levick helped Mr Ollerenshaw.
    - Mr Levick knew of the plot.
    - Mr Levick is lying.
    - Mr Levick gave Seth Ackroyd the new clothes.
    - Mr Levick persuaded Seth Ackroyd to change his clothes.
    - Mr Levick stole the prize money.
    - Mr Levick knew that the prize money was gone.
    - Mr Levick was bribed.
    - Mr Levick frightened the Duchess.
    - Mr Levick hid the old jacket.
    - Mr Levick paid to have the Duchess nobbled.
    - Annie Ackroyd nobbled the Duchess.
    - Annie Ackroyd helped Mr Ollerenshaw.
    - Annie Ackroyd knew of the plot.
    - Annie Ackroyd is lying.
    - Annie Ackroyd gave Seth Ackroyd the new clothes.
    - Annie Ackroyd persuaded Seth Ackroyd to change his clothes.
    - Annie Ackroyd stole the prize money.
    - Annie Ackroyd knew that the prize money was gone.
    - Annie Ackroyd was bribed.
    - Annie Ackroyd frightened the Duchess.
    - Annie Ackroyd hid the old jacket.
    - Annie Ackroyd paid to have the Duchess nobbled.
    - Percy Whitlow nobbled the Duchess.
    - Percy Whitlow helped Mr Ollerenshaw.
    - Percy Whitlow knew of the plot.
    - Percy Whitlow is lying.
    - Percy Whitlow gave Seth Ackroyd the new clothes.
    - Percy Whitlow persuaded Seth Ackroyd to change his clothes.
    - Percy Whitlow stole the prize money.
    - Percy Whitlow knew that the prize money was gone.
    - Percy Whitlow was bribed.
    - Percy Whitlow frightened the Duchess.
    - Percy Whitlow hid the old jacket.
    - Percy Whitlow paid to have the Duchess nobbled.
    - Dan Kershaw drugged the Duchess.
    - Dan Kershaw tampered with the basket.
    - Dan Kershaw got into the loft.
    - Dan Kershaw climbed on the chapel roof.
    - Dan Kershaw was hiding in the yard.
    - Dan Kershaw is being blackmailed.
    - Mr Levick drugged the Duchess.
    - Mr Levick tampered with the basket.
    - Mr Levick got into the loft.
    - Mr Levick climbed on the chapel roof.
    - Mr Levick was hiding in the yard.
    - Mr Levick is being blackmailed.
    - Annie Ackroyd drugged the Duchess.
    - Annie Ackroyd tampered with the basket.
    - Annie Ackroyd tampered with the loft.
    - Annie Ackroyd climbed on the chapel roof.
    - Annie Ackroyd was hiding in the yard.
    - Annie Ackroyd is being blackmailed.
    - Percy Whitlow drugged the Duchess.
    - Percy Whitlow tampered with the basket.
    - Percy Whitlow got into the loft.
    - Percy Whitlow climbed on the chapel roof.
    - Percy Whitlow was hiding in the yard.
    - Percy Whitlow is being blackmailed.
    - Mr Ollerenshaw drugged the Duchess.
    - Mr Ollerenshaw tampered with the basket.
    - Mr Ollerenshaw got into the loft.
    - Mr Ollerenshaw climbed on the chapel roof.
    - Mr Ollerenshaw was hiding in the yard.
    - Mr Ollerenshaw is being blackmailed.
    - The Duchess was poisoned.
    - The Duchess was injured.
    - The Duchess was ill.
    - The Duchess was blinded.
    - The Duchess was exhausted.
    - The Duchess lost her way.
    - The Duchess was thirsty.
    - The Duchess was made drunk.
    - The Duchess was shot at.
    - The Duchess was dazzled by a light.
    - The Duchess was drawn away by another pigeon.
    - The Duchess was lured by food.
    - The Duchess was trained to go to the chapel.
    - The Duchess was released late.
    - The Duchess was caught on the way.
    - The Duchess was nesting on the chapel.
    - The Duchess was frightened by the crowd.
    - The Duchess was frightened by a dog.
    - The Duchess was frightened by a camera.
    - The Duchess was put off by a smell.
    - A mirror was used in the trick.
    - A whistle was used in the trick.
    - A magnet was used in the trick.
    - A kite was used in the trick.
    - A gun was used in the trick.
    - A scarecrow was used in the trick.
    - A net was used in the trick.
    - A chemical was used in the trick.
    - A bell was used in the trick.
    - A decoy bird was used in the trick.
    - Aniseed was used in the trick.
    - A flag was used in the trick.
    - The mischief was done in the loft.
    - The mischief was done on the train.
    - The mischief was done at Doncaster station.
    - The mischief was done on the chapel roof.
    - The mischief was done in the lane.
    - The mischief was done in Seth's cottage.
    - The mischief was done at the grocer's shop.
    - The mischief was done on the night before the race.
    - The mischief was done at dawn.
    - The mischief was done during the flight.
    - The mischief was done a week before the race.
    - The motive was revenge.
    - The motive was jealousy.
    - The motive was love.
    - The motive was a joke.
    - The motive was kindness.
    - The motive was a dislike of gambling.
    - The motive was to win bets.
    - The motive was to let another bird win.
    - The motive was to buy the Duchess cheaply.
    - The motive was to make Seth Ackroyd give up pigeons.
    - The defeat was an accident.
    - The defeat was mere bad luck.
    - Somebody died.
    - The Duchess died.
    - The Duchess believed that a hawk was near.
    - The Duchess recognised Seth Ackroyd at the finish.
    - The Duchess dislikes Seth Ackroyd.
    - The Duchess had her wings clipped.
    - The Duchess had lost her mate.
    - The Duchess had lost her eggs.
    - The Duchess arrived too late to win.
    - The Duchess will come to anybody.
    - The Duchess knows Seth Ackroyd by smell.
    - The Duchess stayed away for good.
    - A stuffed owl was set up near the loft.
    - Corn was scattered on the chapel roof.
    - The loft was painted.
    - The loft was moved.
    - The corn was doctored.
    - Washing was hung in the yard.
    - Another pigeon won the prize.
    - A photographer was present.
    - The prize money is safe in the cash box.
    - The prize money was paid out.
    - The new clothes were treated with a scent.
    - Something was hidden in the tall hat.
    - The new clothes were stolen.
    - The gift was innocently meant.
    - It was done because of a grudge.
    - Seth Ackroyd nobbled the Duchess.
    - Seth Ackroyd was in the plot.
    - Seth Ackroyd was bribed.
    - Seth Ackroyd bet against the Duchess.
    - Seth Ackroyd stole the prize money.
    - Seth Ackroyd had drunk too much beer.
    - Seth Ackroyd was drugged.
    - Seth Ackroyd wore his usual clothes at the finish.
    - Seth Ackroyd bought the new clothes himself.
    - Seth Ackroyd was forced to change his clothes.
    - Seth Ackroyd had shaved off his beard.
    - Seth Ackroyd had lost his voice.
    - Seth Ackroyd gave the wrong signal.
    - Seth Ackroyd ill-treated the Duchess.
    - Seth Ackroyd knew that the clothes would scare the Duchess.
    - Seth Ackroyd knew that the prize money was gone.
    - Seth Ackroyd changed his clothes at home.
    - The culprit is a woman.
    - The culprit is a stranger.
    - The culprit is related to Seth Ackroyd.
    - The culprit owns a rival bird.
    - The culprit touched the Duchess.
    - The culprit travelled to Doncaster.
    - Several people planned the trick.
    - The whole club was in the plot.
    - Mr Ollerenshaw is innocent.
    - Mr Ollerenshaw hates Seth Ackroyd.
    - Mr Ollerenshaw wanted the Duchess to win.
    - Mr Ollerenshaw gambled the money away.
    - Mr Ollerenshaw is rich.
    - Mr Ollerenshaw still has the thirty pounds.
    - Mr Ollerenshaw is in love with Annie Ackroyd.
    - Mr Ollerenshaw is in league with Mr Levick.
    - Mr Ollerenshaw is an impostor.
    - The Duchess was put off by the smell of the new clothes.
    - The Duchess was dazzled by shiny buttons on the new coat.
    - The Duchess mistook the tall hat for a bird of prey.
    - The Duchess found the new coat too slippery to land on.
    - The Duchess missed corn that was kept in the old jacket.
    - The Duchess mistook somebody else for Seth Ackroyd.
    - Somebody wore Seth Ackroyd's old clothes to lure the Duchess away.
    - The old jacket was put on the chapel roof.
    - Annie Ackroyd washed the old jacket before the race.
    - Annie Ackroyd dressed her father up for the finish.
    - Seth Ackroyd's old clothes were destroyed.
    - Seth Ackroyd changed because something was spilt on his old jacket.
    - Seth Ackroyd dressed up on his own initiative.
    - Seth Ackroyd was wearing the new clothes when he sent the Duchess off.
    - The club voted to buy Seth Ackroyd the new clothes.
    - Mr Ollerenshaw spent the whole prize fund on the new clothes.
    - Mr Ollerenshaw meant to win the prize with a bird of his own.
    - Mr Ollerenshaw stole the prize money after the race.
    - Mr Ollerenshaw was paid by the bookmaker to fix the race.
    - Mr Ollerenshaw owed money to the bookmaker.
    - The newspaper really asked for a photograph.
    - The potboy was in the plot.
  unimportant:
    - The day was sunny.
    - The race was on a Saturday.
    - The race was in June.
    - The chapel is Methodist.
    - The chapel roof is slate.
    - The chapel has an organ.
    - The Woolpack brews its own beer.
    - The landlord is married.
    - There was beef at the dinner.
    - There were speeches at the dinner.
    - The club has forty members.
    - The club has a banner.
    - The village has a school.
    - The village has a brass band.
    - The basket is made of willow.
    - The train was crowded.
    - The train had a green engine.
    - The yard has a rhubarb bed.
    - The Duchess is three years old.
    - The Duchess has a white feather.
    - The Duchess was named after a real duchess.
    - The Duchess has a famous grandsire.
    - Seth Ackroyd is a widower.
    - Seth Ackroyd smokes a pipe.
    - Seth Ackroyd can read.
    - Seth Ackroyd was born in the village.
    - Dan Kershaw is married.
    - Dan Kershaw is tall.
    - Dan Kershaw grows leeks.
    - Mr Levick wears a check waistcoat.
    - Mr Levick comes from Leeds.
    - Mr Levick smokes cigars.
    - Annie Ackroyd has a sweetheart.
    - Annie Ackroyd sings in the choir.
    - Annie Ackroyd has dark hair.
    - Mr Ollerenshaw is stout.
    - Mr Ollerenshaw has children.
    - Mr Ollerenshaw sells cheese.
    - Percy Whitlow is young.
    - Percy Whitlow plays cricket.
