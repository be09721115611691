name: spikemoss
kind: plant
category: houseplant
scientific_name: Selaginella
aliases: [club moss, selaginella, frosty fern]
facts:
  description: Spikemoss, sold as club moss or frosty fern, is a low, ferny plant that needs constant moisture, humid air and indirect light.
  symptoms: A shrivelled club moss (Selaginella) has dried out. Soak the pot, trim off the crisp parts, and keep it under a clear cover or in a terrarium, out of sun and away from heaters. Any stems still green will regrow.
