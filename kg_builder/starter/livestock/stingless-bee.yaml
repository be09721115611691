name: stingless bee
kind: livestock
category: bee
aliases: [meliponiculture, dammer bee]
facts:
  description: Stingless bees are small tropical bees kept in boxes, pots or bamboo. A colony gives only about 0.2–1 kg a year of tangy, high-priced honey, but they pollinate well and are safe beside houses. Keep them shaded and protected from ants.
