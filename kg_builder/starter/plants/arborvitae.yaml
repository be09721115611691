name: arborvitae
kind: plant
category: tree
scientific_name: Thuja
aliases: [thuja, emerald green arborvitae, green giant arborvitae, morpankhi]
facts:
  description:
    - Arborvitae is an evergreen conifer with flat sprays of foliage, much used for screens.
    - Some browning inside an arborvitae in autumn is normal, but brown tips point to drought, winter burn or pests.
  family: Cupressaceae
  varieties: Emerald Green arborvitae stays narrow and about 4 m tall, while Green Giant quickly passes 12 m.
  propagation: Arborvitae is grown from semi-ripe cuttings.
  planting_time: Plant arborvitae in spring or early autumn.
  plant_spacing: 0.9–1.2 m for Emerald Green, or 1.5–3 m for Green Giant
  optimal_ph: 6–8
  hardiness_zone: 3–8 depending on kind
  height: 3–18 m
  light: Arborvitae likes full sun or light shade.
  water:
    - Water arborvitae deeply once or twice a week for its first two years, and in drought.
    - Newly planted arborvitae die mostly from dry root balls. Soak each one two or three times a week in the first summer, mulch, and continue until the ground freezes. Some browning of the lower and inner foliage is common in the first year.
  soil: Arborvitae likes moist, well-drained soil.
  fertilizer: Feed arborvitae in spring only if growth is poor.
  pruning:
    - Trim arborvitae in spring or early summer, never into bare wood.
    - An arborvitae is naturally dead and bare inside, where no light reaches. Shake or brush out the brown foliage and cut off dead twigs, but trim the outside only within the green, in late spring, as bare wood does not regrow.
  pests:
    - Bagworms, spider mites, leaf miners and deer attack arborvitae.
    - Cone-like bags hanging on arborvitae are bagworms, which can kill it; pick them off, and spray Bt in early summer, following the label. Plants stripped bare up to about 1.5 m (5 ft) have been eaten by deer, and refill only where some green remains.
  diseases: Arborvitae gets tip blights and root rot.
  toxicity: Arborvitae foliage can upset people and animals that eat much of it, and its oil is poisonous.
  origin: Arborvitae comes from North America and East Asia.
  uses: Arborvitae is grown for evergreen hedges, screens and windbreaks.
  planting_method:
    - Plant arborvitae in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
    - An arborvitae blown over or splayed by wind or snow often survives. Stand it up, firm the soil, support it with soft straps to stakes for a year or so, then mulch and water weekly. Tie multiple stems loosely together before winter.
    - To grow arborvitae, plant it in sun in moist, well-drained soil, with the root ball level with the ground. Mulch, water deeply each week for two years and net it against deer. Emerald Green adds about 15–25 cm (6–10 in) a year, and Green Giant up to 1 m (3 ft).
  lifespan: Arborvitae is an evergreen tree that commonly lives for 50 years or more.
  symptoms: Arborvitae, or white cedar, browning on the inside in autumn is normal shedding, and bronzing in winter is normal too. Brown outer tips or whole sections mean drought, winter burn, bagworms, mites or dog urine. Water deeply and look for hanging bags. Branches with some green can recover; wholly brown plants will not.
  spacing: For a privacy hedge, plant Emerald Green arborvitae about 1 m (3 ft) apart and Green Giant 1.5–2.5 m (5–8 ft) apart. Deer strip Emerald Green but usually do less harm to Green Giant.
  frost_tolerance: Arborvitae is frost hardy once established.
