format: 1
title: Eighty to One
difficulty: 3
suggested_purse: 25
statement: |
  Miss Sabina Kinsella lived thirty years alone on the bog road, saw nobody and answered no letters. When she
  died, her nurse produced a will, signed on the deathbed, which left the nurse everything. The two witnesses
  had just sailed for Australia. Miss Kinsella's nephew cried fraud. Happily the solicitor's office could
  supply eighty of the lady's signatures, and the first expert in Ireland swore that the hand which wrote
  those never signed the will. Illness could not explain it. He had never seen so impudent a forgery; the
  forger had made no attempt at a likeness, and had not even spelt the name the same way. The nurse will be
  tried on Monday. There has certainly been a fraud, and a careful one. Why, then, was the will so badly done?
false_premises:
  - The will is a forgery.
  - The eighty signatures were written by Miss Kinsella.
cast:
  - name: Miss Sabina Kinsella
    aliases: [Miss Kinsella, Kinsella, Sabina, the old lady, the dead woman, the deceased, the testator, the aunt, the recluse]
    pronoun: she
    intro: A recluse, lately dead at seventy-six, and reputed a miser.
  - name: Bridie Mulqueen
    aliases: [Bridie, Mulqueen, the nurse, the accused, the prisoner]
    pronoun: she
    intro: A neighbour's daughter, who nursed her through the last winter.
  - name: Captain Fergus Roche
    aliases: [Captain Roche, the Captain, Roche, Fergus, the nephew, the next of kin]
    pronoun: he
    intro: Her nephew, deep in debt, who inherits if the will fails.
  - name: Mr Cormac Devane
    aliases: [Mr Devane, Devane, Cormac, the solicitor, the lawyer]
    pronoun: he
    intro: The solicitor, more often in the hunting field than at his desk.
  - name: Professor Eamon Lacy
    aliases: [Professor Lacy, the Professor, Lacy, Eamon, the expert, the handwriting expert]
    pronoun: he
    intro: An expert in handwriting, whose fees are high.
  - name: Mr Malachy Tuohy
    aliases: [Mr Tuohy, Tuohy, Malachy, the clerk, the managing clerk, the solicitor's clerk]
    secret_aliases: [the culprit, the forger, the swindler, the fraudster, the thief, the embezzler]
    pronoun: he
    intro: The solicitor's clerk, who has not missed a day in twenty-five years.
places:
  - name: the cottage
    aliases: [Miss Kinsella's cottage, Miss Kinsella's house, the deathbed, the sickroom]
    intro: Two rooms and a few acres on the bog road, twenty miles from town.
  - name: the solicitor's office
    aliases: [the office, Devane's office, the law office, the firm]
    intro: In the county town, and lined with deed boxes.
  - name: the Professor's study
    aliases: [the laboratory, Lacy's study]
    intro: In Dublin, where the comparison was made.
things:
  - name: the will
    aliases: [the testament, the deathbed will, the last will]
    intro: Half a sheet of paper, signed and twice witnessed.
  - name: the eighty signatures
    aliases: [the specimens, the samples, the specimen signatures, the other signatures, the office signatures]
    intro: Taken from routine papers at the solicitor's, and all in one hand.
  - name: the annuity
    aliases: [the allowance, the pension, the quarterly payments, the income]
  - name: the receipts
    aliases: [the quarterly receipts, the annuity receipts]
elements:
  what:
    asks: What is the truth about the will, and about the evidence against it?
    truth: The will is genuine, and it is the eighty signatures with which it was compared that are forged.
    requires:
      - The will is genuine.
      - The eighty signatures are forgeries.
    decoys:
      - The will was forged badly on purpose, so as to be detected.
      - A true will was destroyed and a false copy put in its place.
      - The will was signed by an impostor in the sickbed.
      - The will was forged by a person who had never seen the true signature.
      - The expert lied, and all the signatures really match.
  how:
    asks: On what sort of papers was the fraud worked, and why did no complaint bring it to light?
    truth: Receipts for an annuity were signed in Miss Kinsella's name, and she never complained because she was never told that the annuity existed.
    requires:
      - The fraud was worked with receipts.
      - Miss Kinsella never knew of the money due to her.
    decoys:
      - Miss Kinsella was tricked into signing blank sheets.
      - Miss Kinsella was drugged and her hand was guided.
      - Old letters in the deed box were exchanged for new copies.
      - The witnesses were paid to sign and then to emigrate.
      - The true signature was bleached from the will with acid.
      - Miss Kinsella was threatened into silence about her losses.
  why:
    asks: What was the fraud meant to gain?
    truth: The culprit wanted to pocket Miss Kinsella's annuity, and let the will be condemned to keep that hidden.
    requires:
      - The fraud was done to steal Miss Kinsella's income.
    decoys:
      - The fraud was done to inherit Miss Kinsella's estate when she died.
      - The fraud was done to have Bridie Mulqueen gaoled out of revenge.
      - The fraud was done to get land that a railway wished to buy.
      - The fraud was done to earn fees from a long lawsuit.
      - The fraud was done to get a miser's hoard hidden in the cottage.
  where_when:
    asks: Where, and at what period, was the false writing done?
    truth: The false signatures were written in the solicitor's office, one each quarter for twenty years.
    requires:
      - The forging was done in the solicitor's office.
      - The forging went on for many years.
    decoys:
      - The forging was done in the cottage on the night of the death.
      - The forging was all done at one sitting just after the death.
      - The forging was done in the cottage during the last winter.
      - The forging was done in the Professor's study before the trial.
  who:
    asks: Who was responsible?
    truth: Mr Tuohy, the solicitor's clerk, worked the fraud.
    requires:
      - Mr Tuohy worked the fraud.
    decoys:
      - Bridie Mulqueen worked the fraud.
      - Captain Roche worked the fraud.
      - Mr Devane worked the fraud.
      - Professor Lacy worked the fraud.
      - Miss Kinsella worked the fraud.
facts:
  - Miss Kinsella died of natural causes.
  - Miss Kinsella signed the will with her own hand.
  - Miss Kinsella was of sound mind.
  - Miss Kinsella left everything to Bridie Mulqueen out of gratitude.
  - The will spells Miss Kinsella's name correctly.
  - The two witnesses were honest neighbours.
  - The will bears the only genuine signature that Professor Lacy saw.
  - Mr Tuohy wrote all eighty signatures.
  - The eighty signatures are on receipts.
  - An old suitor who died in America left Miss Kinsella an annuity twenty years ago.
  - The annuity was fifty pounds a quarter.
  - The annuity was paid through the solicitor's office.
  - The annuity ended at Miss Kinsella's death.
  - Mr Devane left the annuity entirely to Mr Tuohy's management.
  - Mr Tuohy destroyed the letter that should have told Miss Kinsella of the annuity.
  - Miss Kinsella never knew of the annuity.
  - Miss Kinsella never received a penny of the annuity.
  - Mr Tuohy kept the annuity for himself.
  - Mr Tuohy forged one receipt every quarter day for twenty years.
  - Mr Tuohy forged the receipts at his desk in the solicitor's office.
  - Mr Tuohy claimed to send the money and get the receipts back by post.
  - Mr Tuohy invented a handwriting for Miss Kinsella.
  - Mr Tuohy had never seen Miss Kinsella's true signature before the will appeared.
  - Mr Tuohy copied a misspelling of the name from the American lawyer's papers.
  - Mr Tuohy bought four houses with the money.
  - Mr Tuohy never met Miss Kinsella.
  - Mr Devane never met Miss Kinsella.
  - The will took Mr Tuohy by surprise.
  - Mr Tuohy supplied the eighty signatures to Professor Lacy at Mr Devane's order.
  - Mr Tuohy swore that the eighty signatures were genuine.
  - Mr Tuohy let Bridie Mulqueen be accused in order to hide the embezzlement.
  - Mr Tuohy acted alone.
  - Professor Lacy was right that the will and the eighty signatures are in different hands.
  - Professor Lacy assumed that the eighty signatures were genuine.
  - Miss Kinsella was really poor.
  - Miss Kinsella was thought a miser because Mr Devane gossiped about her income.
  - Captain Roche honestly believes that the will is forged.
  - Captain Roche had never seen Miss Kinsella's handwriting before the will appeared.
  - Bridie Mulqueen is innocent.
  - Captain Roche is innocent.
  - Mr Devane is innocent.
  - Professor Lacy is innocent.
falsehoods:
  - Miss Kinsella was murdered.
  - Miss Kinsella is still alive.
  - The dead woman was an impostor.
  - There was a second will.
  - The will was altered after it was signed.
  - Miss Kinsella disguised her own handwriting.
  - Miss Kinsella was illiterate.
  - Miss Kinsella asked somebody to sign papers for her.
  - Professor Lacy was bribed.
  - Captain Roche paid Mr Tuohy.
  - The eighty signatures were made after Miss Kinsella died.
  - Money is hidden in the cottage.
  - Mr Tuohy inherits if the will fails.
  - Mr Tuohy bore Bridie Mulqueen a grudge.
  - The witnesses fled to avoid questioning.
misleading:
  - Captain Roche gains if the will fails.
  - Bridie Mulqueen held the paper while the will was signed.
  - Mr Tuohy wanted the will to be rejected.
unimportant:
  - the weather
  - the name of the witnesses' ship
  - Captain Roche's regiment
  - Mr Devane's horses
  - the judge at the trial
  - Miss Kinsella's religion
clues:
  - topics: [military, country life, observation]
    text: The nephew has had the cottage floor up and the thatch off in search of the miser's hoard. He found elevenpence.
    points_to: [why]
  - topics: [medicine, physician, servants, gossip, housekeeping]
    text: The nurse says that the old lady wept at having no wages to give her, and sold her last hen to buy the candle by which she died.
    points_to: [how, why]
  - topics: [science, anatomy, sport]
    text: Miss Kinsella broke her right wrist nine years ago, and wore splints from May to August. The signature dated that Midsummer is as firm as the rest.
    points_to: [what]
  - topics: [finance, law, mathematics]
    text: The eighty signatures are dated four to the year, and each is written under the words "fifty pounds".
    points_to: [how, why, where_when]
  - topics: [police, travel, railways, sea, post]
    text: The postman has carried nothing to the cottage, and nothing from it, in twenty years.
    points_to: [how, where_when]
  - topics: [art, church, needlework]
    text: A sampler that Miss Kinsella stitched at nine years old spells her name just as the will does.
    points_to: [what]
  - topics: [chemistry, handwriting, engineering]
    text: There was never any ink in the cottage until the nurse borrowed some. The eighty signatures are in the same blue-black as the solicitor's ledgers.
    points_to: [where_when, what]
  - topics: [theatre, property, society]
    text: On every quarter day the solicitor is at the races or the meet. The man who minds his desk earns ninety pounds a year, and owns four houses.
    points_to: [who, why]
solution: |
  The will was so poor a likeness because it was the only thing in the case that Miss Kinsella ever signed.
  The expert proved that there were two hands, and everybody supposed that eighty must be right and one wrong.

  Twenty years ago an old suitor died in America and left her fifty pounds a quarter for life, to be paid
  through Mr Devane's office. Mr Devane left it to his clerk. Malachy Tuohy reflected that the lady saw nobody
  and answered no letters, and that she would never miss what she had never heard of. He burnt the letter that
  should have told her. Each quarter day, at his own desk, he pocketed the money and signed her receipt, in a
  hand that he had invented and a spelling that he had copied from an American lawyer's mistake. The county
  heard of her income, saw how she lived, and called her a miser. She was merely poor.

  Her death should have closed the account. But she was grateful to her nurse, and had a cottage to leave, and
  so for once she wrote her name. Ordered to furnish specimens, Tuohy could either confess or swear to his own
  eighty forgeries and let Bridie Mulqueen go to prison. He swore.
probes:
  - {question: "Was the will forged?", answer: "no"}
  - {question: "Were the eighty signatures forged?", answer: "yes"}
  - {question: "Did the nephew do it to inherit the estate?", answer: "no_conditioned"}
  - {question: "Does Captain Roche gain if the will fails?", answer: "yes_conditioned"}
  - {question: "Was the expert bribed?", answer: "no"}
  - {question: "Who signed the will?", answer: "improper"}
leads:
  - {name: forged, question: "Is the will a forgery?", element: what, fits: [forged badly, false copy, impostor, never seen]}
  - {question: "Was the will forged badly on purpose?", element: what, fits: [forged badly]}
  - {name: genuine, question: "Is the signature on the will genuine?", element: what, fits: [will is genuine], after_no: [forged], after_clues: [6]}
  - {question: "Did Professor Lacy lie?", element: what, fits: [expert lied], after_no: [forged], after_clues: [6]}
  - {name: eighty, question: "Are the eighty signatures fake?", element: what, fits: [are forgeries], after_yes: [genuine], after_clues: [3, 7]}
  - {question: "Was Miss Kinsella drugged?", element: how, fits: [drugged]}
  - {question: "Were the witnesses in the plot?", element: how, fits: [witnesses]}
  - {name: money, question: "Are the eighty signatures on financial papers?", element: how, fits: [receipts, threatened], after_yes: [eighty], after_clues: [4]}
  - {question: "Did the eighty signatures replace genuine ones in the files?", element: how, fits: [exchanged], after_yes: [eighty], after_clues: [4]}
  - {name: receipts, question: "Were receipts forged in Miss Kinsella's name?", element: how, fits: [receipts], after_yes: [money]}
  - {question: "Was money due to Miss Kinsella kept secret from Miss Kinsella?", element: how, fits: [never knew], after_yes: [receipts]}
  - {question: "Was Miss Kinsella threatened into silence?", element: how, fits: [threatened], after_yes: [receipts]}
  - {name: gain, question: "Was the motive money?", element: why, fits: [income, estate, railway, fees, hoard]}
  - {question: "Was the fraud done to inherit the estate?", element: why, fits: [estate], after_yes: [gain]}
  - {question: "Was the fraud done to steal Miss Kinsella's income?", element: why, fits: [income], after_yes: [money], after_clues: [4]}
  - {question: "Was the fraud done to get a hidden hoard?", element: why, fits: [hoard], after_yes: [gain, money], after_clues: [4]}
  - {name: cottage, question: "Was the forging done in the cottage?", element: where_when, fits: [cottage]}
  - {name: office, question: "Was the forging done in the solicitor's office?", element: where_when, fits: [office], after_no: [cottage], after_clues: [7]}
  - {question: "Was the forging done after Miss Kinsella died?", element: where_when, fits: [just after the death, before the trial], after_yes: [office, eighty]}
  - {question: "Did the fraud go on for years?", element: where_when, fits: [many years], after_yes: [eighty], after_clues: [4]}
rulings:
  facts:
    - A crime was committed.
    - Something was forged.
    - Money was stolen.
    - The crime was embezzlement.
    - The fraud was planned.
    - The fraud was an inside job.
    - The fraud was repeated many times.
    - An innocent person has been accused.
    - The statement contains a false assumption.
    - Documents other than the will were forged.
    - Miss Kinsella was a victim of the fraud.
    - Miss Kinsella is really dead.
    - The dead woman was the real Miss Kinsella.
    - The will is valid.
    - The signature on the will is genuine.
    - The will expresses Miss Kinsella's true wishes.
    - The will was signed on the deathbed.
    - The will was signed in the cottage.
    - The will was signed freely.
    - The will was properly witnessed.
    - The will that Bridie Mulqueen produced is the one that Miss Kinsella signed.
    - The will is signed in Miss Kinsella's normal handwriting.
    - The will is the only will that Miss Kinsella made.
    - The will was made without the solicitor.
    - The will threatened to expose an older crime.
    - The witnesses saw Miss Kinsella sign.
    - The witnesses really exist.
    - The witnesses emigrated for reasons of their own.
    - Bridie Mulqueen is the rightful heir.
    - The eighty signatures are fake.
    - The eighty signatures were written by somebody other than Miss Kinsella.
    - The eighty signatures were all written by one person.
    - The eighty signatures were written by a man.
    - The eighty signatures misspell Miss Kinsella's name.
    - The eighty signatures are unlike Miss Kinsella's real writing.
    - The eighty signatures are on financial papers.
    - The eighty signatures acknowledge payments of money.
    - The eighty signatures were written on eighty different days.
    - The eighty signatures were written on the dates that they bear.
    - The eighty signatures are in office ink.
    - The eighty signatures were written without Miss Kinsella's knowledge.
    - The eighty signatures are older than the will.
    - The will was compared with forgeries.
    - The will and the eighty signatures were written by different people.
    - The receipts are forged.
    - Somebody had been signing Miss Kinsella's name for years.
    - The Midsummer signature was written while Miss Kinsella's wrist was broken.
    - The culprit is a man.
    - The culprit works in the solicitor's office.
    - The culprit is an employee.
    - The culprit holds a position of trust.
    - The culprit handled Miss Kinsella's affairs.
    - The culprit had access to the solicitor's files.
    - The culprit is alive.
    - The culprit is still in Ireland.
    - The culprit is thought respectable.
    - The culprit made money from the fraud.
    - The culprit acted alone.
    - The culprit gave evidence against Bridie Mulqueen.
    - Mr Tuohy is guilty.
    - Mr Tuohy lied.
    - Mr Tuohy has a secret.
    - Mr Tuohy forged Miss Kinsella's signature.
    - Mr Tuohy stole from Miss Kinsella.
    - Mr Tuohy deceived Mr Devane.
    - Mr Tuohy deceived Professor Lacy.
    - Mr Tuohy committed perjury.
    - Mr Tuohy knows that the evidence against Bridie Mulqueen is false.
    - Mr Tuohy knows why the signatures differ.
    - Mr Tuohy knew of the annuity.
    - Mr Tuohy hid the annuity from Miss Kinsella.
    - Mr Tuohy is richer than a clerk should be.
    - Mr Tuohy fears discovery.
    - Mr Tuohy is covering up an earlier crime.
    - Mr Tuohy took four thousand pounds in all.
    - Mr Tuohy kept false accounts.
    - Mr Tuohy relied on Miss Kinsella's seclusion.
    - Mr Tuohy misspelt the name by mistake.
    - Bridie Mulqueen told the truth.
    - Bridie Mulqueen is wrongly accused.
    - Bridie Mulqueen was present when the will was signed.
    - Bridie Mulqueen nursed Miss Kinsella without wages.
    - Bridie Mulqueen was kind to Miss Kinsella.
    - Bridie Mulqueen benefits under the will.
    - Captain Roche told the truth as far as Captain Roche knew it.
    - Captain Roche expected to find a hoard.
    - Captain Roche searched the cottage.
    - Captain Roche is really Miss Kinsella's nephew.
    - Mr Devane is honest.
    - Mr Devane was careless.
    - Mr Devane trusted Mr Tuohy.
    - Mr Devane knew of the annuity.
    - Mr Devane believes that Miss Kinsella received the annuity.
    - Mr Devane believes that the eighty signatures are genuine.
    - Professor Lacy is honest.
    - Professor Lacy is a real expert.
    - Professor Lacy was misled.
    - Professor Lacy was wrong to call the will a forgery.
    - Miss Kinsella could write.
    - Miss Kinsella knew how to spell the name Kinsella.
    - Miss Kinsella was fond of Bridie Mulqueen.
    - Miss Kinsella lived in poverty.
    - Miss Kinsella was entitled to an income.
    - Miss Kinsella was owed money.
    - Miss Kinsella had been left money.
    - Miss Kinsella once had a suitor.
    - Miss Kinsella owned the cottage.
    - Miss Kinsella was cheated while alive.
    - Miss Kinsella died unaware of the fraud.
    - Miss Kinsella once broke a wrist.
    - Miss Kinsella had little to leave but the cottage.
    - Miss Kinsella's reputation as a miser is undeserved.
    - There was an annuity.
    - The annuity was stolen.
    - The money came from America.
    - The money was due at regular intervals.
    - A letter to Miss Kinsella was suppressed.
    - The fraud began before Miss Kinsella died.
    - The fraud began before the will was made.
    - The fraud began before Bridie Mulqueen came to the cottage.
    - The fraud began twenty years ago.
    - The fraud went on for years.
    - The forging was done in the solicitor's office over many years.
    - The forging was done in the county town.
    - The forging was done four times a year.
    - The forging was done while Mr Devane was out.
    - The forging ended when Miss Kinsella died.
    - The motive was money.
    - The motive was greed.
    - Mr Tuohy let the will be condemned to conceal a theft.
    - The culprit gained while Miss Kinsella was alive.
    - The eighty signatures are important.
    - The number eighty is important.
    - The spelling of the name is important.
    - The dates of the eighty signatures are important.
    - The papers that bear the eighty signatures are important.
    - Miss Kinsella's seclusion is important.
    - Miss Kinsella's poverty is important.
    - The solicitor's office is important.
    - Mr Tuohy is important.
    - Mr Devane's absences are important.
    - The sampler is important.
    - The ink is important.
    - Mr Tuohy forged the eighty signatures.
    - Mr Tuohy kept back the letter telling Miss Kinsella of the annuity.
    - Mr Tuohy intercepted the news of the annuity.
    - Mr Tuohy burnt a letter meant for Miss Kinsella.
    - Miss Kinsella was never told of the money due to her.
    - Mr Tuohy pocketed the annuity for twenty years.
    - The eighty signatures are on receipts for the annuity.
    - Professor Lacy compared the will with the forger's handwriting.
    - The fraud began long before the will was made.
    - Mr Tuohy signed the receipts in Miss Kinsella's name.
    - Mr Tuohy is the man who owns four houses.
    - The will is real and the specimens are the forgeries.
    - The will looks like a bad forgery because it was compared with false signatures.
    - The will is spelt differently because the forger had the name wrong.
    - The solicitor's clerk stole the old lady's income.
    - The clerk signed for the old lady's money and kept it.
    - The clerk forged the receipts so that the money would seem to have been paid.
    - The forged receipts satisfied Mr Devane that the annuity was being paid.
    - Receipts were signed in Miss Kinsella's name.
    - Each of the eighty signatures stands for one stolen payment.
    - The eighty signatures are four a year for twenty years.
    - Each receipt was for fifty pounds.
    - The eighty signatures agree with each other because one forger wrote them all.
    - The eighty signatures were forged for a purpose unconnected with the will.
    - The solicitor's office held no genuine signature of Miss Kinsella.
    - Mr Tuohy made up a signature because he had no real one to copy.
    - Mr Tuohy stole the annuity from the very first payment.
    - Mr Tuohy should have told Miss Kinsella of the annuity.
    - Mr Tuohy only pretended to post the money to Miss Kinsella.
    - Mr Tuohy felt safe because Miss Kinsella saw nobody and answered no letters.
    - Mr Tuohy was able to steal because Mr Devane neglected the office.
    - Mr Tuohy's houses were paid for with Miss Kinsella's money.
    - Mr Tuohy expected Miss Kinsella's death to end the matter safely.
    - Mr Tuohy would be exposed if the will were proved genuine.
    - Mr Tuohy handed over his own forgeries as specimens.
    - Mr Tuohy is willing to let the nurse go to prison to save himself.
    - Mr Tuohy was unaware that Miss Kinsella had broken her wrist.
    - Miss Kinsella never complained because she had never heard of the annuity.
    - Miss Kinsella lived poorly because her income was being stolen.
    - Miss Kinsella was thought rich because she was supposed to be drawing the annuity.
    - Miss Kinsella believed that she had no money.
    - Miss Kinsella made the will to repay the nurse for her unpaid care.
    - Miss Kinsella's will brought the false signatures to light by chance.
    - The annuity was a legacy from an old admirer.
    - The annuity was genuine.
    - Captain Roche found no hoard because the money never reached the cottage.
    - Captain Roche contested the will because he thought that his aunt was rich.
    - Captain Roche's challenge put the real forger in danger.
    - The sampler shows that the will has the true spelling.
    - The firm Midsummer signature shows that somebody else was signing for Miss Kinsella.
    - The postman's evidence shows that the receipts never went to the cottage.
    - The blue-black ink shows that the eighty signatures were written in the office.
    - The will was signed with ink that the nurse had borrowed.
    - Professor Lacy mistook the true signature for the false one.
    - The departure of the witnesses was a coincidence.
    - Bridie Mulqueen's arrest was an unplanned result of the older fraud.
  falsehoods:
    - Bridie Mulqueen forged the will.
    - Bridie Mulqueen forged the eighty signatures.
    - Bridie Mulqueen is guilty.
    - Bridie Mulqueen helped the culprit.
    - Bridie Mulqueen lied.
    - Bridie Mulqueen knows who the culprit is.
    - Bridie Mulqueen stole Miss Kinsella's money.
    - Bridie Mulqueen killed Miss Kinsella.
    - Bridie Mulqueen swapped the will.
    - Bridie Mulqueen bribed the witnesses.
    - Bridie Mulqueen is related to Mr Tuohy.
    - Bridie Mulqueen is an impostor.
    - Bridie Mulqueen knew that the eighty signatures were forged.
    - Bridie Mulqueen blackmailed Mr Tuohy.
    - Captain Roche forged the will.
    - Captain Roche forged the eighty signatures.
    - Captain Roche is guilty.
    - Captain Roche helped the culprit.
    - Captain Roche lied.
    - Captain Roche knows who the culprit is.
    - Captain Roche stole Miss Kinsella's money.
    - Captain Roche killed Miss Kinsella.
    - Captain Roche swapped the will.
    - Captain Roche bribed the witnesses.
    - Captain Roche is related to Mr Tuohy.
    - Captain Roche is an impostor.
    - Captain Roche knew that the eighty signatures were forged.
    - Captain Roche blackmailed Mr Tuohy.
    - Mr Devane forged the will.
    - Mr Devane forged the eighty signatures.
    - Mr Devane is guilty.
    - Mr Devane helped the culprit.
    - Mr Devane lied.
    - Mr Devane knows who the culprit is.
    - Mr Devane stole Miss Kinsella's money.
    - Mr Devane killed Miss Kinsella.
    - Mr Devane swapped the will.
    - Mr Devane bribed the witnesses.
    - Mr Devane is related to Mr Tuohy.
    - Mr Devane is an impostor.
    - Mr Devane knew that the eighty signatures were forged.
    - Mr Devane blackmailed Mr Tuohy.
    - Professor Lacy forged the will.
    - Professor Lacy forged the eighty signatures.
    - Professor Lacy is guilty.
    - Professor Lacy helped the culprit.
    - Professor Lacy lied.
    - Professor Lacy knows who the culprit is.
    - Professor Lacy stole Miss Kinsella's money.
    - Professor Lacy killed Miss Kinsella.
    - Professor Lacy swapped the will.
    - Professor Lacy bribed the witnesses.
    - Professor Lacy is related to Mr Tuohy.
    - Professor Lacy is an impostor.
    - Professor Lacy knew that the eighty signatures were forged.
    - Professor Lacy blackmailed Mr Tuohy.
    - Captain Roche was present at the deathbed.
    - Captain Roche is in love with Bridie Mulqueen.
    - Captain Roche is named in the will.
    - Captain Roche drew up the will.
    - Mr Devane was present at the deathbed.
    - Mr Devane is in love with Bridie Mulqueen.
    - Mr Devane is named in the will.
    - Mr Devane drew up the will.
    - Professor Lacy was present at the deathbed.
    - Professor Lacy is in love with Bridie Mulqueen.
    - Professor Lacy is named in the will.
    - Professor Lacy drew up the will.
    - Mr Tuohy was present at the deathbed.
    - Mr Tuohy is in love with Bridie Mulqueen.
    - Mr Tuohy is named in the will.
    - Mr Tuohy drew up the will.
    - The signature on the will is fake.
    - The will was forged badly on purpose.
    - The will was forged to frame Bridie Mulqueen.
    - The will was forged by an illiterate person.
    - The will was forged in haste.
    - The will was traced.
    - The will was signed after Miss Kinsella died.
    - The will was signed by an impostor.
    - The will was signed under threat.
    - The will was swapped for a copy.
    - The will misspells Miss Kinsella's name.
    - The will contains a coded message.
    - The will was signed in the solicitor's office.
    - A true will was destroyed.
    - A true will is hidden somewhere.
    - An earlier will favours Captain Roche.
    - The signature on the will was erased and rewritten.
    - Vanishing ink was used.
    - Acid was used.
    - Carbon paper was used.
    - A rubber stamp was used.
    - The witnesses were in the plot.
    - The witnesses were invented.
    - The witnesses forged the will.
    - The witnesses were murdered.
    - The witnesses' signatures were forged.
    - The eighty signatures are genuine.
    - Some of the eighty signatures are genuine.
    - The will and the eighty signatures are all forged.
    - The will and the eighty signatures are in the same hand.
    - The eighty signatures were written at one sitting.
    - The eighty signatures were forged to discredit the will.
    - The eighty signatures were traced from a real one.
    - The eighty signatures replaced genuine ones in the files.
    - The eighty signatures belong to another woman of the same name.
    - The eighty signatures were mixed up by accident.
    - The eighty signatures are on private letters.
    - The eighty signatures are on earlier wills.
    - The eighty signatures are on mortgage deeds.
    - The eighty signatures were written by a woman.
    - The eighty signatures were written with Miss Kinsella's permission.
    - The eighty signatures spell the name correctly.
    - Miss Kinsella was poisoned.
    - Miss Kinsella was drugged.
    - Miss Kinsella committed suicide.
    - Miss Kinsella died years ago.
    - Miss Kinsella had a twin.
    - Miss Kinsella was insane.
    - Miss Kinsella was blind.
    - Miss Kinsella was rich.
    - Miss Kinsella was really a miser.
    - Miss Kinsella was secretly married.
    - Miss Kinsella had a secret child.
    - Miss Kinsella changed names.
    - Miss Kinsella planned the fraud.
    - Miss Kinsella signed the will with the wrong hand.
    - Miss Kinsella spoilt the signature on purpose.
    - Miss Kinsella signed blank sheets.
    - Miss Kinsella signed the receipts.
    - Miss Kinsella knew of the annuity.
    - Miss Kinsella received the annuity.
    - Miss Kinsella discovered the fraud.
    - Miss Kinsella made the will to expose Mr Tuohy.
    - Miss Kinsella visited the solicitor's office.
    - Miss Kinsella was being blackmailed.
    - Miss Kinsella was kept a prisoner.
    - Miss Kinsella's hand was guided.
    - Illness explains the difference in the signatures.
    - The broken wrist explains the difference in the signatures.
    - Somebody impersonated Miss Kinsella in the sickbed.
    - The culprit is a woman.
    - The culprit is a relative of Miss Kinsella.
    - The culprit is one of the witnesses.
    - The culprit is an heir.
    - The culprit is dead.
    - The culprit lived in the cottage.
    - The culprit had an accomplice.
    - The culprit has gone to Australia.
    - The culprit visited Miss Kinsella.
    - The postman stole the money.
    - Mr Tuohy is innocent.
    - Mr Tuohy forged the will.
    - Mr Tuohy altered the will.
    - Mr Tuohy swapped the will.
    - Mr Tuohy killed Miss Kinsella.
    - Mr Tuohy is related to Miss Kinsella.
    - Mr Tuohy was Miss Kinsella's suitor.
    - Mr Tuohy acted on Mr Devane's orders in forging the receipts.
    - Mr Tuohy was working for Captain Roche.
    - Mr Tuohy knew of the will before Miss Kinsella died.
    - Mr Tuohy imitated Miss Kinsella's real handwriting.
    - Mr Tuohy invented the annuity.
    - Mr Tuohy gambled the money away.
    - Mr Tuohy passed the money to Miss Kinsella.
    - Bridie Mulqueen signed the will for Miss Kinsella.
    - Bridie Mulqueen pressed Miss Kinsella to make the will.
    - Bridie Mulqueen is Miss Kinsella's daughter.
    - Bridie Mulqueen is shielding somebody.
    - Captain Roche framed Bridie Mulqueen.
    - Captain Roche bribed Professor Lacy.
    - Mr Devane saw Miss Kinsella sign the eighty papers.
    - Professor Lacy is a charlatan.
    - Professor Lacy swapped the specimens.
    - The forging was done in the cottage.
    - The forging was done at the deathbed.
    - The forging was done in Dublin.
    - The forging was done after Miss Kinsella died.
    - The forging was done in a single night.
    - The fraud began in the last winter.
    - The motive was revenge.
    - The motive was love.
    - The motive was jealousy.
    - The motive was political.
    - The fraud was done to inherit the estate.
    - The fraud was done to get the land.
    - The fraud was done to earn legal fees.
    - The fraud was done to pay Captain Roche's debts.
    - The fraud was done to hide a murder.
    - The fraud was done to help Bridie Mulqueen.
    - The land is secretly valuable.
    - The whole affair is an innocent mistake.
    - The whole affair is a hoax.
    - Miss Kinsella received the letter about the annuity.
    - Miss Kinsella refused the annuity.
    - Miss Kinsella allowed Mr Tuohy to sign for her.
    - Miss Kinsella signed some of the receipts.
    - Mr Devane shared the annuity with Mr Tuohy.
    - Bridie Mulqueen knew of Mr Tuohy's fraud.
    - The eighty signatures were all forged at one sitting.
    - The solicitor stole the annuity.
    - The nephew drew his aunt's annuity in her name.
    - The nurse collected the annuity for Miss Kinsella.
    - The clerk forged the specimens in order to frame the nurse.
    - The clerk forged the specimens so that the nephew would inherit.
    - The clerk signed the receipts innocently to save Miss Kinsella trouble.
    - Mr Tuohy sent Miss Kinsella part of the annuity.
    - Mr Tuohy told Miss Kinsella that the annuity had stopped.
    - Mr Tuohy stole money that Miss Kinsella had deposited at the office.
    - Mr Tuohy stole the rents of Miss Kinsella's land.
    - Mr Tuohy sold Miss Kinsella's land with forged deeds.
    - Mr Tuohy went on drawing the annuity after Miss Kinsella died.
    - Mr Tuohy hired a woman to pose as Miss Kinsella.
    - Mr Tuohy misspelt the name on purpose.
    - Mr Tuohy backdated the eighty signatures.
    - Mr Tuohy sent the witnesses to Australia.
    - Mr Tuohy believes that the nurse forged the will.
    - The eighty signatures are on cheques.
    - The annuity was meant for another woman with a similar name.
    - Miss Kinsella spent the annuity in secret.
    - Miss Kinsella's handwriting changed over the years.
    - Miss Kinsella used two spellings of her name.
  unimportant:
    - Miss Kinsella kept a cat.
    - Miss Kinsella was a Catholic.
    - Miss Kinsella had white hair.
    - Miss Kinsella died at night.
    - Miss Kinsella died on a Friday.
    - Miss Kinsella spoke Irish.
    - Miss Kinsella had a large funeral.
    - Bridie Mulqueen is pretty.
    - Bridie Mulqueen has brothers.
    - Bridie Mulqueen is under twenty-five.
    - Bridie Mulqueen goes to Mass.
    - Captain Roche is married.
    - Captain Roche served in India.
    - Captain Roche drinks.
    - Captain Roche has a moustache.
    - Captain Roche plays cards.
    - Mr Devane is married.
    - Mr Devane is stout.
    - Mr Devane owns several horses.
    - Mr Devane smokes cigars.
    - Professor Lacy has written a book.
    - Professor Lacy wears spectacles.
    - Professor Lacy travelled by train.
    - Professor Lacy is married.
    - Mr Tuohy is married.
    - Mr Tuohy is bald.
    - Mr Tuohy takes snuff.
    - Mr Tuohy walks to work.
    - The witnesses sailed from Cork.
    - The witnesses are married to each other.
    - The witnesses are bound for Sydney.
    - The cottage is whitewashed.
    - The cottage has a well.
    - The office is upstairs.
    - The will is on blue paper.
    - Rain fell on the day of the death.
    - The old suitor lived in Boston.
    - The day of the trial is important.
    - The name of the ship is important.
    - The weather is important.
