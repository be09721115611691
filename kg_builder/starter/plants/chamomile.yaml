name: chamomile
kind: crop
category: herb
scientific_name: Matricaria chamomilla
synonyms: [Matricaria recutita]
aliases: [camomile, german chamomile, babuna, manzanilla]
facts:
  description: German chamomile is a feathery annual with small, apple-scented daisy flowers.
  family: Asteraceae
  germination_time: 7–14 days
  plant_spacing: 15–25 cm
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5–7, credit: FAO EcoCrop}
  optimal_temperature: {text: 19–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 6–30 °C, credit: FAO EcoCrop}
  time_to_harvest: 60–90 days
  height: 0.3–0.6 m
  uses: Chamomile flowers are dried for tea and distilled for oil.
  planting_method:
    - Press chamomile seed onto the soil surface, as it needs light to sprout.
    - To grow chamomile, press the seed on to the soil surface in spring, in sun, and thin to 20 cm. Pick flowers when fully open, every few days, and dry them. German chamomile is annual and self-sows.
  planting_time: Sow chamomile in spring or autumn.
  light: Chamomile likes full sun.
  water: Water chamomile while young, and later only in dry spells.
  optimal_rainfall: {text: 700–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1300 mm, credit: FAO EcoCrop}
  frost_tolerance: Chamomile stands light frost.
  harvest: Pick chamomile flowers when fully open and dry them in shade.
  toxicity: Chamomile can affect people allergic to ragweed, and can upset dogs, cats and horses.
  lifespan: German chamomile is a self-sowing annual, while Roman chamomile is a creeping perennial.
  origin:
    - Chamomile comes from Europe and western Asia.
    - Egypt is a leading exporter of dried chamomile flowers, which are also grown in Argentina and central and eastern Europe.
  varieties: Well-known kinds of chamomile include annual German chamomile and perennial Roman chamomile.
  soil: Chamomile grows best in light, well-drained soil, even if it is poor.
  fertilizer: Chamomile needs little feeding, and a thin layer of compost in spring is enough.
  pests:
    - The main pests of chamomile are aphids and thrips.
    - Small beetles on chamomile flowers are mostly pollen feeders and do little harm, and orange ladybirds are there to eat aphids. If petals are being chewed, shake the beetles into soapy water. Avoid spraying flowers meant for tea.
  diseases: The main diseases of chamomile are powdery mildew and damping off.
  propagation: Propagate chamomile from seed sown on the surface, or by division for Roman chamomile.
  pruning: Pick chamomile flowers often, and trim leggy plants to bring new growth.
  storage: Dry chamomile in airy shade and keep it in an airtight jar away from light for up to a year.
  companions: Chamomile is a traditional companion for cabbages and onions.
  weeds: Weed chamomile by hand or with a shallow hoe while the plants are small, then mulch between them.
  pollination: Chamomile is pollinated by bees and other insects.
  symptoms: Floppy, leggy chamomile has too little sun or too rich a soil. Cut it back by half and support it with twigs. It browns and dies naturally after seeding.
relations:
  companion_of: [cabbage, onion]
