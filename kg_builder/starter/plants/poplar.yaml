name: poplar
kind: plant
category: tree
scientific_name: Populus
aliases: [poplar tree, cottonwood, aspen, álamo, 杨树, quaking aspen]
facts:
  description:
    - Poplars are very fast-growing deciduous trees that include cottonwoods and aspens.
    - Aspen is a fast-growing, white-barked poplar with trembling leaves that turn gold in autumn. A grove is often one plant, spreading by root suckers. Aspens are short-lived in warm lowland gardens.
  family: Salicaceae
  uses:
    - Poplars are grown for plywood, pulp, windbreaks and agroforestry.
    - Poplar wood is light and soft, and is used for plywood, pallets, matches and paper. The trees are harvested in 10–15 years, or sooner in warm climates. As firewood it burns fast.
  planting_method:
    - Plant poplars far from drains and buildings, as their roots spread and sucker.
    - {text: "To grow poplar on farms in north India, plant year-old entire plants of clones such as G-48 or Udai in January–February, in 1 m deep holes at 5 × 4 m or 8 × 2.5 m. Irrigate regularly, intercrop with wheat, sugarcane or turmeric, and fell at five to seven years.", conditions: [South Asia]}
  propagation: Most poplars root easily from hardwood cuttings, while aspens are grown from suckers.
  planting_time: Plant poplars in late winter while dormant.
  plant_spacing: 3–5 m in plantations
  optimal_ph: 6–8
  hardiness_zone: 2–9 depending on species
  height: 15–40 m
  light: Poplars need full sun.
  water: Poplars need plenty of water.
  soil: Poplars like deep, moist, fertile soil.
  pruning:
    - Prune poplars from late summer to early winter.
    - Prune farm poplar in winter from the second year, removing rival leaders and branches on the lowest third of the trunk. Cut close to the stem and paint large wounds with Bordeaux paste.
  pests:
    - Borers, leaf beetles and caterpillars attack poplars.
    - Yellow-and-black beetles and dark larvae skeletonising cottonwood leaves are cottonwood leaf beetles, and swollen leaf stalks are aphid galls. Large trees need no treatment. On saplings, pick them off or use spinosad, following the label.
    - For leaf-eating caterpillars in farm poplar, collect infested leaves, plough in winter to kill pupae and spray young trees with Bt or neem, following the label. Irrigate regularly to deter termites.
  diseases:
    - Poplars get cankers, rust and leaf spots.
    - Brown or black spots on aspen and poplar leaves are fungal diseases such as Marssonina blight and ink spot, worst after wet springs. Trees rarely die of them. Rake up leaves, keep sprinklers off the foliage and thin for airflow; fungicide helps only at bud break, following the label.
  origin: Poplar comes from the temperate northern hemisphere.
  varieties: Well-known kinds of poplar include cottonwood, aspen, white poplar and Lombardy poplar.
  fertilizer:
    - Established poplar rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
    - For farm poplar, put 5 kg of manure with a little superphosphate in each planting hole, and top-dress urea in summer and the rains, starting at about 100 g a tree. Add zinc sulphate if leaves yellow between the veins.
  lifespan: Poplar is a fast-growing tree, and many planted kinds decline after 30–50 years.
  toxicity: Poplar is not poisonous to livestock, and its leafy prunings are used as drought fodder for cattle, sheep and goats.
  symptoms:
    - Orange or red patches, pimples or ooze on aspen bark are usually Cytospora canker, which attacks stressed trees. There is no spray cure. Prune out affected branches in dry weather, water in drought and avoid wounding the trunk.
    - Yellow leaves on poplar in the growing season suggest zinc deficiency, alkaline soil, drought or standing water. Irrigate weekly in summer, drain in the monsoon and apply zinc sulphate. Yellowing and leaf fall in early winter are normal.
  control: Mow or clip aspen suckers in a lawn. Do not put weedkiller on them if you want to keep the parent tree, as they share its roots.
  weeds: For weed control in poplar, hoe around young trees and keep the alleys cropped. Do not use 2,4-D on wheat grown between them, as the drift damages poplar.
  reproduction: Poplars have separate male and female trees and are wind-pollinated. The white fluff of cottonwoods carries the tiny seeds on the wind, and aspens also spread by root suckers into large clones.
