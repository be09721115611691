name: fennel
kind: crop
category: spice
scientific_name: Foeniculum vulgare
aliases: [saunf, variyali, florence fennel, सौंफ, hinojo, 茴香]
facts:
  description: Fennel is a tall, feathery, aniseed-scented plant grown for its seed, leaves or swollen base.
  family: Apiaceae
  sowing_depth: 1–2 cm
  seed_rate: 8–12 kg/ha when drilled
  germination_time: 8–18 days
  plant_spacing: 20–30 cm
  row_spacing: 45–60 cm
  optimal_ph: {text: 6.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.8–8.2, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 6–32 °C, credit: FAO EcoCrop}
  time_to_harvest:
    - 70–100 days for bulbs
    - 150–200 days for seed
  crop_yield: 1.2–2.5 t/ha of seed
  height: 0.6–2 m
  origin:
    - Fennel comes from the Mediterranean.
    - The largest producer of fennel today is India.
    - Gujarat and Rajasthan grow most of India's fennel seed (saunf), and Italy grows most of the world's bulb fennel.
  uses: Fennel seed is a spice, the leaves are a herb and the bulb is a vegetable.
  planting_method:
    - Sow fennel directly and thin it, and earth up bulb kinds as they swell.
    - For seed treatment of fennel, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - {text: "To grow seed fennel (saunf) in India, drill 8–10 kg/ha in October in rows 45–60 cm apart. Give manure and about 90:40 kg/ha of N and P2O5, irrigate every two to three weeks and watch for aphids. Cut umbels in turn from 150–180 days.", conditions: [South Asia]}
    - To grow herb fennel, sow direct in a sunny, drained spot with room for a 1.5 m perennial. Cut off seed heads, as it self-sows freely and is invasive in some regions.
  planting_time: Sow seed fennel in spring or early rabi, and bulb fennel in early to midsummer.
  light: Fennel needs full sun.
  water: Keep bulb fennel moist, as drought makes it bolt.
  optimal_rainfall: {text: 700–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2600 mm, credit: FAO EcoCrop}
  fertilizer: A fennel seed crop typically gets 90 kg N and 40 kg P2O5 per hectare; go by a soil test.
  harvest: Cut fennel bulbs at 7–10 cm across, and seed heads when full-sized and turning yellowish.
  companions: Fennel is traditionally grown apart from other vegetables.
  pests: Aphids are the main pest of fennel.
  lifespan: Herb fennel is a short-lived perennial that self-sows freely.
  propagation: Fennel is grown from seed.
  varieties:
    - Well-known kinds of fennel include herb, bronze and bulbing Florence fennel.
    - {text: "Seed fennel varieties in India include Gujarat Fennel 11 and 12, RF-101, RF-125, Ajmer Fennel 1 and Hisar Swarup.", conditions: [South Asia]}
  soil: Fennel grows best in fertile, well-drained loam.
  diseases:
    - The main diseases of fennel are blight, powdery mildew and damping off.
    - For blight in seed fennel, which blackens leaves and umbels in cloudy weather, avoid excess water and nitrogen and spray mancozeb or difenoconazole at the first signs, following the label.
  toxicity: Fennel bulbs, leaves and seed are safe in food amounts, but never gather it wild unless you can tell it from poison hemlock.
  storage: Fennel bulbs keep about a week in a fridge, and the dried seed a year or more in an airtight jar.
  weeds: Weed fennel about three weeks after sowing, and again two to three weeks later.
  pollination: Fennel is pollinated by bees and other insects.
  symptoms: Florence fennel bolts without making a bulb after cold, drought or transplanting, and herb fennel never makes one. Sow a bolt-resistant bulbing variety direct in early summer, 30 cm apart, and keep it moist.
