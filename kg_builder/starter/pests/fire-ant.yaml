name: fire ant
kind: pest
category: insect
scientific_name: Solenopsis invicta
aliases: [red imported fire ant, red ant]
hosts: [lawn grass, okra, potato, citrus, maize]
facts:
  description: Fire ants are aggressive, stinging ants that build mounds in sunny ground.
  symptoms:
    - Reddish-brown ants boil out of a loose soil mound that has no central hole.
    - Stings burn and leave white pustules.
    - Seeds, okra buds and tubers may be chewed.
  prevention: Check turf, mulch and potted plants before bringing them in.
  treatment: Spread a locally approved fire ant bait when ants are foraging, following its label, and report them where they are new.
  toxicity: Fire ant stings can cause a severe allergic reaction in people, which needs emergency care.
  cause: Fire ants spread by mating flights and in moved soil, turf and hay, and favour sunny, disturbed ground.
relations:
  controlled_by: [integrated pest management]
