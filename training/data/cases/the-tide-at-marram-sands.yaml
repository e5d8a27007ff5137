format: 1
title: The Tide at Marram Sands
difficulty: 2
statement: |
  Edwin Rooke, the respectable chemist of Marram, walked out upon the sands before dawn on Tuesday. At seven a
  coastguard found his footprints. They ran two hundred yards to an old mooring post at the edge of the
  quicksand, and there they stopped, beside his hat. No footprint led away, no wheel or hoof had passed, and the
  tide had been out since three. The sand was marked only by a row of small round holes, such as bait-diggers
  make. Rooke had no debts, no insurance and no enemies. He was to have given evidence at the Assizes on
  Wednesday, in a case that did not seem to concern him at all. His wife has ordered the cheapest mourning in
  the shop.
false_premises:
- Rooke died in the quicksand.
cast:
- name: Edwin Rooke
  aliases:
  - Rooke
  - Edwin
  - the chemist
  - the missing man
  - the victim
  secret_aliases:
  - the culprit
  pronoun: he
  intro: A tall, grave man who never speaks of his youth.
- name: Mrs Selina Rooke
  aliases:
  - Mrs Rooke
  - Selina
  - the wife
  - the widow
  pronoun: she
  intro: His wife.
- name: Kitty Vane
  aliases:
  - Kitty
  - Vane
  - the prisoner
  - the accused
  pronoun: she
  intro: A young nursemaid charged with poisoning her master.
- name: Abel Huxtable
  aliases:
  - Huxtable
  - Abel
  - the coastguard
  pronoun: he
  intro: Who found the hat.
- name: Serjeant Maule
  aliases:
  - Maule
  - the prosecutor
  - the barrister
  pronoun: he
  intro: Counsel for the Crown.
places:
- name: the sands
  aliases:
  - the beach
  - the shore
  intro: A mile wide at low water.
- name: the causeway
  aliases:
  - the stone road
  intro: Three hundred yards from the post.
- name: the shop
  aliases:
  - the pharmacy
  intro: In the High Street.
things:
- name: the mooring post
  aliases:
  - the post
  intro: Eight feet high, with iron rungs.
- name: the hat
  aliases:
  - the top hat
  intro: Found on the sand.
- name: the stilts
  aliases:
  - the poles
elements:
  what:
    asks: What became of Rooke?
    truth: Rooke faked his own death.
    requires:
    - Rooke faked his own death.
    decoys:
    - Rooke was murdered.
    - Rooke drowned himself.
    - Rooke sank in the quicksand by accident.
    - Rooke was kidnapped.
  how:
    asks: How do the footprints come to stop?
    truth: Rooke walked away on stilts.
    requires:
    - Rooke walked away on stilts.
    decoys:
    - Rooke walked backwards in his own footprints.
    - Rooke was taken off in a boat.
    - Rooke was lifted away by a balloon.
    - Rooke crawled away over planks.
  why:
    asks: Why was it done, and what tie lay behind it?
    truth: It was done to avoid giving evidence against Kitty. Kitty is Rooke's daughter.
    requires:
    - It was done to avoid giving evidence against Kitty.
    - Kitty is Rooke's daughter.
    decoys:
    - It was done to escape from creditors.
    - It was done to claim the insurance.
    - It was done to elope with a lover.
    - Kitty is Rooke's mistress.
  where_when:
    asks: Where did he leave the sands, and when?
    truth: Rooke left the sands by the causeway before dawn on Tuesday.
    requires:
    - Rooke left the sands by the causeway before dawn on Tuesday.
    decoys:
    - Rooke left the sands by sea on Monday night.
    - Rooke left the sands by the cliff path at noon on Tuesday.
    - Rooke left the sands by the slipway after the search.
    - Rooke left the sands by the pier on Wednesday.
  who:
    asks: Who contrived it?
    truth: Rooke himself contrived the disappearance.
    requires:
    - Rooke himself contrived the disappearance.
    decoys:
    - Huxtable contrived the disappearance.
    - Kitty contrived the disappearance.
    - Maule contrived the disappearance.
    - Mrs Rooke contrived the disappearance alone.
facts:
- Rooke is alive.
- Rooke was a stilt-walker in a circus in his youth.
- Kitty is Rooke's daughter by a circus rider.
- Kitty was born before Rooke met Mrs Rooke.
- Kitty's mother is dead.
- Kitty does not know that Rooke is her father.
- Rooke sold Kitty arsenic in May.
- Kitty bought the arsenic for rats.
- Kitty is innocent of the poisoning.
- Kitty's master died of bad shellfish.
- Rooke was the only witness to the sale.
- Rooke told the police of the sale before he knew who Kitty was.
- Rooke recognised Kitty's locket at the committal hearing.
- Rooke would not lie on oath.
- The prosecution must fail without Rooke.
- Rooke made the stilts from two shop blind poles.
- Rooke carried the stilts out over his shoulder at four on Tuesday.
- Rooke climbed the mooring post to mount the stilts.
- Rooke dropped the hat on purpose.
- Rooke kept to firm sand.
- The stilts made the round holes.
- Rooke reached the causeway at half past four.
- Sunrise was at six.
- Rooke threw the stilts into a ditch.
- Rooke shaved off his beard.
- Rooke took the early train from the next town.
- Rooke is lodging in Ostend.
- Mrs Rooke knew nothing beforehand.
- Mrs Rooke found a letter from Rooke on Tuesday night.
- Mrs Rooke now knows that Rooke is alive.
- Rooke means to come home after the trial.
- Rooke had no helper.
- Huxtable told the truth.
- Maule believes that Rooke is dead.
- Nobody saw Rooke on the sands.
falsehoods:
- Rooke poisoned Kitty's master.
- Rooke was bribed.
- Rooke was threatened.
- Rooke has a mistress.
- A boat was used.
- A body was found.
- Huxtable made the footprints.
- Bait-diggers made the holes.
- Mrs Rooke hates Rooke.
- Rooke is mad.
- Rooke is a bigamist.
- The tide washed away the return tracks.
misleading:
- Rooke sold the arsenic.
- Rooke loves Kitty.
- Mrs Rooke is hiding something.
unimportant:
- the maker of the hat
- the name of the judge
- the coastguard's breakfast
- the name of the circus
- the price of bait
clues:
- topics:
  - sea
  - country life
  - observation
  text: The holes are five feet apart, left and right, and run to the causeway. Nobody has dug bait there since daybreak.
  points_to:
  - how
  - where_when
- topics:
  - law
  - police
  - chemistry
  text: Without the chemist the Crown cannot prove that the girl ever had arsenic.
  points_to:
  - why
- topics:
  - theatre
  - art
  - gossip
  text: An old circus bill in his desk shows the Human Heron beside a lady rider, who wears the prisoner's locket.
  points_to:
  - how
  - why
  - who
- topics:
  - railways
  - travel
  - shops
  text: Two blind poles and a razor are missing. A tall man with a pale chin took the six o'clock train.
  points_to:
  - what
  - who
  - where_when
solution: |
  Rooke found that the girl whom his evidence would hang was his own daughter. He would neither lie nor speak,
  so he died. Once a circus stilt-walker, he mounted from the post and stalked to the causeway before dawn. His
  wife has had a letter, and sees no sense in good crape.
rulings:
  facts:
  - The disappearance was staged.
  - The disappearance was planned.
  - The disappearance was voluntary.
  - The disappearance was a hoax.
  - The disappearance was meant to look like an accident.
  - The disappearance was timed for the trial.
  - The culprit is a man.
  - The culprit is the missing man.
  - The culprit is a shopkeeper.
  - The culprit worked alone.
  - The culprit is tall.
  - The culprit is married.
  - The culprit meant well.
  - The culprit has left the town.
  - Rooke survived.
  - Rooke ran away.
  - Rooke is in hiding.
  - Rooke is abroad.
  - Rooke made the footprints.
  - Rooke made the holes.
  - Rooke left on his own legs.
  - Rooke used a circus skill.
  - Rooke has a secret past.
  - Rooke was a performer.
  - Rooke was the Human Heron.
  - Rooke has a child.
  - Rooke is related to Kitty.
  - Rooke wanted to save Kitty.
  - Rooke wanted to be thought dead.
  - Rooke was a witness for the Crown.
  - Rooke dreaded testifying.
  - Rooke changed his appearance.
  - Rooke travelled by rail.
  - Rooke crossed the sea.
  - Rooke climbed the post.
  - Rooke carried equipment.
  - Rooke used poles from his shop.
  - Rooke left in the dark.
  - Rooke avoided the quicksand.
  - Rooke wrote to his wife.
  - Rooke spoke to the police.
  - Rooke learned only lately who Kitty is.
  - Rooke knew the tides.
  - Rooke left before Huxtable came.
  - Rooke once loved a circus rider.
  - Rooke is unhurt.
  - Rooke will return.
  - Rooke went overland from the sands.
  - Rooke missed the trial.
  - Rooke planted the hat.
  - Rooke took a razor.
  - Rooke has scruples about perjury.
  - Kitty bought poison.
  - Kitty is wrongly accused.
  - Kitty is in custody.
  - Kitty was ignorant of the plan.
  - Kitty benefits from the disappearance.
  - Kitty has her mother's locket.
  - Kitty was in danger of hanging.
  - Kitty will go free.
  - Kitty was a customer of Rooke.
  - Mrs Rooke knows the truth now.
  - Mrs Rooke heard from Rooke.
  - Mrs Rooke is pretending to mourn.
  - Mrs Rooke expects Rooke back.
  - Mrs Rooke learned the truth after the disappearance.
  - Mrs Rooke bought cheap mourning because Rooke is alive.
  - Huxtable is honest.
  - Huxtable was deceived.
  - Huxtable is innocent.
  - Huxtable was ignorant of the plan.
  - Maule is honest.
  - Maule was deceived.
  - Maule is innocent.
  - Maule was ignorant of the plan.
  - The holes are tracks.
  - The holes lead to the causeway.
  - The holes were made after the footprints.
  - The holes were made by Rooke's stilts.
  - The holes were made before sunrise.
  - The footprints are genuine.
  - The causeway takes no prints.
  - The stilts were home-made.
  - The stilts lie in a ditch.
  - The stilts were mounted at the post.
  - The motive concerns family.
  - The motive concerns the trial.
  - The motive concerns a father's love.
  - Rooke's evidence would have harmed Kitty.
  - Kitty's master died by mischance.
  - The tide was out when Rooke left.
  - The post is important.
  - The row of holes is important.
  - The trial is important.
  - Rooke's youth is important.
  - The locket is important.
  - The cheap mourning is important.
  - The causeway is important.
  - The circus bill is important.
  - The arsenic is important.
  falsehoods:
  - Rooke is dead.
  - Rooke drowned.
  - Rooke was murdered.
  - Rooke was abducted.
  - Rooke killed himself.
  - Rooke sank in the sand.
  - Rooke swam away.
  - Rooke flew away.
  - Rooke used a balloon.
  - Rooke walked backwards.
  - Rooke swept away his tracks.
  - Rooke rode a horse.
  - Rooke rode a bicycle.
  - Rooke used a rope.
  - Rooke dug a tunnel.
  - Rooke hid on the post.
  - Rooke was carried off.
  - Rooke lost his memory.
  - Rooke was in debt.
  - Rooke was insured.
  - Rooke was blackmailed.
  - Rooke is a murderer.
  - Rooke is a spy.
  - Rooke is a smuggler.
  - Rooke eloped.
  - Rooke hates his wife.
  - Rooke hates Kitty.
  - Rooke wanted Kitty convicted.
  - Rooke is Kitty's lover.
  - Rooke is Kitty's brother.
  - Rooke is hiding at home.
  - Rooke is in London.
  - Rooke left on Monday.
  - Rooke left after sunrise.
  - Rooke left after the trial.
  - Rooke was a sailor.
  - Rooke was a convict.
  - Rooke has a twin.
  - Rooke committed perjury.
  - Rooke always knew who Kitty was.
  - Rooke sold arsenic by mistake.
  - Rooke feared arrest for the poisoning.
  - Rooke dressed as a woman.
  - Rooke waited for the tide.
  - Rooke lost the hat by accident.
  - Rooke will stay away for ever.
  - Rooke brought Kitty up.
  - Rooke was a defence witness.
  - Rooke is ill.
  - Rooke stole money.
  - Mrs Rooke killed Rooke.
  - Mrs Rooke helped Rooke escape.
  - Mrs Rooke knew of the plan beforehand.
  - Mrs Rooke saw Rooke on the sands.
  - Mrs Rooke made the holes.
  - Mrs Rooke planted the hat.
  - Mrs Rooke threatened Rooke.
  - Mrs Rooke paid Rooke.
  - Mrs Rooke made the stilts.
  - Mrs Rooke is hiding Rooke.
  - Mrs Rooke poisoned Kitty's master.
  - Mrs Rooke rowed a boat for Rooke.
  - Mrs Rooke worked in the circus with Rooke.
  - Huxtable killed Rooke.
  - Huxtable helped Rooke escape.
  - Huxtable knew of the plan beforehand.
  - Huxtable saw Rooke on the sands.
  - Huxtable made the holes.
  - Huxtable planted the hat.
  - Huxtable threatened Rooke.
  - Huxtable paid Rooke.
  - Huxtable made the stilts.
  - Huxtable is hiding Rooke.
  - Huxtable poisoned Kitty's master.
  - Huxtable rowed a boat for Rooke.
  - Huxtable worked in the circus with Rooke.
  - Maule killed Rooke.
  - Maule helped Rooke escape.
  - Maule knew of the plan beforehand.
  - Maule saw Rooke on the sands.
  - Maule made the holes.
  - Maule planted the hat.
  - Maule threatened Rooke.
  - Maule paid Rooke.
  - Maule made the stilts.
  - Maule is hiding Rooke.
  - Maule poisoned Kitty's master.
  - Maule rowed a boat for Rooke.
  - Maule worked in the circus with Rooke.
  - Kitty killed Rooke.
  - Kitty helped Rooke escape.
  - Kitty knew of the plan beforehand.
  - Kitty saw Rooke on the sands.
  - Kitty made the holes.
  - Kitty planted the hat.
  - Kitty threatened Rooke.
  - Kitty paid Rooke.
  - Kitty made the stilts.
  - Kitty is hiding Rooke.
  - Kitty poisoned Kitty's master.
  - Kitty rowed a boat for Rooke.
  - Kitty worked in the circus with Rooke.
  - Kitty knows who her father is.
  - Kitty is Mrs Rooke's daughter.
  - Kitty asked Rooke to vanish.
  - Kitty has escaped.
  - Kitty stole the locket.
  - Kitty is blackmailing Rooke.
  - Mrs Rooke has a lover.
  - Mrs Rooke still believes Rooke dead.
  - Mrs Rooke is too poor for good mourning.
  - Mrs Rooke gains insurance money.
  - Mrs Rooke was the circus rider.
  - The holes were made by birds.
  - The holes were made by worms.
  - The holes were made by a walking stick.
  - The holes were made by a crutch.
  - The holes were made by rain.
  - The holes were made by a ladder.
  - The motive was money.
  - The motive was revenge.
  - The motive was a wager.
  - The motive was fear of a gang.
  - The motive was a love affair.
  - The motive was publicity.
  - The culprit is a woman.
  - The culprit is a stranger.
  - The culprit had an accomplice.
  - The culprit is a lawyer.
  - The culprit made a profit.
  - The stilts were bought.
  - The stilts were borrowed.
  - The stilts were left at the post.
  - The stilts were found by Huxtable.
  - The footprints are a week old.
  - The footprints lead into the sea.
  - The footprints were made by another man.
  - Kitty's master was murdered.
  - Kitty's mother is alive.
  - Another witness saw the sale.
  - An animal took Rooke.
  - The tide came in before seven.
  - A wave took Rooke.
  - The hat belongs to somebody else.
  unimportant:
  - Rooke smokes a pipe.
  - Rooke wore a grey coat.
  - Rooke likes kippers.
  - Rooke plays whist.
  - Rooke has blue eyes.
  - Rooke was born in June.
  - The hat is silk.
  - The hat is new.
  - The hat is black.
  - Huxtable is stout.
  - Huxtable sings well.
  - Huxtable takes sugar.
  - Huxtable has red hair.
  - Maule is stout.
  - Maule sings well.
  - Maule takes sugar.
  - Maule has red hair.
  - Kitty is stout.
  - Kitty sings well.
  - Kitty takes sugar.
  - Kitty has red hair.
  - Mrs Rooke is stout.
  - Mrs Rooke sings well.
  - Mrs Rooke takes sugar.
  - Mrs Rooke has red hair.
  - The post is oak.
  - The post is painted.
  - The shop has a bell.
  - The shop sells soap.
  - The judge is elderly.
  - There were gulls on the beach.
  - The locket is oval.
  - The train was crowded.
