format: 1
title: Three Pounds Lighter at Wellmere
difficulty: 3
statement: |
  Every guest at Wellmere Spa finds a note under his door in the first week: "I know what you did." Most laugh
  and light a cigar with it. But eleven have had a second note, demanding twenty pounds, and every one of the
  eleven had something dreadful to hide. No innocent guest has ever been asked for a penny. The latest is Canon
  Thurlby, who has never spoken of his secret, nor written it down, and whose only confederate died thirty years
  ago in Ceylon. He paid, took his waters, his baths and his weighings as usual, and then consulted us. How did
  the blackmailer learn his secret?
false_premises:
- The blackmailer learned Canon Thurlby's secret.
cast:
- name: Canon Eustace Thurlby
  aliases:
  - the Canon
  - Thurlby
  - the clergyman
  - the victim
  pronoun: he
  intro: A stout widower, taking the cure for gout.
- name: Dr Lucan Ferriby
  aliases:
  - the doctor
  - Ferriby
  - the physician
  pronoun: he
  intro: The spa's physician, who dabbles in mesmerism.
- name: Miss Thirza Quennell
  aliases:
  - Miss Quennell
  - Thirza
  - the weighing attendant
  - the attendant
  secret_aliases:
  - the blackmailer
  - the culprit
  pronoun: she
  intro: She keeps the weighing chair and its book, and has a brother in the army.
- name: Jabez Mottram
  aliases:
  - Mottram
  - the masseur
  - the bath man
  pronoun: he
  intro: He rubs the gentlemen down, and hears them doze.
- name: Mrs Oriel Dacey
  aliases:
  - Mrs Dacey
  - the chambermaid
  - the maid
  pronoun: she
  intro: She has a key to every bedroom.
places:
- name: the pump room
  aliases:
  - the water hall
  intro: Where the waters are drunk, and all guests are weighed on Monday mornings.
- name: the bath house
  aliases:
  - the baths
  - the steam room
  intro: Where the guests are steamed and rubbed each afternoon.
- name: the bedrooms
  aliases:
  - the guest rooms
  intro: Where the notes are found.
things:
- name: the weighing chair
  aliases:
  - the scales
  - the weighing machine
  intro: A padded chair on a steelyard.
- name: the notes
  aliases:
  - the letters
  intro: Printed in capitals on cheap paper.
elements:
  what:
    asks: What did the blackmailer really know?
    truth: The blackmail was a bluff, and the blackmailer knew nobody's secret.
    requires:
    - The blackmail was a bluff.
    decoys:
    - The blackmailer had overheard the secrets.
    - The blackmailer had written proof of the secrets.
    - The blackmailer had known the victims abroad.
    - The Canon invented the blackmail.
  how:
    asks: How were the victims chosen?
    truth: Everyone was frightened with the first note, and those who then lost weight were sent a demand.
    requires:
    - The marks were picked by their loss of weight after the first note.
    decoys:
    - The victims talked in their sleep.
    - The victims were mesmerised.
    - The victims' letters were steamed open.
    - The victims were picked by their racing pulses.
  why:
    asks: What was the money wanted for?
    truth: Miss Quennell wanted to buy her brother out of the army.
    requires:
    - The money was raised to buy the culprit's brother out of the army.
    decoys:
    - The money was wanted for gambling debts.
    - The money was wanted for a dowry.
    - The money was wanted to emigrate.
    - It was done to ruin the spa.
  where_when:
    asks: Where and when were the victims picked out?
    truth: The victims were picked out in the pump room on Monday mornings.
    requires:
    - The sifting was done in the pump room.
    - The sifting was done on Monday mornings.
    decoys:
    - The victims were picked in the bath house in the afternoon.
    - The victims were picked in the bedrooms at night.
    - The victims were picked in the consulting room on arrival.
    - The victims were picked in the dining room at dinner.
  who:
    asks: Who was the blackmailer?
    truth: Miss Quennell was the blackmailer.
    requires:
    - Miss Quennell was responsible.
    decoys:
    - Dr Ferriby was responsible.
    - Mottram was responsible.
    - Mrs Dacey was responsible.
    - Canon Thurlby was responsible.
facts:
- Miss Quennell wrote all the notes.
- Miss Quennell pushed the notes under the doors.
- Every guest received the same first note.
- The first note was a bluff.
- Miss Quennell knew nobody's secret.
- No note named any misdeed.
- Guilty guests were frightened by the first note.
- Frightened guests stopped eating.
- Frightened guests slept badly.
- Innocent guests gained weight on the spa's rich table.
- Miss Quennell weighed every guest in the pump room on Monday mornings.
- Miss Quennell recorded each weight in her book.
- Miss Quennell sent a demand to each guest who lost three pounds in a week.
- Miss Quennell passed over guests who were on a diet or really ill.
- The Canon lost five pounds in a week.
- The Canon once stole from a mission fund in Ceylon.
- The Canon told nobody of his theft.
- The Canon paid twenty pounds.
- All eleven victims paid.
- The victims left the money behind a loose brick in the grotto.
- The victims were strangers to one another.
- Miss Quennell worked alone.
- Miss Quennell is employed by the spa.
- Miss Quennell is poorly paid.
- Miss Quennell's brother is a private soldier.
- Miss Quennell's brother is wretched in the army.
- Miss Quennell wanted to pay her brother's regimental debts and buy his discharge.
- Miss Quennell's brother knows nothing of the blackmail.
- Miss Quennell had never met the victims before their visits.
- The weighing chair is accurate.
- Dr Ferriby is innocent.
- Mottram is innocent.
- Mrs Dacey is innocent.
falsehoods:
- The Canon talked in his sleep.
- Dr Ferriby mesmerised the Canon.
- The waters were drugged.
- The Canon's luggage was searched.
- The Canon's confederate is alive.
- Miss Quennell had an accomplice.
- Miss Quennell hated the Canon.
- Somebody was murdered at the spa.
misleading:
- Mottram listens to the guests' gossip.
- Mrs Dacey went into the Canon's bedroom.
unimportant:
- the weather
- the Canon's late wife
- the taste of the waters
- the name of the regiment
- the spa band
clues:
- topics:
  - documents
  - handwriting
  text: Not one note mentions a name, a date or a place.
- topics:
  - cookery
  - servants
  text: After the first note the Canon sent back his dinner six nights running.
- topics:
  - tailoring
  - observation
  text: All eleven victims had their clothes taken in.
- topics:
  - post
  - timetables
  text: The demands always come on a Monday night.
- topics:
  - army
  - money
  text: A private at Aldershot has been asking the price of his discharge.
- topics:
  - mathematics
  - bookkeeping
  text: Eleven lines in the weighing book bear a tiny pencil dot.
solution: |
  The blackmailer never learned the Canon's secret, or anybody's. Miss Quennell sent the same empty threat to
  every guest, and let conscience do the rest. The innocent laughed and went on fattening at the Wellmere table.
  The guilty lay awake and sent back their dinners. On Monday morning they all came to the pump room and sat in
  her weighing chair, and anyone who had dropped three pounds without a diet or an illness to explain it got a
  pencil dot in her book and a demand that night. The Canon, who robbed a mission fund in his youth, had dropped
  five. She wanted nothing for herself. Her brother was wretched in the ranks, and she meant to clear his debts
  and buy his discharge. To this day she has no notion what any of them did.
