name: ashoka tree
kind: plant
category: tree
scientific_name: Saraca asoca
aliases: [ashoka, sita ashok]
facts:
  description: The true ashoka is a small evergreen Indian tree with orange flower clusters and medicinal bark.
  varieties: Two different trees are sold as ashoka. Sita ashoka (Saraca asoca) is the spreading, orange-flowered medicinal one. False ashoka (Polyalthia longifolia) is the avenue tree, sold as a narrow, drooping Pendula form and a spreading form.
  planting_method: To grow Sita ashoka, sow fresh seed in bags and plant year-old seedlings 3–4 m apart in moist, partly shaded soil with the monsoon. Water through dry seasons; it grows slowly.
