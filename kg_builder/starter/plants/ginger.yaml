name: ginger
kind: crop
category: spice
scientific_name: Zingiber officinale
aliases: [adrak, ginger root, inji, अदरक, jengibre, 生姜]
facts:
  description: Ginger is a tropical perennial grown for its pungent underground rhizome.
  family: Zingiberaceae
  sowing_depth: 4–5 cm
  seed_rate: 1500–2500 kg/ha of rhizomes
  germination_time: 15–45 days to sprout
  plant_spacing: 20–25 cm
  row_spacing: 25–45 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 19–29 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 13–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 7–9 months
  crop_yield: 12–25 t/ha fresh
  height: 0.5–1.2 m
  origin:
    - Ginger comes from tropical Asia.
    - The leading producers of ginger today are India, Nigeria and China.
  uses: Ginger is used fresh, dried, pickled or candied.
  varieties: Indian gingers include Nadia, Rio de Janeiro, Maran, Suprabha and IISR Varada.
  planting_method:
    - Plant healthy 20–50 g ginger pieces, each with a bud or two, in raised beds and mulch thickly with leaves.
    - For seed treatment of ginger, choose firm, healthy rhizomes, dip them in a locally approved Trichoderma product or fungicide, following its label, and dry them in shade.
  planting_time: Plant ginger with the pre-monsoon showers, or start it indoors in early spring.
  light: Ginger grows well in part shade.
  water: Keep ginger moist but never waterlogged, and stop watering as the leaves yellow.
  optimal_rainfall: {text: 1400–3000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–4000 mm, credit: FAO EcoCrop}
  soil: Ginger likes loose, humus-rich, well-drained loam.
  frost_tolerance: Ginger is killed by frost and goes dormant in cool weather.
  fertilizer:
    - Ginger typically gets 25–30 t of manure, 75–100 kg N, 50 kg P2O5 and 50–80 kg K2O per hectare; go by a soil test.
    - Top-dress and earth up ginger at about 45 and 90 days.
  harvest: Lift ginger when the leaves yellow and dry, or at about six months for tender green ginger.
  storage: Keep seed ginger in a cool, shaded pit layered with dry sand; eating ginger keeps about a month in a fridge.
  companions: Leave at least three years between ginger crops, and avoid following tomato, potato or chilli, which share bacterial wilt.
  pests: The main pests of ginger are shoot borer, rhizome fly, rhizome scale, white grubs and nematodes.
  diseases: The main diseases of ginger are soft rot, bacterial wilt and leaf spot.
  weeds: Weed ginger before each top-dressing and renew the mulch.
  container: Grow ginger in a wide pot about 30 cm deep.
  propagation: Propagate ginger from pieces of rhizome with one or two buds each.
  lifespan: Ginger is a perennial that is usually lifted and replanted each year.
  pollination: Ginger needs no pollination, because it is grown from rhizomes.
  toxicity: Ginger rhizome is safe for people in food amounts, and the plant is not known to be poisonous to dogs or cats.
