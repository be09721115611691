name: snapdragon
kind: plant
category: flower
scientific_name: Antirrhinum majus
aliases: [antirrhinum, dog flower]
facts:
  description: Snapdragon is a short-lived perennial with spikes of two-lipped flowers, usually grown as an annual.
  family: Plantaginaceae
  flowering: Snapdragons flower best in the cool of late spring and autumn.
  planting_method:
    - Surface-sow snapdragons indoors eight to ten weeks before the last frost.
    - To grow snapdragons, sow on the surface indoors 8–10 weeks before the last frost, pinch the seedlings once and plant them out early, in sun. Cut off spent spikes. Plants often survive mild winters.
  planting_time: Plant snapdragons in early spring, or in autumn where winters are mild.
  germination_time: 7–21 days
  plant_spacing: 15–30 cm
  optimal_ph: 6–7
  hardiness_zone: 7–10
  height: 0.2–1.2 m
  light: Snapdragons like full sun.
  water: Keep snapdragons moist, watering at the base.
  soil: Snapdragons like fertile, well-drained soil.
  frost_tolerance: Hardened snapdragons stand light frost.
  pruning: Pinch young snapdragons and remove spent spikes.
  diseases: Rust is the main snapdragon disease.
  toxicity: Snapdragons are not toxic to dogs or cats.
  origin: Snapdragon comes from the western Mediterranean.
  uses: Snapdragon is grown for bedding and cut flowers in cool weather.
  varieties: Well-known kinds of snapdragon include the tall Rocket, medium Sonnet and dwarf Floral Showers series.
  fertilizer: Feed snapdragon once in spring with compost or a light dressing of balanced fertiliser.
  lifespan: Snapdragon is a short-lived perennial that is usually grown as an annual.
  pests:
    - The main pests of snapdragon are aphids and thrips.
    - Snapdragon buds that are eaten out, with tiny black droppings left behind, have budworm caterpillars. Remove the damaged spikes, hand pick at dusk, or spray spinosad or Bt in the evening, following the label.
  propagation: Propagate snapdragon from seed sown on the surface.
  symptoms: Snapdragons stop flowering in summer heat; cut them back by half and they bloom again in autumn. Brown pustules under the leaves are rust, so remove those plants. Wilting in moist soil is root rot.
  reproduction: Snapdragons are pollinated by bumblebees, which are heavy enough to open the closed mouth. Crossing red with white gives pink flowers, the textbook example of incomplete dominance.
