format: 1
title: Sandwiches for Lady Ombrey
difficulty: 4
statement: |
  For six years Lady Ombrey of Quern Court sat by her fire, cold, swollen and too drowsy to read a letter. Then
  in 1893 a young doctor prescribed a daily sandwich of raw minced gland from a sheep's throat, and by summer she
  was walking the estate and asking questions. In the autumn the old sickness crept back. She never missed a
  sandwich, yet in January she fell asleep and did not wake. The doctor, suspecting poison, had watched the cook
  make every one, and had eaten several. He had watched the butcher cut the glands, too. The Home Office analyst
  found nothing whatever. The certificate says natural causes.
false_premises:
  - Lady Ombrey's death was natural.
cast:
  - {name: Lady Ombrey, aliases: [her ladyship, the old lady, the patient, the victim], pronoun: she, intro: A rich widow.}
  - {name: Dr Ninian Pell, aliases: [Dr Pell, Pell, the doctor], pronoun: he, intro: Her new physician.}
  - {name: Mrs Dorcas Yelland, aliases: [Mrs Yelland, Yelland, the lodgekeeper], secret_aliases: [the murderer, the killer, the culprit], pronoun: she, intro: 'The lodgekeeper, once the family nurse, who takes in the tradesmen''s parcels.'}
  - {name: Mrs Gammage, aliases: [Gammage, the cook], pronoun: she, intro: The cook.}
  - {name: Sir Evelyn Ombrey, aliases: [Sir Evelyn, Evelyn, the son, the heir], pronoun: he, intro: 'The heir, born while his father was abroad and put out to nurse.'}
  - {name: Silas Huck, aliases: [Huck, the butcher], pronoun: he, intro: The village butcher.}
places:
  - {name: the lodge, aliases: [the gatehouse, the gate cottage], intro: At the foot of the drive.}
  - {name: the kitchen, aliases: [the larder], intro: Where the sandwiches were made.}
  - {name: the butcher's shop, aliases: [the slaughterhouse], intro: In the village.}
things:
  - {name: the glands, aliases: [the thyroid, the remedy, the medicine], intro: Sent up daily in a parcel.}
  - {name: the sweetbread, aliases: [the ordinary offal]}
elements:
  what:
    asks: What sort of death was it?
    truth: Lady Ombrey was murdered.
    decoys: [Lady Ombrey died naturally., Lady Ombrey took her own life., Lady Ombrey died by a medical blunder., Lady Ombrey died by a tradesman's honest mistake.]
  how:
    asks: How was it brought about?
    truth: The glands were replaced with ordinary meat that did her no good.
    decoys: [An undetectable poison was put in the sandwiches., She was given an overdose of the gland., She was smothered in her sleep., She was drugged with laudanum., The glands were boiled to spoil them.]
  why:
    asks: What lay behind it?
    truth: Mrs Yelland had exchanged her own baby for the heir, and the recovered Lady Ombrey was close to finding out.
    requires: [The deed was done to keep secret that the heir is really the culprit's child.]
    decoys: [She was killed for a legacy., She was killed to hide thefts from the estate., She was killed to discredit the doctor., She was killed in revenge for a dismissal.]
  where_when:
    asks: Where, and at what point, was the mischief done?
    truth: The glands were exchanged at the lodge each morning, between the butcher's delivery and their arrival in the kitchen.
    requires: [The switch was made at the lodge., The switch was made while the parcel was on its way to the house.]
    decoys: [It was done in the kitchen as the sandwiches were made., It was done in the butcher's shop before packing., It was done in the bedroom on the last night., It was done on the stairs as the tray went up.]
  who:
    asks: Who, if anyone, was responsible?
    truth: Mrs Yelland exchanged the glands.
    requires: [Mrs Yelland was responsible.]
    decoys: [Dr Pell was responsible., The cook was responsible., Sir Evelyn was responsible., The butcher was responsible.]
facts:
  - Mrs Yelland murdered Lady Ombrey.
  - Lady Ombrey had a real disease of the thyroid.
  - The doctor's remedy worked.
  - Lady Ombrey could not live long without the remedy.
  - The butcher sent true thyroid glands every day.
  - The butcher's boy left the parcel at the lodge each morning.
  - Mrs Yelland opened the parcel in the lodge.
  - Mrs Yelland replaced the glands with trimmed sweetbread.
  - Mrs Yelland bought the sweetbread in the next town.
  - Mrs Yelland burned the true glands.
  - Mrs Yelland carried the parcel up to the kitchen.
  - The exchanges began in September.
  - The exchanges went on for four months.
  - The sweetbread was harmless.
  - The cook minced the meat before the doctor looked closely at it.
  - The doctor looked only for something added.
  - Lady Ombrey died in a coma for want of the remedy.
  - Mrs Yelland knew that Lady Ombrey would die.
  - Mrs Yelland was wet nurse to Lady Ombrey's baby.
  - The true heir died of croup in infancy.
  - Mrs Yelland passed off her own baby as the heir.
  - Sir Evelyn is Mrs Yelland's son.
  - Sir Evelyn does not know who his mother is.
  - Lady Ombrey found the midwife's letter about a birthmark in August.
  - Sir Evelyn has no birthmark.
  - Lady Ombrey questioned Mrs Yelland about the nursing.
  - Lady Ombrey forgot her inquiry as the sickness returned.
  - Mrs Yelland feared that Sir Evelyn would lose the estate.
  - Mrs Yelland acted alone.
  - The doctor is innocent.
  - The cook is innocent.
  - The butcher is innocent.
  - Sir Evelyn is innocent.
falsehoods: [Lady Ombrey was poisoned., The doctor was a quack., The analyst was bribed., Lady Ombrey threw her sandwiches away., The butcher cheated., Mrs Yelland was left a legacy., The sheep were diseased., Mrs Yelland killed the true heir.]
misleading: [Lady Ombrey died of her old disease., Sir Evelyn benefited by the death.]
unimportant: [the kind of bread, the breed of the sheep, the weather, the doctor's college, the late baronet's travels]
clues:
  - {topics: [medicine, chemistry], text: Her last symptoms were exactly those she had before the cure.}
  - {topics: [cookery, servants], text: Her ladyship said in September that the sandwiches had become much nicer.}
  - {topics: [post, observation], text: The butcher ties a reef knot; the cook always untied a bow.}
  - {topics: [trade, travel], text: A butcher in the next town has a steady customer for sweetbreads.}
  - {topics: [documents, law], text: A midwife's letter in her ladyship's desk mentions a strawberry mark.}
  - {topics: [heredity, church], text: The lodgekeeper never visits her own baby's grave on his birthday.}
solution: |
  Everybody searched for something added, when something had been taken away. Lady Ombrey lived by the sheep's
  thyroid in her sandwiches. The butcher sent the true gland and the cook minced what she received; but the parcel
  rested each morning at the lodge, where Mrs Yelland exchanged it for harmless sweetbread. In four months the old
  disease did the rest.

  Thirty years before, the infant heir had died at nurse in Mrs Yelland's cottage, and she had sent her own boy up
  to the Court in his place. All was safe until Lady Ombrey, restored to her wits, sorted her old papers, read a
  midwife's letter about a birthmark that Sir Evelyn does not possess, and walked down the drive to ask questions.
  To keep her son a baronet, Mrs Yelland put her back to sleep.
