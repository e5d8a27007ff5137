format: 1
title: The Founder Walks
difficulty: 1
suggested_purse: 15
statement: |
  Dame Alys has been dead three hundred years, but they say at her almshouse that she walks when a room is
  about to fall vacant. Every morning for a month there has been a line of great white blots across the dark
  flagstones. It starts at the door of Number Four, where old Mr Winnifrith lives. It goes to the pump, down
  the three steps to the chapel, and ends among the graves. Every evening the Warden has it scrubbed away;
  every morning it is back. The gate is locked all night, yet a pale, stooping figure has been seen. The whole
  house pities the doomed man. He, oddly enough, has not been so cheerful since the spring.
false_premises:
  - The ghost of Dame Alys walks at the almshouse.
  - The white marks foretell the death of Mr Winnifrith.
cast:
  - name: Mr Ezra Winnifrith
    aliases: [Mr Winnifrith, Winnifrith, Ezra, the old man, the almsman, the coachman, the doomed man, the widower]
    pronoun: he
    intro: A proud old coachman and widower, who lives at Number Four and asks help of nobody.
  - name: The Reverend Peregrine Scaife
    aliases: [Mr Scaife, Scaife, Peregrine, the Warden, the Reverend, the chaplain, the vicar, the clergyman]
    pronoun: he
    intro: The Warden, who enforces the founder's rules to the letter.
  - name: Job Hatherley
    aliases: [Hatherley, the porter, the gatekeeper, the watchman]
    pronoun: he
    intro: The porter, who keeps the key and whose uncle is first in line for a room.
  - name: Polly Nance
    aliases: [Polly, Nance, the maid, the servant, the kitchen maid, the girl]
    pronoun: she
    intro: The soft-hearted maid, who sleeps at her mother's in the town and has to do the scrubbing.
  - name: Mrs Hephzibah Grice
    aliases: [Mrs Grice, Grice, Hephzibah, the neighbour, the widow, the old woman, the almswoman]
    secret_aliases: [the culprit, the trespasser, the pale figure, the walker, the person responsible]
    pronoun: she
    intro: The sharp-tongued widow at Number Five, who has quarrelled with Mr Winnifrith daily for eleven years.
places:
  - name: the courtyard
    aliases: [the yard, the court, the quadrangle, the flagstones]
    intro: A square of black flagstones, with a pump in the middle.
  - name: Number Four
    aliases: [Winnifrith's room, Winnifrith's house, number 4]
    intro: Mr Winnifrith's one room.
  - name: the chapel
    aliases: [the church]
    intro: Three steps down from the courtyard.
  - name: the graveyard
    aliases: [the churchyard, the graves, the burial ground, the cemetery]
    intro: Within the walls, behind the chapel.
  - name: the wash-house
    aliases: [the laundry, the washhouse, the scullery]
    intro: In a corner of the courtyard, and open to all.
  - name: the lodge
    aliases: [the gatehouse, the porter's lodge]
    intro: The only way in from the street.
things:
  - name: Dame Alys
    aliases: [Alys, the founder, the foundress]
    intro: The founder of the almshouse, three hundred years dead.
  - name: the white marks
    aliases: [the marks, the blots, the footprints, the trail, the spots, the line]
    intro: Round, as big as dinner plates, and a pace apart.
  - name: the rules
    aliases: [the statutes, the regulations]
    intro: Laid down by the founder, and never altered.
  - name: the mop
    aliases: [the mop head, the swab]
  - name: the whitewash
    aliases: [the limewash, the lime, the white paint]
elements:
  what:
    asks: What is the haunting really, and in what spirit is it meant?
    truth: The haunting is a living person's secret act of kindness.
    requires:
      - The marks are made as an act of kindness.
    decoys:
      - The marks are made by a real ghost.
      - The marks are made as a cruel hoax.
      - The marks are made by accident by a sleepwalker.
      - The marks are left by a thief at work.
      - The marks are a natural growth on the stone.
  how:
    asks: With what implement are the marks put on the stones?
    truth: The marks are dabbed on with a mop dipped in whitewash.
    requires:
      - The marks are dabbed on with a mop.
    decoys:
      - The marks are drawn with a stick of chalk.
      - The marks drip from a leaking milk can.
      - The marks are shaken from a flour sack.
      - The marks are trodden in by painted boots.
      - The marks are sprinkled from a watering can.
  why:
    asks: What are the marks for, and what makes them necessary?
    truth: Mr Winnifrith is secretly losing his sight, and the marks let him find his way about, so that he will not be sent to the workhouse.
    requires:
      - The marks are to guide Mr Winnifrith, whose sight is failing.
    decoys:
      - The marks are to frighten Mr Winnifrith out of his room.
      - The marks are to guide Mr Winnifrith, whose memory is failing.
      - The marks are to show where the founder's treasure is buried.
      - The marks are to draw paying visitors to the almshouse.
      - The marks are to shame the Warden into mending the paving.
  where_when:
    asks: Where does the walker fetch what is needed, and at about what hour?
    truth: The things are fetched from the wash-house shortly before dawn, after the porter's last round.
    requires:
      - The things are fetched from the wash-house shortly before dawn.
    decoys:
      - The things are fetched from the chapel at about midnight.
      - The things are fetched from the lodge at dusk.
      - The things are fetched from the graveyard at about midnight.
      - The things are fetched from Number Four just after supper.
      - The things are fetched from the town late in the evening.
  who:
    asks: Who is responsible?
    truth: Mrs Grice makes the marks.
    requires:
      - Mrs Grice makes the marks.
    decoys:
      - Mr Winnifrith makes the marks.
      - Mr Scaife makes the marks.
      - Job Hatherley makes the marks.
      - Polly Nance makes the marks.
facts:
  - A living person makes the white marks.
  - Mrs Grice makes the white marks.
  - Mrs Grice acts alone.
  - Mrs Grice means the marks kindly.
  - Mrs Grice is the pale stooping figure.
  - Mrs Grice wears a nightgown and shawl to make the marks.
  - Mrs Grice dips a mop in whitewash and dabs it on the stones.
  - The mop and the whitewash are kept in the wash-house.
  - Mrs Grice makes the marks at about five in the morning, shortly before dawn.
  - Job Hatherley makes his last round at four in the morning.
  - The stones are clean at the porter's last round.
  - Mr Winnifrith has been losing his sight since the spring.
  - Mr Winnifrith can still see white against black.
  - Mr Winnifrith hides his failing sight.
  - Mr Winnifrith finds his way by following the marks.
  - The marks follow Mr Winnifrith's daily walk.
  - The marks end at the grave of Mr Winnifrith's wife.
  - Mr Winnifrith visits his wife's grave every day.
  - Mr Winnifrith fell on the chapel steps just before the marks began.
  - The rules send anyone who cannot walk to chapel unled to the workhouse.
  - Mr Scaife is unaware of Mr Winnifrith's failing sight.
  - Mrs Grice noticed that Mr Winnifrith was going blind.
  - Mrs Grice is secretly fond of Mr Winnifrith.
  - Mrs Grice wants Mr Winnifrith to stay at the almshouse.
  - Mr Winnifrith is too proud to accept open help.
  - Mr Winnifrith does not know who makes the marks.
  - Mrs Grice never set out to imitate a ghost.
  - Mrs Grice lets the ghost story run because it hides her purpose.
  - Mrs Grice lives inside the locked gate.
  - Nobody enters from the street at night.
  - Polly Nance scrubs the marks away every evening on the Warden's orders.
  - The marks are renewed because they are scrubbed away.
  - Mr Scaife is innocent.
  - Job Hatherley is innocent.
  - Polly Nance is innocent.
  - Nobody is harmed by the marks.
falsehoods:
  - The almshouse is haunted.
  - Mr Winnifrith is dying.
  - Somebody is plotting to kill Mr Winnifrith.
  - Somebody wants to frighten Mr Winnifrith.
  - Job Hatherley makes the marks to get a room for his uncle.
  - Something has been stolen.
  - Treasure is buried in the graveyard.
  - There is a secret passage.
  - Mr Winnifrith walks in his sleep.
  - Mr Winnifrith is losing his memory.
  - Mrs Grice hates Mr Winnifrith.
  - Mrs Grice has an accomplice.
  - The marks are footprints.
misleading:
  - Job Hatherley's uncle would get the room if Mr Winnifrith left.
  - Mrs Grice quarrels with Mr Winnifrith.
  - Mrs Grice has threatened to outlive Mr Winnifrith.
unimportant:
  - the weather
  - how Dame Alys died
  - the name of the town
  - the food at the almshouse
  - Mr Winnifrith's old employers
  - the late Mr Grice
clues:
  - topics: [science, chemistry, medicine, physician, art]
    text: Each blot comes off white on the finger, and is ragged at the edge as if pressed on by a bunch of wet strings. They are laid with great care, and doubled at the edge of every step.
    points_to: [how, what]
  - topics: [police, gossip, newspapers]
    text: Since the spring Mr Winnifrith has given up his newspaper, and has twice wished good morning to the pump. Only his next-door neighbour was by, and for once she made no remark.
    points_to: [why, who]
  - topics: [military, servants]
    text: The porter swears that the stones are clean at his four o'clock round. Soon afterwards he has heard the wash-house door creak, though the gate stays locked until six.
    points_to: [where_when]
  - topics: [law, church, charity, handwriting, documents]
    text: By the founder's ninth rule, whoever cannot walk to chapel unled must go to the workhouse. Mr Winnifrith fell on the chapel steps the day before the marks began, and has not stumbled since.
    points_to: [what, why]
  - topics: [housekeeping, servants, country life]
    text: Polly leaves the wash-house mop dry every night. Every morning it is wet, and the tub for liming the walls is a little lower.
    points_to: [how, where_when]
  - topics: [travel, sea, railways, engineering]
    text: A visiting pilot says that the courtyard puts him in mind of a buoyed channel. Mr Winnifrith crosses it with his head bent, and never strays a foot from the line.
    points_to: [why, what]
  - topics: [theatre, gossip, finance]
    text: Mrs Grice yawns all through morning prayers, and has been buying ointment for lime burns. She says that it would be a dull house with nobody worth quarrelling with.
    points_to: [who, what]
solution: |
  Mr Winnifrith was going blind, and dared tell nobody, for the founder's rules send to the workhouse anyone
  who cannot walk to chapel unled. By the autumn he could make out little but white against black. Then he
  fell on the chapel steps.

  One person had noticed, because one person had been watching him for eleven years in hope of finding fault.
  Mrs Grice knew that he would sooner die than take her arm. So each morning before dawn, when the porter had
  made his last round, she crept to the wash-house in her nightgown, dipped the mop in the whitewash, and
  dabbed out his day for him: the pump, the steps, the chapel, and his wife's grave. When the Warden had it
  scrubbed off, she did it again. When people talked of Dame Alys, she let them.

  The trustees, on hearing the story, found that the rule says nothing against a white line, and had one
  painted. Mrs Grice says that it is crooked.
probes:
  - question: Is it a real ghost?
    answer: "no"
  - question: Is Mr Winnifrith going blind?
    answer: "yes"
  - question: Did the porter make the marks with chalk?
    answer: no_conditioned
  - question: Does Mrs Grice quarrel with Mr Winnifrith?
    answer: yes_conditioned
  - question: Are the marks meant to help someone?
    answer: "yes"
  - question: Who makes the marks?
    answer: improper
leads:
  - name: ghost
    question: Are the marks made by a real ghost?
    element: what
    fits: [ghost]
  - name: meant
    question: Are the marks made on purpose?
    element: what
    fits: [kindness, hoax]
  - question: Are the marks meant as a cruel hoax?
    element: what
    fits: [hoax]
    after_yes: [meant]
    after_clues: [1]
  - name: kind
    question: Are the marks meant as a kindness?
    element: what
    fits: [kindness]
    after_yes: [meant]
    after_clues: [4]
  - question: Are the marks made by a sleepwalker?
    element: what
    fits: [sleepwalker]
    after_no: [meant]
  - name: tool
    question: Are the marks made with a household implement?
    element: how
    fits: [mop, watering]
  - question: Are the marks made with a mop?
    element: how
    fits: [mop]
    after_yes: [tool]
    after_clues: [1, 5]
  - question: Are the marks made with a watering can?
    element: how
    fits: [watering]
    after_yes: [tool]
    after_clues: [1, 5]
  - question: Are the marks drawn with chalk?
    element: how
    fits: [chalk]
  - name: him
    question: Are the marks made because of Mr Winnifrith?
    element: why
    fits: [frighten, guide]
  - question: Are the marks meant to frighten Mr Winnifrith?
    element: why
    fits: [frighten]
    after_yes: [him]
  - name: guide
    question: Are the marks meant to guide Mr Winnifrith?
    element: why
    fits: [guide]
    after_yes: [him, kind]
    after_clues: [6]
  - question: Is Mr Winnifrith's sight failing?
    element: why
    fits: [sight]
    after_yes: [guide]
    after_clues: [2]
  - question: Is Mr Winnifrith's memory failing?
    element: why
    fits: [memory]
    after_yes: [guide]
    after_clues: [2]
  - question: Do the marks lead to treasure?
    element: why
    fits: [treasure]
  - name: late
    question: Are the marks made after one in the morning?
    element: where_when
    fits: [dawn]
    after_yes: [meant]
  - question: Are the things fetched from the wash-house?
    element: where_when
    fits: [wash-house]
    after_yes: [late]
    after_clues: [3, 5]
  - question: Are the things fetched from the chapel?
    element: where_when
    fits: [chapel]
    after_yes: [late]
    after_clues: [3, 5]
rulings:
  facts:
    - The pale figure is a woman.
    - The pale figure lives in the almshouse.
    - Mrs Grice makes the marks to guide Mr Winnifrith.
    - The marks lead Mr Winnifrith to his wife's grave.
    - The marks lead Mr Winnifrith to the pump and the chapel.
    - The person who is going blind is a man.
    - The haunting has a natural explanation.
    - The marks are made by a human being.
    - The marks are made on purpose.
    - The marks are an act of kindness.
    - The marks are meant to help somebody.
    - The marks are harmless.
    - The marks have a practical use.
    - The marks are planned.
    - The ghost story is a misunderstanding.
    - The same person makes the marks every time.
    - Exactly one person makes the marks.
    - The pale figure is a real person.
    - The pale figure makes the marks.
    - The pale figure was really seen.
    - The haunting is an inside job.
    - The culprit is a woman.
    - The culprit is old.
    - The culprit is poor.
    - The culprit is a widow.
    - The culprit lives at the almshouse.
    - The culprit is one of the almspeople.
    - The culprit lives next door to Mr Winnifrith.
    - The culprit knows Mr Winnifrith well.
    - The culprit means well.
    - The culprit cares for Mr Winnifrith.
    - The culprit is awake while making the marks.
    - The culprit wishes to stay unknown.
    - The culprit seems to dislike Mr Winnifrith.
    - The culprit sleeps inside the walls.
    - The culprit knows Mr Winnifrith's habits.
    - The culprit avoids the porter.
    - Mrs Grice is responsible for the haunting.
    - Mrs Grice is the supposed ghost.
    - Mrs Grice has a secret.
    - Mrs Grice is helping Mr Winnifrith.
    - Mrs Grice is protecting Mr Winnifrith.
    - Mrs Grice knows Mr Winnifrith's secret.
    - Mrs Grice keeps Mr Winnifrith's secret.
    - Mrs Grice has a kind heart.
    - Mrs Grice would miss Mr Winnifrith.
    - Mrs Grice enjoys the quarrels.
    - Mrs Grice gets up very early.
    - Mrs Grice leaves her room at night.
    - Mrs Grice goes into the wash-house.
    - Mrs Grice goes into the graveyard.
    - Mrs Grice has lime burns on her hands.
    - Mrs Grice is tired from making the marks.
    - Mrs Grice can see well.
    - Mrs Grice saw Mr Winnifrith fall.
    - Mrs Grice saw Mr Winnifrith greet the pump.
    - Mrs Grice thought of the plan herself.
    - Mrs Grice spares Mr Winnifrith's pride.
    - Mrs Grice was mistaken for Dame Alys.
    - Mrs Grice knows what the marks are for.
    - Mrs Grice hides her kindness.
    - Mrs Grice was dressed in white.
    - Mr Winnifrith has a secret.
    - Mr Winnifrith has something wrong with his health.
    - Mr Winnifrith has a disability.
    - Mr Winnifrith is going blind.
    - Mr Winnifrith has bad eyesight.
    - Mr Winnifrith is nearly blind.
    - Mr Winnifrith has some sight left.
    - Mr Winnifrith can see the marks.
    - Mr Winnifrith uses the marks.
    - Mr Winnifrith benefits from the marks.
    - Mr Winnifrith is glad of the marks.
    - Mr Winnifrith follows the trail every day.
    - Mr Winnifrith needs help to get about.
    - Mr Winnifrith is afraid of the workhouse.
    - Mr Winnifrith wants to stay at the almshouse.
    - Mr Winnifrith risks losing his room.
    - Mr Winnifrith is hiding something from the Warden.
    - Mr Winnifrith pretends to see well.
    - Mr Winnifrith is cheerful because he can find his way again.
    - Mr Winnifrith had a fall.
    - Mr Winnifrith has given up reading because of his eyes.
    - Mr Winnifrith mistook the pump for a person.
    - Mr Winnifrith is of sound mind.
    - Mr Winnifrith can walk.
    - Mr Winnifrith goes to chapel daily.
    - Mr Winnifrith fetches water from the pump.
    - Mr Winnifrith is asleep while the marks are made.
    - Mr Winnifrith guesses that somebody is helping him.
    - Mr Winnifrith's wife is dead.
    - Mr Winnifrith's wife is buried in the graveyard.
    - Mr Winnifrith is safer because of the marks.
    - Mr Winnifrith's trouble began in the spring.
    - Mr Scaife wants the marks removed.
    - Mr Scaife is strict.
    - Mr Scaife would apply the rule if he knew of the blindness.
    - Mr Scaife is puzzled by the marks.
    - Job Hatherley tells the truth.
    - Job Hatherley locks the gate every night.
    - Job Hatherley heard the wash-house door.
    - Job Hatherley is in the lodge while the marks are made.
    - Polly Nance tells the truth.
    - Polly Nance is in the town at night.
    - Polly Nance really cleans the marks off.
    - The marks are whitewash.
    - The marks are made of lime.
    - The marks are a kind of paint.
    - The marks are put on wet.
    - The marks are made with a household implement.
    - The marks are made with a cleaning tool.
    - The marks are made with something on a long handle.
    - The marks are made with a mop.
    - The marks are dabbed on one at a time.
    - The mop gives the marks their round shape.
    - The mop belongs to the almshouse.
    - The mop is put back after use.
    - The whitewash comes from a tub.
    - The marks are made afresh every night.
    - The marks wash off.
    - The marks are white so as to be easily seen.
    - The marks stand out against the dark stones.
    - The marks are doubled to warn of the steps.
    - The marks show a route.
    - The marks are a path for somebody to follow.
    - The marks are meant for Mr Winnifrith.
    - The marks are made because of Mr Winnifrith.
    - The marks are meant to guide Mr Winnifrith.
    - The marks keep Mr Winnifrith from falling.
    - The marks help to conceal Mr Winnifrith's blindness.
    - The marks keep Mr Winnifrith out of the workhouse.
    - The marks let Mr Winnifrith obey the rules.
    - The marks are used in the daytime.
    - The marks lead to a particular grave.
    - The figure stoops to use the mop.
    - The marks are made at night.
    - The marks are made in the dark.
    - The marks are made after midnight.
    - The marks are made after one in the morning.
    - The marks are made early in the morning.
    - The marks are made shortly before sunrise.
    - The marks are made after the porter's last round.
    - The marks are made before the gate is opened.
    - The marks are made in the courtyard.
    - The things are fetched from the wash-house.
    - The materials are kept inside the almshouse.
    - The marks began after Mr Winnifrith's fall.
    - Mr Winnifrith's sight began to fail before the marks appeared.
    - The motive is affection.
    - The motive is unselfish.
    - The motive has to do with the rules.
    - The motive has to do with an infirmity.
    - A blind resident would be sent away.
    - Mr Winnifrith's eyesight is important.
    - The wash-house is important.
    - The mop is important.
    - The ninth rule is important.
    - The colour of the marks is important.
    - The route of the marks is important.
    - Mr Winnifrith's cheerfulness is important.
    - Mr Winnifrith's fall is important.
    - The shape of the marks is important.
  falsehoods:
    - Mr Scaife is going blind.
    - Job Hatherley is going blind.
    - Polly Nance is going blind.
    - The marks are meant to lead Mr Winnifrith into danger.
    - Mr Winnifrith makes the marks.
    - Mr Winnifrith is the pale figure.
    - Mr Winnifrith helps to make the marks.
    - Mr Winnifrith knows who makes the marks.
    - Mr Winnifrith ordered the marks to be made.
    - Mr Winnifrith is pretending to be a ghost.
    - Mr Winnifrith recognised the pale figure.
    - Mr Winnifrith pays Mrs Grice.
    - Mr Winnifrith is related to Mrs Grice.
    - Mr Winnifrith uses the mop before dawn.
    - Mr Scaife makes the marks.
    - Mr Scaife is the pale figure.
    - Mr Scaife helps to make the marks.
    - Mr Scaife knows who makes the marks.
    - Mr Scaife ordered the marks to be made.
    - Mr Scaife is pretending to be a ghost.
    - Mr Scaife recognised the pale figure.
    - Mr Scaife pays Mrs Grice.
    - Mr Scaife is related to Mrs Grice.
    - Mr Scaife uses the mop before dawn.
    - Job Hatherley makes the marks.
    - Job Hatherley is the pale figure.
    - Job Hatherley helps to make the marks.
    - Job Hatherley knows who makes the marks.
    - Job Hatherley ordered the marks to be made.
    - Job Hatherley is pretending to be a ghost.
    - Job Hatherley recognised the pale figure.
    - Job Hatherley pays Mrs Grice.
    - Job Hatherley is related to Mrs Grice.
    - Job Hatherley uses the mop before dawn.
    - Polly Nance makes the marks.
    - Polly Nance is the pale figure.
    - Polly Nance helps to make the marks.
    - Polly Nance knows who makes the marks.
    - Polly Nance ordered the marks to be made.
    - Polly Nance is pretending to be a ghost.
    - Polly Nance recognised the pale figure.
    - Polly Nance pays Mrs Grice.
    - Polly Nance is related to Mrs Grice.
    - Polly Nance uses the mop before dawn.
    - Mr Scaife knows that Mr Winnifrith is going blind.
    - Mr Scaife is lying about the marks.
    - Mr Scaife wishes Mr Winnifrith harm.
    - Mr Scaife is related to Mr Winnifrith.
    - Mr Scaife is in love with Mr Winnifrith.
    - Mr Scaife makes money from the marks.
    - Mr Scaife lets somebody in at night.
    - Mr Scaife is stealing from the almshouse.
    - Job Hatherley knows that Mr Winnifrith is going blind.
    - Job Hatherley is lying about the marks.
    - Job Hatherley wishes Mr Winnifrith harm.
    - Job Hatherley is related to Mr Winnifrith.
    - Job Hatherley is in love with Mr Winnifrith.
    - Job Hatherley makes money from the marks.
    - Job Hatherley lets somebody in at night.
    - Job Hatherley is stealing from the almshouse.
    - Polly Nance knows that Mr Winnifrith is going blind.
    - Polly Nance is lying about the marks.
    - Polly Nance wishes Mr Winnifrith harm.
    - Polly Nance is related to Mr Winnifrith.
    - Polly Nance is in love with Mr Winnifrith.
    - Polly Nance makes money from the marks.
    - Polly Nance lets somebody in at night.
    - Polly Nance is stealing from the almshouse.
    - Mr Winnifrith is an impostor.
    - Mr Winnifrith is being blackmailed.
    - Mr Winnifrith is mad.
    - Mr Scaife is an impostor.
    - Mr Scaife is being blackmailed.
    - Mr Scaife is mad.
    - Job Hatherley is an impostor.
    - Job Hatherley is being blackmailed.
    - Job Hatherley is mad.
    - Polly Nance is an impostor.
    - Polly Nance is being blackmailed.
    - Polly Nance is mad.
    - Mrs Grice is an impostor.
    - Mrs Grice is being blackmailed.
    - Mrs Grice is mad.
    - The marks are made of chalk.
    - The marks are made of flour.
    - The marks are made of milk.
    - The marks are made of salt.
    - The marks are made of snow.
    - The marks are made of frost.
    - The marks are made of ash.
    - The marks are made of candle wax.
    - The marks are made of bird droppings.
    - The marks are made of luminous paint.
    - The marks are made of soap.
    - The marks are made of mould.
    - The marks are made with a paintbrush.
    - The marks are made with a watering can.
    - The marks are made with a walking stick.
    - The marks are made with a sponge.
    - The marks are made with a dinner plate.
    - The marks are made with a broom.
    - The marks are made with bare hands.
    - The marks are made with boots.
    - The marks are made with a wheel.
    - The marks are made with a sack.
    - The marks are made with a stencil.
    - The things are fetched from the chapel.
    - The things are fetched from the lodge.
    - The things are fetched from the graveyard.
    - The things are fetched from Number Four.
    - The things are fetched from Number Five.
    - The things are fetched from the town.
    - The things are fetched from the kitchen.
    - The marks are made at midnight.
    - The marks are made before midnight.
    - The marks are made at dusk.
    - The marks are made in the evening.
    - The marks are made in broad daylight.
    - The marks are made at two in the morning.
    - The marks are made after the gate is opened.
    - The marks are made during prayers.
    - The marks are made by a real ghost.
    - Something supernatural is happening.
    - Dame Alys makes the marks.
    - A crime has been committed.
    - Somebody has been murdered.
    - The marks are a cruel hoax.
    - The marks are a practical joke.
    - The marks are a threat.
    - The marks are made by accident.
    - The marks are made by a sleepwalker.
    - The marks are made by an animal.
    - The marks are made by children.
    - The marks are a natural growth.
    - The marks are left by a thief.
    - The marks are a coded message.
    - The marks are a religious ritual.
    - The marks are a game.
    - The marks lead to treasure.
    - The marks are meant to frighten Mr Winnifrith.
    - The marks are meant to drive Mr Winnifrith out.
    - The marks are meant to attract visitors.
    - The marks are meant to annoy the Warden.
    - The marks are a protest about the paving.
    - The marks are meant to make work for Polly Nance.
    - The marks cover up bloodstains.
    - The marks are meant to lure Mr Winnifrith into danger.
    - The marks are meant for Mr Scaife.
    - The marks drip from a leaking bucket.
    - The marks seep up through the stones.
    - The marks glow in the dark.
    - The marks are poisonous.
    - The marks lead to Dame Alys's grave.
    - The marks lead to an empty grave.
    - The marks lead out of the gate.
    - The pale figure is imaginary.
    - The pale figure is a sheet on a line.
    - The culprit is a man.
    - The culprit is young.
    - The culprit is a servant.
    - The culprit is a stranger.
    - The culprit is a relative of Mr Winnifrith.
    - The culprit comes from outside.
    - The culprit climbs the wall.
    - The culprit has a key to the gate.
    - The culprit dresses up as a ghost on purpose.
    - The culprit wants Number Four.
    - Several people make the marks.
    - Job Hatherley's uncle makes the marks.
    - The motive is money.
    - The motive is revenge.
    - The motive is jealousy.
    - The motive is an inheritance.
    - Mrs Grice wants Mr Winnifrith to leave.
    - Mrs Grice wishes Mr Winnifrith harm.
    - Mrs Grice is Mr Winnifrith's wife.
    - Mrs Grice is Mr Winnifrith's sister.
    - Mrs Grice walks in her sleep.
    - Mrs Grice is going blind.
    - Mrs Grice believes in the ghost.
    - Mrs Grice has told Mr Winnifrith about the marks.
    - Mrs Grice has told the Warden about Mr Winnifrith's eyes.
    - Mrs Grice caused Mr Winnifrith's fall.
    - Mrs Grice is paid to make the marks.
    - Mrs Grice is innocent of making the marks.
    - Mr Winnifrith asked for the marks.
    - Mr Winnifrith is totally blind.
    - Mr Winnifrith has good eyesight.
    - Mr Winnifrith is deaf.
    - Mr Winnifrith is a drunkard.
    - Mr Winnifrith is being poisoned.
    - Mr Winnifrith wants to die.
    - Mr Winnifrith is frightened by the marks.
    - Mr Winnifrith is secretly rich.
    - Mr Winnifrith is shamming illness.
    - Mr Winnifrith wants to leave the almshouse.
    - Mr Winnifrith has seen a doctor about his eyes.
    - Mr Winnifrith meets a sweetheart at night.
    - Mr Winnifrith's wife is alive.
    - Mr Winnifrith was pushed down the steps.
    - Mr Winnifrith follows the marks at night.
    - The gate is left unlocked at night.
    - Somebody is robbing the graves.
    - The rules allow a resident to be led to chapel.
    - The Warden is trying to close the almshouse.
    - Polly Nance only pretends to scrub the marks.
  unimportant:
    - Dame Alys was married.
    - Dame Alys died of a fever.
    - Dame Alys has a portrait in the hall.
    - Dame Alys was tall.
    - The almshouse is built of brick.
    - The almshouse has twelve rooms.
    - The almshouse has a garden.
    - The almshouse keeps a cat.
    - The chapel has an organ.
    - The chapel has stained glass.
    - The pump is made of iron.
    - The pump squeaks.
    - The gate is made of oak.
    - There is a yew in the graveyard.
    - The moon was full.
    - It rained last week.
    - The summer was hot.
    - The town has a market.
    - The town has a railway station.
    - Mr Winnifrith smokes a pipe.
    - Mr Winnifrith has a beard.
    - Mr Winnifrith drove for an earl.
    - Mr Winnifrith was born in the town.
    - Mr Winnifrith likes porridge.
    - Mrs Grice takes snuff.
    - Mrs Grice knits.
    - Mrs Grice's husband was a baker.
    - Mrs Grice drinks tea.
    - Mr Scaife is married.
    - Mr Scaife went to Oxford.
    - Mr Scaife preaches long sermons.
    - Job Hatherley was a soldier.
    - Job Hatherley has children.
    - Job Hatherley is fat.
    - Polly Nance has a sweetheart.
    - Polly Nance has red hair.
    - Polly Nance can read.
    - Polly Nance has brothers.
    - The mop is new.
    - The marks began on a Tuesday.
