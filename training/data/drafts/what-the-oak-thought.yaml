format: 1
title: What the Oak Thought
statement: |
  A boy cut me with a knife and I kept the scar for sixty years. Yesterday an old woman saw it for the first
  time, and she has not stopped crying.
solution: |
  I am a tree beside a country station. The boy was too shy to speak, so on the night before he emigrated he
  carved her name and the words ASK ME TO STAY. He chose the side facing the wall, lost his nerve, and never
  told her to look. She sat under me that morning, loving him, and wished him a good voyage. She never
  married. Yesterday workmen pulled down the wall. Personally, I only remember that it hurt.
