format: 1
title: Mind the Gap Year
statement: |
  I sent my parents photographs from eleven countries. My father looked at the one from Peru for a long time,
  then fetched a ladder and a plate of sandwiches.
solution: |
  I never went. I lost all the travel money they gave me to a fake ticket website on the first day and was too
  ashamed to say so, so I crept back home and lived in our attic, raiding the fridge at night and pasting
  myself into pictures from the internet. Five months. Mum thought we had mice. In Peru I was wearing a jumper
  that Dad had himself packed away up there, some weeks after I left.
