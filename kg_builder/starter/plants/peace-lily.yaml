name: peace lily
kind: plant
category: houseplant
scientific_name: Spathiphyllum
aliases: [spath, 白掌]
facts:
  description: Peace lily is a shade-tolerant tropical houseplant with glossy leaves and white flower bracts.
  family: Araceae
  flowering: Peace lilies flower mainly in spring and summer, if the light is bright enough.
  propagation: Divide peace lilies when repotting in spring.
  optimal_ph: 5.5–6.5
  optimal_temperature: 18–29 °C
  hardiness_zone: 11–12
  height: 0.3–1.2 m
  light: Peace lilies like medium to bright indirect light.
  water: Water a peace lily when the top 2 cm is dry; it droops when thirsty but soon recovers.
  soil: Peace lilies like a moist, free-draining potting mix.
  fertilizer: Feed peace lilies weakly every six weeks in spring and summer.
  pruning: Cut faded peace lily flowers and yellow leaves off at the base.
  pests:
    - Mealybugs, mites and fungus gnats attack peace lilies.
    - Brown bumps under peace lily leaves are scale insects, and white cottony spots are mealybugs. Wipe them off with a soapy cloth or rubbing alcohol, and repeat weekly. White dust below a flower is just pollen.
  diseases: Root rot is the main peace lily disease.
  toxicity: Chewing peace lily burns the mouth of people, dogs and cats, but it does not cause the kidney failure that true lilies do in cats.
  origin: Peace lily comes from tropical America and South-East Asia.
  uses: Peace lily is grown as a houseplant for low light.
  varieties: Well-known kinds of peace lily include Mauna Loa, Sensation and the variegated Domino.
  planting_method:
    - Grow peace lily in a pot with drainage holes, only a little wider than its roots, and move it up one size when they fill it.
    - To care for a peace lily, give it medium to bright, indirect light and water when the top of the soil is dry, just before it droops. Feed lightly, and cut spent flowers and yellow leaves off at the base. Divide crowded clumps in spring.
  planting_time: Pot or repot peace lily in spring or early summer, as new growth starts.
  lifespan: Peace lily is an evergreen perennial that lives for many years if kept from frost.
  symptoms: A drooping peace lily is usually thirsty and revives within hours of a soak; if the soil is wet, the roots are rotting. Brown tips come from dryness or excess feed. Flowers naturally turn green and then brown, and more light brings more of them.
  frost_tolerance: Peace lily is frost tender, so protect it or bring it under cover where winters freeze.
