name: medicinal plant farming
kind: practice
category: growing system
aliases: [medicinal plants, medicinal crops, aromatic plants, aromatic crops]
facts:
  description: {text: "Medicinal crops grown in India include ashwagandha, senna, isabgol and aloe on dry land, and kalmegh, tulsi, coleus, glory lily, mentha and lemongrass with irrigation. Prices swing widely, so arrange a buyer first and start small. State Medicinal Plants Boards and CSIR-CIMAP supply advice and planting material.", conditions: [South Asia]}
  harvest: "Oil is extracted from medicinal and aromatic plants mostly by steam distillation: steam passes through wilted herb in a still for three to five hours, and the oil is separated from the condensed water. Seed oils such as neem are pressed, and delicate flowers are extracted with solvents."
  storage: Dry medicinal leaves and flowers in shade, and washed, sliced roots in the sun, always off the ground, to about 10% moisture. Store them in clean, labelled sacks in a dry room.
