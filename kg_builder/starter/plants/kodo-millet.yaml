name: kodo millet
kind: crop
category: cereal
scientific_name: Paspalum scrobiculatum
aliases: [kodo, kodon, varagu]
facts:
  description: Kodo millet is a very drought-hardy small millet grown on poor, stony uplands.
  seed_rate: 10–15 kg/ha
  time_to_harvest: 100–120 days
  planting_method: To grow kodo millet, drill it 3 cm deep in rows 22–25 cm apart at the start of the monsoon and weed twice.
  toxicity: Kodo millet harvested or stacked wet can grow a mould that poisons people and animals, so dry it well and discard mouldy grain and straw.
  uses: Kodo millet was domesticated in India, where its husked grain is cooked like rice, above all in Madhya Pradesh and Chhattisgarh.
  frost_tolerance: Kodo millet is frost tender, so sow or plant it out only after the last frost.
  drought_tolerance: Kodo millet is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
