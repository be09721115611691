name: barberry
kind: plant
category: shrub
scientific_name: Berberis
aliases: [berberis, japanese barberry]
facts:
  description: Barberries are tough, spiny shrubs; Japanese barberry is invasive in North America, and common barberry carries stem rust of wheat.
  family: Berberidaceae
  light: Barberries colour best in full sun.
  soil: Barberries grow in any well-drained soil.
  pruning:
    - Prune barberry after flowering or in winter, wearing thick gloves.
    - Prune barberry in late winter or after flowering, in thick gloves; it regrows even if cut to the ground. Japanese barberry is invasive in North America, and is best dug out by its shallow yellow roots.
  origin: Barberry comes from Asia, Europe and the Americas.
  uses: Barberry is grown for thorny hedges and coloured foliage, though Japanese barberry is invasive and banned in parts of North America.
  varieties: Well-known kinds of barberry include Crimson Pygmy, Rose Glow and Darwin's barberry.
  planting_method: Check first that your kind of barberry is not invasive or banned locally, then plant it at its pot depth in a hole twice as wide as the root ball, and water well.
  planting_time: Plant barberry in autumn or early spring, when the ground is neither frozen nor waterlogged.
  water: Water barberry deeply once a week in dry weather for its first two years, and after that in long droughts.
  fertilizer: Barberry needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Barberry is a perennial shrub that lives for decades.
  pests: The main pests of barberry are berberis sawfly, aphids and scale insects.
  diseases: The main diseases of barberry are powdery mildew and rust.
  propagation: Propagate barberry from semi-ripe cuttings in summer.
  symptoms: Spots on barberry leaves that then turn yellow or red are usually bacterial leaf spot or anthracnose, made worse by overhead watering and transplant stress. Water at the base and clear fallen leaves. Whole branches wilting suggests Verticillium wilt; cut them out.
  frost_tolerance: Barberry is frost hardy once established.
