format: 1
title: The Pencil Marks in the Pantry
statement: |
  Every birthday Mum measures me against the pantry door. This year, like the last three, I had not grown.
  Then I found a second column of marks behind the freezer, and stopped eating my porridge.
solution: |
  My brother left home at eighteen and never rang, and Mum swore she would not lose another. I am fifteen and
  look eleven. She works at a pharmacy. The hidden column was the growth the doctor had predicted for me, each
  year crossed out, with a number of drops written beside it and a little tick. She has always made my
  breakfast separately, and never once licked the spoon.
