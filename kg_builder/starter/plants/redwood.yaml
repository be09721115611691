name: redwood
kind: plant
category: tree
scientific_name: Sequoia sempervirens
aliases: [sequoia, coast redwood]
facts:
  description:
    - Redwoods and giant sequoias are huge conifers that need deep, evenly moist soil and a lot of room.
    - The coast redwood is the world's tallest tree, reaching about 116 m (380 ft). The giant sequoia, also from California, is shorter but the largest by volume, and can live over 3,000 years.
    - Redwoods survive fire and rot thanks to tannin-rich bark up to 30 cm thick. Their roots are shallow but spread up to 30 m, and their leaves take in water from fog.
  symptoms: Sequoia and redwood seedlings wilt and brown if they dry out even once, or if they sit wet and damp off. Keep them outdoors in light shade, in a deep, free-draining pot. Bronze or purple colour in winter is normal.
  reproduction: Coast redwoods reproduce from tiny, wind-blown seeds shed by cones only 2–3 cm long, and also by sprouts from the base, which form rings of clones round old stumps.
  origin: Coast redwoods grow wild only in a foggy strip along the Pacific, from central California to southern Oregon. Giant sequoias grow on the western slopes of California's Sierra Nevada.
