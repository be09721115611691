name: barley yellow dwarf
kind: disease
category: virus
hosts: [barley, wheat, oat]
facts:
  description: Barley yellow dwarf is a cereal virus spread by aphids.
  symptoms:
    - Patches of stunted plants have leaves that turn bright yellow from the tips, or reddish purple in oats and some wheats.
    - Saucer-shaped yellow patches appear across the field, with stiff, upright leaves and small ears.
  treatment: Infected plants cannot be cured. Destroy volunteer cereals, avoid very early autumn sowing and grow tolerant varieties.
