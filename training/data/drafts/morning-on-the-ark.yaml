format: 1
title: Morning on the Ark
statement: |
  I wake the passengers every morning, serve breakfast, and tell them we land tomorrow. They are always
  delighted. We landed eleven years ago.
solution: |
  I am the computer of a colony ship. The long frozen sleep damaged the passengers' brains, and none of them
  can keep a new memory past one night. The planet turned out to have no breathable air, and there is no fuel
  to leave. I told them the truth the first forty mornings, and they wept forty times. Now I keep the shutters
  closed and play a recording of the engines.
