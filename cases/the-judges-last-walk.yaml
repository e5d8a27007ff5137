format: 1
title: The Judge's Last Walk
difficulty: 3
suggested_purse: 25
statement: |
  At half past eleven one Sunday morning, while his household was at church, Sir Matthew Harbord, a retired
  judge, killed himself at Wendle Court. A groom in the stable yard saw him come to the open luggage door of
  the top gallery, forty feet up, and step out of it at an easy stroll, with his hands behind his back.
  Nobody was near him; nobody else was in the house. He was sober and sane. He had lately given up shooting,
  cards and company, and on his desk lay a scrawl in his own hand: "I can keep up this pretence no longer.
  By Tuesday it will all be over." The coroner's jury did not trouble to retire. I say that they should have.
false_premises:
  - Sir Matthew killed himself.
cast:
  - name: Sir Matthew Harbord
    aliases: [Sir Matthew, Matthew, the judge, the victim, the dead man, the deceased]
    pronoun: he
    intro: A retired judge, a widower, a collector of etchings and a man of unvarying habits.
  - name: Miss Lavinia Harbord
    aliases: [Miss Harbord, Lavinia, the sister, the aunt]
    secret_aliases: [the murderer, the killer, the culprit]
    pronoun: she
    intro: His devoted sister, who keeps house for him.
  - name: Captain Giles Harbord
    aliases: [Captain Harbord, the Captain, Giles, the son, the heir]
    pronoun: he
    intro: His son and heir, just home from three years in India and short of money.
  - name: Edwin Sayle
    aliases: [Sayle, the valet, the manservant]
    pronoun: he
    intro: His valet of twenty years.
  - name: Dr Felix Amory
    aliases: [Dr Amory, Amory, the doctor, the surgeon]
    secret_aliases: [the oculist]
    pronoun: he
    intro: A London medical man, down for the week-end, who declines to discuss his patients.
  - name: Tom Budge
    aliases: [Budge, the groom, the witness]
    pronoun: he
    intro: The lame old groom, who saw the fall.
places:
  - name: the top gallery
    aliases: [the gallery, the top floor, the long gallery]
    intro: A long, bare room under the roof, where Sir Matthew walked for half an hour every morning.
  - name: the stable yard
    aliases: [the yard, the courtyard]
    intro: The paved yard into which he fell.
  - name: the study
    aliases: [the library]
    intro: Where he kept his desk and his locked portfolios.
  - name: the church
    aliases: [the parish church]
    intro: A mile from the house. Morning service is at eleven.
things:
  - name: the luggage door
    aliases: [the door, the hoist door, the loft door]
    intro: A door in the outer wall near the far end of the gallery, used for hoisting trunks and usually bolted.
  - name: the note
    aliases: [the scrawl, the letter, the suicide note]
    intro: Two sentences in Sir Matthew's hand, found on his desk.
  - name: the matting
    aliases: [the carpet, the runner, the rug, the mat, the strip of matting]
  - name: the etchings
    aliases: [the prints, the collection, the Rembrandts, the pictures]
    intro: Sir Matthew's collection, which he allowed no visitor to handle.
elements:
  what:
    asks: What sort of death was it?
    truth: Sir Matthew was murdered.
    requires:
      - Sir Matthew was murdered.
    decoys:
      - Sir Matthew took his own life.
      - Sir Matthew died by accident.
      - Sir Matthew died of natural causes.
  how:
    asks: What was it about him, and about the place, that made him step out?
    truth: Sir Matthew was secretly blind, and the matting that he followed with his feet was relaid to lead him out of the open luggage door.
    requires:
      - Sir Matthew was blind.
      - The matting that guided Sir Matthew was moved to lead to the open door.
    decoys:
      - Sir Matthew was pushed out of the door.
      - Sir Matthew was given a drug that confused him.
      - Sir Matthew was hypnotised into stepping out.
      - Sir Matthew was tripped by a wire.
      - Sir Matthew was deceived by a mirror.
      - Sir Matthew was driven to jump by threats.
  why:
    asks: Why did he die?
    truth: Miss Harbord had secretly sold Sir Matthew's etchings, and he would have discovered it once an operation restored his sight.
    requires:
      - Sir Matthew was killed to stop him discovering that his etchings had been stolen.
    decoys:
      - Sir Matthew was killed for an inheritance.
      - Sir Matthew was killed in revenge for a sentence he had passed.
      - Sir Matthew was killed to prevent him from marrying again.
      - Sir Matthew was killed out of pity.
      - Sir Matthew was killed for his life insurance.
  where_when:
    asks: Where and when was the thing prepared?
    truth: The trap was laid in the top gallery on Sunday morning, just before the household drove to church.
    requires:
      - The trap was laid in the top gallery.
      - The trap was laid just before the household left for church.
    decoys:
      - The trap was laid in the top gallery on Saturday night.
      - The trap was laid in the top gallery during the church service.
      - The crime was committed in the dining room at breakfast.
      - The crime was committed in the study before dawn.
      - The crime was committed in the stable yard after the fall.
  who:
    asks: Who was responsible?
    truth: Miss Lavinia Harbord murdered Sir Matthew.
    requires:
      - Miss Lavinia Harbord was the murderer.
    decoys:
      - Captain Harbord murdered Sir Matthew.
      - Edwin Sayle murdered Sir Matthew.
      - Dr Amory murdered Sir Matthew.
      - Tom Budge murdered Sir Matthew.
      - A former convict murdered Sir Matthew.
facts:
  - Sir Matthew was killed by the fall.
  - Sir Matthew walked into a trap.
  - Sir Matthew did not know that the luggage door was open.
  - Sir Matthew had been all but blind for two years.
  - Sir Matthew's blindness was caused by cataracts.
  - Sir Matthew concealed his blindness out of pride.
  - Sir Matthew gave up shooting, cards and company because he could not see.
  - Miss Harbord knew that Sir Matthew was blind.
  - Edwin Sayle knew that Sir Matthew was blind.
  - Captain Harbord did not know that Sir Matthew was blind.
  - Tom Budge did not know that Sir Matthew was blind.
  - Dr Amory is an eye surgeon.
  - Dr Amory was to operate on Sir Matthew's eyes on Tuesday.
  - Dr Amory expected the operation to restore Sir Matthew's sight.
  - Miss Harbord first learned of the operation on Saturday evening.
  - Sir Matthew wrote the note of his own free will.
  - The note was the beginning of a letter telling an old friend about the operation.
  - Sir Matthew began his walk in the top gallery at half past eleven every morning.
  - Sir Matthew found his way along the top gallery by following a strip of matting with his feet.
  - The gallery windows were always open for Sir Matthew's walk, so that a draught gave no warning.
  - Edwin Sayle left the top gallery in its usual order at ten on Sunday morning.
  - Miss Harbord went back indoors alone at half past ten, saying that she had forgotten her prayer book.
  - Miss Harbord opened the luggage door while the carriage waited.
  - Miss Harbord shifted the far length of the matting so that it led to the luggage door.
  - Miss Harbord intended Sir Matthew to die.
  - Miss Harbord was in church when Sir Matthew fell.
  - Captain Harbord, Dr Amory and Edwin Sayle were together from a quarter past ten until after the fall.
  - Tom Budge supposed that the luggage door had been opened for the Captain's trunks.
  - Tom Budge stayed beside the body until the household returned.
  - Miss Harbord put the matting straight at half past twelve, while the others were in the stable yard.
  - Miss Harbord meant the death to be taken for suicide.
  - Miss Harbord persuaded Edwin Sayle and Dr Amory that Sir Matthew had lost his nerve about the operation.
  - Edwin Sayle and Dr Amory kept the blindness from the coroner out of loyalty to Sir Matthew.
  - Miss Harbord had secretly sold Sir Matthew's best etchings.
  - Miss Harbord had filled the portfolios with blank paper.
  - Miss Harbord sold the etchings to cover her losses in mining shares.
  - Sir Matthew did not know that the etchings were gone.
  - Sir Matthew had said that the etchings were the first thing he would look at after the operation.
  - Miss Harbord killed Sir Matthew to conceal another crime.
  - Miss Harbord is a woman.
  - Miss Harbord is Sir Matthew's unmarried younger sister.
  - Miss Harbord lives at Wendle Court.
  - Sir Matthew trusted Miss Harbord completely.
  - Miss Harbord acted alone.
  - Captain Harbord inherits the estate.
  - Captain Harbord is innocent.
  - Edwin Sayle is innocent.
  - Dr Amory is innocent.
  - Tom Budge is innocent.
  - Tom Budge told the truth about what he saw.
falsehoods:
  - Sir Matthew wanted to die.
  - Sir Matthew was sleepwalking.
  - Sir Matthew was drunk.
  - Sir Matthew was poisoned.
  - Sir Matthew was dead before he fell.
  - Sir Matthew had a fatal illness.
  - Sir Matthew was being blackmailed.
  - Sir Matthew was about to change his will.
  - The note was forged.
  - The note was a suicide note.
  - Somebody was hiding in the house when Sir Matthew fell.
  - Somebody impersonated Sir Matthew.
  - A weapon was used.
  - The murderer was a servant.
  - Miss Harbord had an accomplice.
  - Miss Harbord benefits under Sir Matthew's will.
misleading:
  - Sir Matthew stepped out of the luggage door without being forced.
  - Miss Harbord has an alibi for the moment of the fall.
  - Sir Matthew was alone in the house when he died.
unimportant:
  - the weather
  - the subject of the sermon
  - Captain Harbord's service in India
  - the death of Sir Matthew's wife
  - what Sir Matthew ate for breakfast
  - the horses
  - the name of the dealer who bought the etchings
clues:
  - topics: [society, gossip, manners, medicine, physician]
    text: Last spring Sir Matthew passed the Lord Lieutenant, his oldest friend, on the terrace, and cut him dead until he spoke.
    points_to: [how]
  - topics: [handwriting, letters, documents]
    text: The two lines of the note run into one another, and the last word was written with a dry pen.
    points_to: [what, how]
  - topics: [servants, housekeeping, domestic life, military]
    text: A housemaid was once dismissed from Wendle Court for moving a footstool.
    points_to: [how]
  - topics: [clothes, tailoring, observation, police]
    text: Sir Matthew always took his indoor exercise in the thinnest of dancing pumps.
    points_to: [how]
  - topics: [science, instruments, Edinburgh]
    text: Dr Amory had brought a case of very small knives, and had asked for a darkened bedroom to be ready by Tuesday.
    points_to: [how, why]
  - topics: [art, collecting, finance]
    text: A Paris saleroom lately offered a Rembrandt etching of which Sir Matthew was thought to own the only copy.
    points_to: [why]
  - topics: [church, religion, clergy]
    text: The carriage waited ten minutes for a forgotten prayer book, which the verger says had lain in the family pew all week.
    points_to: [where_when, who]
  - topics: [tracking, hunting, carpentry]
    text: The gallery matting lies straight, but its last tacks are drawn, and a clean stripe in the dust slants away to the luggage door.
    points_to: [what, how, where_when]
solution: |
  Sir Matthew strolled out of that door because he could not see it. Cataracts had blinded him, and he was too
  proud to have it known. He gave up gun, cards and company, learned his house by heart, and took his daily
  walk along a strip of matting which he felt through his thin shoes. Only his sister, his valet and his
  oculist shared the secret.

  Miss Lavinia had made use of it to murder him. Ruined by mining shares, she sold his best etchings and left him
  portfolios of blank paper. Then, on Saturday evening, she learned that Dr Amory would operate on Tuesday,
  and that the etchings were the first thing her brother meant to look at. His supposed farewell was the
  opening of a letter full of hope.

  At half past ten on Sunday she left the carriage waiting while she went back for her prayer book. She
  climbed to the gallery, opened the luggage door, and slewed the last length of matting round to meet it. An
  hour later she was on her knees in church, and Sir Matthew was following the path he trusted. On her return
  she put the matting straight, and told valet and doctor that the poor man's nerve had failed, and that the
  kindest thing was to keep his secret.
probes:
  - {question: "Was it suicide?", answer: "no"}
  - {question: "Was the judge blind?", answer: "yes"}
  - {question: "Did the valet push him?", answer: "no_conditioned"}
  - {question: "Was he alone in the house when he died?", answer: "yes_conditioned"}
  - {question: "Was it raining?", answer: "no_importance"}
  - {question: "Was the killer a woman?", answer: "yes"}
rulings:
  facts:
    # What happened
    - Sir Matthew's death was foul play.
    - Somebody else was responsible for Sir Matthew's death.
    - The murder was premeditated.
    - The murder was made to look like suicide.
    - The coroner's jury reached the wrong verdict.
    - Sir Matthew was alive when the fall began.
    - Sir Matthew fell from the luggage door.
    - The man Tom Budge saw was really Sir Matthew.
    - Sir Matthew wanted to live.
    - Sir Matthew was of sound mind.
    - Sir Matthew was awake during the walk.
    - Sir Matthew was tricked into walking out of the luggage door.
    - Sir Matthew was unaware of the danger.
    - Sir Matthew expected to find floor underfoot.
    - Sir Matthew believed that the walk was following its usual course.
    # Blindness
    - Sir Matthew had a secret.
    - Sir Matthew had a medical condition.
    - Sir Matthew had a physical disability.
    - Something was wrong with one of Sir Matthew's senses.
    - Something was wrong with Sir Matthew's eyes.
    - Sir Matthew was unable to see the open luggage door.
    - Sir Matthew was pretending to be able to see.
    - Sir Matthew went blind late in life.
    - Sir Matthew could see until about two years ago.
    - Sir Matthew's odd behaviour was due to blindness.
    - Sir Matthew's blindness was curable.
    - Sir Matthew was a proud man.
    - Sir Matthew knew the house by heart.
    - Sir Matthew relied on things staying in their usual places.
    - Sir Matthew avoided company to hide the blindness.
    - Sir Matthew gave up shooting for a medical reason.
    - Exactly three other people knew of Sir Matthew's blindness.
    - The coroner's jury believed that Sir Matthew could see.
    # The note and Tuesday
    - The note is genuine.
    - The note was misunderstood.
    - The note was unfinished.
    - The note was part of a letter.
    - The note was meant for an old friend.
    - The note was hopeful.
    - The pretence in the note was the pretence of being able to see.
    - The note refers to an operation.
    - The note was a scrawl because Sir Matthew was blind.
    - Something was planned for Tuesday.
    - Sir Matthew was about to have an eye operation.
    - The operation was to take place at Wendle Court.
    - Sir Matthew was looking forward to Tuesday.
    - Sir Matthew expected to see again.
    # The mechanism
    - The murderer took advantage of Sir Matthew's blindness.
    - The murderer relied on Sir Matthew's daily routine.
    - Sir Matthew was taking the usual morning walk.
    - Sir Matthew followed the same route every day.
    - Sir Matthew was guided by touch.
    - Sir Matthew was following something on the floor.
    - There was a strip of matting in the top gallery.
    - Sir Matthew wore thin shoes to feel the matting.
    - Something in the top gallery had been moved.
    - Something on the gallery floor was tampered with.
    - Sir Matthew's usual path was altered.
    - The matting led to the luggage door when Sir Matthew fell.
    - Only the far end of the matting was moved.
    - Tacks were pulled out of the matting.
    - The luggage door was opened deliberately.
    - The luggage door was unbolted by the murderer.
    - The luggage door was already open when Sir Matthew began the walk.
    - The luggage door was normally kept shut.
    - The gallery windows were open that morning.
    - The open windows disguised the draught from the luggage door.
    - The murder was done without any physical contact.
    - The matting was part of the trap.
    - A sighted man would have escaped the trap.
    - The matting was put back after the fall.
    - The murderer returned to the top gallery after the fall.
    - The murderer tampered with the evidence.
    - The moving of the matting left a mark in the dust.
    # Time and place
    - The trap was set in advance.
    - The trap was set inside the house.
    - The trap was set on the top floor.
    - The trap was set on Sunday morning.
    - The trap was set before the church service.
    - The trap was set after Edwin Sayle left the top gallery.
    - The trap was set at about half past ten.
    - The trap was set about an hour before the fall.
    - The luggage door was still shut at ten on Sunday morning.
    - Sir Matthew died during the church service.
    # The culprit
    - The murderer is a woman.
    - The murderer is a member of Sir Matthew's family.
    - The murderer is a member of the household.
    - The murderer is unmarried.
    - The murderer is younger than Sir Matthew.
    - The murderer knew Sir Matthew's secret.
    - The murderer knew Sir Matthew's habits.
    - The murderer went to church that morning.
    - Sir Matthew knew the murderer well.
    - Only one person was involved in the murder.
    # Miss Harbord
    - Miss Harbord is guilty.
    - Miss Harbord set the trap.
    - Miss Harbord had a motive.
    - Miss Harbord had a secret.
    - Miss Harbord lied.
    - Miss Harbord knew about the operation before the murder.
    - Miss Harbord was in the top gallery on Sunday morning.
    - Miss Harbord kept the carriage waiting.
    - Miss Harbord was the last of the household to go into the top gallery before Sir Matthew.
    - The forgotten prayer book was an excuse.
    - Miss Harbord's prayer book was in the church all along.
    - Miss Harbord misled Dr Amory.
    - Miss Harbord misled Edwin Sayle.
    - Miss Harbord wanted the blindness kept from the coroner.
    # The others
    - Dr Amory knew that Sir Matthew was blind.
    - Sir Matthew was Dr Amory's patient.
    - Dr Amory came to Wendle Court for professional reasons.
    - Dr Amory withheld something from the coroner.
    - Dr Amory believed that the death was suicide.
    - Edwin Sayle was loyal to Sir Matthew.
    - Edwin Sayle withheld something from the coroner.
    - Edwin Sayle believed that the death was suicide.
    - Edwin Sayle was in the top gallery at ten on Sunday morning, before the trap was set.
    - Edwin Sayle has an alibi for the time the trap was set.
    - Dr Amory has an alibi for the time the trap was set.
    - Captain Harbord has an alibi for the time the trap was set.
    - Captain Harbord believed that Sir Matthew could see.
    - Captain Harbord was away from the house when Sir Matthew fell.
    - Tom Budge believed that Sir Matthew could see.
    - Tom Budge is a reliable witness.
    - Tom Budge was in the stable yard when Sir Matthew fell.
    - Tom Budge noticed that the luggage door was open.
    # Motive
    - Miss Harbord's financial losses led to the murder.
    - The motive has to do with the etchings.
    - The motive has to do with the operation.
    - The murderer was afraid of being found out.
    - Sir Matthew was about to discover something.
    - Sir Matthew was killed to cover up a theft.
    - Something had been stolen from Sir Matthew.
    - The etchings were valuable.
    - Sir Matthew's best etchings were missing.
    - The etchings were sold before the murder.
    - The etchings were replaced with blank paper.
    - Sir Matthew's blindness kept the theft hidden.
    - Sir Matthew believed that the etchings were still in the portfolios.
    - Sir Matthew would have discovered the theft after the operation.
    - Miss Harbord stole from Sir Matthew.
    - Miss Harbord had money troubles.
    - Miss Harbord lost money on investments.
    - Miss Harbord was afraid of Sir Matthew seeing again.
    - Miss Harbord needed Sir Matthew dead before Tuesday's operation.
    - Miss Harbord decided on murder after hearing of the operation.
    # What matters
    - Sir Matthew's health is important.
    - Sir Matthew's eyesight is important.
    - Sir Matthew's unvarying habits are important.
    - Sir Matthew's easy stroll is a clue.
    - Sir Matthew's giving up shooting is important.
    - Sir Matthew's giving up cards is important.
    - Sir Matthew's withdrawal from company is important.
    - Sir Matthew's shoes are important.
    - The pretence mentioned in the note is important.
    - The untidy handwriting of the note is a clue.
    - Tuesday is important.
    - The time of Sir Matthew's walk is important.
    - The open luggage door is important.
    - The floor of the top gallery is important.
    - The etchings are important.
    - The matting is important.
    - Dr Amory's visit is important.
    - Dr Amory's speciality is important.
    - Miss Harbord's prayer book is important.
    # On the scent
    - Sir Matthew was hiding some infirmity.
    - The judge walked out of the door because he was blind and trusted the carpet.
    - The judge felt the way along the gallery through the soles of his shoes.
    - The judge followed the moved carpet straight out of the open door.
    - The judge strolled calmly because he thought that he was still in the middle of his usual walk.
    - The judge took the draught from the door for air from the open windows.
    - The judge ignored the Lord Lieutenant because he was too blind to recognise him.
    - The judge kept visitors from the etchings, which helped to hide the theft.
    - The judge went on writing with a dry pen because he was blind.
    - The judge meant by the note that he would soon have his sight back.
    - The judge was killed because he was about to get his sight back.
    - The judge would have found blank paper in the portfolios after the operation.
    - The judge's own sister killed him.
    - The sister moved the carpet so that her blind brother would walk out of the door.
    - The sister unbolted the door and turned the runner towards it before church.
    - The sister pulled up the tacks in order to swing the matting round.
    - The sister pretended to fetch her prayer book in order to set the trap.
    - The sister set the trap while the others waited at the carriage.
    - The sister knew that her brother would take his walk while everybody was at church.
    - The sister's trap gave her an alibi by working while she was in church.
    - The sister straightened the carpet after church to hide how it was done.
    - The sister sold the etchings because her blind brother would never miss them.
    - The sister put blank sheets in the portfolios so that they would feel full.
    - The sister sold her brother's pictures to make good her losses on shares.
    - The sister killed her brother before the operation could expose her theft.
    - The sister talked the valet and the doctor into keeping quiet about the blindness.
    - The sister let everybody take the letter for a suicide note.
    - The Rembrandt in the Paris saleroom was Sir Matthew's own copy.
    - The Rembrandt reached the Paris saleroom because Miss Harbord had sold it.
    - The housemaid was dismissed because a moved footstool is a danger to a blind man.
    - The doctor's small knives were for a cataract operation.
    - The darkened bedroom was for Sir Matthew's recovery from the eye operation.
    - The doctor came down to cure the judge's blindness.
    - The clean stripe in the dust shows where the matting lay at the time of the fall.
    - The verger's story shows that Miss Harbord lied about the prayer book.
    - The valet and the doctor thought that the judge had lost his nerve about the operation.
    - The valet kept the blindness secret to protect his master's pride.
    - The groom mistook a blind man's step for a suicide.
    - The jury found suicide because the blindness was kept from them.
    - The murderer was a mile away at the moment of the fall.
    - Miss Harbord moved the matting on Sunday morning, just before leaving for church.
    - The matting was moved on Sunday morning.
    - Miss Harbord moved the carpet.
  falsehoods:
    # What happened
    - Sir Matthew committed suicide.
    - Sir Matthew's death was an accident.
    - Sir Matthew meant to fall.
    - Sir Matthew had a heart attack.
    - Sir Matthew had a stroke.
    - Sir Matthew fainted.
    - Sir Matthew slipped.
    - Sir Matthew tripped over something.
    - Sir Matthew faked his own death.
    - Sir Matthew survived the fall.
    - Sir Matthew arranged to be killed.
    - The body was somebody else's.
    - Tom Budge saw a dummy fall.
    - The trap was meant for somebody else.
    - The trap was a practical joke gone wrong.
    - Something supernatural happened.
    - The coroner's jury reached the right verdict.
    - The coroner's jury was bribed.
    # Usual weapons and methods
    - Somebody pushed Sir Matthew.
    - Somebody pulled Sir Matthew out with a rope.
    - Sir Matthew was shot.
    - Sir Matthew was stabbed.
    - Sir Matthew was strangled.
    - Sir Matthew was struck on the head before the fall.
    - Sir Matthew was drugged.
    - Sir Matthew was overcome by gas.
    - Sir Matthew was hypnotised.
    - Sir Matthew was threatened.
    - Sir Matthew was running away from something.
    - Sir Matthew was startled by a noise.
    - Sir Matthew was following a voice.
    - Sir Matthew was dazzled by a light.
    - Sir Matthew was fooled by an optical illusion.
    - Sir Matthew was blindfolded.
    - Sir Matthew's hands were tied.
    - Sir Matthew's spectacles were tampered with.
    - Sir Matthew's shoes were tampered with.
    - An animal caused the fall.
    - A machine was used in the murder.
    - The luggage hoist was used in the murder.
    - The gallery floor gave way.
    - The gallery floor was made slippery.
    # Sir Matthew's state
    - Sir Matthew was insane.
    - Sir Matthew was senile.
    - Sir Matthew was hallucinating.
    - Sir Matthew was deaf.
    - Sir Matthew suffered an attack of vertigo.
    - Sir Matthew had cancer.
    - Sir Matthew was in perfect health.
    - Sir Matthew had good eyesight.
    - Sir Matthew was pretending to be blind.
    - Sir Matthew was born blind.
    - Sir Matthew went blind suddenly that Sunday.
    - Somebody caused Sir Matthew's blindness.
    - Sir Matthew was blinded in a shooting accident.
    - Sir Matthew's blindness was common knowledge.
    - Sir Matthew had already had the operation.
    - Sir Matthew was too frightened to go through with the operation.
    - Sir Matthew gave up cards because of gambling debts.
    - Sir Matthew withdrew from company for fear of an enemy.
    - Sir Matthew suspected a murder plot.
    # The note and Tuesday
    - Somebody else wrote the note.
    - Sir Matthew was forced to write the note.
    - Sir Matthew was tricked into writing the note.
    - The note was written in code.
    - The note was a confession to a crime.
    - The note was meant for Miss Harbord.
    - The pretence in the note was a love affair.
    - The pretence in the note was a false identity.
    - The pretence in the note was a pretence of wealth.
    - Sir Matthew expected to be dead by Tuesday.
    - The note refers to a trial on Tuesday.
    - The note refers to a wedding on Tuesday.
    - The note refers to a debt due on Tuesday.
    - Sir Matthew planned to expose somebody on Tuesday.
    # Near misses on the mechanism
    - Sir Matthew saw the drop.
    - Sir Matthew knew that the luggage door was open.
    - Sir Matthew opened the luggage door.
    - Sir Matthew mistook the luggage door for another door.
    - Sir Matthew expected a platform outside the luggage door.
    - Sir Matthew believed that the walk was on the ground floor.
    - Sir Matthew was lured to the top gallery by a message.
    - Sir Matthew was feeling the way with a stick.
    - Sir Matthew was following a handrail.
    - Sir Matthew was following a guide rope.
    - Sir Matthew was led by a guide dog.
    - Sir Matthew strayed off the matting.
    - Chairs and tables were rearranged to mislead Sir Matthew.
    - A railing was removed from the luggage door.
    - The matting was taken away.
    - The matting was pulled from under Sir Matthew.
    - The matting was moved by accident.
    - The matting normally led to the luggage door.
    - The matting still led to the luggage door on Sunday evening.
    - The luggage door was left open by mistake.
    - The luggage door was blown open by the wind.
    - The luggage door was opened that Sunday for Captain Harbord's trunks.
    - The luggage door was usually left open.
    - The gallery windows were shut that morning.
    # Time and place
    - The trap was set the night before.
    - The trap was set before ten on Sunday morning.
    - The trap was set while the household was in church.
    - The trap was set in the study.
    - The trap was set in the stable yard.
    - The murder was planned for weeks.
    - Sir Matthew was killed somewhere else before the fall.
    - The murderer was in the house when Sir Matthew fell.
    - Somebody slipped away from church during the service to kill Sir Matthew.
    - A secret passage was used.
    # The culprit
    - The murderer is a man.
    - The murderer was a stranger.
    - The murderer was a guest at Wendle Court.
    - The murderer was somebody Sir Matthew had sentenced.
    - The murderer was hired.
    - The murderer is Sir Matthew's heir.
    - The murderer saw Sir Matthew fall.
    - Sir Matthew's wife was the murderer.
    - The dismissed housemaid was the murderer.
    - The Lord Lieutenant was involved in the murder.
    - Several people conspired to kill Sir Matthew.
    # Miss Harbord
    - Miss Harbord is innocent.
    - Miss Harbord told the whole truth.
    - Miss Harbord believed that the death was suicide.
    - Miss Harbord pushed Sir Matthew.
    - Miss Harbord stayed home from church.
    - Miss Harbord really had left the prayer book in the house.
    - Miss Harbord only meant to frighten Sir Matthew.
    - Miss Harbord had known of the operation for weeks.
    - Miss Harbord was protecting somebody else.
    - Miss Harbord was being blackmailed.
    - Miss Harbord is Sir Matthew's wife.
    # Captain Harbord
    - Captain Harbord was involved in the murder.
    - Captain Harbord was Miss Harbord's accomplice.
    - Captain Harbord knew that Sir Matthew was blind.
    - Captain Harbord opened the luggage door.
    - Captain Harbord moved the matting.
    - Captain Harbord stole the etchings.
    - Captain Harbord was in the house when Sir Matthew fell.
    - Captain Harbord is an impostor.
    - Captain Harbord's want of money was the motive for the murder.
    # Edwin Sayle
    - Edwin Sayle was involved in the murder.
    - Edwin Sayle was Miss Harbord's accomplice.
    - Edwin Sayle knew about the trap.
    - Edwin Sayle opened the luggage door.
    - Edwin Sayle moved the matting.
    - Edwin Sayle stole the etchings.
    - Edwin Sayle was in the house when Sir Matthew fell.
    - Edwin Sayle told the coroner about the blindness.
    # Dr Amory
    - Dr Amory was involved in the murder.
    - Dr Amory was Miss Harbord's accomplice.
    - Dr Amory knew about the trap.
    - Dr Amory opened the luggage door.
    - Dr Amory stole the etchings.
    - Dr Amory is an impostor.
    - Dr Amory is a psychiatrist.
    - Dr Amory was merely paying a social visit.
    - Dr Amory told Sir Matthew that the blindness was incurable.
    - Dr Amory was covering up a medical blunder.
    # Tom Budge
    - Tom Budge was involved in the murder.
    - Tom Budge lied.
    - Tom Budge was bribed.
    - Tom Budge knew that Sir Matthew was blind.
    - Tom Budge opened the luggage door.
    - Tom Budge lured Sir Matthew to the luggage door.
    - Tom Budge put the matting straight.
    # Motive
    - The motive was revenge.
    - The motive was jealousy.
    - The motive was a love affair.
    - The motive was hatred of Sir Matthew.
    - The motive has to do with Sir Matthew's will.
    - The motive has to do with one of Sir Matthew's old trials.
    - The murder was a mercy killing.
    - Miss Harbord hoped to inherit the estate.
    - Miss Harbord wanted insurance money.
    - Miss Harbord killed Sir Matthew in order to steal the etchings afterwards.
    - Miss Harbord sold the etchings to help Captain Harbord.
    - Miss Harbord lost the money at cards.
    - Miss Harbord wanted Sir Matthew to see again.
    - Sir Matthew had already discovered the theft.
    - Sir Matthew agreed to the sale of the etchings.
    - Sir Matthew sold the etchings.
    - The etchings were replaced with forgeries.
    - The etchings were stolen on the day of the murder.
    - All the etchings are still in the portfolios.
    # On the scent
    - Sir Matthew was about to discover a love affair.
    - The blind judge simply lost his way and fell by accident.
    - The judge jumped in despair at going blind.
    - The judge jumped because he had found that the etchings were gone.
    - The judge was counting his steps and miscounted.
    - The judge tripped on the loose end of the carpet.
    - The judge's thin shoes made him slip.
    - The judge saw the Lord Lieutenant and snubbed him on purpose.
    - The sister led her brother to the door by the arm.
    - The sister opened the door and left the carpet where it always lay.
    - The sister moved the carpet on Saturday night.
    - The sister crept back from church to move the carpet.
    - The sister killed her brother to spare him the operation.
    - The sister killed her brother because she was tired of looking after him.
    - The sister killed her brother for fear of losing her place as housekeeper.
    - The sister wrote the note to make the death look like suicide.
    - The valet moved the carpet on the sister's orders.
    - The valet put the carpet straight after the fall.
    - The son sold the etchings to pay his debts.
    - The doctor kept quiet about the blindness in order to shield the murderer.
    - The Rembrandt in the Paris saleroom was a forgery.
  unimportant:
    - It was raining that Sunday.
    - It was sunny that Sunday.
    - It was cold that morning.
    - The weather is important.
    - The death took place in autumn.
    - The sermon was about sin.
    - The sermon was a long one.
    - The subject of the sermon is important.
    - The vicar is elderly.
    - The church was full that morning.
    - Captain Harbord saw fighting in India.
    - Captain Harbord served in the cavalry.
    - Captain Harbord was wounded in India.
    - Captain Harbord's service in India is important.
    - Captain Harbord is married.
    - Sir Matthew's wife died of an illness.
    - Sir Matthew's wife died many years ago.
    - Sir Matthew's marriage was happy.
    - The death of Sir Matthew's wife is important.
    - Sir Matthew ate eggs for breakfast.
    - Sir Matthew drank coffee that morning.
    - Sir Matthew was wearing a hat.
    - Sir Matthew was wearing a watch.
    - Sir Matthew was tall.
    - Sir Matthew had a beard.
    - Sir Matthew smoked a pipe.
    - Sir Matthew was a harsh judge.
    - Sir Matthew once sentenced a man to hang.
    - Sir Matthew used to play whist.
    - Sir Matthew used to shoot pheasants.
    - The horses were in the stable.
    - The carriage was drawn by two horses.
    - The horses are important.
    - Tom Budge was lamed by a horse.
    - Tom Budge is married.
    - Tom Budge was grooming a horse that morning.
    - Edwin Sayle is married.
    - Edwin Sayle was born in the village.
    - Dr Amory came down by train.
    - Dr Amory is married.
    - Dr Amory practises in Harley Street.
    - Miss Harbord wore black to church.
    - Miss Harbord was once engaged.
    - Miss Harbord's shares were in a gold mine.
    - The dealer who bought the etchings was French.
    - The name of the dealer who bought the etchings is important.
    - The matting was brown.
    - The luggage door was made of oak.
    - The note was written on blue paper.
    - Wendle Court is more than a century old.
leads:
  - question: Did Sir Matthew mean to kill himself?
    name: suicide
    element: what
    fits: [own life]
  - question: Did Sir Matthew die by accident?
    element: what
    fits: [accident]
    after_no: [suicide]
  - question: Was Sir Matthew murdered?
    name: murder
    element: what
    fits: [murdered]
    after_no: [suicide]
  - question: Had Sir Matthew been drugged?
    element: how
    fits: [drug]
    after_no: [suicide]
  - question: Had Sir Matthew been hypnotised?
    element: how
    fits: [hypnotised]
    after_no: [suicide]
  - question: Was Sir Matthew hiding some infirmity?
    name: infirm
    element: how
    fits: [blind]
    after_no: [suicide]
    after_clues: [1, 2]
  - question: Was Sir Matthew deaf?
    after_yes: [infirm]
    after_clues: [1]
  - question: Was Sir Matthew blind?
    element: how
    fits: [blind]
    after_yes: [infirm]
    after_clues: [5]
  - question: Had something in the gallery been tampered with?
    name: trap
    element: how
    fits: [matting, wire, mirror]
    after_yes: [murder]
    after_clues: [3]
  - question: Was Sir Matthew tripped by a wire?
    element: how
    fits: [wire]
    after_yes: [trap]
  - question: Was Sir Matthew deceived by a mirror?
    element: how
    fits: [mirror]
    after_yes: [trap]
  - question: Was the floor of the gallery important?
    name: floor
    element: how
    fits: [matting, wire]
    after_yes: [trap]
    after_clues: [4]
  - question: Had the matting been moved?
    element: how
    fits: [matting]
    after_yes: [floor]
    after_clues: [8]
  - question: Was Sir Matthew killed for an inheritance?
    element: why
    fits: [inheritance]
    after_yes: [murder]
  - question: Was Sir Matthew killed in revenge?
    element: why
    fits: [revenge]
    after_yes: [murder]
  - question: Was Sir Matthew killed to stop him finding something out?
    name: secret
    element: why
    fits: [etchings]
    after_yes: [murder]
  - question: Was Sir Matthew about to discover a love affair?
    after_yes: [secret]
  - question: Had some of Sir Matthew's etchings been stolen?
    element: why
    fits: [etchings]
    after_yes: [secret]
    after_clues: [6]
  - question: Was a trap laid in the top gallery?
    name: gallery
    element: where_when
    fits: ["top gallery."]
    after_yes: [trap]
  - question: Was the trap laid on Saturday night?
    element: where_when
    fits: [Saturday night]
    after_yes: [gallery]
  - question: Was the trap laid during the church service?
    element: where_when
    fits: [church service]
    after_yes: [gallery]
  - question: Was the trap laid just before the household left for church?
    element: where_when
    fits: [just before]
    after_yes: [gallery]
    after_clues: [7]
