name: eggplant fruit and shoot borer
kind: pest
category: insect
scientific_name: Leucinodes orbonalis
aliases: [brinjal fruit and shoot borer, fruit and shoot borer, shoot and fruit borer, fruit borer, shoot borer, brinjal borer]
hosts: [eggplant]
facts:
  description: The fruit and shoot borer is the most damaging pest of eggplant in South Asia.
  symptoms:
    - Shoot tips wilt and droop, with a pinkish caterpillar inside.
    - Fruit has holes and is tunnelled and full of droppings.
    - Flower buds drop.
  prevention: Raise seedlings under net, destroy old plants and do not ratoon the crop.
  treatment: Cut off and destroy wilted shoots and bored fruit every week and set pheromone traps; if needed, use a locally approved insecticide, following its label.
  cause: Eggplant fruit and shoot borer thrives in warm, humid weather where eggplant is grown all year or old stalks are left nearby.
  life_cycle:
    - Moths lay eggs under the leaves and on shoots and buds.
    - The eggs hatch into larvae in 3–6 days.
    - The larvae bore into shoots and fruit and feed for about two weeks.
    - The larvae leave the fruit and pupate in cocoons among fallen leaves.
    - Moths emerge from the pupae in 1–2 weeks.
relations:
  is_a: [caterpillar]
  controlled_by: [sanitation, pheromone trap, neem oil, crop rotation]
