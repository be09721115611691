name: chives
kind: crop
category: herb
scientific_name: Allium schoenoprasum
aliases: [chive, cebollino]
facts:
  description:
    - Chives are a clump-forming herb with thin, hollow leaves and purple flowers.
    - Common chives have round, hollow leaves and purple flowers. Garlic chives have flat leaves and white late-summer flowers, and seed themselves aggressively unless deadheaded.
  optimal_rainfall: {text: 450–1600 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2800 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 6–6.6, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8.2, credit: FAO EcoCrop}
  optimal_temperature: {text: 10–20 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 2–35 °C, credit: FAO EcoCrop}
  sowing_depth: 0.5 cm
  germination_time: 10–21 days
  plant_spacing: 15–30 cm
  time_to_harvest: 60–90 days from sowing
  height: 0.25–0.5 m
  hardiness_zone: 3–9
  uses: Chive leaves and flowers give a mild onion flavour to salads, eggs and potatoes.
  planting_method:
    - Sow chives in pinches or plant divisions, and split the clumps every three years.
    - To grow chives, plant a clump or sow a pinch of seed in sun or light shade and keep it moist. Cut leaves 3–5 cm above the soil. They die down in winter, return each spring and need dividing every three years.
  planting_time: Sow or divide chives in spring.
  light: Chives grow in sun or light shade.
  frost_tolerance: Chives are very hardy, dying down in winter and returning in spring.
  pruning: Cut chives back after flowering for fresh leaves and fewer self-sown seedlings.
  harvest:
    - Snip chives 3–5 cm above the soil.
    - Chive flowers are edible, and the leaves remain good while it blooms, though flower stalks are tough. Cut the whole clump back afterwards for fresh leaves and to stop self-seeding.
  lifespan: Chives are perennial.
  container: Chives do well in a 15–20 cm pot on a sunny sill.
  toxicity: Chives are safe for people but poisonous to dogs and cats.
  origin: Chives come from Europe, Asia and North America.
  fertilizer: Chives need only a thin layer of compost in spring.
  propagation:
    - Propagate chives by dividing clumps in spring or autumn, or from seed.
    - To divide chives, lift the clump in spring or autumn, pull it into pieces of about ten bulbs, trim the leaves and replant. Seedlings are hair-thin for their first two months.
  storage: Fresh chives keep about a week in a fridge, and freeze better than they dry.
  pollination: Chives need no pollination to give a crop, though bees love the flowers.
  symptoms: Thin, floppy or yellow-tipped chives are short of light, crowded or dry. Cut the clump down to 5 cm, feed, and divide it if congested. Do the same for orange rust spots or black aphids.
  pests: Tiny black insects coating chives are onion aphids. Cut the clump to 3 cm, bin the tops and rinse the stubs. Check the regrowth and use insecticidal soap if they return, following the label.
  shade_tolerance: Chives tolerates part shade, and crops with about four hours of sun a day.
relations:
  is_a: [allium]
  companion_of: [carrot]
