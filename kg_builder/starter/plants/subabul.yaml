name: subabul
kind: plant
category: tree
scientific_name: Leucaena leucocephala
aliases: [leucaena, soundal, ipil-ipil]
facts:
  description:
    - Subabul is a fast-growing, nitrogen-fixing tree grown for pulp, fuel and fodder; it seeds freely and can become a weed.
    - Leucaena or subabul is a fast-growing tropical legume tree whose leaves have about 22–28% protein. It can become a weed, so cut it before it seeds.
  planting_method:
    - To grow subabul, scald the seed briefly in hot water and sow or plant with the rains, 1.5–2 m apart for pulpwood or closely in rows for fodder. Fell at three to four years; it coppices well.
    - To grow leucaena for fodder, soak the seed briefly in hot water, sow it in hedgerows at the start of the rains, and from the second year cut it back to about 1 m every 6–10 weeks.
  toxicity: Leucaena contains mimosine, which causes hair loss, goitre and poor growth. Keep it below about 30% of the diet for cattle and goats, and do not feed it to horses or pigs.
