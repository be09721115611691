name: sappanwood
kind: plant
category: tree
scientific_name: Biancaea sappan
aliases: [pathimugam, padhimugam, pathimukham, sappan]
facts:
  description: Pathimugam (sappanwood) is a small, thorny legume tree whose red heartwood gives a natural dye and the pink herbal drinking water of Kerala. It stands drought and also makes a live fence.
  planting_method: To grow pathimugam, soak the seed, raise seedlings in bags and plant them 2.5–3 m apart with the monsoon in drained soil. Water through the first summer and prune side shoots. Heartwood is ready in about six to eight years, and the stumps sprout again.
