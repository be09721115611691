name: duck
kind: livestock
category: poultry
scientific_name: Anas platyrhynchos domesticus
synonyms: [Anas platyrhynchos]
aliases: [duckling, drake, batakh, बत्तख, pato, 鸭]
facts:
  description: Ducks are hardy, web-footed waterfowl that forage well in wet ground.
  family: Anatidae
  origin:
    - All domestic ducks but the Muscovy descend from the wild mallard.
    - Most of the world's ducks are kept in Asia, above all in China.
  uses: Ducks are kept for eggs, meat and down, and to eat slugs and snails.
  varieties: Khaki Campbell and Indian Runner are the best laying ducks, and Pekin and Muscovy are kept for meat.
  feed:
    - Feed adult ducks about 150–200 g a day of waterfowl or layer pellets, with greens, grit and water close by.
    - Give ducklings a waterfowl starter of 18–20% protein, as chick feed has too little niacin for their legs.
    - Peas, chopped lettuce and oats are good treats for ducks, but bread is poor food.
  water:
    - Ducks need water deep enough to dip their whole head, and a tub for bathing will do in place of a pond.
    - Let ducklings swim only briefly and under watch until feathered, as they chill and drown.
  daily_water: 0.5–1.5 L
  housing: Ducks need a low, airy, predator-proof night house with dry bedding and a wide door, but no perches.
  floor_space: 0.4–0.6 m² in the house
  temperature: Adult ducks stand cold well; brood ducklings at about 30–32 °C and lower the heat by 3–5 °C a week.
  reproduction: Keep one drake to 5–6 ducks; ducks and chickens cannot interbreed, and a drake can injure hens by trying.
  incubation: about 28 days, or 35 for Muscovy ducks
  breeding_age: 4.5–7 months
  longevity: 8–12 years
  weight: 1.5–4.5 kg
  egg_yield: 100–300, depending on breed
  harvest: Ducks lay early in the morning, so collect eggs when letting them out; Pekin ducks are ready for meat at 7–8 weeks.
  diseases:
    - The main diseases of ducks are duck plague, duck viral hepatitis, bird flu, fowl cholera, botulism and bumblefoot.
    - Bird flu and Newcastle disease are notifiable, so call a vet at once if birds die suddenly or several fall ill together.
  pests: Ducks get worms and lice, and are preyed on by foxes, dogs, mink and rats.
  toxicity: Mouldy grain or peanuts, avocado, chocolate, onion, green potatoes, yew, lead shot and stagnant water with rotting matter can kill ducks.
relations:
  is_a: [poultry]
