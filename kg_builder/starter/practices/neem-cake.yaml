name: neem cake
kind: input
category: fertilizer
aliases: [neem seed cake, neem khali, नीम की खली]
facts:
  description:
    - Neem cake is what remains after neem seed is pressed, with about 2–5% nitrogen.
    - Neem seed cake holds roughly 2–5% nitrogen, 1% phosphate and 1–1.5% potash (NPK), depending on how it was pressed. It releases them slowly and also suppresses nematodes.
  uses: Neem cake is a slow organic fertiliser that also helps to suppress nematodes.
  fertilizer:
    - Neem cake is typically worked in at 250–500 kg per hectare before planting.
    - For field crops, work 100–200 kg of neem cake per acre into the soil at the last ploughing. The cake feeds slowly, slows the loss of urea and discourages termites, grubs and nematodes.
relations:
  is_a: [fertilizer]
