format: 1
title: The Clumsy Lancer
difficulty: 2
statement: |
  Lady Ormerod wore the Kandy Sapphire to the Wexcombe Hunt Ball, on a chain that fastened behind her neck.
  A jeweller admired it at nine and swore that it was genuine. She danced five dances, had her train trodden
  on, took supper, and was never once alone. At one in the morning the gas failed for half a minute, and
  when it came up she screamed, for somebody had jostled her. The pendant was still there, but the jeweller
  looked again and pronounced it glass. Everybody agreed that it had been changed in the dark. The doors
  were locked and every guest and servant was searched to the skin. Nothing was found.
false_premises: [The sapphire was changed while the gas was out.]
cast:
  - {name: Lady Ormerod, aliases: [Ormerod, her ladyship, the victim, the owner], pronoun: she, intro: A rich and short-sighted widow.}
  - {name: Lieutenant Guy Sabine, aliases: [Lieutenant Sabine, Sabine, the Lieutenant, the lancer, the officer], secret_aliases: [the accomplice], pronoun: he, intro: A lancer who partnered her in the waltz.}
  - {name: Mrs Nettle, aliases: [Nettle, the seamstress, the sewing woman, the attendant], secret_aliases: [the thief, the culprit], pronoun: she, intro: An elderly needlewoman hired for the evening.}
  - {name: Mr Isidore Quill, aliases: [Mr Quill, Quill, the jeweller], pronoun: he, intro: The jeweller who examined the stone twice.}
  - {name: Miss Clara Dace, aliases: [Miss Dace, Dace, Clara, the companion], pronoun: she, intro: Lady Ormerod's penniless companion.}
places:
  - {name: the ballroom, aliases: [the dance floor], intro: Lit by gas.}
  - {name: the retiring room, aliases: [the cloakroom, the ladies' room], intro: Where ladies leave their wraps.}
  - {name: the supper room, aliases: [the dining room], intro: Opened at midnight.}
things:
  - {name: the Kandy Sapphire, aliases: [the sapphire, the jewel, the pendant, the necklace, the stone], intro: Worth four thousand pounds.}
  - {name: the pincushion, aliases: [the pin cushion]}
elements:
  what:
    asks: What really befell the sapphire?
    truth: The real sapphire was stolen at the ball.
    requires: [The real sapphire was stolen.]
    decoys: [The sapphire had always been glass., The owner staged the loss of the sapphire., The sapphire was lost by accident., The jeweller was mistaken about the glass.]
  how:
    asks: On what pretext was the change made, and how did the stone escape the search?
    truth: The pendant was swapped while a deliberately torn dress was mended, and hidden in a pincushion.
    requires: [The pendant was swapped while Lady Ormerod's dress was being mended., The sapphire was hidden in a pincushion.]
    decoys: [The pendant was swapped while the gas was out., The pendant was swapped while being examined., The sapphire was swallowed., The sapphire was thrown from a window., The sapphire was hidden in a jelly.]
  why:
    asks: Why was it done?
    truth: Money was needed to cover Lieutenant Sabine's theft from the regimental mess fund.
    requires: [It was done to replace money taken from regimental funds.]
    decoys: [It was done to claim the insurance., It was done to pay for an elopement., It was done to recover a family heirloom., It was done to humiliate Lady Ormerod.]
  where_when:
    asks: In which room, and at what stage of the evening?
    truth: The swap was made in the retiring room at about half past ten, before supper.
    requires: [The swap was made in the retiring room., The swap was made before supper.]
    decoys: [The swap was made in the ballroom., The swap was made in the carriage., The swap was made during supper., The swap was made at one in the morning.]
  who:
    asks: Who was responsible? Name everybody concerned.
    truth: Mrs Nettle and her son Lieutenant Sabine stole the sapphire together.
    requires: [Mrs Nettle took part in the theft., Lieutenant Sabine took part in the theft.]
    decoys: [Mr Quill took part in the theft., Miss Dace took part in the theft., Lady Ormerod took part in the theft., A waiter took part in the theft.]
facts:
  - The sapphire was genuine at nine.
  - Mrs Nettle is Lieutenant Sabine's mother.
  - Nobody else at the ball knew that Mrs Nettle and Lieutenant Sabine are related.
  - Lieutenant Sabine took nine hundred pounds from the mess fund.
  - Lieutenant Sabine lost the mess money at cards.
  - The mess accounts were to be audited a week after the ball.
  - Mrs Nettle wanted to save her son from prison.
  - Mrs Nettle devised the plan.
  - Lieutenant Sabine had a glass copy made from a photograph a month before the ball.
  - Mrs Nettle brought the glass copy to the ball.
  - Lieutenant Sabine trod on Lady Ormerod's train on purpose during the waltz.
  - The dress tore at the train and the back of the bodice.
  - Lady Ormerod went to the retiring room at half past ten.
  - Mrs Nettle stood behind Lady Ormerod to mend the dress.
  - Mrs Nettle unfastened the chain, saying that it had caught in the lace.
  - Mrs Nettle fastened the glass copy in place of the sapphire.
  - Mrs Nettle pushed the sapphire into her pincushion and stitched the seam.
  - Miss Dace was in the retiring room, holding up the hem.
  - Miss Dace did not see the swap.
  - Lady Ormerod did not notice the swap.
  - Lady Ormerod wore the glass copy at supper.
  - Supper was at midnight.
  - The gas failed by accident.
  - A waiter jostled Lady Ormerod by accident.
  - The thieves had hoped that the swap would go unnoticed for months.
  - Mrs Nettle was searched.
  - Lieutenant Sabine was searched.
  - Nobody cut open the pincushion.
  - The sapphire stayed in the building throughout the search.
  - Lieutenant Sabine never touched the sapphire.
  - Lieutenant Sabine is an excellent dancer.
  - The sapphire has not yet been sold.
  - Mr Quill told the truth.
  - Miss Dace is innocent.
  - Lady Ormerod is innocent.
falsehoods: [The gas was turned off on purpose., Mr Quill made the copy., Lady Ormerod is in debt., Lady Ormerod was drugged., Miss Dace loves Lieutenant Sabine., Mrs Nettle is a professional thief., Somebody wore a disguise., The police were bribed., Somebody was hurt., Lieutenant Sabine entered the retiring room., A burglar broke in., Lieutenant Sabine was being blackmailed.]
misleading: [Mr Quill handled the sapphire at the ball., Miss Dace was present when the sapphire was taken., The sapphire was insured.]
unimportant: [the weather, the band, the supper menu, the colour of the gown, the late Lord Ormerod, the hunt]
clues:
  - {topics: [engineering, science, gas], text: 'Water in the main put out the gas all along the street. Nobody could have foreseen it.', points_to: [where_when]}
  - {topics: [military, finance, gossip], text: 'The best waltzer in the Lancers keeps the mess accounts, and turned white when an audit was announced.', points_to: [why, who]}
  - {topics: [fashion, servants, observation], text: 'Her ladyship recalls that her chain caught in the lace while her gown was being stitched before supper.', points_to: [what, how, where_when]}
  - {topics: [police, family, housekeeping], text: 'The sewing basket holds a picture of a boy in a lancer''s cap, and a pincushion with one new seam.', points_to: [how, who]}
solution: |
  The darkness was an accident. Lieutenant Sabine had gambled away the mess fund, and his mother, Mrs Nettle,
  resolved to save him. He trod on Lady Ormerod's train; at half past ten she went to the retiring room to be
  mended; and Mrs Nettle, freeing the chain from the lace, fastened a glass copy in its place. The sapphire
  went into her pincushion, where it sat through the search.
rulings:
  facts:
    - A crime was committed.
    - The theft was planned in advance.
    - The theft was the work of two people.
    - The theft was done by sleight of hand.
    - The theft was done in a lighted room.
    - The theft was over before midnight.
    - The theft was over before the gas failed.
    - The theft was done after the waltz.
    - The theft was done after Mr Quill's first look.
    - The theft was done away from the ballroom.
    - The theft was done for money.
    - The theft was done to avert a scandal.
    - The thief is a woman.
    - The thief is elderly.
    - The thief was working at the ball.
    - The thief had an accomplice.
    - The thief had a reason to touch Lady Ormerod.
    - The thief is poor.
    - The thief was searched.
    - The thief has a son.
    - The accomplice is a man.
    - The accomplice is a soldier.
    - The accomplice was a guest.
    - The accomplice danced with Lady Ormerod.
    - Mrs Nettle is guilty.
    - Mrs Nettle swapped the pendants.
    - Mrs Nettle hid the sapphire.
    - Mrs Nettle lied about the chain.
    - Mrs Nettle knew Lieutenant Sabine before the ball.
    - Mrs Nettle acted out of love.
    - Mrs Nettle repaired the gown.
    - Mrs Nettle expected Lady Ormerod to come.
    - Mrs Nettle knew of the missing mess money.
    - Mrs Nettle has a secret.
    - Mrs Nettle still has the sapphire.
    - Mrs Nettle carries a picture of her son.
    - Mrs Nettle has nimble fingers.
    - Mrs Nettle took the job in order to steal.
    - Lieutenant Sabine is guilty.
    - Lieutenant Sabine is an embezzler.
    - Lieutenant Sabine gambles.
    - Lieutenant Sabine needed money urgently.
    - Lieutenant Sabine feared the audit.
    - Lieutenant Sabine tore the gown deliberately.
    - Lieutenant Sabine pretended to be clumsy.
    - Lieutenant Sabine obtained the imitation.
    - Lieutenant Sabine conceals his humble birth.
    - Lieutenant Sabine stood to gain.
    - Lieutenant Sabine knew of the plan.
    - Lieutenant Sabine faced disgrace.
    - Lieutenant Sabine keeps the mess accounts.
    - Lieutenant Sabine was elsewhere during the swap.
    - Lieutenant Sabine helped his mother.
    - Lady Ormerod was robbed.
    - Lady Ormerod owned the real sapphire.
    - Lady Ormerod arrived wearing the real sapphire.
    - Lady Ormerod left the ballroom during the evening.
    - Lady Ormerod had her back to the thief.
    - Lady Ormerod has weak eyes.
    - Lady Ormerod wore glass for over two hours.
    - Lady Ormerod was really frightened in the dark.
    - Lady Ormerod was tricked.
    - Lady Ormerod was chosen beforehand.
    - Mr Quill is honest.
    - Mr Quill was ignorant of the plot.
    - Miss Dace is honest.
    - Miss Dace was ignorant of the plot.
    - Lady Ormerod is honest.
    - Lady Ormerod was ignorant of the plot.
    - The waiter is honest.
    - The waiter was ignorant of the plot.
    - Mr Quill was right both times.
    - Miss Dace was looking at the hem during the swap.
    - The sapphire is inside a sewing article.
    - The sapphire was in the retiring room during the search.
    - The sapphire was sewn into something.
    - The sapphire was to be sold.
    - The sapphire is undamaged.
    - The sapphire was off Lady Ormerod's neck before supper.
    - The copy was made before the ball.
    - The copy is glass.
    - The copy was good enough to fool Lady Ormerod.
    - The blackout was a coincidence.
    - The blackout misled everybody.
    - The blackout led to the discovery.
    - The blackout surprised the thieves.
    - The thieves are related.
    - The thieves are mother and son.
    - The tear was a pretext.
    - The chain was unfastened.
    - The search missed a hiding place.
    - The mess money was taken before the copy was made.
    - The torn train is important.
    - The waltz is important.
    - The sewing basket is important.
    - The pincushion is important.
    - The audit is important.
    - The retiring room is important.
    - The picture of the boy is important.
    - The clasp is important.
    - The mending is important.
    - The mess fund is important.
    - The sapphire was already gone when Lady Ormerod screamed.
    - The sapphire was already gone at supper.
    - The sapphire was still real during the waltz.
    - The sapphire was taken from behind.
    - The sapphire was taken in front of a witness.
    - The sapphire was within reach of the searchers.
    - The sapphire was taken between nine and midnight.
    - The thieves divided the work.
    - The thieves agreed the plan weeks before.
    - The thieves meant the loss to go unnoticed.
    - The thieves were both in the building at one.
    - The thieves kept their kinship secret.
    - Mrs Nettle stayed in the retiring room for the swap.
    - Mrs Nettle had the copy ready.
    - Mrs Nettle stole for somebody else's sake.
    - Mrs Nettle sewed up the hiding place.
    - Lady Ormerod went to be mended of her own accord.
    - Lady Ormerod let the chain be undone.
    - Lady Ormerod ate supper after the theft.
    - The gown was torn before the swap.
    - The gas failed in the whole street.
    - The jostling was harmless.
    - A photograph was used for the copy.
    - The money was meant for the regiment.
    - The mess money went on cards.
  falsehoods:
    - Mr Quill stole the sapphire.
    - Mr Quill helped the thieves.
    - Mr Quill lied to the police.
    - Mr Quill hid the sapphire.
    - Mr Quill put out the gas.
    - Mr Quill ordered the copy.
    - Mr Quill saw the swap.
    - Mr Quill is related to Lieutenant Sabine.
    - Mr Quill tore the gown.
    - Miss Dace stole the sapphire.
    - Miss Dace helped the thieves.
    - Miss Dace lied to the police.
    - Miss Dace hid the sapphire.
    - Miss Dace put out the gas.
    - Miss Dace ordered the copy.
    - Miss Dace saw the swap.
    - Miss Dace is related to Lieutenant Sabine.
    - Miss Dace tore the gown.
    - Lady Ormerod stole the sapphire.
    - Lady Ormerod helped the thieves.
    - Lady Ormerod lied to the police.
    - Lady Ormerod hid the sapphire.
    - Lady Ormerod put out the gas.
    - Lady Ormerod ordered the copy.
    - Lady Ormerod saw the swap.
    - Lady Ormerod is related to Lieutenant Sabine.
    - Lady Ormerod tore the gown.
    - The waiter stole the sapphire.
    - The waiter helped the thieves.
    - The waiter lied to the police.
    - The waiter hid the sapphire.
    - The waiter put out the gas.
    - The waiter ordered the copy.
    - The waiter saw the swap.
    - The waiter is related to Lieutenant Sabine.
    - The waiter tore the gown.
    - Mrs Nettle acted alone.
    - Mrs Nettle is Lieutenant Sabine's wife.
    - Mrs Nettle is a man in disguise.
    - Mrs Nettle hated Lady Ormerod.
    - Mrs Nettle once owned the sapphire.
    - Mrs Nettle left before the search.
    - Mrs Nettle escaped the search.
    - Mrs Nettle was forced by threats.
    - Mrs Nettle tore the gown.
    - Mrs Nettle danced at the ball.
    - Mrs Nettle has gambling debts.
    - Mrs Nettle is Lady Ormerod's own maid.
    - Mrs Nettle cut the chain.
    - Mrs Nettle is innocent.
    - Lieutenant Sabine swapped the pendants.
    - Lieutenant Sabine acted alone.
    - Lieutenant Sabine stumbled by accident.
    - Lieutenant Sabine is a bad dancer.
    - Lieutenant Sabine is rich.
    - Lieutenant Sabine is Lady Ormerod's lover.
    - Lieutenant Sabine is Lady Ormerod's heir.
    - Lieutenant Sabine jostled Lady Ormerod in the dark.
    - Lieutenant Sabine put out the gas.
    - Lieutenant Sabine carried the sapphire out.
    - Lieutenant Sabine is a sham officer.
    - Lieutenant Sabine meant to elope.
    - Lieutenant Sabine is innocent.
    - Lieutenant Sabine mended the gown.
    - The sapphire was swallowed.
    - The sapphire was dropped in the punch.
    - The sapphire was hidden in a chandelier.
    - The sapphire was hidden in somebody's hair.
    - The sapphire was hidden in a shoe.
    - The sapphire was sewn into Lady Ormerod's gown.
    - The sapphire was hidden in a flowerpot.
    - The sapphire was hidden in a violin.
    - The sapphire was passed through a window.
    - The sapphire was carried off by a bird.
    - The sapphire was pawned before the ball.
    - The sapphire was false from the start.
    - The sapphire was destroyed.
    - The sapphire was found by the police.
    - The sapphire was hidden in a sword hilt.
    - The swap happened in the dark.
    - The swap happened during the waltz.
    - The swap happened at supper.
    - The swap happened after supper.
    - The swap happened before nine.
    - The swap happened in the carriage.
    - The swap happened at Lady Ormerod's house.
    - The swap happened on the terrace.
    - The swap happened during the search.
    - The swap happened during Mr Quill's examination.
    - The swap happened before the gown was torn.
    - The motive was revenge.
    - The motive was insurance.
    - The motive was jealousy.
    - The motive was a wager.
    - The motive was politics.
    - The motive was a dowry.
    - The motive was medical bills.
    - The motive was to return the stone to Ceylon.
    - The thief is a man.
    - The thief is a titled guest.
    - The thief is a child.
    - The thief came from outside.
    - The thief is a policeman.
    - The thief used force.
    - The thief used chloroform.
    - The thief used a magnet.
    - Three people were in the plot.
    - The theft was a hoax.
    - The theft was done on impulse.
    - The theft was a joke.
    - The blackout was a signal.
    - The blackout was part of the plan.
    - The scream was a diversion.
    - There were two copies.
    - Somebody died.
    - The thieves are lovers.
    - The audit came before the ball.
    - The copy was made at the ball.
    - The sapphire was still real at supper.
    - The sapphire was still real when the gas failed.
    - The sapphire was already gone during the waltz.
    - The sapphire was snatched from the front.
    - The sapphire was out of the building before the search.
    - The sapphire was handed to Lieutenant Sabine.
    - The sapphire was put back later.
    - The thieves met for the first time at the ball.
    - The thieves wanted the loss noticed.
    - The thieves quarrelled.
    - The thieves ran away in the dark.
    - The thieves are brother and sister.
    - Mrs Nettle stole to enrich herself.
    - Mrs Nettle blew the copy herself.
    - Mrs Nettle took the mess money.
    - Mrs Nettle bribed Miss Dace.
    - Lady Ormerod was dragged to the retiring room.
    - Lady Ormerod fainted before the swap.
    - Lady Ormerod took off the pendant herself.
    - Lady Ormerod suspected Mrs Nettle at once.
    - The gown was torn after supper.
    - The gas failed in the ballroom alone.
    - The money was meant for a blackmailer.
    - The mess money went on horses.
    - Miss Dace unfastened the chain.
    - The pincushion belongs to Miss Dace.
  unimportant:
    - Lady Ormerod drank champagne.
    - Lady Ormerod likes dogs.
    - Lady Ormerod was born in London.
    - Lady Ormerod has fair hair.
    - Mr Quill drank champagne.
    - Mr Quill likes dogs.
    - Mr Quill was born in London.
    - Mr Quill has fair hair.
    - Miss Dace drank champagne.
    - Miss Dace likes dogs.
    - Miss Dace was born in London.
    - Miss Dace has fair hair.
    - Lieutenant Sabine drank champagne.
    - Lieutenant Sabine likes dogs.
    - Lieutenant Sabine was born in London.
    - Lieutenant Sabine has fair hair.
    - It snowed that night.
    - The band played Strauss.
    - The gown was green.
    - Lobster was served.
    - The pincushion is red.
    - Lord Ormerod hunted.
    - The ballroom has mirrors.
    - Miss Dace plays the piano.
    - The waiter is married.
    - The chain is silver.
    - The ball is held in January.
    - Mrs Nettle drinks tea.
