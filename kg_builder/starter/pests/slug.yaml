name: slug
kind: pest
category: mollusc
aliases: [garden slug, babosa, 蛞蝓]
hosts: [lettuce, hosta, strawberry, brassica, bean, potato, basil, spinach, tomato, dahlia, marigold, zinnia, pansy, rapeseed, wheat, artichoke, asparagus, black-eyed susan, bleeding heart, borage, calendula, canna, celery, chard, clematis, clover, comfrey, coreopsis, cosmos, daffodil, fern, foxglove, hollyhock, hyacinth, hydrangea, impatiens, iris, jerusalem artichoke, lily of the valley, lily, lupin, mesclun, petunia, poppy, rhubarb, rye, sage, shasta daisy, stevia, sunflower, sweet pea, tulip, daylily, parsley, coriander, radish, chrysanthemum, coneflower, begonia, orchid, snapdragon, gerbera, arugula, pea, sedum, pepper, cucurbit, carrot, beet, delphinium, primrose, maize]
facts:
  description:
    - Slugs are soft, slimy molluscs without a shell that feed at night and in wet weather.
    - Slugs and snails are both molluscs, and a slug is in effect a snail without an outer shell. Both are hermaphrodites. Thrushes, ducks, toads, hedgehogs and ground beetles eat them.
  symptoms:
    - Ragged holes appear in leaves overnight, with silvery slime trails nearby.
    - Seedlings are eaten to the ground.
    - Strawberries and potatoes are hollowed out.
    - Slugs are soft, legless, grey, brown or black animals that hide by day under pots, boards and mulch.
    - Clusters of round, translucent eggs lie in damp soil.
  prevention: Water in the morning, clear boards and debris where slugs hide and plant out sturdy seedlings.
  treatment: Pick slugs off after dark, set beer or board traps, or use a locally approved iron phosphate bait, following its label.
  toxicity: Slug baits, above all metaldehyde, can poison dogs and cats, so keep them out of reach.
  life_cycle:
    - Slugs lay clusters of clear eggs in damp soil.
    - The eggs hatch into young slugs in a few weeks in mild weather.
    - The young slugs mature in several months to a year.
  cause: Slugs thrive in mild, wet weather, wherever mulch, weeds or debris give damp shelter by day.
  control: The best slug control combines hand picking after dark, watering in the morning, clearing hiding places and iron phosphate pellets, following the label. Beer or yeast and sugar traps catch some; wine and spirits work poorly. Eggshells and coffee grounds do not stop slugs.
relations:
  controlled_by: [sanitation, integrated pest management]
