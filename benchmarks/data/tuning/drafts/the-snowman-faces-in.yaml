format: 1
title: The Snowman at Number Nine
statement: |
  A widow was touched to find that somebody had built a snowman in her garden every night for a week. When she
  noticed it never had a scarf or a nose, only eyes, she moved to her sister's.
solution: |
  So there's this guy who she turned down at work, and he stands in her garden at night looking in at her
  bedroom, for hours, and of course that leaves a big trampled patch which she would see. So before he goes he
  rolls a snowman there, and then all the footprints look like kids playing. He doesn't bother decorating. The
  eyes are just where he stubs out his cigarettes, and she knew the brand, only one person in the office
  smokes those. Her husband died years ago, of his heart.
