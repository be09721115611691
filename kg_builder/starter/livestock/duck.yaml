name: duck
kind: livestock
category: poultry
scientific_name: Anas platyrhynchos domesticus
synonyms: [Anas platyrhynchos]
aliases: [duckling, drake, batakh, बत्तख, pato, 鸭]
facts:
  description:
    - Ducks are hardy, web-footed waterfowl that forage well in wet ground.
    - A baby duck is a duckling, a male a drake and a female a duck or hen. From about 6–8 weeks females quack loudly while drakes have a soft rasp, and adult drakes grow a curled tail feather.
    - Most domestic ducks are too heavy to fly, but Muscovies, Call ducks and mallards fly well and may need a wing clipped. Female ducks are louder than drakes, and Muscovies are nearly silent.
    - Ducks stay dry by spreading oil from a preen gland near the tail over their tightly meshed feathers. Only females give the loud quack; drakes rasp softly and have a curled tail feather.
    - Ducks bob their heads when excited or courting, and females also do it to each other. Blowing bubbles in water cleans the nostrils, and sleeping on one leg saves heat. All are normal.
    - A duck's webbed feet work as paddles, and its flat bill has comb-like edges, called lamellae, that strain food from water. Ducks have no teeth.
    - Ducks' feet do not freeze on ice because warm blood going down the leg heats the cold blood coming back up, so little heat is lost.
    - A group of ducks is a flock, or a raft or paddling when on water, and a family of ducklings is a brood. Ducklings imprint on their mother in the first day or two and follow her in a line.
    - Dabbling ducks, such as mallards, feed by tipping up in shallow water, while diving ducks swim down for food. Drakes are brightly coloured to attract mates, and females are brown to hide on the nest.
  family: Anatidae
  origin:
    - All domestic ducks but the Muscovy descend from the wild mallard.
    - Most of the world's ducks are kept in Asia, above all in China.
    - Wild ducks live in wetlands, such as marshes, ponds, lakes, rivers and estuaries, on every continent except Antarctica. Most nest on the ground near water. Domestic ducks need no pond, only water deep enough to dip their heads.
  uses:
    - Ducks are kept for eggs, meat and down, and to eat slugs and snails.
    - Ducks are good slug and snail hunters and do not scratch up beds, but they trample seedlings and eat lettuce and strawberries. Let them in among established plants for an hour or two, and use no slug pellets.
    - Duck eggs are about a third to a half larger than hens' eggs, with a bigger, richer yolk and a tougher shell. Duck eggs are excellent for baking and should be cooked through.
  varieties:
    - Khaki Campbell and Indian Runner are the best laying ducks, and Pekin and Muscovy are kept for meat.
    - Compared with chickens, ducks are hardier, lay better in winter and eat more slugs, but are messier and eat more. Choose Khaki Campbell or Welsh Harlequin for eggs, Pekin for quick meat and Muscovy for lean meat and hatching.
  feed:
    - Feed adult ducks about 150–200 g a day of waterfowl or layer pellets, with greens, grit and water close by.
    - Give ducklings a waterfowl starter of 18–20% protein, as chick feed has too little niacin for their legs.
    - Peas, chopped lettuce and oats are good treats for ducks, but bread is poor food.
    - Ducks can eat chicken layer feed once they are laying. Ducklings can have chick starter only with extra niacin, such as brewer's yeast. Always put water beside the feed, as ducks choke on dry food.
    - Ducks can eat peas, sweet corn, cooked rice, oats, chopped greens, cucumber, melon, berries, halved grapes, worms and slugs. Avoid avocado, onion, raw beans, much bread and anything mouldy.
    - Ducks are omnivores. In the wild they eat pondweed, seeds, grass, insects, snails, worms, tadpoles and small fish. On farms they eat grain and waterfowl pellets; bread is a poor food for them.
  water:
    - Ducks need water deep enough to dip their whole head, and a tub for bathing will do in place of a pond.
    - Let ducklings swim only briefly and under watch until feathered, as they chill and drown.
  daily_water: 0.5–1.5 L
  housing:
    - Ducks need a low, airy, predator-proof night house with dry bedding and a wide door, but no perches.
    - To keep ducks, start with at least two or three, a secure, well-bedded night house, a fence about 1 m high and a tub of water changed daily. Feed waterfowl or layer pellets. They are hardier than hens but messy, so stand their water on gravel away from the bedding.
    - If a wild duck nests or settles in your yard, leave her be and keep pets away; she will lead the ducklings to water a day after they hatch. Wild ducks and their eggs are protected in most countries and may not be kept.
    - Ducks do not need a pond, but love a paddling pool with a ramp, emptied every day or two onto the garden. On a natural pond they eat plants and foul the water unless there are very few.
    - Ducklings can move outside at about 4–6 weeks in mild weather, and swim freely once feathered at 6–8. Ducks seldom put themselves to bed, so herd them in at dusk and feed them there.
    - Brood ducklings on non-slip bedding, with their drinker over a tray to catch spills, and change wet litter daily. Rear them apart from chicks, as they grow faster and soak everything. Never keep just one.
    - To cut the mess that ducks make, keep water out of their night house, and stand drinkers and pools on a mesh frame over gravel. Empty the pool every day or two onto trees or ornamental beds.
    - Ducks seldom put themselves to bed as hens do. Herd them in slowly at the same time each evening and feed them inside, and most learn within two weeks.
  floor_space: 0.4–0.6 m² in the house
  temperature: Adult ducks stand cold well; brood ducklings at about 30–32 °C and lower the heat by 3–5 °C a week.
  reproduction:
    - Keep one drake to 5–6 ducks; ducks and chickens cannot interbreed, and a drake can injure hens by trying.
    - Duck eggs take 28 days to hatch, and Muscovy eggs 35. Incubate at 37.5 °C and about 55% humidity, turning several times a day, then stop turning and raise the humidity to about 70–75% for the last three days. A broody hen can hatch them too.
    - A sitting duck lines her nest with down and covers 10–12 eggs, leaving once a day to feed and bathe. Give her a quiet, safe pen and keep drakes away from the ducklings. Ducks lay without a drake, but the eggs will not hatch.
    - "To sex ducks, listen at 6–8 weeks: females quack loudly and drakes make a soft rasp. By about four months drakes also have a curled tail feather. Muscovy drakes are simply much bigger."
    - Wild ducks pair for one season, and the female lays about 8–13 eggs in a down-lined nest and sits on them alone for four weeks. Ducklings walk, swim and feed themselves within a day of hatching.
  incubation: about 28 days, or 35 for Muscovy ducks
  breeding_age: 4.5–7 months
  longevity: 8–12 years
  weight: 1.5–4.5 kg
  egg_yield: 100–300, depending on breed
  harvest: Ducks lay early in the morning, so collect eggs when letting them out; Pekin ducks are ready for meat at 7–8 weeks.
  diseases:
    - The main diseases of ducks are duck plague, duck viral hepatitis, bird flu, fowl cholera, botulism and bumblefoot.
    - Bird flu and Newcastle disease are notifiable, so call a vet at once if birds die suddenly or several fall ill together.
  pests:
    - Ducks get worms and lice, and are preyed on by foxes, dogs, mink and rats.
    - A duck killed by a bite to the head or neck, with little else damaged, points to a mink or weasel. A missing head suggests an owl or raccoon, plucked feathers a hawk, a vanished bird a fox, and mauling a dog. Shut ducks in at night behind 12 mm mesh.
  toxicity: Mouldy grain or peanuts, avocado, chocolate, onion, green potatoes, yew, lead shot and stagnant water with rotting matter can kill ducks.
  symptoms:
    - To help an ill or weak duckling, keep it dry and warm at about 30 °C, dip its bill in lukewarm water with a little sugar and offer wet starter crumbs. Wobbly or bowed legs usually mean too little niacin, so add brewer's yeast. Gasping, fits or not drinking need a vet.
    - Angel wing in ducks and geese is a wing tip that twists outwards as the young bird grows, linked to rich feed and bread. Cut the protein, give more grass and strap the wing in its natural position for about a week. In adults it is permanent.
    - A duck with a limp neck and weak legs in warm weather probably has botulism from stagnant water or rotting matter. Move the flock to clean water and shade, remove carcasses and call a vet. Plain limping is more often bumblefoot or a sprain.
    - A duck whose feathers get soaked has wet feather, from lack of clean bathing water, mud, lice or a blocked oil gland. Keep it off the pond, wash and dry it, and give short baths in clean water until it preens or moults.
    - Put an injured duckling somewhere warm, dry and quiet on a towel, with food and shallow water in reach and no swimming. Press on any bleeding and rinse wounds with saline. See a vet for a cat bite, deep wound or dangling limb; take a wild one to a rehabilitator.
  yield: Ducks start laying at 5–7 months and stop with short days, moult, fright or poor feed. Keep them in until mid-morning so that eggs are not lost outside. Duck eggs are larger and richer than hens' eggs and should be well cooked.
  prevention: Where the diseases occur, vaccinate ducks against duck plague from a few weeks old, with a booster and then yearly, and against duck cholera. Feed nothing mouldy, as ducks are very sensitive to aflatoxin.
relations:
  is_a: [poultry]
