format: 1
title: Visiting Hours Are Over
statement: |
  I visit my mother in hospital every day. She never looks at me and talks only about the weather and my
  sister's children. Today I moved one finger and she screamed.
solution: |
  I had it the wrong way round. I am the one in the bed, and have been since my motorbike hit a lorry two
  years ago. I drift, I hear her voice and smell disinfectant, and my muddled brain decided that she must be
  ill and I must be visiting. She long ago took to chatting with her face to the window, because looking at me
  hurt. Today her hand was resting on mine. The doctors came running, and some of them were laughing.
