name: tomato mosaic
kind: disease
category: virus
aliases: [tomato mosaic virus, tobacco mosaic virus, tobacco mosaic, TMV, ToMV, mosaic, mosaic virus, mosaic disease]
hosts: [tomato, pepper, tobacco, eggplant, petunia]
facts:
  description: Tomato mosaic and the closely related tobacco mosaic are very persistent virus diseases spread by touch.
  symptoms:
    - Leaves are mottled light and dark green or yellow, and may be puckered or fern-like.
    - Plants are stunted and pale.
    - Fruit ripens unevenly and may be brown inside.
    - The mosaic is clearest on young leaves, whose dark green areas are raised like blisters and whose leaflets may be narrow and pointed.
    - Some strains cause dead (necrotic) brown streaks on stems and leaf stalks.
    - Fruit is fewer and smaller, with yellow blotches or rings, and the inner wall browns before it ripens.
  cause: The tomato and tobacco mosaic viruses spread on seed, hands, tools and tobacco products, and survive for years in dry debris.
  prevention: Use resistant varieties and clean seed, wash hands and tools, and do not handle tobacco near the plants.
  treatment: Mosaic has no cure, so remove infected plants without brushing the others, and do not compost them.
relations:
  caused_by: [Tomato mosaic virus, Tobacco mosaic virus]
  controlled_by: [resistant varieties, sanitation, seed treatment]
