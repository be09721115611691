name: squash
kind: crop
category: vegetable
scientific_name: Cucurbita
aliases: [summer squash, winter squash, calabaza]
facts:
  description: Squashes are large-leaved annuals, picked young as summer squash or ripe and hard-skinned as winter squash.
  sowing_depth: 2–3 cm
  germination_time: 5–10 days
  germination_temperature: 21–32 °C
  plant_spacing: 60–120 cm
  row_spacing: 100–250 cm
  optimal_temperature: 18–30 °C
  time_to_harvest:
    - 45–65 days for summer squash
    - 85–120 days for winter squash
  origin: Squashes come from the Americas.
  uses: Squash fruit, flowers and seeds are all eaten.
  varieties: Summer squashes include zucchini, crookneck and pattypan; winter squashes include butternut, acorn, spaghetti and pumpkin.
  planting_method: Sow two or three squash seeds in a compost-rich mound and keep the strongest.
  harvest: Pick summer squash small and tender, and winter squash when the rind resists a thumbnail.
  storage: Summer squash keeps about a week in a fridge; cured winter squash keeps two to six months at 10–15 °C.
  pests: The main pests of squash are vine borer, squash bugs, cucumber and pumpkin beetles, fruit fly and aphids.
  pollination:
    - Squash needs bees to carry pollen from male to female flowers, and the first flowers are often all male.
    - If baby squash yellow and rot, hand-pollinate in the morning by dabbing a male flower into each female.
  toxicity: Never eat a squash that tastes very bitter, as it can cause severe vomiting and diarrhoea even when cooked.
  lifespan: Squash plants are annuals.
  size: Bush squashes grow about 0.5–1 m tall, while trailing kinds run for 3–6 m.
  crop_yield: 15–40 t/ha
  companions: Maize and climbing beans are the traditional companions of squash; leave two to three years between cucurbit crops.
relations:
  is_a: [cucurbit]
  companion_of: [maize, common bean, nasturtium]
