name: brown spot of rice
kind: disease
category: fungus
aliases: [brown spot, brown leaf spot, rice brown spot, helminthosporium leaf spot, leaf spot]
hosts: [{text: rice, credit: Plant Stress Ontology}]
facts:
  description: Brown spot is a fungal disease of rice grown on poor or dry soil.
  symptoms:
    - Leaves are dotted with oval brown spots like sesame seeds, often with a grey centre and yellow halo.
    - Grains are spotted dark brown and poorly filled.
    - Seedlings may look scorched and die.
    - Spots start as small, round, purple-brown dots and are spread evenly over the blade.
    - Seedling sheaths get brown, girdling lesions, and the husks (glumes) may carry velvety dark spores.
  cause: Brown spot of rice is caused by the seed-borne fungus Bipolaris oryzae and is worst where nutrients or water are short.
  prevention: Sow clean, treated seed and give balanced fertiliser, including potash, by a soil test.
  treatment:
    - Correct any shortage of nutrients or water, and if brown spot is severe spray a locally approved fungicide, following its label.
    - To control brown spot in paddy, correct the hunger or drought behind it with balanced fertiliser, especially potash, and steady water. Treat the seed, and spray propiconazole or mancozeb when spots spread at tillering or booting, following the label.
relations:
  caused_by: [{text: Bipolaris oryzae, credit: Plant Stress Ontology}]
  controlled_by: [seed treatment, resistant varieties, soil testing, fertilizer]
