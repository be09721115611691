name: kalanchoe
kind: plant
category: houseplant
scientific_name: Kalanchoe blossfeldiana
aliases: [flaming katy]
facts:
  description: Kalanchoe is a flowering succulent that needs a bright window with some direct sun, and water only when the soil is dry, about every two weeks. Cut off spent flowers; six weeks of 14-hour nights makes it rebloom.
  pests: Furry white bugs on a kalanchoe are mealybugs. Dab them with rubbing alcohol and check weekly.
  toxicity: Kalanchoe is poisonous to cats and dogs.
  pruning: A leggy kalanchoe needs more sun. After flowering, cut the stems back by half to a pair of leaves, and root the tips in dry, gritty mix. Thin roots on the stems are harmless.
  symptoms: To make a kalanchoe flower again, give it 14 hours of complete darkness each night for six weeks, with bright days. Leggy growth means too little sun, and soft, black stems overwatering.
