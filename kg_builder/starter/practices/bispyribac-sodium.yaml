name: bispyribac-sodium
kind: input
category: treatment
aliases: [nominee gold, nomini gold, nomnigold, bispyribac, nominigold]
facts:
  description: Bispyribac-sodium (Nominee Gold) is a selective post-emergence herbicide for paddy that kills barnyard grass and many sedges and broadleaf weeds, but not Leptochloa.
  uses: Spray bispyribac-sodium (Nominee Gold) on paddy 15–25 days after sowing or transplanting, when weeds have two to four leaves, following the label. Drain the field first so that the weeds are exposed, and flood it again after two or three days. Weeds die in one to two weeks.
