name: chicken
kind: livestock
category: poultry
scientific_name: Gallus gallus domesticus
synonyms: [Gallus domesticus, Gallus gallus]
aliases: [hen, rooster, cockerel, chick, pullet, chook, laying hen, bantam, murgi, murga, kozhi, मुर्गी, gallina, pollo, 鸡, layer hen, layer chicken, country chicken, desi murgi]
facts:
  description: The chicken is a sociable, ground-scratching bird and the most numerous farm animal in the world.
  family: Phasianidae
  origin:
    - The chicken was domesticated from the red junglefowl of South-East Asia.
    - China, the United States and Brazil produce the most chicken meat, and China the most eggs.
  uses: Chickens are kept for eggs and meat, and their manure makes rich compost.
  varieties:
    - Good laying chickens are Leghorn, ISA Brown and Australorp, while Rhode Island Red, Plymouth Rock, Orpington and Sussex are easy dual-purpose breeds for beginners.
    - Cornish Cross broilers are the usual meat chickens, and Kadaknath and Aseel are hardy Indian breeds.
  feed:
    - Feed laying hens about 110–130 g a day of a complete layer feed with 16–18% protein, with grit and oyster shell on the side.
    - Give chicks a starter feed of 18–20% protein until 6–8 weeks, then grower feed, and layer feed only from about 18 weeks.
    - Chickens can eat leafy greens, pumpkin, melon, berries, cooked rice, oats and a little bread, but keep treats and scraps under a tenth of their diet.
    - Some countries, including the UK, ban feeding kitchen scraps to chickens.
    - Scratch grain and spent brewing grain are only extras for chickens, as they lack the calcium and balance of a layer feed.
    - Let chickens peck at growing grass, as long clippings can block the crop.
  water: Give chickens clean water at all times from a raised drinker or nipples, shaded in summer and kept from freezing in winter.
  daily_water: 0.2–0.5 L
  housing:
    - A chicken coop should be dry, well ventilated and predator-proof, with 20–30 cm of perch per bird and a run of at least 1 m² per bird.
    - Provide one nest box, about 30 cm square, for every 4–5 hens, set lower than the perches.
    - Bed the coop with wood shavings or chopped straw, keep it dry, and give chickens a dust bath and shade.
    - Keep predators out with 12 mm welded mesh and a buried skirt, as ordinary chicken wire will not stop them.
    - Shut new chickens in the coop for a few days before letting them free range, and they will return to roost at dusk.
    - To add new chickens to a flock, quarantine them for 4 weeks, then pen them in sight of the others for a week or two before mixing.
    - Chicks can move outside at about 6 weeks, once fully feathered.
  floor_space: 0.3–0.4 m² in the coop for backyard hens
  light: Hens need 14–16 hours of light a day to keep laying through winter.
  temperature:
    - Adult chickens are most comfortable at 18–24 °C, and most stand frost without heating in a dry, draught-free coop.
    - Keep chicks at 32–35 °C in their first week, and lower the heat by about 3 °C a week.
    - Above about 30 °C chickens pant and lay less, and need shade, moving air and cool water.
  body_temperature: 40.6–41.7 °C
  reproduction:
    - Hens lay without a rooster, but for fertile eggs keep one rooster to about 8–12 hens.
    - A broody hen sits tight on the nest and stops laying; let her hatch 8–12 eggs, or move her to an airy wire-floored pen for a few days to stop her.
    - By 3–4 months a young rooster shows a larger, redder comb and pointed neck and saddle feathers, and soon begins to crow.
    - A pullet is about to lay when her comb reddens and she squats and explores the nest boxes.
  incubation: about 21 days
  breeding_age: 4.5–6 months
  longevity: 5–10 years
  weight: 1.5–4.5 kg, and under 1 kg for most bantams
  height: 0.3–0.6 m
  yield:
    - A good hen lays 5–6 eggs a week in her first year, and about 10–20% fewer each year after.
    - Hens stop laying because of short days, moulting, broodiness, heat, stress, poor feed, parasites or age.
  egg_yield: 150–320 for most laying and dual-purpose breeds
  harvest: Collect eggs once or twice a day; broilers are ready for meat at 5–8 weeks and traditional breeds at 16–24 weeks.
  storage:
    - Eggs keep for 3–5 weeks in a fridge, and washed eggs must always be chilled.
    - An egg that floats in water is old and is best thrown out.
  diseases:
    - The main diseases of chickens are coccidiosis, Newcastle disease, Marek's disease, bird flu, fowl pox, Gumboro disease and respiratory infections.
    - A sick chicken stands hunched and fluffed up with a pale comb and stops eating; isolate it somewhere warm with water, and ask a vet.
    - Bird flu and Newcastle disease are notifiable, so call a vet at once if birds die suddenly or several fall ill together.
  pests:
    - The main parasites of chickens are red mite, northern fowl mite, scaly leg mite, lice and worms.
    - Foxes, dogs, raccoons, weasels, rats, snakes and hawks prey on chickens or their eggs.
  toxicity:
    - Do not feed chickens avocado, chocolate, coffee grounds, raw dried beans, green potatoes, rhubarb leaves, much onion, or salty or mouldy food.
    - Yew, oleander, foxglove, nightshade, rhododendron, laburnum and castor beans are poisonous to chickens.
    - Chickens can carry Salmonella, so wash your hands after handling them or their eggs.
relations:
  is_a: [poultry]
