format: 1
title: Out of True at Saint Osyth's
difficulty: 3
statement: |
  For sixty years a plumb line has hung down the tower of Saint Osyth's, its bob resting over a brass stud
  inside a sealed glass case in the ringing chamber. At dusk on Monday it was true. On Tuesday morning it stood
  a full inch to the north. The seal was whole and the hook at the top was furred with old cobweb. The
  architect declared that the tower was falling, and forbade all ringing, four days before the county match
  which Saint Osyth's had won eleven years running. The captain of the ringers wept openly. Yet no crack has
  appeared, no door sticks, and a marble lies still wherever it is put on the floor.
false_premises:
  - The tower is falling.
cast:
  - {name: Enoch Thrupp, aliases: [Thrupp, Enoch, the captain, the head ringer], secret_aliases: [the hoaxer, the culprit], pronoun: he, intro: "Captain of the ringers for thirty years, famous for his ear."}
  - {name: Canon Wilfrid Amphlett, aliases: [Amphlett, the Canon, the vicar, the parson], pronoun: he, intro: An incumbent who longs for a restoration fund.}
  - {name: Cosmo Yelland, aliases: [Yelland, the architect, the surveyor], pronoun: he, intro: The diocesan architect.}
  - {name: Miss Lavinia Orde, aliases: [Miss Orde, the neighbour, the invalid], pronoun: she, intro: An invalid who detests the bells.}
  - {name: Saul Hibberdine, aliases: [Hibberdine, the rival, the publican], pronoun: he, intro: A publican who leads the rival band.}
  - {name: Tabitha Thrupp, aliases: [Tabitha, the granddaughter, the girl], pronoun: she, intro: The captain's granddaughter and constant companion.}
places:
  - {name: the ringing chamber, aliases: [the ringing room, the ringers' room], intro: A panelled room in the tower.}
  - {name: the belfry, aliases: [the bell loft], intro: Where the line is hooked.}
  - {name: the crypt, aliases: [the vaults], intro: Beneath the tower.}
things:
  - {name: the plumb line, aliases: [the bob, the weight, the plummet], intro: A long wire with a gilded bob.}
  - {name: the magnet, aliases: [the lodestone]}
elements:
  what:
    asks: What is really the matter with the tower?
    truth: The lean is a hoax and the tower is sound.
    requires: [The lean was faked.]
    decoys: [The tower is really subsiding., The reading was an innocent error., An earthquake shifted the tower., The tower was deliberately undermined.]
  how:
    asks: What moved the line?
    truth: A magnet hidden behind the panelling draws the iron bob aside.
    requires: [The bob was drawn aside by a magnet., The magnet was concealed behind the panelling.]
    decoys: [The hook was moved., The stud was moved., A hair was tied to the bob., A draught was led into the case., The glass distorts the view.]
  why:
    asks: Why was it done?
    truth: Thrupp is going deaf and stopped the match so that nobody should find out.
    requires: [The imposture was meant to keep the culprit's deafness from being discovered.]
    decoys: [It was done to raise a restoration fund., It was done to win a wager., It was done to let an invalid sleep., It was done to earn a building fee., It was done to spite the Canon.]
  where_when:
    asks: Where and when was it arranged?
    truth: The plant was made in the ringing chamber after Monday evening's practice.
    requires: [The plant was made in the ringing chamber., The plant was made on Monday night after practice.]
    decoys: [The plant was made in the belfry on Monday night., The plant was made in the crypt on Sunday., The plant was made during the architect's inspection., The plant was made in the vestry a month before.]
  who:
    asks: Who was responsible?
    truth: Enoch Thrupp contrived the hoax.
    requires: [Enoch Thrupp was the author of the imposture.]
    decoys: [Canon Amphlett contrived it., Yelland contrived it., Miss Orde contrived it., Hibberdine contrived it., Tabitha contrived it.]
facts:
  - The tower is upright and safe.
  - The lean is a hoax.
  - The bob is iron under its gilding.
  - The parish believes the bob to be brass.
  - Thrupp learned that the bob was iron when he helped to regild it as a young man.
  - The glass case stands against the north panelling.
  - Thrupp hid a large horseshoe magnet behind a loose panel.
  - The magnet pulls the bob north.
  - The magnet is still in place.
  - Thrupp bought the magnet in the county town a week earlier.
  - Monday's practice ended at nine in the evening.
  - Thrupp placed the magnet at ten on Monday night.
  - Thrupp stayed behind in the ringing chamber on the pretext of splicing a rope.
  - Thrupp holds a key to the tower.
  - The glass case was never opened.
  - Nobody touched the hook.
  - Thrupp has been losing his hearing since the winter.
  - Thrupp reads lips.
  - Thrupp manages familiar ringing by watching the ropes.
  - At the match each captain must name faults by ear from behind a screen.
  - The match was to be held at Saint Osyth's.
  - The match has been cancelled.
  - Thrupp dreaded being pitied and replaced.
  - Tabitha is the only other person who knows of Thrupp's deafness.
  - Tabitha squeezes Thrupp's hand when somebody speaks behind him.
  - Tabitha knows nothing of the magnet.
  - Thrupp acted alone.
  - Thrupp's tears came from real shame.
  - Thrupp gained no money.
  - Yelland honestly trusted the plumb line.
  - Yelland hung no line of his own.
  - Nobody was hurt.
falsehoods: [The foundations were dug away., Thrupp was bribed., The seal was forged., The bob was exchanged., Yelland lied., A bell has been stolen., The Canon knew of the hoax., Thrupp is going blind.]
misleading: [Hibberdine had bet on the match., Miss Orde had complained about the bells.]
unimportant: [the weather, the names of the bells, the Canon's sermons, the age of the font, the colour of the ropes]
clues:
  - {topics: [building], text: A mason's level finds every sill true.}
  - {topics: [metals], text: There is a speck of rust on the gilded bob.}
  - {topics: [manners], text: The captain has taken to staring at people's mouths.}
  - {topics: [music, sport], text: At the match the captains are tested behind a screen.}
  - {topics: [carpentry], text: One panel has lost its dust.}
  - {topics: [navigation], text: A pocket compass behaves absurdly in the ringing chamber.}
solution: |
  The tower never moved. The gilded bob, which everybody takes for brass, is iron, as Enoch Thrupp had known
  since he helped to regild it. After Monday's practice he stayed behind in the ringing chamber and at ten
  o'clock slipped a great horseshoe magnet behind the panelling next to the case. The bob leaned towards it,
  no seal was broken, and the architect believed his eyes.

  Nobody suspected the man who had most to lose. But Thrupp, famous for his ear, had been going deaf since the
  winter. He could read lips, and ring by watching the ropes. At the match, however, each captain must sit
  behind a screen and name the faults by ear, and there the whole county would have found him out. He preferred
  to silence the bells for everybody. His tears were perfectly real.
