name: cicada killer
kind: input
category: beneficial
scientific_name: Sphecius speciosus
facts:
  description: Cicada killers are solitary wasps up to 4 cm long that dig burrows in dry, bare soil in midsummer. They rarely sting and are gone in a few weeks. Thick turf, mulch and watering discourage nesting.
