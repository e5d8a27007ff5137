format: 1
title: Voicemail
statement: |
  My father rings me every Sunday and we talk for an hour. This Sunday he remembered my birthday and said he
  was proud of me. I hung up and drove to his house with the police.
solution: |
  My father was a cold, forgetful man who had never praised me in his life. He had died of a heart attack
  months before, and his live-in carer had hidden the body in the freezer in order to go on drawing his
  pension. To keep me from visiting, she imitated him on the telephone with voice-cloning software, trained on
  his old messages. She made the mistake of making him kind. I knew at once that it could not be him. The
  police found the body and arrested her for fraud.
