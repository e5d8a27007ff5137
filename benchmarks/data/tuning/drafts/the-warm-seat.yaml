format: 1
title: The Warm Seat
statement: |
  I live alone. One evening I came home, sat down in my armchair, said loudly that I had forgotten the milk,
  and went out. I never slept in that flat again.
solution: |
  The armchair was warm, though I had been at work all day and keep no pets. Someone had been sitting in it
  seconds earlier and must still be inside. I made up the milk so that he would not know I had noticed, and
  rang the police from the street. They found the previous tenant under my bed. He had become homeless, had
  kept a key, and had been spending his days in my flat for months, leaving before I returned. That evening I
  was an hour early. I was too frightened to stay and moved away.
