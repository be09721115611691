name: hemp
kind: crop
category: fibre
scientific_name: Cannabis sativa
aliases: [industrial hemp, cáñamo]
facts:
  description:
    - Hemp is a tall annual form of cannabis with very little THC; most countries require a licence to grow it.
    - Hemp and marijuana are the same species, but hemp is bred to have almost no THC. Its stems give fibre and its seeds food and oil. Most countries require a licence to grow it.
    - Hemp and marijuana are the same species, Cannabis sativa. Hemp is bred for fibre, seed or CBD and by law has very little THC, no more than 0.3% in the United States and European Union. Growing it usually needs a licence.
  family: Cannabaceae
  sowing_depth: 1.5–3 cm
  seed_rate:
    - 20–35 kg/ha for grain
    - 40–70 kg/ha for fibre
  germination_time: 3–7 days
  row_spacing: 15–30 cm
  optimal_ph: 6–7.5
  optimal_temperature: 16–27 °C
  time_to_harvest:
    - 70–90 days for fibre
    - 100–130 days for grain
  height: 1.5–4 m
  origin:
    - Hemp comes from central and eastern Asia.
    - China and France are the leading producers of hemp fibre today, and Canada is a leading grower of hemp seed.
  uses:
    - Hemp gives fibre, edible seed, oil, bedding and building material.
    - Products made from hemp include rope, canvas, clothing, paper, insulation, hempcrete blocks and CBD oil. Hulled hemp seeds are about 30% protein and are not intoxicating.
  planting_method: Check local law, then drill certified hemp seed into a firm, fine seedbed.
  planting_time: Sow hemp in spring once the soil is above 10 °C.
  soil: Hemp needs deep, fertile, well-drained loam.
  harvest: Cut fibre hemp at early flowering, and grain hemp when about 70% of the seed is ripe.
  pollination: Hemp is wind-pollinated and usually has separate male and female plants.
  toxicity: Hemp leaves and flowers can poison dogs, cats and horses, and growing hemp needs a licence in most countries.
  varieties: Well-known kinds of hemp include fibre, grain and dual-purpose types, such as Finola and Futura 75.
  light: Hemp needs full sun.
  water: Hemp needs steady moisture for its first six weeks and cannot stand waterlogging.
  fertilizer: Feed hemp much like wheat or maize, with most of the nitrogen early; go by a soil test.
  lifespan: Hemp is an annual.
  pests: The main pests of hemp are corn earworm, borers, aphids and russet mites.
  diseases: The main diseases of hemp are grey mould, white mould and powdery mildew.
  propagation: Propagate hemp from certified seed.
  storage: Dry hemp seed to about 8% moisture and store it somewhere cool and dry, as damp oilseed soon heats and turns rancid.
  companions: Rotate hemp with cereals or legumes.
  weeds: Sow hemp thickly into a clean seedbed, and it soon shades out most weeds.
  temperature: Hemp grows best in a mild temperate climate, about 15–27 °C, with 500–700 mm of rain and deep, fertile, well-drained soil.
