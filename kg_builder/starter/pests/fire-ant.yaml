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
  control: Fire ants build loose mounds with no central hole, and swarm up and sting when disturbed. In a vegetable garden, use a spinosad bait labelled for that use, following the label. Outside their known range, report suspected nests to the agriculture department.
relations:
  controlled_by: [integrated pest management]
