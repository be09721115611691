name: watering
kind: practice
category: irrigation
aliases: [irrigation, sinchai, सिंचाई, riego]
facts:
  description: Watering makes up the difference between what plants use and what rain supplies.
  uses: Watering matters most for seedlings, new transplants and crops that are flowering or filling fruit.
  water:
    - Water deeply when the top 2–5 cm of soil is dry; most gardens need about 25 mm, or 25 litres per m², a week and more in heat.
    - The best time to water is early morning, at the base of the plant.
    - Water pots until it runs from the holes, and empty the saucer.
    - A plant that wilts in wet soil is overwatered, while one that wilts in dry soil needs a soak.
    - Tap water suits most plants, but avoid softened water, and use rainwater for lime-hating ones.
    - Before a holiday, soak and mulch plants, move pots into shade and set up a drip timer or wick.
    - How often to water a garden depends on the soil and weather, so push a finger in and water when it is dry 3–5 cm (1–2 in) down. Established beds usually need one or two deep soakings a week, and new plants and pots more. Deep, less frequent watering makes deeper roots than a daily sprinkle.
    - To tell overwatering from underwatering, feel the soil and lift the pot. Soft, yellow, drooping leaves in wet, heavy soil mean too much; crisp, curled or limp leaves in dry, light soil mean too little. Soak a dry plant, and let a wet one drain and partly dry before watering again.
    - Grey water from laundry or baths can be used on ornamental plants and trees if it holds only mild detergent, without bleach, boron, softener or much sodium. Use it within a day, on the soil, and alternate with fresh water. Keep it off vegetables, seedlings and pots, and check local rules.
    - Hard tap water is fine for most plants, though it leaves white marks and slowly raises the pH in pots. Use rainwater for azaleas, blueberries, gardenias, calatheas and carnivorous plants. Avoid water from a salt-based softener. Normal levels of chlorine do no harm.
    - Distilled, reverse osmosis (RO or RODI) and dehumidifier water are safe for ornamental plants, and the first two are ideal for carnivorous plants. Such water has no minerals, so use a complete fertiliser that includes calcium and magnesium.
    - Do not water plants with freshly chlorinated or saltwater pool water. Ordinary pool water can go on lawns and established shrubs once it has stood untreated for about a week and tests free of chlorine, provided that it has no algaecide. Occasional splashes do no harm.
    - To get water to a bed far from the tap, leave a long hose or cheap polyethylene pipe laid along a fence, with a splitter at the house and a short hose or drip line at the far end. Add a battery timer, or keep a barrel filled by the bed. Drain it before winter.
    - For a home watering system, use drip line or soaker hose in beds and pots, and sprinklers only for lawn, on separate zones. Fit a timer, backflow preventer, filter and pressure reducer at the tap. A rubber or hybrid hose with brass fittings kinks least and lasts longest.
    - After days of heavy rain or a flash flood, most garden plants recover if the water drains within a day or two. Empty saucers, move pots under cover, keep off the soil and do not water until it dries. Trim rotted parts and feed lightly later. Discard produce touched by floodwater.
    - Watering in sunshine does not burn leaves, so water a wilting plant at once. Morning is best because less evaporates and leaves dry quickly; evening is fine if you keep the foliage dry.
    - To revive a dried-out plant, stand the pot in water for 30 minutes until the root ball is soaked, drain it and keep it in shade. Most perk up within a day. Trim crisp leaves afterwards, and do not feed until it is growing again.
    - The stages at which field crops most need irrigation are crown rooting and flowering in wheat, booting to flowering in paddy, silking in maize, flowering and boll setting in cotton, pegging in groundnut, pod filling in soybean and pulses, and tillering in sugarcane.
    - Over a season, paddy needs roughly 1,200–1,500 mm of water, sugarcane 1,500–2,500, cotton 700–1,000, maize 500–650, wheat 400–500, and mustard, gram and bajra 250–400. Choose the crop by the water that you can count on.
    - Water newly planted flowers and vegetables daily for the first week, every two or three days for the next two, and then as the soil dries. Aim at the root ball. Even drought-tolerant plants need regular water in their first year.
    - Light rain often wets only the surface, so check with a finger or a rain gauge before skipping watering. About 25 mm (1 in) a week is enough for most beds. To time a sprinkler, see how long it takes to fill a tuna tin that deep.
    - Bottom watering means standing a pot in water for 15–30 minutes, until the top is damp, then draining it. The method wets the mix evenly and keeps leaves dry. Water from the top every month or so to flush out salts.
    - Cheap moisture meters are only a rough guide, and misread in chunky or salty mixes. A finger, a wooden skewer or the weight of the pot is more reliable.
    - Rain barrel water is good for ornamental plants. On food crops, apply it to the soil, not the leaves, and wash the produce, as roofs carry bird droppings. Keep the barrel covered against mosquitoes, and drain it before hard frost.
    - Cooled, unsalted cooking water and freshwater aquarium water are fine for plants. Do not use salty or greasy water, milk, sugar water or soft drinks, which harm roots or grow mould.
    - To water plants while on holiday, use a timer and drip line outdoors. Indoors, water well, move pots out of the sun and run wicks from a jug; most houseplants manage one or two weeks, and succulents a month. Upturned bottles last only a few days.
    - Run a soaker hose or drip line until the soil is wet 15–20 cm (6–8 in) down, often 30–60 minutes, two or three times a week in summer. Dig a small hole to check. Lay it under the mulch, and keep soaker runs short and level.
    - To save water in a drought, mulch, water deeply in the early morning and put new trees, shrubs and vegetables first. Let the lawn go brown, move pots into shade and stop feeding.
    - Signs that a plant needs water are dull or slightly limp leaves in the morning, a light pot and soil shrinking from its sides. Water before it wilts badly, as repeated wilting stunts growth and drops buds.
    - In winter, outdoor plants in the ground seldom need water, except evergreens and new trees in long dry spells. Check pots every couple of weeks, particularly under eaves, and water on a mild morning if they are dry.
    - An olla is an unglazed clay pot buried to its neck and filled with water, which seeps out to roots within about 30–45 cm (12–18 in). Ollas suit raised beds and established plants, but seeds still need surface watering. Lift them before hard frost.
    - On a slope or baked soil where water runs off, water in several short spells, make a low rim of soil round each plant and mulch. Drip irrigation soaks in best.
    - Ice cubes are a poor way to water plants or to keep cool-season crops cool. Ice gives very little water, chills the soil only briefly, and can injure tropical roots and leaves. Water deeply in the morning and use mulch and shade cloth instead.
