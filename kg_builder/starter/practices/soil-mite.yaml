name: soil mite
kind: input
category: beneficial
scientific_name: Oribatida
facts:
  description: Soil mites are pinhead-sized white or brown mites that eat decaying matter in pots, compost and worm bins, and do not harm plants. Large numbers mean that it is too wet or overfed. Bright red velvet mites are useful predators.
