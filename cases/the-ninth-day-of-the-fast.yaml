format: 1
title: The Ninth Day of the Fast
difficulty: 2
suggested_purse: 15
statement: |
  Sir Humphrey Quill, seventy-nine and very stout, came to the Harrowell Hydropathic Hotel to be starved
  back to health. For nine days nothing passed his lips but water, drawn from the public pump in the
  doctor's sight. He bore it with astonishing good humour. Each night at half past nine, after evening prayers,
  he and his room were searched for so much as a biscuit; then the matron tucked him warmly into bed and locked
  him in. The window was barred, and he was allowed neither jug nor glass. On the tenth morning he was
  found dead, and smiling. The analyst says that he swallowed enough morphia for three men, at about midnight.
  Sixty other guests had drunk from the pump, and were no worse than usual.
false_premises:
  - Nothing but water passed Sir Humphrey's lips for nine days.
cast:
  - name: Sir Humphrey Quill
    aliases: [Sir Humphrey, Humphrey, Quill, the victim, the dead man, the patient, the old man, the uncle]
    pronoun: he
    intro: The dead man, a lover of good living, whom the doctors have been giving up for years.
  - name: Mr Ambrose Tillery
    aliases: [Mr Tillery, Tillery, Ambrose, the friend, the old friend, the neighbour, the corn merchant]
    secret_aliases: [the culprit, the murderer, the killer, the poisoner]
    pronoun: he
    intro: A retired corn merchant, his neighbour at home, who came to keep him company and asked after his health every morning.
  - name: Dr Lucius Venn
    aliases: [Dr Venn, Doctor Venn, Venn, Lucius, the doctor, the physician, the proprietor]
    pronoun: he
    intro: The proprietor, a stern teetotaller, who keeps the drug cupboard.
  - name: Mrs Dorcas Hebble
    aliases: [Mrs Hebble, Hebble, Dorcas, the matron, the nurse]
    pronoun: she
    intro: The matron, who holds the only key to the bedroom.
  - name: Miss Isolde Farrant
    aliases: [Miss Farrant, Farrant, Isolde, the niece, the heiress]
    pronoun: she
    intro: His niece and next of kin, who quarrelled with him on the last afternoon.
  - name: Noah Skerritt
    aliases: [Skerritt, Noah, the bath attendant, the attendant, the bathman, the masseur]
    pronoun: he
    intro: The bath attendant, who wrapped him in wet sheets daily and was never tipped.
places:
  - name: the bedroom
    aliases: [Sir Humphrey's room, Number Twelve, the locked room]
    intro: Number Twelve, bare as a cell and without a fire.
  - name: the pump room
    aliases: [the pump, the public pump]
    intro: Where the guests take the waters at seven, noon and four.
  - name: the linen room
    aliases: [the airing room, the linen cupboard, the linen closet, the laundry]
    intro: Where each guest's things for the night wait on a numbered shelf.
  - name: the bath house
    aliases: [the baths, the treatment room]
    intro: Where the morning's douches and wet sheets are endured.
  - name: the drawing room
    aliases: [the lounge, the parlour]
    intro: Where guests and staff gather for prayers at nine each evening.
things:
  - name: the morphia
    aliases: [the poison, the morphine, the drug]
    intro: A bitter drug, which would be noticed at once in plain water.
  - name: the hot-water bottle
    aliases: [the hot water bottle, the stone bottle, the foot warmer, the bed warmer, the hot bottle, the water bottle]
  - name: the rum punch
    aliases: [the punch, the rum, the toddy, the grog, the nightcap]
  - name: the annuity
    aliases: [the yearly payment, the life annuity, the pension]
elements:
  what:
    asks: What sort of death was it, and what had Sir Humphrey been keeping from the doctor?
    truth: Sir Humphrey, who had been secretly breaking his fast every night, was murdered.
    requires:
      - Sir Humphrey was murdered.
      - Sir Humphrey had been cheating on his fast.
    decoys:
      - Sir Humphrey took his own life.
      - Sir Humphrey died of an accidental overdose.
      - Sir Humphrey had been hiding a morphia habit.
      - Sir Humphrey died of starvation.
      - Sir Humphrey had been secretly leaving his room at night.
  how:
    asks: In what did the poison get into the locked room?
    truth: The morphia was in hot rum punch, smuggled to Sir Humphrey in his stone hot-water bottle.
    requires:
      - The poison was in Sir Humphrey's hot-water bottle.
    decoys:
      - The poison was in Sir Humphrey's tooth powder.
      - The poison was soaked into the wet sheets.
      - The poison was in food passed through the window bars.
      - The poison was in a slow capsule taken with the pump water.
      - The poison was in a flask hidden in a walking stick.
      - The poison was piped through the keyhole.
  why:
    asks: Why was it done?
    truth: Mr Tillery had bought Sir Humphrey's house for an annuity payable as long as Sir Humphrey lived, and the payments were ruining him.
    requires:
      - The culprit had to pay Sir Humphrey an annuity for life.
    decoys:
      - The culprit wanted a legacy under Sir Humphrey's will.
      - The culprit wanted revenge for an old injury.
      - The culprit wanted to save the hotel's reputation.
      - The culprit wanted to stop Sir Humphrey revealing a scandal.
      - The culprit wanted to spare Sir Humphrey a painful illness.
  where_when:
    asks: In which room, and at what time of day, was the poison planted?
    truth: The poison was planted in the linen room, during evening prayers.
    requires:
      - The poison was planted in the linen room in the evening.
    decoys:
      - The poison was planted in the pump room in the afternoon.
      - The poison was planted in the bedroom at midnight.
      - The poison was planted in the bath house in the morning.
      - The poison was planted in the drawing room in the evening.
      - The poison was planted in the bedroom during the bedtime search.
  who:
    asks: Who was responsible?
    truth: Mr Tillery poisoned Sir Humphrey.
    requires:
      - Mr Tillery killed Sir Humphrey.
    decoys:
      - Dr Venn killed Sir Humphrey.
      - Mrs Hebble killed Sir Humphrey.
      - Miss Farrant killed Sir Humphrey.
      - Noah Skerritt killed Sir Humphrey.
facts:
  - Sir Humphrey died of morphia poisoning.
  - Sir Humphrey cheated on his fast every night.
  - Every guest is given a stone hot-water bottle at bedtime.
  - The hot-water bottles are filled before prayers and left on numbered shelves in the linen room.
  - The linen room is unlocked and deserted during evening prayers.
  - Mr Tillery missed prayers every evening, pleading a cough.
  - Mr Tillery brewed rum punch on a spirit lamp in his own room.
  - Each evening Mr Tillery replaced the water in Sir Humphrey's hot-water bottle with hot rum punch.
  - Sir Humphrey knew that Mr Tillery was supplying the rum punch.
  - Sir Humphrey thought the rum punch an act of friendship.
  - The rum punch was harmless on the first eight nights.
  - On the ninth evening Mr Tillery added morphia to the hot-water bottle in the linen room.
  - Mr Tillery brought the morphia from home.
  - The rum punch hid the taste of the morphia.
  - Mrs Hebble carried the hot-water bottle into the bedroom after the search.
  - Mrs Hebble believed that the hot-water bottle held water.
  - Nobody ever looked inside the hot-water bottle during the searches.
  - Sir Humphrey drank from the hot-water bottle at about midnight.
  - Sir Humphrey drank willingly.
  - Sir Humphrey did not know that the drink was poisoned.
  - Sir Humphrey screwed the stopper back and returned the empty hot-water bottle to his feet.
  - Nobody entered the bedroom between the locking of the door and the morning.
  - Sir Humphrey ate no solid food during the fast.
  - Fourteen years ago Mr Tillery bought Sir Humphrey's house in return for an annuity.
  - Mr Tillery had to pay Sir Humphrey eight hundred pounds a year for as long as Sir Humphrey lived.
  - Sir Humphrey was thought to be dying when the bargain was made.
  - The annuity had nearly ruined Mr Tillery.
  - The next payment of the annuity was due in a week.
  - Mr Tillery gets possession of the house on Sir Humphrey's death.
  - Mr Tillery came to the hotel meaning to kill Sir Humphrey.
  - Mr Tillery acted alone.
  - Mr Tillery is a man.
  - Mr Tillery is a guest at the hotel.
  - Miss Farrant quarrelled with Sir Humphrey because she suspected him of cheating on the cure.
  - The pump water was harmless.
  - Dr Venn is innocent.
  - Mrs Hebble is innocent.
  - Miss Farrant is innocent.
  - Noah Skerritt is innocent.
falsehoods:
  - The pump water was poisoned.
  - Sir Humphrey was injected with morphia.
  - Sir Humphrey was forced to swallow the poison.
  - Somebody had a second key to the bedroom.
  - The bedroom has a secret entrance.
  - Something was passed through the window.
  - The morphia came from Dr Venn's drug cupboard.
  - The analyst was mistaken.
  - Mrs Hebble was bribed.
  - Mr Tillery had an accomplice.
  - Mr Tillery is named in Sir Humphrey's will.
  - Sir Humphrey was blackmailing Mr Tillery.
  - Sir Humphrey's life was insured.
  - The poison was meant for somebody else.
  - Sir Humphrey had food hidden in the bedroom.
misleading:
  - Mrs Hebble carried the poison into the bedroom.
  - Miss Farrant inherits Sir Humphrey's savings.
  - Noah Skerritt disliked Sir Humphrey.
unimportant:
  - the weather
  - the names of the other guests
  - the minerals in the water
  - how Sir Humphrey came by his title
  - the hymns sung at prayers
  - the hotel's charges
clues:
  - topics: [medicine, science, physician]
    text: The doctor's chart shows that nine days of starvation had hardly cost Sir Humphrey a pound. He woke each day with a headache, and could not wait for bedtime.
    points_to: [what]
  - topics: [servants, housekeeping, gossip, military]
    text: The chambermaid says that Number Twelve complained every morning of cold feet, though he was sent to bed with the same comforts as everyone else.
    points_to: [how]
  - topics: [finance, law, banking, handwriting]
    text: Sir Humphrey had neither investments nor, for the last fourteen years, any land. Yet a private cheque for two hundred pounds reached him every quarter, lately rather behindhand. There will be no more.
    points_to: [why]
  - topics: [church, observation, society, police]
    text: All the staff and every guest but one, a gentleman with a cough, attend evening prayers. Coming out, the chaplain has noticed a smell of lemons at the linen room door.
    points_to: [where_when, who]
  - topics: [sea, travel, drink]
    text: The constable has found five empty rum bottles in the shrubbery, under the windows of the gentlemen guests' wing. Nothing is missing from the drug cupboard.
    points_to: [what, who]
  - topics: [country life, property, documents, Edinburgh]
    text: Sir Humphrey sold his house on what was thought to be his deathbed, for nothing down, and went on living in it. The buyer, next door, has since had to part with his carriage and his plate.
    points_to: [why, who]
  - topics: [chemistry, engineering, science]
    text: Of sixty stone hot-water bottles collected that morning, fifty-nine were full. The other had a sticky stopper.
    points_to: [how]
solution: |
  Sir Humphrey bore his fast so cheerfully because he was not keeping it. Every evening, while the house was at
  prayers, his dear friend Mr Tillery slipped into the linen room, emptied the stone hot-water bottle on shelf
  twelve, and filled it with hot rum punch. The room was searched, the patient was searched, and then the
  matron herself tucked a quart of the best Jamaica in at his feet and locked the door. For eight nights it was
  only punch. On the ninth there was morphia in it. Sir Humphrey drank it off, screwed back the stopper, and
  hid the evidence of his own murder as carefully as he had hidden it all week.

  Fourteen years before, when Sir Humphrey was given three months to live, Mr Tillery had bought his house for
  eight hundred pounds a year for the rest of the seller's life. It had seemed a great bargain. He had now paid
  for the place twice over, had never slept a night in it, and could not meet the next quarter. And here was
  the old man taking a cure! No wonder that he asked after his health every morning.
probes:
  - {question: "Was it suicide?", answer: "no"}
  - {question: "Was the poison in the hot-water bottle?", answer: "yes"}
  - {question: "Did the niece kill him for the inheritance?", answer: "no_conditioned"}
  - {question: "Did the matron carry the poison into the bedroom?", answer: "yes_conditioned"}
  - {question: "Was Sir Humphrey cheating on his fast?", answer: "yes"}
  - {question: "Who brought the poison?", answer: "improper"}
rulings:
  facts:
    - Mr Tillery smuggled drink to Sir Humphrey every night.
    - Mr Tillery filled the hot-water bottle with alcohol every evening.
    - Mr Tillery put the morphia in the hot-water bottle.
    - Mr Tillery was paying Sir Humphrey an annuity for life.
    - Mr Tillery was tired of waiting for Sir Humphrey to die.
    - Mr Tillery gains financially by Sir Humphrey's death.
    - The hot-water bottle held an alcoholic drink.
    - The hot-water bottle held spirits.
    - The hot-water bottle was tampered with before it reached the bedroom.
    - The poison was planted where the hot-water bottles wait for bedtime.
    - Sir Humphrey drank straight from the hot-water bottle.
    - Sir Humphrey unscrewed the hot-water bottle.
    - Sir Humphrey took nourishment at night.
    - Sir Humphrey enjoyed the last drink.
    - Sir Humphrey stayed in the house after selling it.
    - Sir Humphrey was a financial burden to Mr Tillery.
    - Mr Tillery lives next door to Sir Humphrey.
    - Mr Tillery planned the murder before coming to the hotel.
    - Mr Tillery sold a carriage to pay the annuity.
    - Mr Tillery won Sir Humphrey's trust with the rum punch.
    - Mr Tillery knew which shelf was Sir Humphrey's.
    - Mr Tillery poured the water out of the hot-water bottle.
    - The other hot-water bottles held plain water.
    - The bedroom was searched every night.
    - The morphia was mixed with the punch before midnight.
    - The killer's trick depended on Sir Humphrey's greed.
    - The poison reached the bedroom hours before the death.
    - A crime was committed.
    - The death was a murder.
    - The death was planned in advance.
    - The death was caused by another person.
    - Sir Humphrey was poisoned deliberately.
    - Sir Humphrey was the intended victim.
    - Sir Humphrey was deceived by a man whom he took for a friend.
    - Sir Humphrey was alone at midnight.
    - Sir Humphrey was locked in all night.
    - Sir Humphrey was alive when the door was locked.
    - Sir Humphrey was drinking in secret.
    - Sir Humphrey was fond of alcohol.
    - Sir Humphrey was deceiving Dr Venn.
    - Sir Humphrey was expecting a drink that night.
    - Sir Humphrey was tipsy every night.
    - Sir Humphrey was cheerful because of the rum punch.
    - Sir Humphrey was receiving money from Mr Tillery.
    - Sir Humphrey was living longer than expected.
    - Sir Humphrey really is dead.
    - Sir Humphrey had a secret.
    - Sir Humphrey broke the rules of the cure.
    - Sir Humphrey drank something besides water.
    - Sir Humphrey drank alcohol on the last night.
    - Sir Humphrey swallowed the poison in the bedroom.
    - Sir Humphrey swallowed the poison in bed.
    - Sir Humphrey swallowed the poison after the door was locked.
    - Sir Humphrey swallowed the poison unknowingly.
    - Sir Humphrey trusted Mr Tillery.
    - Sir Humphrey knew the killer.
    - Sir Humphrey had help in cheating on the fast.
    - Sir Humphrey died in the bedroom.
    - Sir Humphrey died during the night.
    - Sir Humphrey emptied the hot-water bottle.
    - Sir Humphrey hid the evidence of the drinking.
    - Sir Humphrey sold a house to Mr Tillery.
    - Sir Humphrey had cold feet from drinking the contents of the hot-water bottle.
    - Sir Humphrey had morning headaches from the rum.
    - Sir Humphrey wanted to live.
    - The culprit is a man.
    - The culprit is a guest.
    - The culprit is a gentleman.
    - The culprit acted alone.
    - The culprit knew Sir Humphrey well.
    - The culprit posed as a friend of Sir Humphrey.
    - The culprit gains by the death.
    - The culprit was short of money.
    - The culprit missed evening prayers.
    - The culprit knew the hotel's routine.
    - The culprit was elsewhere when Sir Humphrey died.
    - The culprit used an innocent person to deliver the poison.
    - Mr Tillery is guilty.
    - Mr Tillery poisoned Sir Humphrey.
    - Mr Tillery lied.
    - Mr Tillery has a secret.
    - Mr Tillery had a motive.
    - Mr Tillery wanted Sir Humphrey dead.
    - Mr Tillery gains by the death.
    - Mr Tillery owed Sir Humphrey money.
    - Mr Tillery was in financial trouble.
    - Mr Tillery paid Sir Humphrey every quarter.
    - Mr Tillery had a business arrangement with Sir Humphrey.
    - Mr Tillery regretted buying the house.
    - Mr Tillery wanted Sir Humphrey's house.
    - Mr Tillery smuggled drink to Sir Humphrey.
    - Mr Tillery tampered with the hot-water bottle.
    - Mr Tillery went into the linen room.
    - Mr Tillery pretended to have a cough.
    - Mr Tillery is the guest who missed prayers.
    - Mr Tillery owned morphia.
    - Mr Tillery bought the rum.
    - Mr Tillery threw the rum bottles into the shrubbery.
    - Mr Tillery knew that Sir Humphrey was cheating.
    - Mr Tillery feared that the cure would lengthen Sir Humphrey's life.
    - Mr Tillery asked after Sir Humphrey's health hoping for bad news.
    - Mr Tillery stayed out of the bedroom that night.
    - Dr Venn told the truth.
    - Dr Venn was at prayers on the last evening.
    - Mrs Hebble told the truth.
    - Mrs Hebble was at prayers on the last evening.
    - Miss Farrant told the truth.
    - Miss Farrant was at prayers on the last evening.
    - Noah Skerritt told the truth.
    - Noah Skerritt was at prayers on the last evening.
    - Mrs Hebble locked the bedroom door.
    - Mrs Hebble put the hot-water bottle in the bed.
    - Mrs Hebble was the last to see Sir Humphrey alive.
    - Mrs Hebble was used by the killer.
    - Mrs Hebble searched the bedroom honestly.
    - Miss Farrant is related to Sir Humphrey.
    - Miss Farrant was fond of Sir Humphrey.
    - Dr Venn believed that Sir Humphrey was keeping the fast.
    - The poison was swallowed.
    - The poison was in a drink.
    - The poison was in a liquid.
    - The poison was in something warm.
    - The poison was in alcohol.
    - The poison was in the rum punch.
    - The poison was in a container.
    - The poison was in the bed.
    - The poison was smuggled into the bedroom.
    - The poison was hidden in an everyday object.
    - The poison was carried in through the door.
    - The poison was brought in at bedtime.
    - The poison was in the bedroom when the door was locked.
    - The poison was disguised by a strong flavour.
    - The poison was given in a single dose.
    - The poison was planted before Sir Humphrey went to bed.
    - The poison was planted during evening prayers.
    - The poison was planted at about nine in the evening.
    - The poison was planted in the linen room.
    - The poison was planted outside the bedroom.
    - The poison was planted on the ninth day.
    - The poison was in something used for warmth.
    - The poison was in something supplied by the hotel.
    - The hot-water bottle held rum punch.
    - The hot-water bottle held the poison.
    - The hot-water bottle was used as a flask.
    - The hot-water bottle escaped the nightly search.
    - The hot-water bottle was empty in the morning.
    - The hot-water bottle came from the linen room.
    - The hot-water bottle was left unattended during prayers.
    - The hot-water bottle is made of stoneware.
    - The hot-water bottle could be told by its shelf number.
    - Something escaped the nightly search.
    - Something was smuggled to Sir Humphrey every night.
    - Something was brought into the bedroom after the search.
    - The motive was money.
    - The motive has to do with a house.
    - The motive has to do with an old bargain.
    - The motive was to end regular payments.
    - The motive was to escape ruin.
    - The annuity ends with Sir Humphrey's death.
    - The smell of lemons came from the rum punch.
    - The quarterly cheques came from Mr Tillery.
    - The analyst is right.
    - The door stayed locked all night.
    - The hot-water bottle is important.
    - The linen room is important.
    - The annuity is important.
    - The bed is important.
    - Sir Humphrey's good humour is important.
    - The time of evening prayers is important.
    - Sir Humphrey's house is important.
    - Mr Tillery is important.
    - The tucking in is important.
    - The old friend poisoned the rum in the hot-water bottle.
    - The neighbour killed Sir Humphrey so that he could stop paying him.
    - The neighbour killed Sir Humphrey to get the house at last.
    - The man who bought the house is the murderer.
    - The buyer next door is Mr Tillery.
    - The gentleman with the cough is the murderer.
    - Mr Tillery feigned a cough so as to be free during prayers.
    - Mr Tillery swapped the water for punch while everybody else was at prayers.
    - Mr Tillery sent harmless punch for eight nights so that Sir Humphrey would drink the ninth without suspicion.
    - Mr Tillery pretended to be helping Sir Humphrey through the fast.
    - Mr Tillery chose rum punch because it would hide the bitter taste of morphia.
    - Mr Tillery relied on Sir Humphrey to keep the punch a secret.
    - Mr Tillery relied on the matron to carry the poison past the locked door.
    - Mr Tillery poisoned Sir Humphrey without entering the bedroom.
    - Mr Tillery picked out the right hot-water bottle by the number on the shelf.
    - Mr Tillery bought the house expecting Sir Humphrey to die within months.
    - Mr Tillery had paid far more than the house was worth.
    - Mr Tillery had to wait for Sir Humphrey's death before moving into the house.
    - Mr Tillery was unable to meet the next quarter's payment.
    - Mr Tillery sold his plate to keep up the payments.
    - The longer Sir Humphrey lived, the more Mr Tillery had to pay.
    - The quarterly cheques were the price of Sir Humphrey's house.
    - The cheques came late because Mr Tillery was running out of money.
    - The cheques stop because Sir Humphrey is dead.
    - The matron delivered the poison without knowing it.
    - The matron put the poisoned punch into the bed when she tucked Sir Humphrey in.
    - The matron took the warmth of the punch for hot water.
    - The search missed the poison because the hot-water bottle came in afterwards.
    - Sir Humphrey and Mr Tillery had a secret arrangement about the hot-water bottle.
    - Sir Humphrey drank the poison thinking that it was his usual nightcap.
    - Sir Humphrey needed no glass because he drank from the hot-water bottle.
    - Sir Humphrey's own secrecy hid the way in which he was poisoned.
    - Sir Humphrey kept his weight because of the nightly punch.
    - Sir Humphrey's morning headaches were hangovers.
    - Sir Humphrey longed for bedtime because of the punch.
    - Sir Humphrey's feet were cold because the hot-water bottle was empty.
    - Sir Humphrey died smiling after enjoying the punch.
    - The one empty hot-water bottle was Sir Humphrey's.
    - The stopper was sticky with rum punch.
    - The rum bottles in the shrubbery were used for Sir Humphrey's punch.
    - The chaplain smelt the punch that Mr Tillery had poured in the linen room.
    - The drug cupboard is untouched because the killer brought his own morphia.
    - The other guests were unharmed because only one hot-water bottle was poisoned.
    - Only the last night's punch was poisoned.
    - Mr Tillery poisoned the hot-water bottle in the linen room during evening prayers.
    - Sir Humphrey was secretly drinking from the hot-water bottle.
  falsehoods:
    - Noah Skerritt filled the hot-water bottle with alcohol.
    - Mrs Hebble filled the hot-water bottle with alcohol.
    - The hot-water bottle held wine or port.
    - The hot-water bottle held soup.
    - The poison was planted in the pantry.
    - The poison was planted in the hot-water bottle in Mr Tillery's room.
    - Sir Humphrey paid Mr Tillery for the rum.
    - Sir Humphrey filled the hot-water bottle personally.
    - Sir Humphrey asked to be killed.
    - Sir Humphrey was paying an annuity to somebody.
    - Sir Humphrey still owned the house.
    - Sir Humphrey drank from the wash basin.
    - Sir Humphrey licked poison from something.
    - Sir Humphrey was hypnotised.
    - Mr Tillery is a doctor.
    - Mr Tillery is a chemist.
    - Mr Tillery had a key to the bedroom.
    - Mr Tillery was jealous of Sir Humphrey.
    - Mr Tillery was being cheated by Sir Humphrey.
    - Mr Tillery meant only to make Sir Humphrey sleep.
    - The smile was caused by strychnine.
    - The smile was caused by a visitor.
    - The search was a sham.
    - The search was left out on the last night.
    - The death was a suicide.
    - The death was an accident.
    - The death was natural.
    - The death was a hoax.
    - The death was a mercy killing.
    - The death was a medical blunder.
    - The death was caused by the fast.
    - The death was caused by alcohol alone.
    - The death was part of a robbery.
    - Sir Humphrey was smothered.
    - Sir Humphrey was strangled.
    - Sir Humphrey was stabbed.
    - Sir Humphrey was drowned.
    - Sir Humphrey was gassed.
    - Sir Humphrey was a morphia addict.
    - Sir Humphrey was depressed.
    - Sir Humphrey was a sleepwalker.
    - Sir Humphrey was a blackmailer.
    - Sir Humphrey was an impostor.
    - Sir Humphrey was dead before the door was locked.
    - Sir Humphrey was killed elsewhere and moved.
    - Sir Humphrey was about to change a will.
    - Sir Humphrey was in debt to Mr Tillery.
    - Sir Humphrey was having a love affair.
    - Sir Humphrey is still alive.
    - Sir Humphrey kept the fast faithfully.
    - Sir Humphrey knew about the poison.
    - Sir Humphrey took morphia as a medicine.
    - Sir Humphrey left the bedroom that night.
    - Sir Humphrey had a visitor at midnight.
    - Sir Humphrey had a key to the bedroom.
    - Sir Humphrey ate smuggled food.
    - Sir Humphrey kept a hip flask hidden in the bedroom.
    - Sir Humphrey brought the poison to the hotel.
    - Sir Humphrey bribed the staff.
    - Sir Humphrey swallowed the poison before bedtime.
    - Sir Humphrey suspected Mr Tillery.
    - Sir Humphrey inhaled the poison.
    - The culprit is a woman.
    - The culprit is a servant.
    - The culprit works at the hotel.
    - The culprit is a relative of Sir Humphrey.
    - The culprit is a stranger.
    - The culprit is a medical man.
    - The culprit had an accomplice.
    - The culprit entered the bedroom at midnight.
    - The culprit hid in the bedroom.
    - The culprit had a key to the bedroom.
    - The culprit wore a disguise.
    - Dr Venn murdered Sir Humphrey.
    - Dr Venn helped Mr Tillery on purpose.
    - Dr Venn lied.
    - Dr Venn knew about the poison.
    - Dr Venn knew about the rum punch.
    - Dr Venn smuggled drink to Sir Humphrey on purpose.
    - Dr Venn put the morphia in the hot-water bottle.
    - Dr Venn wanted Sir Humphrey dead.
    - Dr Venn saw the poison planted.
    - Dr Venn paid Sir Humphrey an annuity.
    - Dr Venn missed prayers on the last evening.
    - Dr Venn entered the bedroom at midnight.
    - Dr Venn is an impostor.
    - Mrs Hebble murdered Sir Humphrey.
    - Mrs Hebble helped Mr Tillery on purpose.
    - Mrs Hebble lied.
    - Mrs Hebble knew about the poison.
    - Mrs Hebble knew about the rum punch.
    - Mrs Hebble smuggled drink to Sir Humphrey on purpose.
    - Mrs Hebble put the morphia in the hot-water bottle.
    - Mrs Hebble wanted Sir Humphrey dead.
    - Mrs Hebble saw the poison planted.
    - Mrs Hebble paid Sir Humphrey an annuity.
    - Mrs Hebble missed prayers on the last evening.
    - Mrs Hebble entered the bedroom at midnight.
    - Mrs Hebble is an impostor.
    - Miss Farrant murdered Sir Humphrey.
    - Miss Farrant helped Mr Tillery on purpose.
    - Miss Farrant lied.
    - Miss Farrant knew about the poison.
    - Miss Farrant knew about the rum punch.
    - Miss Farrant smuggled drink to Sir Humphrey on purpose.
    - Miss Farrant put the morphia in the hot-water bottle.
    - Miss Farrant wanted Sir Humphrey dead.
    - Miss Farrant saw the poison planted.
    - Miss Farrant paid Sir Humphrey an annuity.
    - Miss Farrant missed prayers on the last evening.
    - Miss Farrant entered the bedroom at midnight.
    - Miss Farrant is an impostor.
    - Noah Skerritt murdered Sir Humphrey.
    - Noah Skerritt helped Mr Tillery on purpose.
    - Noah Skerritt lied.
    - Noah Skerritt knew about the poison.
    - Noah Skerritt knew about the rum punch.
    - Noah Skerritt smuggled drink to Sir Humphrey on purpose.
    - Noah Skerritt put the morphia in the hot-water bottle.
    - Noah Skerritt wanted Sir Humphrey dead.
    - Noah Skerritt saw the poison planted.
    - Noah Skerritt paid Sir Humphrey an annuity.
    - Noah Skerritt missed prayers on the last evening.
    - Noah Skerritt entered the bedroom at midnight.
    - Noah Skerritt is an impostor.
    - Mr Tillery is innocent.
    - Mr Tillery is related to Sir Humphrey.
    - Mr Tillery is in love with Miss Farrant.
    - Mr Tillery is an impostor.
    - Mr Tillery was a true friend to Sir Humphrey.
    - Mr Tillery killed Sir Humphrey by mistake.
    - Mr Tillery attended prayers on the last evening.
    - Mr Tillery carried the hot-water bottle into the bedroom.
    - Mr Tillery entered the bedroom that night.
    - Mr Tillery stole the morphia from Dr Venn.
    - Mr Tillery bribed Mrs Hebble.
    - Mr Tillery had gambling debts.
    - Mr Tillery was receiving money from Sir Humphrey.
    - Mr Tillery drank with Sir Humphrey that night.
    - Dr Venn prescribed morphia for Sir Humphrey.
    - Dr Venn gains by the death.
    - Dr Venn is in love with Miss Farrant.
    - Mrs Hebble gains by the death.
    - Mrs Hebble lent the bedroom key to somebody.
    - Mrs Hebble left the door unlocked.
    - The poison was in food.
    - The poison was in a biscuit.
    - The poison was in a sweet.
    - The poison was in a pill.
    - The poison was in medicine.
    - The poison was in a glass of water.
    - The poison was in the bath water.
    - The poison was in the wet sheets.
    - The poison was in the pillow.
    - The poison was soaked into the blankets.
    - The poison was in the nightshirt.
    - The poison was in the tooth powder.
    - The poison was in false teeth.
    - The poison was in a candle.
    - The poison was in a book.
    - The poison was in a cigar.
    - The poison was in a walking stick.
    - The poison was in a hip flask.
    - The poison was in the soap.
    - The poison was in plain water.
    - The poison was absorbed through the skin.
    - The poison was passed under the door.
    - The poison was passed through the keyhole.
    - The poison was lowered down the chimney.
    - The poison was sent by post.
    - The poison was swallowed by day and took hours to act.
    - The poison was given in small doses over nine days.
    - The poison was arsenic.
    - The poison was hidden on Sir Humphrey's body.
    - The poison was planted in the pump room.
    - The poison was planted in the bath house.
    - The poison was planted in the drawing room.
    - The poison was planted in the kitchen.
    - The poison was planted in the morning.
    - The poison was planted in the afternoon.
    - The poison was planted at midnight.
    - The poison was planted after the door was locked.
    - The poison was planted before Sir Humphrey came to the hotel.
    - The motive was revenge.
    - The motive was jealousy.
    - The motive was love.
    - The motive was a legacy in a will.
    - The motive was insurance money.
    - The motive was to silence Sir Humphrey.
    - The motive was to ruin the hotel.
    - The motive was to protect the hotel.
    - The motive was to hide a theft.
    - The rum punch was poisoned every night.
    - The hot-water bottle held plain water on the last night.
    - The hot-water bottle gave off poisonous fumes.
    - The hot-water bottle leaked poison on to Sir Humphrey's skin.
    - Another guest was poisoned.
    - The window bars were loose.
    - The quarrel with Miss Farrant led to the murder.
    - The poison was put into the hot-water bottle in the bedroom.
    - The poison was added to the hot-water bottle while the matron was carrying it.
    - The poison was already in the rum when Mr Tillery bought it.
    - The matron smuggled rum to Sir Humphrey out of pity.
    - The matron noticed the punch and kept quiet.
    - The bath attendant poisoned the punch because he was never tipped.
    - The niece poisoned the punch that Mr Tillery supplied.
    - The doctor found out about the rum and poisoned it.
    - One person supplied the punch and another added the poison.
    - The neighbour killed Sir Humphrey to inherit under his will.
    - The neighbour killed Sir Humphrey to stop paying blackmail.
    - The quarterly cheques were hush money.
    - The quarterly cheques came from the niece.
    - The quarterly cheques were the repayment of a loan.
    - Mr Tillery missed prayers because he was really ill.
    - Mr Tillery smuggled the punch out of kindness.
    - Mr Tillery first thought of murder after arriving at the hotel.
    - Mr Tillery handed Sir Humphrey the drink in person.
    - Sir Humphrey drank from the hot-water bottle merely because he was thirsty for water.
    - Sir Humphrey first drank from the hot-water bottle on the last night.
    - Sir Humphrey put morphia in his own punch to help him sleep.
    - Sir Humphrey was given another guest's hot-water bottle by mistake.
    - The rum bottles in the shrubbery were the doctor's.
    - The drink in the hot-water bottle was brandy.
  unimportant:
    - Sir Humphrey snored.
    - Sir Humphrey wore spectacles.
    - Sir Humphrey had a beard.
    - Sir Humphrey played whist.
    - Sir Humphrey kept a dog.
    - Sir Humphrey had been abroad.
    - Sir Humphrey went to university.
    - Sir Humphrey came by train.
    - Sir Humphrey was a Conservative.
    - Sir Humphrey was tall.
    - Sir Humphrey had once been married.
    - Sir Humphrey liked music.
    - Sir Humphrey wore a white nightshirt.
    - Mr Tillery is married.
    - Mr Tillery has a moustache.
    - Mr Tillery smokes a pipe.
    - Dr Venn is married.
    - Dr Venn has a moustache.
    - Dr Venn smokes a pipe.
    - Noah Skerritt is married.
    - Noah Skerritt has a moustache.
    - Noah Skerritt smokes a pipe.
    - Mrs Hebble is a widow.
    - Mrs Hebble has children.
    - Mrs Hebble was born in Harrowell.
    - Miss Farrant is pretty.
    - Miss Farrant plays the piano.
    - Miss Farrant has fair hair.
    - It was raining that night.
    - It was a Tuesday.
    - It was a full moon.
    - The hotel has a garden.
    - The hotel is expensive.
    - The hotel has a cat.
    - The hotel is newly built.
    - The pump water tastes of sulphur.
    - The rum came from a local shop.
    - The chaplain is elderly.
    - The analyst came from London.
    - The bedroom is papered in green.
leads:
  - question: Did Sir Humphrey take his own life?
    name: suicide
    element: what
    fits: [own life]
  - question: Was Sir Humphrey murdered?
    name: murder
    element: what
    fits: [was murdered]
  - question: Was Sir Humphrey keeping a secret from the doctor?
    name: secret
    element: what
    fits: [his fast, habit, leaving his room]
    after_yes: [murder]
    after_no: [suicide]
  - question: Had Sir Humphrey been leaving his room at night?
    element: what
    fits: [leaving his room]
    after_yes: [secret]
  - question: Had Sir Humphrey a morphia habit?
    element: what
    fits: [habit]
    after_yes: [secret]
  - question: Had Sir Humphrey been breaking his fast?
    element: what
    fits: [his fast]
    after_yes: [secret]
    after_clues: [1]
  - question: Was the morphia taken with the pump water?
    name: pump
    element: how
    fits: [capsule]
  - question: Was the morphia passed through the window?
    element: how
    fits: [window bars]
    after_no: [pump]
  - question: Was the morphia in something put into Sir Humphrey's bed?
    name: bed
    element: how
    fits: [hot-water, sheets]
    after_no: [pump]
    after_clues: [2]
  - question: Was the morphia soaked into the sheets?
    element: how
    fits: [sheets]
    after_yes: [bed]
  - question: Was the morphia in a hot-water bottle?
    element: how
    fits: [hot-water]
    after_yes: [bed]
    after_clues: [7]
  - question: Was money the motive?
    name: money
    element: why
    fits: [annuity, legacy]
    after_yes: [murder]
  - question: Was revenge the motive?
    element: why
    fits: [revenge]
    after_yes: [murder]
  - question: Did the culprit expect a legacy?
    name: legacy
    element: why
    fits: [legacy]
    after_yes: [money]
  - question: Was the culprit paying Sir Humphrey an income?
    element: why
    fits: [annuity]
    after_no: [legacy]
    after_clues: [3, 6]
  - question: Was the poison planted in the bedroom?
    name: bedroom
    element: where_when
    fits: [bedroom]
    after_yes: [murder]
  - question: Was the poison planted in the pump room?
    element: where_when
    fits: [pump room]
    after_no: [bedroom]
  - question: Was the poison planted in the bath house?
    element: where_when
    fits: [bath house]
    after_no: [bedroom]
  - question: Was the poison planted in the linen room?
    element: where_when
    fits: [linen room]
    after_no: [bedroom]
    after_clues: [4]
