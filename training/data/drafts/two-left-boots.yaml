format: 1
title: Two Left Boots
statement: |
  Every autumn an old man posts a brand-new boot to a man he once tried to kill. This year the parcel comes
  back, and he puts on a black tie.
solution: |
  The two were soldiers on opposite sides, and wounded each other in the same skirmish. One lost his left leg
  and the other his right. In the field hospital they discovered that they took the same shoe size, and became
  friends. For fifty years the old man has bought a pair of boots every autumn, kept the one he needs and
  posted the other abroad. This year the parcel is returned marked "deceased": his friend has died peacefully
  of old age. He dresses in mourning.
