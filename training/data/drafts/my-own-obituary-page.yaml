format: 1
title: The Reunion Table
statement: |
  At the school reunion I found my photograph on the table for classmates who had died. A man stood sobbing
  in front of it. I took off my name badge and let him cry.
solution: |
  He bullied me for five years. On the last day of term he chased me onto the railway bridge and saw me fall,
  and ran. I landed in a gravel wagon with a broken wrist, and that same week my family emigrated, as long
  planned. The rumour did the rest. He has believed ever since that he caused my death, and never told
  anyone. I came meaning to forgive him. It turned out I was not ready.
