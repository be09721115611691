name: couch grass
kind: weed
category: grass weed
scientific_name: Elymus repens
synonyms: [Agropyron repens, Elytrigia repens]
aliases: [quackgrass, quack grass]
hosts: [lawn grass, wheat, potato, strawberry, asparagus]
facts:
  description: Couch grass, or quackgrass, is a perennial that spreads by creeping underground stems.
  symptoms:
    - Wiry white rhizomes with sharp tips run through the soil.
    - Leaves are dull green, with small claws that clasp the stem.
    - Seed spikes are narrow, like slim wheat.
  prevention: Edge beds with a deep barrier and avoid rotavating infested ground.
  treatment: Fork out every piece of rhizome, smother it for a full season or spot-treat with a locally approved herbicide, following its label.
  toxicity: Couch grass is not poisonous to people, pets or livestock.
relations:
  controlled_by: [hand weeding]
