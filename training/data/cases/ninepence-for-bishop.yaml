format: 1
title: Ninepence for Bishop
difficulty: 2
statement: |
  Bishop, Miss Amory's fox terrier, barks at everybody and has no value whatever. On Tuesday he was let out
  into the walled garden of Pear Tree Cottage after luncheon, and by tea he was gone, though nobody had heard
  a sound. That evening came a note demanding ninepence, to be left under the lych-gate. Miss Amory left it
  at once. Nobody collected it. A second note said that the dog was well and was taking his meals. On Saturday
  morning Bishop was found tied to the gate, brushed and somewhat fatter, and ran straight through the hedge
  to the churchyard, where he sniffed at a new flagstone and came home in disgust.
false_premises: [Bishop was taken for the sake of a ransom.]
cast:
  - {name: Miss Lavinia Amory, aliases: [Miss Amory, Amory, Lavinia, the owner], pronoun: she, intro: An elderly lady devoted to her dog.}
  - {name: Bishop, aliases: [the dog, the terrier], pronoun: he, intro: A noisy terrier and a great digger.}
  - {name: Enoch Varley, aliases: [Varley, Enoch, the sexton, the gravedigger], secret_aliases: [the kidnapper, the culprit, the thief], pronoun: he, intro: 'The sexton, who also does odd jobs in her garden.'}
  - {name: Colonel Pruett, aliases: [Pruett, the Colonel, the neighbour], pronoun: he, intro: A neighbour who has threatened to shoot the dog.}
  - {name: Tilly Marsh, aliases: [Tilly, Marsh, the maid], pronoun: she, intro: Miss Amory's maid.}
  - {name: Sam Hobday, aliases: [Sam, Hobday, the butcher's boy], pronoun: he, intro: 'The butcher''s boy, who owes somebody ninepence.'}
places:
  - {name: the garden, aliases: [the cottage garden], intro: 'Walled on three sides, with a hedge against the churchyard.'}
  - {name: the churchyard, aliases: [the graveyard], intro: Next door.}
  - {name: Varley's sister's farm, aliases: [the farm]}
things:
  - {name: the notes, aliases: [the ransom note, the letters], intro: In pencilled capitals.}
  - {name: the wheelbarrow, aliases: [the barrow]}
  - {name: the church plate, aliases: [the silver, the chalice]}
elements:
  what:
    asks: What happened to Bishop?
    truth: Bishop was kidnapped, with a sham ransom demand as a blind.
    requires: [Bishop was deliberately taken away.]
    decoys: [Bishop strayed by himself., Bishop was shut in by accident., Bishop was replaced by another dog., Bishop never left the cottage.]
  how:
    asks: How was he kept from barking, and how did he leave unseen?
    truth: Bishop was drugged with a sausage and wheeled out under leaves in a wheelbarrow.
    requires: [Bishop was drugged., Bishop was taken out in a wheelbarrow.]
    decoys: [Bishop was muzzled., Bishop was lured away by another dog., Bishop was lifted over the wall in a basket., Bishop was taken out in the butcher's cart.]
  why:
    asks: Why was it done?
    truth: Bishop kept digging where Varley had buried the stolen church plate.
    requires: [It was done to stop Bishop digging up stolen goods.]
    decoys: [It was done for the ransom money., It was done to stop Bishop digging up a murdered body., It was done so that the cottage could be burgled., It was done to get some peace from the barking.]
  where_when:
    asks: From where, and when?
    truth: Bishop was taken from the garden on Tuesday afternoon.
    requires: [Bishop was taken from the garden on Tuesday afternoon.]
    decoys: [Bishop was taken from the churchyard on Tuesday afternoon., Bishop was taken from the kitchen on Tuesday morning., Bishop was taken from the lane on Tuesday evening., Bishop was taken from the shed on Tuesday night.]
  who:
    asks: Who was responsible?
    truth: Enoch Varley took Bishop.
    requires: [Enoch Varley took Bishop.]
    decoys: [Colonel Pruett took Bishop., Tilly Marsh took Bishop., Sam Hobday took Bishop., Miss Amory hid Bishop.]
facts:
  - Varley stole the church plate a fortnight before Bishop vanished.
  - The village blamed a tramp for the theft of the church plate.
  - Varley buried the church plate beside the churchyard path.
  - Varley wrapped the church plate in an old bacon sack.
  - Bishop smelled the bacon sack.
  - Bishop dug at the spot on Sunday and Monday.
  - Varley dared not move the church plate while the police were searching houses.
  - Varley had been told to pave the churchyard path.
  - The flagstones were not delivered until Friday.
  - Varley was sweeping leaves in the garden on Tuesday.
  - Varley gave Bishop a sausage dosed with sleeping drops.
  - Bishop fell asleep in the garden at about three.
  - Varley hid Bishop under leaves in the wheelbarrow.
  - Varley wheeled Bishop out through the garden gate.
  - Tilly held the gate open for Varley without knowing what was in the wheelbarrow.
  - Miss Amory was napping on Tuesday afternoon.
  - Varley kept Bishop at his sister's farm.
  - Varley's sister believed that she was minding a friend's dog.
  - Varley wrote both notes.
  - The ransom demand was meant to suggest a boy's prank.
  - Varley wrote the second note out of pity for Miss Amory.
  - Varley never meant to collect the ninepence.
  - Varley is fond of dogs.
  - Varley always meant to return Bishop.
  - Varley laid a flagstone over the church plate on Friday.
  - Varley brought Bishop back before dawn on Saturday.
  - The church plate is still under the flagstone.
  - Varley meant to sell the church plate in the spring.
  - Varley acted alone.
  - Bishop was unharmed.
  - Colonel Pruett was in London on Tuesday.
  - Colonel Pruett is innocent.
  - Sam is innocent.
  - Tilly is innocent.
  - Miss Amory knows nothing of where the church plate is.
falsehoods: [Somebody died., Bishop is valuable., Something was hidden in Bishop's collar., The cottage was burgled., Sam wrote the notes., Varley hates Miss Amory., The vicar was in the plot., Bishop was kept in the church., The notes were in code., Bishop was used for ratting., A tramp stole the church plate., Varley was paid to take Bishop.]
misleading: [Tilly opened the gate for the kidnapper., Sam sold the sausage., Colonel Pruett hates Bishop.]
unimportant: [the weather, Bishop's age, the origin of Bishop's name, the Colonel's regiment, what Miss Amory had for luncheon, the pear tree]
clues:
  - {topics: [church, police, gossip], text: 'The communion silver vanished a fortnight ago, and the police have searched every house in vain.', points_to: [why]}
  - {topics: [medicine, chemistry, animals], text: 'A scrap of sausage on the lawn sent next door''s cat to sleep for a day.', points_to: [what, how, where_when]}
  - {topics: [gardening, servants, observation], text: 'At three on Tuesday Tilly held the gate for a load of leaves, though the bonfire is inside the garden.', points_to: [how, where_when, who]}
  - {topics: [building, country life, engineering], text: 'The sexton began paving on Friday in the middle of the path, just where the dog had been digging.', points_to: [why, who]}
solution: |
  Varley had stolen the church plate and buried it in a bacon sack, and Bishop would not leave the spot alone.
  The flagstones would not come until Friday. So on Tuesday afternoon Varley drugged the dog with a sausage,
  wheeled him out of the garden under a load of leaves, and boarded him at a farm. The ninepenny ransom was to
  suggest a boy's prank. Once the stone was down, Bishop could come home.
rulings:
  facts:
    - A crime was committed.
    - Bishop was stolen.
    - Bishop was abducted by somebody familiar.
    - Bishop was asleep when removed.
    - Bishop was given doctored food.
    - Bishop was hidden under garden rubbish.
    - Bishop was taken in daylight.
    - Bishop was taken before tea.
    - Bishop was taken after luncheon.
    - Bishop was well cared for.
    - Bishop was kept outside the village.
    - Bishop was away for four nights.
    - Bishop was returned on purpose.
    - Bishop was a danger to the kidnapper.
    - Bishop was attracted by a smell.
    - Bishop was digging in the churchyard before the kidnapping.
    - Bishop was looking for the bacon sack on Saturday.
    - Bishop was wheeled past Tilly.
    - Bishop was fed generously.
    - The same dog came back.
    - Bishop can get through the hedge.
    - Bishop ate the sausage.
    - Bishop nearly exposed a thief.
    - The kidnapper is a man.
    - The kidnapper is an adult.
    - The kidnapper is local.
    - The kidnapper works for the church.
    - The kidnapper works for Miss Amory.
    - The kidnapper had a reason to be in the garden.
    - The kidnapper committed an earlier crime.
    - The kidnapper is kind to animals.
    - The kidnapper worked alone.
    - The kidnapper wrote the notes.
    - The kidnapper used the gate.
    - The kidnapper is a labourer.
    - The kidnapper has a sister.
    - Varley is guilty.
    - Varley is a thief.
    - Varley robbed the church.
    - Varley drugged Bishop.
    - Varley has a secret.
    - Varley feared discovery.
    - Varley buried something.
    - Varley was in the garden at three.
    - Varley deceived his sister.
    - Varley deceived Tilly.
    - Varley was waiting for paving stones.
    - Varley felt sorry for Miss Amory.
    - Varley planned the kidnapping.
    - Varley tied Bishop to the gate.
    - Varley paved over the loot.
    - Varley hoped to profit from the silver.
    - Varley wanted a child to be suspected.
    - Varley saw Bishop digging.
    - The ransom was a blind.
    - The ransom was deliberately small.
    - The ransom was paid.
    - The ransom was left lying at the lych-gate.
    - Both notes came from one person.
    - The second note was truthful.
    - Something valuable is under the flagstone.
    - Something stolen is under the flagstone.
    - Something made of silver is under the flagstone.
    - Something belonging to the church is under the flagstone.
    - The flagstone keeps Bishop from digging.
    - The flagstone was laid while Bishop was away.
    - The flagstone was laid before Bishop came home.
    - The church was robbed before Bishop was taken.
    - The two crimes are connected.
    - The tramp is innocent.
    - The police searched the village.
    - Bishop was drugged before the first note was delivered.
    - Miss Amory told the truth.
    - Miss Amory was ignorant of the plot.
    - Tilly told the truth.
    - Tilly was ignorant of the plot.
    - Sam told the truth.
    - Sam was ignorant of the plot.
    - Colonel Pruett told the truth.
    - Colonel Pruett was ignorant of the plot.
    - Colonel Pruett has an alibi.
    - Miss Amory loves Bishop.
    - Miss Amory was asleep at three.
    - Tilly saw the wheelbarrow leave.
    - The flagstone is important.
    - The digging is important.
    - The sausage is important.
    - The load of leaves is important.
    - The churchyard is important.
    - The missing silver is important.
    - The day of Bishop's return is important.
    - The bacon sack is important.
    - The sexton's work is important.
    - Bishop's silence is important.
    - Bishop was out of the way when the paving was done.
    - Bishop was taken because of his nose.
    - Bishop was at the farm on Thursday.
    - Bishop was home again within a week.
    - Bishop was put to sleep only for a while.
    - Bishop was returned in the dark.
    - Bishop was wanted out of the churchyard.
    - Varley had charge of the paving.
    - Varley hid the silver before taking Bishop.
    - Varley pushed the wheelbarrow.
    - Varley used his garden work as cover.
    - Varley knew Bishop beforehand.
    - Varley left the silver where it lay.
    - Varley wrote the first note after taking Bishop.
    - Varley kept the theft from his sister.
    - The silver is near the path.
    - The silver smelled of bacon.
    - The silver is still missing.
    - The silver was to be sold later.
    - The silver lay unguarded by any stone on Monday.
    - The delay was due to the flagstones.
    - Tilly helped by accident.
    - The leaves were a covering.
    - Miss Amory wanted Bishop back.
    - The kidnapping covered up a theft.
    - Bishop was quiet because of a drug.
    - The police suspect the wrong thief.
    - The sausage was bait.
  falsehoods:
    - Miss Amory kidnapped Bishop.
    - Miss Amory knowingly helped the kidnapper.
    - Miss Amory wrote the ransom note.
    - Miss Amory stole the church plate.
    - Miss Amory drugged Bishop.
    - Miss Amory laid the flagstone.
    - Miss Amory knew where Bishop was.
    - Miss Amory collected the ninepence.
    - Tilly kidnapped Bishop.
    - Tilly knowingly helped the kidnapper.
    - Tilly wrote the ransom note.
    - Tilly stole the church plate.
    - Tilly drugged Bishop.
    - Tilly laid the flagstone.
    - Tilly knew where Bishop was.
    - Tilly collected the ninepence.
    - Sam kidnapped Bishop.
    - Sam knowingly helped the kidnapper.
    - Sam wrote the ransom note.
    - Sam stole the church plate.
    - Sam drugged Bishop.
    - Sam laid the flagstone.
    - Sam knew where Bishop was.
    - Sam collected the ninepence.
    - Colonel Pruett kidnapped Bishop.
    - Colonel Pruett knowingly helped the kidnapper.
    - Colonel Pruett wrote the ransom note.
    - Colonel Pruett stole the church plate.
    - Colonel Pruett drugged Bishop.
    - Colonel Pruett laid the flagstone.
    - Colonel Pruett knew where Bishop was.
    - Colonel Pruett collected the ninepence.
    - The vicar kidnapped Bishop.
    - The vicar knowingly helped the kidnapper.
    - The vicar wrote the ransom note.
    - The vicar stole the church plate.
    - The vicar drugged Bishop.
    - The vicar laid the flagstone.
    - The vicar knew where Bishop was.
    - The vicar collected the ninepence.
    - Bishop was killed.
    - Bishop was beaten.
    - Bishop was muzzled.
    - Bishop was sold.
    - Bishop was put in a dog show.
    - Bishop was used for breeding.
    - Bishop was dyed.
    - Bishop was taken by mistake.
    - Bishop was thrown over the wall.
    - Bishop was carried off in a sack over a shoulder.
    - Bishop was taken at night.
    - Bishop was taken on Monday.
    - Bishop was awake in the wheelbarrow.
    - Bishop was kept in the crypt.
    - Bishop was kept at Varley's house.
    - Bishop was kept at the Colonel's.
    - Bishop was trapped in a grave.
    - Bishop was ill before Tuesday.
    - Bishop was taken for barking.
    - Bishop was rescued by the police.
    - Bishop was used to track somebody.
    - Bishop was taken through the hedge.
    - Bishop ran away.
    - Bishop escaped from the farm.
    - Bishop swallowed a jewel.
    - Bishop bit the kidnapper.
    - Bishop witnessed a murder.
    - Bishop inherits a fortune.
    - Varley needed the ninepence.
    - Varley hates dogs.
    - Varley meant to kill Bishop.
    - Varley murdered somebody.
    - Varley robs graves.
    - Varley is related to Miss Amory.
    - Varley loves Tilly.
    - Varley has sold the silver.
    - Varley buried the silver in the garden.
    - Varley wanted a pet.
    - Varley was blackmailed.
    - Varley was away on Tuesday.
    - Varley is innocent.
    - Varley was hired by the Colonel.
    - Varley has confessed.
    - Varley's sister was in the plot.
    - Varley's sister wrote the notes.
    - The kidnapper is a woman.
    - The kidnapper is a child.
    - The kidnapper is a stranger.
    - The kidnapper is a gentleman.
    - The kidnapper belongs to a gang.
    - The kidnapper climbed the wall.
    - The kidnapper used a whistle.
    - The kidnapper used chloroform.
    - The kidnapper lives in the cottage.
    - The kidnapper wanted a reward.
    - A corpse is under the flagstone.
    - A bone is under the flagstone.
    - A will is under the flagstone.
    - A tunnel is under the flagstone.
    - Miss Amory's money is under the flagstone.
    - Another dog is under the flagstone.
    - The motive was spite.
    - The motive was a prank.
    - The motive was love.
    - The motive was a bet.
    - The motive was to lure Miss Amory from home.
    - The motive was to cure Bishop.
    - The motive was to pay Sam's debt.
    - The sum of ninepence is a code.
    - The silver was stolen after Bishop vanished.
    - The flagstone was laid before Tuesday.
    - Bishop came home before the paving.
    - The notes came from different people.
    - Bishop was found at the farm by Miss Amory.
    - The police have found the silver.
    - Bishop was present when the paving was done.
    - Bishop was taken because of his pedigree.
    - Bishop was at the cottage on Thursday.
    - Bishop was away for a month.
    - Bishop was returned at noon.
    - Bishop was starved.
    - Bishop was taken twice.
    - Varley dug up the silver on Friday.
    - Varley took Bishop before robbing the church.
    - Varley carried Bishop in his arms through the gate.
    - Varley was a stranger to Bishop.
    - Varley wrote the first note a week before.
    - Varley shared the silver with Tilly.
    - Varley borrowed the butcher's cart.
    - Varley came back for the ninepence.
    - The silver is at the farm.
    - The silver belongs to Miss Amory.
    - The silver was melted down.
    - The silver was dug up by Bishop.
    - The silver is in a coffin.
    - The delay was due to haggling over the ransom.
    - Tilly looked under the leaves.
    - Miss Amory refused to pay.
    - The kidnapping covered up a love affair.
    - Sam put the drug in the sausage.
    - Colonel Pruett came home on Tuesday afternoon.
    - The cat was the real target.
    - The leaves were burned with Bishop inside.
  unimportant:
    - Miss Amory sings in the choir.
    - Miss Amory keeps hens.
    - Miss Amory was born in the village.
    - Miss Amory likes cake.
    - Tilly sings in the choir.
    - Tilly keeps hens.
    - Tilly was born in the village.
    - Tilly likes cake.
    - Sam sings in the choir.
    - Sam keeps hens.
    - Sam was born in the village.
    - Sam likes cake.
    - Colonel Pruett sings in the choir.
    - Colonel Pruett keeps hens.
    - Colonel Pruett was born in the village.
    - Colonel Pruett likes cake.
    - Bishop is five years old.
    - Bishop has a brown ear.
    - Bishop sleeps in a basket.
    - Bishop was named after a real bishop.
    - Tuesday was sunny.
    - The cottage is thatched.
    - The wheelbarrow is green.
    - The pears were ripe.
    - The church is Norman.
    - Varley has a beard.
    - The Colonel served in India.
    - The leaves were oak leaves.
