name: oak
kind: plant
category: tree
scientific_name: Quercus
aliases: [oak tree, acorn, red oak, white oak, pin oak, live oak, roble, encino]
facts:
  description:
    - Oaks are large, long-lived trees that bear acorns.
    - The fruit of an oak is the acorn, a nut holding one seed. Oaks start to bear at about 20–40 years, crop heavily only every few years and often live for several centuries.
    - White oaks have leaves with rounded lobes and acorns that ripen in one year. Red oaks have pointed, bristle-tipped lobes and more bitter acorns that take two.
    - Most oaks are deciduous hardwoods that drop their leaves in autumn, though live, holm and cork oaks are evergreen. Oaks bear a huge acorn crop every few years, called a mast year.
    - The life cycle of an oak starts with an acorn, which sprouts a taproot and becomes a seedling and then a sapling. The tree bears acorns of its own after some decades; only a tiny share of them ever become trees.
  family: Fagaceae
  uses:
    - Oaks give timber, shade and food for a great deal of wildlife.
    - Oak wood is hard and strong, and is used for furniture, floors, beams and firewood. White oak is watertight and rot-resistant, so it makes barrels and boats. Cork is the bark of the cork oak, grown mostly in Portugal.
    - Cork is the bark of the cork oak, stripped by hand every nine years without harming the tree. Portugal produces about half the world's supply.
  planting_method:
    - Plant oaks small, with the root flare at soil level.
    - To plant an oak, choose a small tree and a site at least 10 m (30 ft) from buildings, and water it for three summers. Under an established oak, avoid digging, adding soil or frequent summer watering.
  propagation:
    - Sow fresh acorns about 2–3 cm deep in autumn, protected from rodents.
    - To grow an oak from an acorn, collect it in autumn, discard any that float and sow it 2–3 cm (1 in) deep outdoors under wire mesh. Plant out within a year or two, as the long taproot makes oaks hard to move.
    - An acorn sends down a long taproot before any shoot shows, and often makes several stems or tiny scale-like leaves at first, which is normal. Sow fresh acorns that sink in water 3 cm deep in tall pots, outdoors under mesh.
  planting_time: Plant oaks in autumn or early spring.
  optimal_ph: 5–7
  hardiness_zone: 3–10 depending on species
  height: 15–35 m
  spread: 15–30 m
  longevity: 100–500 years or more
  light: Oaks need full sun.
  water: Water oaks for their first two or three years, then only in severe drought.
  soil: Oaks like deep, well-drained soil and suffer when their roots are compacted or buried.
  pruning:
    - Prune oaks in winter, since spring and summer wounds can let in oak wilt.
    - Prune oaks in the dormant season. Where oak wilt occurs, never cut them from spring to midsummer, and paint any wound made then straight away, as beetles carry the fungus to fresh cuts.
  pests:
    - Oak pests include caterpillars, borers, scale insects and mostly harmless gall wasps.
    - Acorns are eaten by squirrels, jays, deer, wild boar, turkeys, mice, bears and weevils. Squirrels and jays spread oaks by burying acorns and forgetting some.
  diseases: Oaks get oak wilt, anthracnose, powdery mildew, leaf scorch and root rots.
  toxicity: Acorns and young oak leaves can poison cattle, sheep, horses and dogs.
  origin:
    - The oaks are native across the northern hemisphere, with most species in North America and East Asia.
    - Oak trees grow across the northern hemisphere, in the temperate and subtropical forests of North America, Europe and Asia. There are about 500 species, and Mexico has the most.
  varieties: Well-known kinds of oak include English, sessile, white, red, pin, live and holm oak.
  plant_spacing: 10–20 m for full-sized trees
  fertilizer: Established oak rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  symptoms:
    - Fuzzy balls, round apples, spangles and bumps on oak leaves or twigs are galls made by tiny, harmless wasps. Some years bring thousands, which drop to the ground. Galls do not hurt the tree and need no treatment.
    - Holes and missing leaves on a mature oak are usually from caterpillars, beetles, shothole leaf miners or a late frost. A healthy oak leafs out again and needs no spraying. Call an arborist if it is stripped two years running, or if leaves wilt and fall from the top in summer, which may be oak wilt.
    - Live oaks normally yellow and drop their old leaves in spring as the new ones come, and neighbouring trees can differ by weeks. Worry if the crown stays thin into summer, or leaves show brown veins, a sign of oak wilt.
    - Pin oak leaves that are yellow with green veins have iron chlorosis, caused by alkaline soil. Sulphur and chelated iron help young trees, and an arborist can inject large ones. Dead leaves hanging on all winter are normal on young oaks.
    - Raised, pale blisters on oak leaves are oak leaf blister, and brown blotches after a wet spring are anthracnose; neither needs treatment. Browning at the edges that worsens each late summer may be bacterial leaf scorch, which a laboratory can confirm.
  reproduction: Oak trees reproduce by acorns. Wind carries pollen from dangling male catkins to tiny female flowers in spring, and the acorns are dispersed in autumn by squirrels and jays, which bury them and leave some to sprout.
