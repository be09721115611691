name: serviceberry
kind: plant
category: tree
scientific_name: Amelanchier
aliases: [juneberry, shadbush, saskatoon]
facts:
  description: Serviceberries are small trees or shrubs with white spring blossom, purple berries and bright autumn leaves.
  family: Rosaceae
  hardiness_zone: 4–8 for most kinds
  height: 2–8 m
  light: Serviceberries grow in sun or partial shade.
  soil: Serviceberries like moist, well-drained, slightly acid soil.
  pruning: Prune serviceberry in late winter, removing dead wood and unwanted suckers.
  diseases: Serviceberries get rust, fire blight, leaf spot and powdery mildew.
  toxicity: Ripe serviceberries are edible, but the leaves and twigs can release cyanide and harm livestock.
  origin: Most kinds of serviceberry come from North America.
  uses: Serviceberry is grown for its spring blossom, edible berries and autumn colour.
  varieties: Well-known kinds of serviceberry include Autumn Brilliance, Ballerina and the saskatoons Smoky and Thiessen.
  planting_method:
    - Plant serviceberry in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
    - Plant a serviceberry in full sun or light shade, in moist, drained soil, about 3 m from buildings and away from paving that the fruit could stain. New ones grow little for two or three years while rooting. Mulch widely, water weekly in dry spells and feed lightly in spring.
  planting_time: Plant serviceberry in autumn or early spring, when the ground is neither frozen nor waterlogged.
  plant_spacing: 2–6 m
  water: Water serviceberry deeply once a week in dry weather for its first two years, and after that in long droughts.
  optimal_ph: 5.5–7
  fertilizer: Established serviceberry rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  lifespan: Serviceberry is a perennial shrub or small tree that lives for decades.
  pests:
    - The main pests of serviceberry are birds, lace bugs and sawflies.
    - White fuzzy stuff on serviceberry twigs is usually woolly aphids, which move when poked, or cottony scale. Hose it off and prune out the worst. Predators normally clear the rest; horticultural oil helps in bad cases, following the label.
  propagation: Propagate serviceberry from suckers, softwood cuttings or chilled seed.
  symptoms:
    - Serviceberry buds often sit swollen and furry for weeks in a cool spring, which is normal. They open quickly with a few warm days. Keep a newly planted one watered.
    - Yellow or orange spots on serviceberry leaves are usually a rust from nearby junipers, or entomosporium leaf spot. Both are mainly cosmetic and cannot be cured once seen. Clear fallen leaves, water at the base and mulch.
    - Serviceberry fruit that blackens and drops early has usually been frosted at flowering or infected by rust or brown rot; blackened shoots as well suggest fire blight. Clear fallen fruit and prune out dead tips in dry weather. Soft purple-black berries are simply ripe.
    - Orange, spiky growths on serviceberry fruit and spots on its leaves are a rust that comes from junipers. The disease spoils berries in wet years but does not endanger the tree, and needs no spray.
