name: waste decomposer
kind: input
category: beneficial
aliases: [pusa decomposer, bio decomposer]
facts:
  description: Waste decomposers are cultures of fungi and bacteria that speed the rotting of straw and dung.
  uses: Multiply the decomposer culture in jaggery water for about a week as the pack directs, then wet the compost heap or chopped stubble with it and keep that moist. The liquid is not a fertiliser.
