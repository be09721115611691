name: bay laurel
kind: crop
category: herb
scientific_name: Laurus nobilis
aliases: [bay tree, bay leaf, sweet bay, bay leaf tree]
facts:
  description: Bay laurel is a slow, evergreen tree with leathery, aromatic leaves.
  family: Lauraceae
  optimal_ph: {text: 5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.2, credit: FAO EcoCrop}
  optimal_temperature: {text: 17–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–30 °C, credit: FAO EcoCrop}
  height: 2–12 m, depending on pruning
  hardiness_zone: 8–10
  origin:
    - Bay laurel comes from the Mediterranean.
    - Turkey supplies most of the world's bay leaves. The Indian bay leaf (tej patta), with three veins along its length, comes from a different tree, related to cinnamon.
  uses: Bay leaves flavour soups and stews, and the tree clips well as a hedge.
  planting_method: Plant a young bay tree in spring in a sheltered, well-drained spot; cuttings take months to root.
  light: Bay grows in sun or part shade.
  water: Water bay when the top few centimetres of soil are dry.
  optimal_rainfall: {text: 600–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2200 mm, credit: FAO EcoCrop}
  frost_tolerance: Bay stands about -5 °C in a pot and somewhat more in sheltered ground.
  pruning: Trim bay to shape in late spring or summer.
  harvest: Pick mature bay leaves at any time.
  pests: The main pests of bay are scale insects and bay sucker.
  toxicity: Bay leaves are safe in cooking but can upset dogs, cats and horses; cherry laurel and mountain laurel are different, poisonous plants.
  container:
    - Bay grows well in a large, free-draining pot, repotted every two or three years.
    - Grow a bay tree in loam-based mix with grit, in sun or part shade, watering when the top dries. Clip it in summer, and shelter the pot below about -5 °C (23 °F).
  weeds: Keep a weed-free, mulched circle at least a metre wide around young bay laurel trees, with the mulch clear of the trunk.
  varieties: Well-known kinds of bay laurel include the common green bay, golden Aurea and narrow willow-leaf bay.
  planting_time: Plant bay laurel outdoors in spring, once frost has passed.
  soil: Bay laurel grows in most soils that drain well.
  fertilizer: Feed bay laurel once in spring with compost or a light dressing of balanced fertiliser.
  lifespan: Bay laurel is an evergreen tree that lives for many decades.
  diseases: The main diseases of bay laurel are leaf spot and root rot.
  propagation: Propagate bay laurel from semi-ripe cuttings in late summer, or by layering.
  storage: Dry bay laurel in airy shade and keep it in an airtight jar away from light for up to a year.
  pollination: Bay laurel needs no pollination to give a crop, unless you want seed.
  symptoms:
    - Yellow or brown leaves on a potted bay tree come from waterlogging, cold wind or hunger, though some old leaves drop each spring. Thick, curled edges are bay sucker and stickiness is scale. Trim the damage, raise the pot to drain and repot every two or three years.
    - Bay leaves with thickened, curled, yellow edges have bay sucker, and sticky ones have scale insects; pick off the affected shoots. Brown, dry leaves follow cold wind or drought, and spotted, yellow ones waterlogging. Trim in late spring, and bay regrows well.
