name: mango
kind: crop
category: fruit
scientific_name: Mangifera indica
aliases: [mango tree, aam, आम, 芒果]
facts:
  description:
    - Mango is a large evergreen tropical tree grown for its sweet, fragrant fruit.
    - Mangoes grow in loose clusters, hanging on long stalks from the branch tips. Each flower spray has hundreds or thousands of blossoms, but usually only one to a few fruits ripen on it.
    - The mango is a stone fruit (drupe) with one flat seed, related to cashew and poison ivy, so its sap can cause a rash. It is the national fruit of India and Pakistan.
    - The parts of a mango fruit are the skin (epicarp), the juicy flesh that we eat (mesocarp), and the hard stone (endocarp), which holds the seed. The tree is a dicot with a deep taproot.
  family: Anacardiaceae
  flowering:
    - Mango flowers in winter to early spring, after a cool or dry spell.
    - Most mango flowers and fruitlets drop naturally, but hoppers, mildew and drought after fruit set make the loss worse.
  origin:
    - Mango comes from the region of north-eastern India and Myanmar.
    - The leading producers of mango today are India, Indonesia and China.
    - Uttar Pradesh and Andhra Pradesh are the leading mango-producing states of India. Mexico supplies most mangoes sold in the United States, where a few are grown in Florida, Hawaii and California.
  uses:
    - Mangoes are eaten ripe, juiced or dried, and green ones are pickled.
    - Mango has about 60 calories and 14 g of sugar per 100 g, and is rich in vitamin C, with vitamin A and folate.
    - Products made from mango include pulp, juice, chutney, pickle, fruit leather (aam papad) and amchur, a sour powder of dried green fruit. The kernel gives mango butter for cosmetics.
  varieties:
    - Leading mangoes include Alphonso, Dashehari, Langra, Kesar, Banganapalli, Amrapali, Tommy Atkins and Kent.
    - {text: "Mango varieties for north India are Dashehari, Langra, Chausa and Bombay Green; for the west, Alphonso and Kesar; for the south, Banganapalli, Totapuri, Neelum and Imam Pasand; and for the east, Himsagar and Fazli. The hybrids Amrapali, Mallika and Ratna bear every year.", conditions: [South Asia]}
    - {text: "For close planting or a home plot in India, the best mangoes are dwarf Amrapali, Arunika, Pusa Arunima and Mallika. For pickle, grow Ramkela or Appemidi types.", conditions: [South Asia]}
  planting_method:
    - Plant a grafted mango in a 1 m pit refilled with soil and rotted manure, keeping the graft above ground.
    - To grow mango, plant grafts 8–10 m apart (5 m with yearly pruning) in manured 1 m pits with the monsoon. Stake and water them, remove rootstock shoots and take off flowers for three years. Manure and prune after harvest, and protect the blossom from hoppers and mildew.
    - {text: "The mango year in north India runs: prune and manure in July–September; plough and band trunks in November–December; spray for hopper and mildew in February–March; then irrigate and hang fruit fly traps from April until harvest.", conditions: [South Asia]}
  propagation:
    - Mangoes are grafted onto seedlings, as most do not come true from seed.
    - To grow a mango from seed, remove the husk and plant the fresh seed 2–3 cm deep in a warm place; it sprouts in two to four weeks.
    - To grow a mango from a shop fruit, cut open the husk and plant the seed 2 cm deep, or keep it in damp paper at 25–30 °C (77–86 °F). Pot it once a root shows, in one to three weeks. A nicked seed is worth trying if firm; a grey, shrivelled one is dead.
    - To graft mango, wedge a pencil-thick scion, stripped of its leaves a week earlier, into the soft top shoot of a seedling in humid, rainy-season weather. Tie it and cap it with a polythene bag until it sprouts in about three weeks.
    - Several shoots from one mango seed mean a polyembryonic variety, and most are clones of the parent. Keep the strongest, or separate them gently while small.
    - To change the variety of an old mango by top-working, cut back the main limbs, let new shoots grow and graft these with the chosen variety in the rains. The tree fruits again in two or three years.
  planting_time:
    - Plant mangoes at the start of the rains, or in spring with irrigation.
    - {text: "In India, plant mango grafts in July–August, or at the end of the monsoon in very wet areas. With irrigation, February–March also suits the north. Dig the pits in May.", conditions: [South Asia]}
  plant_spacing: 8–10 m, or 3–5 m in pruned high-density orchards
  optimal_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 24–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–48 °C, credit: FAO EcoCrop}
  hardiness_zone: 10–11
  time_to_bearing: 3–5 years for grafted trees
  height: 10–30 m unpruned
  spread: 8–15 m
  longevity: 50–100 years or more
  crop_yield: 5–20 t/ha
  light: Mango trees need full sun.
  water:
    - Water young mangoes once or twice a week, and bearing trees every 10–15 days from fruit set.
    - Stop watering mature mangoes for two to three months before flowering, or they make leaves instead.
    - Irrigate a young mango orchard every 4–7 days in summer and fortnightly in winter. Give bearing trees no water for two to three months before flowering, then irrigate every 10–15 days from fruit set until three weeks before harvest.
  optimal_rainfall: {text: 600–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2600 mm, credit: FAO EcoCrop}
  soil: Mangoes like deep, well-drained soil that is not salty.
  frost_tolerance:
    - Young mango trees can die at about -1 °C, and flowers are harmed below 4 °C.
    - Young mango trees are damaged below about 4 °C (40 °F) and can die in a frost. Bring pots in, or cover garden trees to the ground. Wait for spring growth before cutting off dead wood.
    - Mango is frost tender, so protect it or bring it under cover where winters freeze.
  fertilizer:
    - A mango of ten years or more typically gets 50 kg manure, 1 kg N, 0.5–1 kg P₂O₅ and 1 kg K₂O a year, mostly after harvest; go by a soil test.
    - The fertiliser dose for mango, per tree for each year of age up to ten, is 10 kg of farmyard manure, 100 g N, 50 g P2O5 and 100 g K2O. So a mature tree gets about 2.2 kg urea, 3 kg superphosphate and 1.7 kg muriate of potash. Apply it after harvest in a trench under the canopy.
    - For micronutrients in mango, spray zinc and boron, or a mango micronutrient mixture, once before flowering and again when fruit is marble-sized, following the label. This reduces little leaf, fruit drop and cracking.
    - For a young mango tree, apply about 10 kg of farmyard manure, 200 g urea, 300 g superphosphate and 170 g muriate of potash in the first year. Add the same again for each further year, split between the start and end of the rains.
    - To improve growth of young mango plants, weed and mulch the basin, water weekly in dry weather and give manure and fertiliser at the start and end of the monsoon. Remove shoots below the graft, and all flowers for the first three years.
    - A bearing mango orchard typically gets 60–100 kg N, 40–50 kg P2O5 and 80–100 kg K2O per hectare a year; go by a soil test.
  pruning:
    - Prune mangoes straight after harvest, removing dead and crowded branches.
    - Tip a newly planted mango once it is established and about 1 m (3 ft) tall, cutting just below a ring of buds. Keep three or four well-spaced shoots and tip each at about 50 cm. Remove fruit for the first two years.
    - To rejuvenate an old mango orchard, cut the main limbs back to 3–4 m in the cool season and paint the cuts with copper paste. Manure and water, thin the new shoots and watch for stem borer. Cropping resumes in two or three years.
  harvest:
    - Pick mangoes with a short stalk three to five months after flowering, when the shoulders fill out.
    - {text: "Mango season in India runs from March to August: April–May for Alphonso in the west, and June–July for Dashehari and Langra in the north.", conditions: [South Asia]}
  storage:
    - Mature green mangoes keep for two to three weeks at 13 °C and ripen in about a week at room temperature.
    - To ripen mangoes safely, pack mature fruit in straw or paper in a ventilated room for about a week, or use an ethylene ripening chamber. Never use calcium carbide, which is harmful and banned for ripening.
    - To remove mango sap burn, harvest with 1–2 cm of stalk using a pole with a net, trim it and stand the fruit stalk-down on a rack for half an hour before packing.
  pests:
    - The main mango pests are hoppers, fruit flies, mealybugs, stem borer and stone weevil.
    - To control fruit borer in mango, collect and destroy bored and fallen fruit, remove dead wood and keep fruits from touching. Spray neem, or lambda-cyhalothrin, at marble size and again two weeks later, following the label. Legless white maggots in ripening fruit are fruit fly, needing methyl eugenol traps.
    - For pest control in mango, open the canopy, plough under the trees in winter and band the trunks against mealybug. Spray for hoppers as panicles emerge, never in full bloom, following the label. Hang fruit fly traps from two months before harvest and check trunks for borer.
    - For leaf webber in mango, pull down and burn the webbed leaf clusters, prune crowded branches and dig the basin. Spray lambda-cyhalothrin if new webs keep forming, following the label.
    - For stone weevil in mango, destroy fallen fruit and old stones and clear litter from the trunk. Spray the trunk before flowering and the fruit at marble size with an approved insecticide such as deltamethrin, following the label.
    - For leaf galls on mango, the wart-like bumps made by midges, prune and burn badly galled leaves and dig under the tree. Spray the new flush with neem or thiamethoxam if young trees are stunted, following the label. Mature trees rarely need it.
    - For shoot borer or leaf-cutting weevil on young mango, clip off wilted tips and collect fallen leaf pieces. Spray each new flush with neem, or lambda-cyhalothrin for heavy attacks, following the label.
    - Red weaver ants on mango do more good than harm, since they eat pests. If they hinder picking or tend mealybugs, cut down the nests and band the trunk with grease.
    - For shoot gall psylla in mango, which turns buds into green cones, prune galled shoots before the adults emerge. Spray thiamethoxam in the late monsoon, when the nymphs hatch, following the label.
    - For termites on mango trunks, scrape off the mud galleries, remove dead wood and stubble, and paint the trunk with lime. Irrigate young trees and drench with imidacloprid if they are wilting, following the label.
  diseases:
    - The main mango diseases are anthracnose, powdery mildew, malformation and dieback.
    - For disease control in mango, prune dead twigs and malformed panicles after harvest and spray copper oxychloride. At flowering use sulphur or hexaconazole for powdery mildew, and carbendazim for anthracnose in wet weather, following the label.
    - For red rust on mango, litchi or guava leaves, which is an alga, open the canopy, manure the tree and spray Bordeaux mixture or copper oxychloride at the start of the rains, following the label.
    - For bacterial black spot (canker) in mango, with raised, angular black spots and star-shaped cracks on fruit, prune infected twigs, plant a windbreak and spray copper oxychloride from fruit set, following the label.
    - Sudden wilting of a whole mango tree, with gum on the trunk and dark-stained wood, is Ceratocystis wilt. Avoid deep ploughing that cuts roots, remove dead trees and drench early cases and neighbours with thiophanate-methyl, following the label.
    - Black leaf spots on mango are usually anthracnose, or bacterial spot if angular and raised. Prune dead twigs, clear fallen leaves and spray copper oxychloride on new flushes in wet weather, following the label.
  toxicity: Mango flesh is edible, but the sap and peel give some people a rash.
  pollination: Mangoes are pollinated by flies and bees, and one tree usually fruits alone.
  companions:
    - Low crops such as cowpea, other pulses or vegetables can be grown between young mango trees until the canopy closes.
    - Intercrop young mango orchards for the first five or six years with pulses, groundnut, vegetables or papaya, keeping the tree basins clear. Under older trees grow turmeric or ginger. Avoid paddy and sugarcane.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young mango trees, with the mulch clear of the trunk.
  symptoms:
    - Black or brown spots and streaks on the leaves of a young mango are usually anthracnose, favoured by wet foliage. Remove the worst leaves, give sun and air, and use copper on new growth, following the label. Black film that wipes off is sooty mould from scale insects.
    - When the stem of a potted mango dries or blackens after cold, drought or wet roots, cut back to clean, pale wood with sterilised secateurs, going lower if the centre is stained. Keep it above 15 °C (60 °F), bright and barely moist until it reshoots.
    - New mango leaves are naturally limp and red, purple or brown, and stiffen and turn green in two or three weeks. Mangoes grow in flushes with long pauses between, so do not add extra water.
    - To reduce flower and fruit drop in mango, control hoppers and powdery mildew on the panicles, and irrigate every 10–15 days from fruit set, but not during flowering. Spray NAA when fruit is pea-sized, following the label. Most fruitlets fall naturally.
    - A mango that does not flower may be too young, in an off year, shaded, or growing leaves on late water and nitrogen. Prune and manure straight after harvest, then withhold water for two to three months before blossom. Commercial growers apply paclobutrazol to healthy mature trees, following the label.
    - Spongy tissue in Alphonso mango is a heat-related disorder that leaves sour, pale patches in the flesh. Harvest at about three-quarters maturity, keep picked fruit out of the sun and mulch or grass the orchard floor.
    - Black tip of mango is caused by brick-kiln fumes and boron shortage. Plant at least 1.5 km from kilns and spray borax from the pea stage, following the label.
    - Scorched tips and edges on mango leaves usually mean salty soil or water, or too little potash. Leach the basin with good water, add manure and use sulphate of potash instead of muriate.
    - Brown, dry tips on potted mango leaves come from fertiliser or tap-water salts, dry air or uneven watering. Flush the pot with rainwater and feed less.
    - "Alternate bearing in mango is natural in Dashehari, Langra and Alphonso: a heavy crop leaves no shoots for the next. Manure and prune just after harvest and thin very heavy bloom, or plant regular bearers such as Amrapali, Mallika and Neelum."
    - Mango flowers that blacken or dry without setting are usually hit by hoppers (sticky, with jumping insects), powdery mildew (white dust) or anthracnose (black specks after rain). Use imidacloprid, sulphur or carbendazim respectively, outside full bloom and following the label.
    - Mango fruit cracks or rots inside from irregular watering, boron shortage or bacterial black spot. Irrigate evenly after set and spray boron at pea stage; use copper if cracks start from raised black spots, following the label.
    - Gum oozing from a mango trunk, with drying branches, is fungal gummosis, or stem borer if there are holes and sawdust. Scrape to healthy bark, apply Bordeaux paste, cut out dead wood and avoid wounding the tree.
    - A young mango graft that dries after planting has usually suffered from dry or waterlogged soil, termites, frost or a buried union. Keep the union above ground, water twice a week, shade it in the first summer and check the roots for termites.
    - Small mango leaves bunched at the shoot tips mean vegetative malformation if the shoots are thick and crowded, or zinc shortage if leaves are narrow and pale. Cut out malformed shoots; spray zinc sulphate for deficiency, following the label.
    - Yellow leaves on mango come from waterlogging, nitrogen shortage, or lack of iron or zinc on limy soil. If one branch yellows, look for stem borer holes or dieback. Brown tips on old leaves suggest salty water.
  yield:
    - "Alphonso mango is a light, alternate bearer: a mature tree gives roughly 150–300 fruits of about 250 g in a good year. Orchards average 2.5–5 t/ha, and well-managed, closely planted ones 8–10 t/ha or more."
    - A grafted mango gives about 10–20 fruits in its fourth or fifth year, 400–600 by the tenth to fifteenth, and 1,000 or more in a good year at maturity, depending on variety.
  container: A potted mango seedling needs full sun, a deep pot of free-draining mix and temperatures above 13 °C (55 °F). Water when the top 3–5 cm dries and feed lightly in summer. It rarely fruits indoors; for fruit buy a grafted dwarf.
  drought_tolerance: Mango is drought tolerant once established, but yields more with water in long dry spells.
  shade_tolerance: Mango does not tolerate shade, and crops poorly with less than six hours of sun.
  temperature: Mangoes need a frost-free tropical or subtropical climate, about 24–30 °C, with a rainy season followed by a dry one. Rain or fog at flowering spoils the crop.
  reproduction: Mango seeds are dispersed by animals such as fruit bats, monkeys and elephants, and by people, who eat the flesh and drop the stone away from the tree.
