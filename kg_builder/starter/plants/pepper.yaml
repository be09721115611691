name: pepper
kind: crop
category: vegetable
scientific_name: Capsicum
aliases: [pimiento, banana pepper]
facts:
  description: Peppers are bushy, warm-season plants grown for their hollow, sweet or hot fruit.
  family: Solanaceae
  sowing_depth: 0.5–1 cm
  germination_time: 7–21 days
  germination_temperature: 24–30 °C
  plant_spacing: 40–60 cm
  row_spacing: 60–90 cm
  optimal_ph: 6–6.8
  optimal_temperature: 20–30 °C
  time_to_harvest: 60–100 days from transplanting
  height: 0.5–1.2 m
  origin:
    - Peppers come from Mexico and Central and South America.
    - The largest producer of fresh peppers today is China.
  uses: Peppers are eaten raw, cooked or pickled, or dried as spice.
  varieties: Peppers range from sweet bell and banana types to hot jalapeno, cayenne and habanero.
  planting_method: Start pepper seed in warm trays, plant out at 10–15 cm tall and stake plants that carry a heavy crop.
  transplanting: Harden peppers off for a week and transplant them at about the depth they grew in the pot.
  planting_time: Sow peppers indoors eight to ten weeks before planting out, once nights stay above 13 °C.
  light: Peppers need six to eight hours of sun, with light afternoon shade in extreme heat.
  water:
    - Give peppers 25–50 mm of water a week, letting the surface dry between waterings.
    - Peppers drop flowers and fruit if the soil is parched or waterlogged.
  soil: Peppers like warm, well-drained loam with compost.
  frost_tolerance: Peppers are killed by frost and stall below about 12 °C.
  fertilizer: Give peppers compost at planting and a tomato feed every two weeks from flowering; too much nitrogen delays fruit.
  pruning: Peppers need no pruning, though pinching the tip of a young plant makes it bushier and a little later.
  harvest: Cut peppers with a short stalk when full-sized and green, or leave them two to three weeks more to colour.
  storage: Fresh peppers keep one to two weeks in a fridge and can be frozen without blanching.
  pests: The main pests of peppers are aphids, thrips, mites, whitefly and fruit borers.
  diseases: The main diseases of peppers are bacterial spot, anthracnose, phytophthora blight, leaf curl and mosaic viruses.
  weeds: Hoe peppers shallowly and mulch once the soil is warm.
  toxicity: Pepper fruit is edible, but hot kinds burn the eyes and skin, and the leaves can upset a pet's stomach.
  pollination: Peppers pollinate themselves, but drop flowers when days pass about 32–35 °C or nights are cold.
  lifespan: Peppers are tender perennials, usually grown as annuals, and can be overwintered indoors.
  container: Grow one pepper plant in a pot of 10–20 litres.
  propagation: Propagate pepper from seed sown in warmth.
  companions: Basil, onion and marigold are traditional companions for peppers; leave three years after tomato, potato or eggplant.
  yield: A pepper plant typically gives about 0.5–2 kg of fresh fruit in a season, depending on the kind.
relations:
  companion_of: [basil, onion]
