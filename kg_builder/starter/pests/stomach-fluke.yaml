name: stomach fluke
kind: pest
category: parasite
aliases: [rumen fluke, amphistome, conical fluke]
hosts: [cattle, buffalo, sheep, goat]
facts:
  description: Stomach flukes are picked up from grass round ponds and marshes where water snails live, and the immature ones damage the gut.
  symptoms: Stomach flukes cause foul, watery diarrhoea, thirst, bottle jaw and wasting, mostly in young stock.
  treatment: Stomach flukes need oxyclozanide, following the label, as ordinary wormers do not work. Keep stock off wet ground and water them from troughs.
