name: citronella grass
kind: crop
category: herb
scientific_name: Cymbopogon winterianus
aliases: [citronella, java citronella, cotronella]
facts:
  description: Java citronella is a perennial aromatic grass distilled for an oil used in soaps and insect repellents.
  planting_method: {text: "To grow citronella in India, plant rooted slips at 60 × 45–60 cm with the monsoon in sunny, drained soil. Cut at about six months, then every three months for four or five years, top-dressing after each cut. Get slips of Jorlab C-2 or Bio-13 from CSIR-NEIST Jorhat, CSIR-CIMAP or the horticulture department.", conditions: [South Asia]}
  yield: Citronella gives about 20–30 t of leaf a hectare a year from the second year, and roughly 150–250 kg of oil by steam distillation.
  uses: Citronella grass is distilled for a lemon-scented oil used in soaps, candles and insect repellents. The living plant does not keep mosquitoes away.
  fertilizer: Citronella needs about 100–150 kg N, 40–60 kg P2O5 and 40–60 kg K2O per hectare a year. Split the nitrogen after each cut, and return the spent grass as mulch.
