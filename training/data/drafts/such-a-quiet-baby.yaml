format: 1
title: Such a Quiet Baby
statement: |
  Everyone on the ward says mine is the best-behaved baby they ever saw. Today a new nurse picked him up by
  one leg, and the other nurses shouted at her. The doctor never even examined him.
solution: |
  I am ninety-one and the ward is in a care home. My real son is sixty-six and visits on Sundays, but I take
  him for the man about the boiler. The baby calms me, so the staff all play along, and the new girl had not
  been told. She was only tidying up. (He came from the toy shop, batteries not included.)
