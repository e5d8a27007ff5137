format: 1
title: The Dry Side of the Tent
statement: |
  My wife and I were snowed in on the mountain for nine days. Each night we split the food exactly in half, in
  the dark. When the rescuers came they found us both alive, and the food barely touched.
solution: |
  Each of us was only pretending to eat, chewing on nothing and slipping the share back into the bag so that
  the other would last longer. The lamp had died on the first night. Both of us noticed that the bag was
  staying heavy, and both took the credit. We very nearly starved to death beside eleven bars of chocolate.
  She has not stopped calling me an idiot.
