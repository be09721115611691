name: fish amino acid
kind: input
category: amendment
aliases: [meen amilam, meen amino amilam]
facts:
  description: To prepare fish amino acid (meen amilam), mix equal weights of chopped fish waste and jaggery in a covered jar and ferment for three to four weeks. Strain the honey-like liquid and use it, heavily diluted, as a mild leaf feed.
