name: pencil cactus
kind: plant
category: houseplant
scientific_name: Euphorbia tirucalli
aliases: [firesticks]
facts:
  description: Pencil cactus or firesticks is a succulent euphorbia for full sun and infrequent watering. Its milky sap burns skin and can blind, so wear gloves and goggles to cut it and keep it from pets and children.
