format: 1
title: The Commodore Plays Late
difficulty: 3
statement: |
  Commodore Hask died in October over the billiard table of the Halcyon Club, leaving a game unfinished.
  In November he came back to finish it. At midnight, in a locked and empty room, the balls were heard to
  click, and by morning all three had gone to the bottom cushion. The members floured the floor, and found no
  footprint. They sawed a ball in half, and found ivory. They tried a spirit level by day, and the table was
  true. Since then six stout gentlemen have sat up in the room every night till dawn, with lamps lit and
  pokers ready, and have often seen the balls roll by themselves. Mr Vantongeren, the loudest scoffer, calls
  them old women, which makes them the more determined.
false_premises:
  - The Commodore's ghost moves the balls.
cast:
  - {name: Mr Isidore Vantongeren, aliases: [Vantongeren, the jeweller, the scoffer, the sceptic], secret_aliases: [the culprit, the hoaxer], pronoun: he, intro: "A thrifty jeweller, whose shop adjoins the club. He never joins the vigil."}
  - {name: Commodore Hask, aliases: [Hask, the Commodore, the dead man], pronoun: he, intro: The late club champion.}
  - {name: Jabez Mudge, aliases: [Mudge, the steward, the barman], pronoun: he, intro: "The steward, who takes a share of the bar receipts."}
  - {name: Mrs Ottilie Hask, aliases: [Mrs Hask, the widow], pronoun: she, intro: "The Commodore's widow, a spiritualist."}
  - {name: Dr Peverell Stroy, aliases: [Stroy, the doctor, the secretary], pronoun: he, intro: "The club secretary, who dabbles in magnetism and leads the vigil."}
places:
  - {name: the billiard room, aliases: [the games room], intro: "A ground-floor room, whose windows overlook the back yard of the neighbouring shop."}
  - {name: the cellar, aliases: [the basement, the vault], intro: Runs beneath both club and shop.}
things:
  - {name: the billiard table, aliases: [the table], intro: A slate table on an old springy floor.}
  - {name: the screw jack, aliases: [the jack]}
elements:
  what:
    asks: What lies behind the haunting?
    truth: The haunting is a deliberate hoax.
    requires: [The haunting was staged.]
    decoys: [A real ghost moves the balls., Passing trains move the balls by accident., The members imagined it all., The building is subsiding naturally.]
  how:
    asks: How are the balls moved?
    truth: The table is tilted by a screw jack set under a floor beam.
    requires:
      - The table was tilted.
      - The trick was worked with a jack.
    decoys: [The balls are drawn by a magnet., The balls are pulled by threads., The balls are blown by a draught., The balls are released by melting ice.]
  why:
    asks: Why is it done?
    truth: The jeweller fears burglars, and the members' vigil gives his shop a guard for nothing.
    requires: [The deed was done to get the jeweller's shop guarded at night.]
    decoys: [It is done to sell more drink., It is done to buy the club cheaply., It is done to cover the noise of a burglary., It is done to win converts to spiritualism.]
  where_when:
    asks: From where, and when, is it done?
    truth: It is worked from the cellar under the billiard room at midnight.
    requires:
      - The trick was worked from the cellar.
      - The trick was worked at midnight.
    decoys: [It is worked from the attic at midnight., It is set up in the billiard room before dinner., It is worked from the yard at dawn., It is worked from the cellar in the afternoon.]
  who:
    asks: Who is behind it?
    truth: Mr Vantongeren is the hoaxer.
    requires: [Mr Vantongeren worked the imposture.]
    decoys: [Mudge worked the imposture., Mrs Hask worked the imposture., Dr Stroy worked the imposture., Commodore Hask worked the imposture.]
facts:
  - There is no ghost.
  - The Commodore died naturally.
  - The balls really move.
  - The balls are ordinary ivory.
  - Nothing touches the balls but the cloth and one another.
  - The top end of the table stands over a loose floor beam.
  - Vantongeren set a screw jack under the beam.
  - The jack raises one end of the table by half an inch.
  - The balls roll downhill.
  - Vantongeren lowers the jack after a few minutes.
  - The table is level by day.
  - The jack is greased to run silently.
  - Vantongeren turns the jack by hand at midnight.
  - Vantongeren reaches the cellar by the stairs of his shop.
  - Vantongeren lives over his shop.
  - Vantongeren goes to bed after lowering the jack.
  - Vantongeren acts alone.
  - Vantongeren took in a valuable stock of diamonds in November.
  - Three nearby shops were burgled in the autumn.
  - Vantongeren is afraid of burglars.
  - Vantongeren thought a watchman's wage too dear.
  - The billiard room lamps light up the back door of the shop.
  - The watchers can be seen from the yard.
  - The vigil has kept burglars away from the shop.
  - Vantongeren scoffs in order to keep the vigil going.
  - The watchers do not know that they are guarding a shop.
  - The watchers sit too far from the beam to feel it move.
  - Nobody has searched the cellar.
  - Nothing has been stolen from the club.
  - Mudge is innocent.
  - Mrs Hask sincerely believes in the ghost.
  - Dr Stroy is innocent.
falsehoods:
  - The Commodore is alive.
  - The Commodore was murdered.
  - A magnet is used.
  - Somebody hides inside the table.
  - One of the watchers is in the plot.
  - Vantongeren is planning a robbery.
  - Vantongeren wants the club to be empty.
  - Clockwork is used.
misleading: [Mudge has profited by the haunting., Dr Stroy owns powerful magnets.]
unimportant: [the weather, the score of the unfinished game, the Commodore's ship, the brand of flour, the club's subscription]
clues:
  - {topics: [games, mathematics], text: "The ghost has never sent a ball towards the top of the table."}
  - {topics: [science, drink], text: "Brandy left on the table's edge stood crooked in the glass at midnight."}
  - {topics: [police, newspapers], text: "Every shop in the street with a dark back yard has now been broken into."}
  - {topics: [money, gossip], text: "A man who asked a pound a week as night watchman was sent away in November."}
  - {topics: [engineering, carriages], text: "The coachbuilder has lent a lifting tool to a neighbour who keeps no carriage."}
  - {topics: [clothes, observation], text: "The scoffer has coal dust on his slippers and grease on his cuff."}
solution: |
  The Commodore rests in peace. Mr Vantongeren had a safe full of diamonds, a dark back yard and a horror
  of paying a watchman, and three of his neighbours had been burgled. He noticed that the windows of the
  billiard room looked straight upon his back door. If only somebody would sit there all night with the
  lamps lit!

  One cellar runs under both houses. He set a screw jack beneath the beam that carries the top of the table,
  and at midnight he went down and gave it a few silent turns. The table tilted by half an inch, the balls
  rolled to the bottom cushion, and he let it down again, so that by day the spirit level showed nothing.
  Whenever the members' zeal flagged he called them old women. All winter his shop was guarded by six
  gentlemen with pokers, who paid for their own gas, and he slept very soundly.
