name: oregano
kind: crop
category: herb
scientific_name: Origanum vulgare
aliases: [wild marjoram, greek oregano, orégano]
facts:
  description: Oregano is a spreading perennial herb with small, pungent leaves.
  family: Lamiaceae
  germination_time: 7–14 days
  plant_spacing: 25–40 cm
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.7, credit: FAO EcoCrop}
  optimal_temperature: {text: 17–28 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 4–32 °C, credit: FAO EcoCrop}
  time_to_harvest: 80–90 days from sowing
  height: 0.3–0.6 m
  hardiness_zone: 5–10
  origin:
    - Oregano comes from the Mediterranean and western Asia.
    - Turkey is the leading exporter of oregano. Mexican oregano is a different plant, of the verbena family.
  uses: Oregano flavours pizza, sauces and grilled food.
  planting_method:
    - Grow oregano from cuttings or divisions, or sow it on the surface, as the seed needs light.
    - To grow oregano, give it full sun and light, well-drained soil or a 25 cm pot, watering when dry. Press the tiny seed on the surface; seedlings are slow for six weeks. Pinch often, and shear after flowering. It returns each spring.
  planting_time: Plant oregano in spring after frost.
  light: Oregano needs full sun.
  water: Water oregano only when the soil is dry.
  optimal_rainfall: {text: 700–1300 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–2700 mm, credit: FAO EcoCrop}
  soil: Oregano likes light, well-drained, fairly poor soil.
  pruning: Pinch oregano often and cut it back after flowering.
  harvest:
    - Cut oregano just before it flowers, and hang it to dry.
    - Cut oregano stems just as the flower buds form, when flavour peaks, leaving a few pairs of leaves. It dries very well hung in small bunches.
  toxicity: Oregano is safe in food, but eating the plant can upset the stomachs of dogs and cats.
  lifespan: Oregano is a perennial, best divided every three years.
  container: Oregano grows well in a pot 25–30 cm wide.
  varieties: Well-known kinds of oregano include Greek, Italian and golden oregano.
  fertilizer: Oregano needs little feeding, and a thin layer of compost in spring is enough.
  pests: The main pests of oregano are aphids and spider mites.
  diseases: The main disease of oregano is root rot, which follows overwatering or poor drainage.
  propagation:
    - Propagate oregano by division, from cuttings or from seed.
    - Oregano spreads by creeping stems and seed. Divide clumps in spring, or root tips in water. Shear off old flowers, or keep it in a pot, to stop it taking over.
  storage: Dry oregano in airy shade and keep it in an airtight jar away from light for up to a year.
  companions: Oregano grows well with thyme, sage and rosemary, which like the same dry soil.
  weeds: Weed oregano by hand or with a shallow hoe while the plants are small, then mulch with gravel, as damp mulch can rot the stems.
  pollination: Oregano needs no pollination to give a crop, unless you want seed.
  symptoms:
    - Leggy, yellow or tasteless oregano has too little sun or too much water and feed. Cut it back by half and keep it drier in full sun. For strong flavour, grow Greek oregano.
    - Oregano turning brown or black at the base has usually been too wet; purple leaves are only cold. Cut out dead stems and improve drainage. It dies back in winter and regrows from the crown.
  frost_tolerance: Oregano is frost hardy once established.
  drought_tolerance: Oregano is drought tolerant once established, and needs watering only in its first season and in long dry spells.
