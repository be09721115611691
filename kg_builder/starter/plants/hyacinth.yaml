name: hyacinth
kind: plant
category: flower
scientific_name: Hyacinthus orientalis
aliases: [dutch hyacinth, jacinto]
facts:
  description: Hyacinth is a spring bulb with dense, strongly scented flower spikes.
  family: Asparagaceae
  flowering: Hyacinths flower in early to mid spring.
  propagation: Hyacinths are increased from offsets in summer.
  planting_time: Plant hyacinths in autumn.
  sowing_depth: 10–15 cm
  plant_spacing: 8–15 cm
  optimal_ph: 6–7
  hardiness_zone: 4–8
  height: 20–30 cm
  light: Hyacinths like sun or light shade.
  water: Keep hyacinths just moist in growth and dry when dormant.
  soil: Hyacinths need well-drained soil.
  pruning:
    - Cut off faded hyacinth spikes and let the leaves die down.
    - After hyacinth flowers die, cut off the stalk but keep the leaves watered and in sun until they yellow. Then plant potted bulbs outdoors about 15 cm (6 in) deep, or store them dry until autumn. The bulbs rebloom in the garden with looser spikes, but rarely indoors.
  container: Force hyacinths with 10–13 weeks of cold and dark, and plant them outside after flowering.
  diseases: Hyacinths get bulb rots and grey mould.
  toxicity: Hyacinths, especially the bulbs, are poisonous to people and pets, and handling bulbs can irritate skin.
  origin:
    - Hyacinth comes from Turkey and the eastern Mediterranean.
    - The Netherlands grows nearly all the hyacinth bulbs sold in the world. The water hyacinth and grape hyacinth are different plants.
  uses: Hyacinth is grown for its scented spring flowers, outdoors or forced in pots.
  varieties: Well-known kinds of hyacinth include Delft Blue, Pink Pearl, Carnegie and Woodstock.
  planting_method: Plant hyacinth bulbs pointed end up in well-drained soil, wearing gloves as they can irritate skin.
  fertilizer: Feed hyacinth once in spring with compost or a light dressing of balanced fertiliser.
  lifespan: Hyacinth is a perennial bulb, though its flower spikes get looser after the first year.
  pests: The main pests of hyacinth are slugs and bulb mites.
  symptoms: Hyacinths flop because the heads are heavy, and the stems stretch in warm, dim rooms. Keep them cool and bright, and support each with a thin stick. Wear gloves, as the bulbs can make skin itch.
  frost_tolerance: Hyacinth is frost hardy once established.
