format: 1
title: Dragged Across Long Acre
difficulty: 3
statement: |
  Mr Justice Harbottle Vane, retired, was the terror of Upper Scaur, where he had forbidden marbles, hoops and every
  other amusement. At dawn after a blustery March night he was found against the wall at the bottom of Long Acre
  with his skull broken. A cord had bitten deep into his wrist, but the cord was gone. A furrow showed that he had
  been dragged three hundred yards across the wet field; yet there was no print of man, hoof or wheel except his
  own. For weeks he had locked himself in the coach house and started at every knock. His diary ended, "Tonight,
  when nobody can see." The police have arrested a poacher who swore to be even with him.
false_premises:
  - The judge was attacked by an enemy.
cast:
  - {name: Mr Justice Harbottle Vane, aliases: [Vane, the judge, the old man, the victim, the dead man], pronoun: he, intro: A retired judge of great severity and small stature.}
  - {name: Eli Scrimshaw, aliases: [Scrimshaw, the poacher], pronoun: he, intro: A poacher whom he once sent to gaol.}
  - {name: Mrs Lavinia Tarn, aliases: [Mrs Tarn, Lavinia, the daughter], pronoun: she, intro: His widowed daughter.}
  - {name: Wilfred Tarn, aliases: [Wilfred, the grandson, the boy], pronoun: he, intro: 'Her son, aged eight, who cannot leave his bed by the window.'}
  - {name: Amos Quill, aliases: [Quill, the coachman, the groom], pronoun: he, intro: 'The coachman, lately shut out of his own coach house.'}
places:
  - {name: Long Acre, aliases: [the field, the meadow], intro: A bare field sloping from Scaur House towards the sea.}
  - {name: the coach house, aliases: [the workshop, the shed], intro: Kept locked.}
things:
  - {name: the cord, aliases: [the rope, the line, the string], intro: Missing.}
  - {name: the kite}
elements:
  what:
    asks: What sort of death was it?
    truth: The judge died by accident.
    requires: [The death was accidental.]
    decoys: [The judge was murdered., The judge took his own life., The judge died of a stroke., The judge was killed in a fight.]
  how:
    asks: What dragged him, and what became of the cord?
    truth: A huge kite, its line looped round his wrist, dragged him into the wall and then blew away with the line.
    requires: [The victim was dragged to his death by a kite., The evidence was carried off by the wind.]
    decoys: [He was dragged by a horse., He was hauled in with a winch., He was dragged by a balloon., He was clubbed and carried to the wall., The cord was removed by a servant.]
  why:
    asks: What was he doing there?
    truth: He was secretly trying out a birthday surprise for his bedridden grandson.
    requires: [The outing was made to try out a treat for the grandson.]
    decoys: [He was meeting a blackmailer., He was lying in wait for poachers., He was making a scientific experiment., He was signalling to smugglers.]
  where_when:
    asks: Where and when did it happen?
    truth: It happened in Long Acre at about one in the morning.
    requires: [The harm was done in Long Acre during the night.]
    decoys: [It happened in the coach house during the night., It happened in Long Acre after sunrise., It happened in the house before dinner., It happened on the beach at dusk.]
  who:
    asks: Who, if anyone, was responsible?
    truth: Nobody but the judge himself had a hand in it.
    requires: [Nobody but the judge himself was involved.]
    decoys: [Scrimshaw was responsible., Quill was responsible., Mrs Tarn was responsible., A stranger was responsible.]
facts:
  - The judge's death was an accident.
  - No crime was committed.
  - The judge built a kite in the coach house.
  - The kite was twelve feet high.
  - The kite was made of bamboo and his old scarlet robes.
  - The kite was meant for Wilfred's birthday.
  - Wilfred had said that he could see nothing from his bed but sky.
  - The judge loved Wilfred.
  - The judge had never flown a kite.
  - The judge had forbidden kites in the village.
  - The judge was afraid of being laughed at.
  - The judge told nobody of the kite.
  - The diary entry referred to a trial flight.
  - The birthday was two days off.
  - The judge left the house after midnight.
  - The judge carried the kite to the top of Long Acre.
  - The judge looped the line round his own wrist.
  - The judge weighed only eight stone.
  - A squall struck at about one in the morning.
  - The kite pulled the judge off his feet.
  - The judge could not free his hand.
  - The kite dragged the judge down the field.
  - The judge was alive while he was dragged.
  - The judge struck the wall head first.
  - The judge died at once.
  - The loop slipped over his hand at the wall.
  - The wind carried the kite and its line out to sea.
  - Nobody saw the accident.
  - Nobody moved the body.
  - Scrimshaw is innocent.
  - Quill is innocent.
  - Mrs Tarn is innocent.
falsehoods: [The judge was being blackmailed., The judge went to meet somebody., An animal dragged the judge., Somebody wiped away footprints., The judge was drunk., The judge was robbed., The kite was tampered with., The judge meant to fly through the air.]
misleading: [Scrimshaw had threatened the judge., The judge was afraid of being discovered.]
unimportant: [the poacher's old sentence, the builder of the wall, the judge's dinner, Wilfred's late father, the make of the carriage]
clues:
  - {topics: [weather, geography], text: The furrow runs exactly with the night's wind.}
  - {topics: [footprints, police], text: 'His last strides were nine feet long, and in two places the furrow stops and starts again.'}
  - {topics: [medicine, chemistry], text: There was flour paste under his nails.}
  - {topics: [clothes, servants], text: His scarlet robes are missing from the press.}
  - {topics: [family, documents], text: His almanac has a ring round the boy's birthday.}
  - {topics: [sea, boats], text: A trawler has netted a mass of red cloth and bamboo.}
solution: |
  Nobody laid a finger on him. His grandson had remarked that from his bed he could see nothing but sky, and the
  old man resolved to put something in it. Behind the locked door of the coach house he cut up his scarlet robes and
  built a kite twelve feet high for the boy's birthday. Having forbidden kites to the whole village, he could not
  bear to be seen practising, so he took it out to Long Acre after midnight.

  He had never flown one. He weighed eight stone, and he looped the line round his wrist. The first squall plucked
  him off his feet and hauled him down the field into the wall. There the loop slipped over his hand, and the wind
  bore kite and cord out to sea, leaving a perfect murder without a murderer.
