name: sheath rot of rice
kind: disease
category: fungus
aliases: [sheath rot]
hosts: [{text: rice, credit: Plant Stress Ontology}]
facts:
  description: Sheath rot is a fungal disease of the uppermost leaf sheath of rice.
  symptoms:
    - The sheath around the young panicle gets grey-brown blotches, and the panicle stays partly trapped inside.
    - White powdery growth lines the sheath.
    - Grains are discoloured and chaffy.
    - The lesions on the flag leaf sheath are oblong and 5–15 mm long at first, with grey centres and reddish-brown margins.
  cause: Sheath rot is caused by the seed-borne fungus Sarocladium oryzae, which often enters through insect wounds.
  prevention: Use clean seed, avoid crowding, apply enough potash and control stem borers.
  treatment:
    - If sheath rot appears at booting, spray a locally approved fungicide, following its label.
    - To control sheath rot in paddy, use clean, treated seed, give potash and control stem borers and mites, whose wounds let it in. Spray propiconazole or carbendazim at booting, following the label.
relations:
  caused_by: [{text: Sarocladium oryzae, credit: Plant Stress Ontology}]
  controlled_by: [seed treatment, sanitation]
