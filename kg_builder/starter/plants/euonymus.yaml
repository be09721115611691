name: euonymus
kind: plant
category: shrub
scientific_name: Euonymus
aliases: [burning bush, wintercreeper, spindle tree]
facts:
  description:
    - Euonymus are evergreen or deciduous shrubs; burning bush and wintercreeper are invasive in North America.
    - Corky ridges or wings along the stems of burning bush are normal, not a disease. The shrub is invasive in eastern North America. Webbing with caterpillars, or bark gnawed by rabbits in winter, causes most damage.
  family: Celastraceae
  light: Euonymus grows in sun or partial shade.
  pruning: Prune euonymus in late winter or spring.
  pests:
    - Scale insects are the main pest of euonymus.
    - White flecks and brown, shell-like bumps on euonymus stems and leaves, with yellow spots, are euonymus scale. Cut out the worst stems, and spray horticultural oil in late winter and again when the young crawl in early summer, following the label. Replace plants that are reinfested every year.
  toxicity: Euonymus fruit and leaves are poisonous to people, pets and livestock.
  origin: Most garden kinds of euonymus come from East Asia.
  uses: Euonymus is grown for hedges, ground cover or autumn colour, though burning bush and wintercreeper are invasive in North America.
  varieties: Well-known kinds of euonymus include Japanese spindle, burning bush and Emerald Gaiety.
  planting_method: Check first that your kind of euonymus is not invasive or banned locally, then plant it at its pot depth in a hole twice as wide as the root ball, and water well.
  planting_time: Plant euonymus in autumn or early spring, when the ground is neither frozen nor waterlogged.
  water: Water euonymus deeply once a week in dry weather for its first two years, and after that in long droughts.
  soil: Euonymus grows in most soils that drain well.
  fertilizer: Feed euonymus once in spring with compost or a light dressing of balanced fertiliser.
  lifespan: Euonymus is a perennial shrub that lives for decades.
  diseases: The main diseases of euonymus are powdery mildew and crown gall.
  propagation: Propagate euonymus from semi-ripe cuttings in summer.
  symptoms: White powder on evergreen euonymus leaves is mildew, common in shade; clip it off and improve airflow. Cut plain green shoots out of variegated plants. Burning bush fails to turn red in shade.
