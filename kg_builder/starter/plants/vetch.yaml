name: vetch
kind: crop
category: forage
scientific_name: Vicia sativa
aliases: [common vetch, veza]
facts:
  description: Vetch is a scrambling, cool-season annual legume that fixes plenty of nitrogen.
  family: Fabaceae
  sowing_depth: 2–4 cm
  seed_rate:
    - 40–80 kg/ha for common vetch
    - 20–35 kg/ha for hairy vetch
  germination_time: 7–14 days
  optimal_ph: 6–7.5
  optimal_temperature: 13–23 °C
  height: 0.5–1.2 m
  uses: Vetch is grown as a cover crop, green manure and hay.
  planting_method: Sow inoculated vetch with oats or rye for it to climb.
  planting_time: Sow vetch in early autumn or early spring.
  frost_tolerance: Common vetch stands moderate frost, while hairy vetch survives very cold winters.
  harvest: Cut or dig in vetch at flowering, before it sets seed.
  toxicity: Vetch seed is poisonous to people, pigs and poultry, and grazing hairy vetch can make cattle and horses seriously ill.
