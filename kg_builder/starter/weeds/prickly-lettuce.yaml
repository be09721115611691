name: prickly lettuce
kind: weed
category: broadleaf weed
scientific_name: Lactuca serriola
facts:
  description: Prickly lettuce is a wild relative of lettuce with milky sap and a row of spines under each midrib.
  symptoms: Prickly lettuce bolts from a rosette to 1.5 m, with small yellow flowers and wind-blown seed.
  control: Pull prickly lettuce with its taproot before it flowers, then mulch. Mown plants regrow.
