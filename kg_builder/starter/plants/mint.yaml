name: mint
kind: crop
category: herb
scientific_name: Mentha
aliases: [pudina, spearmint, mentha, पुदीना, menta, hierbabuena, 薄荷]
facts:
  description: Mint is an aromatic perennial herb that spreads fast by runners.
  family: Lamiaceae
  germination_time: 10–16 days
  plant_spacing: 30–60 cm
  optimal_ph: 6–7.5
  optimal_temperature: 15–28 °C
  time_to_harvest: 60–90 days from planting
  height: 0.3–0.9 m
  hardiness_zone: 4–9
  origin: The common mints come from Europe and Asia.
  uses: Mint flavours tea, chutney, sauces and sweets, and is distilled for oil.
  varieties: The main mints are spearmint, peppermint, apple mint and menthol mint.
  planting_method: Plant rooted mint runners or cuttings about 5 cm deep, in a pot if you do not want them to spread.
  propagation: Mint cuttings root in water in one to two weeks, and clumps divide easily.
  planting_time: Plant mint in spring or autumn; Indian field mint is planted in late winter.
  light: Mint grows in sun or part shade.
  water: Keep mint moist, watering whenever the surface dries.
  soil: Mint likes rich, moist soil that drains.
  frost_tolerance: Mint dies down in winter and regrows from its hardy roots.
  fertilizer: Give garden mint compost in spring, and potted mint a weak feed monthly.
  pruning: Pinch mint tips often, and cut the plant back hard after flowering.
  harvest: Cut mint sprigs at any time; the flavour is best just before flowering.
  storage: Mint keeps about a week in a fridge and dries or freezes well.
  pests: The main pests of mint are aphids, spider mites, whitefly and mint beetle.
  diseases: The main diseases of mint are rust, powdery mildew and verticillium wilt.
  toxicity: Culinary mint is safe for people, but large amounts upset dogs and cats, and pennyroyal is poisonous to all three.
  lifespan: Mint is a perennial, best divided every two or three years.
  container: Grow mint on its own in a pot at least 30 cm wide.
  crop_yield: 15–30 t/ha of fresh herb a year
  companions: Mint is a traditional companion for cabbages, but keep it in a pot because it overruns its neighbours.
  weeds: Weed mint by hand until it covers the ground, after clearing perennial weeds before planting.
  pollination: Mint needs no pollination to give a crop, though bees love its flowers.
relations:
  companion_of: [cabbage]
