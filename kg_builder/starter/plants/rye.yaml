name: rye
kind: crop
category: cereal
scientific_name: Secale cereale
aliases: [cereal rye, winter rye, centeno, 黑麦]
facts:
  description:
    - Rye is a tall, very hardy cereal that crops on poor soil.
    - Rye grain grows in slender, bristly, grey-green ears on a grass 1–2 m tall. Cereal rye is a different plant from the ryegrass of lawns and pastures.
  optimal_rainfall: {text: 600–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–2000 mm, credit: FAO EcoCrop}
  family: Poaceae
  sowing_depth: 2–4 cm
  seed_rate: 60–120 kg/ha
  germination_time: 4–10 days
  row_spacing: 15–20 cm
  optimal_ph: {text: 5.5–6, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.2, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–20 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 3–31 °C, credit: FAO EcoCrop}
  crop_yield: 2–6 t/ha
  height: 1–1.8 m
  origin:
    - Rye comes from Turkey and nearby western Asia.
    - The leading producers of rye today are Germany, Poland and Russia.
    - Oklahoma, North Dakota and Minnesota are among the main US states growing rye for grain, but most American rye is sown as a cover crop or for grazing.
  uses:
    - Rye is used for bread, whisky and forage, and as a winter cover crop that smothers weeds.
    - Rye grain makes dark bread, crispbread and whisky, and its long straw is used for thatch. It stands colder weather and poorer soil than wheat.
    - Rye is high in fibre and contains gluten, though of a weaker kind than wheat, which is why rye bread is dense. Rye is not safe for people with coeliac disease.
  planting_method: Drill rye shallowly, or broadcast the seed and rake it in.
  planting_time: Sow rye in autumn; it can go in later than any other cereal.
  soil: Rye tolerates sandy, acid and infertile soil.
  frost_tolerance: Rye is the hardiest cereal and survives about -30 °C once hardened.
  harvest: Harvest rye in summer when the grain is hard; end a rye cover crop two to three weeks before the next sowing.
  crop_cycle: {text: 110–270 days, credit: FAO EcoCrop}
  diseases: The main diseases of rye are ergot, rusts and snow mould.
  toxicity: Rye grain with black ergot bodies in it is poisonous to people and livestock.
  pollination: Rye is cross-pollinated by wind.
  varieties: Well-known kinds of rye include winter and spring types, and higher-yielding hybrids.
  light: Rye needs full sun.
  water: Rye is usually grown on rain alone and stands drought better than wheat.
  fertilizer:
    - Feed rye with less nitrogen than wheat, mostly in spring, as too much flattens it.
    - Rye typically gets 60–100 kg N, 30–50 kg P2O5 and 40–60 kg K2O per hectare; go by a soil test.
  lifespan: Rye is an annual.
  pests: The main pests of rye are aphids, slugs and armyworms.
  propagation: Rye is grown from seed.
  storage: Dry rye seed well, to about 10–12% moisture, and store it in clean, airtight containers in a cool place.
  companions: Rotate rye with potatoes, legumes or oilseeds, or sow it with vetch as a cover crop.
  weeds: Rye smothers most weeds if it is sown thickly into a clean seedbed.
  drought_tolerance: Rye is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
  temperature: Rye is the most cold-hardy cereal and suits a cool climate with hard winters. Rye gives a crop on poor, sandy, acid soils where wheat fails.
