format: 1
title: The Last Exhibit
statement: |
  They give me everything I ask for, and they bring me a new wife every spring. I have been polite to all of
  them. So far I have had a shop dummy, a chimpanzee and a coat.
solution: |
  I am the last man, as far as I know. The creatures who found me in the ruins of Earth keep me in a very nice
  enclosure and are desperate to save my species. They were not here for the war, they are only scavenging
  after it, and all they have to go on is one scorched fashion catalogue. They watch so hopefully through the
  glass. I hadn't the heart to refuse the coat, and it is warm.
