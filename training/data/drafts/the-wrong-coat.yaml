format: 1
title: The Wrong Coat
statement: |
  A man took the wrong coat from a restaurant and was delighted to find it warmer than his own. Its owner,
  walking home in the thinner one, read about it next day and left the country.
solution: |
  The coat, a conspicuous yellow one, belonged to an accountant who was due to testify against a gangster. A
  hired killer waiting outside had been told only to shoot the man in the yellow coat. The diner, a stranger
  who had picked it up by honest mistake while tipsy, was shot dead at the corner. The accountant read of the
  murder in the newspaper, saw his own coat in the photograph and understood that the bullet had been meant
  for him. He fled abroad before the gang could discover the error.
