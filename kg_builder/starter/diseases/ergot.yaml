name: ergot
kind: disease
category: fungus
aliases: [sugary disease]
hosts: [rye, pearl millet, {text: sorghum, credit: Plant Stress Ontology}, {text: wheat, credit: Plant Stress Ontology}, barley, triticale, ryegrass]
facts:
  description: Ergot is a fungal disease that replaces cereal grains with poisonous hard bodies.
  symptoms:
    - Hard, dark brown or purple-black spurs stick out of the ear in place of grains.
    - Earlier, the flowers ooze sticky, cream or pink honeydew.
    - Insects swarm on the sticky ears.
    - The spurs (sclerotia) can be several times as long as a grain and are grey-white inside.
  cause: Ergot is caused by Claviceps fungi, which infect open flowers in cool, wet weather.
  prevention: Sow ergot-free seed, rotate with a non-cereal, plough deeply and cut nearby grasses before they flower.
  treatment:
    - Ergot cannot be cured, so remove infected ears and keep contaminated grain out of food and feed.
    - To control ergot (chepa, gundiya) in bajra, sow early, remove ears that drip sticky honeydew and spray mancozeb or ziram at early flowering in wet weather, following the label. Float the dark bodies out of seed in salt water. Never eat or feed ergot-infected grain.
  toxicity: Ergot bodies are poisonous to people and livestock, and cooking does not make them safe.
  life_cycle:
    - Hard, black ergots overwinter in the soil.
    - The ergots germinate in spring and release spores.
    - The spores blow into open flowers and infect them.
    - The flowers ooze a honeydew of new spores, which insects carry to other flowers.
    - New ergots form in the ear in place of grain.
    - The ergots fall to the ground or go into the harvested grain.
relations:
  caused_by: [{text: Claviceps purpurea, credit: Plant Stress Ontology}, Claviceps fusiformis, Claviceps africana]
  controlled_by: [crop rotation, seed treatment, tillage]
