name: Nigerian Dwarf
kind: livestock
category: ruminant
aliases: [Nigerian Dwarf goat]
facts:
  description: The Nigerian Dwarf is a miniature dairy goat that breeds all year.
  origin: The Nigerian Dwarf was bred in the United States from West African goats.
  uses: Nigerian Dwarf goats are kept for milk of 6% fat or more, and as pets.
  milk_yield: 0.5–1.5 L
  weight: 25–35 kg
  height: 0.43–0.6 m at the shoulder
  housing: "Nigerian Dwarf goats suit small yards: keep at least two, with a dry shed and tight fencing. They breed all year, often bear triplets and give about a litre a day of very rich milk. Never mate the does to a full-sized buck."
relations:
  is_a: [goat]
