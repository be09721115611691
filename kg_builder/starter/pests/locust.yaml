name: locust
kind: pest
category: insect
aliases: [desert locust, tiddi, tiddi dal, टिड्डी, 蝗虫]
hosts: [wheat, maize, millet, sorghum, cotton, mustard, cumin, sugarcane]
facts:
  description:
    - Locusts are grasshoppers that gather into migrating swarms and can strip fields within hours.
    - Locusts are grasshoppers that swarm. Their habitat is dry grassland, scrub and desert margin, with bare, moist, sandy soil for egg laying; the desert locust lives from West Africa to India and swarms after unusual rain.
    - A locust passes from egg to wingless hopper to adult, and lives three to five months. An adult eats about its own weight in plants daily, and a swarm can fly up to 150 km in a day. Locusts do not bite people.
  symptoms:
    - Huge swarms of pink, yellow or brown grasshoppers settle and eat everything green.
    - Wingless young march in dense bands.
    - Branches break under roosting swarms.
  prevention: Follow official locust warnings and report egg laying or hopper bands early.
  treatment:
    - Report a locust swarm to the agriculture department at once, since only coordinated control works; cover nurseries and trap marching hoppers in trenches.
    - {text: "If a locust swarm (tiddi dal) arrives in India, tell the agriculture office or Locust Warning Organisation at once. Noise may keep a small swarm from settling. Control works best on roosting locusts at night or dawn, done together under official direction.", conditions: [South Asia]}
  life_cycle:
    - Locusts lay pods of eggs in moist, sandy soil.
    - The eggs hatch into wingless hoppers.
    - When crowded, the hoppers march in bands.
    - After five or six moults the hoppers become adults that fly in swarms.
  cause: Locust swarms form when good rains after drought let them breed in crowds, and then travel with the wind.
relations:
  is_a: [grasshopper]
  controlled_by: [integrated pest management]
