name: ground cherry
kind: crop
category: fruit
scientific_name: Physalis grisea
synonyms: [Physalis pruinosa]
facts:
  description: Ground cherry is a sprawling annual with small, sweet, golden fruit in papery husks.
  family: Solanaceae
  planting_time: Start ground cherries indoors six to eight weeks before the last frost.
  plant_spacing: 60–90 cm
  time_to_harvest: 65–80 days from transplanting
  harvest:
    - Gather ground cherries when they drop and the husk is dry.
    - Ground cherries are ripe when the husk is papery and the golden fruit drops to the ground. Gather them every few days. Do not eat green fruit, husks or leaves.
  toxicity: Only ripe ground cherries are eaten; the green fruit, husks and leaves are poisonous.
  origin: Ground cherry comes from the Americas.
  uses: Ground cherry is grown for small, sweet fruit in papery husks.
  varieties: Well-known kinds of ground cherry include Aunt Molly's, Goldie and Cossack Pineapple.
  planting_method: Raise ground cherry indoors like tomato, and plant it out after the last frost.
  light: Ground cherry needs full sun.
  water: Water ground cherry whenever the top few centimetres of soil are dry, without leaving it waterlogged.
  soil: Ground cherry grows in most soils that drain well.
  frost_tolerance: Ground cherry is killed by frost.
  fertilizer: Ground cherry needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Ground cherry is grown as an annual.
  pests: The main pests of ground cherry are flea beetles and three-lined potato beetles.
  propagation: Propagate ground cherry from seed.
  storage: Ground cherry keeps for several weeks in its husks somewhere cool and dry.
  weeds: Weed ground cherry by hand or with a shallow hoe while the plants are small, then mulch between them.
  pollination: Ground cherry is self-fertile.
  symptoms: A ground cherry plant that looks poor and crops little is usually short of water, or has spider mites (speckled leaves), flea beetles (pinholes) or three-lined potato beetle grubs. Check under the leaves, rinse or hand-pick, and water deeply. Remove stunted, mottled plants, which have a virus.
