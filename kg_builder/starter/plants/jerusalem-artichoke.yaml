name: jerusalem artichoke
kind: crop
category: root
scientific_name: Helianthus tuberosus
aliases: [sunchoke, sunroot, topinambur]
facts:
  description: Jerusalem artichoke is a tall, perennial sunflower grown for its knobbly tubers.
  optimal_rainfall: {text: 700–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2000 mm, credit: FAO EcoCrop}
  family: Asteraceae
  sowing_depth: 10–15 cm
  plant_spacing: 30–45 cm
  row_spacing: 75–100 cm
  optimal_ph: {text: 6–6.6, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–27 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–30 °C, credit: FAO EcoCrop}
  time_to_harvest: 110–180 days
  crop_yield: 15–40 t/ha
  height: 1.5–3 m
  hardiness_zone: 3–9
  origin: Jerusalem artichoke comes from central and eastern North America.
  uses: Jerusalem artichoke tubers are roasted or made into soup, though their inulin can cause wind.
  planting_method:
    - Plant Jerusalem artichoke tubers in a bed of their own, as any piece left behind regrows.
    - To grow Jerusalem artichokes, plant tubers 10–15 cm deep in spring where a 3 m screen will not shade other crops. Dig them from late autumn as needed. Every piece left regrows, so use a tub or a permanent corner.
  planting_time: Plant Jerusalem artichokes in early spring.
  light: Jerusalem artichokes crop best in full sun.
  frost_tolerance: Jerusalem artichoke tubers survive hard winters in the ground.
  harvest: Dig Jerusalem artichokes as needed from the first frosts until spring.
  varieties: Well-known kinds of Jerusalem artichoke include Fuseau, Stampede and Red Fuseau.
  water: Water Jerusalem artichoke in dry spells in late summer, while the tubers swell.
  soil: Jerusalem artichoke grows in most soils that drain well.
  fertilizer: Jerusalem artichoke needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Jerusalem artichoke is a perennial that regrows from any tuber left in the ground.
  pests: The main pests of Jerusalem artichoke are slugs and voles.
  diseases: The main diseases of Jerusalem artichoke are white mould, rust and powdery mildew.
  toxicity: Jerusalem artichoke tubers are safe to eat, but their inulin often causes wind.
  propagation: Propagate Jerusalem artichoke from tubers.
  storage: Jerusalem artichoke keeps best in the ground, or for a few weeks in a bag in a fridge.
  pollination: Jerusalem artichoke needs no pollination to give a crop, unless you want seed.
  drought_tolerance: Jerusalem artichoke is drought tolerant once established, but yields more with water in long dry spells.
