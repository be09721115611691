name: tomato
kind: crop
category: vegetable
scientific_name: Solanum lycopersicum
synonyms: [Lycopersicon esculentum]
aliases: [tamatar, thakkali, टमाटर, tomate, jitomate, 番茄, 西红柿, san marzano tomato, roma tomato, heirloom tomato, beefsteak tomato, nyanya, madomasi, matimati, tumatir, tomati, utamatisi]
facts:
  description:
    - Tomato is a frost-tender, bushy or vining plant grown for its juicy fruit.
    - A tomato is botanically a fruit, a berry, because it develops from the flower and holds the seeds, though in cooking it counts as a vegetable. Its red colour comes from lycopene, and it is about 95% water.
    - A tomato holds about 100–300 seeds, in jelly-filled chambers. It belongs to the nightshade family with potato, pepper and eggplant, and has yellow, five-pointed flowers that pollinate themselves.
    - Tomatoes turn red because the ripening gas ethylene makes them break down green chlorophyll and build up the red pigment lycopene.
    - The life cycle of a tomato takes about three to five months from seed to ripe fruit. Seed sprouts in a week, yellow flowers open about two months later, and each fruit needs six to eight weeks to swell and colour.
  family: Solanaceae
  sowing_depth: 0.5–1 cm
  seed_rate:
    - 0.3–0.5 kg/ha, or about a third of that for hybrids
    - 400–500 g/ha (160–200 g an acre) of seed for open-pollinated tomato, and 100–150 g/ha (40–60 g an acre) for hybrids, sown in a nursery
  germination_time: 5–10 days
  germination_temperature: 20–30 °C
  plant_spacing: 45–60 cm
  row_spacing: 60–120 cm
  optimal_ph: {text: 5.5–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–27 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 60–85 days from transplanting
  crop_cycle: {text: 70–150 days, credit: FAO EcoCrop}
  crop_yield: 25–80 t/ha in the field
  height: 0.6–2.5 m
  storage_life: 4–7 days when ripe, at room temperature
  origin:
    - Tomato comes from western South America and was domesticated in Mexico.
    - The leading producers of tomato today are China, India and Turkey.
    - The word tomato originates in Mexico, from the Aztec (Nahuatl) word tomatl, which became tomate in Spanish. The Spanish took the plant to Europe in the 1500s.
    - California grows about 95% of the processing tomatoes in the United States, and shares the lead in fresh ones with Florida. Madhya Pradesh and Andhra Pradesh are leading states in India.
  uses:
    - Tomatoes are eaten raw or cooked and made into sauce, paste and juice.
    - Tomatoes are about 95% water, with 18 calories per 100 g. Tomatoes supply vitamin C, potassium and the red antioxidant lycopene, which is absorbed better from cooked ones.
  varieties:
    - Determinate tomatoes such as Roma stay bushy and crop at once, while indeterminate ones such as Brandywine climb and crop all season.
    - Indian tomatoes include Pusa Ruby, Arka Vikas and the disease-resistant hybrids Arka Rakshak and Arka Samrat.
    - {text: "Good tomato varieties in India are Pusa Ruby, Pusa Rohini, Hisar Arun, Kashi Aman and PKM 1. The hybrids Arka Rakshak and Arka Samrat resist leaf curl, bacterial wilt and early blight, and Arka Abhed also late blight. Megha Tomato 3 suits Meghalaya.", conditions: [South Asia]}
    - "Tomato varieties can rarely be told apart as seedlings. Wait: bush (determinate) kinds stay stocky and end their shoots in flowers, vining kinds keep climbing, and cherries carry long trusses of many small flowers. Fruit size, shape and colour settle it."
    - Determinate (bush) tomatoes stop at about 1 m and ripen most fruit within a few weeks, which suits pots and sauce-making. Indeterminate (cordon) kinds grow and fruit until frost and need tall support.
    - Good tomatoes for containers include Patio, Bush Early Girl, Celebrity, Roma, Tumbling Tom and the Dwarf Project kinds. For short, cool summers try Stupice, Glacier or Sub Arctic Plenty, and against late blight Mountain Magic or Crimson Crush.
    - {text: "In Tamil Nadu, the usual tomatoes are PKM 1, CO 3 and Paiyur 1, and the hybrids COTH 3 and CO 4. In Kerala's acid, wilt-prone soils grow Sakthi, Mukthi, Anagha or Vellayani Vijai.", conditions: [South Asia]}
    - {text: "In Haryana, Punjab and Uttar Pradesh, good tomatoes are Hisar Arun (early), Hisar Lalit (nematode resistant), Punjab Chhuhara, Punjab Ratta, Kashi Vishesh and Kashi Aman. Pusa Sheetal sets fruit in cold weather.", conditions: [South Asia]}
    - {text: "Common tomato varieties are Rodade, Tengeru 97 and Star 9009 in southern Africa; Rio Grande, Cal J and the greenhouse Anna F1 in East Africa; and Roma VF, UC82B and Cobra F1 in West Africa.", conditions: [Africa]}
  planting_method:
    - Raise tomato seedlings in trays, plant them out deep when 15–20 cm tall, and stake or cage them.
    - {text: "To grow tomato as a field crop in India, raise seedlings on raised beds and transplant at 25–30 days, 60 × 45 cm (90 × 60 cm for hybrids). Give 20–25 t/ha of manure and about 120:60:60 kg/ha NPK. Stake, weed and earth up at a month, water weekly, and pick from 60–70 days.", conditions: [South Asia]}
    - To grow tomatoes, sow indoors six to eight weeks before the last frost under strong light, then harden off and plant deeply, 60 cm (2 ft) apart, in full sun once nights stay above 10 °C (50 °F). Stake at planting, mulch, water evenly at the base, and give tomato feed once fruit sets.
    - Indeterminate tomatoes need support 1.5–2 m (5–6 ft) tall; small cone cages suit only bush kinds. Cheap, strong choices are a 2 m stake, a 50 cm wide cylinder of concrete reinforcing mesh, a cattle panel, or twine hung from a bar. Put it in at planting.
    - A cone tomato cage goes with the wide ring at the top and the wire legs pushed into the soil around the plant. Fit it while the plant is small, and tie it to a stake so that it cannot tip.
    - Volunteer or mystery tomato seedlings come from seed in compost or last year's fallen fruit; know them by hairy stems, lobed leaves and the tomato smell. They are fine to transplant and eat from. The variety cannot be told until it fruits, so stake it as a vining kind.
    - Stake a tomato crop 20–30 days after transplanting, with bamboo poles every 3 m and wires along the row, tying shoots up with twine. Staking reduces blight and fruit rot, and is essential in the rains.
    - To support a row of tomatoes with the Florida weave, drive a stout stake between every two plants and run twine along both sides, crossing between plants. Add a new line for each 20 cm of growth.
    - Tie tomato stems to their stakes every 20–30 cm with soft cloth or twine in a loose figure of eight. Support heavy trusses too. When a plant outgrows its cage, add a tall stake, let it drape over, or pinch out the top.
    - Eggs, eggshells, banana peel, aspirin and Epsom salt in a tomato's planting hole do little, and fish scraps attract digging animals. Compost, a balanced fertiliser and deep planting are all that it needs.
    - To graft tomatoes, cut rootstock and variety seedlings of equal thickness at the same slant, join them with a silicone clip and keep them dark and humid for three days, then air them gradually. Plant with the graft above ground.
    - Once tomato seeds sprout, take off the lid and heat mat and put them straight under strong light at about 18 °C (65 °F). Keep them just moist, thin to one a cell, and pot on and begin weak feeding when true leaves have grown.
    - You can add moist mix round the stems of leggy tomato sprouts, up to just below the leaves, to steady them; the buried part roots. Wait until the stems have firmed, and do not keep it wet.
    - To grow tomato in the rainy season, choose a wilt- and blight-resistant hybrid, plant on high ridges with mulch, stake early and remove the lowest leaves. A plastic rain shelter greatly cuts disease.
    - To grow tomato in a polyhouse, plant a tall hybrid 45–50 cm apart in double rows and train one stem up a twine. Remove side shoots weekly, tap the flower trusses on dry mornings and fertigate daily. The crop lasts eight to ten months.
    - For seed treatment of a tomato crop, dress the seed with Trichoderma, or with thiram or captan, a day before sowing. Dip seedling roots in Pseudomonas at transplanting, where wilt is common, following the label.
    - For nursery management in tomato, sow treated seed thinly in lines on raised beds 15 cm high, or in trays of coir pith. Water lightly each morning, and cover with insect net against whitefly. Cut back watering in the last week and transplant at 25–30 days.
    - {text: "For tomato seed and planting material in India, allow 400–500 g of ordinary seed or 100–150 g of hybrid seed per hectare. Buy seed, or 25–30-day-old tray seedlings, from the horticulture department, a Krishi Vigyan Kendra or a licensed nursery. Arka Rakshak and Arka Samrat resist several diseases.", conditions: [South Asia]}
    - {text: "To grow tomatoes in Africa, transplant four- to five-week-old seedlings at about 90 × 45 cm on land free of tomato, potato and tobacco for three years. Stake, mulch and water evenly at the base. Dry-season crops are easiest; rainy-season crops pay more but need blight sprays.", conditions: [Africa]}
  transplanting:
    - Harden tomato seedlings off for a week, then plant them up to their lowest leaves, as the buried stem grows roots.
    - Pot on tomato seedlings when they have one or two pairs of true leaves, into 8–10 cm (3–4 in) pots, and again when roots fill those or the plant is three times the pot's height. Hold them by a leaf and bury the stem to the lowest leaves each time.
    - Tomato plants are ready to go outside for good when 15–25 cm (6–10 in) tall, frost is over and nights stay above 10 °C (50 °F), usually one or two weeks after the last frost date. Harden them off for 7–10 days first. Earlier planting only stalls them.
    - "Plant a tall or leggy tomato deep: strip the lower leaves and bury up to two-thirds of the stem, or lay it in a shallow trench with the tip turned up. The buried stem roots. Keep the graft of a grafted plant above ground."
    - To harden off tomatoes, put them outside in sheltered shade for an hour or two, and add time and sun each day for 7–10 days. Bring them in on cold nights. Plants moved straight into full sun get white, scorched leaves.
    - Peel peat pots, pellet netting and paper cups off tomato seedlings before planting, as they often confine the roots and wick away water. Loosen any circling roots.
    - A tomato that is already flowering or fruiting can still be transplanted. Water first, move it with the whole root ball on a cool evening and shade it for a few days. It may drop some flowers.
  propagation:
    - Tomatoes are grown from seed, and side shoots also root in water or damp compost in one to two weeks.
    - Tomatoes grow readily from the seeds or slices of a shop tomato, covered with 5 mm of compost, though hybrids will not match the parent. To save seed, ferment the pulp in water for three days, rinse and dry; it keeps four years or more.
    - To make new tomato plants from suckers, cut shoots 10–15 cm long, strip the lower leaves and stand them in water or damp compost in bright shade. They root in a week or so and fruit sooner than seedlings.
  planting_time:
    - Sow tomatoes indoors six to eight weeks before the last frost, and plant out when nights stay above 10 °C.
    - In the Indian plains, tomato is transplanted in the monsoon, in autumn and in late winter.
    - {text: "In the north Indian plains, sow the tomato nursery in June–July for autumn and in November–December for spring. In the north-eastern hills sow in February–March, or September–October in the valleys. South India sows in May–June and November–December.", conditions: [South Asia]}
    - Tomatoes are not too late to start from seed if about 110–130 days remain before the first autumn frost. With less time, buy transplants or root a sucker, and choose early or cherry varieties that ripen 55–65 days from planting out.
    - {text: "In south Florida, sow tomatoes from August to January for a cool-season crop; the heat-tolerant Everglades tomato can be sown almost any month but does best from autumn. In Texas and the Gulf states, plant out in February or March and again in late summer.", conditions: [North America]}
    - A tomato plant bought too early can wait on a sunny south-facing windowsill for two or three weeks if you pot it on and turn it daily. For longer it gets leggy without a grow light, so it is better to buy at planting time.
  light:
    - Tomatoes need at least six to eight hours of direct sun a day.
    - Indoors, tomato seedlings grow leggy unless they get 14–16 hours under a close grow light.
    - Keep fluorescent or weak LED shop lights 5–10 cm above tomato seedlings, and strong LED panels 30–60 cm away, for 14–16 hours a day. Do not leave them on all night, as continuous light yellows the leaves.
  water:
    - Water tomatoes deeply and evenly, about 25–40 mm a week, at the base of the plant.
    - Uneven watering while tomatoes swell leads to splitting and blossom end rot.
    - Water tomatoes in pots when the top 3 cm (1 in) is dry, until it runs from the base, which can be daily in summer. In the ground, soak deeply once or twice a week. Limp leaves in dry soil mean too little; yellow, limp leaves in wet soil mean too much.
    - Irrigate a tomato field every 5–7 days in summer and every 10–15 days in winter, or daily by drip. Flowering and fruit growth are the critical stages; flooding after a dry spell cracks the fruit.
    - Water tomato seedlings when the surface is dry and the pot feels light, standing it in water for 10–15 minutes and then draining it. Daily watering by habit is the commonest way to kill them.
  optimal_rainfall: {text: 600–1300 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–1800 mm, credit: FAO EcoCrop}
  soil:
    - Tomatoes like deep, well-drained loam rich in compost.
    - To prepare a bed for tomatoes, pick the sunniest spot, rake back any wood mulch, clear weeds and loosen the soil a spade deep. Mix in 5–8 cm (2–3 in) of compost and some balanced fertiliser, plant, then put the mulch back on top. The same suits basil, peppers and squash.
    - Mulch tomatoes with 5–8 cm of straw, shredded leaves or untreated grass clippings once the soil is warm. It evens out moisture and stops blight spores splashing up.
    - For field preparation in tomato cultivation, plough deeply, harrow to a fine tilth and mix in 20–25 tonnes of farmyard manure per hectare. Make ridges 60–75 cm apart or raised beds, with basal phosphorus and potash. Avoid land that has just grown tomato, brinjal, chilli or potato.
  frost_tolerance:
    - Tomatoes are killed by frost and checked by nights below 10 °C.
    - "Tomato seedlings normally survive a night at 4–7 °C (low 40s °F), though they may droop, turn purple and pause. Warm them gradually and do not overwater. Only frost kills: dark, limp leaves are lost, but a firm stem can reshoot within a week or two."
    - Covering tomatoes and peppers with fleece, sheets or upturned buckets before dusk protects them down to about -2 °C (28 °F). Take the cover to the ground, keep plastic off the leaves and remove it in the morning. They may stall for a week; bring pots indoors.
  fertilizer:
    - Give tomatoes compost at planting, then a potash-rich feed every one to two weeks once fruit sets.
    - Field tomatoes typically get 100–180 kg N, 60–100 kg P2O5 and 60–120 kg K2O per hectare, with the nitrogen split; go by a soil test.
    - Too much nitrogen gives tomatoes lush leaves and little fruit.
    - The fertiliser dose for one hectare of tomato is 20–25 t of farmyard manure, 100–120 kg N, 60 kg P2O5 and 60 kg K2O; hybrids need up to double. Give a third of the nitrogen with all the rest at transplanting, and top-dress the remainder at 30 and 50 days.
    - Start feeding tomato and pepper seedlings when they have their first or second true leaves, with a balanced liquid feed at quarter to half strength every one or two weeks. Fresh potting mix feeds them for about a month. Change to a high-potash tomato feed when the first fruit sets.
    - The micronutrients tomato most needs are boron and zinc. On deficient soil mix in zinc sulphate and a little borax before planting, or give a foliar vegetable micronutrient mixture at flowering and fruit set. Boron reduces cracking and flower drop.
    - For tomatoes in pots, start a liquid tomato feed when the first fruit sets and give it weekly, on moist compost. Use a balanced feed before then if the leaves pale. Slow-release granules mixed in at planting are an alternative.
    - Coffee grounds, banana water, eggshells and milk are not complete tomato foods, and can go mouldy in pots. Compost them, and use a tomato fertiliser. Epsom salt helps only a real magnesium shortage and can worsen blossom end rot.
    - {text: "Per acre in north India, tomato needs about 10 t of farmyard manure, 90 kg urea, 150 kg single superphosphate and 35–40 kg muriate of potash. Apply a third of the urea with the rest at transplanting, and the remainder at three to four weeks and at flowering.", conditions: [South Asia]}
    - For organic tomato in the field, apply 20 t/ha of farmyard manure or 5 t/ha of vermicompost with 250 kg/ha of neem cake, and dip seedlings in Azospirillum and phosphate bacteria. Top-dress vermicompost at flowering.
    - {text: "Give tomatoes manure and about 30 g of Compound C per planting hole, mixed with the soil. From marble-sized fruit, top-dress about 5 g each of ammonium nitrate and sulphate of potash per plant every two to three weeks.", conditions: [Southern Africa]}
    - {text: "In Kenya, give each tomato plant two handfuls of manure and about 10 g of DAP at transplanting. Top-dress about 10 g of CAN at three to four weeks, then NPK 17:17:17 from flowering. Too much nitrogen gives leaves and soft fruit.", conditions: [East Africa]}
  pruning:
    - Pinch the side shoots (suckers) off vining tomatoes weekly and remove leaves that touch the soil; leave bush kinds unpruned.
    - Cut the tops off vining tomatoes about a month before the first frost so that the last fruit ripens.
    - Tomato suckers are the shoots in the angle between a leaf and the main stem. On staked indeterminate plants pinch them out when under 5–10 cm; in big cages leave several. Do not remove them from determinate (bush) kinds. Pruning is optional and gives fewer, larger fruits.
    - To find a tomato's main stem, follow the thickest stem from the soil to the growing tip. Leaves stick out sideways, flower trusses grow directly from the stem between leaves, and suckers rise at 45 degrees from the leaf joints. If it forks evenly, you can keep both leaders.
    - To tame a wild, overgrown tomato plant, choose two to four main stems and tie them up, then remove small suckers and the leaves in the bottom 30 cm (1 ft). Take no more than a third at once and leave foliage shading the fruit. Only tidy bush kinds.
    - Indeterminate tomatoes that outgrow their lights can be topped just above a leaf; a sucker takes over in about two weeks, and the top can be rooted. Do not top determinate or trailing kinds, as it costs fruit. Keeping them cooler and planting deep later is usually better.
    - Pinch off the first flower buds on a tomato that is still small or waiting to be transplanted, so that it makes roots first. Remove only the leaves that will be buried. Once it is established in its final place, leave the flowers and begin tomato feed at fruit set.
    - Remove the lowest leaves of a tomato once it is about 60–90 cm tall, clearing the bottom 20–30 cm or up to the first truss, to limit soil-splashed disease. Take only two or three leaves a week.
    - If you cut off a tomato's main growing tip by mistake, let the highest sucker grow as the new leader. The crop is delayed by only a week or two.
  harvest:
    - Pick tomatoes when fully coloured, or at first blush to finish ripening indoors.
    - Tomatoes take six to eight weeks from flower to ripe fruit, and stay green longer below 15 °C (60 °F) or above 30 °C (86 °F). Before frost, pick full-sized green ones and ripen them indoors at room temperature in a paper bag with a banana.
    - For distant markets, pick tomatoes when the first pink shows; for local sale, when pink to red; and for processing, fully red. Pick every three or four days and pack in crates.
    - Green, yellow and purple heirloom tomatoes are ripe when they give slightly to a gentle squeeze and the base has its full colour. Many keep green shoulders, so do not wait for those to change.
    - Tomatoes picked at first blush ripen indoors with little or no loss of flavour, and escape cracking and animals. They need warmth, not sun. Small, hard, dark green ones will not ripen, so use them for chutney.
    - Tomatoes for eating fresh are picked by hand, often green, and ripened with ethylene. Those for ketchup and paste ripen in the field and are harvested by a machine that cuts the plants and shakes off the fruit.
  yield:
    - A garden tomato plant typically gives 2–7 kg of fruit.
    - To increase fruit size and yield in a tomato crop, stake it, water evenly, top-dress nitrogen and potash at flowering, and give foliar calcium and boron. Varieties give about 25–35 t/ha and well-managed hybrids 60–80 t/ha.
  storage:
    - Keep tomatoes at room temperature out of the sun; chilling below about 10 °C dulls their flavour.
    - To deal with a glut of tomatoes, freeze them whole, when the skins slip off on thawing, or cook them to sauce. For canning, follow a tested recipe with added acid.
    - To send tomatoes a long way, pick at first colour, remove cracked and bored fruit and pack in ventilated crates no more than 20–25 kg each. Travel at night. In a glut, pulp or dry the surplus.
  companions:
    - Basil and marigold are traditional companions for tomato; keep it away from potato, which shares blight.
    - Avoid planting tomatoes in soil that has just grown potatoes, as they share blight, wilts and nematodes; leave three years if you can. Potting mix from a healthy potato crop can be risked with fresh compost added, but is better used for beans or salads.
    - Replanting tomatoes where they were diseased last year is risky, as leaf spots and wilts survive in debris and soil. Grow another family there for two or three years if you can. Otherwise clear all remains, replace the top 15–20 cm of a planter's soil, clean the stakes, mulch and choose resistant varieties.
    - At the end of the season, pull tomato plants and clear all fallen fruit and leaves. Compost healthy ones, bin diseased ones, and scrub the cages and stakes.
    - After tomatoes, plant beans, peas, onions, maize, cabbage or salad greens. Keep tomato, potato, pepper, eggplant and tobacco off that ground for three years, as they share blight, wilts and nematodes.
  pests:
    - The main pests of tomato are fruit borer, whitefly, aphids, hornworms, leaf miners, spider mites and root-knot nematodes.
    - For insect pest management in a tomato field, plant marigold trap rows, set pheromone and yellow sticky traps and destroy bored fruit. Spray neem first, then Bt or chlorantraniliprole for fruit borer and pinworm, and spiromesifen for whitefly and mites, following the label.
    - For pest control in tomatoes, check under leaves twice a week. Hand-pick hornworms and stink bugs, hose off aphids, and put collars round transplants against cutworms. Use insecticidal soap for whitefly and mites, and Bt or spinosad for caterpillars, following the label.
    - Tiny bugs on tomato plants are usually aphids (soft, green or pink clusters), whiteflies (fly up in a cloud), thrips (slivers, with silver scars), spider mites (speckling and webs) or flea beetles (black jumpers). Rinse the undersides and use insecticidal soap, following the label. Flies around the soil are fungus gnats.
    - "Something eating tomato leaves can be told by the damage: stripped stems and dark droppings mean hornworms; ragged holes, slugs or armyworms; pinholes, flea beetles; clipped stems left lying, cutworms, birds or rodents; missing tops, deer. Look by torchlight, then hand-pick, collar or net."
    - "Worms on tomato plants are caterpillars: big green horned ones are hornworms, striped ones armyworms or fruitworms, and arching green ones loopers. Pick them off at dusk and spray Bt or spinosad while they are small, following the label. Leave hornworms that carry white wasp cocoons."
    - Holes bored in green or ripe tomatoes are usually from fruitworms or armyworms, with droppings near the stalk; slugs rasp low fruit and birds peck ripe ones. Small beetles inside mostly arrive afterwards. Remove holed fruit, keep trusses off the ground, and use Bt or spinosad early, following the label.
    - Half-eaten or vanished tomatoes are the work of squirrels, rats, birds, raccoons or opossums; hornworms gnaw green ones. Pick at first blush and ripen indoors, and enclose the plants in wire mesh or bag the trusses. Discard bitten fruit.
    - Young tomato plants cut off at the base and left lying are typical of cutworms, though rats and rabbits do it too. Push a cardboard collar 3 cm into the soil round each stem and search the soil nearby for a curled grub. For rodents, use a cylinder of fine wire mesh.
    - White, hollow bug bodies on tomato leaves are the shed skins of aphids, so look for live ones under the leaves above and wash them off. Swollen tan shells are aphids killed by helpful parasitic wasps; leave those.
    - Spiky, long-legged orange or black bugs like big ants, grouped on tomatoes, are usually leaf-footed bug nymphs, which blotch the fruit; knock them into soapy water. A lone one may be a helpful assassin bug, and little alligator-shaped ones are ladybird larvae, so leave those.
    - Wire mesh or taut bird netting is the better guard for fruiting tomatoes against birds and squirrels, as it lets in air and bees. Floating row cover suits young plants, against cold and insects, but traps too much heat in summer.
    - A hornworm covered in white rice-like cocoons has been parasitised by wasps and has stopped feeding. Leave it on the tomato plant, so that the wasps hatch and attack others.
    - Small black flies around tomato seedlings are fungus gnats, breeding in wet compost. Let the surface dry, water from below and use yellow sticky traps. They seldom harm plants past the tiny stage.
    - For organic pest control in a tomato field, use netted seedlings, marigold trap rows, and pheromone and yellow traps. Release Trichogramma at flowering, destroy bored fruit, and spray neem, Bt or NPV in the evening, following the label.
    - For sucking pests in a tomato field (whitefly, aphids, thrips and jassids), hang yellow and blue traps and spray neem from transplanting. Use thiamethoxam before flowering or cyantraniliprole if they build up, following the label. Early control matters most, because they bring viruses.
    - {text: "Tuta absoluta (called tomato Ebola in Nigeria) makes blotch mines in tomato leaves and pinholes in fruit. Use clean seedlings and pheromone traps, and bury infested fruit and old crops. Rotate spinosad, emamectin and chlorantraniliprole, following the label.", conditions: [Africa]}
    - Termites ring tomato stems below ground in dry soil, so that single plants wilt. Use only rotted manure, add neem cake and water regularly. Drench affected spots with a termite product labelled for vegetables, following the label.
    - {text: "Red spider mite bronzes and webs tomato leaves in hot, dry months. Remove the first infested plants, water well and burn old crops. Spray abamectin or sulphur under the leaves, following the label; pyrethroids make it worse.", conditions: [Africa]}
    - Eggs under tomato leaves are usually from stink bugs (neat clusters of tiny barrels), hornworms (single green beads) or armyworms (fuzzy masses); crush those. Leave eggs on fine stalks, which are lacewings'. Yellow upright clusters are ladybirds' or, if larger and more orange, Colorado beetles'.
  diseases:
    - The main diseases of tomato are early and late blight, leaf curl virus, septoria leaf spot, bacterial and fusarium wilts and damping off.
    - For disease control in a tomato field, use treated seed, raised beds, stakes and a three-year rotation. Spray mancozeb or chlorothalonil for early blight and leaf spots, and cymoxanil-mancozeb for late blight, following the label. Uproot plants with wilt or leaf curl and control whitefly.
    - To tell whether a tomato has blight, look closely. Early blight makes dry brown target-like spots with yellow edges on old leaves, and is slowed by removing them. Late blight makes large greasy grey-brown patches, white fuzz beneath and dark stems, and kills in days, so bag the plant. Pale dry patches are only scorch.
    - For disease control in tomatoes, grow resistant varieties, rotate over three years, space and stake for airflow, mulch, and water only the soil. Remove spotted lower leaves early and clear all debris in autumn. Copper, chlorothalonil or mancozeb, where approved, protect healthy leaves from blights and spots, following the label.
    - Pull out a diseased tomato plant if it has late blight, stays wilted in moist soil, or is stunted with mottled, distorted leaves from a virus; none can be cured. Bin it rather than compost it. Ordinary spots on lower leaves need only those leaves removed.
    - {text: "In the rainy season, protect tomatoes from blight by staking, stripping the lowest leaves and spraying mancozeb or copper before wet spells. Change to metalaxyl or dimethomorph mixtures if late blight appears, following the label.", conditions: [Africa]}
  weeds:
    - Hoe tomatoes shallowly for the first six weeks, then mulch them.
    - For weed control in field tomato, apply pendimethalin just before transplanting, or metribuzin once the plants are established, following the label. Hoe and earth up at 30 and 50 days.
  toxicity:
    - Ripe tomatoes are safe, but the leaves, stems and green fruit can poison dogs, cats and livestock.
    - Sound, unblemished tomatoes from a plant with blight or leaf spot are safe to eat, as plant diseases do not infect people. Throw away rotting fruit, and do not can fruit from blighted or frost-killed vines.
  pollination:
    - Tomato flowers pollinate themselves when shaken by wind or bees, so tap the plants if they are indoors.
    - Tomatoes drop their flowers when days pass about 32 °C or nights fall below 13 °C.
    - Different tomato varieties can grow side by side, and this year's fruit is unaffected. They rarely cross, so saved seed of non-hybrids is usually true; bag a truss to be sure.
  lifespan:
    - Tomato is a short-lived tender perennial, grown as an annual.
    - Tomato plants do not come back after a frosty winter; what reappears is self-sown. To keep a favourite, root a tip cutting in late summer and grow it on a bright windowsill.
  container:
    - Grow one tomato plant in a pot of at least 20 litres, ideally 40, and check the water daily.
    - Tomatoes grow well in 19-litre (5-gallon) buckets, one plant in each; large vining kinds do better in 40 litres. Drill several drainage holes, use potting mix rather than garden soil, add a stake, water daily in heat and feed weekly from flowering. Shallow pots give pale, thirsty plants.
    - Tomatoes will crop on a balcony or patio with six hours of direct sun. Choose a compact cherry such as Tumbling Tom, Patio or Balconi Red, give each a pot 30–35 cm wide, shelter it from wind, check water daily and feed weekly once it flowers.
    - Upside-down tomato planters work but usually yield less than upright pots, as stems bend upward and the small volume dries fast. Use a light cherry variety, about 20 litres of mix and a strong hook, and water daily.
    - Tomatoes can fruit indoors, but full-size kinds such as Brandywine need far more light than a window or aquarium lamp gives. Grow a dwarf such as Micro Tom or Tiny Tim under a proper LED grow light for 14–16 hours, feed regularly, and tap the flowers.
    - "Pot size for tomatoes depends on type: about 20 cm wide for micro-dwarfs, 30–35 cm for bush and patio kinds, and 40–50 cm for vining ones. Grow one plant a pot, as two together yield no more."
    - In a standard growing bag, plant two tomatoes rather than three, slit the base for drainage and support each on a cane or string. Bottomless pots pushed into the bag add root room and make watering easier.
    - Do not top up or water a tomato pot that has no drainage holes; drill some first. Gravel in the bottom does not help. If water runs straight through dry compost, stand the pot in a bucket for half an hour.
  symptoms:
    - To control flower drop in field tomato, irrigate evenly, avoid excess urea and check for thrips. Days above 35 °C or nights below 13 °C are the usual cause, so time the planting to avoid them. A boron spray, or NAA at flowering, improves set, following the label.
    - Tomato does not get blast; the name is usually used for blight. Brown, ringed spots on older leaves are early blight, treated with mancozeb or azoxystrobin. Fast-spreading, water-soaked patches in cool, wet weather are late blight, needing cymoxanil-mancozeb or dimethomorph. Remove affected leaves and spray following the label.
    - Dark fungal patches on tomato branches and stems are usually late blight (greasy, in cool rain), early blight (dry, ringed) or grey mould (fuzzy, at wounds). Cut off affected branches, stake the plants and spray mancozeb or copper oxychloride, following the label.
    - A tomato crop wilting suddenly while green has bacterial wilt if a cut stem oozes milky threads in water. Slow yellowing with brown streaks inside is Fusarium wilt, and knotted roots mean nematodes. Uproot affected plants, improve drainage, apply Trichoderma and neem cake, and rotate using resistant varieties.
    - For leaf spot in a tomato crop, remove the spotted lower leaves, stake the plants and avoid wetting the foliage. Spray mancozeb or chlorothalonil for fungal spots, or copper oxychloride for small, greasy bacterial spots, following the label.
    - The main physiological disorders of tomato are blossom end rot (uneven water and calcium), cracking (irregular watering or low boron), sunscald (exposed fruit) and puffy or catfaced fruit (cold at flowering). Water evenly, mulch, keep leaf cover, lime acid soil and avoid excess nitrogen.
    - Tomato has no rhizome, so rot at its base is collar rot or root rot, caused by soil fungi in wet ground. Remove dead plants, drain the bed and drench the others with copper oxychloride or Trichoderma, following the label.
    - When something is wrong with a tomato plant, check water and cold first. Yellow lower leaves mean hunger or soggy roots; purple leaves, cold; white patches, sunscald; spreading brown spots, a fungal blight; twisted new growth, weedkiller; wilting, dry or rotting roots. Remove bad leaves, water evenly at the base, and judge by the new growth.
    - Sickly, struggling tomato seedlings are usually too wet, too dimly lit, cold or hungry. Let the surface dry between waterings, use pots that drain, give 14–16 hours under a close light at about 18–21 °C (65–70 °F), and feed weakly once true leaves show. They recover if the stem is firm and the tip green.
    - Tomato seedlings that are stunted, tiny or stuck for weeks are usually cold, overwatered or starving in a seed mix or peat pellet that holds no food. Pot them into fresh potting mix, keep them near 20 °C (68 °F) in strong light, and give half-strength liquid feed weekly. Growth should restart within two weeks.
    - Tomato seedlings turning yellow or pale green are most often short of nitrogen or kept too wet. If the pot is heavy, let it dry more between waterings; otherwise give half-strength balanced feed weekly, pot on and add light. Yellowing of just the two seed leaves is normal.
    - Purple undersides, veins or stems on young tomato plants mean that they cannot take up enough phosphorus, usually because the roots are cold or wet or the seed mix is spent. Keep them above 15 °C (60 °F) and give a weak complete feed. They outgrow it, and a purplish stem alone is normal.
    - Leggy tomato seedlings, with thin stems and long gaps between leaves, need more light and are easy to save. Repot them with the stem buried up to the lowest leaves, where it will root. Then give 14–16 hours under a close grow light, cooler nights and a gentle fan.
    - "Tomato seedlings leaning, growing sideways or flopping towards the window are reaching for light. It does no lasting harm: turn the pots daily, put a light overhead, and bury the bent stem when you pot on."
    - Tomato seedlings that go thread-thin at the soil line, fall over and die overnight have damping off, a rot of cold, wet compost. Fallen ones cannot be saved. Resow in clean pots and fresh mix, water from below, and give warmth and moving air.
    - White, pale or papery tan patches on tomato leaves soon after a move outdoors or under a stronger lamp are sunscald or wind and cold scorch. It does not spread and the plants outgrow it; shade them for a few days and harden off gradually. White powder that rubs off is mildew instead.
    - "Spots on the leaves of tomato seedlings raised indoors are seldom blight. Pale or tan patches come from lamp scorch, fertiliser splash or cold, and small blisters from overwatering. Dark specks with yellow halos that spread may be bacterial: isolate those plants, keep leaves dry and discard any that worsen."
    - Tomato leaves curling or rolling upward while staying green are reacting to heat, wind, hard pruning or uneven watering, and the crop is not harmed. Water evenly and mulch. Worry only if new growth is twisted, yellow or stunted, which points to weedkiller, mites or a virus.
    - Tomato leaves curling down or under, especially on seedlings, usually mean overwatering, cold, too much nitrogen or a lamp that is too close. Let the mix dry more, pause feeding and give a dark period each night. Some downward curl on dark, vigorous plants is normal.
    - Twisted, cupped, fern-like or weird new growth on tomatoes, often on every plant at once, is typical of weedkiller drift or of residues in manure, compost, straw or lawn clippings. Remove suspect mulch and water well; lightly hit plants grow out of it. Indoors, heater fumes or broad mites can do the same.
    - Yellow new growth at the top of a tomato, with normal lower leaves, is usually iron shortage from cold, waterlogged or alkaline soil. Ease off watering and give chelated iron or a feed with trace elements. Bright yellow leaflet bases suggest glyphosate drift; small, cupped, stunted tips suggest a virus.
    - Lower leaves of a tomato turning yellow, withering and falling off are normal if only a few old, shaded ones go; snip them off. If the yellowing climbs, feed the plant and check that the soil is not soggy. Yellow leaves with brown spots point to early blight.
    - "Yellow leaves on tomato plants have four common causes: too little nitrogen (evenly pale, oldest first), overwatering (yellow and limp in wet soil), magnesium shortage (yellow between green veins) and leaf disease (with spots). Fix the drainage, feed with a complete tomato fertiliser and remove spotted leaves."
    - "A wilting, drooping or shrivelling tomato plant in dry soil needs a deep soak and should lift within hours. If the soil is wet, the roots are drowning or rotting, so let it drain and dry. Wilt that persists, with brown streaks inside the stem, is a wilt disease: remove the plant."
    - Tomato plants that collapse or die overnight have usually been frosted (dark, limp leaves), cut by cutworms (severed at the soil), scorched by spray or fertiliser, or hit by stem rot or bacterial wilt. Inspect the stem base. If it is firm and green the plant may reshoot; otherwise replant in another spot.
    - Tomatoes drooping, falling over or looking pale just after transplanting have transplant shock and normally recover in a week. Water in well, shade for two or three days and hold off feeding. Next time harden off for 7–10 days, plant deep on a dull evening and stake at once.
    - Brown, crisp or burnt tips and edges on tomato leaves come from drying out, hot wind or too much fertiliser, and on older leaves from potassium shortage. Flush pots with plain water, water more evenly, and give afternoon shade above 32 °C (90 °F).
    - A brown, grey or black sunken patch on the bottom of a tomato is blossom end rot, caused by uneven watering that interrupts calcium supply; Roma types and first fruits get it most. Pick off those fruits, mulch and keep the soil evenly moist. Later fruit is usually fine, and eggshells do not help.
    - Bumps or white nubs along a tomato stem are adventitious roots, brought on by humidity or wet soil. They are normal and harmless, and grow into real roots if buried. If the plant also wilts, check the drainage.
    - Small blisters, warts or crystal-like bumps under tomato leaves indoors are oedema, from taking up more water than the leaves can lose. It is not infectious. Water less, run a fan and space the plants; it clears once they go outside.
    - A tomato plant with no flowers is usually short of light or overfed with nitrogen. It needs six to eight hours of direct sun or a powerful grow light; a small lamp gives only leaves. Switch to a high-potash feed. Buds normally show six to ten weeks after sowing.
    - Tomato flowers that dry up and fall without setting fruit are reacting to days above 32 °C (90 °F), nights below 13 °C (55 °F), drought or still air. Tap the trusses at midday, water evenly and avoid high-nitrogen feed. Setting resumes when the weather moderates.
    - Tomatoes that ripen much smaller than the variety should are limited by a small pot, too little water, feed or sun, great heat, or too many fruits. Use 40 litres (10 gallons) or more, water evenly, feed weekly and thin large kinds to three or four fruits a truss.
    - Tomatoes split or crack when a dry spell is followed by heavy rain or watering. Mulch, water regularly, and pick nearly ripe fruit before storms. Freshly split fruit is fine to eat at once; discard any that is mouldy or sour.
    - Puckered, scarred or misshapen tomatoes are catfaced, and a thin brown line like a scratch or zip is zippering. Both come from cool weather at flowering, mostly on big heirlooms. The fruit is safe to eat and later trusses are usually normal.
    - A huge, double or clustered tomato flower is a fused blossom or megabloom, common on beefsteak heirlooms such as Cherokee Purple after cool weather. It is harmless but gives a lumpy, scarred fruit, so pinch it off if you want tidy ones.
    - Leaves or a shoot growing from the end of a tomato flower truss are a harmless quirk of some varieties, encouraged by rich feeding and warmth. Snip the shoot off just beyond the last fruit.
    - Cloudy yellow or white spots under the skin of ripe tomatoes, with spongy flesh beneath, are stink bug feeding marks. The fruit is safe once trimmed. Hand-pick the bugs and clear weeds nearby. Yellow rings with bronzed leaves suggest spotted wilt virus instead.
    - Hard yellow or green shoulders on ripe tomatoes come from heat and strong sun on the fruit, made worse by low potassium. Keep leaf cover, shade the greenhouse and use tomato feed. Cut the hard part away and eat the rest.
    - A tomato seedling with three seed leaves is a tricot, a harmless and fairly common quirk; it grows into a normal plant. An all-white albino seedling has no chlorophyll and dies once the seed's food runs out.
    - "A tomato with no growing tip is called blind, and follows cold, damage or chance. Leave it: a side shoot usually appears in a leaf joint within two weeks and can be trained as the new main stem."
    - Thin, wispy, droopy foliage is natural in oxheart and many paste tomatoes, and potato-leaf kinds have broad unlobed leaves. Varieties differ a lot in vigour, so a plant that is green and still growing needs no treatment.
    - A brown, sunken or rotting tomato stem is usually a fungal stem rot or canker entering at wet soil or a wound. If it circles the stem and the top wilts, remove the plant, first rooting a healthy tip. Keep stems dry and mulch clear. Dry, firm scuffs are harmless.
    - A healthy tomato plant has a stout stem, mid to dark green leaves and fresh growth at the tip. Shed seed leaves, a yellow bottom leaf, purple-tinged hairy stems, stem bumps and slight leaf curl are all normal. Act on spreading spots, persistent wilting or distorted tips.
    - A damaged or neglected tomato plant can be saved if some stem is firm and green. Trim dead parts, replant it deeper in fresh mix, keep it warm and just moist, and expect new side shoots in one or two weeks. Replace it if the base is mushy.
    - If a tomato's main stem snaps, splint and tape it when it is still partly attached. If it is broken right off, a side shoot will take over from the stump, and the top will root in water or damp compost in about ten days.
    - Tomato root rot shows as wilting and yellowing in wet soil, with brown, soft, sour-smelling roots; healthy ones are white and firm. Repot deeply in fresh, free-draining mix so that the stem makes new roots, and water only when the top 3 cm is dry.
    - Yellow leaves in a tomato field usually mean nitrogen shortage or waterlogging if the old leaves pale evenly, early blight if they have ringed spots, or leaf curl virus if new leaves are small and cupped. Drain and top-dress, spray mancozeb for blight, following the label. Uproot virus plants.
    - Tomato fruit rotting in the field is usually buckeye rot where it touches wet soil, borer damage if there is a hole, or blossom end rot if the base is dry and black. Stake and mulch, remove rotten fruit, water evenly and spray metalaxyl-mancozeb in wet weather, following the label.
    - Whitish parts on tomato leaves are harmless scorch if they are dry and papery and follow sun, wind or cold. Floury patches are powdery mildew, winding lines are leaf miners, and silvery flecks with black dots are thrips. Only those that keep spreading need treatment.
    - Tomato leaves covered in tiny yellow speckles, turning bronze with fine webbing, have spider mites, worst in hot, dry air. Hose the undersides every few days, remove the worst leaves and use insecticidal soap, following the label.
    - A tomato plant that turns greasy bronze and dries up from the bottom, with no visible pest, may have russet mites, which need a strong lens to see. Sulphur controls them if used early, following the label. Bin badly hit plants.
    - Yellow blotches on top of greenhouse tomato leaves with olive-brown velvet beneath are leaf mould. Remove those leaves, ventilate day and night, and water in the morning without wetting the foliage.
    - Tomato leaves that yellow and wilt on just one side of a leaf or plant suggest fusarium or verticillium wilt; a cut stem shows a brown ring. There is no cure. Pick what ripens, remove the plant and grow varieties marked V and F elsewhere.
    - Tomatoes that wilt on hot afternoons and recover by evening are just losing water faster than they draw it. If the soil is moist, do not add more. Mulch, and shade pots in a heatwave.
    - An overwatered tomato has limp, yellowing lower leaves, downward curl, stem bumps and soil that stays wet. Empty saucers, clear the drainage holes and wait until the top 3–5 cm is dry. It usually picks up in one or two weeks.
    - Overfed tomatoes have very dark, thick leaves curled into claws at the top, few flowers and sometimes burnt tips. Stop feeding for two or three weeks and flush pots with plain water.
    - Yellowing between green veins on the older leaves of a fruiting tomato is magnesium shortage, often from heavy potash feeding. Mild cases cost no crop. Use a feed that includes magnesium or a little Epsom salt.
    - Tomato seed leaves, the first narrow pair, normally yellow and drop once there are a few true leaves. If they fall before any true leaves have grown, the seedling is too wet, dry or cold.
    - When the seed coat is stuck on a tomato seedling, keep it wet with a drop of water for half an hour and slide it off gently. If both seed leaves tear away and no bud is left, resow. Slightly deeper sowing prevents it.
    - Tomato seeds that have not sprouted after two weeks were too cold, too deep, dried out or rotted. Resow 5 mm deep in moist mix, covered, at 21–27 °C (70–80 °F); at 15 °C they take twice as long.
    - Tomatoes that stay green are usually just not old enough, as they sit at full size for weeks. Cool nights or great heat slow them further. Late in the season remove flowers and tiny fruit, stop the tips and water a little less; stripping leaves does not help.
    - Round, sunken, dark-centred spots on ripe tomatoes are anthracnose. Pick promptly, mulch and keep fruit off the soil. Small spots can be cut out if you eat the fruit at once.
    - Tiny raised black dots on tomato fruit are bacterial speck or spot, spread by splashing water. They are skin-deep and the fruit can be eaten fresh. Dots that wipe off are insect droppings. Keep foliage dry and do not save seed.
    - A pale, blistered, papery patch on the sunny side of a tomato is sunscald, after leaves were pruned off or lost. Shade exposed trusses and prune less. Cut the patch away unless it has gone mouldy.
    - Tomatoes rotting on the vine usually have blossom end rot (dry, dark base), late blight (firm, greasy brown patches), anthracnose (round sunken spots) or soil rot where they touch the ground. Remove them, stake, mulch and water evenly at the base.
    - Mealy, watery or bland tomatoes come from too little sun, heavy watering near harvest, extreme heat or chilling. Give full sun and potash feed, water a little less as they ripen and keep them out of the fridge.
    - Seeds sprouting inside a tomato are called vivipary, and happen in overripe or long-stored fruit. It is harmless. The sprouts can be planted; use the flesh only if it is still sound.
    - Dark purple or black shoulders on firm tomatoes are natural in blue and black varieties such as Indigo Rose, wherever sun strikes. They are ripe when the shaded underside turns red and the fruit softens.
    - A hail- or storm-battered tomato plant usually regrows within two weeks. Tie it up, trim broken stems, remove bruised fruit and keep what leaves remain. Feed lightly once new shoots appear.
    - Tomatoes that wilt and die near a black walnut tree are poisoned by juglone from its roots. Grow them at least 15–20 m away, or in pots or lined raised beds.
    - Black, dusty or sticky grime on tomato leaves is sooty mould growing on the honeydew of aphids or whiteflies. Control the insects and rinse the plant. Yellow-green staining on your hands from healthy plants is normal.
    - Tomato plants that look sparse on top, with small, widely spaced leaves, are usually short of light or nitrogen, or are putting everything into a heavy fruit load. Feed, water evenly and prune less. Thread-like or cupped top leaves suggest weedkiller or a virus.
    - A tomato stem section with a brown lesion or mouldy growth and dying leaves around it usually has grey mould or a stem canker, often starting at a pruning stub. Cut off a side branch below it. If it rings the main stem, remove the plant. Prune only when dry.
    - Fine white hairs on tomato stems and leaves are normal, as is a sticky, strong-smelling film. White fuzz on a just-sprouted root is root hairs, not mould.
    - Tomato seedlings that fold their leaves upward in the evening are making normal sleep movements and open again by morning. Leaves that stay raised and curled by day suggest that the lamp is too hot or close.
    - A tomato seedling that wilted flat from drying out usually stands up within hours. Soak the pot from below and keep it shaded. Crisp leaves will not recover, but the tip grows on.
    - Tomatoes that do not grow for a week or two after planting out are making roots or waiting for warmer soil. Do not add extra water or feed. If they are still stuck after three warm weeks, check for a bound root ball or poor soil.
    - Tomato leaves that spot or brown the day after spraying were scorched by soap, neem oil or foliar feed, usually in sun or heat. Rinse the plant and stop spraying; new growth will be clean. Avoid washing-up liquid.
    - Leaf curling in a tomato field is leaf curl virus if new leaves are small, yellowish and cupped on stunted plants; uproot these and control whitefly. Older leaves rolling upwards on healthy plants is only heat or water stress.
    - To control fruit cracking in a tomato crop, irrigate lightly at regular intervals, mulch and pick at first colour in rainy weather. Foliar boron at flowering and fruit set helps on deficient soil, following the label.
    - Stunted tomato plants in the field usually have knotted roots from nematodes, leaf curl virus, or cold, waterlogged or very acid soil. Lift one to check the roots. If it is clean, drain, hoe, top-dress nitrogen and phosphate, and lime before the next crop.
    - {text: Tomato plants that wilt suddenly while still green probably have bacterial wilt; a cut stem held in clear water gives off milky threads. No spray cures it. Remove the plants and grow maize or other cereals there for three or four years., conditions: [Africa]}
    - A large, healthy tomato plant with no flowers is short of light or has too much nitrogen; it is not sterile. Move it to six or more hours of direct sun or a strong grow light, and change to a high-potash feed.
    - A tomato seedling flowering in its cup is cramped but not ruined. Pinch off the flowers, and pot it on or plant it out deeply as soon as you can. Let it flower again two or three weeks after planting.
    - Brown or black spots on tomato leaves, starting low down, are usually early blight (large spots with rings), septoria (many small grey-centred spots) or bacterial spot (greasy specks). Pick off spotted leaves, mulch, water at the base and improve airflow. If it keeps climbing, spray copper or chlorothalonil, where approved and following the label.
  spacing:
    - "Thin tomato seedlings to one per cell when the first true leaves appear, snipping the weaker ones at soil level. Spares can be replanted instead: water, tip out, tease the roots apart and pot each one deeply. Several left in one pot compete and crop poorly."
    - Two or three tomato plants rootbound in one pot should be separated, not planted as a clump. Soak the root ball, ease them apart and plant each deeply; they stand root damage well. If they are too tangled, keep the best and cut off the others.
    - Give staked tomatoes 45–60 cm (18–24 in) each and caged ones 75–90 cm. A 1.2 by 2.4 m (4 by 8 ft) bed holds six to eight. Closer plants get more disease, so prune them to single stems.
    - In the field, space bush tomato varieties at 60 × 45 cm, hybrids at 90 × 45–60 cm, and staked tall kinds at about 100–120 × 45 cm.
  temperature:
    - Young tomato plants benefit from time outside whenever it is above about 13 °C (55 °F) and calm, starting with an hour in shade. Bring them in on nights below 10 °C (50 °F). A night at 7 °C (45 °F) will not kill them, but repeated chills slow growth.
    - Move tomato and pepper seedlings into an unheated greenhouse when it stays above 10 °C (50 °F) inside at night, usually no more than two weeks before the last frost date. It is only a degree or two warmer than outdoors by dawn, so check with a min-max thermometer and keep fleece ready.
    - In a heatwave above 35 °C (95 °F), water tomatoes deeply in the morning, mulch, and rig 30–40 per cent shade cloth for the afternoon. Do not prune or feed. Pick fruit at first blush to ripen indoors.
    - In a greenhouse, keep tomatoes below about 27–30 °C (80–86 °F) by opening doors and vents and shading the glass. Leave some ventilation on summer nights, as damp, still air brings mould.
    - {text: "To protect winter-planted tomato from frost in north India, shelter the rows with straw screens or low plastic tunnels from December to early February, and irrigate before cold nights.", conditions: [South Asia]}
    - Tomatoes grow best in a warm, sunny, fairly dry climate, with days of 21–29 °C, nights of 15–20 °C and at least three to four frost-free months.
  ph: A soil pH of 7 is fine for tomatoes. They prefer 6.0–6.8 but crop well up to about 7.5, so just add compost. Cheap probe meters are unreliable; get a laboratory test before adding sulphur or lime.
  shade_tolerance:
    - With only four or five hours of sun, tomatoes grow lanky and crop lightly. Small cherry kinds cope best; beefsteaks are not worth trying.
    - Tomato does not tolerate shade, and crops poorly with less than six hours of sun.
  size: A tomato seedling typically shows true leaves at about two weeks, reaches 8–12 cm at four weeks and 15–25 cm at six to eight, and flowers at eight to ten. Cool rooms and window light can double those times.
  reproduction:
    - Tomatoes reproduce by seed. Each flower has both male and female parts and pollinates itself when shaken by wind or bees, and the ovary swells into the fruit. Stem cuttings also root easily.
    - Tomato seeds are dispersed by animals and birds that eat the fruit. The seeds pass through the gut unharmed, and the jelly round them stops them sprouting inside the tomato.
  drought_tolerance: Tomato is sensitive to drought, above all at flowering and as the crop fills.
relations:
  companion_of: [basil, marigold, borage]
