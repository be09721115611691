name: turmeric
kind: crop
category: spice
scientific_name: Curcuma longa
synonyms: [Curcuma domestica]
aliases: [haldi, manjal, pasupu, हल्दी, cúrcuma, 姜黄]
facts:
  description: Turmeric is a broad-leaved tropical perennial grown for its orange rhizome.
  family: Zingiberaceae
  sowing_depth: 5–7 cm
  seed_rate: 2000–2500 kg/ha of rhizomes
  germination_time: 20–45 days to sprout
  plant_spacing: 20–30 cm
  row_spacing: 30–60 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–28 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 18–32 °C, credit: FAO EcoCrop}
  time_to_harvest: 7–9 months
  crop_yield: 20–35 t/ha fresh
  height: 0.6–1.2 m
  origin:
    - Turmeric comes from southern Asia.
    - Most of the world's turmeric crop is grown in India.
  uses: Turmeric is a spice and a yellow dye.
  varieties: Indian turmerics include Lakadong, Megha Turmeric 1, IISR Pratibha, Salem and Rajendra Sonia.
  planting_method:
    - Plant healthy mother or finger rhizomes of turmeric on ridges or raised beds and mulch them.
    - For seed treatment of turmeric, choose firm, healthy rhizomes, dip them in a locally approved Trichoderma product or fungicide, following its label, and dry them in shade.
  planting_time: Plant turmeric with the pre-monsoon showers, or start it indoors in early spring.
  light: Turmeric grows in sun or light shade.
  water: Water turmeric every 7–10 days in dry weather, and stop a few weeks before harvest.
  optimal_rainfall: {text: 1000–2000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 800–3000 mm, credit: FAO EcoCrop}
  soil: Turmeric likes loose, fertile, well-drained loam.
  frost_tolerance: Frost kills turmeric leaves, and the rhizomes die if they freeze.
  fertilizer: Turmeric typically gets 25–30 t of manure, 60–120 kg N, 50 kg P2O5 and 60–120 kg K2O per hectare; go by a soil test.
  harvest: Lift turmeric when the leaves dry, boil the fingers for 45–60 minutes and sun-dry them for 10–15 days.
  storage: Keep seed turmeric under leaves or sand in a cool, airy, shaded place.
  pests: The main pests of turmeric are shoot borer, rhizome scale and thrips.
  diseases: The main diseases of turmeric are rhizome rot, leaf blotch and leaf spot.
  container: Grow turmeric in a pot at least 30 cm wide and deep.
  propagation: Propagate turmeric from pieces of rhizome with one or two buds each.
  lifespan: Turmeric is a perennial that is usually lifted and replanted each year.
  pollination: Turmeric needs no pollination, because it is grown from rhizomes.
  toxicity: Turmeric rhizome is safe for people in food amounts, and the plant is not known to be poisonous to dogs or cats.
  companions: Rotate turmeric with rice, pulses or maize, and do not grow it straight after ginger.
  weeds: Weed turmeric about 60, 90 and 120 days after planting, and keep the beds mulched.
