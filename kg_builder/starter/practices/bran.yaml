name: bran
kind: input
category: feedstuff
aliases: [wheat bran, rice bran, maize bran]
facts:
  description: Bran is the outer layer of milled grain, a cheap feed of about 10–16% protein. It is high in phosphorus and low in calcium, so feed it with a mineral mixture. Rice bran turns rancid within weeks.
