name: desert rose
kind: plant
category: houseplant
scientific_name: Adenium obesum
aliases: [adenium]
facts:
  description: Desert rose is a poisonous succulent with a swollen trunk, for full sun, warmth and gritty soil. Keep it nearly dry in winter, when it may drop its leaves.
  pests: Yellow bugs on desert rose shoots and buds are oleander aphids. Wash them off, or use insecticidal soap in the cool of the evening, following the label.
  symptoms: "A desert rose drops its leaves in winter or after a chill, which is normal; keep it nearly dry. A soft, dark base is rot: cut back to clean tissue, dry it for a week and repot in grit. Flowering needs six hours of sun."
  drought_tolerance: Desert rose is drought tolerant, and is harmed more by too much water than by too little.
