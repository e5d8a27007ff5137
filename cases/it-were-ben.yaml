format: 1
title: It Were Ben
difficulty: 5
suggested_purse: 40
statement: |
  At three o'clock on Thursday, with four hundred looms at full work, Jabez Ormerod of Providence Mill sat
  alone in his counting house with some papers. Suddenly he staggered to the window that overlooks the
  weaving shed, beat upon the glass, and cried, "It were Ben!" Then he fell dead, of a poison that kills
  within minutes. Sixty weavers swear to the words, and not one of them is lying. His son Ben, who had
  quarrelled with him at noon, is now in gaol. Yet the door, in full view of the shed, had not opened since
  one o'clock, and there was not a crumb to eat nor a drop to drink in the room.
false_premises:
  - Jabez Ormerod said "It were Ben" as he died.
  - Jabez Ormerod accused his son Ben.
cast:
  - name: Jabez Ormerod
    aliases: [Jabez, Ormerod, Mr Ormerod, the master, the mill owner, the father, the victim, the dead man]
    pronoun: he
    intro: The master of the mill, a self-made widower who never lost the speech or the habits of his boyhood.
  - name: Ben Ormerod
    aliases: [Ben, Benjamin, the son, the heir, the prisoner, the accused]
    pronoun: he
    intro: His only son, who dabbles in photography and wishes to marry a weaver.
  - name: Mr Lucius Threlfall
    aliases: [Mr Threlfall, Threlfall, Lucius, the cashier, the clerk, the bookkeeper]
    pronoun: he
    intro: The cashier, who has a key to the counting house and lives rather well on his salary.
  - name: Mrs Tabitha Greenhalgh
    aliases: [Mrs Greenhalgh, Greenhalgh, Tabitha, the sister, the aunt, the widow, the housekeeper]
    secret_aliases: [the culprit, the killer, the murderer, the murderess, the poisoner]
    pronoun: she
    intro: His widowed sister, who keeps house for him and has been at Southport since Monday.
  - name: Sal Duckworth
    aliases: [Sal, Sally, Duckworth, Miss Duckworth, the mill girl, Ben's sweetheart, the fiancée]
    pronoun: she
    intro: Ben's sweetheart, who works the looms nearest the window and wept as she gave evidence.
  - name: Mr Aubrey Pell
    aliases: [Mr Pell, Pell, Aubrey, the solicitor, the lawyer, the attorney]
    pronoun: he
    intro: The family solicitor, who brought the papers and left at one o'clock, the last to do so.
places:
  - name: the counting house
    aliases: [the office, the master's room]
    intro: A small room with one door, and one window that does not open.
  - name: the weaving shed
    aliases: [the shed, the factory floor, the mill floor]
    intro: Four hundred power looms under one roof.
  - name: Bank House
    aliases: [the house, the family home, Ormerod's home, the pantry]
    intro: The Ormerods' home, half a mile up the hill.
  - name: the old burial ground
    aliases: [the graveyard, the cemetery, the churchyard, the chapel yard, the graves, Chapel Field]
things:
  - name: the papers
    aliases: [the documents, the deed, the conveyance, the contract]
    intro: Legal papers, found on the desk.
  - name: the poison
    aliases: [the cyanide, the toxin]
    intro: Cyanide, which has several uses in trade and about the home.
  - name: the silver pen
    aliases: [the pen, the presentation pen, the penholder, the best pen]
elements:
  what:
    asks: What are we to make of the last words?
    truth: Jabez Ormerod was murdered, and the weavers, who could only read his lips, mistook "It were t' pen" for "It were Ben".
    requires:
      - The weavers mistook Jabez Ormerod's last words, which did not name Ben.
    decoys:
      - Jabez Ormerod took his own life and named Ben out of spite.
      - Jabez Ormerod died by accident and wrongly blamed Ben.
      - Jabez Ormerod's last words truly named his son as the killer.
      - Jabez Ormerod's last words named a different man called Ben.
      - The weavers agreed together to invent Jabez Ormerod's last words.
  how:
    asks: By what means did the poison reach him?
    truth: The poison was packed into the end of the silver pen, which Jabez Ormerod sucked as he read.
    requires:
      - The poison was on the pen that Jabez Ormerod put in his mouth.
    decoys:
      - The poison was in a slow capsule that Jabez Ormerod swallowed at noon.
      - The poison was on the gum of an envelope that Jabez Ormerod licked.
      - The poison was on the corners of the pages that Jabez Ormerod turned.
      - The poison was a gas that was piped into the counting house.
      - The poison was in the tobacco that Jabez Ormerod smoked.
      - The poison was on a needle hidden in Jabez Ormerod's chair.
  why:
    asks: What was to be gained or prevented by it?
    truth: Jabez Ormerod was killed to stop him selling to the railway the old burial ground, where Mrs Greenhalgh's children lie.
    requires:
      - Jabez Ormerod was killed to stop the burial ground being sold or dug up.
    decoys:
      - Jabez Ormerod was killed to stop him from changing his will.
      - Jabez Ormerod was killed to hide thefts from the mill's accounts.
      - Jabez Ormerod was killed so that Ben could marry Sal Duckworth.
      - Jabez Ormerod was killed to stop the mill being sold or closed.
      - Jabez Ormerod was killed in revenge for an accident at the looms.
      - Jabez Ormerod was killed so that Ben would hang and lose the fortune.
  where_when:
    asks: Where was the poison laid, and roughly when?
    truth: The poison was laid at Bank House on the Saturday before the death, when the silver was cleaned.
    requires:
      - The poison was laid at Bank House, the family home, some days before the death.
    decoys:
      - The poison was laid in the counting house during the quarrel at noon.
      - The poison was laid in the counting house on the night before the death.
      - The poison was laid at the solicitor's office some days before the death.
      - The poison was laid at Bank House at breakfast on the day of the death.
      - The poison was laid at Southport and sent by post that week.
  who:
    asks: Who was responsible?
    truth: Mrs Greenhalgh, the dead man's sister, poisoned him.
    requires:
      - Mrs Greenhalgh killed Jabez Ormerod.
    decoys:
      - Ben Ormerod killed Jabez Ormerod.
      - Mr Threlfall killed Jabez Ormerod.
      - Sal Duckworth killed Jabez Ormerod.
      - Mr Pell killed Jabez Ormerod.
      - Jabez Ormerod killed himself.
facts:
  - Jabez Ormerod was murdered.
  - Jabez Ormerod died of cyanide taken by mouth.
  - Jabez Ormerod was the intended victim.
  - The noise of the looms drowned Jabez Ormerod's voice.
  - The weavers read Jabez Ormerod's lips through the glass.
  - The words "pen" and "Ben" look the same on the lips.
  - Jabez Ormerod really said "It were t' pen".
  - The weavers made an honest mistake.
  - The weavers had seen the quarrel at noon and so thought of Ben.
  - Jabez Ormerod knew from the bitter taste that the silver pen had poisoned him.
  - Jabez Ormerod died without knowing who had poisoned him.
  - Jabez Ormerod always sucked the top of his pen before signing anything.
  - The poison was packed into the chasing at the top of the silver pen.
  - Jabez Ormerod used the silver pen only for signing deeds.
  - The silver pen was kept at Bank House with the family silver.
  - Mrs Greenhalgh has the only key to the silver cupboard.
  - Mrs Greenhalgh kept cyanide for cleaning silver.
  - Mrs Greenhalgh poisoned the silver pen in the pantry of Bank House on Saturday.
  - Mrs Greenhalgh handed Jabez Ormerod his silver pen in its case on Monday.
  - Jabez Ormerod kept the case locked in his desk at home until Thursday.
  - Jabez Ormerod carried the silver pen to the mill himself on Thursday.
  - Jabez Ormerod first took the silver pen from its case just before three o'clock.
  - The silver pen rolled under the desk, and the police never tested it.
  - The papers were a deed selling the old burial ground to the railway.
  - Jabez Ormerod owned the old burial ground.
  - The railway meant to dig a cutting through the graves.
  - Mrs Greenhalgh's three children are buried in the old burial ground.
  - Mrs Greenhalgh had begged Jabez Ormerod to give up the sale.
  - Mrs Greenhalgh killed Jabez Ormerod to save her children's graves.
  - Jabez Ormerod would have lived if he had given up the sale.
  - Jabez Ormerod died before signing the deed.
  - Ben Ormerod inherits everything.
  - Mrs Greenhalgh knew that Ben Ormerod would refuse to sell the old burial ground.
  - Mrs Greenhalgh really was at Southport from Monday.
  - Mrs Greenhalgh acted alone.
  - Mrs Greenhalgh is fond of Ben Ormerod.
  - Mrs Greenhalgh never meant Ben Ormerod to be blamed.
  - The quarrel at noon was about Sal Duckworth.
  - Ben Ormerod is innocent.
  - Mr Threlfall is innocent.
  - Mr Threlfall lives well on a legacy from an uncle.
  - Sal Duckworth is innocent.
  - Mr Pell is innocent.
falsehoods:
  - The weavers heard Jabez Ormerod's last words.
  - Jabez Ormerod believed that Ben Ormerod had poisoned him.
  - Another person called Ben is involved.
  - Somebody was hiding in the counting house.
  - The counting house has a secret entrance.
  - The poison was in Jabez Ormerod's food or drink.
  - The papers were poisoned.
  - The ink was poisoned.
  - The poison came from Ben Ormerod's darkroom.
  - The papers were a new will.
  - Mr Threlfall was stealing from the mill.
  - Mrs Greenhalgh came back secretly from Southport.
  - Mrs Greenhalgh gains money by the death.
  - Mrs Greenhalgh had an accomplice.
  - Ben Ormerod was deliberately framed.
  - The man at the window was an impostor.
misleading:
  - Ben Ormerod keeps cyanide for photography.
  - Ben Ormerod gains by Jabez Ormerod's death.
  - Mrs Greenhalgh has an alibi for Thursday.
unimportant:
  - the weather
  - the price of cotton
  - the kind of cloth woven at the mill
  - Jabez Ormerod's late wife
  - Mrs Greenhalgh's lodgings at Southport
  - the name of the railway company
  - the subjects of Ben Ormerod's photographs
clues:
  - topics: [engineering, military, music, sea]
    text: An inspector stood in the shed with the looms running while a constable blew his whistle in the counting house. The inspector is still waiting for him to begin.
    points_to: [what]
  - topics: [medicine, science, physician, chemistry]
    text: The surgeon found the dead man's stomach empty and his skin unbroken. There was one small raw patch at the corner of the mouth, where the teeth were worn by some lifelong habit.
    points_to: [how]
  - topics: [law, railways, finance, travel]
    text: The papers would have sold Chapel Field to the railway, for a cutting. He had read to the last page but had not signed, and his heir says that he never will.
    points_to: [why, how]
  - topics: [theatre, languages, gossip, mimicry]
    text: The weavers gossip all day across the shed without a sound. They make few mistakes, though Polly and Molly are for ever answering to each other's names.
    points_to: [what]
  - topics: [police, observation, art, antiques]
    text: In the dead man's pocket was a long, thin presentation case, empty, which comes down from the silver cupboard at home only when there is a deed to be executed.
    points_to: [how, where_when]
  - topics: [handwriting, church, country life, gardening, history]
    text: There has been no funeral in Chapel Field for twenty years, but three small mounds are still kept in fresh flowers. This week, for the first time, the flowers have been left to wither.
    points_to: [why, who]
  - topics: [servants, housekeeping, poisons, shopping]
    text: The maid at Bank House always cleans the silver on Saturdays, with a paste from a bottle marked Poison. Last Saturday she was given an unexpected holiday, yet the silver was cleaned.
    points_to: [where_when, who]
  - topics: [school, logic, dialects]
    text: Under the desk lay a silver pen, its top dented all over by teeth. The cashier remarks that the master never in his life said "the" where a "t'" would do.
    points_to: [how, what]
solution: |
  Sixty weavers swore to the words, and not one of them heard a syllable. Nobody hears anything in a weaving
  shed; they read lips. On the lips P and B are the same letter, and they had all seen the quarrel at noon.
  What Jabez Ormerod cried, in the speech of his boyhood, was "It were t' pen!"

  He had a silver presentation pen which he used only for deeds, and he never signed anything without first
  sucking the end of his pen. On Thursday he was to sell Chapel Field, the old burial ground, to the railway,
  which meant to drive a cutting through it. His sister's three children lie there. She had begged, and he
  had told her that the price was good.

  So on Saturday, in the pantry at Bank House, Mrs Greenhalgh sent the maid out, cleaned the silver herself,
  and packed the top of the pen with the poison kept for that work. On Monday she handed him the case and went
  to Southport. If he relented, she told herself, he would never open it. He read to the last page, took out
  the pen, put it in his mouth, and knew by the taste what had killed him, though not who. She never dreamed
  that Ben would be blamed, and when the news of his arrest reaches her she will come home and confess.
probes:
  - {question: "Did Ben kill his father?", answer: "no"}
  - {question: "Were the weavers reading his lips?", answer: "yes"}
  - {question: "Did the cashier kill him to hide a theft?", answer: "no_conditioned"}
  - {question: "Does Ben keep cyanide for his photography?", answer: "yes_conditioned"}
  - {question: "Was the pen poisoned?", answer: "yes"}
  - {question: "What did he really say?", answer: "improper"}
rulings:
  facts:
    - A crime was committed.
    - The death was deliberate.
    - The murder was planned in advance.
    - Jabez Ormerod really is dead.
    - Jabez Ormerod was poisoned.
    - Jabez Ormerod died in the counting house.
    - Jabez Ormerod died at about three o'clock on Thursday.
    - Jabez Ormerod was alone when the poison was taken.
    - The man at the window was Jabez Ormerod.
    - The police have arrested the wrong person.
    - The culprit is a woman.
    - The culprit is a relative of Jabez Ormerod.
    - The culprit lives at Bank House.
    - The culprit is one of the people named.
    - The culprit is a widow.
    - The culprit knew Jabez Ormerod's habits.
    - The culprit was trusted by Jabez Ormerod.
    - The culprit was far away when Jabez Ormerod died.
    - The culprit acted alone.
    - The culprit set a trap.
    - The culprit has lost children.
    - Mrs Greenhalgh is guilty.
    - Mrs Greenhalgh murdered Jabez Ormerod.
    - Mrs Greenhalgh poisoned Jabez Ormerod.
    - Mrs Greenhalgh was involved in the death.
    - Mrs Greenhalgh had a motive.
    - Mrs Greenhalgh has a secret.
    - Mrs Greenhalgh had access to the poison.
    - Mrs Greenhalgh handled the silver pen.
    - Mrs Greenhalgh cleaned the silver on Saturday.
    - Mrs Greenhalgh sent the maid away to be unobserved.
    - Mrs Greenhalgh laid the poison before leaving for Southport.
    - Mrs Greenhalgh went to Southport to be away when the death came.
    - Mrs Greenhalgh knew about the sale.
    - Mrs Greenhalgh opposed the sale.
    - Mrs Greenhalgh had disagreed with Jabez Ormerod.
    - Mrs Greenhalgh knew that Jabez Ormerod sucked pens.
    - Mrs Greenhalgh had children.
    - Mrs Greenhalgh's children are dead.
    - Mrs Greenhalgh puts the flowers on the three graves.
    - Mrs Greenhalgh really is Jabez Ormerod's sister.
    - Ben Ormerod is wrongly accused.
    - Ben Ormerod is telling the truth.
    - Ben Ormerod really is Jabez Ormerod's son.
    - Ben Ormerod loves Sal Duckworth.
    - Ben Ormerod really quarrelled with Jabez Ormerod.
    - Ben Ormerod was away from the counting house at three o'clock.
    - Ben Ormerod was blamed by mischance.
    - Ben Ormerod will keep the old burial ground.
    - Jabez Ormerod opposed Ben Ormerod's marriage.
    - Sal Duckworth loves Ben Ormerod.
    - Sal Duckworth gave honest evidence.
    - Sal Duckworth can read lips.
    - Sal Duckworth saw Jabez Ormerod at the window.
    - Sal Duckworth mistook the last words.
    - Mr Threlfall is honest.
    - Mr Pell is honest.
    - Mr Pell knew what the papers were.
    - Mr Pell left Jabez Ormerod alive and well.
    - The maid is innocent.
    - The weavers are innocent.
    - The weavers believe their own evidence.
    - The weavers are mistaken.
    - The weavers misunderstood Jabez Ormerod.
    - The weavers saw the last words rather than heard them.
    - The weavers can lip-read.
    - The weavers misread Jabez Ormerod's lips.
    - The weavers got one word wrong.
    - The weaving shed was too noisy for speech to be heard.
    - The window was shut.
    - Jabez Ormerod's last words were inaudible in the weaving shed.
    - Jabez Ormerod said something other than "Ben".
    - Jabez Ormerod said a word that resembles "Ben".
    - Jabez Ormerod said a word that rhymes with "Ben".
    - Jabez Ormerod said "pen".
    - Jabez Ormerod spoke in Lancashire dialect.
    - Jabez Ormerod's last words named an object.
    - Jabez Ormerod was trying to say how the poison was given.
    - Jabez Ormerod's real last words were true.
    - Jabez Ormerod realised that he had been poisoned.
    - Jabez Ormerod was in his right mind.
    - The poison was cyanide.
    - The poison acted within minutes.
    - The poison entered through the mouth.
    - The poison was on an object.
    - The poison was on something in the counting house.
    - The poison was on something that Jabez Ormerod owned.
    - The poison was on something used for writing.
    - The poison was on something made of silver.
    - The poison was on the top end of the silver pen.
    - The poison was a dried paste.
    - The poison came from Bank House.
    - The poison was kept for a household purpose.
    - The poison was silver polish.
    - The poison was in the counting house before one o'clock.
    - The silver pen was poisoned.
    - The silver pen was the murder weapon.
    - The silver pen was in the counting house when Jabez Ormerod died.
    - The silver pen came from Bank House.
    - The silver pen was used only on special occasions.
    - The silver pen belongs in the presentation case.
    - The police overlooked the murder weapon.
    - Jabez Ormerod put something in his mouth.
    - Jabez Ormerod licked or sucked something poisoned.
    - Jabez Ormerod chewed the silver pen.
    - Jabez Ormerod had a habit that the culprit turned against him.
    - Jabez Ormerod's teeth were worn by chewing pens.
    - Jabez Ormerod took the poison unknowingly.
    - Jabez Ormerod touched the poisoned object.
    - Jabez Ormerod brought the poison into the counting house unawares.
    - Jabez Ormerod was reading the papers just before dying.
    - Jabez Ormerod was about to sign the papers.
    - Jabez Ormerod took the poison shortly before three o'clock.
    - Jabez Ormerod took the poison after Mr Pell left.
    - Jabez Ormerod took the poison in the counting house.
    - The door of the counting house stayed shut from one o'clock until the death.
    - The murder was done without the culprit entering the counting house.
    - The poison was laid before Thursday.
    - The poison was laid several days before the death.
    - The poison was laid on Saturday.
    - The poison was laid before Monday.
    - The poison was laid before the quarrel at noon.
    - The poison was laid away from the mill.
    - The poison was laid at Jabez Ormerod's home.
    - The poison was laid in the pantry.
    - The poison was laid while the silver was being cleaned.
    - The motive was personal.
    - The motive has to do with family.
    - The motive has to do with the papers.
    - The motive has to do with land.
    - The motive has to do with the railway.
    - The motive has to do with graves.
    - The motive was love for dead children.
    - Grief was part of the motive.
    - The murder was meant to prevent something.
    - The murder was meant to stop the papers being signed.
    - The murder was meant to stop a sale.
    - The murder was meant to protect the old burial ground.
    - The murder succeeded in stopping the sale.
    - The papers concern a sale of land.
    - The papers were a business agreement.
    - The papers are genuine.
    - The papers were left unsigned.
    - Chapel Field is a graveyard.
    - The three small mounds are children's graves.
    - The sale would have destroyed the graves.
    - The flowers withered because Mrs Greenhalgh was away.
    - The last words are important.
    - The noise of the looms is important.
    - The window is important.
    - Jabez Ormerod's dialect is important.
    - Jabez Ormerod's habits are important.
    - The papers are important.
    - The silver pen is important.
    - The presentation case is important.
    - The cleaning of the silver is important.
    - Chapel Field is important.
    - Bank House is important.
    - Mrs Greenhalgh is important.
    - Somebody is buried in Chapel Field.
    - People lie in graves in Chapel Field.
    - Relatives of Mrs Greenhalgh are buried in Chapel Field.
    - The railway would have dug up the graves in Chapel Field.
    - Jabez Ormerod chewed the top end of the silver pen.
    - The silver pen was poisoned at home before Mrs Greenhalgh left for Southport.
    - Mrs Greenhalgh wanted to stop the sale of Chapel Field.
    - The killer was the dead man's sister.
    - The killer was Ben Ormerod's aunt.
    - The killer kept house for Jabez Ormerod.
    - The sister poisoned the pen to stop her brother selling her children's graves.
    - Jabez Ormerod was trying to say that the pen had poisoned him.
    - Jabez Ormerod was blaming a thing rather than a person.
    - The weavers took "t' pen" for "Ben".
    - The letters P and B look alike to a lip-reader.
    - The weavers read lips because the looms are too loud for talk.
    - Polly and Molly are confused because their names look alike on the lips.
    - The unheard whistle shows that the weavers could only have seen the last words.
    - Jabez Ormerod's dialect shortened "the pen" to "t' pen".
    - Ben Ormerod was arrested because the weavers misread his father's lips.
    - The quarrel at noon made the weavers expect Ben Ormerod's name.
    - Jabez Ormerod poisoned himself unawares by sucking the silver pen.
    - Jabez Ormerod sucked the silver pen as he made ready to sign the deed.
    - Jabez Ormerod tasted the poison on the silver pen.
    - The raw patch at Jabez Ormerod's mouth is where the poisoned pen rested.
    - The dents in the silver pen were made by Jabez Ormerod's teeth.
    - Jabez Ormerod dropped the silver pen when the poison took hold.
    - The presentation case was empty because Jabez Ormerod had taken out the silver pen.
    - The poisoned pen lay harmless in its case from Saturday until Thursday.
    - The silver pen reached the counting house in Jabez Ormerod's own pocket.
    - The silver pen still has poison on it.
    - Mrs Greenhalgh chose the silver pen because it was used only for deeds.
    - Mrs Greenhalgh arranged that her brother would die only if he went to sign the deed.
    - Mrs Greenhalgh hoped that her brother would relent and leave the case shut.
    - Mrs Greenhalgh counted on her brother's habit of sucking his pen.
    - Mrs Greenhalgh put the silver-cleaning paste on the silver pen on purpose.
    - Mrs Greenhalgh gave the maid a holiday in order to poison the silver pen in private.
    - The bottle marked Poison at Bank House holds cyanide.
    - Mrs Greenhalgh's alibi is true but worthless.
    - Mrs Greenhalgh was at Southport when her brother died.
    - Mrs Greenhalgh has yet to hear of Ben Ormerod's arrest.
    - Mrs Greenhalgh will confess to save Ben Ormerod.
    - Mrs Greenhalgh is the mother of the children under the three mounds.
    - Jabez Ormerod knew that his sister's children lie in Chapel Field.
    - Jabez Ormerod refused his sister's plea to spare the graves.
    - The deed had to stay unsigned for the graves to be safe.
    - Mrs Greenhalgh counted on Ben Ormerod to call off the sale.
    - Ben Ormerod's cyanide is a mere coincidence.
    - The maid was away from Bank House when the silver pen was poisoned.
  falsehoods:
    - The death was an accident.
    - The death was suicide.
    - The death was from natural causes.
    - Jabez Ormerod had a heart attack.
    - Jabez Ormerod faked his death.
    - Jabez Ormerod was shot.
    - Jabez Ormerod was stabbed.
    - Jabez Ormerod was strangled.
    - Jabez Ormerod was killed by machinery.
    - Jabez Ormerod was dead before three o'clock.
    - Jabez Ormerod was already dying of an illness.
    - Jabez Ormerod took the poison knowingly.
    - Jabez Ormerod wanted Ben Ormerod to hang.
    - The poison was meant for somebody else.
    - The poison was meant for Ben Ormerod.
    - The poison was left on the silver pen by careless cleaning.
    - The murder was done on impulse.
    - The culprit is a man.
    - The culprit is a weaver.
    - The culprit works at the mill.
    - The culprit is a stranger.
    - The culprit is a child.
    - The culprit is a rival mill owner.
    - The culprit is called Ben.
    - The culprit was hired.
    - The culprit had help.
    - The culprit was at the mill on Thursday.
    - The culprit was in the room when Jabez Ormerod died.
    - The culprit watched Jabez Ormerod die.
    - The culprit wore a disguise.
    - The culprit used a key to the counting house.
    - The culprit inherits the mill.
    - The culprit is in gaol.
    - Ben Ormerod is guilty.
    - Ben Ormerod poisoned Jabez Ormerod.
    - Ben Ormerod helped the culprit.
    - Ben Ormerod knew of the plan.
    - Ben Ormerod knows who the culprit is.
    - Ben Ormerod is shielding somebody.
    - Ben Ormerod is lying.
    - Ben Ormerod supplied the poison.
    - Ben Ormerod tampered with the silver pen.
    - Ben Ormerod gave Jabez Ormerod the silver pen.
    - Ben Ormerod left something in the counting house at noon.
    - Ben Ormerod came back to the counting house after one o'clock.
    - Ben Ormerod was about to be disinherited.
    - Ben Ormerod is Mrs Greenhalgh's son.
    - Ben Ormerod is in debt.
    - Ben Ormerod is secretly married to Sal Duckworth.
    - The quarrel at noon was about the sale.
    - The quarrel at noon was about money.
    - The quarrel at noon led to the murder.
    - Mr Threlfall is guilty.
    - Mr Threlfall poisoned Jabez Ormerod.
    - Mr Threlfall helped the culprit.
    - Mr Threlfall is lying.
    - Mr Threlfall falsified the accounts.
    - Mr Threlfall tampered with the silver pen.
    - Mr Threlfall entered the counting house after one o'clock.
    - Mr Threlfall was blackmailing Jabez Ormerod.
    - Mr Threlfall is Mrs Greenhalgh's lover.
    - Mr Threlfall gains by the death.
    - Mr Threlfall knew of the plan.
    - Mr Pell is guilty.
    - Mr Pell poisoned Jabez Ormerod.
    - Mr Pell helped the culprit.
    - Mr Pell is lying.
    - Mr Pell brought the poison with the papers.
    - Mr Pell brought the silver pen.
    - Mr Pell forged the papers.
    - Mr Pell was cheating Jabez Ormerod.
    - Mr Pell is Mrs Greenhalgh's lover.
    - Mr Pell gains by the death.
    - Mr Pell knew of the plan.
    - Sal Duckworth is guilty.
    - Sal Duckworth poisoned Jabez Ormerod.
    - Sal Duckworth helped the culprit.
    - Sal Duckworth is lying.
    - Sal Duckworth knows who the culprit is.
    - Sal Duckworth entered the counting house.
    - Sal Duckworth is Jabez Ormerod's daughter.
    - Sal Duckworth was Jabez Ormerod's mistress.
    - Sal Duckworth tends the three graves.
    - Sal Duckworth heard the last words.
    - Mrs Greenhalgh is innocent.
    - Mrs Greenhalgh was at the mill on Thursday.
    - Mrs Greenhalgh sent the poison by post.
    - Mrs Greenhalgh wanted Ben Ormerod to be blamed.
    - Mrs Greenhalgh hates Ben Ormerod.
    - Mrs Greenhalgh inherits the mill.
    - Mrs Greenhalgh was about to be turned out of Bank House.
    - Mrs Greenhalgh is an impostor.
    - Mrs Greenhalgh has killed before.
    - Mrs Greenhalgh poisoned Jabez Ormerod by mistake.
    - Mrs Greenhalgh owns the old burial ground.
    - Jabez Ormerod caused the deaths of Mrs Greenhalgh's children.
    - The maid poisoned the silver pen.
    - The maid cleaned the silver last Saturday.
    - The weavers are lying.
    - The weavers were bribed.
    - The weavers conspired to kill Jabez Ormerod.
    - The weavers understood the last words correctly.
    - The weavers could hear Jabez Ormerod.
    - The looms were stopped at three o'clock.
    - Somebody imitated Jabez Ormerod's voice.
    - The last words came from a phonograph.
    - Jabez Ormerod said "Ben".
    - Jabez Ormerod named the killer.
    - Jabez Ormerod's last words named a person.
    - Jabez Ormerod said "Pell".
    - Jabez Ormerod said "men".
    - Jabez Ormerod was cut off in the middle of a longer word.
    - Jabez Ormerod meant Big Ben.
    - Jabez Ormerod told a lie with his last words.
    - Jabez Ormerod was delirious.
    - Jabez Ormerod knew who the poisoner was.
    - Jabez Ormerod saw the culprit through the window.
    - Ben is the name of a machine.
    - Ben is the name of an animal.
    - The poison was arsenic.
    - The poison was slow to act.
    - The poison was a gas.
    - The poison was inhaled.
    - The poison was injected.
    - The poison passed through the skin.
    - The poison was in Jabez Ormerod's lunch.
    - The poison was in Jabez Ormerod's breakfast.
    - The poison was in tea.
    - The poison was in medicine.
    - The poison was in a capsule.
    - The poison was in a sweet.
    - The poison was in snuff.
    - The poison was on a pipe or cigar.
    - The poison was on a stamp.
    - The poison was on an envelope.
    - The poison was on the pages of the deed.
    - The poison was on false teeth.
    - The poison was on a toothpick.
    - The poison was on Jabez Ormerod's fingernails.
    - The poison was on a sample of cotton.
    - The poison was on a shuttle.
    - The poison was on a pencil.
    - The poison was on the nib.
    - The poison was in the lamp or the fire.
    - The poison came from the mill's stores.
    - The poison came through the window.
    - Jabez Ormerod ate something in the counting house.
    - Jabez Ormerod drank something in the counting house.
    - Jabez Ormerod licked a finger to turn the pages.
    - Jabez Ormerod was pricked by the silver pen.
    - Jabez Ormerod was bitten by an animal.
    - Jabez Ormerod used the silver pen every day.
    - The silver pen was usually kept in the counting house.
    - The silver pen was swapped for a copy.
    - The silver pen was a recent gift.
    - The silver pen was removed by the culprit after the death.
    - Somebody entered the counting house between one and three o'clock.
    - Jabez Ormerod left the counting house between one and three o'clock.
    - Jabez Ormerod took the poison before one o'clock.
    - The poison was laid on Thursday.
    - The poison was laid during the quarrel.
    - The poison was laid on Wednesday night.
    - The poison was laid on Monday.
    - The poison was laid months before the death.
    - The poison was laid in the counting house.
    - The poison was laid in the weaving shed.
    - The poison was laid at Southport.
    - The poison was laid at Mr Pell's office.
    - The motive was money.
    - The motive was inheritance.
    - The motive was insurance.
    - The motive was revenge.
    - The motive was jealousy.
    - The motive was a love affair.
    - The motive was blackmail.
    - The motive was a dispute over wages.
    - The motive was Ben Ormerod's marriage.
    - The murder was meant to hide another crime.
    - The murder was meant to save the weavers' jobs.
    - The murder was meant to frame Ben Ormerod.
    - The papers concern the sale of the mill.
    - The papers concern the sale of Bank House.
    - The papers were the mill's accounts.
    - The papers were a marriage settlement.
    - Jabez Ormerod signed the papers.
    - Jabez Ormerod had decided to give up the sale.
    - Jabez Ormerod was about to remarry.
    - The mill was going bankrupt.
    - Something was stolen from the counting house.
    - Treasure is buried in Chapel Field.
    - A murder victim is hidden in Chapel Field.
    - The railway company arranged the murder.
    - Mrs Greenhalgh murdered her husband.
    - Mrs Greenhalgh killed her own children.
    - Jabez Ormerod licked the nib of the silver pen.
    - The graves in Chapel Field hide an old crime.
    - Jabez Ormerod's last words accused his sister.
    - Jabez Ormerod's last words accused the solicitor.
    - The weavers took "Pell" for "Ben".
    - The weavers misheard a shout that reached them through the glass.
    - The weavers changed the last words on purpose.
    - Mrs Greenhalgh foresaw that "pen" would be taken for "Ben".
    - Mrs Greenhalgh poisoned the silver pen in the counting house.
    - Mrs Greenhalgh posted the silver pen from Southport.
    - Mrs Greenhalgh told the maid to poison the silver pen.
    - Mrs Greenhalgh took the cyanide from Ben Ormerod's darkroom.
    - Mrs Greenhalgh meant only to make her brother ill.
    - Mrs Greenhalgh killed her brother so that Ben Ormerod could marry.
    - Mrs Greenhalgh wanted the railway's money for herself.
    - Mrs Greenhalgh feared that the railway would dig up proof of a crime.
    - The three mounds are the graves of Jabez Ormerod's own children.
    - Ben Ormerod killed his father to save Chapel Field.
    - Mr Pell poisoned the silver pen when he brought the papers.
    - Mr Pell lent Jabez Ormerod the silver pen.
    - Jabez Ormerod swallowed poisoned ink.
    - The silver pen had a hidden needle.
    - The poison was on Jabez Ormerod's everyday office pen.
    - Jabez Ormerod was about to change his will.
    - The papers would have cost Mrs Greenhalgh her home.
    - Mrs Greenhalgh killed Jabez Ormerod for Ben Ormerod's sake.
    - The papers would have committed somebody to an asylum.
    - The papers concern the death of Mrs Greenhalgh's husband.
    - The body of Jabez Ormerod's wife is hidden in Chapel Field.
  unimportant:
    - It was raining on Thursday.
    - Thursday was foggy.
    - The death took place in winter.
    - The mill weaves calico.
    - The mill has a tall chimney.
    - The mill is built of brick.
    - The cotton came from America.
    - The looms were made in Blackburn.
    - Jabez Ormerod was over sixty.
    - Jabez Ormerod wore spectacles.
    - Jabez Ormerod was left-handed.
    - Jabez Ormerod was stout.
    - Jabez Ormerod wore a black coat.
    - Jabez Ormerod was a Liberal.
    - Jabez Ormerod kept a carriage.
    - Jabez Ormerod kept a dog.
    - Jabez Ormerod's wife died long ago.
    - Ben Ormerod is handsome.
    - Ben Ormerod went to a good school.
    - Ben Ormerod photographs landscapes.
    - Ben Ormerod plays cricket.
    - Sal Duckworth is pretty.
    - Sal Duckworth has brothers.
    - Sal Duckworth wears clogs.
    - Mr Threlfall is married.
    - Mr Threlfall is bald.
    - Mr Threlfall has worked at the mill for twenty years.
    - Mr Pell is married.
    - Mr Pell came by cab.
    - Mr Pell is elderly.
    - Mrs Greenhalgh is older than Jabez Ormerod.
    - Mrs Greenhalgh stayed at a hotel in Southport.
    - Mrs Greenhalgh travelled first class.
    - Mrs Greenhalgh's husband was a grocer.
    - The desk is made of oak.
    - The counting house has a carpet.
    - The presentation case is lined with velvet.
    - The flowers on the graves were roses.
    - Bank House has a large garden.
leads:
  - question: Was Jabez Ormerod murdered?
    name: murder
  - question: Did Jabez Ormerod mean to accuse his son?
    name: son
    element: what
    fits: [truly named, wrongly blamed, out of spite]
  - question: Did Jabez Ormerod mean another man called Ben?
    element: what
    fits: [different man]
    after_no: [son]
  - question: Did the weavers mistake Jabez Ormerod's last words?
    element: what
    fits: [mistook]
    after_no: [son]
    after_clues: [4]
  - question: Was the poison a gas?
    name: gas
    element: how
    fits: [gas]
  - question: Did Jabez Ormerod take the poison by mouth?
    name: mouth
    element: how
    fits: [pen that, envelope, pages, tobacco, capsule]
    after_no: [gas]
    after_clues: [2]
  - question: Was Jabez Ormerod pricked by a poisoned needle?
    element: how
    fits: [needle]
    after_no: [gas]
  - question: Did the poisoner rely on a habit of Jabez Ormerod's?
    name: habit
    element: how
    fits: [pen that, pages, tobacco]
    after_yes: [mouth]
    after_clues: [2]
  - question: Was the poison on the pages?
    element: how
    fits: [pages]
    after_yes: [habit]
  - question: Was the poison in some tobacco?
    element: how
    fits: [tobacco]
    after_yes: [habit]
  - question: Was the poison on a pen?
    element: how
    fits: [pen that]
    after_yes: [habit]
    after_clues: [8]
  - question: Was Jabez Ormerod killed to stop him signing the papers?
    name: signing
    element: why
    fits: [burial, his will, mill being sold]
    after_yes: [murder]
    after_clues: [3]
  - question: Was Jabez Ormerod killed to hide thefts from the mill?
    element: why
    fits: [accounts]
    after_yes: [murder]
  - question: Was Jabez Ormerod about to change his will?
    element: why
    fits: [his will]
    after_yes: [signing]
  - question: Was Jabez Ormerod killed to prevent a sale?
    name: land
    element: why
    fits: [burial, mill being sold]
    after_yes: [signing]
    after_clues: [3]
  - question: Was Jabez Ormerod about to sell the mill?
    element: why
    fits: [mill being sold]
    after_yes: [land]
  - question: Was Jabez Ormerod killed to save some graves from being dug up?
    element: why
    fits: [burial]
    after_clues: [6]
  - question: Was the poison laid in the counting house?
    name: office
    element: where_when
    fits: [counting house]
    after_yes: [murder]
  - question: Was the poison laid at the solicitor's office?
    element: where_when
    fits: [solicitor's office]
    after_no: [office]
  - question: Was the poison laid at Bank House?
    name: home
    element: where_when
    fits: [Bank House]
    after_no: [office]
    after_clues: [5, 7]
  - question: Was the poison laid on the day of the death?
    element: where_when
    fits: [breakfast]
    after_yes: [home]
  - question: Was the poison laid some days before the death?
    element: where_when
    fits: [family home]
    after_yes: [home]
