format: 1
title: Two Lunches for Ilse
statement: |
  Ilse's father packed her two lunches every day and never asked why. On the day she brought one home
  uneaten, he took a crowbar to the house across the road.
solution: |
  Ilse said the second was for a friend, and her father, a widower who had gone hungry himself as a boy, left
  it at that. But he had watched her push it through the cellar grating opposite, and assumed a stray cat.
  That evening she came home crying that her friend had not answered today, and he always said thank you. The
  couple opposite claimed to be childless. They went to prison. (Their son recovered, and now sits beside
  Ilse in class.)
