name: cucurbit
kind: crop
category: vegetable
aliases: [gourd, gourd family, cucurbitaceae, vine crop]
facts:
  description: Cucurbits are warm-season, mostly vining plants of the gourd family.
  family: Cucurbitaceae
  optimal_ph: 6–7
  optimal_temperature: 20–32 °C
  varieties: Cucurbits include cucumber, squash, pumpkin, melon, watermelon, gourds and chayote.
  planting_method:
    - Sow cucurbits in warm, manured mounds, or start them in pots and transplant without disturbing the roots.
    - {text: "To grow gourds in India, sow soaked seed in manured pits or along channels in February–March or June–July, keeping two plants a pit. Train rainy-season vines on a bower, top-dress at vining and flowering, and set fruit fly traps as flowers open.", conditions: [South Asia]}
    - {text: "For riverbed (diara) gourds and melons in north India, dig trenches down to moist sand in November–December, fill them with manure and sow sprouted seed. Shield the north side with grass screens. The crop reaches market in March–May.", conditions: [South Asia]}
    - {text: "To grow early gourds under low tunnels in north India, sow or transplant in December–January and cover the rows with clear film on hoops. Remove it in February, before flowering, so that bees can work. Harvest comes about a month early.", conditions: [South Asia]}
    - To build a bower (pandal, machan) for gourds, set 2 m poles about 3 m apart and join them with a wire or rope grid. Lead one stem up, removing its side shoots, and pinch it at the top. Fruit is straighter and rots less.
  planting_time: Plant cucurbits after the last frost, once the soil is above 18 °C; in India, sow in spring or with the monsoon.
  light: Cucurbits need six to eight hours of direct sun.
  water: Water cucurbits deeply at the base, 25–50 mm a week, especially while fruit swells.
  soil: Cucurbits like warm, well-drained loam with plenty of compost.
  frost_tolerance: Cucurbit vines are killed by frost.
  fertilizer:
    - Give cucurbits compost or rotted manure at planting, and feed again when they start to run and to flower.
    - For micronutrients in gourds and melons, spray boron at the four- to eight-leaf stage and at flowering to improve fruit set, or use a vegetable micronutrient mixture, following the label.
  pests:
    - The main pests of cucurbits are fruit fly, pumpkin and cucumber beetles, aphids, whitefly and spider mites.
    - For organic pest management in pumpkin and gourds, net the seedlings, hand-pick red beetles in the morning and dust the leaves with wood ash. Hang cue-lure and yellow sticky traps, bag young fruit, bury stung fruit and spray neem in the evening, following the label.
  diseases: The main diseases of cucurbits are powdery mildew, downy mildew, mosaic viruses, anthracnose and wilts.
  weeds: Hoe cucurbits shallowly until the vines spread, then mulch them.
  pollination:
    - Most cucurbits have separate male and female flowers and need insects to move the pollen.
    - If tiny cucurbit fruits yellow and drop, brush pollen from a newly opened male flower onto the female, which has a small fruit behind it.
  toxicity: Never eat a cucurbit fruit that is unusually bitter, as it can cause severe vomiting and diarrhoea even when cooked.
  propagation: Propagate cucurbit from seed, disturbing the roots as little as possible.
  companions: Rotate cucurbit with beans, maize or other unrelated crops, leaving two to three years between cucurbits.
  uses: Cucurbits are grown for fruit that is eaten raw or cooked.
  lifespan: Most cucurbits are grown as annuals.
  symptoms: To get more female flowers on gourds, pinch the main vine to force side shoots, avoid excess urea and water evenly. Early flowers are normally all male, and heat prolongs this. Commercial growers spray ethephon at the two- and four-leaf stages, following the label.
