name: loquat
kind: crop
category: fruit
scientific_name: Eriobotrya japonica
aliases: [loquat tree, níspero, 枇杷]
facts:
  description:
    - Loquat is an evergreen tree that flowers in autumn or winter and ripens small orange fruit in spring.
    - A loquat belongs to the rose family and is unrelated to the kumquat, a citrus. The flesh and skin are edible, but the large brown seeds release cyanide and should not be eaten.
  family: Rosaceae
  hardiness_zone: 8–10
  height: 3–9 m
  light: Loquats fruit best in full sun.
  frost_tolerance: Loquat trees stand about -10 °C, but the flowers and fruit are killed at about -3 °C.
  toxicity: Loquat flesh is edible, but the seeds release cyanide if chewed.
  companions: Grow clover or another low legume between rows of loquat, keeping the ground next to the trunks clear.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young loquat trees, with the mulch clear of the trunk.
  origin:
    - Loquat comes from south-central China.
    - The largest producer of loquat today is China.
  uses: Loquat is grown for its fruit and as an evergreen shade tree.
  varieties: Well-known kinds of loquat include Champagne, Gold Nugget, Big Jim and Tanaka.
  planting_method:
    - Plant grafted loquat in a wide hole with the graft well above the soil, then stake, water and mulch it.
    - You can sow several loquat or other fruit seeds in one spot, but each makes a separate tree. Keep the strongest and snip off the others in the first year. Seedling loquats take 6–10 years to fruit and vary in quality.
  planting_time: Plant loquat in spring, or at the start of the rains.
  plant_spacing: 6–8 m
  water: Water loquat deeply once a week in dry weather for its first two years, and after that in any dry spell while the fruit is swelling.
  soil: Loquat grows in most soils that drain well.
  fertilizer: Feed loquat with compost and a balanced fertiliser as growth starts each year, going by a soil test.
  lifespan: Loquat is an evergreen tree that lives for decades.
  pests: The main pests of loquat are fruit flies, birds and scale insects.
  diseases: The main diseases of loquat are fire blight and scab.
  propagation:
    - Propagate loquat by grafting or air layering, as seedlings are slow and variable.
    - Loquat seeds sprout in about a month if sown fresh. Seedlings take six to ten years to fruit. The tree is fairly hardy, but its winter flowers and young fruit are killed at about -3 °C (27 °F).
  pruning: Prune loquat just after harvest, to keep it low and open.
  harvest: Harvest loquat when the fruit is fully coloured and slightly soft, clipping whole clusters.
  time_to_bearing: 2–3 years for grafted trees
  storage: Loquat keeps for a few days at room temperature, and about two weeks in a fridge.
  pollination: Loquat is pollinated by bees and other insects.
  symptoms: Brown, sunken or scarred patches on loquat fruit usually come from sunburn, frost, scab or bird pecks. Thin the clusters and bag them as they colour. Blackened shoots are fire blight and should be cut out.
