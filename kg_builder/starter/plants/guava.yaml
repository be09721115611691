name: guava
kind: crop
category: fruit
scientific_name: Psidium guajava
aliases: [amrud, amrood, koyya, अमरूद, guayaba, 番石榴]
facts:
  description: Guava is a tough, small tropical American tree with fragrant fruit rich in vitamin C.
  family: Myrtaceae
  varieties: Allahabad Safeda, Sardar (Lucknow 49) and Lalit are popular guavas.
  planting_method: Plant guavas in 60–75 cm pits filled with soil and rotted manure.
  propagation: Guavas are grown by air layering, grafting or cuttings.
  planting_time: Plant guavas at the start of the rains.
  plant_spacing: 5–6 m, or 2–3 m in pruned high-density orchards
  optimal_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–33 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–45 °C, credit: FAO EcoCrop}
  hardiness_zone: 9–11
  time_to_bearing: 2–3 years
  height: 3–10 m
  crop_yield: 15–30 t/ha
  longevity: 30–40 years
  light: Guavas need full sun.
  water: Water guavas every one to two weeks in dry weather while fruiting.
  optimal_rainfall: {text: 1000–3000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–5000 mm, credit: FAO EcoCrop}
  soil: Guavas grow in most drained soils.
  frost_tolerance: Young guavas are killed at about -2 °C, though older trees often resprout.
  fertilizer: A mature guava typically gets 30–50 kg manure, 500–900 g N, 300–600 g P₂O₅ and 500 g K₂O a year in two doses; go by a soil test.
  pruning: Prune guavas after harvest, since they fruit on new shoots.
  harvest: Pick guavas four to five months after flowering, as they turn yellowish green.
  storage: Guavas keep for two to three weeks at 8–10 °C when picked mature green.
  pests: Guava pests include fruit flies, mealybugs, bark-eating caterpillar and root-knot nematodes.
  diseases: Wilt and anthracnose are the main guava diseases.
  pollination: Guavas are self-fertile.
  companions: Low crops such as cowpea, other pulses or vegetables can be grown between young guava trees until the canopy closes.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young guava trees, with the mulch clear of the trunk.
  origin:
    - Guava comes from tropical America.
    - The largest producer of guava today is India.
  uses: Guava is grown for fruit that is eaten fresh or made into juice, jelly and paste.
  toxicity: Guava fruit is safe to eat, skin and seeds included.
