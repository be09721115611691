name: lemongrass
kind: crop
category: herb
scientific_name: Cymbopogon citratus
aliases: [lemon grass, nimbu ghas, gavati chaha, लेमन ग्रास, 柠檬草]
facts:
  description: Lemongrass is a clumping tropical grass with lemon-scented stems and leaves.
  family: Poaceae
  plant_spacing: 45–90 cm
  optimal_ph: {text: 5–5.8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–7.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 24–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 18–34 °C, credit: FAO EcoCrop}
  time_to_harvest: 90–150 days to the first cut
  height: 1–1.8 m
  hardiness_zone: 9–11
  longevity: 4–6 years
  origin: Lemongrass comes from southern and south-eastern Asia.
  uses:
    - Lemongrass flavours curries, soups and tea, and is distilled for oil.
    - The part of lemongrass used in cooking is the pale, swollen base of the stalk, while the leaves make tea. The lemon scent comes from an oil called citral.
  planting_method:
    - Plant rooted lemongrass slips, or root fresh stalks in water for two to three weeks first.
    - {text: "To grow lemongrass for oil in India, plant slips at 60 × 45 cm with the monsoon; Krishna, CKP 25 and Sugandhi are good varieties. Take the first cut at four to five months, then every two to three months for about five years, top-dressing nitrogen after each.", conditions: [South Asia]}
  planting_time: Plant lemongrass after frost or at the start of the rains.
  light: Lemongrass needs full sun.
  water: Keep lemongrass moist but not waterlogged.
  optimal_rainfall: {text: 1500–3000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–4200 mm, credit: FAO EcoCrop}
  frost_tolerance:
    - Lemongrass is killed by hard frost, so overwinter it indoors in cold areas.
    - Lemongrass is killed by hard frost. Cut it back to 15 cm, pot a division and keep it bright and barely moist indoors until spring. Brown leaf tips in winter are normal.
    - Lemongrass is frost tender, so protect it or bring it under cover where winters freeze.
  harvest:
    - Cut lemongrass stalks at the base when about 1 cm thick; oil crops are cut every two to three months.
    - Harvest lemongrass when stalks are about 1–2 cm thick at the base, twisting or cutting outer ones at soil level. Use the pale lower part for cooking and the leaves for tea.
  toxicity: Lemongrass can upset the stomachs of dogs and cats and is unsafe for horses.
  container: Grow lemongrass in a pot of at least 20 litres.
  varieties: Well-known kinds of lemongrass include West Indian lemongrass for cooking and East Indian lemongrass for oil.
  soil: Lemongrass grows best in fertile, well-drained loam or sandy loam.
  fertilizer: Feed lemongrass with a nitrogen-rich fertiliser during warm weather and after each cut.
  diseases: The main diseases of lemongrass are rust and leaf blight.
  propagation:
    - Propagate lemongrass by dividing clumps or rooting fresh stalks in water.
    - To grow lemongrass from shop stalks, choose ones with the base intact and stand them in 3 cm of water on a sunny sill. Pot up when rooted, in two or three weeks. Keep it warm and moist, and bring it in before frost.
  pruning: Prune lemongrass to about 15 cm in late winter or early spring.
  storage: Lemongrass keeps for about two weeks in a fridge and freezes well.
  weeds: Weed lemongrass for the first three months and after each cut.
  pollination: Lemongrass needs no pollination to give a crop, unless you want seed.
  symptoms: White foam at the base of lemongrass is usually spittlebug froth, or a slime mould if it lies on the soil. Both are harmless and hose off. Cottony, sticky tufts in the leaf sheaths are mealybugs, which need wiping off.
  yield: Lemongrass gives about 20–30 t of leaf and 100–200 kg of oil a hectare a year from the second year. Cut 10–15 cm above the ground and wilt the leaves for a day before distilling.
