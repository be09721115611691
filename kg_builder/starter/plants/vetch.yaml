name: vetch
kind: crop
category: forage
scientific_name: Vicia sativa
aliases: [common vetch, veza]
facts:
  description: Vetch is a scrambling, cool-season annual legume that fixes plenty of nitrogen.
  optimal_rainfall: {text: 700–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 350–1600 mm, credit: FAO EcoCrop}
  family: Fabaceae
  sowing_depth: 2–4 cm
  seed_rate:
    - 40–80 kg/ha for common vetch
    - 20–35 kg/ha for hairy vetch
  germination_time: 7–14 days
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.2, credit: FAO EcoCrop}
  optimal_temperature: {text: 14–23 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 3–28 °C, credit: FAO EcoCrop}
  height: 0.5–1.2 m
  uses: Vetch is grown as a cover crop, green manure and hay.
  planting_method: Sow inoculated vetch with oats or rye for it to climb.
  planting_time: Sow vetch in early autumn or early spring.
  frost_tolerance: Common vetch stands moderate frost, while hairy vetch survives very cold winters.
  harvest: Cut or dig in vetch at flowering, before it sets seed.
  crop_cycle: {text: 80–170 days, credit: FAO EcoCrop}
  toxicity: Vetch seed is poisonous to people, pigs and poultry, and grazing hairy vetch can make cattle and horses seriously ill.
  origin: Vetch comes from Europe and western Asia.
  varieties: Well-known kinds of vetch include common, hairy and woollypod vetch.
  light: Vetch needs full sun.
  water: Vetch is usually grown on rain alone and dislikes waterlogging.
  soil: Vetch grows in most soils that drain well.
  fertilizer: Vetch fixes its own nitrogen, and needs only phosphorus and potash where a soil test shows a shortage.
  lifespan: Farmed vetches are annuals.
  pests: The main pests of vetch are aphids and weevils.
  propagation: Propagate vetch from seed.
  companions: Vetch is often sown with rye or oats, which hold it up, ahead of maize or vegetables.
