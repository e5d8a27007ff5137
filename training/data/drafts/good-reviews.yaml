format: 1
title: Good Reviews
statement: |
  I run a small guest house and nobody who stayed in Room Four has ever complained. Last week one of them left
  me a glowing five-star review. I have not slept since.
solution: |
  Guests in Room Four do not leave. I pick the ones with no family, take their savings and put them under the
  rhubarb. Mr Ames went there in March. The review was under his name and praised the garden, especially how
  deep the beds were. I don't hold with ghosts, and I am right: it was posted by my cleaner, who saw me
  digging and will shortly be naming her price.
