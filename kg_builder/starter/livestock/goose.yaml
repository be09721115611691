name: goose
kind: livestock
category: poultry
scientific_name: Anser anser domesticus
aliases: [geese, gosling, gander, ganso, 鹅]
facts:
  description:
    - Geese are large, long-lived waterfowl that live mostly on grass.
    - A baby goose is a gosling, a male a gander, and a group a gaggle. Geese bond closely with their mates. Ganders hiss and attack in the breeding season, so keep children away from them in spring.
    - A goose that hisses and charges is usually a gander guarding a mate in spring. Face it calmly, do not run, and keep children and dogs away from the nest. Geese give a loud alarm but cannot fight off a fox.
    - A male goose is a gander and the young are goslings. A group is a gaggle on the ground and a skein in flight. Geese are larger and longer-necked than ducks, and live mainly on grass.
    - Wild geese fly in a V because each bird gets lift from the wingtip of the one ahead, and they take turns to lead. Most farm geese are too heavy to fly far.
    - Geese have no true teeth, but the bill and tongue have saw-like edges for cropping grass. Geese honk to keep in touch and hiss to threaten.
  family: Anatidae
  origin:
    - European geese descend from the greylag goose, and Chinese geese from the swan goose.
    - Most of the world's farmed geese are kept in China.
    - The natural habitat of wild geese is marshes, lakes, estuaries and the grassland near them. Many breed on Arctic tundra and migrate south for winter.
  uses: Geese are kept for meat, eggs and down, and as weeders and noisy guards.
  varieties: Embden and Toulouse are heavy meat geese, and Chinese geese lay the most eggs.
  feed:
    - Geese live mainly on short, fresh grass with grit, plus about 150–200 g of wheat or waterfowl pellets a day in winter and when laying.
    - Give goslings an unmedicated waterfowl starter for 3–4 weeks, with tender grass from the first week.
    - Lettuce, cabbage and peas are good treats for geese.
    - Geese can eat grass, clover, dandelions, lettuce, cabbage, peas, wheat and oats. Keep their grass short, since long, tough stems block the gut, and guard young trees, whose bark they strip.
    - Geese are herbivores. In the wild they graze grass, sedges and water plants and glean grain from stubble. On farms they live on pasture, with wheat or pellets in winter.
  water: Geese need clean water deep enough to dip their heads.
  daily_water: 1–2 L
  housing:
    - Geese need a dry, fox-proof night shelter and about 200–400 m² of grass each.
    - To keep geese, start with a pair or trio on short grass with a fence about 1 m high, a fox-proof night shed and a tub of water. They need no pond and little grain in summer, but are loud and messy.
  floor_space: 0.7–1 m² in the house
  temperature: Adult geese are very cold-hardy; brood goslings at about 30–32 °C at first.
  reproduction:
    - Geese lay in spring, and one gander mates with 2–4 geese.
    - A goose lays every other day in spring, and sits on about 10–12 eggs while the gander stands guard. Make sure that she leaves the nest daily to eat and drink. Eggs from two-year-old geese hatch better than those from yearlings.
    - Wild geese usually mate for life. The female sits on about four to seven eggs for a month while the gander stands guard, and the goslings can walk, swim and graze within a day or two.
  incubation: 28–34 days
  breeding_age: 9–12 months
  longevity: 15–20 years
  weight: 4–12 kg
  egg_yield: 20–60
  harvest: Geese are ready for meat at about 4–7 months.
  diseases:
    - The main diseases of geese are bird flu, fowl cholera, goose parvovirus and aspergillosis.
    - Bird flu and Newcastle disease are notifiable, so call a vet at once if birds die suddenly or several fall ill together.
    - Goose droppings can carry E. coli, Salmonella, Campylobacter, Giardia, Cryptosporidium and sometimes bird flu. The risk to healthy people is low unless they are swallowed. Wash hands and shoes, keep toddlers and dogs off fouled grass, and do not swim in heavily fouled water.
  pests: Gizzard worm is the worst parasite of geese, and foxes and dogs are their main predators.
  toxicity: Yew, oleander, hemlock, avocado, mouldy feed, lead shot and some medicated chicken feeds poison geese.
  height: 0.6–1 m
  control: To keep wild geese off a lawn or pond, stop all feeding, let a strip of tall plants grow along the water, and put up a low fence. A trained dog works well. Nests and eggs are usually protected by law.
relations:
  is_a: [poultry]
