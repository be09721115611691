name: ant
kind: pest
category: insect
aliases: [black ant, red ant, chinti, चींटी, hormiga, 蚂蚁]
hosts: [citrus, lawn grass, cowpea, okra, potato, strawberry, rose, hibiscus, dragon fruit, peony]
facts:
  description:
    - Ants seldom harm plants directly, but many protect aphids, scales and mealybugs for their honeydew.
    - Ants on plants and flowers are usually after nectar or the honeydew of aphids and scale, and do little harm themselves. Check for those pests and wash them off, and the ants will leave. To avoid bites, wear gloves and boots and look for nests before kneeling.
  symptoms:
    - Trails of ants run up and down the stems, usually to sticky colonies of sap suckers.
    - Small heaps of fine soil appear in lawns, beds or pots.
    - Plants over a nest may wilt.
  prevention: Control aphids and scales, and put sticky bands over a protective wrap on tree trunks.
  treatment:
    - Most ants can be left alone; where they are a problem, use a locally approved ant bait, following its label.
    - Ants on peony buds are only drinking nectar and do no harm.
  cause: Ants on plants are usually after honeydew from aphids, scale insects or mealybugs, and they nest in dry, undisturbed soil.
  control:
    - Ants in a potted plant or raised bed do not eat plants, but their nests dry the roots; the white grains they carry are their young. Stand the pot in water for 20–30 minutes or repot it, and keep beds moist. Use bait stations if they persist, following the label.
    - To get rid of ants in a kitchen, wipe up food, store sweet things in sealed jars and set slow-acting bait, such as borate, beside the trail, following the label. Do not spray, as the workers must carry the bait home. Seal the entry cracks after a week or two.
    - Winged ants pouring from the ground on a warm day are a mating swarm, which ends in a day or two and needs no treatment. Ants have a pinched waist and bent antennae; termites have a thick waist and four equal wings.
relations:
  controlled_by: [sanitation, integrated pest management]
