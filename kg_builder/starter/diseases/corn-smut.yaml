name: corn smut
kind: disease
category: fungus
aliases: [common smut, maize smut, smut, huitlacoche]
hosts: [{text: maize, credit: Plant Stress Ontology}]
facts:
  description: Corn smut is a fungal disease that makes large galls on maize; the young galls are eaten in Mexico as huitlacoche.
  symptoms:
    - Swollen, silvery-white or grey galls grow on the ears in place of kernels.
    - The galls burst into black powder.
    - Smaller galls form on tassels, stalks and leaves.
    - Young galls are firm and spongy, with black streaks inside, and can reach 15 cm across.
    - Leaf galls stay pea-sized and turn hard and dry.
  cause: Corn smut is caused by the fungus Ustilago maydis, which survives in soil and enters through silks and wounds.
  prevention: Grow tolerant varieties, avoid wounding plants and do not overdo nitrogen.
  treatment: Cut off and destroy the galls before they burst, as fungicides do not control corn smut.
  life_cycle:
    - Resting spores overwinter in soil and debris.
    - The spores germinate, and wind and rain carry the fungus to silks and wounds.
    - Galls form on the ears, stalks and leaves.
    - Black spores form inside the galls.
    - The galls burst, and the spores fall to the soil.
relations:
  caused_by: [{text: Ustilago maydis, credit: Plant Stress Ontology}]
  controlled_by: [resistant varieties, sanitation, crop rotation]
