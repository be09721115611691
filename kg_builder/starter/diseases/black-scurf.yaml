name: black scurf
kind: disease
category: fungus
aliases: [rhizoctonia canker, stem canker]
hosts: [{text: potato, credit: Plant Stress Ontology}]
facts:
  description: Black scurf is a fungal disease of potato sprouts and tubers in cold, wet soil.
  symptoms:
    - Hard black specks like dirt that will not wash off stick to the tubers.
    - Sprouts and underground stems have sunken brown patches.
    - Plants come up unevenly and may form small tubers above ground.
    - Reddish-brown cankers girdle sprouts and stolons, and the top leaves may roll and turn purple.
    - A grey-white, felt-like collar can form on the stem just above the soil.
    - Tubers may be cracked or misshapen, and the black resting bodies (sclerotia) sit only on the skin.
  cause: Black scurf is caused by the fungus Rhizoctonia solani, carried on seed tubers and in soil.
  prevention: Plant clean, sprouted seed in warm soil and rotate for 3 years.
  treatment:
    - Black scurf cannot be cured in the crop, so lift tubers as soon as the skins set and do not keep them for seed.
    - To control black scurf in a potato crop, plant clean tubers treated with pencycuron, penflufen or Trichoderma, following the label. Rotate with maize or green manure, and do not leave the mature crop long in the ground.
relations:
  caused_by: [{text: Rhizoctonia solani, credit: Plant Stress Ontology}]
  controlled_by: [seed treatment, crop rotation, Trichoderma]
