name: beet
kind: crop
category: root
scientific_name: Beta vulgaris subsp. vulgaris
synonyms: [Beta vulgaris]
aliases: [beetroot, beet root, red beet, table beet, chukandar, चुकंदर, remolacha]
facts:
  description:
    - Beet is a cool-season biennial grown for its sweet, round root and its leaves.
    - Beetroot is a swollen taproot, and the same species as chard and sugar beet. Its leaves are edible, and its red pigment can harmlessly turn urine pink.
  family: Amaranthaceae
  sowing_depth: 1–2.5 cm
  seed_rate: 6–10 kg/ha
  germination_time: 5–14 days
  germination_temperature: 10–28 °C
  plant_spacing: 8–10 cm
  row_spacing: 30–45 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 4–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 50–80 days
  crop_yield: 20–35 t/ha
  height: 0.3–0.45 m
  origin: Beet descends from the sea beet of Mediterranean coasts.
  uses:
    - Beets are boiled, roasted, pickled or juiced, and the leaves are cooked like chard.
    - Beet greens cook like chard. Take only one or two outer leaves from each plant while the root is swelling, and eat the thinnings whole.
    - Beetroot has about 43 calories per 100 g and is rich in folate and nitrate, which can lower blood pressure a little. The red pigment may turn urine pink, which is harmless.
  varieties: Well-known beets include Detroit Dark Red, Boltardy, Chioggia and Crimson Globe.
  planting_method:
    - Sow beets directly and thin them, because each seed cluster gives several seedlings.
    - To grow beets (beetroot), sow direct 2 cm deep from a few weeks before the last frost, and thin to 8–10 cm (3–4 in). Keep them evenly moist in full sun and pull after eight to ten weeks. The leaves are edible.
    - {text: "To grow beetroot in India, sow 6–8 kg/ha of Detroit Dark Red or Crimson Globe in October–November in the plains, in rows 30 cm apart. Thin to 10 cm, work in manure and about 70:60:60 kg/ha NPK, and pull at 60–80 days.", conditions: [South Asia]}
  planting_time: Sow beets from about a month before the last frost until late summer, or in autumn in hot climates.
  light: Beets like full sun but take light shade.
  water: Give beets about 25 mm of water a week to keep the roots tender.
  optimal_rainfall: {text: 600–800 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–1000 mm, credit: FAO EcoCrop}
  soil: Beets like loose, fertile soil that is not acid.
  frost_tolerance: Beets stand light frost.
  fertilizer:
    - Give beets compost and a balanced fertiliser before sowing; black patches in the roots point to a lack of boron.
    - Field beetroot needs about 20 t of farmyard manure, 60–120 kg N, 60–100 kg P2O5 and 60–100 kg K2O per hectare, with half the nitrogen held back until 30 days. Black patches inside the roots show boron shortage.
    - Beetroot typically gets 80–120 kg N, 50–80 kg P2O5 and 60–120 kg K2O per hectare; go by a soil test.
  harvest:
    - Pull beets when they are 4–8 cm across.
    - Harvest beets when the shoulder is between golf-ball and tennis-ball size, 4–8 cm across, about 55–70 days from sowing. Larger ones turn woody. Twist off the tops to stop bleeding.
  storage: Twist off the tops and keep beets for three weeks in a fridge, or for months in cold, damp sand.
  pests: The main pests of beet are leaf miners, flea beetles and aphids.
  diseases:
    - The main diseases of beet are cercospora leaf spot and damping off.
    - For leaf spot in a beetroot field, remove spotted leaves, avoid evening sprinkling and spray mancozeb or carbendazim, following the label. Rotate away from palak.
  container:
    - Grow beets 8 cm apart in pots at least 20–25 cm deep.
    - Beets grow well in a pot 20–25 cm deep, 8 cm apart. Keep them evenly moist. Shoulders pushing above the soil are normal.
  lifespan: Beet is a biennial that is grown as an annual.
  toxicity: Beet roots and leaves are safe to eat and can harmlessly turn urine red, but the leaves are high in oxalate.
  propagation: Propagate beet from seed.
  companions: Onions, lettuce and brassicas are traditional companions for beet; do not follow chard or spinach with it.
  weeds: Weed beet by hand or with a shallow hoe while the plants are small, then mulch between them.
  pollination: Beet needs no pollination to give a crop, unless you want seed.
  spacing: Two or more beetroot sprouts from one seed are normal, since each corky seed is a cluster of several. Snip to the strongest for large roots, or leave three or four in clumps 20 cm apart for smaller ones.
  symptoms:
    - Droopy beet sprouts are often just floppy, or leggy from weak light. Give them full sun, firm soil round the stems and keep them moist but not wet. Seedlings with a black, pinched stem have damped off and need resowing.
    - Spreading pale, wilted, papery blotches in beet leaves are made by leaf miner maggots, so fungicide does nothing. Hold a leaf to the light to see them. Remove those leaves, crush the white eggs underneath and cover with mesh. The roots are unaffected.
    - Beets with leaves but no swollen root are crowded, shaded, overfed with nitrogen or in acid soil. Thin early to 8–10 cm and give full sun. Black corky patches inside mean boron shortage.
    - Round tan spots with red or purple rims on beet leaves are cercospora leaf spot. Remove the worst leaves, water at the base and rotate. Leaves turning red all over are usually just cold or varietal.
    - When something is wrong with beets, papery blisters are leaf miners, red-rimmed spots are cercospora, torn leaves are birds, and stunted red plants mean cold, acid or poor soil. A flower stalk follows sowing too early, and that root will be woody.
    - Beet seed comes up patchily in dry or crusted soil. Soak it for a few hours, sow 2 cm deep and keep the row moist for two weeks. Red, pink or yellow seedling stems are natural.
  transplanting:
    - Beets pulled too early can be put straight back and watered, and small seedlings usually take, but swollen ones seldom grow much more. Eat them as baby beets, and next time check the size by brushing soil away.
    - Beets can be started in cells and planted out at one or two true leaves, as a whole plug. Older seedlings with a bent taproot make misshapen roots.
  shade_tolerance: Beet tolerates light shade, though the crop is smaller and later than in full sun.
  reproduction: Beet is a biennial that flowers in its second year and is pollinated by wind. Each corky seed is really a cluster of two to five, so several seedlings come up together.
relations:
  companion_of: [onion, lettuce]
