name: broad bean
kind: crop
category: legume
scientific_name: Vicia faba
aliases: [fava bean, fava, faba bean, horse bean, bakla, बाकला, haba, 蚕豆]
facts:
  description: Broad bean is an upright, cool-season legume with large seeds in padded pods.
  optimal_rainfall: {text: 650–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 250–2600 mm, credit: FAO EcoCrop}
  sowing_depth: 5–8 cm
  seed_rate: 80–250 kg/ha, by seed size
  germination_time: 7–21 days
  plant_spacing: 15–25 cm
  row_spacing: 30–60 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.6, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–28 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–32 °C, credit: FAO EcoCrop}
  time_to_harvest: 80–120 days from spring sowing
  crop_cycle: {text: 100–150 days, credit: FAO EcoCrop}
  crop_yield: 2–5 t/ha of dry beans
  height: 0.6–1.5 m
  origin:
    - Broad beans come from western Asia.
    - The leading producers of broad bean today are China and Ethiopia.
  varieties: Well-known broad beans include Aquadulce Claudia, Windsor and The Sutton.
  planting_method:
    - Sow broad beans directly in double rows, and hold up tall kinds with stakes and string.
    - For seed treatment of broad bean, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
    - To grow broad (fava) beans, sow 5 cm deep and 20 cm apart in early spring, or in autumn where winters are mild. Support them with string, and pinch out the tips when the first pods form, to discourage blackfly.
  planting_time: Sow broad beans in early spring, or in autumn where winters are mild.
  frost_tolerance: Young broad beans stand about -6 °C, and hardy kinds -10 °C.
  pruning: Pinch out broad bean tips when the first pods set, to discourage blackfly.
  harvest:
    - Pick broad beans from the bottom up when the seeds show through the pods.
    - Pick broad beans when the seeds show through the pod but their scar is still white or green, starting from the bottom. A black scar means that they will be tough.
  pests: The main pests of broad beans are black bean aphid, pea and bean weevil and seed beetles.
  diseases: The main diseases of broad beans are chocolate spot and rust.
  toxicity: Broad beans can cause a serious anaemia, called favism, in people with G6PD deficiency.
  propagation: Broad bean is grown from seed.
  lifespan: Broad bean is an annual.
  pollination: Broad bean is partly self-pollinating, and sets more pods when bees visit.
  symptoms: Notched edges on broad bean leaves are from pea and bean weevil, and rarely matter. Brown spots are chocolate spot, helped by wider spacing, and black clusters on the tips are blackfly. Plants flattened by frost usually stand up again.
  soil: Mushrooms coming up among broad beans are feeding on manure, compost or wood chips and do not harm the crop. Leave them or pull them up, but do not eat them.
  drought_tolerance: Broad bean is sensitive to drought, above all at flowering and as the crop fills.
  uses: Broad (fava) beans are eaten green or dried, in ful medames and Egyptian falafel, and are fed to livestock. People with inherited G6PD deficiency must avoid them, as they can cause a severe anaemia called favism.
relations:
  is_a: [bean]
