format: 1
title: Her Own Recipe
statement: |
  I nursed my aunt devotedly, bringing her cocoa every night for a year. She is now in excellent health. I
  have lost my hair and cannot feel my feet.
solution: |
  I wanted her house, so the cocoa had a pinch of arsenic in it. She guessed in the first week. She said
  nothing, she only thanked me and poured each cup into a jug when I had gone, and every Sunday she insisted
  on getting up to bake me my favourite chocolate cake. She never has a slice herself. I worked it out this
  morning, in hospital.
