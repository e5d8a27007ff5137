format: 1
title: Twelve White Dahlias
difficulty: 1
suggested_purse: 15
statement: |
  For nineteen years old Enoch Tapsell, head gardener at the Hall, has won the cup for twelve white dahlias
  at Nether Cobley Show. On Friday he cut his blooms alone, as always, set them up in the marquee under a
  paper hood, and declared them the finest he had ever grown. A constable watched the only door. He admitted
  Tapsell's rival at dusk, with his own entry; the under-gardener at midnight, with a lantern; and the
  schoolmistress at seven next morning, to top up the vases. Each went in alone, and each turned out every
  pocket on leaving. At ten Lady Quenby, who was to judge, lifted the hood and found twelve bare stalks.
  Not a petal was left in the tent. The village cries spite. Yet on Sunday somebody left twelve pence and
  a seed cake on Tapsell's step.
false_premises:
  - The dahlias were destroyed out of spite.
  - Enoch Tapsell's dahlias were white, and the finest he had ever grown.
cast:
  - name: Enoch Tapsell
    aliases: [Tapsell, Enoch, Mr Tapsell, the head gardener, the gardener, the old man, the victim]
    pronoun: he
    intro: Head gardener at the Hall, proud and seventy, who lets nobody near his dahlias.
  - name: Mr Reuben Huckle
    aliases: [Mr Huckle, Huckle, Reuben, the rival, the butcher, the runner-up]
    pronoun: he
    intro: The butcher, who has come second for nineteen years.
  - name: Miss Lettice Orme
    aliases: [Miss Orme, Orme, Lettice, the schoolmistress, the teacher, the schoolteacher, the steward]
    secret_aliases: [the culprit, the saboteur, the vandal, the thief]
    pronoun: she
    intro: The schoolmistress, a steward of the show, who exhibits nothing herself.
  - name: Wilf Denyer
    aliases: [Wilf, Denyer, the under-gardener, the undergardener, the lad, the assistant]
    pronoun: he
    intro: The under-gardener, who hopes to have Tapsell's place one day.
  - name: Lady Quenby
    aliases: [Quenby, her ladyship, the judge, the employer, the lady of the manor]
    pronoun: she
    intro: Mistress of the Hall and judge of the show, who keeps nothing that is past its work.
  - name: Constable Pargeter
    aliases: [Pargeter, the constable, the policeman, the guard, the watchman]
    pronoun: he
    intro: The village policeman, who sat all night at the marquee door.
places:
  - name: the marquee
    aliases: [the tent, the show tent, the flower tent]
    intro: A well-pegged tent on the green, with one door.
  - name: the Hall garden
    aliases: [the walled garden, the dahlia bed, the garden]
    intro: Where Tapsell grows dahlias of every shade behind a locked gate.
  - name: Tapsell's cottage
    aliases: [the cottage, the gardener's house]
    intro: His home for forty years, which goes with the post.
  - name: the schoolhouse
    aliases: [the school]
    intro: Where Miss Orme lives, beside the green.
things:
  - name: the dahlias
    aliases: [the flowers, the blooms, the heads, the flower heads, Tapsell's entry]
    intro: Tapsell's entry in the class for twelve white blooms.
  - name: the paper hood
    aliases: [the hood, the cover]
    intro: A loose cover, to keep off dust and prying eyes.
  - name: the seed cake
    aliases: [the cake, the gift, the present]
    intro: Left on Tapsell's step with twelve pence, and no note.
  - name: the cup
    aliases: [the prize, the trophy]
    intro: A small silver cup.
  - name: the watering can
    aliases: [the can, the water can, the watering pot]
  - name: the scissors
    aliases: [the sewing scissors, the embroidery scissors]
elements:
  what:
    asks: In what spirit towards Tapsell was the thing done?
    truth: The seeming sabotage was an act of kindness, meant to protect Enoch Tapsell.
    requires:
      - The dahlias were destroyed to help Enoch Tapsell.
    decoys:
      - The dahlias were destroyed to hurt Enoch Tapsell.
      - The dahlias were destroyed by pure accident.
      - The dahlias were destroyed as a thoughtless prank.
      - The dahlias were stolen for somebody's own use.
  how:
    asks: How did the blooms leave the tent unseen?
    truth: The heads were snipped off and carried past the constable inside a watering can.
    requires:
      - The blooms were carried out inside a watering can.
    decoys:
      - The blooms were carried out inside a lantern.
      - The blooms were pushed out under the canvas.
      - The blooms were carried out beneath a skirt or hat.
      - The blooms were eaten by a goat that strayed in.
      - The blooms were carried out in a rival's flower box.
  why:
    asks: What was the culprit afraid of, or hoping for?
    truth: Enoch Tapsell is going blind and had entered coloured blooms as white; the judging would have revealed it, and cost him his place and home.
    requires:
      - It was done so that nobody should find out that Enoch Tapsell is going blind.
    decoys:
      - It was done to hide the fact that Enoch Tapsell had bought his blooms.
      - It was done so that Mr Huckle should win the cup at last.
      - It was done so that Wilf Denyer should become head gardener.
      - It was done to win a wager on the result of the show.
      - It was done to pay Enoch Tapsell back for an old insult.
  where_when:
    asks: Where were the heads cut off, and at roughly what time?
    truth: The heads were cut off in the marquee at seven on Saturday morning.
    requires:
      - The heads were cut off in the marquee on the morning of the show.
    decoys:
      - The heads were cut off in the marquee at dusk on Friday.
      - The heads were cut off in the marquee at about midnight.
      - The heads were cut off in the Hall garden on Friday afternoon.
      - The heads were cut off on the road on the way to the show.
  who:
    asks: Who did it?
    truth: Miss Orme beheaded the dahlias.
    requires:
      - Miss Orme beheaded the dahlias.
    decoys:
      - Mr Huckle beheaded the dahlias.
      - Wilf Denyer beheaded the dahlias.
      - Enoch Tapsell beheaded the dahlias.
      - Lady Quenby beheaded the dahlias.
      - Constable Pargeter beheaded the dahlias.
facts:
  - The dahlias were beheaded on purpose.
  - Enoch Tapsell is going blind.
  - Enoch Tapsell can no longer tell pale colours from white.
  - Enoch Tapsell has told nobody that his sight is failing.
  - Enoch Tapsell does his daily work by touch and memory.
  - Enoch Tapsell grew the dahlias himself.
  - Enoch Tapsell honestly believed that all twelve dahlias were white.
  - Five of the twelve dahlias were pink or yellow.
  - The dahlias would have been disqualified.
  - The dahlias were whole when Enoch Tapsell left the marquee on Friday.
  - Mr Huckle never looked under the paper hood.
  - Wilf Denyer went in at midnight to guard the Hall's vegetables from slugs.
  - Wilf Denyer never looked under the paper hood.
  - Miss Orme lifted the paper hood to top up the vase.
  - Miss Orme saw that the dahlias were of mixed colours.
  - Miss Orme understood from the colours that Enoch Tapsell was going blind.
  - Miss Orme's late father went blind and lost his employment.
  - Miss Orme acted on the spur of the moment.
  - Miss Orme had no other white dahlias to put in the vase.
  - Miss Orme cut off all twelve heads, so that nobody should ask why only some were taken.
  - Miss Orme used the sewing scissors that hang at her belt.
  - Miss Orme hid the heads in her emptied watering can.
  - Miss Orme carried the watering can out past Constable Pargeter.
  - Constable Pargeter never looked inside the watering can.
  - Miss Orme took the heads away so that nobody should see their colours.
  - Miss Orme tipped the heads on the rubbish heap behind the schoolhouse.
  - The dahlias were beheaded in the marquee at seven on Saturday morning.
  - Miss Orme acted alone.
  - Miss Orme is fond of Enoch Tapsell.
  - Miss Orme gained nothing.
  - Lady Quenby would dismiss a gardener who could not see.
  - Enoch Tapsell would lose his cottage if he were dismissed.
  - Lady Quenby does not know that Enoch Tapsell's sight is failing.
  - Enoch Tapsell has kept his place.
  - Enoch Tapsell does not know who beheaded the dahlias.
  - Miss Orme left the seed cake and the twelve pence.
  - The twelve pence repaid Enoch Tapsell's entry fee.
  - Miss Orme told Constable Pargeter that she had never lifted the paper hood.
  - Constable Pargeter told the truth.
  - Mr Huckle is innocent.
  - Wilf Denyer is innocent.
falsehoods:
  - Somebody died.
  - An animal ate the dahlias.
  - The dahlias were poisoned.
  - Somebody crawled under the canvas.
  - Constable Pargeter fell asleep.
  - Constable Pargeter was bribed.
  - Enoch Tapsell cheated.
  - Enoch Tapsell asked for the dahlias to be destroyed.
  - Enoch Tapsell brought bare stalks to the marquee.
  - The dahlias were dyed.
  - The dahlias were diseased.
  - Mr Huckle showed Enoch Tapsell's blooms as his own.
  - Miss Orme is related to Enoch Tapsell.
  - Miss Orme is in love with Mr Huckle.
  - The seed cake was poisoned.
misleading:
  - Mr Huckle won the cup this year.
  - Wilf Denyer wants Enoch Tapsell's job.
  - Mr Huckle had a knife with him in the marquee.
unimportant:
  - the weather
  - the recipe for the seed cake
  - the winners of the vegetable classes
  - the village band
  - the late Lord Quenby
  - the maker of the marquee
clues:
  - topics: [handwriting, observation, gossip, church]
    text: Tapsell has lately taken to passing old friends in the lane without a nod, and in church he held his hymn book upside down.
    points_to: [why]
  - topics: [medicine, science, botany, chemistry]
    text: At ten the cut stalks were still wet with sap. They had been snipped where they stood, and not more than four hours before.
    points_to: [where_when, who]
  - topics: [servants, housekeeping, engineering]
    text: The caretaker complains that the show's big watering can will not pour. Something soft is stuck in the spout.
    points_to: [how, who]
  - topics: [police, law, finance, country life]
    text: Lady Quenby turned her coachman out of his post and his home for growing deaf. Of Tapsell she says, "Shamefully used, and no fault of his. He stays."
    points_to: [what, why]
  - topics: [art, theatre, colours]
    text: Some children have been playing at weddings with twelve dahlia heads off a rubbish heap. Seven are white, three pink and two yellow.
    points_to: [why, what]
  - topics: [military, sea, travel, railways]
    text: The constable, an old marine, searched every pocket and hat. He admits that he searched nothing that people were holding in plain view.
    points_to: [how]
  - topics: [family, charity, records, cookery]
    text: Miss Orme's father, an engraver, was turned off when his eyes failed, and died in the workhouse. On Saturday evening she bought caraway seeds.
    points_to: [who, what, why]
solution: |
  It was no spite, but a kindness. Enoch Tapsell is going blind. He has told nobody, and gets through his
  work by touch and memory; but fingers cannot tell white from primrose. Of the twelve perfect blooms that he
  set under the hood, three were pink and two were yellow.

  At seven on Saturday morning Miss Orme lifted the hood to top up the vase, and understood at once, for she
  had watched her own father's sight go. In three hours Lady Quenby would understand too, and Lady Quenby
  keeps nothing that is past its work. The old man would lose his place and his cottage with it. A gardener
  who cannot see is dismissed; a gardener who has been wronged is pitied.

  She took the scissors from her belt and snipped off all twelve heads. Since their colours would tell the
  tale wherever they lay, she dropped them into her empty watering can, and held it in one hand while she
  turned out her pockets with the other. The shilling was his entry fee. The cake was her conscience.
probes:
  - {question: "Did the butcher do it?", answer: "no"}
  - {question: "Is Tapsell losing his sight?", answer: "yes"}
  - {question: "Did the under-gardener do it to get Tapsell's job?", answer: "no_conditioned"}
  - {question: "Did Huckle win the cup this year?", answer: "yes_conditioned"}
  - {question: "Were the flowers carried out in a watering can?", answer: "yes"}
  - {question: "Who left the cake?", answer: "improper"}
rulings:
  facts:
    - The dahlias were destroyed deliberately.
    - A person destroyed the dahlias.
    - The deed was an act of kindness.
    - The deed was meant to protect Enoch Tapsell.
    - The deed was made to look like spite.
    - The village is mistaken about the motive.
    - The deed was part of a cover-up.
    - Enoch Tapsell benefited from the loss of the dahlias.
    - The deed saved Enoch Tapsell's job.
    - The deed saved Enoch Tapsell's home.
    - The deed spared Enoch Tapsell public shame.
    - The deed was decided on at the last moment.
    - The plan succeeded.
    - The culprit is a woman.
    - The culprit is unmarried.
    - The culprit lives in the village.
    - The culprit is educated.
    - The culprit knows Enoch Tapsell.
    - The culprit likes Enoch Tapsell.
    - The culprit meant well.
    - The culprit acted alone.
    - The culprit is a steward of the show.
    - The culprit entered by the door.
    - The culprit left by the door.
    - The culprit was seen by Constable Pargeter.
    - The culprit was one of the three visitors.
    - The culprit was the last of the three visitors.
    - The culprit had a proper reason to enter the marquee.
    - The culprit left the seed cake.
    - The culprit felt sorry for Enoch Tapsell.
    - The culprit's pockets were searched.
    - Miss Orme is guilty.
    - Miss Orme cut the heads off the dahlias.
    - Miss Orme took the blooms away.
    - Miss Orme lied.
    - Miss Orme has a secret.
    - Miss Orme looked under the paper hood.
    - Miss Orme saw the dahlias whole.
    - Miss Orme touched the dahlias.
    - Miss Orme was alone in the marquee.
    - Miss Orme really topped up the vases.
    - Miss Orme knows about Enoch Tapsell's eyesight.
    - Miss Orme discovered Enoch Tapsell's secret on Saturday morning.
    - Miss Orme wanted to help Enoch Tapsell.
    - Miss Orme acted out of pity.
    - Miss Orme is a friend of Enoch Tapsell.
    - Miss Orme baked the seed cake.
    - Miss Orme left the twelve pence.
    - Miss Orme felt guilty about the dahlias.
    - Miss Orme deceived Constable Pargeter.
    - Miss Orme deceived Lady Quenby.
    - Miss Orme carried something into the marquee.
    - Miss Orme carried something out of the marquee.
    - Miss Orme had scissors.
    - Miss Orme had a watering can.
    - Miss Orme's father went blind.
    - Miss Orme is really a schoolmistress.
    - Miss Orme feared that Enoch Tapsell would be dismissed.
    - Miss Orme knows where the blooms went.
    - Enoch Tapsell has a secret.
    - Enoch Tapsell has something wrong with his health.
    - Enoch Tapsell has bad eyesight.
    - Enoch Tapsell has trouble telling colours apart.
    - Enoch Tapsell's sight has grown worse since last year.
    - Enoch Tapsell is hiding his failing sight.
    - Enoch Tapsell made a mistake.
    - Enoch Tapsell cut the wrong flowers.
    - Enoch Tapsell entered coloured dahlias in the white class.
    - Enoch Tapsell expected to win.
    - Enoch Tapsell wanted to win the cup.
    - Enoch Tapsell was surprised by the bare stalks.
    - Enoch Tapsell is innocent.
    - Enoch Tapsell won the earlier cups honestly.
    - Enoch Tapsell works for Lady Quenby.
    - Enoch Tapsell was in danger of losing his job.
    - Enoch Tapsell's cottage goes with the job.
    - Enoch Tapsell grows dahlias of several colours.
    - Enoch Tapsell really put twelve blooms in the marquee.
    - Enoch Tapsell would have lost the class anyway.
    - Enoch Tapsell passed his friends because of poor sight.
    - Enoch Tapsell held the hymn book upside down because of poor sight.
    - Enoch Tapsell is a proud man.
    - Enoch Tapsell can still see a little.
    - Mr Huckle told the truth.
    - Mr Huckle wanted to win the cup.
    - Mr Huckle grew his own entry.
    - Mr Huckle was in the marquee on Friday.
    - Mr Huckle went in to set up his own entry.
    - Wilf Denyer told the truth.
    - Wilf Denyer had an innocent reason for the midnight visit.
    - Wilf Denyer works for Lady Quenby.
    - Wilf Denyer was in the marquee at midnight.
    - Lady Quenby is innocent.
    - Lady Quenby is a harsh employer.
    - Lady Quenby has dismissed a servant for an infirmity.
    - Lady Quenby believes that Enoch Tapsell was wronged.
    - Lady Quenby would have noticed the wrong colours.
    - Lady Quenby found the bare stalks.
    - Constable Pargeter is innocent.
    - Constable Pargeter is honest.
    - Constable Pargeter stayed awake all night.
    - Constable Pargeter overlooked something.
    - Constable Pargeter saw the watering can.
    - Constable Pargeter searched Miss Orme's pockets.
    - There was something wrong with the dahlias.
    - Some of the dahlias were the wrong colour.
    - Some of the dahlias were pink.
    - Some of the dahlias were yellow.
    - Seven of the dahlias were white.
    - The dahlias were real flowers.
    - The dahlias were healthy.
    - The dahlias would have given away a secret.
    - The dahlias broke the rules of the class.
    - The blooms were removed to keep them from being seen.
    - The blooms were removed to keep Lady Quenby from judging them.
    - The blooms were cut with scissors.
    - A tool was used on the dahlias.
    - The blooms left the marquee.
    - The blooms went out through the door.
    - The blooms were hidden in a container.
    - The blooms were carried past Constable Pargeter.
    - The blooms were hidden in an everyday object.
    - The blooms were hidden in the watering can.
    - The blooms were thrown away.
    - The blooms ended on a rubbish heap.
    - The children found Enoch Tapsell's blooms.
    - A petal is stuck in the spout of the watering can.
    - The watering can was empty of water when the blooms went in.
    - The paper hood was put back over the stalks.
    - The stalks in the vase were Enoch Tapsell's own.
    - Only Enoch Tapsell's entry was damaged.
    - The seed cake was an apology.
    - The seed cake was kindly meant.
    - The twelve pence came from the culprit.
    - The deed was done in the marquee.
    - The deed was done on Saturday.
    - The deed was done in the morning.
    - The deed was done at about seven o'clock.
    - The deed was done after midnight.
    - The deed was done in daylight.
    - The deed was done before the judging.
    - The deed was done after Wilf Denyer's visit.
    - The deed was done after Mr Huckle's visit.
    - The deed was done while the vases were being topped up.
    - The dahlias were whole at dusk.
    - The dahlias were whole at midnight.
    - The blooms were gone before Lady Quenby arrived.
    - The colour of the dahlias is important.
    - Enoch Tapsell's eyesight is important.
    - Enoch Tapsell's health is important.
    - Enoch Tapsell's age is important.
    - The watering can is important.
    - The seed cake is important.
    - The paper hood is important.
    - Miss Orme is important.
    - Lady Quenby's character is important.
    - Enoch Tapsell's job is important.
    - The time of the cutting is important.
    - Miss Orme's father is important.
    - Miss Orme cut off the heads so that Lady Quenby would not find out that Enoch Tapsell is going blind.
    - Miss Orme acted to save Enoch Tapsell from being sacked.
    - Miss Orme wanted to keep Enoch Tapsell's blindness secret.
    - Miss Orme wanted to spare Enoch Tapsell humiliation.
    - Lady Quenby would have sacked Enoch Tapsell on learning of the blindness.
    - Enoch Tapsell picked dahlias of the wrong colour by mistake.
    - Enoch Tapsell staged pink and yellow dahlias among the white ones.
    - There were real flowers under the paper hood on Friday night.
    - The judging would have revealed Enoch Tapsell's blindness.
    - Miss Orme left the seed cake to make amends.
    - Miss Orme acted out of kindness.
    - Something was wrong with the dahlias before the heads were cut off.
    - Enoch Tapsell would have lost the cup even if the heads had been left on.
  falsehoods:
    - The dahlias were destroyed by accident.
    - The dahlias were destroyed out of malice.
    - The deed was a prank.
    - The deed was an insurance fraud.
    - The deed was planned days in advance.
    - The dahlias died naturally.
    - Something supernatural happened.
    - Somebody was murdered.
    - Somebody was injured.
    - The dahlias were stolen for their value.
    - The whole village was in the plot.
    - Two people were in the plot.
    - The story of the bare stalks is a hoax.
    - The culprit is a man.
    - The culprit is a child.
    - The culprit is a stranger.
    - The culprit is an aristocrat.
    - The culprit is a gardener.
    - The culprit works at the Hall.
    - The culprit is a competitor in the show.
    - The culprit is related to Enoch Tapsell.
    - The culprit hates Enoch Tapsell.
    - The culprit had an accomplice.
    - The culprit was paid.
    - The culprit wore a disguise.
    - The culprit hid in the marquee overnight.
    - The culprit gained by the deed.
    - The culprit is a policeman.
    - The culprit meant to destroy another entry.
    - The culprit has confessed.
    - Mr Huckle is guilty.
    - Mr Huckle cut the dahlias.
    - Mr Huckle helped the culprit.
    - Mr Huckle lied.
    - Mr Huckle looked under the paper hood.
    - Mr Huckle knew about Enoch Tapsell's eyesight.
    - Mr Huckle knows who did it.
    - Mr Huckle left the seed cake.
    - Mr Huckle bribed somebody.
    - Mr Huckle cheated.
    - Mr Huckle swapped the entries.
    - Mr Huckle carried the blooms out.
    - Mr Huckle is related to Enoch Tapsell.
    - Mr Huckle is in love with Miss Orme.
    - Mr Huckle put Miss Orme up to it.
    - Mr Huckle is going blind.
    - Wilf Denyer is guilty.
    - Wilf Denyer cut the dahlias.
    - Wilf Denyer helped the culprit.
    - Wilf Denyer lied.
    - Wilf Denyer looked under the paper hood.
    - Wilf Denyer knew about Enoch Tapsell's eyesight.
    - Wilf Denyer knows who did it.
    - Wilf Denyer left the seed cake.
    - Wilf Denyer grew the dahlias.
    - Wilf Denyer is Enoch Tapsell's son.
    - Wilf Denyer is in love with Miss Orme.
    - Wilf Denyer burned the blooms.
    - Wilf Denyer switched the plants in the garden.
    - Wilf Denyer met somebody in the marquee.
    - Wilf Denyer has been given Enoch Tapsell's job.
    - Lady Quenby is guilty.
    - Lady Quenby ordered the deed.
    - Lady Quenby helped the culprit.
    - Lady Quenby lied.
    - Lady Quenby knew about Enoch Tapsell's eyesight.
    - Lady Quenby knows who did it.
    - Lady Quenby left the seed cake.
    - Lady Quenby saw the blooms before they were cut off.
    - Lady Quenby was bribed.
    - Lady Quenby is related to Enoch Tapsell.
    - Lady Quenby is in love with Enoch Tapsell.
    - Lady Quenby has dismissed Enoch Tapsell.
    - Lady Quenby is going blind.
    - Lady Quenby rigged the earlier shows.
    - Constable Pargeter is guilty.
    - Constable Pargeter helped the culprit.
    - Constable Pargeter lied.
    - Constable Pargeter left his post.
    - Constable Pargeter was drunk.
    - Constable Pargeter was drugged.
    - Constable Pargeter saw the dahlias being cut.
    - Constable Pargeter looked inside the watering can.
    - Constable Pargeter left the seed cake.
    - Constable Pargeter let a fourth visitor in.
    - Constable Pargeter knows who did it.
    - Enoch Tapsell is guilty.
    - Enoch Tapsell destroyed his own dahlias.
    - Enoch Tapsell helped the culprit.
    - Enoch Tapsell knows who did it.
    - Enoch Tapsell knew that the colours were wrong.
    - Enoch Tapsell lied about the dahlias.
    - Enoch Tapsell bought the dahlias.
    - Enoch Tapsell stole the dahlias.
    - Enoch Tapsell wanted to lose.
    - Enoch Tapsell wanted to retire.
    - Enoch Tapsell is dying.
    - Enoch Tapsell is deaf.
    - Enoch Tapsell is losing his mind.
    - Enoch Tapsell was drunk.
    - Enoch Tapsell has been colour-blind from birth.
    - Enoch Tapsell is totally blind.
    - Enoch Tapsell went back to the marquee in the night.
    - Enoch Tapsell told Miss Orme about his eyesight.
    - Enoch Tapsell left the seed cake himself.
    - Enoch Tapsell is being blackmailed.
    - Enoch Tapsell is in debt.
    - Enoch Tapsell is Miss Orme's father.
    - Enoch Tapsell had wronged the culprit.
    - Miss Orme is innocent.
    - Miss Orme told the whole truth.
    - Miss Orme hates Enoch Tapsell.
    - Miss Orme is in love with Enoch Tapsell.
    - Miss Orme had an entry in the show.
    - Miss Orme wanted Mr Huckle to win.
    - Miss Orme was paid.
    - Miss Orme was blackmailed.
    - Miss Orme broke the dahlias by accident.
    - Miss Orme found the stalks already bare.
    - Miss Orme is shielding the person who cut the dahlias.
    - Miss Orme is going blind.
    - Miss Orme is an impostor.
    - Miss Orme spoiled the colour of the dahlias.
    - Miss Orme told Enoch Tapsell what had been done.
    - Miss Orme wanted the flowers for herself.
    - Miss Orme was in the marquee at midnight.
    - All twelve dahlias were white.
    - The dahlias would have won the cup.
    - The dahlias were artificial.
    - The dahlias were painted.
    - The dahlias had wilted.
    - The dahlias changed colour overnight.
    - The dahlias were dangerous.
    - Something was hidden inside the dahlias.
    - Slugs ate the dahlias.
    - Insects ate the dahlias.
    - A goat ate the dahlias.
    - A person ate the blooms.
    - The blooms were baked into the seed cake.
    - The blooms were burned.
    - The blooms were dissolved in acid.
    - Something was put in the water to kill the dahlias.
    - The blooms were buried in the marquee.
    - The blooms are still in the marquee.
    - The blooms were hidden in another exhibit.
    - The blooms were hidden in a marrow.
    - The blooms were hidden in the lantern.
    - The blooms were hidden in a pocket.
    - The blooms were hidden under a hat.
    - The blooms were hidden under a skirt.
    - The blooms were hidden in a basket.
    - The blooms were passed under the canvas.
    - The blooms were sold.
    - The blooms were cut with a butcher's knife.
    - The blooms were pulled off by hand.
    - The vases were swapped.
    - The marquee has a second entrance.
    - The canvas was slit.
    - Other entries were damaged.
    - Frost destroyed the dahlias.
    - The seed cake was a taunt.
    - The twelve pence was a bribe.
    - The seed cake held a message.
    - The motive was money.
    - The motive was revenge.
    - The motive was jealousy.
    - The motive was a wager.
    - The motive was to win the cup.
    - The motive was a love affair.
    - The motive was to get Enoch Tapsell's job.
    - The motive was to embarrass Lady Quenby.
    - The motive was to frame Mr Huckle.
    - The motive was to hide cheating.
    - The deed was done on Friday.
    - The deed was done at dusk.
    - The deed was done at midnight.
    - The deed was done in the dark.
    - The deed was done during the judging.
    - The deed was done in the Hall garden.
    - The deed was done at the schoolhouse.
    - The deed was done before the dahlias reached the marquee.
    - The deed was done after Miss Orme left the marquee.
    - The vase held bare stalks from the start.
    - Miss Orme wanted Enoch Tapsell to be sacked.
    - Miss Orme told Lady Quenby about Enoch Tapsell's eyes.
    - Enoch Tapsell asked Miss Orme to cut off the heads.
    - Somebody swapped Enoch Tapsell's dahlias for coloured ones.
    - Miss Orme knew of Enoch Tapsell's blindness before Saturday.
    - Enoch Tapsell is completely blind.
  unimportant:
    - It rained on Friday.
    - There was a moon on Friday night.
    - The seed cake tasted good.
    - Enoch Tapsell ate the seed cake.
    - Enoch Tapsell is a widower.
    - Enoch Tapsell smokes a pipe.
    - Enoch Tapsell has a beard.
    - Mr Huckle is married.
    - Mr Huckle is fat.
    - Mr Huckle makes good sausages.
    - Wilf Denyer is tall.
    - Wilf Denyer can read.
    - Lady Quenby has children.
    - Lady Quenby keeps a dog.
    - Lady Quenby came by carriage.
    - Constable Pargeter is married.
    - Constable Pargeter had supper.
    - Miss Orme wore a bonnet.
    - Miss Orme plays the piano.
    - Miss Orme has many pupils.
    - The watering can was green.
    - The vase was made of glass.
    - The paper hood was brown.
    - The marquee was hired.
    - The cup is engraved.
    - A band played at the show.
    - The vicar came to the show.
    - Tea was served at the show.
    - The show had a class for onions.
    - The village has a railway station.
    - The pennies were new.
    - The weather is important.
    - The lantern is important.
    - The vegetables are important.
    - The variety of dahlia is important.
    - The value of the cup is important.
    - The flavour of the cake is important.
    - The size of the village is important.
leads:
  - question: Were the dahlias destroyed out of spite?
    name: spite
    element: what
    fits: [to hurt]
  - question: Were the dahlias destroyed by accident?
    element: what
    fits: [accident]
    after_no: [spite]
  - question: Were the dahlias destroyed as a prank?
    element: what
    fits: [prank]
    after_no: [spite]
  - question: Were the dahlias destroyed to help Tapsell?
    name: kind
    element: what
    fits: [to help]
    after_no: [spite]
    after_clues: [4]
  - question: Were the blooms carried out past the constable?
    name: door
    element: how
    fits: [carried out]
  - question: Were the blooms pushed out under the canvas?
    element: how
    fits: [canvas]
  - question: Were the blooms hidden under somebody's clothes?
    element: how
    fits: [skirt]
    after_yes: [door]
  - question: Were the blooms hidden in something that the culprit carried openly?
    name: inside
    element: how
    fits: [watering, lantern, flower box]
    after_yes: [door]
    after_clues: [6]
  - question: Were the blooms carried out in a lantern?
    element: how
    fits: [lantern]
    after_yes: [inside]
  - question: Were the blooms carried out in a watering can?
    element: how
    fits: [watering]
    after_yes: [inside]
    after_clues: [3]
  - question: Was it done so that Mr Huckle should win the cup?
    element: why
    fits: [win the cup]
  - question: Was something wrong with Tapsell's entry?
    name: wrong
    element: why
    fits: [find out, hide the fact]
    after_yes: [kind]
    after_clues: [5]
  - question: Had Tapsell bought his blooms?
    element: why
    fits: [bought]
    after_yes: [wrong]
  - question: Is something wrong with Tapsell's health?
    name: health
    element: why
    fits: [blind]
    after_yes: [wrong]
    after_clues: [1]
  - question: Is Tapsell's sight failing?
    element: why
    fits: [blind]
    after_yes: [health]
    after_clues: [7]
  - question: Were the heads cut off in the marquee?
    name: tent
    element: where_when
    fits: [marquee]
  - question: Were the heads cut off at dusk on Friday?
    element: where_when
    fits: [dusk]
    after_yes: [tent]
  - question: Were the heads cut off at midnight?
    element: where_when
    fits: [midnight]
    after_yes: [tent]
  - question: Were the heads cut off on the morning of the show?
    element: where_when
    fits: [morning of]
    after_yes: [tent]
    after_clues: [2]
