format: 1
title: The Wish Under the Table
statement: |
  At six I blew out my candles and killed my uncle. I confessed at forty. My mother laughed until she had to
  sit down, then gave me a phone number.
solution: |
  My uncle had trodden on my toy castle, so my birthday wish was for him to be gone for ever. The next week
  he was, and the grown-ups wore long faces and said he was in a better place now and we must not talk about
  him. I carried that for thirty-four years. In fact he had been arrested for forging cheques, and the family
  was too ashamed to tell a child. After prison he moved to Portugal. He keeps bees.
