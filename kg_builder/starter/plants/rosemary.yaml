name: rosemary
kind: crop
category: herb
scientific_name: Salvia rosmarinus
synonyms: [Rosmarinus officinalis]
aliases: [romero, 迷迭香]
facts:
  description: Rosemary is an evergreen shrub with aromatic, needle-like leaves.
  family: Lamiaceae
  germination_time: 14–28 days
  plant_spacing: 60–90 cm
  optimal_ph: {text: 6–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.7, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–38 °C, credit: FAO EcoCrop}
  height: 0.6–1.8 m
  hardiness_zone: 8–10
  longevity: 10–20 years
  origin: Rosemary comes from the Mediterranean.
  uses: Rosemary flavours meat, bread and potatoes, and makes a low hedge.
  planting_method: Plant young rosemary in a sunny, sharply drained spot; seed is slow and unreliable.
  propagation: Root 10 cm rosemary tip cuttings in gritty compost or water, which takes four to eight weeks.
  planting_time: Plant rosemary in spring after frost.
  light: Rosemary needs six to eight hours of sun.
  water: Water rosemary only when the top few centimetres of soil are dry, as wet roots kill it.
  optimal_rainfall: {text: 600–1400 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2700 mm, credit: FAO EcoCrop}
  soil: Rosemary likes light, gritty, well-drained soil.
  frost_tolerance: Rosemary stands about -10 °C in dry soil and needs shelter where winters are colder.
  fertilizer: Rosemary needs little feeding beyond a light dose in spring when in a pot.
  pruning: Trim rosemary after flowering, without cutting into bare old wood.
  harvest: Snip rosemary sprigs at any time, taking no more than a third of the plant.
  pests: The main pests of rosemary are rosemary beetle, spittlebugs and spider mites.
  diseases: The main diseases of rosemary are root rot and powdery mildew.
  toxicity: Rosemary is not poisonous to dogs or cats.
  container: Grow rosemary in a free-draining pot at least 30 cm wide.
  varieties: Well-known kinds of rosemary include Tuscan Blue, Miss Jessopp's Upright, the hardy Arp and trailing Prostratus.
  time_to_harvest: 2–4 months from planting out, for light picking
  storage: Dry rosemary in airy shade and keep it in an airtight jar away from light for up to a year.
  companions: Rosemary grows well with sage, thyme and lavender, which like the same dry soil.
  weeds: Weed rosemary by hand or with a shallow hoe while the plants are small, then mulch with gravel, as damp mulch can rot the stems.
  pollination: Rosemary needs no pollination to give a crop, unless you want seed.
relations:
  companion_of: [sage, thyme]
