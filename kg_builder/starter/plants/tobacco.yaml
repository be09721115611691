name: tobacco
kind: crop
category: plantation
scientific_name: Nicotiana tabacum
aliases: [tambaku, tambakhu, तंबाकू, tabaco, 烟草, tobbaco, tabacco, fodya, tumbaku, igwayi, taba]
facts:
  description:
    - Tobacco is a tall, sticky annual grown for its nicotine-rich leaves; growing it is regulated in many countries.
    - Tobacco is made from the cured leaves of an American plant related to tomato and potato. Its seeds are like dust, over 10,000 to the gram.
  optimal_rainfall: {text: 500–750 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 350–3000 mm, credit: FAO EcoCrop}
  family: Solanaceae
  germination_time: 7–14 days
  plant_spacing: 45–70 cm
  row_spacing: 70–120 cm
  optimal_ph: {text: 5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 60–130 days from transplanting
  crop_cycle: {text: 70–150 days, credit: FAO EcoCrop}
  crop_yield: 1.5–3 t/ha of cured leaf
  height: 1–2.5 m
  origin:
    - Tobacco comes from South America.
    - The leading producers of tobacco today are China, India and Brazil.
    - North Carolina and Kentucky grow the most tobacco in the United States. John Rolfe began it as a cash crop at Jamestown, Virginia, in 1612.
    - Gujarat and Andhra Pradesh are the leading tobacco-producing states of India, and Zimbabwe is Africa's largest grower.
  uses:
    - Tobacco leaf is cured for smoking, chewing and snuff, all of which harm health.
    - "Tobacco is cured in four ways: flue-cured with hot air for about a week, air-cured in open barns for one to two months, fire-cured over smouldering wood, or sun-cured. The leaf is then aged and shredded."
  planting_method:
    - Sow tobacco on the surface of a fine nursery bed and transplant at seven to nine weeks.
    - For seed treatment of tobacco, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - To grow tobacco, raise the dust-like seed on fine, raised nursery beds and transplant at seven to eight weeks, 60–100 cm apart. Hoe two or three times, cut off the flower heads and suckers, and pick the leaves as they turn yellowish green.
    - {text: "To grow flue-cured tobacco, transplant hardened, pencil-thick seedlings about 55 cm apart on ridges 1.2 m apart in sandy loam, watering each hole. Weed, top at about 18 leaves and control suckers. Reap ripe leaves from the bottom up.", conditions: [Southern Africa]}
  planting_time:
    - Transplant tobacco after the last frost, or in most of India after the monsoon.
    - {text: "In Zimbabwe, sow tobacco seedbeds from 1 June and transplant from 1 September under irrigation, or from mid-October to early December for a dryland crop. Destroy the stalks by 15 May, as the law requires, to break pest and virus cycles.", conditions: [Southern Africa]}
  soil: Tobacco likes light, well-drained soil.
  frost_tolerance: Tobacco is killed by frost.
  fertilizer:
    - Give tobacco its potash as sulphate, because chloride spoils the leaf.
    - Give tobacco its potash as sulphate of potash, never muriate, because chloride spoils the burn of the leaf. Flue-cured tobacco needs only about 40–60 kg N per hectare on black soil; bidi and chewing types take much more.
    - {text: "Flue-cured tobacco typically gets 500–700 kg a hectare of a tobacco compound such as Compound C at planting, and a light nitrogen top dressing at three to four weeks. Late or heavy nitrogen gives dark leaf that cures badly. Avoid muriate of potash, which spoils the burn.", conditions: [Southern Africa]}
    - Flue-cured tobacco typically gets 30–70 kg N, 80–110 kg P2O5 and 90–120 kg K2O per hectare; go by a soil test.
  pruning:
    - Top tobacco when flower buds show, and remove the suckers that follow.
    - Top tobacco when the flower bud shows, leaving about 18–20 leaves, so that the leaves grow larger and heavier. Remove suckers weekly while small, or apply a suckercide just after topping, following the label.
  harvest:
    - Pick tobacco leaves from the bottom up as they turn yellowish, then cure them.
    - Reap tobacco two or three leaves at a time from the bottom, when they turn yellowish-green and snap off cleanly. Wear gloves and long sleeves and avoid wet leaf, since nicotine passes through the skin and causes sickness.
  pests:
    - The main pests of tobacco are tobacco caterpillar, budworm, hornworms, aphids and whitefly.
    - For pest control in tobacco, pick off caterpillar egg masses, plant castor as a trap and set pheromone traps. Use emamectin benzoate for caterpillars and thiamethoxam for aphids and whitefly, following the label. Pull broomrape before it flowers.
    - {text: "The main pests of tobacco are root-knot nematodes, cutworms, aphids and budworms. Rotate with Katambora Rhodes grass for nematodes, plant early and destroy old stalks. Scout weekly and use only products that your buyer approves, following the label.", conditions: [Africa]}
  diseases:
    - The main diseases of tobacco are mosaic, black shank, leaf curl and damping off.
    - For disease control in tobacco, use raised, thinly sown nursery beds and drench with metalaxyl plus mancozeb against damping off and black shank, following the label. Pull out plants with mosaic or leaf curl, and wash hands before handling the crop.
  toxicity: All parts of tobacco are poisonous to people and animals, and nicotine from wet leaves passes through the skin.
  propagation:
    - Tobacco is grown from seed.
    - {text: "Raise tobacco seedlings in float trays of pine bark, or on sterilised, sheltered beds near clean water; about 100 square metres of bed plants a hectare. Clip them for evenness and harden them for two to three weeks. Allow no smoking or snuff nearby, as it spreads mosaic.", conditions: [Southern Africa]}
  varieties:
    - Well-known kinds of tobacco include flue-cured Virginia, burley, oriental and cigar types.
    - {text: "Flue-cured (Virginia) tobacco is dried with heat in a closed barn, and is Zimbabwe's main kind. Burley, Malawi's main kind, is air-cured in open sheds and takes heavier soil and more nitrogen. Use certified seed and register as a grower before planting.", conditions: [Southern Africa]}
  light: Tobacco needs full sun.
  water:
    - Water tobacco moderately and evenly, as even a day or two of waterlogging can kill it.
    - Too much water in tobacco wilts and yellows the plants within a day or two, because the roots suffocate. Drain the furrows at once and stop irrigating. When the soil can be worked, hoe, earth up and give a light nitrogen dressing if the crop is young.
  lifespan: Tobacco is grown as an annual.
  storage:
    - Keep cured tobacco leaf baled in a cool, dry store, and check it for mould and cigarette beetle.
    - To flue-cure tobacco, colour the leaf at about 32–38 °C in moist air, then raise the heat slowly to about 50–55 °C with vents open to dry the blade. Finish the midrib at 65–70 °C. Curing takes about a week; let the leaf soften before grading.
    - {text: "Air-cure burley tobacco by hanging it, well spaced, in a roofed, airy shed for about four to eight weeks, until the midribs snap. Crowding and leaks cause barn rot. Grade and bale it when just pliable, never wet.", conditions: [Southern Africa]}
    - {text: "Cured tobacco comes out green if it is reaped unripe or heated too soon, and brown or spongy if the barn stays humid too long. Fill each barn with evenly ripe leaf, let it yellow fully and then ventilate well.", conditions: [Africa]}
    - {text: "Grade cured tobacco by stalk position, colour, length and damage, in good daylight, and never mix grades in a bale. Bale it just soft enough not to break, as wet leaf moulds. Keep out string, plastic and feathers.", conditions: [Africa]}
  companions:
    - Rotate tobacco with cereals or grasses, never with tomato, potato or pepper.
    - After tobacco, plant a grass such as Katambora Rhodes grass, which reduces root-knot nematodes, or a cereal; maize is a common choice but can carry the nematodes over. Avoid tomato, potato, pepper and beans, and leave three or four years before tobacco again.
  weeds: Weed tobacco for the first six weeks after transplanting, and pull broomrape before it seeds.
  pollination: Tobacco is mainly self-pollinating.
  symptoms:
    - Tobacco seedlings are very sensitive to polluted air. Smoke, heater fumes and ozone cause flecked, yellow or downward-curling leaves, so vent heaters outside. Smokers should wash their hands before touching them, to avoid spreading mosaic virus.
    - {text: "Stunted tobacco that wilts at midday usually has root-knot nematodes, seen as root galls. Wilting on one side with dark streaks in the stem is bacterial wilt, and mottled or bushy plants have a virus. Remove sick plants, rotate with grass and plant early.", conditions: [Africa]}
  temperature: Tobacco needs a warm climate, about 20–30 °C, with 100–120 frost-free days, moderate rain and light, well-drained soil. Dry weather is needed as the leaves ripen.
  reproduction: Tobacco reproduces by dust-fine seed, about 10,000 or more to a gram. Farmers cut off the flower heads, called topping, so that the plant puts its growth into the leaves.
