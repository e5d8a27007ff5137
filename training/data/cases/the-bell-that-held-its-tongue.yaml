format: 1
title: The Bell That Held Its Tongue
difficulty: 3
statement: |
  Every morning at six, Obed Crake, sexton of Nether Sallow, wound the tenor rope twice round his wrist and chimed
  the village awake. One Friday he was found on the tower floor with his neck broken. A bell left standing mouth
  upward will snatch a man to the ceiling; but the whole parish had heard the bells rung down on Thursday at eight,
  and nobody can raise a ton of bronze again without five minutes' din. There was not a stroke all night. On
  Friday the tenor spoke only as he died. The coroner found that the old man had slipped from the belfry ladder.
false_premises:
  - Obed Crake slipped from the belfry ladder.
cast:
  - {name: Obed Crake, aliases: [Crake, Obed, the sexton, the victim, the dead man], pronoun: he, intro: The sexton and gravedigger.}
  - {name: Mr Lucan Threlfall, aliases: [Threlfall, the churchwarden, the warden], secret_aliases: [the murderer, the killer, the culprit], pronoun: he, intro: 'The churchwarden, a ringer in his youth, whose wife ran away nine years ago.'}
  - {name: Jabez Orrin, aliases: [Orrin, the blacksmith, the smith, the tower captain], pronoun: he, intro: 'Blacksmith and captain of the ringers, who had quarrelled with Crake.'}
  - {name: The Reverend Aubrey Senhouse, aliases: [Senhouse, the vicar, the parson], pronoun: he, intro: 'The vicar, who is having the churchyard drained.'}
  - {name: Tryphena Crake, aliases: [Tryphena, the niece], pronoun: she, intro: The sexton's niece and heiress.}
places:
  - {name: the church tower, aliases: [the tower, the belfry, the ringing chamber], intro: The vicar and the churchwarden have keys; so had Crake.}
  - {name: the churchyard, aliases: [the graveyard], intro: A damp acre.}
things:
  - {name: the tenor bell, aliases: [the tenor, the big bell], intro: The heaviest of six.}
  - {name: the stirrup leather, aliases: [the strap]}
elements:
  what:
    asks: What sort of death was it?
    truth: Obed Crake was murdered.
    requires: [Obed Crake was murdered.]
    decoys: [Crake died by accident., Crake took his own life., Crake died of a seizure., Crake died of a prank that was meant to be harmless.]
  how:
    asks: How was it brought about, and why was nothing heard?
    truth: The tenor was raised in silence with its clapper tied, and left mouth upward, so that its rope snatched Crake off the floor.
    requires:
      - The bell was left raised, so that its rope snatched Crake off the floor.
      - The clapper was tied to keep the work silent.
    decoys: [A rung of the ladder was sawn through., Crake was pushed from the ladder., The bell rope was cut so that Crake fell., Crake was struck with a hammer., The villagers were drugged so that they heard nothing.]
  why:
    asks: What lay behind it?
    truth: Crake was about to dig a drain through the spot where Threlfall had buried his murdered wife.
    requires: [The deed was done because Crake's digging would have uncovered a hidden body.]
    decoys: [Crake was killed because he was a blackmailer., Crake was killed for his savings., Crake was killed over a ringers' quarrel., Crake was killed to hide a theft of church money.]
  where_when:
    asks: Where and when was the mischief prepared?
    truth: The trap was laid in the church tower about midnight on Thursday.
    requires: [The trap was laid in the church tower., The trap was laid during the night after the ringers had left.]
    decoys: [The trap was laid during Thursday's practice., The trap was laid on Thursday afternoon., Crake was attacked in the churchyard at dawn., The trap was prepared at the forge.]
  who:
    asks: Who, if anyone, was responsible?
    truth: Mr Threlfall laid the trap.
    requires: [Mr Threlfall was responsible.]
    decoys: [Jabez Orrin was responsible., The vicar was responsible., Tryphena Crake was responsible., Nobody but Crake was responsible.]
facts:
  - Threlfall murdered Crake.
  - The murder was planned.
  - The ringers lowered all the bells at eight on Thursday evening.
  - The ringers went home by nine.
  - Threlfall entered the tower about midnight.
  - Threlfall used his own key.
  - Threlfall climbed up among the bells.
  - Threlfall tied the tenor's clapper with a stirrup leather.
  - Threlfall raised the tenor without a sound.
  - Threlfall left the tenor balanced mouth upward.
  - Threlfall untied the clapper afterwards.
  - Threlfall took the stirrup leather home.
  - Threlfall let down the spare rope so that it looked as usual.
  - Threlfall knew how Crake held the rope.
  - Crake believed that the bell was down.
  - Crake pulled the rope at six on Friday morning.
  - The rope snatched Crake to the ceiling.
  - Crake broke his neck in the fall.
  - The bell swung itself down after the fall.
  - Crake never climbed the ladder that morning.
  - Threlfall was at home when Crake died.
  - Threlfall acted alone.
  - Threlfall killed his wife nine years ago.
  - Threlfall buried his wife under the north wall of the churchyard.
  - Threlfall invented the story that his wife ran away.
  - Crake was to dig a drain along the north wall on Monday.
  - Crake had refused to change the line of the drain.
  - Crake knew nothing of the hidden body.
  - Threlfall meant to direct the next sexton to dig elsewhere.
  - Orrin is innocent.
  - The vicar is innocent.
  - Tryphena is innocent.
falsehoods: [Crake was drunk., Crake was poisoned., The ladder was tampered with., The ringers forgot to lower the tenor., Crake was blackmailing Threlfall., Mrs Threlfall is alive., Church money was stolen., The tower door was forced.]
misleading: [Crake was alone when he died., Orrin had threatened Crake.]
unimportant: [the weather, the maker of the bells, the vicar's sermons, Crake's breakfast, the age of the church]
clues:
  - {topics: [locks, police], text: The tower door had not been forced.}
  - {topics: [medicine, physician], text: The dead man's right shoulder was pulled from its socket.}
  - {topics: [buildings, observation], text: There was ceiling whitewash in his hair.}
  - {topics: [horses, machinery], text: A shred of saddler's leather clings to the tenor's clapper.}
  - {topics: [law, documents], text: One vestryman voted three times against the drain.}
  - {topics: [gossip, travel], text: No carrier or porter ever saw Mrs Threlfall leave.}
solution: |
  The bells were rung down at eight, just as the parish heard. But a bell is noisy only while its tongue is free.
  At midnight Mr Threlfall let himself into the tower, strapped the tenor's clapper with a stirrup leather, and rang
  it up in perfect silence. He left it balanced mouth upward, removed the strap and went home to bed. At six Crake
  wound the rope round his wrist and pulled. A ton of bronze swung over, flung him against the ceiling and dropped
  him beside the ladder.

  Crake had done nothing and knew nothing. But on Monday he was to dig the vicar's drain along the north wall, and
  he would not shift it by a yard. There lay Mrs Threlfall, who had never run away at all. A new sexton would dig
  where the churchwarden told him.
