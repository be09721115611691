name: privet
kind: plant
category: shrub
scientific_name: Ligustrum
aliases: [ligustrum, privet hedge, sunshine ligustrum]
facts:
  description: Privets are fast-growing hedging shrubs, invasive in parts of North America and Australia.
  family: Oleaceae
  plant_spacing: 30–45 cm in a hedge
  light: Privet grows in sun or partial shade.
  pruning:
    - Trim privet two or three times from late spring to late summer; it regrows from hard pruning.
    - Trim a privet hedge two or three times between late spring and late summer. An overgrown one can be cut back by half, or to about 30 cm (1 ft), in late winter, and regrows quickly.
  toxicity: Privet leaves and berries are poisonous to people, pets and livestock.
  origin: Privet comes from Europe, North Africa and East Asia.
  uses: Privet is grown for clipped hedges, though several kinds are invasive outside their range.
  varieties: Well-known kinds of privet include common, oval-leaved, golden and Japanese privet.
  planting_method: Check first that your kind of privet is not invasive or banned locally, then plant it at its pot depth in a hole twice as wide as the root ball, and water well.
  planting_time: Plant privet in autumn or early spring, when the ground is neither frozen nor waterlogged.
  water: Water privet deeply once a week in dry weather for its first two years, and after that in long droughts.
  soil: Privet grows in most soils that drain well.
  fertilizer: Feed privet once in spring with compost or a light dressing of balanced fertiliser.
  height: 2–5 m unclipped
  lifespan: Privet is a perennial shrub that lives for decades.
  pests: The main pests of privet are aphids, thrips and scale insects.
  diseases: The main diseases of privet are honey fungus and leaf spot.
  propagation: Propagate privet from hardwood cuttings in late autumn.
  symptoms: Spots on privet (ligustrum) leaves are usually fungal leaf spot, worst in shade and dense, wet hedges; thin the growth and water at the base. A plant that thins or dies beside healthy ones usually has wet or dry roots, or honey fungus, which shows as white sheets under the bark.
