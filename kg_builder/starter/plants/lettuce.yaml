name: lettuce
kind: crop
category: vegetable
scientific_name: Lactuca sativa
synonyms: [Lactuca sativa var. capitata]
aliases: [romaine, romaine lettuce, iceberg lettuce, cos lettuce, butterhead, salad patta, lechuga, 生菜]
facts:
  description:
    - Lettuce is a quick, cool-season annual grown for its salad leaves.
    - Lettuce often self-sows where last year's plants flowered, and the seedlings are edible. Wild prickly lettuce looks similar but has a row of spines under the midrib and is very bitter. Do not eat a plant that you cannot identify.
    - Lettuce seeds are not inside the head. If left unpicked, the plant sends up a tall stalk of small yellow flowers, and each ripens into a tuft of fluff with slim seeds beneath, like a tiny dandelion. The part we eat is the leaves.
  family: Asteraceae
  sowing_depth: 0.3–0.6 cm
  seed_rate: 0.3–0.5 kg/ha when transplanted
  germination_time: 2–10 days
  germination_temperature: 10–22 °C
  plant_spacing: 15–30 cm
  row_spacing: 30–45 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.2–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 12–21 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–30 °C, credit: FAO EcoCrop}
  time_to_harvest:
    - 30–55 days for leaves
    - 55–85 days for heads
  crop_yield: 15–40 t/ha
  height: 0.15–0.3 m
  origin:
    - Lettuce comes from western Asia and was grown in ancient Egypt.
    - The leading producers of lettuce today are China and the United States.
    - California's Salinas Valley grows most US lettuce in summer, and the area round Yuma, Arizona, in winter.
  uses:
    - Lettuce is eaten raw in salads and sandwiches.
    - Lettuce is about 95% water, with 15 calories per 100 g. Romaine and dark leaf lettuce have far more vitamin A and folate than iceberg.
  varieties:
    - The main lettuce types are loose-leaf, butterhead, romaine (cos) and crisphead (iceberg).
    - Reliable garden lettuces include Black Seeded Simpson and Salad Bowl for quick leaves, Buttercrunch for tender heads, Little Gem for small spaces and Red Sails for colour. Jericho romaine and Batavian kinds such as Nevada stand heat best.
    - For the longest continual picking, grow loose-leaf lettuces such as Salad Bowl, oakleaf and Black Seeded Simpson, with chard, kale and perpetual spinach. Take only the outer leaves each week, and resow lettuce every three or four weeks.
  planting_method:
    - Sow lettuce thinly every two weeks, barely covering the seed, either directly or in trays.
    - To grow lettuce, including romaine, sow 5 mm deep in cool spring or autumn weather and thin to 20–25 cm (8–10 in) for heads. Keep the soil evenly moist, guard against slugs and give afternoon shade in heat. Pick outer leaves from a month old, and resow every two or three weeks.
    - {text: "To grow lettuce in the Indian plains, sow 400–500 g/ha in a nursery in September–November and transplant after a month at 30–45 cm. Great Lakes and Chinese Yellow are common. Water often and cut before the weather warms.", conditions: [South Asia]}
  planting_time: Sow lettuce from about a month before the last frost and again in late summer, or through winter in hot climates.
  temperature:
    - Lettuce bolts and turns bitter when days stay above about 25–27 °C.
    - To grow lettuce in summer, choose Batavian or romaine kinds, give afternoon shade or shade cloth, water daily and pick young. Start the seed somewhere cool.
  light:
    - Lettuce likes full sun in cool weather and afternoon shade in heat.
    - {text: Lettuce grows well indoors under an LED light for 12–16 hours at 15–21 °C (60–70 °F). Choose loose-leaf kinds and run a fan to prevent brown tips. A windowsill alone usually gives floppy plants., conditions: [indoors]}
  water:
    - Water lettuce lightly and often, about 25 mm a week, so that the soil stays moist.
    - Water small, thickly sown lettuce from below by standing the tray in water for ten minutes, or with a fine rose in the morning. Keep it moist but let the leaves dry by night, as crowded wet seedlings flatten and rot.
  optimal_rainfall: {text: 1100–1400 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 900–4100 mm, credit: FAO EcoCrop}
  soil: Lettuce likes loose, moist soil rich in compost.
  frost_tolerance:
    - Hardened lettuce stands light frost, to about -2 °C.
    - Lettuce stands light frost to about -3 °C (27 °F), and young hardened plants more. Let frozen leaves thaw before touching them, and cover with fleece on colder nights.
  fertilizer:
    - Give lettuce compost before planting and a light nitrogen feed three weeks later.
    - Lettuce in composted soil needs little else. In pots, or after each cutting, give a half-strength balanced or fish feed every two weeks.
    - Lettuce typically gets 80–130 kg N, 50–70 kg P2O5 and 60–120 kg K2O per hectare; go by a soil test.
  harvest:
    - Pick outer lettuce leaves as needed, or cut whole heads in the morning before a flower stalk forms.
    - Snipping outer lettuce leaves gives more over a longer time, usually three or four pickings before it turns bitter, and suits loose-leaf and romaine kinds. Cut iceberg and butterhead whole. When the centre starts to rise, take the entire plant.
    - For cut-and-come-again lettuce, shear the leaves 3 cm above the crown when 10–15 cm tall. It regrows in two or three weeks, for two or three cuts.
    - Romaine is ready when 20–30 cm tall with the centre leaves closed into a fairly firm heart, about 60–75 days from sowing. Cut it in the morning, before the centre elongates.
    - "Head lettuce is harvested by hand: crews cut, trim, wrap and box it in the field, and it is vacuum-cooled within hours. Baby leaves for salad bags are mown by machine."
  storage: Lettuce keeps one to two weeks bagged in a fridge.
  pests:
    - The main pests of lettuce are slugs, snails, aphids, cutworms and rabbits.
    - "For pest control in garden lettuce, hunt slugs after dark or use iron phosphate bait, following the label, and net against birds and rabbits. Aphids like lettuce and hide in the heart: hose them off, and soak picked leaves in cold water."
    - Lettuce seedlings that disappear overnight have usually been eaten by slugs, birds or rabbits. Raise them in trays until they have four or five leaves, then plant under netting.
  diseases:
    - The main diseases of lettuce are downy mildew, grey mould, lettuce drop and mosaic.
    - For disease control in garden lettuce, space plants so that they dry quickly, water in the morning and remove rotting leaves at once. Choose mildew-resistant varieties and ventilate frames.
  toxicity:
    - Lettuce is safe for people, dogs and cats; bolted lettuce is bitter but not poisonous.
    - Lettuce with a few brown or rusty spots is still edible, as plant diseases do not infect people, and some varieties are naturally freckled. Trim the marked parts and wash the rest. Discard slimy, mouldy or bad-smelling leaves.
  pollination: Lettuce is self-pollinating.
  container:
    - Lettuce grows well in pots or troughs 15–20 cm deep.
    - Lettuce grows well in any container 15 cm (6 in) deep, with four or more hours of sun. Allow three heads to a 30 cm pot or scatter seed for baby leaves, and never let it dry out.
    - Supermarket living lettuce or salad trays can be split and planted out. Trim the large leaves, harden them off for a few days and keep them moist.
  lifespan: Lettuce is an annual.
  propagation:
    - Propagate lettuce from seed.
    - A lettuce or romaine stump stood in 2 cm of water regrows a few small leaves in about ten days, then bolts. It will not make a new head, so sow seed for a real crop.
    - To save lettuce seed, let a late-bolting plant flower, and shake the heads into a bag when they turn fluffy. It usually comes true and keeps about three years.
  companions: Carrots, radish, onions and strawberries are traditional companions for lettuce, and taller crops can shade it in summer.
  weeds: Weed lettuce by hand or with a shallow hoe while the plants are small, then mulch between them.
  spacing: "Lettuce sown thickly is fine for baby leaves: cut it at 8–10 cm and let it regrow. For full heads, thin in stages to 20–25 cm (8–10 in), eating the thinnings. Small seedlings separate and transplant easily if watered first."
  symptoms:
    - Lettuce that grows tall with a thick central stalk is bolting, set off by heat, long days or drought, and turns bitter. Cutting it back will not help, and the regrowth is bitter too. It is safe to eat; harvest now and resow in a cooler spot.
    - When lettuce looks diseased, brown leaf edges are tipburn from heat or uneven water; yellow patches with white fuzz are downy mildew; a slimy base is rot; and brown spots are leaf spot. Remove bad leaves, thin for air and water the soil in the morning.
    - Leggy, floppy lettuce seedlings are too warm and too dim. Give them a close grow light or put them outside, at 10–18 °C (50–65 °F), and replant with the stem buried up to the seed leaves.
    - Lettuce seed that will not come up is usually too warm, too deep or old. It goes dormant above about 27 °C (80 °F), so sow shallowly in the evening, water with cold water and shade the row.
    - Bitter lettuce is caused by heat, dry soil or age, and milky sap increases as it starts to bolt. Pick in the morning and chill the washed leaves for a day to soften the taste. Grow it fast, moist and shaded in summer.
    - Lettuce that does not form a head is often a loose-leaf variety, or is crowded, shaded or too warm. Give heading kinds 25–30 cm and cool weather. The leaves are good to eat anyway.
    - Lettuce that wilts at midday and recovers is only hot. A plant that collapses for good has a rotten base, root aphids or a cutworm at the root; pull it, look, and replant elsewhere.
    - Pale or yellow lettuce is short of nitrogen or light, or waterlogged. Remove old outer leaves, let the soil drain and give a balanced liquid feed. Red kinds stay green in weak light.
    - Brown edges on the inner leaves of lettuce are tipburn, from fast growth in heat, still air or uneven moisture. Trim it off and eat the rest. Water evenly, feed less and add shade or a fan.
  transplanting: Plant lettuce seedlings out at three or four true leaves, from about a month before the last frost, after hardening off. Keep the crown at soil level and water well.
  reproduction: Lettuce seeds come from the flowers. A plant left uncut sends up a tall stalk of small, yellow, self-pollinating blooms, which ripen fluffy seed heads about three weeks later.
  drought_tolerance: Lettuce is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Lettuce tolerates part shade, and crops with about four hours of sun a day.
relations:
  companion_of: [carrot, radish, chives]
