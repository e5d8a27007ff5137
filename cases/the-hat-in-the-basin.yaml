format: 1
title: The Hat in the Basin
difficulty: 4
suggested_purse: 25
statement: |
  At six on a September evening the Canal Company's pleasure boat entered Gallows Deep Lock, going down. Miss
  Cicely Carbery, the chairman's daughter, sat alone in the bow, beyond the cabin. The party got off to take
  tea on the grass, and saw her sink gently from view, waving, between sheer brick walls with neither ladder nor
  stair. Ten minutes later the lower gates were swung open and the boat was drawn out. She was not in it.
  Nobody had climbed up, and anglers below the lock swear that nobody came out. The boat was stripped. Men
  stood on both sides, looking down into the open, empty lock, and raked every foot of its floor until dark. They
  found only her hat, drifting out upon the deep basin below. That was three days ago.
false_premises:
  - The lock was empty while the men searched it.
cast:
  - name: Miss Cicely Carbery
    aliases: [Miss Carbery, Cicely, Miss Cicely, the daughter, the girl, the young lady, the missing woman, the victim]
    pronoun: she
    intro: The missing lady, twenty-two, slight, warm-hearted and unable to swim.
  - name: Sir Gideon Carbery
    aliases: [Sir Gideon, Gideon, the chairman, the father]
    pronoun: he
    intro: Her father, chairman of the Canal Company, who has never before let anything stop the traffic.
  - name: Captain Rollo Mountjoy
    aliases: [Captain Mountjoy, Mountjoy, Rollo, the Captain, the fiancé, the fiance, the suitor]
    pronoun: he
    intro: Her intended, handsome and in debt.
  - name: Eli Stroud
    aliases: [Stroud, Eli, the lock-keeper, the lock keeper, the lockkeeper, the keeper]
    pronoun: he
    intro: The lock-keeper, new this year, who worked the sluices at the Company's usual pace.
  - name: Jabez Pockett
    aliases: [Pockett, Jabez, the boatman, the steerer, the bargee, the helmsman]
    pronoun: he
    intro: The boatman, who stayed at the tiller, with the tall cabin between him and the bow.
  - name: Mrs Keziah Dunnock
    aliases: [Mrs Dunnock, Dunnock, Keziah, the nurse, the old nurse, the nanny, the widow]
    secret_aliases: [the culprit, the mastermind, the plotter]
    pronoun: she
    intro: Miss Carbery's old nurse, a widow born beside the canal, who sat weeping at the lockside until dark.
places:
  - name: the lock
    aliases: [Gallows Deep Lock, the lock chamber, the chamber]
    intro: Fourteen feet deep, with great oak gates at each end and some four feet of water left when it is down.
  - name: the basin
    aliases: [the pool, the canal basin, the deep basin]
    intro: A flooded quarry below the lock, too deep to drag, through which all the Company's traffic passes.
  - name: the lock cottage
    aliases: [Stroud's cottage, the keeper's house]
    intro: Where the lock-keeper lives alone.
  - name: the toll house
    aliases: [the old toll house, the toll office, the tollhouse]
    intro: On the edge of the basin, shuttered these two years.
  - name: the Navigation Inn
    aliases: [the inn, the pub, the tavern]
    intro: A boatmen's house, half a mile along the towpath.
  - name: Carbery Hall
    aliases: [the Hall, the family home]
    intro: The family seat, three miles off.
things:
  - name: the pleasure boat
    aliases: [the boat, the barge, the narrowboat, the canal boat]
    intro: Nearly as long as the lock, with a tall cabin amidships.
  - name: the hat
    aliases: [the bonnet, the straw hat]
    intro: White straw, found afloat.
  - name: the lower gate
    aliases: [the gate, the lock gate, the bottom gate, the lower gates]
    intro: One of a pair, each swung inwards by a long beam on the bank.
  - name: the gate recess
    aliases: [the recess, the alcove, the niche, the hollow in the wall]
  - name: Tom Dunnock
    aliases: [Tom, the toll collector, the nurse's son, Mrs Dunnock's son]
elements:
  what:
    asks: What has become of Miss Carbery, and was it by her own wish?
    truth: Miss Carbery is alive, and willingly took part in a sham drowning.
    requires:
      - Miss Carbery willingly staged her own disappearance.
    decoys:
      - Miss Carbery was drowned by accident.
      - Miss Carbery was murdered and her body hidden.
      - Miss Carbery was carried off against her will.
      - Miss Carbery took her own life.
  how:
    asks: What kept her from the searchers' sight that evening?
    truth: Miss Carbery stepped from the bow on to a ledge of the lower gate, which folded back into its recess in the wall with her behind it.
    requires:
      - Miss Carbery was hidden behind the open lock gate.
    decoys:
      - Miss Carbery was hidden in a secret compartment of the boat.
      - Miss Carbery crawled away through a sluice tunnel.
      - Miss Carbery mingled with the searchers in disguise.
      - Miss Carbery stayed under water, breathing through a tube.
      - Miss Carbery clung to the far side of the boat.
      - Miss Carbery was impersonated in the bow by somebody else.
  why:
    asks: What was it meant to bring about, and to what end?
    truth: It was meant to make Sir Gideon drain the basin, where Mrs Dunnock believes that her son, branded a runaway thief, lies drowned.
    requires:
      - The aim was to get the basin drained.
      - The culprit wanted a missing man's body to be found.
    decoys:
      - The aim was to escape marriage to Captain Mountjoy.
      - The aim was to get a ransom from Sir Gideon.
      - The aim was to claim the insurance on Miss Carbery's life.
      - The aim was to bring down the price of the Company's shares.
      - The culprit wanted to get rich on sunken treasure.
      - The aim was to elope with a secret lover.
  where_when:
    asks: In exactly what place is Miss Carbery now, and at what time of day did she get there?
    truth: Miss Carbery was taken to the shuttered toll house during the night after the search.
    requires:
      - Miss Carbery went to the toll house after dark.
    decoys:
      - Miss Carbery went to the lock cottage during the search.
      - Miss Carbery went to the Navigation Inn after dark.
      - Miss Carbery went to Carbery Hall the next morning.
      - Miss Carbery went to the bottom of the basin at six in the evening.
      - Miss Carbery went to the toll house while the party was at tea.
  who:
    asks: Whose idea was it?
    truth: Mrs Dunnock planned the disappearance.
    requires:
      - Mrs Dunnock was behind the disappearance.
    decoys:
      - Captain Mountjoy was behind the disappearance.
      - Eli Stroud was behind the disappearance.
      - Jabez Pockett was behind the disappearance.
      - Sir Gideon was behind the disappearance.
      - Miss Carbery planned the disappearance alone.
facts:
  - Miss Carbery is alive and well.
  - The disappearance was meant to be taken for a drowning.
  - Miss Carbery really was in the bow when the boat went down.
  - Miss Carbery stepped from the bow on to a ledge of the lower gate when the water had fallen.
  - The footboard along the top of the lower gate hid Miss Carbery from above.
  - The cabin hid the bow from Jabez Pockett.
  - Each lower gate folds back into a recess in the lock wall.
  - The gate recess is deep enough to hold a slight person behind the open gate.
  - The gate recess is an ordinary part of the lock.
  - Eli Stroud unknowingly swung Miss Carbery into the gate recess by opening the lower gate.
  - The lower gate stayed open throughout the search.
  - Miss Carbery stood behind the lower gate for about five hours.
  - Miss Carbery stayed above the water.
  - Miss Carbery dropped the hat in the water on purpose.
  - Mrs Dunnock sat on the beam of the lower gate so that nobody would close it.
  - Mrs Dunnock swung the lower gate out at about eleven that night.
  - Miss Carbery climbed out of the lock by a rope ladder that Mrs Dunnock let down.
  - Mrs Dunnock took Miss Carbery to the toll house that night.
  - Miss Carbery is still in the toll house.
  - Mrs Dunnock takes food to Miss Carbery every night.
  - Mrs Dunnock has her son's key to the toll house.
  - Mrs Dunnock's late husband kept the lock for twenty years.
  - Mrs Dunnock's son Tom was the Company's toll collector.
  - Tom Dunnock vanished with the toll bag on a foggy night two years ago.
  - Sir Gideon denounced Tom Dunnock as a thief.
  - Tom Dunnock fell into the basin by accident and drowned.
  - Tom Dunnock's body lies in the basin with the toll bag.
  - Sir Gideon refused to drain the basin for Tom Dunnock because of the cost.
  - Sir Gideon has ordered the basin drained to find Miss Carbery.
  - Mrs Dunnock wants to clear Tom Dunnock's name.
  - Mrs Dunnock wants to give Tom Dunnock a proper burial.
  - Mrs Dunnock devised the plan.
  - Miss Carbery agreed to the plan out of love for Mrs Dunnock.
  - Miss Carbery was Mrs Dunnock's only accomplice.
  - Miss Carbery means to come home once the basin is dry.
  - Mrs Dunnock is a woman.
  - Sir Gideon believes that Miss Carbery has drowned.
  - Captain Mountjoy is innocent.
  - Eli Stroud is innocent.
  - Jabez Pockett is innocent.
  - The anglers told the truth.
  - Somebody drowned in the basin.
falsehoods:
  - Miss Carbery is dead.
  - Miss Carbery was kidnapped.
  - Miss Carbery swam out of the lock.
  - The pleasure boat has a secret compartment.
  - The lock has a secret tunnel.
  - The figure in the bow was a dummy.
  - Miss Carbery wore a disguise.
  - A second boat was used.
  - A ransom has been demanded.
  - Miss Carbery has a secret lover.
  - Miss Carbery wants to break off her engagement.
  - Eli Stroud was bribed.
  - Tom Dunnock was murdered.
  - Tom Dunnock stole the tolls.
  - Mrs Dunnock wants money.
misleading:
  - Eli Stroud moved the gate that hid Miss Carbery.
  - Captain Mountjoy needs Miss Carbery's money.
unimportant:
  - what the party had for tea
  - the name of the boat
  - the horse
  - what the anglers caught
  - the Captain's regiment
  - how the lock got its name
  - Miss Carbery's mother
clues:
  - topics: [medicine, physician, servants, fashion, gossip]
    text: Her maid was surprised that, for a warm afternoon's outing, Miss Carbery chose a dark brown dress, two flannel petticoats and her stoutest boots. She left her hatpins at home.
    points_to: [what]
  - topics: [finance, business, railways, handwriting, documents]
    text: Sir Gideon has stopped all traffic and sent for steam pumps, at four hundred pounds a day. The Company's minutes show that he was once begged to do the same, and refused.
    points_to: [why]
  - topics: [military, procedure]
    text: The sergeant saw every brick of the lock that could be seen. He had thought of closing it up again, but had not the heart to disturb anybody.
    points_to: [how, who]
  - topics: [police, law, crime, newspapers]
    text: A faded handbill offers twenty pounds for a toll collector who went off with the day's takings one foggy night. He was never seen on any road or railway, and his key was never handed in; the toll house has stood shuttered ever since.
    points_to: [why, where_when]
  - topics: [country life, poaching, observation, travel, Scotland, Edinburgh]
    text: A poacher heard timber groan at the lock at eleven that night, with no boat near. Since then he has noticed that the starlings have left the toll house chimney.
    points_to: [where_when, how]
  - topics: [engineering, sea, architecture]
    text: The builder's drawings show that the lower gates, when open, lie flush with the walls. The mason, a generous man, cut the hollows for them eighteen inches deeper than he need have.
    points_to: [how]
  - topics: [church, charity, records]
    text: In the churchyard a former lock-keeper's stone has a space left on it for a son. The widow told the vicar last week that she would soon be wanting the mason.
    points_to: [who, why]
  - topics: [theatre, cookery, housekeeping]
    text: The old nurse, who could not be moved from the gate beam all that evening, is too ill with grief to eat. Yet a whole pie goes from her cupboard every night, and she has been buying cough mixture.
    points_to: [who, what]
solution: |
  Miss Carbery was behind the door. When the boat had sunk to the bottom of the lock, its bow lay under the
  footboard of the lower gates, and she stepped across on to a ledge of the timber and dropped her hat in the water.
  The lock-keeper himself, opening the gates, folded her away into the recess in the wall. The searchers saw two
  flat sides and an empty lock; and nobody shut the gate, for a poor old woman sat weeping on the beam. At
  eleven that night the old woman swung it out, let down a rope ladder, and led her to the shuttered toll house.

  Mrs Dunnock, a lock-keeper's widow, had planned it all. Two years before, her son Tom had vanished in a fog
  with the day's tolls, and Sir Gideon had posted him as a thief. She knew that he must have walked into the
  basin, and begged to have it drained. Sir Gideon would not stop the traffic for a toll collector. But he would
  stop it for a daughter, and the daughter, who loved her nurse, thought so too.

  On the sixth day the pumps uncovered Tom Dunnock, with the bag still buckled to his belt and every penny
  in it. Miss Carbery came home to breakfast.
probes:
  - {question: "Is Miss Carbery dead?", answer: "no"}
  - {question: "Was she hiding behind the lock gate?", answer: "yes"}
  - {question: "Did the Captain kidnap her for a ransom?", answer: "no_conditioned"}
  - {question: "Did somebody drown in the basin?", answer: "yes"}
  - {question: "Does the nurse want the basin drained?", answer: "yes"}
  - {question: "Where did she go?", answer: "improper"}
rulings:
  facts:
    - The plan was Mrs Dunnock's idea.
    - Miss Carbery stood on the timbers of the lower gate.
    - Mrs Dunnock helped Miss Carbery out of the lock after dark.
    - Miss Carbery climbed out of the lock by a rope ladder.
    - Miss Carbery is hiding in an empty building.
    - Miss Carbery is hiding near the canal.
    - The missing toll collector lies dead at the bottom of the basin.
    - Miss Carbery stood on a ledge.
    - Miss Carbery was out of the water during the search.
    - Miss Carbery kept silent during the search.
    - Miss Carbery was hidden by part of the lock.
    - Miss Carbery was hidden for several hours.
    - Miss Carbery knew the hiding place in advance.
    - Miss Carbery let Sir Gideon believe in the drowning.
    - Miss Carbery was let out by Mrs Dunnock.
    - Miss Carbery walked to the toll house.
    - Miss Carbery chose to sit alone in the bow.
    - Mrs Dunnock sat on the gate beam.
    - Mrs Dunnock moved the gate at night.
    - Mrs Dunnock has a key to the toll house.
    - Mrs Dunnock told Miss Carbery where to hide.
    - Mrs Dunnock visits the toll house.
    - Mrs Dunnock wants to bury Tom Dunnock.
    - Mrs Dunnock is buying cough mixture for Miss Carbery.
    - Tom Dunnock's body is in the basin.
    - The toll bag is in the basin.
    - The disappearance was a hoax.
    - The disappearance was staged.
    - The disappearance was planned in advance.
    - The disappearance was voluntary.
    - The disappearance was the work of two people.
    - The disappearance was meant to deceive Sir Gideon.
    - Miss Carbery is alive.
    - Miss Carbery is unharmed.
    - Miss Carbery is in hiding.
    - Miss Carbery is near the canal.
    - Miss Carbery is indoors now.
    - Miss Carbery faked a drowning.
    - Miss Carbery was in on the plan.
    - Miss Carbery had help.
    - Miss Carbery went willingly.
    - Miss Carbery intends to return.
    - Miss Carbery dressed for a long cold wait.
    - Miss Carbery wore dark clothes to escape notice.
    - Miss Carbery is fond of Mrs Dunnock.
    - Miss Carbery knew about Tom Dunnock.
    - Miss Carbery thought Sir Gideon unjust to Tom Dunnock.
    - Miss Carbery wants the basin drained.
    - Miss Carbery caught a cold behind the gate.
    - Miss Carbery left the boat inside the lock.
    - Miss Carbery left the boat by the bow.
    - Miss Carbery stepped off the boat unaided.
    - Miss Carbery left the boat before the gates were opened.
    - Miss Carbery left the boat after the water had fallen.
    - Miss Carbery left the boat while the party was at tea.
    - Miss Carbery stepped on to the gate.
    - Miss Carbery held on to the gate.
    - Miss Carbery moved with the gate.
    - Miss Carbery hid behind the gate.
    - Miss Carbery was hiding behind the lock gate.
    - Miss Carbery hid between the gate and the wall.
    - Miss Carbery hid in the gate recess.
    - Miss Carbery hid at the lower end of the lock.
    - Miss Carbery was in the lock during the search.
    - Miss Carbery was within a few feet of the searchers.
    - Miss Carbery could hear the searchers.
    - Miss Carbery waited until dark.
    - Miss Carbery left the lock after the searchers had gone.
    - Miss Carbery left the lock at night.
    - Miss Carbery climbed out of the lock at night.
    - Miss Carbery reached the toll house before dawn.
    - Miss Carbery is hiding in the toll house.
    - The culprit is a woman.
    - The culprit is old.
    - The culprit is a servant.
    - The culprit has long served the Carbery family.
    - The culprit is a mother.
    - The culprit is a widow.
    - The culprit had an accomplice.
    - The culprit was at the lock that evening.
    - The culprit knows how locks work.
    - The culprit is fond of Miss Carbery.
    - The culprit has lost a relative.
    - The culprit has a grievance against Sir Gideon.
    - Mrs Dunnock is guilty.
    - Mrs Dunnock planned the disappearance.
    - Mrs Dunnock helped Miss Carbery.
    - Mrs Dunnock lied.
    - Mrs Dunnock has a secret.
    - Mrs Dunnock knows where Miss Carbery is.
    - Mrs Dunnock knows that Miss Carbery is alive.
    - Mrs Dunnock only pretended to weep for Miss Carbery.
    - Mrs Dunnock had a son.
    - Mrs Dunnock is Tom Dunnock's mother.
    - Mrs Dunnock is a lock-keeper's widow.
    - Mrs Dunnock once lived at the lock.
    - Mrs Dunnock knew about the gate recess.
    - Mrs Dunnock kept the gate open.
    - Mrs Dunnock guarded the hiding place.
    - Mrs Dunnock came back to the lock at night.
    - Mrs Dunnock used a rope ladder.
    - Mrs Dunnock is feeding Miss Carbery.
    - Mrs Dunnock wants the basin drained.
    - Mrs Dunnock once begged Sir Gideon to drain the basin.
    - Mrs Dunnock believes that Tom Dunnock drowned.
    - Mrs Dunnock wants Tom Dunnock's body found.
    - Mrs Dunnock acted out of love for a son.
    - Sir Gideon told the truth about the evening at the lock.
    - Sir Gideon was deceived.
    - Sir Gideon was at the lock that evening.
    - Sir Gideon believes that Miss Carbery fell in the water.
    - Captain Mountjoy told the truth.
    - Captain Mountjoy was deceived.
    - Captain Mountjoy was at the lock that evening.
    - Captain Mountjoy believes that Miss Carbery fell in the water.
    - Eli Stroud told the truth.
    - Eli Stroud was deceived.
    - Eli Stroud was at the lock that evening.
    - Eli Stroud believes that Miss Carbery fell in the water.
    - Jabez Pockett told the truth.
    - Jabez Pockett was deceived.
    - Jabez Pockett was at the lock that evening.
    - Jabez Pockett believes that Miss Carbery fell in the water.
    - Sir Gideon loves Miss Carbery.
    - Sir Gideon is Miss Carbery's father.
    - Sir Gideon has the power to drain the basin.
    - Sir Gideon wronged Tom Dunnock.
    - Sir Gideon refused an earlier request to drain the basin.
    - Sir Gideon believes that Tom Dunnock ran away.
    - Eli Stroud opened the lower gates.
    - Jabez Pockett stayed at the tiller.
    - Captain Mountjoy is engaged to Miss Carbery.
    - Tom Dunnock is dead.
    - Tom Dunnock was honest.
    - Tom Dunnock worked for the Canal Company.
    - Tom Dunnock was falsely accused.
    - Tom Dunnock died by accident.
    - Tom Dunnock lived at the toll house.
    - Tom Dunnock is the man on the handbill.
    - The searchers overlooked a hiding place.
    - The searchers were honest.
    - The searchers left the gates open.
    - The searchers went home at dark.
    - The motive has to do with the past.
    - The motive has to do with family.
    - The motive has to do with the basin.
    - The motive has to do with an earlier disappearance.
    - The motive was unselfish.
    - The motive was to right a wrong.
    - The motive was to clear a dead man's name.
    - The motive was to force Sir Gideon to act.
    - The motive was to have the basin searched.
    - The motive was to find a body.
    - The motive was to recover something from the basin.
    - The hat was a false trail.
    - The hat was meant to draw the search to the basin.
    - The hat was really Miss Carbery's.
    - Opening the gates hid Miss Carbery.
    - Closing the gates would have revealed Miss Carbery.
    - The trick depended on the water being lowered.
    - There is a hiding place in the lock.
    - There is a hollow in the lock wall.
    - There is a space behind the open gate.
    - There is a ledge on the lower gate.
    - The basin is being drained.
    - The pleasure boat is an ordinary boat.
    - The noise heard by the poacher was the lower gate moving.
    - A fire has been lit in the toll house.
    - The lower gate is important.
    - The basin is important.
    - The toll house is important.
    - The hat is important.
    - The place where Mrs Dunnock sat is important.
    - Tom Dunnock is important.
    - The draining of the basin is important.
    - Mrs Dunnock's past is important.
    - The gate recess is important.
    - Miss Carbery pretended to drown so that her father would drain the basin.
    - Miss Carbery faked her death as a favour to her old nurse.
    - Miss Carbery vanished to help find the nurse's son.
    - Miss Carbery vanished to help clear the toll collector's name.
    - The nurse and Miss Carbery were in it together.
    - The nurse talked Miss Carbery into the sham drowning.
    - The nurse staged the drowning so that her son's body would be found.
    - The nurse counted on Sir Gideon doing for a daughter what he had refused to do for a toll collector.
    - The missing toll collector was the nurse's son.
    - The widow who spoke to the vicar is Mrs Dunnock.
    - The former lock-keeper in the churchyard was Mrs Dunnock's husband.
    - The space on the gravestone is meant for Tom Dunnock.
    - Mrs Dunnock will want the mason because she expects Tom Dunnock's body to be found.
    - The earlier plea in the Company's minutes was made by Mrs Dunnock.
    - The steam pumps were sent for to empty the basin.
    - Sir Gideon is draining the basin to look for his daughter's body.
    - Sir Gideon is doing just what the plotters wanted.
    - Draining is the only way to find a body in the basin.
    - The toll collector lost his way in the fog and fell into the basin.
    - The missing takings are still on Tom Dunnock's body.
    - Finding the toll bag with the body would prove Tom Dunnock honest.
    - Mrs Dunnock guessed Tom Dunnock's fate without having any proof.
    - Miss Carbery rode on the lower gate as it swung back against the wall.
    - Miss Carbery stood on the side of the lower gate that faces into the lock.
    - The open gate covered the hollow in which Miss Carbery stood.
    - The lock-keeper hid Miss Carbery without knowing it.
    - Miss Carbery was already off the boat when it was drawn out.
    - The searchers took the open gate for part of a solid wall.
    - The anglers saw nobody come out because Miss Carbery stayed inside the lock.
    - The boatman missed Miss Carbery's step because the cabin blocked his view.
    - The nurse wept on the gate beam to stop anybody shutting the gate.
    - The sergeant left the gate open because Mrs Dunnock was sitting on the beam.
    - The extra eighteen inches in the gate recess made room for Miss Carbery.
    - Mrs Dunnock learnt of the hiding place as the lock-keeper's wife.
    - The poacher heard Mrs Dunnock letting Miss Carbery out from behind the gate.
    - Miss Carbery left her hatpins at home so that the hat would come off easily.
    - The hat was dropped to make everybody think that Miss Carbery lay in the basin.
    - The hat floated out of the lock through the open lower gates.
    - The flannel petticoats were to keep Miss Carbery warm behind the gate.
    - The nurse's missing pies are eaten by Miss Carbery.
    - The starlings left the toll house chimney because Miss Carbery has a fire there.
    - The toll house was opened with Tom Dunnock's key.
    - Miss Carbery has been in the toll house for three days.
    - Miss Carbery must stay hidden until the basin has been drained.
    - Miss Carbery stood in the gate recess.
    - The lower gate concealed Miss Carbery from the searchers.
    - Miss Carbery hid behind the open lower gate.
    - Miss Carbery was hidden behind the lower gate.
    - The body in the basin is that of a relative of Mrs Dunnock.
    - Miss Carbery reached the toll house between eleven and midnight.
    - Tom Dunnock was thought to have run off with the Company's money.
  falsehoods:
    - The plan was Miss Carbery's own idea.
    - Miss Carbery is hiding in Mrs Dunnock's cottage.
    - Miss Carbery is staying at Mrs Dunnock's home.
    - Miss Carbery is still behind the lower gate.
    - Miss Carbery hung from a rope during the search.
    - Miss Carbery jumped into the water.
    - Miss Carbery climbed the lock wall unaided.
    - Miss Carbery jumped on to a bridge.
    - Miss Carbery hid on the cabin roof.
    - Miss Carbery hid in a barrel.
    - Miss Carbery changed clothes on the boat.
    - Miss Carbery rode away on the horse.
    - Miss Carbery left by train.
    - Miss Carbery is running from the law.
    - Miss Carbery has amnesia.
    - Miss Carbery was threatened.
    - Miss Carbery quarrelled with Captain Mountjoy.
    - Miss Carbery left a note.
    - Miss Carbery was carried out by the current.
    - Mrs Dunnock wants a pension.
    - Mrs Dunnock is being blackmailed.
    - Mrs Dunnock bribed Eli Stroud.
    - Mrs Dunnock is protecting Miss Carbery from Captain Mountjoy.
    - Mrs Dunnock was in the boat as it went down.
    - Mrs Dunnock knows Tom Dunnock to be alive.
    - The basin holds a murder victim.
    - The basin was dragged to the bottom.
    - Eli Stroud knew about Miss Carbery's hiding place.
    - Eli Stroud worked the sluices too fast.
    - The pleasure boat was exchanged for another.
    - The disappearance was an accident.
    - The disappearance was a murder.
    - The disappearance was a suicide.
    - The disappearance was a kidnapping.
    - The disappearance was an elopement.
    - The disappearance was supernatural.
    - The disappearance was a wager.
    - The disappearance was a joke.
    - The disappearance was an insurance fraud.
    - The disappearance was decided on the spur of the moment.
    - Miss Carbery drowned.
    - Miss Carbery was pushed overboard.
    - Miss Carbery fell overboard.
    - Miss Carbery was drugged.
    - Miss Carbery was crushed by the gate.
    - Miss Carbery was injured.
    - Miss Carbery was sucked into a sluice.
    - Miss Carbery is held prisoner.
    - Miss Carbery is being blackmailed.
    - Miss Carbery is expecting a child.
    - Miss Carbery has gone abroad.
    - Miss Carbery has a double.
    - Miss Carbery can secretly swim.
    - Miss Carbery acted alone.
    - Miss Carbery thought of the plan.
    - Miss Carbery hates Sir Gideon.
    - Miss Carbery was in love with Tom Dunnock.
    - Miss Carbery is Mrs Dunnock's daughter.
    - Miss Carbery stole something.
    - Miss Carbery left the boat before it entered the lock.
    - Miss Carbery got off with the tea party.
    - Miss Carbery hid in the cabin.
    - Miss Carbery hid under the boat.
    - Miss Carbery hid in a hamper.
    - Miss Carbery hid under water.
    - Miss Carbery hid behind the upper gate.
    - Miss Carbery hid in a culvert.
    - Miss Carbery used a diving suit.
    - Miss Carbery breathed through a reed.
    - Miss Carbery clung to the side of the boat.
    - Miss Carbery was aboard when the boat was drawn out.
    - Miss Carbery climbed up out of the lock during tea.
    - Miss Carbery left the lock before the search.
    - Miss Carbery left the lock in daylight.
    - Miss Carbery waded out past the anglers.
    - Miss Carbery posed as an angler.
    - Miss Carbery posed as a boatman.
    - Miss Carbery joined the searchers.
    - Miss Carbery was hoisted out while the water fell.
    - Miss Carbery went through a door in the wall.
    - Miss Carbery hid inside a hollow gate.
    - Miss Carbery is in the basin.
    - Miss Carbery is in the lock cottage.
    - Miss Carbery is at the Navigation Inn.
    - Miss Carbery is at Carbery Hall.
    - Miss Carbery is on the boat.
    - Miss Carbery is still in the lock.
    - Miss Carbery is in London.
    - Miss Carbery is on another boat.
    - The culprit is a man.
    - The culprit is rich.
    - The culprit is young.
    - The culprit is the present lock-keeper.
    - The culprit is a stranger.
    - The culprit is a blood relative of Miss Carbery.
    - The culprit was aboard as the boat went down.
    - The culprit meant to harm Miss Carbery.
    - The culprit used force.
    - Sir Gideon planned the disappearance.
    - Sir Gideon was in on the plot.
    - Sir Gideon lied about Miss Carbery's disappearance.
    - Sir Gideon knows where Miss Carbery is.
    - Sir Gideon saw Miss Carbery leave the boat.
    - Sir Gideon harmed Miss Carbery.
    - Sir Gideon helped Miss Carbery out of the lock.
    - Sir Gideon is hiding Miss Carbery.
    - Sir Gideon killed Tom Dunnock.
    - Sir Gideon is related to Tom Dunnock.
    - Sir Gideon gains by the disappearance.
    - Sir Gideon is an impostor.
    - Captain Mountjoy planned the disappearance.
    - Captain Mountjoy was in on the plot.
    - Captain Mountjoy lied.
    - Captain Mountjoy knows where Miss Carbery is.
    - Captain Mountjoy saw Miss Carbery leave the boat.
    - Captain Mountjoy harmed Miss Carbery.
    - Captain Mountjoy helped Miss Carbery out of the lock.
    - Captain Mountjoy is hiding Miss Carbery.
    - Captain Mountjoy killed Tom Dunnock.
    - Captain Mountjoy is related to Tom Dunnock.
    - Captain Mountjoy gains by the disappearance.
    - Captain Mountjoy is an impostor.
    - Eli Stroud planned the disappearance.
    - Eli Stroud was in on the plot.
    - Eli Stroud lied.
    - Eli Stroud knows where Miss Carbery is.
    - Eli Stroud saw Miss Carbery leave the boat.
    - Eli Stroud harmed Miss Carbery.
    - Eli Stroud helped Miss Carbery out of the lock.
    - Eli Stroud is hiding Miss Carbery.
    - Eli Stroud killed Tom Dunnock.
    - Eli Stroud is related to Tom Dunnock.
    - Eli Stroud gains by the disappearance.
    - Eli Stroud is an impostor.
    - Jabez Pockett planned the disappearance.
    - Jabez Pockett was in on the plot.
    - Jabez Pockett lied.
    - Jabez Pockett knows where Miss Carbery is.
    - Jabez Pockett saw Miss Carbery leave the boat.
    - Jabez Pockett harmed Miss Carbery.
    - Jabez Pockett helped Miss Carbery out of the lock.
    - Jabez Pockett is hiding Miss Carbery.
    - Jabez Pockett killed Tom Dunnock.
    - Jabez Pockett is related to Tom Dunnock.
    - Jabez Pockett gains by the disappearance.
    - Jabez Pockett is an impostor.
    - Mrs Dunnock is innocent.
    - Mrs Dunnock harmed Miss Carbery.
    - Mrs Dunnock hates Miss Carbery.
    - Mrs Dunnock forced Miss Carbery to take part.
    - Mrs Dunnock believes that Miss Carbery is dead.
    - Mrs Dunnock impersonated Miss Carbery.
    - Mrs Dunnock was paid.
    - Mrs Dunnock killed Tom Dunnock.
    - Mrs Dunnock stole the tolls.
    - Mrs Dunnock hid Miss Carbery under a cloak.
    - Mrs Dunnock is an impostor.
    - Mrs Dunnock wants to ruin Sir Gideon.
    - Tom Dunnock is alive.
    - Tom Dunnock ran away.
    - Tom Dunnock took part in the plot.
    - Tom Dunnock committed suicide.
    - Tom Dunnock was Mrs Dunnock's husband.
    - Sir Gideon knows that Miss Carbery is alive.
    - Sir Gideon is forcing Miss Carbery to marry.
    - Sir Gideon is bankrupt.
    - Sir Gideon knew that Tom Dunnock was innocent.
    - The motive was money.
    - The motive was a ransom.
    - The motive was romance.
    - The motive was jealousy.
    - The motive was an inheritance.
    - The motive was to escape a marriage.
    - The motive was to escape a cruel father.
    - The motive was to test Captain Mountjoy's love.
    - The motive was to help a railway company.
    - The motive was to lower the share price.
    - The motive was to steal sunken treasure.
    - The motive was to expose a murderer.
    - The motive was to pay Captain Mountjoy's debts.
    - The motive was mere revenge.
    - The anglers were in the plot.
    - The anglers lied.
    - The anglers saw Miss Carbery leave.
    - The searchers looked behind the open gates.
    - The lower gates were closed during the search.
    - The lock has a hidden ladder.
    - The lock was refilled during the search.
    - The lock was specially altered for the trick.
    - A mirror was used.
    - A balloon was used.
    - A trapdoor in the boat was used.
    - The hat fell off by accident.
    - The hat belonged to somebody else.
    - The basin has been drained before.
    - Miss Carbery slipped out through the lower gates and swam across the basin.
    - Miss Carbery climbed the lower gate and ran off while the party was at tea.
    - Miss Carbery hid behind the lower gate under the water.
    - Miss Carbery went straight from the boat to the toll house.
    - Miss Carbery spent the whole first night behind the gate.
    - Miss Carbery reached the toll house by a tunnel.
    - Miss Carbery vanished to run away with the toll collector.
    - Miss Carbery vanished to expose Captain Mountjoy as a fortune hunter.
    - The lock-keeper opened the gate in order to hide Miss Carbery.
    - The lock-keeper let Miss Carbery out at night.
    - The nurse hid Miss Carbery to save her from a bad marriage.
    - The nurse wants the basin drained so as to keep the toll money.
    - The nurse wants the basin drained to find her husband's body.
    - The nurse wants the basin drained to prove Sir Gideon a murderer.
    - The nurse saw her son drown.
    - The nurse's pies are eaten by her son.
    - The toll collector is hiding in the toll house.
    - Tom Dunnock's body is hidden in the toll house.
    - Tom Dunnock drowned in the lock chamber.
    - Sir Gideon refused to drain the basin because he knew of the body in it.
    - The real aim was to cost the Canal Company money.
    - The poacher was in the plot.
    - Mrs Dunnock's husband is in the basin.
    - The dead man in the basin was the previous lock-keeper.
    - Tom Dunnock was the lock-keeper.
    - Miss Carbery disappeared to avoid marrying Captain Mountjoy.
  unimportant:
    - Miss Carbery has fair hair.
    - Miss Carbery plays the piano.
    - Miss Carbery keeps a dog.
    - Miss Carbery reads novels.
    - Miss Carbery was educated in France.
    - Miss Carbery has blue eyes.
    - Miss Carbery carried a handkerchief.
    - Sir Gideon smokes.
    - Sir Gideon has whiskers.
    - Sir Gideon goes to church.
    - Captain Mountjoy smokes.
    - Captain Mountjoy has whiskers.
    - Captain Mountjoy goes to church.
    - Eli Stroud smokes.
    - Eli Stroud has whiskers.
    - Eli Stroud goes to church.
    - Jabez Pockett smokes.
    - Jabez Pockett has whiskers.
    - Jabez Pockett goes to church.
    - Captain Mountjoy served in India.
    - Captain Mountjoy is in the cavalry.
    - Jabez Pockett is married.
    - Mrs Dunnock wears spectacles.
    - Mrs Dunnock knits.
    - The party ate cake.
    - The party drank Indian tea.
    - The party sat on rugs.
    - The pleasure boat is painted green.
    - The pleasure boat is named after the Queen.
    - The horse is grey.
    - The horse is old.
    - The anglers caught a pike.
    - The anglers are brothers.
    - The hat had a blue ribbon.
    - The hat was new.
    - It was a Saturday.
    - The canal carries coal.
    - The inn sells good beer.
leads:
  - question: Is Miss Carbery dead?
    name: dead
    element: what
    fits: [drowned, murdered, own life]
  - question: Was Miss Carbery carried off against her will?
    element: what
    fits: [against her will]
    after_no: [dead]
  - question: Did Miss Carbery disappear of her own free will?
    name: staged
    element: what
    fits: [willingly]
    after_no: [dead]
    after_clues: [1]
  - question: Did Miss Carbery leave the lock with the boat?
    name: boat
    element: how
    fits: [compartment, clung]
  - question: Did Miss Carbery leave through a sluice?
    element: how
    fits: [sluice]
    after_no: [boat]
  - question: Did Miss Carbery mingle with the searchers?
    element: how
    fits: [disguise]
    after_no: [boat]
  - question: Was Miss Carbery still in the lock during the search?
    name: stayed
    element: how
    fits: [lock gate, under water]
    after_no: [boat]
    after_clues: [3]
  - question: Did Miss Carbery breathe through a tube?
    element: how
    fits: [under water]
    after_yes: [stayed]
  - question: Was Miss Carbery hidden behind a lock gate?
    element: how
    fits: [lock gate]
    after_yes: [stayed]
    after_clues: [6]
  - question: Was it done to escape her marriage?
    name: love
    element: why
    fits: [marriage, elope]
    after_yes: [staged]
  - question: Was it done for a ransom?
    element: why
    fits: [ransom]
    after_no: [dead]
  - question: Was the aim to force Sir Gideon to do something?
    name: father
    element: why
    fits: [drained, ransom, treasure]
    after_no: [love]
    after_clues: [2]
  - question: Was the aim to get the basin drained?
    name: drain
    element: why
    fits: [drained]
    after_yes: [father]
    after_clues: [2]
  - question: Is there treasure in the basin?
    element: why
    fits: [treasure]
    after_yes: [drain]
  - question: Did somebody want a missing man's body to be found?
    element: why
    fits: [missing man]
    after_yes: [drain]
    after_clues: [7]
  - question: Did Miss Carbery go to the lock cottage?
    element: where_when
    fits: [lock cottage]
    after_no: [dead]
  - question: Did Miss Carbery go to the Navigation Inn?
    element: where_when
    fits: [Navigation]
    after_no: [dead]
  - question: Did Miss Carbery go to the toll house?
    name: toll
    element: where_when
    fits: [toll house]
    after_no: [dead]
    after_clues: [5]
  - question: Did Miss Carbery leave the lock while the party was at tea?
    element: where_when
    fits: [at tea]
    after_yes: [toll]
  - question: Did Miss Carbery leave the lock after dark?
    element: where_when
    fits: [toll house after dark]
    after_yes: [toll]
