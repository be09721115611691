name: bahia grass
kind: plant
category: grass
scientific_name: Paspalum notatum
facts:
  description: Bahia grass is a coarse, deep-rooted lawn and pasture grass for sandy, acid soil in warm climates. Mow at 8–10 cm. The grass needs little feed or water but sends up Y-shaped seed heads all summer.
