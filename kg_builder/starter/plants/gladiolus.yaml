name: gladiolus
kind: plant
category: flower
scientific_name: Gladiolus
aliases: [gladioli, gladiola, sword lily]
facts:
  description:
    - Gladiolus is grown from corms for its tall flower spikes.
    - Gladiolus means little sword in Latin, after the shape of the leaves, and the plant is also called sword lily. Gladiolus belongs to the iris family, and its flowers open from the bottom of the spike upwards.
  family: Iridaceae
  flowering: Gladioli flower 70–100 days after planting.
  propagation: Gladioli are increased from the small cormels around the corm.
  planting_time: Plant gladioli in batches from the last frost, or in autumn on frost-free plains.
  sowing_depth: 10–15 cm
  plant_spacing: 10–20 cm
  optimal_ph: 6–7
  hardiness_zone: 8–10
  height: 0.6–1.5 m
  light: Gladioli need full sun.
  water: Give gladioli about 25 mm of water a week.
  soil: Gladioli like well-drained sandy loam.
  harvest: Cut gladioli when the lowest florets show colour, leaving four leaves.
  storage:
    - Lift gladiolus corms in autumn, dry them and store them at 4–10 °C.
    - {text: "In India, lift gladiolus corms six to eight weeks after flowering, when the leaves yellow. Dry them in shade and keep them in cold store at about 4 °C for three months or more, which also breaks dormancy.", conditions: [South Asia]}
    - To store gladioli, lift the corms after the leaves yellow or the first frost, cut off the stems and dry them for two or three weeks. Snap off the old corm beneath, and keep the new ones airy at 2–10 °C (35–50 °F).
  pests:
    - Thrips are the main gladiolus pest.
    - For thrips in a gladiolus crop, which streak leaves and spoil florets, plant clean corms and spray spinosad or acetamiprid before the spikes emerge, following the label.
  diseases:
    - Gladioli get fusarium corm rot and grey mould.
    - For corm rot and wilt in a gladiolus crop, discard spotted corms, dip the rest in carbendazim or captan before storage and planting, following the label. Rotate for three or four years.
  toxicity: Gladioli, especially the corms, are poisonous to dogs, cats and horses.
  origin: Most kinds of gladiolus come from southern Africa.
  uses: Gladiolus is grown for its tall flower spikes, mainly for cutting.
  varieties:
    - Well-known kinds of gladiolus include large-flowered, butterfly and dwarf Nanus types.
    - {text: "Gladiolus varieties grown in India include American Beauty, White Prosperity, Friendship, Oscar, Nova Lux and Arka Amar.", conditions: [South Asia]}
  planting_method:
    - Plant gladiolus corms pointed end up, a batch every two weeks, and stake tall kinds.
    - {text: "To grow gladiolus as a crop in India, plant 4–5 cm corms 7 cm deep at 30 × 20 cm, in September–November on the plains or March–April in the hills. Top-dress at three and six leaves and earth up. Cut spikes at 70–100 days, when the lowest floret shows colour.", conditions: [South Asia]}
    - To grow gladioli, plant the corms pointed end up, 10–15 cm (4–6 in) deep, in sun, in batches from the last frost. The shoots emerge from a reddish or pale sheath and then turn green. Stake them, and lift the corms in autumn below zone 8.
  fertilizer:
    - Feed gladiolus with a balanced fertiliser when shoots appear and again as the spikes form.
    - A gladiolus crop needs about 20 t of farmyard manure, 120 kg N and 100–150 kg each of P2O5 and K2O per hectare. Apply the nitrogen in halves, at the three-leaf and six-leaf stages.
  lifespan: Gladiolus is a perennial whose corms must be lifted where the ground freezes.
  pruning: Cut off spent gladiolus spikes, but leave the foliage until it yellows.
  symptoms: Silver-streaked gladiolus leaves and buds that brown without opening are caused by thrips. Spray early with spinosad or insecticidal soap, following the label. Chewed buds are caterpillars or earwigs, and falling spikes need deeper planting or stakes.
