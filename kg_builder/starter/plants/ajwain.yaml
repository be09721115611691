name: ajwain
kind: crop
category: spice
scientific_name: Trachyspermum ammi
aliases: [carom, ajowan, omam]
facts:
  description: Ajwain is an annual seed spice of dry regions, with a strong thyme-like flavour.
  planting_method: {text: "To grow ajwain in India, sow 2.5–4 kg/ha shallowly in rows 45 cm apart, in August as a rainfed crop or October–November with irrigation. The crop needs manure and about 40:20:20 kg/ha NPK, weed twice and harvest at 140–170 days as the umbels brown.", conditions: [South Asia]}
  uses: Ajwain seeds, which taste strongly of thyme, flavour Indian breads, snacks and pickles. Rajasthan and Gujarat grow the most.
  diseases: For powdery mildew in ajwain, spray wettable sulphur at the first white patches, following the label. Treat seed with Trichoderma and avoid overwatering to prevent root rot.
