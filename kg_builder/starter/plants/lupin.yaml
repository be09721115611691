name: lupin
kind: plant
category: flower
scientific_name: Lupinus
aliases: [lupine]
facts:
  description: Lupins are nitrogen-fixing plants with hand-shaped leaves and dense flower spikes.
  family: Fabaceae
  flowering: Lupins flower in late spring and early summer.
  propagation:
    - Grow lupins from nicked or soaked seed, or from basal cuttings in spring.
    - To grow lupins from seed, nick or soak the seeds, sow them in deep pots in early spring and plant out while small. Most flower in their second year. Self-sown seedlings tend to revert to blue.
  planting_time: Plant lupins in spring or autumn, while they are small.
  sowing_depth:
    - 0.5–1 cm for garden lupins
    - 3–5 cm for field lupins
  plant_spacing: 30–60 cm
  optimal_ph: 5.5–7
  hardiness_zone: 4–8
  height: 0.6–1.2 m
  light: Lupins like full sun and cool summers.
  water: Water lupins in dry spells.
  soil: Lupins like light, slightly acid, well-drained soil.
  pruning: Cut off faded lupin spikes for a second flush.
  pests: Aphids and slugs are the main lupin pests.
  diseases: Lupins get anthracnose and powdery mildew.
  toxicity: Garden lupins, especially the seeds, are poisonous to people, pets and livestock.
  origin: Lupin comes from the Americas and the Mediterranean.
  uses: Lupin is grown for its flower spikes and as green manure, and sweet kinds for grain.
  varieties: Well-known kinds of lupin include the Russell hybrids, the Gallery series and the white and narrow-leaved field lupins.
  planting_method:
    - Plant lupin while young, as it has a taproot, or sow soaked seed where it is to grow.
    - To care for lupins after planting, give them sun, slightly acid, well-drained soil and weekly water, and guard against slugs and large grey aphids. Cut off spent spikes for a second flush. Lupins need no nitrogen, dislike being moved and fade in hot summers.
  fertilizer: Lupin fixes its own nitrogen and needs little feeding.
  lifespan: Garden lupins are short-lived perennials, and field lupins are annuals.
  container: Lupins grow in pots at least 35–40 cm deep, to take the taproot, in gritty, lime-free mix. Give them sun, cool roots and little nitrogen, and plant them young.
  symptoms: Lupins that wilt with stems coated in large grey insects have lupin aphid; hose or rub them off. Twisted stems with brown sores are anthracnose, and such plants should be removed. Lupins also fade in hot summers and limy soil.
