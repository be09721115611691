name: tomato
kind: crop
category: vegetable
scientific_name: Solanum lycopersicum
synonyms: [Lycopersicon esculentum]
aliases: [tamatar, thakkali, टमाटर, tomate, jitomate, 番茄, 西红柿, san marzano tomato, roma tomato, heirloom tomato, beefsteak tomato]
facts:
  description: Tomato is a frost-tender, bushy or vining plant grown for its juicy fruit.
  family: Solanaceae
  sowing_depth: 0.5–1 cm
  seed_rate: 0.3–0.5 kg/ha, or about a third of that for hybrids
  germination_time: 5–10 days
  germination_temperature: 20–30 °C
  plant_spacing: 45–60 cm
  row_spacing: 60–120 cm
  optimal_ph: {text: 5.5–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–27 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 60–85 days from transplanting
  crop_cycle: {text: 70–150 days, credit: FAO EcoCrop}
  crop_yield: 25–80 t/ha in the field
  height: 0.6–2.5 m
  storage_life: 4–7 days when ripe, at room temperature
  origin:
    - Tomato comes from western South America and was domesticated in Mexico.
    - The leading producers of tomato today are China, India and Turkey.
  uses: Tomatoes are eaten raw or cooked and made into sauce, paste and juice.
  varieties:
    - Determinate tomatoes such as Roma stay bushy and crop at once, while indeterminate ones such as Brandywine climb and crop all season.
    - Indian tomatoes include Pusa Ruby, Arka Vikas and the disease-resistant hybrids Arka Rakshak and Arka Samrat.
  planting_method: Raise tomato seedlings in trays, plant them out deep when 15–20 cm tall, and stake or cage them.
  transplanting: Harden tomato seedlings off for a week, then plant them up to their lowest leaves, as the buried stem grows roots.
  propagation: Tomatoes are grown from seed, and side shoots also root in water or damp compost in one to two weeks.
  planting_time:
    - Sow tomatoes indoors six to eight weeks before the last frost, and plant out when nights stay above 10 °C.
    - In the Indian plains, tomato is transplanted in the monsoon, in autumn and in late winter.
  light:
    - Tomatoes need at least six to eight hours of direct sun a day.
    - Indoors, tomato seedlings grow leggy unless they get 14–16 hours under a close grow light.
  water:
    - Water tomatoes deeply and evenly, about 25–40 mm a week, at the base of the plant.
    - Uneven watering while tomatoes swell leads to splitting and blossom end rot.
  optimal_rainfall: {text: 600–1300 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–1800 mm, credit: FAO EcoCrop}
  soil: Tomatoes like deep, well-drained loam rich in compost.
  frost_tolerance: Tomatoes are killed by frost and checked by nights below 10 °C.
  fertilizer:
    - Give tomatoes compost at planting, then a potash-rich feed every one to two weeks once fruit sets.
    - Field tomatoes typically get 100–180 kg N, 60–100 kg P2O5 and 60–120 kg K2O per hectare, with the nitrogen split; go by a soil test.
    - Too much nitrogen gives tomatoes lush leaves and little fruit.
  pruning:
    - Pinch the side shoots (suckers) off vining tomatoes weekly and remove leaves that touch the soil; leave bush kinds unpruned.
    - Cut the tops off vining tomatoes about a month before the first frost so that the last fruit ripens.
  harvest: Pick tomatoes when fully coloured, or at first blush to finish ripening indoors.
  yield: A garden tomato plant typically gives 2–7 kg of fruit.
  storage: Keep tomatoes at room temperature out of the sun; chilling below about 10 °C dulls their flavour.
  companions: Basil and marigold are traditional companions for tomato; keep it away from potato, which shares blight.
  pests: The main pests of tomato are fruit borer, whitefly, aphids, hornworms, leaf miners, spider mites and root-knot nematodes.
  diseases: The main diseases of tomato are early and late blight, leaf curl virus, septoria leaf spot, bacterial and fusarium wilts and damping off.
  weeds: Hoe tomatoes shallowly for the first six weeks, then mulch them.
  toxicity: Ripe tomatoes are safe, but the leaves, stems and green fruit can poison dogs, cats and livestock.
  pollination:
    - Tomato flowers pollinate themselves when shaken by wind or bees, so tap the plants if they are indoors.
    - Tomatoes drop their flowers when days pass about 32 °C or nights fall below 13 °C.
  lifespan: Tomato is a short-lived tender perennial, grown as an annual.
  container: Grow one tomato plant in a pot of at least 20 litres, ideally 40, and check the water daily.
relations:
  companion_of: [basil, marigold, borage]
