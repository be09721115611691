name: pine
kind: plant
category: tree
scientific_name: Pinus
aliases: [pine tree, white pine, scots pine, ponderosa pine, mugo pine, pino, 松树, austrian pine]
facts:
  description:
    - Pines are evergreen conifers with needles in bundles, usually of two, three or five.
    - It is normal for a pine's older, inner needles to yellow and fall in autumn.
  family: Pinaceae
  uses: Pines give timber, pulp, resin and shelter.
  propagation: Pines are grown from seed, often after a month or two of moist chilling.
  planting_time: Plant pines in early autumn or spring.
  optimal_ph: 5–6.5
  hardiness_zone: 2–10 depending on species
  height: 10–50 m, and less for dwarf kinds
  longevity: 100–400 years
  light: Pines need full sun.
  water: Water young pines in dry spells; established ones stand drought.
  soil: Pines like well-drained, sandy or acid soil.
  pruning: Shorten a pine's new candles by up to half in late spring; bare old wood does not regrow.
  pests: Pine pests include bark beetles, sawflies, scale insects and shoot moths.
  diseases: Pines get needle blights, tip blight, rusts and pine wilt.
  toxicity: Ponderosa pine needles can cause abortion in cattle.
  origin: The pines are native across the northern hemisphere.
  varieties: Well-known kinds of pine include Scots, eastern white, ponderosa, Austrian, mugo and chir pine.
  planting_method: Plant pine in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
  spacing: Space large pines 6–10 m apart in gardens, or 2–3 m in plantations that will be thinned.
  fertilizer: Established pine rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
