name: loose smut
kind: disease
category: fungus
aliases: [smut, kangiyari, kandua, kangiari, khuli kangiari]
hosts: [{text: wheat, credit: Plant Stress Ontology}, barley, oat]
facts:
  description: Loose smut is a seed-borne fungal disease that destroys the ears of wheat, barley and oats.
  symptoms:
    - Ears emerge as a mass of black powder instead of grain.
    - The black spore powder blows away, leaving a bare stalk.
    - Plants look normal until heading.
    - Smutted heads emerge slightly early, with the olive-black spores under a thin grey membrane that soon tears.
  cause: Loose smut is caused by Ustilago fungi, which infect the flowers and lie hidden inside the seed.
  prevention: Sow certified seed, or treat seed with a locally approved systemic fungicide, following its label.
  treatment:
    - Loose smut cannot be cured in the field, so bag and remove smutted ears and do not save the seed.
    - Loose smut (kangiari) in wheat and barley cannot be cured by spraying, because the fungus is inside the seed. Cover the black ears with a bag, pull them and bury them. Next season use certified seed treated with tebuconazole, carboxin or carbendazim, following the label.
  life_cycle:
    - The fungus survives between crops inside the seed.
    - The seed germinates, and the fungus grows up the plant into the ear.
    - Black spores form in the ear in place of grain.
    - The spores blow into the open flowers of healthy plants.
    - The fungus grows into the new seed.
relations:
  caused_by: [{text: Ustilago tritici, credit: Plant Stress Ontology}, Ustilago nuda]
  controlled_by: [seed treatment, resistant varieties]
