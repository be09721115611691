name: blackberry
kind: crop
category: fruit
scientific_name: Rubus fruticosus
aliases: [zarzamora, 黑莓]
facts:
  description: Blackberry is a vigorous, often thorny cane fruit with glossy black berries.
  family: Rosaceae
  varieties: Triple Crown, Chester, Ouachita and Loch Ness are thornless blackberries.
  planting_method: Plant blackberries beside wires or a fence and tie in the canes as they grow.
  propagation: Blackberries root readily where a cane tip is buried in late summer.
  planting_time: Plant blackberries from late autumn to early spring.
  plant_spacing: 1–3 m
  optimal_ph: 5.5–7
  hardiness_zone: 5–9
  time_to_bearing: 1–2 years
  height: 1–3 m
  longevity: 15–20 years
  light: Blackberries crop best in full sun.
  water: Give blackberries 25–50 mm of water a week while fruiting.
  soil: Blackberries grow in most well-drained soils.
  fertilizer: Feed blackberries a balanced fertiliser in early spring.
  pruning: Cut fruited blackberry canes to the ground after harvest and tie in the new ones.
  harvest: Pick blackberries when they turn dull black and come away easily.
  storage: Blackberries keep for two to five days in the fridge.
  pests: Blackberry pests include spotted wing drosophila, cane borers, mites and birds.
  diseases: Blackberries get rusts, anthracnose and grey mould.
  pollination: Blackberries are self-fertile.
  toxicity: Blackberry fruit is safe for people and dogs.
  origin: Blackberry comes from Europe and North America.
  uses: Blackberry is grown for berries that are eaten fresh, frozen, baked or made into jam.
  crop_yield: 5–20 t/ha
  companions: Keep blackberries away from wild brambles and from ground that recently grew potatoes, tomatoes or peppers.
  weeds: Clear perennial weeds before planting blackberry, then mulch and pull weeds by hand, as deep hoeing harms the roots.
