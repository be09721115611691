name: shoot fly
kind: pest
category: insect
scientific_name: Atherigona
aliases: [sorghum shoot fly, shootfly]
hosts: [sorghum, maize, pearl millet, wheat, teff, foxtail millet]
facts:
  description: Shoot flies are small grey flies whose maggots kill cereal seedlings.
  symptoms:
    - The central leaf of a seedling under a month old dries, pulls out easily and smells rotten.
    - White, cigar-shaped eggs lie under the leaves.
    - Plants throw out side tillers.
    - A yellowish maggot cuts the growing point to cause the dead heart, and the adult is a small grey fly.
  prevention: Sow treated seed early, at the onset of the rains, and a little more thickly than usual.
  treatment:
    - Pull out seedlings with dead hearts when thinning, as sprays do little once the maggot is inside.
    - To control shoot fly in sorghum, bajra and spring maize, sow early, use a little extra seed and treat it with thiamethoxam or imidacloprid, following the label. Pull out seedlings with dead hearts at thinning. Sprays do little once the centre shoot has died.
  cause: Shoot fly is worst on late or staggered sowings in humid weather.
relations:
  controlled_by: [seed treatment, resistant varieties]
