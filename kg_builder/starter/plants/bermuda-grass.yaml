name: bermuda grass
kind: plant
category: grass
scientific_name: Cynodon dactylon
aliases: [bermudagrass, doob, durva, dhub, hariali, arugampul, दूब, doob grass]
facts:
  description: Bermuda grass is a tough, creeping warm-season grass, valued for lawns and pasture but a stubborn weed in beds and fields.
  family: Poaceae
  uses: Bermuda grass is used for lawns, sports turf, grazing, hay and erosion control.
  varieties: Common bermuda grass is grown from seed, while finer hybrids such as Tifway are planted as turf or sprigs.
  propagation: Bermuda grass is grown from seed, sprigs, plugs or turf.
  planting_time: Plant bermuda grass in late spring, once the soil is above about 18 °C.
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8.4, credit: FAO EcoCrop}
  optimal_temperature: {text: 17–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 6–40 °C, credit: FAO EcoCrop}
  hardiness_zone: 7–10
  height: 10–40 cm unmown
  light: Bermuda grass needs full sun and thins out in shade.
  water: Bermuda grass survives drought but needs about 25 mm a week to stay green.
  optimal_rainfall: {text: 625–1750 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 550–4300 mm, credit: FAO EcoCrop}
  frost_tolerance: Bermuda grass turns brown after frost and greens up in spring.
  fertilizer: Feed bermuda grass with nitrogen every six to eight weeks from late spring to late summer.
  pruning: Mow bermuda grass at 2.5–5 cm.
  weeds: To get rid of bermuda grass, dig out all its runners and rhizomes repeatedly, or solarise the soil in high summer.
  pests: Armyworms, grubs and mole crickets attack bermuda grass.
  diseases: Bermuda grass gets spring dead spot, dollar spot and leaf spot.
  origin: Bermuda grass comes from Africa and southern Asia.
  lifespan: Bermuda grass is a perennial warm-season grass.
  plant_spacing: 15–30 cm between plugs or sprigs
  planting_method: Start Bermuda grass from seed, sprigs, plugs or turf on warm, firm soil, and keep it moist until it has rooted.
  control:
    - To clear doob grass from a crop field, plough deeply in the hot, dry season and rake out the runners. Spray lush regrowth in the fallow with glyphosate, or use quizalofop in a broadleaf crop, following the label.
    - To get bermuda grass out of flower and vegetable beds, dig out every runner and rhizome, and never till it. Solarise in summer or treat green growth with glyphosate or a grass-only herbicide, following the label, and repeat. Keep it out with edging 15–20 cm (6–8 in) deep.
  symptoms: Bermuda grass turns tan after frost and greens up in spring, which is normal. Circles that stay dead in spring are spring dead spot. Thin turf usually means shade, and sudden late-summer browning armyworms or scalping.
  drought_tolerance: Bermuda grass is drought tolerant once established, and needs watering only in its first season and in long dry spells.
  shade_tolerance: Bermuda grass does not tolerate shade, and grows thin and weak without full sun.
relations:
  is_a: [lawn grass]
