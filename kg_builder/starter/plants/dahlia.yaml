name: dahlia
kind: plant
category: flower
scientific_name: Dahlia
aliases: [dalia, 大丽花]
facts:
  description: Dahlias are tender, tuberous perennials from Mexico with bold flowers.
  family: Asteraceae
  flowering: Dahlias flower from midsummer until frost.
  planting_method: Plant dahlia tubers with the eye upward, put in a stake, and water little until shoots appear.
  propagation: Divide dahlia tubers so that each has an eye, or root basal cuttings in spring.
  planting_time: Plant dahlias after the last frost, once the soil is about 15 °C.
  sowing_depth: 10–15 cm for tubers
  plant_spacing: 45–90 cm
  optimal_ph: 6–7
  optimal_temperature: 15–25 °C
  hardiness_zone: 8–10
  height: 0.3–1.8 m
  light: Dahlias need six to eight hours of sun.
  water: Water growing dahlias deeply two or three times a week in hot weather.
  soil: Dahlias need rich, well-drained soil.
  frost_tolerance: Frost blackens dahlia tops, and the tubers die if they freeze.
  fertilizer: Feed dahlias a low-nitrogen, high-potash fertiliser every few weeks.
  pruning: Pinch out dahlia tips at about 30 cm and deadhead often.
  storage: Lift dahlia tubers after the first frost and store them in barely moist compost or vermiculite at 4–10 °C.
  pests: Slugs, earwigs, aphids and spider mites attack dahlias.
  diseases: Dahlias get powdery mildew, viruses and tuber rot.
  toxicity: Dahlias can mildly upset the stomachs of dogs and cats.
  container: Compact dahlias do well in pots at least 30–40 cm wide.
  origin: Dahlia comes from the highlands of Mexico and Central America.
  uses: Dahlia is grown for summer and autumn flowers, in borders and for cutting.
  varieties: Well-known kinds of dahlia include decorative, cactus, pompon, ball and single dahlias.
  lifespan: Dahlia is a tender perennial that regrows from tubers kept free of frost.
