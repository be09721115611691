name: crabapple
kind: plant
category: tree
scientific_name: Malus
aliases: [crab apple, flowering crab, crabapple tree]
facts:
  description: Crabapple is a small relative of the apple, grown for its blossom and small, sour fruit.
  family: Rosaceae
  flowering: Crabapples flower in mid to late spring.
  uses: Crabapples make good jelly, feed birds and pollinate orchard apples.
  propagation:
    - Named crabapples are grafted or budded onto apple rootstocks.
    - Crabapple suckers can be dug up while dormant with some roots attached, and potted or replanted. If the tree was grafted they will grow into the rootstock and not the same variety, which must be copied by grafting.
  planting_time: Plant crabapples in autumn or early spring.
  optimal_ph: 6–7
  hardiness_zone: 4–8
  height: 3–8 m
  spread: 3–8 m
  longevity: 30–70 years
  light: Crabapples flower best in full sun.
  water: Water crabapples weekly for two years, then only in drought.
  soil: Crabapples grow in most well-drained soils, including clay.
  pruning: Prune crabapples in late winter, removing suckers and dead or crossing branches.
  harvest: Pick crabapples in autumn when fully coloured.
  pests:
    - Crabapples attract aphids, Japanese beetles and tent caterpillars.
    - Japanese beetles on a young crabapple or plum leave lacy leaves but rarely kill it. Knock them into soapy water each morning or net the tree for the six weeks that they feed. Avoid traps, which attract more.
  diseases: Crabapples get apple scab, fire blight, rust and powdery mildew, so choose a resistant variety.
  toxicity: Crabapple flesh is edible, but the pips and wilted leaves can release cyanide and harm pets or livestock that eat a lot.
  origin: Crabapple comes from the temperate parts of Europe, Asia and North America.
  varieties: Well-known kinds of crabapple include Prairifire, Evereste, John Downie, Golden Hornet and Dolgo.
  planting_method: Plant grafted crabapple in a wide hole with the graft well above the soil, then stake, water and mulch it.
  plant_spacing: 4–8 m
  fertilizer: Established crabapple rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  symptoms:
    - A crab apple whose leaves spot, brown and drop by midsummer has apple scab. The tree survives, though it looks bare. Rake up the leaves and thin the crown; fungicide works only from bud break in spring, following the label. Resistant varieties avoid it.
    - Crabapple leaves that spot, brown and fall in summer usually have apple scab, which looks bad but seldom kills; rake them up. Shoots that die with leaves hanging on are fire blight and should be cut out well below. Hail tears leaves rather than spotting them.
    - A split in the trunk of a young crabapple after winter is a frost crack or sunscald. Leave it unsealed, trim only loose bark, and water and mulch so that it calluses. Use a white trunk wrap from autumn to spring for a few years.
    - Crabapple bark torn by a mower may reattach if bound back at once while still moist; take the binding off within three months. Otherwise trim the loose bark, leave the wound unpainted and keep a mulch ring round the trunk.
    - Flaking, scaly bark is normal on maturing crabapples, and green or orange films in wet springs are harmless algae or yeasts on leaking sap. Worry only about sunken, oozing patches with dieback above.
  lifespan: Crabapples commonly live 40–70 years, so a large old tree can well be 60 or more. Keep it going by removing dead wood, mulching and watering in drought, and avoid heavy pruning.
  companions: When replacing a crabapple, grind or dig out the stump, remove the chips and plant a metre or more to one side. An unrelated tree such as a magnolia avoids apple replant disease and fire blight.
  frost_tolerance: Crabapple is frost hardy once established.
