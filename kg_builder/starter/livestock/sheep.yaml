name: sheep
kind: livestock
category: ruminant
scientific_name: Ovis aries
aliases: [lamb, ewe, ram, hogget, ovine, bhed, भेड़, oveja, cordero, 绵羊]
facts:
  description: Sheep are small, flock-living ruminants that graze short grass, and most breeds grow a woolly fleece.
  family: Bovidae
  origin:
    - Sheep were domesticated from the wild mouflon in south-west Asia about 10,000 years ago.
    - China keeps the most sheep today, followed by India and Australia.
  uses: Sheep are kept for meat, wool, milk, skins and manure, and to graze down grass and weeds.
  varieties: Merino is the main fine-wool sheep, Suffolk and Texel are meat breeds, and Dorper and Katahdin shed their coats and need no shearing.
  feed:
    - Feed sheep on pasture or hay, about 2–4% of body weight a day as dry matter, with a mineral lick made for sheep.
    - Ewes need extra concentrate, built up gradually, in the last 6 weeks of pregnancy and while suckling.
    - A newborn lamb needs about 50 ml of colostrum per kg of weight within 2 hours, and about 200 ml per kg over the first day.
    - Small pieces of apple, carrot or pumpkin are safe treats for sheep, but much bread or grain causes acidosis.
  water: Give sheep clean water at all times, above all when they are suckling lambs or eating dry feed.
  daily_water: 4–12 L
  housing:
    - Sheep need secure fencing about 1.2 m high, shade, and a dry, airy shelter for lambing and bad weather.
    - Good pasture carries about 6–12 ewes per hectare, and dry range far fewer.
  floor_space: 1.2–1.8 m² per ewe
  temperature: Sheep in full fleece stand hard frost, but newborn lambs and freshly shorn sheep chill quickly in wind and rain.
  body_temperature: 38.5–40 °C
  reproduction:
    - Most temperate sheep mate in autumn and lamb in spring, while tropical breeds mate all year; one ram serves 30–50 ewes.
    - Get help if a lambing ewe strains hard for 30 minutes without progress.
  gestation: {text: about 146 days, credit: AnAge}
  litter_size: 1–3 lambs
  breeding_age: 7–18 months
  heat_cycle: 14–19 days
  weaning_age: 60–120 days
  longevity: 10–12 years
  weight: 30–100 kg for ewes, depending on breed
  height: 0.6–0.8 m at the shoulder
  yield: A wool sheep gives about 2–5 kg of fleece a year, and a lamb's carcass is 45–50% of its live weight.
  milk_yield: 1–3 L for dairy breeds
  harvest: Shear wool sheep at least once a year before hot weather, and sell lambs for meat at about 4–10 months.
  diseases:
    - The main diseases of sheep are foot rot, enterotoxaemia, peste des petits ruminants, bluetongue, sheep pox, orf and pregnancy toxaemia.
    - Foot-and-mouth disease, peste des petits ruminants, pox, bluetongue and anthrax are notifiable in most countries, so call a vet at once if you suspect one in a sheep.
  pests: The main parasites of sheep are gut worms, liver fluke, scab mites, blowfly maggots, lice and ticks.
  toxicity:
    - Yew, rhododendron, azalea, pieris, oleander, cherry laurel, mountain laurel, ragwort, lantana and wilted cherry leaves poison sheep.
    - Sheep are easily poisoned by copper, so never give them feed or minerals made for cattle, goats or pigs.
