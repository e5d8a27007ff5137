format: 1
title: Someone Else's Lullaby
statement: |
  Every night I heard my dead wife singing to our baby. When the people next door moved away, she stopped. I
  drove two hundred miles to ask for her back.
solution: |
  My wife died soon after the birth. While pregnant she used to babysit next door, and recorded a lullaby on
  their little boy's teddy bear. He played it every bedtime, and our cheap baby monitor picked up their
  channel. I half believed she was haunting us and told nobody. Only when the song left with the removal van
  did I work it out. I have no other recording of her voice. They had no idea, and gave me the bear.
