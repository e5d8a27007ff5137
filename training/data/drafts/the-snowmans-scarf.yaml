format: 1
title: The Snowman's Scarf
statement: |
  The children built a snowman in front of number nine every night, and every morning its owner flattened it
  with his car. In February he thanked their father and sold the car.
solution: |
  The man had begun losing his sight and would admit it to no one. The children's father, an optician, had
  seen him miss his own gate, and begged him in vain to stop driving. So he had the children build snowmen,
  just their own size, at the end of the drive. The man never noticed a single one. One morning he got out to
  check the bump, felt a small woolly hat and scarf under the wheel, and for a whole minute believed the
  worst.
