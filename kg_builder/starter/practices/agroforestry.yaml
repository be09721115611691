name: agroforestry
kind: practice
category: growing system
aliases: [silvopasture, alley cropping]
facts:
  description: Agroforestry grows trees together with crops or livestock, for shade, fodder, wood, fruit and soil protection. Alley cropping puts crops between tree rows, and silvopasture grazes animals under trees.
  planting_method: To plant hardwood trees on your land, choose species suited to its soil and rainfall with a forester's advice, and set dormant seedlings about 3 m apart. Guard them from deer, keep weeds off for three years and thin later. Walnut needs deep, drained soil; timber takes 40 years or more.
