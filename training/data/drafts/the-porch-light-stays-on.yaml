format: 1
title: The Porch Light
statement: |
  Eleven years after the sea took her son, a woman opened the door and found him standing there. She fed him,
  made up his bed, and in the night nailed his bedroom door shut.
solution: |
  It is told in my village like this. The son was never lost by accident, the mother herself rowed him out
  and put him over the side, because he had killed his small sister and was smiling about it. To everybody
  she said a storm. So when he came back she knew that it could be no survivor. He was still fifteen, and his
  hair would not dry. She had since had another daughter, and at supper he asked what room the little one
  sleeps in.
