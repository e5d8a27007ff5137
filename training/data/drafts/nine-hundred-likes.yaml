format: 1
title: Nine Hundred Likes
statement: |
  I posted a holiday selfie and nine hundred people liked it. One person did not, and because of her I spent
  the night in a police station and thanked her for it.
solution: |
  I was hiking alone and photographed myself outside my tent. A follower I had never met enlarged the picture
  and saw, reflected in my sunglasses, a man crouching in the bushes. She scrolled back and found the same man
  in the background of my photos from three different towns. She could not reach me, so she rang the local
  police. They fetched me from the campsite and let me sleep at the station for safety. They caught the man, a
  stalker who was a stranger to me, inside my empty tent with a rope and a knife.
