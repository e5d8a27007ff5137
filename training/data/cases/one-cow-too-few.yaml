format: 1
title: One Cow Too Few
difficulty: 2
statement: |
  For twelve years the Van Oost Water Meadow has hung in the gallery at Stannow Park, and Lord Thirlby has
  counted its nine cows every morning. On Thursday there were eight. The frame was the same, the windows were
  fastened, and the porter swears that no picture came in or went out. There had been no company but the village
  children, for a magic lantern show on Wednesday. His lordship cried that he had been robbed and left with a
  forgery. On Friday Professor Anselm came, as long arranged, to value the collection. He spent an hour with the
  picture and offered five thousand guineas for it.
false_premises:
- Lord Thirlby was left with a forgery.
cast:
- name: Lord Thirlby
  aliases:
  - Thirlby
  - his lordship
  - the owner
  - the husband
  pronoun: he
  intro: Who inherited the house twelve years ago, after a life in India.
- name: Miss Augusta Crewe
  aliases:
  - Miss Crewe
  - Augusta
  - Crewe
  - the aunt
  secret_aliases:
  - the culprit
  pronoun: she
  intro: His aunt, who kept the house before he came.
- name: Professor Anselm
  aliases:
  - Anselm
  - the Professor
  - the expert
  - the valuer
  pronoun: he
  intro: An authority on Dutch pictures.
- name: Barnaby Flint
  aliases:
  - Flint
  - Barnaby
  - the lanternist
  - the showman
  pronoun: he
  intro: A travelling lanternist.
- name: Dobbs
  aliases:
  - the porter
  - the doorkeeper
  pronoun: he
  intro: The hall porter.
- name: Miss Ivy Sarre
  aliases:
  - Ivy
  - Miss Sarre
  - the drawing mistress
  - the artist
  pronoun: she
  intro: A drawing mistress who copies in the gallery.
places:
- name: the gallery
  aliases:
  - the picture gallery
  intro: On the first floor.
- name: the ballroom
  aliases:
  - the great room
  intro: Where the show was given.
- name: the boiler room
  aliases:
  - the cellar
  intro: Below stairs.
things:
- name: the Water Meadow
  aliases:
  - the painting
  - the picture
  - the Van Oost
  intro: A Dutch landscape.
- name: the lantern screen
  aliases:
  - the screen
  - the sheet
- name: the copy
  aliases:
  - the fake
  - the forgery
elements:
  what:
    asks: What really happened to the picture?
    truth: A copy was replaced with the genuine painting.
    requires:
    - A copy was replaced with the genuine painting.
    decoys:
    - The genuine painting was replaced with a copy.
    - A cow was painted out of the genuine painting.
    - One forgery was replaced with another.
    - The cows were merely miscounted.
  how:
    asks: How did one canvas arrive, and what became of the other?
    truth: A canvas was brought in rolled inside the lantern screen. The other canvas was burned.
    requires:
    - A canvas was brought in rolled inside the lantern screen.
    - The other canvas was burned.
    decoys:
    - A canvas was hauled in through a window.
    - A canvas was brought in under a skirt.
    - The other canvas was hidden behind the first.
    - The other canvas was sold abroad.
  why:
    asks: Why was it done?
    truth: It was done to keep the valuer from discovering that the original had been pawned.
    requires:
    - It was done to keep the valuer from discovering that the original had been pawned.
    decoys:
    - It was done to claim the insurance.
    - It was done to make Lord Thirlby seem mad.
    - It was done to discredit the valuer.
    - It was done to sell the original to a collector.
  where_when:
    asks: Where and when was the change made?
    truth: The change was made in the gallery. The change was made during the lantern show.
    requires:
    - The change was made in the gallery.
    - The change was made during the lantern show.
    decoys:
    - The change was made in the ballroom.
    - The change was made at the framer's shop.
    - The change was made at dawn on Thursday.
    - The change was made after midnight.
  who:
    asks: Who was responsible?
    truth: Miss Crewe changed the pictures.
    requires:
    - Miss Crewe changed the pictures.
    decoys:
    - Flint changed the pictures.
    - Ivy changed the pictures.
    - Dobbs changed the pictures.
    - Lord Thirlby changed the pictures.
facts:
- The genuine Water Meadow has eight cows.
- The copy had nine cows.
- Miss Crewe pawned the original thirteen years ago.
- Miss Crewe used the money to rebuild the tenants' flooded cottages.
- Miss Crewe had no right to pawn the original.
- A London copyist painted the copy.
- The copyist added a cow as a private joke.
- The copyist is dead.
- Miss Crewe never noticed the extra cow.
- Lord Thirlby had never seen the original before Thursday.
- Miss Crewe saved for thirteen years to redeem the original.
- Miss Crewe learned of the valuation a month ago.
- Miss Crewe sold her pearls to make up the sum.
- Miss Crewe redeemed the original on Monday.
- Miss Crewe arranged the lantern show.
- Miss Crewe hired the lantern screen in London.
- Miss Crewe rolled the original inside the lantern screen.
- Dobbs carried the lantern screen indoors on Wednesday morning.
- Dobbs knew nothing of the canvas.
- Miss Crewe took the original out of the lantern screen before Flint arrived.
- The show ran from six until half past seven on Wednesday evening.
- The whole household but Miss Crewe watched the show throughout.
- Miss Crewe slipped out of the ballroom in the dark.
- Miss Crewe tacked the original into the old frame.
- Miss Crewe bruised her thumb with the hammer.
- Miss Crewe burned the copy in the boiler at midnight.
- Miss Crewe acted alone.
- Miss Crewe gains no money by the change.
- Miss Crewe hoped that nobody would notice.
- Professor Anselm's offer was honest.
- Professor Anselm would have known the copy at once.
- Flint is innocent.
- Ivy is innocent.
- Lord Thirlby counted correctly.
- The original now hangs in the gallery.
falsehoods:
- Ivy painted the copy.
- Professor Anselm was bribed.
- Dobbs lied.
- Lord Thirlby is mad.
- A burglar broke in.
- A cow was painted out.
- The children helped.
- Miss Crewe gambles.
- Miss Crewe was blackmailed.
- There is a secret passage.
- The frame was changed.
- Somebody was murdered.
misleading:
- Dobbs carried the canvas indoors.
- Ivy has made sketches of the picture.
- A forgery is involved.
unimportant:
- the weather
- the subjects of the slides
- the breed of the cows
- the children's tea
- Lord Thirlby's years in India
clues:
- topics:
  - art
  - books
  - history
  text: A catalogue of 1820 describes the picture as a meadow with eight cows.
  points_to:
  - what
- topics:
  - servants
  - engineering
  - chemistry
  text: The boiler stank of linseed on Thursday, and there were tacks in the ash.
  points_to:
  - how
- topics:
  - theatre
  - observation
  - medicine
  text: The rolled screen was oddly heavy on arrival. Hammering was heard from the gallery during the show, and an old lady has a black thumbnail.
  points_to:
  - how
  - where_when
  - who
- topics:
  - finance
  - law
  - gossip
  text: A London pawnbroker closed a thirteen-year-old account on Monday, four days before the valuer was due.
  points_to:
  - why
  - who
solution: |
  Lord Thirlby had only ever known a copy. His aunt had pawned the original before he came home, and with a
  valuer due she redeemed it, smuggled it in inside the lantern screen, changed the canvases during the show and
  burned the copy. She had never counted the cows.
rulings:
  facts:
  - The picture was swapped.
  - The picture was changed deliberately.
  - The picture now on the wall is genuine.
  - The picture that Lord Thirlby knew was a fake.
  - The picture was changed on Wednesday.
  - The picture was changed in the evening.
  - The picture was changed before Thursday.
  - The picture was changed upstairs.
  - There were two canvases.
  - The culprit is a woman.
  - The culprit is elderly.
  - The culprit is one of the family.
  - The culprit lives in the house.
  - The culprit meant well.
  - The culprit is a gentlewoman.
  - The culprit worked alone.
  - The culprit feared disgrace.
  - The culprit was in the house before Lord Thirlby.
  - The culprit spent her own money.
  - The original was returned.
  - The original was in pawn.
  - The original was in London for years.
  - The original was smuggled in.
  - The original came through the front door.
  - The original was rolled up.
  - The original arrived on Wednesday morning.
  - The original has eight cows.
  - The original is valuable.
  - The original left the house before Lord Thirlby came.
  - The original was bought back.
  - The original arrived before the show.
  - The original passed under the porter's nose.
  - The copy was destroyed.
  - The copy was burned after the show.
  - The copy hung for years.
  - The copy had an extra cow.
  - The copy was ordered by Miss Crewe.
  - The copy fooled Lord Thirlby.
  - The copy was taken out of the frame.
  - The copy was painted long ago.
  - The copy went into the boiler.
  - Miss Crewe swapped the canvases.
  - Miss Crewe kept a secret.
  - Miss Crewe deceived her nephew.
  - Miss Crewe dealt with a pawnbroker.
  - Miss Crewe went to London.
  - Miss Crewe missed part of the show.
  - Miss Crewe used a hammer.
  - Miss Crewe hurt her hand.
  - Miss Crewe planned the swap.
  - Miss Crewe dreaded the valuation.
  - Miss Crewe once needed money.
  - Miss Crewe helped the tenants.
  - Miss Crewe sold jewellery.
  - Miss Crewe knew that the old picture was false.
  - Miss Crewe overlooked the difference in cows.
  - Miss Crewe made amends.
  - Miss Crewe was in the gallery during the show.
  - Miss Crewe went to the boiler room.
  - Miss Crewe is related to Lord Thirlby.
  - Miss Crewe hid the canvas in the screen.
  - Lord Thirlby is mistaken about the robbery.
  - Lord Thirlby is sane.
  - Lord Thirlby is better off.
  - Lord Thirlby believed the copy genuine.
  - Lord Thirlby watched the show.
  - Lord Thirlby is innocent.
  - Lord Thirlby told the truth about the cows.
  - Dobbs is honest.
  - Dobbs was ignorant of the swap.
  - Dobbs was ignorant of the pawning.
  - Ivy is honest.
  - Ivy was ignorant of the swap.
  - Ivy was ignorant of the pawning.
  - Flint is honest.
  - Flint was ignorant of the swap.
  - Flint was ignorant of the pawning.
  - Professor Anselm is honest.
  - Professor Anselm was ignorant of the swap.
  - Professor Anselm was ignorant of the pawning.
  - Professor Anselm judged correctly.
  - Dobbs helped unwittingly.
  - The show was a diversion.
  - The show was held in darkness.
  - The show emptied the gallery.
  - The show gave a reason for bringing in the screen.
  - The valuation prompted the swap.
  - The tacks in the ash came from the copy.
  - The frame stayed in the gallery.
  - The motive was to hide an old misdeed.
  - Two swaps took place thirteen years apart.
  - The screen is important.
  - The show is important.
  - The valuation is important.
  - The number of cows is important.
  - The boiler is important.
  - The pawnbroker is important.
  - The bruised thumb is important.
  - The past is important.
  falsehoods:
  - The picture was stolen on Wednesday.
  - The picture now on the wall is a fake.
  - The picture was retouched.
  - The picture faded.
  - The picture was cleaned of a cow.
  - The picture was cut down.
  - The picture was changed on Friday.
  - The picture was changed at dawn.
  - The picture was changed in the ballroom.
  - The picture was changed after midnight.
  - The picture hides a map.
  - The picture was changed by a chemical.
  - The picture is haunted.
  - The culprit is a man.
  - The culprit is a servant.
  - The culprit is young.
  - The culprit is a stranger.
  - The culprit is a painter.
  - The culprit is a professional thief.
  - The culprit made a profit.
  - The culprit had an accomplice.
  - The culprit came in by a window.
  - The culprit is a child.
  - Dobbs swapped the canvases.
  - Dobbs pawned the original.
  - Dobbs burned the copy.
  - Dobbs plotted with Miss Crewe.
  - Dobbs stole a painting.
  - Dobbs forged a painting.
  - Dobbs hid the canvas in the screen.
  - Dobbs is an impostor.
  - Dobbs was in the gallery during the show.
  - Dobbs blackmailed Miss Crewe.
  - Ivy swapped the canvases.
  - Ivy pawned the original.
  - Ivy burned the copy.
  - Ivy plotted with Miss Crewe.
  - Ivy stole a painting.
  - Ivy forged a painting.
  - Ivy hid the canvas in the screen.
  - Ivy is an impostor.
  - Ivy was in the gallery during the show.
  - Ivy blackmailed Miss Crewe.
  - Flint swapped the canvases.
  - Flint pawned the original.
  - Flint burned the copy.
  - Flint plotted with Miss Crewe.
  - Flint stole a painting.
  - Flint forged a painting.
  - Flint hid the canvas in the screen.
  - Flint is an impostor.
  - Flint was in the gallery during the show.
  - Flint blackmailed Miss Crewe.
  - Professor Anselm swapped the canvases.
  - Professor Anselm pawned the original.
  - Professor Anselm burned the copy.
  - Professor Anselm plotted with Miss Crewe.
  - Professor Anselm stole a painting.
  - Professor Anselm forged a painting.
  - Professor Anselm hid the canvas in the screen.
  - Professor Anselm is an impostor.
  - Professor Anselm was in the gallery during the show.
  - Professor Anselm blackmailed Miss Crewe.
  - Lord Thirlby swapped the canvases.
  - Lord Thirlby pawned the original.
  - Lord Thirlby burned the copy.
  - Lord Thirlby plotted with Miss Crewe.
  - Lord Thirlby stole a painting.
  - Lord Thirlby forged a painting.
  - Lord Thirlby hid the canvas in the screen.
  - Lord Thirlby is an impostor.
  - Lord Thirlby was in the gallery during the show.
  - Lord Thirlby blackmailed Miss Crewe.
  - The original was burned.
  - The original was sold abroad.
  - The original is still in pawn.
  - The original has nine cows.
  - The original came in by the chimney.
  - The original came inside the lantern.
  - The original arrived during the show.
  - The original was hidden behind the copy.
  - The original was in the attic for years.
  - The original was pawned last month.
  - The original came with the children.
  - The original was stolen by a burglar.
  - The copy is still in the house.
  - The copy was sold.
  - The copy was carried out in the screen.
  - The copy had eight cows.
  - The copy was painted last week.
  - The copy was buried.
  - The copy was burned before the show.
  - The copy was worth more than the original.
  - The copy went to the pawnbroker.
  - Miss Crewe painted the copy.
  - Miss Crewe hates Lord Thirlby.
  - Miss Crewe has a lover.
  - Miss Crewe spent the money on herself.
  - Miss Crewe watched the whole show.
  - Miss Crewe wanted the swap noticed.
  - Miss Crewe counted the cows.
  - Miss Crewe is innocent.
  - Miss Crewe confessed.
  - Miss Crewe bribed Dobbs.
  - Miss Crewe drugged the household.
  - Miss Crewe means to steal the original.
  - Miss Crewe stole the money to redeem the picture.
  - Miss Crewe was in India.
  - Miss Crewe is Ivy's mother.
  - Lord Thirlby miscounted.
  - Lord Thirlby was drunk.
  - Lord Thirlby is going blind.
  - Lord Thirlby wanted the insurance.
  - Lord Thirlby knew of the copy.
  - Lord Thirlby staged the affair.
  - Lord Thirlby was robbed on Wednesday.
  - Lord Thirlby saw the swap.
  - Professor Anselm was fooled.
  - Professor Anselm lied.
  - Professor Anselm arrived before the swap.
  - Professor Anselm offered too much on purpose.
  - The motive was greed.
  - The motive was revenge.
  - The motive was a joke.
  - The motive was a wager.
  - The motive was insurance.
  - The motive was love.
  - The motive was to test the Professor.
  - The ninth cow was a projection.
  - The ninth cow was a stain.
  - The ninth cow was a code.
  - The ninth cow was a fly.
  - The show was held in the gallery.
  - The show was Flint's idea.
  - The show was a coincidence.
  - Somebody was killed.
  - A window was forced.
  - The catalogue is wrong.
  - Both canvases are fakes.
  - Both canvases are genuine.
  unimportant:
  - The cows are brown.
  - The cows are lying down.
  - The cows are Friesians.
  - The slides showed Egypt.
  - The slides showed Bible scenes.
  - The slides showed comic animals.
  - Dobbs is tall.
  - Dobbs likes music.
  - Dobbs takes snuff.
  - Dobbs has fair hair.
  - Ivy is tall.
  - Ivy likes music.
  - Ivy takes snuff.
  - Ivy has fair hair.
  - Flint is tall.
  - Flint likes music.
  - Flint takes snuff.
  - Flint has fair hair.
  - Professor Anselm is tall.
  - Professor Anselm likes music.
  - Professor Anselm takes snuff.
  - Professor Anselm has fair hair.
  - Lord Thirlby is tall.
  - Lord Thirlby likes music.
  - Lord Thirlby takes snuff.
  - Lord Thirlby has fair hair.
  - The children ate buns.
  - The children sang.
  - The children walked home.
  - It rained on Wednesday.
  - It rained on Friday.
  - The frame is gilt.
  - Lord Thirlby shot a tiger.
  - The Professor came by train.
  - The picture shows a windmill.
