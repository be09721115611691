name: string of pearls
kind: plant
category: houseplant
scientific_name: Curio rowleyanus
facts:
  description: String of pearls is a trailing succulent, toxic to pets, that needs bright light on top of the pot and gritty soil.
  symptoms: Mushy or blotchy beads on a string of pearls mean overwatering, dry brown marks are sun scorch or bruises, and puckered beads mean thirst. Water only when they start to wrinkle, and lay healthy strands on soil to root.
  propagation: Propagate string of pearls by laying 10 cm strands on gritty mix with the nodes pinned down, and keep it slightly moist for three or four weeks. Keep it away from pets, as it is poisonous.
