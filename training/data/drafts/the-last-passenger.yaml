format: 1
title: The Last Passenger
statement: |
  The night bus driver always stops at an empty shelter, opens the doors, waits, and says good evening. The
  company sent a doctor to ride along. The doctor's report recommended lowering the step.
solution: |
  The driver is perfectly sane. An old lady died in that shelter one winter when a bus, not his, went by
  without stopping, and her ghost has waited there ever since. Only people on board can see her. The doctor
  came expecting to sign him off as deluded, and instead watched her struggle up with her shopping,
  see-through and apologising. He was a practical man, and a hip specialist.
