name: eggplant
kind: crop
category: vegetable
scientific_name: Solanum melongena
aliases: [brinjal, aubergine, egg plant, baingan, vankaya, बैंगन, berenjena, 茄子]
facts:
  description: Eggplant is a bushy, heat-loving plant with glossy purple, green or white fruit.
  family: Solanaceae
  sowing_depth: 0.5–1 cm
  seed_rate: 0.3–0.5 kg/ha, or about half that for hybrids
  germination_time: 7–14 days
  germination_temperature: 24–32 °C
  plant_spacing: 45–60 cm
  row_spacing: 60–90 cm
  optimal_ph: {text: 5.5–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 9–40 °C, credit: FAO EcoCrop}
  time_to_harvest: 60–90 days from transplanting
  crop_cycle: {text: 70–120 days, credit: FAO EcoCrop}
  crop_yield: 20–60 t/ha
  height: 0.6–1.5 m
  origin:
    - Eggplant was domesticated in southern and south-eastern Asia.
    - Most of the world's eggplant crop is grown in China, followed by India.
  uses: Eggplant is fried, roasted, curried or pickled.
  varieties: Well-known eggplants include Black Beauty, Ping Tung, Pusa Purple Long and Pusa Kranti.
  planting_method:
    - Raise eggplant seedlings in warmth, transplant them with four or five leaves and stake them.
    - For seed treatment of eggplant, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
  planting_time:
    - Sow eggplant indoors eight weeks before planting out, once nights stay above 13–15 °C.
    - In India, eggplant is planted in the monsoon, in autumn and in spring.
  light: Eggplant needs six to eight hours of direct sun.
  water: Give eggplant 25–50 mm of water a week, as drought makes the fruit small and bitter.
  optimal_rainfall: {text: 1200–1600 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 800–4000 mm, credit: FAO EcoCrop}
  soil: Eggplant likes rich, well-drained loam.
  frost_tolerance: Eggplant is killed by frost.
  fertilizer:
    - Eggplant typically gets 100–150 kg N, 50–75 kg P2O5 and 50–75 kg K2O per hectare, with the nitrogen split; go by a soil test.
    - In a garden, give eggplant a tomato feed every two weeks once fruit sets.
  pruning: Remove the lowest leaves and shoots of eggplant, and limit large kinds to five or six fruits in short summers.
  harvest: Cut eggplants while the skin is glossy; dull fruit is seedy and bitter.
  storage: Eggplants keep about a week at 10–12 °C.
  pests: The main pests of eggplant are shoot and fruit borer, flea beetles, jassids, whitefly, hadda beetle and spider mites.
  diseases: The main diseases of eggplant are bacterial wilt, verticillium wilt, phomopsis blight, little leaf and damping off.
  weeds: Hoe eggplant shallowly two or three times, then mulch it.
  toxicity: Eggplant fruit is edible, but the leaves and stems are poisonous to people and pets.
  pollination: Eggplant mostly pollinates itself, helped by bees.
  lifespan: Eggplant is a tender perennial grown as an annual.
  container: Grow one eggplant in a pot of about 20 litres.
  propagation: Propagate eggplant from seed, or by grafting onto a wilt-resistant rootstock.
  companions: Beans and marigold are traditional companions for eggplant; leave three years after tomato, potato or pepper.
relations:
  companion_of: [marigold]
