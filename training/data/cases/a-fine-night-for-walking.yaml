format: 1
title: A Fine Night for Walking
difficulty: 2
statement: |
  Every night at ten Canon Peverell crossed the lawn of Ludwell Rectory to say his prayers in the church. On
  Monday the moon was full. His housekeeper saw him set out alone, sober and cheerful, one hand held a little
  out from his side. In the morning he was found drowned in the fishpond, forty yards from his path. His tracks
  ran straight across the grass and off the end of the landing stage without a check. There was no mark on him.
  He carried a lantern, as always, and it had no candle in it. The coroner says that no man could miss his way
  on such a night, and that he must have meant to die.
false_premises:
- Canon Peverell meant to die.
cast:
- name: Canon Peverell
  aliases:
  - Peverell
  - the Canon
  - the rector
  - the vicar
  - the victim
  - the dead man
  pronoun: he
  intro: The old rector, who knows the services by heart.
- name: Josiah Brandreth
  aliases:
  - Brandreth
  - Josiah
  - the churchwarden
  - the warden
  secret_aliases:
  - the killer
  - the murderer
  - the culprit
  pronoun: he
  intro: The churchwarden, who helps with his papers.
- name: Mrs Ockley
  aliases:
  - Ockley
  - the housekeeper
  pronoun: she
  intro: His devoted housekeeper.
- name: Lionel Tay
  aliases:
  - Tay
  - Lionel
  - the curate
  pronoun: he
  intro: The curate, who hopes for the living.
- name: Miss Honor Wace
  aliases:
  - Honor
  - Miss Wace
  - the niece
  pronoun: she
  intro: His niece and heiress, newly arrived.
places:
- name: the fishpond
  aliases:
  - the pond
  - the water
  intro: Deep, with a landing stage.
- name: the lawn
  aliases:
  - the garden
  - the grass
  intro: Between the rectory and the church.
- name: the vestry
  aliases:
  - the robing room
  intro: Where the parish books are kept.
things:
- name: the lantern
  aliases:
  - the lamp
  intro: Found without a candle.
- name: the washing line
  aliases:
  - the line
  - the rope
  - the clothes line
- name: the roof fund
  aliases:
  - the fund
  - the church money
elements:
  what:
    asks: What sort of death was it?
    truth: Canon Peverell was murdered.
    requires:
    - Canon Peverell was murdered.
    decoys:
    - Canon Peverell took his own life.
    - Canon Peverell drowned by accident.
    - Canon Peverell died of a seizure.
    - Canon Peverell died of a prank gone wrong.
  how:
    asks: What weakness was used, and how?
    truth: Canon Peverell was blind. The line that guided Canon Peverell was moved to lead into the pond.
    requires:
    - Canon Peverell was blind.
    - The line that guided Canon Peverell was moved to lead into the pond.
    decoys:
    - Canon Peverell walked in his sleep.
    - Canon Peverell was drugged.
    - A false light drew Canon Peverell to the pond.
    - Canon Peverell was pushed into the pond with a pole.
  why:
    asks: Why was it done?
    truth: It was done to conceal the theft of church money.
    requires:
    - It was done to conceal the theft of church money.
    decoys:
    - It was done to obtain the living.
    - It was done to inherit a fortune.
    - It was done to bury a secret of the confessional.
    - It was done to remove an obstacle to a marriage.
  where_when:
    asks: Where and when was the thing prepared?
    truth: The trap was set on the lawn. The trap was set during the rectory dinner.
    requires:
    - The trap was set on the lawn.
    - The trap was set during the rectory dinner.
    decoys:
    - The trap was set in the church.
    - The trap was set in the kitchen.
    - The trap was set on Monday morning.
    - The trap was set after the Canon left the house.
  who:
    asks: Who was responsible?
    truth: Brandreth killed Canon Peverell.
    requires:
    - Brandreth killed Canon Peverell.
    decoys:
    - Tay killed Canon Peverell.
    - Mrs Ockley killed Canon Peverell.
    - Honor killed Canon Peverell.
    - A poacher killed Canon Peverell.
facts:
- Canon Peverell had been blind for two years.
- Canon Peverell hid his blindness for fear of losing the parish.
- Only Mrs Ockley and Brandreth knew of the blindness.
- Canon Peverell carried the lantern for show.
- Mrs Ockley strung the washing line from the back door to the church gate as a guide.
- Canon Peverell followed the washing line with his hand every night.
- Brandreth read Canon Peverell's papers aloud to him.
- Brandreth had Canon Peverell sign cheques on the roof fund under false descriptions.
- Brandreth stole six hundred pounds.
- Brandreth lost the money in railway shares.
- Canon Peverell suspected nothing.
- Canon Peverell said on Sunday that Honor would take over his papers on Tuesday.
- Honor arrived on Saturday.
- Mrs Ockley took in the washing at four on Monday.
- Brandreth untied the far end of the washing line at about half past seven.
- Brandreth tied the washing line to a mooring pole beyond the landing stage.
- Canon Peverell dined with Tay and Honor from seven until nine.
- Mrs Ockley waited at table.
- Canon Peverell took the landing stage for the plank bridge by the church gate.
- Canon Peverell drowned a few minutes after ten.
- Canon Peverell could not swim.
- Brandreth was at the inn from nine until eleven.
- Brandreth put the washing line back at midnight.
- Brandreth used the punt to reach the mooring pole.
- Brandreth acted alone.
- Brandreth never touched Canon Peverell that night.
- Mrs Ockley went to bed as soon as Canon Peverell set out.
- Mrs Ockley kept silent about the blindness because of a promise.
- Tay played chess with Honor until eleven.
- Tay found the body at six.
- Tay is innocent.
- Honor is innocent.
- Mrs Ockley is innocent.
- Brandreth urged a verdict of suicide.
- Green slime from the fishpond stained one end of the washing line.
falsehoods:
- Canon Peverell was pushed.
- Canon Peverell was drunk.
- Canon Peverell was sleepwalking.
- Canon Peverell was meeting somebody.
- Canon Peverell stole from the roof fund.
- The killer removed the candle.
- The landing stage was sawn through.
- The body was moved.
- Tay loves Honor.
- The tracks were faked.
- Canon Peverell was deaf.
- There was a fog.
misleading:
- Mrs Ockley put up the washing line.
- Honor inherits.
- Canon Peverell was alone when he died.
unimportant:
- the fish
- the dinner menu
- the chess game
- the Sunday sermon
- the name of the inn
- the age of the church
clues:
- topics:
  - church
  - gossip
  - observation
  text: Last Easter the Canon read the whole lesson with the Bible open at the wrong page.
  points_to:
  - how
- topics:
  - servants
  - housekeeping
  - sea
  text: The washing line was clean at four. Next day one end was green and wet, and tied with a strange knot.
  points_to:
  - what
  - how
  - where_when
- topics:
  - police
  - country life
  - travel
  text: A poacher heard the punt knocking while the whole household was at dinner.
  points_to:
  - where_when
  - who
- topics:
  - finance
  - law
  - documents
  text: The roof fund has paid six hundred pounds to a builder who does not exist. The cheques are filled up in the warden's hand.
  points_to:
  - why
  - who
solution: |
  The Canon was blind, and found the church by a washing line. Brandreth had him sign away the roof fund, and
  Honor was about to take over the papers. During dinner Brandreth led the line out over the pond; at ten he was
  at the inn; at midnight he put it back.
rulings:
  facts:
  - A crime was committed.
  - The death was planned.
  - The death was foul play.
  - The death was made to look like suicide.
  - The death was caused by a trap.
  - The culprit is a man.
  - The culprit is a parish officer.
  - The culprit knew the Canon well.
  - The culprit was trusted by the Canon.
  - The culprit has an alibi for ten o'clock.
  - The culprit lives outside the rectory.
  - The culprit came to the garden twice.
  - The culprit was elsewhere at the moment of death.
  - The culprit had lost money.
  - The Canon had bad eyesight.
  - The Canon had a disability.
  - The Canon kept a secret.
  - The Canon pretended to see.
  - The Canon felt his way to church.
  - The Canon was holding a rope.
  - The Canon believed that he was on his usual path.
  - The Canon walked into the water on his own feet.
  - The Canon was tricked.
  - The Canon trusted Brandreth.
  - The Canon was honest.
  - The Canon was alive on entering the water.
  - The Canon wanted to live.
  - The Canon signed the cheques.
  - The Canon kept regular habits.
  - The Canon recited the services from memory.
  - The Canon meant to go to church.
  - The Canon died on Monday.
  - The Canon died after dinner.
  - The Canon was alone on the lawn.
  - The Canon died of drowning.
  - The Canon was of sound mind.
  - The Canon left the house willingly.
  - Brandreth set the trap.
  - Brandreth moved the rope.
  - Brandreth knew of the blindness.
  - Brandreth is an embezzler.
  - Brandreth feared exposure.
  - Brandreth lied.
  - Brandreth meant the Canon to die.
  - Brandreth knew the Canon's routine.
  - Brandreth was in the garden during dinner.
  - Brandreth returned after the drowning.
  - Brandreth used a boat.
  - Brandreth invented a builder.
  - Brandreth filled up the cheques.
  - Brandreth speculated.
  - Brandreth tied the strange knot.
  - Brandreth had a motive.
  - Brandreth deceived the Canon.
  - Brandreth was at the inn when the Canon drowned.
  - Brandreth covered up the crime.
  - Mrs Ockley knew of the blindness.
  - Mrs Ockley protected the Canon's secret.
  - Mrs Ockley held something back from the coroner.
  - Mrs Ockley was loyal.
  - Mrs Ockley saw the Canon leave.
  - Mrs Ockley was indoors during dinner.
  - Mrs Ockley was the last to see the Canon alive.
  - Tay was at dinner.
  - Tay believed that the Canon could see.
  - Tay told the truth.
  - Tay was indoors at ten.
  - Honor was at dinner.
  - Honor believed that the Canon could see.
  - Honor told the truth.
  - Honor was indoors at ten.
  - Honor would have discovered the fraud.
  - Honor's arrival prompted the murder.
  - Honor is related to the Canon.
  - The washing line was tampered with.
  - The washing line normally led to the church.
  - The washing line led to the pond at ten.
  - The washing line got wet.
  - The washing line was moved twice.
  - The washing line was in its usual place by morning.
  - The washing line was moved before the Canon set out.
  - The washing line served as a handrail.
  - The motive concerns money.
  - The motive concerns an earlier crime.
  - The motive concerns the parish accounts.
  - The lantern was a pretence.
  - The lantern was always unlit.
  - The lantern was useless to the Canon.
  - The footprints are the Canon's own.
  - The theft began before Honor arrived.
  - The coroner is mistaken.
  - The trap was laid outdoors.
  - The trap was laid in the evening.
  - The trap was laid before nine.
  - The lantern is important.
  - The outstretched hand is important.
  - The washing line is important.
  - The Canon's eyesight is important.
  - The roof fund is important.
  - The punt is important.
  - The nightly walk is important.
  - The missing candle is important.
  falsehoods:
  - The death was a suicide.
  - The death was an accident.
  - The death was natural.
  - The death was a hoax.
  - The death was a sacrifice.
  - The death was supernatural.
  - The death was a joke gone wrong.
  - The culprit is a woman.
  - The culprit is a clergyman.
  - The culprit is a servant.
  - The culprit is a stranger.
  - The culprit is related to the Canon.
  - The culprit had an accomplice.
  - The culprit lives at the rectory.
  - The culprit watched the drowning.
  - The culprit dined at the rectory on Monday.
  - The culprit was hired.
  - Tay murdered the Canon.
  - Tay helped Brandreth.
  - Tay moved the rope on Monday.
  - Tay stole church money.
  - Tay pushed the Canon.
  - Tay drugged the Canon.
  - Tay saw the drowning.
  - Tay knew of the fraud.
  - Tay hated the Canon.
  - Tay was blackmailing the Canon.
  - Tay used the punt.
  - Tay wanted the Canon dead.
  - Tay is an impostor.
  - Tay forged cheques.
  - Honor murdered the Canon.
  - Honor helped Brandreth.
  - Honor moved the rope on Monday.
  - Honor stole church money.
  - Honor pushed the Canon.
  - Honor drugged the Canon.
  - Honor saw the drowning.
  - Honor knew of the fraud.
  - Honor hated the Canon.
  - Honor was blackmailing the Canon.
  - Honor used the punt.
  - Honor wanted the Canon dead.
  - Honor is an impostor.
  - Honor forged cheques.
  - Mrs Ockley murdered the Canon.
  - Mrs Ockley helped Brandreth.
  - Mrs Ockley moved the rope on Monday.
  - Mrs Ockley stole church money.
  - Mrs Ockley pushed the Canon.
  - Mrs Ockley drugged the Canon.
  - Mrs Ockley saw the drowning.
  - Mrs Ockley knew of the fraud.
  - Mrs Ockley hated the Canon.
  - Mrs Ockley was blackmailing the Canon.
  - Mrs Ockley used the punt.
  - Mrs Ockley wanted the Canon dead.
  - Mrs Ockley is an impostor.
  - Mrs Ockley forged cheques.
  - Tay knew of the blindness.
  - Tay lied to the coroner.
  - Tay left the dinner table to go outside.
  - Honor knew of the blindness.
  - Honor lied to the coroner.
  - Honor left the dinner table to go outside.
  - The Canon was poisoned.
  - The Canon was struck.
  - The Canon was strangled.
  - The Canon was shot.
  - The Canon was hypnotised.
  - The Canon was chased.
  - The Canon saw a ghost.
  - The Canon followed a light.
  - The Canon followed a voice.
  - The Canon slipped on ice.
  - The Canon had a stroke.
  - The Canon was in despair.
  - The Canon lost his faith.
  - The Canon had a mistress.
  - The Canon was in debt.
  - The Canon left a note.
  - The Canon could see well.
  - The Canon went blind that night.
  - The Canon was dazzled.
  - The Canon tripped over a rope.
  - The Canon was tied up.
  - The Canon was dragged.
  - The Canon knew of the theft.
  - The Canon accused Brandreth.
  - The Canon died in the church.
  - The Canon died before dinner.
  - The Canon died at dawn.
  - The Canon was robbed of his watch.
  - The Canon meant to go fishing.
  - The Canon was walking a dog.
  - The Canon was mistaken for somebody else.
  - The Canon had lost his spectacles.
  - The Canon feared for his life.
  - The Canon was mad.
  - The Canon swam well.
  - The Canon had a secret child.
  - Brandreth pushed the Canon.
  - Brandreth held the Canon under.
  - Brandreth blinded the Canon.
  - Brandreth inherits.
  - Brandreth loves Honor.
  - Brandreth wanted the living.
  - Brandreth cut the rope.
  - Brandreth was in the garden at ten.
  - Brandreth is innocent.
  - Brandreth found the body.
  - Brandreth confessed.
  - Brandreth was being blackmailed.
  - Brandreth called out to the Canon.
  - Brandreth wore a disguise.
  - Brandreth repaid the money.
  - Brandreth first put up the guide rope.
  - Brandreth bribed the coroner.
  - The motive was jealousy.
  - The motive was revenge.
  - The motive was inheritance.
  - The motive was religion.
  - The motive was promotion.
  - The motive was love.
  - The motive was pity.
  - The washing line broke.
  - The washing line was a tripwire.
  - The washing line was moved by the wind.
  - The washing line was moved in the morning.
  - The washing line was moved while the Canon walked.
  - The washing line still led to the pond at dawn.
  - The washing line was moved by children.
  - The trap was laid in the vestry.
  - The trap was laid indoors.
  - The trap was laid on Sunday.
  - The trap was laid at midnight.
  - The trap was laid after nine.
  - The candle blew out.
  - The candle was stolen.
  - The candle fell into the pond.
  - The night was pitch dark.
  - The whole parish knew of the blindness.
  - The roof was repaired.
  - The builder is real.
  - The body is somebody else's.
  - The pond had been enlarged.
  - The poacher killed the Canon.
  - Treasure lies in the pond.
  unimportant:
  - The Canon wore a hat.
  - The Canon took snuff.
  - The Canon went to Oxford.
  - The Canon liked mutton.
  - The Canon had a beard.
  - The Canon kept bees.
  - The Canon wore black gloves.
  - The Canon was born in Kent.
  - The pond holds carp.
  - The pond holds lilies.
  - The pond holds ducks.
  - Tay is tall.
  - Tay sings well.
  - Tay takes sugar.
  - Tay has brown hair.
  - Brandreth is tall.
  - Brandreth sings well.
  - Brandreth takes sugar.
  - Brandreth has brown hair.
  - Honor is tall.
  - Honor sings well.
  - Honor takes sugar.
  - Honor has brown hair.
  - Mrs Ockley is tall.
  - Mrs Ockley sings well.
  - Mrs Ockley takes sugar.
  - Mrs Ockley has brown hair.
  - Honor won at chess.
  - Honor came by train.
  - The church is Norman.
  - The church has six bells.
  - The lantern is brass.
  - There was soup at dinner.
  - Brandreth drank ale.
  - The rectory has a cat.
