name: lilac
kind: plant
category: shrub
scientific_name: Syringa vulgaris
aliases: [lilac bush, common lilac]
facts:
  description:
    - Lilac is a hardy deciduous shrub from the Balkans with fragrant flower clusters.
    - The purple lilac is the state flower of New Hampshire and belongs to the olive family. Lilacs bloom for about two weeks in late spring, and need a cold winter to do so.
  family: Oleaceae
  flowering:
    - Lilacs flower in late spring; shade, late pruning or too much nitrogen stops them blooming.
    - A lilac that does not bloom is too young, too shaded, overfed with lawn fertiliser or was pruned after early summer. Give it six hours of sun and prune only right after flowering.
  propagation:
    - Lilacs are grown from rooted suckers, layers or softwood cuttings.
    - To propagate lilac, dig rooted suckers from the edge of the bush in early spring or autumn, and replant them at once. Cuttings are harder, and must be soft spring shoots. Suckers flower in three to five years.
  planting_time: Plant lilacs in autumn or early spring.
  plant_spacing: 1.5–4 m
  optimal_ph: 6.5–7.5
  hardiness_zone: 3–7
  height: 2.5–6 m
  spread: 2–4 m
  light: Lilacs need at least six hours of sun.
  water: Water lilacs when young and in drought.
  soil: Lilacs like well-drained neutral or limy soil.
  fertilizer: Lilacs need little more than compost in spring.
  pruning:
    - Prune lilacs straight after flowering, removing up to a third of the oldest stems.
    - An old lilac that flowers poorly can be renewed. Just after flowering, cut a third of the thickest trunks to the ground each year for three years, keeping strong young shoots. Remove dead branches at any time. Do not shear it or prune after early summer, which removes next year's buds.
  pests:
    - Lilac borer and scale insects attack lilacs.
    - Lilac stems that wilt, with holes and sawdust near the base, have lilac borer, and tiny oyster-shaped crusts are scale. Both favour old trunks, so cut those out at ground level and let young ones replace them.
  diseases: Lilacs get powdery mildew, bacterial blight and leaf spots.
  toxicity: Common lilac is not toxic to pets, but the unrelated Persian lilac (Melia) is.
  transplanting: Move lilacs while dormant.
  origin: Lilac comes from the Balkans in south-east Europe.
  uses: Lilac is grown for its scented spring flowers and as an informal hedge.
  varieties: Well-known kinds of lilac include Sensation, Madame Lemoine, Charles Joly and the compact Miss Kim.
  planting_method:
    - Plant lilac in a hole twice as wide as its root ball, no deeper than it grew in the pot, then water well and mulch.
    - To grow lilac, plant it in full sun in well-drained, neutral soil where winters are cold. A young plant may look like a stick for two or three years and take up to five to flower. Common lilac normally reaches 3–6 m (10–20 ft); dwarf Korean kinds stay near 1.5–2 m.
  lifespan: Lilac is a perennial shrub that can live for a century.
  taxonomy: The scientific name of the common lilac is Syringa vulgaris, in the olive family, and that of the Japanese tree lilac is Syringa reticulata. Its leaves are simple, opposite and heart-shaped (cordate).
  symptoms:
    - Lilac leaves that spot, turn brown and drop in late summer have fungal leaf spot, common after wet seasons. The bush looks dead but usually leafs out normally next spring if the buds are green. Rake up the leaves, thin the stems and water in drought; spraying then is useless.
    - A white or grey coating on lilac leaves in late summer is powdery mildew, which is harmless and needs no spray. Blackened shoots in a wet spring are bacterial blight; cut them out in dry weather.
    - A lilac with whole branches dying may have borers, scale, verticillium wilt or waterlogged roots. Cut dead stems out at the base, and look for holes or streaked wood. Healthy suckers can rebuild the bush. A few flowers in autumn after a stressful summer are harmless.
    - "To tell whether a lilac is dead, scratch the bark in several places: green beneath is alive. Lilacs that brown and drop their leaves in late summer usually leaf out normally next spring. On a grafted tree form, shoots from below the graft are not the same variety."
  harvest: To keep cut lilac from wilting, pick in the early morning when most florets are open, strip off all the leaves, split the stem ends and stand them in deep, cool water. Expect three to five days.
  frost_tolerance: Lilac is frost hardy once established.
