name: custard apple
kind: crop
category: fruit
scientific_name: Annona squamosa
aliases: [sugar apple, sweetsop, sitaphal, sharifa, सीताफल, sitapal, custerd apple]
facts:
  description:
    - Custard apple is a small tropical American tree with knobbly fruit and sweet, creamy pulp.
    - A custard apple (sitaphal) is an aggregate fruit of many segments, most holding a glossy black seed. Only the white pulp is eaten; the seeds are poisonous if crushed.
  family: Annonaceae
  varieties:
    - Balanagar and the hybrid Arka Sahan are popular custard apples.
    - {text: "Custard apple (sitaphal) varieties in India include Balanagar, Red Sitaphal, Mammoth, Phule Purandar, APK 1 and the large, late NMK-1 Golden. Arka Sahan is a sweet, few-seeded hybrid that needs hand pollination.", conditions: [South Asia]}
  propagation: Custard apple is grown from seed or by grafting.
  planting_time: Plant custard apple at the start of the rains.
  plant_spacing: 4–6 m
  optimal_ph: {text: 7–8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 23–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 11–41 °C, credit: FAO EcoCrop}
  hardiness_zone: 10–11
  time_to_bearing: 2–4 years
  height: 3–6 m
  light: Custard apple needs full sun.
  water: Custard apple stands drought, but watering as the fruit swells improves its size.
  optimal_rainfall: {text: 800–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 570–4000 mm, credit: FAO EcoCrop}
  soil: Custard apple grows in poor, stony soil if it drains well.
  pruning:
    - Prune custard apple lightly before new growth starts.
    - Prune custard apple while it is leafless, before the new flush, shortening last year's shoots and removing dead and crowded wood. Flowers come on the new growth.
  harvest: Pick custard apples firm, when the grooves between the segments turn cream.
  pests: Mealybug is the main custard apple pest.
  toxicity: Custard apple pulp is edible, but the seeds are poisonous and their powder can injure the eyes.
  pollination: Hand pollination in the early morning improves custard apple fruit set.
  companions: Low crops such as cowpea, other pulses or vegetables can be grown between young custard apple trees until the canopy closes.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young custard apple trees, with the mulch clear of the trunk.
  origin: Custard apple comes from tropical America.
  uses: Custard apple is grown for its sweet, creamy pulp.
  planting_method:
    - Plant grafted custard apple in a wide hole with the graft well above the soil, then stake, water and mulch it.
    - To grow custard apple, plant grafts 4–5 m apart with the monsoon; it suits dry, stony, drained land. Prune lightly while leafless, manure with the first rains, water as fruit swells and control mealybug. It bears from the third year.
  fertilizer:
    - Give custard apple well-rotted manure each year, and split a balanced fertiliser between the start and end of the rains, going by a soil test.
    - A bearing custard apple needs about 10–20 kg of farmyard manure, 250 g N, 125 g P2O5 and 125–250 g K2O a year. Apply it with the first rains, keeping half the nitrogen until fruit set.
  lifespan: Custard apple is a small tree that crops well for about 15–20 years.
  diseases: The main diseases of custard apple are anthracnose and leaf spot.
  storage: Custard apple keeps for only two to four days once ripe, and blackens in a fridge.
  symptoms:
    - Custard apples that turn hard and black on the tree are suffering from drought, hunger, cold or anthracnose. Remove them, manure and irrigate during fruit growth, and spray mancozeb in wet weather, following the label.
    - Flower drop and poor set in custard apple come from hot, dry air and weak natural pollination. Monsoon flowers set best. Brush pollen into newly opened flowers early in the morning for more and better-shaped fruit.
  yield: A custard apple tree gives about 60–100 fruits a year. Pick them firm, when the grooves between the segments turn cream; they ripen in three or four days.
  drought_tolerance: Custard apple is drought tolerant once established, but yields more with water in long dry spells.
  temperature: Custard apple (sitaphal) suits a hot, fairly dry tropical climate with mild winters, and grows even on shallow, rocky soil. Maharashtra is a leading state in India.
