name: sugar beet
kind: crop
category: root
scientific_name: Beta vulgaris var. altissima
synonyms: [Beta vulgaris var. saccharifera]
aliases: [sugarbeet, remolacha azucarera, 甜菜]
facts:
  description:
    - Sugar beet is a white-rooted beet that holds about 15–20% sugar.
    - Sugar beet is a white root with about 16–18% sugar, and supplies about a fifth of the world's sugar. Refined beet and cane sugar are the same substance, sucrose. The pulp is fed to cattle.
    - Sugar from beet and from cane is the same substance, sucrose. Beet is a root crop of cool climates and gives about a fifth of the world's sugar; cane is a tropical grass and gives the rest.
  optimal_rainfall: {text: 400–700 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 250–1000 mm, credit: FAO EcoCrop}
  family: Amaranthaceae
  sowing_depth: 2–3 cm
  germination_time: 7–14 days
  plant_spacing: 15–25 cm
  row_spacing: 45–56 cm
  optimal_ph: {text: 6–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–30 °C, credit: FAO EcoCrop}
  time_to_harvest: 150–220 days
  crop_yield: 50–90 t/ha
  origin:
    - Sugar beet was bred in Germany in the late 1700s.
    - The leading producers of sugar beet today are Russia, France, the United States and Germany.
    - Minnesota grows the most sugar beets in the United States, followed by Idaho, North Dakota and Michigan.
  uses:
    - Sugar beet gives sugar and ethanol, and its pulp feeds livestock.
    - Sugar is made from sugar beet by washing and slicing the roots, soaking out the sugar in hot water, purifying the juice with lime and boiling it until it crystallises. About seven tonnes of beet give a tonne of sugar.
  planting_method:
    - Precision-drill sugar beet into a fine seedbed and keep it weeded for eight weeks.
    - For seed treatment of sugar beet, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - {text: "To grow sugar beet in India, sow a tropical variety on ridges at 50 × 20 cm in October–November, thin to one plant and irrigate every two to three weeks. Lift it at five to six months. The crop tolerates salty soil but needs a mill or feed use arranged first.", conditions: [South Asia]}
  planting_time: Sow sugar beet in early spring, or in autumn in the subtropics.
  soil: Sugar beet likes deep, stone-free loam and tolerates salt but not acidity.
  fertilizer: Sugar beet typically gets 80–130 kg N per hectare, as more lowers the sugar; go by a soil test for the rest.
  harvest:
    - Top and lift sugar beet before hard frost.
    - Sugar beet is harvested in autumn and early winter by machines that slice off the leaves and lift the roots. The factory's processing season is called the campaign.
  pests: The main pests of sugar beet are aphids, cyst nematode and leaf miners.
  diseases: The main diseases of sugar beet are cercospora leaf spot, virus yellows and rhizomania.
  propagation: Sugar beet is grown from seed.
  light: Sugar beet needs full sun.
  water: Water sugar beet evenly while it establishes and through midsummer, and stop a few weeks before lifting.
  height: 0.4–0.6 m in leaf
  lifespan: Sugar beet is a biennial that is grown as an annual.
  toxicity: Sugar beet is not poisonous to people, but a lot of roots or fresh tops causes acidosis or oxalate poisoning in livestock.
  storage: Sugar beet keeps for several weeks in a cool, ventilated clamp protected from frost, slowly losing sugar.
  companions: Rotate sugar beet with cereals, leaving three or more years between beet crops.
  weeds: Weed sugar beet for the first eight weeks, until the leaves meet across the rows.
  pollination: Sugar beet needs no pollination to give a crop, unless you want seed.
  seed_rate: 3–6 kg/ha
  temperature: Sugar beet needs a temperate climate, with summers of about 15–24 °C and deep, stone-free soil. Sunny days and cool nights in autumn raise the sugar content.
