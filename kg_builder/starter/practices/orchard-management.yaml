name: orchard management
kind: practice
category: crop care
aliases: [orchard care, fruit orchard, new orchard]
facts:
  description: Orchard management is the yearly round of pruning, manuring, watering, weeding and pest control that keeps fruit trees bearing.
  planting_method:
    - To plant a new orchard, test the soil and water, fence the land and plant a windbreak. Dig pits 60–100 cm wide and deep a month ahead, and refill with topsoil, 20–30 kg of manure and 500 g of superphosphate. Plant grafts with the union above ground, then stake and water.
    - High-density planting sets fruit trees closer, for example mango at 5 × 5 m or 3 × 2 m and guava at 3 × 3 m or 2 × 1 m. It gives earlier and larger crops, but only with drip irrigation and pruning every year.
    - To care for newly planted fruit saplings, water every few days, mulch, stake and shade them through the first summer. Remove shoots from below the graft, cut off the grafting tape and pinch off any flowers.
    - To plant an orchard on a hill slope, set trees along the contour on half-moon terraces about 1.5–2 m across. Keep grass or pineapple strips between rows and mulch the basins to hold soil and water.
    - {text: "In India, state horticulture departments give aid for new orchards, drip irrigation, mulching, polyhouses and pack houses under the Mission for Integrated Development of Horticulture. Rates change, so ask the block horticulture officer and apply with land records before starting work.", conditions: [South Asia]}
  planting_time: {text: "In India, plant evergreen fruit trees such as mango, guava and citrus in July–September, or February–March with irrigation. Plant deciduous ones such as apple, peach, plum, pear and grape while leafless, in December–February.", conditions: [South Asia]}
  spacing: The usual spacing for fruit crops is 10 m for mango, jackfruit and litchi, 8 m for sapota, aonla and ber, 5–6 m for guava and citrus, 4–5 m for pomegranate and custard apple, and 1.8 m for banana and papaya.
  harvest: A commercial crop can be taken after about one year from banana and papaya, two to three from grape and pomegranate, three to four from guava and ber, and five to six from grafted mango, citrus and sapota. Remove earlier flowers on trees so that they build a strong frame.
  fertilizer:
    - Apply manure and fertiliser to fruit trees in a shallow ring under the outer half of the canopy, never against the trunk. Cover it and irrigate. The best times are after harvest, at the start of the rains and after fruit set.
    - For organic manuring of fruit trees, apply 30–50 kg of compost or 10–15 kg of vermicompost with 2–3 kg of neem cake to each bearing tree at the start of the rains. Grow a green manure between the rows and mulch the basins.
  companions: Good annual intercrops for a young orchard are cowpea, moong, gram, groundnut, onion and other low vegetables, with turmeric or ginger once shade grows. Keep the tree basins clear, and avoid tall or thirsty crops such as sugarcane, rice and maize.
  pests:
    - To reduce snakes in an orchard, keep grass short, clear heaps of brush and stones, and control the rats they feed on. Wear boots and carry a torch; repellents do not work. Call a trained rescuer instead of killing one, and take anyone bitten straight to hospital.
    - To protect young fruit trees from termites, clear dead wood, use only rotted manure, add neem cake and keep the basin moist. Brush off mud tubes and, if attack continues, drench with imidacloprid or fipronil, following the label.
    - To keep parrots, bats and squirrels off fruit, net small trees or bag the fruit, hang reflective tape and pick as soon as it is mature. Use fine, taut netting that does not entangle animals.
  weeds:
    - For weed control in an orchard, hoe and mulch the basins, and mow or grow a legume between the rows. Glufosinate or glyphosate can be used with a hood where approved, kept off leaves and green bark and following the label.
    - To control Loranthus (mistletoe) on mango, citrus or teak, saw off the infested branch well below the swelling before the parasite fruits. Paint the cut with Bordeaux paste and check yearly.
  temperature: To protect young fruit plants from winter frost, thatch them on three sides, leaving the south-east open, and irrigate before cold nights. Remove the covers and prune dead tips once frost has passed.
  varieties:
    - Fruit crops for dry land or wasteland are ber, aonla, custard apple, bael, tamarind, karonda and jamun. Plant them in large manured pits with contour trenches or half-moon basins to catch rain, and protect them from grazing.
    - Fruit crops that tolerate salty or alkaline soil are date palm, ber, aonla, bael, guava and karonda. Mango, citrus, banana and papaya are sensitive. On sodic land, mix gypsum and manure into each pit.
  propagation: {text: "In India, buy fruit plants from a government or university nursery, or one accredited by the National Horticulture Board. Choose labelled grafts about a year old, with a healed union and no galls on the roots, and keep the bill.", conditions: [South Asia]}
  symptoms: Fruit trees that do not bear are usually too young, seedlings instead of grafts, shaded, overfed with nitrogen or lacking a polliniser. Prune to let in light, manure after harvest and withhold water before the flowering season.
  diseases: To protect fruit tree trunks from rot, borers and sunburn, paint the lowest 60–100 cm with Bordeaux paste or lime wash before and after the monsoon. Keep soil, mulch and irrigation water off the bark.
  water:
    - After an orchard is flooded, drain it quickly, scrape silt away from the trunks and prop leaning trees. Loosen the basins once dry, prune dead wood and delay fertiliser until new growth shows.
    - To water fruit saplings where water is scarce, bury an unglazed clay pot beside each and refill it weekly, or use drip. Mulch thickly and shape a basin to catch rain.
