format: 1
title: Straight As
statement: |
  I forged my school report to make the marks worse. My parents shouted at me all evening, and I went to bed
  happier than I had been for months.
solution: |
  Mum and Dad had stopped speaking to each other, and I had found a solicitor's letter and a packed suitcase.
  The only time they had ever been on the same side was when my brother failed his exams. So I turned my top
  grades into fails. They sat side by side on the sofa, finishing each other's sentences, and agreed that
  nobody could move out while I was in such a state. They still have no idea. Parents' evening is on Thursday.
