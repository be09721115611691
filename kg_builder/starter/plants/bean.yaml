name: bean
kind: crop
category: legume
aliases: [beans, frijol, 豆]
facts:
  description: Beans are legumes grown for their pods or protein-rich seeds, on bushy or climbing plants.
  family: Fabaceae
  sowing_depth: 2.5–5 cm
  germination_time: 6–14 days
  plant_spacing: 8–25 cm, depending on the kind
  row_spacing: 45–90 cm
  optimal_ph: 6–7
  optimal_temperature: 18–28 °C for most kinds, and cooler for broad beans
  time_to_harvest:
    - 50–70 days for green beans
    - 85–120 days for dry beans
  origin: Common, runner and lima beans come from the Americas, and broad beans from western Asia.
  uses: Beans are eaten as green pods, fresh shelled seeds or dried pulses.
  varieties: The main garden beans are common (French) beans in bush and pole forms, runner beans, lima beans and broad beans.
  planting_method: Sow beans directly where they are to grow, and put up poles or netting for climbing kinds first.
  planting_time: Sow most beans after the last frost, once the soil is above 16 °C; broad beans go in during autumn or early spring.
  light: Beans need at least six hours of sun a day.
  water: Give beans about 25 mm of water a week at the base, especially while they flower and fill their pods.
  soil: Beans like loose, well-drained loam with compost dug in.
  frost_tolerance: Most beans are killed by frost, but broad beans are hardy.
  fertilizer:
    - Beans fix some of their own nitrogen, so compost and a little phosphorus and potash are usually enough in a garden.
    - Too much nitrogen gives beans lush leaves and few pods.
  pruning: Beans need no pruning, but pinch out climbing kinds when they reach the top of their support.
  harvest: Pick green beans every two or three days while young; for dry beans, leave the pods until they are brown and brittle.
  storage: Fresh beans keep about a week in a fridge and freeze well after blanching; dry beans keep a year or more in airtight jars.
  companions: Beans are traditionally grown with maize and squash, and kept away from onions.
  pests: The main pests of beans are aphids, bean beetles, spider mites, pod borers and slugs.
  diseases: The main diseases of beans are rust, anthracnose, bacterial blights, mosaic viruses and root rots.
  weeds: Hoe beans shallowly for the first five weeks, then mulch them.
  toxicity: Raw or undercooked dry beans, especially kidney beans, cause vomiting in people; soak them and boil hard for at least ten minutes, then cook until soft.
  container: Grow beans in pots at least 20–30 cm deep, with a firm support for climbing kinds.
  propagation: Propagate bean from seed sown straight into the ground.
  size: Bush beans grow about 0.3–0.6 m tall, and climbing beans 2–3 m.
  lifespan: Beans are grown as annuals.
  pollination: Most beans are self-pollinating, but runner and broad beans set more pods when bees visit.
