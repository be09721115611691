name: zoysia
kind: plant
category: grass
scientific_name: Zoysia
aliases: [zoysia grass]
facts:
  description: Zoysia is a dense, slow-spreading, warm-season lawn grass that turns straw-coloured in winter.
  planting_method: Start zoysia from turf or plugs, as seed is slow; plugs take two or three seasons to fill in.
  planting_time: Plant zoysia in late spring or early summer.
  germination_time: 14–21 days
  pruning: Mow zoysia at about 2.5–5 cm.
  hardiness_zone: 6–10
  origin: Zoysia comes from East and South-East Asia.
  varieties: Well-known kinds of zoysia include Meyer, Emerald, Zenith and Empire.
  lifespan: Zoysia is a perennial warm-season grass.
  plant_spacing: 15–30 cm between plugs
  symptoms: Zoysia is naturally brown until late spring. Round patches with orange edges in spring or autumn are large patch fungus. Fungicide works mainly as an autumn preventive, following the label. Hold off nitrogen until it is fully green, improve drainage, and it should fill in during summer.
  propagation: Zoysia is usually laid as sod or planted as plugs 15–30 cm apart in late spring. Plugs take two or three seasons to join, and the grass then creeps into beds and neighbouring lawns.
  drought_tolerance: Zoysia is drought tolerant once established, and needs watering only in its first season and in long dry spells.
relations:
  is_a: [lawn grass]
