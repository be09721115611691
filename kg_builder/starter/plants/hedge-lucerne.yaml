name: hedge lucerne
kind: crop
category: forage
scientific_name: Desmanthus virgatus
aliases: [desmanthus, velimasal, dashrath grass]
facts:
  description: Hedge lucerne is a shrubby, perennial tropical fodder legume, much liked by goats and sheep.
  planting_method: To grow hedge lucerne, soften the seed in hot water for a few minutes, soak it overnight and sow about 8 kg per acre in rows 50 cm apart. Cut at about 50 cm high after 90 days, then every 40–45 days.
