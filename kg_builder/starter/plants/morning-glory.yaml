name: morning glory
kind: plant
category: climber
scientific_name: Ipomoea purpurea
aliases: [common morning glory]
facts:
  description: Morning glory is a fast, twining annual whose trumpet flowers open in the morning; it can self-seed into a weed.
  family: Convolvulaceae
  flowering:
    - Morning glory flowers from midsummer until frost.
    - Each morning glory flower opens for just one morning, then closes for good and drops; new buds open on following days. Flowering often does not begin until late summer.
  planting_method:
    - Nick or soak morning glory seed overnight and sow it beside a support.
    - To grow morning glories and moonflowers, nick the seeds, soak them overnight and sow in full sun after frost, beside a support 2.5–3 m (8–10 ft) tall. Do not feed, or you get only leaves. Both dislike root disturbance, so move them young with plenty of soil. The seeds are poisonous.
  planting_time: Sow morning glory after the last frost.
  sowing_depth: 0.5–1 cm
  germination_time: 5–14 days
  plant_spacing: 15–30 cm
  optimal_ph: 6–7.5
  height: 2–4 m
  light: Morning glory needs full sun.
  water: Water morning glory weekly in dry weather.
  soil: Morning glory likes ordinary, well-drained soil.
  fertilizer: Feed morning glory little, as nitrogen delays flowering.
  frost_tolerance: Frost kills morning glory.
  toxicity: Morning glory seeds are poisonous to people and pets.
  origin: Morning glory comes from Mexico and Central America.
  uses: Morning glory is grown as a quick climber for its funnel-shaped flowers.
  varieties: Well-known kinds of morning glory include Heavenly Blue, Grandpa Ott's and Scarlett O'Hara.
  lifespan: Morning glory is usually grown as an annual, and seeds itself freely.
  pests: The main pests of morning glory are aphids and spider mites.
  diseases: The main diseases of morning glory are rust and leaf spot.
  propagation: Propagate morning glory from seed, nicked or soaked overnight.
  pruning: Remove the spent flowers of morning glory to stop it seeding everywhere.
  control: Annual morning glory self-seeds heavily, so grow it in a pot or remove the pods, and pull seedlings for a few years to be rid of it. A white-flowered kind that returns from deep, white roots is bindweed, which needs repeated digging or glyphosate, following the label.
  symptoms: Morning glories wilt on hot afternoons and recover by evening; water when the top of the soil is dry. Yellow leaves mean overwatering or a cramped pot. Seedlings indoors go limp without strong light.
  reproduction: Morning glory reproduces by seed. Each flower lasts one day, is pollinated by bees or by itself, and leaves a papery capsule of up to six hard, black seeds.
