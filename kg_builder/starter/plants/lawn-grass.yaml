name: lawn grass
kind: plant
category: grass
aliases: [lawn, turf, grass, turfgrass, sod, césped, 草坪, lawn turf]
facts:
  description: Lawn grasses are low grasses that stand mowing and form a dense turf.
  family: Poaceae
  varieties: Fescues, Kentucky bluegrass and ryegrass suit cool climates, while bermuda, zoysia and St Augustine grass suit hot ones.
  planting_method:
    - To start a lawn, clear weeds, level and firm the soil, then sow or lay turf and keep it moist until rooted.
    - To repair a thin or bare lawn, rake the soil loose, overseed, cover lightly with compost and keep it moist.
  planting_time: Sow cool-season lawn grass in early autumn or spring, and warm-season grass in late spring to early summer.
  sowing_depth: 0.3–0.6 cm
  germination_time: 5–30 days depending on species
  optimal_ph: 6–7
  light: Most lawn grasses need at least four to six hours of sun; fine fescues take the most shade.
  water:
    - Give a lawn about 25 mm of water a week in one or two early-morning soakings.
    - Water newly sown lawn lightly once or twice a day until it is up.
  soil: Lawns need well-drained soil, and compacted ground benefits from core aeration.
  fertilizer: Feed cool-season lawns mainly in autumn and warm-season lawns in summer, typically with 2.5–5 g of nitrogen per square metre each time; go by a soil test.
  pruning: Mow a lawn often enough to remove no more than a third of its height, keeping most cool-season grasses at 6–9 cm.
  weeds: A thick, well-fed lawn that is not mown too short keeps out most weeds; dig out the rest or spot-treat with a locally approved product, following its label.
  pests: Lawn pests include white grubs, chinch bugs, armyworms, leatherjackets and moles.
  diseases: Lawns get brown patch, dollar spot, red thread, rust, snow mould and fairy rings.
  uses: Lawn grass is grown for lawns, play areas and sports turf, and to hold soil.
  temperature: Cool-season lawn grasses grow best at about 15–24 °C, and warm-season ones at about 27–35 °C.
  lifespan: Most lawn grasses are perennial.
  propagation: Propagate lawn grass from seed or turf, or from plugs or sprigs for creeping kinds.
  size: Most lawns are kept mown at about 3–10 cm, depending on the grass.
  toxicity: Lawn grass is not poisonous to dogs or cats, but keep pets off freshly treated turf, and never feed mower clippings to horses.
