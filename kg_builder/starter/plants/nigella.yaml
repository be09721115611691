name: nigella
kind: crop
category: spice
scientific_name: Nigella sativa
aliases: [kalonji, black cumin]
facts:
  description: Nigella (kalonji) is a cool-season annual grown for its black, aromatic seed.
  planting_method: {text: "To grow kalonji in north India, sow 7–8 kg/ha in October–November in rows 30 cm apart. Weed twice, irrigate four or five times and harvest at 135–150 days as the capsules yellow.", conditions: [South Asia]}
