format: 1
title: The Best He Ever Did
difficulty: 2
suggested_purse: 15
statement: |
  Dicky Sprake, mimic, appears nightly at the Corinthian Music Hall, in the second half, with his one famous
  turn: a gentle imitation of Mr Lucian Fanshawe, the tragedian. It takes him an hour to make up, and he has
  never given offence. Last Friday, before nine hundred people, the turn ended with a new verse, which
  declared that Mr Fanshawe robs his own company and cheats at cards. All agree that it was the best imitation
  ever seen on that stage. Afterwards Sprake was found snoring in his costume. He has been dismissed, and the
  lawyers have been sent for. He says that he never heard of the verse, bears nobody a grudge, and cannot
  remember the performance at all. Yet he took the pledge six years ago, and has kept it.
cast:
  - name: Dicky Sprake
    aliases: [Sprake, Dicky, Mr Sprake, the mimic, the impressionist, the impersonator]
    pronoun: he
    intro: A mild little mimic and a reformed drunkard, who now takes nothing stronger than cocoa.
  - name: Mrs Augusta Mumford
    aliases: [Mrs Mumford, Mumford, Augusta, the proprietress, the owner, the manageress]
    pronoun: she
    intro: The wealthy proprietress of the Corinthian, who has lately grumbled at Sprake's salary.
  - name: Ned Quillet
    aliases: [Quillet, Ned, the understudy, the rival comic, the young comic]
    pronoun: he
    intro: An ambitious young comic, who has now been given Sprake's place on the bill.
  - name: Mr Lucian Fanshawe
    aliases: [Mr Fanshawe, Fanshawe, Lucian, the tragedian, the actor, the great actor]
    secret_aliases: [the culprit, the impostor, the swindler, the villain]
    pronoun: he
    intro: A celebrated tragedian, who says that he has never set foot in a music hall.
  - name: Miss Tilly Voss
    aliases: [Miss Voss, Voss, Tilly, the dresser, the wardrobe girl]
    pronoun: she
    intro: The dresser, who carries Sprake his cocoa and writes comic verses in her spare time.
  - name: Sergeant Obed Yarrow
    aliases: [Sergeant Yarrow, Yarrow, Obed, the doorkeeper, the doorman, the stage doorkeeper]
    pronoun: he
    intro: The old soldier who keeps the stage door, and swears that no stranger passed it.
places:
  - name: the stage
    aliases: [the boards, the footlights]
    intro: Where the verse was sung, at ten o'clock.
  - name: Sprake's dressing room
    aliases: [the dressing room, the changing room]
    intro: A cupboard of a place, with a shelf outside its door.
  - name: the stage door
    aliases: [the back door, the artistes' entrance]
    intro: The only way in from the alley, where the performers take the air.
  - name: the saloon bar
    aliases: [the bar, the saloon]
    intro: Where the audience and the thirstier performers gather.
  - name: Sprake's lodgings
    aliases: [the lodgings, Sprake's home]
    intro: Where Sprake dines at five.
things:
  - name: the verse
    aliases: [the new verse, the song, the slander, the insult]
    intro: Eight lines, very insulting and beautifully spoken.
  - name: the costume
    aliases: [the cloak, the make-up, the wig, the false nose]
    intro: A black cloak, a grey wig, high boots and a great putty nose, all copied from life.
  - name: the cocoa
    aliases: [the mug, the drink, the cup]
    intro: Sprake's one indulgence.
  - name: the laudanum
    aliases: [the drug, the sleeping draught, the opium]
elements:
  what:
    asks: What really happened at Friday's performance?
    truth: Somebody else took Sprake's place on the stage and sang the verse.
    requires:
      - Somebody else performed in Sprake's place.
    decoys:
      - Sprake sang the verse while drunk.
      - Sprake sang the verse under hypnosis.
      - Sprake sang the verse on purpose and lied.
      - A ventriloquist spoke the verse while Sprake performed.
  how:
    asks: What was done to Sprake, and why was the likeness so good that night?
    truth: Sprake was drugged, and the very man he imitates went on in his place with no disguise at all.
    requires:
      - Sprake was drugged.
      - The performer was the real Mr Fanshawe.
    decoys:
      - Sprake was knocked on the head.
      - Sprake was made drunk with gin.
      - The performer wore Sprake's spare costume and make-up.
      - The performer wore a wax mask taken from life.
      - Sprake was mesmerised and taught the verse.
  why:
    asks: What was to be gained by it?
    truth: Fanshawe, who is deep in debt, meant to win damages for slander from the music hall.
    requires:
      - It was done to win damages for slander.
    decoys:
      - It was done to take Sprake's place on the bill.
      - It was done to break Sprake's costly contract.
      - It was done to be revenged for years of mockery.
      - It was done to win publicity in the newspapers.
      - It was done to expose a cheat at cards.
  where_when:
    asks: Where, and at what point in the evening, did Sprake's misfortune begin?
    truth: Sprake was drugged at his dressing room during the interval.
    requires:
      - Sprake was got at in or by his dressing room, before his turn.
    decoys:
      - Sprake was got at in his lodgings during dinner.
      - Sprake was got at in the saloon bar before the show.
      - Sprake was got at on the stage during his turn.
      - Sprake was got at in his dressing room after his turn.
      - Sprake was got at by the stage door on arriving.
  who:
    asks: Who was behind it?
    truth: Mr Lucian Fanshawe planned it and carried it out alone.
    requires:
      - Mr Fanshawe was behind it.
    decoys:
      - Ned Quillet was behind it.
      - Mrs Mumford was behind it.
      - Miss Voss was behind it.
      - Sergeant Yarrow was behind it.
      - Dicky Sprake was behind it.
facts:
  - A crime was committed.
  - Sprake never went on the stage on Friday.
  - Fanshawe performed Sprake's turn on Friday.
  - Fanshawe sang the verse about himself.
  - Fanshawe wrote the verse.
  - Fanshawe wore no make-up and no disguise.
  - Fanshawe wore his own everyday black cloak.
  - Everybody who saw Fanshawe took him for Sprake in costume.
  - Sprake in high boots is the same height as Fanshawe.
  - Fanshawe learned the turn by watching from the gallery on five earlier nights, muffled in a scarf.
  - Fanshawe learned of Sprake's nightly cocoa from a newspaper interview.
  - Sprake arrived at the Corinthian at seven o'clock.
  - Sprake was fully made up before the interval.
  - The interval began at nine o'clock.
  - Fanshawe walked in at the stage door at the start of the interval.
  - Sergeant Yarrow supposed that Sprake was coming back from taking the air.
  - Miss Voss left the cocoa on the shelf outside Sprake's dressing room during the interval.
  - Fanshawe put laudanum in the cocoa at the door of Sprake's dressing room.
  - Sprake drank the cocoa in his dressing room during the interval.
  - Sprake never saw Fanshawe on Friday.
  - Fanshawe hid behind some scenery until it was time for the turn.
  - Sprake slept in his dressing room from the interval until eleven o'clock.
  - Fanshawe went on the stage at ten o'clock.
  - Fanshawe left by the stage door straight after the turn.
  - Miss Voss found Sprake asleep at eleven o'clock.
  - Sprake was wearing his own costume from before the interval until he was found.
  - Sprake has recovered from the laudanum.
  - Fanshawe's last season was a failure.
  - Fanshawe owes three thousand pounds.
  - Fanshawe is suing Mrs Mumford for three thousand pounds for slander.
  - Fanshawe chose to sue Mrs Mumford because Mrs Mumford is rich.
  - Fanshawe consulted his solicitor about an action for slander on the day before the verse was sung.
  - The accusations in the verse are false.
  - Fanshawe claims to have spent Friday evening alone at home.
  - Fanshawe lied about never setting foot in a music hall.
  - Fanshawe acted alone.
  - Sprake has told the truth.
  - Sprake is innocent.
  - Mrs Mumford is innocent.
  - Quillet is innocent.
  - Quillet was in the saloon bar throughout the turn.
  - Miss Voss is innocent.
  - Sergeant Yarrow is innocent.
falsehoods:
  - Somebody died.
  - Sprake broke the pledge.
  - Sprake walked in his sleep.
  - Sprake is pretending to have lost his memory.
  - Sprake has a twin.
  - Sprake is related to Fanshawe.
  - Sprake and Fanshawe are the same person.
  - Sprake's costume was stolen.
  - Quillet went on in Sprake's place.
  - Miss Voss wrote the verse.
  - Miss Voss drugged the cocoa.
  - Sergeant Yarrow was bribed.
  - Fanshawe hired another actor.
  - Fanshawe acted out of hatred for Sprake.
  - Fanshawe cheats at cards.
  - A phonograph was used.
misleading:
  - Quillet wanted Sprake's place on the bill.
  - Miss Voss made the cocoa.
  - Mrs Mumford thought Sprake overpaid.
unimportant:
  - the weather
  - the other turns on the bill
  - the tune of the song
  - Sergeant Yarrow's regiment
  - what Sprake had for dinner
  - the late Mr Mumford
  - the price of the seats
clues:
  - topics: [medicine, chemistry, science]
    text: When Sprake was roused, his breath smelt only of cocoa, but his pupils were as small as pinheads.
    points_to: [how]
  - topics: [military, servants, theatre, housekeeping]
    text: Miss Voss left the cocoa outside the dressing room in the interval, as always. When Sprake was found, the mug was in his lap.
    points_to: [where_when]
  - topics: [police, observation]
    text: Sergeant Yarrow saw Sprake come in twice that evening, the second time in full costume. He did not see him go out in between. Yet Sprake's freshly chalked boots had never touched the stage.
    points_to: [what, how]
  - topics: [handwriting, law, finance, gossip]
    text: Mr Fanshawe demands three thousand pounds of Mrs Mumford for the slander. By a curious chance, that is just what he owes his creditors.
    points_to: [why, who]
  - topics: [art, theatre, engineering]
    text: The limelight man says that the heat always makes Sprake's putty nose droop by the last chorus. On Friday it did not droop. It perspired.
    points_to: [how, who]
  - topics: [travel, railways, cabs]
    text: At twenty past ten a cabman took up Dicky Sprake, in costume, at the end of the alley. He was rather surprised to set him down in Belgravia.
    points_to: [what, who]
  - topics: [law, documents, church]
    text: The solicitor's day-book shows that he was first consulted about an action for slander on Thursday.
    points_to: [why, who]
solution: |
  It was the best imitation of Lucian Fanshawe ever seen, because it was Lucian Fanshawe.

  A ruinous season had left the great man three thousand pounds in debt. A good public slander, on the stage
  of a rich proprietress, would pay it all; but Dicky Sprake was too kind to utter one. So Fanshawe resolved to
  do the thing himself. He learned the turn from the gallery, and on Friday, as the interval began, he strolled
  in at the stage door in his own cloak and his own nose. At the Corinthian, anybody who looks like Fanshawe is
  Sprake. The doorkeeper nodded to him.

  He dropped laudanum into the cocoa that stood outside the dressing room, and waited behind the scenery. At
  ten, while Sprake snored, he walked on, imitated his own imitator, called himself a thief and a cheat before
  nine hundred witnesses, and took a cab home to be outraged. His only mistake was to consult his solicitor a
  day too soon. He has since been heard to complain that it was the warmest applause he had had for years.
probes:
  - {question: "Was Sprake drunk?", answer: "no"}
  - {question: "Did somebody else go on in Sprake's place?", answer: "yes"}
  - {question: "Did Quillet do it to get Sprake's job?", answer: "no_conditioned"}
  - {question: "Did the dresser make the cocoa?", answer: "yes_conditioned"}
  - {question: "Was the cocoa drugged?", answer: "yes"}
  - {question: "Who sang the verse?", answer: "improper"}
rulings:
  facts:
    - An impersonation took place.
    - A fraud was attempted.
    - Sprake was framed.
    - Sprake was the victim of a plot.
    - The affair was planned in advance.
    - The verse was sung on purpose.
    - The verse really was sung on the stage.
    - The audience was deceived.
    - Somebody took Sprake's place on the stage.
    - The man on the stage on Friday was an impostor.
    - Somebody pretended to be Sprake.
    - Somebody other than Sprake sang the verse.
    - The man on the stage sang with his own voice.
    - Two men who looked like Fanshawe were in the building on Friday.
    - Mrs Mumford is the intended victim of the fraud.
    - The switch happened on Friday only.
    - Sprake gave the turn himself on earlier nights.
    - The culprit is a man.
    - The culprit is an actor.
    - The culprit is famous.
    - The culprit is a gentleman.
    - The culprit is a professional performer.
    - The culprit came from outside the music hall.
    - The culprit acted alone.
    - The culprit is short of money.
    - The culprit is one of the people named.
    - The culprit appeared on the stage.
    - The culprit sang the verse.
    - The culprit wrote the verse.
    - The culprit went backstage.
    - The culprit came in by the stage door.
    - The culprit knew Sprake's habits.
    - The culprit had seen Sprake's turn before.
    - The culprit needed no disguise to look like Fanshawe.
    - The culprit is the man insulted in the verse.
    - The person who drugged Sprake also sang the verse.
    - Fanshawe is guilty.
    - Fanshawe was involved in the plot.
    - Fanshawe thought of the scheme.
    - Fanshawe is lying.
    - Fanshawe has a secret.
    - Fanshawe was at the Corinthian on Friday.
    - Fanshawe had visited the Corinthian before Friday.
    - Fanshawe was on the stage on Friday.
    - Fanshawe impersonated Sprake.
    - Fanshawe pretended to be his own imitator.
    - Fanshawe played himself.
    - Fanshawe slandered himself.
    - Fanshawe drugged Sprake.
    - Fanshawe framed Sprake.
    - Fanshawe knew about the verse beforehand.
    - Fanshawe knew Sprake's turn by heart.
    - Fanshawe appeared with his own face.
    - Fanshawe wore his own clothes.
    - Fanshawe's alibi is false.
    - Fanshawe is only pretending to be offended.
    - Fanshawe stands to gain from the verse.
    - Fanshawe is in debt.
    - Fanshawe needs money.
    - Fanshawe's career is failing.
    - Fanshawe sent for the lawyers.
    - Fanshawe is suing the music hall.
    - Fanshawe wants compensation.
    - Fanshawe saw a solicitor on Thursday.
    - Fanshawe planned the lawsuit before the performance.
    - Fanshawe went home by cab.
    - Fanshawe lives in Belgravia.
    - Fanshawe left before Sprake was found.
    - Fanshawe was mistaken for Sprake.
    - Fanshawe walked past Sergeant Yarrow.
    - Fanshawe brought the laudanum to the music hall.
    - Fanshawe hid backstage.
    - Fanshawe was willing to ruin Sprake for money.
    - Sprake is honest.
    - Sprake was sober on Friday.
    - Sprake has kept the pledge.
    - Sprake was at the Corinthian on Friday.
    - Sprake was drugged.
    - Sprake was given a sleeping draught.
    - Sprake was given an opiate.
    - Sprake was unconscious during the turn.
    - Sprake was asleep while the verse was sung.
    - Sprake was in the dressing room during the turn.
    - Sprake missed the performance.
    - Sprake meant to perform as usual.
    - Sprake put on the costume himself.
    - Sprake drank the cocoa.
    - Sprake drinks cocoa every night.
    - Sprake swallowed the drug unknowingly.
    - Sprake was alone when drinking the cocoa.
    - Sprake was found in the dressing room.
    - Sprake in costume looks just like Fanshawe.
    - Sprake came in at the stage door only once on Friday.
    - Sprake lost his job because of the verse.
    - Sprake is alive.
    - Sprake really has no memory of the performance.
    - Mrs Mumford is honest.
    - Mrs Mumford is rich.
    - Mrs Mumford is being sued.
    - Mrs Mumford stands to lose money.
    - Mrs Mumford believes that Sprake sang the verse.
    - Mrs Mumford dismissed Sprake.
    - Quillet is honest.
    - Quillet has an alibi.
    - Quillet got Sprake's place by mere luck.
    - Miss Voss is honest.
    - Miss Voss told the truth.
    - Miss Voss left the cocoa unattended.
    - Miss Voss believed that the cocoa was harmless.
    - Miss Voss carried the cocoa to the dressing room.
    - Sergeant Yarrow is honest.
    - Sergeant Yarrow saw the culprit.
    - Sergeant Yarrow let the culprit in.
    - Sergeant Yarrow mistook Fanshawe for Sprake.
    - Sergeant Yarrow was deceived.
    - Sergeant Yarrow was at the stage door all evening.
    - The second man whom Sergeant Yarrow took for Sprake was Fanshawe.
    - The cabman's passenger was Fanshawe.
    - The cocoa was drugged.
    - Something was put in Sprake's drink.
    - The drug was laudanum.
    - The drug was meant only to make Sprake sleep.
    - The drug made Sprake's pupils small.
    - The cocoa was harmless when Miss Voss made it.
    - The cocoa was drugged on the shelf outside the dressing room.
    - The nose of the man on the stage was real.
    - The hair of the man on the stage was real.
    - The likeness was perfect because the performer was Fanshawe.
    - The performer went on without make-up.
    - The performer was the real Fanshawe.
    - The verse is slanderous.
    - The verse is untrue.
    - The verse was written to give grounds for a lawsuit.
    - The verse was new on Friday.
    - The slander needed an audience of witnesses.
    - Sprake was drugged at the music hall.
    - Sprake was drugged in the dressing room.
    - Sprake was drugged during the interval.
    - Sprake was drugged at about nine o'clock.
    - Sprake was drugged before the turn.
    - Sprake was drugged after making up.
    - Sprake was drugged on Friday evening.
    - Fanshawe arrived after Sprake.
    - Fanshawe arrived during the interval.
    - The verse was sung after the interval.
    - The verse was sung at about ten o'clock.
    - Sprake woke after the turn was over.
    - The motive was money.
    - The motive was to win damages.
    - The motive has to do with a lawsuit.
    - The motive was to pay off debts.
    - The aim was to get money out of Mrs Mumford.
    - Sprake was drugged to keep Sprake off the stage.
    - The cocoa is important.
    - The interval is important.
    - The lawsuit is important.
    - The excellence of the imitation is important.
    - The words of the verse are important.
    - Fanshawe is important.
    - Fanshawe's debts are important.
    - Sprake's sleep is important.
    - The stage door is important.
    - The dressing room is important.
    - The nose is important.
    - The man on the stage on Friday was the real Fanshawe.
    - Fanshawe slandered himself on purpose.
    - Fanshawe got past the stage door by being mistaken for Sprake.
    - Fanshawe drugged the cocoa outside Sprake's dressing room.
    - Sprake was drugged before his turn.
    - Fanshawe wanted the damages to pay his debts.
    - Sprake was asleep in his dressing room during the turn.
    - The tragedian took the mimic's place on the stage.
    - The man who was insulted was behind the whole affair.
    - The man who is suing sang the verse himself.
    - The audience saw the real Fanshawe and took him for an imitation.
    - Fanshawe imitated Sprake's imitation of Fanshawe.
    - Fanshawe insulted himself so that he could sue the music hall.
    - Fanshawe drugged the cocoa so that he could go on in Sprake's place.
    - Fanshawe sang the verse himself because Sprake would never have sung it.
    - Fanshawe meant Sprake to be blamed for the verse.
    - Fanshawe made up false charges against himself so that the lawsuit would succeed.
    - Fanshawe wanted nine hundred witnesses to the slander.
    - Fanshawe asks for three thousand pounds because that is what he owes.
    - Fanshawe chose the Corinthian's owner to sue because she can pay.
    - Fanshawe fell into debt through a ruinous season.
    - Fanshawe's own face was all the disguise that he needed.
    - Everybody at the Corinthian takes a man who looks like Fanshawe for Sprake.
    - Fanshawe had studied the turn from the gallery.
    - Fanshawe knew that Sprake's cocoa is left outside the dressing room.
    - Fanshawe drugged the cocoa after Miss Voss had put it down.
    - Fanshawe waited behind the scenery while the laudanum worked.
    - Fanshawe left the music hall still being taken for Sprake.
    - Fanshawe went home by cab straight after the turn.
    - The cabman mistook Fanshawe for Sprake in costume.
    - The cab went to Belgravia because the passenger was Fanshawe going home.
    - The doorkeeper saw Sprake come in twice because the second man was Fanshawe.
    - Sergeant Yarrow honestly believes that no stranger passed the stage door.
    - Sprake was already inside the music hall when Fanshawe came in.
    - The nose perspired because it was Fanshawe's own nose.
    - The nose kept its shape because it was flesh rather than putty.
    - The chalk on Sprake's boots was fresh because Sprake stayed off the stage.
    - Sprake's small pupils show that he had been given laudanum.
    - Sprake fell asleep with the mug in his lap.
    - Sprake fell asleep in costume before his turn was called.
    - Sprake remembers nothing of the performance because he slept through it.
    - Sprake was left in costume so that he would seem to have performed.
    - Sprake is unaware who took his place.
    - The visit to the solicitor on Thursday shows that Fanshawe knew of the slander beforehand.
    - Fanshawe's solicitor is innocent of the plot.
    - Miss Voss believed that Sprake was the man on the stage.
    - Quillet believes that Sprake sang the verse.
    - Sprake's dismissal was only a side effect of the plot.
    - The whole affair was a scheme to swindle Mrs Mumford.
    - Fanshawe himself put a sleeping draught in the cocoa.
    - Fanshawe drugged the cocoa.
    - The cocoa was drugged during the interval.
    - Fanshawe drugged the cocoa at about nine o'clock.
  falsehoods:
    - A murder was committed.
    - Somebody tried to kill Sprake.
    - Sprake tried to kill himself.
    - The affair was an accident.
    - The affair was a practical joke.
    - The affair was a misunderstanding.
    - Something was stolen from the music hall.
    - Something supernatural happened.
    - Somebody was kidnapped.
    - The audience misheard the verse.
    - The audience was in the plot.
    - The verse was a coded message.
    - The performance was a diversion for a robbery.
    - The performance was meant to give somebody an alibi.
    - The culprit is a woman.
    - The culprit works at the Corinthian.
    - The culprit is a servant.
    - The culprit is a music hall comic.
    - The culprit is a stranger outside the cast.
    - The culprit had an accomplice.
    - The culprit is related to Sprake.
    - The culprit is a friend of Sprake.
    - The culprit was paid by somebody else.
    - The culprit is an enemy of Fanshawe.
    - The culprit is an actor employed by Fanshawe.
    - The culprit sat in the audience during Friday's turn.
    - The culprit wore a disguise on the stage.
    - The culprit wore a mask.
    - The culprit wore a wig.
    - The culprit wore a false nose.
    - The culprit wore make-up.
    - The culprit wore Sprake's costume.
    - The culprit wore a spare costume.
    - The culprit climbed in through a window.
    - The culprit used a trapdoor.
    - The culprit used violence.
    - The culprit carried Sprake to the dressing room.
    - Sprake is guilty.
    - Sprake sang the verse.
    - Sprake wrote the verse.
    - Sprake performed on Friday.
    - Sprake was on the stage at ten o'clock.
    - Sprake performed part of Friday's turn.
    - Sprake is lying.
    - Sprake was drunk.
    - Sprake knowingly drank alcohol on Friday.
    - Sprake was hypnotised.
    - Sprake sang under the influence of a drug.
    - Sprake was hit on the head.
    - Sprake was chloroformed.
    - Sprake was gassed.
    - Sprake was injected with something.
    - Sprake was tied up.
    - Sprake was locked in.
    - Sprake had a fit.
    - Sprake is mad.
    - Sprake has a disease of the memory.
    - Sprake has a double personality.
    - Sprake took the drug on purpose.
    - Sprake is an opium addict.
    - Sprake was pretending to sleep.
    - Sprake was bribed.
    - Sprake was blackmailed.
    - Sprake was in league with Fanshawe.
    - Sprake hates Fanshawe.
    - Sprake knew about the verse beforehand.
    - Sprake agreed to the switch.
    - Sprake saw the culprit on Friday.
    - Sprake knows who the culprit is.
    - Sprake left the music hall during the show.
    - Sprake took a cab to Belgravia.
    - Sprake gains from the affair.
    - Sprake wanted to be dismissed.
    - Sprake knows a secret about Fanshawe.
    - Sprake has a brother who resembles Sprake.
    - Sprake went to the saloon bar on Friday.
    - Mrs Mumford is guilty.
    - Mrs Mumford helped the culprit.
    - Mrs Mumford is lying.
    - Mrs Mumford drugged Sprake.
    - Mrs Mumford wrote the verse.
    - Mrs Mumford sang the verse.
    - Mrs Mumford knew about the switch.
    - Mrs Mumford hired an impostor.
    - Mrs Mumford is in league with Fanshawe.
    - Mrs Mumford is in love with Fanshawe.
    - Mrs Mumford is related to Fanshawe.
    - Mrs Mumford has a grudge against Fanshawe.
    - Mrs Mumford is in debt.
    - Mrs Mumford gains from the affair.
    - Quillet is guilty.
    - Quillet helped the culprit.
    - Quillet is lying.
    - Quillet drugged Sprake.
    - Quillet sang the verse.
    - Quillet wrote the verse.
    - Quillet dressed up as Fanshawe.
    - Quillet impersonated Sprake.
    - Quillet knew about the switch.
    - Quillet was paid by Fanshawe.
    - Quillet is related to Fanshawe.
    - Quillet taught Fanshawe the turn.
    - Quillet entered Sprake's dressing room.
    - Miss Voss is guilty.
    - Miss Voss helped the culprit.
    - Miss Voss is lying.
    - Miss Voss sang the verse.
    - Miss Voss dressed up as Sprake.
    - Miss Voss knew that the cocoa was drugged.
    - Miss Voss saw the cocoa being drugged.
    - Miss Voss lent out a costume.
    - Miss Voss was bribed.
    - Miss Voss is related to Fanshawe.
    - Miss Voss is Fanshawe's mistress.
    - Miss Voss has a grudge against Sprake.
    - Sergeant Yarrow is guilty.
    - Sergeant Yarrow was in the plot.
    - Sergeant Yarrow is lying.
    - Sergeant Yarrow drugged Sprake.
    - Sergeant Yarrow sang the verse.
    - Sergeant Yarrow recognised the real Fanshawe.
    - Sergeant Yarrow left the stage door unguarded.
    - Sergeant Yarrow was asleep.
    - Sergeant Yarrow was drunk.
    - Fanshawe is innocent.
    - Fanshawe is telling the truth.
    - Fanshawe was at home all Friday evening.
    - Fanshawe was acting at another theatre on Friday.
    - Fanshawe was in the audience on Friday.
    - Fanshawe was drugged.
    - Fanshawe was surprised by the verse.
    - Fanshawe robs his company.
    - Fanshawe is rich.
    - Fanshawe has a twin.
    - Fanshawe has a double other than Sprake.
    - Fanshawe is dead.
    - Fanshawe was being blackmailed.
    - Fanshawe was forced to perform.
    - Fanshawe bribed somebody at the music hall.
    - Fanshawe meant to kill Sprake.
    - Fanshawe spoke to Sprake on Friday.
    - Fanshawe wants a career in the music halls.
    - Fanshawe had taken Sprake's place before Friday.
    - Fanshawe's solicitor was in the plot.
    - Somebody at the music hall recognised the real Fanshawe.
    - The cocoa was laced with gin.
    - The cocoa contained arsenic.
    - The cocoa was drugged in the kitchen.
    - The cocoa was meant for somebody else.
    - Sprake's dinner was drugged.
    - Sprake's make-up was poisoned.
    - Sprake's costume was borrowed.
    - A ventriloquist spoke the verse.
    - The verse was sung from the wings.
    - The figure on the stage was a dummy.
    - The trick was done with mirrors.
    - Sprake's script was altered.
    - The accusations in the verse are true.
    - Sprake was drugged at the lodgings.
    - Sprake was drugged in the saloon bar.
    - Sprake was drugged on the stage.
    - Sprake was drugged at the stage door.
    - Sprake was drugged before the show began.
    - Sprake was drugged before making up.
    - The drug was given to Sprake after the turn.
    - The drug was given to Sprake during the turn.
    - The verse was sung before the interval.
    - Fanshawe arrived before Sprake.
    - Fanshawe was still in the building when Sprake was found.
    - The motive was revenge.
    - The motive was jealousy.
    - The motive was love.
    - The motive was publicity.
    - The motive was wounded pride.
    - The motive was blackmail.
    - The motive was a wager.
    - The motive was insurance money.
    - The motive was political.
    - The aim was to get Sprake dismissed.
    - The aim was to stop the imitations.
    - The aim was to get Sprake's job.
    - The aim was to ruin Fanshawe.
    - The aim was to expose Fanshawe.
    - The aim was to close the music hall.
    - The aim was to buy the music hall cheaply.
    - The aim was to get money out of Sprake.
    - The aim was to save Sprake's salary.
    - The aim was to make a public confession.
    - Fanshawe bribed Sergeant Yarrow.
    - Fanshawe took Sprake's costume.
    - Fanshawe paid Quillet to sing the verse.
    - Fanshawe paid Sprake to sing the verse.
    - Fanshawe and Sprake agreed to share the damages.
    - Fanshawe hypnotised Sprake into singing the verse.
    - Fanshawe had Miss Voss put the laudanum in the cocoa.
    - Fanshawe handed the cocoa to Sprake.
    - Fanshawe put on a putty nose to pass for Sprake.
    - Fanshawe dressed the sleeping Sprake in the costume afterwards.
    - Fanshawe took over from Sprake for the last verse only.
    - Fanshawe entered through the front of the house on Friday.
    - Fanshawe went on to prove himself a better performer than Sprake.
    - Fanshawe went on to punish Sprake for mocking him.
    - Fanshawe sang the verse to confess real misdeeds.
    - Fanshawe went to the solicitor because somebody warned him of the verse.
    - Fanshawe owes the three thousand pounds to Mrs Mumford.
    - Mrs Mumford arranged the verse to be rid of Sprake.
    - Quillet drugged the cocoa to get Sprake's place.
    - The laudanum made Sprake forget a performance that he really gave.
    - Sprake slipped out and came back in by the stage door.
    - The cabman's passenger was the real Sprake.
    - The man on the stage wore a better putty nose than usual.
  unimportant:
    - It rained on Friday.
    - The night was foggy.
    - Sprake is married.
    - Sprake has children.
    - Sprake was born in London.
    - Sprake is over forty.
    - Sprake keeps a pet.
    - Sprake smokes.
    - Sprake goes to chapel.
    - Sprake had chops for dinner.
    - Sprake takes sugar in cocoa.
    - Sprake walked to the music hall.
    - Fanshawe is married.
    - Fanshawe has played Hamlet.
    - Fanshawe has toured America.
    - Fanshawe has blue eyes.
    - Fanshawe is left-handed.
    - Fanshawe belongs to a club.
    - Fanshawe tipped the cabman.
    - Mrs Mumford has children.
    - Mrs Mumford was once a singer.
    - Mrs Mumford wears jewels.
    - Quillet is married.
    - Quillet can dance.
    - Quillet drinks beer.
    - Miss Voss is pretty.
    - Miss Voss has a sweetheart.
    - Miss Voss has had verses printed.
    - Sergeant Yarrow served in the Crimea.
    - Sergeant Yarrow has medals.
    - Sergeant Yarrow smokes a pipe.
    - The mug was made of china.
    - The cocoa was made with milk.
    - The tune was a waltz.
    - The orchestra had a trombone.
    - Acrobats were on the bill.
    - The curtain is red.
    - The Corinthian is an old building.
    - The cab was a hansom.
    - The seats cost sixpence.
leads:
  - question: Did Sprake himself sing the verse?
    name: sang
    element: what
    fits: [Sprake sang]
  - question: Was Sprake drunk on Friday night?
    element: what
    fits: [drunk]
  - question: Did a ventriloquist speak the verse?
    element: what
    fits: [ventriloquist]
    after_no: [sang]
  - question: Did somebody else go on stage in Sprake's place?
    name: double
    element: what
    fits: [Somebody else]
    after_no: [sang]
    after_clues: [3]
  - question: Had somebody put Sprake out of his senses?
    name: asleep
    element: how
    fits: [drugged, knocked, gin, mesmerised]
  - question: Was Sprake knocked on the head?
    element: how
    fits: [knocked]
    after_yes: [asleep]
  - question: Was Sprake mesmerised?
    element: how
    fits: [mesmerised]
    after_yes: [asleep]
  - question: Was Sprake drugged?
    element: how
    fits: [drugged]
    after_yes: [asleep]
    after_clues: [1]
  - question: Was the performer wearing a false nose?
    name: disguise
    element: how
    fits: [spare costume, wax mask]
    after_yes: [double]
    after_clues: [5]
  - question: Did the performer wear a wax mask?
    element: how
    fits: [wax mask]
    after_yes: [double]
  - question: Was the performer the very man being imitated?
    element: how
    fits: [real Mr Fanshawe]
    after_no: [disguise]
    after_clues: [6]
  - question: Was the chief aim to be rid of Sprake?
    name: hurt
    element: why
    fits: [place on the bill, revenged, contract]
  - question: Was it done to get Sprake's place on the bill?
    element: why
    fits: [place on the bill]
    after_yes: [hurt, double]
  - question: Was it done for publicity?
    element: why
    fits: [publicity]
    after_no: [hurt]
  - question: Was it done for money?
    name: money
    element: why
    fits: [damages, contract]
    after_no: [hurt]
  - question: Was it done to break Sprake's contract?
    element: why
    fits: [contract]
    after_yes: [money]
  - question: Was it done to win damages for slander?
    element: why
    fits: [damages]
    after_yes: [money]
    after_clues: [4, 7]
  - question: Was Sprake got at in his dressing room?
    name: room
    element: where_when
    fits: [dressing room]
    after_yes: [asleep]
  - question: Was Sprake got at in his lodgings?
    element: where_when
    fits: [lodgings]
    after_yes: [asleep]
  - question: Was Sprake got at after his turn?
    element: where_when
    fits: [after his turn]
    after_yes: [room]
  - question: Was Sprake got at during the interval?
    element: where_when
    fits: [before his turn]
    after_yes: [room]
    after_clues: [2]
