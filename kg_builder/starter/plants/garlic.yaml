name: garlic
kind: crop
category: vegetable
scientific_name: Allium sativum
aliases: [lahsun, lehsun, lasun, poondu, लहसुन, ajo, 大蒜]
facts:
  description:
    - Garlic is a hardy plant grown for its pungent bulb of cloves.
    - A garlic bulb grows underground and usually has 6–20 cloves, each a bud that can grow into a whole new bulb. Its smell comes from allicin, formed when a clove is cut.
  optimal_ph: {text: 6–6.6, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8.5, credit: FAO EcoCrop}
  sowing_depth: 3–8 cm, deeper where winters are cold
  seed_rate: 500–1000 kg/ha of cloves
  plant_spacing: 8–15 cm
  row_spacing: 15–30 cm
  time_to_harvest:
    - 8–9 months from autumn planting in cold climates
    - 120–160 days in the Indian plains
  crop_yield: 5–15 t/ha
  height: 0.4–0.9 m
  storage_life: 3–9 months, with softnecks keeping longest
  origin:
    - Garlic comes from Central Asia.
    - Most of the world's garlic crop is grown in China, followed by India.
    - California grows most of the garlic in the United States, and Madhya Pradesh most of India's, followed by Rajasthan.
  uses:
    - Garlic cloves, young leaves and scapes are used to flavour food.
    - Garlic's smell and bite come from allicin, a sulphur compound formed when a clove is crushed. Garlic may lower blood pressure and cholesterol slightly, but is no substitute for medicine.
  varieties:
    - Hardneck garlic suits cold winters, while softneck garlic suits mild ones and keeps longer.
    - Indian garlics include Yamuna Safed (G-1), G-282 and Agrifound Parvati.
    - {text: "Good garlic varieties in India are Yamuna Safed (G-1), Yamuna Safed 3 (G-282), Agrifound White, Bhima Omkar and Bhima Purple. Agrifound Parvati and Ooty 1 suit the hills.", conditions: [South Asia]}
    - Hardneck garlic suits cold winters, makes scapes and has a few large cloves that keep about four to six months. Softneck garlic suits mild winters, can be plaited and keeps up to nine months or more.
    - Elephant garlic is really a kind of leek, with huge, mild cloves. Plant it in autumn, 10 cm deep and 25–30 cm apart. It often makes a single round in its first year.
  planting_method:
    - Plant large, healthy garlic cloves pointed end up, with their skins on, and mulch them.
    - Before planting garlic, discard soft or mouldy cloves, and where rots are common dip the rest in a locally approved Trichoderma product or fungicide, following its label.
    - To grow garlic, plant single cloves in autumn, pointed end up, 5 cm (2 in) deep and 15 cm apart, in sunny, well-drained soil. Mulch, feed in spring, keep it weeded and snap off any scapes. Lift in summer when the lower leaves brown.
    - {text: "To grow garlic in India, plant 500 kg/ha of large cloves at 15 × 10 cm from late September to early November. The crop needs 20 t/ha of manure and 100:50:50 kg/ha NPK with sulphur, weed twice and irrigate lightly. Lift at 130–160 days when the tops dry.", conditions: [South Asia]}
    - Lift the wire or netting off a garlic bed as soon as shoots appear, before they grow through it. Leave the straw, which keeps down weeds and holds moisture; just thin it in spring if it is matted or the soil stays cold and wet.
    - For seed treatment of garlic, pick large, firm cloves and dip them in Trichoderma or carbendazim with mancozeb, following the label. Dry them in shade and plant the same day, pointed end up.
  planting_time:
    - Plant garlic in autumn, four to six weeks before the ground freezes, or in early rabi.
    - Garlic planted in spring gives smaller bulbs than an autumn planting. Chill the cloves in the fridge for a month or more and plant as early as the soil can be worked.
    - {text: "In the Indian plains, plant garlic from late September to early November; later planting gives small bulbs. In the Nilgiris it is planted in April–May and October–November.", conditions: [South Asia]}
  water:
    - Give garlic about 25 mm of water a week while it grows, and stop two weeks before harvest.
    - Irrigate a garlic crop straight after planting, then every 10–15 days in winter and weekly as it warms. Stop about two weeks before lifting.
    - Water garlic weekly in dry spring weather, and stop about two weeks before harvest so that the wrappers dry.
  optimal_rainfall: {text: 750–1600 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–2700 mm, credit: FAO EcoCrop}
  frost_tolerance: Rooted garlic is very hardy, and most kinds need a cool spell to divide into cloves.
  fertilizer:
    - Garlic typically gets 100 kg N, 50 kg P2O5 and 50 kg K2O per hectare, with all the nitrogen on before bulbs swell; go by a soil test.
    - Feed garlic with a nitrogen-rich fertiliser such as blood meal or fish emulsion when growth starts in spring and again three or four weeks later, especially if it is pale. Stop when scapes appear or bulbs begin to swell.
    - Field garlic needs about 20 t of farmyard manure, 100 kg N, 50 kg P2O5, 50 kg K2O and 30 kg sulphur per hectare. Put half the nitrogen in at planting and the rest at 30 and 45 days; late nitrogen makes cloves sprout.
    - For bigger garlic bulbs, give 30–40 kg of sulphur per hectare with the basal fertiliser and finish all nitrogen by 45–60 days. On deficient soil spray 0.5% zinc sulphate and 0.1% boric acid as bulbs begin to form.
  pruning:
    - Snap off garlic scapes when they curl, to get bigger bulbs.
    - Cut the curly scapes off hardneck garlic once they make a full loop, to get bigger bulbs; they are good to eat. Do not cut the leaves.
  harvest:
    - Lift garlic when the lower third to half of the leaves have turned brown.
    - Garlic is ready when the lowest third to half of its leaves are brown and about five are still green, usually early to mid summer, three or four weeks after the scapes. Dig one to check for plump, separate cloves. If all leaves are green, it is too early.
    - Garlic pulled too early is called green garlic, and all of it can be eaten like a leek. It will not cure or store, and does not bulb well if replanted.
  storage:
    - Cure garlic in airy shade for two to four weeks, then keep it dry; it sprouts in a fridge.
    - Cure garlic whole, out of the sun in an airy place, for three or four weeks, then trim it. Keep it dry at cool room temperature, not in the fridge. Save the largest bulbs whole, splitting them just before autumn planting.
    - To store a garlic crop, cure it in shade for one to two weeks with the tops on, then hang it in bundles in a dry, airy shed. It keeps for six months or so; remove soft bulbs monthly.
  lifespan: Garlic is a perennial grown as an annual.
  container:
    - Grow garlic 10 cm apart in pots at least 20 cm deep.
    - Garlic can stay in a planter until harvest if it is at least 20 cm (8 in) deep, drains well and the cloves are 10–15 cm apart. Keep it outdoors in sun, water regularly and feed in spring.
    - Garlic grown indoors in water or a small pot gives tasty green shoots but no bulb. For bulbs it needs a cold winter, full sun and about nine months outdoors.
  toxicity: Garlic is safe for people but, raw, cooked or dried, is poisonous to dogs and cats, and in quantity to horses and cattle.
  light: Garlic needs full sun, six or more hours a day, to make large bulbs.
  soil:
    - Garlic grows best in loose, fertile, well-drained loam, and rots where the ground stays wet.
    - For field preparation for garlic, plough to a fine, loose tilth, mix in about 20 tonnes of farmyard manure per hectare and level into small beds that drain well.
  propagation:
    - Propagate garlic by planting single cloves, as it rarely sets seed.
    - Sprouting garlic cloves can be planted straight away, 3–5 cm deep with the green tip showing; do not wait for more growth. Spring-planted ones give greens and small bulbs. Shop garlic may carry disease or not suit your climate.
    - The little bulbs in a garlic flower head are bulbils. Planted in autumn, they make small rounds in the first year and full bulbs in two or three.
    - Garlic left in the ground survives winter and resprouts as a clump, one shoot from each clove. The clump gives good greens in spring but only tiny bulbs. For full heads the next summer, lift it in autumn and replant the cloves 15 cm apart.
  pollination: Garlic needs no pollination, because it is grown from cloves.
  germination_time: 1–3 weeks to sprout in mild soil, though shoots may wait until spring in cold areas
  symptoms:
    - Yellowing in a garlic crop is usually thrips, purple blotch, waterlogging or nitrogen shortage. Check the leaf folds for thrips and the base for rot. Irrigate lightly, finish top dressing by 45–60 days, and spray mancozeb or spinosad as needed, following the label.
    - Yellow tips on garlic in spring are usually from frost, wet soil or too little nitrogen, and are rarely serious; a little extra soil over the bulbs does no harm. Feed and keep it drained. If a whole plant yellows, pull it and look for white mould or maggots.
    - Purple on garlic bulbs and stems is natural in many varieties and is stronger after cold or sun. Purple leaf tips point to cold soil or hunger and pass with a spring feed. Only soft, mouldy or spreading blotches mean disease.
    - Weak, floppy garlic sprouts usually need more light, not shade; 25 °C (77 °F) does no harm if the soil is moist. Garlic is a cool-season plant and stays thin indoors or when started in warm weather, so use it as greens and replant in autumn.
    - Garlic that makes one round bulb with no cloves missed its winter chill or was lifted early. It needs one or two months below 10 °C (50 °F). Eat the rounds or replant them in autumn, and refrigerate cloves before any spring planting.
    - Garlic that sprouts in autumn or during a winter thaw is fine. Frost may brown the tips but it regrows in spring. Add 10 cm of straw or leaves in cold regions.
    - Orange spots on garlic and leek leaves are rust. The bulbs are still edible and can be replanted. Remove the worst leaves, space widely, go easy on nitrogen and rotate.
    - Small garlic bulbs come from small cloves, spring planting, weeds, crowding, drought or scapes left on. Plant the biggest cloves in autumn, 15 cm apart, and feed and water in spring.
    - Several shoots from one garlic clove usually mean that a double clove was planted, or that cold swings made it branch. Pull the weaker one early or accept smaller bulbs. Use split bulbs first.
    - Garlic stalks falling over in early summer are normal for softneck kinds and mean that harvest is near. Bulbs left too long open up and store badly, though they are fine to eat.
    - When something is wrong with garlic, yellow tips are usually only cold or hunger, orange spots are rust, and twisted leaves suggest leaf miner or nematodes. A plant that yellows and pulls up easily has rot; bin it and do not replant from that bed.
  transplanting: Garlic can be moved mid-season if lifted with plenty of soil and watered in, but the bulbs will be smaller. Old forgotten clumps can be split and replanted 15 cm apart, eaten as green garlic, or lifted in summer and replanted in autumn.
  pests:
    - Small black bugs massed on garlic, shallots or chives are onion aphids, which turn leaves yellow and limp; tiny pale slivers with silver streaks are thrips. Hose or wipe them off and spray insecticidal soap into the leaf bases, repeating as needed and following the label.
    - For pest control in a garlic field, check leaf folds for thrips and spray neem, then spinosad or fipronil with a sticker. Use wettable sulphur for mites, which stop leaves unfolding, following the label.
  yield: To increase garlic bulb size in the field, plant large outer cloves on time, keep the crop weed-free and evenly moist, supply sulphur and potash, and control thrips. A good crop gives 8–12 t/ha.
  companions: After lifting garlic in summer, the bed can take bush beans, carrots, lettuce or autumn brassicas. Keep garlic, onions and leeks off it for three or four years.
  diseases:
    - For disease control in a garlic field, plant healthy cloves treated with Trichoderma and rotate. Spray mancozeb or tebuconazole with a sticker for purple blotch and Stemphylium blight, following the label. Uproot plants with rotting bases.
    - Root and basal rot of garlic yellows the leaves from the tips and softens the base of the bulb. Pull out sick plants, irrigate less and apply Trichoderma in manure or drench with carbendazim, following the label. Keep onion and garlic off the field for three years.
  weeds: For weed control in garlic, spray pendimethalin on moist soil just after planting, or oxyfluorfen early, following the label. Hand-weed shallowly at about 30 and 60 days; straw mulch saves a weeding.
  drought_tolerance: Garlic is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Garlic does not tolerate shade, and crops poorly with less than six hours of sun.
  reproduction: "Garlic reproduces asexually: each clove grows into a new bulb, a clone of its parent. Hardneck kinds also make tiny bulbils on the flower stalk, but garlic almost never sets true seed."
  temperature: Garlic needs a climate with a cool season for leaf growth, followed by warm, dry, lengthening days for the bulbs. Most kinds need one or two months below about 10 °C to divide into cloves.
relations:
  is_a: [allium]
  companion_of: [rose, carrot]
