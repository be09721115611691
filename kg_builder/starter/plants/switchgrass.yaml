name: switchgrass
kind: plant
category: grass
scientific_name: Panicum virgatum
facts:
  description: Switchgrass is a deep-rooted North American prairie grass, 1–2 m tall, grown for ornament, wildlife cover, forage and biofuel. Give it full sun and cut it down in late winter.
