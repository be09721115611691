name: boxwood
kind: plant
category: shrub
scientific_name: Buxus
aliases: [box hedge, box tree, boj]
facts:
  description: Boxwood is a slow-growing, small-leaved evergreen used for hedges and topiary.
  family: Buxaceae
  propagation: Boxwood roots from semi-ripe cuttings in late summer.
  planting_time: Plant boxwood in autumn or spring.
  plant_spacing: 20–40 cm for a low hedge
  optimal_ph: 6.5–7.5
  hardiness_zone: 5–8
  height: 0.5–5 m
  light: Boxwood grows in sun or partial shade.
  water: Water boxwood at the base in dry spells, and well before the ground freezes.
  soil: Boxwood needs well-drained soil.
  frost_tolerance:
    - Boxwood is hardy, but winter wind and sun can bronze or scorch the leaves.
    - Boxwood is frost hardy once established.
  fertilizer: Feed boxwood a balanced fertiliser in spring.
  pruning:
    - Clip boxwood in dry weather from late spring to midsummer.
    - Trim boxwood in late spring after frost, and again by late summer if needed, in dry, cloudy weather. Thin some inner stems each year to let in light. Reduce an overgrown bush by a third a year.
  pests:
    - Box tree moth, leaf miner, psyllid and mites attack boxwood.
    - Tiny yellow or orange maggots inside blistered boxwood leaves are boxwood leaf miners. Clip off and bin infested growth before the adults fly in spring. For bad cases use spinosad as they emerge, or a systemic insecticide after flowering, following the label, or plant resistant varieties.
    - White, waxy fluff like snow on boxwood in spring, with cupped new leaves, comes from boxwood psyllids. The damage is cosmetic, so trim off the tips or leave them. Orange or bronze leaves in winter are from cold and sun, and green up again.
  diseases: Boxwood gets box blight, Volutella blight and root rot.
  toxicity: Boxwood is poisonous to people, pets and livestock if eaten.
  origin: Boxwood comes from Europe, North Africa and Asia.
  uses: Boxwood is grown for clipped hedges, edging and topiary.
  varieties: Well-known kinds of boxwood include Suffruticosa, Green Velvet, Green Mountain and Winter Gem.
  planting_method:
    - Plant boxwood in a hole twice as wide as its root ball, no deeper than it grew in the pot, then water well and mulch.
    - To grow boxwood, plant it slightly high in well-drained soil, in sun or part shade, sheltered from winter wind. Mulch thinly, water at the base and allow air between plants. Inkberry, Japanese holly and dwarf yew are alternatives where blight or box moth is common.
  lifespan: Boxwood is a slow-growing evergreen shrub that can live for a century or more.
  symptoms:
    - Browning boxwood has four common causes. Bronze or straw leaves after winter are winter burn; blistered leaves hold leaf miners; webbing and stripped leaves mean box tree caterpillar; and dark spots, black stem streaks and rapid leaf fall mean box blight. Prune out dead wood, clear debris and thin the bush for airflow.
    - A box bush that is yellow or orange is stressed by cold, wet roots or hunger, and can recover if the stems are green under the bark. Straw-coloured, brittle parts are dead, so cut them out in spring, then feed and mulch. New plants that lag are often dry or planted too deep.
  shade_tolerance: Boxwood tolerates shade, and suits a spot that gets only a few hours of sun.
