name: lucky bamboo
kind: plant
category: houseplant
scientific_name: Dracaena sanderiana
facts:
  description: Lucky bamboo is a dracaena that grows in water and pebbles or, for a longer life, in moist potting mix. Keep it in indirect light, change the water weekly and move it to a larger container when the roots are crowded.
  symptoms: Yellow lucky bamboo leaves come from sun, fertiliser or tap water chemicals. A yellow stalk will not recover, so remove it and root any green shoot in water.
  origin: Lucky bamboo is not a bamboo but a dracaena from central Africa.
  propagation: To shorten or propagate lucky bamboo, cut off a leafy side shoot close to the stalk and stand it in water, where it roots in about a month. The main stalk grows no taller once cut.
  toxicity: Lucky bamboo is a dracaena, and makes cats and dogs vomit and drool if they chew it. True bamboo is not poisonous.
