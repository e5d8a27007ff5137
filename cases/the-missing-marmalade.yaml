format: 1
title: The Missing Marmalade
difficulty: 1
suggested_purse: 15
tutorial: true
statement: |
  We begin with an outrage under our own roof. Sir Barnaby Thrupp keeps a private pot of marmalade on the
  sideboard of the club's breakfast room, and nobody else may touch it. At seven last evening he looked in,
  and the pot was full. He went on to his birthday dinner, at which he was the only guest, declared it the
  best he had ever been served, and retired in a rare good humour. This morning the pot stood in its usual
  place, scraped perfectly clean. No stranger had entered the house. Sir Barnaby demands that whoever ate
  his marmalade be turned out of the club for ever.
cast:
  - name: Sir Barnaby Thrupp
    aliases: [Sir Barnaby, Barnaby, Thrupp, the judge, the owner, the victim, the old gentleman]
    pronoun: he
    intro: A retired judge, fond of his food and terrible in his wrath.
  - name: Mr Osbert Lovelace
    aliases: [Mr Lovelace, Lovelace, Osbert, the steward, the waiter, the butler]
    secret_aliases: [the culprit, the thief, the guilty party]
    pronoun: he
    intro: The club's steward, who waits at table and is never at a loss.
  - name: Mrs Dorcas Mudge
    aliases: [Mrs Mudge, Mudge, Dorcas, the cook, the chef]
    pronoun: she
    intro: The club's cook, a kind soul who is easily flustered.
  - name: Wilf Tapping
    aliases: [Wilf, Tapping, the page, the pageboy, the boy, the lad]
    pronoun: he
    intro: The page, aged twelve, who is always hungry and generally sticky.
places:
  - name: the breakfast room
    aliases: [the morning room, the sideboard]
    intro: Where the pot is kept. The door is never locked.
  - name: the dining room
    aliases: [the dining hall, the dinner table]
    intro: Where Sir Barnaby dined, from seven until nine.
  - name: the kitchen
    aliases: [below stairs, downstairs, the scullery]
    intro: The cook's kingdom, at the foot of the back stairs.
things:
  - name: the marmalade
    aliases: [the jam, the preserve, the orange marmalade]
    intro: Best Seville orange, thick cut.
  - name: the pot
    aliases: [the jar, the marmalade pot, the marmalade jar]
    intro: A small stone pot with Sir Barnaby's name on it.
  - name: the golden pudding
    aliases: [the new pudding, the second pudding, the marmalade pudding, the orange pudding, the dessert]
  - name: the plum pudding
    aliases: [the burnt pudding, the first pudding, the ruined pudding]
elements:
  what:
    asks: Who or what had the marmalade in the end?
    truth: Sir Barnaby ate the marmalade himself, without knowing it.
    requires:
      - Sir Barnaby ate the marmalade himself.
    decoys:
      - Wilf the page ate the marmalade.
      - The servants ate the marmalade between them.
      - An animal ate the marmalade.
      - The marmalade was sold to a stranger.
      - The marmalade was thrown away uneaten.
  how:
    asks: What was done with it, so that nobody would know it?
    truth: The marmalade was made into a pudding and served under a French name.
    requires:
      - The marmalade was made into a pudding.
    decoys:
      - The marmalade was hidden in another jar.
      - The marmalade was stirred into the tea.
      - The marmalade was made into sandwiches.
      - The marmalade was used as glue.
      - The full pot was swapped for an empty one.
  why:
    asks: For whose sake was it taken?
    truth: The marmalade was taken to save Mrs Mudge from dismissal, because she had burnt the birthday pudding.
    requires:
      - The marmalade was taken to keep the cook out of trouble.
    decoys:
      - The marmalade was taken to satisfy the culprit's own hunger.
      - The marmalade was taken to get the page into trouble.
      - The marmalade was taken to be revenged on Sir Barnaby.
      - The marmalade was taken to win a bet.
      - The marmalade was taken for the sake of Sir Barnaby's health.
  where_when:
    asks: In which room was the marmalade used, and roughly when?
    truth: The marmalade was used in the kitchen while Sir Barnaby was at dinner.
    requires:
      - The marmalade was used in the kitchen at about dinner time.
    decoys:
      - The marmalade was used in the breakfast room during the night.
      - The marmalade was used in the kitchen early this morning.
      - The marmalade was used in the dining room after dinner.
      - The marmalade was used in the breakfast room before dinner.
      - The marmalade was used in a bedroom at midnight.
  who:
    asks: Who took it?
    truth: Mr Lovelace, the steward, took the marmalade.
    requires:
      - Mr Lovelace took the marmalade.
    decoys:
      - Mrs Mudge took the marmalade.
      - Wilf took the marmalade.
      - Sir Barnaby took the marmalade.
      - Another member of the club took the marmalade.
facts:
  - The marmalade was taken on purpose.
  - The pot really was full at seven o'clock.
  - Mrs Mudge was making a plum pudding for Sir Barnaby's birthday dinner.
  - Mrs Mudge burnt the plum pudding by accident.
  - The plum pudding was found burnt at half past seven.
  - Sir Barnaby had sworn to have Mrs Mudge dismissed if one more dish was spoilt.
  - Mrs Mudge ran out to the yard in tears.
  - The larder held nothing sweet to flavour another pudding.
  - Mr Lovelace is in love with Mrs Mudge.
  - Mr Lovelace wanted to save Mrs Mudge from dismissal.
  - Mr Lovelace took the pot from the breakfast room at about eight o'clock.
  - Mr Lovelace carried the pot down to the kitchen.
  - Mr Lovelace emptied the pot in the kitchen while Sir Barnaby was at dinner.
  - Mr Lovelace made a new pudding from bread, eggs and the marmalade.
  - All the marmalade went into the golden pudding.
  - Mr Lovelace served the golden pudding to Sir Barnaby.
  - Mr Lovelace gave the golden pudding a French name.
  - Mr Lovelace let Sir Barnaby think that Mrs Mudge had made the golden pudding.
  - Sir Barnaby ate the whole golden pudding in three helpings.
  - Sir Barnaby ate his own marmalade.
  - Sir Barnaby failed to recognise the marmalade.
  - Sir Barnaby loved the golden pudding.
  - Sir Barnaby sent his compliments to Mrs Mudge.
  - Sir Barnaby was the only person who ate any of the marmalade.
  - Sir Barnaby stayed in the dining room from seven until nine.
  - Sir Barnaby slept in his bed at the club all night.
  - Sir Barnaby honestly believes that somebody else ate the marmalade.
  - Mr Lovelace put the empty pot back before dinner was over.
  - Mr Lovelace meant to refill the pot when the grocer opened.
  - Sir Barnaby came down to breakfast before the grocer opened.
  - Mr Lovelace acted alone.
  - Mrs Mudge stayed in the yard until dinner was over.
  - Mrs Mudge is innocent.
  - Wilf is innocent.
  - Wilf was on duty at the front door all through dinner.
  - Wilf is sticky from his own toffee.
falsehoods:
  - Somebody died.
  - Wilf ate some of the marmalade.
  - Mr Lovelace ate the marmalade.
  - Mrs Mudge ate the marmalade.
  - Mrs Mudge made the golden pudding.
  - Mrs Mudge asked Mr Lovelace to take the marmalade.
  - Sir Barnaby walked in his sleep.
  - Sir Barnaby is lying.
  - Mice ate the marmalade.
  - A burglar broke into the club.
  - The marmalade was poisoned.
  - Something valuable was hidden in the pot.
  - The marmalade was taken after Sir Barnaby went to bed.
  - Mr Lovelace bears Sir Barnaby a grudge.
misleading:
  - Wilf had sticky fingers this morning.
  - Wilf is fond of marmalade.
unimportant:
  - the weather
  - Sir Barnaby's age
  - the maker of the marmalade
  - the wine at dinner
  - the colour of the pot
  - Sir Barnaby's career as a judge
clues:
  - topics: [medicine, physician, school]
    text: The page has been made to put out his tongue. It is brown with toffee, and he was on duty at the front door all through dinner.
    points_to: [what, who]
  - topics: [military, observation, detective]
    text: A trail of sticky drops leads from the breakfast room down the back stairs. The porter trod in it at half past eight last night.
    points_to: [where_when]
  - topics: [police, servants, gossip, law, theatre]
    text: At half past seven there was a smell of burning, and the cook ran out to the yard sobbing that she would lose her place. She stayed there until nine.
    points_to: [why]
  - topics: [travel, languages, food, art]
    text: Dinner ended with a golden dish that was not on the menu, called "Surprise de Séville". Sir Barnaby had three helpings and left none.
    points_to: [what, how]
  - topics: [handwriting, science, chemistry, engineering]
    text: The steward, who is not supposed to go near an oven, has a fresh burn on his thumb and a shred of orange peel on his cuff.
    points_to: [who]
  - topics: [church, romance, finance, country life]
    text: The steward has been saving for a ring, and was heard to say that if the cook were sent away his heart would go with her.
    points_to: [why, who]
  - topics: [housekeeping, cookery, sea, railways]
    text: Two pudding basins stand in the kitchen sink. One is burnt black. The other smells strongly of oranges, and there has not been an orange in the house for a month.
    points_to: [how, where_when, what]
solution: |
  Sir Barnaby must turn himself out of the club, for he ate every spoonful.

  At half past seven Mrs Mudge burnt his birthday pudding. He had sworn to have her dismissed for the next
  spoilt dish, and she fled to the yard in tears. Mr Lovelace, the steward, has loved her for years. Finding
  nothing sweet in the larder, he slipped into the breakfast room between courses and took the pot. In the
  kitchen, while dinner went on, he baked the marmalade with bread and eggs into a new pudding. He gave it a
  French name and served it with a straight face. Sir Barnaby had three helpings and sent his compliments to
  the cook.

  Lovelace put the pot back, meaning to refill it as soon as the grocer opened, but the judge came down early.
  Sir Barnaby has now heard the evidence and let the prisoner off with a caution, on condition that the
  same pudding is served every Sunday.
probes:
  - {question: "Did the page eat it?", answer: "no"}
  - {question: "Did Sir Barnaby eat the marmalade himself?", answer: "yes"}
  - {question: "Did the page take it during the night?", answer: "no_conditioned"}
  - {question: "Did Wilf have sticky fingers this morning?", answer: "yes_conditioned"}
  - {question: "Was it raining?", answer: "no_importance"}
  - {question: "Who took the marmalade?", answer: "improper"}
rulings:
  facts:
    - The marmalade was stolen.
    - The marmalade was taken without permission.
    - A person took the marmalade.
    - The marmalade was eaten.
    - The marmalade was eaten by a person.
    - The marmalade was eaten by a member of the club.
    - The marmalade was eaten by a man.
    - The marmalade was eaten by its owner.
    - The marmalade was eaten inside the club.
    - The marmalade was eaten in the dining room.
    - The marmalade was eaten last night.
    - The marmalade was eaten at dinner.
    - The marmalade was eaten unknowingly.
    - The marmalade is all gone.
    - The marmalade was ordinary marmalade.
    - The marmalade was safe to eat.
    - One person took the marmalade and another person ate it.
    - The theft was an inside job.
    - The theft was decided on the spur of the moment.
    - Sir Barnaby's demand would turn Sir Barnaby out of the club.
    - The culprit is a man.
    - The culprit is an adult.
    - The culprit is a servant.
    - The culprit works at the club.
    - The culprit is one of the four people named.
    - The culprit is known to Sir Barnaby.
    - The culprit meant well.
    - The culprit acted alone.
    - The culprit was in the dining room for part of dinner.
    - The culprit went into the kitchen.
    - The culprit waited at table.
    - The culprit is in love.
    - The culprit was protecting somebody.
    - The culprit knew whose marmalade it was.
    - One of the staff took the marmalade.
    - Mr Lovelace is guilty.
    - Mr Lovelace did it.
    - Mr Lovelace stole the marmalade.
    - Mr Lovelace was involved.
    - Mr Lovelace knows what became of the marmalade.
    - Mr Lovelace knows who ate the marmalade.
    - Mr Lovelace is hiding something.
    - Mr Lovelace deceived Sir Barnaby.
    - Mr Lovelace went into the breakfast room last night.
    - Mr Lovelace left the dining room between courses.
    - Mr Lovelace went down to the kitchen during dinner.
    - Mr Lovelace handled the pot.
    - Mr Lovelace scraped the pot clean.
    - Mr Lovelace cooked something last night.
    - Mr Lovelace used the oven.
    - Mr Lovelace burnt a thumb while baking the golden pudding.
    - Mr Lovelace got marmalade on a cuff.
    - Mr Lovelace dripped marmalade on the back stairs.
    - Mr Lovelace served Sir Barnaby's dinner.
    - Mr Lovelace saw Sir Barnaby eat the marmalade.
    - Mr Lovelace knew that the plum pudding was burnt.
    - Mr Lovelace is fond of Mrs Mudge.
    - Mr Lovelace hopes to marry Mrs Mudge.
    - Mr Lovelace was covering for Mrs Mudge.
    - Mr Lovelace intended to replace the marmalade.
    - Mr Lovelace was alone in the kitchen when making the golden pudding.
    - Mrs Mudge cooked the earlier courses of the birthday dinner.
    - Mrs Mudge made a mistake last night.
    - Mrs Mudge spoilt a dish.
    - Mrs Mudge burnt the pudding first meant for Sir Barnaby.
    - Mrs Mudge was upset last night.
    - Mrs Mudge was afraid of being sacked.
    - Mrs Mudge's job was in danger.
    - Mrs Mudge is afraid of Sir Barnaby.
    - Mrs Mudge had spoilt dishes before.
    - Mrs Mudge left the kitchen during dinner.
    - Mrs Mudge was outside when the pot was emptied.
    - Mrs Mudge benefited from the theft.
    - Mrs Mudge got the credit for the golden pudding.
    - Mrs Mudge keeps the post of cook.
    - Mrs Mudge is honest.
    - Wilf is honest.
    - Wilf has an alibi.
    - Wilf had been eating toffee.
    - Sir Barnaby is telling the truth.
    - Sir Barnaby is mistaken about who ate the marmalade.
    - Sir Barnaby ate the marmalade by accident.
    - Sir Barnaby ate the marmalade without realising.
    - Sir Barnaby ate the marmalade at the birthday dinner.
    - Sir Barnaby was awake when eating the marmalade.
    - Sir Barnaby had a pudding at dinner.
    - Sir Barnaby was served something different from the menu.
    - Sir Barnaby enjoyed the dinner because of the marmalade.
    - Sir Barnaby was tricked.
    - Sir Barnaby has a bad temper.
    - Sir Barnaby had threatened Mrs Mudge.
    - Sir Barnaby dined alone.
    - Sir Barnaby spent the night at the club.
    - Sir Barnaby found the empty pot at breakfast.
    - The marmalade was used for something.
    - The marmalade was used in cooking.
    - The marmalade was an ingredient in a dish.
    - The marmalade was mixed with other food.
    - The marmalade was disguised.
    - The marmalade was baked.
    - The marmalade was part of the birthday dinner.
    - The marmalade went into the dessert.
    - The marmalade went into something sweet.
    - The marmalade was served to Sir Barnaby.
    - The marmalade was served as the last course.
    - The marmalade left the breakfast room.
    - The marmalade was taken to the kitchen.
    - The marmalade was spooned out of the pot.
    - The pot was moved.
    - The pot was taken away and brought back.
    - The empty pot is the same pot that was full at seven.
    - The Surprise de Séville was a pudding.
    - The Surprise de Séville was made with the marmalade.
    - The golden pudding tasted of oranges.
    - The golden pudding replaced the plum pudding.
    - The golden pudding was made in a hurry.
    - There were two puddings.
    - Something went wrong with the dinner.
    - There was an accident in the kitchen.
    - Something was burnt in the kitchen.
    - The smell of burning came from the plum pudding.
    - The burnt basin held the plum pudding.
    - The sticky drops on the stairs were marmalade.
    - The kitchen had run out of sweet ingredients.
    - The marmalade was taken yesterday evening.
    - The marmalade was taken after seven o'clock.
    - The marmalade was taken before nine o'clock.
    - The marmalade was taken before midnight.
    - The marmalade was taken during dinner.
    - The marmalade was taken while Sir Barnaby was in the dining room.
    - The marmalade was taken after the plum pudding was burnt.
    - The marmalade was taken from the breakfast room.
    - The pot was emptied in the kitchen.
    - The pot was already empty when Sir Barnaby went to bed.
    - The pot stood empty all night.
    - The motive was kindness.
    - The motive was love.
    - The marmalade was taken to help somebody else.
    - The marmalade was taken for Mrs Mudge's sake.
    - The marmalade was taken to save somebody's job.
    - The marmalade was taken to cover up a mistake.
    - The marmalade was taken to rescue the birthday dinner.
    - The marmalade was taken to replace a spoilt dish.
    - The marmalade was taken to keep Sir Barnaby from losing his temper at dinner.
    - The birthday dinner is important.
    - The dinner is connected with the missing marmalade.
    - What Sir Barnaby ate at dinner is important.
    - The pudding is important.
    - The kitchen is important.
    - The smell of burning is important.
    - The sticky trail is important.
    - The burn on Mr Lovelace's thumb is important.
    - Mr Lovelace is important.
    - Mrs Mudge is important.
    - Sir Barnaby's temper is important.
    - Sir Barnaby's good humour after dinner is important.
    - The time of the theft is important.
    - The taste of oranges is important.
    - The marmalade was used in Sir Barnaby's birthday dinner.
    - The first pudding was ruined.
    - The golden pudding replaced the burnt pudding.
    - Mr Lovelace cooked the replacement pudding.
    - The marmalade was used in the kitchen last evening.
    - Mr Lovelace took the marmalade to save Mrs Mudge's job.
    - The pot was taken between half past seven and half past eight.
    - The steward made a pudding out of the marmalade because the cook had burnt the first one.
    - The steward took the marmalade so that the cook would keep her place.
    - The steward did it for love of the cook.
    - The steward did the cook's work while she was crying in the yard.
    - The steward fed the judge his own marmalade.
    - The steward passed off his own pudding as the cook's.
    - The steward used the marmalade because there was nothing else sweet in the house to cook with.
    - The steward hid the cook's mistake from Sir Barnaby.
    - The steward made the pudding without telling the cook first.
    - The steward fetched the pot while Sir Barnaby was busy eating.
    - The steward carried the pot down the back stairs.
    - The steward brought the empty pot back to the sideboard.
    - The steward hoped to refill the pot before Sir Barnaby noticed.
    - The steward is keeping quiet about the pudding.
    - The steward feared that the cook would be sent away.
    - The steward's ring is meant for the cook.
    - The cook is the woman whom the steward loves.
    - The cook ran out crying because she had burnt the pudding.
    - The cook expected the sack for burning the birthday pudding.
    - The cook was out of the kitchen when the second pudding was made.
    - The cook was praised for a pudding that the steward made.
    - The judge would have had the cook sacked over the burnt pudding.
    - The judge ate the marmalade in his birthday pudding.
    - The judge ate the marmalade as the Surprise de Séville.
    - The judge took the marmalade pudding for a French dish.
    - The judge believes that the cook made the Surprise de Séville.
    - The judge called the dinner his best ever because of the marmalade pudding.
    - The judge is demanding his own expulsion without knowing it.
    - The judge is the very person whom he wants turned out of the club.
    - The judge's three helpings finished the marmalade.
    - The French name was meant to hide what was in the pudding.
    - The name Surprise de Séville refers to the Seville oranges in the marmalade.
    - The Surprise de Séville was missing from the menu because it was a last-minute replacement.
    - The golden pudding was a kind of bread pudding.
    - The golden pudding got its colour from the marmalade.
    - The basin that smells of oranges held the golden pudding.
    - The smell of oranges in the basin came from the marmalade.
    - The orange peel on the steward's cuff came from the marmalade.
    - The burn on the steward's thumb came from the oven.
    - The sticky trail shows that the pot was carried to the kitchen.
    - The sticky trail shows that the pot was taken before half past eight.
    - The page's stickiness is a false trail.
    - The burnt pudding is the reason for the theft.
    - The marmalade was taken at about eight in the evening.
    - The marmalade was made into a new dessert to replace the one that the cook had ruined.
  falsehoods:
    - Somebody was murdered.
    - Somebody was taken ill.
    - The pot was emptied by accident.
    - The affair is a hoax.
    - The affair is a practical joke.
    - The affair is supernatural.
    - The theft was planned days in advance.
    - The marmalade still exists somewhere.
    - The marmalade is hidden in the club.
    - The marmalade left the club.
    - The marmalade was sold.
    - The marmalade was thrown away.
    - The whole potful of marmalade was spilt on the floor and mopped up.
    - The pot was emptied by a leak.
    - The marmalade evaporated.
    - The marmalade melted away.
    - The marmalade had gone mouldy.
    - The marmalade was given to the poor.
    - The marmalade was drugged.
    - The marmalade was very valuable.
    - A jewel was hidden in the marmalade.
    - A ring was lost in the marmalade.
    - A message was hidden in the pot.
    - The pot was broken.
    - The pot has a hole in it.
    - The pot has a false bottom.
    - There were two pots.
    - The pot was swapped for another.
    - The pot was already empty at seven o'clock.
    - The pot only looked full at seven o'clock.
    - The pot stayed on the sideboard the whole time.
    - The pot was washed out by mistake.
    - The pot was licked clean.
    - An animal was involved.
    - A cat ate the marmalade.
    - A dog ate the marmalade.
    - Insects ate the marmalade.
    - A bird ate the marmalade.
    - A servant ate the marmalade.
    - A woman ate the marmalade.
    - A child ate the marmalade.
    - Several people ate the marmalade.
    - Another member of the club ate the marmalade.
    - The person who took the marmalade also ate it.
    - The culprit is a woman.
    - The culprit is a child.
    - The culprit is a member of the club.
    - The culprit is a stranger.
    - The culprit came from outside the club.
    - The culprit had an accomplice.
    - The culprit was hungry.
    - The culprit meant harm.
    - The culprit was paid.
    - The culprit was in disguise.
    - The culprit came through a window.
    - The culprit picked a lock.
    - The culprit needed a key.
    - The culprit mistook the pot for the club's own marmalade.
    - The porter took the marmalade.
    - A maid took the marmalade.
    - The host took the marmalade.
    - The servants were all in the plot.
    - Wilf did it.
    - Wilf is guilty.
    - Wilf stole the marmalade.
    - Wilf was involved.
    - Wilf helped Mr Lovelace.
    - Wilf carried the pot to the kitchen.
    - Wilf licked the pot.
    - Wilf saw the theft.
    - Wilf knows who took the marmalade.
    - Wilf is lying.
    - Wilf is sticky with marmalade.
    - Wilf left the sticky trail.
    - Wilf burnt the plum pudding.
    - Wilf made the golden pudding.
    - Wilf was in the kitchen during dinner.
    - Wilf went into the breakfast room last night.
    - Wilf is Mrs Mudge's son.
    - Wilf is related to Mr Lovelace.
    - Wilf is related to Sir Barnaby.
    - Mrs Mudge did it.
    - Mrs Mudge is guilty.
    - Mrs Mudge stole the marmalade.
    - Mrs Mudge helped Mr Lovelace to take the marmalade.
    - Mrs Mudge cooked with the marmalade.
    - Mrs Mudge put the marmalade in the pudding.
    - Mrs Mudge emptied the pot.
    - Mrs Mudge saw the theft.
    - Mrs Mudge knew of the theft beforehand.
    - Mrs Mudge went into the breakfast room last night.
    - Mrs Mudge stayed in the kitchen all evening.
    - Mrs Mudge burnt the plum pudding on purpose.
    - Mrs Mudge burnt the meat.
    - Mrs Mudge burnt the marmalade.
    - Mrs Mudge was drunk.
    - Mrs Mudge is lying.
    - Mrs Mudge wanted revenge on Sir Barnaby.
    - Mrs Mudge has been dismissed.
    - Mrs Mudge is married to Mr Lovelace.
    - Mrs Mudge is a blood relative of Mr Lovelace.
    - Mrs Mudge is related to Sir Barnaby.
    - Mrs Mudge is in love with Sir Barnaby.
    - Mr Lovelace is innocent.
    - Mr Lovelace had help.
    - Mr Lovelace sold the marmalade.
    - Mr Lovelace kept the marmalade.
    - Mr Lovelace gave the marmalade to Mrs Mudge.
    - Mr Lovelace burnt the plum pudding.
    - Mr Lovelace dropped the plum pudding.
    - Mr Lovelace was afraid of being dismissed over the dinner.
    - Mr Lovelace was acting on orders.
    - Mr Lovelace was being blackmailed.
    - Mr Lovelace wanted Wilf to be blamed.
    - Mr Lovelace wanted Mrs Mudge to be blamed.
    - Mr Lovelace was covering for Wilf.
    - Mr Lovelace stayed in the dining room all through dinner.
    - Mr Lovelace told Sir Barnaby what was in the golden pudding.
    - Mr Lovelace is an impostor.
    - Mr Lovelace is related to Sir Barnaby.
    - Sir Barnaby made away with the marmalade on purpose.
    - Sir Barnaby stole his own marmalade.
    - Sir Barnaby emptied the pot.
    - Sir Barnaby staged the theft.
    - Sir Barnaby hid the marmalade.
    - Sir Barnaby knowingly ate the marmalade.
    - Sir Barnaby ate the marmalade while asleep.
    - Sir Barnaby ate the marmalade straight from the pot.
    - Sir Barnaby ate the marmalade and forgot.
    - Sir Barnaby was drunk.
    - Sir Barnaby is losing his memory.
    - Sir Barnaby was drugged.
    - Sir Barnaby got up in the night.
    - Sir Barnaby went back to the breakfast room after dinner.
    - Sir Barnaby took the pot to dinner.
    - Sir Barnaby gave permission for the marmalade to be used.
    - Sir Barnaby ordered a marmalade pudding.
    - Sir Barnaby knows who took the marmalade.
    - Sir Barnaby knew that the plum pudding was burnt.
    - Sir Barnaby ate the plum pudding.
    - Sir Barnaby saw the theft.
    - Sir Barnaby shared the dinner with guests.
    - Sir Barnaby secretly hates marmalade.
    - The marmalade was spread on toast.
    - The marmalade was used as a glaze for the meat.
    - The marmalade was made into a sauce for duck.
    - The marmalade went into the soup.
    - The marmalade went into the main course.
    - The marmalade went into a drink.
    - The marmalade went into the plum pudding.
    - The marmalade was used as medicine.
    - The marmalade was used to treat a burn.
    - The marmalade was used as bait.
    - The marmalade was used to mend something.
    - The marmalade was used to hide the taste of poison.
    - The golden pudding was on the menu from the start.
    - The golden pudding was bought from a shop.
    - The golden pudding was made with fresh oranges.
    - The golden pudding was burnt.
    - The club caught fire.
    - The breakfast room was locked.
    - There is a secret passage.
    - The marmalade was taken before dinner.
    - The marmalade was taken after dinner.
    - The marmalade was taken in the middle of the night.
    - The marmalade was taken after midnight.
    - The marmalade was taken this morning.
    - The marmalade was taken before the plum pudding was burnt.
    - The marmalade was eaten at breakfast.
    - The marmalade was eaten in the kitchen.
    - The marmalade was eaten in the breakfast room.
    - The pot was emptied in the breakfast room.
    - The pot was emptied in the dining room.
    - The pot was emptied in the yard.
    - The motive was greed.
    - The motive was hunger.
    - The motive was money.
    - The motive was revenge.
    - The motive was jealousy.
    - The motive was spite.
    - The marmalade was taken to annoy Sir Barnaby.
    - The marmalade was taken to teach Sir Barnaby a lesson.
    - The marmalade was taken to get Sir Barnaby expelled.
    - The marmalade was taken to frame somebody.
    - The marmalade was taken for a dare.
    - The marmalade was taken on a doctor's orders.
    - The marmalade was taken to feed a poor family.
    - The marmalade was taken for Wilf's sake.
    - The marmalade was taken for a planned birthday surprise.
    - The marmalade was taken to copy the recipe.
    - Mrs Mudge put the marmalade in a pudding.
    - Mrs Mudge cooked the replacement pudding.
    - The marmalade was in the burnt pudding.
    - The marmalade was used in a sauce for the meat.
    - Sir Barnaby knew what was in the golden pudding.
    - The cook took the marmalade to replace the pudding that she had burnt.
    - The cook sent the steward to fetch the marmalade.
    - The cook and the steward made the new pudding together.
    - The cook came back from the yard to bake a second pudding.
    - The cook sent the page for the marmalade.
    - The cook was crying because she had stolen the marmalade.
    - The steward took the marmalade to save his own job.
    - The steward used the marmalade to cover the taste of the burnt pudding.
    - The steward poured the marmalade over the plum pudding.
    - The steward sold the marmalade to pay for a ring.
    - The steward took the marmalade as a present for the cook.
    - The steward spoilt the first pudding so that he could rescue the cook.
    - The steward served the marmalade to make a fool of the judge.
    - The steward burnt his thumb putting out a fire.
    - The steward made the golden pudding before dinner began.
    - The judge recognised the marmalade and kept quiet.
    - The judge left some of the golden pudding for the servants.
    - The page made toffee out of the marmalade.
    - The porter carried the pot downstairs.
    - The smell of burning came from the golden pudding.
    - The marmalade was made into a birthday cake.
    - The Surprise de Séville was the cook's own recipe.
    - The marmalade was spread over the burnt pudding to disguise it.
  unimportant:
    - It was raining last night.
    - The night was cold.
    - The moon was full.
    - The birthday fell on a Tuesday.
    - The birthday fell in winter.
    - Sir Barnaby is over seventy.
    - Sir Barnaby is married.
    - Sir Barnaby has children.
    - Sir Barnaby is fat.
    - Sir Barnaby wears spectacles.
    - Sir Barnaby has a beard.
    - Sir Barnaby smokes cigars.
    - Sir Barnaby was a good judge.
    - Sir Barnaby received birthday presents.
    - Sir Barnaby drank claret at dinner.
    - Sir Barnaby had soup at dinner.
    - Sir Barnaby had fish at dinner.
    - Sir Barnaby had beef at dinner.
    - Sir Barnaby takes tea at breakfast.
    - Sir Barnaby reads The Times.
    - Mr Lovelace is tall.
    - Mr Lovelace has a moustache.
    - Mr Lovelace is left-handed.
    - Mr Lovelace was once a soldier.
    - Mr Lovelace was born in London.
    - Mrs Mudge is stout.
    - Mrs Mudge goes to church.
    - Mrs Mudge has grey hair.
    - Wilf is an orphan.
    - Wilf can read.
    - Wilf has red hair.
    - Wilf wears a uniform.
    - The marmalade was made in Dundee.
    - The marmalade was a present.
    - The pot is white.
    - The pot has a lid.
    - The sideboard is mahogany.
    - The breakfast room has a carpet.
    - The club is lit by gas.
    - The spoon was silver.
leads:
  - question: Was the marmalade eaten?
    name: eaten
    element: what
    fits: [ate the]
  - question: Did any of the servants eat the marmalade?
    name: staff
    element: what
    fits: [Wilf, servants]
    after_yes: [eaten]
  - question: Did an animal eat the marmalade?
    element: what
    fits: [animal]
    after_no: [staff]
  - question: Did Sir Barnaby eat the marmalade himself?
    element: what
    fits: [himself]
    after_no: [staff]
    after_clues: [4]
  - question: Was the pot swapped for an empty one?
    element: how
    fits: [swapped]
  - question: Was the marmalade used in making something else?
    name: food
    element: how
    fits: [pudding, sandwiches, tea]
    after_yes: [eaten]
    after_clues: [2]
  - question: Was the marmalade made into sandwiches?
    element: how
    fits: [sandwiches]
    after_yes: [food]
  - question: Was the marmalade stirred into the tea?
    element: how
    fits: [into the tea]
    after_yes: [food]
  - question: Was the marmalade made into a pudding?
    element: how
    fits: [pudding]
    after_yes: [food]
    after_clues: [7]
  - question: Was the marmalade taken out of hunger?
    element: why
    fits: [hunger]
  - question: Was the marmalade taken out of spite?
    name: spite
    element: why
    fits: [page into, revenged]
  - question: Was the marmalade taken to win a bet?
    element: why
    fits: [win a bet]
    after_no: [spite]
  - question: Was the marmalade taken to help somebody?
    name: kind
    element: why
    fits: [cook out, health]
    after_no: [spite]
    after_clues: [6]
  - question: Was the marmalade taken for the sake of Sir Barnaby's health?
    element: why
    fits: [health]
    after_yes: [kind]
  - question: Was the marmalade taken to keep the cook out of trouble?
    element: why
    fits: [cook out]
    after_yes: [kind]
    after_clues: [3]
  - question: Was the pot emptied in the breakfast room?
    name: room
    element: where_when
    fits: [breakfast room]
  - question: Was the pot emptied in the dining room?
    element: where_when
    fits: [dining room]
    after_no: [room]
  - question: Was the pot emptied in the kitchen?
    name: kitchen
    element: where_when
    fits: [kitchen]
    after_no: [room]
    after_clues: [2]
  - question: Was the pot emptied early this morning?
    element: where_when
    fits: [this morning]
    after_yes: [kitchen]
  - question: Was the pot emptied during dinner?
    element: where_when
    fits: [dinner time]
    after_yes: [kitchen]
