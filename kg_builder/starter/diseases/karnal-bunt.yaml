name: karnal bunt
kind: disease
category: fungus
aliases: [partial bunt, karnal smut, bunt]
hosts: [{text: wheat, credit: Plant Stress Ontology}, triticale]
facts:
  description: Karnal bunt is a fungal disease of wheat grain that is under quarantine in many countries.
  symptoms:
    - Part of some grains turns to black powder that smells of rotten fish.
    - Only a few grains in an ear are affected.
    - The damage is usually noticed only at threshing.
    - The blackening starts at the germ end and runs along the crease, leaving the grain fragile and partly hollow.
  cause: Karnal bunt is caused by the fungus Tilletia indica, which survives in soil and seed and infects in cool, humid weather at heading.
  prevention: Sow clean seed of a tolerant variety, rotate, and avoid excess nitrogen and irrigation at flowering.
  treatment:
    - Bunted grain cannot be cured; do not sow it, and report it where Karnal bunt is a quarantine disease.
    - To control Karnal bunt in wheat, sow clean, treated seed, avoid excess urea and heavy irrigation at heading, and spray propiconazole once at ear emergence in seed crops or humid seasons, following the label. Do not keep fishy-smelling, blackened grain for seed.
relations:
  caused_by: [{text: Tilletia indica, credit: Plant Stress Ontology}]
  controlled_by: [resistant varieties, seed treatment, crop rotation]
