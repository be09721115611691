name: herb garden
kind: practice
category: growing system
aliases: [kitchen herbs, culinary herbs, potted herbs, herb pot, herb planter, herbs]
facts:
  description: A herb garden is a bed or group of pots of kitchen herbs. Most are easy, given six hours of sun, good drainage and regular picking; the commonest mistakes are overwatering and a dim windowsill.
  planting_method: To grow herbs, put them in a sunny place in pots at least 20 cm (8 in) wide with drainage holes. Sow basil, cilantro, dill and parsley; buy plants of rosemary, thyme, sage and mint. Water when the top 2 cm is dry, feed lightly, and pinch the tips often.
  varieties:
    - The easiest herbs for a beginner to start from seed in pots are basil, cilantro, dill, chives and parsley. Mint, thyme, oregano and rosemary are slow from seed and better bought as small plants.
    - For a hot, humid balcony, the best herbs are basil, Thai basil, lemongrass, rosemary, oregano, chives and mint, in pots of 25 cm or more with afternoon shade. Grow coriander, dill and parsley in the cooler months.
  companions:
    - Plant herbs together by their thirst. Rosemary, thyme, sage, oregano and lavender share a dry, gritty pot; basil, parsley, cilantro and chives share a moist one. Mint and lemon balm need pots of their own, as does shrubby lemon verbena.
    - Marigolds and sweet alyssum grow well among herbs and draw hoverflies and bees, though they do not reliably repel pests. Use compact kinds at the edges so that they do not shade the herbs.
  spacing: "Allow each herb about 15–20 cm (6–8 in) of container: three plants suit a 30–35 cm pot and three or four a 60 cm window box. Rosemary and sage soon need a 30 cm pot each."
  yield: For one or two cooks, one plant each of rosemary, thyme, sage, oregano, mint and chives is enough, with two or three of parsley and three or four of basil, more for pesto. Sow a pot of cilantro or dill every three weeks.
  soil: For herbs in containers use a general potting mix, never garden soil. Mix in a quarter to a third of perlite or grit for rosemary, thyme, sage and oregano, and a little compost for basil, parsley and mint. The pot must have drainage holes.
  planting_time: "Herbs can be sown straight outside: cilantro, dill, parsley and chives from a few weeks before the last frost, and basil once nights stay above 10 °C (50 °F). Hardened-off plants of thyme, sage and mint stand light frost, but keep basil in until all frost is past."
  harvest:
    - Harvest basil, mint, oregano, thyme and rosemary by cutting stem tips just above a pair of leaves, which makes them branch; picking single leaves does not. Cut parsley, cilantro and chives by the outer stalks at the base. Take a third at most.
    - Start picking herbs when they are about 15 cm tall with several sets of leaves. Cut in the morning, little and often, and stop hard cutting of woody herbs six weeks before frost.
  lifespan: "Chives, mint, thyme, oregano and sage regrow in last year's pots: trim dead stems, replace the top few centimetres of mix, divide crowded clumps and start watering. Basil, cilantro and dill are annuals and must be resown, and parsley bolts in its second year."
  symptoms:
    - Herbs with curling, yellow or drooping leaves are most often overwatered. If the soil is wet and leaves are soft, let it dry; if it is dry and they are crisp, soak the pot. Also check the tips for aphids and move plants away from heaters and cold glass.
    - Herbs that are not growing usually lack light, warmth or food. A windowsill often gives too little, so add a grow light for 12–14 hours. Thin seedlings, let the surface dry between waterings and feed weakly. Oregano, thyme and mint are tiny for their first month.
    - White mould on herb seed pods, peat pots or compost is a harmless surface fungus, but warns that they are too damp. Remove the humidity dome once seeds sprout, scrape it off, water from below and run a small fan.
  pests:
    - To clear aphids from herbs, isolate the pots, cut off the worst tips and rinse hard every two or three days for a fortnight. Insecticidal soap works only on contact, so wet the leaf undersides and repeat, following the label. Go easy on nitrogen and wash leaves before eating.
    - Small flies around indoor herbs are fungus gnats, which breed in wet compost. Let the top 3 cm dry, water from below and set yellow sticky traps. The herbs are still fine to eat.
  shade_tolerance: Mint, parsley, chives, cilantro, chervil, lemon balm and sorrel grow with three or four hours of sun. Basil, rosemary, thyme and oregano need six or more.
  storage: Dry woody herbs such as thyme, oregano and rosemary in small bunches somewhere airy and shaded for one or two weeks, then jar them. Soft herbs such as basil, parsley, chives and cilantro keep their flavour better chopped and frozen.
  frost_tolerance: Thyme, sage, oregano, chives and mint overwinter outdoors in most temperate gardens if their pots drain and are sheltered. Bring in lemongrass and lemon verbena, and rosemary and bay where winters are hard. Basil dies at the first frost.
  container:
    - Shop-bought herbs often droop after potting up, because they were raised soft and crowded under glass. Water once, keep them in bright shade for several days and trim by a third. Introduce sun gradually and do not water again until the surface dries.
    - Herbs in mason jars or pots without holes usually rot, and gravel at the bottom does not prevent it. Grow them in a plastic pot with holes and stand that inside the decorative one.
  light: {text: "An indoor herb garden needs a window with at least five or six hours of direct sun, or an LED grow light 15–30 cm above it for 12–16 hours. Chives, mint and parsley cope best with less; rosemary and basil suffer first.", conditions: [indoors]}
  water: "Water potted herbs by feel, not by schedule: basil, mint, parsley and cilantro when the surface dries, and rosemary, thyme, sage and oregano when it is dry 3–5 cm down. Soak until it drains, then empty the saucer."
  fertilizer: Feed potted leafy herbs with half-strength balanced liquid fertiliser every two to four weeks while growing. Rosemary, thyme and oregano need it only once or twice a season, and lose flavour if overfed.
  pruning:
    - Herbs that have flowered are still safe to eat. Pinch buds off basil, mint and oregano to keep leaves coming, and trim thyme and sage after blooming. Bolting cilantro, dill and parsley cannot be turned back, so resow.
    - Trim woody herbs such as thyme, sage, rosemary and winter savory every spring or just after flowering, keeping green leaves below each cut. Unpruned ones go bare and sprawl within a few years.
  propagation: Basil, mint, oregano, lemon balm and sage root from cuttings in water; rosemary and thyme do better in gritty mix. Cilantro, dill and parsley do not root from cut stems and must be sown.
  transplanting: To move herbs from a hydroponic pod garden to soil, trim the tops by a third, plant the whole plug in moist mix and keep it shaded and well watered for a week. Some wilting is normal.
  toxicity: Basil, thyme, rosemary, sage, dill and cilantro are safe to grow around cats and dogs. Keep pets from chives, garlic and other onions, and from pennyroyal.
  uses: Lemon thyme, basil, mint and lemongrass do not keep mosquitoes away just by growing nearby. Their oils repel only briefly, when the leaves are crushed.
