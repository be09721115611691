name: catnip
kind: crop
category: herb
scientific_name: Nepeta cataria
aliases: [cat nip]
facts:
  description: Catnip is a grey-green perennial of the mint family whose scent excites many cats.
  family: Lamiaceae
  sowing_depth: 0.3 cm
  germination_time: 7–20 days
  plant_spacing: 45–60 cm
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.9–7.5, credit: FAO EcoCrop}
  height: 0.6–1 m
  hardiness_zone: 3–9
  origin: Catnip comes from Europe and Asia.
  uses: Catnip is dried for cat toys and herbal tea.
  planting_method:
    - Grow catnip from seed, cuttings or divisions in spring, and cage young plants against cats.
    - To grow catnip, sow or plant in sun and well-drained soil, and cover young plants with a wire basket against cats. Shear it after flowering to stop it seeding everywhere.
  light: Catnip likes sun or light shade.
  water: Water catnip when the soil is dry; established plants stand drought.
  optimal_rainfall: {text: 600–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–1300 mm, credit: FAO EcoCrop}
  pruning: Cut catnip back after flowering to stop it seeding everywhere.
  harvest: Cut catnip as it begins to flower and hang it to dry.
  toxicity: Catnip is safe for cats in small amounts, though too much can cause vomiting or diarrhoea.
  planting_time: Plant catnip in spring.
  soil: Catnip grows in most soils that drain well.
  fertilizer: Catnip needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Catnip is a short-lived perennial.
  diseases: The main disease of catnip is root rot, which follows overwatering or poor drainage.
  propagation: Propagate catnip from seed, cuttings or division.
  storage: Dry catnip in airy shade and keep it in an airtight jar away from light for up to a year.
  pollination: Catnip is pollinated by bees and other insects.
  container: Catnip grows on a sunny windowsill in a 20 cm pot of free-draining mix. A self-watering pot works if you let the reservoir stay empty for a few days between fillings, as catnip rots in constantly wet soil.
  frost_tolerance: Catnip is frost hardy once established.
