format: 1
title: The Second-Place Speller
statement: |
  In the school spelling final, Nadia got the easiest word wrong. Her mother, who had drilled her for a year,
  saw the prize table and hugged her in tears.
solution: |
  First prize was a week at a science camp, Nadia's dream. Second prize was a supermarket voucher. The night
  before, Nadia had overheard her mother on the phone, begging the landlord for time and saying there was
  nothing left for food. The mother had believed the job she lost in January was still a secret. Nadia has
  been able to spell "enough" since she was five.
