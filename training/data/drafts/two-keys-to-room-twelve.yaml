format: 1
title: Two Keys to Room Twelve
statement: |
  A husband and a wife each secretly booked a hotel room to meet a lover. Neither lover came. They met in the
  corridor, and a girl of fourteen was grounded for a month.
solution: |
  Their daughter was afraid they would divorce, since they hardly spoke any more. She invented two online
  admirers and wrote to each parent for months, using lines copied from the old love letters they had once
  sent each other. Then she arranged both dates for the same hotel on the same night. After some shouting they
  compared phones, and noticed that both admirers spelled it "definately". They kept one of the rooms, though.
