format: 1
title: Mrs Dunne's Curtains
statement: |
  Every morning Mrs Dunne opened her curtains at seven, so her neighbour would know she was well. The
  curtains never missed a day. The neighbour has not forgiven himself.
solution: |
  So the old lady was proud and she hated to be a bother, and she liked sleeping late, so she got a little
  motor with a timer to pull the curtains and told nobody. Then in March she fell on the stairs and could not
  get up, and she lived two more days, and every morning the man next door looked over, saw the curtains open
  and went off to work quite happy. He had a key the whole time. The postman noticed the smell in April.
