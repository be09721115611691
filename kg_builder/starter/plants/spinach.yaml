name: spinach
kind: crop
category: vegetable
scientific_name: Spinacia oleracea
aliases: [palak, पालक, espinaca, 菠菜]
facts:
  description:
    - Spinach is a quick, cool-season annual grown for its tender leaves.
    - The palak of the Indian plains is usually a leaf beet, which stands more heat than true spinach.
    - Spinach seedlings have two long, narrow, grass-like seed leaves. Seedlings with two heart-shaped leaves are radishes or another brassica, from a mixed-up packet or stray seed; grow them on and look for a swelling root.
    - Spinach is grown for its leaves and came from Persia. It is related to beet and quinoa, and its seeds form on a stalk when it bolts.
  family: Amaranthaceae
  sowing_depth: 1–2 cm
  seed_rate: 20–35 kg/ha
  germination_time: 6–14 days
  germination_temperature: 7–21 °C
  plant_spacing: 8–15 cm
  row_spacing: 20–40 cm
  optimal_ph: {text: 6–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5.3–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 13–20 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 2–27 °C, credit: FAO EcoCrop}
  time_to_harvest: 30–50 days
  crop_cycle: {text: 40–120 days, credit: FAO EcoCrop}
  crop_yield: 8–20 t/ha
  height: 0.15–0.3 m
  origin:
    - Spinach comes from Iran and nearby Asia.
    - Most of the world's spinach crop is grown in China.
    - California grows most of the spinach in the United States, followed by Arizona.
  uses:
    - Spinach is eaten raw or cooked.
    - Spinach has 23 calories per 100 g and is rich in vitamins K and A and folate. Spinach contains iron, but the body absorbs it poorly, and its oxalate can add to kidney stones.
  varieties:
    - Well-known spinaches include Bloomsdale, Space and Giant Winter, and Indian palaks include All Green and Pusa Bharati.
    - For spinach-like leaves in hot weather, grow chard, perpetual spinach, New Zealand spinach, Malabar spinach or amaranth, none of which bolts as quickly as true spinach.
    - {text: "Palak varieties in India include All Green, Pusa Harit, Pusa Jyoti, Pusa Bharati, Jobner Green and Arka Anupama. They give four to six cuttings.", conditions: [South Asia]}
  planting_method:
    - Sow spinach directly in cool soil every two to three weeks and thin it.
    - To grow spinach, sow direct 1–2 cm deep in rich, moist soil four to six weeks before the last frost, or in early autumn. Thin to 8–15 cm and pick outer leaves. Failures nearly always come from heat and long days, so grow chard in summer instead.
    - {text: "To grow palak in India, sow 25–30 kg/ha of All Green, Pusa Harit or Pusa Bharati in rows 20 cm apart, best in September–November. The crop needs plenty of manure, take the first cut at about a month, and top-dress about 20 kg N per hectare after each cutting.", conditions: [South Asia]}
  planting_time: Sow spinach four to six weeks before the last frost and again in early autumn, or in rabi.
  temperature: Spinach bolts in long days and above about 24 °C.
  light: Spinach grows in sun or part shade.
  water: Keep spinach evenly moist with about 25 mm of water a week.
  optimal_rainfall: {text: 800–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1700 mm, credit: FAO EcoCrop}
  soil: Spinach likes rich, moist soil and fails in acid ground.
  frost_tolerance:
    - Established spinach stands about -9 °C.
    - Spinach is very hardy, surviving about -9 °C (15 °F) and colder under cover. Sown six weeks before the first frost, it overwinters and gives the earliest spring crop.
  fertilizer:
    - Give spinach compost before sowing and a light nitrogen feed after each cutting.
    - Spinach typically gets 80–140 kg N, 50–60 kg P2O5 and 50–80 kg K2O per hectare; go by a soil test.
  harvest:
    - Pick outer spinach leaves at 7–15 cm, or cut the whole plant before it bolts.
    - Pick spinach from when it has five or six leaves, taking the outer ones and leaving the centre. Cut the whole plant as soon as a stalk begins to rise.
  storage: Spinach keeps about a week in a fridge and freezes well after blanching.
  pests:
    - The main pests of spinach are leaf miners, aphids and slugs.
    - Holes in spinach are usually from slugs, caterpillars or flea beetles, and pale blisters from leaf miners inside the leaf. Check at night, remove mined leaves and cover the row with insect mesh. Bt controls caterpillars, following the label.
    - For pest control in garden spinach, cover it with mesh from sowing against leaf miners and flea beetles, trap slugs and rinse off aphids. Remove any blistered leaves promptly.
    - For caterpillars and aphids in palak, hand-pick, cut the crop promptly and spray the regrowth with Bt or neem, following the label. Avoid chemical insecticides, as the leaves are cut every two or three weeks.
  diseases:
    - The main diseases of spinach are downy mildew, leaf spot and damping off.
    - For leaf spot in palak, cut the crop, remove spotted leaves, thin it and avoid evening watering. If it returns, spray the regrowth with an approved fungicide such as mancozeb, observing the label's waiting period.
  container:
    - Spinach grows well in pots 15–20 cm deep.
    - Spinach grows in pots 15–20 cm deep, with plants 8 cm apart. Keep it cool and moist, feed with nitrogen, and move it to shade in warm spells.
  lifespan: Spinach is an annual.
  toxicity: Spinach leaves are safe to eat but high in oxalate, so people and pets prone to kidney stones should have little.
  propagation:
    - Propagate spinach from seed.
    - Spinach seed ripens about four to six weeks after flowering, when the female plants turn yellow and the seeds are hard and tan. To clear the bed sooner, pull them when most seed is browning and hang them to dry.
  companions: Peas, radish and strawberries are traditional companions for spinach; do not follow beet or chard with it.
  weeds: Weed spinach by hand or with a shallow hoe while the plants are small, then mulch between them.
  pollination: Spinach needs no pollination for its leaves, and is pollinated by wind if left to seed.
  symptoms:
    - Spinach that keeps growing taller, with small pointed leaves and buds at the top, is bolting because of long days, heat or dryness. It cannot be reversed. Eat the leaves now and sow again in late summer or very early spring.
    - Spinach stays small or yellow when it is crowded, short of nitrogen, in acid or soggy soil, or too warm. Thin to 10 cm (4 in), give a nitrogen-rich feed and keep it cool and moist. Its first two leaves are naturally long and grass-like.
    - Tiny white specks like salt on young spinach leaves are natural bladder hairs and are harmless. Neat rows of white oblong eggs underneath belong to leaf miners, so rub those off. Raised white blisters are white rust.
    - Curled or puckered spinach leaves are natural in savoy varieties. Otherwise look underneath for aphids or the grey-purple fuzz of downy mildew, and consider heat or dryness. Rinse off aphids and remove mildewed leaves.
    - Spinach seed sprouts badly in soil above about 24 °C (75 °F) or when old. Use fresh seed, sow in cool weather, or pre-sprout it on damp paper in a cool room.
    - Leggy spinach seedlings indoors are too warm and too dim. Move them outside or to a cold, bright place; they prefer 10–18 °C (50–65 °F) and stand frost.
  spacing: Thin spinach to 8–15 cm (3–6 in) for full-sized leaves, eating the thinnings. Left crowded it gives baby leaves but bolts sooner.
  transplanting: Spinach is best sown direct, as moving it can trigger bolting. If started in cells, keep it cool and plant it out at two true leaves without disturbing the roots.
  drought_tolerance: Spinach is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Spinach tolerates part shade, and crops with about four hours of sun a day.
  reproduction: Spinach reproduces by seed. In long days it sends up stalks of tiny green flowers, usually male and female on separate plants, which are pollinated by wind.
relations:
  companion_of: [strawberry, pea]
