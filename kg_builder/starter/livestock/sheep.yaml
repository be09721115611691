name: sheep
kind: livestock
category: ruminant
scientific_name: Ovis aries
aliases: [lamb, ewe, ram, hogget, ovine, bhed, भेड़, oveja, cordero, 绵羊, tup, sheep farming, kondoo, lambing]
facts:
  description:
    - Sheep are small, flock-living ruminants that graze short grass, and most breeds grow a woolly fleece.
    - A baby sheep is a lamb, a female a ewe, a male a ram or tup, a castrated male a wether and a yearling a hogget. A group is a flock. Meat from young sheep is lamb and from adults mutton, and the grease in wool is lanolin.
    - "To age a sheep, count its permanent front teeth: two at just over a year, four at two, six at three and eight at four. Older ewes that lose teeth are called broken-mouthed and grow thin on short grass."
    - "To tell a sheep from a goat, look at the tail: a goat's points up and a sheep's hangs down. Sheep usually have wool and graze grass; goats have hair, often a beard, and browse shrubs."
    - Most wool sheep must be shorn every year because they were bred not to moult. Wild sheep and hair breeds, such as the Katahdin and Dorper, shed their coats naturally.
    - Lambs are born with long tails, which farmers often dock to keep dung from collecting and attracting flystrike. Coloured marks on ewes' backs show the owner, or which ones the ram has mated.
    - "Sheep flock together and follow a leader as a defence against predators. Sheep are not stupid: they learn mazes, and can remember the faces of about 50 other sheep for two years."
    - Sheep have horizontal, slit-shaped pupils and see about 300 degrees without turning the head, but judge depth poorly. A ewe knows her lamb by its smell and its bleat, or baa.
    - A sheep is a ruminant with a four-chambered stomach, and chews the cud. Sheep have cloven hooves, a split upper lip for close grazing, and 32 teeth with none at the upper front.
    - "Whether sheep have horns depends on the breed: in some both sexes do, in some only the rams, and many have none. Rams butt heads to settle rank before mating."
  family: Bovidae
  origin:
    - Sheep were domesticated from the wild mouflon in south-west Asia about 10,000 years ago.
    - China keeps the most sheep today, followed by India and Australia.
    - The natural habitat of wild sheep is open, rocky mountains and dry grassland in Asia and North America. Farm sheep live on pasture, moors and hills, and are gathered into a pen or fold.
    - Texas and California have the most sheep in the United States. Australia is the leading producer of fine Merino wool, and New Zealand has four or five sheep for each person.
  uses:
    - Sheep are kept for meat, wool, milk, skins and manure, and to graze down grass and weeds.
    - Lamb is the meat of a sheep under a year old, hogget from one to two years, and mutton from an older animal. Sheep's milk makes feta, Roquefort and pecorino, and the grease from wool is lanolin.
    - Sheep can mow a large lawn or orchard if there are at least two or three, with good fencing, water and shade. Guard the tree trunks and fence off yew, rhododendron and other poisonous shrubs. Hair breeds need no shearing.
    - Wool is made into cloth by shearing the sheep, scouring the fleece to remove grease, carding to straighten the fibres, spinning them into yarn, and knitting or weaving. Shearing takes a few minutes and does not hurt.
  varieties:
    - Merino is the main fine-wool sheep, Suffolk and Texel are meat breeds, and Dorper and Katahdin shed their coats and need no shearing.
    - Hair sheep such as Katahdin, Dorper and St Croix are the easiest for beginners who want meat, since they need no shearing or docking. Shetland and Southdown suit small plots, and East Friesian is the main dairy breed.
  feed:
    - Feed sheep on pasture or hay, about 2–4% of body weight a day as dry matter, with a mineral lick made for sheep.
    - Ewes need extra concentrate, built up gradually, in the last 6 weeks of pregnancy and while suckling.
    - A newborn lamb needs about 50 ml of colostrum per kg of weight within 2 hours, and about 200 ml per kg over the first day.
    - Small pieces of apple, carrot or pumpkin are safe treats for sheep, but much bread or grain causes acidosis.
    - An adult sheep needs 6–8 hours of grazing, or about 4–6 kg of green fodder or 1.5–2 kg of hay a day, with salt and a sheep mineral. Add 200–400 g of concentrate for ewes in late pregnancy or milk, for rams at mating and for fattening lambs.
    - Hungry sheep can overeat and die if turned onto grain, lush clover or alfalfa, through acidosis, bloat or pulpy kidney. Fill them with hay first, introduce rich feed over two weeks and vaccinate against enterotoxaemia. Grass hay can be fed freely.
    - To bottle-feed an orphan lamb, give colostrum first, then lamb milk replacer at about 15–20% of its weight daily, in four to six small feeds at first and three by two weeks. Offer creep feed and hay, and wean at 5–8 weeks, when it eats solids well.
    - To fatten lambs or rams, build up over three weeks to 0.5–1 kg of concentrate a day with good hay, after protecting them against worms and pulpy kidney. They gain about 150–300 g a day and finish in two to three months.
    - Sheep can eat grass, clover, hay, turnips, swedes, beet pulp, cabbage and whole oats or barley, each introduced slowly. Do not give them heaps of lawn clippings, bread, chicken feed or garden prunings.
    - Sheep are herbivores. On farms they eat grass, clover and weeds, with hay, silage, roots or a little grain in winter. Wild sheep graze mountain grasses and herbs and nibble shrubs.
  water: Give sheep clean water at all times, above all when they are suckling lambs or eating dry feed.
  daily_water: 4–12 L
  housing:
    - Sheep need secure fencing about 1.2 m high, shade, and a dry, airy shelter for lambing and bad weather.
    - Good pasture carries about 6–12 ewes per hectare, and dry range far fewer.
    - To keep sheep, start with at least three ewes of a local breed on well-fenced pasture with shade, water and a sheep mineral. Rotate the grazing, give hay when grass is short, vaccinate against clostridial diseases, watch for worms, lameness and flystrike, and shear wool breeds yearly.
    - To catch a sheep, pen the flock, hold it under the jaw and turn its head to sit it on its rump. Never pull the wool. Sheep follow a feed bucket more readily than they are driven, and panic when alone.
    - Rams can injure people badly, above all bottle-reared ones. Never pet a ram's head or turn your back on him. Keep him with a wether outside the mating season.
    - A sheep shed needs only a roof, a windbreak, plenty of air and dry bedding, with about 45 cm of trough for each ewe. Lambing pens should be about 1.5 m square. Closed, stuffy sheds cause pneumonia.
    - Never turn your back on a ram or pet his head, as tame and bottle-reared rams are the most likely to charge. Keep him with a wether for company, and cull one that attacks people.
  floor_space: 1.2–1.8 m² per ewe
  temperature: Sheep in full fleece stand hard frost, but newborn lambs and freshly shorn sheep chill quickly in wind and rain.
  body_temperature: 38.5–40 °C
  reproduction:
    - Most temperate sheep mate in autumn and lamb in spring, while tropical breeds mate all year; one ram serves 30–50 ewes.
    - Get help if a lambing ewe strains hard for 30 minutes without progress.
    - Flushing is feeding ewes better for two to three weeks before and after the ram goes in, so that more twins are born. Leave the ram with them for about five weeks, and expect lambs five months later.
    - A ewe about to lamb leaves the flock, paws the ground and strains. After the birth clear the lamb's nose, dip its navel in iodine, check that both teats give milk and pen them together for a day or two. If she rejects it, hold her for it to suck several times a day.
    - Dock lambs' tails and castrate with rubber rings in the first week of life, with pain relief and tetanus cover, leaving enough tail to cover the vulva. Docking reduces flystrike in wool breeds; hair and fat-tailed sheep do not need it.
    - "A ewe's heat is hard to see without a ram: she seeks him out, wags her tail and stands for about a day, every 17 days. Paint on the ram's chest marks the ewes he has served; if many are marked again, suspect the ram."
    - A sheep giving birth is called lambing, and usually happens in spring after five months of pregnancy. The ewe lies down and delivers one to three lambs, front feet and nose first. Lambs stand and suckle within about an hour.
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
  harvest:
    - Shear wool sheep at least once a year before hot weather, and sell lambs for meat at about 4–10 months.
    - Shearing does not hurt sheep and takes a skilled shearer a few minutes. Shear when the fleece is dry and the sheep have been off feed overnight, remove dirty edges, and shelter them from cold rain for two weeks afterwards. China and Australia produce the most wool.
  diseases:
    - The main diseases of sheep are foot rot, enterotoxaemia, peste des petits ruminants, bluetongue, sheep pox, orf and pregnancy toxaemia.
    - Foot-and-mouth disease, peste des petits ruminants, pox, bluetongue and anthrax are notifiable in most countries, so call a vet at once if you suspect one in a sheep.
  pests:
    - The main parasites of sheep are gut worms, liver fluke, scab mites, blowfly maggots, lice and ticks.
    - "Deworm sheep by need and not by the calendar: test dung, check eyelids, and treat lambs and thin, pale or scouring animals, following the label. Leave the fittest adults untreated to slow resistance, and give lambs the cleanest grazing."
    - The natural predators of sheep are wolves, coyotes, dogs, bears and big cats. Foxes, eagles and crows take young lambs.
  toxicity:
    - Yew, rhododendron, azalea, pieris, oleander, cherry laurel, mountain laurel, ragwort, lantana and wilted cherry leaves poison sheep.
    - Sheep are easily poisoned by copper, so never give them feed or minerals made for cattle, goats or pigs.
  symptoms:
    - A sick sheep lags behind the flock with drooping ears and stops cudding. The commonest causes are worms, flystrike, foot rot, pneumonia and, in late pregnancy, twin lamb disease. Check its eyelids, rear end, feet and temperature, and call a vet that day, as sheep hide illness until late.
    - Scouring in sheep is usually from worms or lush grass, and from coccidiosis in lambs of 4–8 weeks. Have dung tested, give hay and water, and clip soiled wool to prevent flystrike. Blood, fever or deaths need a vet.
    - Sheep that rub and lose wool usually have lice or sheep scab; a damp, smelly patch with nibbling means maggots, and needs treating at once. Wool that comes away without itching follows fever or hunger. Ask a vet for a skin scraping.
    - Sneezing and a snotty nose in sheep that are otherwise well is often nasal bot fly larvae or dust. Coughing with fever and fast breathing is pneumonia and needs a vet the same day.
    - A sheep stuck on its back is cast and can die within hours. Roll it over, hold it upright until it is steady and watch it walk off. Heavily pregnant ewes in full fleece are most at risk.
    - A limping sheep usually has scald, with raw skin between the claws, or foot rot, with a foul smell and lifting horn. Treat it within three days with a vet's advice, keep it on dry ground and avoid hard trimming, which delays healing.
    - A cold, weak newborn lamb must be dried and warmed first, and then given colostrum once it can hold up its head. One over five hours old that cannot needs glucose from a vet before warming.
    - The sudden death of the best-grown lambs on rich feed is usually pulpy kidney; in adults suspect fluke, barber's pole worm, pasteurella, poisoning or anthrax. Call a vet before opening the carcass, and vaccinate the rest.
  prevention: Vaccinate sheep against pulpy kidney, tetanus and other clostridial diseases with two doses 4–6 weeks apart, then yearly about a month before lambing. Add PPR, sheep pox, bluetongue or Rift Valley fever vaccines where a vet advises.
  size:
    - A newborn lamb weighs about 3–5.5 kg, or 2–3 kg in small tropical breeds. Meat lambs are sold at about 35–50 kg.
    - A newborn lamb weighs about 3–5 kg (7–11 lb). Adult sheep stand about 60–90 cm at the shoulder, and rams are up to half as heavy again as ewes.
