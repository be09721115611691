name: leyland cypress
kind: plant
category: tree
scientific_name: Cupressus × leylandii
synonyms: [Cupressocyparis leylandii]
aliases: [leylandii, leland cypress]
facts:
  description: Leyland cypress is a screening conifer that grows up to about 1 m a year.
  family: Cupressaceae
  hardiness_zone: 6–10
  height: 15–30 m if unpruned
  light: Leyland cypress needs full sun.
  pruning:
    - Trim Leyland cypress once or twice a year within the green growth, as bare wood does not resprout.
    - Trim a Leyland cypress hedge two or three times between spring and late summer, staying within green growth. The height can be cut by up to a third in spring, but bare sides will not regrow.
  diseases: Leyland cypress gets cankers and root rot, above all when crowded or short of water.
  origin: Leyland cypress comes from Wales, where it arose as a hybrid of two North American conifers.
  uses: Leyland cypress is grown for fast-growing hedges and screens.
  varieties: Well-known kinds of Leyland cypress include Leighton Green, Castlewellan and Naylor's Blue.
  planting_method: Plant Leyland cypress in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
  planting_time: Plant Leyland cypress in autumn or early spring, when the ground is neither frozen nor waterlogged.
  spacing: Space Leyland cypress 0.6–1 m apart for a clipped hedge, or 3–4.5 m for a tall screen.
  water: Water Leyland cypress deeply once a week in dry weather for its first two years, and after that in long droughts.
  soil: Leyland cypress grows in most soils that drain well.
  fertilizer: Established Leyland cypress rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  pests: The main pests of Leyland cypress are bagworms, cypress aphid and spider mites.
  propagation: Propagate Leyland cypress from semi-ripe cuttings.
  symptoms: Scattered brown branches on Leyland cypress are usually Seiridium or Botryosphaeria canker, brought on by drought and crowding; cone-like hanging bags are bagworms. Cut out dead branches below the canker, pick off bags and water deeply in dry spells. Fungicides do not cure cankers.
  toxicity: Leyland cypress clippings can poison horses and cattle and may cause abortion in cows, so keep them out of fields. The sap can irritate skin.
