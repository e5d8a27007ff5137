format: 1
title: The Unfinished Card
difficulty: 4
suggested_purse: 25
statement: |
  At dawn Professor Wendover was found in the transit house of Skelder Observatory, frozen stiff, his skull
  broken from behind. He worked there alone, timing stars by the beat of a clock and pricking the results on a
  card. The card runs truly from ten o'clock, as Greenwich confirms, and breaks off in the middle of a star at
  twenty to twelve. That, says the coroner, is when he died. But from ten until one Miss Wendover, Mr Ibbotson
  and Canon Lisle were at whist in the village, with the porter making a fourth. And Dr Marrable was in the
  great dome, half a mile off, taking a photograph which needed a hand on the telescope every second from ten until
  two. The plate is perfect, and certainly of that night. No stranger's foot had marked the snow.
false_premises:
  - Professor Wendover died at twenty to twelve.
  - Professor Wendover was timing stars in the transit house that night.
  - Dr Marrable was in the great dome from ten until two.
cast:
  - name: Professor Aldous Wendover
    aliases: [Professor Wendover, the Professor, Wendover, Aldous, the Director, the victim, the dead man]
    pronoun: he
    intro: The Director, a proud old man, famous for forty years as the most exact observer in England.
  - name: Miss Cecily Wendover
    aliases: [Miss Wendover, Cecily, the niece, the heiress]
    pronoun: she
    intro: His niece and heiress, who keeps house for him.
  - name: Dr Lucian Marrable
    aliases: [Dr Marrable, Marrable, Lucian, the doctor, the First Assistant, the deputy]
    secret_aliases: [the culprit, the murderer, the killer, the criminal]
    pronoun: he
    intro: First Assistant for nineteen years, and the Professor's devoted right hand.
  - name: Mr Wilfred Ibbotson
    aliases: [Mr Ibbotson, Ibbotson, Wilfred, the Second Assistant, the junior, the young astronomer]
    pronoun: he
    intro: The brilliant Second Assistant, whom the Professor was heard shouting at last week.
  - name: Canon Horace Lisle
    aliases: [Canon Lisle, the Canon, Lisle, Horace, the clergyman, the vicar, the trustee]
    pronoun: he
    intro: Chairman of the trustees, who was staying at the observatory.
  - name: Jabez Crouch
    aliases: [Crouch, Jabez, the porter, the caretaker, the servant]
    pronoun: he
    intro: The porter, who sweeps the paths and found the body.
places:
  - name: the transit house
    aliases: [the transit room, the hut, the clock room]
    intro: An unlit, unheated hut, with a slit in the roof, a small telescope and a clock.
  - name: the great dome
    aliases: [the dome, the big dome, the photographic dome]
    intro: On the hilltop, ten minutes' walk away by a swept path. Nobody may enter while a plate is being taken.
  - name: the Director's house
    aliases: [the house, the residence, the study]
    intro: Where all six slept, in separate rooms.
  - name: the village
    aliases: [the inn, the village inn, the whist drive]
    intro: Three miles off, where thirty people attended the whist drive.
  - name: the darkroom
    aliases: [the dark room, the developing room]
things:
  - name: the card
    aliases: [the unfinished card, the record, the log, the timings, the observations]
    intro: A printed card, pricked with a pin, since no lamp is allowed.
  - name: the plate
    aliases: [the photograph, the photo, the photographic plate, the exposure, the picture]
    intro: A four-hour photograph of the stars, which a moment's neglect would have blurred.
  - name: the clock
    aliases: [the transit clock, the regulator]
    intro: It beats the seconds softly.
  - name: the brass counterweight
    aliases: [the counterweight, the weight, the weapon, the murder weapon]
    intro: A spare from the transit house shelf, found beside the body.
  - name: the letter of resignation
    aliases: [the letter, the resignation letter]
elements:
  what:
    asks: What sort of death was it, and how far is the coroner right?
    truth: Professor Wendover was murdered, but was alive for hours after the card broke off.
    requires:
      - Professor Wendover was murdered later than twenty to twelve.
    decoys:
      - Professor Wendover was murdered at twenty to twelve, as the coroner says.
      - Professor Wendover was murdered before the night's work began.
      - Professor Wendover was killed by accident at twenty to twelve.
      - Professor Wendover took his own life and made it look like murder.
      - Professor Wendover collapsed from illness and froze to death.
  how:
    asks: How was the alibi made? Account for both the plate and the card.
    truth: The two men had secretly changed places, so that the victim himself took the plate while the culprit pricked the card and broke it off on purpose.
    requires:
      - The plate was taken by Professor Wendover himself.
      - The card was pricked by the culprit.
    decoys:
      - The plate was guided by a clockwork machine.
      - The plate was taken on an earlier night.
      - The plate was covered up while the culprit slipped out.
      - The card was pricked by Professor Wendover from a clock that had been altered.
      - The counterweight was dropped by a trap set beforehand.
      - The whist players agreed to lie for one another.
  why:
    asks: What did the culprit stand to gain or lose?
    truth: The Professor was about to resign in favour of Mr Ibbotson, whereas if he died in office Dr Marrable would become Director.
    requires:
      - The culprit wanted to become Director.
    decoys:
      - The murder was done so that the culprit would inherit a fortune.
      - The murder was done to take the credit for a new discovery.
      - The murder was done to hide a theft from the observatory's funds.
      - The murder was done because the Professor had forbidden a marriage.
      - The murder was done to stop faked observations from being exposed.
  where_when:
    asks: In which place, and at about what hour, was the blow struck?
    truth: Professor Wendover was killed in the transit house at about a quarter past two, when he came back from the dome.
    requires:
      - The blow was struck in the transit house after two in the morning.
    decoys:
      - The blow was struck in the transit house at twenty to twelve.
      - The blow was struck in the transit house before ten in the evening.
      - The blow was struck in the great dome at two in the morning.
      - The blow was struck in the Director's house after the whist party came home.
      - The blow was struck on the path at about midnight.
  who:
    asks: Who was responsible?
    truth: Dr Marrable murdered Professor Wendover.
    requires:
      - Dr Marrable killed Professor Wendover.
    decoys:
      - Miss Wendover killed Professor Wendover.
      - Mr Ibbotson killed Professor Wendover.
      - Canon Lisle killed Professor Wendover.
      - Jabez Crouch killed Professor Wendover.
facts:
  - Dr Marrable murdered Professor Wendover.
  - Dr Marrable planned the murder in advance.
  - Dr Marrable had no accomplice.
  - Dr Marrable struck Professor Wendover from behind with the brass counterweight.
  - Professor Wendover was killed in the transit house.
  - Professor Wendover died at about a quarter past two.
  - The frost made it impossible to tell the time of death from the body.
  - Professor Wendover had been growing deaf for a year.
  - Professor Wendover could no longer hear the beat of the clock.
  - Professor Wendover hid his deafness out of pride.
  - Only Dr Marrable knew of Professor Wendover's deafness.
  - Professor Wendover's eyes and hands were excellent.
  - Taking a plate needs no hearing.
  - Professor Wendover and Dr Marrable had secretly changed places every clear night for a year.
  - The exchange of places was Professor Wendover's own idea.
  - Professor Wendover was in the great dome from ten until two.
  - Professor Wendover took the plate.
  - The plate is a genuine, unbroken exposure of that night.
  - Dr Marrable was in the transit house from ten until the murder.
  - Dr Marrable pricked the card.
  - The timings on the card are real observations of that night.
  - Dr Marrable broke off the card on purpose at twenty to twelve.
  - Dr Marrable chose an hour at which the plate would give him an alibi.
  - Professor Wendover always walked down to the transit house after two to collect the card.
  - Professor Wendover suspected nothing.
  - Dr Marrable went up to the great dome after the murder and developed the plate.
  - Dr Marrable lied about where he spent the night.
  - The swept paths showed no footprints.
  - Every observer is early or late by his own fixed fraction of a second.
  - The card shows Dr Marrable's fraction of a second.
  - A Director who resigns may name his successor.
  - A Director who dies in office is succeeded by the First Assistant.
  - Professor Wendover had promised Dr Marrable the directorship.
  - Professor Wendover had privately decided to resign in favour of Mr Ibbotson.
  - Professor Wendover meant to hand Canon Lisle the letter of resignation next morning.
  - Dr Marrable had secretly read the letter of resignation.
  - Dr Marrable burned the letter of resignation after the murder.
  - Dr Marrable killed Professor Wendover in order to become Director.
  - Nobody but Professor Wendover and Dr Marrable knew of the letter of resignation.
  - The four whist players were in the village from before ten until one.
  - The four whist players came home at a quarter to two and went straight to bed.
  - Miss Wendover is innocent.
  - Mr Ibbotson is innocent.
  - Canon Lisle is innocent.
  - Jabez Crouch is innocent.
falsehoods:
  - Professor Wendover died by accident.
  - Professor Wendover killed himself.
  - A machine guided the telescope.
  - The plate was taken on another night.
  - The exposure of the plate was interrupted.
  - The card was prepared in advance.
  - Somebody altered the clock.
  - A trap dropped the brass counterweight.
  - The body was moved.
  - A stranger came to the observatory.
  - Somebody slipped away from the whist drive.
  - Dr Marrable was blackmailing Professor Wendover.
  - Professor Wendover was going blind.
  - Professor Wendover had quarrelled with Mr Ibbotson.
  - Professor Wendover was killed over a discovery.
  - Somebody wore a disguise.
misleading:
  - Miss Wendover inherits Professor Wendover's money.
  - Professor Wendover shouted at Mr Ibbotson last week.
  - Miss Wendover is in love with Mr Ibbotson.
unimportant:
  - who won at whist
  - the names of the stars
  - the maker of the telescopes
  - what Professor Wendover ate for dinner
  - Canon Lisle's religious opinions
  - Jabez Crouch's family
clues:
  - topics: [medicine, police, military]
    text: The surgeon says that after such a frost the body can tell him nothing of the hour. He took the time from the card, like everybody else.
    points_to: [what, where_when]
  - topics: [chemistry, photography, art, engineering]
    text: A meteor seen all over the county at midnight has crossed the plate. No machine could have guided it so well; indeed the dome's photographs have been much finer this past year.
    points_to: [how]
  - topics: [servants, gossip, theatre, music]
    text: The Professor had given up concerts, and had taken to shouting even when he was pleased. Twice lately he sat on through the dinner gong.
    points_to: [how]
  - topics: [law, church, finance]
    text: By the trust deed a Director who resigns names his successor, while one who dies in office is followed by seniority. The Canon had been asked to stay, and to expect a paper in the morning.
    points_to: [why, who]
  - topics: [science, mathematics, sea, navigation]
    text: Every observer has his own small error, as constant as a signature. For forty years the Professor's timings were a shade early. Since last winter they have all been a shade late.
    points_to: [how]
  - topics: [country life, travel, railways, Scotland, Edinburgh]
    text: A shepherd, who had just heard the ten past two goods go by, saw a lantern coming down from the dome to the transit house. Its bearer walked with a stick. Only one man at Skelder does.
    points_to: [what, where_when, how]
  - topics: [documents, handwriting, housekeeping]
    text: A scrap in the darkroom stove reads, in the Professor's hand, "...despite my promise to another, the younger man is the fitter to..."
    points_to: [why, who]
  - topics: [observation, logic, tailoring]
    text: The chair in the great dome is screwed down for a very short man, and the couch in the transit house let out for a tall one. The Professor stood five feet two; his First Assistant stands six feet.
    points_to: [how, who]
solution: |
  The plate was genuine and so was the card. The only falsehood was the belief about who had made which.

  A year ago Professor Wendover began to go deaf. A man who cannot hear the clock cannot time a star, and he was too
  proud to own it. But guiding a photograph needs only eyes and hands. So every clear night, in the dark, he and
  Dr Marrable secretly changed places, and each put his name to the other's work. Marrable's reward was to be
  the directorship.

  Then Marrable read a letter on the old man's desk. The Professor would resign next morning, and name young
  Ibbotson. If he died in office, however, the post went to the First Assistant. That night Marrable sat in the
  transit house as usual, pricked the card until twenty to twelve, stopped in the middle of a star, and waited.
  Up in the dome the Professor toiled on for more than two hours, perfecting his own murderer's alibi. At a
  quarter past two he walked down to collect the card, and never heard the step behind him. Marrable burned
  the letter and developed the plate; the frost hid the hour of death; and the only other man who knew of the
  exchange was dead.
probes:
  - {question: "Did the Professor die at twenty to twelve?", answer: "no"}
  - {question: "Did the Professor take the photograph?", answer: "yes"}
  - {question: "Did the niece kill him for his money?", answer: "no_conditioned"}
  - {question: "Does Miss Wendover inherit his money?", answer: "yes_conditioned"}
  - {question: "Was the Professor going deaf?", answer: "yes"}
  - {question: "Who pricked the card?", answer: "improper"}
rulings:
  facts:
    - Professor Wendover was killed after two in the morning.
    - Professor Wendover was alive until after two in the morning.
    - Professor Wendover was killed where his body was found.
    - Professor Wendover was killed after he had finished exposing the plate.
    - Professor Wendover walked from the great dome to the transit house.
    - Professor Wendover guided the telescope in the great dome that night.
    - Dr Marrable made the card.
    - Dr Marrable broke off the card on purpose.
    - Dr Marrable waited for Professor Wendover in the transit house.
    - Dr Marrable burned the letter of resignation in the darkroom stove.
    - Dr Marrable wanted to become Director.
    - Professor Wendover had promised the directorship to Dr Marrable.
    - Professor Wendover meant to name Mr Ibbotson as his successor.
    - Dr Marrable would succeed if Professor Wendover died in office.
    - Professor Wendover and Dr Marrable had been changing places for a year.
    - Professor Wendover agreed willingly to change places.
    - Professor Wendover could not hear the clock.
    - Dr Marrable knew that Professor Wendover was deaf.
    - A crime was committed.
    - Professor Wendover was murdered.
    - The murder was premeditated.
    - Professor Wendover died of a blow to the head.
    - The brass counterweight was the weapon.
    - The blow was struck by hand.
    - Professor Wendover was taken by surprise.
    - Professor Wendover died where the body was found.
    - The body is really Professor Wendover's.
    - The coroner is mistaken about the time of death.
    - The time of death was faked.
    - The time of death was taken from the card.
    - Professor Wendover was alive at twenty to twelve.
    - Professor Wendover was alive at midnight.
    - Professor Wendover was alive at one o'clock.
    - Professor Wendover was alive at two o'clock.
    - Professor Wendover died after the card broke off.
    - Professor Wendover died after the exposure of the plate had ended.
    - Professor Wendover died after the whist drive ended.
    - Professor Wendover died between two and three in the morning.
    - Professor Wendover died before dawn.
    - The whist players were in bed at the time of the murder.
    - The killer is a man.
    - The killer acted alone.
    - The killer is an astronomer.
    - The killer is a skilled observer.
    - The killer works at the observatory.
    - The killer lives at the observatory.
    - The killer is one of the people named.
    - The killer was trusted by Professor Wendover.
    - The killer knew Professor Wendover's habits.
    - The killer knew Professor Wendover's secret.
    - The killer was in the transit house at the time of the murder.
    - The killer was in the transit house at twenty to twelve.
    - The killer lay in wait for Professor Wendover.
    - The killer has a false alibi.
    - The killer gains by the death.
    - The killer used the swept paths.
    - The killer is tall.
    - Dr Marrable is guilty.
    - Dr Marrable lied.
    - Dr Marrable has a secret.
    - Dr Marrable's alibi is false.
    - Dr Marrable had a motive.
    - Dr Marrable is ambitious.
    - Dr Marrable resented Professor Wendover.
    - Dr Marrable was jealous of Mr Ibbotson.
    - Dr Marrable felt betrayed.
    - Dr Marrable was away from the great dome at twenty to twelve.
    - Dr Marrable was away from the great dome throughout the exposure.
    - Dr Marrable was in the transit house at twenty to twelve.
    - Dr Marrable was timing stars that night.
    - Dr Marrable was doing Professor Wendover's work.
    - Dr Marrable had been covering for Professor Wendover.
    - Dr Marrable claimed Professor Wendover's plate as his own.
    - Dr Marrable developed the plate.
    - Dr Marrable waited more than two hours in the transit house.
    - Dr Marrable was the last to see Professor Wendover alive.
    - Dr Marrable knew that Professor Wendover meant to resign.
    - Dr Marrable had long expected to be the next Director.
    - Dr Marrable was about to be passed over.
    - Dr Marrable succeeds to the directorship by the death.
    - Dr Marrable destroyed evidence.
    - Dr Marrable has good hearing.
    - Professor Wendover had a secret.
    - Professor Wendover had an infirmity.
    - Professor Wendover was hard of hearing.
    - Professor Wendover had become unable to time stars.
    - Professor Wendover shouted because of deafness.
    - Professor Wendover was deceiving the world about the observations.
    - Professor Wendover put his name to Dr Marrable's timings.
    - Professor Wendover and Dr Marrable shared a secret.
    - Professor Wendover and Dr Marrable swapped places that night.
    - Professor Wendover changed places willingly.
    - Professor Wendover went to the great dome that night.
    - Professor Wendover was in the great dome at twenty to twelve.
    - Professor Wendover was away from the transit house when the card broke off.
    - Professor Wendover guided the telescope for the photograph.
    - Professor Wendover was doing Dr Marrable's work.
    - Professor Wendover unwittingly made the killer's alibi.
    - Professor Wendover was alone in the great dome.
    - Professor Wendover walked to the transit house alive.
    - Professor Wendover carried the lantern that the shepherd saw.
    - Professor Wendover walked with a stick.
    - Professor Wendover was a short man.
    - Professor Wendover was about to retire.
    - Professor Wendover had written a letter.
    - Professor Wendover had chosen Mr Ibbotson as successor.
    - Professor Wendover was breaking a promise to Dr Marrable.
    - Professor Wendover thought highly of Mr Ibbotson.
    - Professor Wendover invited Canon Lisle in order to resign.
    - The exchange of places was a regular arrangement.
    - The exchange of places began before the murder was planned.
    - The exchange of places was a secret from the rest of the household.
    - The exchange of places was made to hide Professor Wendover's deafness.
    - The plate is genuine.
    - The plate was taken that night.
    - The plate was exposed from ten until two.
    - The plate was guided by hand.
    - The plate was taken in the great dome.
    - Somebody was in the great dome from ten until two.
    - Somebody other than Dr Marrable took the plate.
    - One person took the whole plate.
    - The dome's photographs improved because Professor Wendover was taking them.
    - The card was pricked that night.
    - The card was pricked in the transit house.
    - The times on the card are accurate.
    - The card really stopped at twenty to twelve.
    - Somebody other than Professor Wendover pricked the card.
    - The killer pricked the card.
    - One person pricked the whole card.
    - The card was left unfinished to mislead.
    - The card gives a false idea of the time of death.
    - The pinpricks hide whose hand made the card.
    - The past year's timings were made by Dr Marrable.
    - Timing stars needs good hearing.
    - The clock was right.
    - The whist players really were at whist from ten until one.
    - The whist players told the truth.
    - Miss Wendover was in the village at twenty to twelve.
    - Miss Wendover told the truth.
    - Miss Wendover is Professor Wendover's niece.
    - Mr Ibbotson was in the village at twenty to twelve.
    - Mr Ibbotson told the truth.
    - Mr Ibbotson is a trained observer.
    - Mr Ibbotson would have become Director if Professor Wendover had lived.
    - Mr Ibbotson loses by the death.
    - Canon Lisle was in the village at twenty to twelve.
    - Canon Lisle told the truth.
    - Canon Lisle was expecting a paper from Professor Wendover.
    - Jabez Crouch was in the village at twenty to twelve.
    - Jabez Crouch told the truth.
    - Jabez Crouch found the body at dawn.
    - Only Professor Wendover and Dr Marrable were at the observatory at twenty to twelve.
    - The shepherd told the truth.
    - The motive was ambition.
    - The motive has to do with the killer's career.
    - The motive has to do with the succession.
    - The killer wanted Professor Wendover's job.
    - The murder was done to forestall the resignation.
    - The murder had to be done before morning.
    - The scrap in the stove was part of the letter of resignation.
    - The younger man in the letter is Mr Ibbotson.
    - The card is important.
    - The plate is important.
    - The time of death is important.
    - The frost is important.
    - The beat of the clock is important.
    - Professor Wendover's hearing is important.
    - Professor Wendover's pride is important.
    - The trust deed is important.
    - The letter of resignation is important.
    - The reason for Canon Lisle's visit is important.
    - The heights of Professor Wendover and Dr Marrable are important.
    - The question of who took the plate is important.
    - The Professor took the photograph while his deputy timed the stars.
    - The Professor and his First Assistant swapped jobs because the Professor was going deaf.
    - The Professor let his deputy do the timings to save his own reputation.
    - The Professor promised his deputy the directorship as a reward for the secret exchange.
    - The Professor was in the dome when everybody supposed him to be in the transit house.
    - The Professor was still guiding the telescope at the hour when the coroner says that he died.
    - The Professor went to the dome that night believing it to be the usual exchange.
    - The Professor came down to the transit house to collect the card as usual.
    - The Professor failed to hear the killer behind him because he was deaf.
    - The Professor was killed within minutes of being seen by the shepherd.
    - The Professor thought Mr Ibbotson fitter than Dr Marrable to be Director.
    - The Professor believed that his letter of resignation was still a secret.
    - The Professor gave up concerts because he was going deaf.
    - The Professor missed the dinner gong because he was deaf.
    - The Professor shouted at Mr Ibbotson only because he was deaf.
    - The First Assistant killed the Professor before he could name another successor.
    - The First Assistant killed the Professor because the promised post was going to a younger man.
    - The First Assistant needed the Professor to die in office.
    - The First Assistant stopped the card in the middle of a star to fake the moment of death.
    - The First Assistant used the victim's own photograph as an alibi.
    - The First Assistant let the Professor finish the plate before killing him.
    - The First Assistant turned a long-standing secret arrangement into an alibi.
    - The First Assistant counted on the frost to hide the true hour of death.
    - The First Assistant burned the letter so that the post would pass by seniority.
    - The First Assistant learnt of the resignation by reading the letter on the Professor's desk.
    - The First Assistant is the only living person who knows of the exchange of places.
    - The First Assistant was really in the transit house while claiming to be in the dome.
    - The card was the killer's work and the plate was the victim's.
    - The card and the plate are both genuine but are credited to the wrong men.
    - Everybody assumed that the Professor had pricked the card.
    - The murder took place about two and a half hours after the card broke off.
    - The plate covers only the hours before the real time of the murder.
    - The whist players were back at the observatory by the real time of the murder.
    - The timings turned from early to late because a different man was making them.
    - The late timings since last winter are Dr Marrable's.
    - The meteor on the plate proves that the plate was taken that night.
    - The shepherd saw the Professor alive after two in the morning.
    - The man with the stick and the lantern was the Professor.
    - The low chair in the great dome shows that the Professor worked there.
    - The long couch in the transit house shows that Dr Marrable worked there.
    - The paper that the Canon expected was the Professor's resignation.
    - The promise mentioned on the burnt scrap was made to Dr Marrable.
    - Under the trust deed the death makes Dr Marrable the Director.
    - A deaf man could still guide the telescope for a photograph.
    - The two men had been secretly swapping duties for a long time.
    - Dr Marrable had been doing Professor Wendover's observations for a year.
    - The blow was struck before three in the morning.
    - Dr Marrable killed Professor Wendover to get the directorship.
  falsehoods:
    - Professor Wendover was killed in the darkroom.
    - Professor Wendover was killed out of doors.
    - Professor Wendover was killed between one and two in the morning.
    - Professor Wendover was killed before midnight.
    - Dr Marrable carried the body to the transit house.
    - Dr Marrable dragged the body through the snow.
    - Dr Marrable guided the telescope in the great dome that night.
    - Professor Wendover made the card that night.
    - Dr Marrable was interrupted while making the card.
    - That night was the first time that Professor Wendover and Dr Marrable changed places.
    - Mr Ibbotson knew that Professor Wendover and Dr Marrable changed places.
    - Canon Lisle knew that Professor Wendover and Dr Marrable changed places.
    - The death was natural.
    - The death was suicide.
    - The death was a hoax.
    - The killing was unintended.
    - The killing was done in a sudden quarrel.
    - The killing was done in self-defence.
    - Professor Wendover is still alive.
    - Professor Wendover died of a fall.
    - Professor Wendover froze to death.
    - Professor Wendover was poisoned.
    - Professor Wendover was drugged.
    - Professor Wendover was shot.
    - Professor Wendover was stabbed.
    - Professor Wendover was strangled.
    - Professor Wendover was struck by a meteorite.
    - Professor Wendover was struck by falling ice.
    - Professor Wendover was struck by a moving telescope.
    - Professor Wendover was killed from a distance.
    - Professor Wendover was killed by mistake for somebody else.
    - Professor Wendover asked to be killed.
    - Professor Wendover fought with the killer.
    - Professor Wendover lay dying for hours.
    - The brass counterweight fell by itself.
    - The brass counterweight was thrown.
    - A timing device was used.
    - A wire was used in the murder.
    - Electricity was used in the murder.
    - An animal caused the death.
    - Something supernatural happened.
    - The coroner is right about the time of death.
    - Professor Wendover died when the card broke off.
    - Professor Wendover died before ten o'clock.
    - Professor Wendover died before midnight.
    - Professor Wendover died before two in the morning.
    - Professor Wendover died during the whist drive.
    - Professor Wendover died while the plate was being taken.
    - Professor Wendover died at dawn.
    - Professor Wendover was killed in the great dome.
    - Professor Wendover was killed on the path.
    - Professor Wendover was killed in the Director's house.
    - Professor Wendover was killed in the village.
    - Professor Wendover was killed while timing a star.
    - The body was carried from the great dome.
    - The killer is a woman.
    - The killer is a stranger.
    - The killer is a servant.
    - The killer is a clergyman.
    - The killer is related to Professor Wendover.
    - The killer was one of the whist players.
    - The killer was hired.
    - The killer had an accomplice.
    - The killer was in the great dome at twenty to twelve.
    - The killer took the plate.
    - The killer used a secret passage.
    - The killer travelled by sledge.
    - The killer swept away footprints.
    - The killer has a twin.
    - All the suspects were in the plot together.
    - Every alibi is true.
    - Dr Marrable is innocent.
    - Dr Marrable told the truth.
    - Dr Marrable took the plate.
    - Dr Marrable guided part of the exposure.
    - Dr Marrable was in the great dome at twenty to twelve.
    - Dr Marrable slipped out of the great dome during the exposure.
    - Dr Marrable killed Professor Wendover at twenty to twelve.
    - Dr Marrable hired somebody to guide the telescope.
    - Dr Marrable forced Professor Wendover to change places.
    - Dr Marrable proposed the exchange of places.
    - Dr Marrable is deaf.
    - Dr Marrable is related to Professor Wendover.
    - Dr Marrable is in love with Miss Wendover.
    - Dr Marrable is in debt.
    - Dr Marrable inherits Professor Wendover's money.
    - Dr Marrable was about to be dismissed.
    - Dr Marrable was named in the letter as the next Director.
    - Dr Marrable is an impostor.
    - Dr Marrable went to the village.
    - Dr Marrable carried the lantern that the shepherd saw.
    - Dr Marrable meant to have Mr Ibbotson hanged.
    - Professor Wendover pricked the card.
    - Professor Wendover was in the transit house at twenty to twelve.
    - Professor Wendover spent the whole night in the transit house.
    - Professor Wendover was called away at twenty to twelve.
    - Professor Wendover fell asleep at twenty to twelve.
    - Professor Wendover went to the village.
    - Professor Wendover could hear the clock.
    - Professor Wendover had shaking hands.
    - Professor Wendover was dying of a disease.
    - Professor Wendover was mad.
    - Professor Wendover was drunk.
    - Professor Wendover knew of the plan to kill him.
    - Professor Wendover was plotting a murder.
    - Professor Wendover was blackmailing somebody.
    - Professor Wendover was about to change his will.
    - Professor Wendover had already resigned.
    - Professor Wendover meant to dismiss Mr Ibbotson.
    - Professor Wendover was angry with Mr Ibbotson.
    - Professor Wendover had a secret child.
    - Professor Wendover had a lover.
    - Professor Wendover left a dying message on the card.
    - Miss Wendover killed Professor Wendover.
    - Miss Wendover helped the killer.
    - Miss Wendover lied.
    - Miss Wendover saw the murder.
    - Miss Wendover took the plate.
    - Miss Wendover pricked the card.
    - Miss Wendover left the whist drive early.
    - Miss Wendover knew of the exchange of places.
    - Miss Wendover knew of Professor Wendover's deafness.
    - Mr Ibbotson killed Professor Wendover.
    - Mr Ibbotson helped the killer.
    - Mr Ibbotson lied.
    - Mr Ibbotson saw the murder.
    - Mr Ibbotson took the plate.
    - Mr Ibbotson pricked the card.
    - Mr Ibbotson left the whist drive early.
    - Mr Ibbotson knew of the exchange of places.
    - Mr Ibbotson knew of the letter of resignation.
    - Mr Ibbotson becomes Director by the death.
    - Mr Ibbotson hated Professor Wendover.
    - Mr Ibbotson changed places with Dr Marrable.
    - Canon Lisle killed Professor Wendover.
    - Canon Lisle helped the killer.
    - Canon Lisle lied.
    - Canon Lisle saw the murder.
    - Canon Lisle took the plate.
    - Canon Lisle left the whist drive early.
    - Canon Lisle embezzled the observatory's funds.
    - Canon Lisle received the letter of resignation.
    - Canon Lisle knew of the exchange of places.
    - Jabez Crouch killed Professor Wendover.
    - Jabez Crouch helped the killer.
    - Jabez Crouch lied.
    - Jabez Crouch saw the murder.
    - Jabez Crouch took the plate.
    - Jabez Crouch pricked the card.
    - Jabez Crouch left the whist drive early.
    - Jabez Crouch was bribed.
    - Jabez Crouch tampered with the body.
    - Jabez Crouch knew of the exchange of places.
    - The shepherd killed Professor Wendover.
    - The coroner was in the plot.
    - Somebody impersonated a whist player.
    - The village clock was wrong.
    - The plate is a forgery.
    - The plate was retouched.
    - The plate was swapped for another.
    - The plate was taken at another observatory.
    - The plate was exposed in the transit house.
    - The plate was taken in less than four hours.
    - The plate shows the murder.
    - The telescope was left unattended.
    - The great dome was empty at twenty to twelve.
    - Two people were in the great dome during the exposure.
    - The card belongs to another night.
    - The card was copied from an almanac.
    - The timings on the card were invented.
    - The card was pricked after the murder.
    - The card was pricked by a machine.
    - Part of the card was torn off.
    - The card holds a coded message.
    - Clouds stopped the observations at twenty to twelve.
    - The card was interrupted by the murder.
    - The clock had stopped.
    - The difference between star time and ordinary time explains the alibi.
    - Greenwich made a mistake.
    - The exchange of places happened on that night only.
    - The motive was an inheritance.
    - The motive was love.
    - The motive was robbery.
    - The motive was blackmail.
    - The motive was religious.
    - The motive was the credit for a discovery.
    - The murder was done to silence Professor Wendover about a fraud.
    - The murder was done to hide an embezzlement.
    - The murder was done to avenge a relative.
    - The murder was a mercy killing.
    - A new comet had been discovered.
    - Something valuable was stolen.
    - The First Assistant killed the Professor first and pricked the card afterwards.
    - The First Assistant killed the Professor before ten and forged the card.
    - The First Assistant guided the photograph himself before going down to kill the Professor.
    - The First Assistant killed the Professor in the dome and carried him down the hill.
    - The First Assistant tricked the Professor into changing places for that one night.
    - The First Assistant lured the Professor to the transit house with a message.
    - The First Assistant killed the Professor to keep the exchange of places secret.
    - The First Assistant killed the Professor to get the credit for his own timings.
    - The First Assistant threatened to reveal the Professor's deafness.
    - The First Assistant made the card in the great dome.
    - The First Assistant altered the Professor's card after the murder.
    - The First Assistant finished an exposure that the Professor had begun.
    - The Professor began the card and the killer continued it.
    - The Professor broke off the card himself and walked up to the dome.
    - The Professor changed places because his eyesight was failing.
    - The Professor changed places because of his lameness.
    - The Professor had told Dr Marrable of the change of successor.
    - The Professor burned the letter of resignation himself.
    - The Professor's timings became late because he was slowing with age.
    - The younger man in the letter is Dr Marrable.
    - The Second Assistant had been making the Professor's timings.
    - A whist player killed the Professor after coming home.
    - The shepherd saw the killer walking down from the dome.
    - Dr Marrable had been doing Professor Wendover's observations for several years.
  unimportant:
    - Miss Wendover won at whist.
    - The whist was played for money.
    - Canon Lisle is a good whist player.
    - Refreshments were served at the whist drive.
    - The whist players went to the village by carriage.
    - Professor Wendover had a beard.
    - Professor Wendover smoked a pipe.
    - Professor Wendover was a widower.
    - Professor Wendover ate mutton for dinner.
    - Professor Wendover was educated at Cambridge.
    - Professor Wendover wore a hat.
    - Professor Wendover kept a cat.
    - Miss Wendover is pretty.
    - Miss Wendover plays the piano.
    - Miss Wendover has fair hair.
    - Dr Marrable is a bachelor.
    - Dr Marrable smokes.
    - Dr Marrable is left-handed.
    - Dr Marrable has a moustache.
    - Mr Ibbotson is handsome.
    - Mr Ibbotson has brothers.
    - Mr Ibbotson plays cricket.
    - Canon Lisle is married.
    - Canon Lisle is High Church.
    - Canon Lisle is stout.
    - Jabez Crouch is married.
    - Jabez Crouch was once a soldier.
    - Jabez Crouch was born in the village.
    - The plate shows Orion.
    - The last star on the card was a bright one.
    - The telescopes were made in Germany.
    - The great dome is made of copper.
    - The pin was made of steel.
    - The clock has a mahogany case.
    - The murder happened on a Tuesday.
    - The shepherd had a dog.
leads:
  - question: Was Professor Wendover murdered?
    name: murder
    element: what
    fits: [was murdered]
  - question: Did Professor Wendover die at twenty to twelve?
    name: hour
    element: what
    fits: [at twenty to twelve]
    after_yes: [murder]
    after_clues: [1]
  - question: Did Professor Wendover die before ten o'clock?
    element: what
    fits: [before the night]
    after_no: [hour]
  - question: Was Professor Wendover still alive at midnight?
    name: later
    element: what
    fits: [later than]
    after_no: [hour]
    after_clues: [6]
  - question: Did the whist players lie for one another?
    name: whist
    element: how
    fits: [whist]
  - question: Was Professor Wendover killed by a trap set beforehand?
    element: how
    fits: [trap set]
    after_yes: [murder]
  - question: Had the clock been altered?
    element: how
    fits: [clock that]
    after_no: [hour]
  - question: Was the telescope guided by a machine?
    element: how
    fits: [clockwork]
    after_no: [whist]
  - question: Did Professor Wendover prick the card himself?
    name: pricked
    after_no: [hour]
    after_clues: [5]
  - question: Was the card pricked by the culprit?
    element: how
    fits: [pricked by the culprit]
    after_no: [pricked]
  - question: Did Dr Marrable take the photograph himself?
    name: guided
    after_no: [pricked]
    after_clues: [2]
  - question: Did Professor Wendover take the photograph?
    element: how
    fits: [Wendover himself]
    after_no: [guided]
    after_clues: [8]
  - question: Was Professor Wendover killed for an inheritance?
    element: why
    fits: [fortune]
    after_yes: [murder]
  - question: Had the motive to do with the observatory?
    name: work
    element: why
    fits: [Director, discovery, faked, funds]
    after_yes: [murder]
  - question: Did the culprit want the credit for a discovery?
    element: why
    fits: [discovery]
    after_yes: [work]
  - question: Did the culprit fear that faked observations would be exposed?
    element: why
    fits: [faked]
    after_yes: [work]
    after_clues: [5]
  - question: Did the culprit want to become Director?
    element: why
    fits: [Director]
    after_yes: [work]
    after_clues: [4, 7]
  - question: Was Professor Wendover killed in the transit house?
    element: where_when
    fits: [transit house]
  - question: Was Professor Wendover killed in the great dome?
    element: where_when
    fits: [great dome]
    after_no: [hour]
  - question: Was Professor Wendover killed on the path?
    element: where_when
    fits: [on the path]
    after_no: [hour]
  - question: Was Professor Wendover killed after two in the morning?
    element: where_when
    fits: [after two]
    after_yes: [later]
    after_clues: [6]
