name: jujube
kind: crop
category: fruit
scientific_name: Ziziphus
synonyms: [Ziziphus mauritiana, Ziziphus jujuba]
aliases: [ber, indian jujube, chinese date, apple ber, बेर, 枣]
facts:
  description: Jujube is a thorny, drought-hardy fruit tree; Indian ber is tropical, while Chinese jujube stands hard frost.
  family: Rhamnaceae
  varieties:
    - Gola, Umran and Seb are Indian jujubes, and Li and Lang are Chinese ones.
    - {text: "Ber varieties in India are Gola and Seb (early), Kaithli, Mundia and Banarasi Karaka (mid-season), and Umran (late). Apple ber has large fruit and bears in its first year.", conditions: [South Asia]}
  propagation:
    - Jujubes are budded or grafted onto seedlings.
    - {text: "To improve wild or seedling ber in north India, cut it back in spring and bud the new shoots with Gola or Umran in June–August. It fruits in the following year.", conditions: [South Asia]}
  planting_time: Plant ber at the start of the monsoon, and Chinese jujube while dormant.
  plant_spacing: 5–8 m
  optimal_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8.5, credit: FAO EcoCrop}
  time_to_bearing: 2–4 years
  height: 4–12 m
  light: Jujubes need full sun.
  water:
    - Jujubes stand drought but crop better if watered as the fruit swells.
    - Ber needs no water while dormant in summer or at flowering. Irrigate every three to four weeks as the fruit grows, and stop about two weeks before picking.
  optimal_rainfall: {text: 300–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 130–4000 mm, credit: FAO EcoCrop}
  soil: Jujubes grow in poor, sandy or alkaline soil.
  pruning:
    - Prune jujubes while dormant, which for ber is the hot, dry season after harvest.
    - {text: "In north India, prune ber every year in May, when it is leafless, cutting last season's shoots back by about half to three-quarters. Fruit is borne on the new growth.", conditions: [South Asia]}
  harvest: Pick jujubes as they turn from green to yellow or reddish brown.
  pests:
    - Fruit fly is the main jujube pest.
    - For fruit fly in ber, destroy fallen fruit, plough under the trees in summer and remove wild ber nearby. Spray neem or an approved insecticide when fruit is pea-sized and again a few weeks later, following the label.
  diseases: Powdery mildew is the main disease of ber.
  companions: Low crops such as cowpea, other pulses or vegetables can be grown between young jujube trees until the canopy closes.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young jujube trees, with the mulch clear of the trunk.
  origin:
    - Chinese jujube comes from China, and the Indian jujube or ber from South Asia.
    - The largest producer of jujube today is China.
  uses:
    - Jujube is grown for fruit that is eaten fresh, dried or candied.
    - Fresh jujubes (ber) are crisp like apples and rich in vitamin C. Dried Chinese jujubes are sold as red dates, though they are unrelated to true dates.
  planting_method:
    - Plant grafted jujube in a wide hole with the graft well above the soil, then stake, water and mulch it.
    - {text: "To grow ber in India, plant budded trees 6–8 m apart in July–September or February–March. It stands drought and poor soil. Prune each summer, avoid irrigating at flowering, water as fruit swells and control fruit fly and powdery mildew.", conditions: [South Asia]}
  fertilizer:
    - Feed jujube with compost and a balanced fertiliser as growth starts each year, going by a soil test.
    - {text: "For ber in India, a tree of five years or more needs about 50 kg of farmyard manure, 1–1.25 kg urea and 1.5–2 kg superphosphate a year, with potash if the soil is low. Apply half the urea and all the rest in June–July, and the remaining urea at fruit set. Younger trees get a fifth per year of age.", conditions: [South Asia]}
  lifespan: Jujube is a tree that can crop for 50 years or more.
  toxicity: Jujube fruit is safe to eat, apart from its hard stone.
  storage: Jujube keeps for about a week fresh, and for months when dried.
  pollination: Jujube is pollinated by bees and other insects.
  symptoms:
    - Fruit drop in ber comes from dry soil, powdery mildew or fruit fly. Irrigate every three or four weeks after fruit set, control both pests and spray NAA on pea-sized fruit, following the label.
    - White powder on young ber fruit, which turns corky and cracks, is powdery mildew; misshapen fruit with maggots is fruit fly. Leaf fall in hot summer weather is normal dormancy.
  yield: An irrigated ber tree gives about 80–200 kg a year in its prime, and a rainfed one 40–80 kg. Pick in four or five rounds as fruit turns greenish yellow.
  drought_tolerance: Jujube is drought tolerant once established, but yields more with water in long dry spells.
