name: sml 668
kind: crop
category: legume
facts:
  description: {text: SML 668 is a bold-seeded summer moong of Punjab that ripens evenly in about 60 days and yields around 4.5 quintals per acre. Sow 15 kg of seed per acre from 20 March to 10 April., conditions: [South Asia]}
relations:
  is_a: [mung bean]
