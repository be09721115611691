name: lamb's ear
kind: plant
category: herbaceous
scientific_name: Stachys byzantina
facts:
  description: Lamb's ear is a spreading, silver, woolly perennial for sun and dry soil. The leaves rot in humid weather, so rake out the dead ones and avoid overhead watering.
