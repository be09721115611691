name: comfrey
kind: crop
category: herb
scientific_name: Symphytum
synonyms: [Symphytum officinale]
aliases: [russian comfrey, knitbone, bocking 14, consuelda]
facts:
  description: Comfrey is a deep-rooted perennial with large, hairy, potash-rich leaves.
  family: Boraginaceae
  plant_spacing: 60–90 cm
  optimal_ph: 6–7
  height: 0.6–1.5 m
  hardiness_zone: 4–9
  uses: Comfrey leaves are used for mulch, compost and liquid plant feed.
  varieties: Bocking 14 is a sterile comfrey that does not spread by seed.
  planting_method: Plant comfrey root pieces 5 cm deep in a permanent spot, as any root left behind regrows.
  planting_time: Plant comfrey in spring or autumn.
  light: Comfrey grows in sun or part shade.
  soil: Comfrey likes deep, moist, fertile soil.
  harvest: From its second year, cut comfrey to 5 cm three or four times a season, wearing gloves.
  toxicity: Comfrey can damage the liver of people and animals, so do not eat it or drink it as tea.
