format: 1
title: What I Owed Her
statement: |
  For thirty years I paid my little sister's rent without complaint. Then a plump grey tortoise walked across
  a stranger's holiday video, and I stopped.
solution: |
  When I was nine I was minding my sister's tortoise, and I found him cold and stiff in November. I thought I
  had forgotten to feed him. She cried for weeks and has reminded me of it whenever she needs money. In the
  video, filmed at our aunt's guesthouse, I recognised the notch in his shell. He had only been hibernating.
  My sister had seen him wake that spring and given him to our aunt, because a guilty brother was more use
  than a pet.
