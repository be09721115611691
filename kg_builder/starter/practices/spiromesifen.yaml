name: spiromesifen
kind: input
category: treatment
aliases: [oberon]
facts:
  description: Spiromesifen (Oberon) controls mites and whitefly nymphs.
  uses: Spray spiromesifen early in an attack, wetting the undersides of the leaves, following the label. The effect is slow but lasting.
