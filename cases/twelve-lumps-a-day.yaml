format: 1
title: Twelve Lumps a Day
difficulty: 1
suggested_purse: 15
statement: |
  In the hard January of 1881, coal began to vanish from the village school at Llanfor. Mr Gwatkin, who pays
  for it, took the matter in hand. Each morning he counted forty lumps into the porch. Each lump that went on
  the stove was chalked up before the whole class. All day he stood at the only gate, watching the entire
  school at its games in the snow, and he searched every bag and pocket that went out, the master's included.
  The wall is ten feet high, and nobody climbed it. Yet each afternoon he was twelve lumps short, and he
  never saw so much as a speck of black leave the premises. After three weeks the thaw came, and the losses
  stopped.
cast:
  - name: Mr Idris Prothero
    aliases: [Mr Prothero, Prothero, Idris, the schoolmaster, the master, the teacher, the schoolteacher, the headmaster]
    secret_aliases: [the culprit, the thief]
    pronoun: he
    intro: The schoolmaster, a village boy made good, who supports three sisters on a small salary.
  - name: Mr Hywel Gwatkin
    aliases: [Mr Gwatkin, Gwatkin, Hywel, the manager, the school manager, the grocer, the victim]
    pronoun: he
    intro: The grocer and school manager, who pays for the coal and mentions it often.
  - name: Dai Probert
    aliases: [Dai, Probert, the naughty boy, the worst boy, the blacksmith's son]
    pronoun: he
    intro: The worst boy in the school, aged eleven, whose hands are never clean.
  - name: Mrs Olwen Maddocks
    aliases: [Mrs Maddocks, Maddocks, Olwen, the caretaker, the cleaner, the charwoman]
    pronoun: she
    intro: The caretaker, who feeds the stove and carries out the ashes.
  - name: Miss Angharad Bevan
    aliases: [Miss Bevan, Bevan, Angharad, the old lady, the old woman, the neighbour]
    pronoun: she
    intro: A proud old lady who lives beside the school, and complains of the boys.
places:
  - name: the schoolroom
    aliases: [the classroom]
    intro: One room, with one stove and thirty children.
  - name: the porch
    aliases: [the school porch, the coal store]
    intro: Where the day's coal is kept, between the schoolroom and the playground.
  - name: the playground
    aliases: [the schoolyard, the school yard]
    intro: Walled all round, with a single gate.
  - name: Miss Bevan's garden
    aliases: [next door, the garden, Miss Bevan's yard, Miss Bevan's cottage, the cottage]
things:
  - name: the coal
    aliases: [the lumps, the fuel, the missing coal]
    intro: Best Welsh, in lumps about the size of a hen's egg.
  - name: the stove
    aliases: [the school stove, the school fire]
    intro: A small iron stove.
  - name: the wall
    aliases: [the school wall, the playground wall]
    intro: Ten feet of sound stone.
  - name: the snowballs
    aliases: [snowball, a snowball, balls of snow]
elements:
  what:
    asks: Was the coal really taken, and where did it end up?
    truth: The coal was stolen and ended up with Miss Bevan next door.
    requires:
      - The missing coal went to Miss Bevan.
    decoys:
      - The missing coal was burnt in the school stove.
      - The missing coal never existed, being miscounted.
      - The missing coal went to the blacksmith's forge.
      - The missing coal went back to Mr Gwatkin's shop.
      - The missing coal is still hidden in the school.
  how:
    asks: How did the coal get past Mr Gwatkin's eye?
    truth: The lumps were packed inside snowballs and thrown over the wall.
    requires:
      - The coal was hidden inside snowballs.
    decoys:
      - The coal was carried out under the ashes.
      - The coal was passed out through a drain.
      - The coal was carried out inside a hat.
      - The coal was whitened with chalk and carried out.
      - The coal was hauled over the wall on a rope.
  why:
    asks: Why was it done?
    truth: Miss Bevan was freezing and too proud to accept charity, and Mr Prothero wished to keep his old teacher warm.
    requires:
      - The coal was taken to help somebody in need.
    decoys:
      - The coal was taken out of greed, to be sold for money.
      - The coal was taken out of spite, to make a fool of Mr Gwatkin.
      - The coal was taken to get the school closed for a holiday.
      - The coal was taken to get Dai Probert blamed and expelled.
      - The coal was taken to heat the culprit's own home.
  where_when:
    asks: From which part of the school, and in what part of the school day, did the coal leave?
    truth: The coal left from the playground during playtime.
    requires:
      - The coal left from the playground.
      - The coal left at playtime.
    decoys:
      - The coal left from the porch during the night.
      - The coal left from the schoolroom during lessons.
      - The coal left by the gate at home time.
      - The coal left from the porch before morning school.
  who:
    asks: Who was responsible?
    truth: Mr Prothero, the schoolmaster, took the coal.
    requires:
      - Mr Prothero took the coal.
    decoys:
      - Mr Gwatkin took the coal.
      - Dai Probert took the coal.
      - Mrs Maddocks took the coal.
      - Miss Bevan stole the coal from the porch.
facts:
  - The coal was stolen.
  - Mr Prothero stole the coal.
  - Mr Prothero acted alone.
  - Mr Gwatkin counted the coal correctly.
  - The tally of lumps burnt in the stove was correct.
  - Mr Prothero pocketed twelve lumps in the porch on the way out to playtime.
  - Mr Gwatkin searched only those who went out by the gate.
  - Mr Prothero joined in the children's snowball fights at playtime.
  - Mr Prothero packed each lump inside a snowball.
  - Mr Prothero turned away from the gate to make the snowballs.
  - Mr Prothero threw the snowballs over the wall.
  - Mr Prothero pretended to be aiming at the boys.
  - Mr Prothero missed the boys on purpose.
  - Mr Prothero threw things at Miss Bevan's door.
  - Mr Prothero is a fine cricketer.
  - Mr Gwatkin saw the snowballs go over the wall.
  - Mr Gwatkin took the snowballs for ordinary ones.
  - The children's own snowballs held only snow.
  - Mr Prothero's snowballs landed in Miss Bevan's garden.
  - The snowballs burst on Miss Bevan's doorstep.
  - Miss Bevan picked up the coal.
  - Miss Bevan burnt the coal in her own grate.
  - Miss Bevan is very poor.
  - Miss Bevan had no money for fuel.
  - Miss Bevan refuses all charity.
  - Miss Bevan had sent back a present of firewood from Mr Prothero.
  - Miss Bevan believes that the boys threw the coal at her door out of mischief.
  - Miss Bevan kept the coal to spite the boys.
  - Miss Bevan once kept the village school.
  - Miss Bevan taught Mr Prothero to read.
  - Mr Prothero feared that Miss Bevan would die of cold.
  - Mr Prothero had no money left to buy coal.
  - Mr Prothero made no money from the theft.
  - The thefts stopped because the snow melted.
  - The thaw ended the danger to Miss Bevan.
  - Dai Probert is innocent.
  - Mrs Maddocks is innocent.
  - Mr Gwatkin is innocent.
  - Miss Bevan knew nothing of Mr Prothero's plan.
falsehoods:
  - Somebody died.
  - The coal was sold.
  - The coal left through the gate.
  - The coal was hidden in a snowman.
  - The coal was taken away on a sledge.
  - There is a hole in the wall.
  - The children were in the plot.
  - Dai Probert threw coal over the wall.
  - Mrs Maddocks hid coal in the ash bucket.
  - Miss Bevan asked Mr Prothero for coal.
  - Miss Bevan is Mr Prothero's mother.
  - Mr Gwatkin invented the losses.
  - An animal took the coal.
  - Mr Prothero meant to hurt Miss Bevan.
misleading:
  - Dai Probert threw snowballs.
  - Dai Probert has black hands.
unimportant:
  - the subjects of the lessons
  - the names of the other children
  - the exact hour of playtime
  - Mr Gwatkin's politics
  - the maker of the stove
  - the colliery that the coal came from
  - Mrs Maddocks's husband
clues:
  - topics: [servants, housekeeping, observation, military]
    text: The caretaker has seen all forty lumps, less those burnt, in the porch when the children go out to play. When the bell calls them in again, twelve have gone.
    points_to: [where_when]
  - topics: [country life, weather, science, medicine, physician]
    text: On the one day when the playground had been swept bare for the Inspector's visit, no coal was lost at all.
    points_to: [how, where_when]
  - topics: [church, charity, gossip, finance, police]
    text: Miss Bevan has sent back the parish blankets and has bought no fuel since November. Yet in January her chimney began to smoke.
    points_to: [what, why]
  - topics: [sport, cricket, games]
    text: The master can hit a single stump at forty yards. In three weeks of playground battles he has not hit one boy, for he always throws far too high.
    points_to: [who, how]
  - topics: [law, documents, letters, handwriting]
    text: Miss Bevan has written to the managers that young ruffians bombard her door daily, and that she has no intention of returning what they throw.
    points_to: [what, how]
  - topics: [books, education, Edinburgh]
    text: The doctor told the master at New Year that the woman who taught him to read would not last the winter without a fire.
    points_to: [why, who]
  - topics: [chemistry, engineering, art]
    text: Miss Bevan's doorstep is starred with the remains of snowballs, each with a black smudge at its heart.
    points_to: [how, what]
solution: |
  Mr Gwatkin watched every lump leave, and thought it a pretty sight. At playtime Mr Prothero filled his
  pockets in the porch and went out to join the snowball fight. He stooped with his back to the gate, packed
  the snow round a lump of coal, took aim at some boy, and missed him by yards. Twelve times a day the best
  cricketer in the valley threw wildly over the wall, and twelve times he hit Miss Bevan's doorstep.

  So all the missing coal went to Miss Bevan.

  She had taught him to read. Now she was too poor to buy fuel and too proud to be given it; she had sent back
  the firewood on which he spent his last shillings, and the doctor said that the cold would kill her. But coal
  flung at her by young ruffians was another matter. She confiscated every lump, burnt it to spite them, and
  was warm until the thaw, which ended the snowballs and the need for them together.
probes:
  - {question: "Was the coal hidden in snowballs?", answer: "yes"}
  - {question: "Did the caretaker take the coal?", answer: "no"}
  - {question: "Did Dai steal the coal to sell it?", answer: "no_conditioned"}
  - {question: "Did Dai Probert throw snowballs?", answer: "yes_conditioned"}
  - {question: "Is Miss Bevan poor?", answer: "yes"}
  - {question: "Where did the coal go?", answer: "improper"}
leads:
  - {name: left, question: "Did the coal leave the school grounds?", element: what, fits: [Miss Bevan, forge, shop]}
  - {question: "Was the missing coal burnt in the stove?", element: what, fits: [school stove]}
  - {question: "Did Miss Bevan receive the coal?", element: what, fits: [Miss Bevan], after_yes: [other], after_clues: [3, 5]}
  - {question: "Did the coal go to the blacksmith?", element: what, fits: [forge], after_yes: [other], after_clues: [3, 5]}
  - {name: gate, question: "Did the coal leave through the gate?", element: how, fits: [ashes, inside a hat, chalk]}
  - {name: over, question: "Did the coal go over the wall?", element: how, fits: [snowballs, rope], after_no: [gate], after_clues: [4]}
  - {question: "Was the coal carried out with the ashes?", element: how, fits: [ashes]}
  - {question: "Did the coal go down a drain?", element: how, fits: [drain], after_no: [gate]}
  - {question: "Was the coal hauled out on a rope?", element: how, fits: [rope], after_yes: [over], after_clues: [4, 7]}
  - {question: "Was the coal hidden inside snowballs?", element: how, fits: [snowballs], after_yes: [over], after_clues: [4, 7]}
  - {name: greed, question: "Was the coal taken to be sold?", element: why, fits: [greed]}
  - {name: other, question: "Did somebody other than the thief benefit from the coal?", element: why, fits: [in need, holiday], after_yes: [left], after_no: [greed]}
  - {question: "Was the coal taken to help a poor person?", element: why, fits: [in need], after_yes: [other], after_clues: [3, 6]}
  - {question: "Was the coal taken to close the school?", element: why, fits: [holiday], after_yes: [other], after_clues: [3, 6]}
  - {question: "Was the coal taken to annoy Mr Gwatkin?", element: why, fits: [spite], after_no: [greed]}
  - {name: day, question: "Did the theft happen during the school day?", element: where_when, fits: [playtime, lessons, home time]}
  - {question: "Did the theft happen at playtime?", element: where_when, fits: [playtime], after_yes: [day], after_clues: [1]}
  - {question: "Was the coal taken during lessons?", element: where_when, fits: [lessons], after_yes: [day], after_clues: [1]}
  - {question: "Did the coal leave from the playground?", element: where_when, fits: [playground], after_yes: [day], after_clues: [1, 2]}
  - {question: "Did the coal leave from the schoolroom?", element: where_when, fits: [schoolroom], after_yes: [day], after_clues: [1, 2]}
rulings:
  facts:
    - The coal left during a break between lessons.
    - The coal left at break time.
    - The coal left during recess.
    - Mr Prothero made the loaded snowballs personally.
    - Only Mr Prothero threw coal over the wall.
    - Mr Prothero kept the scheme from the children.
    - Miss Bevan was too poor to buy coal.
    - Miss Bevan was Mr Prothero's old teacher.
    - A crime was committed.
    - The coal really went missing.
    - The coal was taken on purpose.
    - The theft was planned.
    - The theft was an inside job.
    - The coal left the school grounds.
    - The same person took the coal every day.
    - The same trick was used every day.
    - The stolen coal was real coal.
    - The stolen coal was burnt.
    - The stolen coal was given away.
    - The stolen coal heated a home.
    - The stolen coal went next door.
    - The stolen coal stayed in the village.
    - Somebody outside the school received the coal.
    - Somebody other than the thief benefited from the coal.
    - Forty lumps were delivered each morning.
    - The culprit is a man.
    - The culprit is an adult.
    - The culprit works at the school.
    - The culprit is educated.
    - The culprit holds a position of trust.
    - The culprit is kind.
    - The culprit has a good aim.
    - The culprit was inside the school grounds.
    - The culprit was searched at the gate.
    - The culprit knows Miss Bevan.
    - The culprit played with the children.
    - The culprit lives in the village.
    - The culprit is short of money.
    - Mr Prothero is guilty.
    - Mr Prothero has a secret.
    - Mr Prothero deceived Mr Gwatkin.
    - Mr Prothero knew where the coal went.
    - Mr Prothero handled the coal.
    - Mr Prothero threw snowballs.
    - Mr Prothero was in the playground at playtime.
    - Mr Prothero pretended to be a bad shot.
    - Mr Prothero threw too high on purpose.
    - Mr Prothero aimed at Miss Bevan's doorstep.
    - Mr Prothero has a strong throwing arm.
    - Mr Prothero is fond of Miss Bevan.
    - Mr Prothero is grateful to Miss Bevan.
    - Mr Prothero was once Miss Bevan's pupil.
    - Mr Prothero wanted to help Miss Bevan.
    - Mr Prothero wanted to spare Miss Bevan's pride.
    - Mr Prothero knew that Miss Bevan had no fire.
    - Mr Prothero had tried to help Miss Bevan openly.
    - Mr Prothero was warned by the doctor about Miss Bevan.
    - Mr Prothero's pockets were empty at the gate.
    - Mr Prothero threw twelve loaded snowballs a day.
    - Mr Prothero grew up in the village.
    - Mr Prothero thought of the scheme.
    - Miss Bevan received the coal.
    - Miss Bevan benefited from the theft.
    - Miss Bevan needed the coal.
    - Miss Bevan was cold.
    - Miss Bevan's life was in danger from the cold.
    - Miss Bevan is too proud to accept a gift.
    - Miss Bevan lives on the other side of the wall.
    - Miss Bevan had a fire in January.
    - Miss Bevan survived the winter.
    - Miss Bevan found coal on the doorstep.
    - Miss Bevan blames the boys for the snowballs.
    - Miss Bevan complained about the snowballs.
    - Miss Bevan sent back the parish blankets.
    - Miss Bevan is a retired teacher.
    - Miss Bevan is innocent of the theft.
    - Miss Bevan stayed outside the school grounds.
    - Miss Bevan knew that the snowballs held coal.
    - Mr Gwatkin told the truth.
    - Mr Gwatkin was fooled.
    - Mr Gwatkin searched thoroughly.
    - Mr Gwatkin stayed at the gate.
    - Mr Gwatkin watched the snowball fight.
    - Mr Gwatkin saw the theft without realising it.
    - Mr Gwatkin owned the coal.
    - Mr Gwatkin lost by the theft.
    - Mrs Maddocks is honest.
    - Mrs Maddocks told the truth.
    - Mrs Maddocks carried out only ashes.
    - Dai Probert was in the playground at playtime.
    - The children are innocent.
    - The children had snowball fights.
    - The children's game gave cover for the theft.
    - The coal went over the wall.
    - The coal was thrown.
    - The coal travelled through the air.
    - The coal was disguised.
    - The coal was hidden inside something.
    - The coal was covered in snow.
    - The coal looked white as it left.
    - The coal left one lump at a time.
    - The coal left in plain view.
    - The coal left by a route other than the gate.
    - The coal was thrown by hand.
    - The coal landed next door.
    - Each lump was small enough to fit in a snowball.
    - Snow was used in the theft.
    - Snowballs were used in the theft.
    - The trick depended on the weather.
    - The trick needed snow on the ground.
    - The theft looked like a game.
    - The thief stayed inside the wall while the coal left.
    - The thaw made the trick impossible.
    - The snowballs broke open on landing.
    - The black smudges on the doorstep are coal dust.
    - The smoke from Miss Bevan's chimney came from the school's coal.
    - The sweeping of the playground prevented the theft for a day.
    - The theft happened in daylight.
    - The theft happened during the school day.
    - The theft happened at playtime.
    - The theft happened during a snowball fight.
    - The coal left from the playground at playtime.
    - The coal left from an outdoor part of the school.
    - The coal was taken from the porch.
    - The coal was taken after the morning count.
    - The coal left before the search at the gate.
    - The coal left while Mr Gwatkin was watching.
    - The children were present when the coal left.
    - The motive was kindness.
    - The motive was unselfish.
    - The motive was charity.
    - Gratitude was part of the motive.
    - The coal was taken for somebody else.
    - The coal was taken to keep somebody warm.
    - The coal was taken to help a poor person.
    - The coal was taken to save a life.
    - The coal was a secret gift.
    - The snow is important.
    - The thaw is important.
    - The weather is important.
    - The wall is important.
    - The children's games are important.
    - Playtime is important.
    - The playground is important.
    - Miss Bevan is important.
    - Miss Bevan's pride is important.
    - Miss Bevan's complaints are important.
    - The size of the lumps is important.
    - Mr Prothero's skill at cricket is important.
    - Mr Prothero's childhood is important.
    - The schoolmaster threw the coal over the wall inside snowballs.
    - The teacher stole the coal for the old lady next door.
    - The schoolmaster stole the coal to keep his old teacher warm.
    - The neighbour got the coal.
    - Mr Prothero hid the coal in snow so that Mr Gwatkin would see nothing black.
    - Mr Prothero used the snowball fight as cover for throwing the coal.
    - Mr Prothero missed the boys so that the snowballs would clear the wall.
    - Mr Prothero's wild throws were really well aimed.
    - Mr Prothero's skill at cricket let him hit the doorstep.
    - Mr Prothero carried the coal from the porch to the playground in his pockets.
    - Mr Prothero put one lump in each snowball.
    - Mr Prothero made the loaded snowballs in the playground.
    - Mr Prothero hid his hands from Mr Gwatkin while making the snowballs.
    - Mr Prothero passed the search because the coal was already over the wall.
    - Mr Prothero threw the coal because Miss Bevan would have refused it as a gift.
    - Mr Prothero disguised his charity as boys' mischief.
    - Mr Prothero wanted Miss Bevan to think that the boys were pelting her door.
    - Mr Prothero counted on Miss Bevan keeping whatever was thrown at her door.
    - Mr Prothero was repaying Miss Bevan for teaching him to read.
    - Mr Prothero spent his last shillings on firewood for Miss Bevan.
    - Mr Prothero stole the coal because he was too poor to buy any.
    - Mr Prothero began the thefts after the doctor's warning.
    - Mr Prothero saved Miss Bevan's life.
    - Miss Bevan is the woman who taught the master to read.
    - Miss Bevan would probably have died without the coal.
    - Miss Bevan sent back the blankets out of pride.
    - Miss Bevan accepted the coal because she took it for an insult.
    - Miss Bevan thinks that she confiscated the coal from naughty boys.
    - Miss Bevan was helped without knowing it.
    - Miss Bevan was unable to see who threw the snowballs.
    - Miss Bevan collected the coal each day.
    - Miss Bevan heated her cottage with the school's coal.
    - The ruffian who bombards Miss Bevan's door is really the schoolmaster.
    - The thing that Miss Bevan refuses to return is the coal.
    - Mr Gwatkin watched the coal fly over the wall without knowing it.
    - Mr Gwatkin thought that the master was only playing.
    - The children thought that the master was simply missing them.
    - The coal was safe on the day of the Inspector's visit because the playground had no snow.
    - The thefts ended because there was no more snow to make snowballs.
    - Miss Bevan could do without the coal after the thaw.
    - The wall hid from Mr Gwatkin where the snowballs landed.
    - The coal was in the porch until playtime began.
    - The coal went to Miss Bevan because she was too poor to buy her own.
  falsehoods:
    - Mr Prothero had the boys pack the coal into snowballs.
    - The children helped Mr Prothero.
    - The children threw loaded snowballs unknowingly.
    - The coal left while the children were indoors.
    - Mr Gwatkin stole the coal from the school.
    - Mr Gwatkin helped the thief.
    - Mr Gwatkin was Mr Prothero's accomplice.
    - Mr Gwatkin knows who the thief is.
    - Mr Gwatkin planned the theft.
    - Mr Gwatkin lied about the coal.
    - Mr Gwatkin sold the coal.
    - Mr Gwatkin put coal inside snowballs.
    - Mr Gwatkin smuggled coal through the gate.
    - Mr Gwatkin is related to Mr Prothero.
    - Mr Gwatkin is in love with Mr Prothero.
    - Mr Gwatkin is an impostor.
    - Mr Gwatkin was bribed.
    - Mr Gwatkin blackmailed Mr Prothero.
    - Dai Probert stole the coal from the school.
    - Dai Probert helped the thief.
    - Dai Probert was Mr Prothero's accomplice.
    - Dai Probert knows who the thief is.
    - Dai Probert planned the theft.
    - Dai Probert lied about the coal.
    - Dai Probert sold the coal.
    - Dai Probert put coal inside snowballs.
    - Dai Probert smuggled coal through the gate.
    - Dai Probert is related to Mr Prothero.
    - Dai Probert is an impostor.
    - Dai Probert was bribed.
    - Dai Probert blackmailed Mr Prothero.
    - Mrs Maddocks stole the coal from the school.
    - Mrs Maddocks helped the thief.
    - Mrs Maddocks was Mr Prothero's accomplice.
    - Mrs Maddocks knows who the thief is.
    - Mrs Maddocks planned the theft.
    - Mrs Maddocks lied about the coal.
    - Mrs Maddocks sold the coal.
    - Mrs Maddocks put coal inside snowballs.
    - Mrs Maddocks smuggled coal through the gate.
    - Mrs Maddocks is related to Mr Prothero.
    - Mrs Maddocks is in love with Mr Prothero.
    - Mrs Maddocks is an impostor.
    - Mrs Maddocks was bribed.
    - Mrs Maddocks blackmailed Mr Prothero.
    - Miss Bevan stole the coal from the school.
    - Miss Bevan helped the thief.
    - Miss Bevan was Mr Prothero's accomplice.
    - Miss Bevan knows who the thief is.
    - Miss Bevan planned the theft.
    - Miss Bevan lied about the coal.
    - Miss Bevan sold the coal.
    - Miss Bevan put coal inside snowballs.
    - Miss Bevan smuggled coal through the gate.
    - Miss Bevan is related to Mr Prothero.
    - Miss Bevan is in love with Mr Prothero.
    - Miss Bevan is an impostor.
    - Miss Bevan was bribed.
    - Miss Bevan blackmailed Mr Prothero.
    - Mr Gwatkin took the stolen coal home.
    - Mr Gwatkin profited from the theft.
    - Mr Gwatkin burnt the stolen coal.
    - Dai Probert took the stolen coal home.
    - Dai Probert profited from the theft.
    - Dai Probert burnt the stolen coal.
    - Mrs Maddocks took the stolen coal home.
    - Mrs Maddocks profited from the theft.
    - Mrs Maddocks burnt the stolen coal.
    - Mr Prothero took the stolen coal home.
    - Mr Prothero profited from the theft.
    - Mr Prothero burnt the stolen coal.
    - The loss was an accident.
    - The loss was a hoax.
    - The loss was a counting mistake.
    - The loss was a children's prank.
    - The loss was an insurance fraud.
    - The loss was supernatural.
    - Somebody was murdered.
    - Somebody was injured.
    - Something besides coal was stolen.
    - The coal merchant gave short measure.
    - The missing coal was burnt in the stove.
    - The chalk tally was falsified.
    - The coal is still in the school.
    - The coal was buried in the playground.
    - The coal melted.
    - The lumps were painted ice.
    - The coal crumbled to dust.
    - The lumps were stuck together to confuse the count.
    - Something valuable was hidden in the coal.
    - The coal went to the blacksmith.
    - The coal went to the church.
    - The coal went to a pupil's family.
    - The coal went to Mr Prothero's sisters.
    - The culprit is a woman.
    - The culprit is a child.
    - The culprit is a pupil.
    - The culprit is a stranger.
    - The culprit is a servant.
    - The culprit is rich.
    - The culprit came from outside the school.
    - The culprit had an accomplice.
    - The culprit wore a disguise.
    - The culprit escaped being searched.
    - There were several thieves.
    - A tramp took the coal.
    - A parent took the coal.
    - A dog carried off the coal.
    - Birds carried off the coal.
    - The children threw the coal over the wall.
    - The children carried the coal out unknowingly.
    - The children knew about the coal in the snowballs.
    - The coal was carried out in a bag.
    - The coal was carried through the gate in pockets.
    - The coal was carried out in a hat.
    - The coal was carried out in boots.
    - The coal was carried out in lunch tins.
    - The coal was carried out under a skirt.
    - The coal was carried out with the ashes.
    - The coal was carried out in a hollow book.
    - The coal was carried out in Mr Gwatkin's own coat.
    - The coal was hidden in a football.
    - The coal was eaten.
    - The coal was painted white.
    - The coal was covered in chalk.
    - The coal was wrapped in paper.
    - The coal was ground to powder.
    - The coal was frozen in a block of ice.
    - The coal went through a tunnel.
    - The coal went down a drain.
    - The coal went up the chimney.
    - The coal went out of a window.
    - The coal went under the wall.
    - The coal was slid out on the ice.
    - The coal was rolled out through the gate in a giant snowball.
    - A catapult was used.
    - A rope was used.
    - A ladder was used.
    - A kite was used.
    - A cart was used.
    - The school has a second gate.
    - The school has a secret passage.
    - Somebody climbed the wall.
    - Somebody walked over the wall on a snowdrift.
    - Somebody broke into the school.
    - Somebody waited outside to catch the coal.
    - All twelve lumps left in one bundle.
    - Mr Gwatkin fell asleep.
    - Mr Gwatkin was lured from the gate.
    - Mr Gwatkin is blind.
    - Mr Gwatkin miscounted.
    - The coal was taken at night.
    - The coal was taken before school.
    - The coal was taken after school.
    - The coal was taken during lessons.
    - The coal left at home time.
    - The coal was taken on Sundays.
    - The coal was taken before the morning count.
    - The coal was taken from the stove.
    - The coal was thrown from the schoolroom.
    - The coal was thrown from the roof.
    - The coal was collected after the thaw.
    - The thefts continued after the thaw.
    - The thefts stopped because the thief was caught.
    - The thefts stopped because Miss Bevan died.
    - The motive was greed.
    - The motive was revenge.
    - The motive was romantic love.
    - The motive was jealousy.
    - The coal was taken for a bet.
    - The coal was taken for fun.
    - The coal was taken to pay a gambling debt.
    - The coal was taken to annoy Mr Gwatkin.
    - The coal was taken to close the school.
    - The coal was taken to frame Dai Probert.
    - The coal was taken to warm the thief's own home.
    - The coal was taken to warm an animal.
    - The coal was taken to decorate a snowman.
    - The coal was thrown to frighten Miss Bevan.
    - The coal was thrown to break windows.
    - Mr Prothero is innocent.
    - Mr Prothero is a bad shot.
    - Mr Prothero hates Miss Bevan.
    - Mr Prothero is in love with Miss Bevan.
    - Mr Prothero sold the coal.
    - Mr Prothero told the children to throw the coal.
    - Mr Prothero threw coal at the children.
    - Mr Prothero carried the coal to Miss Bevan's door.
    - Mr Prothero hit the doorstep by accident.
    - Miss Bevan paid for the coal.
    - Miss Bevan is rich.
    - Miss Bevan knew that the coal was meant as a gift.
    - Miss Bevan returned the coal.
    - Miss Bevan was hurt by a snowball.
    - Miss Bevan would gladly accept charity.
    - Dai Probert's hands are black from the stolen coal.
    - The boys threw coal at Miss Bevan's door.
    - The children took the coal out of pity for Miss Bevan.
    - Dai Probert threw the loaded snowballs at Miss Bevan's door.
    - Mr Prothero made loaded snowballs for the children to throw.
    - Mr Prothero set up a target so that the boys would throw coal over the wall.
    - Mr Prothero hit the coal over the wall with a cricket bat.
    - Mr Prothero threw bare lumps of coal over the wall.
    - Mr Prothero threw the snowballs out through the gate.
    - Mr Prothero collected the coal from outside the wall after school.
    - Mr Prothero threw the coal into his own garden.
    - Mr Prothero stole the coal to keep his sisters warm.
    - Mr Prothero threw the coal to punish Miss Bevan for her complaints.
    - Mr Prothero owed Miss Bevan money.
    - Mr Prothero told Miss Bevan about the scheme.
    - Mr Prothero stopped because he feared being caught.
    - Miss Bevan knows that the schoolmaster threw the coal.
    - Miss Bevan complained in order to cover up for Mr Prothero.
    - Miss Bevan provoked the boys so that they would throw coal at her.
    - Miss Bevan caught the snowballs as they came over the wall.
    - Mrs Maddocks passed the coal to Mr Prothero.
    - Mr Gwatkin knew of the trick and turned a blind eye.
    - The coal was put in the snowballs to make them hurt.
    - Mr Prothero put the boys up to it.
    - Dai Probert threw the snowballs over the wall.
  unimportant:
    - Mr Gwatkin is married.
    - Mr Gwatkin has children.
    - Mr Gwatkin has a beard.
    - Mr Gwatkin goes to chapel.
    - Mr Gwatkin wore a hat.
    - Mr Gwatkin's shop sells cheese.
    - Mr Prothero smokes a pipe.
    - Mr Prothero wears spectacles.
    - Mr Prothero is right-handed.
    - Mr Prothero sings in a choir.
    - Mr Prothero's sisters are younger than Mr Prothero.
    - Mr Prothero has a moustache.
    - Mrs Maddocks is a widow.
    - Mrs Maddocks has children.
    - Mrs Maddocks can read.
    - Mrs Maddocks wears an apron.
    - Dai Probert has brothers.
    - Dai Probert has red hair.
    - Dai Probert is good at sums.
    - Dai Probert has been caned.
    - Dai Probert has a dog.
    - Miss Bevan keeps a cat.
    - Miss Bevan is over eighty.
    - Miss Bevan wears a shawl.
    - Miss Bevan was once engaged.
    - The school has a piano.
    - The school has a slate roof.
    - The school has more boys than girls.
    - The children speak Welsh.
    - The children wear uniforms.
    - The gate is painted green.
    - The stove is old.
    - The coal came by railway.
    - The village has an inn.
    - The Inspector praised the school.
    - The thaw came on a Tuesday.
    - The name of the village is important.
    - The year is important.
    - The lessons are important.
    - The colour of the gate is important.
