name: black nightshade
kind: weed
category: broadleaf weed
scientific_name: Solanum nigrum
facts:
  description: Black nightshade is an annual weed with small white, starry flowers and berries that ripen from green to black.
  symptoms: Black nightshade comes up by the hundred in warm, dug soil, from seed that lasts for years. The leaves and green berries are poisonous.
  control: To control nightshade in a garden, hoe the seedlings weekly, mulch thickly straight after planting and dig as little as possible. Never let it make berries, and numbers fall over a few years.
