name: jicama
kind: crop
category: root
scientific_name: Pachyrhizus erosus
aliases: [singkamas, mexican yam bean]
facts:
  description: Jicama is a tropical climbing legume grown for its crisp, sweet root.
  family: Fabaceae
  plant_spacing: 20–30 cm
  time_to_harvest: 5–9 months
  frost_tolerance: Jicama is killed by frost.
  toxicity: Only the peeled root of jicama is eaten; the seeds, pods and leaves are poisonous to people and animals.
  origin: Jicama comes from Mexico and Central America.
  uses:
    - Jicama is grown for its crisp, sweet root.
    - Jicama root has about 38 calories and 5 g of fibre per 100 g, and is peeled and eaten raw. Only the root is edible, as the seeds and pods are poisonous.
  planting_method: Sow soaked jicama seed in warm soil, and pinch off the flowers for bigger roots.
  planting_time: Plant jicama outdoors in spring, once frost has passed.
  light: Jicama needs full sun.
  water: Water jicama whenever the top few centimetres of soil are dry, without leaving it waterlogged.
  soil: Jicama grows best in loose, well-drained sandy loam.
  lifespan: Jicama is a tender perennial that is usually grown as an annual.
  propagation: Propagate jicama from seed.
  harvest: Harvest jicama before frost, when the roots are about 10–15 cm across.
  storage: Jicama keeps for one to two months somewhere dry at 13–15 °C.
  weeds: Weed jicama by hand or with a shallow hoe while the plants are small, then mulch between them.
  pollination: Jicama needs no pollination to give a crop, unless you want seed.
