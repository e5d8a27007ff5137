format: 1
title: The Echo Was Early
statement: |
  Lost in a cave, I shouted for help and heard only my echo. I shouted all night, and it kept my spirits up.
  After my rescue I learned one fact about the cave, and I have not spoken since.
solution: |
  The guide said that cave has no echo, the walls are too soft. My twin had gone in after me without telling
  anyone, and had fallen down a shaft a little way off. Each time I cried "Help!", he heard someone near and
  cried it too, in our voice. Towards morning the echo got fainter, then stopped. When the rescuers asked if
  anybody else was down there, I said no, I'd have heard. They went back for him nine days later.
