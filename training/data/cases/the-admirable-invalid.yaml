format: 1
title: The Admirable Invalid
difficulty: 3
statement: |
  Old Sir Peregrine Maule, once the terror of the Hotel Belvedere, came back from the baths one evening last
  spring a changed man. He has kept to his darkened suite ever since, muffled and gouty, and has not sworn at
  a servant in seven months. Each quarter-day a clerk from the annuity office sees him in his chair and pays
  out four hundred pounds. His nurse, his valet and the hotel manager all say that he was never better.
  His niece, admitted for five minutes, was called by the wrong name, and declares that he is being drugged.
  Yet the chemist has sent up nothing since April, and last week the night porter saw the
  cripple's slippers outside the door, wet through with dew.
false_premises:
  - Sir Peregrine has been living in the suite since the spring.
  - Sir Peregrine is being drugged.
cast:
  - {name: Sir Peregrine Maule, aliases: [Sir Peregrine, Maule, the baronet, the uncle], pronoun: he, intro: A gouty baronet who lives on an annuity.}
  - {name: Nurse Drusilla Quennell, aliases: [Quennell, the nurse], secret_aliases: [the culprit, the plotter], pronoun: she, intro: "His nurse, whose family are said to be all dead."}
  - {name: Ambrose Tuckwell, aliases: [Tuckwell, the valet], pronoun: he, intro: "His valet, engaged by letter in May."}
  - {name: Mr Florian Desmarais, aliases: [Desmarais, the manager], pronoun: he, intro: "The short-sighted manager, much in debt."}
  - {name: Miss Ottilie Maule, aliases: [Ottilie, the niece], pronoun: she, intro: "His heiress, who had not seen him for twelve years."}
  - {name: Silas Quennell, aliases: [Silas, the nurse's father, the convict], secret_aliases: [the impostor], pronoun: he}
places:
  - {name: the suite, aliases: [his rooms, the sickroom], intro: On the ground floor with a door to the garden.}
  - {name: the bathhouse, aliases: [the baths, the spa], intro: Half a mile from the hotel.}
things:
  - {name: the Bath chair, aliases: [the wheelchair, the chair], intro: A hooded invalid carriage.}
  - {name: the annuity money, aliases: [the annuity, the payments], intro: Four hundred pounds a quarter.}
elements:
  what:
    asks: What explains the change in Sir Peregrine?
    truth: The man in the suite is an impostor, the nurse's father.
    requires:
      - Sir Peregrine is being impersonated.
      - The part is played by the nurse's father.
    decoys: [Sir Peregrine is being drugged., Sir Peregrine has had a stroke., The valet is posing as Sir Peregrine., Sir Peregrine's twin has taken his place., Sir Peregrine is shamming illness.]
  how:
    asks: How was it brought about under the eyes of the hotel?
    truth: The newcomer was wheeled into the hotel in Sir Peregrine's hooded Bath chair.
    requires: [The substitute was brought in by means of the Bath chair.]
    decoys: [Laudanum was put in his food., A man was smuggled in inside a trunk., A man climbed in from the garden., He was mesmerised.]
  why:
    asks: Why was it done?
    truth: It was done to hide an escaped convict from the police.
    requires: [The deception was practised to shelter a fugitive from the law.]
    decoys: [It was done to draw the annuity., It was done to alter the will., It was done to conceal a murder., It was done to keep a rich guest at the hotel.]
  where_when:
    asks: Where and when did it begin?
    truth: The men changed places at the bathhouse in April.
    requires:
      - The switch was made at the bathhouse.
      - The switch was made in the spring.
    decoys: [It began in the suite one night in summer., It began in the hotel garden last week., It began at the railway station in winter., It began in the dining room on Michaelmas Day.]
  who:
    asks: Who contrived it?
    truth: Nurse Quennell contrived it, with Sir Peregrine's consent.
    requires: [Nurse Quennell worked the deception.]
    decoys: [Tuckwell worked the deception., Mr Desmarais worked the deception., Ottilie worked the deception., The annuity clerk worked the deception.]
facts:
  - The man in the suite is Silas Quennell.
  - Silas is Nurse Quennell's father.
  - Silas escaped from prison in April.
  - Silas was serving a sentence for a forgery that he did not commit.
  - The police are hunting for Silas.
  - Silas is of about Sir Peregrine's age and height.
  - Silas has no gout.
  - Silas walks in the garden at night.
  - Silas had never met Ottilie before her visit.
  - Nurse Quennell devised the exchange.
  - Nurse Quennell acted out of love for her father.
  - Nurse Quennell lied about her family.
  - Nurse Quennell let Silas into the private room at the bathhouse.
  - The two men exchanged clothes at the bathhouse on the evening of the ninth of April.
  - Nurse Quennell wheeled Silas through the hotel's front door in the Bath chair.
  - The hood and a muffler hid Silas's face.
  - Nurse Quennell keeps the curtains drawn to hide Silas's features.
  - Sir Peregrine is alive.
  - Sir Peregrine agreed to the exchange.
  - Sir Peregrine was bored with the hotel.
  - Sir Peregrine is fond of his nurse.
  - Sir Peregrine left the bathhouse in a cab.
  - Sir Peregrine is living at Dieppe under another name.
  - Nurse Quennell pays the hotel bill and posts the rest of the annuity to Sir Peregrine.
  - Nurse Quennell gains no money by the deception.
  - Sir Peregrine took his former valet to Dieppe.
  - Tuckwell has never seen the real Sir Peregrine.
  - Tuckwell is innocent.
  - Mr Desmarais is deceived.
  - The annuity clerk is deceived.
  - Ottilie is innocent.
falsehoods:
  - Somebody was killed.
  - Somebody is being drugged.
  - Sir Peregrine is held prisoner.
  - Sir Peregrine has a twin.
  - The will has been altered.
  - The annuity clerk was bribed.
  - Nurse Quennell blackmailed Sir Peregrine.
  - Silas is related to Sir Peregrine.
misleading: [Mr Desmarais needs the money from the suite., Nurse Quennell takes charge of the annuity money.]
unimportant: [the hotel's cooking, the taste of the waters, the colour of the slippers, the other guests, the niece's politics]
clues:
  - {topics: [medicine, physician], text: Gout does not go seven months without a dose., points_to: [what]}
  - {topics: [post, travel], text: The nurse registers a fat letter to Dieppe each quarter., points_to: [who]}
  - {topics: [servants, observation], text: The invalid rolls up his own bedding at half past five every morning., points_to: [why]}
  - {topics: [police, newspapers], text: An elderly convict broke from a quarry gang in April and was never found., points_to: [why]}
  - {topics: [cabs, gossip], text: A cabman recalls being cursed by a lame tramp behind the baths., points_to: [where_when, how]}
  - {topics: [heredity, portraits], text: Nurse and patient each have a white lock over the left ear., points_to: [what, who]}
solution: |
  Sir Peregrine's temper has not improved; it has merely moved to Dieppe. In April Nurse Quennell's father,
  wrongly convicted of forgery, broke out of prison and came to her for help. Where would the police never
  look? In the best suite of the best hotel, under the name of a man whom everybody avoided.

  She put it to her patient, who liked her and was bored to death. In his private room at the bathhouse the
  two old men changed clothes. The baronet went off in a cab, and the convict was wheeled through the front
  door, muffled under the hood of the Bath chair. A new valet was engaged who knew no better. The annuity,
  less the hotel bill, goes faithfully to its owner. But Silas is too gentle to swear at servants, and after
  years in a cell he cannot resist the garden at night.
