name: annual flowers
kind: practice
category: planting
aliases: [bedding plants, annuals]
facts:
  description: To keep bedding plants flowering all summer, plant them after frost with their roots loosened, water when the top of the soil is dry, feed every week or two and remove dead flowers. Cut leggy ones back by a third in midsummer.
  symptoms: Bedding plants often stop flowering for two or three weeks after planting, while they root. Pansies, lobelia, snapdragons and alyssum also pause in summer heat. Trim them, keep them watered and they start again.
  temperature: Pansies, snapdragons, calendula, alyssum and dianthus stand light frost and can be planted about a month before the last frost. Impatiens, begonias, marigolds, zinnias, coleus and vinca are killed by it.
  storage: Geraniums, begonias, coleus, fuchsias and impatiens can be kept over winter as potted plants or cuttings at a bright window. True annuals such as marigolds, zinnias and sunflowers die regardless, so save their seed.
  diseases: For organic disease management in seasonal flowers, mix Trichoderma-enriched compost and neem cake into well-drained beds, space plants well and water at the base. Remove sick leaves and plants early. Spray Pseudomonas or Bordeaux mixture for leaf spots and sulphur for mildew, following the label.
