format: 1
title: Perfect Teeth
statement: |
  A rich man paid for a homeless stranger to have three healthy teeth filled and one pulled out. The stranger
  thanked him. The dentist, on hearing the man had also bought him a watch, told the stranger to run.
solution: |
  The rich man was about to go bankrupt and he had a very big life insurance, and he picked the stranger
  because same height, same age. The dentist was told it was charity and was paid extra not to argue about
  which teeth, and only afterwards he thought, wait, I have seen this mouth before, it's the mouth of the man
  who is paying. And the watch was engraved with the rich man's name. (There were already four cans of petrol
  in the boot of his car.)
