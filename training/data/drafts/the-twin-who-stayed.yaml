format: 1
title: The Twin Who Stayed
statement: |
  Each year my parents take me to my twin's grave. I have never told them that the name on the stone is mine.
solution: |
  At seven we swapped clothes for a day, as identical girls will, so that she could go to my swimming lesson
  and I could stay in bed. A lorry hit the minibus. When my mother came home she held me and whispered my
  sister's name, and said thank God, thank God it was not you. So I knew which one she loved best. I was too
  frightened to correct her, and have answered to that name for twenty years.
