name: copper deficiency
kind: disease
category: deficiency
aliases: [lack of copper]
hosts: [plants]
facts:
  description: Copper deficiency is an uncommon micronutrient shortage that mainly affects cereals, onions and citrus.
  symptoms:
    - The tips of young leaves turn white, wither and twist like a pig's tail.
    - Cereal ears are trapped or partly empty.
    - Fruit tree shoots die back from the tip.
    - Tomato leaves are blue-green, limp and curled, and citrus shoots form pockets of gum.
  cause: Copper runs short in peaty, sandy or chalky soil.
  prevention: Test peaty and sandy soils before sowing cereals.
  treatment: Apply a copper fertiliser only at the rate that a test advises, since copper builds up in soil.
relations:
  controlled_by: [soil testing, manure]
