name: rice
kind: crop
category: cereal
scientific_name: Oryza sativa
aliases: [paddy, dhan, dhaan, chawal, nellu, धान, चावल, arroz, 水稻, boro rice, boro paddy, samba paddy, samba rice]
facts:
  description: Rice is an annual cereal grass, usually grown in flooded fields, that is the staple food of about half the world.
  family: Poaceae
  sowing_depth: 2–3 cm when drilled
  seed_rate:
    - 20–50 kg/ha for a transplanted crop, by grain size
    - 12–20 kg/ha for hybrids
    - 60–100 kg/ha when broadcast
  germination_time: 3–7 days
  germination_temperature: 20–35 °C
  plant_spacing: 10–20 cm between hills
  row_spacing: 20–25 cm
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–9, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–36 °C, credit: FAO EcoCrop}
  time_to_harvest: 100–160 days from sowing
  crop_cycle: {text: 80–180 days, credit: FAO EcoCrop}
  crop_yield: 3–7 t/ha of paddy
  height: 0.8–1.5 m
  origin:
    - Rice was domesticated in the Yangtze valley of China and has been grown across Asia for thousands of years.
    - Most of the world's rice crop is grown in Asia, above all India and China.
  uses: Rice grain is boiled, puffed or milled into flour, the bran gives oil, and the straw serves as fodder and bedding.
  varieties:
    - Well-known Indian rice varieties include Swarna, IR64, MTU 1010, Samba Mahsuri and Pusa Basmati 1121.
    - Swarna-Sub1 rice survives about two weeks under floodwater, and Sahbhagi Dhan suits drought-prone land.
  planting_method:
    - Raise rice seedlings in a nursery and transplant them into a puddled, level field, or drill the seed directly into moist soil.
    - For a rice nursery, soak seed for a day, keep it damp until it sprouts and scatter it on beds covering a twentieth to a tenth of the field's area.
    - In the System of Rice Intensification (SRI), single seedlings 8–12 days old are set 25 cm apart in soil kept moist rather than flooded.
    - For seed treatment of rice, float off light grains in salt water, rinse the rest and dress them with a locally approved fungicide, Trichoderma or Pseudomonas product, following its label.
  transplanting: Transplant rice at 20–30 days old, with two or three seedlings per hill, 2–3 cm deep.
  planting_time:
    - Sow kharif rice nurseries at or just before the start of the monsoon; irrigated boro rice is sown in early winter.
    - In temperate areas, sow rice in spring once the soil is above 15 °C.
  light: Rice needs full sun, especially while the grain fills.
  water:
    - Keep 2–5 cm of water on transplanted rice, and drain the field 10–15 days before harvest.
    - Rice suffers most from lack of water at tillering, panicle formation and flowering.
    - To save water, let a rice field dry until the water is 15 cm below the surface before flooding again, but keep it flooded at flowering.
  optimal_rainfall: {text: 1500–2000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 1000–4000 mm, credit: FAO EcoCrop}
  soil: Rice grows best in clay or clay loam that holds water.
  frost_tolerance: Rice is killed by frost, and nights below about 15 °C before and during flowering cause empty grains.
  fertilizer:
    - Irrigated rice typically gets 100–120 kg N, 40–60 kg P2O5 and 40–60 kg K2O per hectare; go by a soil test.
    - Give rice its phosphorus and potash at planting, and split the nitrogen between planting, tillering and panicle formation.
    - On zinc-poor soil, rice typically gets 25 kg of zinc sulphate per hectare before transplanting.
  harvest: Harvest rice when 80–85% of the grains are straw-coloured, about 30 days after flowering, and thresh promptly.
  storage: Dry paddy to 12–14% moisture, or 12% and below for seed, and store it in clean, sealed bins or bags off the floor.
  companions: Rotate rice with wheat, mustard, potato or pulses, and grow a green manure such as dhaincha before it.
  pests: The main pests of rice are stem borers, brown planthopper, leaf folder, gall midge, gundhi bug, hispa and rats.
  diseases: The main diseases of rice are blast, bacterial leaf blight, sheath blight, brown spot, false smut and tungro.
  weeds: Weed rice about 20 and 40 days after planting; standing water holds back barnyard grass and many other weeds.
  toxicity: The rice plant is not poisonous, but cooked rice left warm for hours can cause food poisoning.
  pollination: Rice is self-pollinating.
  lifespan: Rice is grown as an annual, though the stubble can regrow to give a smaller ratoon crop.
  propagation: Rice is grown from seed.
