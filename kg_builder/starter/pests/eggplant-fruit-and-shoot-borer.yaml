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
    - Brinjals that look sound have worms and brown, rotten tunnels inside when cut.
  prevention: Raise seedlings under net, destroy old plants and do not ratoon the crop.
  treatment:
    - Cut off and destroy wilted shoots and bored fruit every week and set pheromone traps; if needed, use a locally approved insecticide, following its label.
    - To control fruit and shoot borer in brinjal, cut off wilted shoots and holed fruit every week and bury them. Set pheromone traps at crop height and spray neem seed kernel extract or Bt early. If damage continues, alternate emamectin benzoate, chlorantraniliprole and spinosad, spraying after a picking and following the label.
    - For organic control of brinjal fruit borer, remove bored shoots and fruit weekly, mass-trap moths with pheromone lures and release Trichogramma wasps from flowering. Spray Bt or neem in the evening, following the label. Do not ratoon the crop.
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
