name: mushroom
kind: crop
category: mushroom
aliases: [khumbi, khumb, मशरूम, 蘑菇, paddy straw mushroom, milky mushroom, kalan, mashroom]
facts:
  description:
    - Mushrooms are the fruiting bodies of fungi, grown on compost, straw or wood.
    - A mushroom is not a plant but the fruiting body of a fungus, which grows as threads called mycelium and spreads by spores. White button, chestnut (cremini) and portobello mushrooms are one species.
    - A mushroom is not a plant but the fruiting body of a fungus, which lives as threads called mycelium and spreads by spores. White button, cremini and portobello mushrooms are one species at different ages or colours.
  time_to_harvest: 3–8 weeks from spawning for most kinds grown on straw or compost
  optimal_temperature: 14–35 °C, depending on the kind
  storage_life: 3–7 days in a fridge
  uses:
    - Cultivated mushrooms are eaten fresh, dried or pickled, and the spent substrate improves soil.
    - After the last flush, compost spent mushroom straw or feed it to earthworms, well away from the growing room. It makes good manure in two or three months.
    - Mushrooms have about 22 calories and 3 g of protein per 100 g, with B vitamins and selenium. Those exposed to sunlight or ultraviolet light also supply vitamin D.
  varieties:
    - The main cultivated mushrooms are button, oyster, shiitake, paddy straw and milky mushrooms.
    - For summer, the suitable mushrooms are paddy straw mushroom (28–35 °C) and milky mushroom (25–35 °C). Oyster (Pleurotus) does best at 20–30 °C, so it suits summer only in the hills or a cooled hut. Button mushroom needs winter cold.
  planting_method:
    - Mix fresh mushroom spawn into pasteurised straw or compost, keep it warm until white threads fill it, then give it humid, fresh air.
    - Button mushrooms need compost topped with 3–4 cm of casing soil, while oyster mushrooms fruit straight from straw.
    - To grow mushrooms, start with oyster, the easiest. Soak chopped straw, pasteurise it in hot water, drain it and pack it in perforated bags with layers of fresh spawn. Keep the bags dark at about 25 °C for 15–20 days, then open them in a humid, airy room. Pick about a week later, for three flushes.
    - To grow paddy straw mushroom, soak straw bundles overnight, drain them and stack four criss-cross layers on a raised platform, spawning the edges of each with a little gram flour. Cover with polythene for a week at 30–35 °C. Pick at the egg stage from 10–14 days.
    - To grow milky mushroom, spawn pasteurised straw in bags and keep them at 25–35 °C for about 20 days. Cut each bag in two, cover with 2 cm of steamed casing soil and keep it moist in a bright, humid shed. Pick about two to three weeks later.
    - A mushroom house can be any clean thatched or brick room with racks, netted vents and a floor that can be wetted. Keep spawn running and cropping in separate spaces, hold humidity at 80–90%, and disinfect between crops.
    - To start mushroom farming or grow mushrooms at home, begin with oyster mushrooms on pasteurised straw in bags, which crop in 3–5 weeks in a humid, airy room. Buy spawn, not spores, from a specialist supplier or farm college. Shiitake on hardwood logs take about a year.
    - {text: "To start a mushroom business in India, take a short course at a Krishi Vigyan Kendra, agricultural university or the ICAR Directorate of Mushroom Research at Solan. Begin with 50–100 oyster bags in a spare room, and find buyers before expanding, as the crop keeps only a day or two.", conditions: [South Asia]}
    - The best materials for mushroom beds are clean, dry, golden paddy or wheat straw. Maize stalks, banana leaves and sugarcane bagasse also suit oyster mushroom. Never use mouldy or rain-soaked straw.
  temperature: Button mushrooms fruit at 14–18 °C, most oysters at 18–28 °C, and milky and paddy straw mushrooms at 28–35 °C.
  planting_time:
    - Grow button mushrooms in the cool season, oysters in mild weather and milky mushrooms in summer.
    - {text: "A mushroom calendar for the Indian plains is button from November to February, oyster in September–November and February–April, and milky or paddy straw from April to September.", conditions: [South Asia]}
  light: Mushrooms need no direct sun; button mushrooms grow in darkness, while oysters need dim light.
  water:
    - Mist mushrooms to hold the air at 80–90% humidity, without soaking the substrate.
    - Do not water mushroom bags during the spawn run. Once they are opened, mist two or three times a day and wet the floor, stopping some hours before picking.
  harvest: Twist mushrooms off just before the caps open fully; new flushes follow every 7–14 days.
  storage:
    - Keep fresh mushrooms in a paper bag in a fridge, or slice and dry them.
    - To dry oyster mushrooms, tear them into strips and dry in the sun or at 45–55 °C until crisp, then seal them airtight. Ten kilograms fresh give about one dried, which keeps for about six months.
  pests:
    - The main pests of mushrooms are sciarid and phorid flies and mites.
    - To control flies and maggots in mushroom beds, fit fine net on doors and vents, hang yellow sticky traps by a lamp, pasteurise the substrate and take spent bags far away. Do not spray insecticide on the mushrooms.
  diseases:
    - The main diseases of mushrooms are green mould, bacterial blotch and wet and dry bubble.
    - Green or black mould in mushroom bags comes from poorly pasteurised or over-wet straw, old spawn or dirty hands. Remove and bury those bags unopened, clean the room, and pasteurise and drain the next batch properly.
  toxicity:
    - Eat only mushrooms grown from known spawn or identified by an expert, as some wild ones kill people and pets.
    - No home test tells an edible wild mushroom from a poisonous one; peeling caps, blackening silver and nibbling by animals all mislead. Eat only those identified in person by an expert.
  propagation:
    - Propagate mushroom from spawn, which is grain or sawdust already colonised by the fungus.
    - {text: "Mushroom seed is called spawn. In India, buy it from an agricultural university, ICAR centre, Krishi Vigyan Kendra or state horticulture spawn laboratory, ordering ahead. Good spawn is evenly white with no green or black patches; use it within a month. You also need clean straw and polythene bags.", conditions: [South Asia]}
    - To make mushroom spawn, half-cook wheat or sorghum grain, mix in chalk and gypsum, and sterilise it in bags under pressure. Add pure culture in a sterile cabinet and incubate at 25 °C for two to three weeks. Beginners do better to buy it.
  pollination: Mushrooms are fungi that make spores, so they need no pollination.
  symptoms:
    - Mushroom bags that do not fruit are usually too hot, too dry or short of fresh air. Long stalks with small caps mean stale air or too little light, and drying pinheads mean low humidity. Ventilate more and mist the walls and floor.
    - Slow or patchy spawn run in mushroom bags comes from old spawn, straw that is too wet or too dry, spawning while the straw was hot, or a room above 30 °C. A sour smell means excess water; pierce the base to drain it.
    - Mushrooms that turn yellow or brown and slimy have been left wet in still air, which brings bacterial blotch. Pick them off, mist less, and ventilate so that caps dry within two hours.
    - Thin, inky-capped toadstools in mushroom beds are Coprinus, a sign of poorly pasteurised straw or ammonia left in compost. Pull them out before they blacken and do not eat them.
  yield: One kilogram of dry straw gives about 500–800 g of fresh oyster or milky mushrooms, or 100–150 g of paddy straw mushrooms. Button mushrooms yield 10–20 kg per 100 kg of compost.
  companions: Mushrooms that grow well among plants are wine caps in wood-chip mulch and oysters in straw, under fruit trees or tall vegetables that shade them. They speed the breakdown of mulch and do not harm crops. Identify every one before eating, as wild kinds come up too.
  origin: China grows most of the world's mushrooms. Pennsylvania grows about two-thirds of the United States crop, around Kennett Square.
  reproduction: Mushrooms reproduce by microscopic spores, which fall from the gills under the cap and are dispersed by wind. A spore grows into threads of mycelium, which join with others and later form new mushrooms.
