format: 1
title: Chalk on the Mayor's Cuff
difficulty: 2
statement: |
  Sir Hezekiah Brumfitt, mill owner, Mayor, and donor of the Free Library, was found dead at dawn on Thursday
  in the park bandstand, his hat on straight and a rug tucked round his knees. It had rained all night, yet
  his soles were dry. His purse was full. One cuff had been scrubbed, and his knees were bruised, both in the
  same place. For a year he had told his wife that he spent Wednesday evenings at his club, which had never
  seen him. In his waistcoat was a scrap of paper on which somebody had printed, in shaky capitals, THE MAN IS IN
  THE PIT. The police are hunting a murderous secret society.
false_premises:
  - Sir Hezekiah was murdered.
  - Sir Hezekiah spent Wednesday evenings at his club.
cast:
  - {name: Sir Hezekiah Brumfitt, aliases: [Sir Hezekiah, Brumfitt, the Mayor, the victim, the dead man], pronoun: he, intro: A self-made man who was forever mislaying his spectacles.}
  - {name: Lady Drusilla Brumfitt, aliases: [Lady Brumfitt, the wife, the widow], pronoun: she, intro: His well-born wife.}
  - {name: Miss Philippa Garlake, aliases: [Miss Garlake, the teacher, the schoolmistress], secret_aliases: [the culprit], pronoun: she, intro: "Mistress of the infant school, who lives with her crippled mother."}
  - {name: Corwin Stallard, aliases: [Stallard, the secretary], pronoun: he, intro: His indispensable secretary.}
  - {name: Micah Ruddle, aliases: [Ruddle, the agitator, the union man], pronoun: he, intro: A collier who had denounced him.}
  - {name: Noll Fenwright, aliases: [Fenwright, the park keeper], pronoun: he, intro: Who found the body.}
places:
  - {name: the bandstand, aliases: [the park], intro: Where he was found.}
  - {name: the infant school, aliases: [the school, the schoolroom, the classroom], intro: Across the lane from the park.}
  - {name: the town hall, aliases: [the Mayor's parlour], intro: Where he worked.}
things:
  - {name: the scrap of paper, aliases: [the note, the message], intro: Six words in capitals.}
  - {name: the bath chair, aliases: [the wheelchair, the invalid chair]}
elements:
  what:
    asks: What sort of death was it?
    truth: Sir Hezekiah died a natural death.
    decoys: [Sir Hezekiah was murdered., Sir Hezekiah took his own life., Sir Hezekiah died in an accidental fall., Sir Hezekiah was killed in self-defence.]
  how:
    asks: How did he come to the bandstand?
    truth: His dead body was wheeled there in a bath chair.
    requires: [The removal was made after he was dead., The removal was made by bath chair.]
    decoys: [He walked there in galoshes., He was brought in a cab., He was carried by two men., He was brought in a wheelbarrow.]
  why:
    asks: Why was the truth concealed?
    truth: The death was disguised to keep secret that Sir Hezekiah could not read and was taking lessons.
    requires: [The concealment was meant to keep Sir Hezekiah's illiteracy secret.]
    decoys: [It was done to hide a love affair., It was done to protect a secret society., It was done to secure a legacy., It was done to hide a secret child., It was done to incriminate Ruddle.]
  where_when:
    asks: Where and when did he die?
    truth: He died in the infant school at about nine on Wednesday evening.
    requires: [The death took place in the infant school., The death took place on Wednesday evening.]
    decoys: [He died in the bandstand at dawn., He died at the town hall on Wednesday afternoon., He died at home after midnight., He died at the colliery on Wednesday evening.]
  who:
    asks: Who concealed the truth?
    truth: Miss Garlake covered up the death.
    decoys: [Lady Brumfitt covered up the death., Stallard covered up the death., Ruddle covered up the death., Fenwright covered up the death.]
facts:
  - Sir Hezekiah died of a stroke.
  - Nobody harmed Sir Hezekiah.
  - Sir Hezekiah died at about nine on Wednesday evening.
  - Sir Hezekiah died at a desk in the infant school.
  - Sir Hezekiah went into the mill at six years old and never went to school.
  - Sir Hezekiah could not read until he began lessons.
  - Sir Hezekiah was ashamed of his illiteracy.
  - Sir Hezekiah pretended to mislay his spectacles so that others would read aloud.
  - Sir Hezekiah learned his speeches by heart.
  - Sir Hezekiah wished to read the lesson at his grandson's christening.
  - Miss Garlake gave Sir Hezekiah a lesson every Wednesday for a year.
  - Miss Garlake had sworn never to reveal the lessons.
  - Miss Garlake took no fee.
  - Sir Hezekiah reached the school at seven before the rain began.
  - The infants' desk bruised Sir Hezekiah's knees.
  - Sir Hezekiah wrote the scrap of paper himself.
  - The words on the paper were copied from a primer.
  - Miss Garlake was with Sir Hezekiah when he died.
  - Sir Hezekiah died too quickly for any help.
  - Miss Garlake tried to revive Sir Hezekiah.
  - Miss Garlake scrubbed chalk from the cuff.
  - Miss Garlake overlooked the scrap of paper.
  - Miss Garlake fetched her mother's bath chair.
  - Miss Garlake wheeled the body to the bandstand at midnight.
  - Sir Hezekiah was a small light man.
  - The rain washed away the wheel tracks.
  - Miss Garlake tucked in the rug out of tenderness.
  - Miss Garlake acted alone.
  - Miss Garlake told the police that she hardly knew Sir Hezekiah.
  - Miss Garlake gained nothing by the death.
  - Lady Brumfitt knew nothing of the illiteracy.
  - Stallard believed that Sir Hezekiah had weak eyes.
falsehoods: [Sir Hezekiah had a mistress., Sir Hezekiah was poisoned., A secret society exists., The paper is a threat., Sir Hezekiah was being blackmailed., Sir Hezekiah was robbed., Sir Hezekiah had bad eyesight., Miss Garlake is Sir Hezekiah's daughter.]
misleading: [Sir Hezekiah met a woman in secret., Ruddle had threatened Sir Hezekiah.]
unimportant: [the pattern of the rug, the band's repertoire, the name of the club, the Mayor's party, the price of wool]
clues:
  - {topics: [medicine], text: The surgeon finds a burst vessel in the brain and no poison.}
  - {topics: [optics], text: The famous spectacles are plain glass.}
  - {topics: [codes], text: No word in the message has more than three letters.}
  - {topics: [laundry], text: White dust lingers in the seam of the cuff.}
  - {topics: [furniture], text: The bruises are just twenty inches from the ground.}
  - {topics: [transport], text: Old Mrs Garlake has not been out for a week but her wheels are muddy.}
solution: |
  The donor of the Free Library could not read. He had gone into the mill at six, and hidden the fact ever since
  behind a good memory and a pair of mislaid spectacles. For a year he had spent Wednesday evenings in the
  infant school, his knees jammed under a tiny desk, while Miss Garlake taught him his letters. The sinister
  message was his own copying from the primer.

  At nine that Wednesday he died of a stroke, chalk in hand. Miss Garlake had sworn that nobody should ever
  know, and if he were found there everybody would. She scrubbed his cuff, fetched her mother's bath chair,
  and at midnight wheeled him across the lane to the bandstand, where she could not bear to leave him without
  a rug. She overlooked only his exercise, which he had pocketed because he was proud of it.
