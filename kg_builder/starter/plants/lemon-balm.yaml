name: lemon balm
kind: crop
category: herb
scientific_name: Melissa officinalis
facts:
  description: Lemon balm is a hardy, lemon-scented perennial of the mint family that seeds itself freely.
  family: Lamiaceae
  uses: Lemon balm leaves flavour tea, salads and desserts.
  plant_spacing: 30–60 cm
  height: 0.4–1 m
  hardiness_zone: 4–9
  light: Lemon balm grows in sun or partial shade.
  pruning: Cut lemon balm back hard as it flowers, for fresh leaves and fewer seedlings.
