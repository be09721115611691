name: lemon balm
kind: crop
category: herb
scientific_name: Melissa officinalis
facts:
  description:
    - Lemon balm is a hardy, lemon-scented perennial of the mint family that seeds itself freely.
    - A self-sown plant with square stems and crinkled, toothed, mint-like leaves that smell of lemon is very likely lemon balm. It is a hardy perennial that seeds freely, so cut it back before the flowers fade.
  family: Lamiaceae
  uses: Lemon balm leaves flavour tea, salads and desserts.
  plant_spacing: 30–60 cm
  height: 0.4–1 m
  hardiness_zone: 4–9
  light: Lemon balm grows in sun or partial shade.
  pruning: Cut lemon balm back hard as it flowers, for fresh leaves and fewer seedlings.
  origin: Lemon balm comes from southern Europe and western Asia.
  varieties: Well-known kinds of lemon balm include the common green form and the golden Aurea and All Gold.
  planting_method:
    - Plant lemon balm in soil loosened with compost, with the crown at soil level, and water it in.
    - To grow lemon balm, give it sun or part shade and moist soil, preferably in a pot. Shear it two or three times a summer for tender leaves.
  planting_time: Plant lemon balm in spring or early autumn.
  water: Water lemon balm whenever the top few centimetres of soil are dry, without leaving it waterlogged.
  soil: Lemon balm grows in most soils that drain well.
  fertilizer: Lemon balm needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Lemon balm is a perennial.
  diseases: The main diseases of lemon balm are powdery mildew and leaf spot.
  toxicity: Lemon balm is not known to be poisonous to people, dogs or cats.
  propagation: Propagate lemon balm by division, from cuttings or from seed.
  harvest: Harvest lemon balm just before it flowers, when the scent is strongest.
  storage: Dry lemon balm in airy shade and keep it in an airtight jar away from light for up to a year.
  pollination: Lemon balm needs no pollination to give a crop, unless you want seed.
  symptoms: Inner and lower leaves of lemon balm dry up and fall when they are shaded out or the plant is pot-bound and drying too fast. Move it to a larger pot, soak thoroughly when the top 2 cm is dry and cut it back by half. It needs more water than lavender.
  frost_tolerance: Lemon balm is frost hardy once established.
  shade_tolerance: Lemon balm tolerates part shade, and crops with about four hours of sun a day.
