name: pine
kind: plant
category: tree
scientific_name: Pinus
aliases: [pine tree, white pine, scots pine, ponderosa pine, mugo pine, pino, 松树, austrian pine]
facts:
  description:
    - Pines are evergreen conifers with needles in bundles, usually of two, three or five.
    - It is normal for a pine's older, inner needles to yellow and fall in autumn.
    - Clusters of small yellow, red or brown buds at the tips of pine branches in spring are pollen cones, not a fungus or pest. The cones shed yellow dust and drop off. The upright pale shoots are new growth, called candles.
    - "Pines have no flowers or fruit: their seeds lie between the scales of female cones, and small male cones shed the pollen. Pine nuts are the seeds of a few species."
    - Mugo pine is a very hardy, shrubby pine for full sun. Keep it compact by halving the new candles in late spring. Needles stripped in spring are the work of sawfly larvae, which can be picked off.
    - To tell pine, spruce and fir apart, look at the needles. Pine needles grow in bundles of two, three or five. Spruce needles are single, sharp and roll between the fingers; fir needles are single, soft and flat.
    - Pines are evergreen conifers, or gymnosperms, with soft wood. Narrow, waxy needles lose little water and shed snow, which lets the trees stay green through winter and drought.
    - Pine cones open in dry weather and close in wet, so that the winged seeds are released when the wind can carry them furthest. Some, such as jack pine, open only after the heat of a fire.
  family: Pinaceae
  uses:
    - Pines give timber, pulp, resin and shelter.
    - Pine nuts are the seeds from the cones of a few species, chiefly the stone pine, Korean pine and pinyon. Pine resin is distilled into turpentine and rosin.
    - Turpentine and rosin are made by distilling pine resin, which the tree produces to seal wounds and repel insects.
  propagation: Pines are grown from seed, often after a month or two of moist chilling.
  planting_time: Plant pines in early autumn or spring.
  optimal_ph: 5–6.5
  hardiness_zone: 2–10 depending on species
  height: 10–50 m, and less for dwarf kinds
  longevity: 100–400 years
  light: Pines need full sun.
  water: Water young pines in dry spells; established ones stand drought.
  soil: Pines like well-drained, sandy or acid soil.
  pruning:
    - Shorten a pine's new candles by up to half in late spring; bare old wood does not regrow.
    - To keep a pine compact, snap the new candles back by half in late spring. Do not cut back to wood without needles, as it will not sprout. Remove dead branches at any time.
  pests:
    - Pine pests include bark beetles, sawflies, scale insects and shoot moths.
    - White specks on pine needles are pine needle scale, and groups of caterpillar-like larvae stripping needles are sawflies. Use horticultural oil for scale, following the label, and knock sawflies into soapy water.
  diseases: Pines get needle blights, tip blight, rusts and pine wilt.
  toxicity: Ponderosa pine needles can cause abortion in cattle.
  origin:
    - The pines are native across the northern hemisphere.
    - Pine trees grow across the northern hemisphere, from subarctic forest to tropical mountains. Their usual habitat is sunny ground with poor, sandy or rocky, acid soil.
  varieties: Well-known kinds of pine include Scots, eastern white, ponderosa, Austrian, mugo and chir pine.
  planting_method: Plant pine in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
  spacing: Space large pines 6–10 m apart in gardens, or 2–3 m in plantations that will be thinned.
  fertilizer: Established pine rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  symptoms:
    - A pine that is browning has one of several problems. Old inner needles dropping in autumn are normal; stunted brown tips suggest Diplodia tip blight; banded needles, needle blight; and a whole tree fading within months, pine wilt, bark beetles or root damage. Water in drought, prune dead tips when dry and remove dead trees promptly.
    - A white pine or spruce whose top shoot wilts into a crook and dies has white pine weevil. Cut the leader out below the damage by midsummer and destroy it, then tie up a side shoot as the new top.
    - White pines that turn pale and thin and slowly die are usually suffering from heavy, wet or alkaline soil, salt or drought. Mulch and water in dry spells, but badly affected trees rarely recover. A sudden yellowing of only the inner needles in autumn is normal.
    - Popcorn-like lumps of pitch with sawdust on a pine trunk are signs of bark beetles or pitch moth. Once the whole crown has faded, the tree cannot be saved and should be removed. Protect the others by watering in drought.
  reproduction: Pines reproduce by cones. Small male cones shed yellow pollen on the wind in spring, and the woody female cones take about two years to ripen their winged seeds. Some kinds open only after fire.
