format: 1
title: Grandmother's Soup
statement: |
  After Grandma died, my brother followed her soup recipe exactly, but it never tasted right. Then he stopped
  making it, we all felt better than we had in years, and nobody visits her grave now.
solution: |
  Our grandmother raised us and was terrified that we would grow up and leave her. For years she added a small
  dose of a bitter poison to our soup, enough to keep us weak and at home, where she nursed us devotedly. We
  thought we had a hereditary illness. She left that ingredient out of the written recipe, which is why my
  brother's soup lacked the familiar bitterness. After her natural death we slowly recovered. Hunting for the
  missing flavour, he found an unlabelled bottle in her cupboard, recognised the taste and had it tested.
