name: eucalyptus
kind: plant
category: tree
scientific_name: Eucalyptus
aliases: [gum tree, eucalypt, safeda, eucalipto, 桉树, nilgiri tree, eculepous]
facts:
  description: Eucalyptus are fast-growing, aromatic evergreen trees, nearly all from Australia.
  family: Myrtaceae
  uses:
    - Eucalyptus is grown for pulp, poles, fuel, oil and cut foliage.
    - Eucalyptus oil is steam-distilled from the leaves and used in chest rubs, lozenges and cleaners. The pure oil is poisonous if swallowed.
  propagation: Eucalyptus is grown from surface-sown seed or clonal cuttings.
  planting_time: Plant eucalyptus small, in spring or at the start of the rains.
  plant_spacing: 2–3 m in plantations
  optimal_ph: 5.5–7.5
  hardiness_zone: 8–11
  height: 10–60 m
  light: Eucalyptus needs full sun.
  water: Established eucalyptus stands drought but draws heavily on soil water.
  soil: Eucalyptus grows in most deep, drained soils.
  pruning:
    - Many eucalyptus regrow well when coppiced in early spring.
    - To keep a garden eucalyptus small, with round young leaves for cutting, cut it back hard each spring once established. Peeling bark is normal. Indoors it needs full sun, and dies quickly if the pot dries out.
  harvest:
    - Eucalyptus is cut for pulp or poles at about four to eight years in warm climates.
    - {text: "Eucalyptus (nilgiri) on a farm is cut at four to seven years, with a sloping cut 10–15 cm above the ground so that it coppices. Many states in India exempt it from felling and transit permits, but confirm with the forest range or revenue office first.", conditions: [South Asia]}
  pests:
    - Gall wasps, psyllids and termites attack eucalyptus.
    - For gall wasp in eucalyptus, which swells leaf midribs and shoots, reject galled nursery plants and plant tolerant clones. Parasitic wasps usually control it in plantations, so avoid spraying.
    - To protect young eucalyptus from termites, clear stumps and trash, plant in moist soil and dip or drench the root plugs with imidacloprid or fipronil, following the label.
    - Koalas live almost wholly on eucalyptus leaves, as do greater gliders; few other mammals can cope with the oils. The leaves are harmful to dogs, cats and horses.
  toxicity: Eucalyptus leaves are toxic to dogs, cats and horses, and the oil is poisonous if swallowed.
  origin:
    - Eucalyptus comes from Australia and nearby islands.
    - Eucalyptus is now grown in plantations across the warm world, above all in Brazil, China and India. In Australia it makes up about three-quarters of the forest, and its leaves are the koala's food.
  varieties:
    - Well-known kinds of eucalyptus include blue gum, river red gum, cider gum and silver dollar.
    - {text: "In India, the main farm eucalyptus (safeda) species are E. tereticornis and E. camaldulensis on the plains, and E. grandis and E. globulus in the hills. Widely planted clones include Bhadrachalam 3, 7, 288, 316 and 413. Buy gall-tolerant clones from a forest department or paper mill nursery.", conditions: [South Asia]}
  planting_method:
    - Plant eucalyptus while small, before its roots coil in the pot, and well away from buildings and drains.
    - To grow eucalyptus on a farm, plant clones at 3 × 1.5–2 m with the monsoon, guard against termites and weed for two years. Fell at four to five years for pulp or poles, or eight or more for timber. It competes strongly with nearby crops for water.
  fertilizer:
    - Established eucalyptus rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
    - For farm eucalyptus, put 2–5 kg of manure and 50 g of DAP in each pit, then apply about 50–100 g of NPK mixture a tree with the rains for the first three years.
  lifespan: Eucalyptus is an evergreen tree, and many kinds live for over a century.
  diseases: The main diseases of eucalyptus are root rot, leaf blights and stem cankers.
  yield: Clonal eucalyptus on farmland gives roughly 60–100 t/ha of wood in four to five years when rainfed, and more with irrigation. Two coppice crops can follow; thin the regrowth to one or two shoots a stump.
  symptoms: A potted eucalyptus with crisp leaves has dried out, and seldom recovers indoors; it needs full sun and steady water. Outdoors, shedding bark and a change from round to long leaves are normal. Frosted trees often resprout from the base.
  reproduction: Eucalyptus flowers have no showy petals, only a brush of stamens, and are pollinated by insects, birds and bats. Tiny seeds fall from woody capsules called gumnuts, often after a fire.
