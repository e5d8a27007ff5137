format: 1
title: A Minute for Mr Okafor
statement: |
  The whole school stood in silence for the dead chemistry teacher. He arrived halfway through, bowed his
  head with the others, and afterwards gave one girl a detention.
solution: |
  The girl had not revised for his test, so she phoned the office pretending to be his wife and said he was
  no longer with us. She only meant that he had changed jobs, hoping the lesson would be cancelled. The
  secretary took it for a death. The teacher, late because of a puncture, slipped in at the back and politely
  mourned without knowing for whom. When the head said his name, everyone was sad except one pupil, who was
  scarlet and staring at her phone.
