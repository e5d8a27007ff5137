format: 1
title: The Thirteenth Stroke
statement: |
  The town clock struck thirteen. A prisoner laughed, a judge went home to bed, and the clock keeper was never
  seen in that town again.
solution: |
  In this old town the law said that a death sentence lapsed unless it was carried out when the clock struck
  twelve on the appointed night. The prisoner had been wrongly condemned for theft. The clock keeper, a young
  woman who loved him, filed an extra notch in the striking wheel, so that the clock went from eleven to
  thirteen and never struck twelve at all. The judge, who privately doubted the verdict, gladly ruled that the
  hour had not come and the sentence was void. The prisoner was freed, and she left town with him to marry.
