format: 1
title: Flowers from the Class
statement: |
  A boy's grandmother died four times in one school year. The fifth time, his teacher followed him, and
  afterwards marked him present.
solution: |
  The boy's mother has multiple sclerosis and there is nobody else at home. On her bad days he stays to wash
  and feed her or takes her to hospital. He was terrified that if anyone found out he would be taken into
  care, so he wrote notes about funerals, the only excuse he thought nobody would question. The teacher
  expected to find him at the arcade, and saw him lifting a wheelchair onto a bus. Both his grandmothers are
  alive, abroad.
