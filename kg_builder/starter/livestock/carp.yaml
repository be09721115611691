name: carp
kind: livestock
category: fish
aliases: [common carp, grass carp, silver carp, Indian major carp, carpa, 鲤鱼]
facts:
  description: Carp are a group of hardy freshwater pond fish, and the most farmed fish in the world.
  origin:
    - Farmed carp come from the rivers and lakes of Asia and eastern Europe.
    - Most of the world's farmed carp are raised in China.
  varieties: The main farmed carp are common, grass, silver and bighead carp, and the Indian major carps catla, rohu and mrigal.
  feed:
    - Carp eat natural pond food, topped up with pellets or equal parts of rice bran and oil cake at 2–3% of body weight a day.
    - Carp fry live on plankton, so manure the nursery pond before stocking it.
  housing:
    - Stock about 5,000–8,000 carp fingerlings per hectare, mixing surface, mid-water and bottom feeders such as catla, rohu and mrigal.
    - {text: "For composite carp culture in India, stock a limed, manured pond with 5,000–8,000 fingerlings a hectare: about 30% catla, 40% rohu and 30% mrigal, or add silver, grass and common carp. Feed rice bran and oil cake at 2–3% of body weight, and harvest 3–5 tonnes after 10–12 months.", conditions: [South Asia]}
  temperature: Carp grow best at 23–30 °C; common carp survive under ice, but Indian carps need warm water.
  reproduction: Common carp spawn on water plants in ponds, but Indian and Chinese carps must be induced to spawn in a hatchery.
  incubation: 1–4 days, depending on species and warmth
  breeding_age: 12–48 months, depending on species and climate
  longevity: 10–20 years
  weight: 0.8–3 kg at harvest
  yield: A well-managed pond of mixed carp gives about 3–6 tonnes per hectare a year.
  harvest: Carp reach about 1 kg in 10–12 months in the tropics, and in 2–3 summers in cool climates.
  diseases:
    - The main diseases of carp are epizootic ulcerative syndrome, dropsy, fin rot and white spot.
    - Several fish diseases are notifiable, so call a vet or fish health inspector at once if many fish die or develop ulcers.
relations:
  is_a: [fish]
