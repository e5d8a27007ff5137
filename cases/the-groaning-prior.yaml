format: 1
title: The Groaning Prior
difficulty: 1
suggested_purse: 15
statement: |
  The Mitre at Saxmere was once a priory, and in the autumn of 1884 it acquired a ghost. On Friday night the
  landlady heard it in her bedroom chimney: a clang, sinking slowly into a groan. Then came another, a little
  shriller, and so on for three hours. On Saturday the ghost kept quiet, and the Harvest Concert was the best
  in memory, old Mr Tuckett bringing the house down with the song that he has sung there for fifty years. On
  Sunday night the ghost was back for three hours more, only this time every groan went up instead of down.
  It has never been heard since. Nothing was stolen, nothing was broken, and the chimney held nothing but
  soot. The village says that it was the Wicked Prior. The landlady says that it was the boot boy.
false_premises:
  - The Mitre acquired a ghost.
cast:
  - name: Mrs Prudence Hoskyns
    aliases: [Mrs Hoskyns, Hoskyns, Prudence, the landlady, the innkeeper, the witness]
    pronoun: she
    intro: The landlady, who listened from under the bedclothes, and whose bar has been full ever since.
  - name: Mr Absalom Tuckett
    aliases: [Mr Tuckett, Tuckett, Absalom, the singer, the old singer, the tenor, the old man, the postman]
    pronoun: he
    intro: A retired postman of seventy-four, and the village tenor. This was his farewell concert.
  - name: Mr Reuben Scrimshaw
    aliases: [Mr Scrimshaw, Scrimshaw, Reuben, the ironmonger, the lodger, the rival, the bass]
    secret_aliases: [the culprit, the person responsible, the guilty party]
    pronoun: he
    intro: A sour old ironmonger who lodges at the inn, sings bass, and has quarrelled with Mr Tuckett for thirty years.
  - name: Miss Clemency Larter
    aliases: [Miss Larter, Larter, Clemency, the accompanist, the pianist, the dressmaker]
    pronoun: she
    intro: A timid dressmaker, who accompanies the singers and plays exactly what is put before her.
  - name: Joby Spurling
    aliases: [Joby, Spurling, the boot boy, the boy, the servant]
    pronoun: he
    intro: The boot boy, aged twelve, who once put an eel in the font.
places:
  - name: the inn
    aliases: [the Mitre, the priory, the pub, the hotel]
    intro: A rambling old house, bolted every night at eleven.
  - name: the bedroom
    aliases: [Mrs Hoskyns's bedroom, the landlady's bedroom, the landlady's room]
    intro: Where the landlady sleeps, on the first floor.
  - name: the ballroom
    aliases: [the concert room, the concert hall, the hall, the music room]
    intro: The big room on the ground floor, where the concert was held.
  - name: the cellar
    aliases: [the crypt, the basement, the beer cellar]
    intro: Once the crypt. The Prior is said to be walled up in it.
  - name: the attic
    aliases: [the loft, the garret, Joby's room]
    intro: Where the boot boy sleeps, next to the water tank.
things:
  - name: the noises
    aliases: [the groans, the groaning, the sounds, the noise, the sound, the clangs, the moans]
    intro: Each a clang and a groan, some two hundred to the night, deep at first and shrill by the end.
  - name: the chimney
    aliases: [the flue, the bedroom chimney]
    intro: Old, crooked, and too narrow to climb.
  - name: the song
    aliases: [Mr Tuckett's song, the ballad, the solo]
    intro: '"The Lark Above the Barley", which is famous for its ending.'
  - name: the concert
    aliases: [the Harvest Concert, the show, the performance]
    intro: Held on Saturday evening, with songs, recitations and the curate's flute.
  - name: the piano
    aliases: [the pianoforte, a piano]
  - name: the tuning key
    aliases: [the tuning hammer, the tuning lever, the T-shaped key]
elements:
  what:
    asks: What was really making the noises?
    truth: The noises came from the piano, and were carried up the chimney.
    requires:
      - The noises came from the piano.
    decoys:
      - The noises came from the water pipes.
      - The noises came from a person's voice.
      - The noises came from a trapped animal.
      - The noises came from the wind.
      - The noises came from a bell.
  how:
    asks: What exactly was being done on Friday night, to cause such sounds?
    truth: Every string of the piano was slackened on Friday, to tune it lower, and tightened again on Sunday.
    requires:
      - The piano was being tuned.
    decoys:
      - A song was being practised at night.
      - A hole was being cut in the wall.
      - Heavy furniture was being dragged about.
      - A chain was being rattled.
      - A leak was being mended.
  why:
    asks: Why was it done?
    truth: Mr Tuckett could no longer reach the top note of his song, and his old rival could not bear to see him fail at his farewell.
    requires:
      - It was done to help Mr Tuckett.
    decoys:
      - It was done to make a fool of Mr Tuckett.
      - It was done to frighten Mrs Hoskyns away.
      - It was done to bring customers to the inn.
      - It was done to find hidden treasure.
      - It was done to get Joby Spurling dismissed.
  where_when:
    asks: In which part of the inn was the ghost really at work, and at what time of day or night?
    truth: The work was done in the ballroom, after midnight on Friday and again on Sunday.
    requires:
      - The noises were made in the ballroom.
    decoys:
      - The noises were made in the cellar.
      - The noises were made in the attic.
      - The noises were made on the roof.
      - The noises were made in the kitchen.
  who:
    asks: Who was responsible?
    truth: Mr Scrimshaw, the ironmonger, made the noises.
    requires:
      - Mr Scrimshaw made the noises.
    decoys:
      - Joby Spurling made the noises.
      - Mr Tuckett made the noises.
      - Miss Larter made the noises.
      - Mrs Hoskyns made the noises.
facts:
  - The noises came from the piano.
  - The piano stands in the ballroom, beside the fireplace.
  - The ballroom and the bedroom share one chimney.
  - The chimney carried the noises up to the bedroom and distorted them.
  - Mr Scrimshaw made the noises.
  - Mr Scrimshaw acted alone.
  - Mr Scrimshaw tuned the piano lower on Friday night.
  - Mr Scrimshaw tuned the piano back up on Sunday night.
  - Mr Scrimshaw worked from midnight until three, by candlelight.
  - Each clang was a note struck on the piano.
  - Each sinking groan was a string being slackened.
  - Each rising groan was a string being tightened.
  - Mr Scrimshaw began at the deepest string and ended at the highest.
  - Mr Scrimshaw served seven years in a piano factory in London.
  - Mr Scrimshaw still owns a tuning key.
  - Mr Scrimshaw sleeps next door to the ballroom.
  - The song ends on a very high note.
  - Mr Tuckett can no longer reach the top note at its proper pitch.
  - Mr Tuckett's voice cracked at the rehearsal on Thursday.
  - Mr Scrimshaw overheard the rehearsal through the wall.
  - Mr Tuckett refused to have the song played in a lower key.
  - Mr Tuckett watches Miss Larter's hands to see that the song is played as written.
  - Miss Larter played the usual keys at the concert.
  - Every note of the piano sounded a tone lower than usual at the concert.
  - Mr Tuckett sang the song lower than usual without knowing it.
  - Mr Tuckett reached the lowered top note at the concert.
  - Mr Scrimshaw wanted Mr Tuckett's farewell to be a triumph.
  - Mr Scrimshaw is secretly fond of Mr Tuckett.
  - Mr Scrimshaw put the piano back as it was so that Mr Tuckett should never find out.
  - Mr Scrimshaw never meant to be taken for a ghost.
  - Mr Scrimshaw lied about hearing nothing.
  - The curate's flute sounded too high at the concert because the piano had been lowered.
  - Mrs Hoskyns stayed in bed on both nights.
  - Mrs Hoskyns is innocent.
  - Joby Spurling is innocent.
  - Miss Larter is innocent.
  - Mr Tuckett is innocent.
falsehoods:
  - The inn is haunted.
  - Somebody died.
  - The noises were a practical joke.
  - The noises were meant to frighten somebody.
  - Mrs Hoskyns invented the noises.
  - The noises were a human voice.
  - An animal made the noises.
  - Somebody was inside the chimney.
  - Somebody was searching for treasure.
  - Somebody was practising for the concert at night.
  - Somebody tried to spoil the concert.
  - Somebody else sang in Mr Tuckett's place.
  - Mr Tuckett asked for help.
  - Mr Scrimshaw had an accomplice.
  - The piano was broken.
misleading:
  - Mr Scrimshaw quarrels with Mr Tuckett.
  - Joby Spurling is fond of pranks.
  - The ghost has been good for Mrs Hoskyns's trade.
  - Somebody was playing the piano at night.
unimportant:
  - the weather
  - the history of the priory
  - what the Wicked Prior did
  - the words of the song
  - the price of the tickets
  - how the old quarrel began
clues:
  - topics: [engineering, observation, servants, housekeeping]
    text: The bedroom chimney serves just one other fireplace, in the ballroom. On Saturday morning there was fresh candle grease on the floor there, beside the platform, and on Monday there was more.
    points_to: [where_when]
  - topics: [medicine, gossip, theatre, psychology]
    text: At Thursday's rehearsal Mr Tuckett's voice cracked three times on his famous top note. He would not hear of the song being altered, and went home in tears. On Saturday he reached the note with ease.
    points_to: [why]
  - topics: [church, music, science, art]
    text: The curate's flute agreed perfectly with the piano on Thursday, and does again now. At the concert every note of the flute sounded too high, and the curate cannot think why.
    points_to: [what, how]
  - topics: [police, law, travel, finance]
    text: Mr Scrimshaw sleeps next door to the ballroom, and swears that he heard nothing. He yawned all through Saturday and Monday. As a lad he served seven years with a London maker of musical instruments.
    points_to: [who, where_when]
  - topics: [chemistry, mathematics, railways, sea]
    text: Inside the piano are some two hundred strings, each wound on a peg. The dust is gone from every peg. Each has lately been turned a little one way, and then back again.
    points_to: [what, how]
  - topics: [military, country life, fashion, locks]
    text: There is a tuning key in the ironmonger's apron. While the whole room cheered the top note, he was seen to wipe his eyes. He says that it was the dust.
    points_to: [who, how, why]
solution: |
  The ghost was a piano being tuned. On Thursday Mr Scrimshaw, lying on his bed next door to the ballroom,
  heard his old enemy crack three times on the top note of the song, refuse to have it played any lower, and
  go home in tears. After thirty years of quarrelling, Mr Scrimshaw found that he could not bear it. He
  resolved to help Mr Tuckett sing. If the man could not get up to the note, the note must come down to the man.

  He had served his time in a piano factory, and still had his key. On Friday night he crept into the ballroom
  and tuned the whole piano a tone lower, striking each string and slackening it as it rang. The noises came
  from the piano, went up the chimney, and reached Mrs Hoskyns as groans. On Saturday Miss Larter played the
  same keys as ever, and Mr Tuckett, watching her hands, sailed up to his note and held it. Only the curate's
  flute knew better.

  On Sunday night Mr Scrimshaw wound every string up again, so that nobody should ever know. On Monday he told
  Mr Tuckett that he had heard better from a gate.
probes:
  - {question: "Is the inn really haunted?", answer: "no"}
  - {question: "Did the noises come from the piano?", answer: "yes"}
  - {question: "Was the piano being tuned?", answer: "yes"}
  - {question: "Did the boot boy make the noises?", answer: "no"}
  - {question: "Is Joby Spurling fond of pranks?", answer: "yes_conditioned"}
  - {question: "What made the noises?", answer: "improper"}
leads:
  - {name: person, question: "Did a living person cause the noises?", element: what, fits: [piano, voice, bell]}
  - {question: "Did the wind make the noises?", element: what, fits: [wind]}
  - {question: "Did an animal make the noises?", element: what, fits: [animal]}
  - {name: voice, question: "Were the noises a human voice?", element: what, fits: [voice], after_yes: [person]}
  - {question: "Did the noises come from the water pipes?", element: what, fits: [pipes], after_no: [voice]}
  - {name: instrument, question: "Did the noises come from a musical instrument?", element: what, fits: [piano, bell], after_no: [voice], after_clues: [3]}
  - {question: "Did the noises come from a bell?", element: what, fits: [bell], after_yes: [instrument], after_clues: [3]}
  - {name: piano, question: "Did the noises come from the piano?", element: what, fits: [piano], after_yes: [instrument], after_clues: [3, 5]}
  - {name: job, question: "Was somebody doing a job of work?", element: how, fits: [tuned, hole, furniture, leak], after_yes: [person]}
  - {question: "Was a chain being rattled?", element: how, fits: [chain], after_yes: [person]}
  - {question: "Was a hole being cut in the wall?", element: how, fits: [hole], after_yes: [job]}
  - {question: "Was heavy furniture being dragged about?", element: how, fits: [furniture], after_yes: [job]}
  - {question: "Was somebody practising a song at night?", element: how, fits: [practised], after_yes: [piano], after_clues: [2, 5]}
  - {question: "Was the piano being tuned?", element: how, fits: [tuned], after_yes: [piano], after_clues: [5, 6]}
  - {name: fright, question: "Were the noises meant to frighten somebody?", element: why, fits: [frighten]}
  - {question: "Was it done to bring customers to the inn?", element: why, fits: [customers], after_no: [fright]}
  - {question: "Was somebody searching for treasure?", element: why, fits: [treasure], after_no: [fright]}
  - {name: singer, question: "Does the motive concern Mr Tuckett?", element: why, fits: [help, fool], after_no: [fright], after_clues: [2]}
  - {question: "Was it done to make a fool of Mr Tuckett?", element: why, fits: [fool], after_yes: [singer], after_clues: [6]}
  - {question: "Was it done to help Mr Tuckett sing?", element: why, fits: [help], after_yes: [singer], after_clues: [6]}
  - {question: "Were the noises made in the cellar?", element: where_when, fits: [cellar]}
  - {question: "Were the noises made in the attic?", element: where_when, fits: [attic]}
  - {question: "Were the noises made in the ballroom?", element: where_when, fits: [ballroom]}
rulings:
  facts:
    - The noises were real.
    - The noises have a natural explanation.
    - A living person caused the noises.
    - The ghost was a living person.
    - The ghost was Mr Scrimshaw.
    - The same person caused the noises on both nights.
    - The noises came from the same object on both nights.
    - The noises came from an object.
    - The noises came from a musical instrument.
    - The noises came from a stringed instrument.
    - The noises came from something with a keyboard.
    - The noises came from something large.
    - The noises were made by metal strings.
    - The noises were musical notes.
    - The noises were a side effect of something else.
    - The noises were mistaken for a ghost.
    - The noises came from inside the inn.
    - The noises came from another room.
    - The noises came from downstairs.
    - The noises came from below the bedroom.
    - The noises travelled up the chimney.
    - The noises were made in the ballroom at night.
    - The noises were made in the room where the concert was held.
    - The noises were made at night.
    - The noises were made after midnight.
    - The noises were made while the household was in bed.
    - The noises are connected with the concert.
    - The noises are connected with the song.
    - The noises are connected with Mr Tuckett.
    - The noises are connected with music.
    - The noises stopped because the work was finished.
    - Somebody was doing a job of work.
    - Somebody was preparing for the concert.
    - Something was being adjusted.
    - Something was being loosened on Friday.
    - Something was being tightened on Sunday.
    - The pitch of something was lowered on Friday and raised on Sunday.
    - Sunday's work undid Friday's work.
    - A tool was used.
    - A tuning key was used.
    - The work took skill.
    - The work was done on purpose.
    - The work was done in secret.
    - The work was planned.
    - The plan succeeded.
    - There is a piano at the inn.
    - The piano was used at the concert.
    - The piano was tampered with.
    - The piano was being tuned.
    - An instrument was being tuned.
    - The piano was tuned twice.
    - The piano was tuned down.
    - The piano was tuned flat on purpose.
    - The pitch of the piano was changed.
    - The strings of the piano were loosened.
    - The piano was at its proper pitch on Thursday.
    - The piano is back to normal now.
    - Somebody opened the piano.
    - Somebody struck the keys of the piano at night.
    - The culprit is a man.
    - The culprit is an adult.
    - The culprit is old.
    - The culprit lives at the inn.
    - The culprit is one of the people named.
    - The culprit is musical.
    - The culprit is a singer.
    - The culprit knows Mr Tuckett.
    - The culprit was at the concert.
    - The culprit acted alone.
    - The culprit meant well.
    - The culprit wanted to go unheard.
    - The culprit has a special skill.
    - The motive was kindness.
    - The motive was friendship.
    - The motive was pity.
    - The motive concerns Mr Tuckett.
    - It was done to help somebody.
    - It was done for the sake of the concert.
    - It was done to make the concert go well.
    - It was done to spare somebody's feelings.
    - It was done to help Mr Tuckett sing.
    - Mr Scrimshaw is responsible for the haunting.
    - Mr Scrimshaw has a secret.
    - Mr Scrimshaw lied.
    - Mr Scrimshaw was awake on both nights.
    - Mr Scrimshaw was in the ballroom at night.
    - Mr Scrimshaw knows how to tune a piano.
    - Mr Scrimshaw used to work on pianos.
    - Mr Scrimshaw has a good ear.
    - Mr Scrimshaw knew about Mr Tuckett's trouble.
    - Mr Scrimshaw cares about Mr Tuckett.
    - Mr Scrimshaw felt sorry for Mr Tuckett.
    - Mr Scrimshaw helped Mr Tuckett.
    - Mr Scrimshaw wept at the concert.
    - Mr Scrimshaw dropped the candle grease.
    - Mr Scrimshaw is kinder than people think.
    - Mr Tuckett really sang at the concert.
    - Mr Tuckett sang well at the concert.
    - Mr Tuckett's voice is failing with age.
    - Mr Tuckett's voice has got lower.
    - Mr Tuckett had trouble with the high notes.
    - Mr Tuckett is proud.
    - Mr Tuckett benefited from the work.
    - Mr Tuckett was at home on both nights.
    - Mr Tuckett believes that the song was sung at its usual pitch.
    - Mr Tuckett would have failed without help.
    - Mr Tuckett was accompanied on the piano.
    - Mr Tuckett told the truth.
    - Mrs Hoskyns really heard the noises.
    - Mrs Hoskyns told the truth about the noises.
    - Mrs Hoskyns was frightened.
    - Mrs Hoskyns is wrong about Joby Spurling.
    - Joby Spurling slept through the noises.
    - Joby Spurling was wrongly blamed.
    - Joby Spurling told the truth.
    - Miss Larter played the piano at the concert.
    - Miss Larter was at the rehearsal.
    - Miss Larter knew that Mr Tuckett's voice had cracked.
    - Miss Larter was at home on both nights.
    - Miss Larter told the truth.
    - The flute kept its proper pitch throughout.
    - The song has a high note.
    - The song was easier to sing on Saturday.
    - The concert is important.
    - The song is important.
    - The top note is important.
    - The piano is important.
    - The ballroom is important.
    - The chimney is important.
    - The rehearsal is important.
    - The flute is important.
    - The direction of the groans is important.
    - The nights of the noises are important.
    - Mr Tuckett is important.
    - Mr Tuckett's age is important.
    - Mr Tuckett's voice is important.
    - Mr Scrimshaw is important.
    - Mr Scrimshaw's old trade is important.
    - The candle grease is important.
    - Somebody tuned the piano down so that Mr Tuckett could hit the high note.
    - Somebody lowered the piano's pitch before the concert and put it back afterwards.
    - Somebody fiddled with the piano to make the song easier.
    - Somebody sneaked into the ballroom at night to tune the piano.
    - Somebody secretly helped the old man to get through the song.
    - Somebody changed the pitch so that the old man's voice would hold.
    - Somebody loosened the strings on Friday and tightened them on Sunday.
    - Somebody rigged the piano in Mr Tuckett's favour.
    - Somebody heard Mr Tuckett struggling and decided to help.
    - Somebody was setting something up on Friday and undoing it on Sunday.
    - The ghost was really somebody tuning the piano.
    - The ghost was really somebody doing Mr Tuckett a good turn.
    - The ghost came back on Sunday to put the piano right.
    - The ghost kept quiet on Saturday because the piano was ready.
    - The groans were piano strings being let down one at a time.
    - The groans went down on Friday because the strings were being loosened.
    - The groans went up on Sunday because the piano was being tuned back.
    - The groans got shriller because the tuner was working up the keyboard.
    - The groans were the sound of the piano coming up the chimney.
    - The groans stopped for good once the piano was back to normal.
    - The landlady heard the piano being tuned and took it for a ghost.
    - The landlady heard the noises because the chimney leads down to the ballroom.
    - The noises lasted three hours because every string had to be done.
    - The noises on Friday are the reason that Mr Tuckett sang so well.
    - The piano was tuned at night so that nobody would know.
    - The piano was lower than normal during the concert.
    - The piano was made to match Mr Tuckett's ageing voice.
    - The piano was put back on Sunday to hide what had been done.
    - The piano was altered because Mr Tuckett was too proud to sing lower.
    - The piano was retuned between the rehearsal and the concert.
    - The piano was tuned down to save Mr Tuckett from embarrassment.
    - The flute sounded wrong because the piano was flat.
    - The flute was right and the piano had been changed.
    - The whole song was shifted down without the singer noticing.
    - The top note was easier because the piano had been tuned down.
    - The concert went well because somebody had altered the piano.
    - The candle grease was left by the person who tuned the piano.
    - The pegs were turned to lower the notes and then turned back.
    - Mr Tuckett is too old to hit the high note, so somebody lowered it.
    - Mr Tuckett managed the top note because it was lower than usual.
    - Mr Tuckett was helped without knowing it.
    - Mr Tuckett was tricked into singing in a lower key.
    - Mr Tuckett followed the piano and so sang lower.
    - Mr Tuckett's rival secretly helped with the song.
    - Miss Larter played as usual but the notes came out lower.
    - Mr Scrimshaw tuned the piano down to help Mr Tuckett.
    - Mr Scrimshaw lowered the piano so that Mr Tuckett could reach the top note.
    - Mr Scrimshaw heard the rehearsal go wrong and took pity on Mr Tuckett.
    - Mr Scrimshaw pretends to dislike Mr Tuckett but really cares.
    - Mr Scrimshaw wanted an old rival to go out on a high note.
    - Mr Scrimshaw was tired because of staying up to tune the piano.
    - Mr Scrimshaw learned to tune pianos as an apprentice in London.
    - Mr Scrimshaw claimed to have heard nothing because Mr Scrimshaw made the noises.
    - Mr Scrimshaw crept into the ballroom with a candle on both nights.
    - Mr Scrimshaw used the tuning key to slacken the strings.
    - Mr Scrimshaw went back on Sunday to cover up the good deed.
    - Mr Scrimshaw kept quiet to protect Mr Tuckett's pride.
    - Mr Scrimshaw frightened the landlady by accident while tuning the piano.
    - Mr Scrimshaw cried at the concert because the plan had worked.
    - Mr Scrimshaw made sure that Mr Tuckett's last concert was a success.
    - The boot boy was blamed for what the ironmonger did.
    - An act of kindness was mistaken for a haunting.
    - The lodger detuned the piano on Friday and retuned it on Sunday.
    - The ironmonger let the strings down so that his old enemy could finish the song.
    - The ironmonger worked in secret because Mr Tuckett would have refused any help.
    - The ironmonger could reach the piano at night because he lodges inside the bolted inn.
    - The ironmonger learned of the cracked note by listening through the wall.
    - The ironmonger's talk of dust was an excuse for his tears.
    - The piano was transposed down for the concert.
    - The piano was altered instead of the music because Mr Tuckett watches the accompanist's hands.
    - The piano stayed in tune with itself at the lower pitch.
    - There were two hundred groans because the piano has two hundred strings.
    - The dust is gone from the pegs because the tuning key was used on them.
    - The accompanist believed that the song was being played at its usual pitch.
    - Mr Tuckett thinks that he reached the top note unaided.
    - Mr Scrimshaw lowered the pitch so that Mr Tuckett could reach the high note at the end of the song.
    - The noises were made by somebody retuning the piano.
  falsehoods:
    - The ghost is real.
    - The Wicked Prior made the noises.
    - Something supernatural happened.
    - A crime was committed.
    - Somebody was murdered.
    - Somebody was hurt.
    - Somebody was ill in the night.
    - Somebody was in pain.
    - Somebody was trapped.
    - Somebody was held prisoner.
    - Somebody was hiding at the inn.
    - Something was stolen.
    - Something was smuggled.
    - Something was hidden in the chimney.
    - Somebody was pretending to be a ghost.
    - Somebody dressed up as a ghost.
    - The haunting was a deliberate hoax.
    - The noises were a prank.
    - The noises were a dream.
    - The noises were a signal.
    - The noises were a coded message.
    - The noises were meant to be heard.
    - The noises were meant to cover another sound.
    - The noises were made by the wind.
    - The noises were made by a bird.
    - The noises were made by a cat.
    - The noises were made by rats.
    - The noises were made by a cow.
    - The noises came from the water pipes.
    - The noises came from the water tank.
    - The noises came from a boiler.
    - The noises came from a bell.
    - The noises came from a clock.
    - The noises came from a chain.
    - The noises came from a saw.
    - The noises came from a pulley.
    - The noises came from beer barrels.
    - The noises came from a phonograph.
    - The noises came from a violin.
    - The noises came from a harp.
    - The noises came from an organ.
    - The noises came from the flute.
    - The noises came from bagpipes.
    - The noises came from a wind instrument.
    - The noises were somebody singing.
    - The noises were somebody snoring.
    - The noises were somebody crying.
    - The noises were caused by heat.
    - The noises happened with nobody there.
    - The noises were made in the cellar.
    - The noises were made in the attic.
    - The noises were made on the roof.
    - The noises were made in the bedroom.
    - The noises were made in the kitchen.
    - The noises were made in the bar.
    - The noises were made in the church.
    - The noises were made in Mr Scrimshaw's room.
    - The noises were made outside the inn.
    - The noises started inside the chimney.
    - The noises came from above the bedroom.
    - The noises were made by day.
    - The noises were made during the concert.
    - The noises were heard on Saturday night.
    - The noises will come back.
    - The timing of the noises was a coincidence.
    - Different people made the noises on the two nights.
    - Somebody was practising a song at night.
    - Somebody was learning an instrument.
    - Somebody was giving singing lessons at night.
    - Somebody was digging.
    - Somebody was cutting a hole in the wall.
    - Somebody was dragging furniture about.
    - Somebody was rattling a chain.
    - Somebody was mending a leak.
    - Somebody was sweeping the chimney.
    - Somebody was sleepwalking.
    - Somebody climbed the chimney.
    - Somebody broke into the inn.
    - Something was lowered down the chimney.
    - Something was hoisted on a rope.
    - The inn has a secret passage.
    - The piano was moved.
    - The piano was exchanged for another.
    - The piano was being repaired.
    - The piano was damaged.
    - The piano played by itself.
    - The piano was tuned higher on Friday.
    - The piano was tuned lower on Sunday.
    - The piano was tuned higher for the concert.
    - The piano is still tuned low.
    - The piano was out of tune at the rehearsal.
    - Only one note of the piano was altered.
    - Something was hidden inside the piano.
    - The strings of the piano were cut.
    - The piano is in the cellar.
    - The flute was tampered with.
    - The flute was faulty.
    - The sheet music was altered.
    - A different song was sung.
    - The culprit is a woman.
    - The culprit is a child.
    - The culprit is a stranger.
    - The culprit is a servant.
    - The culprit is related to Mr Tuckett.
    - The culprit came from outside the inn.
    - The culprit had a helper.
    - The culprit was paid.
    - The culprit meant harm.
    - The culprit wanted to be noticed.
    - The culprit made money from the affair.
    - The curate made the noises.
    - A hired piano tuner made the noises.
    - The motive was money.
    - The motive was revenge.
    - The motive was jealousy.
    - The motive was spite.
    - The motive was romantic love.
    - It was done for a bet.
    - It was done for fun.
    - It was done to frighten Mrs Hoskyns.
    - It was done to make Mrs Hoskyns sell the inn.
    - It was done to bring customers to the inn.
    - It was done to advertise the concert.
    - It was done to stop the concert.
    - It was done to make a fool of Mr Tuckett.
    - It was done to make the song harder.
    - It was done to embarrass the curate.
    - It was done to get Joby Spurling dismissed.
    - It was done to help Mrs Hoskyns.
    - It was done to help Miss Larter.
    - It was done to suit Mr Scrimshaw's own voice.
    - Joby Spurling made the noises.
    - Joby Spurling is the ghost.
    - Joby Spurling helped the culprit.
    - Joby Spurling lied.
    - Joby Spurling saw the culprit.
    - Joby Spurling knows who made the noises.
    - Joby Spurling tuned the piano.
    - Joby Spurling sang for Mr Tuckett.
    - Joby Spurling is related to Mr Tuckett.
    - Mrs Hoskyns made the noises.
    - Mrs Hoskyns helped the culprit.
    - Mrs Hoskyns lied.
    - Mrs Hoskyns was drunk.
    - Mrs Hoskyns imagined the noises.
    - Mrs Hoskyns went to look for the ghost.
    - Mrs Hoskyns knows who made the noises.
    - Mrs Hoskyns tuned the piano.
    - Mrs Hoskyns was the target.
    - Mrs Hoskyns is in love with Mr Tuckett.
    - Miss Larter made the noises.
    - Miss Larter helped the culprit.
    - Miss Larter lied.
    - Miss Larter tuned the piano.
    - Miss Larter knew that the piano had been altered.
    - Miss Larter chose to play the song in a lower key.
    - Miss Larter was practising at night.
    - Miss Larter lives at the inn.
    - Miss Larter is related to Mr Tuckett.
    - Miss Larter is in love with Mr Scrimshaw.
    - Mr Tuckett made the noises.
    - Mr Tuckett is the ghost.
    - Mr Tuckett helped the culprit.
    - Mr Tuckett lied.
    - Mr Tuckett tuned the piano.
    - Mr Tuckett knew about the plan.
    - Mr Tuckett knows who made the noises.
    - Mr Tuckett found out about the piano.
    - Mr Tuckett was practising at night.
    - Mr Tuckett only mimed the song.
    - Mr Tuckett took medicine for the voice.
    - Mr Tuckett's voice recovered.
    - Mr Tuckett sang at the usual pitch on Saturday.
    - Mr Tuckett forgot the words.
    - Mr Tuckett is deaf.
    - Mr Tuckett is dying.
    - Mr Tuckett lives at the inn.
    - Mr Tuckett is an impostor.
    - Mr Scrimshaw is innocent.
    - Mr Scrimshaw told the truth.
    - Mr Scrimshaw slept through the noises.
    - Mr Scrimshaw is deaf.
    - Mr Scrimshaw really hates Mr Tuckett.
    - Mr Scrimshaw wanted Mr Tuckett to fail.
    - Mr Scrimshaw tried to sabotage the concert.
    - Mr Scrimshaw tuned the piano to ruin the song.
    - Mr Scrimshaw helped Mr Tuckett by accident.
    - Mr Scrimshaw sang the top note for Mr Tuckett.
    - Mr Scrimshaw is Mr Tuckett's brother.
    - Mr Scrimshaw told Mr Tuckett about the plan.
    - Mr Scrimshaw and Miss Larter worked together.
    - Mr Scrimshaw wanted to frighten Mrs Hoskyns.
    - Mr Scrimshaw is in love with Mrs Hoskyns.
    - The audience knew that the piano had been lowered.
    - The cellar is important.
    - The attic is important.
    - The ironmonger meant to spoil the song and made it easier by mistake.
    - The ironmonger lowered the piano to suit his own bass songs.
    - The accompanist asked the ironmonger to lower the piano.
    - The piano was tuned on Friday because it had gone out of tune.
    - The piano was sabotaged on Friday and mended by somebody else on Sunday.
    - The curate knew why the flute sounded too high.
    - Mr Tuckett reached the top note because the ironmonger had been coaching him.
  unimportant:
    - It was raining.
    - There was a full moon.
    - The nights were cold.
    - The harvest was good.
    - The Wicked Prior really existed.
    - The Wicked Prior was walled up.
    - The priory was founded by monks.
    - The inn has a stable.
    - The inn has a thatched roof.
    - The inn serves good beer.
    - The concert was for charity.
    - The tickets cost sixpence.
    - The squire came to the concert.
    - Supper was served after the concert.
    - There was dancing after the concert.
    - The song is a love song.
    - The song has four verses.
    - The piano is made of walnut.
    - The piano is an upright.
    - The piano was expensive.
    - The flute is made of silver.
    - The curate is young.
    - The curate is married.
    - Mrs Hoskyns is a widow.
    - Mrs Hoskyns has children.
    - Mrs Hoskyns wears a nightcap.
    - Mrs Hoskyns goes to church.
    - Mr Tuckett is married.
    - Mr Tuckett has a beard.
    - Mr Tuckett has grandchildren.
    - Mr Tuckett was a good postman.
    - Mr Scrimshaw smokes a pipe.
    - Mr Scrimshaw is a bachelor.
    - Mr Scrimshaw is bald.
    - Mr Scrimshaw's shop is doing well.
    - Miss Larter wears spectacles.
    - Miss Larter is pretty.
    - Miss Larter wore a new dress.
    - Joby Spurling is an orphan.
    - Joby Spurling has red hair.
    - The eel survived.
