name: casuarina
kind: plant
category: tree
scientific_name: Casuarina
aliases: [she-oak, savukku, australian pine]
facts:
  description: Casuarinas are fast-growing, nitrogen-fixing tropical trees with needle-like twigs.
  family: Casuarinaceae
  uses: Casuarina is grown for poles, pulp, fuel and coastal windbreaks.
  plant_spacing: 1–2 m in plantations
  soil: Casuarina thrives in sandy, even salty soil.
  harvest: Casuarina is felled for poles and pulp at about three to five years.
