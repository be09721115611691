name: trout
kind: livestock
category: fish
scientific_name: Oncorhynchus mykiss
synonyms: [Salmo gairdneri]
aliases: [rainbow trout, trucha, 虹鳟]
facts:
  description: Rainbow trout is a predatory fish of cold, clean, well-oxygenated water.
  family: Salmonidae
  origin: Rainbow trout comes from the rivers around the North Pacific.
  varieties: Rainbow trout is the main farmed trout, and brown and brook trout are reared mostly for angling.
  feed:
    - Feed trout pellets of 40–45% protein, at about 1–2% of body weight a day.
    - Start trout fry on fine crumb many times a day once they swim up.
  water: Trout need a steady flow of clean water with at least 7 mg of oxygen per litre.
  housing:
    - Rear trout in raceways, tanks or cages with a constant flow of cold water.
    - To keep trout, you need a year-round flow of clean, well-oxygenated water at about 10–18 °C, led through raceways or tanks. Feed high-protein pellets. They reach 250–350 g in about 12–15 months.
  temperature: Trout grow best at 12–16 °C, are stressed above 20 °C and die at about 25 °C.
  reproduction: Trout do not spawn in ponds, so hatcheries strip the eggs by hand, about 2,000 per kg of female.
  incubation: 28–35 days at 10 °C
  breeding_age: 24–36 months
  longevity: 4–8 years
  weight: 0.3–3 kg at harvest
  yield: Trout gain about 1 kg for every 1–1.5 kg of feed.
  harvest: Trout reach a plate size of 300–400 g in 10–15 months.
  diseases:
    - The main diseases of trout are furunculosis, enteric redmouth, gill disease, whirling disease and white spot.
    - Several fish diseases are notifiable, so call a vet or fish health inspector at once if many fish die or develop ulcers.
relations:
  is_a: [fish]
