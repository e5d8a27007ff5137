format: 1
title: The Cold Kiln
author: A name                # optional
difficulty: 2
statement: |
  Mr Brandé, a potter, was found dead beside a kiln that had not been lit.
  The door was bolted, and the doctor blamed his heart.
false_premises:
  - Mr Brandé died of heart failure.
cast:
  - name: Mr Emil Brandé
    aliases: [the potter, the victim]   # never shown
    pronoun: he
    intro: A potter of some repute.
  - name: Miss Orla Tace
    aliases: [Miss Tace, the potter's niece]
    secret_aliases: [the killer]
    pronoun: she
    intro: His niece.
places:
  - name: the pottery
    intro: A shed with one door.
things:
  - name: the lead glaze
elements:
  what:
    asks: What sort of death was it?   # shown to the player
    truth: Mr Brandé was murdered.
    decoys: [Mr Brandé took his own life., Mr Brandé died by accident.]
  how:
    truth: Lead glaze was stirred into the tea.
    decoys: [Mr Brandé was smothered., Mr Brandé breathed fumes.]
  why:
    truth: It was done to inherit the pottery.
    decoys: [It was done for revenge., It was done for love.]
  where_when:
    truth: It was done in the kitchen at breakfast.
    decoys: [It was done in the pottery at night., It was done at the inn at noon.]
  who:
    truth: Miss Tace did it.
    decoys: [The doctor did it., A stranger did it.]
facts:
  - Miss Tace made the tea.
  - Mr Brandé bolted the door himself.
misleading:
  - Mr Brandé was alone when he died.
unimportant:
  - the weather
clues:
  - topics: [medicine]
    text: His gums were lined with blue.
    points_to: [what, how]
  - topics: [law]
    text: A new will was to be signed on Friday.
    points_to: [why]
  - topics: [servants]
    text: One cup had been washed twice.
    points_to: [where_when, who]
  - text: The kiln had been cold for a week.
  - text: A jar was lighter than it should have been.
  - text: Only one person took coffee.
solution: |
  Miss Tace poisoned the breakfast tea with glaze, to inherit the pottery.
probes:
  - {question: "Was it suicide?", answer: "no"}
rulings:
  falsehoods:
    - The doctor lied.
