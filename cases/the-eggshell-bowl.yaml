format: 1
title: The Eggshell Bowl
difficulty: 2
suggested_purse: 15
statement: |
  Lady Ormerod's Chinese bowl was worth two thousand pounds, and so thin that a fall from a chair would have
  shattered it. She took it north by the night express, loose in a little basket on the table by the window.
  She rode alone; there was no corridor, and the guard had locked both her doors. At two o'clock by her watch
  she admired the bowl and dozed off. At twenty past two she woke, and bowl and basket were gone. The express
  did not stop between midnight and four, and never ran below thirty miles an hour. On arrival every carriage
  and every soul aboard was searched, and next day the line was walked for twenty miles. Nobody found so much
  as a chip.
cast:
  - name: Lady Augusta Ormerod
    aliases: [Lady Ormerod, Ormerod, Augusta, her ladyship, the owner, the victim, the collector, the old lady]
    pronoun: she
    intro: A collector of china, famous for her bargains and her faith in fresh air.
  - name: Miss Lettice Varley
    aliases: [Miss Varley, Varley, Lettice, the companion, the paid companion, the lady's companion]
    secret_aliases: [the culprit, the thief, the robber, the criminal]
    pronoun: she
    intro: Her paid companion, who arranges her journeys and was sent ahead that evening with the trunks.
  - name: Captain Guy Pellew
    aliases: [Captain Pellew, the Captain, Pellew, Guy, the nephew, the heir, the officer]
    pronoun: he
    intro: Her nephew, athletic and hard up, who travelled in the next compartment.
  - name: Enoch Stubbs
    aliases: [Stubbs, Enoch, the guard, the conductor, the railwayman]
    pronoun: he
    intro: The guard of the express, who had the only key to her doors.
  - name: Mr Felix Daubeny
    aliases: [Mr Daubeny, Daubeny, Felix, the dealer, the china dealer, the antique dealer]
    pronoun: he
    intro: A dealer who has twice offered for the bowl, and who had a seat in the last carriage.
places:
  - name: the compartment
    aliases: [Lady Ormerod's compartment, her compartment, her carriage]
    intro: A reserved first-class compartment, with a door and a window on each side.
  - name: the express
    aliases: [the night express, the night train, the train]
    intro: It left London at ten and reached the north at four.
  - name: Marlpit tunnel
    aliases: [the tunnel]
    intro: A mile long, and entered at one minute past two.
  - name: Harrop Bank
    aliases: [the incline, the slope, the hill, the long climb]
    intro: A long climb, which the express took from ten past two until a quarter past.
  - name: Wenlow viaduct
    aliases: [the viaduct, the bridge, the river]
    intro: A high bridge over a river, crossed at eighteen minutes past two.
things:
  - name: the bowl
    aliases: [the Chinese bowl, the eggshell bowl, the porcelain]
    intro: Eggshell porcelain, painted with three herons.
  - name: the basket
    aliases: [the wicker basket, the hamper]
    intro: Light wicker, unpadded, with a tall hooped handle.
  - name: the slow train
    aliases: [the other train, another train, a second train, the stopping train, the parcels train]
  - name: the umbrella
    aliases: [the brolly, Miss Varley's umbrella]
elements:
  what:
    asks: What became of the bowl, and where was the person responsible at the time?
    truth: The bowl was stolen, unbroken, by somebody who was never aboard the express.
    requires:
      - The bowl was stolen by somebody who was not aboard the express.
    decoys:
      - The bowl was stolen by a passenger travelling on the express.
      - The bowl was hidden by its owner, who only pretended to be robbed.
      - The bowl fell out of the express by accident while nobody was near.
      - The bowl was smashed on purpose by somebody aboard the express.
      - The bowl was stolen by one of the crew of the express.
  how:
    asks: By what means did the bowl leave the compartment?
    truth: The basket was hooked out through the open window with an umbrella, from a second train running alongside at the same speed.
    requires:
      - The bowl was lifted out through the window from another train running alongside.
    decoys:
      - The bowl was pulled up through the window by somebody lying on the roof.
      - The bowl was carried out through a door that was opened with a key.
      - The bowl was dropped from the window into a net beside the line.
      - The bowl was drawn through a loose panel into the next compartment.
      - The bowl was snatched through the window by somebody standing on a platform.
  why:
    asks: Why was it done?
    truth: The bowl had belonged to Miss Varley's family, and Lady Ormerod had cheated her widowed mother out of it.
    requires:
      - The bowl was taken because it had once belonged to the culprit's family.
    decoys:
      - The bowl was taken to be sold to pay the culprit's gambling debts.
      - The bowl was taken so that the insurance money could be claimed.
      - The bowl was taken to complete a rich rival's collection.
      - The bowl was taken to hide the fact that it was a forgery.
      - The bowl was taken because the culprit was about to be dismissed.
  where_when:
    asks: On which stretch of the line, and so at about what time, was it done?
    truth: The bowl was taken on Harrop Bank, between ten past and a quarter past two.
    requires:
      - The bowl was taken on Harrop Bank, a little after two o'clock.
    decoys:
      - The bowl was taken in Marlpit tunnel, just after two o'clock.
      - The bowl was taken on Wenlow viaduct, just before twenty past two.
      - The bowl was taken on the London platform, before ten o'clock.
      - The bowl was taken at the last stop, at about midnight.
      - The bowl was taken at the northern terminus, at about four o'clock.
  who:
    asks: Who was responsible?
    truth: Miss Varley stole the bowl.
    requires:
      - Miss Varley took the bowl.
    decoys:
      - Captain Pellew took the bowl.
      - Enoch Stubbs took the bowl.
      - Mr Daubeny took the bowl.
      - Lady Ormerod made away with the bowl.
facts:
  - The bowl was stolen.
  - The bowl is unbroken.
  - The bowl is genuine.
  - Miss Varley stole the bowl.
  - Miss Varley acted alone.
  - Miss Varley planned the theft in advance.
  - Miss Varley was never aboard the express.
  - Miss Varley left London with the trunks by the slow train at eight o'clock.
  - Miss Varley had a compartment of the slow train to herself.
  - The express overtakes the slow train on Harrop Bank every night.
  - Two northbound tracks run side by side on Harrop Bank.
  - The heavy express slows to thirty miles an hour on Harrop Bank.
  - The express and the slow train ran level from ten past two until a quarter past.
  - The windows of the two trains were about a yard apart.
  - Miss Varley had noticed on earlier journeys which carriages come level.
  - Miss Varley reserved Lady Ormerod's compartment.
  - Miss Varley packed the bowl in the basket.
  - Miss Varley chose the basket for its hooped handle.
  - Miss Varley knew that Lady Ormerod always dozes on night journeys.
  - Lady Ormerod always travels with the window down.
  - The basket stood on the table beside the open window.
  - Miss Varley hooked the handle of the basket with an umbrella.
  - Miss Varley lifted the basket across into the slow train.
  - The bowl was taken at about twelve minutes past two.
  - Lady Ormerod was dozing when the bowl was taken.
  - Nobody but Lady Ormerod entered the compartment during the journey.
  - The doors of the compartment stayed locked.
  - Lady Ormerod's watch was right.
  - Lady Ormerod told the truth.
  - Nobody searched the slow train.
  - The bowl once belonged to Miss Varley's father, a sea captain.
  - Lady Ormerod bought the bowl from Miss Varley's widowed mother for five shillings.
  - Lady Ormerod knew the true value of the bowl when buying it.
  - Miss Varley's mother has lived in poverty ever since.
  - Miss Varley became Lady Ormerod's companion in order to get the bowl back.
  - Lady Ormerod does not know whose daughter Miss Varley is.
  - Miss Varley has given the bowl back to her mother.
  - Captain Pellew is innocent.
  - Enoch Stubbs is innocent.
  - Mr Daubeny is innocent.
falsehoods:
  - Somebody died.
  - Lady Ormerod was drugged.
  - Lady Ormerod staged the theft.
  - The express stopped between midnight and four.
  - Somebody climbed along the outside of the express.
  - Somebody hid in the compartment.
  - The compartment has a secret panel.
  - The bowl was thrown from the express.
  - The bowl is still hidden on the express.
  - The bowl was exchanged for a copy.
  - A trained animal took the bowl.
  - Somebody altered Lady Ormerod's watch.
  - Miss Varley was on the express in disguise.
  - Miss Varley had an accomplice.
  - Miss Varley means to sell the bowl.
misleading:
  - Captain Pellew is in debt.
  - Mr Daubeny wanted the bowl.
  - The bowl was insured.
unimportant:
  - the weather
  - what Lady Ormerod ate for supper
  - the contents of the trunks
  - Captain Pellew's regiment
  - the name of the engine
  - the purpose of Lady Ormerod's journey
clues:
  - topics: [medicine, observation]
    text: Lady Ormerod was not drugged. The soot lies undisturbed on the roof and footboards, and neither lock was turned. But the window was down, and nobody aboard could have reached it.
    points_to: [what, how]
  - topics: [police, dreams, psychology]
    text: Lady Ormerod dreamed that the engine was labouring uphill, and that a lighted window hung quite still beside her own while the wheels roared on.
    points_to: [how, where_when]
  - topics: [gossip, finance, art, sea]
    text: Her ladyship boasts that she had the bowl for five shillings from a sea captain's widow, who was left penniless with one daughter.
    points_to: [why, who]
  - topics: [railways, travel, mathematics]
    text: By the timetable, the eight o'clock from London, which carried the trunks, is overtaken by the express at about ten past two.
    points_to: [what, how, where_when, who]
  - topics: [engineering, science, country life]
    text: The tunnel and the viaduct have only one northbound track. Harrop Bank has two, and a shepherd there says that the night trains go up it like a pair in harness.
    points_to: [how, where_when]
  - topics: [military, servants, housekeeping, theatre]
    text: The bowl has a padded box of its own. The housemaid was told to leave that at home, and to fetch the basket with the tallest handle.
    points_to: [how, who]
  - topics: [handwriting, church, law, documents]
    text: A parish register records the baptism of a daughter, Lettice, to a master mariner in the China trade.
    points_to: [why, who]
  - topics: [chemistry, botany, fashion]
    text: A splinter of wicker is caught in the crook of a lady's umbrella, which came north with the trunks.
    points_to: [how, who]
solution: |
  The police searched everybody on the express, and the thief was never on it. Miss Varley had left London two
  hours earlier, with the trunks, by the slow train. Every night the express overtakes that train on Harrop
  Bank, where two tracks run side by side; and there the heavy express loses so much speed that for five
  minutes the two run level, window to window, a yard apart. To each other they might be standing still.

  Miss Varley had made the journey often enough to know which carriages come together. She reserved the
  compartment, chose a basket with a tall handle, and relied on her employer's love of an open window and
  habit of dozing. At twelve minutes past two she leaned out, hooked the basket with her umbrella, and lifted it
  across as gently as a cup of tea. Nobody thought of searching the slow train.

  Her father, a sea captain, had brought the bowl from China. When he died, Lady Ormerod, who knew very well
  what it was worth, gave his widow five shillings for it. The daughter took a place as companion and waited.
  The bowl is now back on her mother's shelf.
probes:
  - {question: "Was the thief on the express?", answer: "no"}
  - {question: "Did the bowl go out through the window?", answer: "yes"}
  - {question: "Did the nephew take it to pay his debts?", answer: "no_conditioned"}
  - {question: "Is Captain Pellew in debt?", answer: "yes_conditioned"}
  - {question: "Was another train involved?", answer: "yes"}
  - {question: "Where is the bowl now?", answer: "improper"}
rulings:
  facts:
    - A crime was committed.
    - The disappearance of the bowl was a theft.
    - The theft was deliberate.
    - The theft was premeditated.
    - The bowl survived the theft.
    - The bowl still exists.
    - The bowl left the express.
    - The bowl left the express while the express was moving.
    - The basket was stolen with the bowl.
    - The bowl was in the basket when it was taken.
    - The bowl was really aboard the express.
    - The bowl was in the compartment at two o'clock.
    - Lady Ormerod saw the real bowl at two o'clock.
    - The bowl is really worth two thousand pounds.
    - The bowl is really fragile.
    - The bowl was handled gently.
    - The bowl was off the express before the search.
    - The search of the express was thorough.
    - The police searched the wrong train.
    - The thief is a woman.
    - The thief acted alone.
    - The thief is known to Lady Ormerod.
    - The thief works for Lady Ormerod.
    - The thief belongs to Lady Ormerod's household.
    - The thief was trusted by Lady Ormerod.
    - The thief knew Lady Ormerod's habits.
    - The thief knew the timetable.
    - The thief was outside the express.
    - The thief took the bowl without entering Lady Ormerod's compartment.
    - The thief was moving at the time of the theft.
    - The thief was in a vehicle.
    - The thief was on another train.
    - The thief was a passenger on the slow train.
    - The thief escaped being searched.
    - The thief seemed to have an alibi.
    - The thief used a tool.
    - The thief is one of the people named.
    - Everybody aboard the express is innocent of the theft.
    - Miss Varley is guilty.
    - Miss Varley was involved in the theft.
    - Miss Varley has a secret.
    - Miss Varley deceived Lady Ormerod.
    - Miss Varley bore Lady Ormerod a grudge.
    - Miss Varley wanted the bowl.
    - Miss Varley knows where the bowl is.
    - Miss Varley travelled north that night.
    - Miss Varley travelled by a different train from Lady Ormerod.
    - Miss Varley left London before Lady Ormerod.
    - Miss Varley really travelled with the trunks.
    - Miss Varley was awake at two o'clock.
    - Miss Varley was a few feet from Lady Ormerod, in another train, at the time of the theft.
    - Miss Varley could see into Lady Ormerod's compartment.
    - Miss Varley knew which compartment Lady Ormerod was in.
    - Miss Varley knew that the window would be open.
    - Miss Varley had made the journey before.
    - Miss Varley carried an umbrella.
    - Miss Varley leaned out of a window.
    - Miss Varley stayed aboard the slow train during the theft.
    - Miss Varley is the daughter of a sea captain.
    - Miss Varley's father is dead.
    - Miss Varley's mother is alive.
    - Miss Varley's family is poor.
    - Miss Varley knew the bowl from childhood.
    - Miss Varley concealed a family connection with the bowl.
    - Lady Ormerod is innocent of the theft.
    - Lady Ormerod was really robbed.
    - Lady Ormerod was alone in the compartment.
    - Lady Ormerod fell asleep naturally.
    - Lady Ormerod slept through the theft.
    - Lady Ormerod opened the window.
    - Lady Ormerod put the basket on the table.
    - Lady Ormerod glimpsed the slow train while half asleep.
    - Lady Ormerod came by the bowl unfairly.
    - Lady Ormerod cheated Miss Varley's mother.
    - Lady Ormerod paid far too little for the bowl.
    - Lady Ormerod wronged the thief's family.
    - Captain Pellew was aboard the express.
    - Captain Pellew stayed in the next compartment.
    - Captain Pellew told the truth.
    - Captain Pellew is Lady Ormerod's nephew.
    - Captain Pellew was searched.
    - Enoch Stubbs was aboard the express.
    - Enoch Stubbs really locked both doors.
    - Enoch Stubbs had a key to the compartment.
    - Enoch Stubbs told the truth.
    - Enoch Stubbs is honest.
    - Mr Daubeny was aboard the express.
    - Mr Daubeny stayed in the last carriage.
    - Mr Daubeny told the truth.
    - Mr Daubeny was searched.
    - The window of the compartment was open.
    - The bowl went out through the window.
    - The bowl was taken from outside the express.
    - The basket was within reach of the window.
    - The basket was lifted by its handle.
    - The basket was caught with a hook.
    - Something was poked in through the window.
    - An everyday object was used to take the bowl.
    - A long object was used to reach the basket.
    - An umbrella was used in the theft.
    - The basket was chosen to make the theft possible.
    - A second train was involved.
    - Another train was running beside the express.
    - The two trains were going in the same direction.
    - The two trains were going at the same speed on Harrop Bank.
    - The two trains were on parallel tracks.
    - Both trains were moving during the theft.
    - The bowl passed from one train to another.
    - The bowl travelled on in the slow train.
    - The trunks were on the slow train.
    - The express caught up with the slow train.
    - The slow train left London before the express.
    - The slow train arrived after the express.
    - Both trains were running to time.
    - The express slowed down on Harrop Bank.
    - The express kept moving from midnight until four.
    - The lighted window in Lady Ormerod's dream was real.
    - The lighted window belonged to the slow train.
    - The theft happened on Harrop Bank.
    - The theft happened while the express was going uphill.
    - The theft happened on an open stretch of the line.
    - The theft happened at night.
    - The theft happened after midnight.
    - The theft happened between two o'clock and twenty past two.
    - The theft happened between ten past two and a quarter past two.
    - The theft happened after the tunnel.
    - The theft happened before the viaduct.
    - The theft depended on exact timing.
    - The theft had to be done at one particular part of the line.
    - The times in the statement are correct.
    - The motive was personal.
    - The motive has to do with family.
    - The motive lies in the past.
    - The motive was to right a wrong.
    - Resentment was part of the motive.
    - The bowl has sentimental value for the thief.
    - The bowl is an heirloom of the thief's family.
    - The bowl had an earlier owner.
    - The thief believed that the bowl rightly belonged to the thief's family.
    - The thief took the bowl for somebody else's sake.
    - The thief wanted to return the bowl to its former owner.
    - The sea captain's widow is Miss Varley's mother.
    - Miss Varley's father brought the bowl from China.
    - Miss Varley's mother has the bowl now.
    - The window is important.
    - The basket is important.
    - The handle of the basket is important.
    - The timetable is important.
    - The time of the theft is important.
    - The speed of the express is important.
    - Harrop Bank is important.
    - The slow train is important.
    - The umbrella is important.
    - The history of the bowl is important.
    - The way Miss Varley travelled is important.
    - Miss Varley's family is important.
    - Lady Ormerod's love of fresh air is important.
    - Lady Ormerod's dream is important.
    - The position of the compartment is important.
    - Miss Varley was on the slow train.
    - The two trains were going at the same speed when the bowl was taken.
    - The express was going uphill when the bowl was taken.
    - The lighted window in Lady Ormerod's dream belonged to the slow train.
    - Miss Varley is the daughter of the sea captain's widow.
    - Lady Ormerod cheated Miss Varley's mother out of the bowl.
    - Miss Varley reached across from one train to the other.
    - The bowl travelled north on the slow train.
    - Miss Varley knew the timetable of both trains.
    - Miss Varley took the bowl for her mother's sake.
    - The trunks went by the slow train.
    - The thief stayed outside Lady Ormerod's compartment.
    - The bowl left through the open window.
    - The companion stole the bowl from the train alongside.
    - The thief was the woman who was sent ahead with the trunks.
    - The thief is the daughter of the bowl's former owner.
    - The thief was on the slow train, which carried the luggage.
    - The thief was on the eight o'clock from London.
    - The eight o'clock from London is the slow train.
    - Miss Varley hooked the basket out through the window with the crook of her umbrella.
    - Miss Varley took the basket while the express was overtaking the slow train.
    - Miss Varley opened her own window to reach the basket.
    - Miss Varley reserved a compartment that would come level with her own.
    - Miss Varley chose the tall handle so that an umbrella could catch it.
    - Miss Varley had the padded box left at home because a box would be hard to hook.
    - Miss Varley gave the housemaid the order about the basket.
    - Miss Varley counted on Lady Ormerod's love of fresh air to keep the window down.
    - Miss Varley waited until Lady Ormerod was dozing.
    - Miss Varley chose Harrop Bank because the two trains run level there.
    - Miss Varley went ahead with the trunks in order to be on the slow train.
    - Travelling by the slow train gave Miss Varley a seeming alibi.
    - Miss Varley was alone in her compartment when she took the basket.
    - Miss Varley learned on earlier journeys where the two trains meet.
    - The climb slowed the express to the pace of the slow train.
    - The two trains ran side by side for about five minutes.
    - The two trains seemed to stand still to one another.
    - The bowl stayed whole because both trains were moving at the same speed.
    - The two trains were close enough for an umbrella to reach across.
    - The tunnel and the viaduct are ruled out because each has only one northbound track.
    - The shepherd's pair in harness are the express and the slow train.
    - The lighted window in Lady Ormerod's dream was Miss Varley's.
    - Lady Ormerod mistook the sight of the slow train for a dream.
    - The soot was undisturbed because the thief never climbed on the express.
    - The splinter in the umbrella came from the handle of the basket.
    - The umbrella with the splinter belongs to Miss Varley.
    - The search found nothing because the bowl was on the slow train.
    - The line was bare of fragments because the bowl was never dropped.
    - The police overlooked Miss Varley because she was on a different train.
    - Miss Varley carried the bowl off the slow train unbroken.
    - The Lettice in the parish register is Miss Varley.
    - The master mariner in the China trade was Miss Varley's father.
    - Lady Ormerod got the bowl for five shillings after Miss Varley's father died.
    - Miss Varley took the post of companion to recover her family's bowl.
    - Miss Varley took the bowl back because her mother had been cheated of it.
    - Lady Ormerod is unaware that her companion is the widow's daughter.
    - The bowl now stands on the shelf of Miss Varley's mother.
  falsehoods:
    - The bowl was lost by accident.
    - The theft was a hoax.
    - The theft was a practical joke.
    - The theft was an insurance fraud.
    - The theft was done on impulse.
    - Somebody was murdered.
    - Somebody was hurt.
    - Violence was used.
    - Something supernatural happened.
    - The bowl was broken.
    - The bowl was destroyed.
    - The bowl was ground to powder.
    - The bowl melted.
    - The bowl is a fake.
    - There were two bowls.
    - The bowl was left behind in London.
    - The bowl was in one of the trunks when the express left London.
    - The bowl fell out of the window.
    - The bowl was blown away by the wind.
    - The bowl fell into the river.
    - The bowl is lying beside the line.
    - The bowl is still in the compartment.
    - The bowl was hidden under the seat.
    - The bowl was hidden in somebody's clothes.
    - The bowl was hidden in the guard's van.
    - The bowl was hidden in the engine.
    - The bowl was on the express during the search.
    - The bowl has been sold.
    - Something was hidden inside the bowl.
    - Something else was stolen besides the bowl and basket.
    - The thief is a man.
    - The thief is a child.
    - The thief is a stranger to Lady Ormerod.
    - The thief is related to Lady Ormerod.
    - The thief is rich.
    - The thief is a professional criminal.
    - The thief is an acrobat.
    - The thief works for the railway.
    - The thief was a passenger on the express.
    - The thief was aboard the express.
    - The thief was a stowaway.
    - The thief entered the compartment.
    - The thief had a key.
    - The thief had an accomplice.
    - The thief wore a disguise.
    - The thief was searched with the passengers of the express.
    - The thief stood beside the line.
    - The thief stood on a platform.
    - The thief stood on a bridge.
    - The thief was on the roof.
    - The thief rode a horse.
    - The thief rode in a road carriage.
    - The thief jumped off the express.
    - The thief jumped from one train to another.
    - A gang stole the bowl.
    - The engine driver was in the plot.
    - A signalman was in the plot.
    - The police were in the plot.
    - Miss Varley is innocent.
    - Miss Varley was aboard the express.
    - Miss Varley boarded the express at midnight.
    - Miss Varley stayed in London.
    - Miss Varley had already arrived in the north at two o'clock.
    - Miss Varley hid in a trunk.
    - Miss Varley entered Lady Ormerod's compartment during the journey.
    - Miss Varley drugged Lady Ormerod.
    - Miss Varley acted on Lady Ormerod's orders.
    - Miss Varley was paid to steal the bowl.
    - Miss Varley was being blackmailed.
    - Miss Varley was about to be dismissed.
    - Miss Varley is related to Lady Ormerod.
    - Miss Varley is in love with Captain Pellew.
    - Miss Varley is in league with Mr Daubeny.
    - Miss Varley is related to Enoch Stubbs.
    - Miss Varley bribed Enoch Stubbs.
    - Miss Varley's mother helped with the theft.
    - Lady Ormerod lied.
    - Lady Ormerod hid the bowl.
    - Lady Ormerod broke the bowl.
    - Lady Ormerod threw the bowl out of the window.
    - Lady Ormerod handed the bowl to somebody.
    - Lady Ormerod was sleepwalking.
    - Lady Ormerod only dreamed of seeing the bowl at two o'clock.
    - Lady Ormerod left the compartment during the journey.
    - Lady Ormerod changed compartments.
    - Lady Ormerod let somebody in.
    - Lady Ormerod recognised the thief.
    - Lady Ormerod was in on the theft.
    - Lady Ormerod is short of money.
    - Lady Ormerod paid a fair price for the bowl.
    - Lady Ormerod inherited the bowl.
    - Lady Ormerod was chloroformed.
    - Captain Pellew stole the bowl.
    - Captain Pellew helped the thief.
    - Captain Pellew lied.
    - Captain Pellew saw the theft.
    - Captain Pellew knows who took the bowl.
    - Captain Pellew climbed along the footboard.
    - Captain Pellew reached round from the next compartment.
    - Captain Pellew entered Lady Ormerod's compartment.
    - Captain Pellew is the sea captain who owned the bowl.
    - Captain Pellew was on the slow train.
    - Enoch Stubbs stole the bowl.
    - Enoch Stubbs helped the thief.
    - Enoch Stubbs lied.
    - Enoch Stubbs saw the theft.
    - Enoch Stubbs was bribed.
    - Enoch Stubbs lent the key to somebody.
    - Enoch Stubbs left a door unlocked.
    - Enoch Stubbs entered the compartment during the journey.
    - Enoch Stubbs is an impostor.
    - Enoch Stubbs's family once owned the bowl.
    - Mr Daubeny stole the bowl.
    - Mr Daubeny helped the thief.
    - Mr Daubeny hired the thief.
    - Mr Daubeny lied.
    - Mr Daubeny saw the theft.
    - Mr Daubeny has the bowl.
    - Mr Daubeny once owned the bowl.
    - Mr Daubeny is an impostor.
    - Mr Daubeny was on the slow train.
    - The window of the compartment was shut.
    - The window was broken.
    - The bowl went out through a door.
    - The bowl went out through the floor.
    - The bowl went out through the roof.
    - The bowl was passed into the next compartment.
    - A lock was picked.
    - A duplicate key was used.
    - A string was tied to the basket.
    - A fishing rod was used.
    - A rope was used.
    - A magnet was used.
    - A balloon was used.
    - A parachute was used.
    - A bird carried off the basket.
    - A monkey took the basket.
    - The bowl was caught in a net.
    - The bowl was dropped on to something soft.
    - The mailbag apparatus was used.
    - The basket was snatched by a hook fixed beside the line.
    - The basket was padded.
    - The bowl was thrown from one train to another.
    - A carriage was uncoupled from the express.
    - Somebody pulled the communication cord.
    - The signals were tampered with.
    - The express was running late.
    - The express slowed to walking pace.
    - The other train was going in the opposite direction.
    - The other train was standing still.
    - The other train was following on the same track.
    - The driver of the slow train was in the plot.
    - The slow train was searched.
    - Lady Ormerod's watch was wrong.
    - A difference between local time and railway time explains the theft.
    - The theft happened in the tunnel.
    - The theft happened on the viaduct.
    - The theft happened at a station.
    - The theft happened in London.
    - The theft happened before midnight.
    - The theft happened before two o'clock.
    - The theft happened after twenty past two.
    - The theft happened on arrival.
    - The theft happened during the search.
    - The theft happened while the express was stopped.
    - The theft happened while the express was going downhill.
    - The motive was money.
    - The motive was greed.
    - The motive was romantic love.
    - The motive was political.
    - The bowl was stolen to pay debts.
    - The bowl was stolen for the insurance.
    - The bowl was stolen for a ransom.
    - The bowl was stolen for a collector.
    - The bowl was stolen for a wager.
    - The bowl was stolen to hide a forgery.
    - The bowl was stolen to be returned to China.
    - The bowl was stolen to throw blame on somebody.
    - The bowl was stolen because of low wages.
    - Miss Varley jumped from one train to the other.
    - Miss Varley is the sea captain's widow.
    - The other train was standing still when the bowl was taken.
    - Miss Varley used a fishing rod.
    - The bowl was thrown from one train to the other.
    - Somebody on the express handed the basket across.
    - Miss Varley climbed across from the slow train into the express.
    - Miss Varley took the basket as the trains passed in opposite directions.
    - Miss Varley took the basket while the slow train waited in a siding.
    - Miss Varley hooked the basket from the side of the line.
    - Miss Varley caught the bowl in an open umbrella.
    - Miss Varley lifted the basket with her bare hands.
    - Miss Varley lay on the roof of the slow train.
    - Miss Varley bribed the drivers to keep the two trains level.
    - Miss Varley swapped the bowl for a copy when she packed it.
    - Miss Varley took the bowl to sell it for her mother.
    - Miss Varley took the bowl for Mr Daubeny.
    - Miss Varley's mother hooked the basket from the slow train.
    - Miss Varley is Lady Ormerod's secret daughter.
    - Captain Pellew passed the basket across to Miss Varley.
    - Lady Ormerod is the sea captain's widow.
    - Lady Ormerod knew that Miss Varley's family had owned the bowl.
    - Lady Ormerod chose the basket herself.
    - The umbrella with the splinter belongs to Lady Ormerod.
    - The housemaid was in the plot.
    - The lighted window in Lady Ormerod's dream was a signal box.
    - The lighted window in Lady Ormerod's dream was a reflection in the tunnel.
    - The two trains ran side by side in the tunnel.
    - The two trains came level by pure chance that night.
  unimportant:
    - It was raining.
    - The night was cold.
    - There was a moon.
    - The journey was on a weekday.
    - Lady Ormerod had eaten supper.
    - Lady Ormerod was wearing a hat.
    - Lady Ormerod is a widow.
    - Lady Ormerod has children.
    - Lady Ormerod keeps a dog.
    - Lady Ormerod snores.
    - Lady Ormerod had a book to read.
    - Lady Ormerod's watch is gold.
    - Lady Ormerod was going to visit friends.
    - Miss Varley is pretty.
    - Miss Varley has dark hair.
    - Miss Varley plays the piano.
    - Miss Varley goes to church.
    - Captain Pellew has a moustache.
    - Captain Pellew served in India.
    - Captain Pellew smokes.
    - Captain Pellew is in the cavalry.
    - Enoch Stubbs is married.
    - Enoch Stubbs has a beard.
    - Enoch Stubbs has children.
    - Mr Daubeny is married.
    - Mr Daubeny wears spectacles.
    - Mr Daubeny has a shop in London.
    - The bowl is blue.
    - The herons on the bowl have a meaning.
    - The bowl is of the Ming dynasty.
    - The umbrella is black.
    - The trunks held clothes.
    - The engine was painted green.
    - The express carried mail.
    - The seats were comfortable.
    - The viaduct is built of brick.
leads:
  - question: Was the bowl stolen?
    name: theft
    element: what
    fits: [was stolen]
  - question: Was the bowl smashed?
    element: what
    fits: [smashed]
  - question: Was the culprit aboard the express?
    name: aboard
    element: what
    fits: [passenger, crew, owner, smashed]
    after_yes: [theft]
    after_clues: [1]
  - question: Was the thief one of the crew?
    element: what
    fits: [crew]
    after_yes: [aboard]
  - question: Was the bowl stolen by somebody outside the express?
    element: what
    fits: [not aboard]
    after_no: [aboard]
  - question: Did the bowl leave by the window?
    name: window
    element: how
    fits: [window]
  - question: Was a door of the compartment unlocked?
    element: how
    fits: [key]
  - question: Was the thief on the roof of the carriage?
    element: how
    fits: [roof]
    after_yes: [window]
  - question: Was the bowl dropped into a net?
    element: how
    fits: [net beside]
    after_yes: [window]
    after_clues: [1]
  - question: Was the thief standing on a platform?
    element: how
    fits: [platform]
    after_no: [aboard]
  - question: Was the thief moving when the bowl was taken?
    name: moving
    element: how
    fits: [another train]
    after_no: [aboard]
    after_clues: [2]
  - question: Was the thief in another train?
    element: how
    fits: [another train]
    after_yes: [moving]
    after_clues: [4, 5]
  - question: Was the bowl taken for money?
    name: money
    element: why
    fits: [gambling, insurance]
    after_yes: [theft]
  - question: Was the bowl taken for a rival's collection?
    element: why
    fits: [collection]
    after_no: [money]
  - question: Was the bowl a forgery?
    element: why
    fits: [forgery]
    after_no: [money]
  - question: Did the thief feel a right to the bowl?
    name: claim
    element: why
    fits: [family]
    after_no: [money]
    after_clues: [3]
  - question: Had the bowl once belonged to the thief's family?
    element: why
    fits: [family]
    after_yes: [claim]
    after_clues: [7]
  - question: Was the bowl taken in Marlpit tunnel?
    element: where_when
    fits: [tunnel]
  - question: Was the bowl taken on Wenlow viaduct?
    element: where_when
    fits: [viaduct]
  - question: Was the bowl taken on Harrop Bank?
    element: where_when
    fits: [Harrop]
