name: tulsi
kind: crop
category: herb
scientific_name: Ocimum tenuiflorum
synonyms: [Ocimum sanctum]
aliases: [holy basil, tulasi, तुलसी]
facts:
  description: Tulsi, or holy basil, is a clove-scented, short-lived tropical shrub used in tea, medicine and worship.
  family: Lamiaceae
  planting_method: Sow tulsi seed barely covered in warm soil, and transplant it at about six weeks.
  plant_spacing: 30–45 cm
  height: 0.3–1 m
  light: Tulsi needs at least four to six hours of sun.
  water: Water tulsi when the surface dries, and never leave it standing in water.
  pruning: Pinch off tulsi's flower spikes to keep it leafy.
  frost_tolerance: Tulsi is killed by frost.
