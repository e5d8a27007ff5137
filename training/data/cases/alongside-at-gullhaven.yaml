format: 1
title: Alongside at Gullhaven
difficulty: 3
statement: |
  All summer the resort of Gullhaven has reeked of French tobacco that never paid duty. Surveyor Pargeter of the
  Customs is certain that it comes in the excursion steamer Halcyon, back from Boulogne each Saturday. So at
  dusk he meets her in the bay, a mile out, makes his launch fast alongside, and rummages her for two hours. He
  has drilled her masts and raked her coal, and found nothing. He follows her in; nothing is thrown overboard,
  no other boat comes near, and every soul who lands from her is searched on the pier. Yet each Monday there is
  a fresh hundredweight in the town. When he had influenza and missed two Saturdays, the supply failed
  altogether.
cast:
- name: Surveyor Aldous Pargeter
  aliases:
  - Pargeter
  - the Surveyor
  - the customs officer
  pronoun: he
  intro: A zealous officer, who has cut his staff's pensions to please the Board.
- name: Enoch Tregear
  aliases:
  - Tregear
  - the coxswain
  - the old boatman
  secret_aliases:
  - the culprit
  - the smuggler
  pronoun: he
  intro: He has steered and tended the Customs launch for thirty years.
- name: Captain Ivo Marchbank
  aliases:
  - the Captain
  - Marchbank
  - the skipper
  pronoun: he
  intro: Master of the Halcyon.
- name: Mrs Zillah Crake
  aliases:
  - Mrs Crake
  - the bathing woman
  pronoun: she
  intro: She owns the bathing machines, and smokes a pipe.
- name: Professor Bellini
  aliases:
  - Bellini
  - the Punch and Judy man
  - the showman
  pronoun: he
  intro: He crosses every week with a large box of puppets.
places:
- name: the bay
  aliases:
  - the roads
  - open water
  intro: Where the steamer is stopped.
- name: the pier
  aliases:
  - the landing stage
  intro: Where the passengers are searched.
- name: the Customs boathouse
  aliases:
  - the boathouse
  intro: Where the launch is kept.
things:
- name: the Halcyon
  aliases:
  - the steamer
  - the ship
  intro: An excursion paddle steamer.
- name: the launch
  aliases:
  - the Customs boat
  - the revenue boat
  intro: The Surveyor's boat.
- name: the fenders
  aliases:
  - the bumpers
  - the rope cushions
elements:
  what:
    asks: What brought the tobacco ashore?
    truth: The tobacco came ashore on the Customs launch.
    decoys:
    - The tobacco came ashore on the passengers.
    - The tobacco came ashore in a bathing machine.
    - The tobacco came ashore in a fishing boat.
    - The tobacco drifted ashore on the tide.
  how:
    asks: How was it hidden and handed over?
    truth: The tobacco was packed in fenders hung over the steamer's side, which were exchanged for the launch's plain ones.
    requires:
    - The goods were concealed in fenders.
    - A switch was made with innocent lookalikes.
    decoys:
    - The tobacco was hidden in the puppets.
    - The tobacco was sunk and dredged up later.
    - The tobacco was hidden in the coal.
    - The tobacco was sewn into coats.
  why:
    asks: What drove the ringleader?
    truth: Tregear was making good the pension that Pargeter had taken from him.
    requires:
    - The run was worked because the culprit had been deprived of his pension.
    decoys:
    - It was done to pay gambling debts.
    - It was done under blackmail.
    - It was done to pay for a sick wife's care.
    - It was done to win promotion.
  where_when:
    asks: Where and when did it leave the steamer?
    truth: The tobacco left the steamer out in the bay, while she was being searched.
    requires:
    - The transfer was made out in the bay.
    - The transfer was made during the rummage.
    decoys:
    - The transfer was made at the pier after landing.
    - The transfer was made in mid-Channel at noon.
    - The transfer was made on the beach at dawn.
    - The transfer was made at the moorings on Sunday night.
  who:
    asks: Who ran the scheme?
    truth: Tregear ran the scheme.
    decoys:
    - Pargeter ran the scheme.
    - Captain Marchbank ran the scheme.
    - Mrs Crake ran the scheme.
    - Bellini ran the scheme.
facts:
- The tobacco crossed the Channel on the Halcyon.
- A Boulogne ropemaker packed the tobacco in two fenders each week.
- The tobacco was wrapped in oilskin.
- The Halcyon's fenders look just like the launch's.
- A deckhand hung the loaded fenders over the side as the launch came up.
- The deckhand was paid by Tregear.
- Pargeter searched only inside the steamer.
- Pargeter climbed over the fenders to get aboard.
- Tregear stayed alone in the launch during each search.
- Tregear exchanged two plain fenders for the loaded ones.
- The exchange was made in the bay during the search.
- Dusk helped to hide the exchange.
- The launch carried the tobacco ashore.
- Pargeter rode home with the tobacco.
- Nobody ever searched the launch.
- Tregear unpacked the fenders in the boathouse on Sundays.
- Tregear sold the tobacco to publicans.
- The plain fenders went back to France to be filled.
- The launch did not go out while Pargeter was ill.
- Tregear devised the scheme.
- Tregear is employed by the Customs.
- Pargeter struck Tregear off the pension list last spring.
- Tregear meant to make up his lost pension.
- Tregear was honest until this year.
- Tregear has no other savings.
- Tregear is a bachelor.
- Pargeter knew nothing of the scheme.
- Pargeter was really ill.
- Captain Marchbank is innocent.
- Mrs Crake is innocent.
- Bellini is innocent.
- No passenger carried tobacco.
falsehoods:
- Pargeter took bribes.
- The steamer has a secret compartment.
- A diver was used.
- There is a tunnel from the beach.
- The tobacco was grown in England.
- Tobacco was thrown overboard.
- Tregear was blackmailed.
- Somebody was killed.
misleading:
- Bellini's box has a false bottom.
- Mrs Crake smokes the smuggled tobacco.
unimportant:
- the weather
- the price of the excursion
- the brand of the tobacco
- the steamer's band
- Pargeter's family
clues:
- topics:
  - logic
  - medicine
  text: The Halcyon sailed as usual on the two Saturdays of the influenza.
- topics:
  - police
  - procedure
  text: One vessel in Gullhaven has never been searched.
- topics:
  - money
  - government
  text: The Customs pension list is shorter by a thirty-year man.
- topics:
  - animals
  - observation
  text: The boathouse cat has taken to sneezing on Sundays.
- topics:
  - sailing
  - knots
  text: Some of the launch's gear is finished with a French knot.
- topics:
  - trade
  - bookkeeping
  text: A Boulogne ropemaker restuffs two fenders every week.
solution: |
  The tobacco could not land without the Surveyor, because it landed in his own launch. A Boulogne ropemaker
  packed it into two fenders, and when the Customs came alongside in the bay a paid deckhand hung them over the
  steamer's side, as good manners required. Pargeter climbed across them and spent two hours ransacking
  everything within. Meanwhile old Tregear, left alone in the dusk to mind the boat, unhitched the loaded
  fenders and hung two plain ones in their place. Nobody searches the Customs launch. He unpicked them in the
  boathouse on Sunday, and on Monday the town was smoking. When Pargeter lay ill the launch stayed in, and so
  the trade stopped. Tregear had been honest for thirty years, until Pargeter struck him off the pension list.
  He reckoned that two summers would put it right.
