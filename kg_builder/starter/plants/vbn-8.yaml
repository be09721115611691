name: vbn 8
kind: crop
category: legume
aliases: [vamban 8]
facts:
  description: {text: VBN 8 (Vamban 8) is a Tamil Nadu black gram of 65–75 days that resists yellow mosaic and ripens evenly. Sow about 8 kg of seed per acre at 30 × 10 cm., conditions: [South Asia]}
relations:
  is_a: [black gram]
