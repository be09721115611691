name: bell pepper
kind: crop
category: vegetable
scientific_name: Capsicum annuum var. grossum
synonyms: [Capsicum annuum]
aliases: [sweet pepper, capsicum, green pepper, shimla mirch, शिमला मिर्च, pimiento morrón, 甜椒, simla mirch, capcicum, shimla mirchi]
facts:
  description:
    - Bell pepper is a mild, thick-walled pepper that ripens from green to red, yellow or orange.
    - Green bell peppers are unripe fruits, and turn red, yellow or orange according to variety as they ripen and sweeten. The number of lobes does not show a sex; peppers have none.
    - Bell peppers have no male or female fruits; the number of lobes says nothing about sweetness or seeds. Sweetness depends on variety and ripeness.
    - Green bell peppers are unripe fruit, which turn red, yellow or orange according to variety and get sweeter. The number of lobes says nothing about flavour, and there are no male or female peppers.
  optimal_rainfall: {text: 600–1250 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–1700 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 5.5–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–7, credit: FAO EcoCrop}
  seed_rate: 0.2–1 kg/ha, with hybrids at the low end
  optimal_temperature: {text: 17–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 60–90 days from transplanting
  crop_cycle: {text: 60–180 days, credit: FAO EcoCrop}
  crop_yield: 15–40 t/ha in the field
  height: 0.5–1 m
  uses:
    - Bell peppers are eaten raw, stuffed, roasted or stir-fried.
    - A red bell pepper has about 30 calories and 130 mg of vitamin C per 100 g, over twice as much as an orange. Red ones have more vitamins A and C than green.
  varieties:
    - Well-known bell peppers include California Wonder, Yolo Wonder, Indra and Arka Mohini.
    - {text: "Capsicum varieties grown in India include California Wonder, Yolo Wonder, Arka Mohini, Arka Gaurav and Pusa Deepti. Polyhouse growers use hybrids such as Indra (green), Bomby (red) and Orobelle (yellow).", conditions: [South Asia]}
  fertilizer:
    - Field bell peppers typically get 100–150 kg N, 60–80 kg P2O5 and 60–80 kg K2O per hectare; go by a soil test.
    - In a garden, give bell peppers a tomato feed every two weeks from flowering.
    - Field capsicum needs about 25 t of farmyard manure, 120 kg N, 75 kg P2O5 and 60 kg K2O per hectare. Give a third of the nitrogen with everything else at planting, and the rest at 30 and 60 days.
  yield:
    - A garden bell pepper plant typically gives five to ten fruits.
    - Capsicum yields about 15–25 t/ha in the open over four to five months, and 80–100 t/ha in a polyhouse over nine to ten months.
    - A garden bell pepper plant usually gives five to ten fruits in a season, and fewer in cool summers or if all are left to turn red. Small sweet kinds give many more.
  toxicity: Bell pepper fruit is safe for people, dogs and cats, but the leaves can upset a pet's stomach.
  light: Bell pepper needs six to eight hours of sun a day, with light afternoon shade in very hot weather to prevent sunscald.
  water:
    - Water bell pepper evenly with about 25–50 mm a week, as uneven watering brings blossom end rot.
    - Irrigate field capsicum lightly every 4–7 days, or daily by drip. Dry spells cause flower drop and blossom end rot, while standing water causes wilt.
  soil: Bell pepper grows best in warm, fertile, well-drained loam with plenty of compost.
  origin:
    - Bell pepper comes from Mexico and Central America, and is a mild form of the chilli.
    - The largest producer of bell pepper today is China.
    - California and Florida grow most of the bell peppers in the United States. Mexico, Spain and the Netherlands are the leading exporters.
  planting_method:
    - Raise bell pepper in warm trays for six to ten weeks, then harden it off, plant it out once nights are warm and stake it.
    - To grow capsicum, transplant five- to six-week-old seedlings at 60 × 45 cm on raised, manured beds in mild weather of 18–28 °C. Stake them, water evenly, remove the first flower and guard against thrips and mites. Green fruit is ready in 60–75 days.
    - The best colour of mulching paper for capsicum (Shimla mirch) is silver-on-black, 25–30 microns thick, laid silver side up over the drip line. The silver repels thrips, aphids and whitefly and keeps soil cooler; the black stops weeds. Plain black suits cold seasons.
  planting_time: {text: "In the north Indian plains, sow capsicum in October–November, protect the seedlings from frost and transplant in February; or sow in July–August for autumn. In the hills sow in February–April, and in south India in June–July or September–October.", conditions: [South Asia]}
  diseases: For disease control in capsicum, use treated seed, raised beds and rotation, and uproot wilted or virus-infected plants. Spray mancozeb or azoxystrobin for fruit rot and leaf spot, sulphur for powdery mildew, and metalaxyl-mancozeb for Phytophthora blight, following the label.
  pests: For pest control in capsicum, use insect net and blue and yellow sticky traps, and begin with neem. Use spinosad for thrips (leaves curl up), spiromesifen for mites (leaves curl down) and emamectin benzoate for fruit borer, following the label.
  symptoms: Flower drop in a capsicum crop comes mainly from days above 32–35 °C, cold nights, uneven water or thrips. Use shade net in heat, drip-irrigate daily, avoid excess nitrogen and control thrips.
  pruning: In a polyhouse, train capsicum to two or four stems, each on its own twine. Remove the first flower, and pinch the weaker shoot at each fork after one leaf.
  frost_tolerance: Bell pepper is frost tender, so sow or plant it out only after the last frost.
relations:
  is_a: [pepper]
