name: subabul
kind: plant
category: tree
scientific_name: Leucaena leucocephala
aliases: [leucaena, soundal]
facts:
  description: Subabul is a fast-growing, nitrogen-fixing tree grown for pulp, fuel and fodder; it seeds freely and can become a weed.
  planting_method: To grow subabul, scald the seed briefly in hot water and sow or plant with the rains, 1.5–2 m apart for pulpwood or closely in rows for fodder. Fell at three to four years; it coppices well.
