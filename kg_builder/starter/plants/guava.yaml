name: guava
kind: crop
category: fruit
scientific_name: Psidium guajava
aliases: [amrud, amrood, koyya, अमरूद, guayaba, 番石榴]
facts:
  description:
    - Guava is a tough, small tropical American tree with fragrant fruit rich in vitamin C.
    - A guava is a berry with many small, hard, edible seeds, and has about four times the vitamin C of an orange. The skin is edible too.
  family: Myrtaceae
  varieties:
    - Allahabad Safeda, Sardar (Lucknow 49) and Lalit are popular guavas.
    - {text: "Good guava varieties in India are Allahabad Safeda, Sardar (Lucknow 49), Shweta and Hisar Safeda with white flesh, and Lalit, Hisar Surkha and Arka Kiran with pink flesh. VNR Bihi has very large fruit.", conditions: [South Asia]}
  planting_method:
    - Plant guavas in 60–75 cm pits filled with soil and rotted manure.
    - To grow guava, plant grafts or air layers 5–6 m apart with the monsoon, and train three or four main branches. Manure twice a year, water while fruit swells and tip-prune yearly, since fruit comes on new shoots. Bearing starts in two or three years.
    - {text: "To get a good winter guava crop in north India, withhold water in April–May and remove the spring flowers, or prune new shoots by half in early May. Manure and irrigate in June. The monsoon flowers then give sweet fruit with little fruit fly.", conditions: [South Asia]}
  propagation:
    - Guavas are grown by air layering, grafting or cuttings.
    - Guava is propagated by air layering in the monsoon, by wedge grafting onto seedlings, or by patch budding in summer. Seedlings bear late and vary.
  planting_time:
    - Plant guavas at the start of the rains.
    - {text: "In north India, plant guava in July–September, or in February–March with irrigation. In the south plant from June to December.", conditions: [South Asia]}
  plant_spacing: 5–6 m, or 2–3 m in pruned high-density orchards
  optimal_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–33 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–45 °C, credit: FAO EcoCrop}
  hardiness_zone: 9–11
  time_to_bearing: 2–3 years
  height: 3–10 m
  crop_yield: 15–30 t/ha
  longevity: 30–40 years
  light: Guavas need full sun.
  water:
    - Water guavas every one to two weeks in dry weather while fruiting.
    - Irrigate guava every 7–10 days in summer and every 20–25 days in winter while it carries fruit. Trees being rested for a winter crop get no water in late spring.
  optimal_rainfall: {text: 1000–3000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–5000 mm, credit: FAO EcoCrop}
  soil: Guavas grow in most drained soils.
  frost_tolerance:
    - Young guavas are killed at about -2 °C, though older trees often resprout.
    - Guava is frost tender, so protect it or bring it under cover where winters freeze.
  fertilizer:
    - A mature guava typically gets 30–50 kg manure, 500–900 g N, 300–600 g P₂O₅ and 500 g K₂O a year in two doses; go by a soil test.
    - A guava tree of five years or more needs about 40–50 kg of farmyard manure, 600 g N, 300 g P2O5 and 400 g K2O a year, half at the start of the monsoon and half at its end. Young trees get a fifth for each year of age.
  pruning:
    - Prune guavas after harvest, since they fruit on new shoots.
    - Prune guava every year after harvest, cutting last season's shoots back by a third to a half and removing suckers and dead wood. In close plantings, head young trees at 60–70 cm and keep them about 2 m tall.
  harvest: Pick guavas four to five months after flowering, as they turn yellowish green.
  storage: Guavas keep for two to three weeks at 8–10 °C when picked mature green.
  pests:
    - Guava pests include fruit flies, mealybugs, bark-eating caterpillar and root-knot nematodes.
    - For pest control in a guava orchard, trap fruit flies with methyl eugenol, bag fruit and bury windfalls. Clear and plug bark caterpillar holes, and spray neem oil for mealybug, whitefly and tea mosquito bug, following the label.
    - For fruit borer caterpillars in guava, which leave a hole with droppings, destroy bored fruit and bag the rest when small. Spray neem or spinosad at fruit set, following the label. Avoid growing pomegranate alongside.
    - Sucking pests of guava are mealybugs, spiralling whitefly and scale, which leave black sooty mould. Prune infested shoots, control ants and spray neem oil with soap under the leaves, following the label.
    - For termites on guava and other fruit trees, scrape off the mud galleries, remove dead wood and keep the basin moist. Drench the base with imidacloprid or fipronil, following the label.
  diseases:
    - Wilt and anthracnose are the main guava diseases.
    - Guava wilt yellows the leaves and dries branches one by one, and cannot be cured once advanced. Uproot dead trees, improve drainage, avoid cutting roots and apply Trichoderma with manure and neem cake. Check for root-knot nematode, and replant clean stock elsewhere.
    - For scabby spots or anthracnose on guava fruit, prune dead twigs, remove mummified fruit and spray copper oxychloride from fruit set, following the label. Bagging fruit also keeps off tea mosquito bug, which causes similar scabs.
  pollination: Guavas are self-fertile.
  companions:
    - Low crops such as cowpea, other pulses or vegetables can be grown between young guava trees until the canopy closes.
    - Intercrop young guava for the first three or four years with cowpea, moong, gram or beans. Avoid tomato, brinjal and okra, which build up root-knot nematodes.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young guava trees, with the mulch clear of the trunk.
  origin:
    - Guava comes from tropical America.
    - The largest producer of guava today is India.
  uses: Guava is grown for fruit that is eaten fresh or made into juice, jelly and paste.
  toxicity: Guava fruit is safe to eat, skin and seeds included.
  symptoms:
    - To control flower and fruit dropping in guava, keep the soil evenly moist from flowering, mulch, manure on time and spray zinc and boron before bloom. Gibberellic acid at flowering improves set, following the label. Check fallen fruit for fruit fly maggots; some drop in hot, dry wind is normal.
    - Bronze or purple guava leaves point to shortage of phosphorus, potash or zinc, to winter cold, or to nematodes on the roots. Check for root galls, manure fully and spray zinc and boron, following the label.
    - A guava tree drying branch by branch usually has wilt, root-knot nematode or bark-eating caterpillar. Look for webbed droppings on the trunk and galls on the roots. Plug borer holes, drain the basin, apply neem cake with Trichoderma and remove trees that die.
    - Small, hard or cracked guavas come from overcropping, dry soil or boron shortage. Thin the fruit, irrigate regularly as it swells, and give potash and foliar boron.
    - Yellowing guava leaves with a wilting branch suggest wilt or root-knot nematode, so check the roots for knots. Small leaves yellow between the veins mean zinc deficiency, and bronzed leaves too little phosphorus and potash. Drain the basin, and add manure, neem cake and Trichoderma.
  container: A potted guava needs full sun, a 40–50 cm pot and protection from frost. Water when the top dries and prune to size after fruiting. Reddish leaves in cool weather are normal.
  yield: A grafted guava gives about 50–100 kg a year from its sixth to eighth year. For larger fruit, prune yearly, thin crowded clusters, give potash and water regularly as it swells.
  spacing: Space guava 6 × 6 m (about 110 trees an acre), or 3 × 3 m with yearly pruning. A meadow orchard at 2 × 1 m needs pruning two or three times a year.
  reproduction: Guava seeds are dispersed by birds, bats and other animals that eat the fruit and pass the hard seeds in their droppings.
  temperature: Guava grows in tropical and subtropical climates, best at about 23–28 °C, and stands drought and poor soil better than most fruit trees. Uttar Pradesh and Madhya Pradesh lead in India.
