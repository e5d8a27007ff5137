format: 1
title: Lights Out at Number Six
statement: |
  A burglar broke into a house, took nothing, changed a light bulb and left. Thanks to the bulb, he was
  arrested a week later at his own mother's table.
solution: |
  The burglar had been watching a rich house, and broke in at night. Inside he found a frail old woman asleep
  in a chair, and the bulb over her steep cellar stairs dead. She reminded him of his own mother, so he lost
  heart, and fitted a spare bulb so that she would not fall. To grip it he took off his gloves. The woman's
  son noticed a forced window and a working light, and called the police, who found perfect fingerprints on
  the glass. They were on file from an earlier conviction.
