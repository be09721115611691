name: chrysanthemum
kind: plant
category: flower
scientific_name: Chrysanthemum × morifolium
synonyms: [Chrysanthemum morifolium, Dendranthema grandiflorum]
aliases: [garden mum, guldaudi, sevanti, samanthi, गुलदाउदी, crisantemo, 菊花, hardy mum, chrysanthimum]
facts:
  description:
    - Chrysanthemum is a perennial from China, grown for its autumn flowers.
    - A chrysanthemum bloom is a head of many tiny florets, like a daisy. Chrysanthemums are short-day plants, which flower in autumn when the nights lengthen, and are the emblem of Japan's imperial family.
  family: Asteraceae
  flowering: Chrysanthemums flower as the days shorten, from late summer to late autumn.
  propagation: Chrysanthemums are grown from tip cuttings, suckers or spring division.
  planting_time: Plant chrysanthemums in spring, so that they root well before winter.
  plant_spacing: 30–60 cm
  optimal_ph: 6–7
  optimal_temperature: 15–25 °C
  hardiness_zone: 5–9
  height: 0.3–1.2 m
  light: Chrysanthemums need six hours of sun, and dark nights to form buds.
  water: Keep chrysanthemums evenly moist, watering at the base.
  soil: Chrysanthemums need fertile, well-drained soil.
  fertilizer:
    - Feed chrysanthemums monthly until the buds show colour.
    - Field chrysanthemum needs about 25 t of farmyard manure, 125 kg N, 120 kg P2O5 and 25–80 kg K2O per hectare. Apply half the nitrogen and all the rest at planting, and the remainder after pinching.
  pruning: Pinch chrysanthemum tips at 15 cm tall, and again until midsummer.
  pests:
    - Aphids, thrips, leaf miners and mites attack chrysanthemums.
    - For pest control in field chrysanthemum, remove mined leaves and bored buds and hang sticky traps. Spray neem first, then imidacloprid for aphids, spinosad for thrips and emamectin benzoate for caterpillars, following the label.
  diseases:
    - Chrysanthemums get white rust, leaf spot, powdery mildew and wilt.
    - For disease control in field chrysanthemum, plant healthy cuttings on drained beds and strip spotted lower leaves. Spray mancozeb for leaf spot and propiconazole for white rust, and drench with carbendazim or Trichoderma for wilt, following the label.
  toxicity: Chrysanthemums are toxic to dogs, cats and horses and can irritate skin.
  origin: Chrysanthemum comes from China.
  uses: Chrysanthemum is grown for autumn flowers, in pots and borders and for cutting and garlands.
  varieties:
    - Well-known kinds of chrysanthemum include cushion, pompon, spray, spider and incurved types.
    - {text: "Recommended chrysanthemum varieties for loose flowers in south India are CO 1 and MDU 1 (yellow), CO 2 (purple), Indira and Red Gold. In the north, Birbal Sahni, Pusa Centenary, Pusa Anmol and Thai Chen Queen are grown; Snowball and Sonar Bangla are large-flowered.", conditions: [South Asia]}
  planting_method:
    - Plant chrysanthemum in soil loosened with compost, with the crown at soil level, and water it in.
    - {text: "To grow chrysanthemum as a field crop in India, plant rooted cuttings or suckers at 30 × 30 cm in June–July. Pinch the tips at four weeks, water twice a week at first, and top-dress after pinching. Flowers come from October–November, about 10–15 t/ha.", conditions: [South Asia]}
  lifespan: Chrysanthemum is a perennial, though potted florists' kinds often die over winter.
  symptoms:
    - Brown spots on hardy mums are usually fungal leaf spot, starting low down, or small, round feeding marks from four-lined plant bugs, not old age. Remove bad leaves, water at the base and divide crowded clumps in spring.
    - Field chrysanthemum forms buds only when nights are long, so plants set out too early grow tall and leafy, and street lights delay flowering. Plant in season, and stop pinching and nitrogen about two months before bloom.
  temperature: Mums planted in autumn often die over winter, as they have no time to root. Plant in spring, pinch the tips until midsummer, and leave the dead stems on under mulch until the next spring.
  container: To keep potted mums blooming, give them sun, water whenever the top is dry, which may be daily, and remove dead flowers. Soak a wilted pot in a bucket. Florist's mums are seldom hardy outdoors.
