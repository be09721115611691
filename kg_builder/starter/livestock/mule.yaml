name: mule
kind: livestock
category: equine
aliases: [khachchar, खच्चर]
facts:
  description: A mule is the offspring of a male donkey and a female horse.
  uses: Mules are kept for carrying loads, draught work and riding.
  feed: Feed mules mainly on grass, hay and straw, as they need less rich feed than horses.
  reproduction: Mules are almost always sterile, as they have 63 chromosomes.
  longevity: 30–40 years
