format: 1
title: A Sandbag on Cue
difficulty: 4
statement: |
  Mr Horatio Vavasour, actor-manager of the Orpheum, always delivered his last-act soliloquy in darkness,
  broken by one flash of lightning. On Saturday the flash showed him dead, with a fallen sandbag beside him.
  The rope had been cut. But that bag is let go from the fly gallery, where nothing of the stage can be seen,
  and it hangs six feet from the spot where he had stood for ninety nights; and the flyman swears that he
  was in the property room. Miss Ferrand, the leading lady, was in full view of the prompter throughout the
  act. She and the flyman are known to detest each other. The understudy, who had every reason to wish
  it, was word-perfect on Monday. The coroner supposes that a prankster and ill luck did the rest.
false_premises:
  - Vavasour died through a prank and ill luck.
  - The flyman was in the property room.
  - Miss Ferrand and the flyman detest each other.
cast:
  - {name: Mr Horatio Vavasour, aliases: [Vavasour, the manager, the victim, the dead man], pronoun: he, intro: A vain and miserly actor-manager.}
  - {name: Miss Isolde Ferrand, aliases: [Miss Ferrand, Isolde, the leading lady, the actress], secret_aliases: [the murderess], pronoun: she, intro: His leading lady.}
  - {name: Barnaby Rudkin, aliases: [Rudkin, the flyman, the stagehand], secret_aliases: [the murderer], pronoun: he, intro: The flyman.}
  - {name: Mr Cosmo Lisle, aliases: [Lisle, the understudy], pronoun: he, intro: An ambitious understudy.}
  - {name: Mr Enoch Pargeter, aliases: [Pargeter, the prompter], pronoun: he, intro: "The prompter, owed a quarter's wages."}
  - {name: Mrs Zenobia Vavasour, aliases: [Mrs Vavasour, the wife, the widow], pronoun: she, intro: "The neglected wife, who inherits the theatre."}
places:
  - {name: the stage, aliases: [the boards], intro: Pitch dark for the soliloquy.}
  - {name: the fly gallery, aliases: [the flies], intro: High above the stage.}
  - {name: the property room, aliases: [the prop room], intro: Behind the scenes.}
things:
  - {name: the sandbag, aliases: [the bag, the counterweight], intro: It weighs half a hundredweight.}
  - {name: the luminous mark, aliases: [the mark, the glowing spot, the paint]}
  - {name: Posy, aliases: [the child, the little fairy, their daughter]}
elements:
  what:
    asks: What sort of death was it?
    truth: Vavasour was murdered.
    requires: [The killing was deliberate.]
    decoys: [Vavasour died by accident., Vavasour took his own life., Vavasour died of a prank gone wrong., Vavasour died of a stroke.]
  how:
    asks: How did the bag find its man?
    truth: The luminous mark on which he stood was moved under the sandbag, and the rope was cut at a line of his speech.
    requires:
      - The victim's floor mark was shifted beneath the sandbag.
      - The drop was timed by the words of his speech.
    decoys: [The sandbag was rehung over his usual place., He was pushed under the bag., He was clubbed and the bag dropped afterwards., A lantern signal was given from the wings., The bag was aimed with a mirror.]
  why:
    asks: Why was it done?
    truth: It was revenge for the culprits' daughter, who died through Vavasour's meanness.
    requires: [The deed was done to avenge the culprits' child.]
    decoys: [It was done to get his part., It was done for the inheritance., It was done over unpaid wages., It was done out of jealousy., It was done to end blackmail.]
  where_when:
    asks: Where and when was the way prepared?
    truth: The trap was laid on the stage during the last interval.
    requires: [The trap was laid on the stage in the interval.]
    decoys: [The trap was laid at the morning rehearsal., The trap was laid in the property room on Friday night., The trap was laid in his dressing room before the play., The trap was laid under the stage during the first act.]
  who:
    asks: Who was responsible?
    truth: Miss Ferrand and Rudkin killed him together.
    requires: [Miss Ferrand was one of the guilty parties., Rudkin was one of the guilty parties.]
    decoys: [Lisle was responsible., Pargeter was responsible., Mrs Vavasour was responsible., Rudkin acted alone., Miss Ferrand acted alone.]
facts:
  - Vavasour was murdered.
  - The sandbag broke Vavasour's neck.
  - Exactly two people were guilty.
  - Vavasour found his place in the dark by a tin disc coated with luminous paint.
  - The disc was held to the boards by a tack.
  - The disc was used only in the last act.
  - Miss Ferrand moved the disc six feet to lie under the sandbag.
  - Miss Ferrand moved the disc during the last interval, at about ten o'clock.
  - Miss Ferrand pretended to be looking for an earring.
  - Vavasour walked to the disc of his own accord.
  - Rudkin was in the fly gallery during the last act.
  - Rudkin could hear Vavasour but could not see him.
  - Vavasour always began the line "Fall, heavens" once he was standing on the disc.
  - Rudkin cut the rope on hearing that line.
  - Vavasour died at half past ten.
  - Miss Ferrand put the disc back while kneeling by the body.
  - Rudkin lied about the property room.
  - Miss Ferrand and Rudkin are secretly married.
  - The quarrel between Miss Ferrand and Rudkin is a pretence.
  - Miss Ferrand and Rudkin had a daughter named Posy.
  - Posy fell to her death in Vavasour's pantomime six years ago.
  - Vavasour had refused to pay for a new flying wire for Posy.
  - Vavasour was never punished for Posy's death.
  - Vavasour did not know who Posy's parents were.
  - Miss Ferrand and Rudkin joined the company in order to kill Vavasour.
  - Miss Ferrand and Rudkin gain no money by the death.
  - Vavasour suspected nothing.
  - Lisle is innocent.
  - Pargeter is innocent.
  - Mrs Vavasour is innocent.
  - Pargeter told the truth.
falsehoods:
  - The sandbag was rehung.
  - Vavasour was drugged.
  - The bag was meant for somebody else.
  - Miss Ferrand was Vavasour's mistress.
  - Somebody signalled from the wings.
  - A clockwork device cut the rope.
  - Vavasour was dead before the bag fell.
  - The killers were hired.
misleading: [Lisle wanted Vavasour's part., Miss Ferrand has a true alibi for the moment of the death.]
unimportant: [the author of the play, the size of the audience, Vavasour's costume, the reviews, the weather]
clues:
  - {topics: [carpentry, observation], text: There is one fresh tack hole under the place where the bag hung., points_to: [how]}
  - {topics: [chemistry, science], text: The fingertips of a lady's glove glow faintly in the wardrobe., points_to: [who, how]}
  - {topics: [jewellery, dress], text: "Miss Ferrand hunted for an earring in the interval, though her ears are not pierced.", points_to: [where_when]}
  - {topics: [music, acoustics], text: Every syllable spoken on the stage carries to the flies., points_to: [how]}
  - {topics: [church, gossip], text: Two sworn enemies leave flowers on the same small grave., points_to: [why, who]}
  - {topics: [newspapers, law], text: An old inquest on a pantomime fairy mentions a rusted wire., points_to: [why]}
solution: |
  Nobody could aim the bag at the man, so the man was aimed at the bag. Vavasour found his place in the dark
  by a disc of luminous tin. In the last interval Miss Ferrand, hunting for an earring, moved it six feet.
  He walked to it as he had for ninety nights, and cried "Fall, heavens!" Up in the flies Rudkin, who could
  see nothing but hear everything, cut the rope. Kneeling by the body, she put the disc back.

  She could not have dropped the bag, he could not have aimed it, and who would suspect such enemies of
  working together? They are husband and wife. Six years ago their daughter Posy, a pantomime fairy, fell
  from a rusted wire that Vavasour was too mean to replace. He never troubled to learn whose child she was.
