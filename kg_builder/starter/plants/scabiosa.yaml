name: scabiosa
kind: plant
category: flower
scientific_name: Scabiosa
aliases: [pincushion flower, scabious]
facts:
  description: Scabiosa or pincushion flower blooms all summer if deadheaded, and draws butterflies. Grow it in sun in well-drained, neutral or limy soil, as winter wet kills it.
