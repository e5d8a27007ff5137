format: 1
title: The Night Clerk's Raise
statement: |
  A clerk who had not missed a day in twenty years won a month's cruise in the office raffle. He wept, offered
  the ticket to everyone, and finally threw himself down the stairs so he would not have to go.
solution: |
  He kept the payroll, and for twenty years had been paying six employees who did not exist. Anyone who sat at
  his desk for a week would notice. The director suspected something and had put only one name in the raffle
  hat. The clerk reckoned that a sprained ankle would excuse him from the ship and still let him come in to
  work. He broke both legs and was in hospital for two months. The auditors needed three days.
