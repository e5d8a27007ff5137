format: 1
title: The Empty Frame
statement: |
  A museum guard was praised for guarding a painting for eleven years without incident. On his last day he
  asked the director to come to his flat, and the director sat down on the floor and thanked him.
solution: |
  Eleven years earlier the guard had warned that the roof above the museum's finest painting leaked and that
  the wiring was dangerous. Nobody listened. A gifted amateur, he painted a copy, swapped the two, and kept
  the original safe in his bedroom, never meaning to sell it. No expert ever noticed. In his final week the
  wiring started a fire that destroyed the gallery, and the world believed that the masterpiece was lost. On
  retiring he showed the director the real one, unharmed, and handed it back.
