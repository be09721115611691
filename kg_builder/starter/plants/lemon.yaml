name: lemon
kind: crop
category: fruit
scientific_name: Citrus limon
synonyms: [Citrus × limon]
aliases: [lemon tree, assam lemon, nimbu, नींबू, limón, limonero, 柠檬]
facts:
  description:
    - Lemon is a small, often thorny evergreen citrus tree with sour yellow fruit.
    - The lemon is a hybrid of citron and bitter orange that grows on a thorny evergreen tree, which can carry flowers and fruit at once. Its sourness comes from about 5% citric acid.
    - Lemons are larger, yellow and a little more cold-hardy than limes, and the two are different species. Limes are picked green, but also turn yellow if left to ripen fully.
  optimal_rainfall: {text: 1000–2300 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–4000 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 6.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–28 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 12–36 °C, credit: FAO EcoCrop}
  family: Rutaceae
  flowering: Lemon trees can flower several times a year, most heavily in spring.
  varieties:
    - Eureka and Lisbon are the standard lemons, and Meyer is a sweeter, compact hybrid that suits pots.
    - {text: "Lemon varieties in India include Assam Lemon, Pant Lemon 1, Baramasi, Eureka, Kagzi Kalan and the hill lemon or galgal.", conditions: [South Asia]}
  propagation:
    - Lemons are grown by budding, cuttings or air layering; fresh pips sprout in two to six weeks but take many years to fruit.
    - Lemon pips sprout in two to four weeks if sown fresh, 1 cm deep, in warm, moist mix. Separate crowded seedlings into their own pots when they have about four leaves. They make good houseplants but take seven years or more to fruit.
  plant_spacing: 4–6 m
  height: 3–6 m, or 1–2 m in a pot
  spread: 3–5 m
  crop_yield: 15–40 t/ha
  frost_tolerance:
    - Lemon trees are damaged at about -2 °C, so bring potted ones inside before frost.
    - Lemon is frost tender, so protect it or bring it under cover where winters freeze.
  harvest:
    - Pick lemons six to nine months after flowering, when yellow and heavy.
    - Lemons take six to twelve months to ripen and stay green for most of it. Pick when yellow, glossy and slightly yielding; they do not ripen further off the tree.
  storage: Lemons keep for about a month in the fridge, and for several months at 10–13 °C in humid air.
  pollination: Lemons are self-fertile; indoors, brushing the flowers helps fruit to set.
  toxicity: Lemon fruit is safe for people, but the peel, oil and leaves can upset dogs and cats.
  light: A lemon tree needs six to eight hours of direct sun a day, and the brightest window or a grow light indoors.
  water: Water a lemon tree deeply when the top 5 cm of soil is dry, about weekly in warm weather, and never leave its pot standing in water.
  soil: Lemon grows best in well-drained sandy loam, or a gritty citrus mix in pots.
  fertilizer:
    - Feed a lemon tree with a nitrogen-rich citrus fertiliser containing magnesium, iron and zinc, three times between early spring and late summer, or monthly in a pot.
    - The micronutrients lemon needs most are zinc, then iron, manganese and boron. Shortage shows as small young leaves, yellow between green veins. Spray a citrus micronutrient mixture or zinc sulphate on each new flush when the leaves are two-thirds grown, two or three times a year, following the label.
    - A bearing lemon or acid lime tree needs about 30 kg of farmyard manure, 600 g N, 200 g P2O5 and 300 g K2O a year, in two or three splits before each main flowering. Start at a fifth of this and increase it yearly.
    - To improve growth in lemon, remove suckers and dead wood, give manure and nitrogen before each flush and spray 0.5% zinc sulphate on the young leaves. Protect new shoots from leaf miner and caterpillars.
  origin:
    - Lemon comes from South Asia, where it arose as a hybrid of citron and sour orange.
    - The leading producers of lemon today are India, Mexico, China, Turkey and Argentina.
    - California grows most of the lemons in the United States, and Arizona nearly all the rest.
  planting_method:
    - Plant a lemon tree in a sunny, well-drained spot with the root ball slightly high and any graft well above the soil, then water it deeply.
    - {text: "To grow Assam lemon in north-east India, plant rooted cuttings or air layers 3 m apart in May–August. Manure in February and September, and prune dead wood and water shoots in winter. It bears from the second or third year, nearly all year round.", conditions: [South Asia]}
    - To grow a lemon tree at home, buy a grafted plant and give it full sun, free-draining soil and shelter from frost. Water deeply when the top 5 cm dries, feed regularly with citrus fertiliser and remove suckers. Expect fruit in one to three years.
  container:
    - A lemon tree can be grown indoors in a cold climate, best as a grafted Meyer lemon. Give it a south window plus a grow light in winter, and summers outside. Use gritty mix, water when the top 5 cm is dry, feed with citrus fertiliser and hand-pollinate.
    - Repot a lemon tree in spring into a pot only about 5 cm (2 in) wider, with large drainage holes; terracotta or fabric helps it dry. Use citrus mix or potting mix with bark and perlite, at the same depth. An oversized pot stays wet and rots roots.
  symptoms:
    - When something is wrong with a potted lemon tree, the commonest causes are overwatering, too little light and hunger, which all yellow and drop leaves. Let the top 5 cm dry, give the sunniest spot and use citrus feed. Check for sticky scale and for mite webbing.
    - A lemon tree that has lost its leaves can be revived if the twigs are green. Cut off brown wood, check for rotten roots, and keep it warm and bright, watering sparingly. Remove flowers and shoots below the graft, and feed once new leaves grow, usually within two months.
    - Black or brown spots on lemon leaves may be sooty mould (wipes off), scale insects (bumps that pick off), sunburn or a minor fungal spot. Wash the leaves, treat scale with horticultural oil, following the label, and keep foliage dry. Raised corky spots with yellow halos may be canker, which should be reported.
    - Lemon leaves curling down usually mean wet roots or cold, while leaves folding upward mean thirst or heat. Twisted new leaves suggest aphids, mites or leaf miner. Check the soil and undersides; soft new growth often droops harmlessly.
    - A potted lemon with yellow leaves and no flowers is usually underfed and short of sun. Refresh the mix, feed regularly with citrus fertiliser and give eight hours of sun and a cool winter. Seed-grown trees may take 7–15 years to bloom.
    - To control flower and fruit dropping in lemon, water lightly and regularly, neither drying out nor flooding the tree in bloom. Manure before flowering, spray zinc and boron, and control psylla. NAA on pea-sized fruit reduces the drop, following the label. Many flowers are male and fall naturally.
    - Lemon fruit cracks when a dry spell is followed by heavy rain or irrigation. Water lightly every few days in summer, mulch, give potash and boron, and pick as soon as fruit is full-sized.
    - Tiny lemons that turn yellow and fall off are mostly natural thinning, since the tree keeps only a few per cent of its flowers. If all drop, water more evenly, give more light and feed.
    - Yellow leaves on a lemon tree in winter usually come from cold, wet roots and low light. Water less, raise the pot off the floor and add light. In summer, they more often mean that it needs citrus feed.
    - A lemon seedling that has stopped growing is usually between flushes, as citrus grows in bursts. Give it warmth, sun and a weak feed, and do not overwater or overpot it.
    - A field lemon or lime that does not fruit is often a young seedling, shaded, or overfed and overwatered. Seedlings need four or five years. On an older tree, remove water shoots, withhold water for about a month, then manure and irrigate.
  pruning: Prune a lemon tree in early spring, removing dead wood, crossing shoots and suckers below the graft, and shortening leggy shoots by up to a third. To make a tall, unbranched one bush out, cut the top just above a leaf at the height where you want branches.
  pests:
    - Little black bugs massed on lemon shoots are usually black citrus aphids, or black scale if they do not move. Hose or wipe them off and use insecticidal soap, following the label. Caterpillars like bird droppings are swallowtail larvae and can be picked off.
    - For pest control in a potted lemon, check the leaf undersides monthly and before bringing it indoors. Wipe off scale and mealybugs, shower off mites and aphids, and use horticultural oil, following the label.
    - For pest control in a lemon orchard, hand-pick butterfly caterpillars and spray neem oil on each new flush for leaf miner, psylla and aphids. Use thiamethoxam outside flowering only if shoots are badly damaged, following the label.
  diseases:
    - Raised, corky brown spots with a yellow halo on lemon leaves and fruit are canker. Prune and burn spotted twigs, control leaf miner and spray copper oxychloride on new flushes in the rains, following the label.
    - Root and collar rot of lemon causes yellow leaves and gum at the base of the trunk. Keep water away from the trunk, scrape off dead bark and paint with Bordeaux paste. Drench with metalaxyl and mancozeb, following the label.
  weeds: For weed control in lemon and other citrus, hand-weed and mulch the basins, and mow or grow a pulse between rows. Do not dig deeply, as the feeding roots are shallow.
  uses:
    - Lemons are sour because their juice is about 5% citric acid. One lemon gives about 45 ml (three tablespoons) of juice and 20 mg of vitamin C, and lemons were carried on ships to prevent scurvy.
    - Lemons are used for lemonade, cooking, baking and marmalade, and the peel gives zest, pectin and an oil for perfume and cleaners.
  temperature: Lemons need a mild, nearly frost-free subtropical or Mediterranean climate. Lemons need less summer heat than oranges, and near the coast they flower and fruit all year.
  lifespan: A lemon tree lives about 50 years in the ground, and sometimes 100. Trees in pots usually have shorter lives.
relations:
  is_a: [citrus]
